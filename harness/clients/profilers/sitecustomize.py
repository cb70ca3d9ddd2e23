"""Python imports this as it starts, if its folder is on PYTHONPATH. It starts the profiler."""

import os
import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec

from mazebench_profiler import compiling, sampling


def run_hidden_namesake() -> None:
    """The system or the user may have a sitecustomize too."""
    sys.path.remove(os.path.dirname(__file__))
    spec = PathFinder.find_spec(__name__)
    if spec and spec.loader:
        sys.modules[__name__] = module_from_spec(spec)
        spec.loader.exec_module(sys.modules[__name__])


compiling.take_over()
sampling.start(os.environ["MAZEBENCH_PROFILE"])
run_hidden_namesake()
