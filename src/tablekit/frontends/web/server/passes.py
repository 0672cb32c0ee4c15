"""Links that give one role at one table, and nothing more."""

import hmac
from secrets import compare_digest
from typing import NamedTuple

_SIGNATURE = 32  # Hexadecimal digits: 128 bits, as the token has.


class Passes(NamedTuple):
    """A pass is its role and a signature. None is stored, and none gives the `secret` away."""

    secret: str

    def issue(self, table: str, role: str) -> str:
        signed = f"{table}/{role}".encode(errors="replace")
        return f"{role}.{hmac.new(self.secret.encode(), signed, 'sha256').hexdigest()[:_SIGNATURE]}"

    def role(self, table: str, shown: str) -> str | None:
        """The role that a pass gives at a table, or None if it is not a pass to that table."""
        role = shown.rpartition(".")[0]
        genuine = self.issue(table, role).encode(errors="replace")
        return role if role and compare_digest(shown.encode(errors="replace"), genuine) else None
