"""What players type, and the command that each line is read as. The readings are model-labelled."""

from collections import Counter

import pytest

from tests.horde.rules.table import (
    BEAR,
    DUD,
    GIANT,
    ROCK,
    ZOMBIE,
    Table,
    board,
    creature,
    drain,
    on,
    sorcery,
)

TITAN = creature("Grave Titan", 6, 6, keywords=["deathtouch"])
CALL = creature("Call to the Grave", 1, 1)
TWO = creature("Two-Headed Bat", 1, 1, keywords=["flying"])


def our_turn():
    return board((4, ZOMBIE), GIANT, TITAN, BEAR, ROCK, CALL, TWO, players=2)("kill bear", "mill 3")


def wave():
    return Table((2, ZOMBIE), sorcery("Doom")).reveal()


def attack():
    return our_turn()("life 100").attack()


def blocked():
    return attack()("block 3 zombie")


def asked():
    return board(creature("Wurm", 9, 9, keywords=["trample"])).attack()("block wurm")


def pairs(moment, text):
    return [
        pytest.param(moment, *line.strip().split(" => "), id=f"{moment.__name__}: {line.strip()}")
        for line in text.strip().splitlines()
    ]


OUR_TURN = """
    over to the horde => next
    go to end step => next
    bob attacks for 7 => confront 7
    I attack for 5, Ann attacks for 6 => confront 5; confront 6
    attack for 6 with 2 lifelink => confront 6; life +2
    attack with a 4/4 flyer and two 1/1 double strike lifelink => confront 8; life +4
    kill titan and the horde draws a card => kill titan; draw 1
    my dragon attacks for 5 => confront 5
    we both take 2 => life -4
    deal 2 to each of us => life -4
    gain 1 three times => life +1; life +1; life +1
    the zombie's dead => kill zombie
    destroy all creatures but the titan => destroy all creatures but the titan
    titan can't attack this turn => effect titan can't attack this turn
    pick a number between 1 and 10 => roll 1d10
    I sac 3 goblins => died 3
    my dragon dies => died 1
    I sacrifice two treasures => died 2 artifact
    Pass. => next
    ok, end my turn => next
    we pass the turn => next
    we're done => next
    next please => next
    attack for twenty-one => confront 21
    We attack for 3 + 4 + 2 => confront 9
    I swing for 2x3 => confront 6
    swing in for five damage => confront 5
    attack the horde for 4, 4 and 2 => confront 10
    attack with a 4/4 and two 2/2s => confront 8
    we lose half our life => life -20
    the horde mills half its library, rounded up => mill 14
    exile half of its library rounded down => move top 13 to exile
    blink the titan => flicker titan
    my 4/4 with deathtouch fights the titan => fight titan with 1 4/4 deathtouch
    attack with 3 elves for 6 => confront 6
    hit them for 7 => confront 7
    confront the horde 9 => confront 9
    confront three times four => confront 12
    confront (2+2)*3 => confront 12
    deal 5 combat damage => confront 5
    attack 5 with lifelink => confront 5; life +5
    attack for 5 and gain 2 => confront 5; life +2
    burn two => burn 2
    burn the bodies for 1+1 => burn 2
    attack the graveyard for 2 => burn 2
    extra combat => combat
    deal 3 => damage 3
    deal three damage to the horde => damage 3
    3 to the face => damage 3
    3 damage to horde => damage 3
    ping the horde for 1 => damage 1
    the horde takes 4 damage => damage 4
    each opponent loses 2 life => damage 2
    each player loses 2 life => damage 2; life -4
    drain the horde for 3 => damage 3; life +3
    my dragon deals 5 to the titan => hit titan 5
    we gain 3 life => life +3
    I gained seven => life +7
    gain 2+2 life => life +4
    +3 life => life +3
    we each lose 2 => life -4
    I'll pay 4 life => life -4
    we take 3 damage => life -3
    life -2-3 => life -5
    life forty => life 40
    set life to 25 => life 25
    we're at 17 => life 17
    life = 1,000 => life 1000
    we get 2 poison counters => poison +2
    take a poison counter => poison +1
    increase intensity by one => intensity +1
    kill the titan => kill titan
    kill two of the zombies => kill 2 zombies
    kill the zombies => kill all zombies
    kill all of the zombies => kill all zombies
    kill every zombie => kill all zombie
    kill zombie x3 => kill 3 zombie
    kill pile 2 => kill #2
    kill the 6/6 => kill 6/6
    kill two 2/2s => kill 2 2/2s
    kill two-headed bat => kill two-headed bat
    kill the two-headed bat => kill two-headed bat
    I killed a zombie token => kill 1 zombie token
    kill 2 zombies and the titan => kill 2 zombies; kill titan
    the titan dies => kill titan
    two zombies die => kill 2 zombies
    giant and titan die => kill giant; kill titan
    titan is dead => kill titan
    destroy target artifact => destroy artifact
    destroy each creature => destroy all creature
    destroy all flyers => destroy all creatures with flying
    destroy creatures with power four or more => destroy creatures with power 4 or more
    destroy artifacts and enchantments => destroy artifacts and enchantments
    destroy all creatures, they can't be regenerated => bury all creatures
    board wipe => destroy creatures
    blow up the rock => destroy rock
    titan is exiled => move titan to exile
    exile their graveyard => move cards from graveyard to exile
    exile the horde's graveyard => move cards from graveyard to exile
    exile the bear in the graveyard => move bear from graveyard to exile
    exile two cards from their yard => move 2 cards from graveyard to exile
    exile the top three cards of its library => move top 3 to exile
    exile 2 cards off the top => move top 2 to exile
    return the titan to its owner's hand => move titan to hand
    return call to the grave to hand => move call to the grave to hand
    put the titan on top of their library => move titan to top
    put titan on the bottom => move titan to bottom
    shuffle the titan into the library => move titan to library
    shuffle graveyard into library => move cards from graveyard to library
    titan goes to the graveyard => move titan to graveyard
    return bear from the graveyard to play => move bear from graveyard to battlefield
    deal 2 to each zombie => hit all zombie 2
    2 damage to all creatures => hit all creatures 2
    hit the titan for three => hit titan 3
    damage titan 3 => hit titan 3
    titan takes 4 => hit titan 4
    deal 1 to giant and titan => hit giant 1; hit titan 1
    titan gets -3/-3 until end of turn => pump titan -3/-3
    all creatures get -2/-2 => pump all creatures -2/-2
    give the giant +2/+0 => pump giant +2/+0
    -1/-1 to all zombies => pump all zombies -1/-1
    put two -1/-1 counters on the titan => counters titan -1/-1 2
    titan gets a -1/-1 counter => counters titan -1/-1 1
    their creatures enter tapped => effect enter tapped
    tap down the titan => tap titan
    titan doesn't untap => freeze titan
    the giant can't attack => pacify giant
    titan loses all abilities => silence titan
    I gain control of the titan => steal titan
    the horde draws a card => draw 1
    horde mills three => mill 3
    we mill the horde for 4 => mill 4
    the horde sacrifices a creature => sacrifice 1 creature
    sac two => sacrifice 2 creatures
    make 2 zombie tokens => token 2 zombie tokens
    the horde gets a 3/3 beast => token 1 3/3 beast
    token two 2/2 zombies => token 2 2/2 zombies
    shuffle their library => shuffle
    look at the top two cards => reveal 2
    reveal the top card of the library => reveal 1
    roll a d20 => roll 1d20
    2d6 => roll 2d6
    flip a coin => choose heads, tails
    pick a random player => choose player
    choose left or right => choose left, right
    token 1 2/2 zombie; gain 3 => token 1 2/2 zombie; life +3
    we scoop => concede
    attack: 3 flying and 4 trample => confront 7
    I pay 1 life for a fetchland => life -1
    gain a life => life +1
    double our life => life +40
    zombies get -1/-1 => pump all zombies -1/-1
    add a +1/+1 counter to titan => counters titan +1/+1 1
    each player sacrifices a creature => sacrifice 1 creature
    they draw 2 => draw 2
    return all creatures to their owners' hands => move all creatures to hand
    destroy all non-zombies => destroy all non-zombie creatures
    deal 1 to each creature and each player => hit creatures 1; damage 1; life -2
"""
WAVE = """
    no response => next
    let it resolve => next
    resolve the first => step
    counter it => counter 1 nontoken
    I counter the doom => counter doom
    doom is countered => counter doom
    prevent all combat damage this turn => fog
"""
ATTACK = """
    double block titan with 3/3s => block titan with 2 3/3 each
    block titan with 1/1 (deathtouch) => block titan with 1 1/1 deathtouch each
    no blocks => next
    we don't block => next
    take it => next
    block two zombies, one dies => block 2 zombies, 1 die
    chump the titan => block titan
    I block the giant and kill it => block giant, all die
    block a zombie and the titan => block 1 zombie; block titan
    the titan is blocked => block titan
    block zombie, zombie dies => block zombie; doom zombie
    titan blocked => block titan
    my 5/5 blocks the giant => block giant with 1 5/5 each
    my wall blocks the titan => block titan
    block the flyer => block creature with flying
    titan dies => kill titan
"""
BLOCKED = """
    blocked zombies die => doom all zombies
    2 die => doom 2 attackers
    one of them dies => doom 1 attackers
    they all die => doom attackers
    two zombies die => doom 2 zombies
    titan dies => kill titan
    block the rest => block attackers
    no more blocks => next
    kill the unblocked zombie => kill unblocked zombie
"""
ASKED = """
    all of it => 9
    we take 3 => 3
    three => 3
    9-4-2 => 3
    x = 4 => 4
    4 gets through => 4
    none => 0
"""


@pytest.mark.parametrize(
    ("moment", "line", "command"),
    [
        *pairs(our_turn, OUR_TURN),
        *pairs(wave, WAVE),
        *pairs(attack, ATTACK),
        *pairs(blocked, BLOCKED),
        *pairs(asked, ASKED),
    ],
)
def test_a_line_is_read_as_its_command(moment, line, command):
    table, plain = moment(), moment()
    assert str(table.match.game.parse(table.match.state, line)) == command
    assert table(line).match.state == plain(command).match.state


@pytest.mark.parametrize(
    ("moment", "line", "why"),
    [
        (our_turn, "3 damage", "`damage 3` or `life -3`"),
        (our_turn, "mill half", "`mill 13` or `mill 14`"),
        (our_turn, "sacrifice half its permanents", "add `rounded up` or `rounded down`"),
        (our_turn, "fight 2 zombie with 4/4", "one creature of the Horde's"),
        (our_turn, "3 life", "`life +3` or `life 3`"),
        (our_turn, "life -3+4", "could mean"),
        (our_turn, "burn the horde for 3", "`damage 3` or `burn 3`"),
        (our_turn, "tuck titan", "`move titan to bottom` or `move titan to library`"),
        (our_turn, "I draw 2", "only the Horde's cards"),
        (our_turn, "we discard a card", "only the Horde's cards"),
        (our_turn, "attack with 3", "attackers' damage"),
        (our_turn, "no blocks", "not attacking"),
        (our_turn, "gain 1 life for each zombie", "no command"),
        (our_turn, "make two 1/1 soldiers", "or `entered 2`"),
        (our_turn, "titan", "could"),
        (our_turn, "wrath of god, you think?", "no command"),
        (our_turn, "kill it", "Say which card"),
        (our_turn, "we kill the titan?", "no command"),
        (our_turn, "don't kill the titan", "no command"),
        (our_turn, "kill the dragon", "no `dragon`"),
        (our_turn, "kill nine zombies", "only 4"),
        (our_turn, "kill zombie and dragon", "no `dragon`"),
        (our_turn, "steal titan until end of turn", "There is no"),
        (our_turn, "attack 3 and pass", "one at a time"),
        (our_turn, "gain 3 and block titan", "phase `survivors`"),
        (our_turn, "kil titan", "Did you mean `kill`"),
        (our_turn, "roll 1000d6", "1 to 100"),
        (our_turn, "attack for 6, 3 lifelink", "`attack 9 with 3 lifelink` or `attack 6 with"),
        (our_turn, "kill the titan and draw a card", "the Horde draws or that you do"),
        (our_turn, "sac a creature and gain 3", "the Horde sacrifices or that you do"),
        (our_turn, "kill titan with my dragon", "There is no"),
        (our_turn, "rest", "no command"),
        (our_turn, "ann loses 2", "`life -2` or `damage 2`"),
        (our_turn, "hoarde gains 2", "no command"),
        (our_turn, "titan attacks for 6", "no command"),
        (our_turn, "I make 3 mana", "no command"),
        (our_turn, "make three 1/1s", "or `entered 3`"),
        (our_turn, "we are dead", "`concede`"),
        (our_turn, "cast my commander", "Name the card"),
        (our_turn, "deal 1 to titan with deathtouch", "no keywords"),
        (attack, "block titan with deathtouch", "blocker's size"),
        (attack, "block titan with my deathtouch snake", "blocker's size"),
        (attack, "block titan with 2/2 without first strike", "cannot be given `without`"),
        (attack, "block titan with 2/2 shield counter", "cannot be given `counter`"),
        (wave, "end turn", "wave is waiting"),
        (attack, "take 5", "`next` or `life -5`"),
        (blocked, "no blocks", "`next` or `unblock attackers`"),
        (blocked, "4 die", "only 3"),
        (asked, "2 zombies die", "First answer"),
        (asked, "end turn", "First answer"),
    ],
)
def test_a_line_that_is_not_clear_does_nothing(moment, line, why):
    assert moment().refuses(line, why)


def test_another_attacker_is_not_taken_for_another_blocker():
    table = attack()("block a zombie with 3/3 and another with 1/1")
    assert table.incoming == attack().incoming - 4


def test_a_small_word_is_not_taken_for_the_middle_of_a_name():
    assert board(creature("Dusk Wurm")).refuses("kill us", "no `us`")


def test_a_word_that_is_only_like_a_verb_is_not_taken_for_it():
    assert our_turn().refuses("party", "There is no command `party`. Type `help`")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("status", "Life 40, intensity 1"),
        ("what's our life?", "Life 40"),
        ("what's in the graveyard?", "Graveyard: 4 cards"),
        ("show me their hand", "Hand: 0 cards"),
        ("titan?", "Deathtouch"),
        ("board", "Grave Titan"),
        ("what does the titan do?", "Deathtouch"),
    ],
)
def test_looking_changes_nothing(line, said):
    table = our_turn()
    before = table.match.state
    assert said in table(line).said
    assert table.match.state is before


def test_several_commands_are_one_step_and_all_or_nothing():
    table = board(BEAR)
    assert table.refuses("gain 3 and kill bear and kill bear", "no Bear")
    assert table("gain 3 and kill bear").life == 23
    table.match.undo()
    assert (table.life, table.zone()) == (20, {"Bear": 1})


def test_reveal_names_the_top_cards_in_order_and_leaves_them():
    table = Table((2, ZOMBIE), BEAR, DUD)
    library = table.match.state.library
    assert table("reveal 3").said == "The library, from the top: 2 Zombie; Bear."
    assert table.match.state.library == library


def test_a_roll_is_summed_and_undo_buys_no_other():
    table = Table()
    said = table("roll 3d6").said
    faces, total = said.removeprefix("The roll of 3d6 is ").rstrip(".").split(" = ")
    assert sum(map(int, faces.split(" + "))) == int(total)
    table.match.undo()
    assert table("roll 3d6").said == said


def test_bury_allows_no_regeneration_but_indestructible_holds():
    troll = creature("Troll", keywords=["regeneration"])
    god = creature("God", keywords=["indestructible"])
    assert board(troll, god)("bury creatures").zone() == {"God": 1}


def test_sacrifice_takes_what_there_is():
    assert board((2, ZOMBIE), ROCK)("sacrifice 9", "sacrifice 1").zone() == {"Rock": 1}


@pytest.mark.parametrize(
    ("line", "gone"),
    [
        ("kill the biggest creature", {"Grave Titan": 1}),
        ("the horde sacrifices its largest token", {"Zombie Giant": 1}),
        ("exile all creatures with the least toughness", {CALL.name: 1, TWO.name: 1}),
        ("kill half the zombies", {"Zombie": 2}),
        ("bounce half of its artifacts, rounded up", {"Rock": 1}),
        ("bounce half of its artifacts, rounded down", {}),
    ],
)
def test_cards_are_named_by_an_extreme_or_as_a_half(line, gone):
    table = our_turn()
    before, after = table.zone(), table(line).zone()
    assert Counter(before) - Counter(after) == gone


def test_a_flickered_card_comes_back_new_and_a_made_token_does_not():
    herald = creature("Herald", triggers=on("enters", drain()))
    table = board(herald)("token 2 herald", "counters all herald +1/+1", "flicker all herald")
    assert (table.zone(), table.pile("Herald").size, table.life) == ({"Herald": 1}, "2/2", 16)


@pytest.mark.parametrize(
    ("own", "lives", "said", "life"),
    [
        ("5/6", True, "Your 5/6 is dealt 5 damage, and lives.", 40),
        ("4/5 lifelink", True, "Your 4/5 lifelink dies.", 44),
        ("1/1 deathtouch indestructible", False, "and lives.", 40),
    ],
)
def test_a_fight_is_worked_out_for_both_sides(own, lives, said, life):
    table = board(creature("Ogre", 5, 6), players=2)(f"fight ogre with {own}")
    assert ("Ogre" in table.zone(), said in table.said, table.life) == (lives, True, life)
