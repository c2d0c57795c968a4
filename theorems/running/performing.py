"""Doing one job in this process. Whatever goes wrong becomes that job's error, and spares the others."""

import traceback
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from theorems.errors import InputError
from theorems.reports.document import Entry
from theorems.results import Result
from theorems.running.jobs import ClaimJob, Job
from theorems.running.limits import TimedOut, time_limit
from theorems.settings import Settings

T = TypeVar("T")
Part = dict[str, Any]
#: Told each job's position in the run, and its result.
Finished = Callable[[int, Result], None]


class JobFailed(Exception):
    """The job gave no verdict. The message says why."""


def guarded(job: Job, seconds: float, step: Callable[[], T]) -> T:
    try:
        with job.surroundings(), time_limit(seconds):
            return step()
    except (TimedOut, InputError) as error:
        raise JobFailed(str(error)) from error
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # sys.exit(), pytest.skip() and a cancelled task are no `Exception`
        last = traceback.extract_tb(error.__traceback__)[-1]
        raise JobFailed(f"{last.filename}:{last.lineno}: {type(error).__name__}: {error}") from error


def failed(job: Job, message: str) -> Result:
    return replace(job.blank(), error=message)


def perform(job: Job, settings: Settings, seconds: float, found: Sequence[Part] | None = None) -> Result:
    """The job's result. `found` holds the parts of its search, if workers have done them already."""

    def step() -> Result:
        if isinstance(job, ClaimJob):
            from theorems.search import check

            return check(job.claim, settings) if found is None else check(job.claim, settings, found=found)
        from theorems.notes import audit

        return audit(job.statement, settings)

    try:
        return job.located(guarded(job, seconds, step))
    except JobFailed as error:
        return failed(job, str(error))


def entry(job: Job, result: Result, settings: Settings, position: int = 0) -> Entry:
    title, note = (
        (job.claim.title, job.claim.note) if isinstance(job, ClaimJob) else (job.statement.title, "")
    )
    return Entry(result, title, note, job.address.command(settings), position=position)
