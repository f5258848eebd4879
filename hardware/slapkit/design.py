"""One kit's whole design: its circuit, its solids, and what its builder should be told first."""

from functools import cached_property
from math import dist

from slapkit import printing
from slapkit.circuit import Circuit
from slapkit.hub.choice import changes_for_hub, hub_for
from slapkit.model import buttons, holding, inspection, screens, strength
from slapkit.model.assembly import Assembly
from slapkit.model.carcass import Carcass
from slapkit.model.electronics import add_electronics
from slapkit.model.floor_plan import GOOD_VIEW, FloorPlan
from slapkit.model.hub_case import printed_case
from slapkit.model.pod import printed_pod
from slapkit.model.pod_plan import PodPlan
from slapstation.config import Settings
from slapstation.config.box import Box


class Design:
    """A design is one kit's circuit, solids and warnings, all worked out from its settings."""

    def __init__(self, settings: Settings) -> None:
        size = self.size = settings.box
        self.settings, self.circuit = settings, Circuit(settings)
        self.is_pods = size.form == "pods"
        buttons.check_sizes(size)
        self.hub = hub_for(settings)

    @cached_property
    def pod_plan(self) -> PodPlan:
        return PodPlan(self.settings)

    @cached_property
    def pod(self) -> Assembly:
        return printed_pod(self.pod_plan, self.settings.seats)

    @cached_property
    def case(self) -> Assembly:
        """Return the printed case of a pod kit's hub."""
        return printed_case(self.hub, self.settings.seats)

    @cached_property
    def print_figures(self) -> printing.PrintFigures:
        return printing.total(self.assemblies)

    @cached_property
    def plan(self) -> FloorPlan:
        return FloorPlan(self.settings)

    @cached_property
    def carcass(self) -> Carcass:
        box = Carcass(self.plan)
        build = screens.build_table_top if self.plan.table_top else screens.build_upright
        build(box, list(self.circuit.back_buttons))
        add_electronics(box, self.hub)
        return box

    @property
    def assemblies(self) -> list[Assembly]:
        return [self.pod, self.case] if self.is_pods else [self.carcass.assembly]

    @property
    def title(self) -> str:
        seats = self.settings.seats
        if self.is_pods:
            return f"Pods for {seats}"
        return f"{'Table-top' if self.plan.table_top else 'Upright'} cabinet for {seats}"

    @property
    def subtitle(self) -> str:
        return f"with the {self.hub.controller} hub"

    @property
    def settings_to_change(self) -> str:
        """Say how the settings must change once the kit is built, or return "" if they suit it."""
        changes = "; ".join(changes_for_hub(self.settings))
        return changes and f"When this kit is built, change cabinet.toml to suit its hub: {changes}."

    @cached_property
    def warnings(self) -> list[str]:
        settings, size = self.settings, self.size
        found = [self.settings_to_change] if self.settings_to_change else []
        if self.is_pods:
            if size.laser_sheet_mm != Box.laser_sheet_mm:
                found.append(
                    "Pods are printed, and nothing is laser-cut. Under [box], delete laser_sheet_mm."
                )
            found += [
                f"Pod: by calculation, {fault}. Check the sizes under [box]."
                for fault in (*holding.faults(self.pod), *strength.faults(self.pod_plan))
            ]
        else:
            poor = [seat for seat in self.plan.seats if seat.off_axis > GOOD_VIEW]
            if poor and not self.plan.table_top:
                found.append(
                    f"Seats {poor[0].number} and {poor[-1].number} see the screen "
                    f"{poor[0].off_axis:.0f}° off its axis, which is a poor view. "
                    f"For {settings.seats} players, pods are fairer: "
                    'under [box], set form = "pods".'
                )
            holes = screens.vesa_holes(size)
            if dist(holes[-1], (size.vesa_mm / 2, size.vesa_mm / 2 - size.vesa_drop_mm)) > 0.01:
                found.append(
                    "The VESA holes would miss so small a screen, so they are drawn closer in. "
                    "Under [box], set vesa_mm and vesa_drop_mm to your screen's."
                )
        for assembly in self.assemblies:
            found += [
                f"{assembly.name}: {fault}. Check the sizes under [box]."
                for fault in inspection.faults(assembly)
            ]
        return found
