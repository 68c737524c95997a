package vendors

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// operands is what the expressions of testdata/*.instructions work with.
// val<T>() is a value that the compiler cannot know, and Sink() keeps a result alive.
const operands = `
__device__ volatile unsigned long long words[4];
template <class T> struct Words { unsigned long long all[(sizeof(T) + 7) / 8]; };
template <class T> __device__ __forceinline__ T val() {
  Words<T> bits;
  for (unsigned i = 0; i < sizeof bits / 8; i++) bits.all[i] = words[i];
  T value;
  memcpy((void *)&value, &bits, sizeof value);
  return value;
}
struct Sink {};
template <class T> __device__ __forceinline__ void operator,(const T &value, Sink) {
  Words<T> bits = {};
  memcpy(&bits, (const void *)&value, sizeof value);
  for (unsigned i = 0; i < sizeof bits / 8; i++) words[i] = bits.all[i];
}
`

// An instructionFile is one of testdata/*.instructions. Its lines are of these kinds:
//
//	# text            a comment
//	#include <x.h>    a header for all the expressions
//	flags: FLAGS      one more set of flags, for both compilers, under which to compare all the expressions
//	EXPRESSION        with [this|that] for alternatives
type instructionFile struct {
	includes    string
	flagSets    []string
	expressions []string
}

func readInstructionFile(t *testing.T, path string) instructionFile {
	t.Helper()
	var file instructionFile
	for _, line := range readLines(t, path) {
		if flags, found := strings.CutPrefix(line, "flags: "); found {
			file.flagSets = append(file.flagSets, flags)
		} else if strings.HasPrefix(line, "#include") {
			file.includes += line + "\n"
		} else if !strings.HasPrefix(line, "#") {
			file.expressions = append(file.expressions, expand(line)...)
		}
	}
	return file
}

// source returns a kernel for each expression, named by its index.
func (f instructionFile) source() string {
	var text strings.Builder
	text.WriteString(f.includes + operands)
	for i, x := range f.expressions {
		fmt.Fprintf(&text, "extern \"C\" __global__ void probe%d() { (%s), Sink(); }\n", i, x)
	}
	return text.String()
}

// TestInstructions has nvcc and gocc compile each expression, and compares the PTX instructions that decide its
// value: those on floats, with their rounding, flushing and approximation, and those by which threads work together.
func TestInstructions(t *testing.T) {
	nvcc := testenv.Need(t, "nvcc")
	gocc := testenv.Gocc(t)
	testenv.NeedAll(t, "llc", "opt")
	for _, path := range testenv.Glob(t, "testdata/*.instructions") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			file := readInstructionFile(t, path)
			source := testenv.TempFile(t, "probes.cu", file.source())
			var differences []entry
			for _, flags := range file.flagSets {
				theirs, ours := compileToPTX(t, nvcc, flags, source), compileToPTX(t, gocc, flags, source)
				for i, x := range file.expressions {
					kernel := fmt.Sprint("probe", i)
					change := changeBetween(theirs.decisive(t, kernel), ours.decisive(t, kernel))
					if change != "" {
						differences = append(differences, entry(flags+": "+x+":"+change))
					}
				}
			}
			all := len(file.flagSets) * len(file.expressions)
			t.Logf("%d of %d agree", all-len(differences), all)
			checkList(t, path+".differences", sorted(differences))
		})
	}
}

// changeBetween lists with a minus the instructions that only nvcc uses, and with a plus those that only gocc does.
func changeBetween(theirs, ours []string) (change string) {
	// ptxas may fuse a sum or a product that states no rounding. Where nvcc allows that, gocc need not.
	for _, opcode := range theirs {
		if m := fusable.FindStringSubmatch(opcode); m != nil {
			strict := m[1] + ".rn" + m[2]
			theirs, ours = replaced(theirs, opcode, strict), replaced(ours, opcode, strict)
		}
	}
	for _, opcode := range theirs {
		if !slices.Contains(ours, opcode) {
			change += " -" + opcode
		}
	}
	for _, opcode := range ours {
		if !slices.Contains(theirs, opcode) {
			change += " +" + opcode
		}
	}
	return change
}

var fusable = regexp.MustCompile(`^((?:add|mul)(?:\.ftz)?)(\.f32|\.f64)$`)

func replaced(opcodes []string, old, replacement string) []string {
	i := slices.Index(opcodes, old)
	if i < 0 {
		return opcodes
	}
	return sorted(slices.Concat(opcodes[:i], []string{replacement}, opcodes[i+1:]))
}

// A module holds the text of each function of a PTX file.
type module map[string]string

var (
	ptxFunction = regexp.MustCompile(`(?ms)^(?:\.\w+ )*\.(?:entry|func)\s+(?:\([^)]*\)\s*)?([\w$]+)[^;{]*\{(.*?)^\}`)
	ptxComment  = regexp.MustCompile(`//.*`)
	ptxOpcode   = regexp.MustCompile(`(?m)(?:^|[;{])\s*(?:@!?%?\w+\s+)?([a-z]\w*(?:\.[\w:]+)*)[\s;]`)
	ptxCallee   = regexp.MustCompile(`call(?:\.uni)?\s+(?:\([^)]*\),\s*)?([\w$]+)`)
)

func compileToPTX(t *testing.T, compiler, flags, source string) module {
	t.Helper()
	output := source + ".ptx"
	testenv.Output(t, "", compiler, append(strings.Fields(flags), "-w", "-ptx", source, "-o", output)...)
	text := testenv.ReadFile(t, output)
	// Inline assembly may close a block at the start of a line, as a function does.
	ptx := regexp.MustCompile(`\n\}(.*\n\s*// end inline asm)`).ReplaceAllString(text, " }$1")
	functions := module{}
	for _, m := range ptxFunction.FindAllStringSubmatch(ptxComment.ReplaceAllString(ptx, ""), -1) {
		functions[m[1]] = m[2]
	}
	return functions
}

// decisive returns the sorted set of such instructions in a kernel and in what it calls.
func (m module) decisive(t *testing.T, kernel string) (opcodes []string) {
	t.Helper()
	if m[kernel] == "" {
		t.Fatalf("the PTX has no %s", kernel)
	}
	functions := []string{kernel} // grows as calls are found
	for i := 0; i < len(functions); i++ {
		body := m[functions[i]]
		for _, callee := range ptxCallee.FindAllStringSubmatch(body, -1) {
			if !slices.Contains(functions, callee[1]) {
				functions = append(functions, callee[1])
			}
		}
		for _, opcode := range ptxOpcode.FindAllStringSubmatch(body, -1) {
			if meaning := meaningOf(opcode[1]); meaning != "" {
				opcodes = append(opcodes, meaning)
			}
		}
	}
	return sorted(opcodes)
}

var (
	cooperating = regexp.MustCompile(
		`^(atom|red|shfl|vote|match|redux|bar|barrier|membar|fence|activemask|nanosleep|trap|brkpt|pmevent)\b`)
	hinted   = regexp.MustCompile(`^(ld|st)\..*\b(nc|ca|cg|cs|lu|cv|wb|wt|acquire|release|relaxed)\b`)
	onFloats = regexp.MustCompile(`\.(b?f16|b?f16x2|f32|f64)\b`)
	// These only move, choose or test values, or change a sign, and each compiler has its own ways to do that.
	incidental = regexp.MustCompile(`^(ld|st|mov|selp|setp|testp|abs|neg|copysign)\.`)

	movedType   = regexp.MustCompile(`^[bsufv]\d+$`)
	operandType = regexp.MustCompile(`^(b?f|[bsu])\d+`)
)

// meaningOf returns an opcode in one spelling for all that mean the same, or "" if it is not decisive.
func meaningOf(opcode string) string {
	isArithmetic := onFloats.MatchString(opcode) && !incidental.MatchString(opcode)
	isHinted := hinted.MatchString(opcode)
	if !isArithmetic && !isHinted && !cooperating.MatchString(opcode) {
		return ""
	}
	parts := strings.Split(opcode, ".")
	if isHinted {
		// The same bytes can be moved under several types.
		parts = slices.DeleteFunc(parts, movedType.MatchString)
	}
	if parts[0] == "atom" || slices.Contains(parts, "relaxed") {
		// One compiler may know the space where the other does not.
		parts = slices.DeleteFunc(parts, func(part string) bool { return part == "global" })
	}
	if parts[0] == "atom" {
		// These are the defaults.
		parts = slices.DeleteFunc(parts, func(part string) bool { return part == "relaxed" || part == "gpu" })
	}
	if strings.HasPrefix(opcode, "cvt.rzi") || strings.HasPrefix(opcode, "cvt.rni") {
		// A denormal rounds to zero in these modes whether it is flushed or not.
		parts = slices.DeleteFunc(parts, func(part string) bool { return part == "ftz" })
	}
	if parts[0] == "sub" {
		parts[0] = "add"
	}
	// Modifiers may stand in any order.
	types := slices.IndexFunc(parts, operandType.MatchString)
	if types > 0 {
		slices.Sort(parts[1:types])
	}
	return strings.Join(parts, ".")
}
