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
 * @property {Ability[]} [abilities] Of a permanent that a Survivor controls.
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
 * @typedef {{label: string, command: string}} Ability
 * @typedef {Pile & {abilities: Ability[], on: ?string, holds: string[]}} OwnCard
 * @typedef {{name: string, loyalty_text: string, incoming: number, incoming_text: string}} Walker
 * @typedef {Record<Zone, Pile[]> & Facts} View
 */

/**
 * @typedef {object} Question
 * @property {string} text
 * @property {"number" | "yes/no" | "card" | "target" | "mode"} kind
 * @property {string[]} choices
 * @property {?string} cause
 * @property {{what: string, most: number, options: [string, string][]}} about For the last two.
 */

/**
 * @typedef {object} Facts
 * @property {OwnCard[]} survivors
 * @property {string[]} recent
 * @property {string[]} departed
 * @property {{number: number, text: string}[]} notes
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
 * @property {boolean} has_burn
 * @property {boolean} has_time
 * @property {boolean} fog
 * @property {number} extra_turns
 * @property {{number: ?number, text: string}[]} effects
 * @property {Walker[]} walkers
 * @property {{label: string, text: string}[]} figures
 */

export {};
