"""The grammar of a Horde's card meeting the Survivors': blocks, blows and targeting."""

from tablekit_horde.input.reader.grammar.terms.nouns import limited
from tablekit_horde.input.reader.grammar.triggering.triggered import triggered
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import (
    THAT_OPPONENT,
    THEIRS,
    YOU,
    YOURS,
    Abilities,
    Effects,
    Scene,
    Words,
)
from tablekit_horde.input.reader.sentences import read_effects
from tablekit_horde.input.reader.speech import LINE, STATIC, Cause, Fields
from tablekit_horde.input.reader.sums import for_each
from tablekit_horde.input.reader.targets import changed, plain_effects, rewritten, targets_a_card
from tablekit_horde.rules.cards import (
    SELF,
    Ask,
    Boost,
    Cards,
    Compare,
    Confirm,
    Count,
    Delay,
    Effect,
    If,
    Moment,
    OnCards,
    Remind,
    Repeat,
    Trigger,
    walk,
)
from tablekit_horde.rules.cards.compound import is_idle


def _on(cards: Cards, text: Words, scene: Scene) -> Effects | None:
    """What `text` does, in which "that creature" stays those `cards` of the Survivors'."""
    effects = read_effects(text, scene._replace(it=cards, controller=THAT_OPPONENT))
    if not effects or targets_a_card(text) or any(isinstance(w, Remind) for w in walk(effects)):
        return None
    again = Cards(match="those card", side=THEIRS)
    same: Effects = rewritten(effects, lambda word: cards if word == again else word)
    return same


def _is_on(cards: Cards, effect: Effect) -> bool:
    deeds = effect.then if isinstance(effect, Delay) else plain_effects((effect,))
    return all(getattr(one, "cards", None) == cards for one in deeds)


def _only_an_order(text: Words, cards: Cards, scene: Scene) -> Effects | None:
    """What `text` does, if that is all done to `cards`, which the table then sees to."""
    effects = _on(cards, text, scene)
    return effects if effects and all(_is_on(cards, one) for one in effects) else None


@LINE.reads("whenever <subject> [blocks or] becomes blocked by a|an <permanents> , <text>")
def for_each_blocker(
    scene: Scene, subject: tuple[Cause, ...], permanents: Cards, text: Words
) -> Abilities | None:
    """One order does for them all. Anything else is done once for each, as the table counts."""
    blockers = changed(permanents, match=f"blocker {permanents.match}", side=THEIRS)
    of, count = subject[0].of, Count(count=blockers)
    effects: Effects = ()
    for effect in _on(blockers, text, scene) or ():
        if _is_on(blockers, effect):
            effects += (effect,)
        elif "it" in text or any(getattr(word, "side", "") == THEIRS for word in walk(effect)):
            return None
        else:
            effects += for_each((effect,), count) or (Repeat(times=count, then=(effect,)),)
    triggers = (Trigger(when=("blocked",), effects=effects),) if effects else ()
    if not triggers or subject[1:] or of.side != YOURS or (of != SELF and "~" in text):
        return None
    lent = Boost(cards=of, triggers=triggers)
    return Abilities(triggers=triggers) if of == SELF else Abilities(statics=(lent,))


@LINE.reads_for_horde("when|whenever ~ deals [combat] damage , <text>")
def deals_damage(scene: Scene, text: Words) -> Abilities | None:
    """To a player, or to blockers, where only the table knows how much."""
    effects = read_effects(text, scene._replace(it=SELF, that_much="that much", your_turn=True))
    if not effects or is_idle(effects) or any(isinstance(w, Remind) for w in walk(effects)):
        return None
    blocked = Count(count=Cards(match="self blocked"))
    unblocked = Trigger(
        when=("combat damage", "planeswalker damage"),
        condition=Compare(amount=blocked, at_most=0),
        effects=effects,
    )
    dealt = Ask(ask="How much damage did it deal?", default=Count(count=SELF, measure="power"))
    told = read_effects(text, scene._replace(it=SELF, that_much=dealt, your_turn=True))
    return Abilities(
        triggers=(unblocked, Trigger(when=("wounds",), once=True, effects=told or effects))
    )


@LINE.reads_for_horde("whenever <subject> deals [combat] damage to a|an <permanents> , <text>")
def wounds(
    scene: Scene, subject: tuple[Cause, ...], permanents: Cards, text: Words
) -> Abilities | None:
    wounded = changed(permanents, match=f"damaged blocker {permanents.match}", side=THEIRS)
    effects = _only_an_order(text, wounded, scene)
    if effects is None or len(subject) > 1:
        return None
    of = changed(subject[0].of, side=YOURS)
    triggers = (Trigger(when=("wounds",), effects=effects, once=True),)
    # Each has it for itself, so that the order names the creature that was blocked.
    return (
        Abilities(triggers=triggers)
        if of == SELF
        else Abilities(statics=(Boost(cards=of, triggers=triggers),))
    )


def _for_each_blocker(moment: Moment, text: Words, scene: Scene) -> Abilities | None:
    """It uses no ability that deals damage, so only a blocker can be such a creature."""
    effects = read_effects(text, scene._replace(it=None, controller=THAT_OPPONENT))
    if not effects or any(isinstance(word, Remind) for word in walk(effects)):
        return None
    return Abilities(triggers=(Trigger(when=(moment,), effects=effects),))


LINE.reads_for_horde("whenever a creature dealt damage by ~ this turn dies , <text>")(
    lambda scene, text: _for_each_blocker("kills", text, scene)
)
LINE.reads_for_horde("whenever ~ deals [combat] damage to a creature , <text>", last=True)(
    lambda scene, text: _for_each_blocker("wounds", text, scene)
)


@LINE.reads_for_horde("whenever ~ [blocks or] becomes blocked by one or more <permanents> , <text>")
def blocked_by_some(scene: Scene, permanents: Cards, text: Words) -> Abilities | None:
    blockers = changed(permanents, match=f"blocker {permanents.match}", side=THEIRS)
    cause = Cause(("blocked",), condition=Compare(amount=Count(count=blockers)))
    return None if {"them", "those", "they"} & set(text) else triggered(scene, (cause,), text)


@LINE.reads_for_horde("whenever a|an <permanents> deals [combat] damage to you , <text>")
def avenges(scene: Scene, permanents: Cards, text: Words) -> Abilities | None:
    strikers = changed(permanents, match=f"attacking non-blocked {permanents.match}", side=THEIRS)
    effects = _only_an_order(text, strikers, scene)
    return (
        Abilities(triggers=(Trigger(when=("survivors hit",), effects=effects),))
        if effects
        else None
    )


TARGETED = Phrase[Cards]("targeted")
TARGETED.reads(
    "when|whenever <subject> becomes the target of a spell [or ability] [an opponent controls] ,"
)(lambda subject: changed(subject[0].of, side=YOURS) if len(subject) == 1 else None)


def _has(cards: Cards, keyword: str) -> Abilities:
    own = cards == SELF
    return (
        Abilities(keywords=(keyword,))
        if own
        else Abilities(statics=(Boost(cards=cards, keywords=(keyword,)),))
    )


@LINE.reads("when|whenever <subject> becomes the target of a spell or ability , sacrifice it")
def illusory(subject: tuple[Cause, ...]) -> Abilities | None:
    return _has(subject[0].of, "dies if targeted") if subject[0].of.side == YOURS else None


@LINE.reads_for_horde(
    "<targeted> counter (it|that spell [or ability]) unless (its controller|that player)"
    " (discards a card|pays <loose_word:mana>)"
)
def wards(targeted: Cards, mana: str = "") -> Abilities | None:
    return _has(targeted, f"ward {mana or '(discard a card)'}") if mana[:1] in "{" else None


AIMING = Phrase[tuple[Cause, ...]]("aiming")
"""Whose spells or abilities a trigger on being targeted minds."""
_BY_ANY, _BY_A_SPELL = Cause(("aimed at",)), Cause(("aimed at",), name="spell")
AIMING.means((_BY_ANY,), "a spell or ability an opponent controls")
AIMING.means((_BY_A_SPELL,), "a spell an opponent controls")
AIMING.means((Cause(("aimed at", "targeted", "targeted by ability")),), "a spell or ability")
AIMING.means((_BY_A_SPELL, Cause(("targeted",))), "a spell")
FIRST_TIME = Phrase[bool]("first_time")
FIRST_TIME.means(True, "for the first time each turn")


@LINE.reads_for_horde(
    "when|whenever <subject> [<happenings:also> [,] or] becomes the target of <aiming>"
    " [<first_time>] , <text>"
)
def answers_back(
    scene: Scene,
    subject: tuple[Cause, ...],
    aiming: tuple[Cause, ...],
    text: Words,
    also: tuple[Moment, ...] = (),
    first_time: bool = False,
) -> Abilities | None:
    """It resolves after the spell and not before, so it may do nothing to the Horde's own cards."""
    if any(cause.of.side != YOURS for cause in subject) or (
        first_time and (also or aiming[1:] or aiming[0].when[1:])
    ):
        return None
    ways = (*aiming, *[Cause(also)] * bool(also))
    causes = tuple(
        cause._replace(when=way.when, name=way.name, once_a_turn=first_time)
        for cause in subject
        for way in ways
    )
    found = triggered(scene, causes, text)
    own = (w for w in walk(found.triggers if found else ()) if isinstance(w, OnCards))
    return None if any(word.cards.side != THEIRS for word in own) else found


@STATIC.reads_for_horde(
    "[<kind>] spells you control [<limits>] can't be countered",
    "(<kind> spells|spells and abilities) can't be countered",
)
def uncounterable(kind: str = "card", limits: Fields | None = None) -> Abilities | None:
    cards = limited(kind, limits)
    return _has(cards, "can't be countered") if cards else None


@LINE.reads_for_horde("whenever a source deals damage to ~ , that source's controller <text>")
def hurts_its_source(scene: Scene, text: Words) -> Abilities | None:
    hurt = scene._replace(it=SELF, that_much="that much")
    theirs, own = (
        read_effects(["that", "player", *text], hurt._replace(player=who))
        for who in (THAT_OPPONENT, YOU)
    )
    if not (theirs and own):
        return None
    whose = Confirm(ask="Did a card of the Survivors' deal the damage?", default=True)
    effects = (If(condition=whose, then=theirs, otherwise=own),)
    return Abilities(triggers=(Trigger(when=("damaged",), effects=effects),))
