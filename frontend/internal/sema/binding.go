package sema

import (
	"slices"

	"gocc/frontend/internal/eval"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// structuredBinding is one name of auto [a, b] = e. [dcl.struct.bind]
type structuredBinding struct {
	tree.Entity
	declared *tree.Type
	variable *tree.Var // that a lambda captures for it
	refer    func(source.Pos) tree.Expr
}

func (c *Checker) declareBindings(d *declarator) {
	pos := d.Pos()
	if !d.home.isLocal() || d.specs.Flags&^syntax.ForcedHostDevice != 0 || d.Init == nil {
		c.errorf(pos, "a structured binding must be an automatic variable with an initializer")
		return
	}
	whole, in := c.newVariable(d), c.initializerOf(d.Init)
	if whole.Defined = true; len(in.args) == 1 && in.args[0].Type().Kind == tree.Array && !d.t.IsReference() {
		whole.Type = c.types.Qualified(in.args[0].Type(), d.t.Quals)
		whole.Init = c.copyParts(whole.Type, c.materialize(in.args[0]), pos)
		c.needDestructor(whole.Type, pos)
	} else {
		c.initializeWith(whole, in, d.Init)
	}
	c.startLifetime(whole)
	parts := c.decompose(whole, pos)
	if parts != nil && len(parts) != len(d.Bindings) {
		c.errorf(pos, "type %s decomposes into %d elements, but %d names were provided", whole.Type.NonReference(), len(parts), len(d.Bindings))
	}
	for i, name := range d.Bindings {
		b := &structuredBinding{variable: whole}
		if i < len(parts) {
			b = parts[i]
		}
		b.Entity = c.entity(name.Name, name.Pos())
		b.Invalid = b.refer == nil
		c.addUnique(d.home, b)
	}
}

// decompose returns nil after an error.
func (c *Checker) decompose(whole *tree.Var, pos source.Pos) (parts []*structuredBinding) {
	t := whole.Type.NonReference()
	add := func(part func(x tree.Expr, pos source.Pos) tree.Expr, declared *tree.Type) {
		parts = append(parts, &structuredBinding{declared: declared, variable: whole, refer: func(pos source.Pos) tree.Expr { return part(c.variableRef(whole, pos), pos) }})
	}
	const longest = 1 << 12
	switch {
	case whole.Invalid || !c.complete(t, pos, "cannot decompose incomplete type %s"):
	case t.Kind == tree.Array || t.IsVector():
		for i := range min(t.Len, longest) {
			add(func(x tree.Expr, pos source.Pos) tree.Expr { return c.subscript(x, c.sizeConstant(i, pos), pos) }, t.Elem)
		}
	case t.Kind != tree.Record || t.Class.IsUnion():
		c.errorf(pos, "cannot decompose type %s", t)
	case c.stdSpecialization("tuple_size", pos, tree.TypeArg(t)) != nil:
		return c.decomposeTuple(whole, pos)
	default:
		holder := t.Class
		for len(holder.Fields) == 0 && len(holder.Bases) > 0 {
			holder = holder.Bases[max(slices.IndexFunc(holder.Bases, func(b *tree.Base) bool { return !b.Class.Empty }), 0)].Class
		}
		for _, f := range holder.Fields {
			if !f.IsPadding() {
				c.checkAccess(f, t.Class, holder, pos)
				add(func(x tree.Expr, pos source.Pos) tree.Expr { return c.field(c.toBase(x, holder, false, pos), f, pos) }, c.fieldType(f, t))
			}
		}
		if parts == nil {
			c.errorf(pos, "type %s decomposes into no elements", t)
		}
	}
	return parts
}

// stdSpecialization returns the members of a specialization of a template in std, or nil if it is not defined.
func (c *Checker) stdSpecialization(name string, pos source.Pos, args ...tree.Arg) *scope {
	template := c.stdTemplate(c.Names.Intern(name))
	if template == nil {
		return nil
	}
	t := c.specializedType(template, asWritten(args, pos), pos)
	if last := &args[len(args)-1]; t.Kind == tree.Record && !c.tryComplete(t, pos) && last.Type.Quals != 0 {
		// A program that declares the templates itself seldom adds the library's forms for const.
		last.Type = last.Type.Unqual
		return c.stdSpecialization(name, pos, args...)
	}
	if t.Kind != tree.Record || !c.tryComplete(t, pos) {
		return nil
	}
	return c.class(t.Class).scope
}

func (c *Checker) decomposeTuple(whole *tree.Var, pos source.Pos) (parts []*structuredBinding) {
	t, get := whole.Type.NonReference(), c.Names.Intern("get")
	member := func(s *scope, name string) (*syntax.Name, qualifier, found) {
		n := plainName(c.Names.Intern(name), pos)
		return n, qualifier{scope: s}, c.lookupIn(s, n.Ident, false)
	}
	size := c.stdSpecialization("tuple_size", pos, tree.TypeArg(t))
	count, _ := c.require(c.constantContext(func() tree.Expr { return c.value(c.foundExpr(member(size, "value"))) }), eval.Strict, "the size of the tuple")
	for i := range count.Int() {
		element := c.stdSpecialization("tuple_element", pos, c.sizeArg(i), tree.TypeArg(t))
		if element == nil {
			c.errorf(pos, "std::tuple_element is not defined for element %d of %s", i, t)
			return nil
		}
		name, _, f := member(element, "type")
		declared, index := c.typeFrom(f, &name.NamePart), []writtenArg{{Arg: c.sizeArg(i), pos: pos}}
		x := c.variableRef(whole, pos)
		if whole.Type.Kind != tree.LValueRef {
			x = c.retyped(x, t, tree.XValue)
		}
		if set := c.memberFunctions(x, get, pos); set != nil {
			set.args, set.hasArgs = index, true
			x = c.call(set, nil, pos)
		} else {
			x = c.callByName(get, index, pos, x)
		}
		if isBad(x) {
			return nil
		}
		if x.Type().IsConst() {
			declared = c.types.Qualified(declared, t.Quals&tree.Const)
		}
		kind := tree.RValueRef
		if x.Category() == tree.LValue {
			kind = tree.LValueRef
		}
		v := c.implicitVariable("", c.types.Reference(kind, declared), x, pos)
		parts = append(parts, &structuredBinding{declared: declared, variable: v, refer: func(pos source.Pos) tree.Expr { return c.variableRef(v, pos) }})
	}
	return parts
}
