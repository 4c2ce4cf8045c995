"""Spares pyglet its search for codecs, since Pillow and soundfile read all our files."""

import sys

# As Arcade is imported, pyglet loads these or runs a compiler to look for them.
_MODULES = (
    "pyglet.image.codecs.gdkpixbuf2",
    "pyglet.media.codecs.ffmpeg_lib",
    "pyglet.media.codecs.gstreamer",
)


def skip_unused_codecs() -> None:
    """Call it before Arcade is imported, and not in a user's program, which may want them."""
    for name in _MODULES:
        # Python takes None for a module that is missing, and pyglet does without a missing codec.
        sys.modules.setdefault(name, None)  # type: ignore[arg-type]
