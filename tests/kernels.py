"""The builds of a kernel that this processor can run."""

from importlib import import_module

from engines.search.processor import has_avx2


def cores(package):
    names = ["core", "core_avx2"] if has_avx2() else ["core"]
    return [import_module(f"engines.{package}.kernel.{name}") for name in names]
