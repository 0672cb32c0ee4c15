"""The grammar of what depends on an opponent: their choices, their boards, their life."""

from tablekit_horde.input.reader.grammar.compounds.forms import on_condition
from tablekit_horde.input.reader.grammar.terms.amounts import TERM
from tablekit_horde.input.reader.grammar.terms.nouns import ZONE
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.pointing import forgetting
from tablekit_horde.input.reader.scene import (
    EACH_OPPONENT,
    OPPONENT,
    THAT_OPPONENT,
    THEIRS,
    YOU,
    YOURS,
    Effects,
    Said,
    Scene,
    Words,
)
from tablekit_horde.input.reader.sentences import branching, conjugated, read_sentence
from tablekit_horde.input.reader.speech import (
    CONDITION,
    COUNTED,
    FORM,
    LIMIT,
    PLAYER,
    SEQUEL,
    Fields,
)
from tablekit_horde.input.reader.targets import changed, plain_effects
from tablekit_horde.input.reader.wording import find
from tablekit_horde.rules.cards import (
    Amount,
    Ask,
    Cards,
    Compare,
    Condition,
    Count,
    Effect,
    Life,
    May,
    OnCards,
    Sum,
    Who,
)

_ONE = (OPPONENT, "defender", THAT_OPPONENT)


def _of(who: Who | None) -> Fields | None:
    return (
        {"side": YOURS} if who == YOU else {"side": THEIRS, "whose": who} if who in _ONE else None
    )


LIMIT.reads("(that player|that opponent) controls", "they control")(lambda scene: _of(scene.player))
LIMIT.means({"side": THEIRS, "whose": OPPONENT}, "target opponent controls")
LIMIT.means({"side": THEIRS, "whose": "defender"}, "defending player controls")
LIMIT.means({"side": "all", "whose": OPPONENT}, "target player controls")

ZONE_NAME = Phrase("zone_name", {"hand": "hand", "graveyard": "graveyard"}.get)


@ZONE.reads("in|from <whose> <zone_name>", "in|from their <zone_name>")
def of_one_player(scene: Scene, zone_name: str, whose: Who | None = None) -> Fields | None:
    side = _of(whose or scene.player)
    return side and {"zone": zone_name, **side}


ANY_ONE = Phrase[Fields]("any_one")
"""The opponent that a condition is about."""
ANY_ONE.means({"side": THEIRS, "whose": "any"}, "an opponent")
ANY_ONE.reads("<player>")(lambda player: _of(player) if player != YOU else None)


@CONDITION.reads("<any_one> controls <bound> <permanents>")
def controls(any_one: Fields, bound: Fields, permanents: Cards) -> Condition | None:
    if any_one["whose"] == "any" and "at_most" in bound:
        return None
    return Compare(amount=Count(count=changed(permanents, **any_one)), **bound)


@CONDITION.reads("<any_one> has <bound> cards in [their] <zone_name>")
def holds(any_one: Fields, bound: Fields, zone_name: str) -> Condition | None:
    return controls(any_one, bound, changed(Cards(), zone=zone_name))


def _lead(cards: Cards, ahead: Fields, behind: Fields) -> Condition:
    more, fewer = (Count(count=changed(cards, **side)) for side in (ahead, behind))
    return Compare(amount=Sum(sum=(more, Sum(sum=(fewer,), times=-1))))


CONDITION.reads("<any_one> controls more <permanents> than you [do]")(
    lambda any_one, permanents: _lead(permanents, any_one, {"side": YOURS})
)
CONDITION.reads("<any_one> has more cards in hand than you")(
    lambda any_one: _lead(Cards(zone="hand"), any_one, {"side": YOURS})
)
CONDITION.reads("you control more <permanents> than <player>")(
    lambda permanents, player: (
        _lead(permanents, {"side": YOURS}, _of(player) or {}) if player in _ONE[1:] else None
    )
)

_MOST: Fields = {"side": THEIRS, "whose": "any"}
CONDITION.reads_for_horde("you have more cards in hand than each opponent")(
    lambda: _lead(Cards(zone="hand"), {"side": YOURS}, _MOST)
)
CONDITION.reads_for_horde("you control more <permanents> than each (opponent|other player)")(
    lambda permanents: _lead(permanents, {"side": YOURS}, _MOST)
)
CONDITION.reads_for_horde("you control fewer <permanents> than an opponent")(
    lambda permanents: _lead(permanents, _MOST, {"side": YOURS})
)
CONDITION.reads_for_horde("no opponent controls a|an <permanents>")(
    lambda permanents: Compare(amount=Count(count=changed(permanents, side=THEIRS)), at_most=0)
)
CONDITION.reads_for_horde("an opponent owns a card in exile")(
    lambda: Compare(amount=Count(count=Cards(zone="exile", side=THEIRS)))
)
# The Survivors share their life and their poison.
CONDITION.reads("<any_one> has <bound> poison counters")(
    lambda any_one, bound: Compare(amount="poison counters", **bound)
)
CONDITION.reads("<any_one> has <bound> life")(
    lambda scene, any_one, bound: Compare(amount="life", **bound)
)
CONDITION.reads("a creature is attacking you")(
    lambda: Compare(amount=Count(count=Cards(match="attacking creature", side=THEIRS)))
)
CONDITION.reads("defending player is poisoned")(lambda: Compare(amount="poison counters"))
COUNTED.means("poison counters", "poison counter|counters your opponents have")


@FORM.reads("<rest>")
def each_by_their_own(scene: Scene, rest: Words) -> Said | None:
    """ "Each player loses 1 life for each Elf they control": the count is another for each."""
    if {"equal", "each", "x"}.isdisjoint(rest):
        return None
    owning = (
        "they control",
        "that player controls",
        "that opponent controls",
        "in their",
        "in that player's",
    )
    last = max((find(rest, words) or 0 for words in owning), default=0)
    if not last or not {"equal", "each", "x"} & set(rest[2:last]) or rest[0] in ("if", "for"):
        return None
    for at in range(last):
        for who, after in PLAYER.openings(rest[at:last], scene)[:1]:
            if who != YOU and (rest[at] not in ("that", "they") or who == EACH_OPPONENT):
                words = [*rest[:at], "that", "player", *after, *rest[last:]]
                effects = _shares(words, who, scene)
                return Said(effects, forgetting(scene)._replace(player=None)) if effects else None
    return None


def _shares(words: Words, who: Who, scene: Scene) -> Effects | None:
    theirs = read_sentence(words, scene._replace(player=who if who in _ONE else THAT_OPPONENT))
    if theirs is None or who in _ONE:
        return theirs and theirs.effects
    match theirs.effects:
        case (Life(amount=amount) as loss,) if total := _in_all(amount):
            effects: Effects = (loss.model_copy(update={"amount": total, "who": OPPONENT}),)
        case _:
            return None
    own = read_sentence(words, scene._replace(player=YOU)) if who == "each player" else None
    return effects if who == EACH_OPPONENT else own and effects + own.effects


def _in_all(amount: Amount) -> Amount | None:
    """An amount of one opponent's as that of them all, if theirs add up to it."""
    match amount:
        case Count(greatest=False, distinct=None) if amount.count.whose:
            return amount.model_copy(update={"count": changed(amount.count, whose=None)})
        case Sum(sum=(part,), divide=1) if total := _in_all(part):
            return amount.model_copy(update={"sum": (total,)})
    return None


@FORM.reads("for each opponent , <rest>")
def against_each(scene: Scene, rest: Words) -> Said | None:
    said = read_sentence(rest, forgetting(scene)._replace(player=THAT_OPPONENT))
    effect = next(plain_effects(said.effects), None) if said else None
    if said is None or len([*plain_effects(said.effects)]) > 1 or not isinstance(effect, OnCards):
        return None
    if effect.cards.whose != THAT_OPPONENT or effect.count != 1 or effect.do == "seize":
        return None
    each = effect.model_copy(update={"cards": changed(effect.cards, whose=EACH_OPPONENT)})
    chosen = isinstance(said.effects[0], May)
    return Said((May(then=(each,)) if chosen else each,), forgetting(scene))


def _chosen(rest: Words, scene: Scene) -> Said | None:
    """What an opponent does who takes the choice. `rest` has no subject."""
    if rest[:1] in (["pay"], ["pays"]) and len(rest) == 2 and rest[1].startswith(("$", "{x}")):
        return Said((), scene._replace(player=THAT_OPPONENT, subject=THAT_OPPONENT))
    if rest[:1] == ["have"] and rest[1:2] in (["you"], ["~"], ["it"]):
        return read_sentence(rest[1:], scene._replace(player=THAT_OPPONENT))
    return read_sentence(
        ["that", "player", *conjugated(["and", *rest])[1:]], scene._replace(player=THAT_OPPONENT)
    )


@FORM.reads("<player> may <rest>")
def they_may(scene: Scene, player: Who, rest: Words) -> Said | None:
    said = _chosen(rest, scene) if player not in (YOU, "each player") else None
    if said is None:
        return None
    asked = branching((May(who=player, then=said.effects),), said, scene)
    return asked._replace(scene=asked.scene._replace(player=THAT_OPPONENT))


@FORM.reads_for_horde("any player may <rest>")
def anyone_may(scene: Scene, rest: Words) -> Said | None:
    """The Horde never pays to stop its own card."""
    return they_may(scene, THAT_OPPONENT, rest)


@SEQUEL.reads(
    "if (they do|(that|the|a) player does) , <rest>", "for each opponent who does , <rest>"
)
def if_they_do(scene: Scene, rest: Words) -> Said | None:
    return _outcome(scene, rest, "then")


@SEQUEL.reads(
    "if (they don't|(that|the) player doesn't|no one does) , <rest>",
    "for each opponent who doesn't , <rest>",
)
def if_they_do_not(scene: Scene, rest: Words) -> Said | None:
    return _outcome(scene, rest, "otherwise")


SEQUEL.reads_for_horde("each opponent who doesn't <rest>")(
    lambda scene, rest: _outcome(scene, ["that", "player", *rest], "otherwise")
)


def _outcome(scene: Scene, rest: Words, branch: str) -> Said | None:
    before = scene.before
    if before is None or before.began is None:
        return None
    said = read_sentence(rest, before.began._replace(player=THAT_OPPONENT, x_is=scene.x_is))
    match before.effects:
        case (May() as offer,) if said and offer.who != YOU and not said.scene.targets:
            offer = offer.model_copy(update={branch: getattr(offer, branch) + said.effects})
            return Said((offer,), forgetting(scene), amends=True)
    return None


@FORM.reads("<words> unless <player> <rest>")
def unless_they_do(scene: Scene, words: Words, player: Who, rest: Words) -> Said | None:
    return _unless(scene, words, player, rest) if player not in (YOU, "each player") else None


@FORM.reads("<words> unless (they|that player) <rest>")
def unless_that_one_does(scene: Scene, words: Words, rest: Words) -> Said | None:
    """The player is the one that the sentence itself names."""
    for at in range(len(words)):
        for who, after in PLAYER.openings(words[at:], scene)[:1]:
            if who not in (YOU, "each player"):
                return _unless(scene, [*words[:at], "that", "player", *after], who, rest)
    return None


def _unless(scene: Scene, words: Words, who: Who, rest: Words) -> Said | None:
    price = _chosen(rest, scene)
    penalty = read_sentence(words, scene._replace(player=THAT_OPPONENT))
    if price is None or penalty is None or "then" in words or price.inside:
        return None
    offer: Effect = May(who=who, then=price.effects, otherwise=penalty.effects)
    return Said((offer,), forgetting(scene)._replace(targets=penalty.scene.targets))


@FORM.reads("each opponent who has <bound> poison counters <rest>")
def each_one_poisoned(scene: Scene, bound: Fields, rest: Words) -> Said | None:
    poisoned = Compare(amount="poison counters", **bound)
    return on_condition(scene, poisoned, ["each", "opponent", *rest])


TERM.reads_for_horde("the highest life total among your opponents")(lambda: "life")
ZONE.reads_for_horde("in the hand of the opponent with the most cards in hand")(
    lambda: {"zone": "hand", **_MOST}
)


@COUNTED.reads_for_horde(
    "opponent|opponents (with|who has|who have) <number> or more poison counters"
)
def the_poisoned(number: int) -> Amount:
    return Sum(sum=("survivors",), per=Sum(sum=("poison counters",), divide=number, most=1))


HURT = Phrase[Amount]("hurt")
HURT.means("life lost", "lost life")
HURT.means("damage dealt", "(was|were) dealt damage")


@COUNTED.reads_for_horde("opponent|opponents who <hurt> this turn")
def the_hurt(hurt: Amount) -> Amount:
    """The table says among how many the shared loss fell."""
    most = Sum(sum=("survivors",), most=hurt)
    asked = Ask(ask="How many Survivors have been hurt this turn?", default=most)
    return Sum(sum=(asked,), most=most)


COUNTED.reads_for_horde("player|players who lost life this turn")(
    lambda: Sum(sum=(the_hurt("life lost") or 0, Sum(sum=("own life lost",), most=1)))
)
