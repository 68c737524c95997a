package codegen

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// pointerSize is that of a generic pointer, and its alignment, on every target.
const pointerSize = 8

// address is a pointer with what is known about the memory behind it.
type address struct {
	ptr   *ir.Value
	align int64
	stack *ir.Value // the same in the stack's own address space, if it is an alloca
}

// moved returns the address of ptr, which lies some multiple of step bytes from a.
func (a address) moved(ptr *ir.Value, step int64) address {
	if step == 0 {
		return address{ptr: ptr, align: a.align}
	}
	lowestBit := step & -step
	return address{ptr: ptr, align: min(a.align, lowestBit)}
}

func (f *function) offset(a address, bytes int64) address {
	return a.moved(f.b.Offset(a.ptr, bytes), bytes)
}

// partAt returns the address of a field of a class's struct.
func (f *function) partAt(object address, r *record, i int64) address {
	return object.moved(f.b.Field(r.t, object.ptr, i), r.parts[i].offset)
}

func (f *function) elementAt(array address, elem *tree.Type, index *ir.Value) address {
	ptr := f.b.Index(f.Memory(elem), array.ptr, index).Named("arrayinit.element")
	return array.moved(ptr, stepOf(elem, index))
}

// stepOf returns a number that divides the offset of an element.
func stepOf(elem *tree.Type, index *ir.Value) int64 {
	if n, isKnown := index.Int(); isKnown {
		return n * elem.Size()
	}
	return elem.Size()
}

// allocate reserves stack memory. The program sees it through a generic pointer.
func (f *function) allocate(t *ir.Type, align int64, name string) address {
	stack := f.b.Alloca(t, align).Named(name)
	if f.suspensions != nil {
		f.suspensions.open = append(f.suspensions.open, stack)
	}
	a := address{ptr: stack, align: align, stack: stack}
	if stack.Type != ir.Ptr {
		if name != "" {
			name += ".ascast"
		}
		f.b.AtEntry(func() { a.ptr = f.b.Cast(ir.OpSpaceCast, stack, ir.Ptr, name) })
	}
	return a
}

func (f *function) temporary(t *tree.Type, name string) address {
	return f.allocate(f.Memory(t), t.Align(), name)
}

// adapt gives a pointer another address space, or any other value another type of its size.
func (f *function) adapt(v *ir.Value, to *ir.Type) *ir.Value {
	if v.Type.IsPointer() {
		return f.b.SpaceCast(v, to)
	}
	return f.b.Cast(ir.OpBitCast, v, to, "")
}

func (f *function) loadPointer(from *ir.Value) *ir.Value { return f.b.Load(ir.Ptr, from, pointerSize) }

// volatileIf returns the flags of an access to an object of type t.
func volatileIf(t *tree.Type) ir.Flags {
	if t.IsVolatile() {
		return ir.Volatile
	}
	return 0
}

func (f *function) copyBytes(to, from address, size int64) { f.copyWith(to, from, size, 0) }

func (f *function) copyWith(to, from address, size int64, flags ir.Flags) {
	if size > 0 {
		f.b.Copy(ir.OpMemCopy, to.ptr, to.align, from.ptr, from.align, f.m.ConstInt(ir.I64, size)).With(flags)
	}
}

func (f *function) clearBytes(to address, size int64) {
	if size > 0 {
		f.b.MemSet(to.ptr, to.align, f.m.ConstInt(ir.I8, 0), f.m.ConstInt(ir.I64, size))
	}
}
