"""What the player has asked for: where to play, and as whom."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from tesoro_client.address import Address, parse_address
from tesoro_client.i18n import _
from tesoro_client.words import trouble
from tesoro_protocol.text import printable, tidy_name

if TYPE_CHECKING:
    import ssl

    from tesoro_client.seats import SavedSeat

LOCAL = "local"
HOSTED = "hosted"


@dataclass(frozen=True)
class Plan:
    address: Address | None = None
    place: str | None = None
    """In place of an address: LOCAL or HOSTED, or the folder of a saved game of either kind."""
    solo: bool = False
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

    def to(self, address: Address | None = None, place: str | None = None) -> "Plan":
        """The same player, going somewhere else."""
        return replace(
            self, address=address, place=place, solo=False, table=None, watch=False, resuming=False
        )

    def back_to(self, seat: "SavedSeat") -> "Plan":
        """Raises ValueError if the seat's address is unreadable."""
        plan = self.to(None if seat.place else parse_address(seat.address), seat.place)
        tls_ca = self.tls_ca or (Path(seat.tls_ca) if seat.tls_ca else None)
        return replace(plan, name=seat.name, exactly=True, table=seat.table, resuming=True, tls_ca=tls_ca)


def parse_name(typed: str) -> str:
    if name := tidy_name(typed):
        return name
    raise ValueError(trouble.error("bad_name"))


def parse_code(typed: str) -> str:
    code = "".join(typed.split()).upper()
    if len(code) == 4 and code.isascii() and code.isalpha():
        return code
    problem = _('"{typed}" is not a table code. A code is four letters, such as BCDF.')
    raise ValueError(problem.format(typed=printable(typed, 40)))


def parse_seconds(typed: str, most: int) -> int:
    if typed.isdecimal() and len(typed) < 6 and int(typed) <= most:
        return int(typed)
    raise ValueError(_("Type a number of seconds, from 0 to {most}.").format(most=most))


def trusting(certificate: Path) -> "ssl.SSLContext":
    """Raises ValueError, worded for the player, if the file holds no certificate."""
    import ssl

    try:
        context = ssl.create_default_context(cafile=certificate)
    except OSError:
        problem = _("Cannot read a certificate from {path}. Ask the host for the server's .pem file.")
        raise ValueError(problem.format(path=printable(str(certificate), 500))) from None
    # The player chose to trust this very certificate, so it need not be a well-formed authority's.
    context.verify_flags = (context.verify_flags & ~ssl.VERIFY_X509_STRICT) | ssl.VERIFY_X509_PARTIAL_CHAIN
    return context
