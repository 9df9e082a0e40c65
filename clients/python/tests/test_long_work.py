"""Memory, progress, Ctrl-C, threads and processes."""

import multiprocessing
import os
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from hanoi_tables import OutOfReachError, generate, grade, load, minimum


def test_a_job_past_its_budget_is_refused_with_the_keyword_that_raises_it():
    with pytest.raises(OutOfReachError, match="memory") as refusal:
        generate("four-pegs", 13, memory=20_000_000)
    assert "--" not in str(refusal.value)


def test_progress_comes_on_the_callers_thread():
    calls = []
    generate("bicolour", 7, progress=lambda *step: calls.append((threading.get_ident(), *step)))
    assert {call[0] for call in calls} == {threading.get_ident()}
    assert any("bicolour" in task for _, task, _, _ in calls)
    assert any(0 < done <= total for _, _, done, total in calls)


def test_an_error_in_progress_ends_the_call():
    with pytest.raises(ZeroDivisionError):
        generate("bicolour", 7, progress=lambda *_: 1 / 0)


def wait_until_idle():
    """The work below would keep a core busy for far longer than this waits."""
    for _ in range(50):
        before = time.process_time()
        time.sleep(0.2)
        if time.process_time() - before < 0.002:
            return True
    return False


@pytest.mark.parametrize("method", ["bfs", "layered"])
def test_ctrl_c_stops_the_work_and_later_calls_are_sound(method):
    # The timer can fire only if the work has released the GIL.
    threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        generate("four-pegs", 15, method=method, memory=10**10)
    assert wait_until_idle()
    assert minimum("four-pegs", 9) == 41


def work(table):
    made = generate("four-pegs", 8)
    return table.distance(table.start), made.distance(made.start), grade("AC", "star", 9)["verdict"]


def test_threads_share_a_table():
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(work, [load("bicolour", 3)] * 8)) == {(29, 33, "illegal")}


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_a_child_works_after_its_parent_has_generated(method, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parent)
    table = generate("bicolour", 3)
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map_async(work, [table] * 2).get(timeout=120) == [(29, 33, "illegal")] * 2
