package ptx

// This file makes the registers and the variables that declarations ask for.

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// A variable lies in memory. So does a parameter, until promote finds that it need not.
type variable struct {
	address *ir.Value
	// space is that of the number that mov gives for it. The address may be a generic one all the same.
	space             target.Space
	elementSize, size int64
}

// laneNames are the selectors of a vector register. The second four mean the same as the first.
const laneNames = "xyzwrgba"

// declare takes a declaration within a function.
func (r *reader) declare(d *declaration) {
	m := r.Func.Module
	for _, v := range d.variables {
		switch d.space {
		case "reg":
			r.declareRegister(d, v)
		case "local", "param":
			r.declareOnStack(d, v)
		default:
			// The prefix keeps it out of the way of the module's own names.
			g := newGlobal(m, "ptx."+v.name, d, v)
			g.HostVisible = false
			initialize(m, g, d, v, r.scopes)
			r.innermost().variables[v.name] = variableAt(g.Addr(), g.Space(), d, v)
		}
	}
}

func variableAt(address *ir.Value, space target.Space, d *declaration, v declarator) *variable {
	return &variable{address: address, space: space, elementSize: d.elementSize(), size: d.sizeOf(v)}
}

func refuseInitializer(d *declaration, v declarator) {
	if v.initializer != nil {
		invalid(d.line, "'%s' cannot have an initializer", v.name)
	}
}

func (r *reader) declareRegister(d *declaration, v declarator) {
	refuseInitializer(d, v)
	scope, t := r.innermost(), r.intType(d.typ.bits())
	switch {
	case v.extents != nil:
		unsupported(d.line, "the array of registers '%s'", v.name)
	case v.count > 0:
		scope.ranges[v.name] = registerRange{t, int(d.length), v.count}
	default:
		r.addRegister(scope, v.name, t, int(d.length))
	}
}

// addRegister makes one for each lane of a vector.
func (r *reader) addRegister(to *scope, name string, t *ir.Type, length int) {
	if length == 1 {
		to.registers[name] = r.newRegister(t)
		return
	}
	to.vectors[name] = length
	for i := range length {
		lane := r.newRegister(t)
		to.registers[name+"."+laneNames[i:i+1]] = lane
		to.registers[name+"."+laneNames[4+i:5+i]] = lane
	}
}

// contentOf returns an integer for a variable that is one number, and else an array of bytes.
func contentOf(m *ir.Module, d *declaration, v declarator) *ir.Type {
	if v.extents == nil && d.length == 1 {
		return m.Int(d.typ.bits())
	}
	return m.Array(ir.I8, d.sizeOf(v))
}

func (r *reader) declareOnStack(d *declaration, v declarator) *variable {
	refuseInitializer(d, v)
	slot := r.Alloca(contentOf(r.Func.Module, d, v), d.align)
	declared := variableAt(slot, target.Private, d, v)
	r.innermost().variables[v.name] = declared
	return declared
}

func linkageNamed(word string) ir.Linkage {
	switch word {
	case "":
		return ir.Internal
	case "weak", "common":
		return ir.Weak
	}
	return ir.External
}

// staticSpace returns that of a variable which is not on the stack.
func staticSpace(d *declaration) target.Space {
	switch d.space {
	case "global":
		return target.Global
	case "const":
		return target.Constant
	case "shared":
		return target.Shared
	}
	unsupported(d.line, "'.%s' outside a function", d.space)
	return 0
}

func newGlobal(m *ir.Module, symbol string, d *declaration, v declarator) *ir.Global {
	g := m.NewGlobal(symbol, nil, staticSpace(d))
	describeGlobal(m, g, d, v)
	return g
}

func describeGlobal(m *ir.Module, g *ir.Global, d *declaration, v declarator) {
	g.Content = m.Array(ir.I8, d.sizeOf(v))
	g.SourceName = v.name
	g.Linkage = linkageNamed(d.linkage)
	g.Align = d.align
	g.Managed = d.isManaged
	// The driver finds a variable by its name, whatever its linkage.
	g.HostVisible = g.Space() != target.Shared
}
