"""Phrases for damage, life and the other totals."""

from tablekit_horde.rules.commands.phrases import phrase as when
from tablekit_horde.rules.commands.phrases.phrase import ANYONE, HORDE, Phrase, Refusal

_ATTACK = (
    "(attack~|swing~|confront~|atk|bash~|smash~|smack~|connect~|(get~ |come~ )?in|"
    "alpha( strike)?|(crack~|crash~|rumble~) in|go~ face|beat~|punch~)( in| out)?"
)
_AT = "( (at |into |on )?(<horde>|<library>))?"
_BURN = "(burn~( the)?( bodies)?|(burn~|attack~|swing~ at) <its>(graveyard|yard|gy))"
_HURT = "(hit~|damage~|dmg|ping~|shoot~|zap~|burn~|blast~)"
_DEAL = "((deal~|do~|ping~( for)?) )"
# The Horde does not block, so these keywords change nothing.
_IDLE = (
    "flying|fl[yi]ers?|trampl(e|ers?)|menace|first strike|vigilance|haste|deathtouch|unblockable|"
    "commander( damage)?|tokens?|in the air|on the ground"
)
_ATTACKER = (
    f"(an? |[0-9]+x? )?[0-9]+/[0-9]+s?(( with| and)? ({_IDLE}|double strike(rs?)?|lifelink))*"
)
_TEAM = rf"(?P<team>{_ATTACKER}((,? and |, | ?\+ ?| ){_ATTACKER})*)"
_BLOW = f"[0-9]+<dmg>(( with)? ({_IDLE}))?"
_LINKED = "(?P<linked>[0-9]+)( of (it|that|which))?( is| has| with)? lifelink"
_US = "(us|me|the survivors)"
_BLOWS = f"(?P<sum>{_BLOW}((,| and|, and| plus| [+]) {_BLOW})*)"
DAMAGE = (
    Phrase(
        f"{_ATTACK}{_AT}( for)? <n><dmg>(( with)? ({_IDLE}))?,?( with| and)? lifelink",
        "confront {n}; life +{lifelink}",
    ),
    Phrase(
        f"{_ATTACK}{_AT}( for)? <n><dmg>(,? (with|including)|,(?= [0-9]+ of)) {_LINKED}",
        "confront {n}; life +{lifelink}",
    ),
    Phrase(
        f"{_ATTACK}{_AT}( for)? <n><dmg>(,| and|, and) {_LINKED}",
        ("attack {both} with {linked} lifelink", "attack {n} with {linked} lifelink"),
    ),
    Phrase(f"{_ATTACK}{_AT}( with| for)? (?=.*lifelink){_TEAM}", "confront {n}; life +{lifelink}"),
    Phrase(f"{_ATTACK}{_AT}( for)? {_BLOWS}( to <horde>)?", "confront {n}"),
    Phrase(
        f"{_ATTACK}{_AT}( for)? <n><dmg>,? and gain~ that much<life>",
        "confront {n}; life +{lifelink}",
    ),
    Phrase("(confront~ with|combat( damage)?) <sum>", "confront {n}"),
    Phrase(f"{_ATTACK}{_AT} with <sum> (damage|power)", "confront {n}"),
    Phrase(f"{_ATTACK}{_AT} with [^/]+ for <sum><dmg>", "confront {n}"),
    Phrase(f"{_ATTACK}{_AT}( with)? {_TEAM}", "confront {n}"),
    Phrase(f"{_BURN}( for| with)? <sum>(<dmg>| cards?| bodies)( from <its>graveyard)?", "burn {n}"),
    Phrase(f"{_DEAL}?<n> combat( damage)?( to <horde>)?", "confront {n}"),
    Phrase(
        "(commander damage|(my|our) (commander deal~|[a-z]+ (hit~|attack~|swing~) for)) <sum><dmg>",
        "confront {n}",
    ),
    Phrase(f"hit~( <horde>)? for {_BLOWS}", "confront {n}", when=when.our_turn),
    Phrase(
        f"{_ATTACK}( at| into)? <what>( for| with)? <sum><dmg>",
        "assault {what} {n}",
        when=when.has_a_walker,
    ),
    Phrase("(attack~|swing~)( .*)?", Refusal("Give your attackers' damage, as in `attack 7`.")),
    Phrase("drain~( <horde>)?( for)? <n><life>", "damage {n}; life +{n}"),
    Phrase("extort~", "damage 1; life +1"),
    Phrase(f"(drain~|hit~) {_US}( for)? <n>(<life>|<dmg>)|drain~( for)? <sum>", "life -{n}", HORDE),
    Phrase("get~ drained( for)? <n><life>", "life -{n}", ("we",)),
    Phrase("burn~ <horde>( for)? <n><dmg>", ("damage {n}", "burn {n}")),
    Phrase(f"{_HURT}( <horde>)?( for)? <n><dmg>( to <horde>)?", "damage {n}"),
    Phrase(f"{_DEAL}<n>( direct| noncombat)?<dmg>", "damage {n}"),
    Phrase("(direct|noncombat)( damage)? <n>", "damage {n}"),
    Phrase("<n> (direct|noncombat)<dmg>", "damage {n}"),
    Phrase(f"{_DEAL}?<n>( direct)?<dmg> (to|at) (<horde>|<library>)", "damage {n}"),
    Phrase(f"{_DEAL}?<n><dmg> to {_US}", "life -{n}", ANYONE),
    Phrase(f"{_DEAL}?<n><dmg> to ((each|both|all) of us|each survivor)", "life -{each}", ANYONE),
    Phrase(f"{_DEAL}<n><dmg> to <horde>,? with lifelink", "damage {n}; life +{n}"),
    Phrase(
        f"{_DEAL}?<n><dmg> to (<horde> and( to)? (each|all|its|their) creatures?( they control)?|"
        "(each|all) creatures? and( to)? <horde>)",
        "hit creatures {n}; damage {n}",
    ),
    Phrase(
        f"{_DEAL}?<n><dmg> (to|on|at) <what>,? with (deathtouch|lifelink|infect|wither)",
        Refusal("Damage that you type has no keywords. Enter what they do, as with `destroy`."),
    ),
    Phrase(f"{_DEAL}?<n><dmg> to each player", "damage {n}; life -{each}", ANYONE),
    Phrase("(lose~|take~) <n>(<dmg>|<life>)", "damage {n}; life -{each}", ("all",)),
    Phrase(
        f"{_DEAL}?<n><dmg> to each creature and( to)?( each)? player",
        "hit creatures {n}; damage {n}; life -{each}",
    ),
    Phrase(
        "(everyone|everybody) (lose~|take~) <n>(<dmg>|<life>)",
        ("life -{each}", "each player loses {n}"),
    ),
    Phrase("(everyone|everybody) gain~ <n><life>", "life +{each}"),
    Phrase("((take~|lose~) |-)<n>(<dmg>|<life>)<why>", "damage {n}", HORDE),
    Phrase("gain~ <n><life>", Refusal("The Horde's life gain does nothing."), HORDE),
    Phrase(
        "prevent~ (the next )?<n><dmg>",
        Refusal("Take the damage, and then correct your total, as in `life 17`."),
    ),
    Phrase("<n> (damage|dmg)", ("damage {n}", "life -{n}")),
    Phrase(f"({_DEAL}|damage )?<n><dmg>( each)? (to|on|at) <what>", "hit {what} {n}"),
    Phrase("ping~ <horde>", "damage 1"),
    Phrase("ping~ (?!.* [0-9]+( damage)?$)<what>", "hit {what} 1"),
    Phrase("<n> (damage|dmg) <what>", "hit {what} {n}"),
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
    Phrase(
        "(gain~|heal~|lifelink~|life ?gain)( for| life)? (<sum><life>|a life)<why>", "life +{n}"
    ),
    Phrase("(get~|add~|plus) <n> life|(go~ )?up (?P<sum>[0-9]+)<life>", "life +{n}"),
    Phrase(
        "(lose~|pay~|spend~|subtract~|minus|(go~ )?down)( life)? (<sum><life>|a life)<why>",
        "life -{n}",
    ),
    Phrase(
        "((lose~|pay~) half( of)?|halve~)( our| my)? life( total)?<rounded>",
        ("life -{half_life_up}", "life -{half_life_down}"),
    ),
    Phrase("double~ (our |my )?life( total)?", "life +{life}"),
    Phrase("(remove~|lose~|clear~) all( our| my)? poison( counters)?", "poison 0"),
    Phrase("gain~ <n><life><why>", "life +{each}", ("each", "all")),
    Phrase("gain~ <n><life> (each|apiece)", "life +{each}"),
    Phrase("(lose~|pay~|take~) <n>(<life>|<dmg>) (each|apiece)", "life -{each}"),
    Phrase("(?P<name>[a-z]+) loses <n><life>", ("life -{n}", "damage {n}"), when=when.is_somebody),
    Phrase("(lose~|pay~|take~) <n>(<life>|<dmg>)<why>", "life -{each}", ("each",)),
    # The attack's damage is taken by moving on, and must not be taken twice.
    Phrase("take~ <n><dmg>", ("next", "life -{n}"), when=when.attackers_are_coming),
    Phrase("take~ <sum><dmg><why>", "life -{n}"),
    Phrase("(go~ )?((down|up|back) )?(to|at|on) <n><life>", "life {n}", ("we",)),
    Phrase("<n> life (left|remaining)", "life {n}"),
    Phrase("((down|up|back) to|have) <n> life|(down|up|back) to (?P<sum>[0-9]+)", "life {n}"),
    Phrase(f"{_TOTAL}(?P<change>[-+][0-9]+)", "{total} {change}"),
    Phrase(f"(?P<change>[-+][0-9]+) {_TOTAL}", "{total} {change}"),
    Phrase(
        f"(set~ |make~ )?{_TOTAL}( to| is| at| becomes| is now| goes to| ?[=:]) ?<n>", "{total} {n}"
    ),
    Phrase(f"set~ {_TOTAL} <n>", "{total} {n}"),
    Phrase(f"(raise~|increase~) {_TOTAL} by <n>", "{total} +{n}"),
    Phrase(f"(lower~|reduce~|decrease~) {_TOTAL} by <n>", "{total} -{n}"),
    Phrase(f"{_TOTAL} (up|plus)( (by )?<n>)?", "{total} +{n}"),
    Phrase(f"{_TOTAL} (down|minus)( (by )?<n>)?", "{total} -{n}"),
    Phrase(r"life -<sum>(?P<gain>\+[0-9]+)", ("life -{n}; life {gain}", "life -({n}{gain})")),
    Phrase("<n> life", ("life +{n}", "life {n}")),
    Phrase(r"\+<n>", ("life +{n}", "poison +{n}")),
    Phrase("-<n>", ("life -{n}", "damage {n}")),
)
