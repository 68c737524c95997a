package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// Access is checked after lookup and overload resolution, and never changes what they find. [class.access]
// A member is named in one class, and held by that class or by a base of it: in derived.m the naming class is
// Derived, and the holder may be Base. Of two values of tree.Access the greater is the more restrictive.

// anyContext reports whether holds is true of a function or class whose rights the code being checked has.
// What is nested has the rights of all that is around it. [class.access.nest]
func (c *Checker) anyContext(holds func(tree.Decl) bool) bool {
	for _, d := range [...]tree.Decl{c.scope.declaring().owner, c.rights.of} {
		for ; d != nil; d = d.Info().Parent {
			if holds(d) {
				return true
			}
		}
	}
	// A friend that is defined in its class has that class's rights.
	for s := c.scope; s.kind != namespaceScope; s = s.parent {
		if s.kind == classScope && holds(s.owner) {
			return true
		}
	}
	return false
}

// declaresFriend reports whether a friend may be the function whose declaration is being checked. Which function that
// is will be known only from the types that need its rights. [class.access.general]
//
//	class A { using I = int; friend I f(); };
//	A::I f();
func (c *Checker) declaresFriend(friends []tree.Decl) bool {
	return c.rights.function != 0 && slices.ContainsFunc(friends, func(d tree.Decl) bool {
		isNamesake := d.Info().Name == c.rights.function && d.Info().Parent == c.scope.declaring().owner
		return isFunction(d) && (isNamesake || d.Info().Parent == c.rights.of)
	})
}

// memberFriend stands for the members of one name in all specializations of a class template. [temp.friend]
//
//	template <class T> friend void A<T>::f();
type memberFriend struct {
	tree.Entity
	of *tree.Template
}

func (m *memberFriend) includes(d tree.Decl) bool {
	owner := d.Info().Owner()
	return owner != nil && owner.Template == m.of && d.Info().Name == m.Name
}

// takeRightsOf gives a declaration those of the member that it defines, from its first specifier on. Templates and
// system headers go unchecked. [class.access.general]
//
//	A::Private A::f() {}
func (c *Checker) takeRightsOf(member *syntax.Name, h header) {
	c.rights = accessRights{all: true}
	if h.isPresent() || c.inTemplate || !c.isInUserCode(member.Pos()) {
		return
	}
	var q qualifier
	if c.succeeds(func() { q = c.qualifierOf(member) }) && q.scope != nil {
		c.rights = accessRights{of: q.scope.owner, function: member.Ident}
	}
}

func (c *Checker) isMemberOrFriend(class *tree.Class) bool {
	if c.rights.all {
		return true
	}
	friends := c.class(class).friends
	if c.inFirstPhase() && friends != nil {
		return true // an instantiation may be one of them
	}
	return c.declaresFriend(friends) || c.anyContext(func(d tree.Decl) bool {
		isNamed := func(friend tree.Decl) bool {
			members, ok := friend.(*memberFriend)
			return friend == d || ok && members.includes(d)
		}
		if d == tree.Decl(class) || slices.ContainsFunc(friends, isNamed) {
			return true
		}
		// Every specialization of a friend template is a friend. [temp.friend]
		var template *tree.Template
		switch d := d.(type) {
		case *tree.Class:
			template = d.Template
		case *tree.Func:
			template = d.Template
		}
		return template != nil && slices.Contains(friends, tree.Decl(template))
	})
}

// mayUse reports whether the code being checked may name a member that has some access in class.
func (c *Checker) mayUse(class *tree.Class, access tree.Access) bool {
	if access == tree.Public || c.isMemberOrFriend(class) {
		return true
	}
	return access == tree.Protected && c.anyContext(func(d tree.Decl) bool {
		derived, ok := d.(*tree.Class)
		return ok && isBaseOf(class, derived)
	})
}

// inheritedAccess returns the access that a member of holder has as a member of class, and false if it has none.
// Of several paths the most open one counts. [class.paths]
func inheritedAccess(class, holder *tree.Class, access tree.Access) (best tree.Access, ok bool) {
	if class == holder {
		return access, true
	}
	best = tree.Private
	for _, base := range class.Bases {
		if inBase, has := inheritedAccess(base.Class, holder, access); has && inBase != tree.Private {
			best = min(best, max(inBase, base.Access))
			ok = true
		}
	}
	return best, ok
}

// isAccessible reports whether a member of holder with some access can be named in class. [class.access.base]
func (c *Checker) isAccessible(class, holder *tree.Class, access tree.Access) bool {
	if inherited, ok := inheritedAccess(class, holder, access); ok && c.mayUse(class, inherited) {
		return true
	}
	return slices.ContainsFunc(class.Bases, func(base *tree.Base) bool {
		return c.mayUse(class, base.Access) && c.isAccessible(base.Class, holder, access)
	})
}

// declaredAccess takes a using-declaration in holder into account.
func (c *Checker) declaredAccess(d tree.Decl, holder *tree.Class) tree.Access {
	if d.Info().Parent == tree.Decl(holder) {
		return d.Info().Access
	}
	if f, ok := d.(*tree.Func); ok && f.Template != nil {
		d = f.Template
	}
	for e := c.class(holder).scope.names.Get(d.Info().Name); e != nil; e = e.next {
		if e.decl == d {
			return e.access
		}
	}
	return d.Info().Access
}

// checkAccess reports a member that may not be named here.
func (c *Checker) checkAccess(d tree.Decl, naming, holder *tree.Class, pos source.Pos) {
	c.checkMemberAccess(d, naming, holder, nil, pos)
}

// checkMemberAccess also applies the rule that a protected member is reached through one's own class.
// object is the class before the dot, or nil. [class.protected]
//
//	void Derived::f(Base& b, Derived& d) { d.m; b.m; }  // b.m is an error
func (c *Checker) checkMemberAccess(d tree.Decl, naming, holder, object *tree.Class, pos source.Pos) {
	access := c.declaredAccess(d, holder)
	if access == tree.Public && naming == holder {
		return
	}
	if access == tree.Protected && object != nil {
		if c.isBetween(object, holder) {
			return
		}
	} else if c.isAccessible(naming, holder, access) {
		return
	}
	if access == tree.Public {
		c.errorf(pos, "%s is a member of the inaccessible base %s", d, holder)
	} else {
		c.errorf(pos, "%s is a %s member of %s", d, access.String(), holder).declaredHere(d)
	}
}

// isBetween reports whether the code is a member or friend of some class on the way from derived to base.
func (c *Checker) isBetween(derived, base *tree.Class) bool {
	if _, inherits := inheritedAccess(derived, base, tree.Protected); inherits && c.isMemberOrFriend(derived) {
		return true
	}
	return slices.ContainsFunc(derived.Bases, func(b *tree.Base) bool { return c.isBetween(b.Class, base) })
}

// checkWholeObjectAccess refuses a protected constructor or destructor to a derived class, unless the object is its
// base. It is for one that is not. [class.protected]
//
//	void Derived::f() { Base b; }
func (c *Checker) checkWholeObjectAccess(f *tree.Func, pos source.Pos) {
	if class := f.Owner(); f.Access == tree.Protected && c.mayUse(class, f.Access) {
		c.checkMemberAccess(f, class, class, class, pos)
	}
}

// checkConstructorAccess is checkWholeObjectAccess for the initializer of such an object.
func (c *Checker) checkConstructorAccess(init tree.Expr) {
	if x, isConstruct := init.(*tree.Construct); isConstruct {
		c.checkWholeObjectAccess(x.Ctor, x.At)
	}
}
