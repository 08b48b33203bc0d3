"""What the page is told of the toy, in more states than a browser has time for."""

import json
import random
from functools import cache

import pytest

from page.workers.toy.buttons import ROUTES
from page.workers.toy.knowledge import Knowledge
from page.workers.toy.labels import labels_of
from page.workers.toy.lessons import Lessons
from page.workers.toy.recent import RecentEvents
from page.workers.toy.thinking import Thinking
from page.workers.toy.tips import tip_of
from tictactoe.common.memory.facts import every_fact, memory_of
from tictactoe.words import words

from engine import events, games
from engine.colors import FAINT, GREEN, OFF, ORANGE, SKY, dim
from engine.opponents import Turn
from engine.rules import LETTERS
from engine.screens import GridScreen
from engine.screens.result import Ending
from engine.settings import Settings
from engine.toy import Toy

SHADES = {
    side: {dim(color, percent) for percent in range(1, 101)}
    for side, color in (("X", ORANGE), ("O", SKY))
}


class Framed:
    """The toy, with the page's parts."""

    def __init__(self, seed=1, facts=()):
        self.chance, self.unheard, self.heard = random.Random(seed), [], []
        memory = memory_of(set())
        keys = ["pin"] * 13, [False] * 13
        self.toy = Toy(Settings(), memory, self.chance.choice, self.unheard.append, *keys)
        self.recent, self.knowledge = RecentEvents(), Knowledge(memory)
        self.knowledge.set_facts(set(facts))
        self.thinking = Thinking(self.toy)
        self.lessons = Lessons(self.toy, self.knowledge)

    def run(self, ms):
        for _ in range(ms // 40 + 1):
            self.toy.tick(40)
            for part in (self.knowledge, self.recent, self.thinking, self.lessons):
                for event in self.unheard:
                    part.hear(event)
                part.serve(0, True)
            self.heard += self.unheard
            self.unheard.clear()

    def go(self, *commands):
        for command in commands:
            self.toy.obey(ROUTES[command])
            self.run(0)

    def key(self, key, down, ms=0):
        self.toy.key(key, down)
        self.run(ms)

    def names(self):
        parts = [
            (label.spoken, label.title, label.note) for label in labels_of(self.toy, self.recent)
        ]
        return [words([part for part in each if part]) for each in parts]

    def tip(self):
        return words(list(tip_of(self.toy, self.recent)[1:]))

    def free_key(self):
        screen = self.toy.showing()
        free = screen.grid.position.free_squares() if isinstance(screen, GridScreen) else []
        return self.chance.choice(free or range(12))


@cache
def worded(messages_as_json):
    """Fails if the catalogue lacks one of those messages."""
    return [words(each) for each in json.loads(messages_as_json)]


def check_agreement(framed):
    toy = framed.toy
    labels, tip, lights = labels_of(toy, framed.recent), tip_of(toy, framed.recent), toy.colors()
    state, advice = worded(json.dumps(tip[1:]))
    assert state and len(state) <= 18 and len(advice) <= 32
    assert all(worded(json.dumps([label.spoken, label.title, label.note])) for label in labels)
    assert len(labels) == 12 and all(label.spoken or label.title for label in labels)
    if "wiring" in state or toy.gestures.is_warning():
        return
    assert [bool(label.title) for label in labels[9:]] == [bool(light) for light in lights[9:12]]
    for label, light in zip(labels[:9], lights):
        if label.look in ("tried", "reply", "empty"):
            assert "Try again" in advice
        elif label.icon in SHADES:
            assert light in SHADES[label.icon] | {OFF} or words(label.note) == "remembered"
        elif isinstance(toy.showing(), GridScreen):
            assert bool(label.icon) or light in (FAINT, OFF, dim(ORANGE, 5), dim(SKY, 5))
        if isinstance(toy.showing(), Ending):
            assert not label.note and (light != GREEN or label.icon not in SHADES)


def test_labels_lights_and_tips_agree_whatever_is_pressed():
    screens = set()
    for seed in range(12):
        framed = Framed(seed, every_fact(games.STARS) if seed % 3 == 0 else ())
        chance = framed.chance
        for _ in range(250):
            if chance.random() < 0.06:
                framed.go(chance.choice(sorted(ROUTES)))
            key = framed.free_key()
            for down, frames in (True, [1] * 20 + [60, 140]), (False, [1, 15, 15, 15, 150]):
                framed.toy.key(key, down)
                for _ in range(chance.choice(frames)):
                    framed.run(0)
                    check_agreement(framed)
                    screens.add(type(framed.toy.showing()).__name__)
    assert len(screens) == 10, screens


def test_forgetting_says_which_key_does_it():
    framed = Framed()
    framed.key(6, True, 1500)
    assert framed.tip() == "Keep holding for: forget"
    framed.run(4000)
    assert framed.names()[4:7] == ["keep it", "keep it", "let go"]
    framed.key(6, False)
    assert framed.names()[3:6] == ["keep it", "forget everything", "keep it"]
    assert framed.tip() == "Forget everything? Red key: yes. Any other: no."


def test_each_screen_has_labels_and_a_tip_of_its_own():
    framed = Framed()
    for commands, ms, name, tip in [
        (["friends", "hint"], 0, "free hint", "Your turn, X! Try the square with the bulb."),
        (["progress"], 0, "go back", "Tricks found: 0 Press any key to go back."),
        (["menu", "friends"], 0, "free", "Your turn, X! Pick an empty square."),
        (["watch"], 0, "free", "It plays itself Press any key to stop."),
        (["test"], 0, "test", "The wiring test Try each key. Esc ends it."),
        (["menu"], 180_000, "wake up", "It is asleep Press any key to wake it."),
    ]:
        framed.go(*commands)
        framed.run(ms)
        assert name in framed.names() and framed.tip() == tip
        assert ("free hint" in framed.names()) == ("hint" in commands)


@pytest.mark.parametrize("rules", games.RULES, ids=games.NAMES)
@pytest.mark.parametrize("opponent", games.RULES[0].opponents)
def test_every_opponent_says_why_it_moved_and_what_it_learned(rules, opponent):
    framed, lessons = Framed(), 0
    for game in range(40):
        framed.go(rules.name, opponent, "xo"[game % 2])
        position, before = rules.start, framed.toy.memory.count(rules.book)
        while not position.result:
            if framed.toy.is_waiting():
                framed.toy.obey(ROUTES[LETTERS[framed.free_key()]])
            framed.heard.clear()
            framed.run(0)
            for moved in [event for event in framed.heard if isinstance(event, events.Moved)]:
                if moved.reason:
                    check_thought(framed, rules.opponents[opponent], position, moved)
                position = position.play(moved.square)
        framed.run(400)
        lesson, new = framed.lessons.unsent["lesson"], framed.toy.memory.count(rules.book) - before
        lessons += bool(new)
        assert words(lesson["summary"]).startswith("Nothing") == (new == 0)
        assert len(lesson["moves"]) == new or f"{new - len(lesson['moves'])} more" in words(
            lesson["summary"]
        )
        for move in lesson["moves"]:
            assert LETTERS[move["square"]] == position.moves[move["number"] - 1]
    assert bool(lessons) == (
        opponent == "learner" or (opponent, rules.name) == ("classic", "normal")
    )


def test_a_blank_learner_is_never_said_to_have_known_a_game():
    summaries = set()
    for seed in range(30):
        framed = Framed(seed)
        framed.go("vanishing", "learner", "x")
        while not isinstance(framed.toy.showing(), Ending):
            if framed.toy.is_waiting():
                framed.toy.obey(ROUTES[LETTERS[framed.free_key()]])
            framed.run(0)
        summaries.add(words(framed.lessons.unsent["lesson"]["summary"])[:20])
    assert "Nothing: a missed bl" in summaries and "Nothing new: that ga" not in summaries


def check_thought(framed, opponent, position, moved):
    thought = framed.thinking.unsent["thoughts"][-1]
    assert thought["marks"] == "".join(str(position).upper().split())
    assert LETTERS[thought["square"]] == moved.square
    assert thought["vanishing"] == position.play(moved.square).gone
    assert ("had to play" in words(thought["caption"])) <= (moved.reason in ("win", "block"))
    assert all(words(step["question"]).endswith("?") for step in thought["steps"])
    outcomes = [step["outcome"] for step in thought["steps"]]
    at = outcomes.index("decided")
    assert opponent.steps[at].reason == moved.reason and set(outcomes[at + 1 :]) <= {"unasked"}
    assert moved.square in words(thought["steps"][at]["answer"])
    wanted = {"won-before": "won", "sure": "won", "tied-before": "tied", "untried": "untried"}
    if moved.reason in wanted and "answer-everywhere" not in str(thought["steps"]):
        assert thought["known"][thought["square"]] == wanted[moved.reason]
    if "narrowed" in outcomes and not position.play(moved.square).result:
        avoided = Turn(opponent, position, framed.toy.memory).avoided
        assert {thought["known"][square] for square in avoided} <= {"lost"}
