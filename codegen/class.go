package codegen

import (
	"gocc/codegen/internal/llvm"
	"gocc/codegen/internal/mangle"
	"gocc/internal/core/tree"
)

func (f *function) callMember(fn *tree.Func, variant mangle.Variant, this, vtt llvm.Value, args []tree.Expr) {
	in := invocation{sig: f.signatureOf(entryPoint(fn, variant)), callee: f.function(fn, variant), this: this, vtt: vtt, args: args}
	f.invoke(&in, f.arguments(&in))
}

func (f *function) construct(to address, x *tree.Construct, variant mangle.Variant, vtt llvm.Value) {
	class := x.T.Innermost()
	if size := dataSize(x.T); x.ZeroFirst && variant == mangle.Base {
		f.zero(to, x.T, min(size, class.Class.BaseSize))
	} else if x.ZeroFirst {
		f.zero(to, x.T, size)
	}
	if x.T.Kind != tree.Array {
		f.callMember(x.Ctor, variant, to.ptr, vtt, x.Args)
		return
	}
	f.count(i64(0), i64(x.T.Size()/class.Size()), func(i llvm.Value) { f.callMember(x.Ctor, variant, f.elementAt(to, class, i).ptr, nil, x.Args) })
}

// destroy runs the destructor of an object, or of an array's elements from the last to the first.
func (f *function) destroy(at address, t *tree.Type, variant mangle.Variant) {
	if t.Kind == tree.Array {
		f.destroyElements(at, t.Innermost(), i64(t.Size()/t.Innermost().Size()))
	} else {
		f.callMember(t.Destructor(), variant, at.ptr, nil, nil)
	}
}

func (f *function) destroyElements(array address, elem *tree.Type, n llvm.Value) {
	f.count(i64(0), n, func(i llvm.Value) {
		f.destroy(f.elementAt(array, elem, f.b.Binary("sub", f.b.Binary("sub", n, i, ""), i64(1), "")), elem, mangle.Complete)
	})
}

func (f *function) initializeBase(at address, e tree.Element, vtt llvm.Value) {
	if x, ok := e.Value.(*tree.Construct); ok {
		f.construct(at, x, mangle.Base, vtt)
	} else {
		f.initialize(at, e.Base.Class.Type, e.Value)
	}
}

func (f *function) self() address { return address{ptr: f.this, align: f.key.f.Owner().BaseAlign} }

// baseAddress returns a direct or virtual base of the object being built or destroyed, with its VTT if it needs one.
func (f *function) baseAddress(base *tree.Base) (at address, vtt llvm.Value) {
	class, offset := f.key.f.Owner(), base.Offset
	if base.Virtual {
		offset = class.VirtualOffset(base.Class)
	}
	if len(base.Class.VirtualBases) > 0 {
		vtt = f.b.Offset(f.ownVTT(), 8*subVTTIndex(class, base))
	}
	return f.offset(f.self(), offset), vtt
}

func (f *function) ownVTT() llvm.Value {
	if f.vtt != nil {
		return f.vtt
	}
	return f.b.Adapt(f.vttOf(f.key.f.Owner()), f.bytePointer())
}

func (f *function) constructorPrologue() {
	def, tablesSet := f.key.f, false
	for _, e := range def.Inits {
		if e.Base == nil && e.Field == nil {
			f.fullExpression(func() { f.delegate(e.Value) })
			return
		}
		if e.Field != nil && !tablesSet {
			tablesSet = true
			f.setTables()
		}
		f.fullExpression(func() {
			if e.Field != nil {
				f.initializePart(f.self(), e)
			} else if !e.Base.Virtual || f.key.variant == mangle.Complete {
				at, vtt := f.baseAddress(e.Base)
				f.initializeBase(at, e, vtt)
			}
		})
	}
	if !tablesSet {
		f.setTables()
	}
}

func (f *function) delegate(x tree.Expr) {
	if construct, ok := x.(*tree.Construct); ok {
		f.construct(f.self(), construct, f.key.variant, f.vtt)
	} else {
		f.initialize(f.self(), x.Type(), x)
	}
}

// destructorPrologue schedules the destruction of the parts, in the reverse of the order in which they were built.
func (f *function) destructorPrologue() {
	class := f.key.f.Owner()
	if f.setTables(); class.IsUnion() {
		return
	}
	later := func(run func()) { f.cleanups = append(f.cleanups, cleanup{run: run, owner: &tree.Var{}}) }
	for _, base := range class.ConstructedBases() {
		if d := base.Class.Type.Destructor(); d != nil && (!base.Virtual || f.key.variant == mangle.Complete) {
			later(func() {
				at, vtt := f.baseAddress(base)
				f.callMember(d, mangle.Base, at.ptr, vtt, nil)
			})
		}
	}
	for _, field := range class.Fields {
		if field.Type.Destructor() != nil && (field.Name != 0 || class.CallOperator != nil) {
			later(func() { f.destroy(f.member(f.self(), field).address, field.Type, mangle.Complete) })
		}
	}
}

func (f *function) deletingDestructor() {
	def := f.key.f
	if f.callMember(def, mangle.Complete, f.this, nil, nil); def.Deallocator == nil {
		f.b.CallNamed("llvm.trap", llvm.Void)
	} else {
		f.deallocate(def.Deallocator, f.this, i64(def.Owner().Size), def.Owner().Align)
	}
}

func (f *function) deallocate(deallocator *tree.Func, pointer, size llvm.Value, align int64) {
	args := []llvm.Value{pointer}
	for _, t := range deallocator.Type.Params[1:] {
		if args = append(args, size); t.Kind == tree.Enumeration {
			args[len(args)-1] = i64(align)
		}
	}
	f.callWith(f.signatureOf(entryPoint(deallocator, mangle.Complete)), f.function(deallocator, mangle.Complete), args)
}

func (f *function) newExpr(x *tree.New) llvm.Value {
	t := x.T.Elem
	size, count := i64(t.Size()), llvm.Value(nil)
	if x.Count != nil {
		count = f.scalar(x.Count)
		size = f.b.Binary("add", f.b.Binary("mul", count, size, ""), i64(x.Cookie), "new.size")
		tooLong := f.b.Compare("icmp ugt", count, i64((1<<63-1-x.Cookie)/max(t.Size(), 1)), "")
		size = f.b.Select(tooLong, i64(-1), size, "")
	}
	f.setBound(x.Size, operand{value: size})
	memory := f.scalar(x.Allocation)
	build := func() llvm.Value {
		object := f.offset(pointee(memory, t).address, x.Cookie)
		if x.Cookie != 0 {
			f.b.Store(f.b.Binary("mul", count, i64(t.Size()/t.Innermost().Size()), ""), f.b.Offset(object.ptr, -8), min(object.align, 8), false)
		}
		f.initializeNew(object, x, count)
		return object.ptr
	}
	if !x.MayBeNull {
		return build()
	}
	f.conditional++
	defer func() { f.conditional-- }()
	return f.unlessNull(f.b.Compare("icmp eq", memory, llvm.Zero(memory.Type()), "new.isnull"), llvm.Zero(f.Memory(x.T)), build)
}

func (f *function) initializeNew(object address, x *tree.New, count llvm.Value) {
	t := x.T.Elem
	if count == nil {
		f.initialize(object, t, x.Init)
		return
	}
	for i, element := range x.Listed {
		f.initialize(f.elementAt(object, t, i64(int64(i))), t, element)
	}
	if _, none := x.Init.(*tree.Uninitialized); !none && x.Init != nil {
		f.count(i64(int64(len(x.Listed))), count, func(i llvm.Value) { f.initialize(f.elementAt(object, t, i), t, x.Init) })
	}
}

func (f *function) deleteExpr(x *tree.Delete) {
	t, pointer := x.X.Type().Elem.Innermost(), f.scalar(x.X)
	f.when(f.b.Compare("icmp ne", pointer, f.null(pointer.Type()), "notnull"), "delete", func() {
		object, size, destructor := pointee(pointer, t).address, i64(t.Size()), t.Destructor()
		switch {
		case x.Cookie != 0:
			count := f.b.Load(llvm.I64, f.b.Offset(pointer, -8), min(object.align, 8), false)
			if destructor != nil {
				f.destroyElements(object, t, count)
			}
			pointer, size = f.b.Offset(pointer, -x.Cookie), f.b.Binary("add", f.b.Binary("mul", count, size, ""), i64(x.Cookie), "")
		case destructor == nil:
		case destructor.Virtual && !x.Global:
			f.callVirtualDestructor(destructor, mangle.Deleting, pointer)
			return
		case destructor.Virtual:
			toTop := f.b.Load(llvm.I64, f.b.Offset(f.loadTable(pointer), -16), 8, false)
			f.callVirtualDestructor(destructor, mangle.Complete, pointer)
			pointer = f.b.Element(llvm.I8, pointer, toTop, "complete")
		default:
			f.destroy(object, t, mangle.Complete)
		}
		f.deallocate(x.Deallocator, pointer, size, t.Align())
	})
}

func (f *function) callVirtualDestructor(destructor *tree.Func, variant mangle.Variant, this llvm.Value) {
	callee := f.virtualFunction(this, i64(8*f.slotOf(destructor, variant)))
	f.callWith(f.signatureOf(funcKey{destructor, variant}), callee, []llvm.Value{this})
}
