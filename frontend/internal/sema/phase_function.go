package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/tree"
)

// signature is what the first phase can tell about a function's type. Any of the types in it may be nil.
type signature struct {
	chunk   *syntax.FuncChunk
	params  []*tree.Type
	result  *tree.Type
	head    templateHead // nil if it is no template
	side    tree.Side
	hasThis bool
	// isDefined says that a body has been seen.
	isDefined bool
}

func (s *signature) isKnown() bool {
	return !slices.ContainsFunc(s.params, func(t *tree.Type) bool { return !isKnown(t) })
}

// mayMatch reports whether two declarations could be of one function, for all that the first phase knows.
func (p *firstPhase) mayMatch(a, b *signature) bool {
	x, y := a.chunk, b.chunk
	if x.Variadic != y.Variadic || x.Ref != y.Ref || x.Quals&tree.CV != y.Quals&tree.CV {
		return false
	}
	mayBeSame := func(x, y *tree.Type) bool { return !differ(p.asParameter(x), p.asParameter(y)) }
	return slices.EqualFunc(a.head, b.head, areAlike) && slices.EqualFunc(a.params, b.params, mayBeSame)
}

// asParameter drops what is no part of a function's type. [dcl.fct]
func (p *firstPhase) asParameter(t *tree.Type) *tree.Type {
	if t == nil {
		return nil
	}
	return p.types.Canonical(t).Unqual
}

// checkOverload refuses a member function that is surely declared twice. [class.mem], [over.load]
func (p *firstPhase) checkOverload(g *generic) {
	s := g.signature
	if s == nil || s.head != nil || slices.Contains(s.params, nil) || !p.declaresMember() {
		return
	}
	for old := g.earlier; old != nil; old = old.earlier {
		other := old.signature
		if other == nil || slices.Contains(other.params, nil) || other.side != s.side || !p.mayMatch(other, s) {
			continue
		}
		convertsToOther := g.Name == p.words.conversion && (s.result == nil || s.result != other.result)
		if !convertsToOther && s.chunk.Requires == nil && other.chunk.Requires == nil {
			p.errorf(g.Pos, "class member cannot be redeclared").previously(old)
			return
		}
	}
}

// visitFunction walks the declaration of a function, and puts off its body.
func (p *firstPhase) visitFunction(specs *syntax.Specifiers, item *syntax.Item, base *tree.Type, head templateHead) {
	n := item.Name
	if n == nil {
		return
	}
	outer, outerScope, this := p.site, p.scope, p.this
	defer func() {
		p.site = outer
		p.scope = outerScope
		p.this = this
	}()
	isFriend := specs.Flags&syntax.Friend != 0
	if isFriend && n.IsQualified() {
		// Its parameters see the members of its own class. [basic.lookup.unqual]
		m, in := p.resolve(n, false)
		if n.Kind == syntax.Identifier && specs.Type != nil {
			p.demand(m, in, &n.NamePart, "")
		}
		p.push(blockScope).isVeiled = true
	}
	if isFriend && n.HasArgs && head == nil {
		p.checkFriendSpecialization(item)
	}
	if isFriend && item.Body != nil && p.routine != nil {
		p.errorf(n.Pos(), "a friend function cannot be defined in a local class")
	}
	isOutOfLine := n.IsQualified() && !isFriend && !p.isOverqualified(n)
	if n.Kind == syntax.ConversionName {
		base = p.visitTypeID(n.Type)
	}
	p.visitArguments(unknownMeaning, &n.NamePart)
	chunk := item.Func()
	result := p.visitChunks(base, &item.Declarator, item.Chunks[:len(item.Chunks)-1])
	p.object = noObject
	s := p.visitParameters(chunk)
	s.head = head
	if invented := chunk.Invented(); invented != nil {
		s.head = slices.Concat(head, invented)
	}
	s.side = p.fn.Side
	s.isDefined = item.Body != nil
	s.hasThis = outerScope.declaring().kind == classScope && !isFriend && specs.Flags&syntax.Static == 0 &&
		!item.IsGuide && !isAllocationName(p.text(n.Ident))
	if isOutOfLine {
		s.hasThis = s.hasThis && p.mayHaveThis(specs, n, s, outerScope.declaring())
	}
	if s.hasThis {
		p.enterObject(outerScope.declaring(), chunk.Quals&tree.CV)
	}
	if chunk.Trailing != nil {
		result = p.visitTypeID(chunk.Trailing)
	}
	if result != nil && placeholderIn(result) == nil {
		s.result = result
	}

	if chunk.Requires != nil && outerScope.declaring().isLocal() {
		p.errorf(chunk.Requires.Pos(), "a non-templated function cannot have a requires clause")
	}
	p.visitConstraint(chunk.Requires)

	inside := p.scope
	p.scope = outerScope
	if !isFriend {
		p.declareFunction(specs, item, s)
	}
	p.scope = inside
	p.visitDefaults(s)
	if chunk.Noexcept != nil {
		p.visitNoexcept(chunk.Noexcept)
	}
	if item.Body == nil {
		return
	}
	walk := func(p *firstPhase) { p.visitDefinition(item, s, specs.Type == nil && n.Kind == syntax.Identifier) }
	if p.routine != nil {
		p.whenComplete(walk) // a local class is part of the body around it
	} else {
		p.putOff(item.Body, item.Pos(), walk)
	}
}

// checkFriendSpecialization applies [temp.friend] to "friend void f<T>(T);".
func (p *firstPhase) checkFriendSpecialization(item *syntax.Item) {
	n := item.Name
	hasDefault := func(param *syntax.Param) bool { return param.Default != nil }
	if item.Body != nil || slices.ContainsFunc(item.Func().Params, hasDefault) {
		p.errorf(n.Pos(), "a friend that is a specialization can have no definition and no default arguments")
	}
	if n.IsQualified() {
		return
	}
	defer p.restoreScope(p.scope)
	p.scope = p.scope.enclosingNamespace().view(p.scope.limit)
	if !slices.ContainsFunc(p.lookup(n.Ident, false).overloads, isTemplateDecl) {
		p.pedanticf(n.Pos(), "no function template named %s is declared before this friend", n.Ident)
	}
}

// enterObject makes "this" point to the class whose members a scope holds.
func (p *firstPhase) enterObject(members *scope, quals tree.Quals) {
	p.thisQuals = quals
	if p.isGenericScope(members) {
		p.object = genericObject
		return
	}
	p.object = knownObject
	p.this = p.types.Qualified(members.class().Type, quals)
}

// mayHaveThis reports whether a member that is defined outside its class may be one that is not static.
func (p *firstPhase) mayHaveThis(specs *syntax.Specifiers, n *syntax.Name, s *signature, members *scope) bool {
	if specs.Type == nil {
		return true
	}
	f := p.lookupIn(members, n.Ident, false)
	g, isGeneric := f.decl.(*generic)
	if !isGeneric {
		return f.overloads == nil || slices.ContainsFunc(f.overloads, p.hasThis)
	}
	for ; g != nil; g = g.earlier {
		if g.signature == nil || g.signature.hasThis && p.mayMatch(g.signature, s) {
			return true
		}
	}
	return false
}

// declareFunction enters a member or a function of a block, or finds the one that an outside definition is of.
func (p *firstPhase) declareFunction(specs *syntax.Specifiers, item *syntax.Item, s *signature) {
	n := item.Name
	name := p.keyOf(&n.NamePart)
	if specs.Type == nil && n.Kind == syntax.Identifier {
		name = p.words.constructor
	}
	isMember := p.declaresMember()
	switch {
	case item.IsGuide || n.HasArgs:
		// It declares no name.
	case isMember && n.IsQualified() && !p.enclosing.isBeingDefined:
		p.matchMember(name, item, s)
	case isMember || p.scope.declaring().isLocal():
		g := newGeneric(genericFunction, name, n.Pos(), nil)
		g.signature = s
		p.declare(g)
		if isMember {
			p.checkMethodForm(specs, item, s)
		}
	default:
		p.checkShadowing(&tree.Entity{Name: name, Pos: n.Pos()}, false)
	}
	if isMember && n.Kind == syntax.DestructorName && n.Type == nil && n.Ident != p.enclosing.class.Name {
		p.errorf(n.Pos(), "expected the class name after '~' to name a destructor")
	}
}

// visitDefaults walks the default arguments, which see all members of the class.
func (p *firstPhase) visitDefaults(s *signature) {
	for i, param := range s.chunk.Params {
		if param.Default == nil || i == len(s.params) {
			continue
		}
		p.whenComplete(func(p *firstPhase) {
			defer func(outer site) { p.site = outer }(p.site)
			p.object = noObject
			p.fence = fence{order: p.nextOrder()}
			t := s.params[i]
			if d := p.visitOperands(param.Default); d != typeDependent {
				x := p.expr(param.Default)
				if isKnown(t) && !isBad(x) {
					p.implicit(t, x, "a parameter")
				}
			}
		})
	}
}

func (p *firstPhase) visitNoexcept(e syntax.Expr) {
	if _, isLiteral := e.(*syntax.Literal); isLiteral {
		return
	}
	p.whenComplete(func(p *firstPhase) {
		if id, ok := e.(*syntax.Ident); ok && kindOf(p.lookup(id.Name, false).decl) == genericFunction {
			return // Clang leaves it to the instantiation to convert a member function
		}
		if p.visitOperands(e) == independent {
			p.constantCondition(e, "noexcept specifier")
		}
	})
}

// visitDefinition parses and walks a body.
func (p *firstPhase) visitDefinition(item *syntax.Item, s *signature, isConstructor bool) {
	errors := p.Diags.Errors()
	inits, block := item.Body.Parse(true)
	if p.Diags.Errors() > errors {
		return
	}
	defer func(outer *routine) { p.routine = outer }(p.routine)
	p.routine = &routine{result: s.result}
	p.lambda = 0
	for i, t := range s.params {
		if isKnown(t) && t.Kind == tree.Record {
			p.completeObject(t, s.chunk.Params[i].Pos(), "parameter")
		}
	}
	if isKnown(s.result) && s.result.Kind == tree.Record {
		p.completeObject(s.result, item.Pos(), "the result")
	}
	for i, init := range inits {
		if !isConstructor {
			p.errorf(init.Target.Pos(), "only constructors take base initializers")
			break
		}
		isSame := func(other syntax.MemberInit) bool { return haveSamePlainName(init.Target, other.Target) }
		if slices.ContainsFunc(inits[:i], isSame) {
			p.errorf(init.Target.Pos(), "multiple initializations given for %s", init.Target.Ident)
		}
		if init.Readings != nil {
			init, _ = init.Readings.Choose(p.meaningOf)
		}
		if init.Init != nil {
			p.inPattern(init.Packs != nil, func() { p.visitMemberInit(init) })
		}
	}
	p.visitBody(block)
}

func haveSamePlainName(a, b *syntax.Name) bool {
	return a != nil && b != nil && a.IsPlain() && b.IsPlain() && a.Ident == b.Ident
}

// visitMemberInit applies [class.base.init], whose names are not hidden by the parameters.
func (p *firstPhase) visitMemberInit(init syntax.MemberInit) {
	n := init.Target
	params := p.scope
	p.scope = params.parent
	var t *tree.Type
	m := unknownMeaning
	if n.IsPlain() {
		m = p.resolveUnqualified(n.Ident, false)
	}
	g, isGeneric := m.decl.(*generic)
	switch {
	case isGeneric && g.kind == genericField:
		t = g.t
	case isInstanceMember(m.decl) || isGeneric && g.kind == genericUnknown:
		// Its type is left to the instantiation.
	case !m.isUnknown && !isTypeName(m.decl):
		p.errorf(n.Pos(), "member initializer %s does not name a non-static data member or base class", n.Ident)
	default:
		if base := p.visitTypeName(n, true); isKnown(base) {
			p.withoutPlaceholder(base, n.Pos())
		}
	}
	p.scope = params
	if t != nil && t.Kind == tree.Array {
		t = nil
	}
	p.visitInitializer(init.Init, t)
}
