// Package testenv finds the compiler and the outside tools that tests and benchmarks run.
//
// test/lit/lit.cfg.py looks in the same places, and test/install-tools.sh fills them.
package testenv

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// llvmBin is where Debian keeps LLVM 22's programs under their plain names.
const llvmBin = "/usr/lib/llvm-22/bin"

// Root returns the folder of the module that holds the working directory.
func Root() (string, error) {
	dir, err := os.Getwd()
	if err != nil {
		return "", err
	}
	for !exists(filepath.Join(dir, "go.mod")) {
		parent := filepath.Dir(dir)
		if parent == dir {
			return "", errors.New("the working directory is outside gocc's source")
		}
		dir = parent
	}
	return dir, nil
}

// Build returns the path of gocc: $GOCC, or else a build of this source in Go's cache, which all callers share.
func Build() (string, error) {
	if path := os.Getenv("GOCC"); path != "" {
		return filepath.Abs(path)
	}
	command := exec.Command("go", "tool", "-n", "gocc")
	command.Env = append(os.Environ(), "CGO_ENABLED=0")
	command.Stderr = os.Stderr
	path, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("building gocc: %w", err)
	}
	return strings.TrimSpace(string(path)), nil
}

// cache returns the folder for the tools that are not the system's.
func cache() string {
	dir, _ := os.UserCacheDir() // without one, nothing is found there
	return cmp.Or(os.Getenv("GOCC_TEST_TOOLS"), filepath.Join(dir, "gocc-test-tools"))
}

// CUDAPath returns the folder, present or not, for a toolkit with bin, include, lib64 and nvvm.
func CUDAPath() string { return cmp.Or(os.Getenv("CUDA_PATH"), filepath.Join(cache(), "cuda")) }

// ROCmPath returns the folder, present or not, for ROCm's amdgcn/bitcode.
func ROCmPath() string { return cmp.Or(os.Getenv("ROCM_PATH"), filepath.Join(cache(), "rocm")) }

// OlderLLVM returns the start of the names of the folders for LLVM 18 to 21. A dash and the release follow.
func OlderLLVM() string { return filepath.Join(cache(), "conda-llvm") }

func searchPath() []string {
	return append([]string{llvmBin, filepath.Join(CUDAPath(), "bin")}, filepath.SplitList(os.Getenv("PATH"))...)
}

// Environ returns the environment in which a program finds the same tools as Find does.
func Environ() []string {
	path := strings.Join(searchPath(), string(filepath.ListSeparator))
	return append(os.Environ(), "PATH="+path, "CUDA_PATH="+CUDAPath(), "ROCM_PATH="+ROCmPath())
}

// Find returns the path of a program or of one of the files that candidates names, or "" if it is not installed.
// An LLVM program without a suffix, such as llc or clang, is LLVM 22's.
func Find(name string) string {
	for _, path := range candidates(name) {
		if exists(path) {
			return path
		}
	}
	return ""
}

// candidates returns the paths at which a tool may be, the preferred one first.
func candidates(name string) []string {
	switch name {
	case "libdevice":
		return []string{filepath.Join(CUDAPath(), "nvvm/libdevice/libdevice.10.bc")}
	case "cuda-headers":
		return []string{filepath.Join(CUDAPath(), "include")}
	case "ocml":
		return []string{filepath.Join(ROCmPath(), "amdgcn/bitcode/ocml.bc")}
	case "libcudart":
		return []string{filepath.Join(CUDAPath(), "lib64/libcudart.so")}
	case "libcuda":
		return matches(filepath.Join(cache(), "conda-driver/targets/*/lib/stubs/libcuda.so"))
	case "libamdhip64":
		return []string{filepath.Join(ROCmPath(), "lib/libamdhip64.so")}
	case "older-llvm":
		return []string{OlderLLVM() + "-21/bin/llc"} // the last to be installed
	case "newer-sccache":
		return []string{filepath.Join(cache(), "conda-sccache/bin/sccache")}
	case "cmake-4":
		return []string{filepath.Join(cache(), "conda-cmake/bin/cmake")}
	case "hip-headers":
		return []string{filepath.Join(cache(), "hip/include")}
	case "hashcat":
		return []string{"/usr/share/hashcat/OpenCL"}
	case "gtest":
		return []string{"/usr/include/gtest/gtest.h"}
	case "cycles":
		return []string{"/usr/share/blender/scripts/addons/cycles/source"}
	case "libstdc++":
		return matches("/usr/include/c++/[0-9]*")
	case "llc", "opt", "lli", "clang", "lld", "lit", "FileCheck":
		return []string{filepath.Join(llvmBin, name)} // another release on PATH will not do
	}
	var paths []string
	for _, dir := range searchPath() {
		paths = append(paths, filepath.Join(dir, name))
	}
	return paths
}

func matches(pattern string) []string {
	paths, _ := filepath.Glob(pattern) // a malformed pattern finds nothing
	return paths
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// ClangToolkitFlags point Clang at the toolkit's headers.
// With -nogpulib it does not look up their version, which decides how a launch is checked.
func ClangToolkitFlags() []string {
	return []string{"--cuda-path=" + CUDAPath(), "-Xclang", "-target-sdk-version=12.9"}
}
