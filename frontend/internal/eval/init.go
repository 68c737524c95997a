package eval

import (
	"slices"

	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// initialize evaluates x into the object or reference of type t at an address.
func (r *run) initialize(at tree.Value, t *tree.Type, x tree.Expr) {
	if _, ok := x.(*tree.Uninitialized); ok || r.failure != nil {
		return
	}
	if r.mode == Initial && r.depth == 0 && t.IsInteger() && r.storeLinkTimeInteger(at, t, x) {
		return
	}
	if t.IsReference() || !holdsBytes(t) {
		r.store(at, t, r.operand(x), x.Pos())
		return
	}
	if t.HasLanes() && !buildsInPlace(x) {
		r.store(at, t, r.operand(x), x.Pos())
		return
	}
	switch x := x.(type) {
	case *tree.Zero:
		at.Object.Clear(at.Int(), dataSize(t))
	case *tree.Aggregate:
		r.aggregate(at, x)
	case *tree.Repeat:
		r.repeat(x, func(i int64) { r.initialize(moved(at, i*t.Elem.Size()), t.Elem, x.Body) })
	case *tree.Construct:
		r.construct(at, x)
	case *tree.DefaultInit:
		outer := r.enterDefaultInit()
		r.initialize(at, t, x.X)
		r.frame.this = outer
	case *tree.Constant:
		r.store(at, t, x.Value, x.At)
	case *tree.Load:
		// A string literal may be shorter than the array that it initializes.
		from := x.X.Type()
		if from.Size() < t.Size() {
			at.Object.Clear(at.Int(), t.Size())
			t = from
		}
		r.copyObject(at, r.operand(x.X), t, x.At)
	case *tree.Call:
		r.call(x, at)
	case *tree.Conditional:
		r.initialize(at, t, r.branch(x))
	case *tree.Comma:
		r.operand(x.X)
		r.initialize(at, t, x.Y)
	case *tree.Let:
		r.bind(x.Bound, r.operand(x.Bound.X))
		r.initialize(at, t, x.Body)
	case *tree.Cast:
		if x.Kind == tree.NoOp {
			r.initialize(at, t, x.X)
		} else {
			r.store(at, t, r.cast(x), x.At)
		}
	default:
		r.fail(x.Pos(), notConstant)
	}
}

// buildsInPlace reports whether x makes an object from its parts, and does not take it from another expression.
func buildsInPlace(x tree.Expr) bool {
	switch x.(type) {
	case *tree.Zero, *tree.Aggregate, *tree.Repeat, *tree.Construct, *tree.DefaultInit:
		return true
	}
	return false
}

// enterDefaultInit makes this point at the aggregate whose default member initializer is about to be evaluated.
// The caller puts back the this that it returns.
func (r *run) enterDefaultInit() (outer tree.Value) {
	outer = r.frame.this
	r.frame.this = r.frame.aggregate
	return outer
}

func (r *run) repeat(x *tree.Repeat, body func(i int64)) {
	r.repeating++
	defer func() { r.repeating-- }()
	for i := int64(0); i < x.Count && r.step(x.At); i++ {
		r.bind(x.Counter, tree.IntValue(i))
		body(i)
	}
}

func (r *run) aggregate(at tree.Value, x *tree.Aggregate) {
	if x.T.Kind == tree.Record {
		outer := r.frame.aggregate
		r.frame.aggregate = at
		r.members(at, x.T, x.Elements)
		r.frame.aggregate = outer
		return
	}
	elem := x.T.Elem
	_, isZeroFilled := x.Filler.(*tree.Zero)
	isZeroFilled = isZeroFilled || x.Filler == nil
	if isZeroFilled {
		at.Object.Clear(at.Int(), x.T.Size())
	}
	next := int64(0)
	initializeFiller := func(at tree.Value) { r.initialize(at, elem, x.Filler) }
	fillUpTo := func(end int64) {
		if !isZeroFilled {
			r.fill(moved(at, next*elem.Size()), elem.Size(), end-next, x.At, initializeFiller)
		}
	}
	for _, e := range x.Elements {
		fillUpTo(e.Index)
		r.allowForElement(x.At)
		r.initialize(moved(at, e.Index*elem.Size()), elem, e.Value)
		next = e.Index + 1
	}
	fillUpTo(x.T.Len)
}

// fill initializes count elements of a size in one way. Unless the first can tell where it lies, the others are its
// copies.
func (r *run) fill(at tree.Value, size, count int64, pos source.Pos, initialize func(at tree.Value)) {
	if count <= 0 {
		return
	}
	r.repeating++
	defer func() { r.repeating-- }()
	references := r.selfReferences
	initialize(at)
	if count == 1 || r.failure != nil {
		return
	}
	isOwn := func(reloc tree.Reloc) bool { return reloc.Value.Object.Epoch == r.epoch }
	knowsItsPlace := r.selfReferences > references || slices.ContainsFunc(at.Object.RelocsIn(at.Int(), size), isOwn)
	switch {
	case knowsItsPlace:
		for i := int64(1); i < count && r.step(pos); i++ {
			initialize(moved(at, i*size))
		}
	case at.Object.IsZero(at.Int(), size):
		at.Object.Clear(at.Int(), count*size)
	default:
		for i := int64(1); i < count && r.droppedAt == 0 && r.step(pos); i++ {
			r.copyBytes(moved(at, i*size), at, size, pos)
		}
	}
}

// members initializes the bases and fields of an object of class t, for an aggregate or for a constructor.
func (r *run) members(object tree.Value, t *tree.Type, elements []tree.Element) {
	for _, e := range elements {
		at := object
		for _, anonymous := range e.Within {
			at = moved(at, anonymous.Offset)
		}
		switch {
		case e.Field != nil && e.Field.IsBitField:
			r.storeBits(moved(at, e.Field.Offset), e.Field, r.operand(e.Value), e.Value.Pos())
		case e.Field != nil && hasOpenEnd(e.Field.Type):
			r.initialize(moved(at, e.Field.Offset), e.Value.Type(), e.Value)
		case e.Field != nil:
			r.initialize(moved(at, e.Field.Offset), e.Field.Type, e.Value)
		case e.Base != nil:
			r.initialize(moved(at, e.Base.Offset), e.Base.Class.Type, e.Value)
		default: // a delegating constructor
			r.initialize(at, t, e.Value)
		}
	}
}

func (r *run) construct(at tree.Value, x *tree.Construct) {
	class := x.T.Innermost()
	if len(class.Class.VirtualBases) > 0 {
		r.fail(x.At, "a class with a virtual base cannot be constructed in a constant expression")
	}
	if x.ZeroFirst {
		at.Object.Clear(at.Int(), dataSize(x.T))
	}
	if x.T.Kind != tree.Array {
		r.invoke(x.Ctor, at, x.Args, false, tree.Value{}, x.At)
		return
	}
	r.fill(at, class.Size(), x.T.Size()/max(class.Size(), 1), x.At, func(at tree.Value) {
		r.invoke(x.Ctor, at, x.Args, false, tree.Value{}, x.At)
	})
}
