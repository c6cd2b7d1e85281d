"""How the server tells its host that something is wrong."""

import logging

log = logging.getLogger("tesoro")


class StartupError(Exception):
    """The server cannot start. Its text is `cause` and then `advice`, on one line.

    Only `advice`, the next step, may name a flag of `tesoro-server`.
    """

    def __init__(self, cause: str, advice: str = "") -> None:
        super().__init__(f"{cause} {advice}".rstrip())
        self.cause = cause
        self.advice = advice


class DataInUse(StartupError):
    pass


class DataUnreadable(StartupError):
    """The database is damaged, foreign or from a newer Tesoro."""


class PortInUse(StartupError):
    pass


class TaskFailed(Exception):
    """Its text gives the cause and the next step, on one line."""


class NotSaved(Exception):
    """The database could not be written, and is as it was."""


def cause_of(error: Exception) -> str:
    """What went wrong, without an error's number or advice."""
    if isinstance(error, StartupError):
        return error.cause
    return getattr(error, "strerror", None) or str(error)


class Throttle:
    """Logs each kind of trouble at most once a minute, so that nobody can flood the log."""

    def __init__(self) -> None:
        self._quiet_until: dict[str, float] = {}

    def log(self, now: float, level: int, text: str, *args: object, exc_info: bool = False) -> None:
        if now >= self._quiet_until.get(text, now):
            self._quiet_until[text] = now + 60
            log.log(level, text, *args, exc_info=exc_info)
