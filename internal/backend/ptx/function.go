package ptx

// This file reads the definition of a function or a kernel: how it gets its parameters, and how it gives its results.
//
// A parameter that is one number travels as an integer of its width, and one that is an array by its address. The
// caller also provides the memory for a result that is an array.

import (
	"slices"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// definition is what a reader knows of the function of a module that it is in.
type definition struct {
	*function
	lines
}

// isInMemory reports whether a parameter or a result travels by its address.
func (f *function) isInMemory(d *declaration) bool {
	v := d.variables[0]
	isNumber := v.extents == nil && d.length == 1
	// A kernel's parameter has one address for all threads.
	return d.space == "param" && (!isNumber || f.isKernel && f.takesAddressOf(v.name))
}

// takesAddressOf reports whether a parameter is used other than by loads that name it.
func (f *function) takesAddressOf(name string) bool {
	for i := range f.body {
		s := &f.body[i]
		for _, o := range s.operands {
			isStoredTo := s.name == "st" && len(o.parts) > 0 && o.parts[0].name == name
			if o.name == name || isStoredTo {
				return true
			}
		}
	}
	return false
}

func (d *declaration) valueType(m *ir.Module) *ir.Type { return m.Int(d.typ.bits() * d.length) }

func signatureOf(m *ir.Module, f *function) *ir.Signature {
	sig := ir.NewSignature(ir.Void)
	inMemory := func(d *declaration, flags ir.ParamFlags) ir.Param {
		return ir.Param{Type: ir.Ptr, Flags: flags, Pointee: m.Array(ir.I8, d.sizeOf(d.variables[0])), Align: d.align}
	}
	var results []*ir.Type
	for _, d := range f.results {
		switch {
		case f.isKernel:
			invalid(d.line, "a kernel has no result")
		case !f.isInMemory(d):
			results = append(results, d.valueType(m))
		case len(f.results) > 1:
			unsupported(d.line, "an array among several results")
		default:
			sig.Params = append(sig.Params, inMemory(d, ir.StructResult))
		}
	}
	switch {
	case len(results) == 1:
		sig.Result.Type = results[0]
	case len(results) > 1:
		sig.Result.Type = m.Struct(results...)
	}
	for _, d := range f.params {
		switch {
		case f.isKernel && (d.space != "param" || d.sizeOf(d.variables[0]) == 0):
			invalid(d.line, "'%s' cannot be a parameter of a kernel", d.variables[0].name)
		case !f.isInMemory(d):
			sig.Params = append(sig.Params, ir.Param{Type: d.valueType(m)})
		case f.isKernel:
			sig.Params = append(sig.Params, inMemory(d, ir.ByValue|ir.GridConstant))
		default:
			sig.Params = append(sig.Params, inMemory(d, ir.ByRef))
		}
	}
	return sig
}

func (m *moduleReader) define(syntax *function) {
	f := m.IR.Lookup(syntax.name).Func
	r := &reader{
		builder:    builder{f.Define(nil)},
		scopes:     []*scope{m.scope, newScope()},
		definition: &definition{function: syntax, lines: lines{module: m.IR, files: m.syntax.files}},
	}
	f.Pos = r.definition.start(syntax)
	r.Pos = f.Pos
	params := f.Params
	for _, d := range syntax.results {
		if syntax.isInMemory(d) {
			r.innermost().variables[d.variables[0].name] = variableAt(params[0], target.Private, d, d.variables[0])
			params = params[1:]
		} else {
			r.declare(d)
		}
	}
	for i, d := range syntax.params {
		r.receive(d, params[i])
	}
	r.read(withoutIdleLabels(syntax.body))
	if r.Reachable() {
		r.leave()
	}
	r.Finish()

	orderBlocks(f)
	slots := promote(f)
	recoverPointers(f, slots)
	removeUnused(f)
	clearSlots(f, slots)
	if syntax.isKernel {
		m.Kernels = append(m.Kernels, describeKernel(f, syntax))
	}
}

// withoutIdleLabels drops those that only a debugger needs, which would cut blocks in two.
func withoutIdleLabels(body []statement) []statement {
	isTarget := map[string]bool{}
	for i := range body {
		s := &body[i]
		if s.name == "bra" && len(s.operands) > 0 {
			isTarget[s.operands[0].name] = true
		}
		for _, name := range s.targets {
			isTarget[name] = true
		}
	}
	return slices.DeleteFunc(body, func(s statement) bool { return s.kind == labelStatement && !isTarget[s.name] })
}

// receive declares a parameter.
func (r *reader) receive(d *declaration, param *ir.Value) {
	f, v := r.definition.function, d.variables[0]
	switch size := d.sizeOf(v); {
	case !f.isInMemory(d):
		r.declare(d)
		r.formal(d).put(operand{kind: nameOperand, name: v.name}, param)
	case f.isKernel:
		r.innermost().variables[v.name] = variableAt(param, ParamSpace, d, v)
	case size > 0 && f.takesAddressOf(v.name):
		// The function may change it, which its caller must not see.
		r.Copy(ir.OpMemCopy, r.declareOnStack(d, v).address, d.align, param, 1, ir.ConstInt(ir.I64, size))
	default:
		r.innermost().variables[v.name] = variableAt(param, target.Private, d, v)
	}
}

// formal returns an instruction that stands for the passing of a parameter or a result.
func (r *reader) formal(d *declaration) *instruction {
	return newInstruction(r, &statement{line: d.line, name: "." + d.space})
}

// leave returns from the function.
func (r *reader) leave() {
	f, t := r.definition.function, r.Func.Sig.Result.Type
	if t == ir.Void {
		r.Return(nil)
		return
	}
	whole := ir.Poison(t)
	for i, d := range f.results {
		result := r.formal(d).take(operand{kind: nameOperand, name: d.variables[0].name}, d.valueType(r.Func.Module))
		if len(f.results) == 1 {
			whole = result
		} else {
			whole = r.Insert(whole, result, int64(i))
		}
	}
	r.Return(whole)
}

func describeKernel(f *ir.Func, syntax *function) Kernel {
	k := Kernel{Func: f}
	for _, d := range syntax.params {
		k.Params = append(k.Params, Param{Size: d.sizeOf(d.variables[0]), Align: d.align})
	}
	for name, numbers := range syntax.directives {
		switch name {
		case "maxntid":
			f.Launch.MaxThreads = numbers[0] * numbers[1] * numbers[2]
		case "reqntid":
			k.RequiredBlock = [3]int64(numbers)
		case "minnctapersm":
			f.Launch.MinBlocks = numbers[0]
		case "maxnreg":
			f.Launch.MaxRegisters = numbers[0]
		case "reqnctapercluster":
			f.Launch.Cluster = [3]int64(numbers)
		case "maxclusterrank":
			f.Launch.MaxClusterBlocks = numbers[0]
		case "explicitcluster":
			k.NeedsCluster = true
		}
	}
	if block := k.RequiredBlock; block[0] != 0 {
		f.Launch.MaxThreads = block[0] * block[1] * block[2]
	}
	return k
}
