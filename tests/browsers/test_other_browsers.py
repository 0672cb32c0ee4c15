"""Both games by taps in WebKit and Firefox, served and static, against the engine's own figures."""

from selenium.webdriver import Keys

from tablekit import Match
from tablekit_discord import Discord
from tablekit_discord.rules.ponies import CODES, NAMES

LORD = "12 Zombie Token\n1 Death Baron\n40 Zombie Token\n"
VIEW = """const script = document.querySelector("script[src]").src;
const { request, tableId } = await import(script.replace(/(static\\/start|games\\/\\w+)\\/page.js$/,
  "static/transport.js"));
return (await request(`tables/${tableId}/state`)).view;"""


def begin(player, game, seed, pasted=None):
    player.tap(f"^{game}", "label")
    if pasted:
        player.tap("^Your own", "label")
        player.find("^Deck list", "textarea").send_keys(pasted.replace("\n", Keys.ENTER))
    player.find("^Seed", "input").send_keys(str(seed))
    player.check_page("start")
    player.tap("^Start$")
    player.find("^Log$")


def play_the_horde(player):
    begin(player, "The Horde", 1, LORD)
    while (view := player.run(VIEW))["phase"] != "attack":
        player.tap("", "button.next")
    zombies = next(pile["count"] for pile in view["battlefield"] if pile["name"] == "Zombie")
    assert view["incoming"] == 3 * zombies + 2
    player.check_page("horde")
    player.tap("Zombie", "button.card")
    player.tap("^All$")
    player.check_page("horde-sheet")
    player.tap("^Block$")
    player.tap("", "button.next")
    player.find("^Life 18$")
    player.tap("^Undo$")
    player.find("^Life 20$")
    player.find("^Command$", "input").send_keys("life 33", Keys.ENTER)
    player.find("^Life 33$")


def leave_the_horde(player):
    player.tap("^Menu$")
    player.tap("^New or saved game$")
    player.find("33 life", "a")


def play_discord(player):
    match = Match(Discord(), seed=3)
    begin(player, "Discord's game", 3)
    player.tap(f"^{NAMES[CODES.index('TS')]}: Move")
    match.play("m TS")
    player.tap("^Hint")
    player.check_page("discord")
    player.tap("^Do it")
    for line in match.play("hint")[0].commands:
        match.play(line)
    player.sees("Turn 3")
    assert player.run(VIEW) == match.view().model_dump(mode="json")
    player.tap("^Log$")
    player.check_page("log")


def test_both_games_from_the_server(player, serve):
    player.open(serve("web").url)
    play_the_horde(player)
    player.open(player.driver.current_url)
    player.find("^Life 33$")
    leave_the_horde(player)
    play_discord(player)


def test_both_games_from_the_static_site_and_the_second_with_no_host(player, host):
    site = host()  # Each page that is loaded starts Python, which is slow: so there are two.
    player.open(site.url)
    player.run("await navigator.serviceWorker.ready")
    play_the_horde(player)
    site.close()
    leave_the_horde(player)
    play_discord(player)
