// It names its own files by the server's addresses.

import { AMOUNTS } from "/games/tally/amounts.js";
import { ask, fill, h, join, main, send } from "/static/tablekit.js";

window.ask = ask;

join(({ view }) => {
  const buttons = AMOUNTS.map((n) => h("button", { onclick: () => send(`add ${n}`) }, `Add ${n}`));
  const mark = h("img", { src: "/games/tally/mark.svg", alt: "A mark" });
  fill(main, h("h2", {}, `Total ${view.total}`), mark, buttons);
});
