"""The words of a Value Change Dump, without what sigrok-cli prints into the middle of one."""

import re
from collections.abc import Container, Iterable, Iterator

MAX_WORD = 1_000
NUMBER = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]{1,2})?"
"""The standard has only whole times, but some analysers write 12.5 or 1.25e+3."""

# sigrok-cli writes these straight after whatever came last, with no space: `1!FRAME-END`, `1!A0: 3.30 V DC`.
_MARK = re.compile(r"FRAME-(?:BEGIN|END)|META .*")
_READING = re.compile(r": -?(?:\d+\.\d+|inf|nan)\b[^$]*$")
_TIME = re.compile(f"#{NUMBER}")


def lines_of_words(blocks: Iterable[str], codes: Container[str]) -> Iterator[tuple[int, list[str]]]:
    """Each line's number and words. A very long line comes in parts. `codes` are the wires' so far."""
    number, rest = 1, ""
    for block in blocks:
        *lines, rest = (rest + block).split("\n")
        for line in lines:
            if line:
                yield number, _words(line, codes)
            number += 1
        if len(rest) > MAX_WORD:
            *words, last = (rest + ".").split()  # The last word may go on in the next block.
            yield number, _words(" ".join(words), codes)
            rest = last[:-1][: MAX_WORD + 1]
    yield number, _words(rest, codes)


def _words(line: str, codes: Container[str]) -> list[str]:
    if "-" in line or "META" in line:
        line = line if "$end" in line else _MARK.sub(" ", line)
    if ":" in line and len(line) < MAX_WORD and (reading := _READING.search(line)):
        return _before_channel_name(line[: reading.start()].split(), codes)
    return line.split()


def _before_channel_name(words: list[str], codes: Container[str]) -> list[str]:
    """An analogue channel's name follows the line's times and changes, and may be stuck to the last."""
    kept = []
    for word in words:
        if time := _TIME.match(word):
            kept.append(time[0])
        elif word[0] in "01xz" and (ends := [end for end in range(2, 6) if word[1:end] in codes]):
            kept.append(word[: ends[-1]])
    return kept
