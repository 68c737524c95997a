// Package testenv finds the compiler and the outside tools that tests and benchmarks run.
//
// test/lit/lit.cfg.py looks in the same places, and test/install-tools.sh fills them.
package testenv

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// llvmBin is where Debian keeps LLVM 22's programs under their plain names.
const llvmBin = "/usr/lib/llvm-22/bin"

// Root returns the folder of the module that holds the working directory.
func Root() (string, error) {
	dir, err := os.Getwd()
	for err == nil && !exists(filepath.Join(dir, "go.mod")) {
		if dir == filepath.Dir(dir) {
			return "", errors.New("the working directory is outside gocc's source")
		}
		dir = filepath.Dir(dir)
	}
	return dir, err
}

// Build returns the path of gocc: $GOCC, or else a build of this source in Go's cache, which all callers share.
func Build() (string, error) {
	if path := os.Getenv("GOCC"); path != "" {
		return filepath.Abs(path)
	}
	command := exec.Command("go", "tool", "-n", "gocc")
	command.Env, command.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	path, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("building gocc: %w", err)
	}
	return strings.TrimSpace(string(path)), nil
}

// Gocc is Build for a test.
func Gocc(t testing.TB) string {
	t.Helper()
	root, err := Root()
	if err != nil {
		t.Fatal(err)
	}
	// `go test` reuses a result until a file that the test looked at changes, so look at the compiler's source.
	err = filepath.WalkDir(root, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && entry.Name() == ".git" {
			return fs.SkipDir
		}
		return err
	})
	path, buildErr := Build()
	if err := errors.Join(err, buildErr); err != nil {
		t.Fatal(err)
	}
	return path
}

func cache() string {
	dir, _ := os.UserCacheDir() // without one, nothing is found there
	return cmp.Or(os.Getenv("GOCC_TEST_TOOLS"), filepath.Join(dir, "gocc-test-tools"))
}

// CUDAPath returns the folder, present or not, for a toolkit with bin, include, lib64 and nvvm.
func CUDAPath() string { return cmp.Or(os.Getenv("CUDA_PATH"), filepath.Join(cache(), "cuda")) }

// ROCmPath returns the folder, present or not, for ROCm's amdgcn/bitcode.
func ROCmPath() string { return cmp.Or(os.Getenv("ROCM_PATH"), filepath.Join(cache(), "rocm")) }

func searchPath() []string {
	return append([]string{llvmBin, filepath.Join(CUDAPath(), "bin")}, filepath.SplitList(os.Getenv("PATH"))...)
}

// Environ returns the environment in which a program finds the same tools as Find does.
func Environ() []string {
	return append(os.Environ(), "PATH="+strings.Join(searchPath(), string(filepath.ListSeparator)), "CUDA_PATH="+CUDAPath(), "ROCM_PATH="+ROCmPath())
}

// Find returns the path of a program or of one of the files named below, or "" if it is not installed.
// An LLVM program without a suffix, such as llc or clang, is LLVM 22's.
func Find(name string) string {
	var candidates []string
	switch name {
	case "libdevice":
		candidates = []string{filepath.Join(CUDAPath(), "nvvm/libdevice/libdevice.10.bc")}
	case "cuda-headers":
		candidates = []string{filepath.Join(CUDAPath(), "include")}
	case "ocml":
		candidates = []string{filepath.Join(ROCmPath(), "amdgcn/bitcode/ocml.bc")}
	case "libcudart":
		candidates = []string{filepath.Join(CUDAPath(), "lib64/libcudart.so")}
	case "libcuda":
		candidates, _ = filepath.Glob(filepath.Join(cache(), "conda-driver/targets/*/lib/stubs/libcuda.so")) // the pattern is well formed
	case "libamdhip64":
		candidates = []string{filepath.Join(ROCmPath(), "lib/libamdhip64.so")}
	case "hip-headers":
		candidates = []string{filepath.Join(cache(), "hip/include")}
	case "hashcat":
		candidates = []string{"/usr/share/hashcat/OpenCL"}
	case "cycles":
		candidates = []string{"/usr/share/blender/scripts/addons/cycles/source"}
	case "libstdc++":
		candidates, _ = filepath.Glob("/usr/include/c++/[0-9]*") // the pattern is well formed
	case "llc", "opt", "lli", "clang", "lld", "lit", "FileCheck":
		candidates = []string{filepath.Join(llvmBin, name)} // another release on PATH will not do
	default:
		for _, dir := range searchPath() {
			candidates = append(candidates, filepath.Join(dir, name))
		}
	}
	for _, path := range candidates {
		if exists(path) {
			return path
		}
	}
	return ""
}

// Need is Find for a test, which it skips if the tool is not installed.
func Need(t testing.TB, name string) string {
	t.Helper()
	path := Find(name)
	if path == "" {
		t.Skipf("%s is not installed", name)
	}
	return path
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// ClangToolkitFlags point Clang at the toolkit's headers. With -nogpulib it does not look up their version, which decides how a launch is checked.
func ClangToolkitFlags() []string {
	return []string{"--cuda-path=" + CUDAPath(), "-Xclang", "-target-sdk-version=12.9"}
}
