"""Background jobs: work that runs between requests, a slice at a time."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from time import perf_counter
from typing import Any, NamedTuple, TypeAlias

from ..core.work import Work
from ..play.session import Session
from .context import RequestContext

JobKey: TypeAlias = tuple[str, Session | None]


def no_work() -> Work[None]:
    """The work of a job that only has to finish after the reply has gone."""
    yield


def _ignore(context: RequestContext, result: object) -> None:
    """Finish a job whose result is not needed."""


class Job(NamedTuple):
    """A piece of background work, and what to do with its result."""

    name: str
    session: Session | None
    """With the name, this says whether a job that is under way is still the one wanted."""
    start: Callable[[], Work[Any]]
    finish: Callable[[RequestContext, Any], None] = _ignore


@dataclass
class _RunningJob:
    job: Job
    work: Work[Any]
    result: list[Any]
    """Empty until the work ends."""


class Jobs:
    """Runs the jobs that the current mode wants, in order, and each only once."""

    def __init__(self, finished: Iterable[JobKey] = ()) -> None:
        self._wanted: dict[JobKey, _RunningJob | None] = dict.fromkeys(finished)
        """None once the job is finished."""

    def want(self, jobs: list[Job]) -> None:
        """Replace the list of jobs. One that is under way keeps its progress, and takes on the
        new `finish`, which may therefore refer to the mode that listed it."""
        had, self._wanted = self._wanted, {}
        for job in jobs:
            running = had[job[:2]] if job[:2] in had else _RunningJob(job, job.start(), [])
            if running:
                running.job = job
            self._wanted[job[:2]] = running

    @property
    def busy(self) -> bool:
        return any(self._wanted.values())

    @property
    def finished(self) -> list[JobKey]:
        return [key for key, running in self._wanted.items() if not running]

    def advance(self, context: RequestContext, seconds: float) -> bool:
        """Work on the first job for about that long. Returns whether it finished."""
        running = next(filter(None, self._wanted.values()), None)
        if not running:
            return False
        deadline = perf_counter() + seconds
        try:
            while not running.result:
                next(running.work)
                if perf_counter() > deadline:
                    return False
        except StopIteration as done:
            running.result.append(done.value)
        # This may need more of the storage. The result then waits for the next call.
        running.job.finish(context, running.result[0])
        self._wanted[running.job[:2]] = None
        return True
