"""The shaders of Microsoft's samples, and how the peers compile them."""

import os
from dataclasses import dataclass
from pathlib import Path

from listing import disassemble
from measure import Command, MissingPeerError, capture
from signatures import add_signatures

HERE = Path(__file__).resolve().parent
CLANG_FLAGS = [
    *("--driver-mode=dxc", "--no-default-config", "-Vd", "-Xclang=-w", "-Xclang=-emit-llvm"),
    *("-O3", "-Xclang=-fno-unroll-loops"),
    *("-hlsl-no-stdinc", "-Xclang=-include", f"-Xclang={HERE / 'intrinsics.hlsli'}"),
]


@dataclass(frozen=True)
class Shader:
    folder: Path
    path: str
    profile: str
    entry: str

    @property
    def name(self) -> str:
        return f"`{self.path}`" if self.entry == "main" else f"`{self.entry}` of `{self.path}`"

    @property
    def arguments(self) -> Command:
        return ["-T", self.profile, "-E", self.entry, self.folder / self.path]


def require(variable: str) -> Path:
    path = Path(os.environ.get(variable) or "")
    if not path.name or not path.exists():
        raise MissingPeerError(f"${variable} is not set to a path that exists")
    return path.absolute()


def read_list(name: str, folder: Path) -> list[Shader]:
    lines = (HERE / name).read_text().splitlines()
    shaders = [Shader(folder, *line.split()) for line in lines if not line.startswith("#")]
    for shader in shaders:
        if not (folder / shader.path).exists():
            raise MissingPeerError(f"there is no {folder / shader.path}")
    return shaders


def list_engine_shaders() -> list[Shader]:
    if os.environ.get("MINIENGINE"):
        return read_list("engine.txt", require("MINIENGINE"))
    return read_list("engine.txt", require("SAMPLES") / "MiniEngine")


def list_graphics_shaders() -> list[Shader]:
    return read_list("graphics.txt", require("SAMPLES"))


def compile_to_ir(shader: Shader, clang: Path, dxc: Path, container: Path) -> str:
    """`container` is dxc's for the same shader."""
    *flags, source = shader.arguments
    # Without the `--`, a path that starts like /Users is read as a flag.
    ir = capture([clang, *CLANG_FLAGS, *flags, "--", source])
    if shader.profile.startswith("cs"):
        return ir
    return add_signatures(ir, shader.entry, disassemble(dxc, container))
