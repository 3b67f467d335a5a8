"""Printing figures beside their baselines and targets."""


def heading(title: str) -> None:
    print(f"\n{title:<72}{'baseline':>9}{'measured':>10}{'target':>8}")


def row(measure: str, measured: float, baseline: float, target: float | None = None) -> None:
    verdict = "" if target is None else f"{target:>8.3f}  {'met' if measured >= target else 'MISSED'}"
    print(f"  {measure:<70}{baseline:>9.3f}{measured:>10.3f}{verdict}", flush=True)
