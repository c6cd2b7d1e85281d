"""A player whose device lost its token watches the table, claims the seat, and the host decides."""

from unittest.mock import ANY

import pytest


def claims(peer):
    return [watcher.get("claims") for watcher in peer.state["watchers"]]


def claimant(rig, lost, name="Phone"):
    phone = rig.watcher(lost, name)
    phone.do("claim", id=lost.id)
    return phone


@pytest.mark.parametrize("kind", ["game", "table"])
def test_the_host_gives_a_claimed_seat_for_good(rig, caplog, kind):
    caplog.set_level("INFO", "tesoro")
    ann, bob = getattr(rig, kind)("Ann", "Bob")
    bob.drop()
    phone = claimant(rig, bob, "Bob")
    assert ann.state["watchers"] == [{"id": phone.id, "name": "Bob 2", "claims": bob.id, "number": ANY}]
    ann.do("reseat", id=bob.id, to=phone.id)
    assert "'Ann' gave the seat of 'Bob' to the watcher 'Bob 2'" in caplog.text
    assert rig.resume(bob).lobby["reason"] == "kicked"
    rig.restart()
    assert rig.resume(phone).state["seats"][1] == {
        "id": phone.id,
        "name": "Bob",
        "bot": None,
        "away": False,
        "program": False,
        "look": 1,
    }


def test_the_next_player_decides_on_the_hosts_own_seat_and_hosting_goes_back_with_it(rig):
    ann, bob, cy = rig.game("Ann", "Bob", "Cy")
    ann.drop()
    phone = claimant(rig, ann)
    assert cy.refusal("reseat", id=ann.id, to=phone.id) == "not_host"
    bob.do("reseat", id=ann.id, to=phone.id)
    assert bob.state["host"] == phone.id and phone.move()["ev"]["seat"] == 0


def test_with_everyone_away_a_claim_gives_nothing_until_a_player_is_back_to_allow_it(rig):
    ann, bob = rig.game("Ann", "Bob")
    ann.drop()
    bob.drop()
    phone = claimant(rig, ann)
    rig.clock.jump(3600)
    assert phone.refusal("reseat", id=ann.id, to=phone.id) == phone.refusal("roll", step=0) == "not_seated"
    bob = rig.resume(bob)
    assert claims(bob) == [ann.id]
    bob.do("reseat", id=ann.id, to=phone.id)
    assert phone.is_on_turn and not phone.state["paused"]


def test_a_claim_ends_when_the_owner_returns_and_does_not_revive(rig):
    ann, bob = rig.table("Ann", "Bob")
    bob.drop()
    phone = claimant(rig, bob)
    rig.resume(bob).drop()
    assert claims(ann) == [None]
    assert ann.refusal("reseat", id=bob.id, to=phone.id) == "wrong_phase"


def test_a_claim_ends_with_its_seat(rig):
    ann, bob = rig.table("Ann", "Bob")
    bob.drop()
    claimant(rig, bob)
    rig.clock.advance(60)
    assert (ann.names, claims(ann)) == (["Ann"], [None])


def test_of_two_who_claim_one_seat_only_the_chosen_one_gets_it(rig):
    ann, bob = rig.game("Ann", "Bob")
    bob.drop()
    stranger, phone = claimant(rig, bob, "Stranger"), claimant(rig, bob)
    ann.do("reseat", id=bob.id, to=phone.id)
    assert ann.state["watchers"] == [{"id": stranger.id, "name": "Stranger"}]
    assert ann.refusal("reseat", id=bob.id, to=stranger.id) == "no_player"


def test_a_claim_can_be_taken_back_or_refused_and_needs_no_disk(rig):
    ann, bob = rig.game("Ann", "Bob")
    bob.drop()
    rig.store.full = True
    shy, bold = claimant(rig, bob, "Shy"), claimant(rig, bob, "Bold")
    shy.do("claim")
    ann.do("kick", id=bold.id)
    assert (claims(ann), bold.lobby["reason"]) == ([None], "kicked")
    assert rig.resume(bob).names == ["Ann", "Bob"]


def test_a_bots_seat_cannot_be_claimed(rig):
    (ann,) = rig.table("Ann")
    ann.do("add_bot")
    assert rig.watcher(ann).refusal("claim", id=ann.state["seats"][1]["id"]) == "no_player"
