"""Whether this is a Raspberry Pi."""

from pathlib import Path

MODEL_FILE = Path("/proc/device-tree/model")


def pi_model() -> str | None:
    """This machine's model, if it is a Raspberry Pi. Anybody may read it, unlike the GPIO chip."""
    try:
        model = MODEL_FILE.read_text(errors="replace").rstrip("\0\n")
    except OSError:
        return None
    return model if model.startswith("Raspberry Pi") else None
