package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

func (c *Checker) newClass(entity tree.Entity, key tree.ClassKey, home *scope) *tree.Class {
	c.countSize(classSize)
	entity.ID = int32(len(c.classes))
	class := &tree.Class{Entity: entity, Key: key}
	tree.NewClassType(class)
	members := home.child(classScope)
	members.owner = class
	c.classes = append(c.classes, &classInfo{scope: members, origin: c.originHere()})
	return class
}

// classSpecifier mentions, declares or defines a class. declaresOnly says that no declarator follows.
func (c *Checker) classSpecifier(spec *syntax.ClassSpec, declaresOnly bool) *tree.Type {
	if !spec.Defines && !declaresOnly {
		return c.mentionedClass(spec)
	}
	class := c.declareClass(spec, c.tagHome())
	if class == nil {
		return c.basic.invalid
	}
	switch info, inside := c.class(class), c.frozen(); {
	case !spec.Defines:
		c.classAttributes(class, spec)
	case c.inTemplate && declaresOnly && class.Owner() != nil && !isLocal(class) && !spec.Name.IsQualified():
		info.late = func() { c.defineClass(class, spec, inside) }
	default:
		c.defineClass(class, spec, c.scope)
	}
	return class.Type
}

// mentionedClass checks "struct S", which declares S if that is new. [basic.lookup.elab]
func (c *Checker) mentionedClass(spec *syntax.ClassSpec) *tree.Type {
	var t *tree.Type
	if c.isC() {
		t = c.lookupTag(spec.Name.Ident)
	} else if !spec.Name.IsPlain() || c.lookup(spec.Name.Ident, true).decl != nil {
		t = c.typeNamed(spec.Name, true)
	}
	if t == nil {
		home := c.scope
		for home.kind != namespaceScope && home.kind != blockScope {
			home = home.parent
		}
		defer c.restoreScope(c.scope)
		c.scope = home.view(c.scope.limit)
		return c.declareClass(spec, home).Type
	}
	if t.Kind != tree.Record && !t.Dependent || t.Kind == tree.Record && t.Class.IsUnion() != (spec.Key == tree.UnionKeyword) {
		return c.badTypef(spec.Pos(), "%s is not a %s", t, spec.Key.String())
	}
	return t
}

func (c *Checker) declareClass(spec *syntax.ClassSpec, home *scope) *tree.Class {
	entity := c.entity(0, spec.Pos())
	if n := spec.Name; n != nil {
		if n.HasArgs {
			c.errorf(n.Pos(), "template specialization requires 'template<>'")
			return nil
		}
		if entity.Name = n.Ident; n.IsQualified() {
			if home = c.qualifierOf(n).scope; home == nil {
				return nil
			}
		}
		for e := c.declared(home, c.tagKey(n.Ident)); e != nil; e = e.next {
			if old, ok := e.decl.(*tree.Class); ok && c.canRedeclare(e) && old != home.owner && (!spec.Defines || !c.yieldsToUser(old) || !old.Complete) {
				return old
			}
		}
		if n.IsQualified() {
			c.errorf(n.Pos(), "no class named %s in %s", n.Ident, home.owner)
			return nil
		}
	}
	if entity.Discriminator = c.tagNumber(entity.Name); entity.Name != 0 {
		entity.Parent = home.owner
	}
	class := c.newClass(entity, spec.Key, home)
	c.addTag(home, class)
	return class
}

// numbering returns the region in which unnamed classes are counted for their mangled names.
func (c *Checker) numbering() *region {
	s := c.scope.declaring()
	for s.kind == blockScope {
		s = s.parent
	}
	return s.region
}

func (c *Checker) tagNumber(name token.Name) int32 {
	if name != 0 {
		return c.localNumber(name)
	}
	r := c.numbering()
	r.unnamed++
	return r.unnamed - 1
}

// localNumber counts the entities of one name in the function being checked.
func (c *Checker) localNumber(name token.Name) int32 {
	if c.fn == nil {
		return 0
	}
	n := c.fn.numbers.Get(name)
	c.fn.numbers.Set(name, n+1)
	return n
}

// defineClass checks the bases and members of a class whose definition stands in the scope outer.
func (c *Checker) defineClass(class *tree.Class, spec *syntax.ClassSpec, outer *scope) {
	info := c.class(class)
	if class.Complete || info.defining {
		c.errorf(spec.Pos(), "redefinition of %s", class).note(class.Pos, "previous definition is here")
		return
	}
	inTemplate, waiting := c.inTemplate || info.isInstantiated(), len(c.work.inClass)
	around := c.side()
	defer c.leave(c.enter(outer))
	if isLocal(class) {
		c.placed = placedOn(around)
	}
	if spec.Name != nil && spec.Name.IsQualified() && class.Template == nil {
		c.enterQualifier(info.scope.parent)
	}
	info.scope.parent, info.scope.limit, info.scope.elements, info.defining = c.scope, c.scope.limit, c.scope.elements, true
	c.inTemplate = inTemplate
	c.rights = accessRights{of: class}
	class.Pos, class.Key, class.Final = spec.Pos(), spec.Key, spec.Final
	class.MaxFieldAlign = spec.Pack
	c.classAttributes(class, spec)
	c.baseClause(class, spec)
	c.scope = info.scope
	c.rights = accessRights{}
	if !c.isC() {
		c.add(info.scope, class)
	}
	if spec.Key == tree.ClassKeyword {
		info.scope.access = tree.Private
	}
	for _, member := range spec.Members {
		c.declaration(member)
	}
	c.completeClass(class)
	if owner := class.Owner(); owner == nil || !c.class(owner).defining {
		bodies := slices.Clone(c.work.inClass[waiting:])
		c.work.inClass = c.work.inClass[:waiting]
		for _, f := range bodies {
			c.needBody(f, f.Pos)
		}
	}
}

// allParts reports whether holds is true of each direct base, for which the field is nil, and of each field.
func (c *Checker) allParts(class *tree.Class, holds func(t *tree.Type, field *tree.Field) bool) bool {
	return !slices.ContainsFunc(class.Bases, func(b *tree.Base) bool { return !holds(b.Class.Type, nil) }) &&
		!slices.ContainsFunc(class.Fields, func(f *tree.Field) bool { return !holds(f.Type, f) })
}

// allPartClasses reports whether holds is true of each class that is a direct base, or the type of a field or of its elements.
func (c *Checker) allPartClasses(class *tree.Class, holds func(*tree.Class) bool) bool {
	return c.allParts(class, func(t *tree.Type, _ *tree.Field) bool {
		return t.Innermost().Class == nil || holds(t.Innermost().Class)
	})
}

func (c *Checker) hasMutable(t *tree.Type) bool {
	class := t.Innermost().Class
	return class != nil && !c.allParts(class, func(t *tree.Type, f *tree.Field) bool { return (f == nil || !f.Mutable) && !c.hasMutable(t) })
}

func (c *Checker) completeClass(class *tree.Class) {
	info := c.class(class)
	if info.destructor == nil && slices.ContainsFunc(class.Bases, func(b *tree.Base) bool { return c.hasVirtualDestructor(b.Class) }) {
		c.declareImplicit(class, destructorMember)
	}
	isDynamic := len(class.Virtuals) > 0 || slices.ContainsFunc(class.Bases, func(b *tree.Base) bool { return b.Virtual || b.Class.Dynamic })
	isOpen := !slices.ContainsFunc(class.Bases, func(b *tree.Base) bool { return b.Access != tree.Public }) &&
		!slices.ContainsFunc(class.Fields, func(f *tree.Field) bool { return f.Access != tree.Public })
	c.admitClass(class)
	info.aggregate = isOpen && !isDynamic && !info.providesConstructor && info.inheritsFrom == nil && class.CallOperator == nil
	info.plain = !isDynamic && info.declared == 0 && !info.hasConstructor && info.defaults == nil && info.inheritsFrom == nil &&
		class.CallOperator == nil && info.scope.names.Get(c.words.assign) == nil &&
		c.allParts(class, func(t *tree.Type, _ *tree.Field) bool {
			part := t.Innermost()
			return !part.IsReference() && (part.Class == nil || c.class(part.Class).plain) &&
				(c.isC() || !part.IsConst() && (part.Class == nil || !part.IsVolatile()))
		})
	class.TrivialDestructor = (info.destructor == nil || !info.destructor.Virtual && info.provided&destructorMember == 0) &&
		c.allPartClasses(class, func(part *tree.Class) bool { return part.TrivialDestructor })
	class.PassedIndirectly = isDynamic || !c.travelsInRegisters(class)
	c.checkMicrosoftLayout(class)
	class.IsPOD = isOpen && !isDynamic && class.Bases == nil && !info.hasConstructor && info.defaults == nil &&
		info.declared&(copyAssignment|destructorMember) == 0 && info.provided == 0 && c.allParts(class, func(t *tree.Type, _ *tree.Field) bool {
		return !t.IsReference() && (t.Innermost().Class == nil || t.Innermost().Class.IsPOD)
	})
	class.LayOut(!c.isC())
	if class.Size > objectSizeLimit {
		c.errorf(class.Pos, "%s is too large", class)
	}
	for f, offset := range info.promised {
		if f.Offset != offset {
			c.unsupported(f.Pos, "a pointer to a member that is taken before its class's first virtual function")
			break
		}
	}
	class.Complete, info.defining = true, false
	if isDynamic {
		c.overrideAssignments(class)
		info.pure = c.unimplemented(class)
	}
}

// layOutEarly gives a field its offset while its class is still open. Only a later virtual function could move it.
func (c *Checker) layOutEarly(f *tree.Field) {
	info := c.class(f.Owner())
	if f.Owner().LayOut(true); info.promised == nil {
		info.promised = map[*tree.Field]int64{}
	}
	info.promised[f] = f.Offset
}

func (c *Checker) declareField(d *declarator) {
	class := d.home.owner.(*tree.Class)
	f := &tree.Field{Entity: c.entity(d.name, d.Pos()), Type: c.withoutPlaceholder(d.t, d.Pos()), Mutable: d.has(syntax.Mutable)}
	if hasAttrs(d.specs, &d.Declarator) {
		if c.declareProperty(d) {
			return
		}
		f.Alignment, f.Packed, f.NoUniqueAddress = c.alignment(d.attrs), d.hasAttr("packed"), d.hasAttr("no_unique_address")
	}
	if problem := c.fieldProblem(d, f, class); problem != "" {
		c.errorf(f.Pos, "%s", problem)
	}
	whole := f.Type
	if whole.Kind == tree.Array && whole.Len == tree.UnknownLen {
		whole = whole.Elem
	}
	if f.Invalid = !c.completeObject(whole, f.Pos, "field"); d.BitWidth != nil && !f.Invalid {
		c.bitFieldWidth(f, d.BitWidth)
	}
	if c.addUnique(d.home, f); f.Invalid {
		return
	}
	f.Index, class.Fields = len(class.Fields), append(class.Fields, f)
	if info := c.class(class); d.Init != nil {
		if info.defaults == nil {
			info.defaults = map[*tree.Field]lateExpr{}
		}
		info.defaults[f] = lateExpr{&syntax.Construct{At: d.Init.At, Init: d.Init}, c.scope}
	}
}

func (c *Checker) fieldProblem(d *declarator, f *tree.Field, class *tree.Class) string {
	switch n := len(class.Fields); {
	case d.specs.Flags&^(syntax.Mutable|syntax.ForcedHostDevice) != 0:
		return "this specifier cannot appear on a non-static data member"
	case f.Mutable && (f.Type.IsConst() || f.Type.IsReference()):
		return "'mutable' cannot be applied to a constant or reference"
	case f.Type.Quals.Space() != 0:
		return "a field cannot be in an address space"
	case f.Type.IsReference() && class.IsUnion():
		return "a union cannot have a reference member"
	case d.hasAttr("shared") || d.hasAttr("constant") || d.hasAttr("managed"):
		return "a non-static data member cannot be __shared__ or __constant__ or __managed__"
	case n > 0 && !class.IsUnion() && class.Fields[n-1].Type.Kind == tree.Array && class.Fields[n-1].Type.Len == tree.UnknownLen:
		return "a flexible array member must be the last one"
	}
	return ""
}

func (c *Checker) bitFieldWidth(f *tree.Field, e syntax.Expr) {
	switch width, ok := c.integerConstant(e, "bit-field width"); {
	case !ok:
	case !f.Type.IsIntegral():
		c.errorf(f.Pos, "bit-field %s has non-integral type %s", f.Name, f.Type)
	case width < 0 || width == 0 && f.Name != 0:
		c.errorf(f.Pos, "bit-field %s must have a positive width", f.Name)
	case width > 8*f.Type.Size():
		c.unsupported(f.Pos, "a bit-field that is wider than its type")
	default:
		f.IsBitField, f.Width = true, width
	}
}

// declareProperty handles __declspec(property(get = f)).
func (c *Checker) declareProperty(d *declarator) bool {
	for a := range d.attrs {
		if a.Name != "property" || !c.hasArguments(a, 1, 1) {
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

// defaultMemberInit checks the initializer that a field was declared with, anew for each use. It returns nil if there is none.
func (c *Checker) defaultMemberInit(f *tree.Field, pos source.Pos) tree.Expr {
	def := c.class(f.Owner()).defaults[f]
	if def.x == nil {
		return nil
	}
	if !c.pushInstantiation(pos, f) {
		return c.bad(pos)
	}
	defer c.popInstantiation()
	defer func(outer context) { c.context = outer }(c.context)
	c.scope, c.this, c.initializing = def.scope, f.Owner().Type, f
	return c.initialize(f.Type, c.initializerOf(def.x.(*syntax.Construct).Init), "a member")
}

// anonymousMember makes the members of an anonymous struct or union visible around it. [class.union.anon]
func (c *Checker) anonymousMember(d *syntax.SimpleDecl, t *tree.Type) {
	if t.Kind != tree.Record {
		return
	}
	home, holder := c.scope.declaring(), indirectField{}
	t = c.types.Qualified(t, d.Quals)
	if class, ok := home.owner.(*tree.Class); ok && home.kind == classScope {
		f := &tree.Field{Entity: c.entity(0, d.Pos()), Type: t, Index: len(class.Fields), Alignment: c.alignment(eachAttr(d.Attrs))}
		f.Packed = hasAttr(eachAttr(d.Attrs), "packed")
		c.checkAttributes(eachAttr(d.Attrs), onField)
		class.Fields, holder.path = append(class.Fields, f), []*tree.Field{f}
	} else if c.isC() {
		c.warnf(d.Pos(), "missing-declarations", "declaration does not declare anything")
		return
	} else if !t.Class.IsUnion() || !home.isLocal() && d.Flags&syntax.Static == 0 || len(t.Class.Fields) == 0 {
		c.errorf(d.Pos(), "an anonymous struct or union must be a member, or a union that is local or static")
		return
	} else {
		item := &declarator{Item: &syntax.Item{At: d.At}, specs: &d.Specifiers, t: t, home: home}
		holder.variable = c.newVariable(item)
		c.declareLocal(item, holder.variable)
		holder.variable.Name = t.Class.Fields[0].Name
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
