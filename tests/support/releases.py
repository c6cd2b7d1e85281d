"""Comparing what is sent today with what a release sent."""


def known_to_release(now, then):
    """`now` without any keys that have been added since `then`, and with bytes in hex if `then` has text."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: known_to_release(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list | tuple) and isinstance(then, list) and len(now) == len(then):
        return [known_to_release(*pair) for pair in zip(now, then, strict=True)]
    return now.hex() if isinstance(now, bytes) and isinstance(then, str) else now


def assert_same(now, then):
    assert known_to_release(now, then) == then
