"""Compares PNGs as a person would: soft edges may differ, shapes and colours may not."""

import io

from PIL import Image, ImageChops, ImageFilter

# Blur radius, and the most that a channel may then differ anywhere, out of 255.
# Blurring evens out anti-aliasing. The narrow blur keeps a changed digit, and the wide one a changed shade.
TOLERANCES = {2: 24, 8: 6}


def open_picture(data):
    """The picture on grey, so that transparency counts as far as it shows."""
    picture = Image.open(io.BytesIO(data)).convert("RGBA")
    ground = Image.new("RGBA", picture.size, "grey")
    return Image.alpha_composite(ground, picture).convert("RGB")


def picture_difference(expected, actual):
    """Says where two pictures differ, or gives None when they look alike."""
    if expected.size != actual.size:
        return f"the size is {actual.size}, not {expected.size}"
    for radius, tolerance in TOLERANCES.items():
        blur = ImageFilter.GaussianBlur(radius)
        difference = ImageChops.difference(expected.filter(blur), actual.filter(blur))
        excess = difference.point(lambda level, tolerance=tolerance: max(0, level - tolerance))
        if box := excess.getbbox():
            return f"the pictures differ between {box[:2]} and {box[2:]}"
    return None
