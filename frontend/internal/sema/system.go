package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// A body in a system header is not checked until it is needed. But one that nothing calls can still change the
// program, by launching a kernel template or by using a template's variable. The graph cannot know before the body is
// checked, so this file looks at the syntax for those that might.

// checkSystemFunctions checks those of a library on -isystem that the host will emit, or that may have such an effect.
func (c *Checker) checkSystemFunctions() {
	var kernels []token.Name
	anyMayRunCode := false
	if c.Target.IsHost() {
		anyMayRunCode = c.templatesMayRunCode()
	} else {
		kernels = c.kernelTemplateNames()
	}
	for _, info := range c.funcs {
		f := info.decl
		isWritten := info.definition != nil && !f.IsBuiltIn() && !info.isInstantiated()
		if !isWritten || info.isStarted() || !c.graph.MayReachUser(f) {
			continue
		}
		isExternalOnHost := f.Side == tree.Host && !f.Inline && !f.Static
		mayUseVariable := anyMayRunCode && f.Side != tree.Device
		if isExternalOnHost || mayUseVariable || info.definition.Body.Mentions(kernels) {
			c.needBody(f, f.Pos)
		}
	}
}

func (c *Checker) kernelTemplateNames() []token.Name {
	var names []token.Name
	for _, t := range c.templates {
		if t.prototype != nil && t.prototype.Side == tree.Kernel {
			names = appendUnique(names, t.prototype.Name)
		}
	}
	return names
}

// templatesMayRunCode reports whether a template outside the standard library has a variable whose initializer may
// have an effect.
func (c *Checker) templatesMayRunCode() bool {
	for _, t := range c.templates {
		hasOne := hasDynamicVariable(t.primary) || slices.ContainsFunc(t.partials, hasDynamicVariable)
		if hasOne && c.graph.MayReachUser(t.scope.owner) {
			return true
		}
	}
	return false
}

// hasDynamicVariable reports whether a pattern, which may be nil, defines a variable that is not constexpr.
func hasDynamicVariable(p *pattern) bool {
	switch {
	case p == nil:
		return false
	case p.variable != nil:
		return isDynamicVariable(p.variable.specs, p.variable.Item)
	case p.class == nil:
		return false
	}
	isDefined := func(member *outOfLine) bool { return definesDynamicVariable(member.decl, 0) }
	for _, definitions := range p.members.All {
		if slices.ContainsFunc(definitions, isDefined) {
			return true
		}
	}
	return definesDynamicMember(p.class)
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
