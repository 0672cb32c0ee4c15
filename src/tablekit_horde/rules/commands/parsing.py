"""From the rest of a typed line to an action. Whether it is legal is not asked here."""

import re
from typing import Literal, cast, get_args

from tablekit import IllegalAction, did_you_mean, read_number
from tablekit_horde.rules.cards import Destination
from tablekit_horde.rules.commands import teams
from tablekit_horde.rules.model import actions
from tablekit_horde.rules.model.actions import What
from tablekit_horde.rules.model.state import Zone

ZONE_WORDS = {
    **dict.fromkeys(("yard", "gy", "bin"), "graveyard"),
    **dict.fromkeys(("board", "play", "field"), "battlefield"),
    "deck": "library",
    "hands": "hand",
    "graveyards": "graveyard",
    "wave": "stack",
}

_FROM = re.compile(r"(.+) from (?:the |its )?(\w+)")
_TO = re.compile(r"(.+) (?:to|into|onto) (?:the |its )?(\w+)(?: of (?:the |its )?library)?")
_END = re.compile(r"(?:the )?(top|bottom)(?: (\S+?))?(?: cards?)?")
_COUNT = re.compile(r"([+-]?[0-9]+)x? (.+)")
# `dead` needs a count before it, since it also ends names such as Vengeful Dead.
_DYING = re.compile(r"(.+?)(?:,? (?:and )?|,)(?:([0-9]+|all|both|it|they) (?:dies?|dead)|dies?)")
# A filter, as in `creatures with flying`, has no size before the next `with`.
_WITH_TEAM = re.compile(
    r"(.+?),? (?:with|by|using|w/) ((?:my |our |(?:(?! with )[^/])*[0-9]/[0-9]).*)"
)
_NO_TEAM = re.compile(r"(.+?)(?: with)? (none|nothing)")
_SIZE = re.compile(r"([+-]?[0-9]+)/([+-]?[0-9]+)")
_IDENTITY = re.compile(r"(.+?) (?:(?:as|is) (?:an? )?)?([0-9]+/[0-9]+.*|permanent|spell)")
_ANSWER = re.compile(r"[+-]?[0-9]+(/[0-9]+( .*)?)?|y|yes|n|no|permanent|spell", re.IGNORECASE)
_DICE = re.compile(r"(?:([0-9]+) ?)?d([0-9]+)|([0-9]+)|")
_LONGEST_NAME = 60


def what(text: str, example: str) -> What:
    """`[count] name [from ZONE]`, or `top 3`."""
    text, zone = text.casefold(), None
    if origin := _FROM.fullmatch(text):
        word = ZONE_WORDS.get(origin[2], origin[2])
        if word in ("top", "bottom") and origin[1][0].isdigit():
            text = f"{word} {origin[1]}"
        elif word in get_args(Zone):
            text, zone = origin[1], word
    if (end := _END.fullmatch(text)) and (end[2] or "1").lstrip("+-").isdigit():
        return What(end[1], read_number(end[2] or "1", example))
    if not text:
        raise IllegalAction(f"Say which cards, as in `{example}`.")
    if text in ("all", "everything"):
        text = "cards"
    elif text in ("graveyard", "hand") and not zone:
        text, zone = "cards", text
    copies: int | Literal["all"] | None = None
    if count := _COUNT.fullmatch(text):
        copies, text = read_number(count[1], example), count[2]
    elif text.startswith("all "):
        copies, text = "all", text.removeprefix("all ")
    elif text.lstrip("+-").isdigit():
        if zone in (None, "battlefield", "stack"):
            raise IllegalAction(
                f"Say which cards, as in `{example}`. A pile's number is `#{text}`."
            )
        copies, text = read_number(text, example), "cards"
    return What(text, copies, cast("Zone | None", zone))


def size(text: str, example: str) -> tuple[int, int]:
    if not (found := _SIZE.fullmatch(text)):
        raise IllegalAction(f"That needs a change of size, as in `{example}`.")
    return read_number(found[1], example), read_number(found[2], example)


def name(text: str) -> str:
    """A name of the table's own, which the screen will have to show."""
    if len(text) > _LONGEST_NAME:
        raise IllegalAction(f"A name may have at most {_LONGEST_NAME} characters.")
    return text


def is_answer(line: str) -> bool:
    """Whether a line is an answer with no verb before it."""
    return bool(_ANSWER.fullmatch(line))


def answer(text: str) -> actions.Answer:
    text = text.casefold()
    if text.lstrip("+-").isdigit() or not is_answer(text):
        return actions.Answer(read_number(text, "answer 3"))
    return actions.Answer({"y": "yes", "n": "no"}.get(text, text))


def move(text: str) -> actions.MoveCards:
    example = "move zombie from graveyard to hand"
    if not (found := _TO.fullmatch(text.casefold())):
        raise IllegalAction(f"Say where to, as in `{example}`.")
    to, places = ZONE_WORDS.get(found[2], found[2]), get_args(Destination)
    if to not in places:
        near = did_you_mean(to, places)
        raise IllegalAction(f"Cards can be moved to: {', '.join(places)}.{near}")
    return actions.MoveCards(what(found[1], example), cast("Destination", to))


def block(text: str) -> actions.Block:
    example = "block 3 zombie, 2 die"
    if found := _WITH_TEAM.fullmatch(text.casefold()):
        return actions.Block(what(found[1], example), team=teams.team(found[2]))
    if not (found := _DYING.fullmatch(text.casefold())):
        return actions.Block(what(text, example))
    dying = read_number(found[2], example) if (found[2] or "").isdigit() else None
    return actions.Block(what(found[1].rstrip(", "), example), "all" if dying is None else dying)


def blockers(text: str) -> actions.Blockers:
    example = "blockers wurm with 5/5 and 2/2"
    if not (found := _WITH_TEAM.fullmatch(text.casefold()) or _NO_TEAM.fullmatch(text.casefold())):
        raise IllegalAction(f"Say which attacker, and all that blocks it now, as in `{example}`.")
    return actions.Blockers(what(found[1], example), teams.team(found[2]))


def fight(text: str) -> actions.Fight:
    example = "fight grave titan with 4/4 deathtouch"
    if not (found := _WITH_TEAM.fullmatch(text.casefold())):
        raise IllegalAction(f"Say which of the Horde's, and with what, as in `{example}`.")
    return actions.Fight(what(found[1], example), teams.team(found[2])._replace(each=False))


def give_up(verb: Literal["discard", "sacrifice"], text: str) -> actions.GiveUp:
    """A bare number is so many cards from the hand, or so many creatures."""
    usual = "cards" if verb == "discard" else "creatures"
    if not text or text.lstrip("+-").isdigit():
        text = f"{text or 1} {usual}"
    return actions.GiveUp(verb, what(text, f"{verb} 2 {usual}"))


def hit(text: str) -> actions.HitCreatures:
    example = "hit creatures 2"
    cards, _, amount = text.rpartition(" ")
    return actions.HitCreatures(
        what(cards.removesuffix(" for"), example), read_number(amount, example)
    )


def assault(text: str) -> actions.AttackWalker:
    example = "assault garruk 3"
    cards, _, amount = text.rpartition(" ")
    return actions.AttackWalker(
        what(cards.removesuffix(" for"), example), read_number(amount, example)
    )


def monarch(text: str) -> actions.Designate:
    if text.casefold() not in ("horde", "survivors", "us", "me"):
        raise IllegalAction("Say who: `monarch survivors` or `monarch horde`.")
    return actions.Designate("horde" if text.casefold() == "horde" else "survivors")


def pump(text: str) -> actions.PumpCreatures:
    example = "pump creatures -2/-2"
    cards, _, change = text.rpartition(" ")
    return actions.PumpCreatures(what(cards, example), *size(change, example))


def counters(text: str) -> actions.PutCounters:
    example = "counters 2 zombie +1/+1 3"
    words = text.casefold().split()
    amount = read_number(words.pop(), example) if words and words[-1].lstrip("+-").isdigit() else 1
    if len(words) < 2:
        raise IllegalAction(f"Say which cards, which counters and how many, as in `{example}`.")
    kind = words.pop()
    kind = "{:+}/{:+}".format(*size(kind, example)) if _SIZE.fullmatch(kind) else name(kind)
    return actions.PutCounters(what(" ".join(words), example), kind, amount)


def total(which: Literal["life", "poison", "time", "intensity"], text: str) -> actions.SetTotal:
    text = text.replace("+ ", "+").replace("- ", "-")
    return actions.SetTotal(which, read_number(text, f"{which} +1"), text[0] in "+-")


def choose(text: str) -> actions.ChooseAtRandom:
    if text.casefold() in ("player", "survivor", "opponent"):
        return actions.ChooseAtRandom()
    options = tuple(filter(None, (option.strip() for option in text.split(","))))
    if len(options) < 2:
        raise IllegalAction("Give two or more options, as in `choose a, b, c`; or `choose player`.")
    return actions.ChooseAtRandom(options)


def effect(text: str) -> actions.StartEffect | actions.EndEffect:
    match text.casefold().split():
        case ["creatures", change]:
            return actions.StartEffect("creatures", size(change, "effect creatures -1/-1"))
        case ["enter" | "enters", "tapped"]:
            return actions.StartEffect("enter tapped")
        case ["exile", "graveyard"]:
            return actions.StartEffect("exile graveyard")
        case ["off", number]:
            return actions.EndEffect(read_number(number, "effect off 1"))
    raise IllegalAction(
        "The effects are `effect creatures -1/-1`, `effect enter tapped` and "
        "`effect exile graveyard`. `effect off N` ends one."
    )


def walker(text: str) -> actions.Walker:
    example = "walker Jace 4"
    who, _, loyalty = text.rpartition(" ")
    if not who:
        raise IllegalAction(f"Give a name and a loyalty, as in `{example}`.")
    return actions.Walker(name(who), read_number(loyalty, example), loyalty[0] in "+-")


def roll(text: str) -> actions.Roll:
    if not (found := _DICE.fullmatch(text.casefold())):
        raise IllegalAction("Say which dice, as in `roll d20` or `roll 2d6`.")
    dice, sides = found[1] or "1", found[2] or found[3] or "6"
    return actions.Roll(read_number(dice, "roll 2d6"), read_number(sides, "roll 2d6"))


def identify(text: str) -> actions.Identify:
    if not text:
        raise IllegalAction("Say which card, as in `identify homebrew as 5/5 trample`.")
    found = _IDENTITY.fullmatch(text.casefold())
    return actions.Identify(found[1], found[2]) if found else actions.Identify(text.casefold())
