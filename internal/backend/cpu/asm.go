package cpu

import (
	"slices"
	"strconv"
	"strings"

	"gocc/internal/core/ir"
)

// lowerAsm replaces the inline assembly of the built-in headers, each statement of which is one instruction of PTX.
// An access to memory or arithmetic on halves becomes an operation, and the rest calls the runtime:
//
//	%1: i32 = asm "ld.global.cg.u32 $0, [$1];"(%p)    =>    %1: i32 = load %p align 4 volatile
//	%1: f32 = asm "tanh.approx.f32 $0, $1;"(%x)       =>    %1: f32 = call @gocc.device_ptx_tanh_approx_f32(%x)
//
// The user's own is refused, unless it is empty and so only stands in the optimizer's way.
func lowerAsm(p *program) {
	for _, f := range p.functions {
		f.Rewrite(func(b *ir.Builder, v *ir.Value) *ir.Value {
			if v.Op != ir.OpAsm {
				return v
			}
			return f.lowerAsm(b, v)
		})
	}
}

func (f *function) lowerAsm(b *ir.Builder, v *ir.Value) *ir.Value {
	asm := v.Aux.(*ir.Asm)
	text := strings.TrimSpace(asm.Template)
	keepsItsOperand := len(v.Args) == 1 && v.Args[0].Type == v.Type && slices.Equal(asm.Inputs, []string{"0"})
	switch {
	case text == "" && v.Type == ir.Void:
		return b.Fence(ir.SequentiallyConsistent, ir.ThreadScope)
	case text == "" && keepsItsOperand:
		return b.Apply(ir.OpFreeze, v.Args[0])
	case f.isUsers:
		return f.cannotRun(v, "inline asm")
	}

	// A predicate's register is declared before the instruction that sets it.
	text = strings.TrimPrefix(strings.TrimSuffix(text, ";"), "{ .reg .pred p; ")
	opcode, operands, _ := strings.Cut(text, " ")
	// The read of a special register goes by the register's name.
	if _, register, found := strings.Cut(operands, " %"); found && opcode == "mov.u32" {
		opcode = register
	}
	parts := strings.Split(opcode, ".")
	switch {
	case strings.HasPrefix(opcode, "ld.global."):
		return asmLoad(b, parts, v)
	case strings.HasPrefix(opcode, "st.global."):
		return asmStore(b, parts, v)
	case strings.HasPrefix(opcode, "atom.add.noftz."):
		return asmAtomicAdd(b, ptxFloat(b, parts[3]), v)
	case parts[0] == "atom" && strings.HasPrefix(parts[3], "v"):
		return asmAtomicAddVector(b, v)
	case strings.HasPrefix(opcode, "atom.sys."):
		return asmAtomic(b, parts[2], parts[3], v)
	case strings.Contains(operands, "}|p"):
		return f.cannotRun(v, "a sparse texture")
	case parts[0] == "tex" || parts[0] == "tld4":
		return f.program.asmTexture(b, parts, v)
	case parts[0] == "suld" || parts[0] == "sust":
		return f.program.asmSurface(b, parts, v)
	}
	if result := asmFloat(b, parts, v); result != nil {
		return result
	}
	if result := callEmulation(b, f.program.emulation("ptx."+opcode), v.Type, v.Args); result != nil {
		return result
	}
	return f.cannotRun(v, "the instruction '"+opcode+"'")
}

// asmAddress returns the first operand, which may be a number, as a pointer.
func asmAddress(b *ir.Builder, v *ir.Value) *ir.Value {
	return b.Cast(ir.OpIntToPtr, v.Args[0], ir.Ptr, "")
}

// ptxBits returns the width of a type such as u32.
func ptxBits(name string) int64 {
	bits, _ := strconv.ParseInt(name[1:], 10, 64) // the headers write no other
	return bits
}

// ptxLanes returns the length of the vector that an opcode such as ld.global.cg.v4.u32 names, or 1.
func ptxLanes(parts []string) int64 {
	switch {
	case slices.Contains(parts, "v2"):
		return 2
	case slices.Contains(parts, "v4"):
		return 4
	}
	return 1
}

// movedType returns the type in memory of a load or a store.
func movedType(m *ir.Module, parts []string) *ir.Type {
	t := m.Int(ptxBits(parts[len(parts)-1]))
	if lanes := ptxLanes(parts); lanes > 1 {
		return m.Vector(t, lanes)
	}
	return t
}

// asmLoad is volatile, as the asm is, so that a loop may wait on it.
func asmLoad(b *ir.Builder, parts []string, v *ir.Value) *ir.Value {
	m := b.Func.Module
	t := movedType(m, parts)
	loaded := b.Load(t, asmAddress(b, v), m.SizeOf(t)).With(ir.Volatile)
	if !t.IsVector() {
		return resize(b, loaded, v.Type)
	}
	result := ir.Poison(v.Type)
	for i := range t.Len {
		result = b.Insert(result, b.ExtractLane(loaded, i32(i)), i)
	}
	return result
}

func asmStore(b *ir.Builder, parts []string, v *ir.Value) *ir.Value {
	m := b.Func.Module
	t := movedType(m, parts)
	stored := ir.Poison(t)
	if t.IsVector() {
		for i, lane := range v.Args[1:] {
			stored = b.InsertLane(stored, lane, i32(i))
		}
	} else {
		stored = resize(b, v.Args[1], t)
	}
	return b.Store(stored, asmAddress(b, v), m.SizeOf(t)).With(ir.Volatile)
}

// asmAtomic takes the parts of an opcode such as atom.sys.min.u32.
func asmAtomic(b *ir.Builder, name, typeName string, v *ir.Value) *ir.Value {
	isUnsigned := typeName[0] == 'u'
	switch {
	case typeName[0] == 'f':
		return asmAtomicAdd(b, ptxFloat(b, typeName), v)
	case name == "min" && isUnsigned:
		return b.Atomic(ir.AtomicUMin, asmAddress(b, v), v.Args[1], ir.Relaxed, ir.SystemScope)
	case name == "max" && isUnsigned:
		return b.Atomic(ir.AtomicUMax, asmAddress(b, v), v.Args[1], ir.Relaxed, ir.SystemScope)
	}
	return ptxAtomic(b, name, asmAddress(b, v), v.Args[1])
}

// asmAtomicAdd adds floating-point numbers of type t, which the asm takes and gives as their bits.
func asmAtomicAdd(b *ir.Builder, t *ir.Type, v *ir.Value) *ir.Value {
	return bitCast(b, ptxAtomic(b, "add", asmAddress(b, v), bitCast(b, v.Args[1], t)), v.Type)
}

// asmAtomicAddVector adds several floats, each of which is atomic by itself.
func asmAtomicAddVector(b *ir.Builder, v *ir.Value) *ir.Value {
	first := asmAddress(b, v)
	result := ir.Poison(v.Type)
	for i, addend := range v.Args[1:] {
		old := ptxAtomic(b, "add", b.Index(ir.F32, first, i64(i)), addend)
		result = b.Insert(result, old, int64(i))
	}
	return result
}

// These are numbered as in textures.cpp.
var (
	imageShapes     = []string{"1d", "2d", "3d", "a1d", "a2d", "cube", "acube"}
	textureReadings = []string{"tex", "level", "grad", "r", "g", "b", "a", "fetch"}
	surfaceModes    = []string{"zero", "clamp", "trap"}
)

func imageShape(parts []string) *ir.Value {
	return i32(slices.IndexFunc(imageShapes, func(shape string) bool { return slices.Contains(parts, shape) }))
}

// asmTexture takes the parts of an opcode such as tex.level.2d.v4.f32.f32, whose last is the type of the coordinates.
func (p *program) asmTexture(b *ir.Builder, parts []string, v *ir.Value) *ir.Value {
	reading := "tex"
	if parts[len(parts)-1] == "s32" {
		reading = "fetch"
	} else if slices.Contains(textureReadings, parts[1]) {
		reading = parts[1]
	}
	return p.callPacked(b, "tex", v, imageShape(parts), i32(slices.Index(textureReadings, reading)))
}

// asmSurface takes the parts of an opcode such as sust.b.a2d.v2.b32.clamp.
func (p *program) asmSurface(b *ir.Builder, parts []string, v *ir.Value) *ir.Value {
	size := ptxLanes(parts) * ptxBits(parts[len(parts)-2]) / 8
	mode := slices.Index(surfaceModes, parts[len(parts)-1])
	return p.callPacked(b, parts[0], v, imageShape(parts), i32(size), i32(mode))
}
