package conformance

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// These patterns pick calls by the names of their functions.
var (
	// PTX 8.8 has no instruction for these on the chips that are checked.
	notInPTX = regexp.MustCompile(`__nvvm_(shfl_[a-z]+_[fi]32|vote_[a-z]+_|(ex2|lg2)_approx_d)_|_mma_f\d+f\d+__[1-9]`)
	// LLVM cannot select these.
	notInLLVM = regexp.MustCompile(`__nvvm_fm.._ftz\w*_bf16`)
	// For these it writes a loop, a constant, or an operand of another width.
	otherInLLVM = regexp.MustCompile(`__nvvm_(atom_cas|read_ptx_sreg_\w+_w_|(mapa|getctarank)_shared_cluster)`)
)

// TestPTXAgreesWithLLVM has ptxas take gocc's own PTX for every call, and compares the instruction of each of NVIDIA's
// builtins with the one that LLVM's back end selects.
func TestPTXAgreesWithLLVM(t *testing.T) {
	testenv.NeedAll(t, "opt", "llc")
	ptxas := testenv.Need(t, "ptxas")
	eachChip(t, func(t *testing.T, c chip, known differences) {
		if c.name != "sm_80" && c.name != "sm_100a" { // the oldest has the generic builtins, and the newest all others
			return
		}
		source := withoutCalls(c.source(t, known, c.features...), notInPTX)
		compile := func(source, backend string) string {
			flags := []string{
				"-x", "cuda", "--offload-arch=" + c.name, "--cuda-device-only", "-nogpuinc", "-fgpu-rdc", "-w",
				"--backend=" + backend, "-O1", "-S", "-o", "-", "-",
			}
			return testenv.Output(t, source, testenv.Gocc(t), slices.Concat(flags, c.features)...)
		}
		ptx := compile(source, "gocc")
		testenv.Output(t, ptx, ptxas, "-arch", c.name, "-O0", "-c", "-o", os.DevNull, "-")
		if c.hasGeneric {
			return
		}
		got, want := instructionsOf(ptx), instructionsOf(compile(withoutCalls(source, notInLLVM), "llvm"))
		for _, function := range slices.Sorted(maps.Keys(want)) {
			if !otherInLLVM.MatchString(function) && !slices.Equal(got[function], want[function]) {
				t.Errorf("%s: gocc writes %q and LLVM %q", function, got[function], want[function])
			}
		}
		if len(want) == 0 {
			t.Error("no function was compared")
		}
	})
}

func withoutCalls(source string, names *regexp.Regexp) string {
	lines := slices.DeleteFunc(strings.Split(source, "\n"), names.MatchString)
	return strings.Join(lines, "\n")
}

// instructionsOf returns, for each function, the special registers and the instructions that do more than move its
// operands. The words of each are sorted, since ptxas takes modifiers in any order.
func instructionsOf(ptx string) map[string][]string {
	head := regexp.MustCompile(`^\.visible \.func (t_\w+)`)
	opcode := regexp.MustCompile(`^[\s{]*([a-z][\w.:]*)`)
	moves := regexp.MustCompile(`^(mov|ret|cvta|selp|setp|cvt\.[us]\d+\.[us]|and\.|add\.s64|sh[lr]|(ld|st)\.[^g])`)
	special := regexp.MustCompile(`^\s*mov\.\w+\s+%\w+, (%[a-z_]{3}[\w.]*)`)
	accessType := regexp.MustCompile(`^(ldu?\..*?)(\.v\d)?\.\w+$|^(atom.*add.*)\.[su]\d+$`)
	found := map[string][]string{}
	function := ""
	for statement := range strings.FieldsFuncSeq(ptx, func(r rune) bool { return r == ';' || r == '\n' }) {
		word := ""
		if m := head.FindStringSubmatch(statement); m != nil {
			function = m[1]
		} else if m := special.FindStringSubmatch(statement); m != nil {
			word = m[1]
		} else if m := opcode.FindStringSubmatch(statement); m != nil && !moves.MatchString(m[1]) {
			words := strings.Split(accessType.ReplaceAllString(m[1], "$1$3"), ".")
			slices.Sort(words[1:])
			word = strings.Join(words, ".")
		}
		if word != "" && function != "" && !slices.Contains(found[function], word) {
			found[function] = append(found[function], word)
		}
	}
	return found
}
