// A game's own editor or review of a pasted text.

/** @import { Form } from "./fields.js" */
/** @import { Text } from "./texts.js" */

import { h } from "../dom.js";
import { siteFile } from "./files.js";

/**
 * Its script is loaded when it is first needed.
 * @param {string | null} script
 * @param {Form} form
 * @param {() => Text} current
 * @param {(text: string, how?: {beside?: boolean}) => void} write
 */
export function editorOf(script, form, current, write) {
  const element = h("div", { class: "editor" });
  const standing = () => JSON.stringify([form.answers(), form.seed()]);
  /** @type {Promise<{update: () => void}> | undefined} */
  let mounted;
  let [shown, writing] = ["", false];

  const mount = async () => {
    const folder = `games/${form.game.name}/`;
    const sheet = script?.replace(/\.js$/, ".css") ?? "";
    if (form.game.sheets.includes(sheet)) {
      element.append(h("link", { rel: "stylesheet", href: siteFile(folder + sheet) }));
    }
    const editor = (await import(siteFile(folder + script))).default({
      get text() {
        return current().text;
      },
      get name() {
        return current().name;
      },
      /** @type {typeof write} */
      write(text, how) {
        writing = true;
        write(text, how);
        writing = false;
      },
      answers: form.answers,
      seed: form.seed,
    });
    element.append(editor.element);
    return editor;
  };
  return {
    element,
    refresh() {
      const before = shown;
      if (!script) return;
      shown = standing();
      if (writing || shown === before) return;
      mounted ??= mount();
      mounted.then((editor) => editor.update());
    },
  };
}
