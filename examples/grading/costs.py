"""Loads the verdicts of `check --each --trace --json` into a data frame with one row per move."""

import sys

import pandas as pd

# Without dtype=False, pandas turns strings of digits into numbers, and rounds the long ones.
games = pd.read_json(sys.argv[1], lines=True, dtype=False)
games = games[games["verdict"] != "unreadable"]

moves = games[["id", "distances"]].explode("distances").astype({"distances": int})
moves = moves.rename(columns={"distances": "distance"})
moves["move"] = moves.groupby(level=0).cumcount()
moves["cost"] = moves.groupby(level=0)["distance"].diff() + 1
moves = moves[moves["move"] > 0].astype({"cost": int})

print(moves[["id", "move", "distance", "cost"]].head(7).to_string(index=False))
