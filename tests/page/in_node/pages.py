"""The page in Node, with no browser and no views, joined to the real engine. Both run on fake clocks.

A test reads the presenters' values and posts their intents. Whatever waits moves the clocks.
"""

import json
import subprocess
from contextlib import contextmanager
from itertools import count

from tesoro_client import wording
from tesoro_client.wording import page as page_words
from tests.support.browser import WEB
from tests.support.classroom import KEY
from tests.support.rig import Peer

ROOT = "http://phone.test/"
TICK = 0.1
PATIENCE = 15
"""In seconds of the fake clocks."""


@contextmanager
def node():
    """Gives a function that sends an order to client/web/test/headless.js, and returns the answer."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(["node", "test/headless.js"], cwd=WEB, **pipes) as process:

        def ask(*order):
            print(json.dumps(order), file=process.stdin, flush=True)
            answer = json.loads(process.stdout.readline())
            assert "error" not in answer, answer["error"]
            return answer

        yield ask


class Socket(Peer):
    """The server's end of one of a page's sockets."""

    def __init__(self, pages, number):
        super().__init__(pages.rig)
        self._pages, self._number = pages, number
        self.is_mute = False
        """While true, nothing passes either way, and neither end is told."""

    def tell(self, kind, value=None):
        if not self.is_mute:
            self._pages.for_sockets.append((kind, self._number, value))

    def receive(self, payload):
        super().receive(payload)
        self.tell("message", payload.hex())

    def close(self, code):
        if self.closed is None:
            self.tell("close", int(code))
        super().close(code)


class Pages:
    """Opens pages, and carries the frames between them and the rig."""

    def __init__(self, ask, rig):
        self._ask, self.rig = ask, rig
        self._ids, self._pages, self._sockets = count(), {}, {}
        self.for_sockets = []
        ask("reset")

    def open(self, query="", beside=None, storage=None, locale="en-GB", motion=False):
        """On a new device, unless it is `beside` another page."""
        number = next(self._ids)
        page = self._pages[number] = Page(self, number, beside.device if beside else number)
        if not beside:
            wishes = {"storage": storage or {}, "locale": locale, "motion": motion, "isReachable": True}
            self.order("setDevice", number, wishes)
        return page.open(query)

    def at_home(self, name="Ola"):
        return self.open().give_name(name).sees(page_words.HELLO(name=name))

    def sit(self, code, name="Ola", **device):
        page = self.open(f"?table={code}", **device).give_name(name)
        return page.until(lambda: page.screen["kind"] in ("room", "game", "entry"))

    def game_with_jan(self, first="Ola", motion=False, **options):
        """Returns Ola's page, and Jan, who hosts with no page."""
        (jan,) = self.rig.table("Jan", **options)
        page = self.sit(jan.code, motion=motion)
        jan.do("start", first=jan.state["seats"][jan.names.index(first)]["id"])
        return page.is_on("game"), jan

    def shared_with_jan(self):
        """Returns a page with Ola and Zosia, and Jan, who hosts their waiting table with no page."""
        (jan,) = self.rig.table("Jan")
        page = self.sit(jan.code).tap(wording.ADD_GUEST(), "The yellow pirate")
        page.type(wording.NAME(), "Zosia")
        return page, jan

    def desk(self):
        return self.open(f"#desk={KEY}").tap(page_words.TEACHERS_TOOLS())

    def restart_server(self):
        for socket in self._sockets.values():
            socket.close(1001)
        self.rig.restart(clean=True)

    def wait(self, seconds):
        for _ in range(round(seconds / TICK)):
            self.rig.clock.advance(TICK)
            self.order("advanceClock", 1000 * TICK)

    def order(self, *order):
        """Returns the result, once every frame that is on its way has arrived."""
        self._carry([])
        answer = self._ask(*order)
        self._carry(answer["traffic"])
        return answer.get("result")

    def _carry(self, traffic):
        while traffic or self.for_sockets:
            for kind, number, value in traffic:
                if kind == "open":
                    self._sockets[number] = Socket(self, number)
                    self._pages[value].dial(self._sockets[number])
                elif not (socket := self._sockets[number]).is_mute:
                    socket.post_frame(bytes.fromhex(value)) if kind == "send" else socket.close(1000)
            self.rig.clock.settle()
            events, self.for_sockets = self.for_sockets, []
            traffic = self._ask("deliver", events)["traffic"]


def _parts(value, path):
    """Every dict and string in a view, with its path. What an intent holds is never shown."""
    if isinstance(value, dict | str):
        yield value, path
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            if key not in ("intent", "keys"):
                yield from _parts(part, [*path, key])


class Page:
    def __init__(self, pages, number, device):
        self._pages, self._number, self.device = pages, number, device
        self.sockets = []
        self.dial_seconds = 0
        """How long a new socket takes to open."""
        self._is_reachable = True

    def dial(self, socket):
        self.sockets.append(socket)
        socket.is_mute = not self._is_reachable
        self._pages.rig.clock.call_later(self.dial_seconds, lambda: socket.tell("open"))

    def mute_sockets(self):
        for socket in self.sockets:
            socket.is_mute = True

    def set_reachable(self, is_reachable):
        """Whether the server can be reached at all. A socket that fell mute stays so."""
        self._is_reachable = is_reachable
        self._pages.order("setDevice", self.device, {"isReachable": is_reachable})
        if not is_reachable:
            self.mute_sockets()

    def sleep(self, seconds):
        """As a locked phone does: the server sees its sockets end, and the page sees nothing."""
        self.set_reachable(False)
        for socket in self.sockets:
            socket.close(1006)
        self._pages.rig.clock.advance(seconds)

    @property
    def storage(self):
        """All that the device keeps, as text."""
        return "".join(self._pages.order("storage", self.device).values())

    def open(self, query=""):
        self._pages.order("open", self._number, self.device, ROOT + query)
        return self

    def reload(self):
        return self.open(self.query)

    def close(self):
        self._pages.order("close", self._number)

    def back(self):
        """The browser's Back."""
        self._pages.order("back", self._number)
        self._pages.wait(TICK)
        return self

    @property
    def view(self):
        return self._pages.order("look", self._number)

    @property
    def query(self):
        return self.view["address"].removeprefix(ROOT)

    @property
    def screen(self):
        screen = self.view["screen"]
        return screen | screen.get(screen["kind"], {})

    @property
    def dialog(self):
        return self.view["dialog"]

    @property
    def gold(self):
        return [card["gold"] for card in self.screen.get("crew", [])]

    @property
    def log(self):
        return [line["text"] for line in self.screen["log"]["lines"]]

    def text(self, within=None):
        view = self.view
        parts = _parts(view[within] if within else view, [])
        return "\n".join(part for part, _ in parts if isinstance(part, str))

    def until(self, condition):
        for _ in range(round(PATIENCE / TICK)):
            if condition():
                return self
            self._pages.wait(TICK)
        raise AssertionError(f"waited in vain, and the page says:\n{self.text()}")

    def sees(self, text, within=None):
        """`within` is a part of the view, such as `banners`."""
        return self.until(lambda: text in self.text(within))

    def is_on(self, screen):
        return self.until(lambda: self.screen["kind"] == screen)

    def shows_gold(self, gold):
        return self.until(lambda: self.gold == list(gold))

    def marks(self, name, state):
        """At the desk."""
        return self.until(lambda: (name, state) in [(p["name"], p["state"]) for p in self.screen["people"]])

    def _reachable(self, key):
        """The parts that have this key. Nothing behind an open dialog can be reached."""
        view = self.view
        parts = _parts(view["dialog"], ["dialog"]) if view["dialog"] else _parts(view, [])
        return [(part, path) for part, path in parts if isinstance(part, dict) and key in part]

    def _buttons(self, name):
        """A person's button goes by their name, a table's by its code, and Roll and Stop by their keys."""
        return [
            (part, path)
            for part, path in self._reachable("intent")
            if name in (part.get("label"), part.get("name"), part.get("code"), str(path[-1]).capitalize())
        ]

    def button(self, name):
        """The first button of this name, or None."""
        return next((part for part, _ in self._buttons(name)), None)

    def tap_now(self, name):
        """Returns whether a button of this name took the tap."""
        path = next((path for part, path in self._buttons(name) if part["intent"]), None)
        if path:
            self._pages.order("post", self._number, [*path, "intent"])
        return bool(path)

    def tap(self, *names):
        for name in names:
            self.until(lambda name=name: self.tap_now(name))
        return self

    def post(self, intent):
        self._pages.order("postIntent", self._number, intent)

    def press(self, key):
        self._pages.order("post", self._number, ["keys", key])

    def type(self, label, text):
        """Returns what the page finds wrong with the text, or None."""

        def questions():
            return [path for part, path in self._reachable("confirm") if part["label"] == label]

        self.until(questions)
        return self._pages.order("type", self._number, questions()[0], text)

    def give_name(self, name):
        assert self.type(page_words.YOUR_NAME(), name) is None
        return self

    def play(self, *others, until=None):
        """Roll at every chance, and so do the others, who have no page, until the result is told."""

        def is_done():
            for other in others:
                while other.is_on_turn:
                    other.move()
            return until() if until else self.screen.get("check")

        while not is_done():
            self.until(lambda: is_done() or self.tap_now("Roll"))
        return self
