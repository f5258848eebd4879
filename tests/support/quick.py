"""Which tests `--quick` runs, told from their text alone."""

import re


def is_all_slow(path):
    """Whether this is a file of tests that is marked slow as a whole."""
    return path.match("test_*.py") and bool(re.search(r"(?m)^pytestmark = .*mark\.slow", _text(path)))


def has_quick_tests(path):
    text = _text(path)
    return not is_all_slow(path) and text.count("\ndef test_") > text.count("\n@pytest.mark.slow")


def _text(path):
    return path.read_text(encoding="utf-8")
