"""Names for things, and numbers with their units."""

from collections.abc import Sequence

from tesoro_client.i18n import _, ngettext
from tesoro_protocol.state import Seat


def coins(count: int) -> str:
    return ngettext("{count} coin", "{count} coins", count).format(count=count)


def fakes(count: int) -> str:
    return ngettext("{count} fake", "{count} fakes", count).format(count=count)


def real_gold(count: int) -> str:
    return ngettext("{count} real", "{count} real", count).format(count=count)


def seconds(count: float) -> str:
    if count >= 120 and not count % 60:
        return _("{count} min").format(count=round(count / 60))
    return _("{count} s").format(count=round(count))


def decimal(number: float, sign: str = "") -> str:
    text = f"{round(number, 1) + 0.0:{sign}.1f}"
    return _("{whole}.{fraction}").format(whole=text[:-2], fraction=text[-1])


def percent(chance: float) -> str:
    return f"{decimal(100 * chance)}%"


def listed(names: Sequence[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    return _("{others} and {last}").format(others=", ".join(names[:-1]), last=names[-1])


def name_at(names: Sequence[str], seat: int | None) -> str:
    return names[seat] if seat is not None and 0 <= seat < len(names) else "?"


def rule_set(rules: str) -> str:
    return {"printed": _("printed rules"), "harbour": _("harbour rules")}.get(rules, rules)


def rule_set_alone(rules: str) -> str:
    return {"printed": _("printed"), "harbour": _("harbour")}.get(rules, rules)


def level(bot: str) -> str:
    return {"easy": _("easy bot"), "normal": _("normal bot"), "perfect": _("perfect bot")}.get(bot, _("bot"))


def role(seat: Seat, mine: bool) -> str:
    """A word on who sits here, or nothing for another player who is present."""
    if seat.bot:
        return level(seat.bot)
    return _("away") if seat.away else _("you") if mine else ""


def time_limit(limit: float) -> str:
    return seconds(limit) if limit else _("no limit")


def switch(on: bool) -> str:
    return _("on") if on else _("off")
