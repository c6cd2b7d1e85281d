"""What the player has asked for: where to play, and as whom."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from tesoro_client.net.address import Address

LOCAL = "local"
HOSTED = "hosted"


@dataclass(frozen=True)
class PlayOptions:
    address: Address | None = None
    place: str | None = None
    """In place of an address: LOCAL or HOSTED, or the folder of a saved game of either kind."""
    solo: bool = False
    tutorial: bool = False
    """Whether the tutorial comes first."""
    name: str | None = None
    exactly: bool = False
    """Whether only a seat under this name may be resumed."""
    table: str | None = None
    watch: bool = False
    resuming: bool = False
    """Whether `table` only says which saved seat is meant."""
    password: str | None = field(default=None, repr=False)
    tls_ca: Path | None = None
    discovery: bool = True
    bot_delay: float | None = None

    @property
    def has_destination(self) -> bool:
        return bool(self.address or self.place)

    @property
    def is_local(self) -> bool:
        return (self.place or "").startswith(LOCAL)

    def to(self, address: Address | None = None, place: str | None = None) -> "PlayOptions":
        """The same player, going somewhere else."""
        return replace(
            self,
            address=address,
            place=place,
            solo=False,
            tutorial=False,
            table=None,
            watch=False,
            resuming=False,
        )
