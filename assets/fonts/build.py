"""Makes the game's two font files, and the page's copies of them, from Exo 2.

    pip install fonttools brotli
    npm pack @fontsource/exo-2@5.3.0 && tar xf fontsource-exo-2-5.3.0.tgz
    python3 assets/fonts/build.py package

Exo 2 has no Reserved Font Name, so the changed files may keep its name.
"""

import math
import shutil
import sys
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

from fontTools import subset
from fontTools.merge import Merger
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

Outline = list[tuple[float, float]]

HERE = Path(__file__).parent
ALPHABETS = ["latin", "latin-ext", "vietnamese", "cyrillic"]
# Exo 2 is drawn on an em of 1,000. A smaller em makes its letters as large as those of the system's
# fonts, which stand in for other scripts.
UNITS_PER_EM = 940
# The game centres a line on its position, so the capitals are put in the middle of the line.
ASCENT, DESCENT = 945, -255
# The game asks for bold, and would thicken a font that claims to be lighter.
BOLD = 700
# Wider than Exo 2's own, in which small words run together.
SPACE_WIDTH = 260
SYMBOL_WIDTH = 860


def star(outer: float, inner: float) -> Outline:
    """The corners of a shape with five points, clockwise."""
    radii = [outer, inner] * 5
    return [(430 + r * math.sin(i * math.pi / 5), 320 + r * math.cos(i * math.pi / 5)) for i, r in enumerate(radii)]


def diamond(radius: float) -> Outline:
    return [(430, 345 + radius), (430 + radius, 345), (430, 345 - radius), (430 - radius, 345)]


def hole(outline: Outline) -> Outline:
    return outline[::-1]


# The signs that the game writes and Exo 2 lacks, as clockwise outlines.
SYMBOLS: dict[str, list[Outline]] = {
    "✓": [[(70, 320), (170, 420), (330, 260), (700, 670), (800, 575), (335, 55)]],
    "★": [star(410, 175)],
    "☆": [star(410, 175), hole(star(235, 100))],
    "◇": [diamond(370), hole(diamond(235))],
    "◂": [[(220, 320), (620, 560), (620, 80)]],
    "▸": [[(240, 560), (640, 320), (240, 80)]],
    "▴": [[(190, 130), (430, 530), (670, 130)]],
    "▾": [[(190, 510), (670, 510), (430, 110)]],
    "⚠": [
        [(20, 0), (430, 730), (840, 0)],
        hole([(380, 480), (480, 480), (470, 230), (390, 230)]),
        hole([(385, 170), (475, 170), (475, 80), (385, 80)]),
    ],
}


def keep_only(font: TTFont, characters: Iterable[int]) -> None:
    subsetter = subset.Subsetter(subset.Options(layout_features=["ccmp", "kern", "mark", "mkmk"], name_IDs=["*"]))
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)


def use_tabular_figures(font: TTFont) -> None:
    """Gives every digit one width, so that a number on the HUD does not shake as it counts."""
    gsub = font["GSUB"].table
    for record in gsub.FeatureList.FeatureRecord:
        if record.FeatureTag == "tnum":
            tabular = gsub.LookupList.Lookup[record.Feature.LookupListIndex[0]].SubTable[0].mapping
            for table in font["cmap"].tables:
                for digit in map(ord, "0123456789"):
                    table.cmap[digit] = tabular.get(table.cmap[digit], table.cmap[digit])
    # Even so, its four is a little narrower than the others.
    zero, four = (font.getBestCmap()[ord(digit)] for digit in "04")
    font["hmtx"][four] = (font["hmtx"][zero][0], font["hmtx"][four][1])


def join_alphabets(package: Path, style: str) -> TTFont:
    parts = []
    covered: set[int] = set()
    for alphabet in ALPHABETS:
        font = TTFont(package / f"files/exo-2-{alphabet}-{style}.woff2")
        if alphabet == "latin":
            use_tabular_figures(font)
        characters = set(font.getBestCmap()) - covered
        covered |= characters
        keep_only(font, characters)
        del font["STAT"]
        font.flavor = None
        parts.append(BytesIO())
        font.save(parts[-1])
    return Merger().merge(parts)


def add_symbols(font: TTFont) -> None:
    for symbol, outlines in SYMBOLS.items():
        pen = TTGlyphPen(None)
        for first, *rest in outlines:
            pen.moveTo(first)
            for corner in rest:
                pen.lineTo(corner)
            pen.closePath()
        name = f"uni{ord(symbol):04X}"
        font["glyf"][name] = pen.glyph()
        font["hmtx"][name] = (SYMBOL_WIDTH, round(min(x for x, _ in outlines[0])))
        for table in font["cmap"].tables:
            table.cmap[ord(symbol)] = name
    font.setGlyphOrder(font["glyf"].glyphOrder)


def build(package: Path, style: str, name: str) -> TTFont:
    font = join_alphabets(package, style)
    add_symbols(font)
    font["hmtx"][font.getBestCmap()[ord(" ")]] = (SPACE_WIDTH, 0)
    font["head"].unitsPerEm = UNITS_PER_EM
    font["hhea"].ascent = font["OS/2"].sTypoAscender = ASCENT
    font["hhea"].descent = font["OS/2"].sTypoDescender = DESCENT
    font["OS/2"].usWeightClass = BOLD
    font.save(HERE / f"{name}.ttf")
    return TTFont(HERE / f"{name}.ttf")


def save_for_page(font: TTFont, name: str) -> None:
    font.flavor = "woff2"
    font.save(HERE.parent / f"web/{name}.woff2")


def main(package: Path) -> None:
    shutil.copy(package / "LICENSE", HERE / "OFL.txt")
    save_for_page(build(package, "600-normal", "text"), "text")
    display = build(package, "800-italic", "display")
    # The page writes only its own English words in this face.
    keep_only(display, range(ord(" "), ord("~") + 1))
    save_for_page(display, "display")


main(Path(sys.argv[1]))
