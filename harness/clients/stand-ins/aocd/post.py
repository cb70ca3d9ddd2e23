"""The stand-in for `aocd.post`."""


def submit(answer: object, part: object = None, *_when: object, **_options: object) -> None:
    print(f"Part {part}: {answer}" if part else answer)
