"""The app through a relay that cuts and freezes its link."""

import pytest

from tesoro_client.net import dial
from tesoro_client.storage.seats import Seats
from tesoro_client.storage.settings import Settings
from tesoro_protocol.checking import Verdict
from tesoro_protocol.commands import Configure, Create, Say
from tesoro_server.problems import NotSaved
from tesoro_server.storage.store import Store
from tests.support.relay import Relay
from tests.support.waiting import until
from tests.support.window import window


@pytest.fixture
async def relay(lan):
    async with Relay(lan.port) as relay:
        yield relay


async def test_the_board_stays_while_offline_and_what_was_missed_is_told_once(lan, relay):
    async with window(relay.port) as ola:
        (jan,) = await lan.game_for(ola, first=False)
        await jan.do(Say("before"))
        await ola.sees("before")
        relay.refusing = True
        relay.cut()
        await ola.sees("Reconnecting", "▲  Ola", "■  Jan")
        await until(lambda: jan.state.seats[0].away)
        await jan.roll()
        await jan.do(Say("meanwhile"))
        relay.refusing = False
        await ola.sees("Reconnecting", gone=True)
        await ola.sees("You missed 1 move:", "Jan rolls", "meanwhile")
        assert [sum(word in line for line in ola.log) for word in ("before", "rolls", "begins")] == [1, 1, 1]
        await until(lambda: not jan.state.seats[0].away)


async def test_keys_pressed_while_offline_do_nothing_then_or_later(lan, relay):
    async with window(relay.port) as ola:
        (jan,) = await lan.game_for(ola)
        relay.refusing = True
        relay.cut()
        await ola.sees("Reconnecting")
        await ola.press("r", "space", "s")
        relay.refusing = False
        await ola.sees("Your turn!")
        await ola.press("c")
        await ola.enter("back")
        await ola.sees('says: "back"')
        assert jan.state.step == ola.state.step == 0


@pytest.mark.parametrize(("lost", "moves"), [("up", 0), ("down", 1)])
@pytest.mark.slow
async def test_a_move_sent_into_a_frozen_link_happens_once_or_not_at_all(
    lan, relay, monkeypatch, lost, moves
):
    monkeypatch.setattr(dial, "KEEPALIVE", {"ping_interval": 0.2, "ping_timeout": 1, "close_timeout": 0.1})
    async with window(relay.port) as ola:
        (jan,) = await lan.game_for(ola)
        relay.freeze(lost)
        await ola.press("r", "r")
        await until(lambda: lan.server.engine.metrics.resumes and ola.session.online)
        await jan.do(Say("again"))
        await ola.sees("again")
        assert jan.state.step == ola.state.step == moves


async def test_the_old_links_late_close_changes_nothing(lan, relay):
    async with window(relay.port) as ola:
        (jan,) = await lan.game_for(ola)
        relay.cut(server=False)
        await until(lambda: lan.server.engine.metrics.resumes and ola.session.online)
        relay.close_old_links()
        await ola.move()
        await until(lambda: jan.state.step == 1)
        assert not any("seats" in getattr(message, "set", ()) for message in jan.heard)


async def test_a_restart_of_the_server_loses_nothing_and_the_dice_still_verify(lan):
    async with window(lan.port) as ola:
        (jan,) = await lan.game_for(ola)
        await ola.move()
        game = ola.state.game
        await lan.stop()
        await ola.sees("Reconnecting")
        await lan.start(seed=2)
        await ola.sees("Reconnecting", gone=True)
        assert ola.state.game == game
        await jan.keep_rolling()
        await ola.play_to_the_end()
        await ola.sees("Dice verified")


@pytest.mark.slow
async def test_a_game_that_ended_meanwhile_is_shown_and_checked_from_its_record(lan, relay, monkeypatch):
    monkeypatch.setattr("tesoro_protocol.codec.LOG_LENGTH", 3)
    async with window(relay.port) as ola:
        (jan,) = await lan.game_for(ola)
        relay.refusing = True
        relay.cut()
        await jan.do(Configure(grace=1))
        await jan.keep_rolling()
        await until(lambda: jan.state.result)
        await jan.do(Configure(grace=0))
        relay.refusing = False
        await ola.sees("WINNER", "Dice verified")
        assert ola.session.history.finished.verdict is Verdict.VERIFIED


async def test_a_game_that_is_gone_is_said_to_be_and_the_lobby_shown(lan):
    async with window(lan.port) as ola:
        await lan.game_for(ola)
        await lan.stop()
        await lan.start(seed=2, data="another")
        await ola.sees("Your game is gone", "Open a new table")


async def test_a_new_client_finds_the_seat_under_another_address_of_the_server(lan, relay):
    async with window(relay.port) as ola:
        await lan.game_for(ola)
        player = ola.session.my_id
    async with window(lan.port) as ola:
        await ola.sees("You are back in your seat", "Your turn!")
        assert ola.session.my_id == player


async def test_a_seat_taken_from_elsewhere_is_not_fought_over(lan):
    async with window(lan.port) as ola:
        await lan.game_for(ola)
        token = next(Seats(Settings())._saved())[1].token
        elsewhere = await lan.friend(token=token)
        await ola.sees("being played from another window")
        assert elsewhere.client.my_turn and not elsewhere.refused


async def test_a_watcher_goes_on_watching(lan, relay):
    jan = await lan.friend()
    async with window(relay.port, watch=True, table=await jan.sit(Create())) as ola:
        await ola.sees("Watching: Ola")
        relay.refusing = True
        relay.cut()
        await until(lambda: not jan.state.watchers)
        relay.refusing = False
        await until(lambda: jan.state.watchers)
        await ola.sees("Reconnecting", "is gone", gone=True)


@pytest.mark.slow
async def test_a_move_that_could_not_be_saved_goes_through_once_there_is_room(lan, monkeypatch):
    def full(*_):
        raise NotSaved("database or disk is full")

    async with window(lan.port) as ola:
        (jan,) = await lan.game_for(ola)
        with monkeypatch.context() as disk:
            disk.setattr(Store, "save", full)
            await ola.press("r")
            await ola.sees("cannot save just now")
        await ola.sees("Ola rolls")
        assert await until(lambda: jan.state.step) == 1


async def test_an_unreachable_server_gets_its_likely_causes_and_is_joined_once_it_is_up(lan):
    await lan.stop()
    async with window(lan.port) as ola:
        await ola.sees("Still trying", "Is tesoro-server running", "firewall")
        await lan.start()
        await ola.sees("Open a new table")
