package codegen

import (
	"gocc/codegen/internal/llvm"
	"gocc/codegen/internal/mangle"
	"gocc/internal/core/source"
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

// initialize evaluates x into the object or reference of type t at an address.
func (f *function) initialize(to address, t *tree.Type, x tree.Expr) {
	if _, none := x.(*tree.Uninitialized); none {
		return
	}
	if !t.LivesInMemory() {
		f.storeScalar(f.valueAs(x, t), to, t)
		return
	}
	defer func(outer source.Pos) { f.b.Pos = outer }(f.at(x.Pos()))
	switch x := x.(type) {
	case *tree.Load:
		f.copyBytes(to, f.addressOf(x.X), dataSize(t), t.IsVolatile() || x.X.Type().IsVolatile())
	case *tree.Call:
		f.call(x, to)
	case *tree.Construct:
		f.construct(to, x, mangle.Complete, nil)
	case *tree.Aggregate:
		f.aggregateInto(to, x)
	case *tree.Zero:
		f.zero(to, t, dataSize(t))
	case *tree.Constant:
		f.storeObject(to, x.Value.Object, t, ".str")
	default:
		f.initializeRare(to, t, x)
	}
}

func (f *function) initializeRare(to address, t *tree.Type, x tree.Expr) {
	switch x := x.(type) {
	case *tree.Conditional:
		f.choose(x, func(arm tree.Expr) llvm.Value { f.initialize(to, t, arm); return nil })
	case *tree.Comma:
		f.discard(x.X)
		f.initialize(to, t, x.Y)
	case *tree.Let:
		f.bind(x.Bound)
		f.initialize(to, t, x.Body)
	case *tree.Repeat:
		f.repeat(x, func(i llvm.Value) { f.initialize(f.elementAt(to, t.Elem, i), t.Elem, x.Body) })
	case *tree.DefaultInit:
		defer f.enterDefaultInit()()
		f.initialize(to, t, x.X)
	case *tree.StmtExpr:
		f.statementExpr(x, func() { f.initialize(to, t, x.Result) })
	case *tree.Cast:
		if x.Kind == tree.NoOp {
			f.initialize(to, t, x.X)
		} else {
			f.copyBytes(to, f.spill(x.X), dataSize(t), false)
		}
	default:
		panic(unexpected(x))
	}
}

func (f *function) enterDefaultInit() (leave func()) {
	this := f.this
	f.this = f.aggregate
	return func() { f.this = this }
}

// storeObject copies bytes that are known at compile time.
func (f *function) storeObject(to address, o *tree.Object, t *tree.Type, name string) {
	switch {
	case !t.LivesInMemory():
		f.b.Store(f.objectConstant(o, 0, t, nil), to.ptr, to.align, t.IsVolatile())
	case o.IsZero(0, t.Size()) && f.isZeroable(t):
		f.clearBytes(to, dataSize(t))
	default:
		from := f.privateConstant(name, &tree.Object{Type: t, Bytes: o.Bytes, Relocs: o.Relocs}, to.align)
		f.copyBytes(to, address{ptr: from, align: to.align}, dataSize(t), t.IsVolatile())
	}
}

// zero zero-initializes the first bytes of an object.
func (f *function) zero(to address, t *tree.Type, size int64) {
	if f.isZeroable(t) {
		f.clearBytes(to, size)
	} else {
		f.copyBytes(to, address{ptr: f.privateConstant(".zero", &tree.Object{Type: t}, t.Align()), align: t.Align()}, size, false)
	}
}

func (f *function) elementAt(array address, elem *tree.Type, index llvm.Value) address {
	step := elem.Size()
	if known, ok := index.(*llvm.Integer); ok {
		step *= known.N
	}
	return array.moved(f.b.Element(f.Memory(elem), array.ptr, index, "arrayinit.element"), step)
}

// count runs body for each index from first up to end. Each pass is a full-expression of its own.
func (f *function) count(first, end llvm.Value, body func(index llvm.Value)) {
	test, pass, done := llvm.NewBlock("array.cond"), llvm.NewBlock("array.body"), llvm.NewBlock("array.done")
	entry := f.b.Leaving(first)
	f.b.Start(test)
	index := f.b.Phi("array.index", entry)
	f.b.Branch(f.b.Compare("icmp ult", index, end, ""), pass, done)
	f.b.Start(pass)
	f.fullExpression(func() { body(index) })
	index.Incs = append(index.Incs, f.b.Leaving(f.b.Binary("add nuw", index, i64(1), "array.next")))
	f.b.Jump(test)
	f.b.Start(done)
}

func (f *function) repeat(x *tree.Repeat, body func(index llvm.Value)) {
	f.count(i64(0), i64(x.Count), func(i llvm.Value) {
		f.setBound(x.Counter, operand{value: i})
		body(i)
	})
}

func (f *function) aggregateInto(to address, x *tree.Aggregate) {
	if class := x.T.Class; class != nil {
		defer func(outer llvm.Value) { f.aggregate = outer }(f.aggregate)
		if f.aggregate = to.ptr; class.IsUnion() && len(x.Elements) == 1 && x.Elements[0].Field.Type.Size() < class.Size {
			f.clearBytes(to, dataSize(x.T))
		}
		for _, e := range x.Elements {
			f.initializePart(to, e)
		}
		return
	}
	elem := x.T.Elem
	_, cleared := x.Filler.(*tree.Zero)
	if cleared {
		f.zero(to, x.T, x.T.Size())
	}
	next := int64(0)
	fillUpTo := func(end int64) {
		if next < end && !cleared {
			f.count(i64(next), i64(end), func(i llvm.Value) { f.initialize(f.elementAt(to, elem, i), elem, x.Filler) })
		}
	}
	for _, e := range x.Elements {
		fillUpTo(e.Index)
		f.initialize(f.elementAt(to, elem, i64(e.Index)), elem, e.Value)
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
	if _, none := e.Value.(*tree.Uninitialized); none {
		return
	}
	if p := f.member(object, e.Field); p.bits != nil {
		f.store(f.scalar(e.Value), p)
	} else {
		f.initialize(p.address, p.t, e.Value)
	}
}
