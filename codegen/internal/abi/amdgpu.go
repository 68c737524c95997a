package abi

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

const argumentRegisters = 16

// amdgpu passes small classes in registers while those last, and a kernel's arguments in its argument segment.
type amdgpu struct {
	Types
	isKernel  bool
	registers int64
}

func (a *amdgpu) result(t *tree.Type) Passing {
	if t.Kind != tree.Record {
		return direct(a, t)
	}
	if small, ok := a.small(t); ok {
		return small
	}
	if registersFor(t) <= argumentRegisters {
		return Passing{Way: Coerced, Type: a.Memory(t)}
	}
	return Passing{Way: Indirect, Space: target.Private}
}

func (a *amdgpu) param(t *tree.Type) Passing {
	if a.isKernel {
		return a.kernelParam(t)
	}
	needed := registersFor(t)
	if t.Kind != tree.Record {
		a.registers = max(a.registers-needed, 0)
		return direct(a, t)
	}
	if small, ok := a.small(t); ok {
		if small.Way != Ignored && onlyElement(t) == nil {
			a.registers = max(a.registers-(t.Size()+3)/4, 0)
		}
		return small
	}
	if needed <= a.registers {
		a.registers -= needed
		return Passing{Way: Flattened, Type: a.Memory(t)}
	}
	return Passing{Way: ByRef, Space: target.Private}
}

// small handles the classes that travel the same way however many registers are left.
func (a *amdgpu) small(t *tree.Type) (Passing, bool) {
	switch size := t.Size(); {
	case holdsNothing(t):
		return Passing{Way: Ignored}, true
	case onlyElement(t) != nil:
		return Passing{Way: Coerced, Type: a.Value(onlyElement(t))}, true
	case size <= 2:
		return Passing{Way: Coerced, Type: ir.I16}, true
	case size <= 4:
		return Passing{Way: Coerced, Type: ir.I32}, true
	case size <= 8:
		return Passing{Way: Coerced, Type: a.Module().Array(ir.I32, 2)}, true
	}
	return Passing{}, false
}

func (a *amdgpu) kernelParam(t *tree.Type) Passing {
	p := Passing{Way: Direct}
	if t.Kind == tree.Record {
		scalar := onlyElement(t)
		if scalar == nil || scalar.Align() != t.Align() {
			return Passing{Way: ByRef, Space: target.Constant}
		}
		p.Way, t = Coerced, scalar
	}
	p.Type = a.Value(t)
	// The host can pass no pointer but a global one, and saying so lets the back end use global loads.
	if p.Type == ir.Ptr && a.Module().Target.Hosted {
		p.Type = a.Module().Pointer(target.Global)
	}
	return p
}

func eachPart(class *tree.Class, visit func(*tree.Type)) {
	for _, base := range class.Bases {
		visit(base.Class.Type)
	}
	for _, f := range class.Fields {
		if !f.IsPadding() {
			visit(f.Type)
		}
	}
}

func holdsNothing(t *tree.Type) bool {
	if t.Kind == tree.Array {
		return t.Len == 0 || holdsNothing(t.Elem)
	}
	nothing := t.Kind == tree.Record && !t.Class.Dynamic
	if nothing {
		eachPart(t.Class, func(part *tree.Type) { nothing = nothing && holdsNothing(part) })
	}
	return nothing
}

// onlyElement returns the one scalar or vector that fills a class, or nil.
func onlyElement(t *tree.Type) (only *tree.Type) {
	for t.Kind == tree.Array && t.Len == 1 {
		t = t.Elem
	}
	if t.Kind == tree.Array || t.IsMethodPointer() || isX87(t) {
		return nil
	}
	if t.Kind != tree.Record {
		return t
	}
	count := 0
	eachPart(t.Class, func(part *tree.Type) {
		if !holdsNothing(part) {
			only = onlyElement(part)
			count++
		}
	})
	if count != 1 || only == nil || only.Size() != t.Size() {
		return nil
	}
	return only
}

// registersFor counts as Clang does, which leaves out the bases of a class.
func registersFor(t *tree.Type) (n int64) {
	switch {
	case t.IsVector() && t.Elem.Size() == 2:
		return (t.Len + 1) / 2
	case t.IsVector():
		return t.Len * ((t.Elem.Size() + 3) / 4)
	case t.Kind != tree.Record:
		return (t.Size() + 3) / 4
	}
	for _, f := range t.Class.Fields {
		n += registersFor(f.Type)
	}
	return n
}
