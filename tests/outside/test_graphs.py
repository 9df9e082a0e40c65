"""`export --out FILE.dot`, as Graphviz reads and draws it."""

import json

import pytest
from test_neighbours import needs

pytestmark = needs("dot")


def drawn(shell, puzzle, sizes):
    shell(f"hanoi-tables export --puzzle {puzzle} --sizes {sizes} --out graph.dot")
    return json.loads(shell("dot -Tjson graph.dot"))


@pytest.mark.parametrize(
    ("puzzle", "sizes", "is_directed"),
    [("bicolour", 2, False), ("cyclic", 3, True), ("magnetic", 2, False), ("lundon", 3, True)],
)
def test_the_graph_has_every_position_with_its_distance_and_moves(
    shell, puzzle, sizes, is_directed
):
    graph = drawn(shell, puzzle, sizes)
    names = [node["name"] for node in graph["objects"]]
    which = f"--puzzle {puzzle} --sizes {sizes}"
    [figures] = json.loads(shell(f"hanoi-tables stats {which} --format json"))
    assert (graph["directed"], len(names)) == (is_directed, int(figures["positions"]))

    edges = [(names[edge["tail"]], edge["move"], names[edge["head"]]) for edge in graph["edges"]]
    if not is_directed:
        edges += [(head, move[::-1], tail) for tail, move, head in edges]
    distances = {
        node["name"]: json.loads(node.get("distance", "null")) for node in graph["objects"]
    }
    lines = shell(
        f"printf '%s\\n' {' '.join(names)} | hanoi-tables probe --puzzle {puzzle} --json -"
    )
    answers = [json.loads(line) for line in lines.splitlines()]
    assert distances == {answer["position"]: answer["distance"] for answer in answers}
    assert sorted((tail, move, distances[head]) for tail, move, head in edges) == sorted(
        (answer["position"], move["move"], move["distance"])
        for answer in answers
        for move in answer["moves"]
    )


def test_a_large_graph_is_drawn_as_points(shell):
    nodes = drawn(shell, "bicolour", 3)["objects"]
    assert len(nodes) == 1728
    assert {node["shape"] for node in nodes} == {"point"}


def test_a_graph_past_the_limit_is_refused(shell, tmp_path):
    said = shell("hanoi-tables export --sizes 48 --out graph.dot", 2)
    assert "limit of 25,000 positions" in said
    assert not (tmp_path / "graph.dot").exists()
