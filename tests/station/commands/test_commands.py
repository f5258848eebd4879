import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from slapstation import cli

RECORD = """{"format": 1, "rules": "classic", "hands": ["8h 3c", "8d Kc"]}
{"t_ns": 0, "seat": 1, "button": "flip"}
{"t_ns": 1000000000, "seat": 2, "button": "flip"}
{"t_ns": 1400000000, "seat": 2, "button": "slap"}
{"t_ns": 1400007000, "seat": 1, "button": "slap"}
"""
TRACE = """$timescale 1 us $end
$scope module cabinet $end
$var wire 1 ! slap1 $end
$var wire 1 " flip2 $end
$var wire 1 # D7 $end
$upscope $end
$enddefinitions $end
#0 1! 0" 1#
#1000 0! 0#
#1005 1!
#1100 0!
#30000 1"
#60000 0" 1!
#90000
"""
TRACED = [{"t_ns": 1_000_000, "seat": 1, "button": "slap"}, {"t_ns": 60_000_000, "seat": 2, "button": "flip"}]


def lines(out):
    return [json.loads(line) for line in out.splitlines()]


@pytest.mark.parametrize("name", cli.COMMANDS)
def test_every_command_has_help(command, name):
    status, out, _ = command(name, "--help")
    assert (status, f"usage: slapstation {name}" in out) == (0, True)


def test_version(command):
    assert command("--version")[1].startswith("slapstation 0.")


def test_replay_tells_the_game_in_words(command):
    Path("game.jsonl").write_text(RECORD)
    _, out, _ = command("replay", "game.jsonl")
    assert "seat 2 takes 2 cards by slapping pair (8h 8d)" in out
    assert "seat 1 slaps 7 µs behind" in out


def test_a_bad_record_is_named_and_the_others_are_still_judged(command):
    Path("bad.jsonl").write_text(RECORD.replace('"seat": 2', '"seat": 9'))
    Path("cut.jsonl").write_bytes(RECORD[:-9].encode("utf-16"))
    status, out, errors = command("replay", "bad.jsonl", "cut.jsonl", "gone.jsonl", "--json")
    assert (status, [game["piles"][0]["margin_ns"] for game in lines(out)]) == (2, [None])
    assert [error.split(": ")[0] for error in errors.splitlines()] == [
        "bad.jsonl:3",
        "cut.jsonl:5",
        "gone.jsonl",
    ]


def test_replay_shows_a_game_to_its_end(command, monkeypatch):
    from slapstation.app import play as app
    from slapstation.base.clock import VirtualClock
    from slapstation.cabinet import loop

    clock = VirtualClock()
    monkeypatch.setattr(app, "clock", clock)
    monkeypatch.setattr(loop.time, "sleep", lambda s: setattr(clock, "now_ns", clock.now_ns + 50_000_000))
    Path("game.jsonl").write_text(RECORD)
    assert command("replay", "game.jsonl", "--show", "--windowed")[0] == 0
    assert 9.55e9 < clock.now_ns < 9.95e9  # 1.4 s of play, a photo finish of 5.2, and three seconds' rest.


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["family", "classic", "slapjack", "beggar"])
@pytest.mark.parametrize("seats", [2, 6])
def test_simulated_games_repeat_with_the_seed_and_replay_to_their_live_results(command, preset, seats):
    args = (
        "simulate",
        "--games",
        2,
        "--seats",
        seats,
        "--rules",
        preset,
        "--max-flips",
        250,
        "--out",
        "out",
        "--json",
    )
    games = lines(command(*args)[1])
    assert lines(command(*args)[1]) == games != lines(command(*args, "--seed", 1)[1])
    replays = lines(command("replay", *(game["file"] for game in games), "--json")[1])
    for game, replay in zip(games, replays, strict=True):
        assert game == replay | {"file": game["file"], "stopped": replay["winner"] is None}


def test_a_game_still_running_at_max_flips_is_stopped_and_reported(command):
    status, out, errors = command("simulate", "--games", 1, "--max-flips", 20, "--json")
    assert (status, lines(out)[0]["cards_played"], lines(out)[0]["stopped"]) == (0, 20, True)
    assert "1 game stopped at --max-flips 20" in errors


def test_simulate_never_overwrites_a_different_game(command):
    command("simulate", "--games", 1, "--max-flips", 5, "--out", "out")
    status, _, errors = command("simulate", "--games", 1, "--max-flips", 6, "--out", "out")
    assert (status, "is already there" in errors) == (2, True)


@pytest.mark.parametrize(
    "data",
    [
        TRACE.encode(),
        (
            "FRAME-BEGIN\n" + TRACE.replace('0" 1!', '0" 1!FRAME-END').replace("D7", "Lamp feed, 12 V")
        ).encode(),
        TRACE.replace("#1100 0!", "#1100 0!A0: -10.0000 V DC\nA1: 0.5 V\nr1.5 #\nb10 #\n?").encode(),
        TRACE.replace("\n", " " * 100_000).encode(),
        TRACE.upper().replace("\n", "\r\n").encode("utf-16"),
        ("META samplerate: 1000000\n$comment\n  Acquisition at 1 MHz, µs\n$end\n" + TRACE).encode(),
        TRACE.replace("1 us", "100ns")
        .replace("0 0", "00 0")
        .replace("5 1", "50 1")
        .replace("#30000", "#300000")
        .encode()
        .replace(b"#90000", b"#900000"),
        TRACE.replace("slap1", "Slap 1").replace("1 us", "1 µs").encode(),
        TRACE.replace('#0 1! 0" 1#', '$dumpvars x! b0 " 1# $end').rstrip().encode(),
    ],
)
def test_trace_lists_the_presses_however_the_file_was_saved(command, data):
    Path("trace.vcd").write_bytes(data)
    assert lines(command("trace", "trace.vcd", "--json")[1]) == TRACED


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("$timescale 1 us $end", "", "trace.vcd:8: no usable $timescale"),
        ("D7", "slap1", "trace.vcd:5: two wires are named slap1"),
        ("1 ! slap1", "8 ! slap1", "8 bits wide"),
        ("#1100", "#-1100", 'trace.vcd:11: "#-1100" is no time'),
        ("#1100", "# 1100", 'trace.vcd:11: "#" is no time'),
        ("#1100", "#900", "trace.vcd:11: time runs backwards"),
        ("#1100", "#11o0", "trace.vcd:11: not a VCD trace"),
        ("#1100 0!", "#1100 2!", "trace.vcd:11: not a VCD trace"),
        ("#1100", "#" + "1" * 5000, "longer than"),
        (TRACE, "$timescale 1 us $end", "no wire is named"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_trace_is_explained(command, old, new, message):
    Path("trace.vcd").write_text(TRACE.replace(old, new))
    status, out, errors = command("trace", "trace.vcd", "--json")
    assert (status, out, message in errors) == (2, "", True), errors


def test_config_reads_the_file_in_the_working_folder(command):
    Path("cabinet.toml").write_text("seats = 3")
    assert lines(command("config", "--json")[1])[0]["seats"] == 3
    assert command("--config", "scores", "config")[2].startswith("scores: cannot read this settings file")


def test_a_group_of_settings_in_braces_may_run_over_several_lines(command):
    Path("cabinet.toml").write_text('rules = {\n  preset = "classic",  # Ours.\n  burn = 3,\n}\n')
    rules = lines(command("config", "--json")[1])[0]["rules"]
    assert (rules["challenge"], rules["burn"]) == ("reverse", 3)


def test_the_data_folder_may_be_given_before_or_after_any_command(command):
    assert command("--data-dir=mine", "scores")[0] == 0
    assert command("bench", "switches", "--data-dir", "mine")[0] == 0


@pytest.mark.parametrize(
    "options", [["--json", "--data-dir", "config"], ["--limit", "3", "--data=config"], ["--data", "config"]]
)
def test_any_of_a_command_s_options_may_come_before_it(command, options):
    assert command(*options, "scores") == command("scores", *options)
    assert command(*options, "scores")[0] == 0


def test_with_no_home_folder_the_data_folder_must_be_given(command, monkeypatch):
    def no_home(*args, **options):
        raise RuntimeError("Could not determine home directory.")

    monkeypatch.setattr("slapstation.commands.common.user_data_path", no_home)
    monkeypatch.setattr("slapstation.config.file.user_config_path", no_home)
    assert (command("scores", "--data-dir", "mine")[0], command("config")[0]) == (0, 0)
    status, _, errors = command("scores")
    assert (status, "give --data-dir" in errors) == (2, True)


def test_a_record_of_many_blocks_in_any_order_reads_the_same_and_counts_its_lines(command):
    deal, *presses = RECORD.splitlines()
    Path("game.jsonl").write_text(RECORD)
    Path("long.jsonl").write_bytes(("\r\n" * 70_000).join([deal, *presses[::-1], "{"]).encode("utf-16"))
    _, out, errors = command("replay", "game.jsonl", "long.jsonl", "--json")
    assert (lines(out)[1], errors.split(": ")[0]) == (lines(out)[0], "long.jsonl:350001")


def test_gpio_that_is_not_there_is_an_error_and_never_the_keyboard(command, monkeypatch):
    kernel = pytest.importorskip(
        "slapstation.devices.gpio.kernel", reason="the kernel's pin factory; to run them: use Linux"
    )
    monkeypatch.setattr(kernel, "glob", lambda pattern: [])
    status, out, errors = command("play", "--input", "gpio")
    assert (status, out, "no Raspberry Pi GPIO chip" in errors) == (2, "", True)


@pytest.mark.slow
def test_commands_that_draw_nothing_do_not_load_pygame():
    Path("game.jsonl").write_text(RECORD)
    Path("trace.vcd").write_text(TRACE)
    runs = [
        "replay game.jsonl",
        "trace trace.vcd",
        "config",
        "scores",
        "simulate --games 1 --max-flips 3",
        "flash --port x",
    ]
    script = (
        "import sys; from slapstation.cli import main\n"
        f"[main(run.split()) for run in {runs}]; sys.exit('pygame' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0


@pytest.mark.parametrize(
    ("timescale", "closes", "opens", "low", "high"),
    [
        ("1 us", "#1000.25", "#90000.5", "0!", "1!"),
        ("2.5 ns", "#400100", "#3.6e+07", "0!", "1!"),
        ("1 s", "#.00100025", "#0.09", "L!", "H!"),
        ("1 ns", "#1000250", "#90000000", "r0.0 !", "r3.3 !"),
    ],
)
def test_a_trace_may_have_fractions_of_a_tick_and_other_ways_to_write_a_level(
    command, timescale, closes, opens, low, high
):
    heading = f"$timescale {timescale} $end $var wire 1 ! slap1 $end $enddefinitions $end"
    Path("t.vcd").write_text("\n".join([heading, "#0", high, closes, low, opens, high]))
    assert json.loads(command("trace", "t.vcd", "--json")[1])["t_ns"] == 1_000_250


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="closed streams; to run them: use Linux")
@pytest.mark.parametrize(
    ("args", "redirection", "status"),
    [("config", ">&-", 0), ("replay none", "2>&-", 2), ("config", "1</dev/null", 2)],
)
def test_an_output_that_is_closed_or_refuses_gives_no_traceback(args, redirection, status):
    line = f"exec {shlex.quote(sys.executable)} -m slapstation {args} {redirection}"
    done = subprocess.run(["sh", "-c", line], capture_output=True, text=True)
    assert (done.returncode, len(done.stderr.splitlines()) <= 1) == (status, True), done.stderr
