# Runs these cases under LLVM's own lit and FileCheck:
#   /usr/lib/llvm-22/bin/lit -sv -Dgocc=PATH_TO_GOCC test/lit
# Tools are looked for where internal/testenv looks for them.
import atexit
import glob
import os
import shutil
import tempfile

import lit.formats

if "gocc" not in lit_config.params:
    lit_config.fatal("name the compiler with -Dgocc=PATH")

config.name = "gocc"
own_folder = "rm -rf %t.cwd && mkdir -p %t.cwd && cd %t.cwd"
config.test_format = lit.formats.ShTest(execute_external=True, preamble_commands=[own_folder])
config.suffixes = [".cu", ".hip", ".c", ".cpp", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = lit_config.params.get("output")
if not config.test_exec_root:
    config.test_exec_root = tempfile.mkdtemp(prefix="gocc-lit-")
    atexit.register(shutil.rmtree, config.test_exec_root, ignore_errors=True)

user_cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
cache = os.environ.get("GOCC_TEST_TOOLS") or user_cache + "/gocc-test-tools"
cuda = os.environ.get("CUDA_PATH") or cache + "/cuda"
rocm = os.environ.get("ROCM_PATH") or cache + "/rocm"
llvm = "/usr/lib/llvm-22/bin"
path = os.pathsep.join([llvm, cuda + "/bin", os.environ["PATH"]])
config.environment = dict(os.environ, PATH=path, CUDA_PATH=cuda, ROCM_PATH=rocm)
config.substitutions += [
    ("%gocc", os.path.abspath(lit_config.params["gocc"])),
    ("%cuda_path", cuda),
    ("%older_llvm", cache + "/conda-llvm"),
    ("%rocm_path", rocm),
]

found = {
    "libdevice": os.path.exists(cuda + "/nvvm/libdevice/libdevice.10.bc"),
    "cuda-headers": os.path.exists(cuda + "/include"),
    "libcudart": os.path.exists(cuda + "/lib64/libcudart.so"),
    "libamdhip64": os.path.exists(rocm + "/lib/libamdhip64.so"),
    "ocml": os.path.exists(rocm + "/amdgcn/bitcode/ocml.bc"),
    "older-llvm": os.path.exists(cache + "/conda-llvm-21/bin/llc"),
    "hashcat": os.path.exists("/usr/share/hashcat/OpenCL"),
    "gtest": os.path.exists("/usr/include/gtest/gtest.h"),
    "libstdc++": glob.glob("/usr/include/c++/[0-9]*"),
}
found.update({name: shutil.which(name, path=llvm) for name in ["llc", "opt", "clang", "clang-offload-bundler", "clangd", "lld"]})
found.update({name: shutil.which(name, path=path) for name in ["llc-14", "opt-14", "ptxas", "ninja", "ccache", "gdb", "cmake", "meson"]})
config.available_features.update(name for name in found if found[name])
