"""Doing jobs on pytest-xdist's workers, here or on other hosts.

The session is sealed off: it reads no ini file, `conftest.py` or other plugin, and collects no file. Each
worker runs one item (see `serving.py`), which answers the dispatcher over a channel of its gateway. That
lets a claim's last step wait for its parts, which a fixed list of test items could not.
"""

import io
import json
import os
import re
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from dataclasses import asdict
from typing import Any

import pytest

from theorems import __version__
from theorems.errors import InputError
from theorems.running import ONE_THREAD
from theorems.running.dispatching import Dispatcher, Task
from theorems.running.jobs import Job
from theorems.running.performing import Finished
from theorems.settings import Settings

SEALED = {
    "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
    "PYTEST_ADDOPTS": "",
    "PYTEST_PLUGINS": "",
    # Otherwise a new worker would import a `queue.py` that lies beside the notes.
    "PYTHONSAFEPATH": "1",
}
ARGUMENTS = (
    *(
        "-pxdist.plugin",
        "-ptheorems.running.serving",
        "-pno:cacheprovider",
        "-pno:faulthandler",
        "-pno:warnings",
    ),
    *(f"--config-file={os.devnull}", "--noconftest", "--assert=plain", "--capture=no", "--dist=each"),
    # A host that has gone cannot be restarted, and xdist would end the session in trying.
    "--max-worker-restart=0",
)
PREPARE = """
import importlib.util, os
sealed, threads = channel.receive()
os.environ.update({**threads, **os.environ, **sealed})
channel.send(importlib.util.find_spec("theorems") and importlib.import_module("theorems").__version__)
"""
GATEWAY_KINDS = ("popen", "ssh", "socket", "vagrant_ssh")


def distribute(
    jobs: Mapping[int, Job], settings: Settings, seconds: float, gateways: Sequence[str], finished: Finished
) -> None:
    dispatcher = Dispatcher(jobs, settings, seconds, finished)
    usable = _expanded(gateways)
    if set(usable) == {"popen"}:
        del usable[len(dispatcher.queue) :]
    first = True
    # A session ends early only if all its workers die. Local ones can then be started afresh.
    while dispatcher.open and usable:
        controller = Controller(dispatcher)
        with (
            _environment(SEALED),
            redirect_stdout(io.StringIO()),
            redirect_stderr(io.StringIO()) as complaints,
        ):
            pytest.main([*ARGUMENTS, *(f"--tx={each}" for each in usable)], plugins=[controller])
        if controller.interrupted:
            raise KeyboardInterrupt
        if first and not controller.started:
            cause = controller.trouble or complaints.getvalue().strip() or "they gave no reason"
            raise InputError(f"the workers could not be started ({', '.join(gateways)}): {cause}")
        usable = [each for each in usable if controller.started and each.startswith("popen")]
        first = False
    for position in list(dispatcher.open):
        dispatcher.give_up(position, "not checked, since every worker died")


def _expanded(gateways: Sequence[str]) -> list[str]:
    """One entry for each worker: xdist reads `3*popen` as three."""
    expanded = []
    for gateway in gateways:
        count, _, spec = gateway.partition("*") if re.match(r"[1-9]\d*\*", gateway) else ("1", "", gateway)
        if not any(option.partition("=")[0] in GATEWAY_KINDS for option in spec.split("//")):
            raise InputError(f"--tx {gateway}: a gateway is popen, ssh=HOST or socket=HOST:PORT")
        expanded += [spec] * int(count)
    return expanded


@contextmanager
def _environment(values: Mapping[str, str]) -> Iterator[None]:
    with pytest.MonkeyPatch.context() as patch:
        for name, value in values.items():
            patch.setenv(name, value)
        yield


class Controller:
    """The plugin on this side. Replies arrive on execnet's threads, hence the lock."""

    def __init__(self, dispatcher: Dispatcher) -> None:
        self.dispatcher = dispatcher
        self.lock = threading.Lock()
        #: Each ready worker's channel, and the task that it has in hand.
        self.workers: dict[Any, Task | None] = {}
        self.started = self.stopping = self.interrupted = False
        self.trouble = ""

    def pytest_xdist_setupnodes(self, config: pytest.Config) -> None:
        # Hosts have their own installation, so xdist need not copy pytest into their folders.
        session: Any = config.pluginmanager.getplugin("dsession")
        session.nodemanager.roots = []

    def pytest_xdist_newgateway(self, gateway: Any) -> None:
        channel = gateway.remote_exec(PREPARE)
        channel.send((SEALED, ONE_THREAD))
        version = channel.receive()
        channel.waitclose()
        if version != __version__:
            raise InputError(f"{gateway.spec} needs theorems {__version__}, and has {version or 'none'}")

    def pytest_configure_node(self, node: Any) -> None:
        channel = node.gateway.newchannel()
        channel.setcallback(lambda reply: self._receive(channel, reply), endmarker=None)
        terms = {
            "settings": asdict(self.dispatcher.settings),
            "seconds": self.dispatcher.seconds,
            "cwd": os.getcwd(),
        }
        node.workerinput["theorems"] = (channel, json.dumps(terms))

    def _receive(self, channel: Any, reply: str | None) -> None:
        """A worker's first message says that it is ready, and None that it has gone."""
        with self.lock:
            task = self.workers.pop(channel, None)
            if reply is not None:
                self.started = True
                self.workers[channel] = None
            if task and not self.stopping:
                if reply is None:
                    self.dispatcher.lost(task)
                else:
                    self.dispatcher.answered(task, json.loads(reply))
            self._hand_out()

    def _hand_out(self) -> None:
        for channel, busy in self.workers.items():
            # A send fails only on a dead worker, whose end is about to be received.
            with suppress(OSError):
                if self.stopping or not self.dispatcher.open:
                    channel.send(None)
                elif not busy and (task := self.dispatcher.take()):
                    self.workers[channel] = task
                    channel.send(json.dumps(self.dispatcher.request(task)))

    def pytest_testnodedown(self, error: object) -> None:
        self.trouble = self.trouble or str(error or "").strip().rpartition("\n")[2]

    def pytest_internalerror(self, excinfo: pytest.ExceptionInfo[BaseException]) -> bool:
        self.trouble = self.trouble or f"{excinfo.value}"
        self._stop()
        return True

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        # xdist raises a subclass when one worker is interrupted, which is only that worker's death.
        self.interrupted = excinfo.type is KeyboardInterrupt
        self._stop()

    def _stop(self) -> None:
        with self.lock:
            self.stopping = True
            self._hand_out()
