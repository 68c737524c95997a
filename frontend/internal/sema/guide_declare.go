package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/tree"
)

// declareGuide checks a deduction guide that the program writes. [temp.deduct.guide]
func (c *Checker) declareGuide(d *declarator) {
	template := c.templateFrom(c.lookup(d.name, true).decl, d.Pos())
	if template == nil || template.Kind != tree.ClassTemplate || d.t.Kind != tree.Function {
		c.errorf(d.Pos(), "a deduction guide must name a class template")
		return
	}
	if problem := guideProblem(d, template); problem != "" {
		c.errorf(d.Pos(), "a deduction guide %s", problem).declaredHere(template)
		return
	}
	info := c.template(template)
	f := c.guidePrototype(d)
	for _, old := range info.guides {
		if c.isSameGuide(old, f, d.header) {
			c.pedanticf(d.Pos(), "redeclaration of a deduction guide").previously(old)
		}
	}
	if d.header.params == nil {
		c.addDefaults(f, d)
		info.guides = append(info.guides, f)
	} else {
		info.guides = append(info.guides, c.newFunctionTemplate(d, f))
	}
}

// guideProblem says what is wrong with the form or the place of a guide for a template, or returns "".
func guideProblem(d *declarator, template *tree.Template) string {
	made, _ := specializationOf(d.t.Elem)
	home := template.Parent
	for home != d.home.owner && isInlineNamespace(home) {
		home = home.Info().Parent
	}
	switch {
	case d.Body != nil || d.Definition != syntax.NoDefinition:
		return "cannot have a definition"
	case d.specs.Flags&^(syntax.Explicit|syntax.ForcedHostDevice) != 0 || d.specs.Quals != 0:
		return "can have no specifier but 'explicit'"
	case made != template || d.t.Elem.Quals != 0:
		return "must end in a specialization of its template"
	case home != d.home.owner:
		return "must be declared in the same scope as its template"
	case d.home.kind == classScope && d.home.access != template.Access:
		return "must have the same access as its template"
	}
	return ""
}

// isSameGuide reports whether f, with the head h, repeats a guide that has been written.
func (c *Checker) isSameGuide(old tree.Decl, f *tree.Func, h header) bool {
	other := c.prototypeOf(old)
	if !sameParameters(other.Type, f.Type) || other.Side != f.Side || !c.haveSameConstraints(other, f) {
		return false
	}
	template, isTemplate := old.(*tree.Template)
	if !isTemplate {
		return h.params == nil
	}
	isWritten := c.template(template).guideFor == nil
	return isWritten && sameTemplateParams(template.Params, h.kinds) && other.Type.Elem == f.Type.Elem
}
