"""The real firmware and the real pyserial code, with a bad cable between them."""

import os
from random import Random

import pytest
import serial

from ratscrew import ms, seconds, us
from slaplab.simulation.cable import BRIDGES, Cable
from slapstation.base.errors import UserError
from slapstation.config import parse_settings
from slapstation.devices.board import link, ports, protocol
from slapstation.service.probe import ProbeRig, probe_board
from slapstation.service.walk import ButtonWalk

pytestmark = pytest.mark.slow


def gaps(board):
    return [(b.seat, b.t_ns - a.t_ns) for a, b in zip(board.presses[::2], board.presses[1::2], strict=True)]


def test_the_game_s_tie_is_the_board_s_own_figure_plus_the_wiring_s_skew(rig):
    assert rig(settings=parse_settings("board.skew_ns = 2500")).board.tie_ns == 1000 + 2500


@pytest.mark.parametrize("bridge", BRIDGES)
def test_no_bridge_s_delay_changes_a_stamp(rig, bridge):
    board = rig(bridge=bridge)
    board.run(ms(300))
    first_ns = board.tap(5)
    board.tap(2, ms(1) + us(10))
    board.run(ms(80))
    assert gaps(board) == [(2, pytest.approx(us(10), abs=us(1)))]
    assert abs(board.presses[0].t_ns - first_ns) < ms(1)
    assert not any(reading.trouble for reading in board.readings)


def test_the_tick_count_wraps_in_the_middle_of_a_race(rig):
    board = rig(connect=False)
    board.cable.run(ms(10))
    wrap_ns = board.wind_clock(2**32 - 8 * 2**16) + 7 * 2**16 * 500
    board.connect()
    for seat, after_ns in ((4, -us(200)), (1, us(200))):
        board.tap(seat, wrap_ns - board.clock() + after_ns)
    board.run(ms(400))
    assert gaps(board) == [(1, pytest.approx(us(400), abs=us(2)))]
    assert next(iter(board.board._lines.values())).talk._latest_ticks > 2**32
    assert not any(reading.trouble for reading in board.readings)


@pytest.mark.parametrize("speed", [0.995, 1.005])
def test_a_clock_that_is_half_a_percent_off_is_followed(rig, speed):
    board = rig(speed=speed)
    board.run(seconds(6))
    first_ns = board.tap(1)
    board.tap(2, ms(101))
    board.run(ms(150))
    assert abs(board.presses[0].t_ns - first_ns) < ms(1)  # Unfollowed, it would be 30 ms out.
    assert gaps(board) == [(2, pytest.approx(ms(100), abs=us(50)))]


@pytest.mark.parametrize(
    "fault",
    [lambda byte, rng: [byte ^ 1 << rng.randrange(8)], lambda byte, rng: [], lambda byte, rng: [byte] * 2],
    ids=["corrupt", "dropped", "repeated"],
)
def test_no_press_is_lost_or_doubled_when_one_byte_in_fifty_is_bad(rig, fault):
    board, rng = rig(), Random(2)
    board.cable.mangle = lambda data: bytes(
        b for byte in data for b in (fault(byte, rng) if rng.random() < 0.02 else [byte])
    )
    seats = [rng.sample(range(1, 7), 2) for _ in range(25)]
    for first, second in seats:
        board.tap(first)
        board.tap(second, ms(1) + us(8))
        board.run(ms(40))
    board.run(ms(300))
    assert [press.seat for press in board.presses] == [seat for race in seats for seat in race]
    assert [press for press in board.presses if press.stamped_ns is not None] == []


def test_only_the_port_that_says_hello_is_ever_written_to(rig):
    board = rig(connect=False)
    stranger = Cable(board.chip)
    os.write(stranger.master, b"$GPGGA,123519,4807.038,N\r\n")
    board.board._find_ports = lambda: [stranger.path, board.cable.path]
    board.connect()
    with pytest.raises(BlockingIOError):
        os.read(stranger.master, 1)
    assert board.cable.path in board.board.name
    stranger.close()


@pytest.mark.parametrize(
    ("says", "message"),
    [
        (b"Hello, world!\r\n", "is running some other firmware; run `slapstation flash`"),
        (b"", "said hello; if that is the button board, run `slapstation flash`"),
        (
            b"\0" + protocol.frame(b"HSLAP\x02 and who knows what"),
            "speaks protocol 2, and this program knows only 1",
        ),
        (b"\0" + protocol.encode(protocol.Hello(1, 0, 0, 0, 12)), "firmware that this program cannot use"),
        (
            b"\0" + protocol.encode(protocol.Hello(1, 0, 10**6, 0, 12)),
            "does not answer; try another USB cable",
        ),
    ],
)
def test_a_board_that_is_not_ours_is_explained(rig, says, message):
    board = rig(connect=False)

    def babble():
        os.write(board.cable.master, says)
        board.chip.now_ns += ms(100)

    with pytest.raises(UserError, match=message):
        board.board.connect(babble)


def test_a_busy_a_forbidden_and_a_missing_port_each_get_their_own_message(rig, monkeypatch):
    board = rig()
    with pytest.raises(UserError, match=r"is in use by (?!another program).+; stop it"):
        ports.Port(board.cable.path)
    with pytest.raises(UserError, match="there is no port"):
        link.BoardLink(parse_settings('board.port = "gone"'), board.clock, board.ports).connect()
    with pytest.raises(UserError, match="no button board is plugged in"):
        link.BoardLink(board.settings, board.clock, list).connect()

    def forbid(*args, **options):
        raise serial.SerialException(13, "could not open port")

    monkeypatch.setattr(serial, "Serial", forbid)
    with pytest.raises(UserError, match="usermod -aG dialout"):
        ports.Port(board.cable.path)


def test_the_doctor_names_a_dead_button_on_the_board_by_the_board_s_pin(rig, monkeypatch):
    monkeypatch.setattr("slapstation.service.probe.PATIENCE_NS", ms(1000))  # The simulator is slow to wait.
    settings = parse_settings('seats = 2\none_button = true\ninput = "serial"')
    board = rig(settings=settings)

    def builder(text):
        if text.startswith("Press seat 1"):
            board.tap(1, ms(50), hold_ns=ms(100))

    bench = ProbeRig(builder, str, board.clock, lambda t_ns: board.cable.run(board.clock() + t_ns))
    walk = ButtonWalk(probe_board(board.board, settings.switches, bench), settings)
    walk.run()
    (fault,) = walk.faults
    assert fault.startswith("DEAD: seat 2's SLAP, the orange wire SLAP2 to board pin A1")
