"""The card book: cards written in TOML, the bundled ones and the user's own."""

from tablekit_horde.input.book.book import Book, load_book

__all__ = ["Book", "load_book"]
