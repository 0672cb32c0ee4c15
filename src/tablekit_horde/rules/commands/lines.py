"""From a typed line to what it means.

A line that is a command, and can be done, is that command. Any other is tried as a card's whole
name, then in the table's own words (`rewording`), and last as part of a card's name.
"""

from dataclasses import replace
from difflib import get_close_matches
from typing import TypeAlias, cast

from tablekit import IllegalAction, Note
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.commands import own_words, parsing
from tablekit_horde.rules.commands.looking_up import Catalogue, LookUp
from tablekit_horde.rules.commands.loose_names import loosely
from tablekit_horde.rules.commands.naming import partial_names
from tablekit_horde.rules.commands.plans import plan
from tablekit_horde.rules.commands.verbs import VERBS
from tablekit_horde.rules.model.actions import Action, Answer, What
from tablekit_horde.rules.model.questions import Which

Meaning: TypeAlias = Action | Note

_VERBS = {word: verb for verb in VERBS for word in verb.words}
_SHORTEST_HINT = 8
_OTHER_WORDS = ("undo", "redo", "help", "quit", "attack", "gain", "lose", "drain", "pass")


def understand(draft: Draft, line: str, catalogue: Catalogue) -> Meaning:
    """Raises `IllegalAction` if the line means nothing, or could mean two things."""
    as_typed = attempt(draft, line, catalogue)
    if as_typed and not refusal(draft, as_typed):
        return settled(as_typed)
    if draft.question and isinstance(draft.question.about, Which):
        try:
            return own_words.choice(draft, line)
        except IllegalAction as fault:
            raise IllegalAction(f"{fault} {draft.question.text} `undo` goes back.") from None
    if draft.question and isinstance(as_typed, Answer):
        return as_typed  # `-1` is then a wrong answer, and no loss of life.
    # Most lines are plain commands, and need not wait for the phrases to be compiled.
    from tablekit_horde.rules.commands.rewording import reworded
    from tablekit_horde.rules.commands.wording import unpadded

    meaning = _as_a_card(draft, line, catalogue, whole=True) or reworded(draft, line, catalogue)
    # `effect titan loses flying` is not about a card called `effect titan`.
    named = getattr(getattr(meaning, "what", None), "name", "").partition(" ")[0]
    if as_typed and meaning and line.casefold().startswith(f"{named} ") and refusal(draft, meaning):
        meaning = as_typed
    bare = unpadded(line)
    meaning = meaning or as_typed or _as_a_card(draft, bare, catalogue, whole=False)
    return settled(meaning or IllegalAction(_unknown(line, catalogue)))


def _as_a_card(draft: Draft, line: str, catalogue: Catalogue, *, whole: bool) -> Meaning | None:
    """The one place where a line that is no command is tried as a Survivor's card."""
    if draft.question or line.endswith("?"):
        return None
    meaning = own_words.bare_name(draft, line, catalogue, whole=whole)
    in_sight = [draft.cards[pile.card].name for pile in (*draft.own(), *draft.stack)]
    if meaning and not whole and (theirs := partial_names(line, in_sight)):
        raise IllegalAction(f"That could mean `card {theirs[0]}` or `{meaning}`. Type one of them.")
    return meaning


def attempt(draft: Draft, line: str, catalogue: Catalogue) -> Meaning | IllegalAction | None:
    """A line as a command, or why it is a faulty one. None if it begins with no verb."""
    word, _, rest = line.partition(" ")
    try:
        if parsing.is_answer(line):
            return parsing.answer(line)
        if not (verb := _VERBS.get(word.casefold())):
            return None
        meaning = verb.read(None, None, rest)
        if isinstance(meaning, LookUp):
            return meaning.read(draft, meaning.text, catalogue)
        if isinstance(what := getattr(meaning, "what", None), What):
            meaning = replace(meaning, what=loosely(what, card_names(draft)))
    except IllegalAction as fault:
        return fault
    return cast("Meaning", meaning)


def refusal(draft: Draft, meaning: Meaning | IllegalAction) -> IllegalAction | None:
    """Why it cannot be done, whatever the phase."""
    if isinstance(meaning, IllegalAction | Note):
        return meaning if isinstance(meaning, IllegalAction) else None
    try:
        plan(draft, meaning)
    except IllegalAction as fault:
        return fault
    return None


def settled(meaning: Meaning | IllegalAction) -> Meaning:
    if isinstance(meaning, IllegalAction):
        raise meaning
    return meaning


def card_names(draft: Draft) -> list[str]:
    return [info.name for info in draft.cards.values()]


def _unknown(line: str, catalogue: Catalogue) -> str:
    if not line:
        return "The line is blank. Type `help` for the commands."
    word = line.split()[0].casefold()[:40]
    # Only a slip of the fingers is worth a guess: a word that is merely alike would mislead.
    near = get_close_matches(word, [*_VERBS, *_OTHER_WORDS], n=1, cutoff=0.75)
    if near and near[0] != word and near[0][0] == word[0]:
        return f"There is no command `{word}`. Did you mean `{near[0]}`? Type `help` for the list."
    if len(line) >= _SHORTEST_HINT and len(cards := catalogue.like(line[:60], ())) == 1:
        return f"There is no command `{line[:60]}`. Did you mean `cast {cards[0]}`?"
    return f"There is no command `{line[:60]}`. Type `help` for the list."
