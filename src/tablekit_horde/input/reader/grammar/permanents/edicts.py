"""The grammar of standing rules that bind the Survivors alone, and so are orders for the table.

A rule belongs here only if the program keeps nothing that it changes.
"""

import re
from collections.abc import Sequence

from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.pointing import forgetting
from tablekit_horde.input.reader.scene import EACH_OPPONENT, THEIRS, Abilities, Said, Scene, Words
from tablekit_horde.input.reader.speech import SECOND_TRY, STATIC
from tablekit_horde.input.reader.wording import Mana
from tablekit_horde.rules.cards import Cards, Lasts, Limit, Who

_THEY = r"(?:your opponents|each opponent|an opponent|defending player)"
_THEIRS = r"(?:each )?[a-z ,-]+ (?:your opponents control|an opponent controls)"
_MANA = r"\{\S+"
_EDICTS = (
    rf"{_THEY} can't (?:cast|activate|draw|search|play|pay|sacrifice|untap|block|attack) .+",
    rf"{_THEY} (?:can cast spells only|must attack|plays? with) .+",
    rf"{_THEY}'s? maximum hand size is .+",
    rf"{_THEIRS}(?: with [a-z0-9 +/-]+)? (?:can't|must|attacks? each|blocks? each|don't untap"
    r"|doesn't untap|enters? tapped|lose [a-z, ]+ and can't have).*",
    rf"(?:[a-z]+ )?abilities of {_THEIRS} (?:can't be activated|cost {_MANA} more).*",
    rf"(?:[a-z]+ )*(?:spells|abilities) your opponents (?:cast|activate) .*costs? (?:{_MANA} more"
    r"|an additional [0-9] life).*",
    rf"if {_THEY} would (?:draw|search|mill|scry|surveil|explore) [^,]*,"
    r" (?:instead )?(?:that player|they) (?:skips|searches|mills?) [^,]+",
    # The Horde does not block, has no hand to hide, and needs no lands.
    r"[a-z -]+ can't block (?!unless|this turn)[a-z0-9 ~-]+",
    r"players (?:play with (?:their hands revealed)|can't (?:pay life|cycle cards).*)",
    r"players have no maximum hand size|each player may play an additional land on each of .+",
    r"any player may cast [a-z ]*spells as though they had flash",
    r"whenever (?:a|one or more) [a-z0-9 ]+ attacks? you(?: or a planeswalker you control)?,"
    r" (?:(?:it|that creature|those creatures) gets? -./-. until end of turn"
    r"|~ deals [0-9] damage to (?:it|that creature))",
    r"creatures with \w+walk can be blocked as though they didn't have \w+walk",
    r"creatures can't attack planeswalkers you control unless their controller pays \{\S+ .+",
    r"no more than one creature can attack ~ each combat",
    r"stun counters can't be removed from permanents your opponents control",
    r"nonbasic lands are mountains|all creatures attack each combat if able",
    r"creatures can't (?:attack you[a-z ]*|block) unless their controller pays"
    r" \{\S+ for each [a-z' ]+",
    r"~ can't be blocked unless (?:all|defending player) [a-z ]+",
    r"whenever an opponent casts a spell, counter it unless that player pays \{\S+",
    r"(?:permanents|creatures) entering don't cause abilities of permanents your opponents .+",
    r"each opponent who (?:cast|attacked) [a-z ]+ this turn can't [a-z ]+",
    r"creatures (?:you don't|your opponents) control get -./-. for each [a-z]+ counter on them",
    r"whenever an opponent taps a land for mana, that land doesn't untap [a-z' ]+",
    r"~ can't be the target of [a-z ]*(?:your opponents control|an opponent controls)[a-z ]*",
    r"~ must be blocked by [a-z ]+ if able",
    r"if a creature dealt damage by ~ this turn would die, exile it instead",
)
_EDICT = re.compile("|".join(f"(?:{one})" for one in _EDICTS))
# What the table could not work out, or would have to enter.
_REACHES_THE_HORDE = re.compile(
    r"\b(?:chosen|exiled|x|noted|you (?:draw|gain|may|create)|and you|counters on ~|same name"
    r"|as long as|enchanted|equipped|cause you|those card)\b|\""
)
_OUR_WORDS = {
    "your opponents": "the Survivors",
    "an opponent": "a Survivor",
    "each opponent": "each Survivor",
    "defending player": "the defending Survivor",
    "you don't control": "the Survivors control",
    "you control": "the Horde controls",
    "your": "the Horde's",
    "you": "the Horde",
    "~": "this card",
}
_THEIR_WORDS = re.compile("|".join(rf"(?<!\w){words}(?!\w)" for words in _OUR_WORDS))


@STATIC.reads_for_horde("<rest>", last=True)
def edict(rest: Words) -> Abilities | None:
    said = " ".join(word.printed if isinstance(word, Mana) else word for word in rest)
    said = said.replace(" ,", ",")
    if not _EDICT.fullmatch(said) or _REACHES_THE_HORDE.search(said):
        return None
    text = _THEIR_WORDS.sub(lambda words: _OUR_WORDS[words[0]], said)
    return Abilities(statics=(Limit(limit="other", cards=Cards(side=THEIRS), text=text),))


_BOUND = {EACH_OPPONENT: "each Survivor", "defender": "the defending Survivor"}


@SECOND_TRY.reads_for_horde(
    "<player> skips their next <skipped:rule>",
    "<player> can't cast <words> during (that player's|their) next turn",
)
def in_their_next_turn(
    scene: Scene, player: Who, rule: str = "", words: Sequence[str] = ()
) -> Said | None:
    if player not in _BOUND or not scene.your_turn:
        return None
    text = (
        f"skips their next {rule}" if rule else f"can't cast {' '.join(words)} in their next turn"
    )
    limit = Limit(limit="other", cards=Cards(side=THEIRS), text=f"{_BOUND[player]} {text}")
    return Said((Lasts(statics=(limit,), until="upkeep"),), forgetting(scene))


SKIPPED = Phrase[str]("skipped")
for _step in ("untap step", "draw step", "combat phase"):
    SKIPPED.means(_step, _step)
