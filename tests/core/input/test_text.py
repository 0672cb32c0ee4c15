import pytest

from tablekit import BadInput
from tablekit.input import decode_text, printable, read_text, read_toml

TEXT = "2 Lim-Dûl’s Vault\n1 Æther Vial\n"


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_editors_file_is_the_same_text(encoding, end):
    assert decode_text(TEXT.replace("\n", end).encode(encoding), "list") == TEXT


def test_what_is_no_text_file_gets_its_cause(tmp_path):
    (tmp_path / "picture").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    (tmp_path / "large").write_text("x" * 11)
    for name, cause in {"picture": "binary", "gone": "no file", ".": "folder"}.items():
        with pytest.raises(BadInput, match=cause):
            read_text(tmp_path / name)
    assert read_text(tmp_path / "large", limit=11)
    with pytest.raises(BadInput, match="too large"):
        read_text(tmp_path / "large", limit=10)


def test_bad_toml_gets_its_line(tmp_path):
    (tmp_path / "rules.toml").write_text("a = 1\nb =\n", encoding="utf-16")
    with pytest.raises(BadInput, match="line 2"):
        read_toml(tmp_path / "rules.toml")


def test_nothing_printable_commands_a_terminal():
    assert printable("a\x1b[2J\x9b\u202e\tb\n") == "a�[2J�� b\n"


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("life =\xa030", "special space"),
        ("may = “always”", "straight quotes"),
        ("Our house rules", "# before a title"),
        ("```toml", "# before a title"),
        ("may = always", "Put words in quotes"),
    ],
)
def test_a_slip_in_toml_is_named_with_its_line(tmp_path, line, advice):
    (tmp_path / "file").write_text(f"burn = true\n{line}\n", encoding="utf-8")
    with pytest.raises(BadInput, match=f"line 2.*{advice}"):
        read_toml(tmp_path / "file")
