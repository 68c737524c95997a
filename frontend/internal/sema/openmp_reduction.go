package sema

import (
	"math/big"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// In a reduction each thread's copy starts as the operator's identity, and is combined with the original under
// libgomp's lock when the thread is done. (OpenMP 5.1, 2.21.5)

func (k *ompConstruct) startReduction(operator string, l listed, sections []syntax.Section) {
	if l.t.Kind == tree.Array || sections != nil {
		k.startArrayReduction(operator, l, sections)
		return
	}
	private := k.newCopy(l.decl, l.t.Unqual)
	k.initializeWith(private, copyOf(k.identity(operator, private.Type)), nil)
	k.emit(&tree.Declare{Var: private})
	k.reducesFloats = k.reducesFloats || l.t.IsFloating()
	if private.Init != nil {
		k.reductions = append(k.reductions, func() { k.combine(operator, l.original, k.named(private)) })
	}
}

// startArrayReduction copies only the section, and has the name mean an array that would hold the copy at its place:
//
//	reduction(+: a[2:n])        T part[n]; T *a = part - 2;
func (k *ompConstruct) startArrayReduction(operator string, l listed, sections []syntax.Section) {
	first, count := k.arraySection(l, sections)
	if isBad(first(), count()) {
		return
	}
	elem := first().Type().Elem.Unqual
	start := k.identity(operator, elem)
	if isBad(start) {
		return
	}
	length := k.implicitVariable("omp.length", k.basic.size, count(), k.pos)
	storage := newVar(k.entity(k.Names.Intern("omp.part"), k.pos), k.types.VariableArray(elem, length))
	storage.Defined = true
	storage.Init = k.implicit(elem, start, "a variable")
	k.needDestructor(elem, k.pos)
	k.emit(&tree.Declare{Var: storage, Count: k.value(k.named(length)())})
	part := k.firstElement(k.named(storage)())

	offset := k.op(token.Minus, k.asIndex(first()), k.asIndex(l.original()))
	base := k.op(token.Minus, k.asIndex(part()), offset)
	var private *tree.Var
	if l.t.Kind == tree.Array {
		private = k.newCopy(l.decl, k.types.Reference(tree.LValueRef, l.t))
		private.Init = k.dereference(k.converted(base, k.types.Pointer(l.t)), k.pos)
	} else {
		private = k.newCopy(l.decl, l.t)
		private.Init = k.converted(base, l.t.Unqual)
	}
	k.emit(&tree.Declare{Var: private})

	k.reductions = append(k.reductions, func() {
		k.eachElement(count, func(element func(reusable) tree.Expr) {
			k.combine(operator, func() tree.Expr { return element(first) }, func() tree.Expr { return element(part) })
		})
	})
}

// arraySection returns the first innermost element of a section, and their number. They must be contiguous.
func (k *ompConstruct) arraySection(l listed, sections []syntax.Section) (first, count reusable) {
	x := l.original()
	total := k.index(1)
	for i, s := range sections {
		t := x.Type()
		lower := k.computed("lower", k.converted(k.lowerBound(s), k.basic.long))
		length := k.index(1)
		switch {
		case isBad(x):
			// That has been reported.
		case t.Kind != tree.Array && (t.Kind != tree.Pointer || i > 0):
			length = k.badf(k.pos, "cannot take a contiguous section of %s, which is no array", t)
		case s.Length != nil:
			length = k.asIndex(k.integerOutside(s.Length))
		case !s.IsElement && (t.Kind == tree.Pointer || lacksBound(t) && t.Bound == nil):
			length = k.badf(k.pos, "a section of %s needs a length", t)
		case !s.IsElement:
			length = k.op(token.Minus, k.lengthOf(t, k.pos), k.asIndex(lower()))
		}
		if isBad(length) {
			x = length
		}
		total = k.op(token.Star, total, length)
		x = k.subscript(x, lower(), k.pos)
	}
	return k.firstElement(x), k.computed("count", k.op(token.Star, total, k.elementCount(x.Type())))
}

func (k *ompConstruct) lowerBound(s syntax.Section) tree.Expr {
	if s.Lower == nil {
		return k.index(0)
	}
	return k.integerOutside(s.Lower)
}

// identity returns the value that an operator leaves its other operand alone with.
func (k *ompConstruct) identity(operator string, t *tree.Type) tree.Expr {
	isOrdering := operator == "min" || operator == "max"
	isReal := t.IsFloating() || t.IsUnscopedIntegral()
	if isOrdering && !isReal || t.Kind == tree.Pointer || t.IsFloating() && needsIntegers(reductionOperator(operator)) {
		return k.badf(k.pos, "the reduction '%s' does not apply to %s", operator, t)
	}
	var n int64
	switch {
	case isOrdering:
		return constant(t, extreme(t, operator == "max"), k.pos)
	case operator == "*" || operator == "&&":
		n = 1
	case operator == "&":
		n = -1
	}
	if n == 0 && t.Kind == tree.Record {
		return k.valueInitialize(t, k.pos)
	}
	return k.cast(token.LParen, t, k.intConstant(n, k.pos), k.pos)
}

// extreme returns the highest or the lowest value of an integer or floating type.
func extreme(t *tree.Type, isLowest bool) tree.Value {
	switch {
	case t.IsFloating():
		return tree.Infinity(t.Kind).WithSign(t.Kind, isLowest)
	case t.Kind == tree.Bool:
		return tree.BoolValue(!isLowest)
	case t.IsUnsigned() && isLowest:
		return tree.IntValue(0)
	case t.IsUnsigned():
		return tree.IntValue(-1).Wrapped(t)
	}
	n := new(big.Int).Lsh(big.NewInt(1), uint(t.Bits()-1))
	if !isLowest {
		n.Sub(n, big.NewInt(1))
	}
	return tree.BigValue(n).Wrapped(t)
}

// reductionOperator returns the one that combines two results. For min and max it says which to take.
func reductionOperator(name string) token.Kind {
	return map[string]token.Kind{
		"+": token.Plus, "-": token.Plus, "*": token.Star, "&": token.Amp, "|": token.Pipe, "^": token.Caret,
		"&&": token.AndAnd, "||": token.OrOr, "min": token.Lt, "max": token.Gt,
	}[name]
}

func (k *ompConstruct) combine(operator string, original, private reusable) {
	switch op := reductionOperator(operator); {
	case compares(op):
		k.when(k.op(op, private(), original()), func() { k.set(original(), private()) })
	case isLogical(op):
		k.set(original(), k.op(op, original(), private()))
	default:
		k.do(k.op(withAssign(op), original(), private()))
	}
}

func (k *ompConstruct) combineReductions() {
	needsLock := k.reductions != nil && k.kinds != syntax.OMPSimd
	if needsLock {
		k.perform("GOMP_atomic_start")
	}
	for _, combine := range k.reductions {
		combine()
	}
	if needsLock {
		k.perform("GOMP_atomic_end")
	}
}
