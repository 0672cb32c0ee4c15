"""What other languages call a token, put into English. Cards are known by English names only."""

import re

_TOKEN = re.compile(
    r"\b(?:(?P<many>jetons|fichas|pedine|spielsteine|żetony|фишки)"
    r"|jeton|ficha|pedina|spielstein|żeton|фишка)\b"
    r"(?: (?:de |di )?(?:cr[ée]atures?|criaturas?|creatura))?"
    r"(?: (?:de|di|del|du|des) (?=\S)| d['’](?=\S))?",
    re.I,
)
# Only in lower case: a capital may begin a name.
_WORDS = {
    "white": "blanc(?:he|[oa])?s?|branc[oa]s?|bianc(?:[oa]|h[ie])|wei(?:ß|ss)e?",
    "blue": "bleue?s?|azul(?:es)?|azuis|blu|blaue?",
    "black": "noire?s?|negr[oa]s?|pret[oa]s?|ner[oaie]|schwarze?",
    "red": "rouges?|roj[oa]s?|vermelh[oa]s?|ross[oaie]|rote?",
    "green": "verte?s?|verd(?:es?|i)|grüne?",
    "colorless": "incolor(?:e|o|a|i)?s?|farblose?",
    "artifact": "artefacts?|artefactos?|artefatos?|artefatto",
    "flying": "vol|volante?s?|vuela|voar|volare|fliegende?",
    "with": "avec(?: le)?|con|com|mit",
    "and": "et|y|e|und",
}
_WORD = re.compile("|".join(rf"\b(?P<{word}>{forms})\b" for word, forms in _WORDS.items()))


def in_english(text: str) -> str:
    """`44 fichas de Zombie 2/2 negras` as `44 Tokens Zombie 2/2 black`."""
    if not _TOKEN.search(text):
        return text
    text = _TOKEN.sub(_token, text)
    return _WORD.sub(lambda found: found.lastgroup or "", text)


def _token(found: re.Match[str]) -> str:
    return ("Tokens" if found["many"] else "Token") + " " * (found[0][-1] in " '’")
