import { dialog, fill, h, join, main, send } from "/static/tablekit.js";

join(({ view }) => {
  fill(
    main,
    h("h2", {}, view.title),
    h("button", { key: "call", onclick: () => send("call") }, "Call"),
    h("button", { key: "about", onclick: () => dialog("So far", view.names.length) }, "So far"),
    h("ol", {}, view.names.map((name) => h("li", {}, name))),
  );
});
