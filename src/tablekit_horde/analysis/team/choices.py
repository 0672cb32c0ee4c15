"""What the model decides: what to cast, what to answer with, and who stays home."""

from itertools import accumulate
from operator import itemgetter
from typing import NamedTuple

from tablekit_horde.analysis.team.blocking import UNKILLABLE, Clash, clash, plan_blocks
from tablekit_horde.analysis.team.cards import ModelCard
from tablekit_horde.analysis.team.survivor import Creature, Survivor
from tablekit_horde.analysis.team.threats import Attacker

_UNTOUCHABLE = frozenset({"hexproof", "shroud"})


class Scene(NamedTuple):
    """What a decision goes by. `horde` is its permanents, and `wave` what usually joins them."""

    life: int
    library: int
    horde: list[Attacker]
    wave: list[Attacker]
    creatures: list[Creature]
    attack_comes: bool
    graveyard_matters: bool
    enough: float
    """Damage beyond this is wasted."""

    @property
    def harm(self) -> float:
        return sum([one.harm * min(one.pile.count, 10**9) for one in self.horde])


class Sensible:
    """The way that the model plays. A team of another mind overrides these."""

    def spell(self, survivor: Survivor, scene: Scene) -> ModelCard | None:
        """What to cast next in their own turn, if anything."""
        spare = survivor.mana - self._held_back(survivor, scene)
        cards = [card for card in survivor.castable() if survivor.cost(card) <= spare]
        wishes = [(self._wish(card, survivor, scene), card) for card in cards]
        wish, best = max(wishes, key=itemgetter(0), default=(0, None))
        return best if wish > 0 else None

    def _held_back(self, survivor: Survivor, scene: Scene) -> int:
        """Mana for a fog when the attack is deadly, or for a counterspell once there is enough."""
        if (fog := survivor.holding("fog")) and scene.harm >= scene.life / 2:
            return fog.mana_value
        counterspell = survivor.holding("counterspell")
        rich = survivor.lands + survivor.rocks >= 7
        return counterspell.mana_value if counterspell and rich and scene.library else 0

    def _wish(self, card: ModelCard, survivor: Survivor, scene: Scene) -> float:
        early = survivor.lands + survivor.rocks < 6
        if card.toughness:
            return 2 + card.mana_value + 2 * (card.does == "ramp" and early)
        match card.does:
            case "sweeper":
                return 20 * self._sweep_pays(scene)
            case "removal":
                return self._wish_to_remove(survivor, scene)
            case "ramp":
                return 8 if early and scene.harm < scene.life / 3 else 1
            case "tokens":
                return 1.5 + card.mana_value
            case "life":
                return 6 if scene.harm > scene.life / 2 else 1.5
            case "draw":
                needs_land = early and not survivor.played_land
                return 5 if needs_land or len(survivor.hand) < 3 else 2
            case "graveyard_hate":
                return 3 * scene.graveyard_matters
        return 0

    def _wish_to_remove(self, survivor: Survivor, scene: Scene) -> float:
        """Their only removal waits for something worth it, unless time is short."""
        if not (target := self.target(scene)):
            return 0
        danger = _danger(target, scene)
        if danger >= 5 or not scene.library or scene.harm > scene.life / 3:
            return min(15, 1 + danger * 0.7)
        return 1 if danger >= 3 and sum(c.does == "removal" for c in survivor.hand) > 1 else 0

    def _sweep_pays(self, scene: Scene) -> bool:
        doomed = [o for o in scene.horde if o.pile.creature and UNKILLABLE.isdisjoint(o.keywords)]
        gain = sum([max(one.harm, 1) * min(one.pile.count, 10**9) for one in doomed])
        loss = sum([creature.power for creature in scene.creatures])
        if not scene.library:
            return bool(doomed) and len(doomed) == sum(one.pile.creature for one in scene.horde)
        blocks = self.blocks(scene._replace(horde=[one for one in scene.horde if one.harm]))
        deadly = scene.harm - sum([one.saved for one in blocks]) >= scene.life
        return gain > 0 and (deadly or gain >= 1.5 * loss + 8)

    def target(self, scene: Scene) -> Attacker | None:
        """What adds most damage, of all that removal can take."""
        able = [one for one in scene.horde if one.keywords.isdisjoint(_UNTOUCHABLE)]
        able = [one for one in able if one.pile.creature or (one.threat and scene.library)]
        return max(able, key=lambda one: _danger(one, scene), default=None)

    def blocks(self, scene: Scene) -> list[Clash]:
        attackers = [one for one in scene.horde if one.pile.creature]
        return plan_blocks(
            attackers, [one for one in scene.creatures if not one.tapped], scene.life
        )

    def attackers(self, scene: Scene) -> list[Creature]:
        """Those that the team can spare, as far as their damage does good."""
        spare = sorted(self._spare(scene), key=lambda one: "vigilance" not in one.keywords)
        dealt = accumulate([one.power for one in spare], initial=0)
        return [one for one, before in zip(spare, dealt, strict=False) if before < scene.enough]

    def _spare(self, scene: Scene) -> list[Creature]:
        """What attacks cannot block."""
        able = [c for c in scene.creatures if c.power > 0 and not (c.fresh or c.tapped)]
        coming = [one for one in (*scene.horde, *scene.wave * bool(scene.library)) if one.harm]
        if not (scene.attack_comes and coming):
            return able
        vigilant = [one for one in able if "vigilance" in one.keywords]
        if not scene.library:
            return vigilant
        # Those that cannot attack, or lose nothing by it, block first.
        home = [one for one in scene.creatures if one not in able or one in vigilant]
        first = self.blocks(scene._replace(horde=coming, creatures=home))
        rest = [one for one in able if one not in vigilant]
        harm = scene._replace(horde=coming).harm - sum([one.saved for one in first])
        # The life that each turn may cost, if the library is to be empty in time.
        power = sum([creature.power for creature in scene.creatures])
        budget = scene.life / min(8, 2 + scene.library / max(1, power))
        needed: set[Creature] = set()
        for one in self.blocks(scene._replace(horde=_without(coming, first), creatures=rest)):
            # To kill an attacker saves its damage in each turn to come.
            eats = one.kills and not one.dead and 2 * one.attacker.threat >= one.blockers[0].power
            if eats or harm > budget:
                needed.update(one.blockers)
                harm -= one.saved
        return [one for one in able if one not in needed]

    def fogs(self, harm: float, life: int) -> bool:
        return harm >= life / 2


def _danger(one: Attacker, scene: Scene) -> float:
    """What no block can kill goes on attacking, and so counts twice."""
    able = (c for c in scene.creatures if one.can_be_blocked_by(c.keywords, c.card.color))
    blocks = (clash(one, (creature,)) for creature in able)
    stopped = "menace" not in one.keywords and any(b.kills and not b.dead for b in blocks)
    return one.threat + one.harm * (not stopped)


def _without(attackers: list[Attacker], clashes: list[Clash]) -> list[Attacker]:
    left = []
    for one in attackers:
        blocked = sum([block.attacker is one for block in clashes])
        if blocked < one.pile.count:
            left.append(one.times(one.pile.count - blocked) if blocked else one)
    return left
