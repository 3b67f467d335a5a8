"""Us and the installed peers, side by side."""

from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.speed import loads
from benchmarks.speed.contenders import BARE, NAMES, PEERS, TOOLS
from benchmarks.speed.rig import apart, handshake_ms, verdict
from tests.support.standin_process import StandInProcess

STALL_SEARCHES = 1000
ROUNDS = 3
_RATES = {"rate": "searches a second", "cold rate": "the same from cold", "steady rate": "the same in a steady load"}


def cpu(standin: StandInProcess) -> None:
    print(f"\nA TLS handshake costs a client {handshake_ms(standin.url):.2f} ms of CPU here.", flush=True)
    # A shared machine's speed drifts over minutes, so the contenders take turns.
    rounds = [{name: _costs(standin, name) for name in NAMES} for _ in range(ROUNDS)]
    print(
        f"\n{'CPU ms a call':<20}{'sync':>8}{'async':>8}{'500 at once':>13}{'searches/s':>12}{'cold':>7}{'steady':>8}"
    )
    got: dict[str, Any] = {}
    for name in NAMES:
        measured = [key for key, value in rounds[0][name].items() if value]  # the Router has no sync call
        row = got[name] = {key: median(each[name][key] for each in rounds) for key in measured}
        sync = f"{row['sync']:.2f}" if "sync" in row else "-"
        rates = f"{row['rate']:>12.0f}{row['cold rate']:>7.0f}{row['steady rate']:>8.0f}"
        print(f"{name:<20}{sync:>8}{row['async']:>8.2f}{row['burst']:>13.2f}{rates}", flush=True)
    for tool in TOOLS:
        print(tool)
        ours = got[tool]
        for other, mode, most in [
            ("langchain-tavily", "async", 0.4),
            ("langchain-tavily", "sync", 0.1),
            ("LiteLLM Router", "async", 0.5),
            (BARE, "async", 2.0),
            (BARE, "sync", 2.0),
        ]:
            if other in got:
                ratio = ours[mode] / got[other][mode]
                verdict(f"CPU, {mode}, over {other}'s", f"{ratio:.2f}x", f"at most {most}x", ratio <= most)
        growth = ours["burst"] / ours["async"]
        verdict("CPU a call at 500 at once, over one at a time", f"{growth:.2f}x", "at most 2x", growth <= 2)
        for rate, label in _RATES.items() if PEERS else []:
            lead = ours[rate] / max(got[peer][rate] for peer in PEERS)
            verdict(f"{label}, over the best peer's", f"{lead:.2f}x", "at least 2x", lead >= 2)


def _costs(standin: StandInProcess, name: str) -> Any:
    standin.set(reset=True)
    in_turn = apart(loads.in_turn, name, standin.url)
    standin.set(tavily={"latency": 0.1}, serper={"latency": 0.1})
    return in_turn | apart(loads.bursts, name, standin.url)


def tail(standin: StandInProcess, chart: Path | None) -> None:
    print(f"\n{'First stalls 5 s on 3%':<24}{'p50 ms':>8}{'p99 ms':>8}{'extra requests':>16}")
    usual, got, curves = {"latency": 0.3, "sigma": 0.35}, {}, {}
    for name in (*TOOLS, *PEERS, BARE):
        standin.set(reset=True, tavily=usual | {"stall_fraction": 0.03}, serper=usual)
        times = curves[name] = apart(loads.latencies, name, standin.url, STALL_SEARCHES, 20)
        extra = (standin.count("tavily") + standin.count("serper")) / STALL_SEARCHES - 1
        p50, p99, _ = got[name] = times[len(times) // 2], times[len(times) * 99 // 100], extra
        print(f"{name:<24}{p50 * 1000:>8.0f}{p99 * 1000:>8.0f}{extra:>16.1%}", flush=True)
    for tool in TOOLS:
        print(tool)
        p50, p99, extra = got[tool]
        if PEERS:
            lead = min(got[peer][1] for peer in PEERS) / p99
            verdict("the best peer's p99 over ours", f"{lead:.1f}x", "at least 4x", lead >= 4)
        verdict("extra requests", f"{extra:.1%}", "at most 10%", extra <= 0.1)
        slower = p50 / got[BARE][0] - 1
        verdict("p50 against bare httpx", f"{slower:+.1%}", "within 5%", slower <= 0.05)
    if chart:
        _draw(curves, chart)


def bill(standin: StandInProcess) -> None:
    from tests.support.tokens import count_tokens

    print(f"\n{'':<20}{'connections for':>17}{'requests for':>15}{'tokens of':>12}{'tokens of':>11}")
    print(f"{'':<20}{'100 in turn':>17}{'100 identical':>15}{'definition':>12}{'output':>11}")
    for name in (*TOOLS, *PEERS):
        standin.set(reset=True)
        apart(loads.latencies, name, standin.url, 100, 1)
        connections = standin.count("tavily", "connections")
        standin.set(reset=True, tavily={"latency": 0.1})
        apart(loads.identical, name, standin.url)
        requests = standin.count("tavily") + standin.count("serper")
        texts = apart(loads.texts, name, standin.url)
        definition, output = map(count_tokens, texts) if texts else "--"
        print(f"{name:<20}{connections:>17}{requests:>15}{definition:>12}{output:>11}", flush=True)


def _draw(curves: dict[str, list[float]], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 3.6), layout="constrained")
    axes = figure.subplots()
    for name, times in curves.items():
        half = range(len(times) // 2, len(times))
        style: dict[str, Any] = {"linewidth": 2.2} if name in TOOLS else {"linewidth": 1, "linestyle": "--"}
        axes.plot([len(times) / (len(times) - n) for n in half], [times[n] for n in half], label=name, **style)
    axes.set(xscale="log", xlabel="percentile", ylabel="seconds", title="The first provider stalls on 3% of requests")
    axes.set_xticks([2, 10, 20, 100, 1000], ["50", "90", "95", "99", "99.9"])
    axes.minorticks_off()
    axes.legend(frameon=False, fontsize="small")
    figure.savefig(path, dpi=110)
