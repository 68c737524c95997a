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
