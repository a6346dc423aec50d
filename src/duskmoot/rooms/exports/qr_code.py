"""The link to a room, for a phone's camera."""

import io

import segno


def svg(link: str) -> bytes:
    image = io.BytesIO()
    segno.make(link, micro=False).save(image, "svg", light="#fff", omitsize=True)
    return image.getvalue()
