import re
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping
from pathlib import Path

from slapstation.base.advice import pip_install
from slapstation.base.errors import UserError
from slapstation.commands import common


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="DIR", help="a new folder, or an earlier kit")
    common.add_config(parser)


def _shipped_as(config: Path | None) -> str | None:
    """The name of the kit in hardware/ whose settings these are."""
    folder = config.resolve().parent if config else None
    return folder.name if folder and folder.parent.name == "hardware" else None


def _write(out: Path, jobs: Mapping[str, Callable[[], dict[str, bytes]]]) -> None:
    """Do the jobs and write their files, unless that would overwrite a file that is no kit's."""
    from slapkit.files import KIT_MARKERS

    files: dict[str, bytes] = {}
    index = out / "README.md"
    for job in common.steps(jobs, "step"):
        files |= jobs[job]()
    earlier = index.read_text("utf-8", "replace") if index.is_file() else ""
    is_a_kit = any(mark in earlier for mark in KIT_MARKERS)
    clashes = [out / name for name in files if (out / name).exists()]
    if clashes and not is_a_kit:
        raise UserError(f"{clashes[0]} is not part of a kit, and would be overwritten; choose another --out")
    out.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (out / name).write_bytes(data)

    linked = set(re.findall(r"\]\(([\w.-]+)\)", earlier)) if is_a_kit else set()
    if outdated := sorted(name for name in linked - set(files) if (out / name).exists()):
        common.say(f"These are left from the earlier kit, and do not fit this one: {', '.join(outdated)}.")


def run(args: Namespace) -> None:
    settings, shipped_as = common.settings_of(args), _shipped_as(args.config)
    try:
        from slapkit.design import Design
        from slapkit.files import kit_jobs
        from slapkit.first_build import files as first_build
        from slapkit.parts import summary
    except ImportError as error:
        fix = f"in the checkout, run {pip_install('.[drawings]')}"
        raise UserError(f"the drawings need {error.name}; {fix}") from None
    if settings.box.form == "carton":
        _write(args.out, first_build.kit_jobs(settings, shipped_as))
        common.say(first_build.DESCRIPTION)
    else:
        design = Design(settings)
        _write(args.out, kit_jobs(design, shipped_as))
        for warning in design.warnings:
            common.say(warning)
        common.say(f"{design.title}, {design.subtitle}. {summary(design)}")
    common.say(f"The kit is in {args.out}. Start at {args.out / 'manual.pdf'}.")
