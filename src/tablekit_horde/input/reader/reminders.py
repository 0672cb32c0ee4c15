"""When to show a line that is not understood. Its words are all that there is to go by."""

import re
from typing import Any

from tablekit_horde.input.reader.scene import Abilities, Scene
from tablekit_horde.rules.cards import Moment, Remind, Reminder, Trigger

FROM_THE_GRAVEYARD = re.compile(
    r"^(?:flashback|unearth|escape|retrace|jump-start|disturb|embalm|eternalize|encore|dredge"
    r"|harmonize|mayhem|recover)\b|~ from your graveyard|~ is in your graveyard"
)
_ON_ARRIVAL = re.compile(
    r"(?:as ~ enters|as an additional cost|~ enters(?!.* untap)|if [^,]* , (?:it|~) enters"
    r"|when ~ (?:enters|exploits)(?! or| and)|cast ~ only|~ costs|spend only|you may have ~ enter"
    r"|amplify|backup|bloodthirst|cascade|champion|devour|enchant|equip|exploit|hideaway|kicker"
    r"|offspring|ravenous|squad|storm|sunburst|tribute)\b"
)
_ON_ITS_END: dict[Moment, re.Pattern[str]] = {
    "put into graveyard": re.compile(r"if ~ would be put into a graveyard from anywhere"),
    "leaves": re.compile(r"when ~ dies or is put into exile"),
    "dies": re.compile(r"(?:when ~ dies|if ~ would die)\b"),
}
_IN_THEIR_TURN = re.compile(
    r"\b(?:opponents?|opponent's|players?|player's|target of|dies|die|you don't control|prevent"
    r"|(?:to|attacks?) you|you have (?:hexproof|shroud)|dealt damage|dealt to|destroyed|regenerate"
    r"|spells(?! you| can't be))\b"
)
_IN_COMBAT = re.compile(
    r"\b(?:attack|block|combat|damage|gets?\b|ha(?:s|ve)\b|power|dies?\b|sacrifices|target of"
    r"|a creature$|regenerate|end step)"
)
_IN_A_WAVE = re.compile(
    r"\[?[+-]?[0-9x]+\]? : |[ivx]+ [,—]|whenever (?:you(?! attack)|a player casts)"
    r"|.*\b(?:your (?:untap|upkeep|draw)|main phase|spells you cast|would create)"
)


def reminder(printed: str, text: str, scene: Scene) -> Abilities:
    """What shows the line `printed`, whose plain words are `text`."""
    if FROM_THE_GRAVEYARD.search(text):
        return Abilities(reminders=(Reminder(text=printed, when=("graveyard",)),))
    if scene.is_spell or _ON_ARRIVAL.match(text):
        return _shown(printed, [])
    for moment, words in _ON_ITS_END.items():
        if words.match(text):
            return _shown(printed, [], moment)
    if _IN_A_WAVE.match(text):
        # The upkeep's reminders stay in sight while the wave waits.
        return _shown(printed, ["survivors"] if "a player casts" in text else [], "upkeep")
    # What sets a trigger off gives its moment, and what it then does has no say.
    cue = text.partition(" , ")[0] if text.startswith("when") else text.removesuffix(" .")
    phases = ["survivors"] if _IN_THEIR_TURN.search(cue) else []
    if _IN_COMBAT.search(cue) or "." not in text:
        own = "creature" in scene.traits and cue.startswith(("~", "whenever ~", "when ~"))
        phases.append("attacks" if own else "combat")
    return _shown(printed, phases, None if phases else "upkeep")


def _shown(printed: str, phases: list[Any], moment: Moment | None = None) -> Abilities:
    """While the card waits to resolve, since the table may counter it, and at those later times."""
    standing = Reminder(text=printed, when=("cast", *phases))
    timed = (Trigger(when=(moment,), effects=(Remind(text=printed),)),) if moment else ()
    return Abilities(reminders=(standing,), triggers=timed)
