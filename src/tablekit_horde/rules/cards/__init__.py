"""Cards as data: facts, and a closed vocabulary of abilities. No card has code of its own."""

# ruff: noqa: F401  # Every import is for the rest of the package.

from tablekit_horde.rules.cards.abilities import (
    LAWS,
    Activated,
    Boost,
    Law,
    Recast,
    Replace,
    Static,
    Token,
    Trigger,
)
from tablekit_horde.rules.cards.amounts import (
    AllOf,
    Amount,
    AnyOf,
    Ask,
    Compare,
    Condition,
    Confirm,
    Count,
    Happened,
    HasTarget,
    Held,
    Sum,
    ThisWay,
)
from tablekit_horde.rules.cards.answers import Attach, CounterSpell, Fog, Idle, Seize, Steal
from tablekit_horde.rules.cards.base import walk, written
from tablekit_horde.rules.cards.card import RARITIES, Automation, Card, Rarity, Reminder, token_card
from tablekit_horde.rules.cards.casting import CastFree, CopySpell, Kick
from tablekit_horde.rules.cards.chairs import reaches_across
from tablekit_horde.rules.cards.compound import (
    Become,
    Changes,
    Choose,
    Create,
    Delay,
    Effect,
    ForEach,
    ForEachSurvivor,
    If,
    Lasts,
    Later,
    May,
    PlainEffect,
    Repeat,
)
from tablekit_horde.rules.cards.deck import Deck, Entry
from tablekit_horde.rules.cards.effects import (
    Counters,
    CounterSelf,
    Destination,
    Destroy,
    DiscardHand,
    DrawDiscardMill,
    ExtraTurn,
    Grant,
    HalveLife,
    Hit,
    Life,
    Move,
    OnCards,
    PassCounters,
    Pump,
    Remind,
    Sacrifice,
    Tap,
    Win,
)
from tablekit_horde.rules.cards.keeping import (
    ChooseType,
    NoteAmount,
    PlayerCounters,
    Reveal,
    Roll,
    SingleOut,
)
from tablekit_horde.rules.cards.keyword_actions import (
    Crown,
    Daylight,
    Manifest,
    Proliferate,
    Tempt,
    Transform,
    Venture,
)
from tablekit_horde.rules.cards.keywords import PLAYED, SHOWN, is_keyword, split_keyword
from tablekit_horde.rules.cards.moments import Moment
from tablekit_horde.rules.cards.selectors import SELF, Cards, CardType, Color, Who
from tablekit_horde.rules.cards.standing import Limit, Shape
