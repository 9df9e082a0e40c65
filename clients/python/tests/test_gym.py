"""The Gymnasium environment."""

from pathlib import Path

import gymnasium
import numpy
import pytest
from gymnasium.utils.env_checker import check_env

from hanoi_tables import BadInputError, DeadEndError, OutOfRangeError

EVERY_KEY = Path(__file__).parents[3] / "tests" / "fixtures" / "v3" / "every-key.toml"


def make(**keywords):
    return gymnasium.make("hanoi_tables.gym:Hanoi-v0", **keywords)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "keywords",
    [
        {"puzzle": "bicolour", "sizes": 3},
        {"puzzle": "magnetic", "sizes": 3},
        {"puzzle": "london", "goal": "/bg/r"},
        {"puzzle": "cyclic-four-pegs", "sizes": 3},
    ],
)
def test_it_passes_gymnasiums_checker(keywords):
    check_env(make(**keywords, render_mode="ansi").unwrapped)


def test_perfect_play_has_no_regret_and_waste_is_counted():
    env = make(puzzle="classic", sizes=2, render_mode="ansi")
    _, info = env.reset()
    assert (info["action_mask"].tolist(), info["optimal_actions"].tolist()) == (
        [1, 1, 0, 0, 0, 0],
        [1, 0, 0, 0, 0, 0],
    )
    actions = map(env.unwrapped.table.allowed_moves.index, ["BC", "AC", "CB", "AC", "BC"])
    steps = [
        (reward, ended, info["distance"], info["regret"])
        for _, reward, ended, _, info in map(env.step, actions)
    ]
    assert steps == [
        (-1, False, 3, 1),
        (-1, False, 3, 1),
        (-1, False, 2, 0),
        (-1, False, 1, 0),
        (-1, True, 0, 0),
    ]
    assert "2d" in env.render()


def test_a_move_to_a_dead_end_ends_the_episode_and_costs_more_than_any_solution():
    env = make(puzzle=EVERY_KEY, sizes=3)
    table = env.unwrapped.table
    states = table.sample(1000)
    row, action = numpy.argwhere(table.move_distances(states) == -1)[0]
    env.reset(options={"start": table.decode(states)[row]})
    _, reward, ended, _, info = env.step(action)
    assert (ended, info["distance"]) == (True, -1)
    assert -reward > table.eccentricity
    with pytest.raises(DeadEndError):
        env.reset()


def test_reset_takes_a_start_or_a_distance():
    env = make(puzzle="classic", sizes=3)
    assert env.reset(options={"start": [[1], [], [3, 2]]})[1]["distance"] == 1
    drawn = [env.reset(seed=seed, options={"distance": 7}) for seed in range(80)]
    assert {info["distance"] for _, info in drawn} == {7}
    assert len({tuple(state) for state, _ in drawn}) == 8
    with pytest.raises(BadInputError):
        env.reset(options={"begin": 1})
    with pytest.raises(OutOfRangeError):
        env.step(6)
