import multiprocessing
import operator
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from mafiacfg.base.errors import MafiacfgError
from mafiacfg.base.executor import Executor
from mafiacfg.base.progress import Cancelled, Progress

# Workers import what they run, so the tasks are texts for `eval`: the state is the text, the task its names.
NAP = "__import__('time').sleep(seconds) or (seconds, __import__('os').getpid())"


@pytest.mark.parametrize("jobs", [1, 2])
def test_results_keep_their_order_and_errors_come_back(jobs):
    naps = [0.2, 0, 0.01, 0]
    with Executor(jobs, str, NAP) as executor:
        results = list(executor.map(eval, ({"seconds": seconds} for seconds in naps)))
        assert [seconds for seconds, _ in results] == naps
        processes = {process for _, process in results}
        assert len(processes) == jobs and (os.getpid() in processes) == (jobs == 1)
        with pytest.raises(NameError):
            list(executor.map(eval, [{"seconds": 0.1}, {}]))
        assert [seconds for seconds, _ in executor.map(eval, [{"seconds": 0}])] == [0]
    assert not multiprocessing.active_children()


@pytest.mark.parametrize("jobs", [1, 2])
def test_state_is_made_once_and_tasks_are_asked_for_late(jobs):
    results, known = [], []

    def tasks():
        for number in range(6):
            known.append(len(results))
            yield [number]

    with Executor(jobs, list) as executor:
        for result in executor.as_completed(operator.iadd, tasks()):
            results.append(list(result))
    assert all(seen > number - jobs for number, seen in enumerate(known))
    assert sum(len(result) == 1 for result in results) == jobs


def test_a_cancel_ends_long_tasks_that_a_thread_began():
    progress = Progress()

    def work():
        with Executor(2, str, NAP, progress=progress) as executor, pytest.raises(Cancelled):
            list(executor.map(eval, [{"seconds": 600}] * 2))

    threading.Timer(0.2, progress.cancel).start()
    with ThreadPoolExecutor() as threads:
        threads.submit(work).result(60)
    assert not multiprocessing.active_children()


def test_a_worker_that_dies_is_a_message():
    with Executor(2, str, "__import__('os')._exit(1)") as executor, pytest.raises(MafiacfgError):
        list(executor.map(eval, [{}]))


def test_without_processes_the_work_is_done_here():
    program = """
import operator, sys
sys.modules["_multiprocessing"] = None
from mafiacfg.base.executor import Executor
print(*Executor(4, int, "10").map(operator.add, [1, 2]))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "11 12\n"


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("ending", ["ctrl-c", "killed"])
def test_no_worker_outlives_its_parent(ending):
    program = """
from mafiacfg.base.executor import Executor
with Executor(2, str, "print(flush=True) or __import__('time').sleep(600)") as executor:
    try:
        list(executor.map(eval, [{}, {}]))
    except KeyboardInterrupt:
        pass
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program], start_new_session=True, **pipes) as parent:
        parent.stdout.readline()
        time.sleep(0.05)
        os.killpg(parent.pid, signal.SIGINT) if ending == "ctrl-c" else parent.kill()
        _, complaints = parent.communicate(timeout=60)  # which waits for all that hold the pipes
    assert not complaints
