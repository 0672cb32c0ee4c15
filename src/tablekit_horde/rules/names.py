"""When two spellings are one card name."""

import re
import unicodedata
from functools import lru_cache

# Letters that Unicode does not take apart, as cards were later renamed: Æther became Aether.
_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ł": "l", "&": " and "})
# Marks that people leave out of a word, rather than put a space for.
_SILENT = re.compile(r"['‘’‛ʼ′`´®™]")
_WORD = re.compile(r"[^\W_]+")


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """The name without its case, accents, quotes and punctuation: lower-case words and spaces.

    >>> name_key("Lim-Dûl’s  Vault")
    'lim duls vault'
    """
    plain = _SILENT.sub("", name)
    if not plain.isascii():
        plain = "".join(
            letter
            for letter in unicodedata.normalize("NFKD", plain)
            if unicodedata.category(letter) not in ("Mn", "Cf")
        )
    plain = plain.casefold()
    # A name with no letters, such as "_____", is still a name of its own.
    return " ".join(_WORD.findall(plain.translate(_LIGATURES))) or plain.strip()
