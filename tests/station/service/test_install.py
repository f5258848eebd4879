import socket
import subprocess
import tempfile
from pathlib import Path

import pytest

from ratscrew import seconds
from slapstation.app.systemd import Watchdog
from slapstation.base.clock import VirtualClock
from slapstation.service.appliance import DEFAULT_TARGET, UNIT
from slapstation.service.install import RECEIPT, Installer
from support.tools import need_programs

CONFIG = Path("root/boot/firmware/config.txt")
INSTALL = "install", "--root", "root", "--user", "ada"
on_a_pi = pytest.mark.parametrize("root", ["a Pi"], indirect=True)


@pytest.fixture(params=["a Pi", "empty"])
def root(request):
    Path("root").mkdir()
    if request.param == "a Pi":
        for name, data in {
            "boot/firmware/config.txt": b"# caf\xe9\r\n[cm5]\r\ndtoverlay=dwc2",
            "boot/firmware/cmdline.txt": b"console=tty1 rootwait\n",
            "etc/group": b"video:x:44:\ngpio:x:997:\n",
            "etc/systemd/system/other.service": b"[Unit]\n",
        }.items():
            Path("root", name).parent.mkdir(parents=True, exist_ok=True)
            Path("root", name).write_bytes(data)
    return Path("root")


def snapshot(root):
    def content(path):
        return path.readlink() if path.is_symlink() else path.is_file() and path.read_bytes()

    return {path: (path.lstat().st_mode, content(path)) for path in root.rglob("*")}


def test_installing_twice_changes_nothing_more_and_uninstalling_leaves_the_root_as_it_was(root, command):
    before = snapshot(root)
    assert "Would write" in command(*INSTALL, "--dry-run")[1]
    assert snapshot(root) == before
    assert command(*INSTALL)[0] == 0
    installed = snapshot(root)
    command(*INSTALL)
    command(*INSTALL, "--uninstall", "--dry-run")
    assert snapshot(root) == installed != before
    for _ in range(2):
        assert command(*INSTALL, "--uninstall")[0] == 0
    assert snapshot(root) == before


@on_a_pi
def test_the_boot_files_and_groups_suit_that_pi(root, command):
    command(*INSTALL)
    assert (root / "boot/firmware/cmdline.txt").read_text() == "console=tty1 rootwait consoleblank=0\n"
    assert (
        (root / "boot/firmware/config.txt")
        .read_bytes()
        .endswith(b"\n[all]\ndtoverlay=gpio-shutdown,debounce=2000\n")
    )
    assert "User=ada\nSupplementaryGroups=video gpio\n" in (root / UNIT).read_text()


@pytest.mark.parametrize("root", ["empty"], indirect=True)
def test_systemd_accepts_the_unit_even_with_an_awkward_path(root, command):
    need_programs("the systemd unit", "systemd", "systemd-analyze")
    Path('100% "ours" $x.toml').write_text("seats = 2")
    command(*INSTALL, "--config", '100% "ours" $x.toml')
    verified = subprocess.run(["systemd-analyze", "verify", root / UNIT], capture_output=True, text=True)
    assert (
        verified.returncode,
        [line for line in verified.stderr.splitlines() if "slapstation" in line],
    ) == (0, [])


def test_it_will_not_run_the_game_as_root_or_overwrite_a_stranger_s_unit(root, command):
    assert "must not run as root" in command("install", "--root", "root", "--user", "root")[2]
    (root / UNIT).parent.mkdir(parents=True, exist_ok=True)
    (root / UNIT).write_text("mine")
    assert (command(*INSTALL)[0], (root / UNIT).read_text()) == (2, "mine")


@pytest.fixture
def ran(monkeypatch):
    """Makes the installer take its root for the live system, and notes the programs that it would run."""
    programs = []
    monkeypatch.setattr(Installer, "live", True)
    monkeypatch.setattr(subprocess, "run", lambda words, check: programs.append(" ".join(words)))
    monkeypatch.setattr("slapstation.commands.install.pi_model", lambda: "Raspberry Pi 5")
    monkeypatch.setattr("os.geteuid", lambda: 0)
    Path("root/etc").mkdir(parents=True, exist_ok=True)
    Path("root/etc/passwd").write_text("ada:x:1000:1000::/home/ada:/bin/bash\n")
    return programs


@on_a_pi
def test_a_desktop_image_boots_to_the_console_until_it_is_uninstalled(root, command):
    (root / DEFAULT_TARGET).symlink_to("/lib/systemd/system/graphical.target")
    (root / "etc/systemd/system/display-manager.service").symlink_to("/lib/systemd/system/lightdm.service")
    before = snapshot(root)
    assert "desktop no longer starts" in command(*INSTALL)[1]
    command(*INSTALL)
    assert (root / DEFAULT_TARGET).readlink().name == "multi-user.target"
    command(*INSTALL, "--uninstall")
    assert snapshot(root) == before


@on_a_pi
def test_an_install_by_the_first_release_is_brought_up_to_date_and_can_be_undone(root, command):
    before = CONFIG.read_bytes()
    CONFIG.write_bytes(before + b"\n# Slapstation's power button.\n[all]\ndtoverlay=gpio-shutdown\n")
    (root / RECEIPT).write_text('{"folders": [], "added": ["boot/firmware/config.txt"]}')
    command(*INSTALL)
    assert CONFIG.read_bytes().count(b"gpio-shutdown") == CONFIG.read_bytes().count(b"debounce=2000") == 1
    command(*INSTALL, "--uninstall")
    assert CONFIG.read_bytes() == before


@on_a_pi
@pytest.mark.parametrize(
    ("line", "said"),
    [("dtoverlay=gpio-shutdown", "It acts at a touch"), ("dtparam=i2c_arm=on", "Switch I²C off")],
)
def test_what_already_has_the_power_button_s_pin_is_named_and_left_alone(root, command, line, said):
    CONFIG.write_text(f"{line}\n")
    assert said in command(*INSTALL)[1]
    assert CONFIG.read_text() == f"{line}\n"


@on_a_pi
def test_a_button_that_moves_to_the_power_pin_does_not_shut_the_pi_down(root, command):
    CONFIG.write_text("#dtparam=i2c_arm=on\n")
    command(*INSTALL)
    assert "gpio-shutdown" in CONFIG.read_text()
    Path("cabinet.toml").write_text("seats = 2\npins.slap = [3, 4]")
    assert "no power button" in command(*INSTALL)[1]
    assert "gpio-shutdown" not in CONFIG.read_text()


@pytest.mark.parametrize("root", ["empty"], indirect=True)
def test_a_dry_run_names_the_user_the_settings_and_a_missing_boot_file(root, command):
    said = command(*INSTALL, "--dry-run")[1]
    assert ("runs as ada" in said, "the defaults" in said) == (True, True)
    assert "config.txt, so the power button will not work" in said
    Path("cabinet.toml").write_text("seats = 3")
    assert f"{Path('cabinet.toml').absolute()}: 3 seats" in command(*INSTALL, "--dry-run")[1]


@on_a_pi
def test_uninstalling_brings_the_login_prompt_back(root, ran, command):
    command(*INSTALL)
    ran.clear()
    command(*INSTALL, "--uninstall")
    assert (ran[0], ran[-1]) == ("systemctl stop slapstation.service", "systemctl start getty@tty1.service")


@on_a_pi
def test_under_sudo_the_settings_are_the_user_s_own_and_the_user_must_exist(root, ran, command):
    theirs = root / "home/ada/.config/slapstation/cabinet.toml"
    theirs.parent.mkdir(parents=True)
    theirs.write_text("seats = 3")
    command(*INSTALL)
    assert str(theirs.absolute()) in (root / UNIT).read_text()
    assert "no user called adda" in command(*INSTALL, "--user", "adda")[2]


@on_a_pi
def test_the_installed_game_s_advice_is_spelled_as_its_installer_s_was(root, command, monkeypatch):
    monkeypatch.setenv("SLAPSTATION_RUN_PY", "1")
    assert "`python3 run.py doctor`" in command(*INSTALL)[1]
    assert "SLAPSTATION_RUN_PY=1" in (root / UNIT).read_text()


def test_the_watchdog_is_fed_every_two_seconds_once_a_frame_has_been_made(monkeypatch):
    clock = VirtualClock()
    with tempfile.TemporaryDirectory() as short, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"{short}/notify")
        systemd.setblocking(False)
        monkeypatch.setenv("NOTIFY_SOCKET", f"{short}/notify")
        watchdog = Watchdog(clock)
        watchdog.feed()
        with pytest.raises(BlockingIOError):
            systemd.recv(99)
        for clock.now_ns in (0, seconds(1), seconds(2)):
            watchdog.feed()
        assert [systemd.recv(99), systemd.recv(99)] == [b"READY=1\nWATCHDOG=1"] * 2
        with pytest.raises(BlockingIOError):
            systemd.recv(99)


@on_a_pi
def test_a_dry_run_refuses_the_user_that_a_real_run_would(root, ran, command):
    status, out, errors = command(*INSTALL, "--user", "nosuch", "--dry-run")
    assert (status, out, "no user called nosuch" in errors) == (2, "", True)


@on_a_pi
def test_a_dry_run_shows_each_line_that_would_come_or_go(root, command):
    said = command(*INSTALL, "--dry-run")[1]
    assert "    + [all]\n    + dtoverlay=gpio-shutdown,debounce=2000\n" in said
    assert "    - console=tty1 rootwait\n    + console=tty1 rootwait consoleblank=0\n" in said
    assert ("    + User=ada\n" in said, "dwc2" in said) == (True, False)
    command(*INSTALL)
    assert "    - dtoverlay=gpio-shutdown" in command(*INSTALL, "--uninstall", "--dry-run")[1]
