"""A game's start form: its questions for the browser, and the browser's answers checked."""

from base64 import b64decode
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tablekit.engine.errors import BadInput
from tablekit.frontends.web.page import Choice, Number, Paste
from tablekit.input.text import MAX_BYTES, decode_text, printable

Question = Choice | Number | Paste


class Pasted(NamedTuple):
    text: str
    name: str | None


def describe(question: Question) -> dict[str, Any]:
    return {"kind": type(question).__name__.lower(), **question._asdict()}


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
    for question in form:
        if isinstance(question, Paste):
            asked = not question.when or answers[question.when[0]] == question.when[1]
            answers[question.name] = _paste(question, given.get(question.name)) if asked else None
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


def _paste(question: Paste, given: Any) -> Pasted:
    """A file comes as its bytes, because a browser would take any file for UTF-8."""
    match given:
        case None:
            data, file = b"", None
        case str():
            data, file = given.encode(errors="replace"), None
        case {"name": str(name), "base64": str(encoded)}:
            file = printable(name[:100])
            try:
                data = b64decode(encoded, validate=True)
            except ValueError:
                raise BadInput(f"{file} did not arrive whole. Choose it again.") from None
        case _:
            raise BadInput(f"{question.label} must be text, or a file's `name` and `base64`.")
    source = file or question.label
    if len(data) > MAX_BYTES:
        raise BadInput(f"{source} is too large: the limit is {MAX_BYTES / 1_000_000:g} MB.")
    text = decode_text(data, source)
    if not text.strip():
        raise BadInput(f"{source} is empty. Paste the text, or choose a file that holds it.")
    return Pasted(text, (file.rpartition(".")[0] or file) if file else None)
