package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// declareField declares a non-static data member. One that is in error has a name, but no place. [class.mem]
func (c *Checker) declareField(d *declarator) {
	class := d.home.owner.(*tree.Class)
	f := &tree.Field{
		Entity:  c.entity(d.name, d.Pos()),
		Type:    c.withoutPlaceholder(d.t, d.Pos()),
		Typedef: d.typedef,
		Mutable: d.has(syntax.Mutable),
	}
	if hasAttrs(d.specs, &d.Declarator) {
		if c.declareProperty(d) {
			return
		}
		f.Alignment = c.alignment(d.attrs)
		f.Packed = d.hasAttr("packed")
		f.NoUniqueAddress = d.hasAttr("no_unique_address")
		c.noteUnavailable(f, d.attrs)
	}
	if problem := fieldProblem(d, f, class); problem != "" {
		c.errorf(f.Pos, "%s", problem)
	}
	whole := f.Type
	if lacksBound(whole) {
		whole = whole.Elem
	}
	f.Invalid = !c.completeObject(whole, f.Pos, "field")
	if class := whole.Innermost().Class; whole != f.Type && !f.Invalid && class != nil && !class.TrivialDestructor {
		c.strictErrorf(f.Pos, "the elements of the flexible array member %s cannot have a destructor", f.Name)
	}
	if d.BitWidth != nil && !f.Invalid {
		c.bitFieldWidth(f, d.BitWidth)
	}
	c.addUnique(d.home, f)
	if f.Invalid {
		return
	}
	f.Index = len(class.Fields)
	class.Fields = append(class.Fields, f)
	if d.Init != nil {
		c.addDefaultInitializer(f, d.Init)
	}
}

// fieldProblem says why class cannot have the field f, or returns "".
func fieldProblem(d *declarator, f *tree.Field, class *tree.Class) string {
	switch n := len(class.Fields); {
	case d.specs.Flags&^(syntax.Mutable|syntax.ForcedHostDevice) != 0:
		return "this specifier cannot appear on a non-static data member"
	case d.Name != nil && d.Name.Kind != syntax.Identifier:
		return "only a function can have the name of an operator or a destructor"
	case f.Mutable && (f.Type.IsConst() || f.Type.IsReference()):
		return "'mutable' cannot be applied to a constant or reference"
	case f.Type.Quals.Space() != 0:
		return "a field cannot be in an address space"
	case f.Type.IsReference() && class.IsUnion():
		return "a union cannot have a reference member"
	case d.hasAttr("shared") || d.hasAttr("constant") || d.hasAttr("managed"):
		return "a non-static data member cannot be __shared__ or __constant__ or __managed__"
	case n > 0 && !class.IsUnion() && lacksBound(class.Fields[n-1].Type):
		return "a flexible array member must be the last one"
	}
	return ""
}

// bitFieldWidth makes f a bit-field. Only an unnamed one may have no bits. [class.bit]
func (c *Checker) bitFieldWidth(f *tree.Field, e syntax.Expr) {
	width, ok := c.integerConstant(e, "bit-field width")
	if !ok {
		return
	}
	switch {
	case !f.Type.IsIntegral():
		c.errorf(f.Pos, "bit-field %s has non-integral type %s", f.Name, f.Type)
	case width < 0 || width == 0 && f.Name != 0:
		c.errorf(f.Pos, "bit-field %s must have a positive width", f.Name)
	case width > 8*f.Type.Size() && c.isC():
		c.errorf(f.Pos, "width of bit-field %s (%d bits) exceeds the width of its type", f.Name, width)
	case width/8 > objectSizeLimit:
		c.errorf(f.Pos, "bit-field %s is too wide (%d bits)", f.Name, width)
	default:
		f.IsBitField = true
		f.Width = min(width, 8*f.Type.Size())
		f.Excess = width - f.Width
	}
}

// declareProperty declares d as a __declspec(property(get = f)), and reports whether it is one.
func (c *Checker) declareProperty(d *declarator) bool {
	for a := range d.attrs {
		if a.Name != "property" || !c.hasOneArgument(a) {
			continue
		}
		if getter, ok := a.Args[0].(*syntax.Ident); ok {
			c.addUnique(d.home, &property{c.entity(d.name, d.Pos()), getter.Name})
			return true
		}
		c.errorf(a.Pos(), "expected 'get = function'")
	}
	return false
}

// anonymousMember makes the members of an anonymous struct or union visible around it. [class.union.anon]
func (c *Checker) anonymousMember(d *syntax.SimpleDecl, t *tree.Type) {
	if t.Kind != tree.Record {
		return
	}
	home := c.scope.declaring()
	c.checkAnonymousMembers(t.Class)
	holder := indirectField{}
	t = c.types.Qualified(t, d.Quals)
	class := home.class()
	isStaticOrLocal := home.isLocal() || d.Flags&syntax.Static != 0
	switch {
	case class != nil && d.Flags&(syntax.Static|syntax.Extern|syntax.ThreadLocal) != 0:
		c.errorf(d.Pos(), "an anonymous member cannot have a storage class")
		return
	case class != nil:
		attrs := eachAttr(d.Attrs)
		f := &tree.Field{Entity: c.entity(0, d.Pos()), Type: t, Index: len(class.Fields)}
		f.Alignment = c.alignment(attrs)
		f.Packed = hasAttr(attrs, "packed")
		c.checkAttributes(attrs, onField)
		class.Fields = append(class.Fields, f)
		holder.path = []*tree.Field{f}
	case c.isC():
		c.warnf(d.Pos(), "missing-declarations", "declaration does not declare anything")
		return
	case !t.Class.IsUnion() || !isStaticOrLocal || len(t.Class.Fields) == 0:
		c.errorf(d.Pos(), "an anonymous struct or union must be a member, or a union that is local or static")
		return
	default:
		item := &declarator{Item: &syntax.Item{At: d.At}, specs: &d.Specifiers, t: t, home: home}
		holder.variable = c.newVariable(item)
		holder.variable.IsAnonymous = true
		c.declareLocal(item, holder.variable)
		holder.variable.Name = firstFieldName(t.Class) // as the Itanium ABI names it
	}
	for name, e := range c.class(t.Class).scope.names.All {
		member := indirectField{Entity: c.entity(name, e.decl.Info().Pos), variable: holder.variable}
		switch inner := e.decl.(type) {
		case *tree.Field:
			member.path = append(slices.Clip(holder.path), inner)
		case *indirectField:
			member.path = slices.Concat(holder.path, inner.path)
		default:
			continue
		}
		c.addUnique(home, &member)
	}
}

// firstFieldName returns the first name in an anonymous member, which may stand in another one.
func firstFieldName(class *tree.Class) token.Name {
	for _, f := range class.Fields {
		name := f.Name
		if isAnonymousMember(f) {
			name = firstFieldName(f.Type.Class)
		}
		if name != 0 {
			return name
		}
	}
	return 0
}
