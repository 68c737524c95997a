package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// namespaceAlias is the name that "namespace A = B" declares.
type namespaceAlias struct {
	tree.Entity
	target *scope
}

func (c *Checker) newNamespace(name token.Name, pos source.Pos, parent *scope) *scope {
	ns := &tree.Namespace{Entity: tree.Entity{Name: name, Pos: pos, ID: int32(len(c.namespaces))}}
	if parent != nil {
		ns.Parent = parent.owner
	}
	s := &scope{region: &region{kind: namespaceScope, owner: ns}, parent: parent, limit: seesEverything}
	c.namespaces = append(c.namespaces, s)
	return s
}

func (c *Checker) namespaceDefinition(d *syntax.Namespace) {
	defer c.restoreScope(c.scope)
	c.checkAttributes(eachAttr(d.Attrs), onNamespace)
	c.scope = c.openNamespace(d).view(c.scope.limit)
	for _, inner := range d.Decls {
		c.declaration(inner)
		c.runDueWalks()
	}
}

// openNamespace returns the scope of a namespace, which is declared if it is new. [namespace.def]
func (c *Checker) openNamespace(d *syntax.Namespace) *scope {
	parent := c.scope
	key := d.Name
	if key == 0 {
		key = c.Names.Intern("(anonymous namespace)")
	}
	var known *scope
	c.eachInline(parent, func(s *scope) {
		for e := c.declared(s, key); e != nil; e = e.next {
			// Each namespace has an unnamed one of its own.
			if ns, ok := e.decl.(*tree.Namespace); ok && known == nil && (d.Name != 0 || s == parent) {
				known = c.namespaces[ns.ID]
				if c.inBuiltIn() {
					e.order = tree.BuiltInOrder
				}
			}
		}
	})
	if known != nil {
		if old := known.owner.(*tree.Namespace); d.Inline && !old.Inline && c.isInUserCode(d.Pos()) {
			c.errorf(d.Pos(), "a namespace that is not inline cannot be reopened as inline").previously(old)
		}
		return known
	}
	s := c.newNamespace(d.Name, d.Pos(), parent)
	ns := s.owner.(*tree.Namespace)
	ns.Inline = d.Inline
	ns.ABITags = c.abiTags(eachAttr(d.Attrs), d.Name)
	c.checkUnique(parent, ns)
	c.addAs(parent, key, ns, false)
	// The built-in headers see a namespace of the global one whenever they are loaded. Any other may hide one further
	// out, which the code before it must go on finding.
	if parent.parent != nil {
		parent.names.Get(key).order = c.nextOrder()
	}
	if d.Inline || d.Name == 0 {
		parent.usings = append(parent.usings, usingDirective{namespace: s, inline: d.Inline})
	}
	return s
}

// namespaceNamed returns nil after an error.
func (c *Checker) namespaceNamed(n *syntax.Name) *scope {
	f := c.findPart(c.qualifierOf(n), &n.NamePart, true, "unknown namespace")
	s := c.namespaceOf(f.decl)
	if s == nil && f.decl != nil {
		c.errorf(n.Pos(), "%s is not a namespace", n.Ident)
	}
	return s
}

// namespaceAliasDefinition checks "namespace A = B", which may be repeated with the same meaning. [namespace.alias]
func (c *Checker) namespaceAliasDefinition(d *syntax.NamespaceAlias) {
	if c.scope.kind == classScope {
		c.errorf(d.Pos(), "a namespace alias is not allowed in a class")
		return
	}
	target := c.namespaceNamed(d.Target)
	old := c.declared(c.scope, d.Name)
	if target == nil || old != nil && c.namespaceOf(old.decl) == target {
		return
	}
	c.addUnique(c.scope, &namespaceAlias{Entity: c.entity(d.Name, d.Pos()), target: target})
}

// stdNamespace returns the namespace std, which is declared if it is new.
func (c *Checker) stdNamespace(pos source.Pos) *scope {
	defer c.restoreScope(c.scope)
	c.scope = c.global.view(c.scope.limit)
	return c.openNamespace(&syntax.Namespace{At: syntax.At(pos), Name: c.words.std})
}

func (c *Checker) usingDirective(d *syntax.UsingDirective) {
	// GCC and Clang take "using namespace std;" before any header.
	if d.Ident == c.words.std && len(d.Qualifiers) == 0 && c.lookup(c.words.std, true).decl == nil {
		c.stdNamespace(d.Pos())
	}
	if c.scope.kind == classScope {
		c.errorf(d.Pos(), "'using namespace' is not allowed in classes")
	} else if target := c.namespaceNamed(d.Name); target != nil {
		c.scope.usings = append(c.scope.usings, usingDirective{namespace: target, order: c.nextOrder()})
	}
}

// usingDeclaration brings into the current scope all that a name means at this point. [namespace.udecl]
func (c *Checker) usingDeclaration(n *syntax.Name) {
	q := c.qualifierOf(n)
	if q.scope == nil {
		if !q.failed {
			c.errorf(n.Pos(), "using declaration requires a qualified name")
		}
		return
	}
	if enumerator, ok := c.lookupIn(q.scope, n.Ident, false).decl.(*tree.Enumerator); ok && !c.isBaseScope(q.scope) {
		if class := q.scope.class(); class != nil {
			c.checkAccess(enumerator, class, class, n.Pos())
		}
		c.useEnumerator(enumerator, n.Pos())
		return
	}
	if !c.admitUsingName(n, q.scope) {
		return
	}
	if class := c.scope.class(); class != nil {
		base, _ := q.scope.owner.(*tree.Class)
		if base == nil || !isBaseOf(base, class) {
			c.errorf(n.Pos(), "using declaration refers into %s, which is not a base class of %s", q.scope.owner, class)
			return
		}
		namesConstructors := n.Ident == base.Name || n.Ident == n.Qualifiers[len(n.Qualifiers)-1].Ident
		if namesConstructors {
			if !isDirectBaseOf(base, class) {
				c.errorf(n.Pos(), "%s is not a direct base of %s, cannot inherit constructors", base, class)
				return
			}
			c.class(class).inheritsFrom = append(c.class(class).inheritsFrom, base)
			return
		}
	} else if q.scope.kind == classScope {
		c.errorf(n.Pos(), "using declaration cannot refer to a class member here")
		return
	}
	f := c.findPart(q, &n.NamePart, false, "undeclared identifier")
	if c.namespaceOf(f.decl) != nil {
		c.errorf(n.Pos(), "using declaration cannot refer to a namespace; did you mean 'using namespace'?")
	}
	decls := f.overloads
	if decls == nil && f.decl != nil {
		decls = []tree.Decl{f.decl}
	}
	// A class that a variable or function hides comes with it.
	if f.decl != nil && !isTypeName(f.decl) {
		if tag := c.lookupIn(q.scope, n.Ident, true).decl; isTag(tag) && tag.Info().Parent == f.decl.Info().Parent {
			decls = append(decls, tag)
		}
	}
	for _, d := range decls {
		if !c.isAlreadyDeclared(d, n.Ident) {
			c.checkUsingTarget(n, d, f)
			c.addAs(c.scope, n.Ident, d, true)
		}
	}
}

// isBaseScope reports whether s holds the members of a base of the class being defined.
func (c *Checker) isBaseScope(s *scope) bool {
	return s.class() != nil && c.scope.class() != nil && isBaseOf(s.class(), c.scope.class())
}

// isAlreadyDeclared reports whether the current scope has d, or a member function that hides it.
func (c *Checker) isAlreadyDeclared(d tree.Decl, name token.Name) bool {
	for e := c.declared(c.scope, name); e != nil; e = e.next {
		if e.decl == d || c.scope.kind == classScope && !e.imported && c.hidesInherited(e.decl, d) {
			return true
		}
	}
	return false
}
