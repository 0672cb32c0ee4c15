"""The reader of rules text, which fails closed: what it does not understand is a reminder.

From the outside in: `facts` reads Scryfall's fields, `wording` makes plain words of the text, and
`lines` sorts those into abilities, `unused` lines and `reminders`. `sentences` reads what an
ability does, `pointing` and `targets` see to what its words refer to, and `parts` to a sentence
that is not understood. All that is known of Magic's language is in `grammar`, as rules that add to
the parts of `speech`, in the notation of `phrase`.
"""

from tablekit_horde.input.reader.facts import read_card

__all__ = ["read_card"]
