"""Which error each message gets. Codes that need a socket, a limit or a broken disk are tested with those."""

from types import SimpleNamespace

import pytest

# Who sends, what, and the error. A value such as "$bob.id" is looked up in the scene.
WHILE_WAITING = [
    ("idler", "dance", {}, "bad_message"),
    ("idler", "join", {"code": "AAAA"}, "no_table"),
    ("idler", "join", {"code": ""}, "no_table"),
    ("idler", "watch", {"code": "AAAA"}, "no_table"),
    ("idler", "join", {"code": "$full.code"}, "table_full"),
    ("full", "add_bot", {}, "table_full"),
    *((who, "create", {}, "at_table") for who in ("ann", "wes")),
    ("ann", "join", {}, "at_table"),
    ("ann", "watch", {"code": "AAAA"}, "at_table"),
    *(("idler", t, {}, "not_seated") for t in ("leave", "review")),
    ("idler", "say", {"text": "hi"}, "not_seated"),
    *(
        (who, t, fields, "not_seated")
        for who in ("idler", "wes")
        for t, fields in [
            ("start", {}),
            ("add_bot", {}),
            ("configure", {"clock": 5}),
            ("kick", {"id": "$bob.id"}),
            ("reseat", {"id": "$bob.id", "to": "$wes.id"}),
            ("roll", {"step": 9}),
        ]
    ),
    ("bob", "add_bot", {}, "not_host"),
    ("bob", "kick", {"id": "$wes.id"}, "not_host"),
    ("bob", "configure", {"rules": "harbour", "clock": 5}, "not_host"),
    ("bob", "configure", {"private": True}, "not_host"),
    ("bob", "configure", {"hints": True}, "not_host"),
    ("ann", "kick", {"id": "$ann.id"}, "no_player"),
    ("ann", "kick", {"id": "$idler.id"}, "no_player"),
    ("ann", "start", {"first": "$wes.id"}, "no_player"),
    ("alone", "start", {}, "too_few"),
    ("ann", "say", {"text": " "}, "bad_text"),
    ("ann", "say", {"text": "x" * 201}, "bad_text"),
    ("ann", "reseat", {"id": "$cy.id", "to": "$wes.id"}, "wrong_phase"),
    ("ann", "review", {}, "wrong_phase"),
    ("bob", "configure", {"paused": True}, "wrong_phase"),
    ("ann", "roll", {"step": 9}, "stale"),
    ("bob", "stop", {"step": 0}, "wrong_phase"),
]
WHILE_PLAYING = [
    ("idler", "join", {"code": "$ann.code"}, "wrong_phase"),
    *(("ann", t, {}, "wrong_phase") for t in ("start", "add_bot", "review")),
    ("ann", "configure", {"private": True}, "wrong_phase"),
    ("ann", "configure", {"rules": "harbour", "hints": True}, "wrong_phase"),
    ("wes", "configure", {"paused": True}, "not_seated"),
    ("idler", "claim", {"id": "$cy.id"}, "not_seated"),
    ("bob", "set_name", {"name": "Rob"}, "wrong_phase"),
    *((who, "set_name", {"name": "\u200b"}, "bad_name") for who in ("bob", "wes", "idler")),
    ("bob", "claim", {"id": "$cy.id"}, "at_table"),
    *(("wes", "claim", {"id": f"${who}.id"}, "no_player") for who in ("bob", "wes", "idler")),
    ("ann", "kick", {"id": "$bob.id"}, "wrong_phase"),
    ("bob", "configure", {"hints": True}, "not_host"),
    ("bob", "reseat", {"id": "$cy.id", "to": "$wes.id"}, "not_host"),
    ("ann", "reseat", {"id": "$bob.id", "to": "$wes.id"}, "no_player"),
    ("ann", "reseat", {"id": "$cy.id", "to": "$idler.id"}, "no_player"),
    ("wes", "stop", {"step": 9}, "not_seated"),
    ("bob", "stop", {"step": 9}, "stale"),
    ("ann", "roll", {"step": -1}, "stale"),
    ("bob", "stop", {"step": 0}, "not_your_turn"),
    ("ann", "stop", {"step": 0}, "must_roll"),
]


@pytest.mark.parametrize(
    ("playing", "who", "t", "fields", "code"),
    [(False, *case) for case in WHILE_WAITING] + [(True, *case) for case in WHILE_PLAYING],
)
def test_a_refusal_names_its_cause_echoes_the_ref_and_changes_nothing(rig, playing, who, t, fields, code):
    ann, bob, cy = (rig.game if playing else rig.table)("Ann", "Bob", "Cy")
    cy.drop()
    scene = SimpleNamespace(ann=ann, bob=bob, cy=cy, wes=rig.watcher(ann), idler=rig.connect("Idler"))
    scene.full, scene.alone = rig.table(*"ABCD")[0], rig.table("Alone")[0]

    def look_up(value):
        name, _, attribute = str(value).removeprefix("$").partition(".")
        return getattr(getattr(scene, name), attribute) if attribute else value

    peers, sender = vars(scene).values(), getattr(scene, who)
    heard, before = sum(len(peer.inbox) for peer in peers), dict(bob.state)
    error = sender.ask(t, ref=7, **{key: look_up(value) for key, value in fields.items()})

    assert (error["t"], error["code"], error["ref"]) == ("error", code, 7)
    assert error["text"] and sender.closed is None
    assert sum(len(peer.inbox) for peer in peers) == heard + 1
    assert rig.resume(bob).state == before
    assert rig.metric(f'tesoro_refusals_total{{code="{code}"}}') == 1
