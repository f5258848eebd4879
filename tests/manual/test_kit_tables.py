"""The costs and times that the manual gives for the kits are the kits' own."""

import re

import pytest

from slapkit import parts
from slapkit.design import Design
from slapkit.first_build import parts as first_build
from slapkit.manual.book import chapters_of, hours_of_work
from slapstation.config import load_settings
from support.manual import ROOT, text_of

pytestmark = pytest.mark.slow

README, CHOOSING = "README.md", "docs/builder/choosing.md"
KITS = sorted(path.parent.name for path in ROOT.glob("hardware/*/cabinet.toml"))


def rows_of(page):
    """The cells after the first, for each kit."""
    rows = re.findall(r"(?m)^\| \[.*?hardware/([\w-]+)/README\.md.*? \| (.*) \|$", text_of(page))
    return {kit: cells.split(" | ") for kit, cells in rows}


def figures_of(kit):
    """Its cost, time and solder joints, as the tables write them."""
    if kit == "first-build":
        return f"${first_build.COST}", f"{sum(first_build.MINUTES.values())} minutes", "0"
    design = Design(load_settings(ROOT / "hardware" / kit / "cabinet.toml"))
    time = f"{hours_of_work(chapters_of(design))} hours"
    if design.settings.box.form == "pods":
        time += f", plus {design.print_figures.hours:.0f} hours of printing"
    return f"${parts.cost(design)}", time, str(design.hub.solder_joints)


@pytest.mark.parametrize("kit", KITS)
def test_a_kit_s_rows_are_true(kit):
    cost, time, _tools, joints = rows_of(CHOOSING)[kit]
    assert (cost, time, joints) == figures_of(kit)
    assert rows_of(README)[kit][:2] == [cost, time]


@pytest.mark.parametrize("page", [README, CHOOSING])
def test_the_cheapest_kit_comes_first(page):
    costs = [int(cells[0].removeprefix("$")) for cells in rows_of(page).values()]
    assert (len(costs), costs) == (len(KITS), sorted(costs))
