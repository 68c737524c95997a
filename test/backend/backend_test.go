package backend

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gocc/internal/testenv"
	"gocc/test/internal/kernels"
	"gocc/test/internal/programs"
)

var (
	firstSeed = flag.Int("seed", 1, "the first seed of the tests that make up kernels")
	seedCount = flag.Int("seeds", 3, "how many seeds they try")
	everyCase = flag.Bool("all", false, "run every program and language case, and not a few")
	level     = flag.String("level", "3", "what follows -O; 0 tests the emitter alone")
)

// throughPTX returns what a program prints with the device code that gocc's back end writes for its source.
func throughPTX(t *testing.T, chip, source string, flags ...string) string {
	t.Helper()
	gocc, ptx := testenv.Gocc(t), filepath.Join(t.TempDir(), "device.ptx")
	common := slices.Concat([]string{"--offload-arch=" + chip, "-w", source}, flags)
	testenv.Output(t, "", gocc, append(common, "--cuda-device-only", "--backend=gocc", "-O"+*level, "-S", "-o", ptx)...)
	testenv.Output(t, "", testenv.Need(t, "ptxas"), "-arch", chip, "-O0", "-o", os.DevNull, ptx)
	return testenv.Output(t, "", gocc, slices.Concat([]string{"run", "-O0", "--use-ptx=" + ptx}, common)...)
}

func unoptimized(t *testing.T, chip, source string, flags ...string) string {
	t.Helper()
	args := append([]string{"run", "-O0", "--offload-arch=" + chip, "-w", source}, flags...)
	return testenv.Output(t, "", testenv.Gocc(t), args...)
}

// compareLines reports each line of want that got lacks.
func compareLines(t *testing.T, got, want string) {
	t.Helper()
	if want == "" {
		t.Fatal("the program prints nothing")
	}
	if got == want {
		return
	}
	gotLines := strings.Split(got, "\n")
	missing := slices.DeleteFunc(strings.Split(want, "\n"), func(l string) bool { return slices.Contains(gotLines, l) })
	const shown = 10
	t.Errorf("through PTX the output differs, and lacks:\n%s", strings.Join(missing[:min(len(missing), shown)], "\n"))
}

// eachBatch shares the seeds among programs, since to start one costs more than to run a kernel.
// The chips take turns: each has other instructions for halves and atomics.
func eachBatch(t *testing.T, size int, test func(t *testing.T, chip string, first, count int)) {
	testenv.NeedAll(t, "opt", "llc")
	chips := []string{"sm_80", "sm_90", "sm_75", "sm_52"}
	for first, end := *firstSeed, *firstSeed+*seedCount; first < end; first += size {
		t.Run(fmt.Sprint(first), func(t *testing.T) {
			t.Parallel()
			test(t, chips[first/size%len(chips)], first, min(size, end-first))
		})
	}
}

func TestRandomKernels(t *testing.T) {
	eachBatch(t, 10, func(t *testing.T, chip string, first, count int) {
		source := testenv.TempFile(t, "random.cu", kernels.Program(first, count))
		const exact = "-ffp-contract=off"
		compareLines(t, throughPTX(t, chip, source, exact), unoptimized(t, chip, source, exact))
	})
}

func TestPrograms(t *testing.T) {
	testenv.NeedAll(t, "opt", "llc")
	all, err := programs.All("../programs")
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range all {
		isChosen := *everyCase || p.Name == "struct-arguments"
		isOneFile := !slices.Contains(p.Args, "-fgpu-rdc")
		if isChosen && isOneFile && strings.HasPrefix(p.GPUs[0], "sm_") && filepath.Ext(p.Source()) == ".cu" {
			t.Run(p.Name, func(t *testing.T) {
				t.Parallel()
				compareLines(t, throughPTX(t, p.GPUs[0], p.Source(), p.Args[1:]...), p.Output)
			})
		}
	}
}

// TestDeviceFunctions runs the programs of test/api, each of which checks a family of functions by itself.
func TestDeviceFunctions(t *testing.T) {
	testenv.NeedAll(t, "opt", "llc")
	paths := []string{"../api/warp.cu"}
	if *everyCase {
		isOnlyHIP := func(path string) bool { return strings.Contains(path, "hip_") }
		paths = slices.DeleteFunc(testenv.Glob(t, "../api/*.cu"), isOnlyHIP)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			chip := "sm_80"
			if strings.HasSuffix(path, "hopper.cu") {
				chip = "sm_90"
			}
			if printed := throughPTX(t, chip, path); !strings.Contains(printed, "\n0 of ") {
				t.Error(printed)
			}
		})
	}
}

// TestLanguageCases runs the kernels of test/run, which between them have every construct of the language.
func TestLanguageCases(t *testing.T) {
	testenv.NeedAll(t, "opt", "llc")
	paths := []string{"../run/core-int128.cu"}
	if *everyCase {
		paths = testenv.Glob(t, "../run/*.cu")
	}
	for _, path := range paths {
		if strings.Contains(testenv.ReadFile(t, path), "namespace std") {
			continue // its own would clash with the built-in headers
		}
		if filepath.Base(path) == "cxx-sides.cu" {
			continue // its threads race for a counter
		}
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			flags := []string{"-ffp-contract=off", "-I.", "-DCASE=\"" + path + "\""}
			if strings.Contains(path, "cxx20-") {
				flags = append(flags, "-std=c++20")
			}
			const source = "testdata/case.cu"
			compareLines(t, throughPTX(t, "sm_80", source, flags...), unoptimized(t, "sm_80", source, flags...))
		})
	}
}
