package codegen

import (
	"slices"
	"strconv"

	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// asmCall gathers the operands of an asm statement.
type asmCall struct {
	ir.Asm
	args    []*ir.Value
	results []*ir.Type
}

func (a *asmCall) addArg(v *ir.Value, pointee *ir.Type) {
	a.args = append(a.args, v)
	a.Pointees = append(a.Pointees, pointee)
}

func (a *asmCall) addInput(constraint string, v *ir.Value, pointee *ir.Type) {
	a.Inputs = append(a.Inputs, constraint)
	a.addArg(v, pointee)
}

func (f *function) asm(s *tree.Asm) {
	call := &asmCall{Asm: ir.Asm{Template: s.Template, Clobbers: s.Clobbers}}
	places := make([]place, len(s.Outputs))
	for i, o := range s.Outputs {
		places[i] = f.place(o.X)
		if o.InMemory {
			call.Outputs = append(call.Outputs, ir.InMemory)
			call.addArg(places[i].ptr, f.Memory(places[i].t))
		} else {
			call.Outputs = append(call.Outputs, o.Constraint)
			call.results = append(call.results, f.registerType(o.X.Type()))
		}
	}
	for _, o := range s.Inputs {
		if o.InMemory {
			p := f.place(o.X)
			call.addInput(ir.InMemory, p.ptr, f.Memory(p.t))
		} else {
			call.addInput(o.Constraint, f.registerInput(o.X), nil)
		}
	}
	// An output marked "+" is an input as well. These come last, where they change no operand's number.
	for i, o := range s.Outputs {
		if o.ReadWrite && o.InMemory {
			call.addInput(ir.InMemory, places[i].ptr, f.Memory(places[i].t))
		} else if o.ReadWrite {
			call.addInput(strconv.Itoa(i), f.registerValue(places[i], o.X.Type()), nil)
		}
	}

	result := f.callAsm(s, call)

	var next int64
	for i, o := range s.Outputs {
		if o.InMemory {
			continue
		}
		v := result
		if len(call.results) > 1 {
			v = f.b.Extract(result, next)
			next++
		}
		if o.X.Type().LivesInMemory() {
			f.b.Store(v, places[i].ptr, places[i].align)
		} else {
			f.store(v, places[i])
		}
	}
}

// registerType is that of an operand in a register, where a class travels as an integer.
func (f *function) registerType(t *tree.Type) *ir.Type {
	if t.LivesInMemory() {
		return f.m.Int(8 * t.Size())
	}
	return f.Memory(t)
}

func (f *function) registerInput(x tree.Expr) *ir.Value {
	switch {
	case x.Category() != tree.PRValue:
		return f.registerValue(f.place(x), x.Type())
	case x.Type().LivesInMemory():
		return f.registerValue(place{address: f.spill(x)}, x.Type())
	}
	return f.scalar(x)
}

func (f *function) registerValue(p place, t *tree.Type) *ir.Value {
	if t.LivesInMemory() || t.Kind == tree.Bool {
		return f.b.Load(f.registerType(t), p.ptr, p.align).With(volatileIf(t))
	}
	return f.load(p)
}

func (f *function) callAsm(s *tree.Asm, call *asmCall) *ir.Value {
	effects := f.effectsOf(s)
	// NVPTX's alias analysis takes asm that is not volatile to read no memory, whatever its attributes say.
	call.Volatile = effects != noEffects
	call.Flags = f.callFlags(false)
	namesMemory := slices.Contains(call.Clobbers, "memory") || slices.Contains(call.ArgConstraints(), ir.InMemory)
	if effects == noEffects && !namesMemory {
		call.Flags |= ir.NoMemory
	} else if effects == readsMemory && !namesMemory {
		call.Flags |= ir.OnlyReads
	}

	result := ir.Void
	if len(call.results) == 1 {
		result = call.results[0]
	} else if len(call.results) > 1 {
		result = f.m.Struct(call.results...)
	}
	return f.b.Asm(&call.Asm, result, call.args...)
}
