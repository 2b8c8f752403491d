"""Reads a text file in whichever encoding its editor chose."""

import logging
from os import PathLike

from minimax_viz.errors import InputError, LimitError
from minimax_viz.files import user_path
from minimax_viz.limits import MAX_TEXT

ENCODINGS = ("utf-8", "utf-16le", "utf-16be", "windows-1252")
BINARY_FILES = {
    (".wtb", ".jou", ".trn"): "a WTHOR database. Export one game from it as PGN or GGF, or as its moves",
    (".xlsx", ".xls", ".ods"): "a workbook. Export the sheet as CSV",
    (".docx", ".doc", ".odt", ".pptx", ".pdf"): "a document. Copy the text out of it",
    (".png", ".jpg", ".jpeg", ".gif"): "a picture. Type what it shows",
}

# Beautiful Soup logs what it cannot decode, and our own error says that better.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


def read_file(given: str | PathLike[str]) -> str:
    """The text of the file at a user's path."""
    path = user_path(given, "tree.txt")
    try:
        with path.open("rb") as file:
            return decode(file.read(MAX_TEXT + 1), str(given))
    except OSError as error:
        raise InputError(f"Cannot read {str(given)!r}: {error.strerror}. Check the path.") from None


def decode(data: bytes, name: str) -> str:
    """Text from UTF-8, from UTF-16 with a byte order mark, or else from Windows-1252. `name` is that of its file."""
    from bs4 import UnicodeDammit

    if len(data) > MAX_TEXT:
        raise LimitError(f"{name!r} is over the limit of {MAX_TEXT // 10**6} MB. Use a smaller file.")
    decoded = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    text = decoded.unicode_markup or ""
    kinds = [kind for suffixes, kind in BINARY_FILES.items() if name.lower().endswith(suffixes)]
    is_guess = text and (decoded.original_encoding not in ENCODINGS or decoded.contains_replacement_characters)
    if "\0" in text or (is_guess and (kinds or b"\0" in data)):
        kind = kinds[0] if kinds else "binary data. Export what it holds as text, from the program that made it"
        raise InputError(f"{name!r} is not plain text, but {kind}.")
    if is_guess:
        raise InputError(f"{name!r} is not plain text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    return text
