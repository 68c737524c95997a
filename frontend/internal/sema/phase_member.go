package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
)

// A member that is defined outside its class has one list of parameters for each template in its name, and must
// agree with a declaration in the class. [temp.class], [temp.mem]
//
//	template <class T> template <class U> void A<T>::f(U) {}

// visitOutOfLine walks a template with a qualified name. heads are the scopes of its lists, of which last is the last.
func (p *firstPhase) visitOutOfLine(d *syntax.SimpleDecl, n *syntax.Name, last templateHead, heads []*scope) {
	around := p.scope
	members, taken := p.enterOwner(n, heads)
	if members == nil {
		return
	}
	var own templateHead
	switch len(heads) - taken {
	case 0:
		p.checkOuterHead(last)
		if n.HasArgs {
			p.errorf(n.Pos(), "a member cannot be specialized unless the templates around it are")
			return
		}
	case 1:
		own = last
		if p.enclosing != nil {
			p.checkOuterHead(last)
		}
	default:
		p.errorf(n.Pos(), "extraneous template parameter list")
		return
	}
	if p.isGenericScope(members.declaring()) && !p.findMember(d, n, own) {
		return
	}
	if len(d.Items) == 0 {
		p.scope = members
		p.visitSimple(d, own)
		return
	}
	// The specifiers stand before the name, and so do not see the members.
	item := d.Items[0]
	p.scope = around
	if item.Func() != nil {
		defer p.standOn(p.fn.Side)
		p.standOn(p.sideOf(&d.Specifiers, item))
	}
	base := p.visitSpecifiers(&d.Specifiers)
	p.scope = members
	p.visitItem(&d.Specifiers, item, base, own)
}

// enterOwner follows the qualifiers of a declared name, and sets p.enclosing. It returns the scope for the rest of
// the declaration, or nil if that is not known, and how many of heads the classes have taken.
func (p *firstPhase) enterOwner(n *syntax.Name, heads []*scope) (members *scope, taken int) {
	var in opening
	if n.Global {
		in.scope = p.global
	}
	for i := range n.Qualifiers {
		part := &n.Qualifiers[i]
		var class *genericClass
		m := p.resolvePart(in, part, true)
		switch {
		case m.isGeneric:
			class = p.memberClass(m, in, part)
		case part.HasArgs && !p.visitArguments(unknownMeaning, part):
			class = p.phase.classes[p.ownerPattern(n)]
		default:
			in = p.open(in, part)
			if in.scope == nil {
				return nil, 0
			}
			continue
		}
		if class == nil {
			return nil, 0
		}
		if members == nil {
			members = class.scope.parent.declaring().view(p.scope.limit)
		}
		if part.HasArgs {
			if taken == len(heads) {
				p.errorf(part.Pos(), "the definition lacks a list of template parameters for %s", part.Ident)
				return nil, 0
			}
			members = reparented(heads[taken], members)
			taken++
		}
		members = reparented(class.scope, members)
		p.enclosing = class
		in = opening{scope: class.scope, class: class}
	}
	if members == nil {
		members = in.scope.view(p.scope.limit)
	}
	for _, head := range heads[taken:] {
		head.owner = members.owner
		members = reparented(head, members)
	}
	return members, taken
}

// reparented returns a view of s that lies in another scope.
func reparented(s, parent *scope) *scope {
	moved := s.view(parent.limit)
	moved.parent = parent
	return moved
}

// ownerPattern returns the class template or partial specialization with which the checker has left the definition
// of a member, or nil.
func (p *firstPhase) ownerPattern(n *syntax.Name) *syntax.ClassSpec {
	if p.owner == nil {
		return nil
	}
	if p.owner.class == nil {
		p.errorf(n.Pos(), "a member cannot be defined before its class template is")
	}
	return p.owner.class
}

// memberClass returns the class that a qualifier names in the current instantiation, or nil.
func (p *firstPhase) memberClass(m meaning, in opening, part *syntax.NamePart) *genericClass {
	if m.decl == nil {
		p.errorf(part.Pos(), "no member named %s in %s", part.Ident, in.class.class.Name)
	}
	g, ok := m.decl.(*generic)
	switch {
	case m.decl == nil || ok && g.kind == genericUnknown:
		return nil
	case ok && g.kind == genericTag && g.class == nil:
		p.errorf(part.Pos(), "a member cannot be defined before its class %s is", part.Ident)
	case ok && g.kind == genericAlias && g.t == nil:
		p.pedanticf(part.Pos(), "the qualifier %s of a declaration does not name a member class", part.Ident)
	}
	if !ok || g.class == nil || (g.kind == genericTemplate) != part.HasArgs {
		return nil
	}
	if part.HasArgs && !slices.EqualFunc(part.Args, g.class.params, p.names) {
		return nil // it is a specialization of the member
	}
	return g.class
}

// findMember reports whether the class around declares what d defines, as far as the name and the kind tell.
func (p *firstPhase) findMember(d *syntax.SimpleDecl, n *syntax.Name, own templateHead) bool {
	if len(d.Items) > 0 && d.Items[0].Func() != nil || p.enclosing.scope.isVeiled {
		return true // see matchMember
	}
	var g *generic
	if e := p.enclosing.scope.names.Get(n.Ident); e != nil {
		g, _ = e.decl.(*generic)
	}
	wanted := genericVariable
	switch {
	case len(d.Items) == 0 && (own != nil || n.HasArgs):
		wanted = genericTemplate
	case len(d.Items) == 0:
		wanted = genericTag
	case own != nil || n.HasArgs:
		wanted = genericVarTemplate
	}
	if g == nil || g.kind != wanted && g.kind != genericUnknown {
		p.reportUnmatched(n, n.Ident)
		return false
	}
	return true
}

func (p *firstPhase) reportUnmatched(n *syntax.Name, name token.Name) {
	p.errorf(n.Pos(), "out-of-line definition of %s does not match any declaration in %s", name, p.enclosing.class.Name)
}

// matchMember looks for the declaration of a member function that is defined outside its class.
func (p *firstPhase) matchMember(name token.Name, item *syntax.Item, s *signature) {
	n := item.Name
	var g *generic
	if e := p.enclosing.scope.names.Get(name); e != nil {
		g, _ = e.decl.(*generic)
	}
	var matches []*generic
	for ; g != nil; g = g.earlier {
		mayBeFunction := g.kind == genericUnknown || g.kind == genericFunction || !g.mayBeType() && g.t == nil
		if g.signature == nil && mayBeFunction {
			return
		}
		if g.signature != nil && p.mayMatch(g.signature, s) {
			matches = append(matches, g)
		}
	}
	for _, param := range s.chunk.Params {
		if param.Default != nil {
			p.pedanticf(param.Pos(), "default arguments cannot be added to a member of a class template")
		}
	}
	if matches == nil && !p.enclosing.scope.isVeiled {
		p.reportUnmatched(n, n.Ident)
	}
	if len(matches) != 1 {
		return
	}
	old := matches[0].signature
	if differ(p.asParameter(old.result), p.asParameter(s.result)) {
		p.errorf(n.Pos(), "the result type of %s differs from that of its declaration", n.Ident).previously(matches[0])
	}
	isSpecial := n.Kind == syntax.DestructorName || item.Definition == syntax.Defaulted
	isImplied := isSpecial || isAllocationName(p.text(name))
	if !isImplied && disagreeOnThrowing(old.chunk, s.chunk) {
		p.pedanticf(n.Pos(), "the exception specification of %s differs from that of its declaration", n.Ident).
			previously(matches[0])
	}
	if old.isDefined && s.isDefined && old.side == s.side && !p.followsNVCC() {
		p.errorf(n.Pos(), "redefinition of %s", n.Ident).previously(matches[0])
	}
	old.isDefined = old.isDefined || s.isDefined
}

// disagreeOnThrowing reports whether one declaration says noexcept outright and the other says nothing. [except.spec]
func disagreeOnThrowing(a, b *syntax.FuncChunk) bool {
	if a.Noexcept == nil {
		a, b = b, a
	}
	literal, isLiteral := a.Noexcept.(*syntax.Literal)
	return isLiteral && literal.Kind == token.True && b.Noexcept == nil
}
