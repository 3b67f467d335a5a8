"""python -m benchmarks.quality [section ...] [--data FOLDER]"""

import argparse
from importlib import import_module
from pathlib import Path

SECTIONS = ("fusion", "packing", "speed", "extraction", "factcheck")

parser = argparse.ArgumentParser(prog="python -m benchmarks.quality", description="Quality on judged data.")
parser.add_argument("sections", nargs="*", metavar="section", help=f"{', '.join(SECTIONS)}; all by default")
parser.add_argument("--data", type=Path, default=Path(__file__).resolve().parents[3] / "shared" / "evaldata")
arguments = parser.parse_args()
if unknown := set(arguments.sections) - set(SECTIONS):
    parser.error(f"no section called {', '.join(sorted(unknown))}; choose from {', '.join(SECTIONS)}")
for section in arguments.sections or SECTIONS:
    import_module(f"benchmarks.quality.{section}").report(arguments.data)
