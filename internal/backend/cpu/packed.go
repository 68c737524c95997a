package cpu

import (
	"fmt"
	"slices"
	"strings"
)

// An instruction with many operands or several results hands both to the runtime in memory, laid out as two structs.

// callPacked calls a function that takes the thread, the operands, the place for the results, and then the extra arguments.
func (l *lowering) callPacked(function string, c call, extra ...string) {
	var types []string
	for _, arg := range c.args {
		types = append(types, typeOf(arg))
	}
	operands, all, result := l.f.temp(), "{ "+strings.Join(types, ", ")+" }", lastType(c.head)
	l.f.prologue = append(l.f.prologue, operands+" = alloca "+all+", align 16")
	for i, arg := range c.args {
		at := l.compute("getelementptr inbounds %s, ptr %s, i32 0, i32 %d", all, operands, i)
		l.emit("store %s %s, ptr %s, align %d", types[i], valueOf(arg), at, l.accessSize(types[i]))
	}
	results := "null"
	if result != "void" {
		results = l.f.temp()
		l.f.prologue = append(l.f.prologue, results+" = alloca "+result+", align 16")
	}
	l.emit("call %s", call{head: "void", callee: function, args: append([]string{threadArgument, "ptr " + operands, "ptr " + results}, extra...)})
	if result != "void" {
		l.finish("load %s, ptr %s, align 16", result, results)
	}
}

// image takes the parts of an opcode such as tex.level.2d.v4.f32.f32 or sust.b.a2d.v2.b32.clamp.
func (l *lowering) image(parts []string, c call) {
	const shapes, reads, modes = "1d 2d 3d a1d a2d cube acube", "tex level grad r g b a fetch", "zero clamp trap" // as in textures.cpp
	among := func(list string, words ...string) string {
		for _, word := range words {
			if i := slices.Index(strings.Fields(list), word); i >= 0 {
				return fmt.Sprint("i32 ", i)
			}
		}
		return ""
	}
	shape, last := among(shapes, parts...), parts[len(parts)-1]
	if parts[0] == "suld" || parts[0] == "sust" {
		size := map[string]int{"b8": 1, "b16": 2, "b32": 4}[parts[len(parts)-2]] * max(1, map[string]int{"v2": 2, "v4": 4}[parts[3]])
		l.callPacked(hook(parts[0]), c, shape, fmt.Sprint("i32 ", size), among(modes, last))
	} else if last == "s32" {
		l.callPacked(hook("tex"), c, shape, among(reads, "fetch"))
	} else {
		l.callPacked(hook("tex"), c, shape, among(reads, parts[1], "tex"))
	}
}

// matrix runs an intrinsic such as llvm.nvvm.wmma.m16n16k16.load.a.row.stride.f16 or llvm.nvvm.wmma.m8n8k32.mma.row.col.s4.satfinite.
func (l *lowering) matrix(name string, c call) bool {
	const elements = "f16 bf16 tf32 f32 f64 s32 s8 u8 s4 u4 b1" // as in nvidia_matrices.cpp
	var m, n, k int
	if _, err := fmt.Sscanf(name, "llvm.nvvm.wmma.m%dn%dk%d.", &m, &n, &k); err != nil {
		return false
	}
	parts := strings.Split(name, ".")[4:]
	has := func(word string) bool { return slices.Contains(parts, word) }
	integer := func(n int) string { return fmt.Sprint("i32 ", n) }
	element := func(name string) string { return integer(slices.Index(strings.Fields(elements), name)) }
	types := slices.DeleteFunc(slices.Clone(parts), func(word string) bool { return !slices.Contains(strings.Fields(elements), word) })
	switch {
	case len(types) == 0 || has("rz") || has("rm") || has("rp") || parts[0] != "mma" && !has("stride"):
		return false
	case parts[0] == "mma":
		factor, result, addend := types[0], "s32", "s32"
		switch {
		case len(types) == 2:
			factor, result, addend = "f16", types[0], types[1]
		case factor == "f64":
			result, addend = factor, factor
		case factor == "bf16" || factor == "tf32":
			result, addend = "f32", "f32"
		}
		l.callPacked(hook("matrix_multiply"), c, integer(m), integer(n), integer(k), element(factor), element(addend), element(result),
			fmt.Sprint("i1 ", has("satfinite")), fmt.Sprint("i1 ", has("xor")))
		return true
	}
	rows, columns, isTransposed := m, n, has("col")
	switch parts[1] {
	case "a":
		columns = k
	case "b": // it is held as its transpose
		rows, columns, isTransposed = n, k, !isTransposed
	}
	l.callPacked(hook("matrix_"+parts[0]), c, integer(rows), integer(columns), element(types[0]), fmt.Sprint("i1 ", parts[1] > "b"), fmt.Sprint("i1 ", isTransposed))
	return true
}
