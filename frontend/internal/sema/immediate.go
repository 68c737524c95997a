package sema

import (
	"gocc/frontend/internal/eval"
	"gocc/frontend/internal/reach"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// A call of a consteval function is evaluated as soon as it is built, and replaced with its result. One that is no
// constant stays in the tree, since it may yet turn out to be the argument of another, or part of a constant
// initializer. What is still there when a body or initializer is complete is an error, or makes the function
// immediate itself. [expr.const]

// immediates is what the unit has shown of consteval. Code that has none pays for none of this.
type immediates struct {
	// areDeclared says that there is one outside namespace std, so that a function has to be checked before a call
	// of it, to tell whether it has become immediate.
	areDeclared bool
	areUsed     bool // by code that may run
}

// declareConsteval applies the specifier to a function. [dcl.constexpr]
func (c *Checker) declareConsteval(f *tree.Func) {
	f.Immediate = true
	if f.Kind == tree.Destructor || isAllocationName(c.text(f.Name)) || f.Side == tree.Kernel {
		c.errorf(f.Pos, "a destructor, an allocation function or a kernel cannot be consteval")
		f.Immediate = false
	}
	outermost := f.Parent
	for outermost.Info().Parent != nil && outermost.Info().Parent != c.global.owner {
		outermost = outermost.Info().Parent
	}
	if outermost.Info().Name != c.words.std {
		c.immediates.areDeclared = true
	}
}

// inImmediateContext reports whether the code being checked runs only during constant evaluation.
func (c *Checker) inImmediateContext() bool {
	return !c.mayRun() || c.fn != nil && (c.fn.Immediate || c.fn.inConstevalBranch)
}

// mayEscalate reports whether f becomes immediate where another function would be in error: it is a lambda, a defaulted
// function or a specialization of a constexpr template.
func (c *Checker) mayEscalate(f *tree.Func) bool {
	info := c.function(f)
	return f.Constexpr && f.Kind != tree.Destructor && !f.Virtual &&
		(info.lambda != nil || info.isDefaultedAtFirst() || info.isInstantiated())
}

// runsInProgram reports whether the program needs a function that code which may run has named.
func (c *Checker) runsInProgram(f *tree.Func, pos source.Pos) bool {
	if c.immediates.areDeclared && !c.inImmediateContext() && c.mayEscalate(f) {
		c.needBody(f, pos)
	}
	if f.Immediate {
		c.immediates.areUsed = true
		return false
	}
	if f.Constexpr && (c.fn == nil || c.fn.Func != f) && !c.inImmediateContext() {
		c.function(f).isCalledAtRunTime = true
	}
	return true
}

// immediately returns the result of x, which calls f, if that is an immediate invocation and a constant, and else x.
func (c *Checker) immediately(f *tree.Func, x tree.Expr) tree.Expr {
	if !f.Immediate || c.inImmediateContext() || isBad(x) {
		return x
	}
	v, failure := c.eval.Value(x, eval.Strict)
	if failure != nil {
		return x
	}
	tree.Walk(&tree.Eval{X: x}, true, func(operand tree.Expr, _ bool) {
		if ref, ok := operand.(*tree.VarRef); ok {
			c.forgetUse(ref)
		}
	})
	t, pos := x.Type(), x.Pos()
	switch {
	case t.Kind == tree.Void:
		return c.nothing(pos)
	case x.Category() != tree.PRValue:
		return &tree.Deref{Typed: like(x, t), X: c.knownValue(c.types.Pointer(t), v, pos)}
	case t.LivesInMemory() && (len(v.Object.Relocs) > 0 || t.Innermost().Class.PassedIndirectly):
		// A variable with the same value stands for it, so that what it points to and its virtual tables are emitted.
		holder := c.newConstant(t, pos)
		holder.Value = v.Object
		c.defineConstant(holder)
		c.useVariable(&tree.VarRef{Typed: lvalue(holder.Type, pos), Var: holder})
	case !t.LivesInMemory() && !t.HasLanes():
		return c.knownValue(t, v, pos)
	}
	return constant(t, v, pos)
}

// immediateIn returns the immediate function that x calls or names, or nil.
func immediateIn(x tree.Expr) *tree.Func {
	var f *tree.Func
	switch x := x.(type) {
	case *tree.Call:
		f = x.Func
	case *tree.Construct:
		f = x.Ctor
	case *tree.FuncRef:
		f = x.Func
	case *tree.Constant:
		if x.Value.Object != nil {
			f, _ = x.Value.Object.Decl.(*tree.Func)
		}
	}
	if f == nil || !f.Immediate {
		return nil
	}
	return f
}

// leftImmediates returns the outermost uses of immediate functions in some statements.
func leftImmediates(stmts ...tree.Stmt) (left []tree.Expr) {
	isNested := map[tree.Expr]bool{}
	tree.Walk(&tree.Block{Stmts: stmts}, true, func(x tree.Expr, _ bool) {
		if immediateIn(x) == nil || isNested[x] {
			return
		}
		left = append(left, x)
		tree.Walk(&tree.Eval{X: x}, true, func(operand tree.Expr, _ bool) { isNested[operand] = true })
	})
	return left
}

// settleImmediates deals with the uses of immediate functions that are left in the body of f.
//
//	consteval int twice(int n) { return 2 * n; }
//	auto l = [](int n) { return twice(n); }; // is immediate too
//	int f(int n) { return twice(n); }        // is an error
func (c *Checker) settleImmediates(f *tree.Func, body *tree.Block) {
	if !c.immediates.areUsed || f.Immediate {
		return
	}
	var stmts []tree.Stmt
	for _, e := range f.Inits {
		stmts = append(stmts, &tree.Eval{X: e.Value})
	}
	left := leftImmediates(append(stmts, body)...)
	if left != nil && c.mayEscalate(f) && !c.function(f).isCalledAtRunTime {
		f.Immediate = true
		c.function(f).escalatedBy = left[0]
		c.immediates.areDeclared = true
		return
	}
	c.refuseImmediates(left)
}

// settleImmediatesOf does the same for a variable, once it is known whether its initializer is a constant expression.
func (c *Checker) settleImmediatesOf(v *tree.Var, init tree.Expr) {
	isConstant := v.Value != nil && !v.IsMerelyFolded
	switch {
	case v.Storage != tree.Automatic && !isConstant:
		c.refuseImmediates(leftImmediates(&tree.Eval{X: init}))
	case v.Storage == tree.Automatic && isConstant && leftImmediates(&tree.Eval{X: init}) != nil:
		value := tree.Value{Object: v.Value}
		if !v.Type.LivesInMemory() && !v.Type.HasLanes() {
			value = v.Value.Scalar(0, v.Type)
		}
		v.Init = constant(v.Type, value, v.Pos)
		if v.Type.IsReference() {
			t := v.Type.Elem
			v.Init = &tree.Deref{Typed: lvalue(t, v.Pos), X: constant(c.types.Pointer(t), value, v.Pos)}
		}
	}
}

func (c *Checker) refuseImmediates(left []tree.Expr) {
	for _, x := range left {
		f := immediateIn(x)
		var m message
		switch x.(type) {
		case *tree.Call, *tree.Construct:
			_, failure := c.eval.Value(x, eval.Strict)
			if failure != nil && followsFromError(failure) {
				continue
			}
			m = c.errorf(x.Pos(), "call to consteval function %s is not a constant expression", f)
			if failure != nil {
				m.because(failure)
			}
		default:
			m = c.errorf(x.Pos(),
				"cannot take the address of the consteval function %s outside an immediate invocation", f)
		}
		if cause := c.function(f).escalatedBy; cause != nil {
			m.note(cause.Pos(), "%s is immediate because of this use of %s", f, immediateIn(cause))
		}
	}
}

// ifConsteval checks "if consteval". The program has only its second branch. [stmt.if]
func (c *Checker) ifConsteval(s *syntax.If) {
	branch := func(written syntax.Stmt) *tree.Block {
		return c.nested(func() {
			c.guardScope(s.Pos(), c.basic.void, "jump enters a branch of 'if consteval'")
			if written != nil {
				c.emit(c.subStatement(written))
			}
		})
	}
	outerUsage := c.usage
	outerBranch := c.fn.inConstevalBranch
	c.usage = &reach.Usage{}
	c.fn.inConstevalBranch = true
	whenConstant := branch(s.Then)
	c.usage = outerUsage
	c.fn.inConstevalBranch = outerBranch

	atRunTime := branch(s.Else)
	atRunTime.WhenConstant = whenConstant
	c.emit(atRunTime)
}
