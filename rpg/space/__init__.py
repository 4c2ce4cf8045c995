"""Geometry: coordinates, walls, the step, contact, paths and the camera."""
