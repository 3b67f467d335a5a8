"""Ending tasks that run side by side. A task group would wrap the errors that callers expect bare."""

import asyncio
from collections.abc import Iterable
from typing import Any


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
