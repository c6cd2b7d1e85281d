"""The record: what goes into it, and the answers about it."""

import msgpack
import pytest

from tesoro_protocol import dice, skill
from tesoro_protocol.codec import decode_message, encode
from tesoro_protocol.review import Review
from tesoro_server.record import queries, recorded_games
from tests.support.recording import PRINTED_2, finish, games_of, standings_of
from tests.support.skill import stakes_in


@pytest.fixture(autouse=True)
def fresh_seeds(rig):
    rig.entropy.seed = None


def review_of(peer, commit):
    return Review(decode_message(msgpack.packb(peer.do("review", commit=commit))))


def test_a_finished_game_is_listed_and_reviewed_from_anywhere_and_after_a_restart(rig):
    rig.wall_time = 1_800_000_000.7
    ann, bob = finish(rig, "Ann", "Bob", private=True)
    state, at_table, code = ann.state, ann.do("review"), ann.code
    result = {key: state["result"][key] for key in ("names", "gold", "skulls", "winners", "looks")}
    ann.do("leave"), bob.do("leave")
    rig.restart()
    cat = rig.connect("Cat")
    game = {"commit": state["commit"], "ended": 1_800_000_000, "rules": "printed", **result}
    assert cat.do("games", ref=5) == {"t": "games", "games": [game], "ref": 5}
    assert cat.do("review", commit=state["commit"]) == at_table
    cat.do("create")
    assert cat.do("review", commit=state["commit"]) == at_table
    assert cat.refusal("review", commit=bytes(32)) == "wrong_phase"
    assert code not in str([cat.do("games"), cat.do("standings"), cat.do("profile", name="Ann")])


def test_a_running_game_is_not_in_the_record(rig):
    ann, _ = rig.game("Ann", "Bob")
    cat = rig.connect("Cat")
    assert (games_of(cat), cat.refusal("review", commit=ann.state["commit"])) == ([], "wrong_phase")


def test_a_game_that_is_not_recorded_can_be_reviewed_only_at_its_table(rig):
    ann, _ = finish(rig, "Ann", "Bob", recorded=False)
    rig.restart()
    ann, cat = rig.resume(ann), rig.connect("Cat")
    assert (games_of(cat), cat.refusal("review", commit=ann.state["commit"])) == ([], "wrong_phase")
    assert ann.do("review", commit=ann.state["commit"])["names"] == ["Ann", "Bob"]


@pytest.mark.parametrize("table", ["games", "plays", "moves"])
def test_the_last_move_and_the_game_are_saved_together_or_not_at_all(rig, table):
    rig.entropy.seed = bytes(dice.SEED_BYTES)
    rehearsal = rig.game("Cy", "Di", recorded=False)
    while not rehearsal[0].state["result"]:
        next(peer for peer in rehearsal if peer.is_on_turn).do("roll", step=rehearsal[0].state["step"])
    ann, bob = rig.game("Ann", "Bob")
    last_move = f"UPDATE ON main.moves WHEN length(NEW.moves) = {rehearsal[0].state['step']}"
    write = last_move if table == "moves" else f"INSERT ON main.{table}"
    rig.store.db.execute(f"CREATE TEMP TRIGGER full BEFORE {write} BEGIN SELECT raise(ABORT, 'full'); END")
    while not (ann if ann.is_on_turn else bob).refusal("roll", step=ann.state["step"]):
        pass
    assert (ann.is_playing, games_of(ann), ann.state["series"]["games"]) == (True, [], 0)
    rig.crash()
    rig.start()
    ann, bob = rig.resume(ann), rig.resume(bob)
    rig.play(ann, bob, moves=1)
    rig.crash()
    rig.start()
    ann = rig.resume(ann)
    assert (ann.is_playing, len(games_of(ann)), ann.state["series"]["games"]) == (False, 1, 1)


def test_games_come_fifty_at_a_time_newest_first_and_by_name(rig):
    commits = [finish(rig, "Ann", "Bob" if n % 2 else "Cat")[0].state["commit"] for n in range(53)][::-1]
    asker = rig.connect()
    first, rest = asker.do("games"), asker.do("games", before=commits[49])
    assert [game["commit"] for game in first["games"] + rest["games"]] == commits
    assert (first["more"], "more" in rest) == (True, False)
    assert [game["commit"] for game in games_of(asker, name=" bOB", before=commits[1])] == commits[3::2]
    for nobody in ({"name": "Dan"}, {"name": ""}, {"name": "%"}, {"name": "x" * 3000}, {"before": b"?"}):
        assert games_of(asker, **nobody) == []


def test_a_person_is_a_name_as_it_was_before_a_number_was_added(rig):
    finish(rig, "Ann", "Coco")
    finish(rig, "ANN", "\u0410nn")
    first, second, bob = rig.table("Ann", "Ann", "Bob")
    first.do("leave")
    rig.restart()
    second, bob = rig.resume(second), rig.resume(bob)
    second.do("add_bot"), second.do("start")
    rig.play(second, bob)
    assert second.state["result"]["names"] == ["Ann 2", "Bob", "Coco"]
    assert {name: row["games"] for name, row in standings_of(bob).items()} == {
        "Ann": 3,
        "\u0410nn 2": 1,
        "Coco": 1,
        "Bob": 1,
    }
    assert (games_of(bob)[0]["names"], games_of(bob)[0]["bots"]) == (["Ann", "Bob", "Coco"], [2])


def test_someone_who_left_has_played_and_not_won(rig):
    for _ in range(8):
        ann, bob = rig.game("Ann", "Bob")
        bob.do("leave")
        rig.play(ann)
    assert any(1 in game["winners"] for game in games_of(ann))
    assert {tuple(game["left"]) for game in games_of(ann)} == {(1,)}
    rig.solve(PRINTED_2)
    assert standings_of(ann)["Bob"] == {
        "name": "Bob",
        "games": 8,
        "wins": 0,
        "choices": 0,
        "skill": None,
        "program": False,
    }


def test_standings_are_the_sums_over_the_games_asked_for(rig, monkeypatch):
    for module in (queries, recorded_games):
        monkeypatch.setattr(module, "BLOCK", 4)
    monkeypatch.setattr(queries, "_GAMES_A_STEP", 3)
    monkeypatch.setattr(queries, "_PEOPLE_A_STEP", 2)
    for n in range(18):
        rig.wall_time = 1000 + (n if n != 13 else 1)  # Once, the machine's clock was wrong.
        ann, *_ = finish(rig, "Ann", "BCDE"[n % 4], rules="printed" if n % 3 else "harbour")
    rig.solve(PRINTED_2), rig.solve((2, "harbour"))
    games = [(game, review_of(ann, game["commit"])) for game in games_of(ann)]
    for since in (None, 0, 1001, 1002, 1003, 1004, 1008.5, 1009, 1012, 1016, 2000):
        for rules, until in ((None, None), ("harbour", None), (None, 1002), (None, 1010), (None, 1015)):
            assert_standings_add_up(ann, games, rules, since, until)


def assert_standings_add_up(ann, games, rules, since, until):
    plays = {}
    for game, review in games:
        if (since or 0) <= game["ended"] < (until or 3000) and rules in (None, game["rules"]):
            for seat, name in enumerate(game["names"]):
                plays.setdefault(name, []).append((seat in game["winners"], stakes_in(review, seat)))
    rows = standings_of(ann, rules=rules, since=since, until=until)
    assert rows.keys() == plays.keys()
    for name, row in rows.items():
        wins, stakes = zip(*plays[name], strict=True)
        total = skill.total(stakes)
        assert list(row.values()) == [
            name,
            len(wins),
            sum(wins),
            total.choices,
            pytest.approx(total.skill),
            False,
        ]
    assert [row["wins"] for row in rows.values()] == sorted(
        (row["wins"] for row in rows.values()), reverse=True
    )


def test_skill_is_worked_out_only_when_asked_for_and_only_once(rig):
    ann, _ = finish(rig, "Ann", "Bob")
    ann.do("games"), ann.do("dice")
    assert rig.solver.wanted == set()
    answer = ann.do("standings")
    assert (answer["pending"], answer["rows"][0]["skill"], rig.solver.wanted) == (True, None, {PRINTED_2})
    rig.solve(PRINTED_2)
    rig.restart()
    answer = rig.connect().do("standings")
    assert (answer["pending"], answer["rows"][0]["choices"] > 0, rig.solver.wanted) == (False, True, set())


def test_no_skill_comes_from_a_game_with_hints_nor_from_moves_that_others_made(rig):
    rig.solve(PRINTED_2)
    ann, bob = rig.game("Ann", "Bob")
    ann.do("configure", hints=True), ann.do("configure", hints=False)
    rig.restart()
    rig.solve(PRINTED_2)
    rig.play(rig.resume(ann), rig.resume(bob))
    for away, taker in (("Away", None), ("Replaced", "Wes"), ("Back", "Back")):
        cat, gone = rig.game("Cat", away, grace=1)
        gone.drop()
        peers = [cat, rig.watcher(cat, taker)] if taker else [cat]
        if taker:
            cat.do("reseat", id=gone.id, to=peers[1].id)
        rig.play(*peers)
    assert {name for name, row in standings_of(cat).items() if row["choices"]} == {"Cat", "Back"}
    assert len(standings_of(cat)) == 6


def test_a_profile_has_rivals_a_chart_and_the_biggest_raid(rig):
    rig.solve(PRINTED_2)
    for n, rival in enumerate(["Bob", "Cat", "Bob", "Bob"]):
        rig.wall_time = 1000 + n
        ann, _ = finish(rig, "Ann", rival)
    games = games_of(ann)[::-1]
    reviews = [review_of(ann, game["commit"]) for game in games]
    profile = ann.do("profile", name="ann")
    assert (profile["standing"], profile["pending"]) == (standings_of(ann)["Ann"], False)
    with_bob = [0 in game["winners"] for game in games if "Bob" in game["names"]]
    assert profile["rivals"][0] == {
        "name": "Bob",
        "games": 3,
        "wins": sum(with_bob),
        "losses": 3 - sum(with_bob),
    }
    assert [(point["ended"], point["skill"]) for point in profile["chart"]] == [
        (1000 + n, pytest.approx(stakes_in(review, 0).skill)) for n, review in enumerate(reviews)
    ]
    coins, n, move = max(
        (event.coins or 0, n, move)
        for n, review in enumerate(reviews)
        for move, event in enumerate(review.events)
        if event.seat == 0
    )
    raid = {"commit": games[n]["commit"], "ended": 1000 + n, "move": move, "coins": coins}
    assert profile["raid"] == {**raid, "victim": games[n]["names"][1]}
    assert ann.do("profile", name="Nobody")["standing"]["games"] == 0


def test_the_dice_are_counted_beside_what_chance_predicts(rig):
    faces = []
    for rig.wall_time in (1000, 2000, 3000):
        ann, _ = finish(rig, "Ann", "Bob", hints=True)
        faces += dice.faces(ann.state["result"]["seed"], range(ann.state["step"])) * (rig.wall_time > 1000)
    answer = ann.do("dice", since=2000)
    assert (answer["faces"], answer["pending"]) == ([faces.count(face) for face in range(1, 7)], False)
    counts = queries.beside_chance([100] * 6)
    assert (counts.expected, counts.low, counts.high) == (100, 83, 117)
    assert decode_message(encode(queries.beside_chance([0] * 6))).high == 0


def test_answers_keep_their_order_and_let_other_tables_move_in_between(rig, monkeypatch):
    finish(rig, "Ann", "Bob")
    cat, _ = rig.game("Cat", "Dan")
    asker, seen_by_cat = rig.connect("Eve"), []

    def slow_dice(db, since):
        for step in range(3):
            rig.work_time += 1
            if step == 0:
                cat.post("roll", step=0)
            seen_by_cat.append(cat.state["step"])
            yield
        return queries.beside_chance([0] * 6)

    monkeypatch.setattr(queries, "dice", slow_dice)
    asker.post("dice"), asker.post("ping")
    rig.clock.settle()
    assert ([message["t"] for message in asker.inbox[-2:]], seen_by_cat) == (["dice", "pong"], [0, 1, 1])


def test_programs_are_marked_and_can_be_left_out_but_a_person_of_the_same_name_cannot(rig):
    rig.entropy.seed = None
    finish(rig, "Ann", "Bob", private=True)
    programs = [rig.connect(name, bot=True) for name in ("Robo", "Ann")]
    for program in programs:
        program.do("join")
    programs[0].do("start")
    rig.play(*programs)
    assert [name for name, row in standings_of(programs[0]).items() if row["program"]] == ["Robo"]
    assert set(standings_of(programs[0], programs=False)) == {"Ann", "Bob"}
