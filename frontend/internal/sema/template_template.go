package sema

import "gocc/internal/core/tree"

// fitsParameter reports whether a template can be the argument of a template template parameter. [temp.arg.template]
//
//	template <template <class T, T...> class> struct Takes;
//	template <class...> struct List; // does not fit: its second argument would be a value
func (c *Checker) fitsParameter(arg *tree.Template, parameter tree.Parameter) bool {
	wanted, own := parameter.Params, arg.Params
	if arg.Kind == tree.ParamTemplate || wanted == nil {
		return true
	}
	next := 0
	for _, p := range wanted {
		if p.IsPack {
			return areOfKind(own[next:], p.Kind)
		}
		if next == len(own) || own[next].Kind != p.Kind {
			return false
		}
		if !own[next].IsPack {
			next++
		}
	}
	return next == len(own) || own[next].IsPack || c.template(arg).hasDefault(next)
}

func areOfKind(params []tree.Parameter, kind tree.ArgKind) bool {
	for _, p := range params {
		if p.Kind != kind {
			return false
		}
	}
	return true
}

// checkAsConstrained demands that a template template parameter with constraints takes no template that has more.
// The parameter follows those of list that are done. [temp.arg.template]
func (c *Checker) checkAsConstrained(list *parameterList, done []tree.Arg, w writtenArg) bool {
	param := list.params[len(done)]
	own := c.template(w.Template).constraints
	h := header{params: param.Params, requires: param.Requires}
	if own == nil || !h.isConstrained() {
		return true
	}
	outer := c.substituting(c.bind(list, done))
	h.kinds = c.openParameters(param.Params)
	wanted := c.constraintsOf(h, nil)
	c.leave(outer)
	if c.isAsConstrained(wanted, own) {
		return true
	}
	c.errorf(w.pos, "%s is more constrained than the template template parameter", w.Template).
		note(param.Pos(), "template parameter is declared here")
	return false
}
