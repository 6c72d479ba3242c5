"""What the timing notebooks share: the clock, the check that answers agree, and the files of results."""

import time
from pathlib import Path

import numpy as np
import pandas as pd
from scipy import sparse

MEASURED = Path(__file__).parents[2] / "reference" / "measured"
rng = np.random.default_rng()
results = []


def about(size):
    """A size that is drawn afresh in each run, so that nothing is tuned to it."""
    return int(size * rng.uniform(0.8, 1.25))


def documents(rows, words):
    """Counts of words, sixty to a document, whose frequencies follow Zipf's law."""
    shares = 1 / np.arange(1, words + 1)
    cells = np.repeat(np.arange(rows), 60), rng.choice(words, rows * 60, p=shares / shares.sum())
    return sparse.csr_array((np.ones(rows * 60, int), cells), (rows, words))


def timed(call):
    """What `call` returns, and its best time in milliseconds."""
    start = time.perf_counter()
    result, times = call(), []
    if (first := time.perf_counter() - start) > 1:
        times = [first]
    while len(times) < (2 if min(times, default=0) > 1 else 3) or sum(times) < 0.12:
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    time.sleep(0.02)  # Lets this library's threads stop spinning before the next one starts.
    return result, 1000 * min(times)


def agree(ours, theirs):
    for a, b in zip(*(v if isinstance(v, tuple) else (v,) for v in (ours, theirs)), strict=True):
        a, b = np.asarray(a), np.asarray(b)
        tolerance = 2e-3 if np.float32 in (a.dtype, b.dtype) else 1e-7
        np.testing.assert_allclose(a, b, tolerance, tolerance * abs(b).max() / 100)


def race(work, case, ours, peers, check=agree):
    """Time `ours` and each of the `peers`. One that was timed elsewhere is given as what `timed` returned."""
    answer, own = timed(ours)
    taken = {}
    for name, peer in peers.items():
        theirs, taken[name] = timed(peer) if callable(peer) else peer
        check(answer, theirs)
    # A shared machine's speed drifts, so a close race is run twice more, in turns.
    close = [name for name, peer in peers.items() if callable(peer) and taken[name] < min(3 * own, 100)]
    for _ in range(2 if close else 0):
        own = min(own, timed(ours)[1])
        taken |= {name: min(taken[name], timed(peers[name])[1]) for name in close}
    results.extend({"work": work, "case": case, "peer": name, "ms": own, "ratio": taken[name] / own} for name in peers)


def store(name, frame=None):
    """Write `frame`, or the races so far, for the benchmarks page to read."""
    frame = pd.DataFrame(results) if frame is None else frame
    frame.to_csv(MEASURED / f"{name}.csv", index=False, float_format="%.4g")
