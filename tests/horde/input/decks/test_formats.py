"""Each format's reader, with no card data but the few names that a case says are known."""

import pytest

from tablekit_horde.input.decks.formats import read_items
from tablekit_horde.input.decks.listing import Sign, Topic
from tablekit_horde.input.decks.sections import gather
from tablekit_horde.input.scryfall.records import spelling_key


def listing(text, known=()):
    keys = set(map(spelling_key, known))
    return gather(read_items(text, "deck.txt", lambda name: spelling_key(name) in keys))


def rows(text, known=()):
    return [(row.count, row.name, bool(row.token)) for row in listing(text, known).rows]


def said(text, known=()):
    return [str(notice) for notice in listing(text, known).notices if notice.topic != Topic.ASIDE]


DECK = [(3, "Fen Lurker", False), (1, "Orsk, the Drowned", False), (20, "Ghoul", True)]

# One deck, with a sideboard wherever the format has one.
FORMATS = {
    "plain": "3 Fen Lurker\n1 Orsk, the Drowned\n20 Ghoul Token\n",
    "arena": "About\nName Marsh\n\nCompanion\n1 Pet (IKO) 9\n\nDeck\n3 Fen Lurker (M19) 90\n"
    "1 Orsk, the Drowned (DKA) 70\n20 Ghoul (TM19) 8\n\nSideboard\n1 Pet (IKO) 9\n",
    "arena commander": "Commander\n3 Fen Lurker\n\nDeck\n1 Orsk, the Drowned\n20 Ghoul (TM19) 8",
    "mtgo text": "3 Fen Lurker\n1 Orsk, the Drowned\n20 Ghoul Token\n\nSIDEBOARD:\n2 Pet\n",
    "mtgo dek": '<?xml version="1.0" encoding="utf-16"?>\n<Deck xmlns:xsd="x"><NetDeckID>0'
    '</NetDeckID><Cards CatID="1" Quantity="3" Sideboard="false" Name="Fen Lurker"/>'
    '<Cards Quantity="2" Sideboard="true" Name="Pet"/><Cards Quantity="1" '
    'Name="Orsk, the Drowned"/><Cards Quantity="20" Name="Ghoul Token"/></Deck>',
    "mtgo csv": "Card Name,Quantity,ID #,Rarity,Set,Collector #,Premium,Sideboarded,\n"
    '"Fen Lurker",3,1,Rare,M19,90/280,No,No\n"Pet",2,1,Rare,M19,9/280,No,Yes\n'
    '"Orsk, the Drowned",1,1,Rare,DKA,7/158,No,No\n"Ghoul",20,1,Token,M19,8,No,No\n',
    "moxfield": "3 Fen Lurker (PLST) M19-90 *F* #!Tokens #Big - ones\n"
    "1 Orsk, the Drowned (SLD) 7★ *E*\n20 Ghoul (TM19) 8\n\nCONSIDERING:\n1 Pet (IKO) 9\n",
    "moxfield csv": '"Count","Tradelist Count","Name","Edition","Tags","Collector Number"\n'
    '"3","0","Fen Lurker","m19","","90"\n"1","1","Orsk, the Drowned","dka","","70"\n'
    '"20","5","Ghoul","tm19","","8"\n',
    "archidekt": "3x Fen Lurker (m19) 90 [Tokens] ^Don't Have,#f47373^\n"
    "1x Pet (iko) 9 [Maybeboard{noDeck}{noPrice},Ramp]\n1x Pet (iko) 9 *F* [Sideboard]\n"
    "1x Orsk, the Drowned (dka) *F*  [Draw,Maybeboard{noDeck}] \n20x Ghoul (tm19) 8 [Token]\n",
    "archidekt, older": "3x Fen Lurker (m19) 90a `Card Draw` \n1x Pet (iko) *F*  `Maybeboard` \n"
    "1x Orsk, the Drowned (dka) `Commander` ^Have^\n20x Ghoul (tm19) 8",
    "archidekt, own headings": "Early\n3x Fen Lurker\n\nLate\n1x Orsk, the Drowned\n\n"
    "Fodder\n20x Ghoul (tm19) 8\n\nMaybeboard\n1x Pet",
    "tappedout page": "3x Fen Lurker  Flip\n1x Orsk, the Drowned\n20x Ghoul-Token",
    "sets first": "3 (M19) Fen Lurker\n1 (DKA) Orsk, the Drowned\n20 (TM19) Ghoul",
    "markdown depths": "## Main\n3 Fen Lurker\n\n## Sideboard\n\n### Slow games\n1 Pet\n\n"
    "### Creatures\n1 Pet\n\n## Spells\n1 Orsk, the Drowned\n20 Ghoul Token",
    "pictures": "[![](http://a.example/i.png)](/get)\n![Art](a.png)\n3 Fen Lurker ![B](b.gif)\n"
    "1 Orsk, the Drowned\n20 Ghoul Token",
    "a padded title": 'Marsh,,\nQty,Name,Set\n3,Fen Lurker,\n1,"Orsk, the Drowned",\n20,Ghoul,TM19',
    "archidekt, no sets": "3x Fen Lurker [Tokens]\n1x Orsk, the Drowned [Ramp]\n"
    "1x Pet [Maybeboard{noDeck}{noPrice}]\n20x Ghoul [Tokens]\n",
    "archidekt headings": "Creature\n3x Fen Lurker\n\nMaybeboard\n1x Pet\n\nRamp\n"
    "1x Orsk, the Drowned\n\nTokens & Extras\n20x Ghoul\n",
    "tappedout": "[DECK=Marsh]\n3x\tFen Lurker (M19:90) *f-pre* #Fat\n1x\tOrsk, the Drowned *CMDR*"
    '\n20x\tGhoul Token\n\nSideboard\n2x\tPet\n[/DECK]\n[URL="http://a.example/"]Link[/URL]\n',
    "tappedout csv": "Board,Qty,Name,Printing,Foil\nmain,3,Fen Lurker,M19,\nmaybe,1,Pet,,\n"
    'main,1,"Orsk, the Drowned",,\nside,1,Pet,,\nacquire,1,Pet,,\nmain,20,Ghoul Token,,\n',
    "tappedout markdown": "###[Marsh](http://a.example/)\n\n####Creature (4)\n"
    "* 3x [Fen Lurker](http://a.example/f)\n* 1x [Orsk, the Drowned](http://a.example/o_(1))\n"
    "####Tokens (20)\n* 20x [[Ghoul]]\n####Sideboard (1)\n* 1x [Pet](/pet)\n",
    "deckstats": "//NAME: Marsh\n\n//Main\n3 [M19#90] Fen Lurker #Token, T\n\n//Big ones\n"
    "1 [DKA] Orsk, the Drowned # !Commander\n20 [TM19] Ghoul\n\n//Maybeboard\n1 [IKO] Pet\n",
    "xmage": "NAME:Marsh\nAUTHOR:x\n3 [M19:90] Fen Lurker\n1 [DKA:70*] Orsk, the Drowned\n"
    "20 [TM19:8] Ghoul\nSB: 1 [IKO:9] Pet\nLAYOUT MAIN:(1,1)(NONE,false,50)|([M19:90],[DKA:70])\n"
    "LAYOUT SIDEBOARD:(0,0)(NONE,false,50)|\n",
    "forge": "[metadata]\nName=Marsh\nDeck Type=constructed\n[Avatar]\n\n[Main]\n"
    "3 Fen Lurker+|M19|1\n1 Orsk, the Drowned|DKA|[70]\n20 Ghoul|TM19\n[Sideboard]\n1 Pet|IKO\n"
    "[Planes]\n1 Bog\n[Schemes]\n\n[Conspiracy]\n\n[Dungeon]\n\n[Attractions]\n1 Ride\n",
    "forge, sideboard first": "[sideboard]\n[commander]\n3 Fen Lurker\n[main]\n"
    "1 Orsk, the Drowned\n20 Ghoul Token",
    "cockatrice": '\n<cockatrice_deck version="1"><deckname>Marsh</deckname><comments>4 Pet'
    '</comments><zone name="side"><card number="1" name="Pet"/></zone><zone name="main">'
    '<card number="3" name="Fen Lurker"/><card number="1" name="Orsk, the Drowned"/></zone>'
    '<zone name="tokens"><card number="20" name="Ghoul "/></zone></cockatrice_deck>',
    "cockatrice text": "// 24 Maindeck\n// 4 Creature\n3 Fen Lurker\n1 Orsk, the Drowned\n\n"
    "// 20 Token\n20 Ghoul\n\n// 2 Sideboard\n// 2 Instant\nSB: 2 Pet\n",
    "octgn": '<deck><section name="Main"><card qty="3" id="a">Fen Lurker</card><card qty="1">'
    'Orsk, the Drowned</card><card qty="20">Ghoul Token</card></section>'
    '<section name="Sideboard"><card qty="1">Pet</card></section></deck>',
    "apprentice": "//NAME: Marsh\n//CREATOR: x\n        3 Fen Lurker\n        1 Orsk, the Drowned"
    "\n       20 Ghoul Token\nSB:  2 Pet\n",
    "workstation": "// Deck file for Magic Workstation\n\n// Creatures\n    3 [M19] Fen Lurker (2)"
    "\n    1 [] Orsk, the Drowned\n    20 [TM19] Ghoul\n\n// Sideboard\nSB: 2 [IKO] Pet\n",
    "goldfish": "3 Fen Lurker <showcase> [M19] (F)\n1 Orsk, the Drowned <70> [DKA]\n"
    "20 Ghoul [TM19]",
    "deckbox csv": "Count,Tradelist Count,Name,Edition,Section\n3,0,Fen Lurker,Core Set,main\n"
    '1,0,"Orsk, the Drowned",Dark,main\n20,0,Ghoul,Extras: Core Set,main\n1,0,Pet,,sideboard\n',
    "semicolons under a title": "Marsh deck;;\n;;\nName;Token;Qty\nFen Lurker;no;3\n;;\n"
    "Orsk, the Drowned;;1,0\nGhoul;yes;20\nTotal;;24\n",
    "a title with a number": "Marsh deck;2024\nQty;Name (English)\n3;Fen&#32;Lurker\n"
    "1;Orsk, the Drowned\n20;Ghoul Token",
    "dashes": "Deck: Marsh\n-3 Fen Lurker\n-1 Orsk, the Drowned\n-20 Ghoul Token\nSB 1 Pet",
    "counted headings": "4 big ones:\n*3 Fen Lurker\n*1 Orsk, the Drowned\n20 Ghoul Tokens:\n"
    "20 Ghoul\nSideboard - for a harder game\n1 Pet",
    "tokens first": "Tokens\n\nMain\n3 Fen Lurker\n1 Orsk, the Drowned\n20 Ghoul Token Creature",
    "sep line": 'sep=|\nQTY|CARD NAME\n3|Fen Lurker\n1|Orsk, the Drowned\n20|"Ghoul Token"\n',
    "unquoted comma": "Quantity, Name, Set\n3, Fen Lurker, M19\n1, Orsk, the Drowned, DKA\n"
    "20, Ghoul, TM19\n",
    "unquoted comma, name first": "name,count\nFen Lurker,3\nOrsk, the Drowned,1\nGhoul Token,20",
    "a note over two lines": 'Name,Qty,Note\nFen Lurker,3,"good\n4,Pet"\n"Orsk, the Drowned",1,\n'
    "Ghoul Token,20,",
    "stray quotes": 'Name,Qty,Note\nFen Lurker,3,5" tall\n"Orsk, the Drowned",1,\n'
    'Ghoul Token,20,2" tall',
    "headings in a table": "Qty\tName\tType\nCreatures\t\t\n3\tFen Lurker\n1\tOrsk, the Drowned\n"
    "20\tGhoul\tToken Creature\n\tSideboard\n1\tPet\n",
    "row numbers": '#,Card,Copies\n1,Fen Lurker,3\n2,"Orsk, the Drowned",1\n3,Ghoul Token,20',
    "side by side": 'Qty,Name,,Qty,Name\n3,Fen Lurker,,1,"Orsk, the Drowned"\n20,Ghoul Token,,,',
    "aligned": "Qty  Name               Set\n3    Fen Lurker         M19\n"
    "1    Orsk, the Drowned  DKA\n20   Ghoul              TM19\n",
    "no header": '3,Fen Lurker\n"1","Orsk, the Drowned"\n20,Ghoul Token\n',
    "no header, name first": "Fen Lurker\t3\nOrsk, the Drowned,1\nGhoul Token;20\n",
    "one column": '3 Fen Lurker,,\n"1 Orsk, the Drowned"\n20 Ghoul Token;\n',
    "markdown tables": "# Marsh\n\n| Qty | Card |\n|--:|:--|\n| 3 | **Fen Lurker** |\n"
    "| 1 | [[Orsk, the Drowned]] |\n\n## Tokens\n\nCard | Qty\n--- | ---\nGhoul | 20\n\n"
    "## Sideboard\n\n| Qty | Card |\n|---|---|\n| 1 | Pet |\n",
    "markdown list": "Marsh\n=====\n\n**Creatures (4)**\n```\n- 3 *Fen Lurker*\n"
    "> - [x] 1 `Orsk, the Drowned`\n```\n---\n__Tokens__\n+ **20x Ghoul**\n",
    "forum": "[b]Creatures:[/b]\n[list]\n[*]3 [card]Fen Lurker[/card]\n[*]1 [c]Orsk, the Drowned"
    "[/c]\n[/list]\n[b][u]Tokens[/u][/b]\n20 Ghoul<br>\n",
    "numbered": "1. Fen Lurker x3\n2. Orsk, the Drowned\n3. 20 Ghoul tokens\n",
    "counts after": "Fen Lurker (3)\nOrsk, the Drowned - 1\nGhoul Token ×20\n",
    "bare counts after": "Creatures 4\nFen Lurker 3\nOrsk, the Drowned 1\nGhoul Token 20\n",
    "counts above": "Creature (4)\n\n3\nFen Lurker\n\n"
    "1x\nOrsk, the Drowned\n20\nGhoul Token\n24 Cards",
    "counts below": "Fen Lurker\n3\nOrsk, the Drowned\nx1\nGhoul Token\n20\n",
    "page with prices": "3 Fen Lurker\t{1}{B}\t$ 1.20\n1 Orsk, the Drowned {3}{B} 4,00 €\n"
    "20\u00a0Ghoul\u200b Token",
    "pdf columns": "3 Fen Lurker 1 Orsk, the Drowned\n20 Ghoul Token\n",
    "one line": "3 Fen Lurker, 1 Orsk, the Drowned, 20 Ghoul tokens",
    "prefixes": "Creatures: 3 Fen Lurker\nCommander: Orsk, the Drowned\nSideboard: 1 Pet, 2 Bog\n"
    "Tokens: 20 Ghoul",
    "subtotals": "4 CREATURES\n3 Fen Lurker\n1 Orsk, the Drowned\n20 Tokens\n20 Ghoul\n"
    "Total: 24 cards\n2 SIDEBOARD\n2 Pet",
    "own headings": "Bosses (4)\n3 Fen Lurker\n1 Orsk, the Drowned\nGhoul Tokens (20)\n20 Ghoul",
    "divided sideboard": "Sideboard\nCreatures\n1 Pet\nLands\n1 Bog\nMain deck\n3 Fen Lurker\n"
    "1 Orsk, the Drowned\n20 Ghoul Token",
}


@pytest.mark.parametrize("known", [(), ("Fen Lurker", "Orsk, the Drowned", "Ghoul", "Pet")])
@pytest.mark.parametrize("name", FORMATS)
def test_every_format_gives_the_same_deck_without_a_doubt(name, known):
    assert rows(FORMATS[name], known) == DECK
    assert said(FORMATS[name], known) == []


@pytest.mark.parametrize(
    "name", ["arena", "deckstats", "xmage", "forge", "cockatrice", "apprentice", "markdown list"]
)
def test_a_list_gives_its_title(name):
    assert listing(FORMATS[name]).title == "Marsh"


@pytest.mark.parametrize(
    "line",
    [
        *("4 Pet", "4x Pet", "4X Pet", "4 x Pet", "x4 Pet", "4× Pet", "4xPet", "4Pet", "(4) Pet"),
        *("4. Pet", "4 - Pet", "4: Pet", "04 Pet", "4.0 Pet", "４ Pet", "4 copies of Pet"),
        *("Pet x4", "Pet x4 - mine", "Pet - 4 copies", "Pet (4 copies)", "4 Pet (M19) 9 - mine"),
        *("Pet x 4", "Pet 4x", "Pet (x4)", "Pet: 4", "Pet x4 (foil)", "• Pet* x 4"),
        *("4 Pet -> was 2 Bog", "4 Pet - the best", "4 Pet # 3 Bog", "4 Pet // mine"),
        *("4 Pet (from a friend)", "4 Pet (M19) #90", "4 Pet(M19)", "4 Pet (M19) 9 // Mine"),
    ],
)
def test_counts_and_remarks(line):
    assert rows(line) == [(4, "Pet", False)]
    assert said(line) == []


@pytest.mark.parametrize(
    ("line", "size"),
    [
        *((line, None) for line in ("9 Ghoul tokens", "9 Token: Ghoul", "9 Token - Ghoul")),
        *((line, None) for line in ("9 Ghoul [token]", "9 Ghoul (Token)", "9 Ghoul - token")),
        *(
            (line, None)
            for line in ("9 [token] Ghoul", "9 Ghoul (M19) 3 [token]", "9 Ghoul #token")
        ),
        ("9 2/3 Ghoul Token", ("2", "3")),
        ("9x Ghoul Black Token Artifact Creature - Ghoul Imp 2/3 Trample", ("2", "3")),
        ("9x Ghoul Token (2/3)", ("2", "3")),
        ("9 Ghoul 2/3 Token", ("2", "3")),
        ("9 Ghoul (2/3) token", ("2", "3")),
        ("9 Ghoul Token - 2/3", ("2", "3")),
        ("9 Ghoul (2/3 token)", ("2", "3")),
        ("9 X/X Ghoul tokens (any set)", ("*", "*")),
        ("9 2/3 black and red Ghoul creature tokens with flying, haste", ("2", "3")),
        ("9 black 2/3 flying Ghoul tokens", ("2", "3")),
        ("9 Ghoul Token 2/3 first strike", ("2", "3")),
        ("9 Black Ghoul Token 3", None),
        ("9 Token Creature - Ghoul", None),
        ("2/3 Ghoul Token x9", ("2", "3")),
        ("Ghoul Token (2/3) 9", ("2", "3")),
        ("9\n2/3 Ghoul Token", ("2", "3")),
    ],
)
def test_token_marks_and_sizes(line, size):
    (row,) = listing(line).rows
    assert (row.count, row.name, row.token, row.size) == (9, "Ghoul", Sign.MARK, size)


@pytest.mark.parametrize("code", ["TOR", "TSP", "tla", "M19", "Tech"])
def test_an_ordinary_set_marks_no_token(code):
    assert rows(f"2 Pet ({code})\n2 Pet [{code}]") == [(2, "Pet", False)] * 2


@pytest.mark.parametrize(
    "name",
    ["1990 Old Champion", "Suit (Used)", "Hero 2099", "Planet X", "Ward: Lands", "Battle", "_____"],
)
def test_a_known_name_keeps_what_looks_like_a_detail(name):
    assert rows(f"{name}\n2 {name}\n3 {name} (UNH) 4", [name]) == [
        (count, name, False) for count in (1, 2, 3)
    ]


@pytest.mark.parametrize(
    "name",
    [
        "<img src=x onerror=alert(1)>",
        "<script>alert(1)</script>",
        "[bold red]Evil[/bold red]",
        "[red]Evil[/red] Twin",
        "Bob'); DROP TABLE cards;--",
    ],
)
def test_a_name_is_kept_as_typed(name):
    assert rows(f"1 {name}\n2 Pet") == [(1, name, False), (2, "Pet", False)]


@pytest.mark.parametrize(
    "written", ["Ûl&#39;s Pet", "&Ucirc;l&amp;#39;s Pet", "Ã›l's Pet", "\x1b[1;32mÛl's Pet\x1b[0m"]
)
def test_escapes_and_twice_encoded_letters_are_undone(written):
    assert rows(f"2 {written}") == [(2, "Ûl's Pet", False)]


def test_a_pdfs_ligatures_are_letters():
    assert rows("2 Bog\ufb01end") == [(2, "Bogfiend", False)]


@pytest.mark.parametrize(
    "line",
    [
        *(
            "0 Pet",
            "-4 Pet",
            "2.5 Pet",
            "1-2 Pet",
            "1.000 Pet",
            "7",
            "Page 1 of 2",
            "2024-01-05",
            "???",
            "~~2 Pet~~",
        ),
        *("we took this out", "*All of these are proxies.", "Sol Lantern", "0,Pet"),
        "3 players should take out some cards first.",
        pytest.param("2 " + "Long" * 100, id="long"),
        pytest.param("2 " + "Long" * 1000, id="longer"),
    ],
)
def test_a_line_that_is_not_read_is_named(line):
    text = f"4 Bog\n2 Fen\n{line}\n3 Mire\n"
    assert rows(text) == [(4, "Bog", False), (2, "Fen", False), (3, "Mire", False)]
    (warning,) = said(text)
    assert warning.startswith("Line 3: skipped")


@pytest.mark.parametrize("row", ["two,Pet", "-1,Pet", "1.5,Pet", "3,", "0,Pet"])
def test_a_row_that_is_not_read_is_named(row):
    text = f"Qty,Name\n{row}\n3,Mire"
    assert rows(text) == [(3, "Mire", False)]
    assert said(text)[0].startswith("Line 2: skipped")


def test_a_table_without_quantities_says_so():
    assert said("Name,Set,Owned\nPet,M19,4\nBog,M19,2") == [
        "Line 2: the table has no quantity column: a row counts once."
    ]
    assert said("Qty,Name,Set\n,Pet,M19") == ["Line 2: the row has no quantity: it counts once."]


def test_a_table_without_a_header_says_which_columns_it_took():
    text = "1,4,Pet,M19\n2,3,Bog,TM19"
    assert rows(text) == [(4, "Pet", False), (3, "Bog", True)]
    assert "column 2 is taken as the quantity, 3 as the name" in said(text)[0]


def test_a_line_without_a_count_is_a_card_if_known_or_if_the_others_have_none():
    assert rows("Pet\n4 Bog\nFen\n2 Mire", ["Pet", "Fen"])[::2] == [
        (1, "Pet", False),
        (1, "Fen", False),
    ]
    assert [name for _, name, _ in rows("My Marsh Deck\nPet\nBog\n9 Fen")] == ["Pet", "Bog", "Fen"]
    assert [name for _, name, _ in rows("fen lurker\nbog")] == ["fen lurker", "bog"]


def test_a_title_that_might_be_a_card_is_named():
    assert said("Fen Lurker\n4 Bog") == ['Line 1: "Fen Lurker" is taken as the title.']
    assert said("THE MARSH\n4 Bog") == said("100 Card Marsh Deck\n4 Bog") == []


def test_a_title_may_be_the_name_of_a_card():
    cards = "4 Bog\n2 Fen\n1 Mire"
    for top, count in (("PET\n", 3), ("Pet\n\n", 3), ("Pet\n", 4)):
        assert len(rows(top + cards, ["Pet"])) == count
        assert "title" in said(top + cards, ["Pet"])[0]
    assert len(rows(f"Pet (7)\n{cards}", ["Pet"])) == 3


def test_a_wrapped_name_is_joined():
    assert rows("2 Grey Trader\nOf Fens\n1 Bog", ["Grey Trader of Fens"])[0][:2] == (
        2,
        "Grey Trader Of Fens",
    )
    text = "2 Grey Trader of\nthe\nFens\n1 Bog"
    assert rows(text) == [(2, "Grey Trader of the Fens", False), (1, "Bog", False)]
    assert "end of the name above" in said(text)[0]
    assert len(rows("Ghoul\nGiant", ["Ghoul", "Giant", "Ghoul Giant"])) == 2


def test_a_blank_line_starts_no_sideboard_but_a_likely_one_is_named():
    text = "56 Bog\n4 Fen\n\n10 Pet\n5 Mire"
    assert len(rows(text)) == 4
    assert said(text)[0].startswith("Line 4: the last 15 cards look like a sideboard")


def test_what_is_left_out_is_counted():
    (notice,) = listing("4 Bog\nSideboard\n2 Pet\n# for Fridays\n1 Fen").notices
    assert str(notice) == "3 cards are left out as sideboard or maybeboard, from line 3."


def test_an_owners_heading_that_ends_a_sideboard_is_named():
    text = "Sideboard\n2 Pet\n\nTitans:\n1 Orsk"
    assert rows(text) == [(1, "Orsk", False)]
    assert "ends the sideboard" in said(text)[0]


def test_a_token_section_ends_at_a_heading_or_when_it_is_full():
    assert rows("//Tokens\n9 Ghoul\n\n//Fat\n2 Pet")[1] == (2, "Pet", False)
    assert rows("Tokens (9)\n9 Ghoul\n\n2 Pet")[1] == (2, "Pet", False)
    assert rows("Tokens\n9 Ghoul\n# the big one\n2 Pet")[1] == (2, "Pet", True)
    assert rows("Tokens\n9 Ghoul\n\n2 Pet\n9 Imp")[1:] == [(2, "Pet", False), (9, "Imp", True)]
    assert rows("Tokens\n\n9 Ghoul\n\n2 Pet")[1] == (2, "Pet", True)
    assert rows("Tokens\n9 Ghoul\nThe Rest\n2 Pet")[1] == (2, "Pet", False)
    assert rows("Non-token Creatures - 2\n2 Pet") == [(2, "Pet", False)]


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (
            "Creatures (5)\n4 Pet\nLands\n9 Bog",
            'Line 1: "Creatures (5)" states 5 cards, but the list has 4.',
        ),
        ("4 Pet\n9 Bog\n14 cards", 'Line 3: "14 cards" states 14 cards, but the list has 13.'),
        (
            "60 Tokens\n\nCreatures\n4 Pet",
            'Line 1: "60 Tokens" states 60 cards, but the list has 0.',
        ),
        ("// 3 Lands\n4 Bog", 'Line 1: "3 Lands" states 3 cards, but the list has 4.'),
    ],
)
def test_a_total_that_does_not_add_up_is_named(text, warning):
    assert said(text) == [warning]


def test_a_total_may_stand_below_its_cards():
    assert said("4 Pet\n2 Fen\n6 Creatures\n\n9 Bog\n9 Lands\n15 Cards") == []


@pytest.mark.parametrize("error", ["#N/A", "#REF!", "#DIV/0!", "#NAME?"])
def test_a_spreadsheets_error_in_the_first_column_is_no_comment(error):
    text = f"Quantity,Name\n{error},Ghoul\n# a remark, to be ignored\n3,Fen Lurker\n"
    assert rows(text) == DECK[:1]
    assert said(text) == [
        f'Line 2: skipped "{error} Ghoul": its count is not a whole number of cards.'
    ]


@pytest.mark.parametrize(
    "text",
    [
        "3 Fen Lurker\n1 Orsk, the Drowned\n- **Ghoul Token** (2/2, x20)",
        "3 Fen Lurker\n1 Orsk, the Drowned\nGhoul Token (black 2/2; 20 copies)",
        "Fen Lurker ........ 3\nOrsk, the Drowned … 1\nGhoul Token ... 20",
        "3 Fen Lurker, 1 Orsk, the Drowned and 20 Ghoul tokens.",
        "* 3 <c>Fen Lurker</c>\n* 1 <c>Orsk, the Drowned</c>\n* 20 Ghoul tokens",
        "3 Fen Lurker\n1 Orsk, the Drowned\n20 Reed (instead of Ghoul tokens)",
        "3 Fen Lurker\n1 Orsk, the Drowned\n20 Reed\n"
        "NOTICE! Mire is used in place of 5/5 Ogre Tokens. Reed is used in place of Ghoul tokens.",
    ],
)
def test_counts_and_stand_ins_as_a_page_words_them(text):
    assert rows(text, ["Fen Lurker", "Orsk, the Drowned", "Reed", "Mire"]) == DECK


@pytest.mark.parametrize("joint", ["-", "—", "=", "=>"])
def test_a_count_before_a_dash_stands_in_for_nothing(joint):
    assert rows(f"3 {joint} Fen Lurker\n20 {joint} Ghoul Token", ["Fen Lurker"])[-1] == DECK[-1]
    assert rows(f"3 Fen Lurker\nQty: 20 {joint} Ghoul Token", ["Fen Lurker"])[-1] == DECK[-1]


@pytest.mark.parametrize(
    ("line", "warned"),
    [
        *((f"Orsk {rest}", True) for rest in ("(Qty: 12)", "-> 12", "- Creature - x12", "# 12")),
        *((f"Orsk {rest}", False) for rest in ("(M19) 90", "{2}{B}", "(3/3)", "$12.50")),
    ],
)
def test_a_line_with_no_count_and_a_stray_number_is_one_card_but_not_in_silence(line, warned):
    text, known = f"3 Fen Lurker\n{line}\n20 Ghoul Token", ["Fen Lurker", "Orsk"]
    assert rows(text, known)[1] == (1, "Orsk", False)
    assert any("If its number is a count" in notice for notice in said(text, known)) == warned
