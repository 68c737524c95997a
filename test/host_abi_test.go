package test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// A shape is a made-up type, with a path from an object of it to each number that it holds.
type shape struct {
	name   string
	leaves []string // with @ for the object, as in @.m0[1]
}

// abiProgram is made-up functions and their callers, in text that is both C and C++.
type abiProgram struct {
	*rand.Rand
	types, callees, callers strings.Builder
	declarations            map[string]string // by function
	records                 int
	current                 string // the function being made up
}

var (
	plainTypes = []string{
		"char", "unsigned short", "int", "long", "float", "float", "float", "double", "double", "long double",
		"__int128", "_Float16", "__float128",
	}
	// These are promoted on their way through an ellipsis, or Clang cannot fetch them.
	notForEllipsis = []string{"char", "unsigned short", "float", "_Float16", "__float128"}
)

func (p *abiProgram) scalar() shape {
	pick := p.IntN(len(plainTypes) + 3)
	switch {
	case pick < len(plainTypes):
		return shape{plainTypes[pick], []string{"@"}}
	case pick == len(plainTypes):
		element := oneOf(p.Rand, "float", "double", "long double", "int")
		return shape{"_Complex " + element, []string{"__real__ @", "__imag__ @"}}
	}
	vector := oneOf(p.Rand, "char4", "short2", "int2", "float2", "float4", "double2")
	return shape{vector, []string{"@[0]", "@[1]"}}
}

// shape makes up a scalar, or a record in which others nest up to this depth.
func (p *abiProgram) shape(depth int) shape {
	if depth == 0 || p.IntN(4) == 0 {
		return p.scalar()
	}
	var fields strings.Builder
	var leaves []string
	keyword := oneOf(p.Rand, "struct", "struct", "struct", "union")
	for i := range 1 + p.IntN(3) {
		member := p.shape(p.IntN(depth))
		path := fmt.Sprintf("@.m%d", i)
		suffix := ""
		switch pick := p.IntN(8); {
		case pick == 0 || member.name == "__float128": // in a union, Clang passes one against the ABI
			member = shape{"unsigned", []string{"@"}}
			suffix = fmt.Sprintf(": %d", 7+p.IntN(20))
		case pick == 1:
			suffix = "[2]"
			path += "[1]"
		}
		fmt.Fprintf(&fields, "%s m%d%s; ", member.name, i, suffix)
		if keyword == "union" {
			leaves = nil // only the last member holds a value
		}
		for _, leaf := range member.leaves {
			leaves = append(leaves, strings.Replace(leaf, "@", path, 1))
		}
	}
	attribute := ""
	switch p.IntN(16) {
	case 0:
		attribute = "__attribute__((packed))"
	case 1:
		attribute = "__attribute__((aligned(16)))"
	case 2:
		attribute = "__attribute__((aligned(32)))"
	}
	p.records++
	name := fmt.Sprintf("T%d", p.records)
	fmt.Fprintf(&p.types, "typedef %s %s { %s} %s;\n", keyword, attribute, &fields, name)
	return shape{name, leaves}
}

// values returns statements that give each number of a variable a value, and others that check for it.
func (p *abiProgram) values(s shape, variable string) (set, check string) {
	for _, leaf := range s.leaves {
		place := strings.Replace(leaf, "@", variable, 1)
		value := 1 + p.IntN(100)
		set += fmt.Sprintf("%s = %d; ", place, value)
		check += fmt.Sprintf("if (%s != %d) puts(\"%s: %s\"); ", place, value, p.current, place)
	}
	return set, check
}

// function makes up a function that checks its arguments, and a call that checks its result.
func (p *abiProgram) function(name string) {
	p.current = name
	start := p.types.Len()
	var params, args []string
	var callee, caller string
	count := 1 + p.IntN(10)
	fixed := min(count, 1+p.IntN(2*count))
	isVariadic := fixed < count
	for i := range count {
		s := p.shape(2)
		// The last named parameter, which va_start takes, is under the same rule as those after it.
		for isVariadic && i >= fixed-1 && slices.Contains(notForEllipsis, s.name) {
			s = p.shape(2)
		}
		variable := fmt.Sprintf("a%d", i)
		declaration := s.name + " " + variable
		if i < fixed {
			params = append(params, declaration)
		} else {
			callee += fmt.Sprintf("%s = __builtin_va_arg(rest, %s); ", declaration, s.name)
		}
		set, check := p.values(s, variable)
		args = append(args, variable)
		caller += declaration + "; " + set
		callee += check
	}
	if isVariadic {
		params = append(params, "...")
		begin := fmt.Sprintf("__builtin_va_list rest; __builtin_va_start(rest, a%d); ", fixed-1)
		callee = begin + callee + "__builtin_va_end(rest); "
	}
	result := p.shape(2)
	set, check := p.values(result, "r")
	head := fmt.Sprintf("%s %s(%s)", result.name, name, strings.Join(params, ", "))
	fmt.Fprintf(&p.types, "%s;\n", head)
	fmt.Fprintf(&p.callees, "%s { %s%s r; %sreturn r; }\n", head, callee, result.name, set)
	fmt.Fprintf(&p.callers, "{ %s%s r = %s(%s); %s}\n", caller, result.name, name, strings.Join(args, ", "), check)
	p.declarations[name] = p.types.String()[start:]
}

func newABIProgram(random *rand.Rand) *abiProgram {
	p := &abiProgram{Rand: random, declarations: map[string]string{}}
	p.types.WriteString(`#include <stdio.h>
#define VECTOR(T, n) typedef T T##n __attribute__((vector_size(n * sizeof(T))));
VECTOR(char, 4) VECTOR(short, 2) VECTOR(int, 2) VECTOR(float, 2) VECTOR(float, 4) VECTOR(double, 2)
`)
	for i := range 150 {
		p.function(fmt.Sprintf("f%d", i))
	}
	return p
}

// Each compiler calls what the other has compiled.
func TestHostCallsAgreeWithClang(t *testing.T) {
	t.Parallel()
	clang := testenv.Need(t, "clang")
	testenv.Need(t, "llc")
	gocc := testenv.Gocc(t)
	linkAndRun := func(callers, callees string) string {
		return testenv.Output(t, "", built(t, clang, callers, callees))
	}
	for seed, extension := range []string{".c", ".cpp"} {
		p := newABIProgram(rand.New(rand.NewPCG(uint64(*firstSeed), uint64(seed))))
		objects := func(name, text string) (ours, theirs string) {
			path := testenv.TempFile(t, name+extension, p.types.String()+text)
			return built(t, gocc, "-w", "-c", path), built(t, clang, "-w", "-c", path)
		}
		ourCallees, theirCallees := objects("callees", p.callees.String())
		ourCallers, theirCallers := objects("callers", "int main() {\n"+p.callers.String()+"puts(\"done\"); }\n")
		// Clang drops the bytes of some unions even between its own objects, and is no reference for those functions.
		lostByClang := linkAndRun(theirCallers, theirCallees)
		for direction, report := range map[string]string{
			"gocc calls Clang": linkAndRun(ourCallers, theirCallees),
			"Clang calls gocc": linkAndRun(theirCallers, ourCallees),
		} {
			if got := withoutFunctionsOf(report, lostByClang); got != "done\n" {
				first, _, _ := strings.Cut(got, ":")
				t.Errorf("%s, %s: these arrive changed:\n%s%s", extension, direction, got, p.declarations[first])
			}
		}
	}
}

// withoutFunctionsOf drops the lines of a report, such as "f3: a1.m0", whose function the other report names too.
func withoutFunctionsOf(report, other string) string {
	var kept strings.Builder
	for line := range strings.Lines(report) {
		function, _, isChange := strings.Cut(line, ":")
		if !isChange || !strings.Contains(other, function+":") {
			kept.WriteString(line)
		}
	}
	return kept.String()
}
