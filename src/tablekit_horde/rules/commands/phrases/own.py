"""Phrases for the Survivors' own cards and creatures."""

from tablekit_horde.rules.commands.phrases import phrase as when
from tablekit_horde.rules.commands.phrases.phrase import Phrase, Refusal

_OURS = "(of )?(my|our) (own )?(creatures?|tokens?|guys?|dudes?|blockers?)|of (mine|ours)|blockers?"
_ONE = "((my|our) (creature|token|guy|dude|commander)|(my |our |the )?blocker)"
_SOME = "(creatures?|tokens?|guys?|dudes?|blockers?|[0-9]+/[0-9]+s?( [a-z]+)*)"
_ENTER = "(enter~|etbs?|come~ in)( the battlefield| play)?"
_TRINKETS = "(treasure|clue|food|blood|map|powerstone)s?"
_FED_TO = "(sacrifice~|sac~) (an?|1|the|another) [a-z0-9/]+( token)? to (my |our |the )?"
_AIMED = "(,| and| to)? (on|at|targeting|ping~|hit~|shoot~)"
_NO_CREATURE = "(?!.*(cop(y|ies)| for |mana|mistake|land drop|attack|emblem|energy|deal))"
_TYPES = "land|artifact|enchantment"
_SPELLS = "(creature|instant|sorcery|sorcerie|artifact|enchantment)( spell)?s?"
_A_WORD = f"(?P<rest>(?!{_TYPES}|permanent|planeswalker|card|fetch|{_TRINKETS})[a-z]+)( tokens?)?"
_LOSE = "(lose~|sacrifice~|sac~)"
_MINE = "(my |our )?(?P<rest>.+?)"
_LOYALTY = (
    Phrase(f"{_MINE} (plus|up) <n>", "use {rest} +{n}", when=when.it_is_our_walker),
    Phrase(f"{_MINE} (minus|down) <n>", "use {rest} -{n}", when=when.it_is_our_walker),
    Phrase(f"{_MINE} (plus|upticks)", "use {rest} +", when=when.it_is_our_walker),
    Phrase(f"{_MINE} (minus|downticks)", "use {rest} -", when=when.it_is_our_walker),
    Phrase(f"(plus|uptick~|tick~ up) {_MINE}", "use {rest} +", when=when.it_is_our_walker),
    Phrase(f"(minus|downtick~|tick~ down) {_MINE}", "use {rest} -", when=when.it_is_our_walker),
    Phrase(f"(?P<cost>[-+][0-9]+) {_MINE}", "use {rest} {cost}", when=when.it_is_our_walker),
    Phrase(
        f"{_MINE} (is at|(goes |down |up )?to) <n>", "walker {rest} {n}", when=when.it_is_our_walker
    ),
    Phrase(f"{_MINE} (ults|ultimates)", "use {rest} ultimate", when=when.it_is_our_walker),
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
        f"{_FED_TO}(?P<rest>.+?){_AIMED} <what>",
        "use {rest} on {what}",
        when=when.it_has_a_use,
    ),
    Phrase(f"{_FED_TO}<rest>", "use {rest}", when=when.it_has_a_use),
    Phrase(
        "(sacrifice~|sac~) <n> [a-z0-9/]+( tokens)? to (my |our |the )?"
        f"(?P<rest>.+?){_AIMED} <horde>",
        "use {rest} x={n} on horde",
        when=when.it_has_a_use,
    ),
    Phrase(f"{_LOSE} <some> ({_OURS})", "died {n}"),
    Phrase(f"{_LOSE} <some> {_SOME}", "died {n}", ("we",)),
    Phrase(f"{_LOSE} <some> {_SOME}", "died {each}", ("each",)),
    Phrase(
        "(sacrifice~|sac~) <some> creatures?",
        "sacrifice {n} creatures; died {each}",
        ("all",),
        when.deaths_are_watched,
    ),
    Phrase(
        "sac~ <some> (?P<what>creatures?|tokens?)",
        ("died {n}", "sacrifice {n} {what}"),
        when=when.ours_watch_deaths,
    ),
    Phrase("(play~|drop~) <some> lands?|landfall|land drop", "entered {n} land"),
    Phrase(f"(play~|cast~) <some> (?P<rest>{_SPELLS})", "cast {n} {rest}"),
    Phrase(f"(make~|create~|get~|play~|cast~) <some> {_SOME}", "entered {n}", ("we",)),
    Phrase(f"(make~|create~) <some> {_TRINKETS}( tokens?)?", "entered {n} artifact"),
    Phrase(f"get~ <some> {_TRINKETS}( tokens?)?", "entered {n} artifact", ("we",)),
    Phrase(f"(make~|create~) <some> {_NO_CREATURE}[a-z ]+", "entered {n}", ("we",)),
    Phrase(
        f"(make~|create~) <some> (?P<rest>{_NO_CREATURE}[a-z]+( tokens?)?)",
        "entered {n}",
        when=lambda draft, parts: not when.it_is_the_hordes(draft, parts),
    ),
    Phrase(f"<some> {_SOME} {_ENTER}", ("entered {n}", "token {n} SIZE NAME")),
    Phrase("(become~|became|take~|got)? ?(the )?(monarch|monarchy|crown)", "monarch us", ("we",)),
    Phrase("(become~|became|take~)? ?(the )?(monarch|crown)", "monarch horde", ("horde",)),
    Phrase("(bounce~|exile~|tuck~) (my|our) <rest>", "remove {rest}", when=when.it_is_ours),
    Phrase("(my|our) <rest> (is|was|get~) (bounced|exiled)", "remove {rest}", when=when.it_is_ours),
    Phrase("(kill~|destroy~) (my|our) <rest>", "died {rest}", when=when.it_is_ours),
    Phrase(
        "(sacrifice~|sac~) (my |our )?<rest>", ("use {rest}", "died {rest}"), when=when.it_has_a_use
    ),
    Phrase("(sacrifice~|sac~|lose~) (my |our )?<rest>", "died {rest}", when=when.it_is_ours),
    Phrase(
        "(my |our )?<rest> (die~|is dead|(is|was|get~) killed)", "died {rest}", when=when.it_is_ours
    ),
    Phrase(
        "(my |our )?<rest> trigger~",
        Refusal("It triggers on `died 1`, `entered 1` and what the Horde does, or else by `use`."),
        when=when.it_is_ours,
    ),
    Phrase(
        "(my |our )?<rest> (leaves?|left|is gone)( play)?", "remove {rest}", when=when.it_is_ours
    ),
    Phrase(f"{_LOSE} <some> {_TRINKETS}( tokens?)?", "died {n} artifact", ("we",)),
    Phrase(f"(sacrifice~|sac~) <some> (?P<rest>{_TYPES})s?", "died {n} {rest}", ("we",)),
    Phrase(f"(sacrifice~|sac~) <some> {_A_WORD}", "died {n}", ("we",), when.it_is_unnamed),
    Phrase(f"(my|our) {_A_WORD}(?<!s) (dies|died|is dead)", "died 1", when=when.it_is_unnamed),
    Phrase(f"<n> of (my|our) {_A_WORD} (die~|are dead)", "died {n}", when=when.it_is_unnamed),
    Phrase("(my |our )?<rest> (survive~|live~)", "keep {rest}"),
    Phrase(
        "(block~|chump~) <what> with (my |our |the )?<rest>",
        "block {what} with my {rest}",
        when=when.it_is_ours,
    ),
    Phrase(
        "(my |our )?<rest> (block|chump)s? <what>",
        "block {what} with my {rest}",
        when=when.it_is_ours,
    ),
    Phrase(
        "fight~ <what> with (my |our |the )?<rest>",
        "fight {what} with my {rest}",
        when=when.it_is_ours,
    ),
    Phrase("(my |our )?<rest> fight~ <what>", "fight {what} with my {rest}", when=when.it_is_ours),
    Phrase("(flicker~|blink~) (my |our )<rest>", "flicker {rest}"),
    Phrase("(activate~|use~|crack~|cycle~|channel~) (my |our )?<rest>", "use {rest}"),
    Phrase("overload~ <rest>", "cast {rest} overloaded"),
    Phrase("(play~|cast~|slam~) (an? |my |our )?<rest>", "cast {rest}"),
    Phrase("(remember|remind me)( that)? <rest>", "note {rest}"),
)
