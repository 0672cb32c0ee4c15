"""Numbers as people type them: in words, and as sums that nobody wants to work out."""

import re
from math import prod

_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: value for value, word in enumerate(_WORDS.split())}
_VALUES |= {word: 20 + 10 * place for place, word in enumerate(_TENS.split())}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9}
_SIGNS = {"plus": "+", "minus": "-", "times": "*", "x": "*", "×": "*"}

_UNIT, _SCALE = "|".join(_WORDS.split()[1:10]), "|".join(_SCALES)
_SMALL = rf"(?:(?:{_TENS.replace(' ', '|')})(?:[ -](?:{_UNIT}))?|{_WORDS.replace(' ', '|')})\b"
_SCALED = rf"(?:{_SMALL}|a|[0-9]{{1,9}})(?: (?:{_SCALE})\b)+"
# A hyphen makes a word part of a name, as in Two-Headed Giant.
_IN_WORDS = re.compile(
    rf"(?<![\w-])(?:{_SCALED}(?: {_SCALED})*(?:(?: and)? {_SMALL})?|{_SMALL})(?!-[a-z])"
)
_THOUSANDS = re.compile(r"(?<![\w,])[0-9]{1,3}(?:,[0-9]{3})+(?![\w,/])")
# A number beside a stroke is part of a size, and one after `#` is a pile's.
_NUMBER = r"[0-9]{1,40}(?![0-9/])"
_SIGN = r"(?:[-+*x×]| (?:[-+*x×]|plus|minus|times) |[+*] | [*])"
_SUM = re.compile(rf"(?<![\w/#])(?:(?<!/)([-+]))?({_NUMBER}(?:{_SIGN}{_NUMBER})+)(?!\w)")
_BRACKETS = re.compile(r"\( ?([0-9]+) ?\)")


def in_figures(text: str) -> str:
    """Lower-case text with each number in words, and each sum, as one number.

    >>> in_figures("attack for twenty-one + 2x3")
    'attack for 27'
    >>> in_figures("life -2-3, pump 2 #1 -1/-1")
    'life -5, pump 2 #1 -1/-1'
    """
    text = _THOUSANDS.sub(lambda number: number[0].replace(",", ""), text)
    text = _IN_WORDS.sub(lambda words: str(_spoken(words[0])), text)
    while (shorter := _BRACKETS.sub(r"\1", _SUM.sub(_worked_out, text))) != text:
        text = shorter
    return text


def _spoken(words: str) -> int:
    whole = group = 0
    for word in words.replace("-", " ").split():
        if word not in _SCALES:
            group += int(word) if word.isdigit() else _VALUES.get(word, word == "a")
        elif _SCALES[word] < 1000:
            group *= _SCALES[word]
        else:
            whole, group = whole + group * _SCALES[word], 0
    return whole + group


def _worked_out(found: re.Match[str]) -> str:
    sign, text = found[1] or "", found[2]
    for word, symbol in _SIGNS.items():
        text = text.replace(word, symbol)
    terms = re.findall(r"[-+]?[0-9*]+", sign + text.replace(" ", ""))
    value = sum(prod(map(int, term.split("*"))) for term in terms)
    # `-2+3` may be meant as a loss of both, and `3-5` is no count. They stay, to be refused.
    if (sign == "-" and "+" in text) or (not sign and value < 0):
        return found[0]
    return f"{value:+}" if sign else str(value)
