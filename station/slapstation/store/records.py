"""Game records on disk."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ratscrew import Record, RecordError
from ratscrew.jsonl import RecordReader
from slapstation.base.errors import UserError
from slapstation.base.textfile import MB, lines_in, read_blocks, tidied

MAX_BYTES = 64 * MB


@contextmanager
def open_record(path: Path, on_read: Callable[[int], object] = lambda size: None) -> Iterator[RecordReader]:
    """Open a record, to read it as a stream. `on_read` is told of the bytes as they come."""
    try:
        yield RecordReader(lines_in(read_blocks(path, "game record", MAX_BYTES, on_read)), tidied)
    except RecordError as error:
        raise UserError(f"{path}:{error.line}: {error.problem}") from None


def read_record(path: Path) -> Record:
    with open_record(path) as reader:
        return reader.whole()
