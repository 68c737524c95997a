package syntax

import (
	"slices"

	"gocc/internal/core/token"
)

// The parser must know whether a name is a type or a template. It keeps its own small table for that, and merges the
// specializations of a template instead of choosing among them. Where that leaves several kinds open, it records a Doubt.

type symbolKind uint8

const (
	undeclared symbolKind = iota
	unknown               // a member of something that the parser cannot see into
	valueName
	valueTemplate
	typeName
	typeTemplate
	namespaceName
)

func (k symbolKind) isType() bool     { return k == typeName || k == typeTemplate }
func (k symbolKind) isTemplate() bool { return k == valueTemplate || k == typeTemplate }

type symbol struct {
	kind      symbolKind
	dependent bool // on a template parameter
	pack      bool
	borrowed  bool    // from another class, by a using-declaration
	order     int32   // among the declarations in namespaces; 0 for those of the built-in headers
	members   *scope  // nil if not known
	hidden    *symbol // an earlier meaning of the name in the same scope
}

type scopeKind uint8

const (
	blockScope scopeKind = iota
	templateScope
	classScope
	namespaceScope
)

type scope struct {
	kind      scopeKind
	name      token.Name
	parent    *scope
	names     token.Table[*symbol]
	inherited []*scope // bases, used namespaces, or the definitions of a template
	// dependentBases are searched for qualified names only.
	dependentBases []*scope
	// used holds the namespaces that a block uses, whose names come after all local and member names.
	used []*scope
	// hasBases says that some of inherited are classes, or that a base is missing from it. hasDirective says the same of
	// used namespaces. A name that comes by either way may be another than the one that sema finds.
	hasBases, hasDirective bool
	searching              bool
	lambda                 *Lambda // whose captures this scope holds
}

func (p *Parser) push(kind scopeKind) *scope {
	p.scope = &scope{kind: kind, parent: p.scope}
	return p.scope
}

func (p *Parser) leave(s *scope) { p.scope = s.parent }

// declaring returns the scope that a declaration adds its name to.
func (p *Parser) declaring() *scope {
	s := p.scope
	for s.kind == templateScope {
		s = s.parent
	}
	return s
}

func (p *Parser) declare(s *scope, name token.Name, sym symbol) *symbol {
	if name == 0 || p.failed {
		return &sym
	}
	switch s.kind {
	case namespaceScope:
		if p.library.Load(name); !p.builtIn {
			p.declarations++
			sym.order = p.declarations
		}
	case classScope:
		p.members[name] |= setOf(sym.kind)
	}
	old := s.names.Get(name)
	switch {
	case old == nil || old.order == 0 && sym.order != 0 && sym.kind != valueName:
	case old.kind == sym.kind && old.members == sym.members && old.pack == sym.pack,
		old.kind == valueTemplate && sym.kind == valueName:
		old.borrowed = old.borrowed || sym.borrowed
		return old
	}
	sym.hidden = old
	s.names.Set(name, &sym)
	return &sym
}

// declareValue takes the short way for local variables, which are most declarations.
func (p *Parser) declareValue(s *scope, name token.Name) {
	if s.kind == blockScope && name != 0 && s.names.Get(name) == nil {
		s.names.Set(name, &p.plainValue)
		return
	}
	p.declare(s, name, symbol{kind: valueName})
}

// own returns what name means in s itself.
func (p *Parser) own(s *scope, name token.Name, typesOnly bool) *symbol {
	if s.kind == namespaceScope {
		p.library.Load(name)
	}
	sym := s.names.Get(name)
	for sym != nil && (sym.order > p.horizon || typesOnly && sym.kind < typeName) {
		sym = sym.hidden
	}
	return sym
}

func (p *Parser) member(s *scope, name token.Name, typesOnly, qualified bool) *symbol {
	sym := p.own(s, name, typesOnly)
	if s.searching || len(s.inherited)+len(s.dependentBases) == 0 ||
		sym != nil && (sym.kind != valueName || s.kind != namespaceScope) {
		return sym
	}
	s.searching = true
	others := s.inherited
	if qualified && s.dependentBases != nil {
		others = slices.Concat(others, s.dependentBases)
	}
	for _, other := range others {
		// Functions from several scopes overload each other, and one template among them is enough.
		if found := p.member(other, name, typesOnly, qualified); found != nil && (sym == nil || found.kind == valueTemplate) {
			if sym = found; sym.kind != valueName {
				break
			}
		}
	}
	s.searching = false
	return sym
}

// lookupResult is what an unqualified name means.
type lookupResult struct {
	symbol    *symbol // the likeliest meaning, or nil
	dependent bool    // on a template parameter
	rivals    kindSet // the kinds that it has if that is not the one
}

func (r lookupResult) kinds() kindSet {
	if r.symbol == nil {
		return r.rivals | setOf(valueName)
	}
	return r.rivals | setOf(r.symbol.kind)
}

// lookup finds an unqualified name. After an uncertain match it goes on outward, to learn the rivals.
func (p *Parser) lookup(name token.Name, typesOnly bool) (result lookupResult) {
	var used []*scope
	for s := p.scope; s != nil; s = s.parent {
		sym := p.member(s, name, typesOnly, false)
		isOwn := sym != nil && s.names.Get(name) == sym
		isCertain := isOwn && !sym.borrowed || !s.hasBases && !s.hasDirective && (sym == nil || !sym.borrowed)
		if !isCertain && !s.hasDirective {
			result.rivals |= p.members[name]
		}
		used = append(used, s.used...)
		if s.kind == namespaceScope && used != nil && (sym == nil || sym.kind == valueName) {
			nominated := p.member(&scope{inherited: used}, name, typesOnly, false)
			if nominated != nil && (sym == nil || nominated.kind == valueTemplate) {
				sym, isOwn, isCertain = nominated, false, false
			}
			used = nil
		}
		switch {
		case sym == nil && result.symbol == nil:
			s.noteFree(name)
		case result.symbol == nil:
			result.symbol, result.dependent = sym, isOwn && sym.dependent
		case sym != nil:
			result.rivals |= setOf(sym.kind)
		}
		if sym != nil && (isCertain || typesOnly) {
			break
		}
	}
	return result
}

// guessMember classifies a member of an unknown class by the members of that name seen so far.
func (p *Parser) guessMember(name token.Name) symbolKind {
	switch seen := p.members[name]; {
	case seen.has(valueName) || seen.has(valueTemplate):
		if seen.has(typeName) || seen.has(typeTemplate) {
			return unknown
		}
		return valueName
	case seen.has(typeName) || seen.has(typeTemplate):
		return typeName
	}
	return unknown
}

func (p *Parser) mayBeMemberTemplate(name token.Name) bool {
	return p.members[name].has(valueTemplate) || p.members[name].has(typeTemplate)
}

// isInside reports whether the parser is in a definition of the class or template whose members are s.
func (p *Parser) isInside(s *scope) bool {
	for open := p.scope; open != nil && s != nil; open = open.parent {
		if open == s || slices.Contains(s.inherited, open) || open.kind == blockScope && slices.Contains(open.inherited, s) {
			return true
		}
	}
	return false
}

// enterQualifier makes the members of s visible, for the rest of a declaration whose name is qualified.
func (p *Parser) enterQualifier(s *scope) {
	view := p.push(blockScope)
	for ; s != nil && s != p.global; s = s.parent {
		if s.kind >= classScope {
			view.inherited = append(view.inherited, s)
			view.hasBases = view.hasBases || s.kind == classScope
		}
	}
}

// noteFree records that the lookup of a name, or of this for zero, went out past s.
func (s *scope) noteFree(name token.Name) {
	if s.lambda != nil && !slices.Contains(s.lambda.Free, name) {
		s.lambda.Free = append(s.lambda.Free, name)
	}
}
