"""What went wrong, each with what to do next."""

from tesoro_client import wording as words
from tesoro_client.model import events
from tesoro_client.model.state import SessionState
from tesoro_protocol.commands import Join
from tesoro_protocol.puzzles import AskVoyage


def error_text(code: str, english: str = "") -> str:
    return words.ERRORS[code]() if code in words.ERRORS else words.UNKNOWN_ERROR(cause=english or code)


def refusal_text(code: str, gave_password: bool) -> str:
    """For a server that closed the connection for good."""
    return words.NEEDS_PASSWORD() if code == "bad_password" and not gave_password else error_text(code)


def notice_text(notice: events.Notice, state: SessionState) -> str:
    match notice:
        case events.RequestRefused(code="table_full", request=Join(code)) if (
            code and code == state.notice.tournament
        ):
            return words.TOURNAMENT_FULL()
        case events.RequestRefused(code="not_host" | "wrong_phase") if state.at_tournament_table:
            return words.NOT_IN_A_TOURNAMENT()
        case events.RequestRefused(code="wrong_phase", request=Join()):
            return words.TABLE_IS_PLAYING()
        case events.RequestRefused(code="bad_name", names=names) if names:
            return f"{words.PICK_NAME()} {', '.join(names)}"
        case events.RequestRefused(code="bad_message", request=AskVoyage()):
            return words.TOO_OLD_FOR_THAT()
        case events.PirateTaken():
            return words.PIRATE_TAKEN()
        case events.ClaimRefused():
            return words.HOST_SAID_NO()
        case events.RequestRefused(code, english):
            return error_text(code, english)
        case events.SeatLost(reason):
            return words.LOBBY_REASONS.get(reason or "", words.SEAT_GONE)()
        case events.StillSeated(code):
            return words.STILL_SEATED(code=code)
        case events.NameGiven(name):
            return words.YOUR_NAME_HERE(name=name)
        case events.ChatSwitched(on):
            return words.CHAT_ON() if on else words.CHAT_OFF()
