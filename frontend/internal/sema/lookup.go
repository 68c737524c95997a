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
	where     *scope
	// naming is the class that was searched, and holder the one in which the name stands.
	naming, holder *tree.Class
}

func (f *found) merge(d tree.Decl) {
	switch {
	case isFunction(d) && (f.decl == nil || isFunction(f.decl) || isTag(f.decl)):
		if f.overloads = appendUnique(f.overloads, d); f.decl == nil || isTag(f.decl) {
			f.decl = d
		}
	case f.decl == nil || isTag(f.decl) && !isTypeName(d):
		f.decl = d
	case f.decl == d || isTag(d) && !isTypeName(f.decl) || namedType(d) != nil && namedType(d) == namedType(f.decl):
	case d.Info().IsBuiltIn() && !f.decl.Info().IsBuiltIn():
	case !d.Info().IsBuiltIn() && f.decl.Info().IsBuiltIn():
		f.decl, f.overloads = d, nil
	default:
		f.rival = d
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

func (f *found) collect(e *entry, limit int32, typesOnly bool) {
	for ; e != nil; e = e.next {
		if e.isVisible(limit) && (!typesOnly || isTypeName(e.decl)) {
			f.merge(e.decl)
		}
	}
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
			if member := c.lookupMember(s.owner.(*tree.Class), name, typesOnly, true); member.decl != nil && !c.isC() {
				f = member
			}
		case namespaceScope:
			c.loadLibrary(name)
			f.collect(s.names.Get(name), c.scope.limit, typesOnly)
			// The members of a used namespace appear in the nearest one that encloses it and the directive.
			nominated = slices.DeleteFunc(nominated, func(used *scope) bool {
				if !encloses(s.owner, used.owner) {
					return false
				}
				f.collect(used.names.Get(name), c.scope.limit, typesOnly)
				return true
			})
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

func (c *Checker) nominate(nominated []*scope, s *scope) []*scope {
	for _, u := range s.usings {
		if u.order <= c.scope.limit || s.isLocal() {
			if len(nominated) > nominatedLimit {
				c.exceeded(0, "using-directives bring in more than %d namespaces", nominatedLimit)
				break
			} else if !slices.Contains(nominated, u.namespace) {
				nominated = c.nominate(append(nominated, u.namespace), u.namespace)
			}
		}
	}
	return nominated
}

func encloses(outer, inner tree.Decl) bool {
	for ; inner != nil; inner = inner.Info().Parent {
		if inner == outer {
			return true
		}
	}
	return false
}

// lookupIn finds a name in a namespace, class or enumeration.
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
		return
	}
	if *seen = append(*seen, s); len(*seen) > nominatedLimit {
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
	f.naming, f.holder = class, class
	if f.collect(info.scope.names.Get(name), seesEverything, typesOnly); f.decl != nil {
		return f
	}
	for _, base := range class.Bases {
		if unqualified && slices.Contains(info.dependentBases, base.Class) {
			continue
		}
		switch inBase := c.lookupMember(base.Class, name, typesOnly, false); {
		case inBase.decl == nil || inBase.decl == f.decl:
		case f.decl == nil || c.dominates(inBase.holder, f.holder):
			f = inBase
		case !c.dominates(f.holder, inBase.holder) && !namesSameType(f.decl, inBase.decl):
			f.rival = inBase.decl
		}
	}
	f.naming = class
	return f
}

func namesSameType(a, b tree.Decl) bool {
	x, y := namedType(a), namedType(b)
	return x != nil && y != nil && (x == y || isTag(a) && isTag(b) && x.Class != nil && y.Class != nil &&
		x.Class.Template != nil && x.Class.Template == y.Class.Template)
}

// dominates reports whether the names of derived hide those of a base that is reached by another path too.
func (c *Checker) dominates(derived, base *tree.Class) bool {
	return slices.ContainsFunc(derived.VirtualBases, func(v tree.VirtualBase) bool { return v.Class == base || isBaseOf(base, v.Class) })
}

// associated is the namespaces and classes that a call's arguments bring in. [basic.lookup.argdep]
type associated struct {
	c          *Checker
	namespaces []*scope
	classes    []*tree.Class
}

func (a *associated) addType(t *tree.Type) {
	switch t.Kind {
	case tree.Record:
		if !slices.Contains(a.classes, t.Class) {
			a.c.tryComplete(t, 0)
		}
		a.addClass(t.Class)
		if t.Class.Args != nil && len(a.classes) < associatedLimit {
			a.addArgs(t.Class.Args)
		}
	case tree.Enumeration:
		a.addHome(t.Enum)
	case tree.Function:
		for _, param := range t.Params {
			a.addType(param)
		}
	case tree.MemberPointer:
		a.addType(t.Owner)
	}
	if t.Elem != nil {
		a.addType(t.Elem)
	}
}

// associatedLimit stops the walk through expression templates, whose arguments repeat themselves exponentially.
const associatedLimit = 512

func (a *associated) addArgs(args *tree.Args) {
	for _, arg := range args.List {
		switch {
		case arg.Kind == tree.IsType && !slices.Contains(a.classes, arg.Type.Class):
			a.addType(arg.Type)
		case arg.Kind == tree.IsTemplate:
			a.addHome(arg.Template)
		case arg.Kind == tree.IsPack:
			a.addArgs(arg.Pack)
		}
	}
}

func (a *associated) addClass(class *tree.Class) {
	a.classes = appendUnique(a.classes, class)
	a.addHome(class)
	for _, base := range class.Bases {
		a.addClass(base.Class)
	}
}

func (a *associated) addHome(d tree.Decl) {
	if owner := d.Info().Owner(); owner != nil {
		a.classes = appendUnique(a.classes, owner)
	}
	for d = d.Info().Parent; d != nil; d = d.Info().Parent {
		if ns, ok := d.(*tree.Namespace); ok && !ns.Inline {
			a.c.eachInline(a.c.namespaces[ns.ID], func(s *scope) { a.namespaces = appendUnique(a.namespaces, s) })
			return
		}
	}
}

// argumentDependent adds the functions that the types of args make visible.
func (c *Checker) argumentDependent(functions []tree.Decl, name token.Name, args []tree.Expr) []tree.Decl {
	a := associated{c: c}
	for _, arg := range args {
		if set, ok := arg.(*overloadSet); ok {
			for _, d := range set.overloads {
				if f, ok := d.(*tree.Func); ok {
					a.addType(f.Type)
				}
			}
		} else {
			a.addType(arg.Type())
		}
	}
	limit := c.scope.limit
	if c.inTemplate || c.inSFINAE() {
		limit = seesEverything
	}
	functions = slices.Clip(functions)
	c.loadLibrary(name)
	for _, ns := range a.namespaces {
		for e := ns.names.Get(name); e != nil; e = e.next {
			if isFunction(e.decl) && e.isVisible(limit) {
				functions = appendUnique(functions, e.decl)
			}
		}
	}
	for _, class := range a.classes {
		for _, friend := range c.class(class).friends {
			if friend.Info().Name == name && isFunction(friend) && friend.Info().Owner() == nil && c.prototypeOf(friend).Template == nil {
				functions = appendUnique(functions, friend)
			}
		}
	}
	return functions
}
