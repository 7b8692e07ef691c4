# ruff: noqa: F821 (lit supplies `config`)
"""Tests can require the features `ptxas`, `libdevice`, `rocm-device-libs`, `strace`, `ccache`,
`redis-server`, `sccache-with-redis` and `toolkit`, a CUDA toolkit with cuBLAS in `%toolkit`."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import lit.formats

here = Path(__file__).parent
config.name = "lanecc"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".cl", ".clcpp", ".cu", ".c", ".ll", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = str(here)
config.test_exec_root = f"{config.build_dir}/test/lit"

report = subprocess.check_output([f"{config.build_dir}/bin/lanecc", "--print-config"], text=True)
found = dict(line.split(": ", 1) for line in report.splitlines())
found = {name: value for name, value in found.items() if value != "not found"}
config.available_features.update(found.keys() & {"ptxas", "libdevice", "rocm-device-libs"})

toolkit = Path(os.environ.get("CUDA_PATH", "/usr/local/cuda"))
if all((toolkit / part).exists() for part in ("bin/fatbinary", "include/cublas_v2.h")):
    config.available_features.add("toolkit")

# A container may forbid tracing.
if subprocess.run("strace true", shell=True, capture_output=True).returncode == 0:
    config.available_features.add("strace")

fetched = [f"{here.parent.parent}/.deps/{name}/bin" for name in ("redis", "sccache")]
built = [f"{config.build_dir}/{folder}" for folder in ("bin", "test/tools")]
path = [*built, config.llvm_bin, *fetched, "/usr/bin", "/bin"]
if "ptxas" in found:
    path.append(str(Path(found["ptxas"]).parent))
config.environment["PATH"] = os.pathsep.join(path)
config.environment["LANECC_DEVICE"] = "cpu"
config.environment["PYTHONPATH"] = str(here / "Inputs")
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"

tools = {
    name: shutil.which(name, path=config.environment["PATH"])
    for name in ("ccache", "redis-server", "sccache")
}
config.available_features.update(name for name, program in tools.items() if program)
# Debian 12 builds sccache without Redis.
if tools["sccache"] and re.search(
    r"Redis: +true", subprocess.getoutput(f"'{tools['sccache']}' -h")
):
    config.available_features.add("sccache-with-redis")

# `%fails COMMAND` passes only on exit status 1, and sends standard error to its output.
# `%no_ptxas COMMAND` hides any real ptxas behind one that always fails.
config.substitutions += [
    ("%no_ptxas", f"env CUDA_PATH={here}/Inputs/failing-toolkit"),
    ("%fails", str(here / "Inputs" / "fails")),
    ("%build", config.build_dir),
    ("%toolkit", str(toolkit)),
    ("%root", str(here.parent.parent)),
]
