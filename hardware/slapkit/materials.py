"""What a kit's boxes are made from, and what holds them together. Prices are estimates, for whole packs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil

from slapkit import cutting
from slapkit.design import Design
from slapkit.model import carcass, laser_box
from slapkit.model.assembly import Assembly
from slapkit.part import Part

INFILL = 0.4
_SKIN_MM, _PLA_GRAMS_A_MM3 = 0.8, 1.24e-3
_DOLLARS_A_SQUARE_METRE = {carcass.PLYWOOD: 22, carcass.THIN_PLYWOOD: 20, laser_box.MATERIAL: 20}
_POLYCARBONATE_DOLLARS = 150
_SMALL_PARTS = {
    "Rubber foot": ("Screw-on, 20 mm across and 8 mm high, with a steel washer inside", 20, 7),
    "Big rubber foot": ("Screw-on, 40 mm across and 16 mm high, with a steel washer inside", 4, 4),
    "Nut M3": ("Plain, 5.5 mm across its flats", 50, 2),
    "Spacer 5 mm": ("Nylon, with a 3 mm hole", 20, 2),
    "Cable tie": ("2.5 × 200 mm", 100, 3),
    "Washer M4": ("12 mm across, 1 mm thick", 25, 2),
    "Washer M6": ("18 mm across, 1 mm thick", 25, 2),
}


def filament_grams(assemblies: Sequence[Assembly]) -> int:
    """Estimate the weight of filament as a slicer would fill the solids: a skin, with infill inside it."""
    total = 0.0
    for assembly in assemblies:
        for piece in assembly.printed:
            skin = min(piece.solid.volume(), piece.solid.surface_area() * _SKIN_MM)
            total += assembly.count * (skin + INFILL * (piece.solid.volume() - skin))
    return ceil(total * _PLA_GRAMS_A_MM3 / 10) * 10


def box_materials(design: Design, assemblies: Sequence[Assembly]) -> Iterator[Part]:
    """List the filament, sheets, screws and small parts that these assemblies are made from."""
    if weight := filament_grams(assemblies):
        yield Part("Filament, grams", weight, "PLA or PETG", 20, 1000)
    flats = {piece for assembly in assemblies for piece in assembly.flats}
    stock: Counter[tuple[str, float, float, float]] = Counter()
    for sheet, count in cutting.sheets(design).values():
        if sheet.placed[0].piece in flats:
            stock[sheet.material, sheet.thickness, sheet.width, sheet.height] += count
    for (material, thickness, width, height), count in stock.items():
        dollars = round(
            width * height / 1e6 * _DOLLARS_A_SQUARE_METRE.get(material, _POLYCARBONATE_DOLLARS), 1
        )
        if material in _DOLLARS_A_SQUARE_METRE:
            yield Part(material.capitalize(), count, f"{width:g} × {height:g} × {thickness:g} mm", dollars)
        else:
            width, height = assemblies[0]["Guard"].flat.size
            yield Part(
                "Guard",
                count,
                f"Clear polycarbonate, cut to {width:g} × {height:g} × {thickness:g} mm. Acrylic cracks",
                dollars,
            )
    yield Part("Wood glue", bool(stock), "PVA, a small bottle", 3)

    bought = sum((assembly.bought for assembly in assemblies), Counter[str]())
    fixings = {screw.fixing for assembly in assemblies for screw in assembly.screws}
    for fixing in sorted(fixings, key=lambda fixing: fixing.name):
        kind = fixing.kind
        yield Part(fixing.name, bought[fixing.name], kind.specification, kind.pack_dollars, kind.pack)
    for name, count in bought.items():
        if name in _SMALL_PARTS:
            specification, pack, dollars = _SMALL_PARTS[name]
            yield Part(name, count, specification, dollars, pack)
        elif name.startswith("Box "):
            yield Part(name, count, "ABS project box with a screw-on lid, and no holes or grommets", 9)
    if not design.is_pods:
        yield Part(
            "Cable ties and tape",
            1,
            "Ties with screw-down bases, tape for labels, and thin double-sided tape",
            7,
        )
