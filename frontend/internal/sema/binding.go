package sema

import (
	"slices"

	"gocc/frontend/internal/eval"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// structuredBinding is one name of auto [a, b] = e. [dcl.struct.bind]
type structuredBinding struct {
	tree.Entity
	declared   *tree.Type
	variable   *tree.Var                  // that holds it
	captureKey *tree.Var                  // once a lambda has captured it
	refer      func(source.Pos) tree.Expr // makes the expression that it stands for
}

// declareBindings declares an unnamed variable for the whole initializer, and a name for each part of that.
func (c *Checker) declareBindings(d *declarator) {
	pos := d.Pos()
	if problem := bindingsProblem(d); problem != "" {
		c.errorf(pos, "a structured binding %s", problem)
		return
	}
	names := make([]string, len(d.Bindings))
	for i, name := range d.Bindings {
		names[i] = c.text(name.Name)
	}
	whole := c.bindingVariable(d, c.Names.Intern(tree.BindingsName(names)), func(v *tree.Var) {
		c.initializeWhole(v, d)
	})
	parts := c.decompose(d, whole)
	if parts != nil && len(parts) != len(d.Bindings) {
		c.errorf(pos, "type %s decomposes into %d elements, but %d names were provided",
			whole.Type.NonReference(), len(parts), len(d.Bindings))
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

// bindingsProblem says what is wrong with the form of the declaration, or returns "".
func bindingsProblem(d *declarator) string {
	auto, _ := d.specs.Type.(*syntax.AutoType)
	switch {
	case auto != nil && auto.Concept != nil:
		return "cannot be declared with a constrained 'auto'"
	case d.t.Kind == tree.Pointer || auto != nil && auto.Decltype:
		return "cannot be declared with a '*' or with 'decltype(auto)'"
	case d.home.kind == classScope:
		return "cannot be a member of a class"
	case d.header.isPresent():
		return "cannot be a template"
	case d.specs.Flags&^(syntax.Static|syntax.ThreadLocal|syntax.ForcedHostDevice) != 0:
		return "can have no specifier but static and thread_local"
	case d.Init == nil:
		return "requires an initializer"
	}
	return ""
}

// bindingVariable defines a variable that lookup does not find, with the storage that d asks for.
func (c *Checker) bindingVariable(d *declarator, name token.Name, initialize func(*tree.Var)) *tree.Var {
	v := c.newVariable(d)
	v.Name = name
	v.Defined = true
	v.Referenced = true
	if v.Storage == tree.Automatic {
		initialize(v)
		c.startLifetime(v)
		return v
	}

	c.registerVar(v)
	c.variable(v).stage = checked
	if d.home.isLocal() {
		v.Discriminator = c.localNumber(name)
		initialize(v)
		if v.RunsCode() && c.Target.IsHost() {
			c.emit(&tree.Declare{Var: v})
		}
		return v
	}
	defer c.leave(c.enter(c.scope))
	c.usage = c.graph.Usage(v)
	c.initializing = v
	c.placeInitializer(v)
	initialize(v)
	c.graph.DefineVar(v)
	return v
}

// initializeWhole is like the initialization of any variable, but that an array is copied and does not decay.
func (c *Checker) initializeWhole(whole *tree.Var, d *declarator) {
	in := c.initializerOf(d.Init)
	args := in.args
	if in.list != nil && in.direct {
		args = in.list.elements
	}
	if len(args) != 1 || args[0].Type().Kind != tree.Array || d.t.IsReference() {
		c.initializeWith(whole, in, d.Init)
		return
	}
	whole.Type = c.types.Qualified(args[0].Type(), d.t.Quals)
	whole.Init = c.copyElements(whole.Type, c.materialize(args[0]), in)
	whole.Invalid = isBad(whole.Init)
	if !whole.Invalid {
		c.needDestructor(whole.Type, d.Pos())
		c.evaluateInitializer(whole, true)
	}
}

// decompose returns the elements of an array, those of a tuple, or the fields of a class. It is nil after an error.
func (c *Checker) decompose(d *declarator, whole *tree.Var) []*structuredBinding {
	pos := d.Pos()
	t := whole.Type.NonReference()
	if whole.Invalid || !c.complete(t, pos, "cannot decompose incomplete type %s") {
		return nil
	}
	switch {
	case t.Kind == tree.Array && t.Len != 0 || t.IsVector():
		return c.decomposeArray(whole)
	case t.Kind != tree.Record || t.Class.IsUnion():
		c.errorf(pos, "cannot decompose type %s", t)
		return nil
	case c.stdSpecialization("tuple_size", pos, tree.TypeArg(t)) != nil:
		return c.decomposeTuple(d, whole)
	}
	return c.decomposeClass(whole, pos)
}

func (c *Checker) decomposeArray(whole *tree.Var) (parts []*structuredBinding) {
	const longest = 1 << 12 // beyond any list of names, and it keeps a huge array from filling the memory
	t := whole.Type.NonReference()
	for i := range min(t.Len, longest) {
		refer := func(pos source.Pos) tree.Expr {
			return c.subscript(c.variableRef(whole, pos), c.sizeConstant(i, pos), pos)
		}
		parts = append(parts, &structuredBinding{declared: t.Elem, variable: whole, refer: refer})
	}
	return parts
}

// decomposeClass binds the fields, which are all in the class itself or all in one base.
func (c *Checker) decomposeClass(whole *tree.Var, pos source.Pos) (parts []*structuredBinding) {
	t := whole.Type.NonReference()
	holders := appendFieldHolders(nil, t.Class)
	holder := t.Class
	switch {
	case len(holders) > 1:
		c.errorf(pos, "cannot decompose %s, since both %s and %s have data members", t, holders[0], holders[1])
		return nil
	case len(holders) == 1:
		holder = holders[0]
	}
	if holder != t.Class {
		if _, isUnique := c.locateBase(t.Class, holder, true, pos); !isUnique {
			return nil
		}
	}
	if holder.CallOperator != nil || slices.ContainsFunc(holder.Fields, isAnonymousMember) {
		c.errorf(pos, "cannot decompose %s, which has a member without a name", t)
		return nil
	}
	for _, f := range holder.Fields {
		if f.IsPadding() {
			continue
		}
		c.checkAccess(f, t.Class, holder, pos)
		refer := func(pos source.Pos) tree.Expr {
			object := c.toBase(c.variableRef(whole, pos), holder, false, pos)
			return c.field(object, f, pos)
		}
		parts = append(parts, &structuredBinding{declared: c.fieldType(f, t), variable: whole, refer: refer})
	}
	if parts == nil {
		c.errorf(pos, "type %s decomposes into no elements", t)
	}
	return parts
}

// appendFieldHolders adds class and those of its bases that declare data members.
func appendFieldHolders(list []*tree.Class, class *tree.Class) []*tree.Class {
	if slices.ContainsFunc(class.Fields, func(f *tree.Field) bool { return !f.IsPadding() }) {
		list = appendUnique(list, class)
	}
	for _, base := range class.Bases {
		list = appendFieldHolders(list, base.Class)
	}
	return list
}

// stdSpecialization returns the members of a specialization of a template in std, or nil if it is not defined.
func (c *Checker) stdSpecialization(name string, pos source.Pos, args ...tree.Arg) *scope {
	template := c.stdTemplate(c.Names.Intern(name))
	if template == nil {
		return nil
	}
	t := c.specializedType(template, asWritten(args, pos), pos)
	if t.Kind != tree.Record {
		return nil
	}
	if c.tryComplete(t, pos) {
		return c.class(t.Class).scope
	}
	// A program that declares the templates itself seldom adds the library's forms for const.
	last := &args[len(args)-1]
	if last.Type.Quals == 0 {
		return nil
	}
	last.Type = last.Type.Unqual
	return c.stdSpecialization(name, pos, args...)
}

// tupleSize returns std::tuple_size<t>::value, or 0 after an error.
func (c *Checker) tupleSize(t *tree.Type, pos source.Pos) int64 {
	members := c.stdSpecialization("tuple_size", pos, tree.TypeArg(t))
	x := c.constantContext(func() tree.Expr {
		name := plainName(c.Names.Intern("value"), pos)
		f := c.lookupIn(members, name.Ident, false)
		return c.value(c.foundExpr(name, qualifier{scope: members}, f))
	})
	size, isKnown := c.require(x, eval.Strict, "the size of the tuple")
	if isKnown && size.Int() <= 0 {
		c.errorf(pos, "cannot decompose %s, for which std::tuple_size gives no elements", t)
	}
	return size.Int()
}

// tupleGet calls whole.get<i>(), or else get<i>(whole). It moves from whole unless that is an lvalue reference.
func (c *Checker) tupleGet(whole *tree.Var, i int64, pos source.Pos) tree.Expr {
	get := c.Names.Intern("get")
	index := []writtenArg{{Arg: c.sizeArg(i), pos: pos}}
	x := c.variableRef(whole, pos)
	if whole.Type.Kind != tree.LValueRef {
		x = c.retyped(x, whole.Type.NonReference(), tree.XValue)
	}
	set := c.memberFunctions(x, get, pos)
	if set == nil {
		return c.callByName(get, index, pos, x)
	}
	set.args = index
	set.hasArgs = true
	return c.call(set, nil, pos)
}

// decomposeTuple binds a reference to each result of get, with the type that std::tuple_element gives.
func (c *Checker) decomposeTuple(d *declarator, whole *tree.Var) (parts []*structuredBinding) {
	pos := d.Pos()
	t := whole.Type.NonReference()
	whole.IsTuple = true
	for i := range c.tupleSize(t, pos) {
		if i >= int64(len(d.Bindings)) {
			parts = append(parts, &structuredBinding{}) // only to be counted
			continue
		}
		element := c.stdSpecialization("tuple_element", pos, c.sizeArg(i), tree.TypeArg(t))
		if element == nil {
			c.errorf(pos, "std::tuple_element is not defined for element %d of %s", i, t)
			return nil
		}
		name := plainName(c.Names.Intern("type"), pos)
		b := &structuredBinding{declared: c.typeFrom(c.lookupIn(element, name.Ident, false), &name.NamePart)}
		b.variable = c.bindingVariable(d, d.Bindings[i].Name, func(v *tree.Var) {
			x := c.tupleGet(whole, i, pos)
			// This is the const that stdSpecialization may have dropped.
			if x.Type().IsConst() {
				b.declared = c.types.Qualified(b.declared, t.Quals&tree.Const)
			}
			kind := tree.RValueRef
			if x.Category() == tree.LValue {
				kind = tree.LValueRef
			}
			v.Type = c.types.Reference(kind, b.declared)
			v.Invalid = isBad(x)
			c.initializeWith(v, copyOf(x), nil)
		})
		if b.variable.Invalid {
			return nil
		}
		b.refer = func(pos source.Pos) tree.Expr { return c.variableRef(b.variable, pos) }
		parts = append(parts, b)
	}
	return parts
}
