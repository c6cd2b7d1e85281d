"""Games from the start to the turning of the coins."""

import hashlib
import random

import pytest

from tesoro_protocol import dice, rules
from tests.support.rig import SEED


def test_the_start_publishes_the_commitment_and_only_the_result_the_seed(rig):
    ann, bob = rig.game("Ann", "Bob")
    assert ann.state["commit"] == hashlib.sha256(SEED).digest()
    rig.play(ann, bob)
    *earlier, last = ann.inbox
    assert repr(SEED) not in repr(earlier)
    assert last["set"]["result"]["seed"] == SEED
    assert {"chest", "loot", "pirates", "gold", "phase", "result"} <= set(last["set"])


def test_a_move_is_one_delta_with_only_what_changed(rig):
    ann, bob = rig.game("Ann", "Bob")
    seq = ann.seq
    assert ann.move() == bob.inbox[-1]
    assert bob.inbox[-1] == {
        "t": "delta",
        "seq": seq + 1,
        "ev": {"kind": "stock", "seat": 0, "die": 5},
        "set": {"step": 1, "turn": 1, "chest": 27, "loot": [2, 4, 5]},
    }


def test_a_move_sent_twice_happens_once(rig):
    ann, bob = rig.game("Ann", "Bob")
    ann.move()
    bob.post("roll", step=1)
    bob.post("roll", step=1)
    rig.clock.settle()
    assert bob.is_on_turn and bob.inbox[-1]["code"] == "stale"
    assert rig.resume(bob).refusal("roll", step=1) == "stale"
    assert ann.state["step"] == 2


def test_the_first_player_is_named_or_drawn_by_lot(rig):
    ann, bob = rig.table("Ann", "Bob")
    bob.do("start", first=bob.id)
    assert bob.is_on_turn and not ann.is_on_turn
    assert {rig.table(*"ABC")[1].do("start")["set"].get("turn", 0) for _ in range(20)} == {0, 1, 2}


def test_a_bot_moves_after_the_delay_and_is_not_marked_as_a_stand_in(rig):
    (ann,) = rig.table("Ann")
    ann.do("add_bot")
    ann.do("start", first=ann.state["seats"][1]["id"])
    rig.clock.advance(1.5)
    assert (ann.state["step"], ann.state["timer"]) == (0, None)
    rig.clock.advance(0.5)
    assert ann.events[-1] == {"kind": "stock", "seat": 1, "die": 5}


def test_the_final_board_stays_until_the_rematch_even_if_seats_change(rig):
    ann, bob, cy = rig.game("Ann", "Bob", "Cy")
    rig.play(ann, bob, cy)
    final = dict(bob.state)
    ann.do("leave")
    for field in ("chest", "loot", "pirates", "gold", "result", "commit"):
        assert bob.state[field] == final[field]

    rig.entropy.seed = None
    cy.do("start", first=cy.id)
    assert (cy.state["step"], cy.state["result"], cy.state["gold"]) == (final["step"], None, [0, 0])
    assert cy.state["commit"] != final["commit"]
    assert rig.resume(bob).inbox[1]["log"] == [{"kind": "start"}]


def test_the_log_holds_the_last_50_events(rig):
    ann, bob = rig.game("Ann", "Bob")
    for _ in range(30):
        rig.play(ann, bob, moves=1)
        ann.do("say", text="hi")
    rig.play(ann, bob, moves=1)
    assert rig.resume(bob).inbox[1]["log"] == ann.events[-50:]


@pytest.mark.parametrize("rule_set", rules.RULE_SETS)
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("extras", [{}, {"clock": 30, "hints": True}], ids=["plain", "timed, with hints"])
def test_deltas_keep_a_snapshot_equal_to_the_servers_state_and_to_the_rules(rig, rule_set, players, extras):
    chance = random.Random(f"{rule_set} {players} {extras}")
    seed = rig.entropy.seed = chance.randbytes(32)
    rig.solve((players, rule_set))
    peers = rig.game(*"ABCD"[:players], rules=rule_set, **extras)
    follower, fresh, moves = peers[0], rig.watcher(peers[0]), ""
    while follower.is_playing:
        moves += chance.choice("rs") if follower.state["may_stop"] else "r"
        peers[follower.state["turn"]].move("roll" if moves[-1] == "r" else "stop")
        fresh = rig.resume(fresh)
        assert follower.state == fresh.state

    played = list(dice.replay(rules.new_game(players, 0, rule_set), seed, moves))
    told = [rules.Event(**event) for event in follower.events if event["kind"] in rules.MOVE_KINDS]
    assert told == [event for _, event in played]
    gold = played[-1][0].gold
    skulls, winners = rules.score(gold, dice.fakes(seed))
    names = follower.names
    result = {"names": names, "gold": [*gold], "skulls": [*skulls], "winners": [*winners], "seed": seed}
    assert follower.state["result"] == result | {"looks": list(range(players))}
    record = {"t": "record", "rules": rule_set, "names": names, "first": 0, "seed": seed, "moves": moves}
    assert fresh.do("review").items() >= record.items()
