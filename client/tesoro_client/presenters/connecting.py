"""What is said until the server is first reached."""

from collections.abc import Sequence
from typing import NamedTuple

from tesoro_client import wording as words
from tesoro_client.net.address import Address

_CAUSES = {
    "no_such_name": [words.NO_SUCH_NAME],
    "certificate": [words.UNTRUSTED_CERTIFICATE, words.GET_CERTIFICATE],
    "not_tesoro": [words.NOT_TESORO, words.CHECK_WSS],
    "server_full": [words.WAITING_FOR_ROOM],
    "garbled": [words.GARBLED],
}
_USUAL_CAUSES = [words.CHECK_RUNNING, words.CHECK_ADDRESS, words.CHECK_NETWORK, words.CHECK_FIREWALL]


class Connecting(NamedTuple):
    heading: str
    details: Sequence[str] = ()


def connecting(
    address: Address | None = None, offline_cause: str | None = None, asking: int | None = None
) -> Connecting:
    if asking is not None:
        return Connecting(words.WAITING_FOR_DESK(), [words.YOUR_NUMBER(number=asking)])
    if address is None:
        return Connecting(words.STARTING())
    if offline_cause is None:
        return Connecting(words.CONNECTING(address=address))
    causes = _CAUSES.get(offline_cause, _USUAL_CAUSES)
    return Connecting(words.STILL_TRYING(address=address), [cause() for cause in causes])
