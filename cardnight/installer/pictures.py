"""The Windows icon and the installer's side panel, from Cardnight's icon: `pictures.py PNG DIR`."""

import sys
from pathlib import Path

from PIL import Image

FELT = "#0f3d2c"
PANEL = (328, 628)  # twice what NSIS asks for, since large print stretches it


def draw(source: Path, folder: Path) -> None:
    icon = Image.open(source).convert("RGBA")
    sizes = [(side, side) for side in (16, 24, 32, 48, 64, 128, 256)]
    icon.resize((256, 256), Image.Resampling.LANCZOS).save(folder / "cardnight.ico", sizes=sizes)
    panel = Image.new("RGB", PANEL, FELT)
    panel.paste(icon, ((PANEL[0] - icon.width) // 2, PANEL[1] // 6), icon)
    panel.save(folder / "panel.bmp")


if __name__ == "__main__":
    draw(Path(sys.argv[1]), Path(sys.argv[2]))
