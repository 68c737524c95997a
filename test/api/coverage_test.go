package api

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gocc/headers"
	"gocc/internal/testenv"
)

// notRun gives the reason for each device function that no program calls.
func notRun() map[string]string {
	const noParameterSpace = "it needs a parameter of a kernel, so test/lit/attributes/grid-constant.cu runs it"
	const oneDevice = "the CPU runtime has one device, and no launch across several"
	return map[string]string{
		"multi_grid_group":                oneDevice,
		"this_multi_grid":                 oneDevice,
		"__isGridConstant":                noParameterSpace,
		"__cvta_generic_to_grid_constant": noParameterSpace,
		"__cvta_grid_constant_to_generic": noParameterSpace,
	}
}

// isForDevice reports whether a file of the library belongs to the device API. A new one does, until it is named here.
func isForDevice(file string) bool {
	others := regexp.MustCompile(`^(c_|cxx_|cuda_|hip_runtime|hip_opengl$|runtime_templates$|launch$|host_math$|openmp$|sse$)`)
	return file == "c_device" || !others.MatchString(file)
}

// deviceFunctions returns the library's files for each function of the device API.
// The index does not say what a name is, so the types and constants are told by their spelling.
func deviceFunctions() map[string][]string {
	internal := regexp.MustCompile(`^(__gocc|__ocml_|__ockl_|__assertfail$)`)
	notFunction := regexp.MustCompile(`^(__NV_|__HIP_|_Float16_2$|(__)?(nv_|hip_)?(half|bfloat16)2?(_raw|_public)?$|u(char|short|int|long|llong)$|experimental$|bmma[AB])|_t$`)
	functions := map[string][]string{}
	for _, name := range headers.Names() {
		for _, place := range headers.Find(name) {
			isLibdevice := strings.HasPrefix(name, "__nv_") && slices.Contains([]string{"device_math", "rounding"}, place.File)
			if isForDevice(place.File) && !isLibdevice && !internal.MatchString(name) && !notFunction.MatchString(name) {
				functions[name] = append(functions[name], place.File)
			}
		}
	}
	return functions
}

// deviceWords returns the names and operators in the device's side of a program, whose macros have dropped the host's.
func deviceWords(t *testing.T, c chip, program string) map[string]bool {
	text, err := testenv.Run("", testenv.Gocc(t), c.arguments("--cuda-device-only", "-nostdlibinc", "-E", program)...)
	if err != nil {
		t.Fatal(err)
	}
	word := regexp.MustCompile(`"(\\.|[^"])*"|\w+|[-+*/%&|^~<>=!]+`)
	words, isOwn := map[string]bool{}, false
	for line := range strings.Lines(text) {
		if fields := strings.Fields(line); len(fields) > 2 && fields[0] == "#" {
			isOwn = filepath.Dir(strings.Trim(fields[2], `"`)) == "."
		} else if isOwn {
			for _, found := range word.FindAllString(line, -1) {
				words[found] = true
			}
		}
	}
	return words
}

func TestEveryDeviceFunctionIsCalled(t *testing.T) {
	anywhere, inProgram := map[string]bool{}, map[string]map[string]bool{}
	for _, c := range chips(t) {
		for _, program := range c.programs {
			if inProgram[program] == nil {
				inProgram[program] = map[string]bool{}
			}
			for word := range deviceWords(t, c, program) {
				anywhere[word], inProgram[program][word] = true, true
			}
		}
	}
	// Any program has a plus sign, so an operator counts only in the program for its file.
	programOf := map[string]string{"half_operators": "half.cu", "vector_operators": "vectors.cu", "c_device": "memory.cu"}
	functions, excused := deviceFunctions(), notRun()
	for _, name := range headers.Names() {
		isCalled := anywhere[name]
		if operator, isOperator := strings.CutPrefix(name, "operator"); isOperator {
			operator = strings.TrimSuffix(strings.TrimSpace(operator), "[]")
			isCalled = !slices.ContainsFunc(functions[name], func(file string) bool { return !inProgram[programOf[file]][operator] })
		}
		switch {
		case functions[name] != nil && !isCalled && excused[name] == "":
			t.Errorf("no program calls %s, of headers/library/%s.h: add a CHECK, or list it in notRun", name, functions[name][0])
		case functions[name] != nil && !isCalled:
			delete(excused, name)
		}
	}
	for name := range excused {
		t.Errorf("notRun lists %s, which is called, or is no device function", name)
	}
	t.Logf("%d names, of which %d do not run", len(functions), len(notRun()))
}
