"""Turns the bytes of an image file into a picture that every provider accepts."""

import base64
import warnings
from io import BytesIO
from typing import TYPE_CHECKING

from forge_agent.core.errors import ToolError
from forge_agent.core.turns import ImageBlock

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_EDGE = 1568  # pixels; providers shrink or refuse anything larger
MAX_BYTES = 500_000  # so that dozens fit in one request
MAX_PIXELS = 120_000_000
FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")


def picture(data: bytes, frame: int = 0) -> ImageBlock:
    """Make an upright PNG or JPEG within the limits above. Raises `ToolError` for a bad or huge image."""
    try:
        image = open_image(data)
        image.seek(frame)
        return scaled(image)
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise ToolError(f"The picture is damaged: {error}.") from None


def open_image(data: bytes) -> "Image":
    """Read an image's header, and none of its pixels yet."""
    from PIL import Image, UnidentifiedImageError

    try:
        with warnings.catch_warnings(action="ignore"):
            return Image.open(BytesIO(_without_colour_profile(data)), formats=FORMATS)
    except Image.DecompressionBombError:
        raise _too_large() from None
    except UnidentifiedImageError:
        raise ToolError(f"The picture is damaged, or is none of {', '.join(FORMATS)}.") from None


def scaled(image: "Image") -> ImageBlock:
    """Encode an open image afresh, which also drops its metadata, such as where a photo was taken."""
    from PIL import Image, ImageOps

    if image.width * image.height > MAX_PIXELS:
        raise _too_large()
    is_photo = image.format in ("JPEG", "MPO")
    image.draft(None, (MAX_EDGE, MAX_EDGE))  # a JPEG decodes faster at a smaller size
    image = ImageOps.exif_transpose(image)
    if image.mode.startswith(("I", "F")):  # more than 8 bits deep: a plain conversion would be all white
        image = image.convert("F")
        scale = 255 / max(float(image.getextrema()[1]), 1)  # type: ignore[arg-type]
        image = image.point(lambda value: value * scale)
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    image = image.convert("L" if image.mode in ("1", "L", "F") else "RGB")
    image.thumbnail((MAX_EDGE, MAX_EDGE))
    image.info.clear()
    for quality in (80, 60, 30, 10):
        kind, data = "jpeg", _encoded(image, "JPEG", quality=quality, optimize=True)
        if len(data) <= MAX_BYTES:
            break
    # Every later request carries the picture again, so PNG is chosen only where it costs little more.
    if not is_photo and len(png := _encoded(image, "PNG")) <= min(1.5 * len(data), MAX_BYTES):
        kind, data = "png", png
    return ImageBlock(f"image/{kind}", base64.b64encode(data).decode())


def _encoded(image: "Image", kind: str, **options: object) -> bytes:
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def _without_colour_profile(data: bytes) -> bytes:
    """Drop a PNG's profile, which goes unused. Viewers ignore a damaged one, but Pillow refuses the file."""
    at = 8
    while data.startswith(b"\x89PNG") and (kind := data[at + 4 : at + 8]) not in (b"IDAT", b""):
        end = at + 12 + int.from_bytes(data[at : at + 4])
        if kind == b"iCCP":
            return data[:at] + data[end:]
        at = end
    return data


def _too_large() -> ToolError:
    return ToolError(f"The picture has more than {MAX_PIXELS // 10**6} million pixels. Make it smaller.")
