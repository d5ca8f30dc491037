"""Makes plotly draw `df.plot`, without importing pandas before a notebook does."""

import sys
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any


def _choose_plotly(pandas: Any) -> None:
    if pandas.options.plotting.backend == "matplotlib":
        pandas.options.plotting.backend = "plotly"


class _OnImport:
    """pandas has no setting for its backend that can be made before it is imported."""

    def find_spec(self, name: str, *_where: Any) -> ModuleSpec | None:
        spec: Any = PathFinder.find_spec(name) if name == "pandas" else None
        if spec:
            execute = spec.loader.exec_module

            def execute_and_choose(pandas: Any) -> None:
                execute(pandas)
                _choose_plotly(pandas)

            spec.loader.exec_module = execute_and_choose
        return spec  # type: ignore[no-any-return]


@cache
def plot_with_plotly() -> None:
    """Once only, so that a notebook can choose another backend afterwards."""
    if "pandas" in sys.modules:
        _choose_plotly(sys.modules["pandas"])
    else:
        sys.meta_path.insert(0, _OnImport())
