import asyncio
from itertools import count

from widgets.jobs import Job


def test_endless_work_reports_as_it_goes_and_gives_way_to_newer_work():
    async def play():
        job, stale, reports = Job(lambda work: work()), count(), []
        job.start(stale, lambda: reports.append(("stale", job.busy)))
        await asyncio.sleep(0.05)
        job.start(iter(range(3)), lambda: reports.append(("fresh", job.busy)))
        reached = next(stale)
        await asyncio.sleep(0.05)
        assert next(stale) == reached + 1
        return reports

    reports = asyncio.run(play())
    assert (reports[0], reports[-1]) == (("stale", True), ("fresh", False))
