"""Phrases for moving on, looking and answering."""

from tablekit_horde.rules.commands.phrases import phrase as when
from tablekit_horde.rules.commands.phrases.phrase import ANYONE, Phrase, Refusal

_END_TURN = (
    "(end~|pass~|finish~|next|ship~)( of)?( the| my| our)? turn|end|eot|"
    "(your|hordes) (turn|go|move)|(thats )?(my |our )?turn( is)? (done|over)|"
    "(thats|done with)( my| our)? turn|(pass~( it| the turn)?|over|(go|on)) to <horde>|"
    "(pass~|ship~) it|endturn|skip~( the| my| our)? turn|(go~|move~) to (the )?end( step| of turn)|"
    "end step|(go ahead|your turn|youre up),? horde|let <horde> go|hordes? (up|turn)|draw,? go"
)
_NO_BLOCKS = "no block(s|ers|ing)?|(dont|do not|wont|not|cant) block(ing)?( anything)?"
_NO_BLOCKS += "|block (none|nothing)|no blocks?,? (and )?(we )?take it"
_TAKE_IT = (
    "no (more|other) block(s|ers)|(take~|eat~) (it|it all|all of it|them|everything|"
    "(all )?(the )?(damage|hits?|rest))|let (it|them|the rest)( all)? (through|in|hit)|"
    "(done|finished) blocking|(go to |deal )(combat )?damage|(the )?rest (go~|get~) (through|in)|"
    "(the )?rest (is |are )?unblocked"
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
    Phrase("turn|(is )?up", "next", ("horde",), when.our_turn),
    Phrase(_NO_BLOCKS, ("next", "unblock attackers"), when=when.any_is_blocked),
    Phrase(f"{_NO_BLOCKS}|{_TAKE_IT}", "next", when=when.under_attack),
    Phrase(f"{_NO_BLOCKS}|{_TAKE_IT}", Refusal("The Horde is not attacking now. `next` moves on.")),
    Phrase("resolve~ (just |only )?(1|(the )?(first|next)( 1| spell| pile| card)?)", "step"),
    Phrase(_RESOLVE, "next", when=when.in_a_wave),
    Phrase(_RESOLVE, Refusal("Nothing is waiting to resolve. `next` moves on.")),
    Phrase("resolve~ <what>", Refusal("A wave resolves in order: `step` takes its first pile.")),
    Phrase(
        "pass~( priority)?|(all )?done|go( on| ahead)?|continue|proceed|move on|moving on|"
        "carry on|ok|okay|k|ready|(go )?next( phase| step| 1)?|finished|"
        "nothing (else|from (us|me))|do nothing|thats (it|all)|all good|good( to go)?|fine|sure",
        "next",
    ),
    Phrase(
        "no attack(s|ers)?|(dont|do not|wont|not) attack(ing)?|skip (combat|attacks?)",
        Refusal("Then there is nothing to enter. `next` ends your turn."),
    ),
    Phrase("(go~|move~) to combat", Refusal("Give your attackers' damage, as in `attack 7`.")),
    Phrase("dead|lose~|win~|won", Refusal("The program says when it is over. `concede` gives up.")),
    Phrase("(an )?(extra|another|second|additional|new) combat( phase| step)?", "combat"),
    Phrase("concede~( the game)?|surrender~|resign~|forfeit~|scoop~|give~ up", "concede"),
    Phrase(
        "oops|whoops|(go |take (it|that) )?back|takeback|rewind|revert|cancel",
        Refusal("`undo` takes the last step back."),
    ),
)

_SHOW = "(show( me)?|list|view|see|check|look( at| in)?|whats (in|on)|what is (in|on))"
LOOKING = (
    Phrase(
        f"({_SHOW} )?(the )?(status|state|score|totals|summary|game|table)|look|where are we|"
        "(whats |what is )?(our |my |the )?(life( total)?|hp|poison|time|intensity)|stats|"
        "incoming|(whats|what is|whos) attacking|(what|which|whose) (turn|phase)( is it)?|"
        "(cards|library|deck) (left|size|count)|what now|recap|"
        "how much (life|damage|poison).*|how many .*|(whats|what is) coming",
        "status",
    ),
    Phrase(
        f"({_SHOW} )?<its>(?P<zone>graveyard|yard|gy|hand|battlefield|board|stack|wave|library|deck"
        "|reminders|effects)",
        "show {zone}",
    ),
    Phrase(f"{_SHOW} <its>exile", "show exile"),
    Phrase("reveal~ <its>hand", "show hand", ANYONE),
    Phrase("(whats|what is) on top", Refusal("That is secret, unless a card lets you `reveal 1`.")),
    Phrase("what does (the |an? )?<what> do", "card {what}"),
    Phrase("how (big|large) (is|are) (the )?<what>", "card {what}"),
    Phrase("why is (the )?<what> (an? )?[0-9]+/[0-9]+", "card {what}"),
    Phrase(
        f"({_SHOW}|whats|what is|read|explain|info|oracle|card) (the |an? )?<what>", "card {what}"
    ),
)

_THROUGH = "(( gets?| goes| tramples?)? (through|over))?"
ANSWERS = (
    Phrase(f"(answer |x ?(=|is) ?|its |it is )?<n><dmg>{_THROUGH}", "{n}"),
    Phrase("take~ <n><dmg>", "{n}", when=when.asked_how_much),
    Phrase(f"(all( of (it|them))?|everything){_THROUGH}", "{most}", when=when.asked_how_much),
    Phrase("(the )?default", "next"),
    Phrase("<n> (creatures?|cards?|lands?|life|of them)", "{n}"),
    Phrase("(have|control|got) <n>( [a-z]+)?", "{n}"),
    Phrase(f"(none|nothing|nil|nobody){_THROUGH}", "0"),
    Phrase("yes|yeah|yep|yup|sure|ok|okay|it did|they did|do|did", "yes"),
    Phrase("no|nope|nah|it didnt|they didnt|dont|didnt", "no"),
)
"""How an open question may be answered."""
