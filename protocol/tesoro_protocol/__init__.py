"""What server and clients share: the rules, the checkable dice, and the messages with their codec."""

__version__ = "1.0.0"

DEFAULT_PORT = 5272
SERVER_HEADER = "Tesoro-Server"
MDNS_SERVICE = "_tesoro._tcp.local."
