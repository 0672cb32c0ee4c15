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


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a." * 100_000 + "a = 1", "key of over"),
        ("a . " * 100_000, "key of over"),
        ("\"a\".'=#'." * 50_000 + "a = 1", "key of over"),
        ("[" + "a." * 100_000 + "a]", "key of over"),
        ("[[" + "a." * 100_000 + "a]]", "key of over"),
        ("x = {" + "a." * 100_000 + "a = 1}", "key of over"),
        ('x = ["""\\""""", \'\'\'"\'\'\'\', {' + "a." * 100_000 + "a = 1}]", "key of over"),
        ("x = " + "[" * 100_000, "nested"),
        ("x = " + "{a = " * 100_000, "nested"),
        ("x = " + ("{" + "a." * 20 + "a = ") * 20, "nested"),
        ("x = 0x" + "f" * 100_000, "number or a key"),
        ("x = " + "9" * 100_000, "number or a key"),
    ],
    ids=lambda value: value[:12],
)
def test_toml_that_would_hold_up_the_parser_is_refused_unparsed(tmp_path, monkeypatch, text, cause):
    monkeypatch.setattr("tomllib.loads", pytest.fail)
    (tmp_path / "file").write_text(f'first = """\n"""\n{text}', encoding="utf-8")
    with pytest.raises(BadInput, match=f"line 3 .*{cause}"):
        read_toml(tmp_path / "file")


def test_many_keys_of_many_parts_are_refused(tmp_path):
    (tmp_path / "file").write_text("".join(f"k{n}{'.a' * 30} = 1\n" for n in range(9000)))
    with pytest.raises(BadInput, match="too many keys"):
        read_toml(tmp_path / "file")


def test_the_limits_of_toml_spare_strings_and_comments(tmp_path):
    odd = "a." * 99 + "[{" * 99 + "9" * 2000
    lines = [f"# {odd}", f'a = "\\"{odd}"', f"b = '{odd}'", f'c = """"\n{odd}"""']
    (tmp_path / "file").write_text("\n".join([*lines, f"d = [{'1.5, ' * 99}]"]))
    assert list(read_toml(tmp_path / "file")) == ["a", "b", "c", "d"]


def test_a_long_key_is_cut_short_in_a_message(tmp_path):
    (tmp_path / "file").write_text(f'["{"a" * 9000}"]\n' * 2)
    with pytest.raises(BadInput, match="line 2") as refusal:
        read_toml(tmp_path / "file")
    assert len(str(refusal.value)) < 500
