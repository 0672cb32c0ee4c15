"""The effects that fall on cards: done to the Horde's, and told to the table for the Survivors'."""

from collections.abc import Callable

from tablekit_horde.rules import cards as vocab
from tablekit_horde.rules.abilities import copying, keeping, walkers
from tablekit_horde.rules.abilities.on_players import has_horde, link_life
from tablekit_horde.rules.abilities.resolving import Aim, Resolving, without
from tablekit_horde.rules.board.chance import pick
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.replacing import counters_put
from tablekit_horde.rules.cards.keywords import is_marker
from tablekit_horde.rules.model.piles import Pile, Side, merged, plus, total
from tablekit_horde.rules.model.tasks import Ability, Task
from tablekit_horde.rules.play import damage, dying, permanents, stack, zones
from tablekit_horde.rules.play.telling import report
from tablekit_horde.rules.play.triggering import fire_for_blockers

_HEAPS = ("graveyard", "exile", "hand")


def _aim_at_permanents(now: Resolving, effect: vocab.OnCards) -> Aim:
    """What can only be done to a permanent does nothing to a card elsewhere."""
    return now.aim(effect) if now.zone(effect.cards) == "battlefield" else Aim({})


def _creatures(now: Resolving, piles: list[Pile]) -> list[Pile]:
    return [pile for pile in piles if permanents.takes_damage(now.draft, pile)]


def _their_times(now: Resolving, effect: vocab.OnCards) -> int:
    # With a count, more resolutions mean more cards; without, more for each card.
    return now.times if effect.count is None else 1


def sacrifice(now: Resolving, effect: vocab.Sacrifice) -> list[Pile]:
    count = now.how_many(effect)
    if count == 0 or now.zone(effect.cards) != "battlefield":
        return []
    if not effect.cards.terms.pointer:
        now.instruct(effect, effect.who, count=count)
        if effect.who != "horde" and not effect.keeping:
            walkers.remove(now, effect, count if effect.who.startswith("each") else 1)
    if effect.cards.terms.pointer:
        return dying.sacrifice(now.draft, now.own(effect.cards), count)
    piles = now.own(effect.cards) if has_horde(effect.who) else []
    kept: list[Pile] = []
    for kind in effect.keeping:
        fit = [pile for pile in without(piles, kept) if kind in now.draft.cards[pile.card].traits]
        kept += pick(now.draft.rng["sacrifice"], fit, 1)[0]
    piles = without(piles, kept)
    if count is None and effect.who.startswith("each") and not effect.keeping:
        named = now.among(effect.cards, now.draft.controlled_by("survivors"))
        piles += now.but_itself(effect.cards, named)
    if effect.all_but and count is not None:
        count = max(0, total(piles) - count)
    return dying.sacrifice(now.draft, piles, count, "exploited" if effect.exploited else None)


def destroy(now: Resolving, effect: vocab.Destroy) -> list[Pile]:
    aim = _aim_at_permanents(now, effect)
    if aim.theirs:
        now.instruct(effect, count=aim.picks)
        walkers.remove(now, effect, aim.picks)
    return dying.destroy(now.draft, aim.all, regenerate=effect.regenerate)


def move(now: Resolving, effect: vocab.Move) -> list[Pile]:
    draft, origin, count = now.draft, now.zone(effect.cards), now.how_many(effect)
    most = None if effect.total_mana_value is None else now.amount(effect.total_mana_value)
    own = now.source.owner == "survivors" and effect.cards.terms.pointer == "self"
    if own and (origin, effect.to) == ("graveyard", "battlefield"):
        back = Pile(1, 0, 0, now.source.card, controller="survivors", owner="survivors")
        return zones.deliver(draft, [back], origin, "battlefield")
    if effect.different and effect.cards.side == "horde":
        piles = [pile.part(1) for pile in now.select(effect.cards)]
        piles = piles if count is None else pick(draft.rng["target"], piles, count)[0]
    elif effect.who is None:
        aim = now.aim(effect)
        piles = aim.all
        if aim.theirs:
            now.instruct(effect, count=aim.picks)
            walkers.remove(now, effect, aim.picks)
    else:
        piles = now.own(effect.cards) if has_horde(effect.who) else []
        piles = piles if count is None else pick(draft.rng["target"], piles, count)[0]
        if count != 0:
            now.instruct(effect, effect.who, count=count)
            if effect.who != "horde":
                walkers.remove(now, effect, count if effect.who.startswith("each") else 1)
    if most is not None:
        piles = _within(draft, piles, most)
    if effect.least_mana_value:
        piles = _reaching(draft, piles, effect.least_mana_value)
    if effect.to == "battlefield":
        piles = [pile for pile in piles if draft.cards[pile.card].permanent]
    if effect.controller not in (None, "horde"):
        piles = [pile._replace(controller="survivors") for pile in piles]
    if effect.transformed:
        turning = [pile for pile in piles if draft.cards[pile.card].card.back]
        piles = [pile._replace(marks=pile.marked("transformed")) for pile in turning]
    if effect.hold:
        _hold(now, piles)
    if effect.cards.terms.pointer == "held":
        _hold(now, piles, -1)
    if effect.to == origin:
        piles = []
    if (
        effect.to == "battlefield"
        and (effect.also or effect.only or effect.size or effect.face_down)
        and origin in _HEAPS
    ):
        return copying.enter_changed(draft, piles, origin, effect)
    if effect.cards.terms.other and origin == "graveyard":
        _note_fellows_gone(now, piles)
    if origin == "revealed":
        return keeping.move_revealed(now, piles, effect)
    if (origin, effect.to) == ("hand", "graveyard"):
        return zones.discard(draft, piles)
    if effect.depth and effect.to == "top" and origin != "library":
        return zones.move_below_the_top(draft, piles, origin, effect.depth)
    if origin != "library":
        return zones.move(draft, piles, origin, effect.to, tapped=effect.tapped)
    zones.lift(draft, piles, origin)
    zones.shuffle(draft)
    return zones.deliver(draft, piles, origin, effect.to, tapped=effect.tapped)


def _within(draft: Draft, piles: list[Pile], most: int) -> list[Pile]:
    """Cards in a random order, but for those that would take their mana values past `most`."""
    cards, taken = [pile.part(1) for pile in piles for _ in range(pile.copies)], []
    draft.rng["target"].shuffle(cards)
    for card in cards:
        if (cost := draft.cards[card.card].card.mana_value) <= most:
            taken.append(card)
            most -= cost
    return merged(taken)


def _reaching(draft: Draft, piles: list[Pile], least: int) -> list[Pile]:
    """Cards at random until their mana values come to `least`, if they can."""
    left, taken = [pile for pile in piles if draft.cards[pile.card].card.mana_value], []
    while least > 0 and left:
        one, left = pick(draft.rng["target"], left, 1)
        taken += one
        least -= draft.cards[one[0].card].card.mana_value
    return merged(taken) if least <= 0 else []


def _hold(now: Resolving, piles: list[Pile], sign: int = 1) -> None:
    """Add to the cards that it holds in exile, or take from them."""
    cards = [(p.own_card, sign * (p.copies - p.made)) for p in piles if p.owner == "horde"]
    for itself in now.locate(vocab.SELF)[0]:
        now.draft.alter(itself.part(1), holds=plus(itself.holds, cards))


def _note_fellows_gone(now: Resolving, taken: list[Pile]) -> None:
    """A card that takes another copy from the graveyard may take one whose own trigger waits."""
    draft, card = now.draft, now.source.card
    left = dict(draft.graveyard).get(card, 0) - total(p for p in taken if p.card == card) - 1
    tasks: list[Task] = []
    for task in draft.agenda:
        waits = isinstance(task, Ability) and not (task.begun or task.gone or task.source.number)
        if waits and isinstance(task, Ability) and task.source.card == card:
            there, gone = task.source.split(max(0, left))
            parts = task.divided([there, gone], [task.that])
            tasks += [part._replace(gone=part.source is gone) for part in parts]
            left -= there.copies
        else:
            tasks.append(task)
    draft.agenda[:] = tasks


def hit(now: Resolving, effect: vocab.Hit) -> list[Pile]:
    amount = now.amount(effect.amount)
    spills = effect.excess if isinstance(effect.excess, bool) else now.holds(effect.excess)
    aim = _aim_at_permanents(now, effect)

    def dealt(victim: Pile | Side | None, times: int) -> int:
        if effect.divided and now.theirs:
            return now.damage_to(victim, times)  # The aim has the shares.
        return now.damage_to(victim, amount) * times

    tally = [dealt("horde", aim.horde)]
    damage.damage_horde(now.draft, tally[0], "direct")
    if aim.theirs and amount > 0:
        now.instruct(effect, count=aim.picks, amount=dealt(None, _their_times(now, effect)))
        walkers.lower(now, effect, aim.picks, dealt(None, now.times))
    keywords = now.stats(now.one_of(now.source)).keywords
    withers, deadly = "infect" in keywords or "wither" in keywords, "deathtouch" in keywords

    def kept(victim: Pile, times: int) -> int:
        if not spills or victim.controller != "horde":
            return dealt(victim, times)
        lethal = 1 if deadly else max(0, now.stats(victim).toughness - victim.damage)
        return min(lethal, dealt(victim, times))

    if spills:
        hits = ((pile, times) for times, piles in aim.piles.items() for pile in piles)
        excess = sum((dealt(*one) - kept(*one)) * one[0].copies for one in hits)
        damage.damage_horde(now.draft, excess, "direct")
        tally.append(excess)
    struck = [
        pile
        for each, piles in _by_amount(aim, kept)
        for pile in permanents.hit(
            now.draft,
            _creatures(now, piles),
            each,
            source=now.info,
            withers=withers,
            deadly=deadly,
            tally=tally,
        )
    ]
    link_life(now, sum(tally), unnamed=aim.theirs and amount > 0)
    dealer = now.draft.battlefield.get(now.source.number)
    others = aim.theirs or any(pile.controller == "survivors" for pile in struck)
    if dealer and others and amount > 0 and not now.theirs:
        killed = vocab.Ask.model_construct(ask="How many creatures did it kill?", default=0)
        fire_for_blockers(now.draft, "kills", dealer.part(now.times), killed)
    return struck


def _by_amount(aim: Aim, amount: Callable[[Pile, int], int]) -> list[tuple[int, list[Pile]]]:
    """The piles that get the same, by an `amount` for a pile that is hit so many times."""
    groups: dict[tuple[int, int], list[Pile]] = {}
    for times, piles in aim.piles.items():
        for pile in piles:
            groups.setdefault((times, amount(pile, times)), []).append(pile)
    return [(each, piles) for (_, each), piles in groups.items()]


def pump(now: Resolving, effect: vocab.Pump) -> list[Pile]:
    power, toughness = now.amount(effect.power), now.amount(effect.toughness)
    aim = _aim_at_permanents(now, effect)
    if not (power or toughness or effect.keywords):
        return aim.all
    if aim.theirs:
        times = _their_times(now, effect)
        now.instruct(effect, count=aim.picks, power=power * times, toughness=toughness * times)
    return [
        pile
        for times, piles in aim.piles.items()
        for pile in permanents.pump(
            now.draft, piles, power * times, toughness * times, effect.keywords
        )
    ]


def counters(now: Resolving, effect: vocab.Counters) -> list[Pile]:
    amount = now.amount(effect.amount)
    aim = _aim_at_permanents(now, effect)
    if aim.theirs and amount:
        now.instruct(effect, count=aim.picks, amount=amount * _their_times(now, effect))
    return [
        pile
        for each, piles in _by_amount(
            aim,
            lambda pile, times: (
                counters_put(now.draft, pile, effect.name, amount, by_rule=effect.by_rule) * times
            ),
        )
        for pile in permanents.add_counters(now.draft, piles, effect.name, each)
    ]


def pass_counters(now: Resolving, effect: vocab.PassCounters) -> list[Pile]:
    draft, had = now.draft, [one for pile in now.select(effect.of) for one in pile.counters]
    piles = _aim_at_permanents(now, effect).all
    for name, count in [one for one in had if not is_marker(one[0])]:
        piles = [
            grown
            for pile in piles
            for grown in permanents.add_counters(
                draft, [pile], name, counters_put(draft, pile, name, count)
            )
        ]
    return piles


def tap(now: Resolving, effect: vocab.Tap) -> list[Pile]:
    aim = _aim_at_permanents(now, effect)
    if aim.theirs:
        now.instruct(effect, count=aim.picks)
    if effect.do == "freeze":
        return permanents.mark(now.draft, aim.all, "frozen")
    if effect.do == "untap":
        return permanents.untap(now.draft, aim.all)
    # A card that taps an attacker leaves it in the attack; only the table's `tap` takes it out.
    attacking = [pile for pile in aim.all if pile.attack]
    if now.theirs:
        report(now.draft, attacking, "is attacking already, and goes on", "go on attacking")
    tapped = permanents.tap(now.draft, [pile for pile in aim.all if not pile.attack])
    return tapped + attacking * now.theirs


def later(now: Resolving, effect: vocab.Later) -> list[Pile]:
    aim = _aim_at_permanents(now, effect)
    trigger = vocab.Trigger.model_construct(
        when=(keeping.step_meant(now, effect),), effects=effect.then
    )
    return permanents.delay(now.draft, aim.all, trigger)


def grant(now: Resolving, effect: vocab.Grant) -> None:
    if effect.cards.zone == "exile":
        last = now.draft.horde_turn + effect.turns
        piles = now.own(effect.cards)
        if effect.count is not None:
            piles = pick(now.draft.rng["target"], piles, now.in_all(effect.count))[0]
        now.draft.playable += tuple((pile.card, pile.copies, last) for pile in piles)
        return
    count = None if effect.count is None else now.in_all(effect.count)
    piles = now.own(effect.cards.model_copy(update={"zone": "graveyard"}))
    piles = piles if count is None else pick(now.draft.rng["target"], piles, count)[0]
    stack.allow(now.draft, piles, effect.how)
