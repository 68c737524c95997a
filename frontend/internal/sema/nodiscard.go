package sema

import (
	"iter"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// noteNodiscard remembers a function, class or enumeration whose values are not to be dropped, with the reason that
// the attribute gives. [dcl.attr.nodiscard]
//
//	[[nodiscard("it may have failed")]] int launch();
func (c *Checker) noteNodiscard(d tree.Decl, attrs iter.Seq[*syntax.Attr]) {
	for a := range attrs {
		if a.Name != "nodiscard" && a.Name != "warn_unused_result" {
			continue
		}
		reason := ""
		if len(a.Args) > 0 {
			text, isString := a.Args[0].(*syntax.StringLiteral)
			if !isString || len(a.Args) > 1 {
				c.errorf(a.Pos(), "the argument of '%s' must be one string literal", a.Name)
				continue
			}
			reason = ": " + c.stringText(text)
		}
		if c.attributeState.nodiscard == nil {
			c.attributeState.nodiscard = map[tree.Decl]string{}
		}
		c.attributeState.nodiscard[d] = reason
	}
}

// warnDiscardedResult looks at a call or a construction that is a whole statement.
func (c *Checker) warnDiscardedResult(x tree.Expr, pos source.Pos) {
	var suspects []tree.Decl
	switch x := x.(type) {
	case *tree.Call:
		if x.Func != nil {
			suspects = append(suspects, x.Func)
		}
	case *tree.Construct:
		suspects = append(suspects, x.Ctor)
	}
	switch t := x.Type(); {
	case x.Category() != tree.PRValue:
	case t.Class != nil:
		suspects = append(suspects, t.Class)
	case t.Enum != nil:
		suspects = append(suspects, t.Enum)
	}
	for _, d := range suspects {
		if f, ok := d.(*tree.Func); ok && f.Template != nil {
			d = c.prototypeOf(f.Template)
		}
		if reason, isMarked := c.attributeState.nodiscard[d]; isMarked {
			c.warnf(pos, "unused-result", "ignoring return value of %s declared with 'nodiscard' attribute%s",
				kindOfNodiscard(d), reason)
			return
		}
	}
}

func kindOfNodiscard(d tree.Decl) string {
	if isFunction(d) {
		return "function"
	}
	return "type"
}
