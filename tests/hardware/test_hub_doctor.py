"""On a hub, the doctor speaks of plugs and joints, and never offers to move a pin."""

from pathlib import Path

import pytest

from slapstation.config import parse_settings
from support.builder import Workshop

PODS = 'seats = 2\ninput = "gpio"\nbox.form = "pods"\n'


@pytest.fixture
def shop(monkeypatch):
    Path("cabinet.toml").write_text(PODS)
    return Workshop(monkeypatch, parse_settings(PODS))


@pytest.mark.parametrize("config", [PODS, 'input = "gpio"\nbox.wiring = "hub"\n'])
def test_learning_is_refused_before_any_pin_or_setting_is_touched(shop, command, config):
    Path("cabinet.toml").write_text(config)
    status, _, errors = command("doctor", "--learn")
    assert (status, "the hub's pins are fixed" in errors, "doctor --buttons" in errors) == (2, True, True)
    assert (Path("cabinet.toml").read_text(), shop.said, shop.driven) == (config, [], set())


@pytest.mark.parametrize(
    ("spoil", "advice"),
    [
        (lambda shop: shop.buttons.update({"seat 1's SLAP": [27], "seat 2's SLAP": [17]}), "its own socket"),
        (
            lambda shop: shop.buttons.update({"seat 1's SLAP": [5], "seat 1's FLIP": [17]}),
            "two buttons' wires",
        ),
        (lambda shop: shop.lamps.update({1: [13], 2: [12]}), "its own socket"),
        (lambda shop: shop.buttons["seat 2's SLAP"].clear(), "Check its plug"),
        (lambda shop: shop.back_buttons["the service button"].clear(), "its joints on the hub"),
        (lambda shop: shop.back_buttons["the service button"].clear(), "what joins the hub to the Pi"),
        (lambda shop: shop.normally_closed.add(27), "NC tab to NO"),
        (lambda shop: shop.noisy.add(27), "plug and spades"),
        (lambda shop: shop.lamps[2].append(12), "under the driver"),
    ],
)
def test_each_fault_gets_a_fix_that_a_hub_allows(shop, command, spoil, advice):
    spoil(shop)
    status, out, _ = command("doctor", "--buttons")
    assert (status, advice in out) == (1, True)
    assert [word for word in ("--learn", "terminal", "active_high", "normally_closed") if word in out] == []


def no_button_works(shop):
    for pins in shop.buttons.values():
        pins.clear()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (no_button_works, "look first at the ribbon"),
        (lambda shop: shop.stuck.update({17, 27}), "while SPI is on"),
        (lambda shop: shop.lamps.update({1: [], 2: []}), "the right way round, and has 5 V and ground"),
    ],
)
def test_a_fault_at_every_seat_is_put_down_to_what_they_share(shop, command, spoil, cause):
    spoil(shop)
    assert cause in command("doctor", "--buttons")[1]


def test_a_fault_at_one_seat_is_not(shop, command):
    shop.stuck.add(17)
    shop.lamps[1] = []
    out = command("doctor", "--buttons")[1]
    assert "2 faults found" in out
    assert [words for words in ("ribbon", "SPI", "None did") if words in out] == []
