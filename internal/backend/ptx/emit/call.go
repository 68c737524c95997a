package emit

import (
	"strconv"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// This file holds the calling convention, which is nvcc's. Arguments and results are variables of the space .param.
// A class is an array of bytes there. A scalar is one of 32 or 64 bits, but in a kernel it has its own size.

const resultName = "func_retval0"

// slot is the variable of a parameter or a result.
type slot struct {
	size, align int64  // the arguments for "..." have no size
	scalar      string // its type, unless it is an array
}

func (m *module) slotOf(p ir.Param, isKernel bool) slot {
	t := p.Type
	if p.Has(ir.ByValue) {
		return slot{size: max(m.SizeOf(p.Pointee), 1), align: max(p.Align, 1)}
	}
	if p.Has(ir.Packed) {
		return slot{align: 8}
	}
	s := slot{size: max(m.SizeOf(t), 1), align: m.AlignOf(t)}
	switch {
	case isComposite(t) || isWide(t) || isHalf(t):
	case isKernel && t.IsFloat():
		s.scalar = floatType(t)
	case isKernel:
		s.scalar = memoryType(integerClass(8*s.size), 8*s.size, unsigned)
	default:
		s.size = max(s.size, 4)
		s.align = s.size
		s.scalar = integerClass(8 * s.size).untyped()
	}
	return s
}

func appendSlot(text []byte, s slot, name string) []byte {
	text = append(text, ".param"...)
	if s.scalar != "" {
		return appendAll(text, " ", s.scalar, " ", name)
	}
	return appendArray(text, name, s.size, s.align)
}

func appendArray(text []byte, name string, size, align int64) []byte {
	text = strconv.AppendInt(append(text, " .align "...), align, 10)
	text = appendAll(text, " .b8 ", name, "[")
	if size > 0 {
		text = strconv.AppendInt(text, size, 10)
	}
	return append(text, ']')
}

func paramName(function string, i int) string { return function + "_param_" + strconv.Itoa(i) }

// appendHead writes what a function's declaration and its definition start with.
func (m *module) appendHead(text []byte, f *ir.Func) []byte {
	isKernel := f.Flags.Has(ir.Kernel)
	text = append(text, linkageOf(&f.Symbol)...)
	if isKernel {
		text = append(text, ".entry "...)
	} else {
		text = m.appendResult(append(text, ".func "...), f.Sig, resultName)
	}
	name := spell(&f.Symbol)
	text = appendAll(text, name, "(")
	for i, p := range f.Sig.Params {
		text = appendSlot(appendAll(text, when(i > 0, ","), "\n\t"), m.slotOf(p, isKernel), paramName(name, i))
	}
	return appendAll(text, when(len(f.Sig.Params) > 0, "\n"), ")")
}

func (m *module) appendResult(text []byte, sig *ir.Signature, name string) []byte {
	if sig.Result.Type == ir.Void {
		return text
	}
	return append(appendSlot(append(text, '('), m.slotOf(sig.Result, false), name), ") "...)
}

// appendDirectives writes what bounds the launches of a kernel.
func appendDirectives(text []byte, f *ir.Func) []byte {
	add := func(directive string, numbers ...int64) {
		if numbers[0] == 0 || !f.Flags.Has(ir.Kernel) {
			return
		}
		text = append(text, directive...)
		for i, n := range numbers {
			text = strconv.AppendInt(appendAll(text, when(i > 0, ","), " "), n, 10)
		}
		text = append(text, '\n')
	}
	launch := f.Launch
	add(".maxntid", launch.MaxThreads, 1, 1)
	add(".minnctapersm", launch.MinBlocks)
	add(".maxnreg", launch.MaxRegisters)
	if f.Module.Target.SM >= 90 {
		add(".explicitcluster\n.reqnctapercluster", launch.Cluster[:]...)
		add(".maxclusterrank", launch.MaxClusterBlocks)
	}
	return text
}

func slotAccess(name string, s slot) access {
	return access{place: place{space: paramSpace, symbol: name}, align: s.align}
}

// pass writes an argument or a result into its variable.
func (f *function) pass(name string, p ir.Param, v *ir.Value) {
	s := f.slotOf(p, false)
	to := slotAccess(name, s)
	switch t := v.Type; {
	case p.Has(ir.ByValue):
		f.copyObject(to, access{place: f.placeOf(v), align: s.align}, f.SizeOf(p.Pointee))
	case s.scalar != "" && t.IsInt():
		extended := f.resize(f.operand(v), t.Bits, 8*s.size, signedIf(p.Has(ir.SignExtend)))
		f.transfer(to, f.list(extended), 8*s.size, true)
	default:
		f.store(to, t, f.operands(v))
	}
}

// copyObject copies one of any size, a little at a time so that few registers are in use.
func (f *function) copyObject(to, from access, size int64) {
	for done := int64(0); done < size; done += longestUnrolledCopy {
		f.copyBytes(to.at(done), from.at(done), min(size-done, longestUnrolledCopy))
	}
}

// receive reads a parameter or a result from its variable.
func (f *function) receive(name string, p ir.Param, isKernel bool) []operand {
	s := f.slotOf(p, isKernel)
	from := slotAccess(name, s)
	from.extends = signedIf(p.Has(ir.SignExtend))
	if s.scalar == "" || !p.Type.IsInt() || isKernel && p.Type != ir.I1 {
		return f.load(from, p.Type)
	}
	whole := f.newRegisters(integerClass(8*s.size), 1)
	f.transfer(from, whole, 8*s.size, false)
	if p.Type == ir.I1 {
		return f.list(f.compare(ir.NE, 8, whole[0], immediate(b32, 0)))
	}
	return f.list(f.resize(whole[0], 8*s.size, p.Type.Bits, anySign))
}

func (f *function) receiveParams() {
	f.openFrame()
	isKernel := f.fn.Flags.Has(ir.Kernel)
	needsCopy := f.paramsToCopy()
	for i, v := range f.fn.Params {
		p, s := f.fn.Sig.Params[i], &f.values[v.ID]
		switch {
		case s.uses == 0:
		case p.Has(ir.ByValue):
			passed := slotAccess(paramName(f.name, i), f.slotOf(p, isKernel))
			s.place = passed.place
			if needsCopy[v] && !p.Has(ir.GridConstant) {
				s.place = f.reserve(f.SizeOf(p.Pointee), passed.align)
				f.copyObject(access{place: s.place, align: passed.align}, passed, f.SizeOf(p.Pointee))
			}
			s.operands = f.list(f.pointerTo(s.place, v.Type))
		case p.Has(ir.Packed):
			// To take the address of a function's parameter puts it into local memory.
			s.place = place{space: target.Private, base: f.baseOf(place{symbol: paramName(f.name, i)})}
			s.operands = f.list(f.pointerTo(s.place, v.Type))
		default:
			f.define(v, f.receive(paramName(f.name, i), p, isKernel))
		}
	}
}

// paramsToCopy finds those passed by value that cannot stay where they are: their variables can only be read, and
// outside a kernel only at offsets that are known.
func (f *function) paramsToCopy() map[*ir.Value]bool {
	var roots []*ir.Value // by ID, the parameter that a pointer is derived from
	for i, v := range f.fn.Params {
		if f.fn.Sig.Params[i].Has(ir.ByValue) {
			if roots == nil {
				roots = make([]*ir.Value, len(f.values))
			}
			roots[v.ID] = v
		}
	}
	if roots == nil {
		return nil
	}
	for _, b := range f.blocks {
		for _, v := range b.Values {
			if isAddressing(v) && v.Op != ir.OpSpaceCast {
				roots[v.ID] = roots[v.Args[0].ID]
			}
		}
	}
	needsCopy := map[*ir.Value]bool{}
	for _, b := range f.blocks {
		for _, v := range b.Values {
			for i, arg := range v.Args {
				if root := roots[arg.ID]; root != nil && !f.onlyReadsThrough(v, i) {
					needsCopy[root] = true
				}
			}
		}
	}
	return needsCopy
}

func (f *function) onlyReadsThrough(v *ir.Value, arg int) bool {
	switch v.Op {
	case ir.OpLoad, ir.OpField, ir.OpDescribe, ir.OpLifetimeStart, ir.OpLifetimeEnd, ir.OpAssumeAligned:
		return true
	case ir.OpSpaceCast:
		return v.Type.Space == paramSpace
	case ir.OpIndex, ir.OpElement:
		return v.Args[1].Op == ir.OpConst || f.fn.Flags.Has(ir.Kernel)
	case ir.OpMemCopy, ir.OpMemMove:
		return arg == 1
	case ir.OpCall:
		return arg > 0 && v.Aux.(*ir.Call).Sig.Params[arg-1].Has(ir.ByValue)
	}
	return false
}

func (f *function) call(v *ir.Value) []operand {
	sig := v.Aux.(*ir.Call).Sig
	if len(v.Args)-1 != len(sig.Params) {
		f.refuse("PTX cannot pass arguments through '...' to this function")
	}
	callee := v.Callee()
	if callee != nil && callee.Flags.Has(ir.Kernel) {
		f.refuse("a kernel cannot be called as a function")
	}
	// A direct call must fit the declaration, which one through a cast need not.
	isDirect := callee != nil && f.sameSlots(sig, callee.Sig)
	var pointer operand
	if !isDirect {
		pointer = f.inRegister(f.operand(v.Args[0]))
	}

	f.verbatim("\t{\n")
	names := make([]string, len(sig.Params))
	for i, p := range sig.Params {
		names[i] = f.unshadowing("param" + strconv.Itoa(i))
		if p.Has(ir.Packed) {
			f.passPacked(names[i], f.slotOf(p, false), rootOf(v.Args[i+1]))
			continue
		}
		f.declareSlot(names[i], f.slotOf(p, false))
		f.pass(names[i], p, v.Args[i+1])
	}
	returned := f.unshadowing("retval0")
	hasResult := sig.Result.Type != ir.Void
	if hasResult {
		f.declareSlot(returned, f.slotOf(sig.Result, false))
	}
	var prototype string
	if isDirect {
		f.op("call.uni ", when(hasResult, "("+returned+"), "), f.refer(&callee.Symbol))
	} else {
		prototype = f.declarePrototype(sig)
		f.op("call ", when(hasResult, "("+returned+"), ")).mention(pointer, false)
	}
	f.say(", (")
	for i, name := range names {
		f.say(when(i > 0, ", "), name)
	}
	f.say(")", when(!isDirect, ", "), prototype)

	var result []operand
	if hasResult {
		result = f.receive(returned, sig.Result, false)
	}
	f.verbatim("\t}\n")
	return result
}

// unshadowing returns a name for a call's variable that hides no symbol.
func (m *module) unshadowing(name string) string { return name + when(m.Lookup(name) != nil, "_$_") }

// passPacked gives the variable for "..." the size of this call's buffer.
func (f *function) passPacked(name string, s slot, buffer *ir.Value) {
	if buffer.Op != ir.OpAlloca {
		f.refuse("relocatable code cannot pass on the arguments for '...'")
	}
	size := f.SizeOf(buffer.AuxType())
	s.size = max(size, 1)
	f.declareSlot(name, s)
	f.copyObject(slotAccess(name, s), access{place: f.placeOf(buffer), align: buffer.AuxInt}, size)
}

func (m *module) sameSlots(a, b *ir.Signature) bool {
	if a == b {
		return true
	}
	if len(a.Params) != len(b.Params) || (a.Result.Type == ir.Void) != (b.Result.Type == ir.Void) {
		return false
	}
	for i := range a.Params {
		if m.slotOf(a.Params[i], false) != m.slotOf(b.Params[i], false) {
			return false
		}
	}
	return a.Result.Type == ir.Void || m.slotOf(a.Result, false) == m.slotOf(b.Result, false)
}

func (f *function) declareSlot(name string, s slot) {
	f.op()
	f.text = appendSlot(f.text, s, name)
}

func (f *function) declarePrototype(sig *ir.Signature) (name string) {
	name = string(f.appendLabel(nil, f.newLabel()))
	f.op(name, ": .callprototype ")
	f.text = append(f.appendResult(f.text, sig, "_"), "_ ("...)
	for i, p := range sig.Params {
		f.text = appendSlot(append(f.text, when(i > 0, ", ")...), f.slotOf(p, false), "_")
	}
	f.say(")")
	return name
}
