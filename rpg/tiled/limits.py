"""The most that a file may ask for. Each is checked before the memory is taken."""

FILE_BYTES = 1 << 30
MAP_SIDE_CELLS = 32_768
MAP_CELLS = 8192 * 8192
CELLS_IN_ALL_LAYERS = 16 * 4096 * 4096
TILE_SIDE_PIXELS = 8192
IMAGE_SIDE_PIXELS = 32_768
IMAGE_PIXELS = 8192 * 8192
NESTING = 64
MAGNITUDE = 10**9  # of a position, size, angle or factor
PROPERTY_MAGNITUDE = 2**53  # the whole numbers that a float holds exactly
