package sema

import (
	"slices"

	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// found is the result of a lookup.
type found struct {
	decl      tree.Decl   // nil if there is none
	overloads []tree.Decl // all of them, when decl is a function
	rival     tree.Decl   // makes the name ambiguous
	where     *scope      // in which the search ended
	// naming is the class that was searched, and holder the one in which the name stands.
	naming, holder *tree.Class
}

// merge adds one more declaration that the lookup has met. Two that cannot stand together make the name ambiguous.
func (f *found) merge(d tree.Decl) {
	old := f.decl
	switch {
	case old == nil || hidesTag(d, old):
		f.decl = d
		if isFunction(d) {
			f.overloads = appendUnique(f.overloads, d)
		}
	case isFunction(d) && isFunction(old):
		f.overloads = appendUnique(f.overloads, d)
	case d == old || hidesTag(old, d):
		return
	case namedType(d) != nil && namedType(d) == namedType(old):
		return // two names of one type
	case d.Info().IsBuiltIn() == old.Info().IsBuiltIn():
		f.rival = d
	case old.Info().IsBuiltIn():
		// The user's declaration wins over a built-in one, in whichever order they are met.
		f.decl = d
		f.overloads = nil
	}
}

// namedType returns the type that d names, or nil.
func namedType(d tree.Decl) *tree.Type {
	switch d := d.(type) {
	case *tree.Class:
		return d.Type
	case *tree.Enum:
		return d.Type
	case *tree.Alias:
		return d.Type
	case *injectedName:
		return d.self
	}
	return nil
}

// collectOverloads starts an empty result with the functions from e on, as long as each is older than the last and so
// cannot be a repeat. An operator may have hundreds. It returns the first entry that it has left.
func (f *found) collectOverloads(e *entry, limit int32) *entry {
	newer := int32(seesEverything)
	for ; e != nil && isFunction(e.decl) && !e.imported && e.order < newer; e = e.next {
		newer = e.order
		if !e.isVisible(limit) || e.isOnlyFriend {
			continue
		}
		if f.decl == nil {
			f.decl = e.decl
			f.overloads = make([]tree.Decl, 0, e.earlier+1)
		}
		f.overloads = append(f.overloads, e.decl)
	}
	return e
}

// collect merges the meanings from e on that are visible within limit.
func (f *found) collect(e *entry, limit int32, typesOnly bool) {
	if f.decl == nil && !typesOnly {
		e = f.collectOverloads(e, limit)
	}
	for ; e != nil; e = e.next {
		if !e.isVisible(limit) || e.isOnlyFriend || typesOnly && !isTypeName(e.decl) {
			continue
		}
		if !e.realignsTag() {
			f.merge(e.decl)
		} else if !typesOnly {
			f.merge(e.decl)
			e = e.next
		}
	}
}

// realignsTag reports whether e is a typedef that gives the name of a class another alignment. It hides the class,
// but from "struct S".
//
//	typedef struct S {} S __attribute__((aligned(16)));
func (e *entry) realignsTag() bool {
	if e.next == nil {
		return false
	}
	alias, isAlias := e.decl.(*tree.Alias)
	return isAlias && isTag(e.next.decl) && alias.Type.Unqual == namedType(e.next.decl)
}

// lookup finds an unqualified name. [basic.lookup.unqual]
func (c *Checker) lookup(name token.Name, typesOnly bool) (f found) {
	localLimit := int32(seesEverything)
	var nominated []*scope
	for s := c.scope; s != nil; s = s.parent {
		if s.usings != nil {
			nominated = c.nominate(nominated, s)
		}
		switch s.kind {
		case classScope:
			if name == c.words.call && s.class().CallOperator != nil {
				break // a lambda's body sees the scope around the lambda, and not its closure
			}
			// In C a struct is no scope.
			member := c.lookupMember(s.owner.(*tree.Class), name, typesOnly, true)
			if c.signatureOf != nil && member.overloads != nil {
				member = member.declaredBefore(c.signatureOf)
			}
			if member.decl != nil && !c.isC() {
				f = member
			}
		case namespaceScope:
			c.loadLibrary(name)
			f.collect(s.names.Get(name), c.scope.limit, typesOnly)
			// The members of a used namespace appear in the nearest one that encloses it and the directive.
			// [namespace.udir]
			nominated = slices.DeleteFunc(nominated, func(used *scope) bool {
				if !encloses(s.owner, used.owner) {
					return false
				}
				f.collect(used.names.Get(name), c.scope.limit, typesOnly)
				return true
			})
		case guideScope:
			f.collect(s.names.Get(name), localLimit, typesOnly)
			f = c.guideMemberHere(f)
		default:
			f.collect(s.names.Get(name), localLimit, typesOnly)
		}
		if f.decl != nil {
			f.where = s
			return f
		}
		if s.localLimit != 0 {
			localLimit = min(localLimit, s.localLimit)
		}
	}
	return f
}

// declaredBefore leaves out the member functions that the signature of another cannot see. [class.mem]
//
//	template <class T> auto size(T x) -> decltype(size(x.rest));  // not this one, nor any after it
func (f found) declaredBefore(member *tree.Func) found {
	isLater := func(d tree.Decl) bool { return d.Info().Parent == member.Parent && d.Info().Order >= member.Order }
	if member.IsBuiltIn() || !slices.ContainsFunc(f.overloads, isLater) {
		return f
	}
	f.overloads = slices.DeleteFunc(f.overloads, isLater)
	if len(f.overloads) == 0 {
		return found{}
	}
	f.decl = f.overloads[0]
	return f
}

// nominate adds the namespaces that the using-directives of s bring in, directly or through theirs.
func (c *Checker) nominate(nominated []*scope, s *scope) []*scope {
	for _, u := range s.usings {
		if u.order > c.scope.limit && !s.isLocal() {
			continue
		}
		if len(nominated) > nominatedLimit {
			c.exceeded(0, "using-directives bring in more than %d namespaces", nominatedLimit)
			break
		}
		if !slices.Contains(nominated, u.namespace) {
			nominated = append(nominated, u.namespace)
			nominated = c.nominate(nominated, u.namespace)
		}
	}
	return nominated
}

// encloses reports whether inner is outer, or is declared somewhere in it.
func encloses(outer, inner tree.Decl) bool {
	for ; inner != nil; inner = inner.Info().Parent {
		if inner == outer {
			return true
		}
	}
	return false
}

// lookupIn finds a name in a namespace, class or enumeration. [basic.lookup.qual]
func (c *Checker) lookupIn(s *scope, name token.Name, typesOnly bool) (f found) {
	switch s.kind {
	case classScope:
		f = c.lookupMember(s.owner.(*tree.Class), name, typesOnly, false)
	case namespaceScope:
		c.loadLibrary(name)
		c.lookupInNamespace(&f, s, name, typesOnly, new([]*scope))
	default:
		f.collect(s.names.Get(name), seesEverything, typesOnly)
	}
	f.where = s
	return f
}

// lookupInNamespace follows using-directives only where the namespace itself lacks the name. [namespace.qual]
func (c *Checker) lookupInNamespace(f *found, s *scope, name token.Name, typesOnly bool, seen *[]*scope) {
	var own found
	c.eachInline(s, func(part *scope) { own.collect(part.names.Get(name), c.scope.limit, typesOnly) })
	if own.decl != nil {
		f.merge(own.decl)
		for _, d := range own.overloads {
			f.merge(d)
		}
		if own.rival != nil {
			f.merge(own.rival)
		}
		return
	}
	*seen = append(*seen, s)
	if len(*seen) > nominatedLimit {
		c.exceeded(0, "using-directives bring in more than %d namespaces", nominatedLimit)
		return
	}
	for _, u := range s.usings {
		if u.order <= c.scope.limit && !slices.Contains(*seen, u.namespace) {
			c.lookupInNamespace(f, u.namespace, name, typesOnly, seen)
		}
	}
}

// eachInline visits a namespace and the inline ones in it.
func (c *Checker) eachInline(s *scope, visit func(*scope)) {
	visit(s)
	for _, u := range s.usings {
		if u.inline {
			c.eachInline(u.namespace, visit)
		}
	}
}

// lookupMember finds a name in a class or its bases. An unqualified name is not looked for
// in the bases that depend on a template parameter. [class.member.lookup], [temp.dep]
func (c *Checker) lookupMember(class *tree.Class, name token.Name, typesOnly, unqualified bool) (f found) {
	info := c.class(class)
	if name == c.words.assign && class.Complete {
		c.declareImplicitAssignments(class)
	}
	f.naming = class
	f.holder = class
	f.collect(info.scope.names.Get(name), seesEverything, typesOnly)
	if f.decl != nil {
		return f
	}
	for _, base := range class.Bases {
		if unqualified && slices.Contains(info.dependentBases, base.Class) {
			continue
		}
		inBase := c.lookupMember(base.Class, name, typesOnly, false)
		if inBase.decl == nil || inBase.decl == f.decl {
			continue
		}
		switch {
		case f.decl == nil || c.dominates(inBase.holder, f.holder):
			f = inBase
		case !c.dominates(f.holder, inBase.holder) && !namesSameType(f.decl, inBase.decl):
			f.rival = inBase.decl
		}
	}
	f.naming = class
	return f
}

// namesSameType reports whether two bases may both give a name. The injected names of A<int> and A<char> may,
// since both can stand for the template. [temp.local]
func namesSameType(a, b tree.Decl) bool {
	x, y := namedType(a), namedType(b)
	if x == nil || y == nil {
		return false
	}
	if x == y {
		return true
	}
	first, isClass := a.(*tree.Class)
	second, alsoClass := b.(*tree.Class)
	return isClass && alsoClass && first.Template != nil && first.Template == second.Template
}

// dominates reports whether the names of derived hide those of a base that is reached by another path too.
func (c *Checker) dominates(derived, base *tree.Class) bool {
	return slices.ContainsFunc(derived.VirtualBases, func(v tree.VirtualBase) bool {
		return v.Class == base || isBaseOf(base, v.Class)
	})
}
