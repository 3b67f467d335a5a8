"""Ending tasks that run side by side. A task group would wrap the errors that callers expect bare."""

import asyncio
from collections.abc import Collection, Iterable
from types import MethodType
from typing import Any, TypeVar

T = TypeVar("T")


async def first_ended(tasks: Collection[asyncio.Task[T]], timeout: float | None = None) -> list[asyncio.Task[T]]:
    """Those that have ended, as soon as one has or the time is up.

    Every search waits here twice, and `asyncio.wait` keeps a dozen more objects for the collector to walk.
    """
    loop = asyncio.get_running_loop()
    woken = loop.create_future()
    wake = MethodType(_wake, woken)  # one object, where a partial is three
    timer = None if timeout is None else loop.call_later(timeout, wake)
    for task in tasks:
        task.add_done_callback(wake)
    try:
        await woken
    finally:
        if timer:
            timer.cancel()
        for task in tasks:
            task.remove_done_callback(wake)
    return [task for task in tasks if task.done()]


def _wake(woken: asyncio.Future[None], *_: object) -> None:
    if not woken.done():
        woken.set_result(None)


async def cancel(tasks: Iterable[asyncio.Task[Any]]) -> None:
    """End the tasks, and wait until their sockets are closed."""
    pending = []
    for task in tasks:
        if task.cancel():
            task.add_done_callback(_disregard)
            pending.append(task)
        else:
            _disregard(task)
    if pending:
        await asyncio.wait(pending, timeout=0.25)  # bounded, since a user's backend may ignore cancellation


def raise_first(done: Iterable[asyncio.Task[Any]]) -> None:
    if errors := [error for task in done if (error := task.exception())]:
        raise errors[0]


def _disregard(task: asyncio.Task[Any]) -> None:
    """Keeps asyncio from logging an error that no one is left to ask for."""
    if not task.cancelled():
        task.exception()
