"""The reader of rules text, which fails closed: what it does not wholly understand is a reminder.

From the outside in: `facts` reads Scryfall's fields and `lines` sorts the text into `triggers`,
`statics`, `unused` lines and `reminders`. `sentences` strings together the clauses of `players` and
`effects`, which are made of `nouns`, `amounts`, `keywords` and `tokens`, and `targets` sees to what
they aim at. `grammar` is their notation.
"""

from tablekit_horde.input.reader.facts import read_card

__all__ = ["read_card"]
