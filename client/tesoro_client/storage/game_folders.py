"""Where the games that were played or hosted on this computer are kept."""

from contextlib import suppress
from pathlib import Path

import platformdirs

from tesoro_client.model.play_options import HOSTED, LOCAL, VOYAGE
from tesoro_client.storage.files import NO_FOLDER, user_folder


def game_folders() -> tuple[Path, ...]:
    parent = user_folder(platformdirs.user_data_path)
    with suppress(OSError):
        if parent != NO_FOLDER:
            return tuple(
                path for kind in (LOCAL, HOSTED, VOYAGE) for path in sorted(parent.glob(f"{kind}-[0-9]*"))
            )
    return ()
