"""Finding a table."""

import re


def codes(peer):
    return [table["code"] for table in peer.lobby["tables"]]


def test_a_listing_has_the_names_and_a_count_of_watchers(rig):
    ann, _ = rig.game("Ann", "Bob", rules="harbour")
    rig.watcher(ann)
    assert rig.connect().lobby["tables"] == [
        {"code": ann.code, "rules": "harbour", "phase": "playing", "names": ["Ann", "Bob"], "watchers": 1}
    ]


def test_a_code_is_four_consonants_accepted_in_any_case(rig):
    (ann,) = rig.table("Ann")
    assert re.fullmatch("[B-DF-HJ-NP-TV-Z]{4}", ann.code)
    assert rig.connect("Bob").do("join", code=ann.code.lower())["state"]["code"] == ann.code


def test_a_private_table_is_unlisted_but_open_to_its_code(rig):
    (ann,) = rig.table("Ann", private=True)
    bob, cy = rig.connect("Bob"), rig.connect("Cy")
    assert codes(bob) == []
    assert bob.do("join")["state"]["code"] != ann.code
    cy.do("join", code=ann.code)
    assert ann.names == ["Ann", "Cy"]


def test_quick_join_takes_the_oldest_table_with_a_free_seat_and_someone_there(rig):
    rig.game("Playing", "Too")
    rig.table("A", "B", "C", "D")
    rig.table("Gone")[0].drop()
    (oldest,), _ = rig.table("Oldest"), rig.table("Newer")
    oldest.do("configure", private=True)
    oldest.do("configure", private=False)
    rig.connect("Bob").do("join")
    assert oldest.names == ["Oldest", "Bob"]


def test_two_who_quick_join_at_once_meet(rig):
    ann, bob = rig.connect("Ann"), rig.connect("Bob")
    ann.post("join")
    bob.post("join")
    rig.clock.settle()
    assert ann.names == bob.names == ["Ann", "Bob"]


def test_the_lobby_lists_50_tables_with_free_seats_first(rig):
    for _ in range(50):
        rig.game("Ann", "Bob")
    (cy,) = rig.table("Cy")
    listed = codes(rig.connect())
    assert (len(listed), listed[0]) == (50, cy.code)


def test_abandoned_tables_are_marked_and_hide_no_live_one(rig):
    for _ in range(25):
        rig.table("Gone")[0].drop()
        for peer in rig.game("Gone", "Too"):
            peer.drop()
    (ann, _), (cy,) = rig.game("Ann", "Bob"), rig.table("Cy")
    idler = rig.connect()
    assert codes(idler)[:2] == [cy.code, ann.code]
    assert [table.get("unattended") for table in idler.lobby["tables"]] == [None] * 2 + [True] * 48


def test_a_table_is_unattended_after_a_restart_until_a_player_is_back(rig):
    ann, _ = rig.game("Ann", "Bob")
    rig.restart()
    rig.watcher(ann)
    idler = rig.connect()
    assert idler.lobby["tables"][0]["unattended"]
    rig.resume(ann)
    rig.clock.advance(1)
    assert "unattended" not in idler.lobby["tables"][0]


def test_changes_reach_the_lobby_at_most_twice_a_second_and_never_a_table(rig):
    idler, (ann,) = rig.connect("Idler"), rig.table("Ann")
    for _ in range(20):
        rig.table("Bob")
        rig.clock.advance(0.1)
    assert 3 <= len(idler.got("lobby")) - 1 <= 4
    rig.clock.advance(1)
    assert len(codes(idler)) == 21
    assert len(ann.got("lobby")) == 1


def test_moves_and_chat_do_not_disturb_the_lobby(rig):
    ann, _ = rig.game("Ann", "Bob")
    idler = rig.connect()
    ann.move()
    ann.do("say", text="hi")
    rig.clock.advance(5)
    assert len(idler.got("lobby")) == 1


def test_the_lobby_follows_a_table_to_its_end(rig):
    idler, (ann, bob) = rig.connect(), rig.game("Ann", "Bob")
    rig.play(ann, bob)
    rig.clock.advance(1)
    assert idler.lobby["tables"][0]["phase"] == "waiting"
    ann.do("configure", private=True)
    rig.clock.advance(1)
    assert codes(idler) == []


def test_all_of_a_crowded_lobby_catches_up_except_who_sat_down_meanwhile(rig):
    crowd = [rig.connect() for _ in range(100)]
    (ann,) = rig.table("Ann")
    rig.clock.advance(0.5)
    sitter = next(peer for peer in crowd if not codes(peer))
    sitter.do("join")
    rig.clock.advance(5)
    assert sitter.code == ann.code
    assert all(len(peer.lobby["tables"][0]["names"]) == 2 for peer in crowd if peer is not sitter)


def test_at_the_table_limit_people_can_still_join_one(make_rig):
    rig = make_rig(max_tables=1)
    (ann,), bob = rig.table("Ann", private=True), rig.connect("Bob")
    assert (bob.refusal("create"), bob.refusal("join"), bob.closed) == ("server_full", "server_full", None)
    assert bob.do("join", code=ann.code)["t"] == "snapshot"
