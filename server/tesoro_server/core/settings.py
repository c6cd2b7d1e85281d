"""What the host chose when starting the server, and what the desk has chosen since."""

from msgspec import Struct

from tesoro_words.language import DEFAULT as DEFAULT_LANGUAGE


class Policy(Struct, frozen=True):
    bot_delay: float = 1.8
    max_connections: int = 15_000
    max_tables: int = 5_000
    max_watchers: int = 200
    chat: bool = True
    record: bool = True


class Settings(Struct, frozen=True):
    chat: bool | None = None
    """None until the desk overrules the policy."""
    locked: bool = False
    paused: bool = False
    name_mode: str = "free"
    language: str = DEFAULT_LANGUAGE
    """Of made-up names."""
    class_list: tuple[str, ...] = ()
