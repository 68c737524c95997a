package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/tree"
)

// The first phase has three sorts of type. One that depends on nothing is the checker's own. A template parameter,
// the current instantiation, and pointers and references to those are written down as dependent types, so that
// two declarations can be compared. Any other, such as T::type or vector<T>, is nil, as is one that is in error.

// isKnown reports whether t depends on no template parameter. [temp.dep.type]
func isKnown(t *tree.Type) bool { return t != nil && !t.Dependent }

// differ reports whether two types are surely not the same.
func differ(a, b *tree.Type) bool { return a != nil && b != nil && a != b }

// usable returns nil for a type that is in error, or whose bounds belong to a function's body.
func usable(t *tree.Type) *tree.Type {
	if t.Kind == tree.Invalid || t.IsVariablyModified() {
		return nil
	}
	return t
}

// hasArguments reports whether an attribute may change a type in a way that depends on a parameter.
func hasArguments(attrs []syntax.Attr) bool {
	for i := range attrs {
		if attrs[i].Args != nil {
			return true
		}
	}
	return false
}

func (p *firstPhase) visitTypeID(id *syntax.TypeID) *tree.Type {
	return p.visitDeclarator(p.visitSpecifiers(&id.Specs), &id.Declarator)
}

// isSurelyDependent reports whether specifiers name a template parameter, or a class template with one among its
// arguments. uses is p.dependentUses from before them. An alias or a decltype might not depend on what it names.
func (p *firstPhase) isSurelyDependent(specs *syntax.Specifiers, uses int) bool {
	named, ok := specs.Type.(*syntax.NamedType)
	if !ok || p.dependentUses == uses || p.followsNVCC() {
		return false
	}
	if named.IsQualified() {
		return named.IsDependent
	}
	t, isTemplate := p.lookup(named.Ident, true).decl.(*tree.Template)
	return !isTemplate || t.Kind == tree.ClassTemplate
}

func (p *firstPhase) visitSpecifiers(specs *syntax.Specifiers) *tree.Type {
	t := p.visitTypeSpecifier(specs)
	if t == nil || hasArguments(specs.Attrs) || specs.Quals&^tree.CV != 0 {
		return nil
	}
	return p.types.Qualified(t, specs.Quals)
}

func (p *firstPhase) visitTypeSpecifier(specs *syntax.Specifiers) *tree.Type {
	switch spec := specs.Type.(type) {
	case nil, *syntax.BasicType:
		return usable(p.typeSpecifier(spec))
	case *syntax.NamedType:
		p.checkTypenameKeyword(spec.Name)
		return p.visitTypeName(spec.Name, false)
	case *syntax.AutoType:
		return p.visitPlaceholder(spec)
	case *syntax.TypeOf:
		if p.visitUnevaluated(spec.X) == independent {
			return usable(p.typeOf(spec))
		}
	case *syntax.TraitType:
		if t := p.visitTypeID(spec.Arg); isKnown(t) {
			return usable(p.transformType(spec.Trait, t, spec.Pos()))
		}
	case *syntax.ClassSpec:
		return p.visitClassSpecifier(spec, specs)
	case *syntax.EnumSpec:
		p.visitEnum(spec)
	}
	return nil
}

func (p *firstPhase) visitTypeName(n *syntax.Name, typesOnly bool) *tree.Type {
	if n.Kind == syntax.DecltypeName {
		return p.visitTypeID(n.Type)
	}
	m, in := p.resolve(n, typesOnly)
	if m.isUnknown && n.IsDependent && n.HasArgs && !n.AfterTemplate && !typesOnly && p.hasParameterQualifier(n) {
		p.pedanticf(n.Pos(), "use 'template' keyword to treat %s as a dependent template name", n.Ident)
	}
	m = p.demand(m, in, &n.NamePart, "unknown type name")
	return p.typeMeant(m, &n.NamePart)
}

// hasParameterQualifier reports whether a name is like T::name, for a template parameter T. Outside a class, where
// there is no current instantiation, A<T>::name is too.
func (p *firstPhase) hasParameterQualifier(n *syntax.Name) bool {
	if p.enclosing == nil && p.owner == nil && len(n.Qualifiers) == 1 && n.Qualifiers[0].HasArgs {
		t, ok := p.lookup(n.Qualifiers[0].Ident, true).decl.(*tree.Template)
		return ok && t.Kind == tree.ClassTemplate
	}
	if len(n.Qualifiers) != 1 || n.Global || n.Qualifiers[0].Kind != syntax.Identifier {
		return false
	}
	g, ok := p.lookup(n.Qualifiers[0].Ident, true).decl.(*generic)
	return ok && g.kind == genericAlias && g.t != nil && p.currentInstantiation(g.t) == nil
}

// typeMeant returns the type that a name stands for with the template arguments of its last part.
func (p *firstPhase) typeMeant(m meaning, part *syntax.NamePart) *tree.Type {
	areKnown := p.visitArguments(m, part)
	g, isGeneric := m.decl.(*generic)
	switch {
	case m.isUnknown:
		return nil
	case isGeneric:
		return p.genericType(g, part)
	case !isTypeName(m.decl):
		p.errorf(part.Pos(), "%s does not name a type", part.Ident).declaredHere(m.decl)
		return nil
	case m.isGeneric:
		return nil
	case areKnown:
		return usable(p.typeFrom(m.found, part))
	case p.templateFrom(m.decl, part.Pos()) == nil:
		p.errorf(part.Pos(), "%s is not a template", part.Ident).declaredHere(m.decl)
		return nil
	}
	return p.ownSpecialization(m.decl, part)
}

func (p *firstPhase) genericType(g *generic, part *syntax.NamePart) *tree.Type {
	p.noteUse(g, part.Pos())
	switch {
	case !g.mayBeType():
		p.errorf(part.Pos(), "%s does not name a type", part.Ident).declaredHere(g)
		return nil
	case !part.HasArgs:
		return g.t
	case g.kind == genericAlias || g.kind == genericTag:
		p.errorf(part.Pos(), "%s is not a template", part.Ident).declaredHere(g)
		return nil
	}
	return p.ownSpecialization(g, part)
}

// visitDeclarator applies a declarator to a type.
func (p *firstPhase) visitDeclarator(t *tree.Type, d *syntax.Declarator) *tree.Type {
	return p.visitChunks(t, d, d.Chunks)
}

// visitChunks applies the first steps of a declarator.
func (p *firstPhase) visitChunks(t *tree.Type, d *syntax.Declarator, chunks []syntax.Chunk) *tree.Type {
	if hasArguments(d.Attrs) {
		t = nil
	}
	for _, chunk := range chunks {
		if t != nil && t.Kind == tree.Placeholder {
			t = usable(p.withoutPlaceholder(t, chunk.Pos()))
		}
		t = p.visitChunk(t, chunk)
	}
	return t
}

func (p *firstPhase) visitChunk(t *tree.Type, chunk syntax.Chunk) *tree.Type {
	switch chunk := chunk.(type) {
	case *syntax.PointerChunk:
		hasKnownClass := chunk.Class == nil || isKnown(p.visitTypeName(chunk.Class, true))
		if t != nil && hasKnownClass && !hasArguments(chunk.Attrs) {
			return usable(p.pointerType(t, chunk))
		}
	case *syntax.ArrayChunk:
		if p.visitWhole(chunk.Size) == independent && t != nil && placeholderIn(t) == nil {
			return usable(p.arrayType(t, chunk))
		}
	case *syntax.FuncChunk:
		outer := p.scope
		s := p.visitParameters(chunk)
		isIndependent := p.visitWhole(chunk.Noexcept) == independent && s.isKnown()
		if chunk.Trailing != nil && !isKnown(p.visitTypeID(chunk.Trailing)) {
			isIndependent = false
		}
		p.scope = outer
		if isIndependent && isKnown(t) {
			function, _ := p.functionType(t, chunk, true)
			return usable(function)
		}
	}
	return nil
}

// visitParameters enters the scope of a function's parameters, and declares them.
func (p *firstPhase) visitParameters(chunk *syntax.FuncChunk) *signature {
	p.push(paramScope)
	s := &signature{chunk: chunk, params: make([]*tree.Type, 0, len(chunk.Params))}
	for _, param := range chunk.Params {
		var t *tree.Type
		uses := p.dependentUses
		p.inPattern(param.IsPack, func() { t = p.visitTypeID(&param.TypeID) })
		switch {
		case t == nil || param.IsPack || placeholderIn(t) != nil:
			t = nil
		case t.Kind == tree.Void && len(chunk.Params) == 1 && param.Name == nil:
			continue
		default:
			t = usable(p.adjustParameter(t, param))
		}
		s.params = append(s.params, t)
		if param.Name == nil {
			continue
		}
		if isKnown(t) {
			p.declare(newVar(tree.Entity{Name: param.Name.Ident, Pos: param.Name.Pos()}, t))
			continue
		}
		g := newGeneric(genericVariable, param.Name.Ident, param.Name.Pos(), t)
		g.isPack = param.IsPack
		g.isDependent = p.isSurelyDependent(&param.Specs, uses)
		p.declare(g)
	}
	return s
}

// visitEnum declares an enumeration. Inside a template it depends on the parameters, as its enumerators do.
func (p *firstPhase) visitEnum(spec *syntax.EnumSpec) {
	if spec.Underlying != nil {
		if t := p.visitTypeID(spec.Underlying); isKnown(t) && !t.IsInteger() {
			p.errorf(spec.Underlying.Pos(), "non-integral type %s is an invalid underlying type", t)
		}
	}
	switch n := spec.Name; {
	case n == nil:
		// It has only its enumerators.
	case !spec.Defines && !spec.Scoped && spec.Underlying == nil:
		if t := p.visitTypeName(n, true); isKnown(t) {
			p.mentionedEnum(spec)
		}
	case !p.isOverqualified(n) && n.IsPlain():
		p.declare(newGeneric(genericTag, n.Ident, n.Pos(), nil))
	}
	if spec.Scoped || spec.Name != nil && !spec.Name.IsPlain() {
		defer p.pop(p.push(blockScope))
	}
	for _, item := range spec.Enumerators {
		if item.Value != nil && p.visitWhole(item.Value) == independent {
			p.integerConstant(item.Value, "enumerator value")
		}
		p.declare(newGeneric(genericConstant, item.Name, item.Pos(), nil))
	}
}

// isConstantType reports whether a variable of type t may be usable in constant expressions. [expr.const]
func isConstantType(t *tree.Type) bool { return t.IsConst() || t.IsReference() }
