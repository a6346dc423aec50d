"""Cutting and pacing lines."""

import asyncio
from types import SimpleNamespace

from hypothesis import given, settings
from hypothesis import strategies as st

from duskmoot.bridges.platforms import plumbing
from duskmoot.bridges.platforms.irc.adapter import wire_lines
from duskmoot.bridges.text import Talk, lines_of, pages, rendered, verbatim

LINES = st.lists(st.text("ab \\گ狼🐺\r\n\x00\x01\x03", max_size=150), max_size=5)


def letters(lines):
    return [letter for line in lines for letter in line if letter in "abگ狼🐺"]


@settings(max_examples=50)
@given(LINES)
def test_irc_lines_fit_in_bytes_hold_no_control_and_lose_no_letter(lines):
    sent = list(wire_lines(lines, 60))
    assert all(0 < len(line.encode()) <= 60 and min(line) >= " " for line in sent)
    assert letters(sent) == letters(lines)


@settings(max_examples=50)
@given(LINES)
def test_pages_fit_and_lose_no_letter(lines):
    sent = pages([rendered(line) for line in lines], 40)
    assert all(len(page) <= 40 for page in sent)
    assert letters(sent) == letters(lines)


def test_talk_cannot_pass_for_news_or_for_another_bot_s_command():
    lines = ["One.", "Two.", Talk("<Bo> hi"), "!op is out.", *lines_of("A will:\nBo is out.")]
    assert list(wire_lines(lines, 400)) == [
        "One. | Two.",
        "<Bo> hi",
        "· !op is out. | A will: | │ Bo is out.",
    ]


def test_only_the_bridge_s_own_marks_keep_text_from_being_escaped():
    assert rendered(f"a {verbatim('b')} \x1ec\x1e", str.upper) == "A b  C "


def test_a_rate_gives_its_burst_and_then_one_turn_at_a_time(monkeypatch):
    clock, turns = SimpleNamespace(now=100.0), []

    async def sleep(seconds):
        clock.now += seconds

    async def main():
        rate = plumbing.Rate(2, burst=3)
        for number in range(7):
            if number == 5:
                rate.hold(10)
            await rate.turn()
            turns.append(clock.now - 100)

    monkeypatch.setattr(plumbing, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(plumbing, "asyncio", SimpleNamespace(sleep=sleep, Lock=asyncio.Lock))
    asyncio.run(main())
    assert turns == [0, 0, 0, 0.5, 1, 11, 11.5]
