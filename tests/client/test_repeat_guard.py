from tesoro_client.tui.repeat_guard import RepeatGuard


def moves(presses, guard=None):
    """The times at which a roll went through."""
    guard, made = guard or RepeatGuard(), []
    for now in presses:
        if guard.is_fresh("roll", now):
            guard.acted("roll", now)
            made.append(now)
    return made


def test_a_double_tap_is_one_move_and_a_later_press_is_another():
    assert moves([10, 10.2, 11.2]) == [10, 11.2]


def test_a_result_that_came_late_must_be_seen_before_the_next_move():
    guard = RepeatGuard()
    assert moves([10], guard) == [10]
    guard.result_shown(15)
    assert moves([15.2, 16.2], guard) == [16.2]


def test_the_other_move_is_a_new_decision_at_once():
    guard = RepeatGuard()
    moves([10], guard)
    assert guard.is_fresh("stop", 10.1)
