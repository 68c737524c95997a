package codegen

import (
	"math"

	"gocc/codegen/internal/mangle"
	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// An array whose length delete[] must know has a cookie before it, which ends in that length. (Itanium C++ ABI, 2.7)
const cookieLength = -8

func (f *function) newExpr(x *tree.New) *ir.Value {
	t := x.T.Elem
	size := i64(t.Size())
	var count *ir.Value
	if x.Count != nil {
		count = f.scalar(x.Count)
		size = f.arraySize(count, t, x.Cookie).Named("new.size")
		size = f.checkedSize(x, count, size)
	}
	f.setBound(x.Size, operand{value: size})
	memory, release := f.allocateFor(x, size)

	build := func() *ir.Value {
		depth := len(f.cleanups)
		if release != nil {
			f.undoLater(release)
		}
		object := f.offset(pointee(memory, t).address, x.Cookie)
		if x.Cookie != 0 {
			length := f.withConstant(ir.OpMul, count, t.Size()/t.Innermost().Size())
			cookie := f.offset(object, cookieLength)
			f.b.Store(length, cookie.ptr, cookie.align)
		}
		f.initializeNew(object, x, count)
		f.dismiss(depth)
		return object.ptr
	}
	if !x.MayBeNull {
		return build()
	}
	f.conditional++
	object := f.unless(f.isZero(memory).Named("new.isnull"), ir.Zero(f.Memory(x.T)), build)
	f.conditional--
	return object
}

// checkedSize refuses a count that is negative, too large, or less than the initializers. [expr.new]
// Where no exception is to say so, the size becomes one that no allocator can meet.
func (f *function) checkedSize(x *tree.New, count, size *ir.Value) *ir.Value {
	longest := (math.MaxInt64 - x.Cookie) / max(x.T.Elem.Size(), 1)
	isWrong := f.b.ICmp(ir.UGT, count, i64(longest))
	if x.Listed != nil && !count.IsConst() {
		isWrong = f.b.Apply(ir.OpOr, isWrong, f.b.ICmp(ir.ULT, count, i64(int64(len(x.Listed)))))
	}
	if !f.Exceptions || x.MayBeNull {
		return f.b.Select(isWrong, i64(-1), size)
	}
	f.when(isWrong, "new.length", func() { f.raise("__cxa_throw_bad_array_new_length") })
	return size
}

// allocateFor calls operator new. It also returns what gives the memory back if the initialization throws, or nil.
// A placement form of operator delete gets the very arguments that operator new has got.
func (f *function) allocateFor(x *tree.New, size *ir.Value) (memory *ir.Value, release func()) {
	if x.Deallocator == nil {
		return f.scalar(x.Allocation), nil
	}
	if !x.IsPlacement {
		memory = f.scalar(x.Allocation)
		return memory, func() { f.deallocate(x.Deallocator, memory, size, x.T.Elem.Align()) }
	}
	call := x.Allocation.(*tree.Call)
	invocationOf := func(operator *tree.Func) invocation {
		return invocation{
			sig:    f.forCall(f.signatureOf(entryPoint(operator, mangle.Complete)), call),
			decl:   operator,
			callee: f.function(operator, mangle.Complete).Addr(),
			args:   call.Args,
		}
	}
	allocation := invocationOf(call.Func)
	args := f.appendArguments(nil, &allocation)
	memory = f.invoke(&allocation, args)
	return memory, func() {
		deallocation := invocationOf(x.Deallocator)
		f.invoke(&deallocation, append([]*ir.Value{memory}, args[1:]...))
	}
}

func (f *function) arraySize(count *ir.Value, elem *tree.Type, cookie int64) *ir.Value {
	return f.withConstant(ir.OpAdd, f.withConstant(ir.OpMul, count, elem.Size()), cookie)
}

// initializeNew builds the object, or if count is not nil the elements: those that are listed, and then the rest.
func (f *function) initializeNew(object address, x *tree.New, count *ir.Value) {
	t := x.T.Elem
	if count == nil {
		f.initialize(object, t, x.Init)
		return
	}
	for i, element := range x.Listed {
		at := f.elementAt(object, t, i64(int64(i)))
		f.initialize(at, t, element)
		f.builtObject(at, t)
	}
	if x.Init != nil && !isUninitialized(x.Init) {
		f.fillElements(object, t, i64(int64(len(x.Listed))), count, x.Init)
	}
}

// deleteExpr does nothing for a null pointer. [expr.delete]
func (f *function) deleteExpr(x *tree.Delete) {
	pointer := f.scalar(x.X)
	isObject := f.b.ICmp(ir.NE, pointer, f.null(pointer.Type)).Named("notnull")
	f.when(isObject, "delete", func() { f.deleteObject(x, pointer) })
}

// deleteObject frees the memory even if a destructor throws.
func (f *function) deleteObject(x *tree.Delete, pointer *ir.Value) {
	t := x.X.Type().Elem.Innermost()
	object, destructor := pointee(pointer, t).address, t.Destructor()
	depth := len(f.cleanups)
	free := func(memory, size *ir.Value) { f.deallocate(x.Deallocator, memory, size, t.Align()) }
	isVirtual := destructor != nil && destructor.Virtual
	switch {
	case x.Cookie != 0:
		cookie := f.offset(object, cookieLength)
		count := f.b.Load(ir.I64, cookie.ptr, cookie.align)
		f.onExit(nil, func() { free(f.b.Offset(pointer, -x.Cookie), f.arraySize(count, t, x.Cookie)) })
		if destructor != nil {
			f.destroyElements(object, t, count)
		}
	case isVirtual && !x.Global:
		f.callVirtualDestructor(destructor, mangle.Deleting, pointer)
	case isVirtual:
		// ::delete must find the start of the complete object, while there is still a table to ask.
		toTop := f.loadTableEntry(pointer, offsetToTopEntry)
		f.onExit(nil, func() { free(f.b.Index(ir.I8, pointer, toTop).Named("complete"), i64(t.Size())) })
		f.callVirtualDestructor(destructor, mangle.Complete, pointer)
	default:
		f.onExit(nil, func() { free(pointer, i64(t.Size())) })
		if destructor != nil && !destroysItself(x.Deallocator) {
			f.destroy(object, t)
		}
	}
	f.endScopes(depth)
}

func (f *function) callVirtualDestructor(destructor *tree.Func, variant mangle.Variant, this *ir.Value) {
	callee := f.virtualFunction(this, i64(f.slotOffset(destructor, variant)))
	f.callWith(f.signatureOf(funcKey{destructor, variant}), callee, this)
}

// destroysItself reports whether a usual operator delete takes a std::destroying_delete_t, and so runs the destructor.
func destroysItself(deallocator *tree.Func) bool {
	return deallocator != nil && len(deallocator.Type.Params) > 1 && deallocator.Type.Params[1].Kind == tree.Record
}

// deallocate calls an operator delete, which may ask for that tag, for the size and for a std::align_val_t.
func (f *function) deallocate(deallocator *tree.Func, pointer, size *ir.Value, align int64) {
	sig := f.signatureOf(entryPoint(deallocator, mangle.Complete))
	args := []*ir.Value{pointer}
	for _, t := range deallocator.Type.Params[1:] {
		switch t.Kind {
		case tree.Record:
			tag := &tree.Zero{Typed: tree.Typed{T: t}}
			args = f.appendArgument(args, &invocation{sig: sig, args: []tree.Expr{nil, tag}}, 1)
		case tree.Enumeration:
			args = append(args, i64(align))
		default:
			args = append(args, size)
		}
	}
	f.callWith(sig, f.function(deallocator, mangle.Complete).Addr(), args...)
}
