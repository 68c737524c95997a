package eval

import (
	"slices"

	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// initialize evaluates x into the object or reference of type t at an address.
func (r *run) initialize(at tree.Value, t *tree.Type, x tree.Expr) {
	if r.failure != nil {
		return
	}
	if _, ok := x.(*tree.Uninitialized); ok {
		r.beginLife(at, t)
		return
	}
	if r.mode == Initial && r.depth == 0 && t.IsInteger() && r.storeLinkTimeInteger(at, t, x) {
		return
	}
	if !holdsBytes(t) || t.HasLanes() && !buildsInPlace(x) {
		v := r.operand(x)
		if t.IsReference() {
			r.checkReferent(v, x.Pos())
		}
		r.put(at, t, v, x.Pos())
		return
	}
	r.build(at, t, x)
	r.beginLife(at, t)
}

// build is initialize for what has parts.
func (r *run) build(at tree.Value, t *tree.Type, x tree.Expr) {
	switch x := x.(type) {
	case *tree.Zero:
		r.zero(at, t)
	case *tree.Aggregate:
		r.aggregate(at, x)
	case *tree.Repeat:
		first := r.firstElement(at, x.At)
		r.repeat(x, func(i int64) { r.initialize(moved(first, i*t.Elem.Size()), t.Elem, x.Body) })
	case *tree.Construct:
		r.construct(at, x)
	case *tree.DefaultInit:
		outer := r.enterDefaultInit()
		r.initialize(at, t, x.X)
		r.frame.this = outer
	case *tree.Constant:
		r.put(at, t, x.Value, x.At)
	case *tree.Load:
		// A string literal may be shorter than the array that it initializes.
		from := x.X.Type()
		if from.Size() < t.Size() {
			r.zero(at, t)
			t = from
		}
		r.copyObject(at, r.operand(x.X), t, x.At)
	case *tree.Call:
		r.call(x, at)
	case *tree.Conditional:
		r.initialize(at, t, r.branch(x))
	case *tree.Comma:
		r.discard(x.X)
		r.initialize(at, t, x.Y)
	case *tree.Let:
		r.bind(x.Bound, r.operand(x.Bound.X))
		r.initialize(at, t, x.Body)
	case *tree.StmtExpr:
		r.put(at, t, r.statementExpr(x), x.At)
	case *tree.Cast:
		if x.Kind == tree.NoOp {
			r.initialize(at, t, x.X)
		} else {
			r.put(at, t, r.cast(x), x.At)
		}
	default:
		r.fail(x.Pos(), notConstant)
	}
}

func (r *run) zero(at tree.Value, t *tree.Type) {
	at.Object.Reset(tree.Valued, t, at.Int(), r.sizeAt(at, t))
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
		work := r.beginWork(at, x.T.Class)
		for _, e := range x.Elements {
			r.initializePart(at, x.T, e)
		}
		r.endWork(work)
		r.frame.aggregate = outer
		return
	}
	elem := x.T.Elem
	_, isZeroFilled := x.Filler.(*tree.Zero)
	isZeroFilled = isZeroFilled || x.Filler == nil
	at = r.firstElement(at, x.At)
	next := int64(0)
	initializeFiller := func(at tree.Value) { r.initialize(at, elem, x.Filler) }
	fillUpTo := func(end int64) {
		switch {
		case !isZeroFilled:
			r.fill(moved(at, next*elem.Size()), elem, end-next, x.At, initializeFiller)
		case end > next && r.failure == nil:
			at.Object.Reset(tree.Valued, elem, at.Int()+next*elem.Size(), (end-next)*elem.Size())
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

// fill initializes count elements of type t in one way. Unless the first can tell where it lies, the others are its
// copies.
func (r *run) fill(at tree.Value, t *tree.Type, count int64, pos source.Pos, initialize func(at tree.Value)) {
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
	size := t.Size()
	isOwn := func(reloc tree.Reloc) bool { return reloc.Value.Object.Epoch == r.epoch }
	knowsItsPlace := r.selfReferences > references || slices.ContainsFunc(at.Object.RelocsIn(at.Int(), size), isOwn)
	switch {
	case knowsItsPlace:
		for i := int64(1); i < count && r.step(pos); i++ {
			initialize(moved(at, i*size))
		}
	case at.Object.IsZero(at.Int(), size) && isLikeZeroInitialized(at, t):
		at.Object.Reset(tree.Valued, t, at.Int(), count*size)
	case at.Object.IsAll(tree.Indeterminate, at.Int(), size) && len(at.Object.ActiveIn(at.Int(), size)) == 0:
		at.Object.Reset(tree.Indeterminate, t, at.Int(), count*size)
	default:
		for i := int64(1); i < count && r.droppedAt == 0 && r.step(pos); i++ {
			r.copyBytes(moved(at, i*size), at, t, size, pos)
		}
	}
}

// isLikeZeroInitialized reports whether all scalars in an object have a value, and its unions their first member.
func isLikeZeroInitialized(at tree.Value, t *tree.Type) bool {
	isLater := func(a tree.ActiveMember) bool { return a.Field != a.Field.Owner().FirstMember() }
	_, isPartial := uninitializedPart(at.Object, at.Int(), t, nil)
	return !isPartial && !slices.ContainsFunc(at.Object.ActiveIn(at.Int(), t.Size()), isLater)
}

// constructParts runs the initializers of a constructor, each a full-expression. work is the index of its object among
// the unfinished. [class.base.init]
func (r *run) constructParts(object tree.Value, ctor *tree.Func, work int) {
	for _, e := range ctor.Inits {
		r.unfinished[work].isInBases = e.Base != nil
		first := len(r.temporaries)
		r.initializePart(object, ctor.Owner().Type, e)
		r.endTemporaries(first)
	}
	r.unfinished[work].isInBases = false
	r.beginLife(object, ctor.Owner().Type)
}

// initializePart initializes a base or field of an object of class t, for an aggregate or for a constructor.
func (r *run) initializePart(object tree.Value, t *tree.Type, e tree.Element) {
	pos := e.Value.Pos()
	switch {
	case r.failure != nil:
		return
	case e.Base != nil:
		r.initialize(r.asClass(object, e.Base.Class, e.Base.Offset, pos), e.Base.Class.Type, e.Value)
		return
	case e.Field == nil: // a delegating constructor
		r.initialize(object, t, e.Value)
		return
	}
	at := object
	for _, anonymous := range e.Within {
		at = r.memberToInitialize(at, anonymous, pos)
	}
	at = r.memberToInitialize(at, e.Field, pos)
	_, isUninitialized := e.Value.(*tree.Uninitialized)
	switch {
	case e.Field.IsBitField && isUninitialized:
		// Its bytes may hold another's value.
	case e.Field.IsBitField:
		r.putBits(at, e.Field, r.operand(e.Value), pos)
	case hasOpenEnd(e.Field.Type):
		r.initialize(at, e.Value.Type(), e.Value)
	default:
		r.initialize(at, e.Field.Type, e.Value)
	}
}

// memberToInitialize returns the address of a field, which becomes the active one if it is a union's.
func (r *run) memberToInitialize(object tree.Value, f *tree.Field, pos source.Pos) tree.Value {
	if union := f.Owner(); union.IsUnion() && object.Object.ActiveMemberOf(union, object.Int()) != f {
		object.Object.Activate(f, object.Int())
	}
	return r.member(object, f, pos)
}

// construct runs a constructor on an object, or on each element of an array.
func (r *run) construct(at tree.Value, x *tree.Construct) {
	class := x.T.Innermost()
	if len(class.Class.VirtualBases) > 0 {
		r.fail(x.At, "a class with a virtual base cannot be constructed in a constant expression")
	}
	if x.ZeroFirst {
		r.zero(at, x.T)
	}
	if x.T.Kind != tree.Array {
		r.invoke(x.Ctor, at, x.Args, false, tree.Value{}, x.At)
		return
	}
	for t := x.T; t.Kind == tree.Array; t = t.Elem {
		at = r.firstElement(at, x.At)
	}
	r.fill(at, class, x.T.Size()/max(class.Size(), 1), x.At, func(at tree.Value) {
		// The temporaries of default arguments end before the next element is begun. [class.temporary]
		first := len(r.temporaries)
		r.invoke(x.Ctor, at, x.Args, false, tree.Value{}, x.At)
		r.endTemporaries(first)
	})
}
