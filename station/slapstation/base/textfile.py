"""Reading text files as people save them."""

import codecs
import io
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes

from slapstation.base.errors import PLAIN_SPACES, UserError, reason

KB = 1024
MB = 1024 * KB

_BLOCK = 256 * KB
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "utf_16_le", "utf_16_be", "cp1252", "latin_1"]
_CODE_FENCE = re.compile(r"(?m)^```\w*$")


class Unreadable(UserError):
    """The system would not give a file's bytes. There may be nothing wrong with them."""

    def __init__(self, path: Path, what: str, error: OSError) -> None:
        super().__init__(f"{path}: cannot read this {what} ({reason(error)}); check the path")
        self.file_name = path.name


def read_as_saved(path: Path, what: str, limit: int) -> str:
    """Read a file's whole text, whatever its encoding and its line ends."""
    return "".join(read_blocks(path, what, limit))


def read_blocks(
    path: Path, what: str, limit: int, on_read: Callable[[int], object] = lambda size: None
) -> Iterator[str]:
    """A file's text, whatever its encoding and its line ends, a little at a time."""
    try:
        with path.open("rb") as file:
            if path.stat().st_size > limit:
                raise _too_large(path, what, limit)
            data = sample = file.read(_BLOCK)
            while len(data) == _BLOCK and sample[-1:] >= b"\x80":  # Never end within a character.
                sample = sample[:-4]
            if (decoded := _decoded(sample)) is None:
                raise _not_text(path, what)
            characters = codecs.getincrementaldecoder(decoded.encoding)("replace")
            decoder = io.IncrementalNewlineDecoder(characters, translate=True)
            size, has_ended = 0, False
            while data:
                if (size := size + len(data)) > limit:  # A pipe has no size until it is read.
                    raise _too_large(path, what, limit)
                on_read(len(data))
                block = decoder.decode(data, final=len(data) < _BLOCK)
                text = block.rstrip("\0\x1a")  # A power cut can leave zeros at the end, and DOS a Ctrl-Z.
                if "\0" in text or (has_ended and text):
                    raise _not_text(path, what)
                has_ended |= text != block
                yield text.removeprefix("\ufeff") if size == len(data) else text
                data = file.read(_BLOCK)
    except OSError as error:
        raise Unreadable(path, what, error) from None


def lines_in(blocks: Iterator[str]) -> Iterator[str]:
    """A line that is longer than a block is cut short. No format of ours allows one."""
    rest = ""
    for block in blocks:
        *lines, rest = (rest + block).split("\n")
        yield from lines
        rest = rest.lstrip()[:_BLOCK] if len(rest) > _BLOCK else rest
    yield rest


def _decoded(data: bytes) -> CharsetMatch | None:
    # Our files are not prose, so the thresholds are set never to judge them by their symbols or language.
    return from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=100, language_threshold=100, preemptive_behaviour=False
    ).best()


def _too_large(path: Path, what: str, limit: int) -> UserError:
    size = f"{limit // MB} MB" if limit >= MB else f"{limit // KB} KB"
    return UserError(f"{path}: a {what} may be at most {size}; check that this is the right file")


def _not_text(path: Path, what: str) -> UserError:
    return UserError(f"{path}: this is not a text file, so it cannot be a {what}; check the path")


def tidied(text: str) -> str:
    """Remove the odd spaces and the fences that come with text pasted from a web page.

    This changes what is inside quotes too, so parse the text as it stands first.
    """
    return _CODE_FENCE.sub("", text.translate(PLAIN_SPACES))
