package vendors

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// A reference is a vendor's compiler, of which only the errors are read.
type reference struct {
	program string
	header  string
	// flags holds, for "device" and "host", those that check the code of that side.
	flags map[string][]string
	// failure matches an error or one of its notes, and captures the line and the rest.
	failure *regexp.Regexp
}

// overloadPrelude declares what the lines of testdata/overloads.txt use, but for val<T>().
// Show<T> is never defined, so that an error names T.
const overloadPrelude = `template <class T> struct Show;
enum Plain { PLAIN };
struct Wrapped { __host__ __device__ operator float() const; };
namespace std {}
`

// vendorVal declares val<T>() for a vendor's compiler. gocc has it from prelude.
const vendorVal = "template <class T> __host__ __device__ T val();\n"

const standardHeaders = "#include <algorithm>\n#include <cmath>\n#include <cstdlib>\n"

// inFunction returns a line in which a function of some sides holds statements about a call.
// A call that starts with "using " is made under a using-directive for std.
func inFunction(sides string, index int, call, statements string) string {
	directive := ""
	if rest, found := strings.CutPrefix(call, "using "); found {
		directive = "using namespace std; "
		call = rest
	}
	return probeFunction(sides, index, directive+strings.ReplaceAll(statements, "CALL", call))
}

// errors returns what the compiler says about each call, if it is put in the statements.
func (r reference) errors(t *testing.T, side string, calls []string, statements string) map[int]string {
	t.Helper()
	start := r.header + standardHeaders + vendorVal + overloadPrelude
	lines := []string{start}
	for i, call := range calls {
		lines = append(lines, inFunction(side, i, call, statements)+"\n")
	}
	source := testenv.TempFile(t, "probes.cu", strings.Join(lines, ""))
	messages := map[int]string{}
	args := slices.Concat(r.flags[side], []string{"-w", source, "-o", source + ".out"})
	_, err := testenv.Run("", r.program, args...)
	if err == nil {
		return messages
	}
	firstLine := 1 + strings.Count(start, "\n")
	for _, m := range r.failure.FindAllStringSubmatch(err.Error(), -1) {
		line, _ := strconv.Atoi(m[1]) // the pattern admits only digits
		messages[line-firstLine] += m[2]
	}
	if len(messages) == 0 {
		t.Fatal(err)
	}
	return messages
}

// results returns the type of each call that the compiler accepts on a side.
func (r reference) results(t *testing.T, side string, calls []string) map[string]string {
	t.Helper()
	// Errors of one stage keep the next from running.
	for {
		refused := r.errors(t, side, calls, "(void)(CALL);")
		if len(refused) == 0 {
			break
		}
		var rest []string
		for i, call := range calls {
			if refused[i] == "" {
				rest = append(rest, call)
			}
		}
		if len(rest) == len(calls) {
			t.Fatalf("errors outside the calls: %v", refused)
		}
		calls = rest
	}
	shown := regexp.MustCompile(`Show<(.*?)>["']`)
	types := map[string]string{}
	for i, message := range r.errors(t, side, calls, "Show<decltype(CALL)> type;") {
		if m := shown.FindStringSubmatch(message); m != nil {
			types[calls[i]] = strings.TrimSpace(m[1])
		}
	}
	if len(types) != len(calls) {
		t.Fatalf("found the types of %d calls out of %d", len(types), len(calls))
	}
	return types
}

// vendorTypes returns, for each side, the type of each call that is accepted there. The vendors' compilers are slow,
// so their answers are recorded, with a line for each call: the call, its type on the device, and its type on the host.
func vendorTypes(t *testing.T, path string, calls []string, vendor reference) map[string]map[string]string {
	t.Helper()
	if *update {
		device, host := vendor.results(t, "device", calls), vendor.results(t, "host", calls)
		var text strings.Builder
		for _, call := range calls {
			fmt.Fprintf(&text, "%s\t%s\t%s\n", call, cmp.Or(device[call], refusal), cmp.Or(host[call], refusal))
		}
		testenv.WriteFile(t, path, text.String())
	}
	types := map[string]map[string]string{"device": {}, "host": {}}
	var recorded []string
	for _, line := range readLines(t, path) {
		fields := strings.Split(line, "\t")
		recorded = append(recorded, fields[0])
		for i, side := range []string{"device", "host"} {
			if fields[i+1] != refusal {
				types[side][fields[0]] = fields[i+1]
			}
		}
	}
	if !slices.Equal(recorded, calls) {
		t.Fatalf("%s is for other calls; run the test with -update", path)
	}
	return types
}

// refusal is recorded in the place of a type for a call that is an error.
const refusal = "-"

// compareOverloads checks that gocc accepts each call that the vendor's compiler does, and gives it the same type:
// with libstdc++ and without, and also in a function for both sides.
func compareOverloads(t *testing.T, name string, vendor reference, flags ...string) {
	t.Helper()
	t.Parallel()
	testenv.Need(t, "libstdc++")
	var calls []string
	for _, line := range readLines(t, "testdata/overloads.txt") {
		if !strings.HasPrefix(line, "#") {
			calls = append(calls, expand(line)...)
		}
	}
	calls = sorted(calls)
	types := vendorTypes(t, "testdata/"+name+"-overloads.types", calls, vendor)
	var differences []entry
	for side, other := range map[string]string{"device": "host", "host": "device"} {
		var claims []entry
		var lines []string
		for _, call := range calls {
			result := types[side][call]
			if result == "" {
				continue
			}
			claim := entry(side + " " + call + " -> " + result)
			check := `(void)(CALL); static_assert(__is_same(decltype(CALL), ` + result + `), "");`
			claims = append(claims, claim)
			lines = append(lines, inFunction(side, len(lines), call, check))
			if types[other][call] == result {
				claims = append(claims, claim)
				lines = append(lines, inFunction("host, device", len(lines), call, check))
			}
		}
		sideFlags := append([]string{"--cuda-" + side + "-only"}, flags...)
		for _, headers := range []string{"", standardHeaders} {
			gocc := compiler{testenv.Gocc(t), sideFlags, headers + vendor.header + overloadPrelude}
			for i := range gocc.refused(t, lines) {
				differences = append(differences, claims[i])
			}
		}
	}
	differences = sorted(differences)
	all := len(types["device"]) + len(types["host"])
	t.Logf("%d of %d agree", all-len(differences), all)
	checkList(t, "testdata/"+name+"-overloads.differences", differences)
}

func TestCUDAOverloads(t *testing.T) {
	// nvcc's front end checks both sides in one pass.
	flags := []string{"-cuda", "-arch=sm_80", "--expt-relaxed-constexpr", "-Xcudafe", "--error_limit=100000"}
	nvcc := reference{
		program: testenv.Need(t, "nvcc"),
		flags:   map[string][]string{"device": flags, "host": flags},
		failure: regexp.MustCompile(`(?m)(?:probes\.cu\(|at line )(\d+)(\): error.*| of \S*probes\.cu)`),
	}
	compareOverloads(t, "cuda", nvcc, "-x", "cuda", "--offload-arch=sm_80")
}

func TestHIPOverloads(t *testing.T) {
	common := []string{
		"-x", "hip", "-nogpuinc", "-nogpulib", "--offload-arch=gfx90a", "-I", testenv.Need(t, "hip-headers"),
		"-D__AMDGCN_WAVEFRONT_SIZE=64", "-DHIP_ENABLE_WARP_SYNC_BUILTINS",
		"-include", "__clang_hip_runtime_wrapper.h", "-isystem", clangWrappers(t),
		"-fsyntax-only", "-ferror-limit=0", "-fno-caret-diagnostics", "-fshow-overloads=best",
	}
	hipcc := reference{
		program: testenv.Need(t, "clang"),
		header:  "#include <hip/hip_runtime.h>\n",
		flags: map[string][]string{
			"device": append([]string{"--cuda-device-only"}, common...),
			"host":   append([]string{"--cuda-host-only"}, common...),
		},
		failure: regexp.MustCompile(`(?m)probes\.cu:(\d+):\d+: ((?:error|note: in inst|note: called by).*)`),
	}
	compareOverloads(t, "hip", hipcc, "-x", "hip", "--offload-arch=gfx90a")
}
