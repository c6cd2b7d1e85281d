"""The solver's process: `python -m tesoro_server.solver FOLDER PLAYERS RULES`, started by `process`.

It lives only while its standard input is open. If it fails, its last line on stderr says why.
"""

import os
import sys
import threading
from contextlib import suppress
from pathlib import Path

NICENESS = 10


def _exit_with_server() -> None:
    # However the server ends, the system closes its end of the pipe.
    with suppress(OSError):
        while os.read(0, 1024):
            pass
    os._exit(1)


def main(folder: str, players: str, rules: str) -> None:
    if sys.platform != "win32":  # There, the server sets the priority.
        with suppress(OSError):
            os.nice(NICENESS)
    # Imported at low priority, and before the thread starts: on Windows, loading a DLL can
    # hang while another thread waits on standard input.
    from tesoro_server.solver.build import build

    threading.Thread(target=_exit_with_server, daemon=True).start()
    try:
        build(Path(folder), (int(players), rules))
    except OSError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main(*sys.argv[1:])
