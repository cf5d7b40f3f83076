"""Cuts the embedded Chinese fonts out of Noto Sans CJK.

They hold the 3,755 common characters of GB 2312, its punctuation, and whatever
else the Chinese catalogue uses. PDFs need TrueType outlines, so the curves are
converted. On Debian, in the module's root:

    apt install fonts-noto-cjk python3-fonttools
    /usr/bin/python3 render/internal/fonts/subset.py /usr/share/fonts/opentype/noto
"""

import sys
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

CATALOGUE = Path("rules/say/locales/zh-Hans.po")
SIMPLIFIED_CHINESE = 2  # its place in each collection


def wanted() -> set[int]:
    """Returns the code points to keep."""
    rows = [0xA1, 0xA3, *range(0xB0, 0xD8)]
    common = "".join(bytes([row, cell]).decode("gb2312", "ignore") for row in rows for cell in range(0xA1, 0xFF))
    return {ord(c) for c in common + CATALOGUE.read_text("utf-8") if ord(c) > 0x2000}


def cut(folder: Path, weight: str) -> None:
    """Writes the subset of one weight beside this script."""
    source = TTFont(folder / f"NotoSansCJK-{weight}.ttc", fontNumber=SIMPLIFIED_CHINESE)
    keep = wanted()
    cmap = {code: name for code, name in source.getBestCmap().items() if code in keep}
    outlines = source.getGlyphSet()
    glyphs = {}
    for name in [".notdef", *sorted(set(cmap.values()))]:
        pen = TTGlyphPen(None)
        outlines[name].draw(Cu2QuPen(pen, max_err=2, reverse_direction=True))
        glyphs[name] = pen.glyph()

    font = FontBuilder(source["head"].unitsPerEm, isTTF=True)
    font.updateHead(created=source["head"].created, modified=source["head"].modified)
    font.font.recalcTimestamp = False
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(cmap)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({name: (outlines[name].width, getattr(glyph, "xMin", 0)) for name, glyph in glyphs.items()})
    font.setupHorizontalHeader(ascent=880, descent=-120)
    font.setupNameTable({
        "familyName": "Referee Han",
        "styleName": weight,
        "psName": f"RefereeHan-{weight}",
        "copyright": source["name"].getDebugName(0),
        "licenseDescription": source["name"].getDebugName(13),
    })
    font.setupOS2(fsType=0, sTypoAscender=880, sTypoDescender=-120, usWinAscent=880, usWinDescent=120)
    font.setupPost(keepGlyphNames=False)
    font.save(Path(__file__).with_name(f"han-{weight.lower()}.ttf"))


if __name__ == "__main__":
    for each in ("Regular", "Bold"):
        cut(Path(sys.argv[1]), each)
