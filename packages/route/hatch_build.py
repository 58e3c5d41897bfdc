"""Compile `csrc/*.c` into the extension module that `pyproject.toml` names.

Each C package has its own copy of this file, so that its sdist builds alone.
"""

import sys
import sysconfig
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from setuptools import Distribution, Extension


class CompileC(BuildHookInterface):
    def initialize(self, version, build_data):
        module, editable = self.config["module"], version == "editable"
        # One wheel for the stable ABI serves every Python from 3.11, unless it is free-threaded.
        abi3 = not sysconfig.get_config_var("Py_GIL_DISABLED")
        extension = Extension(
            module,
            sorted(map(str, Path("csrc").glob("*.c"))),
            define_macros=[("Py_LIMITED_API", "0x030B0000")] if abi3 else [],
            py_limited_api=abi3,
            extra_compile_args=[] if sys.platform == "win32" else ["-fvisibility=hidden"],
        )
        self.scratch = tempfile.TemporaryDirectory()
        build = Distribution({"ext_modules": [extension]}).get_command_obj("build_ext")
        build.build_temp, build.force = self.scratch.name, True
        build.build_lib = "src" if editable else self.scratch.name
        build.ensure_finalized()
        build.run()
        if not editable:
            built = build.get_ext_fullpath(module)
            build_data["force_include"][built] = build.get_ext_filename(module)
        tag = self.build_config.builder.get_best_matching_tag()
        build_data["tag"] = "cp311-abi3-" + tag.split("-")[2] if abi3 else tag
        build_data["pure_python"] = False

    def finalize(self, version, build_data, artifact_path):
        self.scratch.cleanup()
