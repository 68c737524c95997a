package codegen

import (
	"slices"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir"

	"gocc/codegen/internal/llvm"
	"gocc/internal/core/tree"
)

// asmCall gathers the operands of an asm statement in LLVM's order: outputs, inputs, and the inputs that "+" implies.
type asmCall struct {
	constraints []string
	params      []llvm.Type
	args        []llvm.Value
}

func (a *asmCall) add(constraint string, v llvm.Value, attr llvm.Attr) {
	a.constraints, a.params, a.args = append(a.constraints, constraint), append(a.params, v.Type()), append(a.args, llvm.WithAttr(v, attr))
}

func (f *function) addMemoryOperand(a *asmCall, prefix string, p place) {
	t := f.Memory(p.t)
	a.add(prefix+"*m", f.b.PointingTo(p.ptr, t), f.m.TypeAttr("elementtype", t))
}

// registerType is that of an operand in a register, where a class travels as an integer.
func (f *function) registerType(t *tree.Type) llvm.Type {
	if t.LivesInMemory() {
		return f.m.Int(8 * t.Size())
	}
	return f.Memory(t)
}

func (f *function) asm(s *tree.Asm) {
	var call asmCall
	var results []llvm.Type
	places := make([]place, len(s.Outputs))
	for i, o := range s.Outputs {
		if places[i] = f.place(o.X); o.InMemory {
			f.addMemoryOperand(&call, "=", places[i])
		} else {
			call.constraints, results = append(call.constraints, "="+o.Constraint), append(results, f.registerType(o.X.Type()))
		}
	}
	for _, o := range s.Inputs {
		switch {
		case o.InMemory:
			f.addMemoryOperand(&call, "", f.place(o.X))
		case o.X.Category() != tree.PRValue:
			call.add(o.Constraint, f.registerValue(f.place(o.X), o.X.Type()), "")
		case o.X.Type().LivesInMemory():
			call.add(o.Constraint, f.registerValue(place{address: f.spill(o.X)}, o.X.Type()), "")
		default:
			call.add(o.Constraint, f.scalar(o.X), "")
		}
	}
	for i, o := range s.Outputs {
		if o.ReadWrite && o.InMemory {
			f.addMemoryOperand(&call, "", places[i])
		} else if o.ReadWrite {
			call.add(strconv.Itoa(i), f.registerValue(places[i], o.X.Type()), "")
		}
	}
	result := f.callAsm(s, &call, results)
	n := 0
	for i, o := range s.Outputs {
		if o.InMemory {
			continue
		}
		v := result
		if n++; len(results) > 1 {
			v = f.b.ExtractValue(result, n-1)
		}
		if o.X.Type().LivesInMemory() {
			f.b.Store(v, places[i].ptr, places[i].align, false)
		} else {
			f.store(v, places[i])
		}
	}
}

func (f *function) registerValue(p place, t *tree.Type) llvm.Value {
	if t.LivesInMemory() || t.Kind == tree.Bool {
		return f.b.Load(f.registerType(t), p.ptr, p.align, t.IsVolatile())
	}
	return f.load(p)
}

func (f *function) callAsm(s *tree.Asm, call *asmCall, results []llvm.Type) llvm.Value {
	for _, clobber := range s.Clobbers {
		call.constraints = append(call.constraints, "~{"+clobber+"}")
	}
	if f.Target.IsHost() {
		call.constraints = append(call.constraints, "~{dirflag}", "~{fpsr}", "~{flags}")
	}
	result := llvm.Void
	if len(results) == 1 {
		result = results[0]
	} else if len(results) > 1 {
		result = f.m.Struct(false, results...)
	}
	sig := f.m.Signature(result, call.params, false)
	effects := f.effectsOf(s)
	// NVPTX's alias analysis takes asm without side effects to read no memory, whatever its attributes say.
	text := f.b.InlineAsm(sig, s.Template, strings.Join(call.constraints, ","), effects != noEffects)
	inst := f.b.Call(sig, text, call.args, "")
	if f.LineTables {
		// LLVM repeats this in its complaints.
		llvm.Attach(&inst.Metadata, "srcloc", f.m.Node(f.m.Operand(i64(int64(s.Pos)))))
	}
	attrs := f.callAttrs()
	if effects != anyEffects && !slices.ContainsFunc(call.constraints, func(c string) bool { return c == "~{memory}" || strings.HasSuffix(c, "*m") }) {
		attrs = attrs.With(f.memoryAttr(effects == readsMemory))
	}
	inst.FuncAttrs, inst.FastMathFlags = []ir.FuncAttribute{attrs}, nil
	return inst
}
