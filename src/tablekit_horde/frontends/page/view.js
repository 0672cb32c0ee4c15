// What the page reads of the view. rules/model/view.py says what each field means.

/**
 * @typedef {object} Pile
 * @property {string} name
 * @property {number} count
 * @property {string} count_text
 * @property {string} ref
 * @property {string} card
 * @property {boolean} creature
 * @property {string} size
 * @property {string[]} keywords
 * @property {string[]} counters
 * @property {string[]} status
 * @property {boolean} tapped
 * @property {boolean} attacking
 * @property {boolean} blocked
 * @property {number} damage
 * @property {string} damage_text
 * @property {number} poison
 * @property {string} poison_text
 * @property {string[]} size_parts
 * @property {boolean} token
 */

/**
 * @typedef {object} Card
 * @property {string} name
 * @property {string} type_line
 * @property {number} mana_value
 * @property {string[]} colors
 * @property {string} text
 * @property {?string} art
 * @property {string} automation
 */

/**
 * @typedef {"stack" | "battlefield" | "graveyard" | "hand" | "exile" | "stolen"} Zone
 * @typedef {{text: string, kind: "number" | "yes/no" | "card", choices: string[]}} Question
 * @typedef {{name: string, loyalty_text: string, incoming: number, incoming_text: string}} Walker
 * @typedef {Record<Zone, Pile[]> & Facts} View
 */

/**
 * @typedef {object} Facts
 * @property {string} phase
 * @property {string} deck
 * @property {string} headline
 * @property {number} life
 * @property {number} poison
 * @property {number} poison_limit
 * @property {number} level
 * @property {number} levels
 * @property {{name: string, cards_to_go: number}[]} bosses
 * @property {Pile[]} phased
 * @property {number} time
 * @property {number} library
 * @property {number} incoming
 * @property {number} incoming_poison
 * @property {Record<string, string>} shown
 * @property {Record<string, Card>} cards
 * @property {?Question} question
 * @property {?string} next
 * @property {string[]} verbs
 * @property {string[]} instructions
 * @property {string[]} reminders
 * @property {boolean} fog
 * @property {number} extra_turns
 * @property {{number: ?number, text: string}[]} effects
 * @property {Walker[]} walkers
 * @property {{label: string, text: string}[]} figures
 */

export {};
