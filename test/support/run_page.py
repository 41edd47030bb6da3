"""Does what a page of the docs tells its reader to do.

usage: run_page.py PAGE BUILD_DIR SCRATCH_DIR

A fenced block with a title is saved under that name. A block of `sh` is run,
and a block of `text` right after it is what it must print. Others are only read.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]

# The suite is itself the test of the other commands of tools/dev.
DEV_STAND_IN = """#!/bin/sh
[ "$1" = run ] || exec grep -q "^$1)" "{source}/tools/dev"
shift
exec dxil-opt "$@"
"""


def imitate_checkout(scratch: Path, build: Path) -> None:
    shutil.rmtree(scratch, ignore_errors=True)
    (scratch / "tools").mkdir(parents=True)
    (scratch / "tools/dev").write_text(DEV_STAND_IN.format(source=SOURCE))
    (scratch / "tools/dev").chmod(0o755)
    (scratch / "build").symlink_to(build)
    shutil.copytree(SOURCE / "docs", scratch / "docs")


def main(page: str, build_dir: str, scratch_dir: str) -> int:
    scratch = Path(scratch_dir)
    imitate_checkout(scratch, Path(build_dir))
    fence = r'^```(\S*)(?: title="(.+?)")?\n(.*?)^```$'
    output, ran = None, False
    for language, title, text in re.findall(fence, Path(page).read_text(), flags=re.M | re.S):
        if title:
            (scratch / title).write_text(text)
        if language == "text" and output is not None and text.strip() != output.strip():
            print(f"The page shows:\n{text}but the command prints:\n{output}")
            return 1
        output = None
        if language == "sh":
            shell = ["bash", "-e", "-o", "pipefail", "-c", f"exec 2>&1\n{text}"]
            result = subprocess.run(shell, cwd=scratch, stdout=subprocess.PIPE, check=False)
            output, ran = result.stdout.decode(errors="replace"), True
            if result.returncode != 0:
                print(f"These commands fail:\n{text}{output}")
                return 1
    if not ran:
        print(f"{page} has no commands")
    return 0 if ran else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
