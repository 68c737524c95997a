package api

import (
	"maps"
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

var (
	otherFile = regexp.MustCompile(
		`^(c_|cxx(20)?_|x86_|cuda_|hip_runtime|math_|(hip_opengl|runtime_templates|launch|host_math|openmp|cpuid)$)`)
	internalName = regexp.MustCompile(`^(__gocc|__ocml_|__ockl_|__assertfail$)`)
	// The index does not say what a name is, so the types and constants are told by their spelling.
	typeOrConstant = regexp.MustCompile(
		`^(__NV_|__HIP_|_Float16_2$|(__)?(nv_|hip_)?(half|bfloat16)2?(_raw|_public)?$|` +
			`u(char|short|int|long|llong)$|experimental$|bmma[AB])|_t$`)
)

// isForDevice reports whether a file of the library belongs to the device API. A new one does, until it is named here.
func isForDevice(file string) bool { return file == "c_device" || !otherFile.MatchString(file) }

// deviceFunctions returns the library's files for each function of the device API.
func deviceFunctions() map[string][]string {
	functions := map[string][]string{}
	for _, name := range headers.Names() {
		if internalName.MatchString(name) || typeOrConstant.MatchString(name) {
			continue
		}
		for _, place := range headers.Find(name) {
			if isForDevice(place.File) {
				functions[name] = append(functions[name], place.File)
			}
		}
	}
	return functions
}

var wordPattern = regexp.MustCompile(`"(\\.|[^"])*"|\w+|[-+*/%&|^~<>=!]+`)

// deviceWords returns the names and operators in the device's side of a program, whose macros have dropped the host's.
func deviceWords(t *testing.T, c chip, program string) (words []string) {
	text := testenv.Output(t, "", testenv.Gocc(t), c.arguments("--cuda-device-only", "-nostdlibinc", "-E", program)...)
	inOwnFile := false
	for line := range strings.Lines(text) {
		fields := strings.Fields(line)
		isLineMarker := len(fields) > 2 && fields[0] == "#"
		if isLineMarker {
			inOwnFile = filepath.Dir(strings.Trim(fields[2], `"`)) == "."
		} else if inOwnFile {
			words = append(words, wordPattern.FindAllString(line, -1)...)
		}
	}
	return words
}

// A usage holds, for each word, the programs whose device code has it.
type usage map[string]map[string]bool

func readUsage(t *testing.T) usage {
	u := usage{}
	for _, c := range chips(t) {
		for _, program := range c.programs {
			for _, word := range deviceWords(t, c, program) {
				if u[word] == nil {
					u[word] = map[string]bool{}
				}
				u[word][program] = true
			}
		}
	}
	return u
}

// calls reports whether the programs call the function of this name, which these files of the library declare.
func (u usage) calls(name string, files []string) bool {
	operator, isOperator := strings.CutPrefix(name, "operator")
	if !isOperator {
		return u[name] != nil
	}
	// Any program has a plus sign, so an operator counts only in the program for its file.
	programOf := map[string]string{
		"half_operators":   "half.cu",
		"vector_operators": "vectors.cu",
		"c_device":         "memory.cu",
	}
	operator = strings.TrimSuffix(strings.TrimSpace(operator), "[]")
	for _, file := range files {
		if !u[operator][programOf[file]] {
			return false
		}
	}
	return true
}

func TestEveryDeviceFunctionIsCalled(t *testing.T) {
	used := readUsage(t)
	functions := deviceFunctions()
	excused := notRun()
	for _, name := range slices.Sorted(maps.Keys(functions)) {
		files := functions[name]
		if used.calls(name, files) {
			continue
		}
		if excused[name] == "" {
			t.Errorf("no program calls %s, of headers/library/%s.h: add a CHECK, or list it in notRun", name, files[0])
		}
		delete(excused, name)
	}
	for name := range excused {
		t.Errorf("notRun lists %s, which is called, or is no device function", name)
	}
	t.Logf("%d names, of which %d do not run", len(functions), len(notRun()))
}
