"""From a typed line about a Survivor's card to an action."""

import re
from collections.abc import Iterator
from typing import Literal, cast, get_args

from tablekit import IllegalAction, read_number
from tablekit_horde.rules.abilities.choosing import chooses
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.cards import Card, CardType, walk
from tablekit_horde.rules.cards.chairs import turned
from tablekit_horde.rules.commands import aiming, parsing
from tablekit_horde.rules.commands.looking_up import Catalogue
from tablekit_horde.rules.commands.loose_names import loosely
from tablekit_horde.rules.commands.naming import whole_names
from tablekit_horde.rules.commands.own_plans import in_play
from tablekit_horde.rules.commands.sums import in_figures
from tablekit_horde.rules.model import actions
from tablekit_horde.rules.model.actions import Said, What
from tablekit_horde.rules.model.questions import Which
from tablekit_horde.rules.names import name_key

TALK = frozenset(
    "who what when where why nice never take give turn start finish clear reset undo run leave "  # noqa: SIM905
    "rest order response fast life shrink return".split()
)
"""Words that are some card's name, or a half's, and far likelier the table's own."""

_EXAMPLE = "cast swords to plowshares on grave titan"
_FLAG = re.compile(
    r",? (?:with |for |and )?(?:(?P<kicked>(?:multi)?kick(?:ed|er)|bargained|promised"
    r"|(?<=with )(?:(?:the |a )?gift(?: promised)?|offspring|squad|bargain))"
    r"(?: (?P<kicks>[0-9]{1,4})(?: times)?(?= on |$))?"
    r"|(?P<overloaded>overload(?:ed)?)|(?:x ?(?:=|is |equals? (?:to )?)? ?|for |paying )"
    r"(?P<x>[0-9]{1,40})(?: life)?"
    r"|modes? (?P<modes>[0-9]{1,2}(?:(?:, ?| ?\+ ?| and | )[0-9]{1,2})*))(?= |,|$)"
)
_X_IN_WORDS = re.compile(r"(?<= for )[a-z]+(?:[- ](?!on\b)[a-z]+)?(?= on |$)")
_A_KIND = re.compile(
    r"(?:(?P<count>[0-9]{1,9}) |(?:an?|another|my|our) )?(?:spell|commander|"
    r"(?P<type>creature|instant|sorcer(?:y|ie)|artifact|enchantment|planeswalker)(?: spell)?)s?"
)
_BARE_X = re.compile(r"(.+) ([0-9]{1,9})")
_ON = re.compile(r",? (?:on|at|targeting|target) ")
_AND = re.compile(r",? and |, ")
_PLAYERS = {
    "horde": r"(?:the )?(?:horde|opponent|face|library)",
    "mine": r"mine|me|us|(?:my|our) .+",
    "none": r"none|nothing|nobody|no(?: target)?",
}
_WHICH = re.compile(r"(.+?)(?: ([-+−]?[0-9]{1,3}|[-−]x|[-+]|ultimate))?")
_COUNT = re.compile(r"([+-]?[0-9]+)(?: (\w+?)s?)?")
_LONGEST_NOTE = 200
_SHORTEST_BARE = 4


def _flags(text: str) -> tuple[str, Said]:
    said = Said()
    text = _X_IN_WORDS.sub(lambda words: in_figures(words[0]), text)
    text = f" {text}"  # A flag may come first, as in `kicked rite of replication`.
    for flag in _FLAG.finditer(text):
        if flag["modes"]:
            said = said._replace(modes=tuple(sorted(map(int, re.findall("[0-9]+", flag["modes"])))))
        elif flag["x"]:
            said = said._replace(x=int(flag["x"]))
        elif flag["kicked"]:
            said = said._replace(kicked=int(flag["kicks"] or 1))
        else:
            said = said._replace(overloaded=True)
    return _FLAG.sub("", text).strip() or text.strip(), said


def _with_x(text: str, said: Said, catalogue: Catalogue) -> tuple[str, Said]:
    """`exsanguinate 5`: a number straight after the name of a card with an X."""
    found = _BARE_X.fullmatch(text) if said.x is None else None
    card = found and catalogue.survivors_card(found[1])
    return (
        (found[1], said._replace(x=int(found[2])))
        if found and card and aiming.has_x(card.spell)
        else (text, said)
    )


def _splits(text: str) -> Iterator[tuple[str, str]]:
    """Each way to read a name and its targets, the longest name first."""
    yield text, ""
    for joint in reversed(list(_ON.finditer(text))[:4]):
        yield text[: joint.start()], text[joint.end() :]


def _targets(draft: Draft, text: str) -> tuple[What, ...]:
    names = [info.name for info in draft.cards.values()]
    parts = [text] if whole_names(text, names) else _AND.split(text)
    whats = []
    for part in filter(None, parts):
        player = next((who for who, words in _PLAYERS.items() if re.fullmatch(words, part)), None)
        whats.append(What(player) if player else loosely(parsing.what(part, _EXAMPLE), names))
    return tuple(whats)


def _find(
    draft: Draft, text: str, catalogue: Catalogue, said: Said, *, bare: bool = False
) -> tuple[Card, str] | None:
    """The card that a line begins with, by its whole name or else by part of it; and the rest."""
    for name, rest in _splits(text):
        if card := catalogue.survivors_card(name) or _in_the_deck(draft, name):
            # Of `rift overloaded`, only one of the two cards can be meant.
            unfit = said.overloaded or (said.x is not None and not aiming.has_x(card.spell))
            likelier = _likelier(draft, name, catalogue) if bare or unfit else None
            if likelier and unfit and (other := catalogue.survivors_card(likelier)):
                return other, rest
            if likelier:
                raise IllegalAction(
                    f"That could mean `cast {likelier}` or `cast {card.name}`. Type one of them."
                )
            return card, rest
    for name, rest in _splits(text):
        names = (
            []
            if bare and len(name) < _SHORTEST_BARE
            else catalogue.like(name, draft.recent, familiar=bare)
        )
        if len(names) > 1:
            raise IllegalAction(f"`{name}` could be {' or '.join(names[:8])}. Type more of it.")
        if names and (card := catalogue.survivors_card(names[0])):
            return card, rest
    return None


def _likelier(draft: Draft, name: str, catalogue: Catalogue) -> str | None:
    """A card that players call by words that are also a rare card's whole name, as `deluge` is."""
    if catalogue.is_familiar(name) or whole_names(name, draft.recent):
        return None
    names = catalogue.like(name, draft.recent, familiar=True)
    return next((one for one in names if f" {name_key(name)} " in f" {name_key(one)} "), None)


def _in_the_deck(draft: Draft, name: str) -> Card | None:
    """A card that only this game knows, as one from a book that its save no longer has."""
    cards = {info.name: info.card for info in draft.setup.cards.values() if info.card.known}
    return next((cards[n] for n in whole_names(name, cards) if not cards[n].token), None)


def cast_card(draft: Draft, text: str, catalogue: Catalogue) -> actions.CastCard | actions.OwnCount:
    if not text:
        raise IllegalAction(f"Say which card, as in `{_EXAMPLE}`.")
    text, said = _with_x(*_flags(text.casefold()), catalogue)
    if unnamed := _A_KIND.fullmatch(text):
        if not unnamed["type"]:
            raise IllegalAction(
                f"Name the card, as in `{_EXAMPLE}`, or its type: `cast 1 instant`."
            )
        kind = cast("CardType", unnamed["type"].replace("ie", "y"))
        return actions.OwnCount("cast", int(unnamed["count"] or 1), kind)
    if not (found := _find(draft, text, catalogue, said)):
        raise IllegalAction(catalogue.unknown(list(_splits(text))[-1][0][:60]))
    return _cast(draft, *found, said, catalogue)


def _cast(draft: Draft, card: Card, on: str, said: Said, catalogue: Catalogue) -> actions.CastCard:
    """With a target that only its second face can have, it is that face."""
    _, _, back = card.name.partition(" // ")
    if on and back and not any(map(chooses, walk(turned(card)))):
        other = catalogue.survivors_card(back)
        card = other if other and other.spell else card
    return actions.CastCard(card, said._replace(on=_targets(draft, on)))


def bare_name(
    draft: Draft, line: str, catalogue: Catalogue, *, whole: bool
) -> actions.Action | None:
    """A line with no verb. The name of a card in play, with a target or a loyalty cost, uses it."""
    if line.casefold() in TALK:
        return None
    text, said = _with_x(*_flags(line.casefold()), catalogue)
    for name, rest in _splits(text):
        parts = _WHICH.fullmatch(name)
        if parts and (parts[2] or rest) and is_usable(draft, parts[1], whole=whole):
            return use_card(draft, line, catalogue)
    if not whole:
        found = _find(draft, text, catalogue, said, bare=True)
    else:
        # One word alone is more likely the table's own, such as `ready`, than a rare card.
        names = (
            (name, rest)
            for name, rest in _splits(text)
            if (" " in text or catalogue.is_familiar(text))
            and not _likelier(draft, name, catalogue)
        )
        found = next(
            ((c, rest) for name, rest in names if (c := catalogue.survivors_card(name))), None
        )
    return _cast(draft, *found, said, catalogue) if found else None


def is_usable(draft: Draft, name: str, *, whole: bool) -> bool:
    piles = [p for p in draft.controlled_by("survivors") if draft.info(p).card.activated]
    names = [draft.cards[pile.card].name for pile in piles]
    if whole or len(name) < _SHORTEST_BARE:
        return bool(whole_names(name, names))
    return in_play(draft, name, piles) is not None


def use_card(draft: Draft, text: str, catalogue: Catalogue) -> actions.UseCard:
    if not text:
        raise IllegalAction("Say which card, as in `use elspeth -3`.")
    text, said = _flags(text.casefold())
    readings = [(parts, rest) for name, rest in _splits(text) if (parts := _WHICH.fullmatch(name))]
    for parts, rest in readings:
        if pile := in_play(draft, parts[1]):
            name = parts[1] if parts[1].startswith("#") else draft.cards[pile.card].name
            which = parts[2] and parts[2].replace("−", "-")
            return actions.UseCard(name, which, said._replace(on=_targets(draft, rest)))
    for parts, rest in readings:
        found = _find(draft, parts[1], catalogue, said, bare=True)
        if found and any(one.zone != "battlefield" for one in found[0].activated):
            said = said._replace(on=_targets(draft, rest or found[1]))
            return actions.UseCard(found[0].name, parts[2], said, found[0])
    return actions.UseCard(readings[-1][0][1])


def own_card(verb: Literal["remove", "died", "keep"], text: str) -> actions.OwnCard:
    if not text:
        raise IllegalAction(f"Say which of your cards, as in `{verb} blood artist`.")
    return actions.OwnCard(verb, re.sub(r"^(my|our) ", "", text.casefold()))


def counted(verb: Literal["died", "entered"], text: str) -> actions.OwnCount | actions.OwnCard:
    found = _COUNT.fullmatch(text.casefold() or "1")
    if not found and verb == "died":
        return own_card(verb, text)
    kind = (found and found[2]) or "creature"
    if not found or kind not in (*get_args(CardType), "token"):
        raise IllegalAction(f"Say how many, as in `{verb} 2` or `{verb} 1 land`.")
    number = read_number(found[1], f"{verb} 2")
    return actions.OwnCount(verb, number, "creature" if kind == "token" else cast("CardType", kind))


def note(text: str) -> actions.TakeNote:
    if off := re.fullmatch(r"(?i)off ([0-9]{1,9})", text):
        return actions.TakeNote(int(off[1]))
    if not 0 < len(text) <= _LONGEST_NOTE:
        raise IllegalAction(
            f"A note has 1 to {_LONGEST_NOTE} characters, as in `note Ann is monarch`."
        )
    return actions.TakeNote(text)


def choice(draft: Draft, line: str) -> actions.Answer:
    """A line as the answer to a question for targets or modes."""
    question = draft.question
    assert question
    assert isinstance(question.about, Which)
    text = re.sub(r"^(answer |on |target )", "", line.casefold()).removesuffix(" please")
    if question.kind == "mode":
        modes = _flags(f" mode {re.sub('^modes? ', '', text)}")[1].modes
        return actions.Answer(f"mode {','.join(map(str, modes))}")
    return actions.Answer(aiming.picked(draft, question.about, _targets(draft, text)))
