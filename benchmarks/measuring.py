"""Timing one piece of work against another, and weighing one."""

import multiprocessing
import tracemalloc
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from statistics import median
from threading import Event, Thread
from time import perf_counter

import psutil

Work = Callable[[], object]


def compare(title: str, ours: Work, theirs: Work, *, pairs: int, target: float | None = None) -> None:
    """Machines are noisy, so take the median ratio of pairs, and let each side go first in turn."""
    timings = []
    for pair in range(pairs):
        taken = {}
        for work in (ours, theirs) if pair % 2 else (theirs, ours):
            start = perf_counter()
            work()
            taken[work] = perf_counter() - start
        timings.append((taken[ours], taken[theirs]))
    mine, other = (1000 * median(side) for side in zip(*timings, strict=True))
    report(title, median(a / b for a, b in timings), f"{mine:,.2f} ms against {other:,.2f} ms", target)


def report(title: str, figure: float, detail: str, target: float | None) -> None:
    verdict = "" if target is None else f", target {target}: {'met' if figure <= target else 'MISSED'}"
    print(f"{title}: {figure:.3g} ({detail}){verdict}", flush=True)


def peak_allocated(work: Work) -> int:
    """Bytes of Python's own allocations, so that the interpreter and its libraries do not flatter a ratio."""
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def peak_growth(work: Work) -> int:
    """The most bytes by which a new process grows, once its imports are done."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_watched, work).result()


def _watched(work: Work) -> int:
    process, done = psutil.Process(), Event()
    sizes: list[int] = [process.memory_info().rss]

    def watch() -> None:
        while not done.wait(0.01):
            sizes.append(process.memory_info().rss)

    (watcher := Thread(target=watch)).start()
    try:
        work()
    finally:
        done.set()
        watcher.join()
    return max(sizes) - sizes[0]
