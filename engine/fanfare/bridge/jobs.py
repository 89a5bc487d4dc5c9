"""Work that is done between requests, a slice at a time."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from time import perf_counter
from typing import Any, NamedTuple, TypeAlias

from ..core.work import Work
from ..play.session import Session
from .context import RequestContext

JobKey: TypeAlias = tuple[str, Session | None]


class Job(NamedTuple):
    name: str
    session: Session | None
    """With the name, this says whether a job that is under way is still the one wanted."""
    start: Callable[[], Work[Any]]
    finish: Callable[[RequestContext, Any], None]
    """Takes the work's result."""


@dataclass
class _Progress:
    job: Job
    work: Work[Any]
    result: list[Any]
    """Empty until the work ends."""


class Jobs:
    def __init__(self, finished: Iterable[JobKey] = ()) -> None:
        self._wanted: dict[JobKey, _Progress | None] = dict.fromkeys(finished)
        """None once the job is finished."""

    def want(self, jobs: list[Job]) -> None:
        """First things first. Any other job is dropped."""
        had = self._wanted
        self._wanted = {
            job[:2]: had[job[:2]] if job[:2] in had else _Progress(job, job.start(), [])
            for job in jobs
        }

    @property
    def busy(self) -> bool:
        return any(self._wanted.values())

    @property
    def finished(self) -> list[JobKey]:
        return [key for key, progress in self._wanted.items() if not progress]

    def advance(self, context: RequestContext, seconds: float) -> bool:
        """Work on the first job for about that long. Returns whether it finished."""
        progress = next(filter(None, self._wanted.values()), None)
        if not progress:
            return False
        deadline = perf_counter() + seconds
        try:
            while not progress.result:
                next(progress.work)
                if perf_counter() > deadline:
                    return False
        except StopIteration as done:
            progress.result.append(done.value)
        # This may need more of the storage. The result then waits for the next call.
        progress.job.finish(context, progress.result[0])
        self._wanted[progress.job[:2]] = None
        return True
