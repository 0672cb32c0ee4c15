// Games with seats: who sits where, consent to an undo, and passing one device around.

/** @import { Reply } from "./tablekit.js" */

import { receive } from "./connection.js";
import { dialog, notify } from "./dialogs.js";
import { fill, h } from "./dom.js";
import { invitations } from "./invite.js";
import { seatRequest } from "./key.js";

export { key, ownReply } from "./key.js";

/** @typedef {{name: string, bot: string | null, taken: boolean, yours: boolean, offered: boolean}} Seat */

/**
 * What a reply also has, in a game with seats.
 * @typedef {object} Seating
 * @property {string | null} seat Whose view and events these are. Null is a watcher's.
 * @property {string | null} to_move
 * @property {Seat[]} seats
 * @property {string[]} bots The names of those that can take a seat.
 * @property {string[] | null} curtain What all may read while the device is passed to `seat`.
 * @property {{id: number, seat: string, text: string, waiting: string[]} | null} request
 */

/** @typedef {Reply & Seating} Seated */

const strip = h("div", { class: "seats" });
const curtain = h("dialog", { class: "seat-curtain", "aria-label": "Pass the device" });
/** The seat for which the curtain was last lifted. @type {string | null} */
let lifted = null;
/** @type {Seated} */
let latest;

/**
 * Show the seats, and say whether a curtain hides the game. If so, `later` is called once the seat
 * to move has the device.
 * @param {Reply} any
 * @param {() => void} later
 */
export function covers(any, later) {
  const reply = /** @type {Seated} */ (any);
  const first = !strip.isConnected;
  if (first) document.querySelector("header")?.append(strip);
  const open = h("button", { key: "seats", onclick: () => openSeats(latest) }, "Seats");
  latest = reply;
  fill(strip, h("div", {}, h("p", { role: "status" }, status(reply)), open), consent(reply));
  if (first) arrive(reply);
  if (reply.seat !== lifted) lifted = null;
  if (reply.curtain && !lifted) {
    cover(reply, later);
    return true;
  }
  curtain.onclose = null;
  curtain.remove();
  curtain.close();
  return false;
}

/** A seat's own link, or the only seat among bots, needs no choice. @param {Seated} reply */
function arrive(reply) {
  const offered = reply.seats.filter((seat) => seat.offered);
  if (!offered.length || reply.outcome || reply.seats.some((seat) => seat.yours)) return;
  if (reply.role || reply.seats.filter((seat) => !seat.bot).length === 1) wish("sit", offered);
  else openSeats(reply);
}

/** @param {Seated} reply */
function status({ seats, to_move: mover }) {
  const yours = seats.filter((seat) => seat.yours).map((seat) => seat.name);
  const who = yours.length ? `You are ${yours.join(" and ")}.` : "You are watching.";
  if (!mover) return `${who} The game is over.`;
  if (yours.length === 1 && yours[0] === mover) return `${who} It is your turn.`;
  const absent = seats.some(({ name, taken, yours }) => name === mover && !taken && !yours);
  const turn = `It is ${mover}'s turn${absent ? ", and that seat is free" : ""}.`;
  return yours.length > 1 ? turn : `${who} ${turn}`;
}

/** @param {Seated} reply */
function consent({ request, seats }) {
  if (!request) return null;
  const yours = seats.filter((seat) => seat.yours).map((seat) => seat.name);
  const asked = request.waiting.some((seat) => yours.includes(seat));
  /** @param {string} label @param {string} what */
  const answer = (label, what) =>
    h("button", { key: label, onclick: () => wish(what, [], { request: request.id }) }, label);
  const waiting = asked ? "" : ` Waiting for ${request.waiting.join(" and ")}.`;
  return h(
    "div",
    { class: "request" },
    h("p", { role: "alert" }, request.text + waiting),
    asked && [answer("Allow", "allow"), answer("Refuse", "refuse")],
    !asked && yours.includes(request.seat) && answer("Withdraw", "refuse"),
  );
}

/** @param {Seated} reply @param {() => void} later */
function cover(reply, later) {
  for (const other of document.querySelectorAll("dialog")) if (other !== curtain) other.close();
  notify("");
  fill(
    curtain,
    reply.curtain?.map((text) => h("p", { class: "muted" }, text)),
    h("h2", {}, `Pass the device to ${reply.seat}`),
    h("button", { class: "primary", onclick: () => curtain.close() }, `I am ${reply.seat}`),
  );
  curtain.onclose = () => {
    if (curtain.open) return; // It has been drawn again meanwhile.
    lifted = reply.seat;
    curtain.remove();
    later();
  };
  if (curtain.open) return;
  document.body.append(curtain);
  curtain.showModal();
  // Not the button: the Enter that sent the last move may still be held down.
  curtain.tabIndex = -1;
  curtain.focus();
}

/** @param {Seated} reply */
function openSeats(reply) {
  const [list, links] = [h("div", { class: "seat-list" }), h("div", {})];
  let free = "";
  /** @param {Reply} any */
  const follow = (any) => {
    const now = /** @type {Seated} */ (any);
    const offered = now.seats.filter((seat) => seat.offered);
    const all = h(
      "button",
      { class: "primary", key: "all", onclick: () => sit(offered) },
      "Play the free seats on this device",
    );
    fill(
      list,
      now.seats.map((seat) => row(seat, now, sit)),
      offered.length > 1 && all,
    );
    const names = JSON.stringify(offered.map((seat) => seat.name));
    if (names !== free && !now.role) fill(links, invitations({ seatsOnly: true }));
    free = names;
    return true;
  };
  /** @param {Seat[]} seats */
  const sit = async (seats) => {
    if ((await wish("sit", seats)) && !latest.seats.some((seat) => seat.offered)) sheet.close();
  };
  follow(reply);
  const sheet = dialog("Seats", [list, links], { lasting: true, follow });
}

/** @param {Seat} seat @param {Seated} reply @param {(seats: Seat[]) => void} sit */
function row(seat, { role, bots, seats }, sit) {
  const { name, bot, taken, yours, offered } = seat;
  /** @param {string} label @param {() => void} onclick */
  const button = (label, onclick) =>
    h("button", { key: `${name} ${label}`, "aria-label": `${label}: ${name}`, onclick }, label);
  const choice = h(
    "select",
    { "aria-label": `A bot for ${name}` },
    h("option", { value: "" }, "Bot…"),
    bots.map((each) => h("option", { value: each }, each)),
  );
  choice.onchange = async () => {
    if (!(await wish("bot", [seat], { bot: choice.value }))) return;
    const [only, ...others] = latest.seats.filter((each) => !each.bot);
    if (only?.offered && !only.yours && !others.length) sit([only]);
  };
  const where = taken ? (yours ? "this device" : "another device") : "free";
  return h(
    "div",
    {},
    h("p", {}, h("strong", {}, name), h("span", { class: "muted" }, bot ? `${bot} bot` : where)),
    offered && button("Sit here", () => sit([seat])),
    offered && !role && seats.filter((each) => !each.bot).length > 1 && choice,
    taken && (yours || !role) && button(yours ? "Leave" : "Free", () => wish("free", [seat])),
  );
}

/** @param {string} what @param {Seat[]} seats @param {object} [more] */
async function wish(what, seats, more) {
  const body = { do: what, seats: seats.map((seat) => seat.name), ...more };
  document.body.toggleAttribute("data-sending", true); // A bot may now have to think.
  const reply = await seatRequest(body).catch(() => ({ error: "The server did not answer." }));
  document.body.toggleAttribute("data-sending", false);
  notify(reply.error ?? "");
  if (reply.ok) receive(reply);
  return reply.ok;
}
