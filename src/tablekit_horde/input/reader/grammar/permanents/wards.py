"""The grammar of what keeps a permanent from harm, or from the graveyard."""

from tablekit_horde.input.reader.grammar.permanents.statics import boost, is_seen
from tablekit_horde.input.reader.grammar.triggering.triggered import triggered
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import YOURS, Abilities, Said, Scene, Words
from tablekit_horde.input.reader.speech import FORM, LINE, STATIC, Cause
from tablekit_horde.input.reader.wording import find
from tablekit_horde.rules.cards import Boost, Cards, Condition, Lasts, Remind, walk

PREVENTED = Phrase[str]("prevented")
PREVENTED.means("takes no damage", "prevent all damage")
PREVENTED.means("takes no combat damage", "prevent all combat damage")


@STATIC.reads_for_horde("<prevented> that would be dealt to <affected>")
def unhurt(prevented: str, affected: tuple[Cards, ...]) -> Abilities | None:
    own = all(cards.side == YOURS for cards in affected)
    return boost(affected, {"keywords": (prevented,)}) if own else None


STATIC.reads_for_horde(
    "prevent all [combat] damage that would be dealt to ~ by creatures blocking it"
)(lambda: Abilities(keywords=("takes no combat damage",)))
STATIC.reads_for_survivors("<prevented> that would be dealt to ~")(
    lambda prevented: Abilities(keywords=(prevented,))
)
STATIC.reads_for_survivors("prevent all combat damage that would be dealt to and [dealt] by ~")(
    lambda: Abilities(keywords=("takes no combat damage", "deals no combat damage"))
)
STATIC.reads_for_horde(
    "prevent all combat damage that would be dealt to and [dealt] by <affected>"
)(
    lambda affected: boost(
        affected, {"keywords": ("takes no combat damage", "deals no combat damage")}
    )
)
STATIC.reads_for_horde(
    "if a source would deal damage to <any_one_of:cards> , prevent <number> of that damage"
)(
    lambda cards, number: (
        boost((cards,), {"keywords": (f"absorb {number}",)}) if cards.side == YOURS else None
    )
)
STATIC.means(Abilities(keywords=("regeneration",)), "if ~ would be destroyed , regenerate it")
STATIC.means(Abilities(keywords=("exiled if it dies",)), "if ~ would die , exile it instead")
LINE.reads_for_horde(
    "if ~ would be put into a graveyard from anywhere ,"
    " reveal ~ and shuffle it into its owner's library instead"
)(lambda: Abilities(keywords=("shuffles back",)))


@LINE.reads_for_horde(
    "if damage would be dealt to <any_one_of:cards> , prevent that damage"
    " (. when damage is prevented this way ,|.|and|,) <text>",
    "if damage would be dealt to <any_one_of:cards> , <words:text> instead",
)
def spares(scene: Scene, cards: Cards, text: Words) -> Abilities | None:
    """What comes in the damage's place follows at once, as a trigger."""
    if (at := find(text, "for each 1 damage prevented this way")) and text[:2] == ["put", "a"]:
        text = ["put", "that", "many", *text[2:at], *text[at + 7 :]]
    elif not {"many", "much"} & set(text):
        return None
    then = triggered(scene, (Cause(("spared",), cards),), text)
    if cards.side != YOURS or not then or any(isinstance(w, Remind) for w in walk(then.triggers)):
        return None
    safe = unhurt("takes no damage", (cards,))
    return safe and safe.joined(then)


_LEAVING = (
    "would leave the battlefield , exile (it|them) instead of putting (it|them) anywhere else"
)
STATIC.reads_for_horde(f"if ~ {_LEAVING}")(lambda: Abilities(keywords=("exiled if it leaves",)))


@FORM.reads_for_horde(f"if <it> {_LEAVING}")
def never_to_return(scene: Scene, it: Cards) -> Said | None:
    doomed = Boost(cards=Cards(match="host"), keywords=("exiled if it leaves",))
    effects = (Lasts(cards=it, statics=(doomed,), until="ever"),)
    return Said(effects, scene) if (it.zone, it.side) == ("battlefield", YOURS) else None


@LINE.reads_for_horde("$ : regenerate ~ . activate only if <conditions>")
def regenerates_if(conditions: Condition) -> Abilities | None:
    regenerates = Boost(keywords=("regeneration",), condition=conditions)
    return Abilities(statics=(regenerates,)) if is_seen(conditions) else None
