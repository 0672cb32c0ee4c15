"""The grammar of triggers on what the Survivors do unseen, which a card of the Horde's asks of."""

import re
from typing import Any

from tablekit_horde.input.reader.grammar.actions.effects import VICTIM, player_hit
from tablekit_horde.input.reader.grammar.triggering.triggered import triggered
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import (
    THAT_OPPONENT,
    THEIRS,
    YOURS,
    Abilities,
    Scene,
    Words,
)
from tablekit_horde.input.reader.speech import CAUSES, LINE, Cause
from tablekit_horde.input.reader.targets import changed
from tablekit_horde.rules.cards import Cards, Limit, Moment
from tablekit_horde.rules.cards.phrases import kind_phrase, one_phrase


def _by(side: str, moment: Moment, cards: Cards, **fields: Any) -> tuple[Cause, ...] | None:
    return (Cause((moment,), changed(cards, side=side), **fields),)


CAUSES.reads_for_horde("when|whenever <doing:side> draws a card")(
    lambda side: _by(side, "drawn", Cards())
)
CAUSES.reads_for_horde("when|whenever <doing:side> discards a|an [<kind>] card")(
    lambda side, kind="card": _by(side, "discarded", Cards(match=kind))
)
CAUSES.reads_for_horde("when|whenever <doing:side> sacrifices <any_one_of:cards>")(
    lambda side, cards: None if cards.terms.pointer else _by(side, "sacrificed", cards)
)
CAUSES.reads_for_horde("whenever <doing:side> casts their <ordinal> [<kind>] spell each turn")(
    lambda side, ordinal, kind="card": _by(side, "cast", Cards(match=kind), nth=ordinal)
)
CAUSES.reads_for_horde("whenever <doing:side> draws their <ordinal> card each turn")(
    lambda side, ordinal: _by(side, "drawn", Cards(), nth=ordinal)
)

AT_YOU = Phrase[Moment]("at_you")
AT_YOU.means("attacks", "attacks|attack you [or a planeswalker you control]")
AT_YOU.means("combat damage", "deals|deal combat damage to you")


@CAUSES.reads_for_horde("when|whenever <subject> <at_you>")
def against_you(subject: tuple[Cause, ...], at_you: Moment) -> tuple[Cause, ...] | None:
    cause = subject[0]
    plain = len(subject) == 1 and not (cause.of.terms.pointer or cause.of.tribal)
    return _by(THEIRS, at_you, cause.of, once=cause.once) if plain else None


CAUSES.reads_for_horde("whenever (an opponent|a player) attacks you [with one or more creatures]")(
    lambda: _by(THEIRS, "attacks", Cards(match="creature"), once=True)
)

_UNSEEN = re.compile(
    r"(?:searches|shuffles) their library|plays an? (?:\w+ )?land|commits a crime|scries|surveils"
    r"|mills an? (?:\w+ )?card|cycles a card|taps an? [\w ]+ for mana|activates an? [\w' ]+"
    r"|activates an ability of [\w, ]+ that isn't a mana ability|kicks a spell"
    r"|casts a spell from (?:a graveyard|anywhere other than their hand)"
)


def _told(name: str) -> tuple[Cause, ...]:
    return (Cause(("told",), Cards(side=THEIRS), name=name),)


@CAUSES.reads_for_horde("when|whenever <doing:side> <words>")
def does_unseen(side: str, words: Words) -> tuple[Cause, ...] | None:
    """The Horde neither cycles nor taps for mana, so "a player" who does is a Survivor."""
    deed = " ".join(words).replace(" ,", ",")
    if side == "all" and deed in ("plays a land", "casts a spell from a graveyard"):
        plays = Cause(("enters",), Cards(match="land"), name="played")
        own = plays if words[0] == "plays" else Cause(("cast from graveyard",), Cards())
        return own, *_told(f"a Survivor {deed}")
    theirs = side == THEIRS or words[0] in ("cycles", "taps")
    return _told(f"a Survivor {deed}") if theirs and _UNSEEN.fullmatch(deed) else None


@CAUSES.reads_for_horde("whenever a|an <permanents> becomes tapped")
def taps_unseen(permanents: Cards) -> tuple[Cause, ...] | None:
    one = one_phrase(kind_phrase(permanents, plural=False))
    return _told(f"{one} of the Survivors' becomes tapped") if permanents.side == THEIRS else None


CAUSES.reads_for_horde(
    "whenever an opponent draws a card except the first one they draw in each of their draw steps"
)(lambda: _told("a Survivor draws a card, other than the first of their draw step"))


@CAUSES.reads_for_horde(
    "whenever a|an [<kind>] card is put into <whose_graveyard:side> from anywhere"
    " [<not_from_play>]",
    "whenever a|an [<kind>] card is put into your graveyard from anywhere <not_from_play>",
)
def buries(
    kind: str = "card", side: str = YOURS, not_from_play: str | None = None
) -> tuple[Cause, ...]:
    one = one_phrase(kind_phrase(Cards(match=kind, zone="graveyard"), plural=False))
    theirs = f"{one} is put into a Survivor's graveyard" + ", not from play" * bool(not_from_play)
    own = Cause(("put into graveyard",), Cards(match=kind), name=not_from_play)
    return (own,) * (side != THEIRS) + _told(theirs) * (side != YOURS)


NOT_FROM_PLAY = Phrase[str]("not_from_play")
NOT_FROM_PLAY.means("not from play", "other than the battlefield")


@LINE.reads_for_horde(
    "if a|an <permanents> would die ,"
    " (instead exile (it|that card) and|exile it instead . when you do ,) <text>"
)
def instead_of_dying(scene: Scene, permanents: Cards, text: Words) -> Abilities | None:
    one = one_phrase(kind_phrase(permanents, plural=False))
    then = triggered(scene, _told(f"{one} of the Survivors' is exiled instead of dying"), text)
    if permanents.side != THEIRS or not then or not then.has_only("triggers"):
        return None
    return then._replace(statics=(Limit(limit="exile dying", cards=permanents),))


@CAUSES.reads_for_horde(
    "whenever one or more <kind> cards are milled",
    "whenever <doing:side> mills one or more [<kind>] cards",
)
def mills(kind: str = "card", side: str = "all") -> tuple[Cause, ...] | None:
    return _by(side, "milled", Cards(match=kind), once=True)


@CAUSES.reads_for_horde("whenever a|an <permanents> <happening>", last=True)
def to_one_of_them(permanents: Cards, happening: tuple[Moment, ...]) -> tuple[Cause, ...] | None:
    """`died` and `entered` do not say whose."""
    one = one_phrase(kind_phrase(permanents, plural=False))
    known = permanents.whose == THAT_OPPONENT and happening in (("enters",), ("dies",))
    return _told(f"{one} of the cursed Survivor's {happening[0]}") if known else None


CAUSES.reads_for_horde(
    "whenever an opponent casts a [<kind>] spell with the same name as a card in their graveyard"
)(
    lambda kind="": _told(
        f"a Survivor casts a {kind.replace('|', ' or ')} spell named as a card in their graveyard"
    )
)


VICTIM.reads_for_horde("them")(
    lambda scene: (
        player_hit(scene.player)
        if scene.player and scene.last is None and (scene.it is None or scene.it.match == "self")
        else None
    )
)


CAUSES.reads_for_horde("whenever a|an <kind> card is put into a graveyard from a library")(
    lambda kind: _by("all", "milled", Cards(match=kind))
)
