"""The grammar of what the Horde's cards make last: until its next turn, or for this one."""

from tablekit_horde.input.reader.grammar.terms.gifts import helps
from tablekit_horde.input.reader.grammar.triggering.triggered import triggered
from tablekit_horde.input.reader.scene import THEIRS, YOURS, Effects, Said, Scene, Words
from tablekit_horde.input.reader.sentences import read_sentence
from tablekit_horde.input.reader.speech import CLAUSE, FORM, Cause, Fields, Pick
from tablekit_horde.input.reader.targets import aimed
from tablekit_horde.rules.cards import SELF, Boost, Cards, Lasts, Pump, Remind, Trigger, walk

_HOST = Cards.model_construct(match="host")


def _lasting(pick: Pick, gift: Fields, effect: Lasts) -> Effects | None:
    size = {field: gift[field] for field in ("power", "toughness", "keywords") if field in gift}
    if not gift.keys() <= {*size, "triggers"} or not all(
        isinstance(gift.get(part, 0), int) for part in ("power", "toughness")
    ):
        return None
    effect = effect.model_copy(update={"statics": (Boost(cards=_HOST, **gift),)})
    effects = aimed(pick, effect, helps(Pump(**size)) if size else True)
    sides = {word.cards.side for word in walk(effects) if isinstance(word, Lasts)}
    # The program would not see what sets off a trigger on a creature of the Survivors'.
    return effects if sides == {YOURS} or (sides == {THEIRS} and "triggers" not in gift) else None


@CLAUSE.reads_for_horde("<doer:pick> [each|also] <for_a_turn:gift>")
def triggers_for_a_turn(pick: Pick, gift: Fields) -> Effects | None:
    return _lasting(pick, gift, Lasts()) if "triggers" in gift else None


@CLAUSE.reads_for_horde("<doer:pick> [each|also] <gifts> until your next turn")
def until_its_next_turn(pick: Pick, gifts: Fields) -> Effects | None:
    return _lasting(pick, gifts, Lasts(until="upkeep"))


@FORM.reads_for_horde("until your next turn , <rest>")
def time_first(scene: Scene, rest: Words) -> Said | None:
    return read_sentence([*rest, "until", "your", "next", "turn"], scene)


@CLAUSE.reads_for_horde(
    "prevent all damage <pick> would deal until your next turn",
    "prevent all damage that would be dealt to and dealt by <pick:both> until your next turn",
)
def disarm(pick: Pick | None = None, both: Pick | None = None) -> Effects | None:
    keywords = ("deals no damage", *["takes no damage"] * bool(both))
    lasts = Lasts(until="upkeep", statics=(Boost(cards=_HOST, keywords=keywords),))
    one = pick or both
    return aimed(one, lasts, helps=False) if one and one.count and one.cards.side != YOURS else None


@CLAUSE.reads_for_horde("goad <pick>")
def goad(pick: Pick) -> Effects | None:
    """A Survivor has nobody else to attack."""
    must = Lasts(until="upkeep", statics=(Boost(cards=_HOST, keywords=("must attack",)),))
    effects = aimed(pick, must, helps=False)
    return (
        effects
        if all(w.cards.side == THEIRS for w in walk(effects) if isinstance(w, Lasts))
        else None
    )


def _triggers(causes: tuple[Cause, ...], rest: Words, scene: Scene) -> tuple[Trigger, ...]:
    found = triggered(Scene(your_turn=scene.your_turn), causes, [*rest, "."])
    triggers = found.triggers if found else ()
    # What only the table sees is asked in the Survivors' turn, when this one is over.
    too_late = any("told" in trigger.when for trigger in triggers)
    return () if too_late or any(isinstance(word, Remind) for word in walk(triggers)) else triggers


@FORM.reads_for_horde(
    "<opening:causes> this turn , <rest>", "until end of turn , <opening:causes> , <rest>"
)
def whenever_this_turn(scene: Scene, causes: tuple[Cause, ...], rest: Words) -> Said | None:
    if "~" in rest or not causes or any(cause.of.terms.pointer for cause in causes):
        return None
    triggers = _triggers(causes, rest, scene)
    return Said((Lasts(triggers=triggers),), scene) if triggers else None


@FORM.reads_for_horde("when|whenever <it> <happenings:when> this turn , <rest>")
def when_it_does(scene: Scene, it: Cards, when: tuple[str, ...], rest: Words) -> Said | None:
    """The creature has the trigger for the turn."""
    causes = (Cause(when, SELF),)  # type: ignore[arg-type]
    rest = " ".join(rest).replace("that creature's", "its").replace("that card", "it").split()
    plain = when and "~" not in rest and it.side == YOURS and it.zone == "battlefield"
    triggers = _triggers(causes, rest, scene) if plain else ()
    effects = _lasting(Pick(it), {"triggers": triggers}, Lasts()) if triggers else None
    return Said(effects, scene) if effects else None
