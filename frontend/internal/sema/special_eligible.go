package sema

import (
	"slices"

	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// A class can declare a special member several times under different constraints. Only those that are eligible count
// for whether it is trivial, and one of the destructors is selected. [special], [class.dtor]
//
//	~Optional() requires Trivial<T> = default;
//	~Optional() { reset(); }

// findEligible corrects, at the closing brace, what the declarations of a class have said of its special members.
func (c *Checker) findEligible(class *tree.Class) {
	info := c.class(class)
	for _, name := range [...]token.Name{c.words.constructor, c.words.assign} {
		for kind := defaultConstructor; kind < destructorMember; kind <<= 1 {
			if info.constrained&kind != 0 && kind.isAssignment() == (name == c.words.assign) {
				c.countEligible(class, kind, c.declaredSpecials(class, name, kind))
			}
		}
	}
	if info.constrained&destructorMember != 0 {
		c.selectDestructor(class)
	}
}

func (c *Checker) declaredSpecials(class *tree.Class, name token.Name, kind special) (all []*tree.Func) {
	for e := c.class(class).scope.names.Get(name); e != nil; e = e.next {
		if f, ok := e.decl.(*tree.Func); ok && !e.imported && c.function(f).special == kind {
			all = append(all, f)
		}
	}
	return all
}

// countEligible works out whether the special members of one kind are provided by the user, or all deleted.
func (c *Checker) countEligible(class *tree.Class, kind special, all []*tree.Func) {
	isProvided := func(f *tree.Func) bool { return !f.Deleted && !c.function(f).isDefaultedAtFirst() }
	// The usual "S() requires ... = default" changes nothing, so its constraints can wait.
	if kind == defaultConstructor && !slices.ContainsFunc(all, isProvided) {
		return
	}
	all = slices.DeleteFunc(all, func(f *tree.Func) bool { return c.unsatisfiedFunction(f, f.Pos) != nil })
	info := c.class(class)
	info.provided &^= kind
	info.deleted |= kind
	for _, f := range all {
		beats := func(g *tree.Func) bool { return c.compareFunctionConstraints(g, f, false) < 0 }
		if f.Deleted || slices.ContainsFunc(all, beats) {
			continue
		}
		info.deleted &^= kind
		if isProvided(f) {
			info.provided |= kind
		}
	}
}

// selectDestructor chooses among the prospective destructors, and takes the others out of the class.
func (c *Checker) selectDestructor(class *tree.Class) {
	info := c.class(class)
	var all []*candidate
	for _, f := range c.declaredSpecials(class, c.words.destructor, destructorMember) {
		why := c.unsatisfiedFunction(f, f.Pos)
		all = append(all, &candidate{decl: f, fn: f, viable: why == nil, failure: why.asFailure()})
	}
	if f := c.chosen(c.best(all), class.Pos, "destructor for", class); f != nil {
		info.destructor = f
	}
	c.countEligible(class, destructorMember, []*tree.Func{info.destructor})
	selected := &entry{decl: info.destructor, access: info.destructor.Access}
	info.scope.names.Set(c.words.destructor, selected)
}
