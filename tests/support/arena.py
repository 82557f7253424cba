"""The manual's sample bot."""

import re
from pathlib import Path

PAGE = (Path(__file__).parents[2] / "docs/reference/arena.md").read_text(encoding="utf-8")


def sample_bot(folder):
    file = folder / "tortoise.py"
    file.write_text(re.findall(r"```python\n(.*?)```", PAGE, re.S)[0])
    return file
