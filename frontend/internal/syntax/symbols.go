package syntax

import (
	"slices"

	"gocc/internal/core/token"
)

// The parser must know whether a name is a type or a template. It keeps its own small table for that, and merges
// the specializations of a template instead of choosing among them. Where that leaves several kinds open, it
// records a Doubt.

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

func (k symbolKind) isType() bool { return k == typeName || k == typeTemplate }

func (k symbolKind) isValue() bool    { return k == valueName || k == valueTemplate }
func (k symbolKind) isTemplate() bool { return k == valueTemplate || k == typeTemplate }

// symbol is one meaning of a name.
type symbol struct {
	kind      symbolKind
	dependent bool // on a template parameter
	pack      bool
	concept   bool
	function  bool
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
	added     int      // counts the names that declarations have put at the end of names
	inherited []*scope // bases, used namespaces, or the definitions of a template
	// dependentBases are searched for qualified names only.
	dependentBases []*scope
	// used holds the namespaces that a block uses, whose names come after all local and member names.
	used []*scope
	// hasBases says that some of inherited are classes, or that a base is missing from it. hasDirective says the same
	// of used namespaces. A name that comes by either way may be another than the one that sema finds.
	hasBases, hasDirective bool
	searching              bool    // guards against a cycle of using-directives
	lambda                 *Lambda // whose captures this scope holds
}

func (p *Parser) push(kind scopeKind) *scope {
	p.scope = &scope{kind: kind, parent: p.scope}
	return p.scope
}

func (p *Parser) leave(s *scope) { p.scope = s.parent }

func (p *Parser) restoreScope(s *scope) { p.scope = s }

// declaring returns the scope that a declaration adds its name to.
func (p *Parser) declaring() *scope {
	s := p.scope
	for s.kind == templateScope {
		s = s.parent
	}
	return s
}

// declare gives name a meaning in s, and returns the symbol that holds it.
func (p *Parser) declare(s *scope, name token.Name, sym symbol) *symbol {
	if name == 0 || p.failed {
		return &sym
	}
	switch s.kind {
	case namespaceScope:
		// The built-in declarations come first, so that the user's hide them.
		p.library.Load(name)
		if !p.builtIn {
			p.declarations++
			sym.order = p.declarations
		}
	case classScope:
		p.members[name] |= setOf(sym.kind)
	}
	old := s.names.Get(name)
	if old != nil && old.covers(&sym) {
		old.borrowed = old.borrowed || sym.borrowed
		return old
	}
	if old == nil {
		s.added++
	}
	sym.hidden = old
	s.names.Set(name, &sym)
	return &sym
}

// covers reports whether a later declaration of the same name tells the parser nothing new.
func (s *symbol) covers(later *symbol) bool {
	hidesBuiltIn := s.order == 0 && later.order != 0 && later.kind != valueName
	if hidesBuiltIn {
		return false
	}
	if s.kind == valueTemplate && later.kind == valueName {
		return true // one more overload
	}
	return s.kind == later.kind && s.members == later.members && s.pack == later.pack && s.concept == later.concept
}

// declareValue takes the short way for local variables, which are most declarations.
func (p *Parser) declareValue(s *scope, name token.Name) {
	if s.kind == blockScope && name != 0 && s.names.Get(name) == nil {
		s.names.Set(name, &p.plainValue)
		s.added++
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

// member returns what name means in s, its bases, or the namespaces that it uses.
func (p *Parser) member(s *scope, name token.Name, typesOnly, qualified bool) *symbol {
	sym := p.own(s, name, typesOnly)
	if s.searching || len(s.inherited)+len(s.dependentBases) == 0 {
		return sym
	}
	// Functions from several namespaces overload each other, and one template among them is enough.
	if sym != nil && (sym.kind != valueName || s.kind != namespaceScope) {
		return sym
	}
	s.searching = true
	others := s.inherited
	if qualified && s.dependentBases != nil {
		others = slices.Concat(others, s.dependentBases)
	}
	for _, other := range others {
		found := p.member(other, name, typesOnly, qualified)
		if found != nil && (sym == nil || found.kind == valueTemplate) {
			sym = found
			mayBeOverloaded := other.kind != classScope || p.members[name].has(valueTemplate)
			if sym.kind != valueName || !mayBeOverloaded {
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

// kinds returns all that the name may have. An undeclared one is a function that its arguments will find.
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
		isBorrowed := sym != nil && sym.borrowed
		seesOthers := s.hasBases || s.hasDirective
		isCertain := !isBorrowed && (isOwn || !seesOthers)
		if !isCertain && !s.hasDirective {
			result.rivals |= p.members[name]
		}
		// What a block's using-directives nominate is found with the nearest namespace. [namespace.udir]
		used = append(used, s.used...)
		if s.kind == namespaceScope && used != nil && (sym == nil || sym.kind == valueName) {
			nominated := p.member(&scope{inherited: used}, name, typesOnly, false)
			if nominated != nil && (sym == nil || nominated.kind == valueTemplate) {
				sym = nominated
				isOwn = false
				isCertain = false
			}
			used = nil
		}
		switch {
		case sym == nil && result.symbol == nil:
			p.noteFree(s, name)
		case result.symbol == nil:
			result.symbol = sym
			result.dependent = isOwn && sym.dependent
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
	seen := p.members[name]
	asValue := seen.has(valueName) || seen.has(valueTemplate)
	asType := seen.has(typeName) || seen.has(typeTemplate)
	switch {
	case asValue && !asType:
		return valueName
	case asType && !asValue:
		return typeName
	}
	return unknown
}

func (p *Parser) mayBeMemberTemplate(name token.Name) bool {
	return p.members[name].has(valueTemplate) || p.members[name].has(typeTemplate)
}

// isInside reports whether the parser is in a definition of the class or template whose members are s.
func (p *Parser) isInside(s *scope) bool {
	if s == nil {
		return false
	}
	for open := p.scope; open != nil; open = open.parent {
		isDefinition := open == s || slices.Contains(s.inherited, open)
		isOutOfLine := open.kind == blockScope && slices.Contains(open.inherited, s) // see enterQualifier
		if isDefinition || isOutOfLine {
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
func (p *Parser) noteFree(s *scope, name token.Name) {
	if s.lambda == nil {
		return
	}
	names := &s.lambda.Free
	if p.isUnevaluated {
		names = &s.lambda.Measured
	}
	if !slices.Contains(*names, name) {
		*names = append(*names, name)
	}
}
