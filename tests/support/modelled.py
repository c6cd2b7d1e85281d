"""The client's model, fed by hand, with no terminal and no socket."""

from itertools import count

import msgpack

from tesoro_client.model import events
from tesoro_client.model.play_options import PlayOptions
from tesoro_client.model.session import SessionModel
from tesoro_client.presenters.log import log_lines
from tesoro_protocol.codec import decode_message
from tesoro_protocol.commands import Ping
from tests.support.impostor import WELCOME


def decoded(frame):
    return decode_message(frame if isinstance(frame, bytes) else msgpack.packb(frame))


class Modelled:
    def __init__(self, *frames, **options):
        self.model = SessionModel(PlayOptions(name="Ola", **options))
        self.state = self.model.state
        self.outputs = []
        self._seq = count(1)
        self.hear(WELCOME, *frames)

    def hear(self, *frames, now=0.0):
        for frame in frames:
            self.outputs += self.model.receive(decoded(frame), now)

    def delta(self, event, now=0.0, **changes):
        event = {"kind": event} if isinstance(event, str) else event
        self.hear({"t": "delta", "seq": next(self._seq), "ev": event, "set": changes}, now=now)

    def refuse(self, command, code):
        self.hear({"t": "error", "code": code, "ref": command.ref})

    def pong(self):
        """Answer every ping that has gone on the player's own connection."""
        for sent in self.of(events.Transmit):
            if isinstance(sent.command, Ping) and sent.guest is None:
                self.hear({"t": "pong", "ref": sent.command.ref})

    def act(self, intent):
        """Returns the command that was sent for it, if any."""
        outputs = self.model.act(intent)
        self.outputs += outputs
        return next((output.command for output in outputs if isinstance(output, events.Transmit)), None)

    def of(self, kind):
        return [output for output in self.outputs if isinstance(output, kind)]

    @property
    def sent(self):
        """Without the pings."""
        return [sent.command for sent in self.of(events.Transmit) if not isinstance(sent.command, Ping)]

    @property
    def log(self):
        return [line.text for line in log_lines(self.state.history.entries)]
