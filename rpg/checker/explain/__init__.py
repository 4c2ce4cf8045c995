"""Turns a verdict into words: a walkthrough, or the reason why there is none."""
