package sema

import (
	"slices"

	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// conversionFunctions returns those of a class and of its bases that are not hidden.
func (c *Checker) conversionFunctions(t *tree.Type, pos source.Pos) (functions []tree.Decl) {
	if t.Kind != tree.Record || !c.tryComplete(t, pos) {
		return nil
	}
	for e := c.class(t.Class).scope.names.Get(c.words.conversion); e != nil; e = e.next {
		if isFunction(e.decl) && e.isVisible(1) {
			functions = append(functions, e.decl)
		}
	}
	own := len(functions)
	for _, base := range t.Class.Bases {
		for _, inherited := range c.conversionFunctions(base.Class.Type, pos) {
			result := c.prototypeOf(inherited).Type.Elem
			if !slices.ContainsFunc(functions[:own], func(d tree.Decl) bool { return c.prototypeOf(d).Type.Elem == result }) {
				functions = appendUnique(functions, inherited)
			}
		}
	}
	return functions
}

// conversionTargets returns the types that a class converts to implicitly, other than by templates.
func (c *Checker) conversionTargets(t *tree.Type, pos source.Pos) (targets []*tree.Type) {
	for _, d := range c.conversionFunctions(t, pos) {
		if f, ok := d.(*tree.Func); ok && !c.function(f).explicit {
			targets = append(targets, c.resultType(f, pos))
		}
	}
	return targets
}

// conversionCandidates returns the conversion functions of x, each with the conversion that its result still needs.
func (c *Checker) conversionCandidates(x tree.Expr, to *tree.Type, direct bool, then func(result tree.Expr) conversion) (all []*candidate) {
	functions := c.conversionFunctions(x.Type(), x.Pos())
	if class := x.Type().Class; class != nil && class.CallOperator != nil {
		if f := c.genericConversion(class, to, x.Pos()); f != nil {
			functions = append(functions, f)
		}
	}
	for _, d := range functions {
		explicit := c.function(c.prototypeOf(d)).explicit
		if explicit && !direct {
			continue
		}
		cand := &candidate{decl: d}
		all = append(all, cand)
		if cand.fn, _ = d.(*tree.Func); cand.fn == nil {
			if cand.fn, cand.failure = c.deduceConversion(d.(*tree.Template), to, x.Pos()); cand.fn == nil {
				continue
			}
		}
		cand.result = then(imagined(c.resultType(cand.fn, x.Pos()), x.Pos()))
		cand.conversions = []conversion{c.objectConversion(x, cand.fn.Type, x.Type().Class)}
		cand.viable = cand.conversions[0].rank != impossible && cand.result.rank != impossible && (!explicit || cand.result.rank == exact)
		c.rankSide(cand)
	}
	return all
}

// userConversion chooses among converting constructors and conversion functions. [over.match.copy], [over.match.conv]
func (c *Checker) userConversion(x tree.Expr, to *tree.Type, direct bool) resolution {
	var all []*candidate
	if to.Kind == tree.Record && c.tryComplete(to, x.Pos()) && !c.class(to.Class).plain {
		call := callSite{args: []tree.Expr{x}, pos: x.Pos(), standardOnly: true}
		for _, d := range c.constructors(to.Class) {
			if !c.function(c.prototypeOf(d)).explicit {
				cand := c.candidateFor(d, &call)
				cand.result, all = standard(exact, to, to), append(all, cand)
			}
		}
	}
	return c.choose(append(all, c.conversionCandidates(x, to, direct, func(result tree.Expr) conversion {
		return c.conversionTo(result, to, true)
	})...))
}

// convertBy calls the constructor or conversion function that was chosen for x.
func (c *Checker) convertBy(r resolution, x tree.Expr, to *tree.Type) tree.Expr {
	pos := x.Pos()
	if r.ambiguous {
		c.noteCandidates(c.errorf(pos, "conversion from %s to %s is ambiguous", x.Type(), to), r)
		return c.bad(pos)
	}
	f := r.best.fn
	if f.Kind == tree.Constructor {
		return c.construct(f, to, []tree.Expr{x}, pos)
	}
	return c.callChosen(f, &overloadSet{object: x, naming: x.Type().Class, holder: f.Owner()}, nil, pos)
}
