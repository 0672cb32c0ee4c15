"""The grammar of casting: from exile, only on a condition, for a cost with a choice in it."""

from tablekit_horde.input.reader.grammar.compounds.forms import on_condition, once_paid
from tablekit_horde.input.reader.grammar.terms.keywords import own_trigger
from tablekit_horde.input.reader.grammar.terms.nouns import limited
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.pointing import forgetting
from tablekit_horde.input.reader.scene import YOURS, Abilities, Effects, Said, Scene, Words
from tablekit_horde.input.reader.sentences import read_effects, read_sentence
from tablekit_horde.input.reader.speech import (
    CAUSES,
    CONDITION,
    COUNTED,
    FORM,
    LINE,
    PASSAGE,
    RIDER,
    SECOND_TRY,
    STATIC,
    Fields,
    Rider,
)
from tablekit_horde.input.reader.targets import changed
from tablekit_horde.rules.cards import (
    Amount,
    AnyOf,
    Cards,
    Choose,
    Compare,
    Condition,
    Count,
    CounterSelf,
    Grant,
    If,
    Kick,
    May,
    Recast,
    Sum,
    Trigger,
)

FOR_TURNS = Phrase[int]("for_turns")
"""For how many of its controller's turns after this one."""
FOR_TURNS.means(0, "(this turn|until end of turn)")
FOR_TURNS.reads("until your next end step")(lambda scene: 0 if scene.your_turn else None)
FOR_TURNS.means(1, "until the end of your next turn")
FOR_TURNS.means(1000, "for as long as (it remains|they remain|that card remains) exiled")

PLAYABLE = Phrase[Cards]("playable")
PLAYABLE.reads("play <it>", "play cards exiled this way")(lambda scene, it=None: it or scene.it)
PLAYABLE.reads("cast <it>")(lambda it: changed(it, match=f"{it.match} non-land"))


@FORM.reads(
    "you may <playable> <for_turns> [without paying (its|their) mana (cost|costs)]",
    "you may <playable> without paying (its|their) mana (cost|costs) <for_turns>",
    "<for_turns> , you may <playable> [without paying (its|their) mana (cost|costs)]",
)
def play_from_exile(scene: Scene, playable: Cards, for_turns: int) -> Said | None:
    """The Horde casts whatever it can, so this is no coin toss."""
    if (playable.terms.pointer, playable.zone, playable.side) != ("those", "exile", YOURS):
        return None
    return Said((Grant(cards=playable, how="cast", turns=for_turns),), scene)


@PASSAGE.reads_for_horde(
    "choose one of them . you may play that card <for_turns>",
    "choose one of them . <for_turns> , you may play that card",
    "<for_turns> , you may play one of those cards",
)
def play_one_from_exile(scene: Scene, for_turns: int) -> Said | None:
    said = play_from_exile(scene, scene.it, for_turns) if scene.it else None
    return said and said._replace(effects=(said.effects[0].model_copy(update={"count": 1}),))


@FORM.reads(
    "you may cast a|an [<kind>] spell [<limits>] from your hand without paying its mana cost"
)
def cast_from_hand(scene: Scene, kind: str = "", limits: Fields | None = None) -> Said | None:
    """After a spell of its own, the Horde casts its whole hand anyway."""
    return Said((), scene) if scene.is_spell else None


@STATIC.reads("you may cast <kind> spells [<limits>] from your graveyard")
def cast_from_the_graveyard(kind: str, limits: Fields | None = None) -> Abilities | None:
    cards = limited(f"{kind} non-land permanent", limits, zone="graveyard")
    return Abilities(statics=(Recast(cards=cards),)) if cards and "instant" not in kind else None


ONLY_IF = Phrase[Condition]("only_if")
ONLY_IF.reads("cast ~ only if <conditions>", "you can't cast ~ unless <conditions>")(
    lambda conditions: conditions
)


@RIDER.reads("<only_if>")
def spell_only_if(only_if: Condition) -> Rider:
    def read(words: Words, scene: Scene) -> Effects | None:
        spell = read_effects(words, scene)
        return (If(condition=only_if, then=spell),) if spell else None

    return read


@LINE.reads("<only_if>")
def permanent_only_if(scene: Scene, only_if: Condition) -> Abilities | None:
    barred = If(condition=only_if, otherwise=(CounterSelf(),))
    return (
        None
        if scene.is_spell
        else Abilities(triggers=(Trigger(when=("cast",), effects=(barred,)),))
    )


COST_OR_MANA = Phrase[Effects]("cost_or_mana")
"""An additional cost that need not be paid, since mana will do."""


@COST_OR_MANA.reads(
    "as an additional cost to cast ~ , <words> or pay $",
    "as an additional cost to cast ~ , pay $ or <rest:words>",
)
def cost_or_mana(scene: Scene, words: Words) -> Effects | None:
    if words[0] in ("reveal", "behold"):
        return ()
    price = read_sentence(words, scene)
    paid = once_paid(price.effects, ()) if price and not price.inside else None
    return (May(then=paid),) if paid else None


@RIDER.reads("<cost_or_mana>")
def spell_cost_or_mana(cost_or_mana: Effects) -> Rider:
    def read(words: Words, scene: Scene) -> Effects | None:
        spell = read_effects(words, scene)
        return cost_or_mana + spell if spell else None

    return read


@LINE.reads("<cost_or_mana>")
def permanent_cost_or_mana(scene: Scene, cost_or_mana: Effects) -> Abilities | None:
    triggers = (Trigger(when=("cast",), effects=cost_or_mana),) if cost_or_mana else ()
    return None if scene.is_spell else Abilities(triggers=triggers)


@RIDER.reads("as an additional cost to cast ~ , <words:first> or <rest:second>")
def one_cost_or_another(scene: Scene, first: Words, second: Words) -> Rider | None:
    one, other = read_sentence(first, scene), read_sentence(second, scene)
    if not (one and other and one.effects and other.effects) or one.inside or other.inside:
        return None

    def read(words: Words, scene: Scene) -> Effects | None:
        spell = read_effects(words, scene)
        if not spell:
            return None
        # It tries one at random, and the other if it cannot pay that.
        modes = [
            once_paid(price.effects, spell, once_paid(spare.effects, spell) or ())
            for price, spare in ((one, other), (other, one))
        ]
        return (Choose(modes=tuple(filter(None, modes))),) if all(modes) else None

    return read


# The Horde casts in the plain way.
CONDITION.reads_for_horde(
    "(~'s|its) (emerge|madness|prowl|sneak|spectacle|surge) cost was paid [this turn]",
    "~ was foretold",
    "(~ was|it was|they were) cast using (web-slinging|teamwork)",
    "mana from a treasure was spent to cast it|~",
)(lambda: Compare(amount=0))
COUNTED.reads_for_horde(
    "mana from a <trait> spent to cast it|~|them", "creature|creatures that convoked it|~"
)(lambda trait="": Sum(sum=(0,)))


@SECOND_TRY.reads_for_horde("if <condition> , <rest>")
def never_so(scene: Scene, condition: Condition, rest: Words) -> Said | None:
    return Said((), forgetting(scene)) if condition == Compare(amount=0) else None


SHOWS = Phrase[Amount]("shows")
"""How many cards it could show. That costs nothing, so it does if it can."""
SHOWS.reads("reveal a|an <kind> card from your hand")(
    lambda kind: Count(count=Cards(match=kind, zone="hand"))
)
SHOWS.reads(
    "behold a|an <kind>",
    "reveal a|an <kind> card from your hand or choose a|an <kind> you control",
)(
    lambda kind: Sum(
        sum=(Count(count=Cards(match=kind, zone="hand")), Count(count=Cards(match=kind)))
    )
)


@PASSAGE.reads("[then] you may <shows> . if|when you (do|<dont>) , <rest>")
def shows_a_card(scene: Scene, shows: Amount, rest: Words, dont: bool = False) -> Said | None:
    return on_condition(scene, Compare(amount=shows, at_most=0 if dont else None), rest)


@PASSAGE.reads_for_horde("you may <shows> . if you do or if <condition> , <rest>")
def shows_or_else(scene: Scene, shows: Amount, condition: Condition, rest: Words) -> Said | None:
    return on_condition(scene, AnyOf(any=(Compare(amount=shows), condition)), rest)


@LINE.reads_for_horde("as an additional cost to cast ~ , you may <shows>")
def shows_as_it_is_cast(shows: Amount) -> Abilities:
    """Those that offer only the hand ask after the battlefield too, so one kick serves for both."""
    if isinstance(shows, Count):
        shows = Sum(sum=(shows, Count(count=changed(shows.count, zone="battlefield"))))
    return own_trigger("cast", (Kick(),), Compare(amount=shows))


CONDITION.reads_for_horde(
    "a|an <kind> was beheld",
    "you revealed a|an <kind> card or (controlled|chose) a|an <kind> as you cast ~",
    "evidence was collected",
)(lambda kind="": Compare(amount="kicked"))
# It pays.
PASSAGE.reads_for_horde(
    "at the beginning of your next upkeep , pay $ . if you don't , you lose the game"
)(lambda scene: Said((), scene))
STATIC.reads_for_horde("~ can't attack [or block] unless you pay $ [for each <counted>]")(
    lambda **_: Abilities()
)

DONT = Phrase("dont", {"don't": True}.get)

# These wait for an activated ability that is never read, and so never used.
CAUSES.means((), "whenever ~ attacks while saddled", "when ~ specializes")
