"""What the client makes of a tournament and of the desk's notices, with no terminal and no socket."""

from tesoro_client.model import events
from tesoro_client.model.intents import Move
from tesoro_client.presenters.game.playing import game_in_play
from tesoro_client.presenters.notices import notice_text
from tesoro_client.presenters.table.lobby import lobby
from tesoro_client.presenters.table.session_status import leaving, session_status
from tesoro_client.presenters.table.tournament import tournament_page
from tesoro_protocol.commands import Join, Roll, Watch
from tests.support.impostor import WELCOME, snapshot
from tests.support.modelled import Modelled
from tests.support.tournament_news import LOBBY, news


def page(player, now=0.0):
    return tournament_page(player.state, player.state.news.tournament, now)


def notices(player):
    return [notice_text(notice, player.state) for notice in player.of(events.Notice)]


def test_between_rounds_an_entrant_sees_their_result_their_place_and_what_comes_next():
    ola = Modelled(LOBBY, news(playing=2, phase="playing", next="others"))
    shown = page(ola)
    assert shown.about_me == ["Round 1: no win this time. Points: 0. Real coins: 3.", "Your place: 12 of 30."]
    assert shown.what_next == "2 tables are still playing. Wait for the other tables to finish."
    assert [(row.place, row.points, row.is_me) for row in shown.standings[2::3]] == [
        (3, "2.7", False),
        (12, "0", True),
    ]
    assert not shown.podium
    ola.hear(news(next_in=30), now=100.0)
    assert page(ola, now=110.5).countdown == "The next round begins in 20 s."


def test_the_end_has_a_podium_and_a_prize_for_the_best_choices():
    ola = Modelled(LOBBY, news("over", "nothing", pending=True))
    assert [row.place for row in page(ola).podium] == [1, 2, 3]
    assert "being worked out" in page(ola).prize
    ola.hear(news("over", "nothing", best_choices=[{"id": "m", "name": "Maja", "skill": 0.97, "choices": 9}]))
    assert page(ola).prize == "Best choices: Maja, with skill 97.0%."
    assert [item.id for item in page(ola).items] == ["lobby"]


def test_entering_by_code_brings_the_news_and_entering_again_is_no_fault():
    ola = Modelled(LOBBY, table="TRNM")
    assert ola.sent == [Join("TRNM", ref=1)] and ola.state.is_waiting
    ola.hear(LOBBY, news("open", results=()))
    ola.pong()
    assert not ola.state.is_waiting and page(ola).about_me == ["You are in, Ola!"]
    again = Modelled(LOBBY, table="TRNM")
    again.refuse(again.sent[0], "entered")
    in_a_round = Modelled(snapshot(tournament="TRNM"), table="TRNM")
    assert notices(again) == notices(in_a_round) == []


def test_the_lobby_offers_an_open_tournament_first():
    ola = Modelled(LOBBY, {"t": "notice", "tournament": "TRNM"})
    assert lobby(ola.state).items[0].intent.command == Join("TRNM")


def test_someone_who_only_follows_does_so_again_after_a_dropped_link():
    jan = Modelled(LOBBY, news(next=None))
    jan.model.lose_link("lost")
    jan.hear(WELCOME, LOBBY)
    assert jan.sent == [Watch("TRNM", ref=1)]


def test_a_tournaments_table_offers_nothing_that_the_server_would_refuse():
    ola = Modelled(snapshot(tournament="TRNM"))
    ola.state.is_modern_server = True
    game = game_in_play(ola.state, ola.state.table, 0.0)
    assert [item.id for item in game.menu if item.intent] == ["leave"]
    assert "You stay in the tournament" in game.menu[-1].intent.text
    assert not leaving(ola.state, hosts_others=False, saved=True).can_pause
    ola.hear(LOBBY)
    assert notices(ola) == []


def test_while_the_desk_has_paused_everything_no_move_is_sent():
    ola = Modelled(snapshot(), {"t": "notice", "paused": True, "chat": False})
    around = session_status(ola.state)
    assert (around.banner.text, around.chat) == ("All games are paused for a moment.", None)
    assert ola.act(Move()) is None
    ola.hear({"t": "notice"})
    assert isinstance(ola.act(Move()), Roll)
    assert notices(ola) == ["Chat is switched off.", "Chat is switched on."]


def test_a_given_name_is_told_once():
    ola = Modelled(LOBBY, {"t": "renamed", "name": "Brave Parrot"}, WELCOME | {"name": "Brave Parrot"})
    assert notices(ola) == ["Your name here: Brave Parrot."]
