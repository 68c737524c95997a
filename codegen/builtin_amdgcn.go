package codegen

import (
	"slices"
	"strings"

	"gocc/codegen/internal/llvm"
	"gocc/internal/core/target"
)

// amdgcn lowers the builtins of AMD's GPUs that are more than one intrinsic. Most routines
// adapt the arguments or the result of the intrinsic that the row's detail names.
func (c *builtinCall) amdgcn(routine string) (llvm.Value, bool) {
	// Offsets in the HSA dispatch packet, and in the implicit arguments since code object version 5.
	const packetWorkgroupSize, packetGridSize, implicitWorkgroupSize = 4, 12, 12
	const largestWorkgroup = 1024
	switch routine {
	case "grid-size":
		return c.launchField("dispatch", packetGridSize, 0), true
	case "workgroup-size":
		if c.isLLVM14() || c.CodeObjectVersion == 4 {
			return c.launchField("dispatch", packetWorkgroupSize, largestWorkgroup+1), true
		}
		return c.launchField("implicitarg", implicitWorkgroupSize, largestWorkgroup+1), true
	case "segment":
		return c.segment(c.detail), true
	case "ballot":
		return c.ballot(), true
	case "move-lanes":
		return c.moveLanes(), true
	case "clear-flag":
		c.args = append(c.args, boolean(false))
		return c.intrinsic(c.detail), true
	case "short-exponent":
		if !c.isLLVM14() {
			c.args[1] = c.b.Resize(c.args[1], c.m.Int(16), true, "")
		}
		return c.intrinsic(c.detail), true
	case "as-bfloat":
		for i, arg := range c.args {
			c.args[i] = c.b.Cast("bitcast", arg, c.asBFloat(arg.Type()), "")
		}
		return c.b.Cast("bitcast", c.intrinsicOfType(c.asBFloat(c.result)), c.result, ""), true
	case "pair":
		return c.pairAsVector(), true
	case "div-scale":
		return c.withOutputs(llvm.I1), true
	case "instance-ray":
		return c.withOutputs(c.args[3].Type(), c.args[4].Type()), true
	case "ray":
		const origin, inverseDirection = 2, 4
		for i := origin; i <= inverseDirection; i++ {
			c.args[i] = c.b.Shuffle(c.args[i], c.args[i], []int{0, 1, 2})
		}
		return c.intrinsic(c.detail), true
	case "image":
		// A texture is the address of its descriptor.
		i := slices.IndexFunc(c.args, func(v llvm.Value) bool { _, isPointer := llvm.SpaceOf(v.Type()); return isPointer })
		c.args[i] = c.b.Load(c.m.Vector(llvm.I32, 8), c.args[i], 32, false)
		return c.intrinsic(c.detail), true
	}
	return c.amdgcnAtomic(routine)
}

// intrinsicOfType calls the row's intrinsic, whose result is not the builtin's.
func (c *builtinCall) intrinsicOfType(result llvm.Type) llvm.Value {
	inner := *c
	inner.result = result
	return inner.intrinsic(c.detail)
}

// segment returns the address of the dispatch packet or of the implicit arguments, with what lets reads of it be merged and moved.
func (c *builtinCall) segment(name string) llvm.Value {
	known := llvm.Attr("align 8 dereferenceable(256)")
	if name == "dispatch" {
		known = "align 4 dereferenceable(64)"
	} else if c.isLLVM14() || c.CodeObjectVersion == 4 {
		known = "align 8"
	}
	call := c.b.CallNamed("llvm.amdgcn."+name+".ptr", c.m.Pointer(llvm.I8, target.Constant))
	call.ReturnAttrs = append(call.ReturnAttrs, known)
	return call
}

// launchField reads one of three fields, for x, y and z, that describe the launch. Its value is positive, and below any limit.
func (c *builtinCall) launchField(segment string, first, limit int64) llvm.Value {
	size := llvm.Width(c.result) / 8
	field := c.b.Load(c.result, c.b.Offset(c.segment(segment), first+size*int64(c.detail[0]-'x')), size, false)
	llvm.Attach(&field.Metadata, "range", c.m.Node(c.m.Operand(llvm.ConstInt(c.result, 1)), c.m.Operand(llvm.ConstInt(c.result, limit))))
	llvm.Attach(&field.Metadata, "invariant.load", c.m.Node())
	return field
}

// ballot returns the lanes for which the argument holds, or without one, all that are active.
func (c *builtinCall) ballot() llvm.Value {
	holds, mask := boolean(true), c.result
	if len(c.args) > 0 {
		holds = c.args[0]
	}
	if c.isLLVM14() {
		// That back end selects only a ballot as wide as the wavefront.
		mask = c.m.Int(int64(c.Target.WarpSize()))
	} else if c.detail == "high" {
		mask = llvm.I64
	}
	v := llvm.Value(c.b.CallNamed("llvm.amdgcn.ballot."+c.m.Suffix(mask), mask, holds))
	if c.detail == "high" {
		v = c.b.Binary("lshr", c.b.Resize(v, llvm.I64, false, ""), llvm.ConstInt(llvm.I64, 32), "")
	}
	return c.b.Resize(v, c.result, false, "")
}

// moveLanes sends a number through DPP as an integer of one or two registers.
func (c *builtinCall) moveLanes() llvm.Value {
	bits := c.result
	if llvm.IsFloat(bits) {
		bits = c.m.Int(8 * c.x.T.Size())
	}
	registers := c.m.Int(max(llvm.Width(bits), 32))
	widen := func(v llvm.Value) llvm.Value {
		return c.b.Resize(c.b.Cast("bitcast", v, bits, ""), registers, false, "")
	}
	switch c.args[0] = widen(c.args[0]); {
	case strings.HasSuffix(c.x.Builtin.Name, "update_dpp"):
		c.args[1] = widen(c.args[1])
	case strings.HasSuffix(c.x.Builtin.Name, "mov_dpp"):
		c.args = slices.Insert(c.args, 0, llvm.Poison(registers))
	case c.isLLVM14() && registers == llvm.I64:
		c.Diags.Errorf(c.x.At, "'%s' moves at most 32 bits in LLVM 14", c.x.Builtin.Name)
	}
	return c.b.Cast("bitcast", c.b.Resize(c.intrinsicOfType(registers), bits, false, ""), c.result, "")
}

// asBFloat returns t with bfloat in place of i16, for the builtins that are older than __bf16.
func (c *builtinCall) asBFloat(t llvm.Type) llvm.Type {
	switch lane, n := llvm.Lanes(t); {
	case n > 0:
		return c.m.Vector(c.asBFloat(lane), n)
	case llvm.Width(t) == 16:
		return llvm.BFloat
	}
	return t
}

// pairAsVector returns the two results of an intrinsic as lanes. The second has 32 bits.
func (c *builtinCall) pairAsVector() llvm.Value {
	lane, _ := llvm.Lanes(c.result)
	pair, v := c.intrinsicOfType(c.m.Struct(false, lane, llvm.I32)), llvm.Poison(c.result)
	first, second := c.b.ExtractValue(pair, 0), c.b.ExtractValue(pair, 1)
	v = c.b.InsertLane(v, first, llvm.ConstInt(llvm.I64, 0))
	return c.b.InsertLane(v, c.b.Resize(second, lane, false, ""), llvm.ConstInt(llvm.I64, 1))
}

// withOutputs calls an intrinsic that has further results, and stores those through the last arguments.
func (c *builtinCall) withOutputs(outputs ...llvm.Type) llvm.Value {
	inputs := len(c.args) - len(outputs)
	pointers := c.args[inputs:]
	c.args = c.args[:inputs]
	all := c.intrinsicOfType(c.m.Struct(false, slices.Insert(outputs, 0, c.result)...))
	result := c.b.ExtractValue(all, 0)
	for i, ptr := range pointers {
		t := c.x.Args[inputs+i].Type().Elem
		c.storeScalar(c.b.ExtractValue(all, i+1), address{ptr: ptr, align: t.Align()}, t)
	}
	return result
}
