"""A limit on wall time, for Python code that never returns. Passing it is an error, never a verdict."""

import os
import signal
import sysconfig
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType

from theorems.settings import EFFORTS, Settings

DEFAULT_SECONDS = 120.0
# --sharp and --mutate search again for each value of each constant.
REPEATED_SEARCHES = 5
PACKAGE = os.path.join(Path(__file__).parents[1], "")
LIBRARIES = (PACKAGE, *map(sysconfig.get_path, ("stdlib", "purelib", "platlib")), "<")


class TimedOut(BaseException):
    """Not an `Exception`, so that no handler on the way takes it for the claim's own failure."""


def default_limit(settings: Settings) -> float:
    scale = max(1.0, EFFORTS[settings.effort] if isinstance(settings.effort, str) else settings.effort / 1e4)
    return DEFAULT_SECONDS * scale * (REPEATED_SEARCHES if settings.sharp or settings.mutate else 1)


def hard_limit(seconds: float) -> float:
    """When a process that has not noticed its limit is killed. The margin covers its start-up."""
    return seconds + min(30.0, 2 + 4 * seconds)


def users_line(frames: traceback.StackSummary) -> traceback.FrameSummary | None:
    """The innermost frame that is neither ours nor a library's."""
    return next((frame for frame in reversed(frames) if not frame.filename.startswith(LIBRARIES)), None)


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Raise `TimedOut` in the block after `seconds`. Zero means no limit."""
    if (
        not seconds
        or not hasattr(signal, "SIGALRM")
        or threading.current_thread() is not threading.main_thread()
    ):
        yield
        return
    if signal.getitimer(signal.ITIMER_REAL)[0]:
        # Somebody else's limit, such as pytest-timeout's, is already running.
        yield
        return
    stuck: list[str] = []

    def expire(signum: int, frame: FrameType | None) -> None:
        line = users_line(traceback.extract_stack(frame))
        where = (
            f", in {line.name} at {line.filename}:{line.lineno}" if line and line.name != "<module>" else ""
        )
        stuck.append(f"timed out after {seconds:g} s{where}; a longer timeout allows more")
        raise TimedOut(stuck[0])

    previous = signal.signal(signal.SIGALRM, expire)
    try:
        # It fires again each second, in case a bare `except:` swallows it.
        signal.setitimer(signal.ITIMER_REAL, seconds, 1.0)
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous or signal.SIG_DFL)
    if stuck:
        raise TimedOut(stuck[0])
