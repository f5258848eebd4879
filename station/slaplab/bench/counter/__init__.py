"""Counts the instructions that Python executes, with a small Valgrind tool that is built when it is needed.

Unlike a time, a count does not depend on how fast the machine is, or how busy.
"""

import ctypes
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from pathlib import Path

from slapstation.base.advice import how_to_install
from slapstation.base.errors import UserError

PACKAGES = "valgrind gcc pkg-config"

_SOURCES = Path(__file__).parent
_CLIENT_VARIABLE = "SLAPSTATION_COUNTER"


def missing_tools() -> list[str]:
    return [tool for tool in ("valgrind", "gcc", "pkg-config") if not shutil.which(tool)]


@contextmanager
def built() -> Iterator[Path]:
    """A temporary folder that holds the tool and its client library."""
    if missing := missing_tools():
        raise UserError(f"counting instructions needs {', '.join(missing)}; {how_to_install(PACKAGES)}")
    arch, platform, address, includes = (
        _output_of("pkg-config", f"--variable={name}", "valgrind")
        for name in ("arch", "platform", "valt_load_address", "includedir")
    )
    with tempfile.TemporaryDirectory() as folder:
        gcc = ("gcc", "-O2", f"-I{includes}")
        _output_of(*gcc, "-shared", "-fPIC", f"{_SOURCES}/client.c", "-o", f"{folder}/client.so")
        # These are the options with which Valgrind builds its own tools.
        _output_of(
            *(*gcc, f"-DVGA_{arch}", "-DVGO_linux", f"-DVGP_{arch}_linux", "-fno-stack-protector"),
            *("-static", "-nodefaultlibs", "-nostartfiles", "-u", "_start", f"-Wl,-Ttext-segment={address}"),
            *(f"{_SOURCES}/tool.c", "-o", f"{folder}/counter"),
            *_output_of("pkg-config", "--libs", "valgrind").split(),
            f"-lgcc-sup-{platform}",
        )
        yield Path(folder)


def _output_of(*command: str) -> str:
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        raise UserError(
            f"the instruction counter did not build; {how_to_install(PACKAGES)}\n{done.stderr.strip()}"
        )
    return done.stdout.strip()


def run_python(folder: Path, *arguments: str) -> Generator[str, None, None]:
    """Run Python under the tool that is built in `folder`, and yield each line as it is printed."""
    environment = os.environ | {
        _CLIENT_VARIABLE: str(folder / "client.so"),
        "VALGRIND_LAUNCHER": shutil.which("valgrind") or "",
        "PYTHONHASHSEED": "0",  # So that the count is the same from run to run.
    }
    command = [str(folder / "counter"), "--tool=counter", "--quiet", "--vgdb=no", sys.executable, "-u"]
    # In a session of its own, it is not sent the terminal's Ctrl-C, and so prints no traceback.
    with subprocess.Popen(
        [*command, *arguments], env=environment, stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as python:
        assert python.stdout
        try:
            yield from python.stdout
            python.wait()
        finally:
            python.kill()
    if python.returncode:
        raise UserError(
            f"Python stopped with status {python.returncode} under Valgrind; see what it said above"
        )


def reader() -> Callable[[], int]:
    """For a program that `run_python` started: a function that gives the instructions executed so far."""
    executed = ctypes.PyDLL(os.environ[_CLIENT_VARIABLE]).executed
    executed.restype = ctypes.c_ulong
    return executed
