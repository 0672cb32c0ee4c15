// The Horde's table. It shows the view and sends commands; the rules are the engine's.

import { fill, h, join, main } from "/static/tablekit.js";
import { howToPlay } from "./accounts.js";
import { dock } from "./dock.js";
import { ending } from "./ending.js";
import { field } from "./field.js";
import { fitCards } from "./fit.js";
import { notices } from "./notices.js";
import { ownRow } from "./own.js";
import { totals, zones } from "./totals.js";

/** @import { Reply } from "/static/tablekit.js" */
/** @import { View } from "./view.js" */

let lastPhase = "";

join(draw, { menu: { "How to play": howToPlay } });
new ResizeObserver(fitCards).observe(main);

/** @param {Reply<View>} reply */
function draw({ view, events, outcome }) {
  // Cards are dealt out when a phase begins, and then keep still while the table acts on them.
  const fresh = view.phase !== lastPhase;
  lastPhase = view.phase;
  fill(
    main,
    h(
      "div",
      { class: `horde ${fresh ? "fresh" : ""}`, "data-phase": view.phase },
      totals(view),
      zones(view),
      outcome ? ending(view, outcome) : [field(view), ownRow(view), notices(view)],
      dock(view, events),
    ),
  );
  fitCards();
}
