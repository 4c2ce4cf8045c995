"""The simulation: a tick turns an input into events."""
