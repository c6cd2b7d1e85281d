"""What the client remembers of a player's choices."""

from typing import Any

import platformdirs

from tesoro_client.storage import files
from tesoro_protocol.rules import MAX_PLAYERS, RULE_SETS
from tesoro_protocol.text import printable, tidy_name
from tesoro_words import language

FORMAT = 1
MAX_RECENT = 5


class Settings:
    """A value that makes no sense counts as unset. Keys that this version does not know are kept."""

    def __init__(self) -> None:
        self.path = files.user_folder(platformdirs.user_config_path) / "settings.json"
        self.seats_folder = files.user_folder(platformdirs.user_state_path) / "seats"
        self.complaints = files.Complaints()
        self._values = self._read() or {}
        self.is_first_visit = not self._values

    def _read(self) -> dict[str, Any] | None:
        return files.read(self.path, lambda _fields: True, self.complaints)

    def remember(self, **values: object) -> None:
        # Read again, since another client may have saved something meanwhile.
        self._values = {"format": FORMAT, **(self._read() or self._values), **values}
        files.write(self.path, self._values, self.complaints)

    def end_first_visit(self) -> None:
        """Any saved file, even one with no settings in it, shows that the player has been here."""
        if self.is_first_visit:
            self.is_first_visit = False
            self.remember()

    def remember_server(self, address: str) -> None:
        if self.recent[:1] != [address]:
            self.remember(recent=list(dict.fromkeys([address, *self.recent]))[:MAX_RECENT])

    def _text(self, key: str) -> str:
        value = self._values.get(key)
        return value if isinstance(value, str) else ""

    def switch(self, key: str, default: bool) -> bool:
        value = self._values.get(key)
        return value if isinstance(value, bool) else default

    @property
    def name(self) -> str | None:
        return tidy_name(self._text("name"))

    @property
    def look(self) -> int | None:
        value = self._values.get("look")
        return value if type(value) is int and 0 <= value < MAX_PLAYERS else None

    @property
    def rules(self) -> str | None:
        return rules if (rules := self._text("rules")) in RULE_SETS else None

    @property
    def language(self) -> str | None:
        return language.named_by(self._text("language"))

    @property
    def recent(self) -> list[str]:
        value = self._values.get("recent")
        items = value if isinstance(value, list) else []
        return [printable(item, 300) for item in items if isinstance(item, str)]
