"""Ending tasks that run side by side. A task group would wrap the errors that callers expect bare."""

import asyncio
from collections.abc import Iterable
from typing import Any


async def cancel(tasks: Iterable[asyncio.Task[Any]]) -> None:
    """End the tasks, and wait until their sockets are closed."""
    pending = []
    for task in tasks:
        task.add_done_callback(lambda ended: ended.cancelled() or ended.exception())  # nobody will ask for it
        if task.cancel():
            pending.append(task)
    if pending:
        await asyncio.wait(pending, timeout=0.25)  # bounded, since a user's backend may ignore cancellation


def raise_first(done: Iterable[asyncio.Task[Any]]) -> None:
    if errors := [error for task in done if (error := task.exception())]:
        raise errors[0]
