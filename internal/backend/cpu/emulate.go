package cpu

import (
	"fmt"
	"slices"
	"strings"

	"gocc/internal/core/ir"
)

// emulate turns the GPU's intrinsics, and the calls of its library, into calls of the runtime. The name alone finds
// the emulation, so that a new one needs no change here:
//
//	%1: i32 = intrinsic "nvvm.prmt"(%a, %b, %c)   =>   %1: i32 = call @gocc.device_nvvm_prmt(%a, %b, %c)
//	call @free(%p)                                =>   call @gocc.device_free(%thread, %p)
//
// An intrinsic that every target has stays, unless the runtime has a better one. Any other that has no emulation is
// refused, and so is every use of a symbol that no unit defines.
func emulate(p *program) {
	for _, f := range p.functions {
		f.Rewrite(f.emulate)
	}
	for _, g := range p.variables {
		for _, s := range g.References() {
			if p.isShared(s) || !s.IsDefined() {
				p.refuse("the initializer of '%s' names '%s', which has no fixed address on the CPU",
					p.sourceName(&g.Symbol), p.sourceName(s))
			}
		}
	}
}

func (f *function) emulate(b *ir.Builder, v *ir.Value) *ir.Value {
	p := f.program
	visitAddresses(v, func(s *ir.Symbol) {
		// Dynamic shared memory is only ever declared.
		if !s.IsDefined() && !p.isShared(s) {
			f.refuseUndefined(v, s)
		}
	})
	switch v.Op {
	case ir.OpCall:
		if callee := v.Callee(); callee != nil && !callee.IsDefined() {
			return f.emulateLibraryCall(b, v, &callee.Symbol)
		}
	case ir.OpIntrinsic:
		return f.emulateIntrinsic(b, v)
	case ir.OpTrap:
		return b.Call(p.emulation("trap"), thread(b))
	case ir.OpFMA:
		// LLVM would round a half twice.
		if result := p.emulateByLane(b, "fma", v); result != nil {
			return result
		}
	}
	if isCollective(v.Op) && p.performer(v) == nil {
		return f.cannotRun(v, "the operation '"+v.Opcode()+"'")
	}
	return v
}

// emulation returns the runtime's function for an intrinsic or a function of the GPU, or nil.
func (p *program) emulation(name string) *ir.Func { return p.runtime(emulationName(name)) }

func emulationName(name string) string { return "device_" + strings.ReplaceAll(name, ".", "_") }

func (f *function) emulateLibraryCall(b *ir.Builder, v *ir.Value, callee *ir.Symbol) *ir.Value {
	name := f.program.origins[callee].name
	if result := callEmulation(b, f.program.emulation(name), v.Type, v.Args[1:]); result != nil {
		return result
	}
	if strings.HasPrefix(name, "__") || !f.isUsers {
		return f.cannotRun(v, "'"+name+"'")
	}
	f.refuseUndefined(v, callee)
	return v
}

func (f *function) emulateIntrinsic(b *ir.Builder, v *ir.Value) *ir.Value {
	p := f.program
	if what, isMarked := strings.CutPrefix(v.Aux.(*ir.Intrinsic).Name, refusalMark); isMarked {
		return f.cannotRun(v, what)
	}
	name := intrinsicName(v)
	if result := callEmulation(b, p.emulation(name), v.Type, v.Args); result != nil {
		return result
	}
	if result := p.emulateWMMA(b, name, v); result != nil {
		return result
	}
	if result := p.emulateAMDProduct(b, name, v); result != nil {
		return result
	}
	family, instruction, _ := strings.Cut(name, ".")
	if family == "ptx" {
		return f.emulatePTX(b, instruction, v)
	}
	if slices.Contains([]string{"nvvm", "amdgcn", "r600", "read_register", "get", "set"}, family) {
		return f.cannotRun(v, "'llvm."+name+"'")
	}
	return v
}

// refusalMark starts the name of an intrinsic that emulate refuses. The rest of the name says what it stands for.
const refusalMark = "cpu.refused."

// markForRefusal builds something that cannot run, for a pass that does not yet know whether a kernel can reach it.
func markForRefusal(b *ir.Builder, result *ir.Type, what string) *ir.Value {
	return b.Intrinsic(refusalMark+what, result)
}

// emulatePTX serves an instruction with many operands by the warp's function or the hook of its name. A hook takes as
// many of the last arguments directly as it has parameters for; see callPacked.
func (f *function) emulatePTX(b *ir.Builder, name string, v *ir.Value) *ir.Value {
	const threadAndPlaces = 3
	p := f.program
	if result := p.emulateAsWarp(b, name, v.Type, v.Args); result != nil {
		return result
	}
	hook := p.runtime("hook_" + name)
	if hook == nil {
		return f.cannotRun(v, "an instruction of a later chip than "+p.GPU.Chip)
	}
	packed := len(v.Args) - (len(hook.Sig.Params) - threadAndPlaces)
	return p.callPacked(b, name, v.Type, v.Args[:packed], v.Args[packed:]...)
}

// intrinsicName returns that of an intrinsic with its types filled in.
func intrinsicName(v *ir.Value) string {
	name := v.Aux.(*ir.Intrinsic).Name
	if !strings.Contains(name, "{") {
		return name
	}
	name = strings.ReplaceAll(name, "{r}", typeSuffix(v.Type))
	for i, arg := range v.Args {
		name = strings.ReplaceAll(name, fmt.Sprintf("{%d}", i), typeSuffix(arg.Type))
	}
	return name
}

// typeSuffix spells a type as it stands in the name of an intrinsic.
func typeSuffix(t *ir.Type) string {
	switch t.Kind {
	case ir.KindVector:
		return fmt.Sprint("v", t.Len, t.Elem)
	case ir.KindPointer:
		return "p0"
	}
	return t.String()
}

// callEmulation calls a function of the runtime if there is one and its signature fits, and otherwise returns nil.
// The function may take the thread first.
func callEmulation(b *ir.Builder, emulation *ir.Func, result *ir.Type, args []*ir.Value) *ir.Value {
	if emulation == nil {
		return nil
	}
	sig := emulation.Sig
	if len(sig.Params) == len(args)+1 {
		args = append([]*ir.Value{thread(b)}, args...)
	}
	// The host's calling convention passes a short vector as a number of its size, and PTX passes only integers.
	fits := func(have, want *ir.Type) bool {
		if have.Kind == ir.KindInt {
			return have.Bits == want.Bits || have == ir.I64 && want.IsPointer()
		}
		return have == want || have.IsVector() && want.Bits == have.Len*have.Elem.Bits
	}
	argFits := func(arg *ir.Value, param ir.Param) bool { return fits(arg.Type, param.Type) }
	if !fits(result, sig.Result.Type) || !slices.EqualFunc(args, sig.Params, argFits) {
		return nil
	}
	passed := make([]*ir.Value, len(args))
	for i, arg := range args {
		passed[i] = reinterpret(b, arg, sig.Params[i].Type)
	}
	return reinterpret(b, b.Call(emulation, passed...), result)
}

// reinterpret is bitCast, also between pointers and integers.
func reinterpret(b *ir.Builder, v *ir.Value, to *ir.Type) *ir.Value {
	switch {
	case to.IsPointer():
		return b.Cast(ir.OpIntToPtr, v, to, "")
	case v.Type.IsPointer():
		return b.Op(ir.OpPtrToInt, to, v)
	}
	return bitCast(b, v, to)
}

// emulateByLane applies the emulation for v's type of lane to each lane, or returns nil if there is none.
// The arguments have the type of the result.
func (p *program) emulateByLane(b *ir.Builder, name string, v *ir.Value) *ir.Value {
	emulation := p.emulation(name + "." + typeSuffix(v.Type.Lane()))
	if emulation == nil {
		return nil
	}
	if !v.Type.IsVector() {
		return b.Call(emulation, v.Args...)
	}
	result := ir.Poison(v.Type)
	for i := range v.Type.Len {
		var lanes []*ir.Value
		for _, arg := range v.Args {
			lanes = append(lanes, b.ExtractLane(arg, i32(i)))
		}
		result = b.InsertLane(result, b.Call(emulation, lanes...), i32(i))
	}
	return result
}

// callPacked calls a hook for an instruction with many operands or several results. The hook takes the operands in
// memory, laid out as a struct, then the place for the result, and then the extra arguments.
func (p *program) callPacked(b *ir.Builder, hook string, t *ir.Type, args []*ir.Value, extra ...*ir.Value) *ir.Value {
	const align = 16
	layout := p.packedLayout(args)
	operands := b.Alloca(layout, align)
	for i, arg := range args {
		b.Store(arg, b.Field(layout, operands, int64(i)), min(p.module.AlignOf(arg.Type), align))
	}
	if t == ir.Void {
		return p.hook(b, hook, append([]*ir.Value{operands, ir.Zero(ir.Ptr)}, extra...)...)
	}
	result := b.Alloca(t, align)
	p.hook(b, hook, append([]*ir.Value{operands, result}, extra...)...)
	return b.Load(t, result, align)
}

// packedLayout returns the struct in which callPacked passes some operands.
func (p *program) packedLayout(args []*ir.Value) *ir.Type {
	var fields []*ir.Type
	for _, arg := range args {
		fields = append(fields, arg.Type)
	}
	return p.module.Struct(fields...)
}
