package sema

import (
	"slices"

	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// conversionFunctions returns those of a class and of its bases. One hides a base's to the same type. [class.conv]
func (c *Checker) conversionFunctions(t *tree.Type, pos source.Pos) (functions []tree.Decl) {
	if t.Kind != tree.Record || !c.tryComplete(t, pos) {
		return nil
	}
	for e := c.class(t.Class).scope.names.Get(c.words.conversion); e != nil; e = e.next {
		if isFunction(e.decl) && e.isVisible(firstUserOrder) {
			functions = append(functions, e.decl)
		}
	}
	own := len(functions)
	for _, base := range t.Class.Bases {
		for _, inherited := range c.conversionFunctions(base.Class.Type, pos) {
			result := c.prototypeOf(inherited).Type.Elem
			hides := func(d tree.Decl) bool { return c.prototypeOf(d).Type.Elem == result }
			if !slices.ContainsFunc(functions[:own], hides) {
				functions = appendUnique(functions, inherited)
			}
		}
	}
	if len(t.Class.Bases) < 2 || t.Class.VirtualBases == nil {
		return functions
	}
	// One of a virtual base that is hidden on one path is hidden on all. [class.member.lookup]
	all := slices.Clone(functions)
	return slices.DeleteFunc(functions, func(d tree.Decl) bool {
		return slices.ContainsFunc(all, func(other tree.Decl) bool {
			f, g := c.prototypeOf(other), c.prototypeOf(d)
			return f.Type.Elem == g.Type.Elem && c.dominates(f.Owner(), g.Owner())
		})
	})
}

// conversionTargets returns the types that a class converts to implicitly, other than by templates.
func (c *Checker) conversionTargets(t *tree.Type, pos source.Pos) (targets []*tree.Type) {
	for _, d := range c.conversionFunctions(t, pos) {
		if f, ok := d.(*tree.Func); ok && !c.function(f).explicit && c.unsatisfiedFunction(f, pos) == nil {
			targets = append(targets, c.resultType(f, pos))
		}
	}
	return targets
}

// conversionCandidates returns the conversion functions of x, each with the conversion that its result still needs.
func (c *Checker) conversionCandidates(
	x tree.Expr, to *tree.Type, direct bool, then func(result tree.Expr) conversion,
) (all []*candidate) {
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
		cand.fn, _ = d.(*tree.Func)
		if cand.fn == nil {
			cand.fn, cand.failure = c.deduceConversion(d.(*tree.Template), to, x.Pos())
			if cand.fn == nil {
				continue
			}
			explicit = c.function(cand.fn).explicit
		} else if why := c.unsatisfiedFunction(cand.fn, x.Pos()); why != nil {
			cand.failure = why.asFailure()
			continue
		}
		cand.result = then(imagined(c.resultType(cand.fn, x.Pos()), x.Pos()))
		object := c.objectConversion(x, cand.fn.Type, x.Type().Class)
		cand.conversions = []conversion{object}
		// An explicit one must give the very type that is wanted. [over.match.conv]
		resultFits := cand.result.rank == exact || !explicit && cand.result.rank != impossible
		cand.viable = object.rank != impossible && resultFits
		if !direct {
			c.dropIfExplicit(cand)
		}
		c.rankSide(cand)
	}
	return all
}

// userConversion chooses among converting constructors and conversion functions. No second user-defined conversion
// may come before or after. [over.match.copy], [over.match.conv]
func (c *Checker) userConversion(x tree.Expr, to *tree.Type, direct bool) resolution {
	var all []*candidate
	if to.Kind == tree.Record && c.tryComplete(to, x.Pos()) && !c.class(to.Class).plain {
		call := callSite{args: []tree.Expr{x}, pos: x.Pos(), standardOnly: true, skipsExplicit: true}
		for _, d := range c.constructors(to.Class) {
			if !c.function(c.prototypeOf(d)).explicit {
				cand := c.candidateFor(d, &call)
				cand.result = standard(exact, to, to)
				all = append(all, cand)
			}
		}
	}
	then := func(result tree.Expr) conversion { return c.conversionTo(result, to, true) }
	all = append(all, c.conversionCandidates(x, to, direct, then)...)
	return c.choose(all)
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
