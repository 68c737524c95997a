package sema

import (
	"slices"

	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// checkPartial applies [temp.spec.partial.general] to a new partial specialization, which must be able to match some
// of the template's specializations, but not all.
func (c *Checker) checkPartial(template *tree.Template, p *pattern, pos source.Pos) {
	if !c.isPedantic(pos) {
		return
	}
	written := flattened(p.args.List)
	primary := c.types.Args(c.genericArgs(template.Params))
	expansion := slices.IndexFunc(written, tree.Arg.IsExpansion)
	switch {
	case !p.args.Dependent:
		// In an instantiation it may have lost its parameters with an empty pack.
		if !c.inTemplate && !hasErasedArgs(p.args) {
			c.errorf(pos, "the partial specialization of %s does not use any of its template parameters", template)
		}
	case p.args == primary && p.constraints == nil && sameTemplateParams(p.kinds, template.Params):
		c.errorf(pos, "the partial specialization of %s does not specialize any template argument", template)
	case expansion >= 0 && expansion < len(written)-1:
		c.errorf(pos, "a pack expansion must be the last argument of a partial specialization")
	case expansion >= 0 && !endsInOwnPack(template, expansion):
		c.errorf(pos, "the partial specialization of %s is not more specialized than the primary template", template).
			declaredHere(template)
	default:
		c.checkDeducible(p, pos)
		c.checkSpecializedValues(template, p, pos)
	}
}

// endsInOwnPack reports whether argument i of a template belongs to a pack of its parameters.
func endsInOwnPack(template *tree.Template, i int) bool {
	last := len(template.Params) - 1
	return template.Params[last].IsPack && i >= last
}

// checkDeducible demands that the arguments of a partial specialization determine all its parameters.
//
//	template <class T> struct A<typename T::type>;  // nothing tells T
func (c *Checker) checkDeducible(p *pattern, pos source.Pos) {
	isDeduced := make([]bool, len(p.kinds))
	var mark func(i int, _ bool)
	mark = func(i int, _ bool) {
		if i >= len(isDeduced) || isDeduced[i] {
			return
		}
		isDeduced[i] = true
		// The type of a value is deduced with it.
		if t := p.kinds[i].Type; t != nil {
			eachParam(tree.TypeArg(t), mark, false)
		}
	}
	eachParam(tree.Arg{Kind: tree.IsPack, Pack: p.args}, mark, false)
	if i := slices.Index(isDeduced, false); i >= 0 && !c.inTemplate {
		c.errorf(pos, "template parameter %d of the partial specialization cannot be deduced", i+1).
			note(p.params[i].Pos(), "template parameter is declared here")
	}
}

// checkSpecializedValues refuses a value for a parameter whose type the specialization leaves open.
//
//	template <class T, T v> struct A;
//	template <class T> struct A<T, 1>;
func (c *Checker) checkSpecializedValues(template *tree.Template, p *pattern, pos source.Pos) {
	info := c.template(template)
	for i, arg := range p.args.List {
		kind := info.kinds[i]
		isParameter := arg.Kind == tree.IsTerm && arg.Term.Op == tree.ParamTerm
		if kind.Kind != tree.IsValue || kind.IsPack || isParameter || !kind.Type.Dependent || i >= len(p.written) {
			continue
		}
		var t *tree.Type
		c.withSFINAE(func() {
			defer c.leave(c.substituting(c.bind(&info.parameterList, p.args.List[:i])))
			t = c.valueParameterType(info.params[i], 0)
		})
		if t.Dependent && placeholderIn(t) == nil {
			c.errorf(pos, "the type %s of the specialized template argument %d depends on a template parameter", t, i+1)
			return
		}
	}
}

// valueTypesFit reports whether each value that the parameters a can take is one for the parameters b too.
//
//	template <auto **p> struct A<p>;  // is more specialized than
//	template <auto *p> struct A<p>;
func valueTypesFit(a, b []tree.Parameter) bool {
	return slices.EqualFunc(a, b, func(x, y tree.Parameter) bool {
		return x.Kind == y.Kind && (x.Kind != tree.IsValue || fitsPlaceholder(x.Type, y.Type))
	})
}

// fitsPlaceholder reports whether t is the type p, with some type in place of its auto.
func fitsPlaceholder(t, p *tree.Type) bool {
	if p.Kind == tree.Auto {
		return t.Quals.Includes(p.Quals)
	}
	return t == p || t.Kind == p.Kind && t.Quals == p.Quals && t.Owner == p.Owner && isIndirection(p) &&
		fitsPlaceholder(t.Elem, p.Elem)
}
