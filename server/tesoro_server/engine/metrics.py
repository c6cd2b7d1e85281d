"""What /metrics reports. Counting is plain arithmetic; Prometheus's classes are built only for a scrape."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from typing import TYPE_CHECKING

from tesoro_server.core.registry import Registry

if TYPE_CHECKING:  # The library is loaded at the first scrape, which a game in the client never has.
    from prometheus_client import Metric

_BUCKETS = (0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0)


class Metrics:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self.moves = 0
        self.resumes = 0
        self.refusals: Counter[str] = Counter()
        self.cuts: Counter[str] = Counter()
        self._latencies = [0] * (len(_BUCKETS) + 1)
        self._latency_sum = 0.0

    def count_moves(self, moves: int, seconds: float) -> None:
        self.moves += moves
        self._latencies[bisect_left(_BUCKETS, seconds)] += moves
        self._latency_sum += seconds * moves

    def collect(self) -> Iterator["Metric"]:
        from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily

        registry = self._registry
        yield GaugeMetricFamily(
            "tesoro_connections", "Players and watchers connected.", len(registry.by_link)
        )
        yield GaugeMetricFamily("tesoro_players", "Players known, connected or not.", len(registry.players))
        yield GaugeMetricFamily(
            "tesoro_tables", "Tables open, unattended ones included.", len(registry.tables)
        )
        yield CounterMetricFamily("tesoro_moves", "Moves made and saved.", self.moves)
        yield CounterMetricFamily("tesoro_resumes", "Greetings with a known token.", self.resumes)
        for name, label, text, counts in (
            ("tesoro_refusals", "code", "Messages refused.", self.refusals),
            ("tesoro_cuts", "cause", "Connections that the server cut.", self.cuts),
        ):
            family = CounterMetricFamily(name, text, labels=[label])
            for key, count in sorted(counts.items()):
                family.add_metric([key], count)
            yield family
        yield HistogramMetricFamily(
            "tesoro_move_latency_seconds",
            "From reading the first message of a batch until its moves are saved and sent.",
            buckets=list(zip([*map(str, _BUCKETS), "+Inf"], accumulate(self._latencies), strict=True)),
            sum_value=self._latency_sum,
        )

    def text(self) -> str:
        from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest

        registry = CollectorRegistry()
        registry.register(self)
        ProcessCollector(registry=registry)
        return generate_latest(registry).decode()
