package eval

import (
	"math"
	"slices"
	"strings"

	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// C++20 lets a constant expression allocate memory that it frees again. No allocation function is run: the storage is
// an object with a type, which the new-expression gives, or the std::allocator<T> that asks for it. [expr.const]

// allocation is storage that has to be freed in the way that it was got.
type allocation struct {
	form  allocationForm
	pos   source.Pos
	order int64
}

type allocationForm uint8

const (
	byNew allocationForm = iota
	byArrayNew
	byAllocator
)

var allocationWords = [...]struct{ allocates, frees string }{
	byNew:       {"'new'", "'delete'"},
	byArrayNew:  {"'new[]'", "'delete[]'"},
	byAllocator: {"'std::allocator'", "'std::allocator'"},
}

func (r *run) mayAllocate(pos source.Pos) bool {
	switch {
	case !r.lang.HasCXX20():
		r.fail(pos, "a constant expression cannot allocate or free memory before C++20")
	case r.mode == Potential:
		r.giveUp()
	case r.mode == Fold:
		r.fail(pos, "the program may have its own allocation functions")
	}
	return r.failure == nil
}

func (r *run) allocate(t *tree.Type, form allocationForm, pos source.Pos) tree.Value {
	at := r.newObject(t)
	at.Object.IsAllocated = true
	if r.allocations == nil {
		r.allocations = map[*tree.Object]allocation{}
	}
	r.step(pos)
	r.allocations[at.Object] = allocation{form, pos, r.steps}
	return at
}

// allocated returns the storage that a pointer is about to free, or nil after a failure.
func (r *run) allocated(pointer tree.Value, form allocationForm, pos source.Pos) *tree.Object {
	o := pointer.Object
	given, isLive := r.allocations[o]
	switch {
	case o != nil && o.IsAllocated && !isLive:
		r.fail(pos, "the memory has been freed already")
	case !isLive:
		r.fail(pos, "the pointer that is freed is not from an allocation")
	case given.form != form:
		r.fail(pos, allocationWords[form].frees+" frees memory that is from "+allocationWords[given.form].allocates)
	case form == byNew && pointer != tree.Value{Object: o},
		form != byNew && pointer != r.firstElement(tree.Value{Object: o}, pos):
		r.fail(pos, "the pointer that is freed points to a part of an allocation")
	}
	if r.failure != nil {
		return nil
	}
	delete(r.allocations, o)
	return o
}

// checkLeaks fails on the first allocation that has not been freed.
func (r *run) checkLeaks() {
	first := allocation{order: math.MaxInt64}
	for _, a := range r.allocations {
		if a.order < first.order {
			first = a
		}
	}
	if len(r.allocations) > 0 {
		r.fail(first.pos, "the memory that is allocated here is not freed")
	}
}

// isReplaceable reports whether f is a global operator new or delete that is no placement form, apart from those
// with an alignment or std::nothrow. [new.delete]
func (r *run) isReplaceable(f *tree.Func) bool {
	name := r.names.Text(f.Name)
	isAllocation := strings.HasPrefix(name, "operator new") || strings.HasPrefix(name, "operator delete")
	isPlacement := func(param *tree.Type) bool {
		class := param.NonReference().Class
		isNothrow := class != nil && r.names.Text(class.Name) == "nothrow_t" && r.isInStd(class)
		isSize := param.Kind == tree.ULong && f.Type.Elem.Kind == tree.Void
		isAlignment := param.Kind == tree.Enumeration && (r.isInStd(param.Enum) || param.Enum.IsBuiltIn())
		return !isNothrow && !isSize && !isAlignment
	}
	return isAllocation && f.Owner() == nil && !slices.ContainsFunc(f.Type.Params[1:], isPlacement)
}

// allocatorElement returns T if a call of the member of std::allocator<T> with a name is under way, and otherwise nil.
func (r *run) allocatorElement(name string) *tree.Type {
	for _, f := range slices.Backward(r.calls[len(r.calls)-r.depth:]) {
		class := f.Owner()
		if class == nil || class.Args == nil || r.names.Text(f.Name) != name {
			continue
		}
		if r.names.Text(class.Name) == "allocator" && r.isInStd(class) {
			return class.Args.List[0].Type
		}
	}
	return nil
}

// allocationCall evaluates the call of a function that is not constexpr. Only std::allocator may make one, of operator
// new or delete. [allocator.members]
func (r *run) allocationCall(x *tree.Call) tree.Value {
	if !r.lang.HasCXX20() || !r.isReplaceable(x.Func) {
		return r.notConstexpr(x.Func, x.At)
	}
	if !r.mayAllocate(x.At) {
		return tree.Value{}
	}
	first := r.operand(x.Args[0])
	for _, arg := range x.Args[1:] {
		r.operand(arg)
	}
	frees := x.T.Kind == tree.Void
	name := "allocate"
	if frees {
		name = "deallocate"
	}
	elem := r.allocatorElement(name)
	switch {
	case elem == nil:
		return r.failOn(x.At, "only std::allocator can call '%s' in a constant expression", x.Func)
	case frees:
		if o := r.allocated(first, byAllocator, x.At); o != nil {
			o.Dead = true
		}
		return tree.Value{}
	case first.Int() < 0 || elem.Size() == 0 || first.Int()%elem.Size() != 0:
		return r.fail(x.At, "the size that is allocated is not that of an array")
	}
	return r.firstElement(r.allocate(r.types.Array(elem, first.Int()/elem.Size()), byAllocator, x.At), x.At)
}

// newExpr evaluates a new-expression. [expr.new]
func (r *run) newExpr(x *tree.New) tree.Value {
	call := x.Allocation.(*tree.Call)
	if !r.mayAllocate(x.At) {
		return tree.Value{}
	}
	t := x.T.Elem
	form := byNew
	if x.Count != nil {
		const largestArray = 1 << 48
		count := r.operand(x.Count).Int()
		if count < int64(len(x.Listed)) || count > largestArray/max(t.Size(), 1) {
			if x.MayBeNull {
				return tree.Value{}
			}
			return r.fail(x.At, "the length of the array is negative, too large, or less than that of its initializer")
		}
		t = r.types.Array(t, count)
		form = byArrayNew
	}
	var at tree.Value
	switch params := call.Func.Type.Params; {
	case r.isReplaceable(call.Func):
		for _, arg := range call.Args[1:] {
			r.operand(arg)
		}
		at = r.allocate(t, form, x.At)
	case call.Func.Owner() != nil || len(params) != 2 || params[1].Kind != tree.Pointer:
		return r.failOn(x.At, "the allocation function '%s' cannot be used in a constant expression", call.Func)
	case !r.runsLibrary():
		return r.fail(x.At, "placement new is not allowed in a constant expression; use std::construct_at")
	default:
		at = r.reused(r.operand(call.Args[1]), t, x.At)
	}
	if r.failure != nil {
		return tree.Value{}
	}
	if x.Count == nil {
		r.initializeNew(at, t, x.Init)
		return at
	}
	first := r.firstElement(at, x.At)
	for i, element := range x.Listed {
		r.initialize(moved(first, int64(i)*t.Elem.Size()), t.Elem, element)
	}
	listed := int64(len(x.Listed))
	rest := moved(first, listed*t.Elem.Size())
	r.repeating++
	for i := int64(0); i < t.Len-listed && r.step(x.At); i++ {
		r.initializeNew(moved(rest, i*t.Elem.Size()), t.Elem, x.Init)
	}
	r.repeating--
	return first
}

func (r *run) initializeNew(at tree.Value, t *tree.Type, init tree.Expr) {
	if init == nil {
		r.beginLife(at, t)
		return
	}
	r.initialize(at, t, init)
}

// reused makes the storage of an object ready for a new one of the same type t, as std::construct_at does.
// [basic.life], [specialized.construct]
func (r *run) reused(at tree.Value, t *tree.Type, pos source.Pos) tree.Value {
	if !r.isOwn(at, 0, pos) {
		return tree.Value{}
	}
	p := r.paths.Of(at)
	if p != nil && p.Kind == tree.ElementPath && isSimilar(p.Parent.Type, t) && p.Parent.Start(at) == at.Int() {
		p = p.Parent
		at = at.Along(p, at.Int())
	}
	r.activateForLibrary(at, p, pos)
	switch {
	case p == nil || p.Kind == tree.BasePath || !isSimilar(p.Type, t):
		return r.fail(pos, "placement new would change the type of the storage")
	case r.isConstNow(at, p) && !at.Object.IsAllocated && at.Object.Type.IsConst():
		return r.fail(pos, "modification of a const object is not allowed in a constant expression")
	case p.IsUnionMember():
		r.activate(at, p, pos)
	default:
		r.checkActive(at, p, "construction of a part of", pos)
	}
	at.Object.Reset(tree.Absent, t, at.Int(), ownSize(p))
	return at
}

// deleteExpr evaluates a delete-expression. [expr.delete]
func (r *run) deleteExpr(x *tree.Delete) {
	if !r.mayAllocate(x.At) {
		return
	}
	pointer := r.operand(x.X)
	if pointer.IsZero() {
		return
	}
	if !r.isReplaceable(x.Deallocator) {
		r.failOn(x.At, "the deallocation function '%s' cannot be used in a constant expression", x.Deallocator)
	}
	form := byNew
	if x.Array {
		form = byArrayNew
	}
	if p := r.paths.Of(pointer); p != nil && p.Kind == tree.BasePath && !x.Array {
		if destructor := r.destructorOf(p.Type); destructor == nil || !destructor.Virtual {
			r.failOn(x.At, "an object is deleted through its base '%s', whose destructor is not virtual", p.Type.Class)
		}
		pointer, _ = r.mostDerived(pointer)
	}
	if o := r.allocated(pointer, form, x.At); o != nil {
		r.end(o, x.At)
	}
}
