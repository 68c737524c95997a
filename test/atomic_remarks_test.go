package test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// floatAtomics returns functions named f1, f2 and so on, each on the line of its number and with one atomic.
func floatAtomics(isAMD, isLLVM14 bool) (functions []string) {
	add := func(op, typ, space, scope, use, options string) {
		functions = append(functions, fmt.Sprintf(
			`extern "C" __attribute__((device)) void f%d(%s %s *p, %[3]s v, %[3]s *old) { %s { %s __hip_atomic_fetch_%s(p, v, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_%s); } }`,
			len(functions)+1, space, typ, options, use, op, scope))
	}
	narrow := []string{"_Float16", "__bf16"}
	if isLLVM14 {
		narrow = narrow[:1]
	}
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
				for _, options := range []string{"", ", fine_grained_memory", ", remote_memory", ", fine_grained_memory, remote_memory"} {
					if options = "[[clang::atomic(ignore_denormal_mode" + options + ")]]"; isAMD {
						add(op, typ, space, "SYSTEM", "", options)
						add(op, typ, space, "AGENT", "", options)
						add(op, typ, space, "AGENT", "*old =", options)
					}
				}
			}
		}
	}
	return functions
}

// TestAtomicRemarks holds what -Rpass=atomics predicts against the instructions that llc selects.
func TestAtomicRemarks(t *testing.T) {
	t.Parallel()
	gocc := testenv.Gocc(t)
	for _, config := range []string{
		"gfx803", "gfx908", "gfx908 -munsafe-fp-atomics", "gfx90a", "gfx90a -fgpu-flush-denormals-to-zero",
		"gfx942 -fatomic-fine-grained-memory -fatomic-remote-memory", "gfx950", "gfx1030", "gfx1100", "gfx1200", "gfx1250",
		"sm_52", "sm_60", "sm_70", "sm_90",
		"gfx803 --llvm-version=14", "gfx908 --llvm-version=14 -munsafe-fp-atomics", "gfx90a --llvm-version=14",
		"gfx90a --llvm-version=14 -munsafe-fp-atomics", "sm_52 --llvm-version=14", "sm_70 --llvm-version=14",
	} {
		t.Run(config, func(t *testing.T) {
			t.Parallel()
			flags, isAMD, isLLVM14 := strings.Fields(config), strings.HasPrefix(config, "gfx"), strings.Contains(config, "=14")
			language, llc, version := "cuda", "llc", "+ptx80"
			if isLLVM14 {
				llc, version = "llc-14", "+ptx75"
			}
			if isAMD {
				language, version = "hip", ""
			}
			functions, ir := floatAtomics(isAMD, isLLVM14), filepath.Join(t.TempDir(), "atomics.ll")
			// The remarks go to standard error, which only the shell hands back on success.
			remarks := output(t, strings.Join(functions, "\n"), "sh", append([]string{
				"-c", `"$@" 2>&1`, "sh", gocc, "-x", language, "--cuda-device-only", "-nogpuinc", "-nogpulib", "-S", "-emit-llvm", "-Rpass=atomics",
				"-D__HIP_MEMORY_SCOPE_AGENT=4", "-D__HIP_MEMORY_SCOPE_SYSTEM=5", "-", "-o", ir, "--offload-arch=" + flags[0],
			}, flags[1:]...)...)
			assembly := output(t, "", testenv.Need(t, llc), "-O1", "-mcpu="+flags[0], "-mattr="+version, ir, "-o", "-")
			for i, function := range functions {
				_, remark, _ := strings.Cut(remarks, fmt.Sprintf("<stdin>:%d:", i+1))
				remark, _, _ = strings.Cut(remark, "\n")
				_, body, _ := strings.Cut(assembly, fmt.Sprintf("Begin function f%d\n", i+1))
				body, _, _ = strings.Cut(body, "End function")
				predicted := remark
				if _, unknown, depends := strings.Cut(remark, "only at run time"); depends {
					predicted = unknown
				}
				loops := strings.Contains(body, "cmpswap") || strings.Contains(body, "ds_cmpst") || strings.Contains(body, ".cas.")
				if remark == "" || body == "" || loops != strings.Contains(predicted, "is a compare-and-swap loop") {
					t.Errorf("%s\n\tloop in llc's output: %t; remark: %s", function, loops, remark)
				}
			}
		})
	}
}
