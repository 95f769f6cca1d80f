"""One module for each part of `python -m benchmarks`. Each has `run(bench)`, which yields tables."""
