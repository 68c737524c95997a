package sema

import (
	"strings"

	"gocc/internal/core/tree"
)

func isAllocationName(name string) bool {
	return strings.HasPrefix(name, "operator new") || strings.HasPrefix(name, "operator delete")
}

// allocationProblem says what is wrong with the declaration of an operator new or delete, or returns "".
// [basic.stc.dynamic]
//
//	void *operator new(std::size_t, ...);
//	void operator delete(void *, ...);
func (c *Checker) allocationProblem(d *declarator, f *tree.Func) string {
	name := "'" + c.text(f.Name) + "'"
	isNew := strings.Contains(name, "new")
	result := c.basic.void
	first := c.types.Pointer(c.basic.void)
	if isNew {
		result = first
		first = c.basic.size
	}
	params := f.Type.Params
	isFree := f.Owner() == nil
	switch {
	case isFree && f.Parent != c.global.owner:
		return name + " cannot be declared inside a namespace"
	case isFree && f.Static:
		return name + " cannot be static in the global namespace"
	case f.Type.Elem.Unqual != result && !f.Type.Elem.Dependent:
		return name + " must return '" + c.printer.Type(result) + "'"
	case c.isDestroyingDelete(f):
		return c.destroyingDeleteProblem(f)
	case len(params) == 0:
		return name + " must have at least one parameter"
	case len(params) == 1 && d.header.params != nil && !d.params[0].syntax.IsPack:
		return "a template of " + name + " must have at least two parameters"
	case params[0] != first && !params[0].Dependent:
		return "the first parameter of " + name + " must be of type '" + c.printer.Type(first) + "'"
	case isNew && d.params[0].syntax.Default != nil:
		return "the first parameter of " + name + " cannot have a default argument"
	}
	return ""
}
