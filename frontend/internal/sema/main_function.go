package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/tree"
)

// This file has the rules for declaring main. [basic.start.main]

func (c *Checker) isMain(f *tree.Func) bool { return c.namesMain(&f.Entity) }

func (c *Checker) namesMain(e *tree.Entity) bool {
	return e.Parent == c.global.owner && c.text(e.Name) == "main"
}

// mainProblem says what is wrong with a declaration of main, or returns "".
func (c *Checker) mainProblem(d *declarator, f *tree.Func) string {
	switch {
	case d.header.params != nil:
		return "'main' cannot be a template"
	case d.has(syntax.Static | syntax.Inline | syntax.Constexpr):
		return "'main' cannot be static, inline or constexpr"
	case d.Definition == syntax.Deleted:
		return "'main' cannot be deleted"
	case f.Type.Elem.Unqual != c.basic.integer:
		return "'main' must return 'int'"
	case len(f.Type.Params) > 3:
		return "'main' takes at most three parameters"
	}
	for i, param := range f.Type.Params {
		if i == 0 && param != c.basic.integer {
			return "the first parameter of 'main' must be of type 'int'"
		}
		if i > 0 && !isStringList(param) {
			return "the arguments and the environment of 'main' must be of type 'char **'"
		}
	}
	return ""
}

// isStringList reports whether t is char **, with any qualifiers.
func isStringList(t *tree.Type) bool {
	return t.Kind == tree.Pointer && t.Elem.Kind == tree.Pointer && t.Elem.Elem.Kind == tree.Char
}

// checkNotMain refuses a variable that would take the symbol of main.
func (c *Checker) checkNotMain(v *tree.Var) {
	if c.namesMain(&v.Entity) && !c.isC() {
		c.errorf(v.Pos, "a variable in the global namespace cannot be named 'main'")
	}
}
