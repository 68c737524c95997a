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

// Six families of builtins become the one node tree.Atomic. They differ in the arguments that they take:
//
//	sync    __sync_fetch_and_add(p, 1)
//	gnu     __atomic_fetch_add(p, 1, order)
//	c11     __c11_atomic_fetch_add(p, 1, order), on an _Atomic object
//	scoped  __scoped_atomic_fetch_add(p, 1, order, scope)
//	hip     __hip_atomic_fetch_add(p, 1, order, scope)
//	opencl  __opencl_atomic_fetch_add(p, 1, order, scope), on an _Atomic object
//
// The operand of a builtin's row gives the family, the operation and any variation, as in "gnu add new".

var atomicOps = [...]string{
	tree.AtomicLoad:            "load",
	tree.AtomicStore:           "store",
	tree.AtomicExchange:        "exchange",
	tree.AtomicCompareExchange: "compare-exchange",
	tree.AtomicAdd:             "add",
	tree.AtomicSub:             "sub",
	tree.AtomicAnd:             "and",
	tree.AtomicOr:              "or",
	tree.AtomicXor:             "xor",
	tree.AtomicNand:            "nand",
	tree.AtomicMin:             "min",
	tree.AtomicMax:             "max",
	tree.AtomicIncWrap:         "inc",
	tree.AtomicDecWrap:         "dec",
	tree.AtomicFence:           "fence",
}

// atomicCall takes the arguments of an atomic builtin one by one.
type atomicCall struct {
	*Checker
	row    *builtins.Builtin
	family string
	// variation is empty, or one of these:
	//	new                the result is the value after the operation
	//	old                that of a compare-exchange is the value found, and not whether it matched
	//	weak               a compare-exchange may fail for no reason
	//	by-pointer         values are passed and returned through pointers
	//	flag               the object is a byte that is set or cleared
	//	signed, unsigned   the object must be such an integer
	//	signal             a fence orders only against a signal handler
	variation string
	args      []tree.Expr // those that have not been taken yet
	pos       source.Pos
	failed    bool
}

func (c *Checker) atomic(row *builtins.Builtin, args []tree.Expr, pos source.Pos) tree.Expr {
	if isBad(args...) {
		return c.bad(pos)
	}
	family, rest, _ := strings.Cut(row.Operand, " ")
	operation, variation, _ := strings.Cut(rest, " ")
	a := &atomicCall{Checker: c, row: row, family: family, variation: variation, args: args, pos: pos}
	var result tree.Expr
	switch operation {
	case "lock-free":
		result = a.isLockFree()
	case "init":
		result = a.initialize()
	default:
		result = a.operation(tree.AtomicOp(slices.Index(atomicOps[:], operation)))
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

// checked returns x, and notes whether it has an error.
func (a *atomicCall) checked(x tree.Expr) tree.Expr {
	if isBad(x) {
		a.failed = true
	}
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

// take converts the next argument to t.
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
	if x.Type().Kind != tree.Pointer || isWritten && elem.IsConst() || !a.mayStandFor(elem, t) {
		return a.fail(x.Pos(), "'%s' needs a pointer to %s here, not %s", a.row.Name, t, x.Type())
	}
	quals := elem.Quals &^ tree.AtomicQual
	if elem.Align() < seen.Align() {
		quals = quals&^tree.AlignMask | tree.AlignedTo(elem.Align())
	}
	return a.retyped(a.dereference(x, a.pos), a.types.Qualified(seen, quals), tree.LValue)
}

// mayStandFor reports whether a pointer to given is taken for one to wanted. In C, integers may differ in sign.
func (a *atomicCall) mayStandFor(given, wanted *tree.Type) bool {
	if a.sameUnqualified(given, wanted) {
		return true
	}
	return a.isC() && given.IsIntegral() && wanted.IsIntegral() && given.Size() == wanted.Size()
}

// order takes the memory order of an operation, unless the family implies one.
func (a *atomicCall) order(op tree.AtomicOp, implied tree.Ordering) tree.Expr {
	if a.family == "sync" {
		return a.intConstant(int64(implied), a.pos)
	}
	x := a.takeFolded(a.basic.integer)
	if known, ok := x.(*tree.Constant); ok && !op.Allows(known.Value.Int()) {
		a.warnf(x.Pos(), "atomic-memory-ordering",
			"memory order argument to atomic operation is invalid, so __ATOMIC_SEQ_CST is used")
		return a.intConstant(int64(tree.SequentiallyConsistent), x.Pos())
	}
	return x
}

// scopes returns the scopes in the order of the family's own numbers for them, and the first of those numbers.
// There are none if the family has no argument for the scope.
func (a *atomicCall) scopes() (first int64, scopes []tree.Scope) {
	switch a.family {
	case "scoped":
		for n := range int64(tree.ThreadScope) + 1 {
			scopes = append(scopes, tree.NumberedScope(n))
		}
	case "hip":
		return 1, []tree.Scope{
			tree.ThreadScope, tree.WarpScope, tree.BlockScope, tree.DeviceScope, tree.SystemScope, tree.ClusterScope,
		}
	case "opencl":
		return 0, []tree.Scope{tree.ThreadScope, tree.BlockScope, tree.DeviceScope, tree.SystemScope, tree.WarpScope}
	}
	return 0, scopes
}

// scoped takes the last argument, and returns x in that scope. One that is unknown until the program runs chooses
// among copies of x.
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
	operands := []*tree.Expr{&x.Pointer, &x.Expected, &x.Value, &x.Order, &x.FailureOrder, &number}
	return evaluateEachOnce(operands, func() tree.Expr {
		// The system's scope is right for every number, so it is the last resort.
		var choice tree.Expr = x
		for i, scope := range scopes {
			if scope == tree.SystemScope {
				continue
			}
			narrower := *x
			narrower.Scope = scope
			matches := a.condition(a.binary(token.Eq, number, a.intConstant(first+int64(i), a.pos), a.pos))
			choice = &tree.Conditional{Typed: x.Typed, Cond: matches, Then: &narrower, Else: choice}
		}
		return choice
	})
}

// operation takes the arguments of op in the order that all families share: the object, values, orders, scope.
func (a *atomicCall) operation(op tree.AtomicOp) tree.Expr {
	x := &tree.Atomic{Typed: prvalue(a.basic.void, a.pos), Op: op, Options: a.atomics}
	x.ReturnsNew = a.variation == "new"
	x.NotPrivate = a.family == "hip" || a.family == "opencl"
	if a.family == "sync" {
		// [[clang::atomic]] does not reach this family, which assumes nothing about the memory.
		x.Options = target.AtomicChanges{
			On:  target.RemoteMemory | target.FineGrainedMemory,
			Off: target.IgnoreDenormalMode,
		}
	}
	if op == tree.AtomicFence {
		x.Order = a.order(op, tree.SequentiallyConsistent)
		if a.variation == "signal" {
			x.Scope = tree.ThreadScope
		}
		return a.scoped(x)
	}
	x.Pointer = a.pointer(op)
	if a.failed {
		return x.Pointer
	}
	t := x.Pointer.Type().Elem.Unqual
	x.T = t
	if a.variation == "by-pointer" {
		// The forms that take everything by pointer move the bytes as an integer.
		x.T = a.types.Integer(t.Size(), true)
	}
	if op == tree.AtomicCompareExchange {
		return a.compareExchange(x, t)
	}
	if op != tree.AtomicLoad {
		x.Value = a.operand(x, t)
	}
	var destination tree.Expr
	implied := tree.SequentiallyConsistent
	if op == tree.AtomicStore {
		x.T = a.basic.void
		implied = tree.Release // of __sync_lock_release
	} else if a.variation == "by-pointer" {
		destination = a.takeObject(t, x.T, true)
	}
	x.Order = a.order(op, implied)
	result := a.scoped(x)
	switch {
	case a.failed:
		return result
	case destination != nil:
		return a.toVoid(a.assignment(token.Assign, destination, result, a.pos), a.pos)
	case a.variation == "flag" && op == tree.AtomicExchange:
		return a.convertScalar(result, a.basic.boolean)
	}
	return result
}

// operand takes what is stored in an object of type t, or combined with it.
func (a *atomicCall) operand(x *tree.Atomic, t *tree.Type) tree.Expr {
	switch {
	case a.variation == "by-pointer":
		return a.value(a.takeObject(t, x.T, false))
	case a.variation == "flag" || x.Op == tree.AtomicStore && a.family == "sync":
		// These have no argument for the value: they set to 1, or clear to 0.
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
		quals := x.Type().Elem.Quals & (tree.CV | tree.SpaceMask)
		x = a.convertScalar(x, a.types.Pointer(a.types.Qualified(a.types.Basic(tree.UChar), quals)))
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
			"or 16 from sm_90 with PTX 8.3 and LLVM 22", a.row.Name, t.Size(), t)
		// That error is deferred, so the call is still built if any target could have it.
		if !isPowerOfTwo(t.Size()) || t.Size() > 16 {
			a.failed = true
		}
	case t.Align() < t.Size():
		const message = "misaligned atomic operation: it needs an alignment of %d bytes, and %s has only %d"
		a.warnf(x.Pos(), "atomic-alignment", message, t.Size(), t, t.Align())
	}
	return x
}

func isPowerOfTwo(n int64) bool { return n > 0 && n&(n-1) == 0 }

// suits reports whether the family has op for an object of type t.
func (a *atomicCall) suits(op tree.AtomicOp, t *tree.Type) bool {
	isFloating := t.IsFloating() && a.family != "sync"
	switch {
	case a.variation == "by-pointer":
		return t.Kind != tree.Array && a.isTriviallyCopyable(t)
	case a.variation == "signed" || a.variation == "unsigned":
		return t.IsIntegral() && t.IsUnsigned() == (a.variation == "unsigned")
	case t.IsIntegral():
		return true
	case op <= tree.AtomicSub: // load, store, the exchanges, add and sub
		return isFloating || t.Kind == tree.Pointer
	case op == tree.AtomicMin || op == tree.AtomicMax:
		return isFloating
	}
	return a.family == "sync" && t.Kind == tree.Pointer
}

// compareExchange takes the arguments after the address of the object, whose type is t.
func (a *atomicCall) compareExchange(x *tree.Atomic, t *tree.Type) tree.Expr {
	var expected tree.Expr
	if a.family == "sync" {
		expected = a.temporary(t, a.take(t))
	} else {
		expected = a.takeObject(t, x.T, true)
	}
	x.Value = a.operand(x, t)
	x.Weak = a.variation == "weak"
	var unknownWeak tree.Expr
	if a.family == "gnu" || a.family == "scoped" {
		weak := a.takeFolded(a.basic.boolean)
		if known, ok := weak.(*tree.Constant); ok {
			x.Weak = !known.Value.IsZero()
		} else {
			// A strong exchange also meets a request for a weak one, so this is only evaluated.
			unknownWeak = weak
		}
	}
	x.Order = a.order(x.Op, tree.SequentiallyConsistent)
	x.FailureOrder = a.order(tree.AtomicLoad, tree.SequentiallyConsistent)
	if a.failed {
		return a.bad(a.pos)
	}
	return evaluateOnce(expected, func(found tree.Expr) tree.Expr {
		x.T = a.basic.boolean
		x.Expected = a.pointerTo(found, a.pos)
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
	plain := a.types.WithQuals(t, t.Quals&^tree.AtomicQual)
	object := a.retyped(a.dereference(pointer, a.pos), plain, tree.LValue)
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
	if a.family != "gnu" {
		return a.boolConstant(isFree, a.pos)
	}
	pointer := a.checked(a.value(a.next()))
	switch t := pointer.Type(); {
	case isNullConstant(pointer):
		// It stands for an object with the usual alignment.
	case t.Kind != tree.Pointer:
		return a.fail(pointer.Pos(), "the second argument of '%s' must be a pointer, not %s", a.row.Name, t)
	case strings.Contains(a.row.Name, "always"):
		isFree = isFree && a.isKnownAligned(pointer, size)
	}
	return a.boolConstant(isFree, a.pos)
}

// isKnownAligned reports whether a pointer is a multiple of size, by its value or by its type.
func (a *atomicCall) isKnownAligned(pointer tree.Expr, size int64) bool {
	address, isFixed := a.folded(pointer)
	if size == 1 || isFixed && address.Object == nil && address.Int()%size == 0 {
		return true
	}
	t := pointer.Type().Elem
	return t.Kind != tree.Void && a.tryComplete(t, a.pos) && t.Align() >= size
}
