"""Joining the shards of a run into the run that one process would have made."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from theorems.errors import InputError
from theorems.reports.document import Run, Shard


def merged(paths: Sequence[Path]) -> Run:
    runs: list[Run] = []
    shards: dict[int, Path] = {}
    first: Shard | None = None
    for path in paths:
        run = Run.read(path)
        if run.shard is None:
            raise InputError(f"{path}: this is a whole run, not a shard; shards are made with --shard I/N")
        first = first or run.shard
        if replace(run.shard, index=first.index) != first:
            raise InputError(
                f"{path} and {paths[0]} are shards of different runs: "
                "their claims, settings, release or number of shards differ"
            )
        if run.shard.index in shards:
            raise InputError(
                f"{shards[run.shard.index]} and {path} are both shard {run.shard.index}/{first.count}"
            )
        due = range(run.shard.index - 1, first.total, first.count)
        if [entry.position for entry in run.entries] != list(due):
            raise InputError(
                f"{path}: the shard is incomplete, with {len(run.entries)} results of {len(due)}"
            )
        shards[run.shard.index] = path
        runs.append(run)
    assert first is not None
    if missing := [f"{index}/{first.count}" for index in range(1, first.count + 1) if index not in shards]:
        raise InputError(f"missing shard: {', '.join(missing)}")
    entries = sorted((entry for run in runs for entry in run.entries), key=lambda entry: entry.position)
    problems = list(dict.fromkeys(problem for run in runs for problem in run.problems))
    return replace(
        runs[0], entries=[replace(e, baseline=None) for e in entries], problems=problems, shard=None
    )
