"""maturin's build backend, once the tables that data/index.json lists are in the package."""

import json
import shutil
from pathlib import Path

from maturin import (  # type: ignore[import-untyped]
    build_editable,
    build_sdist,
    build_wheel,
    get_requires_for_build_editable,
    get_requires_for_build_sdist,
    get_requires_for_build_wheel,
    prepare_metadata_for_build_editable,
    prepare_metadata_for_build_wheel,
)

__all__ = [
    "build_editable",
    "build_sdist",
    "build_wheel",
    "get_requires_for_build_editable",
    "get_requires_for_build_sdist",
    "get_requires_for_build_wheel",
    "prepare_metadata_for_build_editable",
    "prepare_metadata_for_build_wheel",
]


def copy_tables(data: Path, tables: Path) -> None:
    shutil.rmtree(tables, ignore_errors=True)  # an earlier build may have had other tables
    index = json.loads((data / "index.json").read_bytes())
    for file in ["index.json", *(entry["file"] for entry in index["tables"] + index["pairs"])]:
        (tables / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(data / file, tables / file)


# A backend runs in the project's folder. A source archive has its tables already.
if not Path("PKG-INFO").exists():
    copy_tables(Path("../../data"), Path("src/hanoi_tables/tables"))
