package ptx

// This file finds an instruction's row, and hands out its modifiers.

import (
	"slices"
	"strings"
	"sync"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// A row describes an instruction, or those of its forms that have some types.
type row struct {
	// name is the words with which the opcode starts. The longest that fits is taken.
	name string
	// types has, for each type that the opcode names, the set that it may be from.
	types types
	// read builds the IR. A modifier or an operand that it does not ask for is an error.
	read func(*instruction)
}

type types []dataType

// rowsByWord lists the rows under the first words of their names, the longest names first.
var rowsByWord = sync.OnceValue(func() map[string][]row {
	all := slices.Concat(integerRows, bitRows, videoRows, floatRows, compareRows, moveRows, convertRows, memoryRows,
		atomicRows, controlRows, callRows, barrierRows, warpRows, asyncRows, matrixRows, textureRows, surfaceRows,
		blockConvertRows, multimemRows, bulkRows, clusterRows, tensorRows, mmaRows, wmmaRows, wgmmaRows)
	slices.SortStableFunc(all, func(a, b row) int { return len(b.name) - len(a.name) })
	byWord := map[string][]row{}
	for _, row := range all {
		word, _, _ := strings.Cut(row.name, ".")
		byWord[word] = append(byWord[word], row)
	}
	return byWord
})

// An instruction is a statement that is being read.
type instruction struct {
	*reader
	*statement
	types []dataType
	t     dataType // the last of the types, which is mostly that of the sources

	condition *ir.Value // the guard of a branch, or nil

	unread       []string // the modifiers that nothing has asked for yet
	operandsRead int
}

func newInstruction(r *reader, s *statement) *instruction {
	in := &instruction{reader: r, statement: s}
	for _, word := range s.modifiers {
		if t := typeNamed(word); t != 0 {
			in.types = append(in.types, t)
			in.t = t
		} else {
			in.unread = append(in.unread, word)
		}
	}
	return in
}

func (in *instruction) read() {
	for _, row := range rowsByWord()[in.name] {
		words := strings.Split(row.name, ".")[1:]
		hasName := len(words) <= len(in.unread) && slices.Equal(words, in.unread[:len(words)])
		if !hasName || !slices.EqualFunc(in.types, row.types, dataType.in) {
			continue
		}
		in.unread = in.unread[len(words):]
		row.read(in)
		in.refuseUnread()
		if in.operandsRead < len(in.operands) {
			in.refuse("operand %d", in.operandsRead+1)
		}
		return
	}
	in.refuseWhole()
}

func (in *instruction) refuseUnread() {
	if len(in.unread) > 0 {
		in.refuse("the modifier '.%s'", in.unread[0])
	}
}

func (in *instruction) refuseWhole() { unsupported(in.line, "the instruction '%s'", in.opcode()) }

// refuse names a part of the instruction that the reader lacks.
func (in *instruction) refuse(format string, args ...any) {
	unsupported(in.line, format+" of '%s'", append(args, in.opcode())...)
}

// fail says what is wrong with the instruction.
func (in *instruction) fail(format string, args ...any) {
	invalid(in.line, "'%s' "+format, append([]any{in.opcode()}, args...)...)
}

// option takes the first modifier that is among some, and returns it, or "".
func (in *instruction) option(choices ...string) string {
	for i, word := range in.unread {
		if slices.Contains(choices, word) {
			in.unread = slices.Delete(in.unread, i, i+1)
			return word
		}
	}
	return ""
}

// has takes a modifier if it is there.
func (in *instruction) has(modifier string) bool { return in.option(modifier) != "" }

// choice is an option that must be there.
func (in *instruction) choice(choices ...string) string {
	word := in.option(choices...)
	if word == "" {
		in.refuseWhole()
	}
	return word
}

// choose takes the modifier that must be among the keys of a table, and returns its entry.
func choose[T any](in *instruction, table []named[T]) T {
	for _, entry := range table {
		if in.has(entry.name) {
			return entry.value
		}
	}
	in.refuseWhole()
	panic("unreachable")
}

// named is an entry of a table that, unlike a map, costs nothing at start-up.
type named[T any] struct {
	name  string
	value T
}

// ignore takes the modifiers that start in some ways, and that change nothing but the speed.
func (in *instruction) ignore(prefixes ...string) {
	in.unread = slices.DeleteFunc(in.unread, func(word string) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(word, prefix) })
	})
}

func (r *reader) isForNVIDIA() bool { return r.Func.Module.Target.Arch == target.NVPTX }

// needNVIDIA refuses, on other targets, an instruction that has a meaning only with NVIDIA's hardware.
func (in *instruction) needNVIDIA() {
	if !in.isForNVIDIA() {
		in.refuseWhole()
	}
}

// native builds an intrinsic that only NVIDIA's GPUs, or their emulation, have; or what does the same on AMD's.
func (in *instruction) native(name string, result *ir.Type, args ...*ir.Value) *ir.Value {
	if !in.isForNVIDIA() {
		v, isKnown := in.onAMD(name, args)
		if !isKnown {
			in.refuseWhole()
		}
		return v
	}
	return in.Intrinsic(name, result, args...)
}
