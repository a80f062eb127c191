"""Rivals take turns, so that a busy moment slows them alike. Only ratios within one run mean anything."""

import statistics
import time


def race(rivals, rounds, laps=1, clock=time.perf_counter):
    """Median seconds of each rival, a function. With several laps, the first of each turn only warms up."""
    times = {name: [] for name in rivals}
    for _ in range(rounds):
        for name, work in rivals.items():
            for lap in range(laps):
                start = clock()
                work()
                if lap or laps == 1:
                    times[name].append(clock() - start)
    return {name: statistics.median(each) for name, each in times.items()}


def report(work, against, seconds, theirs, target=None):
    ratio = seconds / theirs
    verdict = "" if target is None else f"{target:g}" + (" MISSED" if ratio > target else "")
    print(f"{work:52}{against:34}{seconds * 1000:8.2f} ms{ratio:8.2f}  {verdict}", flush=True)


def report_amount(work, amount, unit, target):
    print(f"{work:86}{amount:8.0f} {unit:10}  {target}{' MISSED' if amount > target else ''}", flush=True)
