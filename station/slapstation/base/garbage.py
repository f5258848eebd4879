"""Python's garbage collector stops the game's thread, so its pauses have to be short."""

import gc


def keep_collections_short() -> None:
    """Call this once everything has been loaded, which no later collection then walks."""
    gc.freeze()
    # The middle generation is collected three times as often as usual, and everything about as seldom.
    gc.set_threshold(700, 2, 40)
