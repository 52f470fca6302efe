"""Runs release 1's benchmarks and this checkout's by turns, and prints how their times compare.

It also checks that both solvers visit the same nodes: on the puzzles, or on Pascal Pons's six
test sets if their folder is given. It needs the repository's history.
"""

import statistics
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

RELEASE_1: str = "84a65fc"
ROOT: Path = Path(__file__).resolve().parents[2]
ROUNDS: int = 40
SETS: list[str] = ["end-easy", "middle-easy", "middle-medium", "begin-easy", "begin-medium", "begin-hard"]
UNITS: dict[str, float] = {"s": 1e3, "ms": 1, "µs": 1e-3, "ns": 1e-6}


def run(*command: str | Path, cwd: Path = ROOT, given: bytes = b"") -> bytes:
    return subprocess.run(command, cwd=cwd, input=given, stdout=subprocess.PIPE, check=True).stdout


def build(checkout: Path) -> Path:
    packages = ["--package", "four", "--package", "four-bench"]
    run("cargo", "build", "--release", "--locked", "--target-dir", "target", *packages, cwd=checkout)
    return checkout / "target" / "release"


def rows(table: bytes) -> list[list[str]]:
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in table.decode().splitlines()[2:]]


def medians(programs: Path) -> dict[str, float]:
    """In milliseconds, by what was timed."""
    times = {}
    for name, _, small, _, large in rows(run(programs / "four-bench", "saves", "--runs", "3")):
        times[f"{name}, 5,000 games"] = float(small)
        times[f"{name}, 50,000 games"] = float(large)
    for name, median, *_ in rows(run(programs / "four-bench", "review", "--games", "30")):
        unit = median.lstrip("0123456789. ")
        times[name] = float(median.removesuffix(unit)) * UNITS[unit]
    return times


def nodes(programs: Path, lines: list[str]) -> int:
    games = "".join(f"{line.split()[0]}\n" for line in lines).encode()
    return sum(int(line.split()[2]) for line in run(programs / "four", "solve", "--no-book", given=games).splitlines())


def main() -> None:
    released = ROOT / "target" / "release-1"
    released.mkdir(parents=True, exist_ok=True)
    run("tar", "-xf", "-", cwd=released, given=run("git", "archive", RELEASE_1))
    both = [build(released), build(ROOT)]

    times: dict[str, list[list[float]]] = defaultdict(lambda: [[], []])
    for _ in range(ROUNDS):
        for place, programs in enumerate(both):
            for name, time in medians(programs).items():
                times[name][place].append(time)
    print("| Milliseconds | Release 1 | Now | Ratio |\n|---|--:|--:|--:|")
    for name, samples in times.items():
        if not all(samples):
            continue  # Only one of the two releases times this.
        # A shared machine has fast and slow spells, so only the two halves of one round compare fairly.
        ratio = statistics.median(later / earlier for earlier, later in zip(*samples, strict=True))
        then, now = map(statistics.median, samples)
        print(f"| {name} | {then:.2f} | {now:.2f} | {ratio:.2f} |")

    sets = [file for folder in sys.argv[1:] for file in (Path(folder) / f"{name}.txt" for name in SETS)]
    print("\n| Nodes | Release 1 | Now |\n|---|--:|--:|")
    for file in sets or [ROOT / "core" / "data" / "puzzles.txt"]:
        then, now = (nodes(programs, file.read_text().splitlines()) for programs in both)
        print(f"| {file.stem} | {then} | {now} |", flush=True)
        if then != now:
            sys.exit("the solvers differ")


if __name__ == "__main__":
    main()
