"""The user's own code: running its file, and asking its `choose`."""

import inspect
import random
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

from tesoro_client.bot.faults import Faults
from tesoro_protocol.rules import Game


class Strategy:
    """Whatever goes wrong in the file is raised as a Problem that says where."""

    def __init__(self, path: Path, source: str, module: str = "tesoro_strategy") -> None:
        self.path, self._module = path, module
        self.faults = Faults(path, source)
        self.calls = 0
        """How often the user's code has been entered. It stands still while that code is stuck."""
        self.called_at = time.monotonic()
        self.position: Game | None = None
        """What `choose` was last asked about."""
        self._source = source
        self._choose: Callable[[Game], object]
        self._frame: FrameType | None = None

    def load(self, seed: int | None = None) -> None:
        """Run the file. With a `seed`, what it draws from `random` or `numpy.random` is repeatable."""
        if seed is not None:
            import numpy  # Slow to load, and `play` does without it.

            random.seed(seed)
            numpy.random.seed(seed % 2**32)
        file, self.called_at = self.faults.file, time.monotonic()
        module = sys.modules[self._module] = ModuleType(self._module)
        module.__file__ = str(file)
        # Last, so that a neighbour called random.py does not hide the real one.
        sys.path.append(str(file.parent))
        try:
            exec(compile(self._source, file, "exec"), vars(module))
        except BaseException as error:
            raise self.faults.raised(error, None) from None
        if "choose" not in vars(module):
            raise self.faults.unusable("no_choose")
        if not _takes_a_game(module.choose):
            raise self.faults.unusable("bad_choose")
        self._choose = module.choose
        self._code = getattr(inspect.unwrap(module.choose), "__code__", None)

    @contextmanager
    def neighbours_hidden(self) -> Iterator[None]:
        """Let another strategy load neighbours of its own, even if they have the names of this one's."""
        folder = self.faults.file.parent
        for name, module in list(sys.modules.items()):
            if name != self._module and Path(getattr(module, "__file__", None) or "/").parent == folder:
                del sys.modules[name]
        sys.path.remove(str(folder))
        yield
        sys.path.append(str(folder))

    def stops(self, game: Game) -> bool:
        self.calls, self.called_at = self.calls + 1, time.monotonic()
        self.position, self._frame = game, None
        # A frame that is kept still knows the line at which it returned, and that is the line to
        # name for a wrong answer. Asking again would not do: `choose` may draw random numbers.
        if unprofiled := sys.getprofile() is None:
            sys.setprofile(self._keep_frame)
        try:
            answer = self._choose(game)
        except BaseException as error:
            raise self.faults.raised(error, game) from None
        finally:
            if unprofiled:
                sys.setprofile(None)
        if not (isinstance(answer, str) and answer in ("roll", "stop")):
            raise self.faults.wrong_answer(answer, self._frame, game)
        return answer == "stop"

    def _keep_frame(self, frame: FrameType, event: str, _argument: object) -> None:
        if event == "call" and self._code in (frame.f_code, None):
            self._frame = frame
            sys.setprofile(None)


def _takes_a_game(choose: Any) -> bool:
    if inspect.iscoroutinefunction(choose) or inspect.isgeneratorfunction(choose):
        return False
    try:
        inspect.signature(choose, follow_wrapped=False).bind("game")
    except TypeError:
        return False
    except ValueError:  # A built-in function need not have a signature.
        pass
    return True
