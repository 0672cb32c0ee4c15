"""The table's own words for the commands. The first phrase that fits a line is its meaning.

`wording.pattern` explains the shorthand. A line comes here without its subject.
"""

from tablekit_horde.rules.commands import phrasebook as when
from tablekit_horde.rules.commands.phrasebook import Phrase, Refusal
from tablekit_horde.rules.commands.wording import Subject

HORDE: tuple[Subject, ...] = ("horde",)
ITS_OWN: tuple[Subject, ...] = ("horde", "nobody")
WE: tuple[Subject, ...] = ("we", "each")
ANYONE: tuple[Subject, ...] = ("we", "horde", "nobody")

_END_TURN = (
    "(end~|pass~|finish~|next|ship~)( of)?( the| my| our)? turn|end|eot|(your|hordes) (turn|go)"
)
_NO_BLOCKS = "no block(s|ers|ing)?|(dont|do not|wont|not|cant) block(ing)?( anything)?|block none"
_TAKE_IT = (
    "no (more|other) block(s|ers)|(take~|eat~) (it|it all|all of it|them|everything|"
    "(all )?(the )?(damage|hits?|rest))|let (it|them|the rest)( all)? (through|in|hit)|"
    "(done|finished) blocking|(go to |deal )(combat )?damage"
)
_RESOLVE = (
    "no (responses?|counters?|answers?)|(let )?(it|that|them|all|everything|(the )?wave) resolves?|"
    "resolve~( it| them| that| everything| the wave| wave| the stack)?( all)?"
)
MOVING_ON = (
    Phrase(
        f"{_END_TURN}|{_NO_BLOCKS}|{_TAKE_IT}|{_RESOLVE}|pass~",
        Refusal("First answer the question. `next` takes its default."),
        when=when.asked,
    ),
    Phrase(
        _END_TURN, Refusal("The Horde's wave is waiting: `next` resolves it."), when=when.in_a_wave
    ),
    Phrase(_END_TURN, "next"),
    Phrase(_NO_BLOCKS, ("next", "unblock attackers"), when=when.any_is_blocked),
    Phrase(f"{_NO_BLOCKS}|{_TAKE_IT}", "next", when=when.under_attack),
    Phrase(f"{_NO_BLOCKS}|{_TAKE_IT}", Refusal("The Horde is not attacking now. `next` moves on.")),
    Phrase("resolve~ (just |only )?(1|(the )?(first|next)( 1| spell| pile| card)?)", "step"),
    Phrase(_RESOLVE, "next", when=when.in_a_wave),
    Phrase(_RESOLVE, Refusal("Nothing is waiting to resolve. `next` moves on.")),
    Phrase("resolve~ <what>", Refusal("A wave resolves in order: `step` takes its first pile.")),
    Phrase(
        "pass~( priority)?|(all )?done|go( on| ahead)?|continue|proceed|move on|moving on|"
        "carry on|ok|okay|k|ready|next( phase| step| 1)?",
        "next",
    ),
    Phrase(
        "no attack(s|ers)?|(dont|do not|wont|not) attack(ing)?|skip (combat|attacks?)",
        Refusal("Then there is nothing to enter. `next` ends your turn."),
    ),
    Phrase("(an )?(extra|another|second|additional|new) combat( phase| step)?", "combat"),
    Phrase("concede~( the game)?|surrender~|resign~|forfeit~|scoop~|give~ up", "concede"),
    Phrase(
        "oops|whoops|(go |take (it|that) )?back|takeback|rewind|revert|cancel",
        Refusal("`undo` takes the last step back."),
    ),
)

_ATTACK = "(attack~|swing~|confront~|bash~|smash~|connect~|get~ in|alpha( strike)?)( in| out)?"
_AT = "( (at |into |on )?(<horde>|<library>))?"
_BURN = "(burn~( the)?( bodies)?|(burn~|attack~|swing~ at) <its>(graveyard|yard|gy))"
_HURT = "(hit~|damage~|dmg|ping~|shoot~|zap~|burn~|blast~)"
_DEAL = "((deal~|do~|ping~( for)?) )"
_TEAM = r"(?P<team>((an? |[0-9]+x? )?[0-9]+/[0-9]+s?(,? and |, | ?\+ ?| |$))+)"
DAMAGE = (
    Phrase(f"{_ATTACK}{_AT}( for)? <sum><dmg>,?( with)? lifelink", "confront {n}; life +{n}"),
    Phrase(f"{_ATTACK}{_AT}( for)? <sum><dmg>( to <horde>| in the air)?", "confront {n}"),
    Phrase(f"{_ATTACK}{_AT} with <sum> (damage|power)", "confront {n}"),
    Phrase(f"{_ATTACK}{_AT} with [^/]+ for <sum><dmg>", "confront {n}"),
    Phrase(f"{_ATTACK}{_AT} with {_TEAM}", "confront {n}"),
    Phrase(f"{_BURN}( for| with)? <sum>(<dmg>| cards?| bodies)", "burn {n}"),
    Phrase(f"{_DEAL}?<n> combat damage( to <horde>)?", "confront {n}"),
    Phrase("hit~( <horde>)? for <sum><dmg>", "confront {n}", when=when.our_turn),
    Phrase("(attack~|swing~)( .*)?", Refusal("Give your attackers' damage, as in `attack 7`.")),
    Phrase("drain~( <horde>)?( for)? <n><life>", "damage {n}; life +{n}"),
    Phrase("burn~ <horde>( for)? <n><dmg>", ("damage {n}", "burn {n}")),
    Phrase(f"{_HURT}( <horde>)?( for)? <n><dmg>( to <horde>)?", "damage {n}"),
    Phrase(f"{_DEAL}<n>( direct| noncombat)?<dmg>", "damage {n}"),
    Phrase("(direct|noncombat)( damage)? <n>", "damage {n}"),
    Phrase("<n> (direct|noncombat)<dmg>", "damage {n}"),
    Phrase(f"{_DEAL}?<n>( direct)?<dmg> (to|at) (<horde>|<library>)", "damage {n}"),
    Phrase(f"{_DEAL}?<n><dmg> to (us|me|the survivors)", "life -{n}", ANYONE),
    Phrase(f"{_DEAL}?<n><dmg> to each player", "damage {n}; life -{each}", ANYONE),
    Phrase("each player (lose~|take~) <n>(<dmg>|<life>)", "damage {n}; life -{each}"),
    Phrase("(take~|lose~) <n>(<dmg>|<life>)", "damage {n}", HORDE),
    Phrase("gain~ <n><life>", Refusal("The Horde's life gain does nothing."), HORDE),
    Phrase("<n> (damage|dmg)", ("damage {n}", "life -{n}")),
    Phrase(f"{_DEAL}?<n><dmg> (to|on|at) <what>", "hit {what} {n}"),
    Phrase(f"{_HURT} <what>( for| with| by)? <n><dmg>( each)?", "hit {what} {n}"),
    Phrase("(prevent~ (all )?(the )?(combat )?damage|fog~( it| them| the attack)?)<eot>", "fog"),
)

_TOTAL = "(our |my |the )?(?P<total>life|poison|time|intensity)( total)?"
_POISON = "<some> (more )?(poison|infect)( counters?| damage)?"
TOTALS = (
    Phrase(f"(get~|take~|gain~|add~) {_POISON}", "poison +{n}"),
    Phrase(f"(remove~|lose~|heal~|cure~) {_POISON}", "poison -{n}"),
    Phrase("<n> poison( counters?)?", ("poison +{n}", "poison {n}"), when=when.poisoned),
    Phrase("<n> poison( counters?)?", "poison +{n}"),
    Phrase("(gain~|heal~|lifelink~|lifegain)( for| life)? <sum><life>", "life +{n}"),
    Phrase("(get~|add~|plus) <n> life|(go~ )?up (?P<sum>[0-9]+)<life>", "life +{n}"),
    Phrase("(lose~|pay~|spend~|minus|(go~ )?down)( life)? <sum><life>", "life -{n}"),
    Phrase("gain~ <n><life>", "life +{each}", ("each",)),
    Phrase("(lose~|pay~|take~) <n>(<life>|<dmg>)", "life -{each}", ("each",)),
    # The attack's damage is taken by moving on, and must not be taken twice.
    Phrase("take~ <n><dmg>", ("next", "life -{n}"), when=when.attackers_are_coming),
    Phrase("take~ <sum><dmg>", "life -{n}"),
    Phrase("(go~ )?((down|up|back) )?(to|at) <n><life>", "life {n}", ("we",)),
    Phrase(f"(?P<change>[-+][0-9]+) {_TOTAL}", "{total} {change}"),
    Phrase(
        f"(set~ |make~ )?{_TOTAL}( to| is| at| becomes| is now| goes to| ?[=:]) ?<n>", "{total} {n}"
    ),
    Phrase(f"set~ {_TOTAL} <n>", "{total} {n}"),
    Phrase(f"(raise~|increase~) {_TOTAL} by <n>", "{total} +{n}"),
    Phrase(f"(lower~|reduce~|decrease~) {_TOTAL} by <n>", "{total} -{n}"),
    Phrase(f"{_TOTAL} (up|plus) (by )?<n>", "{total} +{n}"),
    Phrase(f"{_TOTAL} (down|minus) (by )?<n>", "{total} -{n}"),
    Phrase(r"life -<sum>(?P<gain>\+[0-9]+)", ("life -{n}; life {gain}", "life -({n}{gain})")),
    Phrase("<n> life", ("life +{n}", "life {n}")),
    Phrase(r"\+<n>", ("life +{n}", "poison +{n}")),
    Phrase("-<n>", ("life -{n}", "damage {n}")),
)

_CARDS = "( more)?( cards?)?"
_YOURS = Refusal(
    "The program keeps only the Horde's cards, so there is nothing to enter. "
    "If the Horde does it, leave out the subject."
)
_MAKE = "(make~|create~|spawn~|add~|summon~)"
THE_HORDES_OWN = (
    Phrase(f"mill~ <horde>( for)? <some>{_CARDS}", "mill {n}"),
    Phrase("(draw~|mill~|discard~|shuffle~|scry|tutor~)( .*)?", _YOURS, WE),
    Phrase(
        f"mill~( for| the top| top)?( <some>)?{_CARDS}( (from|off|of) <library>)?",
        "mill {n}",
        ITS_OWN,
    ),
    Phrase(f"draw~( <some>)?{_CARDS}", "draw {n}", ITS_OWN),
    Phrase(f"discard~( <some>)?( random)?{_CARDS}( at random)?", "discard {n}", ITS_OWN),
    Phrase("discard~ <what>", "discard {what}", ITS_OWN),
    Phrase("edict~( <horde>)?", "sacrifice 1"),
    Phrase("(sacrifice~|sac~)", "sacrifice 1", ITS_OWN),
    Phrase("(sacrifice~|sac~) <what>( at random)?", "sacrifice {what}", ITS_OWN),
    Phrase("(re)?shuffle~( <library>)?", "shuffle", ITS_OWN),
    Phrase("shuffle~ <what> (back )?in(to <library>)?", "move {what} to library", ANYONE),
    Phrase(
        f"(reveal~|look~ at|peek~( at)?|show~)( the| its)?( top| next)?( <n>)?{_CARDS}"
        "(?<!show)(?<!show cards)( (of|from) <library>)?",
        "reveal {n}",
        ANYONE,
    ),
    Phrase(f"({_MAKE}|get~|tokens?) <some> <rest>", "token {n} {rest}", HORDE),
    Phrase("give~ <horde> <some> <rest>", "token {n} {rest}"),
    Phrase("tokens? <some> <rest>", "token {n} {rest}"),
    Phrase(f"{_MAKE} <some> <rest> for <horde>", "token {n} {rest}"),
    Phrase(f"{_MAKE} <some> (token )?cop(y|ies) of (the )?<rest>", "token {n} {rest}", ("nobody",)),
    Phrase(f"{_MAKE} <some> <rest>", "token {n} {rest}", ("nobody",), when.it_is_the_hordes),
    Phrase("(roll~ )?(an? )?(?P<dice>[0-9]* ?d[0-9]+)", "roll {dice}", ANYONE),
    Phrase("roll~ (an? )?<n>[- ]sided (die|dice)", "roll d{n}", ANYONE),
    Phrase("roll~( <some>| the)? (die|dice)", "roll {n}d6", ANYONE),
    Phrase("(flip~|toss~)( a)? coin|coin( ?flip| toss)?|flip", "choose heads, tails", ANYONE),
    Phrase(
        "((choose~|pick~) )?(an? )?(random )?(player|survivor|opponent)( at random)?",
        "choose player",
        ANYONE,
    ),
    Phrase("(choose~|pick~) (between )?<what>,? (or|and) <rest>", "choose {what}, {rest}", ITS_OWN),
    Phrase("(choose~|pick~) <rest>", "choose {rest}", ITS_OWN),
)

_NO_REGENERATION = (
    ",? (and )?((with )?no|without|(they |it )?(cant|cannot)( be)?) regen(erat(e|ed|ion))?"
)
_DEEDS = {
    "kill": "kill~|slay~",
    "destroy": "destroy~|blow~ up|nuke~|wipe~( out)?",
    "bury": "bury",
    "exile": "exile~|rfg",
    "bounce": "bounce~",
    "counter": "counter(ed|ing)?",
    "block": "chump~( block~)?|chump-?block~|block~",
    "unblock": "unblock~",
    "tap": "tap~( down)?",
    "untap": "untap~",
    "freeze": "freeze~|stun~",
    "pacify": "pacify~",
    "silence": "silence~",
    "free": "free~|release~|unfreeze~",
    "steal": "steal~|(take~|gain~) control of",
    "return": "give~ back",
}
_DIE = "(die~|(is|are) dead|dead)"
_PUT = "(put~|add~|place~)"
ON_CARDS = (
    Phrase(f"(destroy~|wipe~) <what>{_NO_REGENERATION}", "bury {what}"),
    Phrase("(board ?)?wipe~|sweep~|(wipe~|sweep~|clear~) <its>board", "destroy creatures"),
    Phrase("counter (it|that|this|(the|that|this) spell)", "counter 1 nontoken"),
    Phrase("block~ (the rest|the others|everything else|them all|all of them)", "block attackers"),
    Phrase(
        "(block~|chump~) <what>,? (and )?kill~ (it|them|both|them all)", "block {what}, all die"
    ),
    Phrase("(block~|chump~) <what>,? (and )?kill~ <n>( of them)?", "block {what}, {n} die"),
    Phrase(f"block~ <what>,? (and )?<n> of them {_DIE}", "block {what}, {n} die"),
    Phrase("block~ <what>,? (and )?(none|neither|0|nobody|nothing) dies?", "block {what}"),
    Phrase("(block~|chump~) <what> with (my|our|an?|the) [^/]+", "block {what}"),
    Phrase("(double|triple|gang)[- ]?block~ <what>", "block {what}"),
    Phrase("trade~ with <what>", "block {what}, all die"),
    Phrase(f"(they )?all( of them)? {_DIE}", "doom attackers", when=when.any_is_blocked),
    Phrase(f"(they|(they )?both) {_DIE}", "doom attackers", when=when.one_kind_is_blocked),
    Phrase(f"(it|<n>( of them| more)?) {_DIE}", "doom {n} attackers", when=when.any_is_blocked),
    Phrase(f"<n> {_DIE}", ("kill {n} creatures", "died {n}")),
    Phrase("give~ <what> back( to <horde>)?", "return {what}"),
    Phrase("return~ <what> to <horde>", "return {what}"),
    Phrase("(return~|put~|send~|move~|bounce~|tuck~) <what> <to>", "move {what} to {to}"),
    Phrase("tuck~ <what>", ("move {what} to bottom", "move {what} to library")),
    Phrase(f"({_PUT} )?(<some> )?<counters> (on|to|onto) <what>", "counters {what} {kind} {n}"),
    Phrase(
        "(remove~|take~) <some> <counters> (from|off|off of) <what>", "counters {what} {kind} -{n}"
    ),
    Phrase("give~ <what> (<some> )?<counters>", "counters {what} {kind} {n}"),
    Phrase("(give~|pump~|shrink~) <what>( by| for)? <size><eot>", "pump {what} {size}"),
    Phrase("(give~ )?<size> (to|on|for) <what><eot>", "pump {what} {size}"),
    Phrase("shrink~ <what> by <n><eot>", "pump {what} -{n}/-{n}"),
    Phrase("tap~ <what> down", "tap {what}"),
    *(Phrase(f"({words}) <what>", f"{verb} {{what}}") for verb, words in _DEEDS.items()),
)

_THEIRS = "(all )?<its>creatures"
_BE = "(is|are|was|were|gets?|got)"
THE_CARD_FIRST = (
    Phrase(f"<what> {_DIE}", "doom {what}", when=when.it_is_blocked),
    Phrase(f"<what> {_DIE}", "kill {what}"),
    Phrase(f"{_THEIRS} get <size> (from now on|permanently)", "effect creatures {size}", ANYONE),
    Phrase(f"{_THEIRS} (enter|come in)( the battlefield)? tapped", "effect enter tapped", ANYONE),
    Phrase("<what> (each )?(take~|(is|are) dealt) <n><dmg>( each)?", "hit {what} {n}"),
    Phrase("<what> (each )?get~ (<some> )?<counters>", "counters {what} {kind} {n}"),
    Phrase("<what>( each)? get~ <size><eot>", "pump {what} {size}"),
    Phrase("<what> <size><eot>", "pump {what} {size}"),
    Phrase("<what> (doesnt|dont|wont|does not) untap( next turn)?", "freeze {what}"),
    Phrase("<what> (cant|cannot) attack( or block)?", "pacify {what}"),
    Phrase("<what> lose~ (all |its |their )*abilities", "silence {what}"),
    *(Phrase(f"<what> {_BE} ({words})", f"{verb} {{what}}") for verb, words in _DEEDS.items()),
    Phrase("<what> ((go~|return~) )?<to>", "move {what} to {to}"),
    Phrase("(?P<rest>((my|our|an?) )?[0-9].*/.*) blocks? <what>", "block {what} with {rest}"),
    Phrase(f"<what> {_BE} blocked by <rest>", "block {what} with {rest}"),
    Phrase(
        "<what> with (?P<rest>[^/]*[0-9]/[0-9].*)",
        "block {what} with {rest}",
        when=when.under_attack,
    ),
    Phrase("(my|our) .+ blocks? <what>", "block {what}"),
    Phrase("(my|our) .+ deal~ <n><dmg> to <horde>", "damage {n}"),
    Phrase("(my|our) .+ deal~ <n><dmg> to <what>", "hit {what} {n}"),
)

_SHOW = "(show( me)?|list|view|see|check|look( at| in)?|whats (in|on)|what is (in|on))"
LOOKING = (
    Phrase(
        f"({_SHOW} )?(the )?(status|state|score|totals|summary|game|table)|look|where are we|"
        "(whats |what is )?(our |my )?life( total)?|poison|time|intensity|"
        "how much (life|damage|poison).*|how many cards.*",
        "status",
    ),
    Phrase(
        f"({_SHOW} )?<its>(?P<zone>graveyard|yard|gy|hand|battlefield|board|stack|wave|library|deck"
        "|reminders|effects)",
        "show {zone}",
    ),
    Phrase(f"{_SHOW} <its>exile", "show exile"),
    Phrase("what does (the |an? )?<what> do", "card {what}"),
    Phrase("why is (the )?<what> (an? )?[0-9]+/[0-9]+", "card {what}"),
    Phrase(
        f"({_SHOW}|whats|what is|read|explain|info|oracle|card) (the |an? )?<what>", "card {what}"
    ),
)

PHRASES = (*MOVING_ON, *DAMAGE, *TOTALS, *THE_HORDES_OWN, *ON_CARDS, *THE_CARD_FIRST, *LOOKING)

_THROUGH = "(( gets?| goes| tramples?)? (through|over))?"
ANSWERS = (
    Phrase(f"(answer |x ?(=|is) ?|its |it is )?<n><dmg>{_THROUGH}", "{n}"),
    Phrase("<n> (creatures?|cards?|lands?|life|of them)", "{n}"),
    Phrase("(have|control|got) <n>( [a-z]+)?", "{n}"),
    Phrase(f"(none|nothing|nil|nobody){_THROUGH}", "0"),
    Phrase("yes|yeah|yep|yup|sure|ok|okay|it did|they did|do|did", "yes"),
    Phrase("no|nope|nah|it didnt|they didnt|dont|didnt", "no"),
)
"""How an open question may be answered."""
