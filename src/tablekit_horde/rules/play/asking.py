"""Asking the table. A task asks before it changes anything, and runs again once it is answered."""

from tablekit_horde.rules.model.questions import Answers, Question


class Unanswered(Exception):
    """The first task on the agenda cannot go on without an answer."""

    def __init__(self, question: Question) -> None:
        self.question = question


def ask(answers: Answers, question: Question) -> int | str:
    """The table's answer, if it is among those that the task has been given."""
    for topic, answer in answers:
        if topic == question.about:
            return answer
    raise Unanswered(question)
