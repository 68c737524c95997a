package sema

import (
	"slices"

	"gocc/frontend/internal/eval"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/target"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// The length of a variable-length array is a hidden variable, which a statement sets where the type is written.
// Sizes and pointer arithmetic are rewritten in terms of it, so only the array's own memory is left to codegen.

const bypassesVariableType = "jump bypasses the declaration of a variably modified type"

// mayEvaluateBounds reports whether there is a block here that could compute the length of an array.
func (c *Checker) mayEvaluateBounds() bool {
	return c.fn != nil && c.scope.kind == blockScope && !c.inSFINAE()
}

// boundVaries reports whether an array's size is no constant, in a place where it need not be one.
func (c *Checker) boundVaries(size tree.Expr) bool {
	mayVary := c.scope.kind == paramScope || c.mayEvaluateBounds()
	if isBad(size) || c.inSFINAE() || !mayVary {
		return false
	}
	_, failure := c.eval.Value(size, eval.Initial)
	return failure != nil && !followsFromError(failure)
}

// evaluatedOperand checks e as code that runs, even inside an operand that does not.
func (c *Checker) evaluatedOperand(e syntax.Expr) tree.Expr {
	defer c.setEvaluation(c.setEvaluation(potentiallyEvaluated))
	return c.resolved(c.expr(e))
}

// variableArray returns the type elem[size], and emits the statement that sets its length.
// In a prototype the size is not evaluated. (C17 6.7.6.2)
func (c *Checker) variableArray(elem *tree.Type, size syntax.Expr) *tree.Type {
	if c.scope.kind == paramScope {
		return c.types.VariableArray(elem, &c.types.UnspecifiedBound)
	}
	pos := syntax.Start(size)
	if c.Target.Arch == target.NVPTX || c.Target.Arch == target.AMDGCN && c.Target.LLVM == target.LLVM14 {
		c.deviceErrorf(pos, "cannot use variable-length arrays in device code for this target")
	}
	length := c.contextualIntegral(c.expr(size))
	if isBad(length) || !c.complete(elem, pos, "array has incomplete element type %s") {
		return c.basic.invalid
	}
	entity := c.entity(c.Names.Intern("vla.length"), pos)
	v := &tree.Var{Symbol: tree.Symbol{Entity: entity, Type: c.basic.size}, Defined: true}
	c.emit(&tree.Eval{X: c.assignment(token.Assign, c.variableRef(v, pos), c.convertScalar(length, v.Type), pos)})
	return c.types.VariableArray(elem, v)
}

// emitted returns the number of statements in the current block so far.
func (c *Checker) emitted() int {
	if c.fn == nil {
		return 0
	}
	return len(c.fn.block.Stmts)
}

// takeBounds takes back the statements that a type has emitted, so that they can be part of the expression that
// names it.
func (c *Checker) takeBounds(first int) []tree.Stmt {
	if c.emitted() <= first {
		return nil
	}
	block := c.fn.block
	bounds := slices.Clone(block.Stmts[first:])
	block.Stmts = block.Stmts[:first]
	return bounds
}

// typeWithBounds checks a type inside an expression, as in (int (*)[n++])p. The statements are for afterBounds.
func (c *Checker) typeWithBounds(id *syntax.TypeID) (*tree.Type, []tree.Stmt) {
	first := c.emitted()
	t := c.typeID(id)
	return t, c.takeBounds(first)
}

// afterBounds returns x, preceded by what sets the lengths in its type.
func afterBounds(bounds []tree.Stmt, x tree.Expr) tree.Expr {
	for _, s := range slices.Backward(bounds) {
		if bound, ok := s.(*tree.Eval); ok && !isBad(x) {
			x = &tree.Comma{Typed: like(x, x.Type()), X: bound.X, Y: x}
		}
	}
	return x
}

// lengthOf returns the number of elements in an array.
func (c *Checker) lengthOf(t *tree.Type, pos source.Pos) tree.Expr {
	switch {
	case t.Bound == nil:
		return c.sizeConstant(t.Len, pos)
	case t.Bound != &c.types.UnspecifiedBound:
		return c.value(c.variableRef(t.Bound, pos))
	case !c.mayRun():
		return imagined(c.basic.size, pos)
	}
	return c.badf(pos, "the length of the array %s is not known here", t)
}

// sizeOf returns the bytes in t, which are computed at run time if need be.
func (c *Checker) sizeOf(t *tree.Type, pos source.Pos) tree.Expr {
	if !t.HasVariableSize() {
		return c.sizeConstant(t.Size(), pos)
	}
	return c.binary(token.Star, c.lengthOf(t, pos), c.sizeOf(t.Elem, pos), pos)
}

func hasVariableStride(t *tree.Type) bool { return t.Kind == tree.Pointer && t.Elem.HasVariableSize() }

func (c *Checker) asBytePointer(pointer tree.Expr) tree.Expr {
	quals := pointer.Type().Elem.Quals &^ tree.AlignMask
	return c.convertScalar(pointer, c.types.Pointer(c.types.Qualified(c.basic.char, quals)))
}

// stride returns the bytes by which a pointer of type t moves.
func (c *Checker) stride(t *tree.Type, pos source.Pos) tree.Expr {
	return c.convertScalar(c.sizeOf(t.Elem, pos), c.basic.long)
}

// moveByArrays moves a pointer to a variable-length array by whole arrays.
func (c *Checker) moveByArrays(op token.Kind, pointer, index tree.Expr, pos source.Pos) tree.Expr {
	bytes := c.binary(token.Star, c.convertScalar(index, c.basic.long), c.stride(pointer.Type(), pos), pos)
	return c.convertScalar(c.binary(op, c.asBytePointer(pointer), bytes, pos), pointer.Type())
}

func (c *Checker) variablePointerArithmetic(op token.Kind, x, y tree.Expr, pos source.Pos) tree.Expr {
	switch a, b := x.Type(), y.Type(); {
	case b.IsUnscopedIntegral():
		return c.moveByArrays(op, x, y, pos)
	case op == token.Plus && a.IsUnscopedIntegral():
		return c.moveByArrays(op, y, x, pos)
	case op == token.Minus && a.Kind == b.Kind && c.areCompatible(a.Elem, b.Elem):
		bytes := c.binary(op, c.asBytePointer(x), c.asBytePointer(y), pos)
		return c.binary(token.Slash, bytes, c.stride(a, pos), pos)
	}
	return c.invalidOperands(x, y, pos)
}

// admitVariablyModified checks where a name with such a type is declared, and keeps jumps out of its scope.
// (C17 6.7.6.2)
func (c *Checker) admitVariablyModified(d *declarator) bool {
	switch {
	case d.home.kind != blockScope || c.fn == nil:
		c.errorf(d.Pos(), "only a variable or typedef in a function can have the variably modified type %s", d.t)
	case d.has(syntax.Extern) || d.t.Kind == tree.Function && !d.has(syntax.Typedef):
		c.errorf(d.Pos(), "a name with linkage cannot have the variably modified type %s", d.t)
	case d.t.HasVariableSize() && (d.has(syntax.Static|syntax.ThreadLocal|syntax.Constexpr) || d.hasAttr("shared")):
		c.errorf(d.Pos(), "a variable-length array cannot have static storage duration")
	default:
		c.guardScope(d.Pos(), d.t, bypassesVariableType)
		return true
	}
	// The name is still declared, so that its uses bring no more errors.
	entity := tree.Entity{Name: d.name, Pos: d.Pos(), Invalid: true}
	c.add(d.home, newVar(entity, c.basic.invalid))
	return false
}

// declareVariableArray declares a local array whose size varies. Its Init is that of one element.
func (c *Checker) declareVariableArray(d *declarator) *tree.Var {
	v := c.newVariable(d)
	v.Defined = true
	v.Referenced = allowsUnused(d)
	pos := d.Pos()
	c.refuseInCoroutine(pos, "a variable-length array")
	elem := d.t.Innermost()
	c.addUnique(d.home, v)
	in := initializer{pos: pos}
	if d.Init != nil {
		if list := c.initializerOf(d.Init).list; list == nil || !c.onlyZeroes(elem, list) {
			c.errorf(d.Init.Pos(), "variable-sized object may not be initialized")
		}
		in.given = true
	}
	if !c.completeObject(elem, pos, "variable") {
		return v
	}
	if x := c.initialize(elem, in, "a variable"); !isUninitialized(x) {
		v.Init = x
	}
	c.needDestructor(elem, pos)
	var count tree.Expr = c.sizeConstant(1, pos)
	for t := d.t; t.Kind == tree.Array; t = t.Elem {
		count = c.binary(token.Star, count, c.lengthOf(t, pos), pos)
	}
	c.emit(&tree.Declare{Var: v, Count: count})
	c.fn.live = &liveVar{v: v, outer: c.fn.live, guard: bypassesVariableType, mustEnd: true}
	return v
}

// onlyZeroes reports whether a list is {}, or the {0} that nvcc and GCC also take for an array of scalars in C++.
func (c *Checker) onlyZeroes(elem *tree.Type, list *braceList) bool {
	if len(list.elements) != 1 {
		return len(list.elements) == 0
	}
	isZeroable := elem.IsArithmetic() && elem.Kind != tree.Enumeration || elem.Kind == tree.Pointer
	return c.Lang.Offload == lang.CUDA && !c.isC() && isZeroable && isNullConstant(list.elements[0])
}

// evaluateBounds evaluates the sizes in a parameter's type on entry to the function, and gives v the type that has
// them:
//
//	void f(int n, double a[n][n]) { ... }
func (c *Checker) evaluateBounds(v *tree.Var, p *syntax.Param) {
	if v.Type.Kind != tree.Pointer && !v.Type.IsReference() {
		return
	}
	if len(p.Chunks) == 0 && !v.Type.IsVariablyModified() {
		return
	}
	again := *p // to be checked once more, now in a block
	defer c.pop(c.push(blockScope))
	if last := len(p.Chunks) - 1; last >= 0 {
		// The outermost length is lost to the pointer, and only its side effects remain.
		if outermost, ok := p.Chunks[last].(*syntax.ArrayChunk); ok && outermost.Size != nil {
			unbounded := &syntax.ArrayChunk{At: outermost.At, Quals: outermost.Quals}
			again.Chunks = slices.Clone(p.Chunks)
			again.Chunks[last] = unbounded
			size := c.integerOperand(outermost.Size, "array size")
			if c.boundVaries(size) && c.hasSideEffects(size) {
				c.emit(&tree.Eval{X: c.discarded(c.expr(outermost.Size))})
			}
		}
	}
	if v.Type.IsVariablyModified() {
		c.eachParameter(&again, func(t *tree.Type) { v.Type = c.adjustParameter(t, &again) })
	}
}
