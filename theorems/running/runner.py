"""From jobs to a `Run`: the shard, the cache, then this process or workers."""

import hashlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from theorems.reports.document import Command, Run, Shard
from theorems.results import Result
from theorems.running.cache import Cache, code_digest
from theorems.running.config import Config
from theorems.running.jobs import Job, StatementJob, Work
from theorems.running.performing import entry, perform
from theorems.running.serial import in_turn
from theorems.running.witnesses import choices_in
from theorems.settings import Settings


@dataclass(frozen=True)
class Means:
    """How a run is carried out. No verdict depends on it."""

    seconds: float
    #: pytest-xdist gateways, such as `popen`. With none, this process does the work.
    gateways: Sequence[str] = ()
    shard: tuple[int, int] | None = None
    cache: Cache | None = None


def prepared(config: Config, command: Command, *, curve: bool = False) -> tuple[Settings, Cache | None]:
    """What each check is given, and the cache of results that were found with the same."""
    notes = command == "audit"
    saved = choices_in(config.witnesses) if config.witnesses else ()
    settings = replace(config.settings(notes=notes), curve=curve, witnesses=saved)
    return settings, Cache(config.cache_dir, settings) if config.cache and notes else None


def run(
    command: Command, work: Work, settings: Settings, means: Means, progress: Callable[[int, int], None]
) -> Run:
    """Check the jobs. After Ctrl-C the run holds the results so far, and lists the rest as pending."""
    index, count = means.shard or (1, 1)
    jobs = {position: job for position, job in enumerate(work.jobs) if position % count == index - 1}
    results: dict[int, Result] = {}

    def finished(position: int, result: Result) -> None:
        results[position] = result
        if means.cache and needs_search(jobs[position]):
            means.cache.put(jobs[position], result)
        progress(len(results), len(jobs))

    with suppress(KeyboardInterrupt):
        for position, job in jobs.items():
            if not needs_search(job):
                results[position] = perform(job, settings, means.seconds)
            elif means.cache and (known := means.cache.get(job)):
                results[position] = known
        left = {position: job for position, job in jobs.items() if position not in results}
        progress(len(results), len(jobs))
        if left and means.gateways:
            from theorems.running.distributing import distribute

            distribute(left, settings, means.seconds, means.gateways, finished)
        else:
            in_turn(left, settings, means.seconds, finished)
    return Run(
        command,
        settings.seed,
        settings.alpha,
        settings.effort,
        [entry(job, results[at], settings, at) for at, job in jobs.items() if at in results],
        work.problems,
        [job.blank().id for position, job in jobs.items() if position not in results],
        work.ignored,
        Shard(index, count, len(work.jobs), _digest(work, settings)) if means.shard else None,
    )


def needs_search(job: Job) -> bool:
    return not isinstance(job, StatementJob) or job.statement.needs_search


def _digest(work: Work, settings: Settings) -> str:
    whole = (code_digest(), settings, [job.fingerprint for job in work.jobs])
    return hashlib.sha256(ascii(whole).encode()).hexdigest()[:16]
