package syntax

import (
	"slices"

	"gocc/internal/token"
)

// The parser must know whether a name is a type or a template. It keeps its own small
// table for that, and merges the specializations of a template instead of choosing among
// them. A wrong guess cannot change what a program means: sema looks every name up
// again, and finding a value where a type was parsed is an error.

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
	used      []*scope
	searching bool
	lambda    *Lambda // whose captures this scope holds
}

// memberKinds records, for each name, the kinds of class member that have it.
type memberKinds uint8

func (m memberKinds) has(k symbolKind) bool { return m&(1<<k) != 0 }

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
		p.members[name] |= 1 << sym.kind
	}
	old := s.names.Get(name)
	switch {
	case old == nil || old.order == 0 && sym.order != 0 && sym.kind != valueName:
	case old.kind == sym.kind && old.members == sym.members && old.pack == sym.pack,
		old.kind == valueTemplate && sym.kind == valueName:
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

// lookup finds an unqualified name, and says whether it is known to depend on a template parameter.
func (p *Parser) lookup(name token.Name, typesOnly bool) (sym *symbol, dependent bool) {
	var used []*scope
	for s := p.scope; s != nil; s = s.parent {
		sym := p.member(s, name, typesOnly, false)
		if used = append(used, s.used...); s.kind == namespaceScope && used != nil && (sym == nil || sym.kind == valueName) {
			if found := p.member(&scope{inherited: used}, name, typesOnly, false); found != nil && (sym == nil || found.kind == valueTemplate) {
				return found, false
			}
			used = nil
		}
		if sym != nil {
			return sym, sym.dependent && s.names.Get(name) == sym
		}
		s.noteFree(name)
	}
	return nil, false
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
		}
	}
}

// noteFree records that the lookup of a name, or of this for zero, went out past s.
func (s *scope) noteFree(name token.Name) {
	if s.lambda != nil && !slices.Contains(s.lambda.Free, name) {
		s.lambda.Free = append(s.lambda.Free, name)
	}
}
