"""Speed and memory, as ratios to a peer in the same run: `python -m benchmarks [NAME...]`.

Every module of this folder lists its `CASES`. A case is a function that takes an empty folder and
yields `support.table.Row`s.
"""
