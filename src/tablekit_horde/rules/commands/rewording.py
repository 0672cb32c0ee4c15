"""A line in the table's own words, read by the phrases. It may hold several commands."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, TypeAlias, cast

from tablekit import IllegalAction, Note
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.commands import parsing
from tablekit_horde.rules.commands.lines import Meaning, attempt, card_names, refusal
from tablekit_horde.rules.commands.looking_up import Catalogue
from tablekit_horde.rules.commands.loose_names import in_the_plural, loosely
from tablekit_horde.rules.commands.naming import partial_names, whole_names
from tablekit_horde.rules.commands.own_plans import in_play, takes_x
from tablekit_horde.rules.commands.own_words import TALK, is_usable
from tablekit_horde.rules.commands.phrases import ANSWERS, LOOKING, PHRASES
from tablekit_horde.rules.commands.phrases.phrase import Phrase, Refusal, is_somebody, worked_out
from tablekit_horde.rules.commands.wording import Subject, pattern, subject, tidied
from tablekit_horde.rules.model.actions import (
    Action,
    Affect,
    CastCard,
    Doom,
    FromTheTop,
    GiveUp,
    HitCreatures,
    SetTotal,
    Several,
    UseCard,
    What,
)
from tablekit_horde.rules.names import name_key

Reading: TypeAlias = Meaning | IllegalAction | None
"""What a line means, or why it cannot be done; None if it is not understood."""

_JOINT = re.compile(r" ?; ?|,? (?:and then|and|then) |, ")
_BLOCK_AND_DEATH = re.compile(r"\b(block|chump).* (dies?|died|dead)$")
_WITH_A_CARD = re.compile(
    r"(?:kill|destroy|exile|bounce|counter|hit|ping|shoot|tap|target) (?P<target>.+)"
    r" (?:with|using) (?:(?P<mine>my |our )|an? |the )?(?P<card>[a-z_' -]+)"
)
_AT = re.compile("^(?:on|at|to|targeting) ")
_WHOLE_BOARD = re.compile("(?:the |its |their )?board|everything|it|that|this")
# What only a player does, or a creature of theirs, whatever the table calls them.
_BY_NAME = re.compile(
    r"(?P<name>[a-z]+) (?P<rest>(?:gains|pays|attacks|swings|casts|plays|blocks|chumps) .+)"
)
_AGAIN = re.compile(r"(?P<deed>.+?),? (?:twice|(?P<times>[0-9]{1,2}) times)")
_SHORTEST_NAME = 4
_MOST_JOINTS = 6
_REPEATABLE = (SetTotal, FromTheTop, HitCreatures, GiveUp)


def reworded(draft: Draft, line: str, catalogue: Catalogue) -> Reading:
    reader = _Reader(draft, catalogue)
    text = tidied(line, card_names(draft))
    if line.endswith("?"):  # Whoever asks `kill the titan?` has not decided yet.
        card = reader.command(f"card {text}")
        return reader.by_phrase("nobody", text, LOOKING) or (
            card if isinstance(card, Note) else None
        )
    answer = reader.by_phrase(*subject(text), ANSWERS) if draft.question else None
    return answer or reader.sentence("nobody", text)


class _Reader:
    def __init__(self, draft: Draft, catalogue: Catalogue) -> None:
        self.draft, self.catalogue = draft, catalogue

    def sentence(self, before: Subject, text: str) -> Reading:
        """`before` is the subject of the clause before, which holds if this one has none."""
        who, rest = subject(text)
        who = before if who == "nobody" else who
        whole = self.clause(who, rest)
        if whole and not refusal(self.draft, whole):
            return whole
        if isinstance(what := getattr(whole, "what", None), What) and not _JOINT.search(what.name):
            return whole  # Any `and` or comma was the command's own, as in `block zombie, 2 die`.
        readings, named = [*self.clauses(who, rest)], self.each_named(whole)
        # A clause that is refused says why; as a card's name, it would only not be found.
        unfound = any(refusal(self.draft, one) for one in getattr(named, "actions", ()))
        readings += [] if unfound and any(readings) else [named]
        sound = (each for each in readings if each and not refusal(self.draft, each))
        return next(sound, None) or next(filter(None, readings), whole)

    def clause(self, who: Subject, text: str) -> Reading:
        if (named := _BY_NAME.fullmatch(text)) and is_somebody(self.draft, named.groupdict()):
            who, text = "we", named["rest"]
        if (again := _AGAIN.fullmatch(text)) and (reading := self.repeated(who, again)):
            return reading
        plain = self.command(text) if who == "nobody" else None
        if plain and not refusal(self.draft, plain):
            return plain
        reading = self.by_phrase(who, text, PHRASES)
        if reading and not (_WITH_A_CARD.fullmatch(text) and refusal(self.draft, reading)):
            return reading
        # `doom blade the wurm` is no faulty `doom`, but `silence the wurm` is a faulty `silence`.
        least = 1 if reading or not plain else 2
        return self.card_as_verb(who, text, least) or reading or plain

    def repeated(self, who: Subject, again: re.Match[str]) -> Reading:
        """`drain 1 three times` is three events, for the cards that count them."""
        once, times = self.clause(who, again["deed"]), int(again["times"] or 2)
        if isinstance(once, UseCard) and once.said.x is None:
            pile = in_play(self.draft, once.name)
            if pile and not any(map(takes_x, self.draft.info(pile).card.activated)):
                return replace(once, said=once.said._replace(x=times))
        each = once.actions if isinstance(once, Several) else (once,)
        fit = times and all(isinstance(one, _REPEATABLE) for one in each)
        return _together([once] * times) if fit else None

    def card_as_verb(self, who: Subject, text: str, least: int) -> Reading:
        """`bolt the lord`, `we wrath`: whole words of a familiar card's name, then its target."""
        if (deed := _WITH_A_CARD.fullmatch(text)) and who in ("we", "nobody"):
            text, least = f"{deed['card']} {deed['target']}", 1
        words, theirs = text.split(), [self.draft.cards[p.card].name for p in self.draft.own()]
        for length in range(min(len(words), 4), least - 1, -1) if who in ("we", "nobody") else ():
            name, target = " ".join(words[:length]), _AT.sub("", " ".join(words[length:]))
            if len(name) < _SHORTEST_NAME or name in TALK or partial_names(name, theirs):
                continue
            found = self.catalogue.like(name, self.draft.recent, familiar=True)
            rare = None if found else self.catalogue.survivors_card(name)
            # A rare card's one word may be any verb, unless a target of that card follows.
            if rare and (length > 1 or (rare.spell and self.takes(rare.name, target))):
                found = [rare.name]
            if len(found) == 1 and f" {name_key(name)} " in f" {name_key(found[0])} ":
                if who == "nobody" and (not target or words[length] == "on"):
                    return (
                        None  # `lines` reads that, and knows when it is the use of a card in play.
                    )
                usable = target and is_usable(self.draft, found[0], whole=True)
                # `my dragon` is no Dragon Tempest.
                if deed and deed["mine"] and not (usable or whole_names(name, found)):
                    return None
                on = f" on {target}" * bool(target and not _WHOLE_BOARD.fullmatch(target))
                reading = self.command(f"{'use' if usable else 'cast'} {found[0]}{on}")
                return reading if who == "we" or not isinstance(reading, IllegalAction) else None
        return None

    def takes(self, card: str, target: str) -> bool:
        cast = self.command(f"cast {card} on {target}") if target else None
        named = isinstance(cast, CastCard) and all(
            partial_names(one.name, card_names(self.draft)) for one in cast.said.on
        )
        return bool(cast and named and not refusal(self.draft, cast))

    def clauses(self, who: Subject, text: str) -> Iterator[Reading]:
        """Each way to read the text as one command and then more."""
        joints = list(_JOINT.finditer(text))
        for joint in reversed(joints) if len(joints) <= _MOST_JOINTS else ():
            last = text[joint.end() :]
            own, rest = subject(last)
            second = self.clause(who if own == "nobody" else own, rest)
            if second and (first := self.sentence(who, text[: joint.start()])):
                # What is said to die straight after a block dies with the damage.
                if isinstance(second, Affect) and _BLOCK_AND_DEATH.search(text):
                    second = Doom(second.what)
                both = _together([first, second])
                spoken = who == own == "nobody" and ";" not in joint[0]
                yield _unless_in_doubt(both) if spoken else both

    def each_named(self, reading: Any) -> Reading:
        """`kill zombie and angler` as the same deed for each. A zone, or `all`, holds for all."""
        what = getattr(reading, "what", None)
        if not isinstance(what, What) or len(names := _JOINT.split(what.name)) < 2:
            return None
        if getattr(reading, "dying", 0) not in (0, "all") or getattr(reading, "team", None):
            return IllegalAction("Block one kind of attacker at a time, to say what each meets.")
        try:
            first = What(names[0], what.copies)
            others = (parsing.what(name, "kill 2 zombie") for name in names[1:])
            whats = [loosely(each, card_names(self.draft)) for each in (first, *others)]
        except IllegalAction as fault:
            return fault
        every = what.copies if what.copies == "all" else None
        whats = [
            What(name, copies or (every if name.endswith("s") else None), zone or what.zone)
            for name, copies, zone in whats
        ]
        return Several(tuple(replace(reading, what=each) for each in whats))

    def by_phrase(self, who: Subject, text: str, phrases: Sequence[Phrase]) -> Reading:
        for phrase in phrases:
            if who in phrase.by and (found := pattern(phrase.pattern).fullmatch(text)):
                parts = worked_out(self.draft, found)
                if phrase.when and not phrase.when(self.draft, parts):
                    continue
                if isinstance(phrase.means, Refusal):
                    return IllegalAction(phrase.means)
                ways = phrase.means if isinstance(phrase.means, tuple) else [phrase.means]
                meant, *other = dict.fromkeys(_spaced(way.format_map(parts)) for way in ways)
                if other:
                    return IllegalAction(
                        f"That could mean `{meant}` or `{other[0]}`. Type one of them."
                    )
                commands = ways[0].split("; ")
                return _together([self.command(each.format_map(parts)) for each in commands])
        return None

    def command(self, text: str) -> Reading:
        reading: Any = attempt(self.draft, _spaced(text), self.catalogue)
        if isinstance(what := getattr(reading, "what", None), What):
            reading = replace(reading, what=in_the_plural(what, card_names(self.draft)))
        return cast("Reading", reading)


def _spaced(text: str) -> str:
    return text.replace("_", " ")


def _unless_in_doubt(reading: Reading) -> Reading:
    """Alone, `draw` is the Horde's. In `kill titan and draw a card` it is likelier a Survivor's."""
    deeds = [str(one).split()[0] for one in getattr(reading, "actions", ())]
    its_own = [verb for verb in deeds if verb in ("draw", "discard", "sacrifice")]
    if its_own and len(its_own) + deeds.count("mill") < len(deeds):
        return IllegalAction(
            f"That could mean that the Horde {its_own[0]}s or that you do. Say who, as in "
            "`the horde draws` or `I sacrifice a creature`. Your own draws need no entry."
        )
    return reading


def _together(readings: Sequence[Reading]) -> Reading:
    if len(readings) == 1:
        return readings[0]
    actions: list[Action] = []
    for each in readings:
        if each is None or isinstance(each, IllegalAction):
            return each
        if isinstance(each, Note):
            return None
        actions += each.actions if isinstance(each, Several) else [each]
    if len(cards := [one for one in actions if isinstance(one, CastCard | UseCard)]) > 1:
        lines = ", then ".join(f"`{one}`" for one in cards)
        return IllegalAction(f"Type those one at a time, to see what each does: {lines}.")
    return Several(tuple(actions))
