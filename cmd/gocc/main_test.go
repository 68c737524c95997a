package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"gocc/internal/testenv"
)

func writeFile(t *testing.T, folder, name, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o755); err != nil {
		t.Fatal(err)
	}
}

// run returns what a program prints. Settings are added to its environment.
func run(t *testing.T, folder string, settings []string, program string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir = folder
	cmd.Env = slices.Concat(testenv.Environ(), []string{"PWD=" + folder}, settings)
	said, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, said)
	}
	return string(said)
}

func root(t *testing.T) string {
	folder, err := testenv.Root()
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestExamplesBecomeLoadableCode(t *testing.T) {
	for _, tool := range []string{"opt", "llc", "lld", "ptxas", "libdevice", "ocml"} {
		testenv.Need(t, tool)
	}
	for pattern, chips := range map[string][]string{"*.cu": {"sm_80", "sm_90"}, "*.hip": {"gfx90a", "gfx1100"}} {
		examples, err := filepath.Glob(filepath.Join(root(t), "examples", pattern))
		if len(examples) == 0 {
			t.Fatalf("no examples match %s: %v", pattern, err)
		}
		for _, example := range examples {
			for _, chip := range chips {
				folder := t.TempDir()
				run(t, folder, nil, testenv.Gocc(t), "--cuda-device-only", "--offload-arch="+chip, "-O3",
					"--no-gpu-bundle-output", "-c", example, "-o", "code")
				want := map[string]string{"*.cu": ".nv.constant0.", "*.hip": ".kd\n"}[pattern]
				symbols := run(t, folder, nil, "llvm-readelf-22", "--sections", "--symbols", "--wide", "code")
				if !strings.Contains(symbols, want) {
					t.Errorf("%s has no kernel for %s:\n%s", example, chip, symbols)
				}
			}
		}
	}
}

func TestInstalledCopiesDoTheMainJob(t *testing.T) {
	folder, clone := t.TempDir(), t.TempDir()
	const copyTree = `tar --exclude=./.git --exclude=./build --exclude=./dist -cf - . | tar -C "$0" -xf -`
	run(t, root(t), nil, "sh", "-c", copyTree, clone)
	// With -trimpath, both builds share their work.
	run(t, clone, []string{"GOBIN=" + folder, "CGO_ENABLED=0"}, "go", "install", "-trimpath", "./cmd/gocc")
	archive := run(t, clone, nil, "sh", "cmd/gocc/dist.sh", folder, runtime.GOOS+"/"+runtime.GOARCH)
	archive = strings.TrimSpace(archive)
	run(t, folder, nil, "tar", "-xzf", archive)
	unpacked := strings.TrimSuffix(archive, ".tar.gz")
	for _, home := range []string{folder, unpacked} {
		ir := run(t, t.TempDir(), []string{"PATH="}, filepath.Join(home, "gocc"),
			"--cuda-device-only", "--offload-arch=gfx90a", "-S", "-emit-llvm",
			filepath.Join(unpacked, "examples", "histogram.hip"), "-o", "-")
		if !strings.Contains(ir, "amdgpu_kernel") {
			t.Errorf("%s wrote:\n%s", home, ir)
		}
		writeFile(t, folder, "wave.cu", "__global__ void wave(double *x) { *x = sin(*x) * expf(*x); }")
		ptx := run(t, folder, []string{"PATH=", "CUDA_PATH="}, filepath.Join(home, "gocc"),
			"-ptx", "-arch=sm_80", "wave.cu", "-o", "-")
		if !strings.Contains(ptx, ".entry _Z4wavePd") || strings.Contains(ptx, ".extern") {
			t.Errorf("%s wrote:\n%s", home, ptx)
		}
	}
	notices := testenv.ReadFile(t, filepath.Join(unpacked, "NOTICES.txt"))
	for _, want := range []string{"The Go Authors", "modernc.org/cc/v4", "github.com/llir/llvm"} {
		if !strings.Contains(notices, want) {
			t.Errorf("the notices do not name %s", want)
		}
	}
}

// Checking the types finds the same faults as a build for each system, in a fraction of the time.
func TestSourceFitsOtherSystems(t *testing.T) {
	for _, system := range [][]string{{"GOOS=darwin", "GOARCH=arm64"}, {"GOOS=windows", "GOARCH=amd64"}} {
		config := &packages.Config{
			Mode: packages.LoadAllSyntax,
			Dir:  root(t),
			Env:  slices.Concat(os.Environ(), system, []string{"CGO_ENABLED=0"}),
		}
		loaded, err := packages.Load(config, "./cmd/gocc", "./gpu")
		if err != nil || len(loaded) != 2 {
			t.Fatalf("%s: %d packages: %v", system, len(loaded), err)
		}
		for p := range packages.Postorder(loaded) {
			for _, fault := range p.Errors {
				t.Errorf("%s: %v", system, fault)
			}
		}
	}
}

const layouts = `
struct Base { short id; };
struct Particle : Base { double mass; float position[3]; bool alive; };
struct __attribute__((packed)) Packed { char c; int i; };
struct Bits { int a : 3; };
struct alignas(16) Wide { float x; };
enum class Mode : unsigned char { A };
__global__ void step(char c, Particle p, Packed packed, Wide wide, Bits, Mode mode, const float *pointers, long n) {}
__global__ void step() {}
template <class T> __global__ void fill(T value) {}
`

// program compares Go's layout of the embedded arguments with what the library says.
const program = `package main

//go:generate gocc embed -arch=sm_80 -S -emit-llvm -O0 --instantiate fill<double> layouts.cu

import (
	"context"
	"fmt"
	"os"
	"strings"
	"unsafe"

	"gocc"
)

func main() {
	source := gocc.Source{Name: "layouts.cu", FS: os.DirFS(".")}
	result, err := gocc.Compile(context.Background(), source, gocc.Options{Arch: "sm_80"})
	if err != nil {
		panic(err)
	}
	particle := LayoutsParticle{Id: 1, Mass: 2.5, Position: [3]float32{1, 2, 3}, Alive: true}
	args := StepArgs{C: int8(1), P: particle, Mode: uint8(0), N: int64(4)}
	for i, p := range args.Pointers() {
		fmt.Print(int(uintptr(p)-uintptr(unsafe.Pointer(&args))), "=", result.Kernels[0].Params[i].Offset, " ")
	}
	fmt.Println(unsafe.Offsetof(args.P.Alive), unsafe.Sizeof(args.Packed), Step_2Name, FillDoubleArgs{Value: 0.5},
		strings.Contains(LayoutsCode, FillDoubleName))
}
`

func TestAnotherModuleUsesTheLibraryAndEmbed(t *testing.T) {
	folder := t.TempDir()
	sums, err := os.ReadFile(filepath.Join(root(t), "go.sum"))
	if err != nil {
		t.Fatal(err)
	}
	writeFile(t, folder, "go.sum", string(sums))
	writeFile(t, folder, "go.mod", "module user\nrequire gocc v0.0.0\nreplace gocc => "+root(t)+"\n")
	writeFile(t, folder, "main.go", program)
	writeFile(t, folder, "layouts.cu", layouts)
	if err := os.Symlink(testenv.Gocc(t), filepath.Join(folder, "gocc")); err != nil {
		t.Fatal(err)
	}
	path := folder + string(os.PathListSeparator) + os.Getenv("PATH")
	// With the flags of this build, less is compiled again.
	settings := []string{"GOFLAGS=" + os.Getenv("GOFLAGS") + " -mod=mod", "GOWORK=off", "PATH=" + path}
	run(t, folder, settings, "go", "generate")
	const want = "0=0 8=8 40=40 48=48 64=64 68=68 72=72 80=80 28 5 _Z4stepv {0.5} true\n"
	if got := run(t, folder, settings, "go", "run", "."); !strings.HasSuffix(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
