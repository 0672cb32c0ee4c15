"""The grammar of copies: tokens, clones, and "except it's a 4/4 black Zombie"."""

import re
from collections.abc import Callable

from tablekit_horde.input.reader.grammar.compounds.sequels import amend_last
from tablekit_horde.input.reader.grammar.terms.gifts import together
from tablekit_horde.input.reader.grammar.terms.keywords import own_trigger
from tablekit_horde.input.reader.grammar.terms.nouns import COLORS, TYPES
from tablekit_horde.input.reader.grammar.terms.tokens import MADE
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import THEIRS, YOURS, Abilities, Said, Scene
from tablekit_horde.input.reader.speech import SEQUEL, STATIC, Fields, Pick
from tablekit_horde.input.reader.targets import changed, others
from tablekit_horde.rules.cards import Become, Cards, Changes, Choose, Create, Effect, May, Move

ALSO = Phrase[str]("in_addition")
ALSO.means("types", "in addition to its|their other [creature] types")
ALSO.means("colors", "in addition to its|their other (colors and types|types and colors)")

CHANGE = Phrase[Fields]("one_change")
CHANGE.means({"legendary": False}, "(isn't|aren't|not) legendary")
CHANGE.reads("(has|have) <abilities>")(
    lambda abilities: (
        {"keywords": abilities.keywords, "triggers": abilities.triggers}
        if abilities.has_only("keywords", "triggers", "unused")
        else None
    )
)


@CHANGE.reads("[is|are] [a|an] (<size>|[<size>] <kind>) [<in_addition:also>] [with <keyword>]")
def of_another_kind(
    size: re.Match[str] | None = None, kind: str = "", also: str = "", keyword: str = ""
) -> Fields | None:
    words = kind.split()
    subtypes = tuple(word for word in words if word[0].isupper())
    colors = tuple(word for word in words if word in COLORS)
    types = tuple(word for word in words if word in (*TYPES, "legendary"))
    if "|" in kind or len(subtypes + colors + types) < len(words):
        return None
    if not also and set(types) - {"legendary"}:
        return None  # It would lose its own types.
    fields: Fields = {"power": int(size[1]), "toughness": int(size[2])} if size else {}
    fields["also"] = types + subtypes * bool(also) + colors * (also == "colors")
    fields |= {"subtypes": subtypes} if subtypes and not also else {}
    fields |= {"colors": colors} if colors and also != "colors" else {}
    return fields | {"keywords": (keyword,) * bool(keyword)}


CHANGES = Phrase[Fields]("all_changes")
_SUBJECT = "[it|it's|they|they're|the token|the tokens]"
CHANGES.reads(f"{_SUBJECT} <one_change>")(lambda one_change: one_change)
CHANGES.reads(f"{_SUBJECT} <one_change:first> (,|and|, and) <all_changes:second>")(together)

BUT = Phrase[Changes]("except")
BUT.reads("[,] except <all_changes>")(lambda all_changes: Changes(**all_changes))

ARRIVING = Phrase[Fields]("arriving")
ARRIVING.means({"tapped": True}, "tapped")
ARRIVING.means({"tapped": True, "attacking": True}, "tapped and attacking")


def _model(scene: Scene, cards: Cards) -> Cards | None:
    """The program knows only the Horde's cards, so those are what the Horde copies."""
    if cards.side == THEIRS or cards.whose or (cards.side == "all" and scene.for_survivors):
        return None
    return changed(cards, side=YOURS)


@MADE.reads(
    "[<arriving>] (token that's a copy|tokens that are copies) of <pick>"
    " [and that's <arriving>] [<except:but>]"
)
def copy(
    scene: Scene, pick: Pick, but: Changes | None = None, arriving: Fields | None = None
) -> Create | None:
    model = _model(scene, pick.cards)
    if (
        model is None
        or (pick.optional and scene.for_survivors)
        or not (pick.count == 1 or model.terms.pointer)
    ):
        return None
    named = getattr(scene.last, "cards", model).match in ("self", "that")
    one = pick.count == 1 or getattr(scene.last, "count", None) == 1
    if model.terms.pointer == "those" and not (one or named):
        return None
    return Create(copy_of=model, but=but, **(arriving or {}))


@STATIC.reads("you may have ~ enter as a copy of (any|a|an|another) <any:cards> [<except:but>]")
def clone(scene: Scene, cards: Cards, but: Changes | None = None) -> Abilities | None:
    model = None if scene.for_survivors else _model(scene, cards)
    if model is None:
        return None
    becomes = Become(copy_of=others(model) if model.zone == "battlefield" else model, but=but)
    return own_trigger("as enters", (May(then=(becomes,)),))


@SEQUEL.reads(
    "(it's|it is|they're|that creature is|each of them is|each of those creatures is)"
    " <one_change:change>"
)
def comes_back_changed(scene: Scene, change: Fields) -> Said | None:
    def changing(last: Effect) -> Effect | None:
        if isinstance(last, Choose | May):
            return _in_each_branch(last, changing)
        if not isinstance(last, Move) or last.to != "battlefield" or last.cards.side != YOURS:
            return None
        if last.attacking or last.cards.zone not in ("graveyard", "exile", "hand"):
            return None
        size = (change["power"], change["toughness"]) if "power" in change else None
        return last.model_copy(update={"also": change["also"], "size": size})

    plain = (
        change.get("also") and not change["keywords"] and not {"subtypes", "colors"} & set(change)
    )
    return amend_last(scene, changing) if plain and not scene.for_survivors else None


@SEQUEL.reads_for_horde("it's an enchantment")
def comes_back_as_no_creature(scene: Scene) -> Said | None:
    def changing(last: Effect) -> Effect | None:
        back = isinstance(last, Move) and (last.cards.zone, last.to) == ("graveyard", "battlefield")
        return last.model_copy(update={"only": ("enchantment",)}) if back else None

    return amend_last(scene, changing)


def _in_each_branch(
    choice: Choose | May, change: Callable[[Effect], Effect | None]
) -> Effect | None:
    branches = choice.modes if isinstance(choice, Choose) else (choice.then,)
    changed_ones = [tuple(filter(None, map(change, branch))) for branch in branches]
    if list(map(len, changed_ones)) != list(map(len, branches)):
        return None
    if isinstance(choice, Choose):
        return choice.model_copy(update={"modes": tuple(changed_ones)})
    return choice.model_copy(update={"then": changed_ones[0]})
