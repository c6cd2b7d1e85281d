"""One client's socket. It drives the sans-I/O protocol of `websockets` and hands commands to the engine.

There is no task or queue for each connection, which is what keeps a move and a player cheap.
"""

import asyncio
from functools import partial
from http import HTTPStatus
from typing import cast

from websockets.exceptions import PayloadTooBig
from websockets.frames import Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from tesoro_protocol.codec import MAX_FRAME, decode_command
from tesoro_protocol.commands import Hello
from tesoro_protocol.desk_commands import MAX_DESK_FRAME
from tesoro_protocol.errors import Close, Refusal
from tesoro_server.http.dialled import Dialled
from tesoro_server.http.request_lines import RequestLines
from tesoro_server.http.routes import asks_for_websocket
from tesoro_server.net import framing
from tesoro_server.net.open_sockets import OpenSockets
from tesoro_server.net.rate import RateLimit
from tesoro_server.net.transports import is_from_another_device, is_from_this_machine, send_little_at_a_time
from tesoro_server.scheduling.clock import Alarm

HELLO_SECONDS = 10.0
MAX_QUEUED = 256 * 1024
LINGER_SECONDS = 1.0
ANSWER_SECONDS = 120.0
"""For an HTTP answer to get through, when a whole class loads the page over slow Wi-Fi."""
# Counted in checks, one a second, and not on the clock, so that a suspended server drops nobody on waking.
PING_AFTER = 7
DEAD_AFTER = 13
_MANY_DOWNLOADS = 8
_MOST_HELD = 16
_SLICE = 2048


class Connection(asyncio.Protocol):
    __slots__ = (
        "_alarm",
        "_cut_off",
        "_ended",
        "_greeted",
        "_held",
        "_in_parser",
        "_linger_seconds",
        "_open",
        "_open_sockets",
        "_pieces",
        "_quiet",
        "_rate",
        "_request_lines",
        "_transport",
        "_unparsed",
        "_ws",
        "is_local",
    )

    def __init__(self, open_sockets: OpenSockets) -> None:
        self._open_sockets = open_sockets
        self._ws = ServerProtocol(max_size=MAX_FRAME, logger=framing.SILENT)
        self._rate = (
            RateLimit(open_sockets.max_rate, open_sockets.clock.time()) if open_sockets.max_rate else None
        )
        self._pieces: tuple[Opcode, bytes] | None = None
        self._unparsed = b""
        self._in_parser = 0
        """Bytes that `websockets` was given and has made no frame of yet."""
        self._alarm: Alarm | None = None
        self._request_lines: RequestLines | None = RequestLines()
        self._linger_seconds = LINGER_SECONDS
        self.is_local = False
        """Whether the peer is a program on the server's own machine."""
        self._quiet = 0
        self._open = self._cut_off = self._ended = False
        self._greeted: bool | None = None
        """None before the first message; then whether that was a hello that the engine should see."""
        self._held: list[tuple[bytes, bool]] | None = None
        """Messages that came while the hello waits for its turn to be checked."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(high=MAX_QUEUED)
        self._alarm = self._open_sockets.clock.call_later(
            HELLO_SECONDS, lambda: self.cut("no_hello", Close.TRY_LATER)
        )
        self._open_sockets.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._end()
        self._cancel_alarm()
        self._open_sockets.remove(self)

    def eof_received(self) -> None:
        # The transport now closes, but only once its queue is sent, which may be never.
        if not self._ended:
            self._linger()

    def pause_writing(self) -> None:
        self._open = False
        # Not at once: this is called from inside a write.
        self._open_sockets.clock.call_soon(lambda: self.cut("slow_reader", Close.TRY_LATER))

    def data_received(self, data: bytes) -> None:
        self._quiet = 0
        if self._request_lines and not self._ended:
            data = self._read_request(self._request_lines, data)
        if self._unparsed:
            self._unparsed += data
        elif data:
            self._parse(data)

    def _parse(self, data: bytes) -> None:
        """One slice in each pass of the event loop, so that a flood holds up nobody else."""
        if self._ended or self._cut_off:
            return
        if not (self._in_parser or self._pieces) and (message := framing.short_message(data)):
            self._on_frame(Opcode.BINARY, message, True)
            return
        ws = self._ws
        self._in_parser += min(len(data), _SLICE)
        ws.receive_data(data[:_SLICE])
        for event in ws.events_received():
            if isinstance(event, Frame):
                self._in_parser -= framing.size_sent(event)
                self._on_frame(event.opcode, bytes(event.data), event.fin)
        if pending := ws.data_to_send():
            if isinstance(ws.parser_exc, PayloadTooBig):
                self._open_sockets.count_cut("too_big")
            self._write(pending)
        if len(data) > _SLICE and not self._transport.is_closing():
            self._unparsed = data[_SLICE:]
            self._transport.pause_reading()
            self._open_sockets.clock.call_soon(self._parse_more)

    def _parse_more(self) -> None:
        data, self._unparsed = self._unparsed, b""
        self._parse(data)
        if not self._unparsed and not self._transport.is_closing():
            self._transport.resume_reading()

    def _read_request(self, lines: RequestLines, data: bytes) -> bytes:
        """Take in what belongs to the HTTP request, and once a WebSocket is open, return the rest."""
        ws = self._ws
        for line in lines.feed(data):
            ws.receive_data(line)
            request = next((event for event in ws.events_received() if isinstance(event, Request)), None)
            if request:
                self._on_request(request)
            self._write(ws.data_to_send())
            if request or self._ended:
                self._request_lines = None
                return bytes(lines.unread) if self._open else b""
        return b""

    def _on_request(self, request: Request) -> None:
        routes = self._open_sockets.routes
        dialled = Dialled.of(request, routes.secure)
        self._open_sockets.engine.computer.is_reached |= is_from_another_device(self._transport, dialled)
        if asks_for_websocket(request):
            self._ws.send_response(routes.handshake(self._ws, request, dialled))
            self._open = self._ws.state is State.OPEN
            self.is_local = is_from_this_machine(self._transport, dialled)
            request.headers.clear()  # The parser keeps the request for good, and these take 2 KiB or more.
        else:
            self._transport.pause_reading()  # Or a peer's end of input would close it before its answer.
            self._open_sockets.http_answers.add(lambda: self._answer(request, dialled))

    def _answer(self, request: Request, dialled: Dialled) -> None:
        if self._ended or self._transport.is_closing():
            return
        self._linger_seconds = ANSWER_SECONDS
        if self._open_sockets.ungreeted_count > _MANY_DOWNLOADS:
            send_little_at_a_time(self._transport)
        self._ws.send_response(self._open_sockets.routes.answer(request, dialled))
        self._write(self._ws.data_to_send())
        if not self._transport.is_closing():
            self._transport.resume_reading()

    def _on_frame(self, opcode: Opcode, payload: bytes, is_last: bool) -> None:
        if self._ended or self._cut_off or self._greeted is False:
            return
        rate = self._rate
        allowed = rate is None or rate.allows(self._open_sockets.clock.time())
        if self._pieces and opcode is Opcode.CONT:
            opcode, payload = self._pieces[0], self._pieces[1] + payload
        if opcode is Opcode.BINARY or opcode is Opcode.TEXT:
            self._pieces = None if is_last else (opcode, payload)
            if is_last:
                self._on_message(payload if opcode is Opcode.BINARY else b"", allowed)
        if not allowed and rate and rate.is_flooded:
            self.cut("flooding", Close.FLOODING)

    def _on_message(self, payload: bytes, allowed: bool) -> None:
        engine = self._open_sockets.engine
        if self._held is not None:
            self._held.append((payload, allowed))
            if len(self._held) > _MOST_HELD:
                self.cut("no_hello", Close.TRY_LATER)
            return
        try:
            command = decode_command(payload)
            if not allowed:
                raise Refusal("too_fast", ref=command.ref)
            if not self._greeted:
                if not isinstance(command, Hello):
                    raise Refusal("bad_message", "The first message must be `hello`.", command.ref)
                self._held, peer = [], self._transport.get_extra_info("peername")
                self._open_sockets.in_turn(peer[0] if peer else "", command, partial(self._greet, command))
                return
            if type(command) is Hello:  # The first may yet be refused, and then this must not count.
                raise Refusal("bad_message", "A connection says `hello` only once.", command.ref)
        except Refusal as refusal:
            self._greeted = bool(self._greeted)
            engine.refuse(self, refusal if allowed else Refusal("too_fast", ref=refusal.ref))
        else:
            engine.submit(self, command)

    def _greet(self, hello: Hello) -> bool:
        """Check a hello's password or key, and pass it on. Returns whether it was a wrong guess."""
        held, self._held = self._held or [], None
        if self._ended or self._cut_off:
            return False
        try:
            self._open_sockets.check_hello(self, hello)
        except Refusal as refusal:
            self._greeted = False
            self._open_sockets.engine.refuse(self, refusal)
            return True
        self._greeted = True
        self._cancel_alarm()
        if hello.desk is not None:
            self._ws.max_message_size = MAX_DESK_FRAME
        self._open_sockets.engine.submit(self, hello)
        for message in held:
            self._on_message(*message)
        return False

    def send(self, payload: bytes) -> None:
        if self._open and not self._transport.is_closing():
            self._transport.write(framing.header(len(payload)) + payload)

    def close(self, code: Close) -> None:
        """Say why, if the WebSocket is open, and hang up."""
        if self._ended:
            return
        if self._ws.state is State.OPEN:
            self._ws.fail(code)
        self._write(self._ws.data_to_send())
        self._hang_up()

    def cut(self, cause: str, code: Close) -> None:
        """Close a connection that broke a limit, once it has its answers so far."""
        if not self._ended and not self._cut_off:
            self._cut_off = True
            self._open_sockets.count_cut(cause)
            self._open_sockets.engine.close(self, code)

    def abort(self) -> None:
        self._end()
        self._transport.abort()

    def check_silence(self) -> None:
        """Called once a second. Any byte proves that the link is alive, so only a quiet one is pinged."""
        self._quiet += 1
        if self._quiet == PING_AFTER and self._open:
            self._ws.send_ping(b"")
            self._write(self._ws.data_to_send())
        elif self._quiet == DEAD_AFTER:
            self.cut("silent", Close.GOING_AWAY)

    def _write(self, pending: list[bytes]) -> None:
        if pending == [b""] and self._ws.handshake_exc:
            self._open_sockets.count_cut("not_http")
            pending = [
                self._ws.reject(HTTPStatus.BAD_REQUEST, "That is not an HTTP request.\n").serialize(),
                b"",
            ]
        for data in pending:
            if not data:
                self._hang_up()
            elif not self._ended and not self._transport.is_closing():
                self._transport.write(data)

    def _hang_up(self) -> None:
        if self._ended:
            return
        self._linger()
        if self._transport.is_closing():
            return
        # Closing with unread input would reset the connection, and the peer could miss what was sent last.
        try:
            if self._transport.can_write_eof():
                self._transport.write_eof()
            else:
                self._transport.close()
        except OSError:
            self._transport.abort()

    def _linger(self) -> None:
        """End the connection, without waiting for a peer that never reads or never hangs up."""
        self._end()
        self._cancel_alarm()
        self._alarm = self._open_sockets.clock.call_later(self._linger_seconds, self._transport.abort)

    def _end(self) -> None:
        if self._greeted and not self._ended:
            self._open_sockets.engine.drop(self)
        self._open, self._ended = False, True

    def _cancel_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
