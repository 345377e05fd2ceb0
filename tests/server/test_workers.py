import asyncio
import os
import time
from functools import partial
from types import SimpleNamespace

import pytest
from starlette.requests import ClientDisconnect, Request

from hashi_tutor import HashiError, parse
from hashi_tutor.server.failures import RefusalError
from hashi_tutor.server.jobs import _Jobs
from hashi_tutor.server.pool import Pool
from hashi_tutor.server.settings import Settings
from tests.server.launch import PATIENCE

ENDLESS = partial(time.sleep, 3600)
QUICK = partial(bytes, 2)


def with_pool(scenario, size=2, patience=0.01):
    async def run():
        pool = Pool(size, patience)
        try:
            return await scenario(pool)
        finally:
            pool.close()

    return asyncio.run(run())


def jobs_of(pool, receive=None):
    state = SimpleNamespace(pool=pool, settings=Settings(time_limit=7))
    return _Jobs(Request({"type": "http", "app": SimpleNamespace(state=state)}, receive))


def test_a_worker_outlives_a_refusal_and_a_fault_and_is_replaced_if_it_dies():
    async def scenario(pool):
        first = await pool.run(os.getpid, PATIENCE)
        with pytest.raises(HashiError, match="the input is empty"):
            await pool.run(partial(parse, ""), PATIENCE)
        with pytest.raises(ValueError, match="invalid literal"):
            await pool.run(partial(int, "x"), PATIENCE)
        assert await pool.run(os.getpid, PATIENCE) == first
        with pytest.raises(RefusalError, match="a worker died"):
            await pool.run(partial(os._exit, 1), PATIENCE)
        assert await pool.run(QUICK, PATIENCE) == bytes(2)

    with_pool(scenario)


def test_a_job_that_overruns_is_killed():
    async def scenario(pool):
        with pytest.raises(RefusalError, match="was stopped") as caught:
            await pool.run(ENDLESS, 0.01)
        return caught.value.status, pool.busy

    assert with_pool(scenario) == (504, 0)


def test_a_full_pool_says_so_and_closing_it_ends_its_jobs():
    async def scenario(pool):
        slow = asyncio.create_task(pool.run(ENDLESS, PATIENCE))
        while not pool.busy:
            await asyncio.sleep(0.01)
        with pytest.raises(RefusalError, match="busy"):
            await pool.run(QUICK, PATIENCE)
        pool.close()
        with pytest.raises(RefusalError, match="shutting down"):
            await slow

    with_pool(scenario, size=1)


def test_work_is_dropped_when_its_caller_leaves():
    async def scenario(pool):
        async def leave():
            while not pool.busy:
                await asyncio.sleep(0.01)
            return {"type": "http.disconnect"}

        with pytest.raises(ClientDisconnect):
            await jobs_of(pool, leave).run(ENDLESS)
        # With one place in the pool, this can run only once the endless job is gone.
        return await pool.run(QUICK, PATIENCE)

    assert with_pool(scenario, size=1, patience=PATIENCE) == bytes(2)


def test_a_body_that_no_route_read_is_not_taken_for_the_caller_leaving(monkeypatch):
    monkeypatch.setattr("hashi_tutor.server.jobs._GRACE", 0)
    unread = [{"type": "http.request", "body": b""}]

    async def stay():
        return unread.pop() if unread else await asyncio.Future()

    assert with_pool(lambda pool: jobs_of(pool, stay).run(QUICK), size=1, patience=PATIENCE) == bytes(2)
