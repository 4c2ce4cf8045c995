"""Day and night, lamps and their shadows."""
