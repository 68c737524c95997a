package test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// A shape is a made-up type, with a path from an object of it to each number that it holds.
type shape struct {
	name   string
	leaves []string
}

// abiProgram is made-up functions and their callers, in text that is both C and C++.
type abiProgram struct {
	*rand.Rand
	types, callees, callers strings.Builder
	declarations            map[string]string // by function
	records                 int
	current                 string // the function being made up
}

func (p *abiProgram) scalar() shape {
	plain := []string{"char", "unsigned short", "int", "long", "float", "float", "float", "double", "double", "long double", "__int128", "_Float16", "__float128"}
	switch pick := p.IntN(len(plain) + 3); {
	case pick < len(plain):
		return shape{plain[pick], []string{"@"}}
	case pick == len(plain):
		return shape{"_Complex " + []string{"float", "double", "long double", "int"}[p.IntN(4)], []string{"__real__ @", "__imag__ @"}}
	}
	return shape{[]string{"char4", "short2", "int2", "float2", "float4", "double2"}[p.IntN(6)], []string{"@[0]", "@[1]"}}
}

func (p *abiProgram) shape(depth int) shape {
	if depth == 0 || p.IntN(4) == 0 {
		return p.scalar()
	}
	var fields strings.Builder
	var leaves []string
	keyword := []string{"struct", "struct", "struct", "union"}[p.IntN(4)]
	for i := range 1 + p.IntN(3) {
		member, suffix, path := p.shape(p.IntN(depth)), "", fmt.Sprintf("@.m%d", i)
		switch pick := p.IntN(8); {
		case pick == 0 || member.name == "__float128": // in a union, Clang passes one against the ABI
			member, suffix = shape{"unsigned", []string{"@"}}, fmt.Sprintf(": %d", 7+p.IntN(20))
		case pick == 1:
			suffix, path = "[2]", path+"[1]"
		}
		fmt.Fprintf(&fields, "%s m%d%s; ", member.name, i, suffix)
		if keyword == "union" {
			leaves = nil
		}
		for _, leaf := range member.leaves {
			leaves = append(leaves, strings.Replace(leaf, "@", path, 1))
		}
	}
	p.records++
	attribute := map[int]string{0: "__attribute__((packed))", 1: "__attribute__((aligned(16)))", 2: "__attribute__((aligned(32)))"}[p.IntN(16)]
	fmt.Fprintf(&p.types, "typedef %s %s { %s} T%d;\n", keyword, attribute, &fields, p.records)
	return shape{fmt.Sprintf("T%d", p.records), leaves}
}

// values returns statements that give each number of a variable a value, and others that check for it.
func (p *abiProgram) values(s shape, variable string) (set, check string) {
	for _, leaf := range s.leaves {
		place, value := strings.Replace(leaf, "@", variable, 1), 1+p.IntN(100)
		set += fmt.Sprintf("%s = %d; ", place, value)
		check += fmt.Sprintf("if (%s != %d) puts(\"%s: %s\"); ", place, value, p.current, place)
	}
	return set, check
}

func (p *abiProgram) function(name string) {
	p.current = name
	defer func(start int) { p.declarations[name] = p.types.String()[start:] }(p.types.Len())
	var params, args []string
	var callee, caller string
	count := 1 + p.IntN(10)
	fixed := min(count, 1+p.IntN(2*count))
	for i := range count {
		s, variable := p.shape(2), fmt.Sprintf("a%d", i)
		for i >= fixed-1 && fixed < count && strings.Contains(" char, unsigned short, float, _Float16, __float128,", " "+s.name+",") {
			s = p.shape(2) // these are promoted on the way, or Clang cannot fetch them
		}
		set, check := p.values(s, variable)
		if i < fixed {
			params = append(params, s.name+" "+variable)
		} else {
			check = fmt.Sprintf("%s %s = __builtin_va_arg(rest, %[1]s); %[3]s", s.name, variable, check)
		}
		args, caller, callee = append(args, variable), caller+s.name+" "+variable+"; "+set, callee+check
	}
	if fixed < count {
		params = append(params, "...")
		callee = fmt.Sprintf("__builtin_va_list rest; __builtin_va_start(rest, a%d); %s__builtin_va_end(rest); ", fixed-1, callee)
	}
	result := p.shape(2)
	set, check := p.values(result, "r")
	head := fmt.Sprintf("%s %s(%s)", result.name, name, strings.Join(params, ", "))
	fmt.Fprintf(&p.types, "%s;\n", head)
	fmt.Fprintf(&p.callees, "%s { %s%s r; %sreturn r; }\n", head, callee, result.name, set)
	fmt.Fprintf(&p.callers, "{ %s%s r = %s(%s); %s}\n", caller, result.name, name, strings.Join(args, ", "), check)
}

// Each compiler calls what the other has compiled.
func TestHostCallsAgreeWithClang(t *testing.T) {
	t.Parallel()
	clang, gocc := testenv.Need(t, "clang"), testenv.Gocc(t)
	testenv.Need(t, "llc")
	for seed, extension := range []string{".c", ".cpp"} {
		p := abiProgram{Rand: rand.New(rand.NewPCG(uint64(*firstSeed), uint64(seed))), declarations: map[string]string{}}
		p.types.WriteString(`#include <stdio.h>
#define VECTOR(T, n) typedef T T##n __attribute__((vector_size(n * sizeof(T))));
VECTOR(char, 4) VECTOR(short, 2) VECTOR(int, 2) VECTOR(float, 2) VECTOR(float, 4) VECTOR(double, 2)
`)
		for i := range 150 {
			p.function(fmt.Sprintf("f%d", i))
		}
		folder := t.TempDir()
		objects := func(name, text string) (ours, theirs string) {
			path := filepath.Join(folder, name+extension)
			if err := os.WriteFile(path, []byte(p.types.String()+text), 0o644); err != nil {
				t.Fatal(err)
			}
			return built(t, gocc, "-w", "-c", path), built(t, clang, "-w", "-c", path)
		}
		ourCallees, theirCallees := objects("callees", p.callees.String())
		ourCallers, theirCallers := objects("callers", "int main() {\n"+p.callers.String()+"puts(\"done\"); }\n")
		// Clang drops the bytes of some unions even between its own objects, and is no reference for those functions.
		lost := output(t, "", built(t, clang, theirCallers, theirCallees))
		for direction, pair := range map[string][2]string{"gocc calls Clang": {ourCallers, theirCallees}, "Clang calls gocc": {theirCallers, ourCallees}} {
			lines := slices.DeleteFunc(strings.SplitAfter(output(t, "", built(t, clang, pair[:]...)), "\n"), func(line string) bool {
				function, _, isChange := strings.Cut(line, ":")
				return isChange && strings.Contains(lost, function+":")
			})
			if got := strings.Join(lines, ""); got != "done\n" {
				first, _, _ := strings.Cut(got, ":")
				t.Errorf("%s, %s: these arrive changed:\n%s%s", extension, direction, got, p.declarations[first])
			}
		}
	}
}
