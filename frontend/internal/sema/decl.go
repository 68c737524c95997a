package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// declaration checks a declaration in any scope. A local variable's statement goes to the function being checked.
func (c *Checker) declaration(d syntax.Decl) {
	c.Where = d.Pos()
	switch d := d.(type) {
	case *syntax.SimpleDecl:
		if abbreviated := withInvented(syntax.TemplateDecl{Decl: d}); abbreviated != nil {
			c.templateDeclaration(abbreviated, false)
		} else {
			c.simpleDeclaration(d, header{})
		}
	case *syntax.TemplateDecl:
		c.templateDeclaration(d, false)
	case *syntax.Instantiation:
		c.explicitInstantiation(d)
	case *syntax.Namespace:
		c.namespaceDefinition(d)
	case *syntax.NamespaceAlias:
		c.namespaceAliasDefinition(d)
	case *syntax.UsingDirective:
		c.usingDirective(d)
	case *syntax.UsingEnum:
		c.usingEnum(d)
	case *syntax.UsingDecl:
		for _, name := range d.Names {
			c.expand(name.Packs, name.Pos(), func(bool) { c.usingDeclaration(name.Name) })
			if name.IsType {
				c.checkUsingIsType(name.Name)
			}
		}
	case *syntax.AliasDecl:
		t := c.aliasedType(d, false)
		alias := c.declareAlias(d.Name, d.Pos(), t, d.Type.Specs.Type)
		if d.Attrs != nil {
			c.noteUnavailable(alias, eachAttr(d.Attrs))
		}
		if t.IsVariablyModified() && c.fn != nil {
			c.guardScope(d.Pos(), t, bypassesVariableType)
		}
	case *syntax.StaticAssert:
		c.staticAssert(d)
	case *syntax.LinkageSpec:
		c.linkageSpecification(d)
	case *syntax.AccessSpec:
		c.scope.access = d.Access
	case *syntax.AsmDecl:
		c.fileAsm(d)
	case *syntax.AmbiguousDecl:
		c.declaration(c.chosenDecl(d))
	case *syntax.Directive:
		c.directiveDeclaration(d)
	case *syntax.SymbolPragma:
		c.declareSymbolPragma(d)
	case *syntax.BadDecl:
		c.afterError = true
	}
}

func (c *Checker) linkageSpecification(d *syntax.LinkageSpec) {
	if c.scope.declaring().kind != namespaceScope {
		c.errorf(d.Pos(), "a linkage specification can stand only in a namespace")
	}
	defer func(outer bool) { c.externC = outer }(c.externC)
	c.externC = d.IsC
	for _, inner := range d.Decls {
		// Without braces it also means extern. [dcl.link]
		simple, ok := inner.(*syntax.SimpleDecl)
		if ok && !d.Braced && simple.Flags&syntax.Static != 0 {
			c.pedanticf(simple.Pos(), "a linkage specification without braces cannot be combined with 'static'")
		}
		if ok && !d.Braced && simple.Flags&(syntax.Typedef|syntax.Static) == 0 {
			withExtern := *simple
			withExtern.Flags |= syntax.Extern
			inner = &withExtern
		}
		c.declaration(inner)
	}
}

// header is what a declaration's "template <...>" says.
type header struct {
	params         []*syntax.TemplateParam // nil if it declares no template
	kinds          []tree.Parameter        // the same, checked
	requires       *syntax.Constraint      // or nil
	specialization bool                    // template <>
}

func (h header) isPresent() bool { return h.params != nil || h.specialization }

// declarator is one name that is being declared, with its type t.
type declarator struct {
	*syntax.Item
	specs   *syntax.Specifiers
	header  header
	name    token.Name
	t       *tree.Type
	params  []param
	typedef *tree.Alias // that the specifiers name, for debug information
	// home is the scope that the name belongs to.
	home      *scope
	qualified bool
}

func (d *declarator) has(flags syntax.Flags) bool { return d.specs.Flags&flags != 0 }

// attrs yields the attributes that apply to what is declared.
func (d *declarator) attrs(yield func(*syntax.Attr) bool) {
	each := func(list []syntax.Attr) bool {
		for i := range list {
			if !yield(&list[i]) {
				return false
			}
		}
		return true
	}
	if !each(d.specs.Attrs) || !each(d.Attrs) {
		return
	}
	for _, chunk := range d.Chunks {
		if pointer, ok := chunk.(*syntax.PointerChunk); ok && !each(pointer.Attrs) {
			return
		}
	}
}

func (d *declarator) hasAttr(name string) bool {
	for a := range d.attrs {
		if a.Name == name {
			return true
		}
	}
	return false
}

func (c *Checker) simpleDeclaration(d *syntax.SimpleDecl, h header) {
	if c.attributeState.unavailable != nil {
		defer c.enterDeclaration(d)()
	}
	if len(d.Items) == 0 {
		c.declarationWithoutName(d, h)
		return
	}
	defer func(outer placement) { c.placed = outer }(c.placed)
	c.placeDeclaration(&d.Specifiers, d.Items[0])
	name := d.Items[0].Name
	isOutOfLine := name != nil && len(name.Qualifiers) > 0 && d.Flags&syntax.Friend == 0
	defer c.restoreRights(c.rights)
	if isOutOfLine {
		c.takeRightsOf(name, h)
	} else if name != nil && d.Items[0].Func() != nil {
		c.rights.function = name.Ident
	}
	base := c.specifiedType(&d.Specifiers)
	for _, item := range d.Items {
		c.item(&d.Specifiers, item, base, h)
	}
	if !isOutOfLine && len(d.Items) > 1 && placeholderIn(base) != nil {
		c.checkDeducedAlike(d.Items)
	}
}

// checkDeducedAlike demands that the auto of one declaration stands for one type. [dcl.spec.auto]
func (c *Checker) checkDeducedAlike(items []*syntax.Item) {
	var first *tree.Type
	for _, item := range items {
		if item.Name == nil {
			continue
		}
		if f := item.Func(); f != nil && f.Trailing == nil {
			c.errorf(item.Pos(), "a function with a deduced return type must be the only declaration in its group")
		}
		v, ok := c.lookup(item.Name.Ident, false).decl.(*tree.Var)
		if !ok || v.Invalid || placeholderIn(v.Type) != nil {
			continue
		}
		// Take off what the declarator has added, to get what auto stands for.
		t := v.Type
		for range item.Chunks {
			if t.Elem != nil {
				t = t.Elem
			}
		}
		if first == nil {
			first = t
		} else if !c.sameUnqualified(first, t) {
			c.errorf(item.Pos(), "the type is deduced as %s for %s, but as %s earlier in the declaration",
				t, v.Name, first)
		}
	}
}

// item declares one declarator of a declaration whose specifiers give the type base.
func (c *Checker) item(specs *syntax.Specifiers, item *syntax.Item, base *tree.Type, h header) {
	defer c.restoreScope(c.scope)
	d, ok := c.startDeclarator(specs, item, base, h)
	if !ok {
		return
	}
	if specs.Flags != 0 && !c.admitSpecifiers(d) {
		return
	}
	if d.t.IsVariablyModified() && !c.admitVariablyModified(d) {
		return
	}
	switch {
	case item.IsGuide:
		c.declareGuide(d)
	case item.Bindings != nil:
		c.declareBindings(d)
	case d.has(syntax.Typedef):
		c.declareTypedef(d)
	case item.Name == nil && d.t.Kind == tree.Function:
		c.errorf(item.Pos(), "expected the name of a function")
	case d.t.Kind == tree.Function && item.Func() == nil && c.namesParameter(specs.Type):
		c.errorf(item.Pos(), "%s cannot become a function by a template argument", d.name) // [temp.spec]
	case d.t.Kind == tree.Function:
		c.declareFunction(d)
	case item.Func() != nil:
		// A function whose type is in error. Its name is declared, so that its uses bring no more errors.
		c.add(d.home, &tree.Alias{Entity: tree.Entity{Name: d.name, Pos: item.Pos(), Invalid: true}, Type: d.t})
	case specs.Type == nil:
		c.errorf(item.Pos(), "a type specifier is required for all declarations")
	case d.home.kind == classScope && !d.qualified && !d.has(syntax.Static) && !h.isPresent():
		c.declareField(d)
	case d.t.HasVariableSize():
		c.deferCleanup(d, c.declareVariableArray(d))
	default:
		c.declareVariable(d)
		if d.home.isLocal() && hasAttrs(specs, &item.Declarator) && d.hasAttr("cleanup") {
			v, _ := c.lookup(d.name, false).decl.(*tree.Var)
			c.deferCleanup(d, v)
		}
	}
}

// startDeclarator works out the name and type of an item.
// After a qualified name it leaves the qualifier's scope entered.
func (c *Checker) startDeclarator(
	specs *syntax.Specifiers, item *syntax.Item, base *tree.Type, h header,
) (*declarator, bool) {
	d := &declarator{Item: item, specs: specs, header: h, home: c.scope.declaring(), typedef: c.typedefIn(specs.Type)}
	if item.Name != nil {
		d.name = c.keyOf(&item.Name.NamePart)
		d.qualified = item.Name.IsQualified()
	}
	if d.qualified && !c.resolveHome(d) {
		return d, false
	}
	// A member function's trailing return type and noexcept may use this. [expr.prim.this]
	class := d.home.class()
	f := item.Func()
	if class != nil && f != nil && !d.has(syntax.Static|syntax.Friend|syntax.Typedef) {
		defer func(outer *tree.Type) { c.this = outer }(c.this)
		c.this = c.types.Qualified(class.Type, f.Quals&tree.CV)
	}
	d.t = c.itemType(specs, item, base, &d.params)
	if hasAttrs(specs, &item.Declarator) {
		c.checkAttributes(d.attrs, d.place())
	}
	return d, true
}

// resolveHome finds the scope that a qualified name belongs to, and enters it unless the name is a friend's.
// [dcl.meaning]
func (c *Checker) resolveHome(d *declarator) bool {
	isFriend := d.has(syntax.Friend)
	q := c.qualifierOf(d.Name)
	if q.scope == nil {
		if q.dependent != nil && !isFriend {
			c.errorf(d.Pos(), "the qualifier %s does not name a class template with its own parameters", q.dependent)
		}
		return false
	}
	here := d.home
	d.home = q.scope
	if isFriend {
		return true
	}
	if !c.admitQualifier(d.Name, here, q.scope) {
		return false
	}
	if here.kind == classScope {
		d.qualified = false // a member has repeated the name of its class
		return true
	}
	c.enterQualifier(q.scope)
	return true
}

// itemType supplies the result type that constructors, destructors and conversion functions do not write.
func (c *Checker) itemType(specs *syntax.Specifiers, item *syntax.Item, base *tree.Type, params *[]param) *tree.Type {
	if specs.Type == nil && item.Name != nil && item.Name.Kind == syntax.ConversionName {
		base = c.deducibleTypeID(item.Name.Type)
	}
	return c.declaratorType(base, &item.Declarator, params)
}

// declarationWithoutName checks one that has only specifiers, such as a class's definition.
func (c *Checker) declarationWithoutName(d *syntax.SimpleDecl, h header) {
	if d.Flags&syntax.Friend != 0 {
		c.friendClass(d, h)
		return
	}
	c.checkLoneSpecifiers(&d.Specifiers)
	spec, isClass := d.Type.(*syntax.ClassSpec)
	if !isClass || spec.Name != nil {
		c.checkStrayAttributes(d)
	}
	switch {
	case isClass && (h.params != nil || h.specialization && spec.Name != nil && spec.Name.HasArgs):
		c.classTemplateDeclaration(spec, h)
	case isClass && spec.Name == nil:
		c.anonymousMember(d, c.classSpecifier(spec, false))
	case isClass && h.specialization:
		c.specializeMemberClass(spec)
	case isClass:
		c.classSpecifier(spec, true)
	case h.params != nil:
		c.errorf(d.Pos(), "this cannot be declared as a template")
	default:
		t := c.specifiedType(&d.Specifiers)
		if _, isEnum := d.Type.(*syntax.EnumSpec); !isEnum && t.Kind != tree.Invalid {
			c.warnf(d.Pos(), "missing-declarations", "declaration does not declare anything")
		}
	}
}

func (c *Checker) declareTypedef(d *declarator) {
	hasValue := d.Init != nil || d.Body != nil || d.BitWidth != nil || d.Definition != syntax.NoDefinition
	if hasValue || d.header.params != nil || d.Name == nil || !d.Name.IsPlain() {
		c.errorf(d.Pos(), "a typedef must be a plain name with no initializer")
		return
	}
	c.forbidDefaults(d.params)
	t := c.withoutPlaceholder(d.t, d.Pos())
	t = c.typedefAttributes(t, d.attrs)
	alias := c.declareAlias(d.name, d.Pos(), t, d.specs.Type)
	if hasAttrs(d.specs, &d.Declarator) {
		c.noteUnavailable(alias, d.attrs)
	}
}

// aliasedType returns the T of "using Name = T", with the attributes of the declaration.
func (c *Checker) aliasedType(d *syntax.AliasDecl, isTemplate bool) *tree.Type {
	t := c.declaratorType(c.specifiedType(&d.Type.Specs), &d.Type.Declarator, nil)
	t = c.withoutPlaceholder(t, d.Type.Pos())
	if d.Attrs == nil && !hasAttrs(&d.Type.Specs, &d.Type.Declarator) {
		return t
	}
	whole := d.Type.Declarator
	whole.Attrs = slices.Concat(whole.Attrs, d.Attrs)
	attrs := attrsOf(&d.Type.Specs, &whole)
	c.checkAttributes(attrs, onTypedef)
	t = c.typeAttributes(t, d.Attrs)
	if c.Lang.Offload == lang.CUDA {
		return c.typedefAttributes(t, attrs)
	}
	// Unlike nvcc, Clang takes an alignment only from beside the name, and not for a template.
	c.noteMayAlias(t, attrs)
	c.ignoreAlignment(attrsOf(&d.Type.Specs, &d.Type.Declarator))
	if isTemplate {
		c.ignoreAlignment(eachAttr(d.Attrs))
		return t
	}
	return c.typedefAttributes(t, eachAttr(d.Attrs))
}

// declareAlias declares a typedef name, which may be repeated for the same type. [dcl.typedef]
func (c *Checker) declareAlias(name token.Name, pos source.Pos, t *tree.Type, spec syntax.TypeSpec) tree.Decl {
	home := c.scope.declaring()
	for e := c.declared(home, name); e != nil; e = e.next {
		if old := namedType(e.decl); old != nil && c.canRedeclare(e) && c.types.Canonical(old) == c.types.Canonical(t) {
			if _, isAlias := e.decl.(*tree.Alias); isAlias && home.kind == classScope && !e.imported {
				break // in a class it is declared once
			}
			// Of several alignments the largest holds.
			if t.Quals&tree.AlignMask <= old.Quals&tree.AlignMask {
				return e.decl
			}
			if alias, ok := e.decl.(*tree.Alias); ok {
				alias.Type = t
			} else {
				c.add(home, &tree.Alias{Entity: c.entity(name, pos), Type: t}) // see realignsTag
			}
			return e.decl
		}
	}
	c.nameForLinkage(t, name, spec)
	alias := &tree.Alias{Entity: c.entity(name, pos), Type: t, Typedef: c.typedefIn(spec)}
	c.addUnique(home, alias)
	return alias
}

// nameForLinkage lets the first typedef of an unnamed class or enumeration name it. [dcl.typedef]
//
//	typedef struct {} S;  // is mangled as S
func (c *Checker) nameForLinkage(t *tree.Type, name token.Name, spec syntax.TypeSpec) {
	_, isClass := spec.(*syntax.ClassSpec)
	_, isEnum := spec.(*syntax.EnumSpec)
	if !isClass && !isEnum || t.Quals&tree.CV != 0 {
		return
	}
	switch {
	case t.Class != nil && t.Class.Name == 0 && t.Class.TypedefName == 0:
		t.Class.TypedefName = name
		t.Class.Discriminator = c.localNumber(name)
	case t.Enum != nil && t.Enum.Name == 0 && t.Enum.TypedefName == 0:
		t.Enum.TypedefName = name
		t.Enum.Discriminator = c.localNumber(name)
	default:
		return
	}
	c.numbering().unnamed-- // it gives back the number that it took as an unnamed type
}

func (c *Checker) staticAssert(d *syntax.StaticAssert) {
	holds, ok := c.constantCondition(d.Cond, "static assertion expression")
	if !ok || holds {
		return
	}
	text := "static assertion failed"
	if d.Message != nil {
		text += ": " + c.stringText(d.Message)
	}
	c.errorf(syntax.Start(d.Cond), "%s", text).unsatisfied(c.falsePart(d.Cond))
}
