"""A Gymnasium environment for any puzzle and goal. It needs the package's `gym` extra.

gymnasium.make("hanoi_tables.gym:Hanoi-v0", puzzle="classic", sizes=4)
"""

import operator
from typing import Any

import gymnasium
import numpy
from numpy.typing import NDArray

from ._errors import BadInputError, DeadEndError, OutOfRangeError
from ._native import Position, generate
from ._types import PositionLike, PuzzleLike

State = NDArray[numpy.int64]
Info = dict[str, Any]

DEAD_END = -1
ILLEGAL = -2


class HanoiEnv(gymnasium.Env[State, numpy.int64]):
    """An observation is a state, and an action is an index into `table.allowed_moves`.

    Every action costs 1, and an illegal one changes nothing. An episode ends at the goal, or at a
    dead end. A move to a dead end costs more than any solution does.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        puzzle: PuzzleLike = "bicolour",
        sizes: int | None = None,
        goal: PositionLike | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise BadInputError(f'render_mode is "ansi" or None, not {render_mode!r}')
        self.render_mode = render_mode
        self.table = generate(puzzle, sizes, goal)
        width = len(self.table.definition.placements)
        self.observation_space = gymnasium.spaces.MultiDiscrete([width] * self.table.sizes)
        self.action_space = gymnasium.spaces.Discrete(len(self.table.allowed_moves))
        self._go_to(self.table.encode([self.table.start]))

    @property
    def position(self) -> Position:
        """Where the game stands."""
        return self.table.decode(self._states)[0]

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[State, Info]:
        """Begins at the puzzle's start, unless the options have a `start` or a `distance`."""
        super().reset(seed=seed)
        states = self._first_state(options or {})
        if self.table.distances(states)[0] == DEAD_END:
            raise DeadEndError(f"no goal can be reached from {self.table.decode(states)[0]}")
        self._go_to(states)
        return self._states[0].copy(), self._info(regret=0)

    def step(self, action: int | numpy.integer[Any]) -> tuple[State, float, bool, bool, Info]:
        number = operator.index(action)
        if not 0 <= number < len(self._after):
            raise OutOfRangeError(f"the actions are 0 to {len(self._after) - 1}, not {number}")
        before = self._distance
        if self._after[number] != ILLEGAL:
            self._go_to(self.table.step(self._states, [number]))
        is_lost = self._distance == DEAD_END
        cost = self.table.eccentricity + 1 if is_lost else 1
        regret = cost + max(self._distance, 0) - max(before, 0)
        is_over = is_lost or self._distance == 0
        return self._states[0].copy(), -float(cost), is_over, False, self._info(regret)

    def render(self) -> Any:
        return self.position.draw() if self.render_mode else None

    def _first_state(self, options: Info) -> NDArray[numpy.int64]:
        match [*options]:
            case []:
                return self.table.encode([self.table.start])
            case ["start"]:
                return self.table.encode([self.table.definition.parse(options["start"])])
            case ["distance"]:
                seed = int(self.np_random.integers(2**63))
                return self.table.sample(1, options["distance"], seed)
        raise BadInputError(f'the options have "start" or "distance", not {[*options]}')

    def _go_to(self, states: NDArray[numpy.int64]) -> None:
        self._states = states
        self._distance = int(self.table.distances(states)[0])
        self._after = self.table.move_distances(states)[0]

    def _info(self, regret: int) -> Info:
        is_optimal = (self._after == self._distance - 1) & (self._distance > 0)
        return {
            "distance": self._distance,
            "regret": regret,
            "action_mask": (self._after != ILLEGAL).astype(numpy.int8),
            "optimal_actions": is_optimal.astype(numpy.int8),
        }


gymnasium.register("Hanoi-v0", entry_point="hanoi_tables.gym:HanoiEnv")
