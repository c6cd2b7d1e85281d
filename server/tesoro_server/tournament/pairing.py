"""Who plays whom. Scores are mostly luck, so tables are made for variety and not by rank."""

from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import permutations

from tesoro_protocol.rules import MAX_PLAYERS

Group = tuple[int, ...]
"""The numbers of the entrants at one table."""
Round = tuple[Group, ...]

_ROUNDS_AT_ONCE = 4
"""Planned one at a time, the third and fourth rounds of a small class would have to repeat pairs."""
_ENOUGH_FOR_FOUR_ROUNDS = 16
_SWAPS_WEIGHED = 150_000
"""The search gives up after this many. It ends sooner once nobody meets twice."""
_SWAPS_IN_A_STEP = 500
_RANDOM_SWAP_ONE_IN = 50


def table_sizes(entrants: int) -> list[int]:
    """Fours, with as few threes as will do. Only two or five entrants need a table of two."""
    if entrants in (2, 5):
        return [2] if entrants == 2 else [3, 2]
    threes = -entrants % 4
    return [4] * ((entrants - 3 * threes) // 4) + [3] * threes


def rounds_to_plan(entrants: int, played: int, rounds: int) -> int:
    """Up to the next multiple of four. With enough entrants that is done even if the tournament is shorter,
    since a round may be added."""
    ahead = _ROUNDS_AT_ONCE - played % _ROUNDS_AT_ONCE
    return ahead if entrants >= _ENOUGH_FOR_FOUR_ROUNDS else min(ahead, rounds - played)


class _Schedule:
    """Some rounds of tables, and how often each two entrants meet in those and in the games before."""

    def __init__(
        self, entrants: Sequence[int], played: Iterable[Group], rounds: int, lots: Iterator[int]
    ) -> None:
        self.met = {entrant: dict.fromkeys(entrants, 0) for entrant in entrants}
        self.rounds: list[list[list[int]]] = []
        played = list(played)
        largest = max(table_sizes(len(entrants)))
        times_small = Counter(entrant for group in played if len(group) < largest for entrant in group)
        self.times_small: list[Counter[int]] = []
        """For each round, how often each entrant has been at a small table by its end."""
        for _ in range(rounds):
            # The small tables are filled last. They give more coins, so everyone gets their turn there.
            drawn = sorted(entrants, key=lambda entrant: (times_small[entrant], next(lots)))
            tables = [[drawn.pop() for _ in range(size)] for size in table_sizes(len(entrants))]
            times_small.update(entrant for table in tables if len(table) < largest for entrant in table)
            self.rounds.append(tables)
            self.times_small.append(times_small.copy())
        self.tables = [(table, tables) for tables in self.rounds for table in tables]
        for group in (*played, *(table for table, _ in self.tables)):
            for one, other in permutations([entrant for entrant in group if entrant in self.met], 2):
                self.met[one][other] += 1

    def frozen(self) -> tuple[Round, ...]:
        return tuple(tuple(map(tuple, tables)) for tables in self.rounds)

    def with_a_repeat(self, start: int) -> tuple[int, list[int], list[list[int]]] | None:
        """Someone who meets a rival twice, their table and its round. The look begins at table `start`."""
        for table, tables in self.tables[start:] + self.tables[:start]:
            for entrant in table:
                met = self.met[entrant]
                for rival in table:
                    if met[rival] > 1:
                        return entrant, table, tables
        return None

    def cost_of_swap(self, one: int, table: list[int], other: int, other_table: list[int]) -> int:
        """How many more repeats there would be. A third meeting counts as two, so that they are spread."""
        met_one, met_other, cost = self.met[one], self.met[other], 0
        for rival in table:
            if rival != one:
                cost += met_other[rival] - met_one[rival] + 1
        for rival in other_table:
            if rival != other:
                cost += met_one[rival] - met_other[rival] + 1
        return cost

    def swap(self, one: int, table: list[int], other: int, other_table: list[int]) -> None:
        for leaving, arriving, seats in ((one, other, table), (other, one, other_table)):
            seats.remove(leaving)
            for rival in seats:
                self.met[leaving][rival] = self.met[rival][leaving] = self.met[leaving][rival] - 1
                self.met[arriving][rival] = self.met[rival][arriving] = self.met[arriving][rival] + 1
            seats.append(arriving)


def _is_fair(
    counts: list[Counter[int]], one: int, table: list[int], other: int, other_table: list[int]
) -> bool:
    """Whether a swap leaves small tables shared out as evenly, after this round and after each later one."""
    larger_by = len(other_table) - len(table)
    return not larger_by or all(count[one] - count[other] == larger_by for count in counts)


def plan(
    entrants: Sequence[int], played: Iterable[Group], rounds: int, lots: Iterator[int]
) -> Generator[None, None, tuple[Round, ...]]:
    """Search for the next `rounds`, yielding about once a millisecond. `lots` are random numbers.

    Again and again, someone who would meet a rival twice makes the best swap that their round offers.
    """
    schedule = _Schedule(entrants, played, rounds, lots)
    best, cost, least = schedule.frozen(), 0, 0
    if len(entrants) <= MAX_PLAYERS:
        return best
    for number in range(min(len(entrants) ** 3, _SWAPS_WEIGHED // len(entrants))):
        found = schedule.with_a_repeat(next(lots) % len(schedule.tables))
        if found is None:
            return schedule.frozen()
        one, table, tables = found
        counts = schedule.times_small[schedule.rounds.index(tables) :]
        swaps = [(one, table, other, seats) for seats in tables if seats is not table for other in seats]
        swaps = [swap for swap in swaps if _is_fair(counts, *swap)]
        if not swaps:
            continue
        costs = [schedule.cost_of_swap(*swap) for swap in swaps]
        highest = min(costs) if next(lots) % _RANDOM_SWAP_ONE_IN else max(costs)
        allowed = [index for index, each in enumerate(costs) if each <= highest]
        chosen = allowed[next(lots) % len(allowed)]
        one, table, other, seats = swaps[chosen]
        for count in counts if len(table) != len(seats) else ():
            count[one], count[other] = count[other], count[one]
        schedule.swap(one, table, other, seats)
        cost += costs[chosen]
        if cost < least:
            best, least = schedule.frozen(), cost
        if number % (_SWAPS_IN_A_STEP // len(entrants)) == 0:
            yield
    return best


def first_player(group: Group, times_first: Counter[int], lot: int) -> int:
    """The seat that begins: one of those who have begun least often."""
    fewest = min(times_first[entrant] for entrant in group)
    seats = [seat for seat, entrant in enumerate(group) if times_first[entrant] == fewest]
    return seats[lot % len(seats)]
