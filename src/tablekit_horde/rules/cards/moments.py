"""The moments at which a trigger can fire."""

from typing import Literal, TypeAlias

Step: TypeAlias = Literal[
    "upkeep",
    "combat",
    "end of combat",
    "end step",
    "survivors upkeep",
    "survivors end step",
    "main phase",
    "second main phase",
    "survivors turn",
    "survivors hit",
    "survivors combat",
]


News: TypeAlias = Literal[
    "day or night", "tempted", "crowned", "proliferated", "crime", "expends", "deed"
]
"""Day becomes night or night day; the Ring tempts; a side becomes the monarch, or proliferates; the
Horde targets a Survivor or a card of theirs, or spends its `nth` mana of the turn on spells; or
it does the `deed` that the trigger names, which is one of `DEEDS`."""

DEEDS = ("completes a dungeon", "explores", "gets energy", "rolls dice", "surveils", "wins a flip")
Origin: TypeAlias = Literal[
    "cast from library", "cast from hand", "cast from graveyard", "cast from exile"
]
"""As `cast`, for a spell that comes from there. A wave comes from the library."""

Moment: TypeAlias = Literal[
    "cast",
    "as enters",
    "enters",
    "attacks",
    "blocked",
    "unblocked",
    "combat damage",
    "planeswalker damage",
    "wounds",
    "kills",
    "damaged",
    "spared",
    "dies",
    "leaves",
    "put into graveyard",
    "milled",
    "leaves graveyard",
    "drawn",
    "discarded",
    "sacrificed",
    "tapped",
    "untapped",
    "grows",
    "targeted",
    "targeted by ability",
    "aimed at",
    "blocks",
    "life gained",
    "life lost",
    "told",
    "transforms",
    "turned face up",
    "chapter",
    "gets counters",
    Origin,
    News,
    Step,
]
"""When a trigger fires. These happen to a card, which `of` selects:

- `cast`: it joins the wave. The trigger resolves before the Survivors respond;
- `as enters`: before anything can die of its size, for "enters with counters"; then `enters`;
- `attacks`; `blocked`, at the block; `unblocked`, just before the damage;
- `combat damage`: it deals some to the Survivors; `damaged`: it is dealt damage;
- `planeswalker damage`: it deals combat damage to one of theirs;
- `wounds`, `kills`: for each blocker that it deals damage to, or that dies of that;
- `dies`; `leaves` the battlefield; `put into graveyard` from anywhere; `milled`;
- `leaves graveyard`;
- `drawn`, `discarded`, `sacrificed`, `tapped`, `untapped`; `grows`: it gets +1/+1 counters;
- `targeted` by a spell of the Horde's, as that resolves, or `targeted by ability`;
- `aimed at` by a card of the Survivors', or with the `name` `spell` only by one of those;
- `blocks`;
- `transforms` into this face; `turned face up`; `chapter`: its lore counters reach that number;
- `life gained` and `life lost` happen to the players of the side that `of` names;
- `spared`: damage to it is prevented, since it `takes no damage`;
- with a `name`, `enters` can be only when `played` or `from graveyard`, `leaves` only `for exile`,
  `put into graveyard` only `not from play`, and `life lost` only by `noncombat damage`;
- `sacrificed`, with the `name` `exploited` only so;
- `gets counters`, of the trigger's `name` if it has one;
- `told`: whatever else only the table sees. On a Survivor's card they set it off with `use`. On the
  Horde's, they are asked as their turn ends how often its `name` came about.

`main phase` comes before the wave, `second main phase` after combat, and `survivors turn` after
their upkeep, for anything else that begins in their turn.

The others are steps of a turn: the Horde's `upkeep`, beginning of `combat`, `end of combat` and
`end step`, and the Survivors', which come once for their shared turn. So "each player's upkeep" is
two triggers: `upkeep` with who = "horde", and `survivors upkeep` with who = "each survivor".
"""
