package vendors

import (
	"encoding/binary"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gocc/internal/testenv"
	"gocc/test/internal/retarget"
)

// A place is where a probe runs: cuda-host, hip-host, or a GPU such as sm_80 or gfx90a. Flags for both compilers may
// follow, each after a comma.
type place string

// A maker says whose compiler and headers a build uses.
type maker bool

const (
	withVendor maker = false
	withGocc   maker = true
)

// evaluate returns the results of each probe, in the order of its samples.
func (where place) evaluate(t *testing.T, by maker, source string, probes []probe) [][]result {
	parts := strings.Split(string(where), ",")
	b := build{t: t, by: by, folder: t.TempDir()}
	b.flags = slices.Concat(parts[1:], []string{"-std=c++17", "-w", "-I", valuesFolder, b.write("probes.cu", source)})
	switch name := parts[0]; {
	case name == "cuda-host":
		return b.execute(probes, b.linked(b.cudaHost()...))
	case name == "hip-host":
		return b.execute(probes, b.linked(b.hipHost()))
	case strings.HasPrefix(name, "sm_"):
		return b.execute(probes, b.nvidiaDevice(name))
	case strings.HasPrefix(name, "gfx"):
		return b.execute(probes, b.linked(b.amdDevice(name)))
	}
	t.Fatalf("there is no place %s", where)
	return nil
}

// A build compiles one source of probes.
type build struct {
	t      *testing.T
	by     maker
	folder string
	flags  []string // with the source's path
}

func (b build) path(name string) string { return filepath.Join(b.folder, name) }

func (b build) write(name, text string) string {
	testenv.WriteFile(b.t, b.path(name), text)
	return b.path(name)
}

func (b build) tool(name, input string, arguments ...string) string {
	b.t.Helper()
	return testenv.Output(b.t, input, testenv.Need(b.t, name), arguments...)
}

// compileCUDA runs gocc or nvcc.
func (b build) compileCUDA(flags ...string) {
	flags = slices.Concat(flags, b.flags)
	if b.by == withGocc {
		testenv.Output(b.t, "", testenv.Gocc(b.t), flags...)
	} else {
		b.tool("nvcc", "", flags...)
	}
}

// compileHIP runs gocc, or Clang with what hipcc would give it.
func (b build) compileHIP(flags ...string) string {
	flags = slices.Concat([]string{"-x", "hip", "-nogpulib"}, flags, b.flags)
	if b.by == withGocc {
		return testenv.Output(b.t, "", testenv.Gocc(b.t), flags...)
	}
	headers := []string{
		"-nogpuinc", "-I", testenv.Need(b.t, "hip-headers"), "-isystem", clangWrappers(b.t),
		"-include", "__clang_hip_runtime_wrapper.h", "-D__AMDGCN_WAVEFRONT_SIZE=64",
	}
	return b.tool("clang", "", slices.Concat(headers, flags)...)
}

// cudaHost returns the linker's inputs.
func (b build) cudaHost() []string {
	object := b.path("probes.o")
	if b.by == withGocc {
		b.compileCUDA("-DON_HOST", "--cuda-host-only", "-c", "-o", object)
		return []string{object}
	}
	b.compileCUDA("-DON_HOST", "-arch=compute_80", "-code=compute_80", "-c", "-o", object)
	runtime := testenv.Need(b.t, "libcudart")
	return []string{object, runtime, "-Wl,-rpath," + filepath.Dir(runtime)}
}

func (b build) hipHost() string {
	b.compileHIP("-DON_HOST", "--cuda-host-only", "-O0", "-c", "-o", b.path("probes.o"))
	return b.path("probes.o")
}

// nvidiaDevice returns a program that runs the probes' PTX on the CPU.
func (b build) nvidiaDevice(chip string) string {
	testenv.Need(b.t, "libdevice")
	module, program := b.path("probes.ptx"), b.path("evaluate")
	b.compileCUDA("-DIN_KERNEL", "-O3", "-arch="+chip, "-ptx", "-o", module)
	host := valuesFolder + "/launch.cu"
	testenv.Output(b.t, "", testenv.Gocc(b.t), "--cpu", "-O0", host, "--use-ptx="+module, "-o", program)
	return program
}

// amdDevice links the device's code with AMD's own math library, and compiles both for the CPU.
func (b build) amdDevice(chip string) string {
	ir := b.compileHIP("--cuda-device-only", "--offload-arch="+chip, "-O1", "-Xclang", "-disable-llvm-passes",
		"-S", "-emit-llvm", "-o", "-")
	arguments := []string{"-S", "--only-needed", "--suppress-warnings", "-"}
	for _, library := range []string{
		"ocml", "ockl", "oclc_unsafe_math_off", "oclc_finite_only_off", "oclc_correctly_rounded_sqrt_on",
		"oclc_isa_version_" + strings.TrimPrefix(chip, "gfx"),
	} {
		arguments = append(arguments, filepath.Join(filepath.Dir(testenv.Need(b.t, "ocml")), library+".bc"))
	}
	ir = b.tool("llvm-link", ir, arguments...)
	ir = b.tool("opt", amdOnCPU(ir), "-S", "-passes=internalize,globaldce", "-internalize-public-api-list=evaluate")
	b.tool("llc", ir, "-O0", "-relocation-model=pic", "-filetype=obj", "-o", b.path("probes.o"))
	return b.path("probes.o")
}

// amdRules make the CPU compute as AMD's GPUs do.
var amdRules = []retarget.Rule{
	retarget.Replace(`(?m)^.*@llvm\.lifetime\..*$`, ""),
	// The GPU takes -0 to be less than +0, and has quieted a signalling NaN before.
	retarget.Replace(`@llvm\.(min|max)num\.`, "@llvm.${1}imumnum."),
	// It saturates what it converts to 32 bits.
	retarget.Replace(`= (fpto[su]i) (half|float|double) (\S+) to i32`, "= call i32 @llvm.$1.sat.i32.$2($2 $3)"),
}

// amdOnCPU rewrites IR for x86-64. An intrinsic such as llvm.amdgcn.rcp.f32 becomes evaluate.c's amdgcn_rcp_f32.
func amdOnCPU(ir string) string {
	ir = retarget.ToCPU(ir, amdRules)
	intrinsic := regexp.MustCompile(`@llvm\.amdgcn[\w.]*`)
	return intrinsic.ReplaceAllStringFunc(ir, func(name string) string {
		return "@" + strings.ReplaceAll(strings.TrimPrefix(name, "@llvm."), ".", "_")
	})
}

// linked returns a program of the probes and evaluate.c.
func (b build) linked(inputs ...string) string {
	program := b.path("evaluate")
	flags := []string{valuesFolder + "/evaluate.c", "-lm", "-lstdc++", "-o", program}
	b.tool("clang", "", slices.Concat(inputs, flags)...)
	return program
}

// execute asks a program for the result of each sample.
func (b build) execute(probes []probe, program string) [][]result {
	var requests []byte
	for number, p := range probes {
		for _, s := range p.samples {
			requests = binary.LittleEndian.AppendUint64(requests, uint64(number))
			for _, word := range s {
				requests = binary.LittleEndian.AppendUint64(requests, word)
			}
		}
	}
	answers := []byte(testenv.Output(b.t, string(requests), program))
	if len(answers) != len(requests) {
		b.t.Fatalf("the answers to %d bytes of requests have %d", len(requests), len(answers))
	}
	results := make([][]result, len(probes))
	for number, p := range probes {
		results[number] = make([]result, len(p.samples))
		for i := range p.samples {
			for at := range len(result{}) {
				results[number][i][at] = binary.LittleEndian.Uint64(answers)
				answers = answers[8:]
			}
		}
	}
	return results
}
