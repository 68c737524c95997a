package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/lang"
	"gocc/internal/core/tree"
)

// A template's variable is initialized if any checked code uses it, emitted or not. [temp.inst] Programs rely on that:
//
//	template <class T> struct Plugin { static inline bool known = add<T>(); Plugin() { (void)known; } };
//	struct Blur : Plugin<Blur> { Blur() {} };

// noteTemplateVariable records a use of a variable of the host that is instantiated on demand.
func (c *Checker) noteTemplateVariable(v *tree.Var) {
	info := c.variable(v)
	isDiscarded := c.isUnevaluated() || c.fn != nil && c.fn.inDiscardedBranch
	if isDiscarded || info.isUsed || !info.isTemplated() || v.Storage != tree.HostMemory || v.Constexpr && v.Type.IsIntegral() {
		return
	}
	if isLocalVariable(v) || !c.mayReachUser(v) {
		return
	}
	info.isUsed = true
	c.hostUses.variables = append(c.hostUses.variables, v)
	if c.Target.IsHost() && !c.work.isReaching {
		c.unit.Roots = append(c.unit.Roots, v)
	}
}

func isLocalVariable(v *tree.Var) bool {
	_, isLocal := v.Parent.(*tree.Func)
	return isLocal
}

// isImplicitInstance reports whether d is a variable that has been instantiated only because it is used.
func (c *Checker) isImplicitInstance(d tree.Decl) bool {
	v, isVariable := d.(*tree.Var)
	return isVariable && c.variable(v).isUsed && !c.variable(v).isSpecialized() && v.Linkage != tree.Instantiated
}

// inStartupOrder puts roots in the order in which the vendor's host compiler initializes them. The standard leaves that
// open for templates' variables: GCC, for nvcc, initializes each where it is first used, and Clang all before the others.
func (c *Checker) inStartupOrder(roots []tree.Decl) []tree.Decl {
	var ordered []tree.Decl
	isPlaced := map[*tree.Var]bool{}
	var place func(d tree.Decl)
	place = func(d tree.Decl) {
		if !c.isImplicitInstance(d) {
			ordered = append(ordered, d)
			return
		}
		v := d.(*tree.Var)
		if isPlaced[v] {
			return
		}
		isPlaced[v] = true
		for _, u := range c.variable(v).uses {
			if c.isImplicitInstance(u.decl) {
				place(u.decl)
			}
		}
		ordered = append(ordered, v)
	}
	for _, d := range roots {
		if c.Lang.Offload != lang.CUDA && c.isImplicitInstance(d) {
			place(d)
		}
	}
	for _, d := range roots {
		place(d)
	}
	return ordered
}

// templatesMayRunCode reports whether a template outside the standard library has a variable whose initializer may have an effect.
func (c *Checker) templatesMayRunCode() bool {
	mayRunCode := func(p *pattern) bool {
		switch {
		case p == nil:
			return false
		case p.variable != nil:
			return isDynamicVariable(p.variable.specs, p.variable.Item)
		case p.class == nil:
			return false
		}
		isDefined := func(member *outOfLine) bool { return definesDynamicVariable(member.decl, 0) }
		return definesDynamicMember(p.class) || slices.ContainsFunc(p.members, isDefined)
	}
	return slices.ContainsFunc(c.templates, func(t *templateInfo) bool {
		return (mayRunCode(t.primary) || slices.ContainsFunc(t.partials, mayRunCode)) && c.mayReachUser(t.scope.owner)
	})
}

func definesDynamicMember(class *syntax.ClassSpec) bool {
	return slices.ContainsFunc(class.Members, func(member syntax.Decl) bool {
		return definesDynamicVariable(likeliestDecl(member), syntax.Inline)
	})
}

// definesDynamicVariable looks at the declarations that have all of some flags, and into classes.
func definesDynamicVariable(d syntax.Decl, required syntax.Flags) bool {
	switch d := d.(type) {
	case *syntax.TemplateDecl:
		return definesDynamicVariable(d.Decl, required)
	case *syntax.SimpleDecl:
		if class, isClass := d.Type.(*syntax.ClassSpec); isClass && definesDynamicMember(class) {
			return true
		}
		isDynamic := func(item *syntax.Item) bool { return isDynamicVariable(&d.Specifiers, item) }
		return d.Flags&required == required && slices.ContainsFunc(d.Items, isDynamic)
	}
	return false
}

func isDynamicVariable(specs *syntax.Specifiers, item *syntax.Item) bool {
	return item.Func() == nil && specs.Flags&(syntax.Constexpr|syntax.Typedef) == 0
}
