"""The lines that mean nothing to a Horde: it has infinite mana and haste, does not block, casts
what it reveals in the plain way, and uses no activated ability but to come back or to regenerate.
"""

import re

_OTHER_WAYS_TO_PAY = (
    "affinity for [a-z ]+|assist|compleated|convoke|delve|improvise|undaunted"
    r"|(?:bestow|blitz|cleave|dash|disguise|emerge|evoke|foretell|freerunning|madness|megamorph"
    r"|miracle|morph|mutate|(?:commander )?ninjutsu"
    r"|plot|prowl|sneak|spectacle|surge|warp|web-slinging"
    r"|splice onto [a-z ]+) (?:\$|\{x\}\S*)"
    r"|(?:awaken|suspend) [0-9]+ — \$|prototype \$ [—-] [0-9/]+|morph — [^.]+"
    r"|(?:if [^.,]+ , )?you may [^.]+ rather than pay ~'s mana cost(?: if [^.]+)?"
    r"|you may pay \$ rather than pay the mana cost for [a-z ]*spells (?:that )?you cast"
    r"|[^.,]*spells you cast have (?:convoke|delve|improvise|affinity for [a-z ]+|prowl \$)"
    r"|you may cast [a-z ]*spells without paying their mana costs|fuse"
    r"|if [^.]+ , you may cast ~ without paying its mana cost|more than meets the eye \$"
    r"|[a-z]+ offering|emerge from artifact \$|convoke , delve"
    r"|impending [0-9] — \$|(?:madness|evoke|emerge|blitz|suspend [0-9x]) — [^.]+"
)
# What makes a thing cheaper, or lets it be done sooner, whenever that holds.
_EASIER = (
    r"(?:(?:if|as long as|during) [^.,]+ , )?"
    r"(?:(?:~|[^.]*(?:spells? [a-z ]*you cast|abilit(?:y|ies) (?:of|you activate)"
    r"|costs you pay)[^.,]*)"
    r" costs? (?:\$|\{x\}) less[^.]*(?: \. this effect (?:reduces only|can't reduce) [^.]*)?"
    r"|[a-z ]*spells you cast cost \$ more to cast|spend only [a-z ]*mana [a-z ]*to cast ~"
    r"|you don't lose unspent [a-z ]*mana as steps and phases end"
    r"|if you would lose unspent mana , that mana becomes [a-z]+ instead"
    r"|you may play (?:an|two) additional lands? on each of your turns"
    r"|you may cast (?:~|[^.,]*spells) as though (?:it|they) had flash[^.]*"
    r"|you may activate [^.,]* as though (?:it|they|those creatures) had haste)"
)
_ACTIVATED_KEYWORDS = (
    r"(?:[a-z ]*cycling \$ , )?(?:[a-z ]*cycling|transmute|scavenge|level up|reinforce [0-9]+ —)"
    r" (?:\$|\{x\}\S*)"
    r"|(?:crew|saddle) [0-9]+"
)
_NEVER_MATTERS = (
    "~ attacks (?:or blocks )?each (?:combat|turn) if able|~ can block [^.,]+|~ can't block [^.,]+"
    "|[a-z ]+ you control attack each combat if able|~ has haste as long as [^.,]+"
    "|~ blocks each combat if able|you have no maximum hand size"
    "|if you would gain life , you gain [^.]+ instead|(?:craft with [^.]+|reinforce x — \\S+)"
    "|skip your draw step|your maximum hand size is [a-z ]+"
    "|you may choose not to untap ~ during your untap step"
    "|you may look at the top card of your library any time"
    r"|the \"legend rule doesn't apply(?: to [a-z ]+ you control)?"
    "|[a-z ]+ cards? in your hand (?:has|have) (?:[a-z]*cycling|miracle|ninjutsu|warp) [$]"
    "|you may spend (?:[a-z]+ )?mana as though it were mana of any (?:color|type)[a-z ]*"
    "|~ can be your commander|partner(?: (?:—|with) [^.]+)?|choose a background"
    "|doctor's companion|friends forever|companion — [^.]+|commander creatures you own [^.]+"
    "|a deck can have (?:any number of|up to [a-z]+) cards named ~"
    "|if ~ is in your opening hand , you may begin the game with it on the battlefield"
    r"|you may reveal ~ from your opening hand \. if you do , [^.]+"
)
_UNUSED = re.compile(
    f"(?:{_OTHER_WAYS_TO_PAY}|{_EASIER}|{_ACTIVATED_KEYWORDS}|{_NEVER_MATTERS})(?: \\.)?"
)

_SAYS_MORE = re.compile(
    r"can't be|be blocked|block .*\b(?:attack(?!ing player)|and (?:has|gets))|cast and "
    r"|haste as long as .* and (?:has|gets)"
    r"|\b(?:have|has|gets?|gains?|draws?|creates?|deals?|puts?|exile|return|lose)\b.* and .* less"
)

_ACTIVATED = re.compile(r"(?!when|at |as |if |choose|[^:]*target)[^:•.\"—]+ : ")
_LOYALTY = re.compile(r"\[?[+-]?[0-9x]+\]? : ")
_STILL_MATTERS = re.compile(
    r"may activate|\bregenerate\b|~ from your graveyard to the battlefield"
    r"|cast [^.]*from your graveyard"
)
_LEVELS = re.compile(r"level [0-9]|\$ : level [0-9]|station\b")


def is_unused(words: list[str]) -> bool:
    """Whether the line can be left out with nothing to remember."""
    text = " ".join(words)
    if _ACTIVATED.match(text):
        return not _LOYALTY.match(text) and not _STILL_MATTERS.search(text)
    return bool(_UNUSED.fullmatch(text)) and not _SAYS_MORE.search(text)


def opens_levels(words: list[str]) -> bool:
    """Whether this line and all below it need an activated ability to be used first."""
    return bool(_LEVELS.match(" ".join(words)))
