package emit

import (
	"fmt"
	"slices"
	"strings"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// matrix selects an intrinsic for the tensor cores, from the words of its name after "nvvm.wmma":
//
//	m16n16k16.load.a.row.stride.f16
//	m16n16k16.mma.row.col.f32.f16.satfinite
func (f *function) matrix(v *ir.Value, words []string) []operand {
	var args []operand
	for _, arg := range v.Args {
		args = append(args, f.allInRegisters(f.argumentOperands(arg))...)
	}
	register, count := v.Type, 1
	if v.Type.Kind == ir.KindStruct {
		register, count = v.Type.Fields[0], len(v.Type.Fields)
	}
	var results []operand
	for i := 0; i < count && v.Type != ir.Void; i++ {
		results = append(results, f.resultRegisters(register)...)
	}
	sync := ".sync" + when(f.Target.PTX >= 63, ".aligned")

	if words[1] == "mma" {
		f.multiplyMatrices(words, sync, results, args)
	} else {
		shape, operation, fragment, layout, element := words[0], words[1], words[2], words[3], words[5]
		p := f.placeOf(v.Args[0])
		if p.space != target.Global && p.space != target.Shared {
			p = place{base: args[0]}
		}
		f.op("wmma.", operation, ".", fragment, sync, ".", layout, ".", shape, spaceName(p.space), ".", element)
		stride := len(args) - 1
		if operation == "load" {
			f.next().braces(results, true).address(p)
		} else {
			f.address(p).next().braces(args[1:stride], false)
		}
		f.read(args[stride])
	}
	f.keep()
	if isPacked(register) {
		return f.unpack(results, register)
	}
	return results
}

func (f *function) multiplyMatrices(words []string, sync string, results, args []operand) {
	shape := words[0]
	layouts := slices.IndexFunc(words, func(word string) bool { return word == "row" || word == "col" })
	types := words[layouts+2:]
	saturates := types[len(types)-1] == "satfinite"
	if saturates {
		types = types[:len(types)-1]
	}
	if saturates && len(types) == 2 && f.Target.PTX >= 65 {
		f.refuse("since PTX 6.5 a product of matrices of halves cannot saturate")
	}

	// Halves are repeated to fill eight registers. Other fragments are in proportion to their matrices.
	const halves = 8
	a, b := halves, halves
	if len(types) == 1 {
		var rows, columns int
		_, _ = fmt.Sscanf(shape, "m%dn%d", &rows, &columns) // the table of builtins spells it so
		factors := len(args) - len(results)
		a = factors * rows / (rows + columns)
		b = factors - a
		sum := map[class]string{b32: "s32", f32: "f32", f64: "f64"}[results[0].class]
		types = []string{sum, types[0], types[0], sum}
	}
	f.op("wmma.mma", modifiers(words[2:layouts]), sync, modifiers(words[layouts:layouts+2]), ".", shape)
	f.say(".", strings.Join(types, "."), when(saturates, ".satfinite"))
	f.next().braces(results, true)
	for _, fragment := range [...][]operand{args[:a], args[a : a+b], args[a+b:]} {
		f.next().braces(fragment, false)
	}
}
