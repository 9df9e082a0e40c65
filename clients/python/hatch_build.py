"""Copies data/index.json and the tables that it lists into the package, when it is built."""

import json
import shutil
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CopyTables(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        if (root / "PKG-INFO").exists():
            return  # This is a source archive, which has them already.
        data, tables = root.parents[1] / "data", root / "src" / "hanoi_tables" / "tables"
        shutil.rmtree(tables, ignore_errors=True)  # an earlier build may have had other tables
        for entry in json.loads((data / "index.json").read_bytes())["tables"]:
            copy = tables / entry["file"]
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(data / entry["file"], copy)
        shutil.copyfile(data / "index.json", tables / "index.json")
