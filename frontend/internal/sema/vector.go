package sema

import (
	"slices"
	"strconv"
	"strings"

	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// swizzleLanes returns the lanes that a name such as xy, s01 or hi selects, or nil.
func swizzleLanes(name string, length int) (lanes []int) {
	if half := slices.Index([]string{"lo", "hi", "even", "odd"}, name); half >= 0 {
		count := (length + 1) / 2
		for i := range count {
			lane := [...]int{i, count + i, 2 * i, 2*i + 1}[half]
			if lane >= length {
				lane = -1
			}
			lanes = append(lanes, lane)
		}
		return lanes
	}
	letters := "xyzw"
	if name[0]|0x20 == 's' {
		name, letters = strings.ToLower(name[1:]), "0123456789abcdef"
	} else if strings.Contains("rgba", name[:1]) {
		letters = "rgba"
	}
	for _, letter := range name {
		lane := strings.IndexRune(letters, letter)
		if lane < 0 || lane >= length {
			return nil
		}
		lanes = append(lanes, lane)
	}
	return lanes
}

func (c *Checker) swizzle(x tree.Expr, name string, pos source.Pos) tree.Expr {
	t := x.Type()
	lanes := swizzleLanes(name, int(t.Len))
	if lanes == nil {
		return c.badf(pos, "illegal vector component name '%s' for type %s", name, t)
	}
	if inner, ok := x.(*tree.Shuffle); ok && inner.Y == nil && !slices.Contains(lanes, -1) {
		for i, lane := range lanes {
			lanes[i] = inner.Lanes[lane]
		}
		x = inner.X
	}
	if len(lanes) == 1 {
		return c.lane(x, constant(c.basic.integer, tree.IntValue(int64(lanes[0])), pos), pos)
	}
	result := c.types.Sequence(tree.ExtVector, t.Elem, int64(len(lanes)), nil)
	if sorted := slices.Sorted(slices.Values(lanes)); len(slices.Compact(sorted)) < len(lanes) || x.Category() == tree.PRValue {
		return &tree.Shuffle{Typed: prvalue(result, pos), X: c.value(x), Lanes: lanes}
	}
	return &tree.Shuffle{Typed: lvalue(c.types.Qualified(result, t.Quals&tree.CV), pos), X: x, Lanes: lanes}
}

func (c *Checker) lane(x, index tree.Expr, pos source.Pos) tree.Expr {
	t := x.Type()
	if x.Category() == tree.PRValue {
		return &tree.Lane{Typed: prvalue(t.Elem, pos), X: c.value(x), Index: index}
	}
	return &tree.Lane{Typed: like(x, c.types.Qualified(t.Elem, t.Quals&(tree.CV|tree.SpaceMask))), X: x, Index: index}
}

// convertsToVector reports whether a value of type from becomes the vector to without a cast.
func convertsToVector(from, to *tree.Type) bool {
	if !from.IsVector() {
		return to.Kind == tree.ExtVector && from.IsArithmetic()
	}
	return from.Size() == to.Size() && (from.Kind != tree.ExtVector || to.Kind != tree.ExtVector)
}

func (c *Checker) splat(x tree.Expr, t *tree.Type) tree.Expr {
	return &tree.Cast{Typed: prvalue(t, x.Pos()), Kind: tree.Splat, X: c.convertScalar(x, t.Elem)}
}

// commonVector converts the operands of an operator, at least one of them a vector, to one type. It returns nil if it cannot.
func (c *Checker) commonVector(x, y tree.Expr) (tree.Expr, tree.Expr) {
	a, b := x.Type(), y.Type()
	switch {
	case a == b:
		return x, y
	case !a.IsVector() || b.Kind == tree.ExtVector && a.Kind == tree.Vector:
		y, x = c.commonVector(y, x)
		return x, y
	case b.IsVector() && convertsToVector(b, a):
		return x, c.convertScalar(y, a)
	case b.IsArithmetic() && (a.Elem.IsFloating() || !b.IsFloating()):
		return x, c.splat(y, a)
	}
	return nil, nil
}

// maskType is the result of comparing vectors.
func (c *Checker) maskType(t *tree.Type) *tree.Type {
	lane := c.types.Integer(t.Elem.Size(), false)
	if lane.Kind == tree.SChar {
		lane = c.basic.char
	}
	return c.types.Sequence(t.Kind, lane, t.Len, nil)
}

func (c *Checker) vectorBinary(op token.Kind, left, right tree.Expr, pos source.Pos) tree.Expr {
	x, y := c.commonVector(left, right)
	if a, b := left.Type(), right.Type(); (op == token.Shl || op == token.Shr) && a.IsVector() && b.IsVector() && a.Len == b.Len {
		x, y = left, c.convertLanes(right, a)
	}
	if x == nil || needsIntegers(op) && (!x.Type().Elem.IsInteger() || !right.Type().Lane().IsIntegral()) {
		return c.invalidOperands(left, right, pos)
	}
	t := x.Type()
	switch {
	case op == token.AndAnd || op == token.OrOr:
		bitwise, zero := token.Amp, &tree.Zero{Typed: prvalue(t, pos)}
		if op == token.OrOr {
			bitwise = token.Pipe
		}
		return c.vectorBinary(bitwise, c.vectorBinary(token.Ne, x, zero, pos), c.vectorBinary(token.Ne, y, zero, pos), pos)
	case op.IsComparison():
		t = c.maskType(t)
	}
	return &tree.Binary{Typed: prvalue(t, pos), Op: op, X: x, Y: y}
}

func (c *Checker) convertLanes(x tree.Expr, t *tree.Type) tree.Expr {
	if x.Type() == t.Unqual {
		return x
	}
	return &tree.Cast{Typed: prvalue(t, x.Pos()), Kind: tree.Arithmetic, X: x}
}

func (c *Checker) vectorChoice(cond, then, otherwise tree.Expr, pos source.Pos) tree.Expr {
	mask := cond.Type()
	if a, b := then.Type(), otherwise.Type(); a.IsArithmetic() && b.IsArithmetic() {
		then = c.splat(then, c.types.Sequence(mask.Kind, c.commonArithmetic(a, b), mask.Len, nil))
	}
	x, y := c.commonVector(then, otherwise)
	if x == nil || !mask.Elem.IsInteger() || x.Type().Len != mask.Len || x.Type().Size() != mask.Size() {
		return c.badf(pos, "vector condition type %s does not fit the operands %s and %s", mask, then.Type(), otherwise.Type())
	}
	// OpenCL's vectors go by the sign bit, and GNU's by any bit.
	test := token.Ne
	if mask.Kind == tree.ExtVector {
		test, cond = token.Lt, c.convertLanes(cond, c.maskType(mask))
	}
	cond = c.vectorBinary(test, cond, &tree.Zero{Typed: prvalue(cond.Type(), pos)}, pos)
	return &tree.Conditional{Typed: prvalue(x.Type(), pos), Cond: cond, Then: x, Else: y}
}

func (c *Checker) shuffleVector(args []tree.Expr, pos source.Pos) tree.Expr {
	if len(args) < 3 {
		return c.badf(pos, "__builtin_shufflevector takes two vectors and at least one index")
	}
	x, y := c.value(args[0]), c.value(args[1])
	t := x.Type()
	if !t.IsVector() || y.Type() != t {
		return c.badf(pos, "the first two arguments of __builtin_shufflevector must be vectors of one type, not %s and %s", t, y.Type())
	}
	var lanes []int
	for i, arg := range args[2:] {
		lane, ok := c.immediate(arg, "index "+strconv.Itoa(i)+" of __builtin_shufflevector", -1, 2*t.Len-1)
		if !ok {
			return c.bad(pos)
		}
		lanes = append(lanes, int(lane))
	}
	return &tree.Shuffle{Typed: prvalue(c.types.Sequence(t.Kind, t.Elem, int64(len(lanes)), nil), pos), X: x, Y: y, Lanes: lanes}
}
