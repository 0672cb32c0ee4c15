"""The effects that fall on players: life, hands, libraries and new tokens."""

from tablekit_horde.rules import cards as vocab
from tablekit_horde.rules.abilities import copying
from tablekit_horde.rules.abilities.keeping import depth_of
from tablekit_horde.rules.abilities.resolving import Resolving
from tablekit_horde.rules.board.chance import pick
from tablekit_horde.rules.board.laws import law_holds, shield
from tablekit_horde.rules.board.replacing import tokens_made
from tablekit_horde.rules.cards import Token, Who
from tablekit_horde.rules.cards.activation import does_nothing
from tablekit_horde.rules.cards.amounts import settled
from tablekit_horde.rules.cards.chairs import turned
from tablekit_horde.rules.model.events import Changed
from tablekit_horde.rules.model.piles import Pile, Side
from tablekit_horde.rules.play import damage, entering, watching, zones
from tablekit_horde.rules.play.telling import remind
from tablekit_horde.rules.play.triggering import fire

_SIDES: tuple[Side, Side] = ("survivors", "horde")


def has_horde(who: Who) -> bool:
    return who in ("horde", "each player")


def life(now: Resolving, effect: vocab.Life) -> None:
    draft, amount = now.draft, now.in_all(effect.amount)
    hits = draft.players if effect.who.startswith("each") else int(effect.who != "horde")
    infect = effect.do == "damage" and "infect" in now.stats(now.one_of(now.source)).keywords
    if effect.do == "damage" and hits and amount and (name := shield(draft, "no damage")):
        draft.events.append(Changed("The damage to the Survivors is prevented.", name))
        hits = 0
    taken = amount
    if effect.do == "damage" and "damage" in draft.cards.replaced:
        amount, taken = (now.damage_to(side, amount // now.times) * now.times for side in _SIDES)
    if effect.do == "gain life":
        if amount and hits and not law_holds(draft, "no life gain"):
            damage.gain_life(draft, amount * hits, now.times * hits)
    elif effect.do == "poison" or infect:
        damage.add_poison(draft, amount * hits)
    else:
        hits = min(hits, 1) if draft.rules.each_opponent == "once" else hits
        damage.lose_life(
            draft, amount * hits, now.name, now.times * hits, damage=effect.do == "damage"
        )
        if has_horde(effect.who):
            damage.damage_horde(draft, taken, "direct", now.times)
        if effect.do == "damage":
            link_life(now, amount * hits + taken * has_horde(effect.who))


def link_life(now: Resolving, dealt: int, *, unnamed: bool = False) -> None:
    """The lifelink of a Survivor's card, which may also have hit `unnamed` creatures of theirs."""
    if not (now.theirs and "lifelink" in now.stats(now.one_of(now.source)).keywords):
        return
    if dealt and not law_holds(now.draft, "no life gain"):
        damage.gain_life(now.draft, dealt, now.times)
    if unnamed:
        remind(now.draft, now.name, "Add its lifelink for your creatures that are not named here.")


def halve_life(now: Resolving, effect: vocab.HalveLife) -> None:
    damage.lose_life(now.draft, (now.draft.life + (effect.round == "up")) // 2, now.name)


def draw_discard_mill(now: Resolving, effect: vocab.DrawDiscardMill) -> list[Pile]:
    draft, count = now.draft, now.in_all(effect.count)
    if count:
        now.instruct(effect, effect.who, count=count)
    if count and effect.who != "horde" and effect.do in ("draw", "discard"):
        watching.happened(draft, "drawn" if effect.do == "draw" else "discarded", count, "card")
    if not (count and has_horde(effect.who)):
        return []
    if effect.do == "discard":
        cards, _ = pick(draft.rng["discard"], draft.piles("hand"), count)
        return zones.discard(draft, cards)
    count = depth_of(now, effect.until, count) if effect.until else count
    if effect.do == "draw":
        return zones.draw(draft, count)
    return zones.move_top(draft, count, "graveyard" if effect.do == "mill" else "exile")


def discard_hand(now: Resolving, effect: vocab.DiscardHand) -> list[Pile]:
    now.instruct(effect, effect.who)
    hand = now.draft.piles("hand") if has_horde(effect.who) else []
    return zones.discard(now.draft, hand)


def create(now: Resolving, effect: vocab.Create) -> list[Pile]:
    draft, count, token = now.draft, now.in_all(effect.count), effect.token
    if effect.copy_of:
        token = copying.copy_of(now, effect.copy_of, effect.but)
    if not (token and count):
        return []
    size = {"power": effect.power, "toughness": effect.toughness}
    if fixed := {part: max(0, now.amount(x)) for part, x in size.items() if x is not None}:
        token, effect = settled(token, **fixed), settled(effect, power=None, toughness=None)
    if effect.who != "horde":
        facts = Token.model_construct(**{name: vars(token)[name] for name in Token.model_fields})
        order = effect.model_copy(update={"token": facts, "copy_of": None, "but": None})
        now.instruct(order, effect.who, count=count)
        # A Survivor's card in play is turned already, and so is its copy.
        seated = effect.copy_of == vocab.SELF and now.source.owner == "survivors"
        card = vocab.token_card(facts) if seated else turned(vocab.token_card(facts))
        _create_theirs(now, card, count * (draft.players if "each" in effect.who else 1))
    if not has_horde(effect.who) or not {"instant", "sorcery"}.isdisjoint(token.types):
        return []
    attacking = effect.attacking and draft.phase == "attack" and "creature" in token.types
    if does_nothing(token, draft.rules.activate):
        why = (
            "has infinite mana, and gains no life"
            if does_nothing(token)
            else "uses no such ability"
        )
        draft.events.append(Changed(f"{token.name} does nothing: the Horde {why}.", now.name))
    key = draft.token_key(token)
    if "tokens" not in draft.cards.replaced:
        return entering.create(draft, key, count, tapped=effect.tapped, attacking=attacking)
    made = []
    for other, many in tokens_made(draft, key, count // now.times):
        kind = draft.token_key(other) if other else key
        joins = attacking and draft.cards[kind].creature
        made += entering.create(
            draft, kind, many * now.times, tapped=effect.tapped, attacking=joins
        )
    return made


def _create_theirs(now: Resolving, token: vocab.Card, count: int) -> None:
    """The Survivors' tokens count as entering, and one that does something stays in play."""
    draft = now.draft
    acts = token.triggers or token.statics or any(one.effects for one in token.activated)
    if acts or "enters" in draft.cards.watching:
        key = draft.key_for(token, "survivors")
        pile = Pile(count, count, 0, key, controller="survivors", owner="survivors")
        if acts:
            entering.enter(draft, [pile], "stack", False, entering.before_entering(draft, [pile]))
        else:
            fire(draft, "enters", [pile])
