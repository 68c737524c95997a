package sema

import (
	"gocc/builtins"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// argumentListType is va_list. On a GPU it points to the next argument in a buffer that the caller has filled.
// The System V ABI makes it an array of one struct.
func (c *Checker) argumentListType() *tree.Type {
	if !c.Target.IsHost() {
		return c.types.Pointer(c.basic.char)
	}
	if c.argumentTag == nil {
		c.argumentTag = c.declareArgumentTag()
	}
	return c.types.Array(c.argumentTag.Type, 1)
}

func (c *Checker) declareArgumentTag() *tree.Class {
	entity := tree.Entity{Name: c.Names.Intern("__va_list_tag"), Parent: c.global.owner}
	tag := c.newClass(entity, tree.StructKeyword, c.global)
	addField := func(name string, t *tree.Type) {
		entity := tree.Entity{Name: c.Names.Intern(name), Parent: tag}
		field := &tree.Field{Entity: entity, Index: len(tag.Fields), Type: t}
		tag.Fields = append(tag.Fields, field)
		c.add(c.class(tag).scope, field)
	}
	offset := c.types.Basic(tree.UInt)
	area := c.types.Pointer(c.basic.void)
	addField("gp_offset", offset)
	addField("fp_offset", offset)
	addField("overflow_arg_area", area)
	addField("reg_save_area", area)
	c.completeClass(tag)
	return tag
}

// argumentListCall checks va_start, va_end, va_copy and va_arg.
func (c *Checker) argumentListCall(rule string, row *builtins.Builtin, e *syntax.Call) tree.Expr {
	pos := e.Pos()
	args := []tree.Expr{c.argumentList(e.Args[0], row)}
	switch rule {
	case "va_start":
		if c.fn == nil || !c.fn.Type.Variadic {
			return c.badf(pos, "'va_start' used in function with fixed args")
		}
		if c.fn.lambda != nil {
			c.fn.lambda.readsVariableArguments = true
		}
		c.unevaluatedOperand(e.Args[1])
	case "va_copy":
		args = append(args, c.argumentList(e.Args[1], row))
	case "va_arg":
		return c.nextArgument(row, args, e.Args[1])
	}
	return c.builtInResult(row, c.basic.void, args, pos)
}

// argumentList returns the address of a va_list.
func (c *Checker) argumentList(e syntax.Expr, row *builtins.Builtin) tree.Expr {
	x := c.expr(e)
	if isBad(x) {
		return x
	}
	list := c.argumentListType()
	// Where it is an array, a parameter of its type is a pointer.
	if list.Kind == tree.Array && c.decayed(x.Type()).Unqual == c.decayed(list) {
		return c.convertScalar(c.value(x), c.types.Pointer(c.basic.void))
	}
	if x.Category() != tree.LValue || x.Type().Unqual != list || x.Type().IsConst() {
		return c.badf(x.Pos(), "'%s' needs a modifiable 'va_list', not %s", row.Name, x.Type())
	}
	return c.convertScalar(c.addressOf(x, x.Pos()), c.types.Pointer(c.basic.void))
}

// nextArgument reads through a call that returns the address of the argument.
func (c *Checker) nextArgument(row *builtins.Builtin, list []tree.Expr, written syntax.Expr) tree.Expr {
	const amdSlot = 4 // AMD's buffer aligns no argument to more
	t := c.typeArgument(written).Unqual
	pos := written.Pos()
	if isBad(list...) || !c.complete(t, pos, "second argument to 'va_arg' is of incomplete type %s") {
		return c.bad(pos)
	}
	if t.IsReference() || t.Kind == tree.Array || t.Kind == tree.Function || !c.isTriviallyCopyable(t) {
		return c.badf(pos, "no argument of type %s can be passed through '...'", t)
	}
	isNarrowInteger := t.IsInteger() && t.Size() < c.basic.integer.Size()
	if t.Kind == tree.Float || t.Kind == tree.Half || isNarrowInteger {
		const message = "second argument to 'va_arg' is of promotable type %s; this va_arg has undefined behavior"
		c.warnf(pos, "varargs", message, t)
	}
	stored := t
	if c.Target.Arch == target.AMDGCN {
		stored = c.types.Qualified(t, tree.AlignedTo(amdSlot))
	}
	address := &tree.BuiltinCall{Typed: prvalue(c.types.Pointer(stored), pos), Builtin: row, Args: list}
	return &tree.Load{Typed: prvalue(t, pos), X: &tree.Deref{Typed: lvalue(stored, pos), X: address}}
}
