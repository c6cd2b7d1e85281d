"""Saying hello, and coming back."""

from tesoro_protocol.messages import ServerAddress


def test_a_newcomer_is_welcomed_into_the_lobby(rig):
    welcome, lobby = rig.connect().inbox
    assert (welcome["t"], welcome["v"], welcome["resumed"]) == ("welcome", 1, False)
    assert len(bytes.fromhex(welcome["token"])) >= 16
    assert lobby == {"t": "lobby", "tables": []}


def test_a_token_brings_back_the_seat_under_its_old_name(rig):
    ann, bob = rig.game("Ann", "Bob")
    ann.move()
    ann.drop()
    assert bob.away == ["Ann"]
    back = rig.connect("Someone else", token=ann.token)
    welcome, snapshot = back.inbox
    assert (welcome["resumed"], back.id, back.token) == (True, ann.id, ann.token)
    assert [event["kind"] for event in snapshot["log"]] == ["start", "stock", "seats", "seats"]
    assert back.state == bob.state
    assert (bob.names, bob.away) == (["Ann", "Bob"], [])


def test_neither_a_name_nor_an_id_nor_a_wrong_token_gives_a_seat_back(rig):
    ann, bob = rig.game("Ann", "Bob")
    ann.drop()
    for token in (None, "", "guess", ann.id):
        other = rig.connect("Ann", token=token)
        assert not other.inbox[0]["resumed"]
        assert other.lobby and other.id != ann.id and other.token != token
    assert bob.away == ["Ann"]


def test_the_newest_connection_wins_and_nobody_sees_the_old_one_go(rig):
    ann, bob = rig.game("Ann", "Bob")
    heard = len(bob.inbox)
    back = rig.resume(ann)
    assert ann.closed == 4000
    assert len(bob.inbox) == heard
    back.move()
    assert (bob.state["step"], bob.away) == (1, [])


def test_a_move_from_a_replaced_connection_does_nothing(rig):
    ann, bob = rig.game("Ann", "Bob")
    back = rig.resume(ann)
    ann.post("roll", step=0)
    rig.clock.settle()
    assert back.state["step"] == bob.state["step"] == 0


def test_a_watcher_who_drops_returns_to_the_lobby_but_one_who_is_replaced_watches_on(rig):
    (ann,) = rig.table("Ann")
    wes = rig.resume(rig.watcher(ann))
    ann.do("say", text="hi")
    assert wes.events[-1]["text"] == "hi"
    wes.drop()
    assert ann.state["watchers"] == []
    assert rig.resume(wes).lobby


def test_a_bad_name_is_refused_and_closed(rig):
    peer = rig.connect("\x1b[2J", ref=4)
    assert [(m["code"], m["ref"]) for m in peer.inbox] == [("bad_name", 4)]
    assert peer.closed == 4001


def test_another_version_is_told_which_there_are(rig):
    peer = rig.connect(v=2)
    assert (peer.inbox[0]["code"], peer.inbox[0]["versions"], peer.closed) == ("bad_version", [1], 4001)


def test_a_second_hello_is_refused_and_the_connection_stays(rig):
    ann = rig.connect()
    assert (ann.refusal("hello", v=1, name="Bob"), ann.closed) == ("bad_message", None)


def test_a_full_server_turns_away_all_but_seated_players(make_rig):
    rig = make_rig(max_connections=2)
    ann, _ = rig.game("Ann", "Bob")
    ann.drop()
    rig.connect("Cy")
    late = rig.connect("Di")
    assert (late.inbox[0]["code"], late.closed) == ("server_full", 1013)
    assert rig.resume(ann).is_on_turn


def test_a_player_with_neither_seat_nor_connection_is_forgotten_after_the_grace(rig):
    ann, bob, stays = rig.connect("Ann"), rig.connect("Bob"), rig.connect("Cy")
    ann.drop()
    bob.drop()
    rig.clock.advance(59)
    assert rig.resume(ann).id == ann.id
    rig.clock.advance(60)
    assert rig.metric("tesoro_players") == 2
    assert rig.resume(bob).id != bob.id
    assert rig.resume(stays).id == stays.id


def test_a_welcome_has_the_servers_id(rig):
    assert rig.connect().inbox[0]["server"] == rig.store.server_id


def test_a_ping_is_answered_anywhere_and_needs_neither_table_nor_disk(rig):
    ann, bob = rig.game("Ann", "Bob")
    peers = [ann, rig.watcher(ann), rig.connect("Idler")]
    heard = len(bob.inbox)
    rig.store.full = True
    assert [peer.ask("ping", ref=4) for peer in peers] == [{"t": "pong", "ref": 4}] * 3
    assert (ann.ask("ping"), len(bob.inbox)) == ({"t": "pong"}, heard)


def test_only_peers_on_the_servers_machine_are_told_its_addresses(rig):
    rig.engine.computer.set_addresses((ServerAddress("192.168.1.20:5272"),))
    near, far = rig.connect(is_local=True), rig.connect()
    for _ in range(2):
        rig.engine.computer.set_addresses((ServerAddress("10.8.0.6:5272", "VPN"),))
    assert near.inbox[0]["addresses"] == [{"address": "192.168.1.20:5272"}]
    assert [told["addresses"] for told in near.got("addresses")] == [
        [{"address": "10.8.0.6:5272", "via": "VPN"}]
    ]
    assert "addresses" not in far.inbox[0] and not far.got("addresses")
