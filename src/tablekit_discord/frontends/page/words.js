// The page's words for what the terminal says in codes.

/** @type {Record<string, string>} */
export const NAMES = {
  TS: "Twilight Sparkle",
  RD: "Rainbow Dash",
  AJ: "Applejack",
  RA: "Rarity",
  FS: "Fluttershy",
  PP: "Pinkie Pie",
};

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(words: string[], type?: Intl.ListFormatType) => string} */
export const listed = (words, type) => new Intl.ListFormat("en-GB", { type }).format(words);

/** @param {string} code */
export const firstName = (code) => NAMES[code].split(" ")[0];

/** The ponies that calming commands name, as in "Rarity and Applejack twice".
 * @param {string[]} commands */
export function calmed(commands) {
  const names = Object.entries(NAMES).flatMap(([code, name]) => {
    const times = commands.filter((command) => command === `c ${code}`).length;
    return times ? [times > 1 ? `${name} twice` : name] : [];
  });
  return listed(names);
}

/** The first line of a hint or a review, without the commands for the prompt.
 * @param {string} text */
export const leadOf = (text) => text.split("\n")[0].replace(/ \(`.*`\)/, "");

/** A step of the log, or a sentence that quotes one, in words: `3. m ts` is "Move Twilight Sparkle".
 * @param {string} line */
export function reword(line) {
  /** @param {string} command */
  function inWords(command) {
    const [verb = "", ...rest] = command.toLowerCase().split(" ");
    const typed = rest.join("");
    if (verb === "roll") return `Throw ${typed}`;
    const pony =
      NAMES[typed.toUpperCase()] ??
      Object.values(NAMES).find((name) => name.toLowerCase().replace(" ", "").startsWith(typed));
    return pony ? `${verb.startsWith("c") ? "Calm" : "Move"} ${pony}` : command;
  }
  return line
    .replace(/^\d+\. (.+)/, (_, command) => inWords(command))
    .replace(/`([^`]+)`/g, (_, command) => `“${inWords(command)}”`);
}
