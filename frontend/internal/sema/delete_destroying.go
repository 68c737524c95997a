package sema

import (
	"slices"

	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// A destroying operator delete is called in place of the destructor, and runs that itself. [expr.delete]
//
//	struct Node { void operator delete(Node*, std::destroying_delete_t); };

// isDestroyingDelete reports whether d is one.
func (c *Checker) isDestroyingDelete(d tree.Decl) bool {
	f, isFunc := d.(*tree.Func)
	if !isFunc || f.Owner() == nil || len(f.Type.Params) < 2 {
		return false
	}
	tag := f.Type.Params[1].Class
	return tag != nil && c.text(tag.Name) == "destroying_delete_t" && c.isStd(tag.Parent)
}

// leadingDeleteArguments returns what all the forms of an operator delete start with. If set has destroying ones, it
// drops the others.
func (c *Checker) leadingDeleteArguments(set *overloadSet, pos source.Pos) []tree.Expr {
	i := slices.IndexFunc(set.overloads, c.isDestroyingDelete)
	if i < 0 {
		return []tree.Expr{imagined(c.types.Pointer(c.basic.void), pos)}
	}
	params := c.prototypeOf(set.overloads[i]).Type.Params
	set.overloads = slices.DeleteFunc(slices.Clone(set.overloads), func(d tree.Decl) bool {
		return !c.isDestroyingDelete(d)
	})
	return []tree.Expr{imagined(params[0], pos), imagined(params[1], pos)}
}

// destroyingDeleteProblem checks the parameters of a destroying operator delete. [basic.stc.dynamic.deallocation]
func (c *Checker) destroyingDeleteProblem(f *tree.Func) string {
	rest := f.Type.Params[2:]
	if len(rest) > 0 && rest[0] == c.basic.size {
		rest = rest[1:]
	}
	if len(rest) > 0 && rest[0].Enum != nil && c.text(rest[0].Enum.Name) == "align_val_t" {
		rest = rest[1:]
	}
	switch {
	case c.text(f.Name) != "operator delete":
		return "only 'operator delete' can take a 'std::destroying_delete_t'"
	case f.Type.Params[0] != c.types.Pointer(f.Owner().Type):
		return "a destroying 'operator delete' must take a pointer to its class first"
	case len(rest) > 0 || f.Type.Variadic:
		return "a destroying 'operator delete' can take only a size and an alignment after its tag"
	}
	return ""
}
