"""The client's model, fed by hand, with no terminal and no socket."""

from datetime import date
from itertools import count

import msgpack
from msgspec.structs import replace

from tesoro_client.model import events
from tesoro_client.model.play_options import PlayOptions
from tesoro_client.model.record import RecordPage
from tesoro_client.model.session import SessionModel
from tesoro_client.presenters.log import log_lines
from tesoro_client.presenters.record import record_screen
from tesoro_protocol.codec import decode_message, encode
from tesoro_protocol.commands import Ping
from tests.support.impostor import WELCOME

WEDNESDAY = date(2026, 3, 4)
FIRST_PAGE = RecordPage()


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


class Browsing(Modelled):
    def open(self, page=FIRST_PAGE, answer=None):
        self.outputs += self.model.open_record(page, WEDNESDAY)
        return self.answer(answer) if answer else self.screen

    def answer(self, message, to=-1):
        self.hear(encode(replace(message, ref=self.sent[to].ref) if hasattr(message, "ref") else message))
        if to == -1:
            self.pong()
        return self.screen

    def retry(self):
        self.outputs += self.model.retry(self.of(events.RetryLater)[-1].ref)

    @property
    def screen(self):
        return record_screen(self.state, self.state.record)
