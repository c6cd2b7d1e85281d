"""Turns the SVG file named first into the Windows icon named second. It runs on the build's own Python."""

import io
import sys

import resvg_py
from PIL import Image

picture = resvg_py.svg_to_bytes(svg_path=sys.argv[1], width=256, height=256)
Image.open(io.BytesIO(picture)).save(sys.argv[2], sizes=[(side, side) for side in (16, 32, 48, 256)])
