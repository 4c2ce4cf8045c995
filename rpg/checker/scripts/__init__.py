"""Reads Yarn scripts without running them: what each part of a node tests and changes."""
