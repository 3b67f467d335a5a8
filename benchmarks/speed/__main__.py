import argparse
from pathlib import Path

from benchmarks.speed import features, peers, scale
from benchmarks.speed.rig import tls_standin

parser = argparse.ArgumentParser(prog="python -m benchmarks.speed")
parser.add_argument("sections", nargs="*", help="cpu tail bill steady shared soak imports features (default: all)")
parser.add_argument("--chart", type=Path, help="draw the tail section's latencies to this PNG file")
arguments = parser.parse_args()

with tls_standin() as standin:
    sections = {
        "cpu": lambda: peers.cpu(standin),
        "tail": lambda: peers.tail(standin, arguments.chart),
        "bill": lambda: peers.bill(standin),
        "steady": lambda: scale.steady(standin),
        "shared": scale.shared,
        "soak": lambda: scale.soak(standin),
        "imports": scale.imports,
        "features": lambda: features.report(standin),
    }
    if unknown := set(arguments.sections) - set(sections):
        parser.error(f"no such section: {', '.join(unknown)}")
    for name in arguments.sections or sections:
        sections[name]()
