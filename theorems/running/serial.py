"""Doing jobs one after another, without starting pytest.

Where it is safe, they run in a forked child. Compiled code that crashes, or that never returns and so never
sees the time limit, then costs only its own claim, and Ctrl-C is obeyed at once.
"""

import os
import signal
import sys
from collections.abc import Mapping
from multiprocessing.connection import Pipe

from theorems.running.jobs import Job
from theorems.running.limits import hard_limit
from theorems.running.performing import Finished, failed, perform
from theorems.settings import Settings


def in_turn(jobs: Mapping[int, Job], settings: Settings, seconds: float, finished: Finished) -> None:
    left = dict(jobs)
    # A fork would copy the locks that another thread holds.
    while left and seconds and sys.platform == "linux" and len(sys._current_frames()) == 1:
        _until_a_crash(left, settings, seconds, finished)
    for position, job in left.items():
        finished(position, perform(job, settings, seconds))


def _until_a_crash(left: dict[int, Job], settings: Settings, seconds: float, finished: Finished) -> None:
    """Take jobs out of `left` as one child gets through them."""
    results, childs_end = Pipe(duplex=False)
    sys.stdout.flush()
    if not (child := os.fork()):
        try:
            results.close()
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            for job in left.values():
                result = perform(job, settings, seconds)
                sys.stdout.flush()
                childs_end.send(result)
        finally:
            os._exit(0)
    childs_end.close()
    trouble = None
    try:
        for position in list(left):
            if not results.poll(hard_limit(seconds)):
                trouble = f"timed out after {seconds:g} s, in code that cannot be interrupted"
                break
            finished(position, results.recv())
            del left[position]
    except EOFError:
        pass
    finally:
        results.close()
        os.kill(child, signal.SIGKILL)
        code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if left:
        cause = signal.strsignal(-code) if code < 0 else f"exit code {code}"
        position = next(iter(left))
        finished(
            position, failed(left.pop(position), trouble or f"the process that checked it died: {cause}")
        )
