package codegen

import (
	"slices"
	"strings"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// amdgcn lowers the builtins of AMD's GPUs that are more than one operation. Most routines
// adapt the arguments or the result of the intrinsic that the row's detail names.
func (c *builtinCall) amdgcn(routine string) (*ir.Value, bool) {
	switch routine {
	case "dispatch-packet":
		packet := c.b.Op(ir.OpIntrinsic, c.result)
		packet.Aux = &ir.Intrinsic{Name: "amdgcn.dispatch.ptr", Align: 4, Readable: 64}
		return packet, true
	case "ballot":
		return c.ballot(), true
	case "move-lanes":
		return c.moveLanes(), true
	case "clear-flag":
		c.args = append(c.args, ir.ConstBool(false))
		return c.intrinsic(c.detail), true
	case "short-exponent":
		if !c.isLLVM14() {
			c.args[1] = c.b.Resize(c.args[1], ir.I16, true, "")
		}
		return c.intrinsic(c.detail), true
	case "as-bfloat":
		for i, arg := range c.args {
			c.args[i] = c.bitCast(arg, c.asBFloat(arg.Type))
		}
		return c.bitCast(c.intrinsicOfType(c.detail, c.asBFloat(c.result)), c.result), true
	case "pair":
		return c.pairAsVector(), true
	case "div-scale":
		return c.withOutputs(ir.I1), true
	case "instance-ray":
		return c.withOutputs(c.args[3].Type, c.args[4].Type), true
	case "ray":
		// The builtin's vectors have a fourth lane, which means nothing.
		const origin, inverseDirection = 2, 4
		for i := origin; i <= inverseDirection; i++ {
			c.args[i] = c.permute(c.args[i], c.args[i], []int{0, 1, 2})
		}
		return c.intrinsic(c.detail), true
	case "image":
		// A texture is the address of its descriptor.
		descriptor := c.m.Vector(ir.I32, 8)
		i := slices.IndexFunc(c.args, func(v *ir.Value) bool { return v.Type.IsPointer() })
		c.args[i] = c.b.Load(descriptor, c.args[i], c.m.AlignOf(descriptor))
		return c.intrinsic(c.detail), true

	case "fence":
		c.amdgcnFence()
		return nil, true
	case "wrapping":
		return c.wrappingStep(), true
	case "float-atomic":
		return c.floatAtomic(ir.Relaxed, ir.DeviceScope, c.pointsToVolatile()), true
	case "ordered-float-atomic":
		scope := scopes[tree.NumberedScope(c.knownAt(3))]
		return c.floatAtomic(c.orderAt(2, tree.AtomicAdd), scope, c.knownAt(4) != 0), true
	case "cooperative":
		return c.cooperativeAccess(), true
	}
	return nil, false
}

// ballot returns the lanes for which the argument holds, or without one, all that are active.
func (c *builtinCall) ballot() *ir.Value {
	holds := ir.ConstBool(true)
	if len(c.args) > 0 {
		holds = c.args[0]
	}
	if c.detail != "high" {
		return c.b.Op(ir.OpBallot, c.result, holds)
	}
	lanes := c.b.Op(ir.OpBallot, ir.I64, holds)
	return c.zeroExtend(c.withConstant(ir.OpLShr, lanes, 32), c.result)
}

// moveLanes sends a number through DPP as an integer of one or two registers.
func (c *builtinCall) moveLanes() *ir.Value {
	bits := c.result
	if bits.IsFloat() {
		bits = c.m.Int(8 * c.x.T.Size())
	}
	registers := c.m.Int(max(bits.IntBits(), 32))
	widen := func(v *ir.Value) *ir.Value { return c.zeroExtend(c.bitCast(v, bits), registers) }
	c.args[0] = widen(c.args[0])
	switch name := c.x.Builtin.Name; {
	case strings.HasSuffix(name, "update_dpp"):
		c.args[1] = widen(c.args[1])
	case strings.HasSuffix(name, "mov_dpp"):
		// It is an update that has no old value.
		c.args = slices.Insert(c.args, 0, ir.Poison(registers))
	case c.Target.Lacks(target.WideLaneMoves) && registers == ir.I64:
		c.Diags.Errorf(c.x.At, "'%s' moves at most 32 bits in LLVM %d", name, c.Target.LLVM)
	}
	return c.bitCast(c.zeroExtend(c.intrinsicOfType(c.detail, registers), bits), c.result)
}

// asBFloat returns t with bfloat in place of i16, for the builtins that are older than __bf16.
func (g *generator) asBFloat(t *ir.Type) *ir.Type {
	if t.Lane() == ir.I16 {
		return g.m.Like(t, ir.BF16)
	}
	return t
}

// pairAsVector returns the two results of an intrinsic as lanes. The second has 32 bits.
func (c *builtinCall) pairAsVector() *ir.Value {
	lane := c.result.Elem
	pair := c.intrinsicOfType(c.detail, c.m.Struct(lane, ir.I32))
	first, second := c.b.Extract(pair, 0), c.b.Extract(pair, 1)
	v := c.insertLane(ir.Poison(c.result), first, i64(0))
	return c.insertLane(v, c.zeroExtend(second, lane), i64(1))
}

// withOutputs calls an intrinsic that has further results, and stores those through the last arguments.
func (c *builtinCall) withOutputs(outputs ...*ir.Type) *ir.Value {
	inputs := len(c.args) - len(outputs)
	all := c.b.Intrinsic(c.detail, c.m.Struct(slices.Insert(outputs, 0, c.result)...), c.args[:inputs]...)
	result := c.b.Extract(all, 0)
	for i := range outputs {
		c.storeThrough(inputs+i, c.b.Extract(all, int64(1+i)))
	}
	return result
}
