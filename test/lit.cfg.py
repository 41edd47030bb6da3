"""The lit suite. lit itself defines `config` and `lit_config` for this file."""

import os
import shutil
import site
from typing import Any

config: Any = globals()["config"]
lit_config: Any = globals()["lit_config"]

config.name = "mlir-dxil"
config.suffixes = [".c", ".hlsl", ".ll", ".mlir", ".pdll", ".test"]
config.excludes = ["Inputs", "support"]
config.test_source_root = os.path.join(config.source_dir, "test")
config.test_exec_root = os.path.join(config.build_dir, "test")

site.addsitedir(os.path.join(config.test_source_root, "support"))
from recording_format import RecordingFormat  # noqa: E402

validator = shutil.which("dxv")
if validator:
    config.available_features.add("dxv")
else:
    lit_config.note("dxv is not on the PATH, so containers are not validated")
# Microsoft's tools read reflection and debug information as an engine would.
config.available_features.update(tool for tool in ("dxa", "dxc") if shutil.which(tool))
config.test_format = RecordingFormat(validator)

config.environment["PATH"] = os.pathsep.join(
    [os.path.join(config.build_dir, "bin"), config.llvm_tools_dir, os.environ["PATH"]]
)
if config.sanitize:
    config.available_features.add("sanitizers")
    # LLVM is not instrumented, so only half of its allocators' code would poison.
    config.environment["ASAN_OPTIONS"] = "allow_user_poisoning=0:abort_on_error=1"
    config.environment["UBSAN_OPTIONS"] = "print_stacktrace=1:abort_on_error=1"
elif config.has_plugin:
    # The stock tools lack the sanitizers' run-time library.
    config.available_features.add("plugin")
if shutil.which("rustc"):
    config.available_features.add("rustc")
    # rustup finds its toolchains by these.
    for name in ("HOME", "RUSTUP_HOME", "RUSTUP_TOOLCHAIN"):
        if name in os.environ:
            config.environment[name] = os.environ[name]
if os.path.exists("/usr/lib/clc/nvptx64--.bc"):
    config.available_features.add("libclc")
if os.environ.get("DXIL_SLOW_TESTS"):
    config.available_features.add("slow-tests")

config.recursiveExpansionLimit = 2
config.substitutions += [
    ("%same-values", "%python %source/test/support/same_values.py --keep %t"),
    ("%execute", "%python %source/test/support/execute.py --keep %t"),
    ("%round-trip", "%python %source/test/support/round_trip.py %t"),
    ("%source", config.source_dir),
    ("%build", config.build_dir),
    ("%plugin", os.path.join(config.build_dir, "lib", "MLIRDXILPlugin.so")),
    ("%example", os.path.join(config.source_dir, "docs", "examples", "brighten.ll")),
    ("%python", config.python),
    ("%cmake", config.cmake),
    ("%cxx", config.cxx),
    ("%cc", config.cc),
    ("%cpack", config.cpack),
    ("%mlir-dir", config.mlir_dir),
    ("%llvm-include", os.path.join(config.llvm_tools_dir, os.pardir, "include")),
]
