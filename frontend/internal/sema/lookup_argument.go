package sema

import (
	"slices"

	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// argumentDependent adds the functions that the types of args make visible. [basic.lookup.argdep]
//
//	namespace n { struct S; void f(S*); }
//	f((n::S*)p);  // finds n::f
func (c *Checker) argumentDependent(functions []tree.Decl, name token.Name, args []tree.Expr) []tree.Decl {
	a := associated{c: c}
	for _, arg := range args {
		if set, ok := arg.(*overloadSet); ok {
			for _, d := range set.overloads {
				a.addType(c.prototypeOf(d).Type)
			}
		} else {
			a.addType(arg.Type())
		}
	}
	limit := c.scope.limit
	if c.seesLaterFunctions(name, args, a.namespaces) {
		limit = seesEverything
	}
	functions = slices.Clip(functions)
	c.loadLibrary(name)
	for _, ns := range a.namespaces {
		// Ordinary lookup has often found the same functions, in the same order.
		known := functions
		for e := ns.names.Get(name); e != nil; e = e.next {
			if len(known) > 0 && known[0] == e.decl {
				known = known[1:]
			} else if isFunction(e.decl) && e.isVisible(limit) {
				functions = appendUnique(functions, e.decl)
			}
		}
	}
	for _, class := range a.classes {
		for _, friend := range c.class(class).friends {
			if friend.Info().Name == name && c.isFreeFunction(friend) {
				functions = appendUnique(functions, friend)
			}
		}
	}
	return functions
}

// isDeclaredByBlock reports whether lookup has found a block's own declaration of a function, which unlike
// a using-declaration turns argument-dependent lookup off.
func (c *Checker) isDeclaredByBlock(f found) bool {
	return f.overloads != nil && f.where.isLocal() && slices.ContainsFunc(f.overloads, func(d tree.Decl) bool {
		_, declares := c.function(c.prototypeOf(d)).inBlocks[f.where.region]
		return declares
	})
}

// isFreeFunction reports whether d is a function or function template that is neither a member nor a specialization.
func (c *Checker) isFreeFunction(d tree.Decl) bool {
	return isFunction(d) && d.Info().Owner() == nil && c.prototypeOf(d).Template == nil
}

// associated is the namespaces and classes that a call's arguments bring in.
type associated struct {
	c          *Checker
	namespaces []*scope
	classes    []*tree.Class
}

// associatedLimit stops the walk through expression templates, whose arguments repeat themselves exponentially.
const associatedLimit = 512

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

// addHome adds the class of which d is a member, if any, and the innermost namespace around it.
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
