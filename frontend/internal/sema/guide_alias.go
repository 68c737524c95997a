package sema

import (
	"slices"

	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// An alias template deduces with the guides of the class template that it stands for. Each guide first takes what the
// alias says of its parameters, and its result must be one that the alias can name. [over.match.class.deduct]
//
//	template <class T> using Named = Pair<string, T>;
//	Named n("size", 4);  // Pair(A, B) -> Pair<A, B> serves as Named(string, T) -> Pair<string, T>

// aliasPattern returns the type that an alias template gives for its own parameters.
func (c *Checker) aliasPattern(alias *tree.Template, pos source.Pos) *tree.Type {
	return c.specializedType(alias, asWritten(c.genericArgs(alias.Params), pos), pos)
}

// resolveGuides chooses among the guides of a class template, which named is or is an alias of.
func (c *Checker) resolveGuides(named *tree.Template, guides []tree.Decl, call *callSite) resolution {
	if named.Kind == tree.ClassTemplate {
		return c.resolve(guides, call)
	}
	all := make([]*candidate, len(guides))
	for i, guide := range guides {
		all[i] = c.aliasCandidate(named, guide, call)
	}
	return c.choose(all)
}

// aliasCandidate is candidateFor with a guide as an alias sees it.
func (c *Checker) aliasCandidate(alias *tree.Template, guide tree.Decl, call *callSite) *candidate {
	specialized := guide
	if t, isTemplate := guide.(*tree.Template); isTemplate {
		f, why := c.deduceFunction(t, nil, call.pos, func(d *deduction) *substitutionFailure {
			return c.deduceThroughAlias(d, alias, t, call)
		})
		if f == nil {
			return &candidate{decl: guide, failure: why}
		}
		specialized = f
	}
	cand := c.candidateFor(specialized, call)
	cand.decl = guide
	if cand.viable && !c.aliasCanName(alias, cand.fn.Type.Elem, call.pos) {
		cand.viable = false
		cand.failure = failure("%s is no specialization of %s", cand.fn.Type.Elem, alias)
	}
	return cand
}

// deduceThroughAlias deduces the parameters of a guide. Those that the alias determines are replaced by what it says
// of them, and the call deduces from the result the alias's parameters and the guide's other ones.
func (c *Checker) deduceThroughAlias(d *deduction, alias, guide *tree.Template, call *callSite) *substitutionFailure {
	given := c.guideArgsFor(guide, c.aliasPattern(alias, call.pos))
	both := c.newDeduction(slices.Concat(alias.Params, guide.Params))
	own := len(alias.Params) // where the guide's parameters start
	replaced := slices.Clone(given)
	for i, arg := range given {
		if isMissing(arg) {
			replaced[i] = c.genericArg(own+i, guide.Params[i])
		}
	}
	signature := c.guideSignature(guide, replaced)
	if signature.Kind != tree.Function {
		return failure("it does not suit %s", alias)
	}
	forwardsFrom := 0
	if class := c.template(guide).guideFor; class != nil {
		forwardsFrom = own + len(class.Params)
	}
	if why := both.arguments(guide, signature.Params, call, forwardsFrom); why != nil {
		return why
	}

	// What the alias has said can now be said again without its parameters.
	aliasArgs := c.partialAliasArgs(alias, both.args[:own], call.pos)
	known := c.guideArgsFor(guide, c.specializedType(alias, asWritten(aliasArgs, call.pos), call.pos))
	for i := range given {
		if isMissing(given[i]) {
			d.args[i] = both.args[own+i]
		} else if !known[i].IsDependent() {
			d.args[i] = known[i]
		}
	}
	return nil
}

// guideArgsFor returns the arguments with which a guide gives the type t, as far as they can be deduced.
func (c *Checker) guideArgsFor(guide *tree.Template, t *tree.Type) []tree.Arg {
	result := guide.Signature.Elem
	if class := c.template(guide).guideFor; class != nil {
		result = c.guideResult(class, c.genericArgs(guide.Params))
	}
	d := c.newDeduction(guide.Params)
	if args := d.attempt(func() bool { return d.typ(result, t.Unqual, false) }); args != nil {
		return args
	}
	return d.args
}

// guideSignature substitutes arguments, which may be dependent, into the parameters of a guide.
func (c *Checker) guideSignature(guide *tree.Template, args []tree.Arg) *tree.Type {
	info := c.template(guide)
	defer c.leave(c.substituting(c.bind(&info.parameterList, args)))
	return c.substituteDeclarator(info.declaration.declarator, info.prototype).t
}

// partialAliasArgs adds the defaults to what has been deduced. Any other parameter still stands for itself.
func (c *Checker) partialAliasArgs(alias *tree.Template, deduced []tree.Arg, pos source.Pos) []tree.Arg {
	info := c.template(alias)
	args := slices.Clone(deduced)
	for i, arg := range args {
		switch {
		case !isMissing(arg):
		case info.hasDefault(i):
			args[i] = c.missingArg(info, args[:i], pos)
		default:
			args[i] = c.genericArg(i, alias.Params[i])
		}
	}
	return args
}

// aliasCanName reports whether the arguments of an alias can be deduced from t, and give t back.
func (c *Checker) aliasCanName(alias *tree.Template, t *tree.Type, pos source.Pos) bool {
	d := c.newDeduction(alias.Params)
	if !d.typ(c.aliasPattern(alias, pos).Unqual, t.Unqual, false) {
		return false
	}
	var named *tree.Type
	c.withSFINAE(func() {
		if args := d.complete(c.template(alias), pos); args != nil {
			named = c.specializedType(alias, asWritten(args, pos), pos).Unqual
		}
	})
	return named == t.Unqual
}
