// Asking the engine for something outside a match.

/** @import { Options } from "./transport.js" */

import { request } from "./transport.js";

export const SILENT = "The server did not answer. Is tablekit still running?";

/**
 * As `request`, but a refusal or a silence is thrown, with a message for the player.
 * @param {string} path
 * @param {unknown} [body]
 * @param {Options} [options]
 */
export async function demand(path, body, options) {
  const answer = await request(path, body, options).catch((error) => {
    if (options?.signal?.aborted) throw error;
    throw new Error(SILENT);
  });
  if (answer.ok === false) throw new Error(answer.error);
  return answer;
}

/**
 * Call one of a game's `Page.services`.
 * @param {string} game
 * @param {string} service
 * @param {Record<string, unknown>} [values]
 * @param {Options} [options]
 */
export async function ask(game, service, values = {}, options = {}) {
  return (await demand(`games/${game}/services/${service}`, values, options)).value;
}
