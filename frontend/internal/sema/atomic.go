package sema

import (
	"slices"
	"strings"

	"gocc/builtins"
	"gocc/internal/core/source"
	"gocc/internal/core/target"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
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

func (c *Checker) atomic(row *builtins.Builtin, args []tree.Expr, pos source.Pos) tree.Expr {
	if isBad(args...) {
		return c.bad(pos)
	}
	words := append(strings.Fields(row.Operand), "")
	a := &atomicCall{Checker: c, row: row, family: words[0], variation: words[2], args: args, pos: pos}
	var result tree.Expr
	switch words[1] {
	case "lock-free":
		result = a.isLockFree()
	case "init":
		result = a.initialize()
	default:
		result = a.operation(tree.AtomicOp(slices.Index(atomicOps[:], words[1])))
	}
	// The __sync family ends in a list of protected variables, which GCC ignores too.
	if len(a.args) > 0 && a.family != "sync" {
		a.fail(a.args[0].Pos(), "too many arguments to '%s'", row.Name)
	}
	if a.failed {
		return c.bad(pos)
	}
	return result
}

// fail reports the first mistake in a call.
func (a *atomicCall) fail(pos source.Pos, format string, args ...any) tree.Expr {
	if !a.failed {
		a.errorf(pos, format, args...)
	}
	return a.checked(a.bad(pos))
}

func (a *atomicCall) checked(x tree.Expr) tree.Expr {
	a.failed = a.failed || isBad(x)
	return x
}

func (a *atomicCall) next() tree.Expr {
	if len(a.args) == 0 {
		return a.fail(a.pos, "too few arguments to '%s'", a.row.Name)
	}
	x := a.args[0]
	a.args = a.args[1:]
	return x
}

func (a *atomicCall) take(t *tree.Type) tree.Expr {
	return a.checked(a.implicit(t, a.next(), "a parameter"))
}

// takeFolded takes an argument that is usually a constant, and makes it one where it can.
func (a *atomicCall) takeFolded(t *tree.Type) tree.Expr {
	x := a.take(t)
	if v, known := a.folded(x); known {
		return constant(t, v, x.Pos())
	}
	return x
}

// takeObject takes a pointer to t in any address space, and returns the object as having the type seen.
func (a *atomicCall) takeObject(t, seen *tree.Type, isWritten bool) tree.Expr {
	x := a.checked(a.value(a.next()))
	elem := x.Type().Elem
	if x.Type().Kind != tree.Pointer || isWritten && elem.IsConst() ||
		!a.sameUnqualified(elem, t) && (!a.isC() || !elem.IsIntegral() || !t.IsIntegral() || elem.Size() != t.Size()) {
		return a.fail(x.Pos(), "'%s' needs a pointer to %s here, not %s", a.row.Name, t, x.Type())
	}
	quals := elem.Quals &^ tree.AtomicQual
	if elem.Align() < seen.Align() {
		quals = quals&^tree.AlignMask | tree.AlignedTo(elem.Align())
	}
	return a.retyped(a.dereference(x, a.pos), a.types.Qualified(seen, quals), tree.LValue)
}

// order takes the memory order of an operation, unless the family implies one.
func (a *atomicCall) order(op tree.AtomicOp, implied tree.Ordering) tree.Expr {
	if a.family == "sync" {
		return a.intConstant(int64(implied), a.pos)
	}
	x := a.takeFolded(a.basic.integer)
	if known, ok := x.(*tree.Constant); ok && !op.Allows(known.Value.Int()) {
		a.warnf(x.Pos(), "atomic-memory-ordering", "memory order argument to atomic operation is invalid, so __ATOMIC_SEQ_CST is used")
		return a.intConstant(int64(tree.SequentiallyConsistent), x.Pos())
	}
	return x
}

// scopes returns the family's own numbers for them, if it has an argument for the scope.
func (a *atomicCall) scopes() (first int64, scopes []tree.Scope) {
	switch a.family {
	case "scoped":
		for n := range int64(tree.ThreadScope) + 1 {
			scopes = append(scopes, tree.NumberedScope(n))
		}
	case "hip":
		return 1, []tree.Scope{tree.ThreadScope, tree.WarpScope, tree.BlockScope, tree.DeviceScope, tree.SystemScope, tree.ClusterScope}
	case "opencl":
		return 0, []tree.Scope{tree.ThreadScope, tree.BlockScope, tree.DeviceScope, tree.SystemScope, tree.WarpScope}
	}
	return 0, scopes
}

// scoped takes the last argument, and returns x in that scope. One that is unknown until the program runs chooses among copies of x.
func (a *atomicCall) scoped(x *tree.Atomic) tree.Expr {
	first, scopes := a.scopes()
	if scopes == nil {
		return x
	}
	number := a.takeFolded(a.basic.integer)
	if known, ok := number.(*tree.Constant); ok {
		n := known.Value.Int() - first
		if n < 0 || n >= int64(len(scopes)) {
			return a.fail(number.Pos(), "the scope of '%s' is %d, which is outside the valid range [%d, %d]",
				a.row.Name, n+first, first, first+int64(len(scopes))-1)
		}
		x.Scope = scopes[n]
		return x
	}
	if a.failed {
		return number
	}
	return withBound([]*tree.Expr{&x.Pointer, &x.Expected, &x.Value, &x.Order, &x.FailureOrder, &number}, func() tree.Expr {
		choice := tree.Expr(x)
		for i, scope := range scopes {
			if narrower := *x; scope != tree.SystemScope {
				narrower.Scope = scope
				is := a.condition(a.binary(token.Eq, number, a.intConstant(first+int64(i), a.pos), a.pos))
				choice = &tree.Conditional{Typed: x.Typed, Cond: is, Then: &narrower, Else: choice}
			}
		}
		return choice
	})
}

// withBound replaces each operand that is no constant with its value, which is computed once before body.
func withBound(operands []*tree.Expr, body func() tree.Expr) tree.Expr {
	if len(operands) == 0 {
		return body()
	}
	if _, isConstant := (*operands[0]).(*tree.Constant); isConstant || *operands[0] == nil {
		return withBound(operands[1:], body)
	}
	return bound(*operands[0], func(value tree.Expr) tree.Expr {
		*operands[0] = value
		return withBound(operands[1:], body)
	})
}

func (a *atomicCall) operation(op tree.AtomicOp) tree.Expr {
	x := &tree.Atomic{Typed: prvalue(a.basic.void, a.pos), Op: op, ReturnsNew: a.variation == "new", Options: a.atomics}
	x.NotPrivate = a.family == "hip" || a.family == "opencl"
	if a.family == "sync" {
		x.Options = target.AtomicChanges{On: target.RemoteMemory | target.FineGrainedMemory, Off: target.IgnoreDenormalMode}
	}
	if op == tree.AtomicFence {
		if x.Order = a.order(op, tree.SequentiallyConsistent); a.variation == "signal" {
			x.Scope = tree.ThreadScope
		}
		return a.scoped(x)
	}
	if x.Pointer = a.pointer(op); a.failed {
		return x.Pointer
	}
	// The forms that take everything by pointer move the bytes as an integer.
	t := x.Pointer.Type().Elem.Unqual
	if x.T = t; a.variation == "by-pointer" {
		x.T = a.types.Integer(t.Size(), true)
	}
	if op == tree.AtomicCompareExchange {
		return a.compareExchange(x, t)
	}
	var destination tree.Expr
	if op != tree.AtomicLoad {
		x.Value = a.operand(x, t)
	}
	implied := tree.SequentiallyConsistent
	if op == tree.AtomicStore {
		x.T, implied = a.basic.void, tree.Release
	} else if a.variation == "by-pointer" {
		destination = a.takeObject(t, x.T, true)
	}
	x.Order = a.order(op, implied)
	switch result := a.scoped(x); {
	case a.failed:
		return result
	case destination != nil:
		return a.toVoid(a.assignment(token.Assign, destination, result, a.pos), a.pos)
	case a.variation == "flag" && op == tree.AtomicExchange:
		return a.convertScalar(result, a.basic.boolean)
	default:
		return result
	}
}

// operand takes what is stored in an object of type t, or combined with it.
func (a *atomicCall) operand(x *tree.Atomic, t *tree.Type) tree.Expr {
	switch {
	case a.variation == "by-pointer":
		return a.value(a.takeObject(t, x.T, false))
	case a.variation == "flag" || x.Op == tree.AtomicStore && a.family == "sync":
		return constant(t, tree.BoolValue(x.Op == tree.AtomicExchange), a.pos)
	case t.Kind != tree.Pointer || x.Op < tree.AtomicAdd:
		return a.take(t)
	case a.family == "sync" && len(a.args) > 0 && a.decayed(a.args[0].Type()).Kind == tree.Pointer:
		return a.take(t)
	}
	// Only C11's family counts in elements. The others count in bytes, as GCC's does.
	steps := a.take(a.basic.long)
	if !a.needsAtomicType() || a.failed {
		return steps
	}
	if !a.tryComplete(t.Elem, a.pos) {
		return a.fail(a.pos, "'%s' cannot step over the incomplete type %s", a.row.Name, t.Elem)
	}
	return a.binary(token.Star, steps, constant(a.basic.long, tree.IntValue(t.Elem.Size()), a.pos), a.pos)
}

func (a *atomicCall) needsAtomicType() bool { return a.family == "c11" || a.family == "opencl" }

// pointer takes the address of the object, which must suit the operation and the target.
func (a *atomicCall) pointer(op tree.AtomicOp) tree.Expr {
	x := a.checked(a.value(a.next()))
	if x.Type().Kind != tree.Pointer {
		return a.fail(x.Pos(), "the first argument of '%s' must be a pointer, not %s", a.row.Name, x.Type())
	}
	if a.variation == "flag" {
		x = a.convertScalar(x, a.types.Pointer(a.types.Qualified(a.types.Basic(tree.UChar), x.Type().Elem.Quals&(tree.CV|tree.SpaceMask))))
	}
	switch t := x.Type().Elem; {
	case a.needsAtomicType() && t.Quals&tree.AtomicQual == 0:
		return a.fail(x.Pos(), "'%s' needs a pointer to an _Atomic type, not %s", a.row.Name, x.Type())
	case op != tree.AtomicLoad && (t.IsConst() || t.Quals.Space() == target.Constant):
		return a.fail(x.Pos(), "'%s' cannot write through %s", a.row.Name, x.Type())
	case !a.tryComplete(t, a.pos) || !a.suits(op, t):
		return a.fail(x.Pos(), "'%s' cannot work atomically through a value of type %s", a.row.Name, x.Type())
	case !isPowerOfTwo(t.Size()) || t.Size() > a.Target.WidestAtomic(a.featuresHere()):
		a.targetErrorf(x.Pos(), "'%s' cannot work on the %d bytes of %s: an atomic object has 1, 2, 4 or 8 bytes, "+
			"or 16 from sm_90 with PTX 8.3", a.row.Name, t.Size(), t)
		a.failed = a.failed || !isPowerOfTwo(t.Size()) || t.Size() > 16
	case t.Align() < t.Size():
		a.warnf(x.Pos(), "atomic-alignment", "misaligned atomic operation: it needs an alignment of %d bytes, and %s has only %d", t.Size(), t, t.Align())
	}
	return x
}

func isPowerOfTwo(n int64) bool { return n > 0 && n&(n-1) == 0 }

func (a *atomicCall) suits(op tree.AtomicOp, t *tree.Type) bool {
	isFloating := t.IsFloating() && a.family != "sync"
	switch {
	case a.variation == "by-pointer":
		return t.Kind != tree.Array && a.isTriviallyCopyable(t)
	case a.variation == "signed" || a.variation == "unsigned":
		return t.IsIntegral() && t.IsUnsigned() == (a.variation == "unsigned")
	case t.IsIntegral():
		return true
	case op <= tree.AtomicSub:
		return isFloating || t.Kind == tree.Pointer
	case op == tree.AtomicMin || op == tree.AtomicMax:
		return isFloating
	}
	return a.family == "sync" && t.Kind == tree.Pointer
}

func (a *atomicCall) compareExchange(x *tree.Atomic, t *tree.Type) tree.Expr {
	var expected, unknownWeak tree.Expr
	if a.family == "sync" {
		expected = a.temporary(t, a.take(t))
	} else {
		expected = a.takeObject(t, x.T, true)
	}
	if x.Value, x.Weak = a.operand(x, t), a.variation == "weak"; a.family == "gnu" || a.family == "scoped" {
		// A strong exchange also meets a request for a weak one.
		switch weak := a.takeFolded(a.basic.boolean).(type) {
		case *tree.Constant:
			x.Weak = !weak.Value.IsZero()
		default:
			unknownWeak = weak
		}
	}
	x.Order, x.FailureOrder = a.order(x.Op, tree.SequentiallyConsistent), a.order(tree.AtomicLoad, tree.SequentiallyConsistent)
	if a.failed {
		return a.bad(a.pos)
	}
	return bound(expected, func(found tree.Expr) tree.Expr {
		x.T, x.Expected = a.basic.boolean, a.pointerTo(found, a.pos)
		result := a.scoped(x)
		if unknownWeak != nil {
			result = a.after(unknownWeak, result)
		}
		if a.variation == "old" {
			return a.after(result, a.value(found))
		}
		return result
	})
}

// initialize stores the first value of an _Atomic object, which no other thread can see yet.
func (a *atomicCall) initialize() tree.Expr {
	pointer := a.pointer(tree.AtomicStore)
	if a.failed {
		return pointer
	}
	t := pointer.Type().Elem
	object := a.retyped(a.dereference(pointer, a.pos), a.types.WithQuals(t, t.Quals&^tree.AtomicQual), tree.LValue)
	return a.toVoid(a.assignment(token.Assign, object, a.take(t.Unqual), a.pos), a.pos)
}

// isLockFree answers at compile time, since a GPU has no library to lock what its instructions cannot do.
func (a *atomicCall) isLockFree() tree.Expr {
	x := a.take(a.basic.size)
	known, ok := a.folded(x)
	if !ok {
		return a.fail(x.Pos(), "the size given to '%s' must be a constant", a.row.Name)
	}
	size := known.Int()
	isFree := isPowerOfTwo(size) && size <= 8
	if a.family == "gnu" {
		pointer := a.checked(a.value(a.next()))
		switch t := pointer.Type(); {
		case isNullConstant(pointer):
		case t.Kind != tree.Pointer:
			return a.fail(pointer.Pos(), "the second argument of '%s' must be a pointer, not %s", a.row.Name, t)
		case strings.Contains(a.row.Name, "always"):
			address, isFixed := a.folded(pointer)
			isFree = isFree && (size == 1 || isFixed && address.Object == nil && address.Int()%size == 0 ||
				t.Elem.Kind != tree.Void && a.tryComplete(t.Elem, a.pos) && t.Elem.Align() >= size)
		}
	}
	return constant(a.basic.boolean, tree.BoolValue(isFree), a.pos)
}
