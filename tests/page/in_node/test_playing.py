"""Games on the page: moves, pauses, the coach, the result with its dice check, and the review."""

import msgspec
import pytest

from tesoro_client import wording as words
from tesoro_client.presenters.remarks import say
from tesoro_client.presenters.terms import percent
from tesoro_client.wording import page as page_words
from tesoro_protocol import review_remarks, tutorial
from tesoro_protocol.messages import GameRecord
from tesoro_protocol.remarks import Remark
from tesoro_protocol.review import Review


def test_a_second_tap_soon_after_a_move_is_dropped_though_the_server_has_answered(pages):
    page, jan = pages.game_with_jan()
    page.tap(words.ROLL()).sees(words.YOUR_CHOICE())
    pages.wait(0.4)
    assert not page.tap_now(words.ROLL())
    page.press("KeyS")
    assert jan.state["step"] == 1
    pages.wait(0.2)
    assert page.tap_now(words.ROLL())
    assert jan.state["step"] == 2


def test_the_twin_of_the_tap_that_starts_a_game_does_not_roll(pages):
    page, _ = pages.game_with_jan()
    assert page.button(words.ROLL())["isOffered"]
    assert not page.tap_now(words.ROLL())


def test_with_motion_a_roll_is_told_when_the_die_lands(pages):
    page, _ = pages.game_with_jan(motion=True)
    page.tap(words.ROLL())
    assert (page.gold, page.screen["controls"]["isRolling"]) == ([0, 0], True)
    page.shows_gold([0, 1])
    assert page.screen["controls"]["face"] == 4


def test_with_motion_a_game_ends_with_the_turning_of_the_coins(pages):
    def coins():
        return [coin for pile in page.screen["piles"] for coin in pile["coins"]]

    page, jan = pages.game_with_jan(motion=True)
    page.play(jan, until=lambda: page.screen["kind"] == "result")
    assert set(coins()) == {"hidden"}
    page.until(lambda: {"hidden", "real"} <= set(coins())).sees(words.DICE_VERIFIED())
    assert (coins().count("fake"), coins().count("hidden")) == (sum(jan.state["result"]["skulls"]), 0)


def test_leaving_offers_a_pause_which_lasts_over_a_restart(pages):
    page, jan = pages.game_with_jan()
    page.tap(words.MENU(), words.LEAVE(), page_words.PAUSE_INSTEAD())
    assert jan.state["paused_by"] == "Ola"
    pages.restart_server()
    page.reload().sees(words.PAUSED_BY(name="Ola"), "banners").tap(words.GO_ON()).sees(words.GAME_GOES_ON())


@pytest.mark.parametrize(("rules", "said"), [("printed", "can still be raided"), ("harbour", "sail ashore")])
def test_a_choice_says_what_stopping_does(pages, rules, said):
    page, _ = pages.game_with_jan(rules=rules)
    page.tap(words.ROLL())
    assert said in page.screen["story"]["stopping"]
    assert [face["next"] for face in page.screen["guide"]].count("turn_ends") == 4


def test_the_coach_says_what_the_server_advises_to_the_player_who_has_the_choice(pages, rig):
    page, jan = pages.game_with_jan(hints=True)
    assert page.screen["story"]["advice"] == words.AWAITING_CHANCES()
    rig.solve((2, "printed"))
    assert page.screen["story"]["advice"] == ""
    page.tap(words.ROLL())
    advice = msgspec.convert(jan.state["odds"]["advice"], list[Remark])
    assert page.screen["story"]["advice"] == say(words.ADVICE, advice, jan.names)
    assert page.button(words.STOP())["chance"] == percent(jan.state["odds"]["stop"])


def test_the_review_waits_for_the_chances_and_then_says_what_the_terminals_does(pages, rig):
    page, jan = pages.game_with_jan()
    page.play(jan).tap(words.REVIEW()).sees(words.SOLVING())
    rig.solve((2, "printed"))
    page.until(lambda: page.screen["players"])
    review = Review(msgspec.convert(page.sockets[-1].got("record")[-1], GameRecord))
    remarks = [say(words.PLAYER_REMARKS, review_remarks.about_player(review, seat), ()) for seat in (0, 1)]
    assert [player["text"] for player in page.screen["players"]] == remarks
    page.sees(say(words.MOMENT_REMARKS, [review_remarks.deciding_moment(review)], jan.names))

    def points(chance):
        return f"{100 * chance:+.1f}".replace("-", "−")

    page.tap(words.SHOW_FIGURES(), words.NEXT_MISTAKE())
    figures, account = page.screen["figures"], review.account(1)
    mistake = next(filter(None, map(review.mistake, review.choices)))
    assert figures["position"] == mistake.move + 1
    assert figures["text"].endswith(words.VERDICTS["mistake"](cost=points(-mistake.cost)))
    ola = figures["rows"][1]
    assert ola["figures"] == [
        points(account.luck),
        points(account.own_choices),
        points(account.others_choices),
    ]
    costliest = account.costliest
    assert ola["costliest"] == words.COSTLY_ROLL(move=costliest.move + 1, cost=points(-costliest.cost))


def test_the_tutorial_takes_either_choice_and_is_offered_only_once(pages):
    page = pages.open().sees(words.OFFER_TUTORIAL()).tap(words.TUTORIAL())
    steps, code = tutorial.steps(), tutorial.FIRST_STEP
    while code != "chose_stop":
        action, code = list(steps[code].actions.items())[-1]
        page.tap({"roll": words.ROLL, "stop": words.STOP, "next": words.NEXT}[action]())
        page.sees(words.TUTORIAL_STEPS[code]())
    page.tap(words.SKIP_TUTORIAL()).reload()
    assert page.button(words.TUTORIAL())
    assert words.OFFER_TUTORIAL() not in page.text()


def test_the_parrot_says_what_it_costs_before_it_is_on(pages):
    page = pages.open().tap(page_words.PLAY_AGAINST_BOTS(), words.OPTIONS["hints"]())
    assert page.sees(words.ASK_BEFORE_CHANCES()).screen["story"]["advice"] is None
    assert page.tap(page_words.TURN_ON()).screen["story"]["advice"] is not None


def test_a_move_in_a_pause_asks_before_it_ends_the_pause_for_all(pages):
    page, jan = pages.game_with_jan()
    jan.do("configure", paused=True)
    page.tap(words.ROLL()).sees(words.PAUSE_ENDS_FOR_ALL())
    assert jan.state["paused"]
    page.tap(words.GO_ON())
    assert (jan.state["step"], jan.state["paused"], page.dialog) == (1, False, None)


def test_what_others_say_is_shown_over_the_game_and_ones_own_words_are_not(pages):
    page, jan = pages.game_with_jan()
    page.tap(words.CHAT()).type(words.CHAT(), "Ahoy")
    assert page.back().view["banners"] == []
    jan.do("say", text="Arr")
    page.sees(words.SAYS(name="Jan", text="Arr"), "banners")


def test_the_replay_steps_as_far_as_the_last_move(pages):
    page, jan = pages.game_with_jan()
    page.play(jan).tap(words.REVIEW(), words.SHOW_FIGURES())
    last = page.screen["figures"]["last"]
    page.post({"type": "replay", "position": last - 1})
    assert page.tap(page_words.NEXT_MOVE()).screen["scene"]["chest"] == 0
    assert not page.tap_now(page_words.NEXT_MOVE())


def test_the_tutorial_takes_no_key_in_the_rest_after_a_move(pages):
    page, steps = pages.open().tap(words.TUTORIAL()), tutorial.steps()
    code = tutorial.FIRST_STEP
    while "roll" not in steps[code].actions:
        code = steps[code].actions["next"]
        page.tap(words.NEXT())
    page.tap(words.ROLL())
    code = steps[code].actions["roll"]
    assert "stop" in steps[code].actions
    page.press("KeyS")
    assert page.screen["text"] == words.TUTORIAL_STEPS[code]()


def test_a_rematch_opens_for_whoever_asked_and_the_others_keep_their_result(pages):
    ola = pages.at_home().tap(page_words.PLAY_WITH_OTHERS()).is_on("room")
    jan = pages.sit(ola.view["code"], "Jan")
    ola.tap(words.START())
    ola.play(until=lambda: not jan.tap_now(words.ROLL()) and ola.screen.get("check"))
    ola.tap(words.REMATCH()).is_on("game")
    jan.is_on("result").tap(words.TO_THE_GAME()).is_on("game")


def test_back_asks_before_it_gives_up_a_seat(pages):
    page, jan = pages.game_with_jan()
    page.back().sees(page_words.BOT_TAKES_SEAT()).tap(words.NO_STAY(), words.ROLL())
    assert jan.state["step"] == 1


def test_a_moves_time_runs_out_at_the_same_moment_after_a_reload(pages):
    page, _ = pages.game_with_jan(clock=30)
    deadline = page.screen["story"]["deadline"]
    pages.wait(5)
    assert page.reload().is_on("game").screen["story"]["deadline"] == pytest.approx(deadline, abs=1000)


def test_whoever_has_played_a_game_is_not_asked_if_they_are_new(pages):
    page = pages.open().tap(page_words.PLAY_AGAINST_BOTS()).play()
    page.tap(words.MENU(), words.LEAVE(), words.YES_LEAVE()).is_on("home")
    assert words.OFFER_TUTORIAL() not in page.text()
