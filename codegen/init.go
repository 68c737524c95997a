package codegen

import (
	"gocc/codegen/internal/mangle"
	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// dataSize leaves out the bytes that may belong to a neighbour.
func dataSize(t *tree.Type) int64 {
	switch {
	case t.Kind != tree.Record:
		return t.Size()
	case t.Class.Empty:
		return 0
	}
	return t.Class.DataSize
}

func isUninitialized(x tree.Expr) bool {
	_, ok := x.(*tree.Uninitialized)
	return ok
}

// initialize evaluates x into the object or reference of type t at an address.
func (f *function) initialize(to address, t *tree.Type, x tree.Expr) {
	if isUninitialized(x) {
		return
	}
	if !t.LivesInMemory() {
		f.storeScalar(f.valueAs(x, t), to, t)
		return
	}
	outerPos := f.at(x.Pos())
	switch x := x.(type) {
	case *tree.Load:
		f.copyWith(to, f.addressOf(x.X), dataSize(t), volatileIf(t)|volatileIf(x.X.Type()))
	case *tree.Constant:
		f.storeObject(to, x.Value.Object, t, func() string { return ".str" })
	case *tree.Zero:
		f.zero(to, t, dataSize(t))
	case *tree.Call:
		f.call(x, to)
	case *tree.Construct:
		f.construct(to, x, mangle.Complete, nil)
	case *tree.Aggregate:
		depth := len(f.cleanups)
		if x.T.Class != nil {
			f.initializeMembers(to, x)
		} else {
			f.initializeElements(to, x)
		}
		f.dismiss(depth)
	case *tree.Repeat:
		f.buildElements(to, t.Elem, i64(0), i64(x.Count), func(element address, index *ir.Value) {
			f.setBound(x.Counter, operand{value: index})
			f.initialize(element, t.Elem, x.Body)
		})
	case *tree.Cast:
		if x.Kind == tree.NoOp {
			f.initialize(to, t, x.X)
		} else {
			f.copyBytes(to, f.spill(x.X), dataSize(t))
		}
	case *tree.Conditional:
		f.choose(x, func(arm tree.Expr) *ir.Value {
			f.initialize(to, t, arm)
			return nil
		})
	case *tree.Comma:
		f.discard(x.X)
		f.initialize(to, t, x.Y)
	case *tree.Let:
		f.bindOperand(x.Bound)
		f.initialize(to, t, x.Body)
	case *tree.DefaultInit:
		outer := f.enterDefaultInit()
		f.initialize(to, t, x.X)
		f.this = outer
	case *tree.StmtExpr:
		f.statementExpr(x, func() { f.initialize(to, t, x.Result) })
	default:
		panic(unexpected(x))
	}
	f.b.Pos = outerPos
}

// enterDefaultInit points this at the aggregate whose default member initializer is about to run.
func (f *function) enterDefaultInit() (outerThis *ir.Value) {
	outerThis = f.this
	f.this = f.aggregate
	return outerThis
}

// storeObject copies bytes that are known at compile time. If that takes a global, it asks for its name.
func (f *function) storeObject(to address, o *tree.Object, t *tree.Type, name func() string) {
	switch {
	case !t.LivesInMemory():
		f.b.Store(f.objectConstant(o, 0, t, nil), to.ptr, to.align).With(volatileIf(t))
	case o.IsZero(0, t.Size()) && f.isZeroable(t):
		f.clearBytes(to, dataSize(t))
	default:
		from := f.privateConstant(name(), &tree.Object{Type: t, Bytes: o.Bytes, Relocs: o.Relocs}, to.align)
		f.copyWith(to, address{ptr: from.Addr(), align: to.align}, dataSize(t), volatileIf(t))
	}
}

// zero zero-initializes the first bytes of an object.
func (f *function) zero(to address, t *tree.Type, size int64) {
	if f.isZeroable(t) {
		f.clearBytes(to, size)
		return
	}
	pattern := f.privateConstant(".zero", &tree.Object{Type: t}, t.Align())
	f.copyBytes(to, address{ptr: pattern.Addr(), align: t.Align()}, size)
}

// forEachIndex emits a loop from first up to end. Each pass is a full-expression of its own.
func (f *function) forEachIndex(first, end *ir.Value, body func(index *ir.Value)) {
	test, pass, done := f.newBlock("array.cond"), f.newBlock("array.body"), f.newBlock("array.done")
	entry := f.b.Leaving(first)
	f.b.Start(test)
	index := f.b.Phi(entry).Named("array.index")
	f.b.Branch(f.b.ICmp(ir.ULT, index, end), pass, done)

	f.b.Start(pass)
	f.fullExpression(func() { body(index) })
	next := f.withConstant(ir.OpAdd, index, 1).With(ir.NoUnsignedWrap).Named("array.next")
	index.AddIncoming(f.b.Leaving(next))
	f.b.Jump(test)
	f.b.Start(done)
}

// repeat evaluates the body of x for its effects.
func (f *function) repeat(x *tree.Repeat) {
	f.forEachIndex(i64(0), i64(x.Count), func(i *ir.Value) {
		f.setBound(x.Counter, operand{value: i})
		f.discard(x.Body)
	})
}

func (f *function) initializeMembers(to address, x *tree.Aggregate) {
	class, outer := x.T.Class, f.aggregate
	f.aggregate = to.ptr
	// Programs rely on the rest of a union being zero.
	if class.IsUnion() && len(x.Elements) == 1 && x.Elements[0].Field.Type.Size() < class.Size {
		f.clearBytes(to, dataSize(x.T))
	}
	for _, e := range x.Elements {
		f.initializePart(to, e)
	}
	f.aggregate = outer
}

// initializeElements gives each element that is not listed the filler, in its turn. [dcl.init.aggr]
func (f *function) initializeElements(to address, x *tree.Aggregate) {
	elem := x.T.Elem
	_, fillsWithZero := x.Filler.(*tree.Zero)
	if fillsWithZero {
		f.zero(to, x.T, x.T.Size())
	}
	var next int64
	fillUpTo := func(end int64) {
		if next >= end {
			return
		}
		if !fillsWithZero {
			f.fillElements(to, elem, i64(next), i64(end), x.Filler)
		}
		f.builtElements(to, elem, i64(next), i64(end))
	}
	for _, e := range x.Elements {
		fillUpTo(e.Index)
		at := f.elementAt(to, elem, f.m.ConstInt(ir.I64, e.Index))
		f.initialize(at, elem, e.Value)
		f.builtObject(at, elem)
		next = e.Index + 1
	}
	fillUpTo(x.T.Len)
}

// initializePart initializes a field, or a base that needs no VTT, of the object at an address.
func (f *function) initializePart(object address, e tree.Element) {
	if e.Base != nil {
		f.initializeBase(f.offset(object, e.Base.Offset), e, nil)
		return
	}
	for _, anonymous := range e.Within {
		object = f.member(object, anonymous).address
	}
	// The members of an anonymous union have no destructor to call for them all.
	isUndone := f.undoes(e.Field.Type) && !e.Field.IsAnonymous()
	if isUninitialized(e.Value) && !isUndone {
		return
	}
	p := f.member(object, e.Field)
	if p.bits != nil {
		f.store(f.scalar(e.Value), p)
	} else {
		f.initialize(p.address, p.t, e.Value)
	}
	if isUndone {
		f.builtObject(p.address, p.t)
	}
}
