"""Rain, snow, leaves, fog and lightning."""
