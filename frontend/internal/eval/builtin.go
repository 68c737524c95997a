package eval

import (
	"strings"

	"gocc/internal/core/tree"
)

// builtinCall is a call of a builtin whose arguments have been evaluated. Builtins are told
// apart by their rows' operands: a routine, an intrinsic or a C function, and a detail after it.
type builtinCall struct {
	*run
	x      *tree.BuiltinCall
	args   []tree.Value
	detail string
}

// builtin evaluates the builtins that Clang allows in a constant expression.
func (r *run) builtin(x *tree.BuiltinCall) tree.Value {
	c := &builtinCall{run: r, x: x}
	name := x.Builtin.Operand
	if i := strings.IndexAny(name, " .|"); i >= 0 {
		c.detail = name[i+1:]
		name = name[:i]
	}
	// These do not evaluate all of their arguments.
	switch {
	case x.Builtin.Needs != "":
		return c.refuse()
	case name == "is-constant-evaluated":
		return tree.BoolValue(r.isConstantEvaluated(x.At))
	case name == "assume":
		return tree.Value{}
	case name == "constant_p":
		v := r.operand(x.Args[0])
		known := r.failure == nil && (v.Object == nil || v.Object.IsString)
		if r.mode == Potential {
			return r.giveUp()
		}
		if r.mode != Fold {
			r.failure = nil
		}
		return tree.BoolValue(known)
	case name == "object-size":
		// Sema has folded what is known, and the rest is as good as unknown unless an optimizer may still find out.
		if r.mode == Fold {
			return c.refuse()
		}
		// Types 0 and 1 ask for an upper bound, which is -1, and types 2 and 3 for a lower one, which is 0.
		sizeType := r.operand(x.Args[1]).Int()
		return tree.IntValue(sizeType>>1 - 1).Wrapped(x.T)
	}
	for _, arg := range x.Args {
		c.args = append(c.args, r.operand(arg))
	}
	if r.failure != nil {
		return tree.Value{}
	}
	// Each family reports whether it has computed the call.
	for _, family := range [...]func(string) (tree.Value, bool){c.whole, c.onMemory, c.eachLane} {
		if v, ok := family(name); ok {
			return v
		}
	}
	return c.refuse()
}

func (c *builtinCall) refuse() tree.Value {
	return c.fail(c.x.At, "this call of "+c.x.Builtin.Name+" is not allowed in a constant expression")
}

func (c *builtinCall) typeOf(i int) *tree.Type { return c.x.Args[i].Type() }

// whole evaluates what does not work lane by lane.
func (c *builtinCall) whole(name string) (tree.Value, bool) {
	switch name {
	case "expect", "identity":
		return c.args[0], true
	case "assume-aligned":
		return c.args[0], c.mode != Fold
	case "complex":
		return c.onComplex()
	case "overflow":
		return c.overflow(), true
	case "carry":
		return c.carry(), true
	case "align":
		return c.align()
	case "reduce":
		return c.reduce()
	case "fpclassify":
		return c.args[classIndex(c.args[5], c.typeOf(5))], true
	}
	return tree.Value{}, false
}

// eachLane evaluates a builtin on numbers, for scalars or for every lane of vectors.
func (c *builtinCall) eachLane(name string) (tree.Value, bool) {
	if len(c.args) == 0 || !c.typeOf(0).Lane().IsArithmetic() {
		return tree.Value{}, false
	}
	t := c.typeOf(0).Lane()
	compute := c.onIntegers
	if t.IsFloating() {
		compute = c.onFloats
	}
	if !c.x.T.IsVector() {
		return compute(name, c.args, t)
	}
	allKnown := true
	lanes := make([]tree.Value, len(c.args))
	result := c.vectorOf(c.x.T, func(lane int64) tree.Value {
		for i, arg := range c.args {
			lanes[i] = arg
			if c.typeOf(i).IsVector() {
				lanes[i] = laneOf(arg, c.typeOf(i), lane)
			}
		}
		v, known := compute(name, lanes, t)
		allKnown = allKnown && known
		return v
	})
	return result, allKnown
}
