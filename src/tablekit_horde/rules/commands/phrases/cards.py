"""Phrases for what the Horde does with its cards, and for what is done to them."""

from tablekit_horde.rules.commands.phrases import phrase as when
from tablekit_horde.rules.commands.phrases.phrase import ANYONE, HORDE, ITS_OWN, WE, Phrase, Refusal

_CARDS = "( more)?( cards?)?"
_YOURS = Refusal(
    "The program keeps only the Horde's cards, so there is nothing to enter. "
    "If the Horde does it, leave out the subject."
)
_OWN_BUSINESS = Refusal("That touches only your own cards, so there is nothing to enter.")
_MAKE = "(make~|create~|spawn~|add~|summon~)"
_HALF = "(<horde> (for )?)?(the top )?half( (of )?<library>)?<rounded>"
THE_HORDES_OWN = (
    Phrase(f"mill~ {_HALF}", ("mill {half_library_down}", "mill {half_library_up}"), ITS_OWN),
    Phrase(
        "exile~ (the top )?half (of )?<library><rounded>",
        ("exile top {half_library_down}", "exile top {half_library_up}"),
        ANYONE,
    ),
    Phrase(f"mill~ <horde>( for)? <some>{_CARDS}", "mill {n}"),
    Phrase("(draw~|mill~|discard~|shuffle~)( .*)?", _YOURS, WE),
    Phrase("fetch~( .*)?", Refusal("Enter only the life that it costs you, as in `pay 1`.")),
    Phrase("(scry|surveil|tutor~|mulligan~|ramp~)( .*)?", _OWN_BUSINESS),
    Phrase(
        f"mill~( for| the top| top)?( <some>)?{_CARDS}( (from|off|of) (<library>|<horde>))?",
        "mill {n}",
        ITS_OWN,
    ),
    Phrase(f"draw~( <some>)?{_CARDS}", "draw {n}", ITS_OWN),
    Phrase(f"discard~( <some>)?( random)?{_CARDS}( at random)?", "discard {n}", ITS_OWN),
    Phrase("discard~ <what>", "discard {what}", ITS_OWN),
    Phrase("edict~( <horde>)?", "sacrifice 1"),
    Phrase("(sacrifice~|sac~)", "sacrifice 1", ITS_OWN),
    Phrase("(sacrifice~|sac~) <what>( at random)?", "sacrifice {what}", ITS_OWN),
    Phrase("(re)?shuffle~( up)?( <library>)?", "shuffle", ITS_OWN),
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
    Phrase(
        f"{_MAKE} <some> (?!.* counters? )<rest>",
        "token {n} {rest}",
        ("nobody",),
        when.it_is_the_hordes,
    ),
    Phrase(
        f"{_MAKE} <some> (?P<rest>[0-9]+/[0-9]+.*)",
        ("token {n} {rest}", "entered {n}"),
        ("nobody",),
    ),
    Phrase("(roll~ )?(an? )?(?P<dice>[0-9]* ?d[0-9]+)", "roll {dice}", ANYONE),
    Phrase("roll~ (an? )?<n>[- ]sided (die|dice)", "roll d{n}", ANYONE),
    Phrase("roll~( <some>| the)? (die|dice)", "roll {n}d6", ANYONE),
    Phrase(
        "(flip~|toss~)( a)? coin|coin( ?flip| toss)?|flip|heads or tails",
        "choose heads, tails",
        ANYONE,
    ),
    Phrase(
        "((choose~|pick~) )?(an? )?(random )?(player|survivor|opponent)( at random)?",
        "choose player",
        ANYONE,
    ),
    Phrase("(choose~|pick~) (an? )?(random )?number (between|from) 1 (and|to) <n>", "roll d{n}"),
    Phrase(
        "(choose~|pick~) (?!.*number)(between )?<what>,? (or|and) <rest>",
        "choose {what}, {rest}",
        ITS_OWN,
    ),
    Phrase("(choose~|pick~) <rest>", "choose {rest}", ITS_OWN),
)

_NO_REGENERATION = (
    ",? (and )?((with )?no|without|(they |it )?(cant|cannot)( be)?) regen(erat(e|ed|ion))?"
)
_DEEDS = {
    "kill": "kill~( off)?|slay~",
    "destroy": "destroy~|blow~ up|nuke~|wipe~( out)?",
    "bury": "bury",
    "exile": "exile~|rfg",
    "bounce": "bounce~",
    "flicker": "flicker~|blink~",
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
_ALIKE = "(?P<rest>[0-9]+/[0-9]+[a-z ]*)"
_NEEDS_A_SIZE = Refusal("Give each blocker's size, as in `block titan with two 1/1 deathtouch`.")
ON_CARDS = (
    Phrase(f"(destroy~|wipe~) <what>{_NO_REGENERATION}", "bury {what}"),
    Phrase("(board ?)?wipe~|sweep~|(wipe~|sweep~|clear~) <its>board", "destroy creatures"),
    Phrase("(nuke~|wipe~|clear~|empty~|bog~) <its>(graveyard|yard|gy)s?", "exile graveyard"),
    Phrase(
        "exile~ <some> (random cards?|cards? at random) from <its>(graveyard|yard|gy)",
        "exile {n} cards from graveyard",
    ),
    Phrase("(remove~|take~) <what> (from|out of) combat", "tap {what}", when=when.under_attack),
    Phrase(f"(the )?blocked <what> {_DIE}", "doom {what}", when=when.any_is_blocked),
    Phrase(
        "(block~|chump~) .+ with [^0-9]*(death ?touch|strik(e|er)|life ?link)[^0-9]*", _NEEDS_A_SIZE
    ),
    Phrase(
        f"(block~|chump~) .+ with [^0-9]+ {_DIE}",
        Refusal("Say whose dies: `block zombie, 1 die` for the Horde's, `died 1` for yours."),
    ),
    Phrase(
        "(block~|chump~) (an?|1) <what> with <rest>,? and (another|the other|1|a second)( 1)? with "
        "(?P<other>.+)",
        "block 1 {what} with {rest}; block 1 {what} with {other}",
    ),
    Phrase("block~ and kill~ <what>", "block {what}, all die"),
    Phrase("counter( (it|that|this|(the|that|this) spell))?", "counter 1 nontoken"),
    Phrase("(block~|chump~) (it )?with (?P<rest>.*[0-9]/[0-9].*)", "block attacker with {rest}"),
    Phrase("(block~|chump~) (it )?with an? [a-z ]+", "block attacker"),
    Phrase("block~ (the rest|the others|everything else|them all|all of them)", "block attackers"),
    Phrase(
        "(block~|chump~) <what>,? (and )?kill~ (it|them|both|them all)", "block {what}, all die"
    ),
    Phrase("(block~|chump~) <what>,? (and )?kill~ <n>( of them)?", "block {what}, {n} die"),
    Phrase(f"block~ <what>,? (and )?<n> of them {_DIE}", "block {what}, {n} die"),
    Phrase("block~ <what>,? (and )?(none|neither|0|nobody|nothing) dies?", "block {what}"),
    Phrase(
        "(block~|chump~) <what> with (my|our|an?|the) (?P<rest>[^0-9]+)",
        "block {what}",
        when=when.none_is_ours,
    ),
    Phrase(f"double[- ]?block~ <what> with {_ALIKE}", "block {what} with 2 {rest} each"),
    Phrase(f"triple[- ]?block~ <what> with {_ALIKE}", "block {what} with 3 {rest} each"),
    Phrase(f"gang[- ]?block~ <what> with {_ALIKE}", _NEEDS_A_SIZE),
    Phrase("(double|triple|gang)[- ]?block~ <what>", "block {what}"),
    Phrase("block~ <what> w <rest>", "block {what} with {rest}"),
    Phrase("(block~|chump~) <what> with ([0-9]+ )?(tokens|creatures|guys|dudes)", "block {what}"),
    Phrase("block~ (?!.* with )<what> (?P<rest>[0-9]+/[0-9]+.*)", "block {what} with {rest}"),
    Phrase("fight~ <what> with <rest>", "fight {what} with {rest}"),
    Phrase("trade~ with <what>", "block {what}, all die"),
    Phrase("block~ <what>,? and trade~", "block {what}, all die"),
    Phrase(f"(they )?all( of them)? {_DIE}", "doom attackers", when=when.any_is_blocked),
    Phrase(f"they {_DIE}", "doom attackers", when=when.one_kind_is_blocked),
    Phrase(f"(they )?both( of them)? {_DIE}", "doom 2 attackers", when=when.any_is_blocked),
    Phrase(f"(none|neither|nobody|nothing|0) {_DIE}", Refusal("Then there is nothing to enter.")),
    Phrase(f"(it|<n>( of them| more)?) {_DIE}", "doom {n} attackers", when=when.any_is_blocked),
    Phrase(f"<n> {_DIE}", ("kill {n} creatures", "died {n}")),
    Phrase("give~ <what> back( to <horde>)?", "return {what}"),
    Phrase("return~ <what> to <horde>", "return {what}"),
    Phrase("(return~|put~|send~|move~|bounce~|tuck~) <what> <to>", "move {what} to {to}"),
    Phrase(
        "(remove~|get~ rid of) <rest>",
        ("destroy {rest}", "exile {rest}"),
        when=when.it_is_the_hordes,
    ),
    Phrase("tuck~ <what>", ("move {what} to bottom", "move {what} to library")),
    Phrase(
        f"({_PUT}|remove~|take~) <some> counters? (on|to|onto|from|off) .+",
        Refusal("Say which counters, as in `put a +1/+1 counter on zombie`."),
    ),
    Phrase(f"({_PUT} )?(<some> )?<counters> (on|to|onto) <what>", "counters {what} {kind} {n}"),
    Phrase(
        "(remove~|take~) <some> <counters> (from|off|off of) <what>", "counters {what} {kind} -{n}"
    ),
    Phrase("give~ <what> (<some> )?<counters>", "counters {what} {kind} {n}"),
    Phrase(
        "(give~|pump~|shrink~|weaken~|buff~) <what>( by| for)? <size><eot>", "pump {what} {size}"
    ),
    Phrase("(give~ )?<size> (to|on|for) <what><eot>", "pump {what} {size}"),
    Phrase("shrink~ <what> by <n><eot>", "pump {what} -{n}/-{n}"),
    Phrase("tap~ <what> down", "tap {what}"),
    *(Phrase(f"({words}) <what>", f"{verb} {{what}}") for verb, words in _DEEDS.items()),
)

_THEIRS = "(all )?<its>creatures"
_BE = "(is|are|was|were|gets?|got)"
_UNTIL = "(?P<until>this turn|until (the )?end of turn|until (my|our) (next )?turn)"
_OUR_SIZE = "(?P<rest>((my|our|an?) )?[0-9]+/[0-9]+.*?)"
THE_CARD_FIRST = (
    Phrase(f"<what> {_DIE}", "doom {what}", when=when.it_is_blocked),
    Phrase(f"<what> {_DIE}", "kill {what}"),
    Phrase(f"{_THEIRS} get <size> (from now on|permanently)", "effect creatures {size}", ANYONE),
    Phrase(f"{_THEIRS} (enter|come in)( the battlefield)? tapped", "effect enter tapped", ANYONE),
    Phrase("<what> (each )?(take~|(is|are) dealt) <n><dmg>( each)?", "hit {what} {n}"),
    Phrase("<what> <n> (damage|dmg)", "hit {what} {n}"),
    Phrase("<what> (each )?get~ (<some> )?<counters>", "counters {what} {kind} {n}"),
    Phrase("<what>( each)? get~ <size><eot>", "pump {what} {size}"),
    Phrase("<what> <size><eot>", "pump {what} {size}"),
    Phrase("<what> (doesnt|dont|wont|does not) untap( next turn)?", "freeze {what}"),
    Phrase("<what> (cant|cannot) attack( or block)?", "pacify {what}"),
    Phrase("<what> lose~ (all |its |their )*abilities", "silence {what}"),
    Phrase(f"<what> (cant|cannot) attack {_UNTIL}", "effect {what} can't attack {until}"),
    Phrase(
        f"<what> lose~ (all |its |their )*(?P<rest>[a-z ]+?) {_UNTIL}",
        "effect {what} loses {rest} {until}",
    ),
    Phrase(f"<what> become~ (an? )?(?P<rest>[0-9]+/[0-9]+( {_UNTIL})?)", "effect {what} is {rest}"),
    Phrase(f"<what> get~ <size> {_UNTIL}", "effect {what} {size} {until}"),
    Phrase("<what> get~ <size> (from now on|permanently|for good)", "effect {what} {size}"),
    *(Phrase(f"<what> {_BE} ({words})", f"{verb} {{what}}") for verb, words in _DEEDS.items()),
    *(Phrase(f"<what> (?=.*ed$)({words})", f"{verb} {{what}}") for verb, words in _DEEDS.items()),
    Phrase("<what> ((go~|return~) |(?=(back )?to ))<to>", "move {what} to {to}"),
    Phrase("(?P<rest>((my|our|an?) )?[0-9].*/.*) blocks? <what>", "block {what} with {rest}"),
    Phrase(f"<what> ({_BE} )?blocked by <rest>", "block {what} with {rest}"),
    Phrase(
        "<what> with (?P<rest>[^/]*[0-9]/[0-9].*)",
        "block {what} with {rest}",
        when=when.under_attack,
    ),
    Phrase(f"(have |make )?{_OUR_SIZE} fight~ <what>", "fight {what} with {rest}"),
    Phrase(f"(have |make )?<what> fight~ {_OUR_SIZE}", "fight {what} with {rest}"),
    Phrase("(my|our) .+ blocks? <what>", "block {what}"),
    Phrase("(my|our) .+ deal~ <n><dmg> to <horde>", "damage {n}"),
    Phrase("(my|our) .+ deal~ <n><dmg> to <what>", "hit {what} {n}"),
)
