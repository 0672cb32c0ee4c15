"""Phrases for the Survivors' own cards and creatures."""

from tablekit_horde.rules.commands.phrases import phrase as when
from tablekit_horde.rules.commands.phrases.phrase import Phrase

_OURS = "(of )?(my|our) (own )?(creatures?|tokens?|guys?|dudes?|blockers?)|of (mine|ours)"
_ONE = "(my|our) (creature|token|guy|dude|blocker)"
_SOME = "(creatures?|tokens?|guys?|dudes?|blockers?|[0-9]+/[0-9]+s?( [a-z]+)*)"
_ENTER = "(enter~|etbs?|come~ in)( the battlefield| play)?"
_TRINKETS = "(treasure|clue|food|blood|map|powerstone)s?"
_FED_TO = "(sacrifice~|sac~) (an?|1|the|another) [a-z0-9/]+( token)? to (my |our |the )?"
_LOSE = "(lose~|sacrifice~|sac~)"
_MINE = "(my |our )?<rest>"
_LOYALTY = (
    Phrase(f"{_MINE} (plus|up) <n>", "use {rest} +{n}", when=when.it_is_our_walker),
    Phrase(f"{_MINE} (minus|down) <n>", "use {rest} -{n}", when=when.it_is_our_walker),
    Phrase(f"(plus|uptick~|tick~ up) {_MINE}", "use {rest} +", when=when.it_is_our_walker),
    Phrase(f"(minus|downtick~|tick~ down) {_MINE}", "use {rest} -", when=when.it_is_our_walker),
    Phrase(f"(ult~|ultimate) {_MINE}", "use {rest} ultimate", when=when.it_is_our_walker),
    Phrase(
        f"{_MINE} (take~ <n><dmg>|lose~ (?P<sum>[0-9]+)( loyalty)?)",
        "walker {rest} -{n}",
        when=when.it_is_our_walker,
    ),
    Phrase(f"{_MINE} (gain~|get~) <n> loyalty", "walker {rest} +{n}", when=when.it_is_our_walker),
)
OWN_CARDS = (
    *_LOYALTY,
    Phrase(f"(<some> ({_OURS})|{_ONE}) (die~|(is|are) dead)", "died {n}"),
    Phrase(f"(<some> ({_OURS})|{_ONE}) {_ENTER}", "entered {n}"),
    Phrase(
        f"{_FED_TO}(?P<rest>.+?),? (on|at|targeting) <what>",
        "use {rest} on {what}",
        when=when.it_has_a_use,
    ),
    Phrase(f"{_FED_TO}<rest>", "use {rest}", when=when.it_has_a_use),
    Phrase(f"{_LOSE} <some> ({_OURS})", "died {n}"),
    Phrase(f"{_LOSE} <some> {_SOME}", "died {n}", ("we",)),
    Phrase(f"{_LOSE} <some> {_SOME}", "died {each}", ("each",)),
    Phrase(
        "sac~ <some> (?P<what>creatures?|tokens?)",
        ("died {n}", "sacrifice {n} {what}"),
        when=when.ours_watch_deaths,
    ),
    Phrase("(play~|drop~) <some> lands?|landfall", "entered {n} land"),
    Phrase(f"(make~|create~|get~|play~|cast~) <some> {_SOME}", "entered {n}", ("we",)),
    Phrase(f"(make~|create~) <some> {_TRINKETS}( tokens?)?", "entered {n} artifact"),
    Phrase("(make~|create~) <some> (?!.*cop(y|ies)|.* for )[a-z ]+", "entered {n}", ("we",)),
    Phrase(
        "(make~|create~) <some> (?P<rest>(?!cop(y|ies))[a-z]+( tokens?)?)",
        "entered {n}",
        when=lambda draft, parts: not when.it_is_the_hordes(draft, parts),
    ),
    Phrase("(bounce~|exile~|tuck~) (my|our) <rest>", "remove {rest}", when=when.it_is_ours),
    Phrase("(kill~|destroy~) (my|our) <rest>", "died {rest}", when=when.it_is_ours),
    Phrase(
        "(sacrifice~|sac~) (my |our )?<rest>", ("use {rest}", "died {rest}"), when=when.it_has_a_use
    ),
    Phrase("(sacrifice~|sac~|lose~) (my |our )?<rest>", "died {rest}", when=when.it_is_ours),
    Phrase("(my |our )?<rest> (die~|is dead)", "died {rest}", when=when.it_is_ours),
    Phrase(
        "(my |our )?<rest> (leaves?|left|is gone)( play)?", "remove {rest}", when=when.it_is_ours
    ),
    Phrase("(my |our )?<rest> (survive~|live~)", "keep {rest}"),
    Phrase(
        "(block~|chump~) <what> with (my |our |the )?<rest>",
        "block {what} with my {rest}",
        when=when.it_is_ours,
    ),
    Phrase("(my |our )?<rest> blocks? <what>", "block {what} with my {rest}", when=when.it_is_ours),
    Phrase(
        "fight~ <what> with (my |our |the )?<rest>",
        "fight {what} with my {rest}",
        when=when.it_is_ours,
    ),
    Phrase("(my |our )?<rest> fight~ <what>", "fight {what} with my {rest}", when=when.it_is_ours),
    Phrase("(flicker~|blink~) (my |our )<rest>", "flicker {rest}"),
    Phrase("(activate~|use~|crack~) (my |our )?<rest>", "use {rest}"),
    Phrase("overload~ <rest>", "cast {rest} overloaded"),
    Phrase("(play~|cast~|slam~) (an? |my |our )?<rest>", "cast {rest}"),
    Phrase("(remember|remind me)( that)? <rest>", "note {rest}"),
)
