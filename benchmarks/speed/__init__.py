"""Speed beside the peers, against the loopback stand-in. Run it with `python -m benchmarks.speed`."""
