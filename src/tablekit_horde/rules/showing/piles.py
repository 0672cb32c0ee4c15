"""A pile as the table sees it."""

from collections.abc import Sequence

from tablekit_horde.rules.board.blows import Blow, Forecast
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.references import reference
from tablekit_horde.rules.board.stats import shares, stats
from tablekit_horde.rules.model.piles import Pile
from tablekit_horde.rules.model.sentences import blockers_listed, gets
from tablekit_horde.rules.model.state import Zone
from tablekit_horde.rules.model.view import PileView
from tablekit_horde.rules.numbers import counted, several, show

# Every creature of the Horde's has haste, and these others have done their work once it is in play,
# or are said by its name.
_UNSAID_IN_PLAY = frozenset(
    {"face down", "haste", "flash", "devoid", "enters tapped", "unearth", "can't block"}
)


def pile_view(draft: Draft, pile: Pile, zone: Zone, blows: Sequence[Blow] = ()) -> PileView:
    damage, poison = sum(blow.life for blow in blows), sum(blow.poison for blow in blows)
    info, attack = draft.cards[pile.card], pile.attack
    now = stats(draft, pile) if info.creature or zone == "battlefield" else None
    sized = now if info.creature else None
    keywords = now.keywords if now else info.keywords
    changed = pile.number and sized not in (None, info.printed)
    return PileView(
        name=info.name,
        count=pile.copies,
        token=info.token,
        made=pile.made,
        ref=reference(draft, pile, zone),
        number=pile.number or None,
        card=info.key,
        count_text=show(pile.copies),
        creature=info.creature,
        power=sized.power if sized else None,
        toughness=sized.toughness if sized else None,
        size=f"{show(sized.power)}/{show(sized.toughness)}" if sized else "",
        keywords=[
            f"{word} x{show(times)}" if times > 1 and word[-1].isdigit() else word
            for word, times in keywords.items()
            if zone != "battlefield" or word not in _UNSAID_IN_PLAY
        ],
        counters=[f"{show(count)} {name}" for name, count in pile.counters],
        status=[*_status(pile), *_attachments(draft, pile)],
        tapped=pile.tapped,
        attacking=attack is not None,
        blocked=bool(attack and attack.blocked),
        damage=damage,
        damage_text=show(damage),
        poison=poison,
        poison_text=show(poison),
        size_parts=size_parts(draft, pile) if changed else [],
    )


def with_fate(view: PileView, pile: Pile, forecast: Forecast) -> PileView:
    """A pile with what the damage will do to it and to its blockers."""
    dead = [blocker for number, blocker in forecast.kills if number == view.number]
    fate = ["dies"] * (view.number in forecast.dying and "dies" not in view.status)
    if dead and len(dead) == len(pile.blockers):
        fate.append("kills it" if len(dead) == 1 else "kills them")
    elif dead:
        fate.append(f"kills {blockers_listed(dead)}")
    return view.model_copy(update={"status": [*view.status, *fate]})


def size_parts(draft: Draft, pile: Pile) -> list[str]:
    """Why a creature has its size and its keywords."""
    own = draft.cards[pile.card].printed
    parts = [f"{show(own.power)}/{show(own.toughness)} printed"]
    for share in shares(draft, pile):
        keywords = share.bonus.boost.keywords if share.bonus else ()
        parts.append(f"{gets(share.power, share.toughness, keywords)} from {share.label}")
    return parts


def _attachments(draft: Draft, pile: Pile) -> list[str]:
    """Where an Aura or an Equipment of the Horde's is."""
    hosts = draft.battlefield.values() if pile.tag and pile.owner == "horde" else ()
    return [f"on #{host.number}" for host in hosts if pile.tag in host.wears]


def _status(pile: Pile) -> list[str]:
    status = []
    if attack := pile.attack:
        status += [f"at {attack.walker}"] * (attack.walker is not None)
        status += ["blocked"] * attack.blocked
        status += [f"by {blockers_listed(attack.blockers)}"] if attack.blockers else []
        status += ["dies"] * attack.dies
        status += [f"{show(attack.through)} through"] * bool(attack.through)
    elif pile.tapped:
        status.append("tapped")
    status += [how for how, _ in pile.casting if how in ("kicked", "escaped")]
    status += [f"{show(pile.damage)} damage"] * bool(pile.damage)
    status += [f"{gets(*pile.pump, ())} this turn"] * (pile.pump != (0, 0))
    return [
        *status,
        *pile.unmarked("remade", "kept", "transformed", "face down"),
        *["stolen"] * (pile.controller != pile.owner),
    ]


def label(draft: Draft, pile: Pile, zone: Zone) -> str:
    """One line for a pile, as in `#2 12 Zombie 3/3 (deathtouch, tapped)`."""
    view = pile_view(draft, pile, zone)
    notes = [*view.keywords, *(counted(count, f"{name} counter") for name, count in pile.counters)]
    notes += ["attacking"] * view.attacking + view.status
    words = [view.ref] * (zone != "library") + [several(view.count, view.name), view.size]
    return " ".join(filter(None, words)) + (f" ({', '.join(notes)})" if notes else "")
