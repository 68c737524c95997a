package codegen

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// This file has AMD's own atomics and fences. Sema has turned each name of a scope into two constants: the scope, and
// whether it holds for one address space only.

// knownAt returns an argument whose value is a constant.
func (c *builtinCall) knownAt(i int) int64 {
	n, _ := c.args[i].Int()
	return n
}

func (c *builtinCall) orderAt(i int, op tree.AtomicOp) ir.Ordering { return ordering(c.knownAt(i), op) }

func (c *builtinCall) scopeAt(i int) (ir.Scope, ir.Flags) {
	if c.knownAt(i+1) != 0 {
		return scopes[c.knownAt(i)], ir.OneSpace
	}
	return scopes[c.knownAt(i)], 0
}

// pointsToVolatile looks at the first argument as it was before its conversion to the prototype.
func (c *builtinCall) pointsToVolatile() bool {
	x := c.x.Args[0]
	for {
		cast, ok := x.(*tree.Cast)
		if !ok || cast.X.Type().Kind != tree.Pointer || cast.X.Type().Elem.Unqual != x.Type().Elem.Unqual {
			return x.Type().Elem.IsVolatile()
		}
		x = cast.X
	}
}

// amdgcnFence may end in the address spaces that it orders.
func (c *builtinCall) amdgcnFence() {
	const firstSpace = 3
	scope, flags := c.scopeAt(1)
	for i := firstSpace; i < len(c.args); i++ {
		switch target.Space(c.knownAt(i)) {
		case target.Global:
			flags |= ir.FenceGlobal
		case target.Shared:
			flags |= ir.FenceShared
		}
	}
	c.b.Fence(c.orderAt(0, tree.AtomicFence), scope).With(flags)
}

// wrappingStep is an increment or decrement that wraps at its operand.
func (c *builtinCall) wrappingStep() *ir.Value {
	scope, flags := c.scopeAt(3)
	if c.pointsToVolatile() {
		flags |= ir.Volatile
	}
	op := atomicOpNamed(c.detail + "_wrap")
	return c.b.Atomic(op, c.args[0], c.args[1], c.orderAt(2, tree.AtomicAdd), scope).With(flags | ir.NotFineGrained)
}

// floatAtomic asks for the hardware's instruction, whatever the options say of memory and denormals.
func (c *builtinCall) floatAtomic(order ir.Ordering, scope ir.Scope, isVolatile bool) *ir.Value {
	if c.isLLVM14() || c.x.Builtin.IsNewerThan(int(c.Target.LLVM)) {
		return c.oldFloatAtomic(order, scope, isVolatile)
	}
	var flags ir.Flags
	if isVolatile {
		flags |= ir.Volatile
	}
	if c.args[0].Type.Space != target.Shared {
		flags |= ir.NotFineGrained | ir.IgnoreDenormals
	}
	operand := c.bitCast(c.args[1], c.asBFloat(c.result))
	return c.bitCast(c.b.Atomic(atomicOpNamed(c.detail), c.args[0], operand, order, scope).With(flags), c.result)
}

// oldFloatAtomic calls LLVM 14's intrinsic, which orders nothing itself.
func (c *builtinCall) oldFloatAtomic(order ir.Ordering, scope ir.Scope, isVolatile bool) *ir.Value {
	c.args = c.args[:2]
	switch c.args[0].Type.Space {
	case target.Global:
		return c.intrinsic("amdgcn.global.atomic." + c.detail + ".{r}.{0}.{r}")
	case target.Generic:
		return c.intrinsic("amdgcn.flat.atomic." + c.detail + ".{r}.{0}.{r}")
	}
	if order == ir.SequentiallyConsistent {
		c.b.Fence(order, scope)
	} else if order.Releases() {
		c.b.Fence(ir.Release, scope)
	}
	c.args = append(c.args, i32(0), i32(0), ir.ConstBool(isVolatile))
	old := c.intrinsic("amdgcn.ds." + c.detail + ".{r}")
	if order.Acquires() {
		c.b.Fence(ir.Acquire, scope)
	}
	return old
}

// cooperativeAccess is an atomic load or store that a whole wavefront makes. Its last arguments are its scope.
func (c *builtinCall) cooperativeAccess() *ir.Value {
	n := len(c.args) - 2
	scope, flags := c.scopeAt(n)
	v := c.b.Intrinsic(c.detail, c.result, c.args[:n]...)
	v.Aux = &ir.Intrinsic{Name: c.detail, IsScoped: true, Scope: scope}
	return v.With(flags)
}
