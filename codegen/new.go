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
		// A size that would overflow becomes one that no allocator can meet.
		longest := (math.MaxInt64 - x.Cookie) / max(t.Size(), 1)
		size = f.b.Select(f.b.ICmp(ir.UGT, count, i64(longest)), i64(-1), size)
	}
	f.setBound(x.Size, operand{value: size})
	memory := f.scalar(x.Allocation)

	build := func() *ir.Value {
		object := f.offset(pointee(memory, t).address, x.Cookie)
		if x.Cookie != 0 {
			length := f.withConstant(ir.OpMul, count, t.Size()/t.Innermost().Size())
			cookie := f.offset(object, cookieLength)
			f.b.Store(length, cookie.ptr, cookie.align)
		}
		f.initializeNew(object, x, count)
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
		f.initialize(f.elementAt(object, t, i64(int64(i))), t, element)
	}
	if x.Init != nil && !isUninitialized(x.Init) {
		f.forEachIndex(i64(int64(len(x.Listed))), count, func(i *ir.Value) {
			f.initialize(f.elementAt(object, t, i), t, x.Init)
		})
	}
}

// deleteExpr does nothing for a null pointer. [expr.delete]
func (f *function) deleteExpr(x *tree.Delete) {
	pointer := f.scalar(x.X)
	isObject := f.b.ICmp(ir.NE, pointer, f.null(pointer.Type)).Named("notnull")
	f.when(isObject, "delete", func() { f.deleteObject(x, pointer) })
}

func (f *function) deleteObject(x *tree.Delete, pointer *ir.Value) {
	t := x.X.Type().Elem.Innermost()
	object, destructor := pointee(pointer, t).address, t.Destructor()
	size := i64(t.Size())
	isVirtual := destructor != nil && destructor.Virtual
	switch {
	case x.Cookie != 0:
		cookie := f.offset(object, cookieLength)
		count := f.b.Load(ir.I64, cookie.ptr, cookie.align)
		if destructor != nil {
			f.destroyElements(object, t, count)
		}
		pointer = f.b.Offset(pointer, -x.Cookie)
		size = f.arraySize(count, t, x.Cookie)
	case isVirtual && !x.Global:
		f.callVirtualDestructor(destructor, mangle.Deleting, pointer)
		return
	case isVirtual:
		// ::delete must find the start of the complete object, while there is still a table to ask.
		toTop := f.loadTableEntry(pointer, offsetToTopEntry)
		f.callVirtualDestructor(destructor, mangle.Complete, pointer)
		pointer = f.b.Index(ir.I8, pointer, toTop).Named("complete")
	case destructor != nil:
		f.destroy(object, t)
	}
	f.deallocate(x.Deallocator, pointer, size, t.Align())
}

func (f *function) callVirtualDestructor(destructor *tree.Func, variant mangle.Variant, this *ir.Value) {
	callee := f.virtualFunction(this, i64(f.slotOffset(destructor, variant)))
	f.callWith(f.signatureOf(funcKey{destructor, variant}), callee, this)
}

// deallocate calls an operator delete, which may ask for the size and for a std::align_val_t.
func (f *function) deallocate(deallocator *tree.Func, pointer, size *ir.Value, align int64) {
	args := []*ir.Value{pointer}
	for _, t := range deallocator.Type.Params[1:] {
		if t.Kind == tree.Enumeration {
			args = append(args, i64(align))
		} else {
			args = append(args, size)
		}
	}
	sig := f.signatureOf(entryPoint(deallocator, mangle.Complete))
	f.callWith(sig, f.function(deallocator, mangle.Complete).Addr(), args...)
}
