"""A game's start form: its questions for the browser, and the browser's answers checked."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tablekit.engine.errors import BadInput
from tablekit.frontends.web.messages import File
from tablekit.frontends.web.options import describe_options, read_options
from tablekit.frontends.web.page import Choice, Number, Options, Paste, Question
from tablekit.input.shelf import MAX_NAME, tidy_name
from tablekit.input.text import MAX_BYTES, decode_text


class Pasted(NamedTuple):
    text: str
    name: str | None


def describe(question: Question) -> dict[str, Any]:
    facts = describe_options(question) if isinstance(question, Options) else question._asdict()
    if isinstance(question, Paste):
        facts["shelf"] = question.shelf and question.shelf.kind
    return {"kind": type(question).__name__.lower(), **facts}


def read_answers(form: Sequence[Question], given: Mapping[str, Any]) -> dict[str, Any]:
    """An answer to every question. Raises `BadInput`."""
    if unasked := given.keys() - {question.name for question in form}:
        raise BadInput(f"This game has no option {min(unasked)[:40]!r}.")
    answers: dict[str, Any] = {}
    for question in form:
        if isinstance(question, Choice):
            answers[question.name] = _choice(question, given.get(question.name))
        elif isinstance(question, Number):
            answers[question.name] = _number(question, given.get(question.name))
    for question in form:  # These two may depend on a choice.
        answer = given.get(question.name)
        if isinstance(question, Paste):
            asked = not question.when or answers[question.when[0]] == question.when[1]
            answers[question.name] = read_pasted(question.label, answer) if asked else None
        elif isinstance(question, Options):
            asked = not question.unless or answers[question.unless[0]] != question.unless[1]
            answers[question.name] = read_options(question, answer, answers) if asked else None
    return answers


def _choice(question: Choice, given: Any) -> str:
    values = [value for value, _, _ in question.options]
    if given is not None and given not in values:
        raise BadInput(f"{question.label} must be one of: {', '.join(values)}.")
    return values[0] if given is None else str(given)


def _number(question: Number, given: Any) -> int:
    if given is None:
        return question.default
    if type(given) is not int or not question.low <= given <= question.high:
        raise BadInput(
            f"{question.label} must be a whole number from {question.low} to {question.high}."
        )
    return given


def read_pasted(label: str, given: Any) -> Pasted:
    """Text, text with a name, or a file. Raises `BadInput`."""
    source, name = label, ""
    match given:
        case None | str():
            data = (given or "").encode(errors="replace")
        case {"name": str(name), "text": str(text)}:
            data = text.encode(errors="replace")
        case {"name": str(file_name), "base64": str(encoded)}:
            file = File(name=file_name, base64=encoded)
            data, source = file.content(), file.shown_name or label
            name = file.shown_name.rpartition(".")[0] or file.shown_name
        case _:
            raise BadInput(f"{label} must be text, or a `name` with `text` or a file's `base64`.")
    if len(data) > MAX_BYTES:
        raise BadInput(f"{source} is too large: the limit is {MAX_BYTES / 1_000_000:g} MB.")
    text = decode_text(data, source)
    if not text.strip():
        raise BadInput(f"{source} is empty. Paste the text, or choose a file that holds it.")
    return Pasted(text, tidy_name(name)[:MAX_NAME].strip() or None)
