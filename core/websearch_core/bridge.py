"""Between sync and async code. The logic is async and written once; these let either side call the other."""

import asyncio
import atexit
import contextvars
import inspect
import os
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress
from functools import wraps
from queue import SimpleQueue
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class _Background:
    """One loop on one thread for all sync callers, so that they share pooled connections."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.loop: asyncio.AbstractEventLoop | None = None
        self.thread: threading.Thread | None = None
        self.stopping = False

    def start(self) -> asyncio.AbstractEventLoop:
        with self.lock:
            if self.loop is None:
                self.loop = asyncio.new_event_loop()
                self.thread = threading.Thread(target=self._serve, name="websearch", daemon=True)
                self.thread.start()
            return self.loop

    def _serve(self) -> None:
        # Leaving the runner cancels what is left and closes the pools.
        with asyncio.Runner(loop_factory=self.start) as runner:
            while not self.stopping:
                with suppress(SystemExit, KeyboardInterrupt):  # from a user's hook: its caller gets it
                    runner.get_loop().run_forever()

    def stop(self) -> None:
        if self.loop and self.thread:
            self.stopping = True
            self.loop.call_soon_threadsafe(self.loop.stop)
            self.thread.join(timeout=2)


# The last one is in use. A forked child keeps its parent's, since closing it would break the parent's sockets.
_backgrounds = [_Background()]
atexit.register(lambda: _backgrounds[-1].stop())


def after_fork(reset: Callable[[], object]) -> None:
    """Have `reset` run in every forked child."""
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=reset)


def around_fork(hold: Callable[[], object], release: Callable[[], object]) -> None:
    """Have every fork wait for `hold`, so that no child inherits half-done work. Both processes then `release`."""
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(before=hold, after_in_parent=release, after_in_child=release)


after_fork(lambda: _backgrounds.append(_Background()))


def run_sync(work: Coroutine[Any, Any, T]) -> T:
    """Wait for a coroutine from any thread, with or without a running loop. Context variables carry over."""
    background = _backgrounds[-1]
    if background.stopping:  # from an exit handler that runs after ours
        return asyncio.run(work)
    if threading.current_thread() is background.thread:
        # A hook or an async backend made a sync call; the shared loop cannot wait for itself.
        return on_thread(lambda: asyncio.run(work)).result()()
    # Not run_coroutine_threadsafe, which costs more and hands back some exceptions as copies.
    loop, tasks = background.start(), []
    ended: SimpleQueue[asyncio.Task[T]] = SimpleQueue()

    def begin() -> None:
        tasks.append(loop.create_task(work))
        tasks[0].add_done_callback(ended.put)

    loop.call_soon_threadsafe(begin)
    try:
        task = ended.get()
    except BaseException:  # Ctrl-C ends the requests too
        loop.call_soon_threadsafe(lambda: tasks[0].cancel())
        raise
    return task.result()


def sync_twin(function: Callable[P, Coroutine[Any, Any, T]]) -> Callable[P, T]:
    """The blocking form of an async function or method."""

    @wraps(function)
    def twin(*args: P.args, **kwargs: P.kwargs) -> T:
        return run_sync(function(*args, **kwargs))

    twin.__name__ = function.__name__.removeprefix("a")
    twin.__qualname__ = function.__qualname__.removesuffix(function.__name__) + twin.__name__
    return twin


async def in_thread(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Like `asyncio.to_thread`, but work that hangs cannot fill a pool or hold up the loop's shutdown."""
    return (await asyncio.wrap_future(on_thread(lambda: function(*args, **kwargs))))()


async def call(function: Callable[..., Any], *args: Any) -> Any:
    """Call a user's function, async or plain, without blocking the loop."""
    result = function(*args) if inspect.iscoroutinefunction(function) else await in_thread(function, *args)
    return await result if inspect.isawaitable(result) else result


def on_thread(function: Callable[[], T]) -> Future[Callable[[], T]]:
    """The future holds a function that returns or raises, since asyncio would change some exceptions on the way."""
    outcome: Future[T] = Future()
    ended: Future[Callable[[], T]] = Future()
    ended.set_running_or_notify_cancel()

    def work() -> None:
        try:
            outcome.set_result(function())
        except BaseException as error:
            outcome.set_exception(error)
        ended.set_result(outcome.result)

    threading.Thread(target=contextvars.copy_context().run, args=(work,), daemon=True).start()
    return ended
