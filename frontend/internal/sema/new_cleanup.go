package sema

import (
	"slices"

	"gocc/internal/core/tree"
)

// matchDeallocator finds the operator delete that frees the memory of a new-expression whose initialization throws.
// If there is none, or no single one, the memory stays. placed counts the arguments in parentheses. [expr.new]
//
//	new (arena) T;      operator new(size_t, Arena &)  goes with  operator delete(void *, Arena &)
func (c *Checker) matchDeallocator(x *tree.New, allocation *tree.Call, placed int, global bool) {
	if !c.Target.IsHost() || !c.Lang.HasExceptions() {
		return
	}
	t, isArray, pos := x.T.Elem, x.Count != nil, x.At
	rest := allocation.Func.Type.Params[1:]
	takesOnlyAlignment := len(rest) == 1 && c.isAlignmentType(rest[0])
	x.IsPlacement = placed > 0 || allocation.Func.Type.Variadic || len(rest) > 0 && !takesOnlyAlignment

	set := c.allocationFunctions("operator delete", t, isArray, global, pos)
	set.overloads = slices.DeleteFunc(slices.Clone(set.overloads), c.isDestroyingDelete) // there is no object yet
	var f *tree.Func
	if x.IsPlacement {
		f = c.placementDeallocator(set, allocation.Func.Type)
	} else if !c.succeeds(func() { f = c.deallocatorIn(set, t, isArray, pos) }) {
		return
	}
	if f == nil || f.Side == tree.Device {
		return
	}
	if x.IsPlacement && c.isUsualWithSize(f, set) {
		c.errorf(pos, "the placement form of 'new' matches %s, which is a usual deallocation function", f).
			declaredHere(f)
	}
	if set.naming != nil {
		c.checkAccess(f, set.naming, set.holder, pos)
	}
	if c.useFunction(f, pos) {
		x.Deallocator = f
	}
}

func (c *Checker) isAlignmentType(t *tree.Type) bool {
	return t.Kind == tree.Enumeration && c.text(t.Enum.Name) == "align_val_t"
}

// placementDeallocator returns the function of a set whose parameters after the first are those of an operator new.
func (c *Checker) placementDeallocator(set *overloadSet, allocator *tree.Type) *tree.Func {
	params := slices.Clone(allocator.Params)
	params[0] = c.types.Pointer(c.basic.void)
	args := make([]tree.Expr, len(params))
	for i, t := range params {
		args[i] = imagined(t, set.At)
	}
	var matches []*tree.Func
	for _, d := range set.overloads {
		f, isFunc := d.(*tree.Func)
		if !isFunc {
			f = c.resolve([]tree.Decl{d}, &callSite{args: args, pos: set.At}).winner()
		}
		if f == nil || f.Side == tree.Device {
			continue
		}
		if f.Type.Variadic == allocator.Variadic && slices.Equal(f.Type.Params, params) {
			matches = append(matches, f)
		}
	}
	if len(matches) != 1 {
		return nil
	}
	return matches[0]
}

// isUsualWithSize reports whether f is the operator delete(void *, size_t) that a delete-expression would call.
func (c *Checker) isUsualWithSize(f *tree.Func, set *overloadSet) bool {
	if f.Template != nil || len(f.Type.Params) != 2 || f.Type.Params[1] != c.basic.size {
		return false
	}
	// Before C++14 only a class had that form, and only for want of one without the size.
	takesNoSize := func(d tree.Decl) bool { return len(c.prototypeOf(d).Type.Params) == 1 }
	if f.Owner() == nil {
		return c.Lang.Year >= 2014
	}
	return !slices.ContainsFunc(set.overloads, takesNoSize)
}
