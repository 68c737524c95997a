package test

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"gocc/internal/testenv"
)

// A project of projects/ is built unchanged by a real build system, and gives a program called app.
type project struct {
	name, folder string
	commands     string // for a shell in a copy of the folder, with the toolkit active
}

func projects(t *testing.T) []project {
	t.Helper()
	cmake3, cmake4 := testenv.Need(t, "cmake"), testenv.Need(t, "cmake-4")
	withCMake := func(cmake, flags string) string {
		return cmake + " -B build " + flags + " && " + cmake + " --build build && cp build/app ."
	}
	// The tests install HIP's runtime without the libraries that it needs.
	const forHIP = "-DCMAKE_EXE_LINKER_FLAGS=-Wl,--allow-shlib-undefined"
	const underOwnName = `-DEXPECTED_ID=Clang -DCMAKE_CUDA_COMPILER="$CUDA_PATH/libexec/gocc"`
	return []project{
		{"nvcc-cmake-3", "cmake-probes", withCMake(cmake3, "-DEXPECTED_ID=NVIDIA")},
		{"nvcc-cmake-4", "cmake-probes", withCMake(cmake4, "-DEXPECTED_ID=NVIDIA -G Ninja")},
		{"clang-cmake-3", "cmake-probes", withCMake(cmake3, underOwnName)},
		{"clang-cmake-4", "cmake-probes", withCMake(cmake4, underOwnName)},
		{"separable-cmake-3", "cmake-cuda", withCMake(cmake3, "")},
		{"separable-clang-cmake-4", "cmake-cuda", withCMake(cmake4, underOwnName+" -G Ninja")},
		{"separable-hip-cmake-4", "cmake-hip-rdc", withCMake(cmake4, forHIP)},
		{"openmp-cmake-4", "cmake-openmp", withCMake(cmake4, `-DCMAKE_C_COMPILER="$CUDA_PATH/libexec/gocc"`)},
		{"hip-cmake-3", "cmake-hip", withCMake(cmake3, forHIP)},
		{"hip-cmake-4", "cmake-hip", withCMake(cmake4, forHIP)},
		{"meson", "meson-cuda", "meson setup --native-file compilers.ini build && ninja -C build && cp build/app ."},
	}
}

// makeToolkit returns the folder of a new one.
func makeToolkit(t *testing.T, flags ...string) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "toolkit")
	testenv.Output(t, "", testenv.Gocc(t), append([]string{"toolkit", folder}, flags...)...)
	return folder
}

// inToolkit runs commands in a folder, with a toolkit active, and returns what they print.
func inToolkit(t *testing.T, toolkit, folder, commands string) string {
	t.Helper()
	return testenv.Output(t, "", "sh", "-c", `. "$0/activate" && cd "$1" && `+commands, toolkit, folder)
}

// build returns the folder in which a copy of the project has been built.
func (p project) build(t *testing.T, toolkit string) string {
	t.Helper()
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS(filepath.Join("projects", p.folder))); err != nil {
		t.Fatal(err)
	}
	inToolkit(t, toolkit, folder, p.commands)
	return folder
}

func TestProjectsBuildForGPUs(t *testing.T) {
	t.Parallel()
	testenv.NeedAll(t, "llc", "lld", "ptxas", "libcudart", "libamdhip64", "hip-headers", "make", "meson", "ninja")
	toolkit := makeToolkit(t)
	for _, p := range projects(t) {
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			if _, err := os.Stat(filepath.Join(p.build(t, toolkit), "app")); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestProjectsRunOnTheCPU(t *testing.T) {
	t.Parallel()
	testenv.NeedAll(t, "llc", "make", "meson", "ninja")
	toolkit := makeToolkit(t, "--cpu")
	for _, p := range projects(t) {
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			folder := p.build(t, toolkit)
			got := testenv.Output(t, "", filepath.Join(folder, "app"))
			if want := testenv.ReadFile(t, filepath.Join(folder, "app.out")); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
	t.Run("example", func(t *testing.T) {
		t.Parallel()
		cmake := testenv.Need(t, "cmake")
		commands := cmake + " -B build && " + cmake + " --build build && ctest --test-dir build --no-tests=error"
		project{folder: "../../examples/cmake", commands: commands}.build(t, toolkit)
	})
}

func TestToolkitForTheCPUHasTheLibrariesThatAreHeaders(t *testing.T) {
	t.Parallel()
	testenv.NeedAll(t, "llc")
	installed := t.TempDir()
	err := os.CopyFS(installed, fstest.MapFS{
		"include/cub/cub.cuh": {Data: []byte("inline int fromCUB() { return 42; }\n")},
		"include/cublas_v2.h": {},
		"main.cu": {Data: []byte(`#include <cub/cub.cuh>
			#if !__has_include(<cublas_v2.h>)
			int main() { printf("%d", fromCUB()); }
			#endif`)},
	})
	if err != nil {
		t.Fatal(err)
	}
	toolkit := makeToolkit(t, "--cpu", "--cuda-path="+installed)
	if got := inToolkit(t, toolkit, installed, "nvcc -c main.cu -o main.obj && nvcc main.obj && ./a.out"); got != "42" {
		t.Errorf("got %q", got)
	}
}

func TestDeactivateRestoresTheEnvironment(t *testing.T) {
	t.Parallel()
	first := makeToolkit(t)
	second := filepath.Join(t.TempDir(), "it's a toolkit")
	testenv.Output(t, "", testenv.Gocc(t), "toolkit", second)
	const script = `before=$(env | sort) && . "$0/activate" && . "$1/activate" &&
		command -v nvcc && hipconfig --rocmpath && deactivate && test "$before" = "$(env | sort)"`
	for _, shell := range []string{"sh", "bash"} {
		got := testenv.Output(t, "", shell, "-uc", script, first, second)
		if want := second + "/bin/nvcc\n" + second; got != want {
			t.Errorf("%s: got %q, want %q", shell, got, want)
		}
	}
}
