package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/tree"
)

// The arguments of a template's attributes may depend on its parameters, so each specialization applies them anew.

// withEarlierAttributes returns a declaration of a class template with the attributes of those before it.
func (c *Checker) withEarlierAttributes(t *tree.Template, spec *syntax.ClassSpec) *syntax.ClassSpec {
	info := c.template(t)
	if !spec.Defines {
		info.classAttrs = append(info.classAttrs, spec.Attrs...)
	}
	if !spec.Defines || info.classAttrs == nil {
		return spec
	}
	whole := *spec
	whole.Attrs = slices.Concat(info.classAttrs, spec.Attrs)
	return &whole
}

// templateAttributes applies what must be known of a function template's specializations before they are instantiated.
func (c *Checker) templateAttributes(prototype *tree.Func, d *declarator) {
	c.checkGridConstantsAgree(prototype, d)
	for a := range d.attrs {
		switch a.Name {
		case "nodiscard", "warn_unused_result":
			c.noteNodiscard(prototype, d.attrs)
		case "unavailable":
			prototype.Marks |= tree.Unavailable
		case "abi_tag":
			prototype.ABITags = c.abiTags(d.attrs, 0)
		case "visibility":
			prototype.Visibility = c.visibility(a, prototype.Visibility)
		case "alias", "weakref", "ifunc":
			c.unsupported(a.Pos(), "the attribute '"+a.Name+"' on a template")
		}
	}
}

// instanceAttributes applies to a specialization those of its template's declarations, apart from the definition.
func (c *Checker) instanceAttributes(f *tree.Func) {
	t := c.template(f.Template)
	if t.declaration != nil && t.declaration != t.definition {
		c.instanceAttributesOf(f, t.declaration)
	}
	for _, def := range t.redeclarations {
		c.instanceAttributesOf(f, def)
	}
}

// instanceAttributesOf applies those of one declaration, and leaves its scope entered.
// The attributes of an explicit instantiation come last, since they override the template's.
func (c *Checker) instanceAttributesOf(f *tree.Func, def *definition) {
	c.inTemplate = true
	c.rights = accessRights{of: f}
	c.evaluation = unevaluated
	scope := c.bind(&parameterList{def.header.params, def.header.kinds, def.scope}, f.Args.List)
	c.scope = scope
	c.functionAttributes(f, def.declarator)
	if def.has(syntax.Inline) {
		f.Flags |= tree.InlineHint
	}
	if explicit := c.function(f).instantiation; explicit != nil {
		c.scope = explicit.scope
		c.functionAttributes(f, explicit.declarator)
		c.scope = scope
	}
}

// instantiationAttributes applies those of an explicit instantiation.
func (c *Checker) instantiationAttributes(f *tree.Func, d *declarator) {
	// What a pragma implies belongs to the place of the template.
	isWritten := false
	for a := range d.attrs {
		isWritten = isWritten || a.Form != syntax.Implied
	}
	if isWritten {
		c.function(f).instantiation = &definition{d, c.frozen()}
		c.functionAttributes(f, d)
	}
}

// inheritFromTemplate gives an explicit specialization of a kernel the launch bounds of its template, as nvcc does.
func (c *Checker) inheritFromTemplate(f *tree.Func) {
	if f.Template == nil || f.Side != tree.Kernel {
		return
	}
	defer c.leave(c.enter(c.scope))
	generic := *f
	c.instanceAttributes(&generic)
	f.Bounds = generic.Bounds
	f.MaxRegisters = generic.MaxRegisters
	f.Tuning = generic.Tuning
}
