"""What the player has asked for: where to play, and as whom."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from tesoro_client.net.address import Address

LOCAL = "local"
HOSTED = "hosted"
RECORD = "record"
VOYAGE = "voyage"


@dataclass(frozen=True)
class GivenCredentials:
    """What TESORO_PASSWORD and --tls-ca gave."""

    password: str | None = field(default=None, repr=False)
    tls_ca: Path | None = None
    address: Address | None = None
    """The server that they are for, if that is known."""


@dataclass(frozen=True)
class PlayOptions:
    address: Address | None = None
    place: str | None = None
    """For a server inside this client: LOCAL, HOSTED, VOYAGE, RECORD, or a folder such as `local-2`."""
    solo: bool = False
    tutorial: bool = False
    """Whether the tutorial comes first."""
    name: str | None = None
    unnamed: bool = False
    """Whether `name` is a placeholder, because the player has given none."""
    needs_name: bool = False
    """Whether to ask for a name even where the player could play without one."""
    look: int | None = None
    rules: str | None = None
    """For games against bots. None leaves it to the server."""
    claim: bool = False
    """Whether to ask the desk for the place of whoever has `name`."""
    exact_name: bool = False
    """Whether only a seat under this name may be resumed."""
    table: str | None = None
    watch: bool = False
    resuming: bool = False
    """Whether `table` only says which saved seat is meant."""
    password: str | None = field(default=None, repr=False)
    tls_ca: Path | None = None
    """Like `password`, it is for this destination alone."""
    given: GivenCredentials = GivenCredentials()
    discovery: bool = True
    bot_delay: float | None = None

    @property
    def has_destination(self) -> bool:
        return bool(self.address or self.place)

    @property
    def is_local(self) -> bool:
        return (self.place or "").startswith((LOCAL, VOYAGE, RECORD))

    @property
    def is_voyage(self) -> bool:
        return (self.place or "").startswith(VOYAGE)

    @property
    def is_record(self) -> bool:
        """Whether the player only wants to look at the record of all games on this computer."""
        return self.place == RECORD

    @property
    def is_hosted(self) -> bool:
        return (self.place or "").startswith(HOSTED)

    def to(self, address: Address | None = None, place: str | None = None) -> "PlayOptions":
        """The same player, going somewhere else. Nothing that was for the last server goes along."""
        given, hosting = self.given, (place or "").startswith(HOSTED)
        return PlayOptions(
            address,
            place,
            name=None if self.unnamed else self.name,
            look=self.look,
            rules=self.rules,
            exact_name=self.exact_name,
            password=given.password if hosting or (address and address == given.address) else None,
            tls_ca=given.tls_ca if address and given.address in (None, address) else None,
            given=given,
            discovery=self.discovery,
            bot_delay=self.bot_delay,
        )

    def with_given_password(self) -> "PlayOptions | None":
        """TESORO_PASSWORD with no address beside it is for the first server that asks for a password."""
        if self.given.address or not self.given.password or self.password:
            return None
        return replace(self, password=self.given.password, given=replace(self.given, address=self.address))
