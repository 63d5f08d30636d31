"""Compiles the kernels. Whatever goes wrong here, Parlour installs, and plays in plain Python."""

import importlib.util
import os
import platform
import shlex
import subprocess
import sys
import sysconfig
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

AVX2 = ["-mavx2", "-mbmi", "-mbmi2", "-mlzcnt", "-mpopcnt"]
ZIG = "ziglang; platform_machine in 'x86_64 aarch64 arm64'"
DIRECTIVES = {"language_level": 3, "boundscheck": False, "wraparound": False, "cdivision": True}


def is_working(compiler: str) -> bool:
    """Whether a compiler runs. A Mac without Apple's tools has a stub that only offers them."""
    command = [*shlex.split(compiler), "-E", "-"]
    try:
        return subprocess.run(command, input=b"", capture_output=True).returncode == 0
    except OSError:
        return False


def find_compiler() -> list[str]:
    """Settle on a C compiler. Gives the packages that must be fetched for it."""
    usual = os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc"
    if is_working(usual):
        return []
    if is_working("cc"):
        os.environ["CC"] = "cc"
        return []
    if importlib.util.find_spec("ziglang") is None:
        return [ZIG]
    # Left to itself, Zig would compile for this very processor.
    zig = f"{shlex.quote(sys.executable)} -m ziglang cc -mcpu=baseline"
    late_binding = " -undefined dynamic_lookup" if sys.platform == "darwin" else ""
    os.environ.update(CC=zig, LDSHARED=f"{zig} -shared{late_binding}")
    return []


def extensions() -> list[Extension]:
    """Return an extension for each .pyx file. Those named *_avx2 are built only on x86-64."""
    is_x86 = sysconfig.get_platform().endswith("x86_64") and platform.machine() == "x86_64"
    return [
        Extension(
            ".".join(path.with_suffix("").parts),
            [str(path)],
            extra_compile_args=[
                "-O3",
                "-g0",
                "-w",
                *(AVX2 if path.stem.endswith("_avx2") else []),
            ],
        )
        for path in sorted(Path("engines").rglob("*.pyx"))
        if is_x86 or not path.stem.endswith("_avx2")
    ]


modules = cythonize(extensions(), build_dir="build", compiler_directives=DIRECTIVES, quiet=True)
for module in modules:
    module.optional = True

setup(
    ext_modules=modules,
    setup_requires=find_compiler(),
    options={"build_ext": {"parallel": os.cpu_count()}},
)
