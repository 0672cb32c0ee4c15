// The box that takes the commands of the terminal's prompt.

import { sendInTurn } from "./commands.js";
import { h } from "./dom.js";

/** @param {() => unknown} seat Who is typing. The Up key recalls nobody else's lines. */
export function commandBox(seat) {
  /** @type {{line: string, by: unknown}[]} */
  const lines = [];
  let back = 0;
  const input = h("input", {
    "aria-label": "Command",
    placeholder: "Command, or help",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  input.onkeydown = (event) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const typed = lines.filter(({ by }) => by === seat()).map(({ line }) => line);
    back = Math.max(0, Math.min(typed.length, back + step));
    input.value = typed[typed.length - back] ?? "";
  };
  const form = h("form", {}, input);
  form.onsubmit = async (event) => {
    event.preventDefault();
    const line = input.value.trim();
    if (!line) return;
    lines.push({ line, by: seat() });
    [input.value, back] = ["", 0];
    if ((await sendInTurn(line)) || input.value) return;
    input.value = line; // It was refused: to be mended, or typed over.
    input.select();
  };
  return form;
}
