"""What a Survivor's card does on their own boards, where the program has nothing to play."""

import re
from itertools import pairwise
from typing import Any

from tablekit_horde.input.reader.scene import THEIRS, YOU, YOURS, Abilities, Effects, Scene, Words
from tablekit_horde.rules.cards import (
    Ask,
    Attach,
    Boost,
    Cards,
    Compare,
    Confirm,
    Held,
    If,
    Life,
    Move,
    Remind,
    Reminder,
    Replace,
    Static,
    Token,
    Trigger,
    reaches_across,
    walk,
)
from tablekit_horde.rules.cards.base import Word
from tablekit_horde.rules.cards.chairs import has_one_side, turned

NOTHING = Abilities(unused=("",))
"""A line that is understood, and needs nothing from the program."""

_IF_SO = (Compare(amount="this way"), Compare(amount="this way", at_most=0))
_HOST = Cards(match="host")
_AS_DEALT = Reminder(
    text="Damage that you type is taken as dealt, so add this card's share to it yourself."
)
_BUT_FOR_COMBAT = Reminder(
    text="Type your attackers' damage without this card's share, but `damage` and `hit` with it."
)
_HURTS_US = re.compile(r"Whenever [^,]* deals damage to you,")
_ONLY_IN_COMBAT = Reminder(text="Combat damage sets it off here. For any other, apply it yourself.")

# Phrases that are about one's own cards, though they hold a word that mostly is not.
_OWN = re.compile(
    r"(?:any number of |up to \S+ |another |other )*(?:target|each|all)"
    r"(?: (?!deals?|fights?|to |gets|and |opponent|player|don't|attacking you|than|equal|if "
    r"|unless|except|[.•])\S+){0,9}? (?:you (?:control|own)|(?:from|in) your \w+)"
    r"|(?:deals?|dealt) (?:combat )?damage(?: to (?:a player|an opponent|one or more players))?"
    r"(?: this turn)? ,|^(?:whenever|when|at) [^,]* ,|for each [^,.]*|each (?:turn|combat|color)"
    r"|an opponent controls could produce|(?:two|one) or more opponents|power \w+ or \w+"
    r"|(?:equal to|where x is) (?:(?! and (?:you|each|target) )[^,.])*"
    r"|(?:an opponent|target opponent) controls more [a-z]+ than you"
    r"|target (?:\S+ ){1,3}(?:gains?\b(?! control)|gets \+\S+/\+\S+|can't be blocked|explores)"
    r"|all creature types|^if you controlled that \w+ , .*|~ costs [^.]* to cast[^.]*"
    r"|that permanent if you [^.]*"
    r"|you may cast [^.]* as though [^.]* flash|emblem with \"(?:creatures you|you may cast)[^.]*"
    r"|each (?:creature|of (?:them|those))[^.]* connives|regenerate target \S+"
    r"|untap (?:up to \S+ |\S+ )?target \S+"
    r"|\+1/\+1 counters? on (?:each of )?(?:up to \S+ )?(?:other |another )?target \S+"
)
_ACROSS = re.compile(
    r"\b(?:target|targets|opponents?|opponent's|opponents'|players?|player's|life|damage|each|all"
    r"|controller|controller's|owner|owners?'s?|prevent|attack you|don't control|graveyards"
    r"|a graveyard|poison|lose the game|win the game|fights?|goad|proliferate|extra turn|extort"
    r"|blocks? ~|blocking|blocked by|monarch|initiative|venture|enchanted|copy|storm|replicate"
    r"|additional time|overload|cleave|entwine|radiance|annihilator|that creature|those creatures"
    r"|that permanent"
    r"|that spell|they|their|end the turn|vote|creatures can't|spells can't|permanents)\b"
    r"|^(?!(?:~|you|equipped)\b)(?:\S+ ){0,3}(?:creatures|artifacts|lands|spells|enchantments)"
    r"(?! you)\b.* (?:gets?|can't|don't|enter|lose|are)\b|^\?$"
)
# These touch the Horde, though a phrase of `_OWN` may follow or overlap them.
_SURELY_ACROSS = re.compile(
    r"gain control of|counter target|\btap or untap|attacks you|target \S+'s library"
    r"|the chosen (?:creature|permanent)\b(?! type)|creatures get -|destroy the rest"
)
_HARMS = re.compile(
    r"can't attack|n't untap|gets? [-+]\S*-|gets? -|loses|goad|[Yy]ou control enchanted|controller"
    r"|is an? |base power|defender|[Dd]estroy (it|enchanted)|[Ee]xile enchanted|[Tt]ap enchanted"
    r"|dealt by|an opponent controls\n|don't control\n|owner|damage to enchanted"
    r"|-1/-1 counters? on enchanted"
)
# A trigger that the Horde's cards can set off, and that then acts on the card that did.
_ON_THE_CAUSE = re.compile(
    r"^when(?:ever)? (?:an?|another|one or more) (?![^,]*(?:\byour\b|(?:on|from) ~))"
    r"(?![^,]*(?<!or a planeswalker )you control)[^,]* , (?:(?!~|create|\byour\b)[^.])*?"
    r"\b(?:it|them|that card)\b"
)
# These hold a word of `_HARMS`, on Auras that a Survivor puts on a creature of their own.
_HARMLESS = re.compile(
    r"\([^()]*\)|[Rr]eturn (?:it|this \w+|that card) to [^.]*owner's \w+"
    r"|is an? [\w ]+ in addition to|base power and toughness (?:[4-9]|\d\d)/"
    r"|As long as [^,]* is an? "
)
_POINTS_BACK = re.compile(r"\b(?:it|its|it's|them|that|those|this way|instead|the rest|repeat|x)\b")


def is_own_business(words: Words, scene: Scene | None = None) -> bool:
    """Whether text surely touches neither the Horde nor the shared totals.

    With the `scene` of a sentence, it must not speak of a card of the Horde's named before.
    """
    text = " ".join(words).lower()
    if scene and scene.last and reaches_across(turned(scene.last)):
        counted = re.sub(r"(?:for each|equal to|where x is) [^,.]*", "", text)
        if _POINTS_BACK.search(counted) and not re.search(
            r"your (?:library|hand|graveyard)|^\w+ ~", text
        ):
            return False
    if _SURELY_ACROSS.search(text):
        return False
    return not (_ON_THE_CAUSE.match(text) or _ACROSS.search(_OWN.sub(" ", text)))


def is_sound(effects: Effects) -> bool:
    """Whether effects mean the same from the Survivors' chair as they do from the Horde's."""
    # A token's abilities are its owner's to use.
    owned = [word.activated for word in walk(effects) if isinstance(word, Token)]
    apart = {id(word) for word in walk(tuple(owned))}
    return not any(
        has_one_side(word)
        or isinstance(word, Held)
        or (isinstance(word, Cards) and word.side == YOURS and word.zone in ("revealed", "library"))
        or (isinstance(word, Cards) and "chosen" in word.match)
        or getattr(word, "do", "") == "reveal"
        or getattr(word, "copy_of", None)
        or getattr(word, "transformed", False)
        or {"life", "poison counters", "damage dealt"} & {getattr(word, "amount", None)}
        for word in walk(effects)
        if id(word) not in apart
    )


def vetted(found: Abilities, words: Words) -> Abilities | None:
    """What a line gives a Survivor's card; None if it matters and cannot be trusted."""
    if found != NOTHING and found.has_only("unused"):
        return found if is_own_business(words) else None  # It may be nothing only to a Horde.
    blind = [static for static in found.statics if _reads_their_boards(static)]
    # The program cannot set off what their own creatures are given.
    blind += [static for static in found.statics if getattr(static, "triggers", ())]
    # The copies that offspring and squad pay for are the only ones that are played.
    triggers = () if words[0] in ("offspring", "squad") else found.triggers
    sound = is_sound(tuple(e for one in triggers for e in one.effects))
    # Their graveyards are not kept, so nothing triggers from there.
    sound = sound and all(one.zone != "graveyard" for one in found.triggers)
    if sound and not blind and not found.reminders:
        return found
    return Abilities() if is_own_business(words) else None


def _reads_their_boards(static: Static) -> bool:
    parts = (static.condition, getattr(static, "power", 0), getattr(static, "toughness", 0))
    return any(
        isinstance(word, Ask | Confirm | Held)
        or (isinstance(word, Cards) and word.side != THEIRS and not word.terms.pointer)
        for word in walk(parts)
    ) or any(isinstance(word, Cards) and "chosen" in word.match for word in walk(static))


def with_modes(text: str) -> str:
    """Spree and tiered spells, whose modes have costs, in the form of any other modal spell."""
    text = re.sub(r"(?m)^Spree\b.*", "Choose one or more —", text)
    text = re.sub(r"(?m)^Tiered\b.*", "Choose one —", text)
    return re.sub(r"(?m)^(?:\+|• [^—\n]+ —) (?:\{\w\})+ — ", "• ", text)


def finished(
    has: Abilities, scene: Scene, text: str, cost: str, size: tuple[str, str]
) -> Abilities:
    """What only the whole card shows: its size, life in its cost, and whom an Aura is for."""
    power, toughness = (
        int(part) if re.fullmatch(r"-?[0-9]{1,9}", part) else Ask(ask="What is its size?")
        for part in size
    )
    grows = any("as enters" in trigger.when for trigger in has.triggers)
    if toughness == 0 and not grows:
        power = toughness = Ask(ask="What is its size?")
    creature = "creature" in scene.traits
    has = has._replace(power=power if creature else None, toughness=toughness if creature else None)
    has = has._replace(
        unused=(),
        spell=_on_their_word(has.spell),
        triggers=_on_their_word(has.triggers),
        activated=_on_their_word(has.activated),
    )
    if "Aura" in scene.traits and not _HARMS.search(_HARMLESS.sub("", text)):
        triggers = tuple(one for one in has.triggers if one.effects[0].do != "attach")
        has = has._replace(triggers=triggers)
    if not any(isinstance(word, Attach) for word in walk((has.triggers, has.activated))):
        # It goes on a creature of their own, where only lifelink touches the shared life.
        statics = (one for one in has.statics if getattr(one, "cards", None) != _HOST)
        links = any(
            isinstance(one, Boost) and one.cards == _HOST and "lifelink" in one.keywords
            for one in has.statics
        )
        has = has._replace(
            statics=(*statics, *[Boost(cards=_HOST, keywords=("lifelink",))] * links)
        )
    buried = tuple(one for one in has.triggers if one.zone == "graveyard")
    texts = (word.text for word in walk(buried) if isinstance(word, Remind))
    has = has._replace(triggers=tuple(one for one in has.triggers if one not in buried))
    shown = tuple(Reminder(text=text, when=("cast", "survivors")) for text in texts)
    has = has.joined(Abilities(reminders=shown))
    has = _with_prisoners(has._replace(triggers=_without_repeats(has.triggers)))
    has = has.joined(Abilities(reminders=_of_typed_damage(has.statics)))
    if _HURTS_US.search(text) and any(one.when == ("combat damage",) for one in has.triggers):
        has = has.joined(Abilities(reminders=(_ONLY_IN_COMBAT,)))
    if "/P}" in cost:
        paid = Life(do="lose life", who=YOU, amount=Ask(ask="How much life did you pay for it?"))
        has = Abilities(triggers=(Trigger(when=("cast",), effects=(paid,)),)).joined(has)
    return has


def _on_their_word(value: Any) -> Any:
    """Only the table knows whether what falls on their own cards was done: "if you do" asks."""
    if isinstance(value, Word):
        parts = {name: _on_their_word(one) for name, one in vars(value).items() if one}
        return value.model_copy(update=parts)
    if not isinstance(value, tuple):
        return value
    words = list(map(_on_their_word, value))
    for at, (last, test) in enumerate(pairwise(value), 1):
        if isinstance(test, If) and test.condition in _IF_SO and _is_on_their_own(last):
            done = Confirm(ask="Was that done?", default=True)
            then, otherwise = words[at].then, words[at].otherwise
            if test.condition != _IF_SO[0]:
                then, otherwise = otherwise, then
            words[at] = If(condition=done, then=then, otherwise=otherwise)
    return tuple(words)


def _is_on_their_own(effect: object) -> bool:
    cards, who = getattr(effect, "cards", None), getattr(effect, "who", None)
    if cards and cards.terms.pointer:
        return False
    return who == YOU or (who is None and cards is not None and cards.side == YOURS)


def _of_typed_damage(statics: tuple[Static, ...]) -> tuple[Reminder, ...]:
    """A total of combat damage can be multiplied, if the card holds for any creature."""
    changes = [one for one in statics if isinstance(one, Replace) and one.what == "damage"]
    more = [one for one in changes if not one.halved and one.cards.side != THEIRS]
    if any(one.plus or not one.cards.takes_any_creature or one.combat is False for one in more):
        return (_AS_DEALT,)
    return (_BUT_FOR_COMBAT,) * any(not one.combat for one in more)


def _without_repeats(triggers: tuple[Trigger, ...]) -> tuple[Trigger, ...]:
    """That a card does nothing is said once."""
    return tuple(
        one
        for at, one in enumerate(triggers)
        if one.effects[0].do != "nothing" or one not in triggers[:at]
    )


def _with_prisoners(has: Abilities) -> Abilities:
    """What is exiled until the card leaves comes back, and what a trigger returns was held."""
    words = list(walk((has.triggers, has.activated)))
    if not any(isinstance(word, Cards) and word.match == "held" for word in words):
        holds = any(isinstance(word, Move) and word.hold for word in words)
        back = Move(cards=Cards(match="held", zone="exile"), to="battlefield")
        return has.joined(Abilities(triggers=(Trigger(when=("leaves",), effects=(back,)),) * holds))
    return has._replace(triggers=_holding(has.triggers), activated=_holding(has.activated))


def _holding(value: Any) -> Any:
    if isinstance(value, Move) and value.to == "exile":
        return value.model_copy(update={"hold": True})
    if isinstance(value, Word):
        return value.model_copy(update={name: _holding(one) for name, one in vars(value).items()})
    return tuple(map(_holding, value)) if isinstance(value, tuple) else value
