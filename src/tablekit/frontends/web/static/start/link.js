// Links that fill in the start page. What they hold is after the #, and so reaches no server.

import { startPage } from "../transport.js";

/**
 * @param {string} game
 * @param {Record<string, unknown>} [answers] A pasted text is `{name, text}`.
 * @param {string | number | null} [seed]
 */
export function startLink(game, answers = {}, seed = null) {
  const fields = new URLSearchParams({ game });
  if (seed !== null && seed !== "") fields.set("seed", String(seed));
  if (Object.keys(answers).length > 0) fields.set("answers", toBase64(JSON.stringify(answers)));
  return `${startPage}#${fields}`;
}

/**
 * What this page's address asks for, if it is such a link. It is then taken off the address, so that
 * a reload does not undo what was changed since.
 * @returns {{game: string, seed: string, answers: Record<string, any> | null} | null} `answers` is
 * null if the link is not whole.
 */
export function takeLink() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const game = fields.get("game");
  if (!game) return null;
  history.replaceState(history.state, "", location.pathname + location.search);
  let answers = null;
  try {
    answers = Object(JSON.parse(fromBase64(fields.get("answers") ?? "e30")));
  } catch {}
  return { game, seed: fields.get("seed") ?? "", answers };
}

/** In the alphabet for addresses, which no messenger cuts a link at. @param {string} text */
function toBase64(text) {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} encoded */
function fromBase64(encoded) {
  const bytes = atob(encoded.replaceAll("-", "+").replaceAll("_", "/"));
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}
