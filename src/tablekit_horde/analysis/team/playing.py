"""One game of the model team against the real engine."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from math import inf

from tablekit import Event, IllegalAction, Outcome, Rng, Streams
from tablekit_horde.analysis.team.blocking import UNKILLABLE, Clash
from tablekit_horde.analysis.team.boards import Boards
from tablekit_horde.analysis.team.cards import TOKEN, ModelCard, ModelDeck, build_deck
from tablekit_horde.analysis.team.choices import Scene, Sensible
from tablekit_horde.analysis.team.survivor import Creature, Survivor
from tablekit_horde.analysis.team.threats import Attacker, Printed, read_cards, size_up
from tablekit_horde.game import Horde
from tablekit_horde.input.teams import Team
from tablekit_horde.rules.cards import Card, HasTarget
from tablekit_horde.rules.model import actions, questions
from tablekit_horde.rules.model.actions import Action, What
from tablekit_horde.rules.model.events import Asked, Revealed
from tablekit_horde.rules.model.instructions import Instruction
from tablekit_horde.rules.model.state import Way
from tablekit_horde.rules.model.view import HordeView, PileView

LAST_TURN = 60
"""A game that lasts longer is given up, and is no win."""

_DECKS = 64
_MOST_ANSWERS = 2000
_NEXT = actions.Next()


class Model:
    """A team and a game, with what can be worked out once for all their matches."""

    def __init__(self, game: Horde, team: Team, mind: Sensible | None = None) -> None:
        self.game, self.team, self.mind = game, team, mind or Sensible()
        cards = [entry.card for deck in game.decks for entry in (*deck.entries, *deck.reserve)]
        self.printed = read_cards(cards)
        self.watched = _watched(cards)
        self._figures = team.model_dump_json()

    @property
    def decks(self) -> list[ModelDeck]:
        """Built once in each process, since they are slow to send to a worker."""
        return _decks(self._figures)


@lru_cache(maxsize=8)
def _decks(team: str) -> list[ModelDeck]:
    rng, figures = Rng(0), Team.model_validate_json(team)
    return [build_deck(figures, rng) for _ in range(_DECKS)]


def _watched(cards: list[Card]) -> set[str]:
    """What the Horde's cards want to be told of the Survivors' own."""
    triggers = (trigger for card in cards for trigger in card.triggers)
    return {moment for one in triggers if one.of.side != "horde" for moment in one.when}


class Night:
    """The table for one match. `listen` hears each command with its events."""

    def __init__(
        self,
        model: Model,
        seed: int,
        listen: Callable[[Action, Sequence[Event]], None] | None = None,
    ) -> None:
        self.model, self.game, self.mind, self.listen = model, model.game, model.mind, listen
        self._chance = Streams(seed)
        self._state, _ = self.game.start(self._chance)
        # Each has a stream of their own, so that other rules meet the same hands.
        rng = Rng(seed).child("the Survivors")
        own = [rng.child(seat) for seat in range(self.game.players)]
        self.boards = Boards([Survivor(one.choice(model.decks), one) for one in own], rng)
        self.revealed: dict[str, int] = {}
        """The Horde's turn in which each name first came."""
        self.turn = 0
        self._harm_left = self._harm_added = 0.0
        self._view: HordeView | None = None
        self._wave: list[Attacker] = []
        self._attacking: list[Creature] = []
        self._through: dict[str, int] = {}
        while self.view.question and not self.over:
            self.say(_NEXT)

    # The table.

    @property
    def view(self) -> HordeView:
        self._view = self._view or self.game.view(self._state)
        return self._view

    @property
    def phase(self) -> str:
        return self._state.phase

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self._state)

    def say(self, action: Action) -> None:
        """Play a command, obey what follows from it, and answer what is asked."""
        for _ in range(_MOST_ANSWERS):
            if self.over:
                return
            self._state, events = self.game.step(self._state, action, self._chance)
            self._view, question = None, None
            if self.listen:
                self.listen(action, events)
            for event in events:
                if isinstance(event, Instruction):
                    self.boards.obey(event)
                elif isinstance(event, Asked):
                    question = event.question
                elif isinstance(event, Revealed):
                    self.turn += 1
                    self.revealed = dict.fromkeys(dict(event.cards), self.turn) | self.revealed
            if not question:
                return
            action = self._answer(question)

    def _answer(self, question: questions.Question) -> Action:
        match question.about:
            case questions.TheirShare(amount=amount):
                number = self.boards.count(amount)
            case questions.TheirsThisWay(amount=done):
                number = self.boards.this_way(done)
            case questions.TheirCard(condition=HasTarget(target=cards, least=least)):
                return actions.Answer("yes" if len(self.boards.having(cards)) >= least else "no")
            case questions.Unnamed():
                number, self.boards.deaths = self.boards.deaths, 0
            case questions.Tramples(cards=[(name, _), *_]) if name in self._through:
                number = self._through.pop(name)
            case questions.GotThrough(blockers=blockers, damage=damage):
                grounded = [one.power for one in self._attacking if "flying" not in one.keywords]
                number = damage - sum(sorted(grounded)[::-1][: sum(n for _, n in blockers)])
            case _:
                return _NEXT
        return actions.Answer(
            max(0, number if question.most is None else min(number, question.most))
        )

    def _try(self, action: Action) -> None:
        """The board may have changed since they looked, by what their last command set off."""
        with suppress(IllegalAction):
            self.say(action)

    def _scene(self) -> Scene:
        view, printed = self.view, self.model.printed
        creatures = sum([pile.count for pile in view.battlefield if pile.creature])
        poison_worth = min(view.life, 10**9) / max(1, view.poison_limit - view.poison)
        horde = [
            size_up(pile, printed.get(pile.name, Printed()), creatures, poison_worth)
            for pile in view.battlefield
        ]
        # Defenders and planeswalkers take damage that the library then does not.
        direct = not any(one.loyalty or "defender" in one.keywords for one in horde)
        return Scene(
            min(view.life, 10**12),
            view.library,
            horde,
            self._wave,
            self.boards.creatures,
            attack_comes=view.survivor_turn >= self.game.rules.setup_turns,
            graveyard_matters=any(_comes_back(pile) for pile in view.graveyard),
            enough=view.library if direct and view.library and view.level == view.levels else inf,
        )

    # The game.

    def play(self) -> None:
        while not self.over and self.turn < LAST_TURN:
            if self.phase == "survivors":
                self.take_turn()
                self.boards.end_turn()
            elif self.phase == "attack":
                self._defend()
            else:
                self._respond()
            self.say(_NEXT)

    def take_turn(self) -> None:
        boards = self.boards
        self._tell_of_deaths()
        boards.end_turn()
        boards.forget({pile.name for pile in self.view.battlefield})
        for survivor in boards.survivors:
            survivor.begin_turn()
        scene = self._scene()
        # Before a sweeper all attack, and it is cast before any other spell.
        sweepers = ((one, one.holding("sweeper")) for one in boards.survivors)
        if any(card and self.mind.spell(one, scene) == card for one, card in sweepers):
            self._attack(scene._replace(attack_comes=False))
            scene = self._scene()
        for survivor in sorted(boards.survivors, key=lambda one: not one.holding("sweeper")):
            while not self.over and (card := self.mind.spell(survivor, scene)):
                scene = self._cast(survivor, card, scene)
        self._attack(scene)

    def _cast(self, survivor: Survivor, card: ModelCard, scene: Scene) -> Scene:
        boards, entering = self.boards, [card] * bool(card.toughness)
        survivor.pay_for(card)
        # A creature that also does a spell's work does half of it.
        size = -(-card.mana_value // (2 if entering else 1))
        match card.does:
            case "ramp":
                survivor.rocks += 1
            case "draw":
                survivor.draw(1 if entering else 2)
                survivor.play_land()
            case "tokens":
                entering += [TOKEN] * max(1, size // 2)
            case "life":
                self._try(actions.SetTotal("life", 2 * size, relative=True))
                scene = scene._replace(life=scene.life + 2 * size)
            case "removal" if target := self.mind.target(scene):
                # They have a spell of the right sort: it exiles what would not stay dead.
                what = What(target.pile.ref, 1)
                sturdy = not target.keywords.isdisjoint(UNKILLABLE)
                self._try(
                    actions.MoveCards(what, "exile") if sturdy else actions.Affect("destroy", what)
                )
                scene = self._scene()
            case "sweeper":
                boards.kill(boards.creatures)
                self._try(actions.Affect("destroy", What("creatures")))
                scene = self._scene()
            case "graveyard_hate":
                self._try(actions.MoveCards(What("cards", None, "graveyard"), "exile"))
                scene = scene._replace(graveyard_matters=False)
        for creature in entering:
            boards.enter(survivor, creature)
        if entering and "enters" in self.model.watched:
            self._try(actions.OwnCount("entered", len(entering)))
        self._tell_of_deaths()
        return scene._replace(creatures=boards.creatures)

    def _tell_of_deaths(self) -> None:
        """Those that the program did not ask about."""
        deaths, self.boards.deaths = self.boards.deaths, 0
        if deaths and "dies" in self.model.watched:
            self._try(actions.OwnCount("died", deaths))

    def _attack(self, scene: Scene) -> None:
        attacking = self.mind.attackers(scene)
        for creature in attacking:
            creature.tapped, creature.fresh = "vigilance" not in creature.keywords, True
        self._gain(sum([one.power for one in attacking if "lifelink" in one.keywords]))
        self._attacking = attacking = self._attack_walkers(scene, attacking)
        self._harm_left = scene.harm
        if attacking and (scene.library or self.game.rules.burn):
            way: Way = "confront" if scene.library else "burn"
            self._try(actions.Strike(way, sum([one.power for one in attacking])))
        if self.game.rules.defenders_block:
            self._fight_defenders(scene, attacking)

    def _attack_walkers(self, scene: Scene, attacking: list[Creature]) -> list[Creature]:
        """Its planeswalkers come first, each for just enough. Gives the attackers that are left."""
        left = sorted(attacking, key=lambda one: one.power)
        for walker in sorted(scene.horde, key=lambda one: one.loyalty):
            damage = 0
            while left and damage < walker.loyalty:
                enough = (one for one in left if damage + one.power >= walker.loyalty)
                left.remove(sent := next(enough, left[-1]))
                damage += sent.power
            if damage:
                self._try(actions.AttackWalker(What(walker.pile.ref, 1), damage))
        return left

    def _fight_defenders(self, scene: Scene, attacking: list[Creature]) -> None:
        """The toughest defenders block the largest attackers on the ground, and some die of it."""
        walls = [one for one in scene.horde if "defender" in one.keywords and not one.pile.tapped]
        grounded = sorted(one.power for one in attacking if "flying" not in one.keywords)
        for wall in sorted(walls, key=lambda one: -one.toughness):
            blocked = [grounded.pop() for _ in range(min(wall.pile.count, len(grounded)))]
            if dead := sum(power >= wall.toughness for power in blocked):
                self._try(actions.Affect("destroy", What(wall.pile.ref, dead)))

    def _gain(self, life: int) -> None:
        if life > 0:
            self._try(actions.SetTotal("life", life, relative=True))

    def _respond(self) -> None:
        """Counter a strong spell, if anyone can."""
        for survivor in self.boards.survivors:
            if counterspell := survivor.holding("counterspell"):
                printed = self.model.printed
                worthy = [
                    p for p in self.view.stack if printed.get(p.name, Printed()).is_worth_a_card
                ]
                if worthy:
                    survivor.pay_for(counterspell)
                    self._try(actions.Counter(What(worthy[-1].ref, 1)))

    def _defend(self) -> None:
        scene = self._scene()
        attackers = [one for one in scene.horde if one.pile.attacking]
        self._expect(attackers, scene.life)
        clashes = self.mind.blocks(scene._replace(horde=attackers))
        harm = scene._replace(horde=attackers).harm - sum([one.saved for one in clashes])
        for survivor in self.boards.survivors:
            if (fog := survivor.holding("fog")) and self.mind.fogs(harm, scene.life):
                survivor.pay_for(fog)
                self._try(actions.Fog())
                return
        self._block(clashes)

    def _expect(self, attackers: list[Attacker], life: int) -> None:
        """The next wave is taken to add the harm that waves have, in the commonest attacker.

        If three times that would be their end, they make ready for twice that.
        """
        harmful = [one for one in attackers if one.harm]
        harm = sum([one.harm * min(one.pile.count, 10**9) for one in harmful])
        self._harm_added += max(0, harm - self._harm_left)
        if harmful:
            usual = max(harmful, key=lambda one: (one.pile.count, -one.harm))
            expected = self._harm_added / max(1, self.turn)
            expected *= 1 + (life <= 3 * expected)
            self._wave = [usual.times(max(1, round(expected / usual.harm)))]

    def _block(self, clashes: list[Clash]) -> None:
        by_pile: dict[str, list[Clash]] = {}
        for one in clashes:
            by_pile.setdefault(one.attacker.pile.ref, []).append(one)
        for ref, some in by_pile.items():
            through = sum([one.through for one in some])
            self._through = {some[0].attacker.pile.name: through}
            self._try(actions.Block(What(ref, len(some)), sum([one.kills for one in some])))
        blockers = [blocker for one in clashes for blocker in one.blockers]
        self._gain(sum([one.power for one in blockers if "lifelink" in one.keywords]))
        for one in clashes:
            if not one.attacker.keywords.isdisjoint(("infect", "wither")) and not one.dead:
                one.blockers[0].resize(-one.attacker.power, -one.attacker.power)
        alive = set(self.boards.creatures)
        self.boards.kill(dead for one in clashes for dead in one.dead if dead in alive)


def _comes_back(pile: PileView) -> bool:
    return not {"flashback", "unearth"}.isdisjoint(pile.keywords)
