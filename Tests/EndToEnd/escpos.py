"""Reads a till printer's commands back into what it would print."""

from PIL import Image, ImageOps


def printed_picture(data):
    assert data.startswith(b"\x1b@")
    position, rows = 2, b""
    while data[position : position + 4] == b"\x1dv0\0":
        width = int.from_bytes(data[position + 4 : position + 6], "little")
        height = int.from_bytes(data[position + 6 : position + 8], "little")
        rows += data[position + 8 : position + 8 + width * height]
        position += 8 + width * height
    assert data[position:] == b"\x1bd\4\x1dVB\0"
    return ImageOps.invert(Image.frombytes("1", (width * 8, len(rows) // width), rows).convert("L"))
