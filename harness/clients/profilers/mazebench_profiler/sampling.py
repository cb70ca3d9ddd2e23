"""A thread that keeps noting which of the user's lines is running. See runner/profile.c."""

from __future__ import annotations

import _thread
import gc
import json
import linecache
import os
import sys
import time
from pathlib import Path
from types import FrameType

from .compiling import users_files

SECONDS_BETWEEN_SAMPLES = 1e-3


def users_frame(frame: FrameType | None) -> FrameType | None:
    """The one to charge. There is none for a thread that waits for another, or that imports."""
    if frame and frame.f_globals.get("__name__") == "threading":
        return None
    while frame and not frame.f_code.co_filename.startswith("<frozen importlib"):
        code = frame.f_code
        is_being_called = frame.f_lineno == code.co_firstlineno and code.co_name != "<module>"
        if code.co_filename in users_files and not is_being_called:
            return frame
        frame = frame.f_back
    return None


def running_lines() -> list[tuple[str, int]]:
    frames = map(users_frame, sys._current_frames().values())
    return [(each.f_code.co_filename, each.f_lineno) for each in frames if each and each.f_lineno]


def keep_sampling(path: Path) -> None:
    """A sample stands for all the time since the last, as a long `sorted` holds this thread up."""
    with open(path, "ab", buffering=0) as samples:
        while True:
            before = time.process_time()
            time.sleep(SECONDS_BETWEEN_SAMPLES)
            lines, seconds = running_lines(), time.process_time() - before
            for name, number in lines:
                source = linecache.getline(name, number).strip()
                line = json.dumps([users_files[name], number, source, seconds], ensure_ascii=False)
                samples.write(f"{line}\n".encode(errors="replace"))


def start(folder: str) -> None:
    def start_thread() -> None:
        _thread.start_new_thread(keep_sampling, (Path(folder, "samples"),))

    Path(folder, "started").write_text("\n")
    sys.setswitchinterval(1e-5)  # or samples would gather where the program gives way, as to print
    gc.callbacks.append(lambda phase, info: None)  # a checkpoint after each collection
    os.register_at_fork(after_in_child=start_thread)
    start_thread()
