"""`zstandard`, by way of the module that Python has had since 3.14."""

from collections.abc import Iterator
from importlib import import_module

_zstd = import_module("compression.zstd")
_BLOCK_BYTES = 1 << 17

ZstdError = _zstd.ZstdError


class ZstdDecompressor:
    def read_to_iter(self, data: bytes) -> Iterator[bytes]:
        stream = _zstd.ZstdDecompressor()
        yield stream.decompress(data, _BLOCK_BYTES)
        while not (stream.eof or stream.needs_input):
            yield stream.decompress(b"", _BLOCK_BYTES)
