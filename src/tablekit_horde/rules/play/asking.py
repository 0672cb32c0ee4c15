"""Asking the table. A task asks before it changes anything, and runs again once it is answered."""

from tablekit_horde.rules.model.state import Answers, Question


class Unanswered(Exception):
    """The first task on the agenda cannot go on without an answer."""

    def __init__(self, question: Question) -> None:
        self.question = question


def ask(answers: Answers, question: Question) -> int | str:
    """The table's answer, if it is among those that the task has been given."""
    for text, answer in answers:
        if text == question.text:
            return answer
    raise Unanswered(question)


def ask_number(answers: Answers, text: str, default: int, most: int | None = None) -> int:
    return int(ask(answers, Question(text, "number", default, most)))


def ask_whether(answers: Answers, text: str, default: bool) -> bool:
    return ask(answers, Question(text, "yes/no", "yes" if default else "no")) == "yes"
