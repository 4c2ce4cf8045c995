"""The interface: text, panels and pictures in the look of the pixel art."""
