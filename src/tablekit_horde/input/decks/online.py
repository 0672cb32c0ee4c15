"""What to ask Scryfall about a list: only the names that this machine cannot settle."""

from contextlib import closing

from tablekit_horde.input.catalogue import Catalogue
from tablekit_horde.input.decks.listing import MOST_COPIES, Listing, Row, Sign, singulars
from tablekit_horde.input.decks.resolve import faces_of, front_of
from tablekit_horde.input.decks.tokens import fits, is_printing
from tablekit_horde.input.scryfall import Progress


def unsettled(listing: Listing, catalogue: Catalogue) -> list[Row]:
    """A row for each name that Scryfall may know more of, the most copies first."""
    listed = (*listing.rows, *listing.reserve)
    distinct = {(row.name, row.token, row.size, row.set_code): row for row in listed}
    rows = [row for row in distinct.values() if not _is_settled(row, catalogue)]
    return sorted(rows, key=lambda row: -row.count)


def fetch(rows: list[Row], doubts: list[str], catalogue: Catalogue, progress: Progress) -> str:
    """Add to the store what Scryfall knows of these. Returns the cause of a failure, if any."""
    from tablekit_horde.input.scryfall.fetching import Fetcher

    store = catalogue.open_store()
    with closing(Fetcher(store, progress)) as fetcher:
        marked = [front_of(row.name) for row in rows if _is_marked(row)]
        names = [front_of(row.name) for row in rows if not _is_marked(row)]
        names = [name for name in names if not catalogue.card(name)]
        # Cards first: one request settles most of a deck, should the next one fail.
        fetcher.fetch("card", [*names, *map(front_of, doubts)])
        fetcher.fetch("token", marked)
        stand_ins = [name for name in marked if not catalogue.knows(name)]
        fetcher.fetch("card", stand_ins)
        names += stand_ins
        # Two cards may share a face, and then only the other face finds the one that is meant.
        backs = [faces_of(row.name)[-1] for row in rows if _is_other_card(row, catalogue)]
        fetcher.fetch("card", backs)
        # What a token's name finds among the cards is not documented, so tokens are searched for.
        missed = [name for name in names if not _is_whole_card(name, catalogue)]
        many = {row.name for row in rows if row.token or row.count > MOST_COPIES}
        fetcher.fetch("token", [name for name in missed if name in many or not store.has(name)])
        fetcher.fetch("token", [name for name in missed if store.find(name, token=True)])
        missed = [name for name in missed if not catalogue.knows(name)]
        fetcher.fetch("card", [row.other_name for row in rows if front_of(row.name) in missed])
        fetcher.fetch(
            "token", [one for name in missed if name in many for one in singulars(name)[:1]]
        )
        if not store.is_complete():
            fetcher.fetch("near", [name for name in missed if name not in marked])
        return fetcher.failure


def _is_marked(row: Row) -> bool:
    if row.stand_in:
        return False
    return row.token > Sign.HEADING or (row.token is Sign.HEADING and row.count > 1)


def _is_other_card(row: Row, catalogue: Catalogue) -> bool:
    named = None if catalogue.knows(row.name) else catalogue.card(front_of(row.name))
    return named is not None and named.face > 0


def _is_whole_card(name: str, catalogue: Catalogue) -> bool:
    named = catalogue.card(name)
    return named is not None and named.face == 0


def _is_settled(row: Row, catalogue: Catalogue) -> bool:
    front, store = front_of(row.name), catalogue.store
    for name in (front, *singulars(front)):
        if catalogue.book.token(name):
            kinds = catalogue.tokens(name)
            # Without a size, only its printing can say which token a set's is.
            vague = row.set_code and not (row.size or any(is_printing(k, row) for k in kinds))
            return (fits(kinds[0], row) and not vague) or bool(store and store.is_complete())
    if not (catalogue.knows(row.name) or catalogue.knows(front)):
        return False
    if catalogue.book.card(front) or (store and store.is_complete()):
        return True
    # A store that only holds earlier answers may have the card of a name and lack its token.
    return not _is_marked(row) and bool(store and store.find(front, token=False))
