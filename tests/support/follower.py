"""What any client knows, kept by the letter of docs/protocol.md and with none of the project's code."""

import msgpack


class Follower:
    def __init__(self):
        self.inbox = []
        self.id = self.token = self.state = self.seq = self.lobby = None

    def receive(self, payload):
        message = msgpack.unpackb(payload)
        self.inbox.append(message)
        match message["t"]:
            case "welcome":
                self.id, self.token = message["id"], message["token"]
            case "lobby" | "desk" if not message.get("at"):
                self.state, self.lobby = None, message
            case "snapshot":
                self.state, self.seq, self.lobby = dict(message["state"]), message["seq"], None
            case "delta":
                self.seq += 1
                if message["seq"] != self.seq:
                    # Not an assertion, which the server under test might swallow.
                    self.state = {"seq skipped to": message["seq"]}
                self.state.update(message["set"])

    def got(self, kind):
        return [message for message in self.inbox if message["t"] == kind]

    @property
    def events(self):
        return [delta["ev"] for delta in self.got("delta")]

    @property
    def code(self):
        return self.state["code"]

    @property
    def names(self):
        return [seat["name"] for seat in self.state["seats"]]

    @property
    def away(self):
        return [seat["name"] for seat in self.state["seats"] if seat["away"]]

    @property
    def is_playing(self):
        return bool(self.state) and self.state["phase"] == "playing"

    @property
    def is_on_turn(self):
        return self.is_playing and self.state["seats"][self.state["turn"]]["id"] == self.id

    @property
    def lasting_state(self):
        """The state without `timer`, which counts from the message that carried it."""
        return {field: value for field, value in self.state.items() if field != "timer"}
