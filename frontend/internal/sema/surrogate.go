package sema

import (
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// An object that converts to a pointer to a function can be called as that function. Such a surrogate competes with
// the object's own operator(). [over.call.object]
//
//	struct S { using F = int (*)(long); operator F() const; int operator()(char, char); };
//	int n = S()(1); // converts, and calls through the pointer

// winningSurrogate returns the type of the pointer through which to call an object, or nil to call an operator().
func (c *Checker) winningSurrogate(operators *overloadSet, args []tree.Expr, pos source.Pos) *tree.Type {
	object := operators.object
	var all []*candidate
	for _, target := range c.conversionTargets(object.Type(), pos) {
		pointer := c.decayed(target.NonReference())
		if !isFunctionPointer(pointer) {
			continue
		}
		if cand := c.surrogateCandidate(object, pointer, args); cand != nil {
			all = append(all, cand)
		}
	}
	if all == nil {
		return nil
	}
	call := callSite{object: object, args: args, pos: pos, holder: operators.holder}
	for _, d := range operators.overloads {
		all = append(all, c.candidateFor(d, &call))
	}
	r := c.choose(all)
	if r.best == nil || r.ambiguous || r.best.fn != nil {
		return nil
	}
	return r.best.builtIn[0]
}

// surrogateCandidate ranks like a built-in operator on the pointer. It returns nil if that is not viable.
func (c *Checker) surrogateCandidate(object tree.Expr, pointer *tree.Type, args []tree.Expr) *candidate {
	params := pointer.Elem.Params
	if len(args) < len(params) || len(args) > len(params) && !pointer.Elem.Variadic {
		return nil
	}
	conversions := []conversion{c.conversionTo(object, pointer, false)}
	for i, arg := range args {
		if i < len(params) {
			conversions = append(conversions, c.conversionTo(arg, params[i], false))
		} else {
			conversions = append(conversions, conversion{rank: ellipsis})
		}
	}
	for _, conv := range conversions {
		if conv.rank == impossible {
			return nil
		}
	}
	return &candidate{builtIn: []*tree.Type{pointer}, conversions: conversions, viable: true}
}

func isFunctionPointer(t *tree.Type) bool {
	return t.Kind == tree.Pointer && t.Elem.Kind == tree.Function
}
