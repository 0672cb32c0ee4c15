// The Web Worker: it answers one request at a time, and stores what changed before it does.

/** @import { Question, Report } from "../places.js" */

import { Home } from "./home.js";
import { startPython } from "./python.js";

/** Milliseconds without a request, after which new bytecode is kept. */
const QUIET = 300;

/** @param {Report} report */
const tell = (report) => postMessage(report);

/** @param {Error} error */
const fail = (error) => tell({ kind: "failure", reason: error.message ?? String(error) });

async function open() {
  let told = 0;
  const { python, keepBytecode } = await startPython((share) => {
    if (share - told < 0.02 && share < 1) return;
    told = share;
    tell({ kind: "loading", share });
  });
  const desk = python.pyimport("tablekit.frontends.site.inside").Desk();
  const home = new Home(python.FS);
  const catchUp = () => home.catchUp(() => desk.forget());
  let timer = 0;

  /** @param {string} task @param {number} done @param {number} total */
  const progress = (task, done, total) => tell({ kind: "progress", task, done, total });

  /** @param {Question} question */
  const respond = async ({ path, body }) => {
    clearTimeout(timer);
    // A command is for the game that its player sees, so it need not wait for news of other tabs.
    if (!path.endsWith("/commands")) await catchUp();
    for (;;) {
      const text = desk.answer(path, body, progress);
      const fate = await home.store();
      if (fate !== "overtaken") {
        timer = setTimeout(keepBytecode, QUIET);
        return { text, changed: fate === "changed", trouble: home.trouble };
      }
      await catchUp();
    }
  };
  self.onmessage = ({ data }) =>
    respond(data).then((answer) => tell({ kind: "answer", answer }), fail);
  await catchUp();
  tell({ kind: "ready" });
}

open().catch(fail);
