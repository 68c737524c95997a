package sema

import (
	"slices"
	"strconv"
	"strings"

	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// There are two kinds of vector: GNU's, of vector_size, and OpenCL's, of ext_vector_type. Only the second has named
// components, and is made from a scalar without a cast. No standard has either, so the rules here are Clang's.

// swizzleLanes returns the lanes that a name such as xy, s01 or hi selects, or nil.
func swizzleLanes(name string, length int) (lanes []int) {
	switch name {
	case "lo":
		return halfOfLanes(length, 0, 1)
	case "hi":
		return halfOfLanes(length, (length+1)/2, 1)
	case "even":
		return halfOfLanes(length, 0, 2)
	case "odd":
		return halfOfLanes(length, 1, 2)
	}
	letters := "xyzw"
	switch name[0] {
	case 's', 'S':
		name = strings.ToLower(name[1:])
		letters = "0123456789abcdef"
	case 'r', 'g', 'b', 'a':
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

// halfOfLanes selects half of a vector. An odd length is rounded up by a lane that is undefined, which is -1.
func halfOfLanes(length, first, stride int) []int {
	lanes := make([]int, (length+1)/2)
	for i := range lanes {
		lanes[i] = first + i*stride
		if lanes[i] >= length {
			lanes[i] = -1
		}
	}
	return lanes
}

// swizzle checks x.name for one of OpenCL's vectors.
func (c *Checker) swizzle(x tree.Expr, name string, pos source.Pos) tree.Expr {
	t := x.Type()
	lanes := swizzleLanes(name, int(t.Len))
	if lanes == nil {
		return c.badf(pos, "illegal vector component name '%s' for type %s", name, t)
	}
	// v.zyx.xy is v.zy, so that it can be assigned to.
	if inner, ok := x.(*tree.Shuffle); ok && inner.Y == nil && !slices.Contains(lanes, -1) {
		for i, lane := range lanes {
			lanes[i] = inner.Lanes[lane]
		}
		x = inner.X
	}
	if len(lanes) == 1 {
		return c.lane(x, c.intConstant(int64(lanes[0]), pos), pos)
	}
	result := c.types.Sequence(tree.ExtVector, t.Elem, int64(len(lanes)), nil)
	distinct := slices.Compact(slices.Sorted(slices.Values(lanes)))
	if len(distinct) < len(lanes) || x.Category() == tree.PRValue {
		return &tree.Shuffle{Typed: prvalue(result, pos), X: c.value(x), Lanes: lanes}
	}
	return &tree.Shuffle{Typed: lvalue(c.types.Qualified(result, t.Quals&tree.CV), pos), X: x, Lanes: lanes}
}

// lane selects one element of the vector x.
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

// splat makes a vector with the scalar x in every lane.
func (c *Checker) splat(x tree.Expr, t *tree.Type) tree.Expr {
	return &tree.Cast{Typed: prvalue(t, x.Pos()), Kind: tree.Splat, X: c.convertScalar(x, t.Elem)}
}

// commonVector converts the operands of an operator, at least one of them a vector, to one type.
// It returns nil if it cannot.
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

// vectorBinary applies op lane by lane.
func (c *Checker) vectorBinary(op token.Kind, left, right tree.Expr, pos source.Pos) tree.Expr {
	x, y := c.commonVector(left, right)
	a, b := left.Type(), right.Type()
	if isShift(op) && a.IsVector() && b.IsVector() && a.Len == b.Len {
		// The counts may have lanes of another width.
		x, y = left, c.convertLanes(right, a)
	}
	if x == nil || needsIntegers(op) && (!x.Type().Elem.IsInteger() || !b.Lane().IsIntegral()) {
		return c.invalidOperands(left, right, pos)
	}
	t := x.Type()
	switch {
	case isLogical(op):
		// Nothing is short-circuited: x && y is (x != 0) & (y != 0).
		bitwise := token.Amp
		if op == token.OrOr {
			bitwise = token.Pipe
		}
		zero := &tree.Zero{Typed: prvalue(t, pos)}
		x, y = c.vectorBinary(token.Ne, x, zero, pos), c.vectorBinary(token.Ne, y, zero, pos)
		return c.vectorBinary(bitwise, x, y, pos)
	case op.IsComparison():
		t = c.maskType(t)
	}
	return &tree.Binary{Typed: prvalue(t, pos), Op: op, X: x, Y: y}
}

// convertLanes converts the value of each lane, where a cast between vectors would keep the bits.
func (c *Checker) convertLanes(x tree.Expr, t *tree.Type) tree.Expr {
	if x.Type() == t.Unqual {
		return x
	}
	return &tree.Cast{Typed: prvalue(t, x.Pos()), Kind: tree.Arithmetic, X: x}
}

// vectorChoice checks cond ? then : otherwise, where cond is a vector that chooses for each lane.
func (c *Checker) vectorChoice(cond, then, otherwise tree.Expr, pos source.Pos) tree.Expr {
	mask := cond.Type()
	if a, b := then.Type(), otherwise.Type(); a.IsArithmetic() && b.IsArithmetic() {
		then = c.splat(then, c.types.Sequence(mask.Kind, c.commonArithmetic(a, b), mask.Len, nil))
	}
	x, y := c.commonVector(then, otherwise)
	if x == nil || !mask.Elem.IsInteger() || x.Type().Len != mask.Len || x.Type().Size() != mask.Size() {
		return c.badf(pos, "vector condition type %s does not fit the operands %s and %s",
			mask, then.Type(), otherwise.Type())
	}
	// OpenCL's vectors go by the sign bit, and GNU's by any bit.
	test := token.Ne
	if mask.Kind == tree.ExtVector {
		test = token.Lt
		cond = c.convertLanes(cond, c.maskType(mask))
	}
	cond = c.vectorBinary(test, cond, &tree.Zero{Typed: prvalue(cond.Type(), pos)}, pos)
	return &tree.Conditional{Typed: prvalue(x.Type(), pos), Cond: cond, Then: x, Else: y}
}

// shuffleVector checks __builtin_shufflevector(x, y, lanes...), which numbers the lanes of y after those of x.
func (c *Checker) shuffleVector(args []tree.Expr, pos source.Pos) tree.Expr {
	if len(args) < 3 {
		return c.badf(pos, "__builtin_shufflevector takes two vectors and at least one index")
	}
	x, y := c.value(args[0]), c.value(args[1])
	t := x.Type()
	if !t.IsVector() || y.Type() != t {
		const message = "the first two arguments of __builtin_shufflevector must be vectors of one type, not %s and %s"
		return c.badf(pos, message, t, y.Type())
	}
	var lanes []int
	for i, arg := range args[2:] {
		lane, ok := c.immediate(arg, "index "+strconv.Itoa(i)+" of __builtin_shufflevector", -1, 2*t.Len-1)
		if !ok {
			return c.bad(pos)
		}
		lanes = append(lanes, int(lane))
	}
	result := c.types.Sequence(t.Kind, t.Elem, int64(len(lanes)), nil)
	return &tree.Shuffle{Typed: prvalue(result, pos), X: x, Y: y, Lanes: lanes}
}
