package test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// floatAtomics returns functions named f1, f2 and so on, each on the line of its number and with one atomic.
func floatAtomics(isAMD, isLLVM14 bool) (functions []string) {
	add := func(op, typ, space, scope, use, options string) {
		head := fmt.Sprintf("f%d(%s %s *p, %[3]s v, %[3]s *old)", len(functions)+1, space, typ)
		call := fmt.Sprintf("__hip_atomic_fetch_%s(p, v, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_%s)", op, scope)
		body := fmt.Sprintf("%s { %s %s; }", options, use, call)
		functions = append(functions, `extern "C" __attribute__((device)) void `+head+" { "+body+" }")
	}
	narrow := []string{"_Float16", "__bf16"}
	if isLLVM14 {
		narrow = narrow[:1]
	}
	memoryKinds := []string{"", ", fine_grained_memory", ", remote_memory", ", fine_grained_memory, remote_memory"}
	for _, space := range []string{"", "__attribute__((address_space(1)))", "__attribute__((address_space(3)))"} {
		for _, typ := range narrow {
			add("add", typ, space, "AGENT", "", "")
			add("min", typ, space, "AGENT", "", "")
		}
		for _, typ := range []string{"float", "double"} {
			add("sub", typ, space, "AGENT", "", "")
			for _, op := range []string{"add", "max"} {
				add(op, typ, space, "SYSTEM", "*old =", "")
				add(op, typ, space, "AGENT", "", "")
				if !isAMD {
					continue
				}
				for _, memory := range memoryKinds {
					options := "[[clang::atomic(ignore_denormal_mode" + memory + ")]]"
					add(op, typ, space, "SYSTEM", "", options)
					add(op, typ, space, "AGENT", "", options)
					add(op, typ, space, "AGENT", "*old =", options)
				}
			}
		}
	}
	return functions
}

// TestAtomicRemarks compares what -Rpass=atomics predicts with the instructions that llc selects.
func TestAtomicRemarks(t *testing.T) {
	t.Parallel()
	gocc := testenv.Gocc(t)
	for _, config := range []string{
		"gfx803", "gfx908", "gfx908 -munsafe-fp-atomics", "gfx90a", "gfx90a -fgpu-flush-denormals-to-zero",
		"gfx942 -fatomic-fine-grained-memory -fatomic-remote-memory",
		"gfx950", "gfx1030", "gfx1100", "gfx1200", "gfx1250",
		"sm_52", "sm_60", "sm_70", "sm_90",
		"gfx803 --llvm-version=14", "gfx908 --llvm-version=14 -munsafe-fp-atomics", "gfx90a --llvm-version=14",
		"gfx90a --llvm-version=14 -munsafe-fp-atomics", "sm_52 --llvm-version=14", "sm_70 --llvm-version=14",
	} {
		t.Run(config, func(t *testing.T) {
			t.Parallel()
			checkAtomicRemarks(t, gocc, config)
		})
	}
}

// checkAtomicRemarks takes a chip, and flags after it.
func checkAtomicRemarks(t *testing.T, gocc, config string) {
	chip, flags, _ := strings.Cut(config, " ")
	isAMD := strings.HasPrefix(chip, "gfx")
	isLLVM14 := strings.Contains(flags, "--llvm-version=14")
	llc := "llc"
	features := "+ptx80"
	if isLLVM14 {
		llc = "llc-14"
		features = "+ptx75"
	}
	language := "cuda"
	if isAMD {
		language = "hip"
		features = ""
	}

	functions := floatAtomics(isAMD, isLLVM14)
	args := []string{
		"-x", language, "--offload-arch=" + chip, "--cuda-device-only", "-nogpuinc", "-nogpulib", "-Rpass=atomics",
		"-D__HIP_MEMORY_SCOPE_AGENT=4", "-D__HIP_MEMORY_SCOPE_SYSTEM=5", "-S", "-emit-llvm", "-", "-o", "-",
	}
	args = append(args, strings.Fields(flags)...)
	ir, remarks, err := testenv.Capture(strings.Join(functions, "\n"), gocc, args...)
	if err != nil {
		t.Fatal(err)
	}
	assembly := testenv.Output(t, ir, testenv.Need(t, llc), "-O1", "-mcpu="+chip, "-mattr="+features)

	for i, function := range functions {
		remark := between(remarks, fmt.Sprintf("<stdin>:%d:", i+1), "\n")
		body := between(assembly, fmt.Sprintf("Begin function f%d\n", i+1), "End function")
		loops := compareAndSwap.MatchString(body)
		if remark == "" || body == "" || loops != predictsLoop(remark) {
			t.Errorf("%s\n\tloop in llc's output: %t; remark: %s", function, loops, remark)
		}
	}
}

var compareAndSwap = regexp.MustCompile(`cmpswap|ds_cmpst|\.cas\.`)

func predictsLoop(remark string) bool {
	// Where the remark tells the address spaces apart, its last part is about a pointer that may lead into any.
	if _, unknownSpace, depends := strings.Cut(remark, "only at run time"); depends {
		remark = unknownSpace
	}
	return strings.Contains(remark, "is a compare-and-swap loop")
}

// between returns what follows the first start in text, up to end.
func between(text, start, end string) string {
	_, text, _ = strings.Cut(text, start)
	text, _, _ = strings.Cut(text, end)
	return text
}
