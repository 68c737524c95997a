package sema

import (
	"slices"
	"strings"

	"gocc/builtins"
	"gocc/internal/source"
	"gocc/internal/token"
	"gocc/internal/tree"
)

var atomicOps = [...]string{
	tree.AtomicLoad: "load", tree.AtomicStore: "store", tree.AtomicExchange: "exchange", tree.AtomicCompareExchange: "compare-exchange",
	tree.AtomicAdd: "add", tree.AtomicSub: "sub", tree.AtomicAnd: "and", tree.AtomicOr: "or", tree.AtomicXor: "xor", tree.AtomicNand: "nand",
	tree.AtomicMin: "min", tree.AtomicMax: "max", tree.AtomicIncWrap: "inc", tree.AtomicDecWrap: "dec", tree.AtomicFence: "fence",
}

// atomicCall takes the arguments of an atomic builtin one by one. The row's operand gives the family, the operation and any variation.
type atomicCall struct {
	*Checker
	row               *builtins.Builtin
	family, variation string
	args              []tree.Expr
	pos               source.Pos
	failed            bool
}

func (a *atomicCall) next() tree.Expr {
	if len(a.args) == 0 {
		if !a.failed {
			a.errorf(a.pos, "too few arguments to '%s'", a.row.Name)
		}
		return a.checked(a.bad(a.pos))
	}
	x := a.args[0]
	a.args = a.args[1:]
	return x
}

func (a *atomicCall) checked(x tree.Expr) tree.Expr {
	a.failed = a.failed || isBad(x)
	return x
}

func (a *atomicCall) take(t *tree.Type) tree.Expr {
	return a.checked(a.implicit(t, a.next(), "a parameter"))
}

// takePointer takes a pointer to t in any address space.
func (a *atomicCall) takePointer(t *tree.Type) tree.Expr {
	x := a.value(a.next())
	if x.Type().Kind != tree.Pointer || !a.sameUnqualified(x.Type().Elem, t) {
		return a.checked(a.badf(x.Pos(), "'%s' needs a pointer to %s here, not %s", a.row.Name, t, x.Type()))
	}
	return x
}

func (a *atomicCall) order(implied tree.Ordering) tree.Expr {
	if a.family == "sync" {
		return constant(a.basic.integer, tree.IntValue(int64(implied)), a.pos)
	}
	x := a.take(a.basic.integer)
	if v, known := a.folded(x); known {
		return constant(a.basic.integer, v, x.Pos())
	}
	return x
}

func (a *atomicCall) scope() tree.Scope {
	var scopes []tree.Scope
	switch {
	case a.family == "scoped":
		scopes = []tree.Scope{tree.SystemScope, tree.DeviceScope, tree.BlockScope, tree.WarpScope, tree.ThreadScope, tree.ClusterScope}
	case a.family == "hip":
		scopes = []tree.Scope{1: tree.ThreadScope, tree.WarpScope, tree.BlockScope, tree.DeviceScope, tree.SystemScope, tree.ClusterScope}
	case a.variation == "signal":
		return tree.ThreadScope
	default:
		return tree.SystemScope
	}
	x, least := a.take(a.basic.integer), int64(tree.BoolValue(a.family == "hip").Lo)
	n, ok := a.immediate(x, "the scope of '"+a.row.Name+"'", least, int64(len(scopes)-1))
	a.failed = a.failed || !ok
	return scopes[n]
}

func (c *Checker) atomic(row *builtins.Builtin, args []tree.Expr, pos source.Pos) tree.Expr {
	words := append(strings.Fields(row.Operand), "")
	a := &atomicCall{Checker: c, row: row, family: words[0], variation: words[2], args: args, pos: pos}
	x := &tree.Atomic{Typed: prvalue(c.basic.void, pos), Op: tree.AtomicOp(slices.Index(atomicOps[:], words[1])), ReturnsNew: a.variation == "new"}
	result := tree.Expr(x)
	if x.Op == tree.AtomicFence {
		x.Order = a.order(tree.SequentiallyConsistent)
	} else if x.Pointer = c.value(a.next()); a.checkPointer(x) {
		result = a.operands(x, x.Pointer.Type().Elem.Unqual)
	}
	if x.Scope = a.scope(); len(a.args) > 0 && !a.failed && a.family != "sync" {
		return c.badf(a.args[0].Pos(), "too many arguments to '%s'", row.Name)
	}
	if a.failed {
		return c.bad(pos)
	}
	return result
}

func (a *atomicCall) checkPointer(x *tree.Atomic) bool {
	pointer := x.Pointer.Type()
	valid := pointer.Kind == tree.Pointer && a.tryComplete(pointer.Elem, a.pos) && (x.Op == tree.AtomicLoad || !pointer.Elem.IsConst())
	if valid {
		t, size := pointer.Elem, pointer.Elem.Size()
		switch valid = size&(size-1) == 0 && size <= 8; x.Op {
		case tree.AtomicLoad, tree.AtomicStore, tree.AtomicExchange, tree.AtomicCompareExchange:
			valid = valid && (t.IsScalar() || a.variation == "by-pointer" && a.isTriviallyCopyable(t))
		case tree.AtomicAdd, tree.AtomicSub:
			valid = valid && (t.IsIntegral() || t.IsFloating() || t.Kind == tree.Pointer)
		case tree.AtomicMin, tree.AtomicMax:
			valid = valid && (t.IsIntegral() || t.IsFloating())
		default:
			valid = valid && t.IsIntegral()
		}
	}
	if !valid {
		a.checked(a.badf(x.Pointer.Pos(), "'%s' cannot work atomically through a value of type %s", a.row.Name, pointer))
	}
	return valid
}

// operands takes the arguments after the pointer, and returns the whole call.
func (a *atomicCall) operands(x *tree.Atomic, t *tree.Type) tree.Expr {
	// The forms that take everything by pointer move the bytes as an integer.
	through := func() tree.Expr { return a.dereference(a.takePointer(t), a.pos) }
	value := func() tree.Expr { return a.take(t) }
	if x.T = t; a.variation == "by-pointer" {
		x.T = a.types.Integer(t.Size(), true)
		through = func() tree.Expr { return a.asBytes(a.takePointer(t), x.T) }
		value = func() tree.Expr { return a.value(through()) }
	}
	var destination tree.Expr
	switch implied := tree.SequentiallyConsistent; {
	case x.Op == tree.AtomicCompareExchange:
		return a.compareExchange(x, through, value)
	case x.Op == tree.AtomicStore && a.family == "sync":
		x.Value, x.T, x.Order = constant(t, tree.Value{}, a.pos), a.basic.void, a.order(tree.Release)
	default:
		if t.Kind == tree.Pointer && (x.Op == tree.AtomicAdd || x.Op == tree.AtomicSub) {
			x.Value = a.take(a.basic.long)
		} else if x.Op != tree.AtomicLoad {
			x.Value = value()
		}
		if x.Op == tree.AtomicStore {
			x.T = a.basic.void
		} else if a.variation == "by-pointer" {
			destination = through()
		}
		x.Order = a.order(implied)
	}
	if destination != nil && !a.failed {
		return a.toVoid(a.assignment(token.Assign, destination, x, a.pos), a.pos)
	}
	return x
}

func (a *atomicCall) asBytes(pointer tree.Expr, integer *tree.Type) tree.Expr {
	if isBad(pointer) {
		return pointer
	}
	return a.retyped(a.dereference(pointer, a.pos), a.types.Qualified(integer, pointer.Type().Elem.Quals&^tree.AlignMask), tree.LValue)
}

func (a *atomicCall) compareExchange(x *tree.Atomic, through, value func() tree.Expr) tree.Expr {
	var expected tree.Expr
	if a.family == "sync" {
		expected = a.temporary(x.T, value())
	} else {
		expected = through()
	}
	if x.Value, x.Weak = value(), a.variation == "weak"; a.family == "gnu" || a.family == "scoped" {
		weak, _ := a.folded(a.take(a.basic.boolean))
		x.Weak = !weak.IsZero()
	}
	x.Order, x.FailureOrder = a.order(tree.SequentiallyConsistent), a.order(tree.SequentiallyConsistent)
	found := &tree.Bound{Typed: like(expected, expected.Type()), X: expected}
	x.T, x.Expected = a.basic.boolean, a.pointerTo(found, a.pos)
	body := tree.Expr(x)
	if a.variation == "old" && !a.failed {
		body = a.after(x, a.value(found))
	}
	return &tree.Let{Typed: like(body, body.Type()), Bound: found, Body: body}
}

func (c *Checker) amdgcnFence(row *builtins.Builtin, args []tree.Expr, pos source.Pos) tree.Expr {
	if len(args) < 2 {
		return c.badf(pos, "'%s' takes an order and the name of a scope", row.Name)
	}
	order, ok := c.immediate(args[0], "the order of '"+row.Name+"', which cannot be relaxed,", int64(tree.Acquire), int64(tree.SequentiallyConsistent))
	name, isString := c.stringOperand(args[1], row.Name)
	if !ok || !isString {
		return c.bad(pos)
	}
	// A fence covers every address space, which also meets a request for fewer.
	scope := slices.Index([]string{"", "agent", "cluster", "workgroup", "wavefront", "singlethread"}, strings.TrimSuffix(strings.TrimSuffix(name, "one-as"), "-"))
	if scope < 0 {
		return c.badf(args[1].Pos(), "unknown scope '%s'", name)
	}
	return &tree.Atomic{Typed: prvalue(c.basic.void, pos), Op: tree.AtomicFence, Order: constant(c.basic.integer, tree.IntValue(order), pos), Scope: tree.Scope(scope)}
}
