"""Speed and memory, as ratios to a peer in the same run: `python -m benchmarks [NAME...]`.

Every module of this folder that has a function `rows()`, yielding `support.table.Row`, is a
benchmark.
"""
