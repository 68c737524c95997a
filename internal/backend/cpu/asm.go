package cpu

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// asm runs the inline assembly of the built-in headers, and that of the user only if it is empty.
func (l *lowering) asm(c call) {
	start := strings.IndexByte(c.callee, '"')
	text := strings.TrimSpace(unquote(c.callee[start : quoteEnd(c.callee, start)+1]))
	// A predicate's register comes before the instruction that sets it.
	opcode, operands, _ := strings.Cut(strings.TrimPrefix(strings.TrimSuffix(text, ";"), "{ .reg .pred p; "), " ")
	parts, result := strings.Split(opcode, "."), lastType(c.head)
	if _, register, found := strings.Cut(operands, " %"); opcode == "mov.u32" && found {
		opcode = register
	}
	switch {
	case text == "" && result == "void":
		l.finish(`fence syncscope("singlethread") seq_cst`)
	case text == "" && len(c.args) == 1 && typeOf(c.args[0]) == result && strings.Contains(c.callee, ",0"):
		l.finish("freeze %s", c.args[0])
	case l.f.hasLines:
		l.cannotRun("inline asm")
	case strings.HasPrefix(opcode, "ld.global."):
		l.asmLoad(parts, result, l.pointer(c.args[0]))
	case strings.HasPrefix(opcode, "st.global."):
		l.asmStore(parts, l.pointer(c.args[0]), c.args[1:])
	case strings.HasPrefix(opcode, "atom.add.noftz."):
		l.asmAddPair(parts[3], l.pointer(c.args[0]), c.args[1])
	case parts[0] == "atom" && parts[3][0] == 'v':
		l.asmAddVector(result, l.pointer(c.args[0]), c.args[1:])
	case strings.HasPrefix(opcode, "atom.sys."):
		l.asmAtomic(parts[2], parts[3][0], l.pointer(c.args[0]), c.args[1])
	case strings.Contains(operands, "}|p"):
		l.cannotRun("a sparse texture")
	case slices.Contains([]string{"tex", "tld4", "suld", "sust"}, parts[0]):
		l.image(parts, c)
	case l.asmSmallFloat(parts, c):
	case !l.callRuntime(l.standIn("ptx."+opcode), c):
		l.cannotRun("the instruction '" + opcode + "'")
	}
}

func (l *lowering) pointer(operand string) string {
	if typeOf(operand) == "ptr" {
		return operand
	}
	return "ptr " + l.compute("inttoptr %s to ptr", operand)
}

// movedType returns the type in memory, and its size, given the parts of an opcode such as ld.global.cg.v4.u32.
func movedType(parts []string) (typ string, size int64) {
	bits, _ := strconv.ParseInt(parts[len(parts)-1][1:], 10, 64)
	if parts[len(parts)-2] == "v4" {
		return fmt.Sprintf("<4 x i%d>", bits), bits / 2
	}
	return fmt.Sprint("i", bits), bits / 8
}

// asmLoad is volatile, as the asm is, so that a loop may wait on it.
func (l *lowering) asmLoad(parts []string, result, pointer string) {
	typ, size := movedType(parts)
	loaded := l.compute("load volatile %s, %s, align %d", typ, pointer, size)
	if !isVector(typ) {
		l.finish("%s", resize(loaded, 8*size, result))
		return
	}
	count, element := sequence(typ)
	all := "poison"
	for i := range count {
		all = l.compute("insertvalue %s %s, %s %s, %d", result, all, element, l.compute("extractelement %s %s, i32 %d", typ, loaded, i), i)
	}
	l.finish("freeze %s %s", result, all)
}

func (l *lowering) asmStore(parts []string, pointer string, values []string) {
	typ, size := movedType(parts)
	stored := "poison"
	for i, value := range values {
		if isVector(typ) {
			stored = l.compute("insertelement %s %s, %s, i32 %d", typ, stored, value, i)
		} else {
			stored = l.compute("%s", resize(valueOf(value), scalarBits(typeOf(value)), typ))
		}
	}
	l.finish("store volatile %s %s, %s, align %d", typ, stored, pointer, size)
}

func (l *lowering) asmAtomic(op string, kind byte, pointer, value string) {
	if kind != 'f' {
		l.finish("%s", l.atomic(op, false, kind == 'u', pointer, value))
		return
	}
	float := map[string]string{"i32": "float", "i64": "double"}[typeOf(value)]
	old := l.compute("%s", l.atomic(op, true, false, pointer, float+" "+l.compute("bitcast %s to %s", value, float)))
	l.finish("bitcast %s %s to %s", float, old, typeOf(value))
}

func (l *lowering) asmAddPair(kind, pointer, bits string) {
	pair := map[string]string{"f16x2": "<2 x half>", "bf16x2": "<2 x bfloat>"}[kind]
	old := l.compute("%s", l.atomic("add", true, false, pointer, pair+" "+l.compute("bitcast %s to %s", bits, pair)))
	l.finish("bitcast %s %s to i32", pair, old)
}

func (l *lowering) asmAddVector(result, pointer string, floats []string) {
	all := "poison"
	for i, value := range floats {
		element := "ptr " + l.compute("getelementptr inbounds float, %s, i64 %d", pointer, i)
		all = l.compute("insertvalue %s %s, float %s, %d", result, all, l.compute("%s", l.atomic("add", true, false, element, value)), i)
	}
	l.finish("freeze %s %s", result, all)
}
