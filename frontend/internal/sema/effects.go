package sema

import (
	"slices"
	"strings"

	"gocc/internal/core/tree"
)

// Side effects matter where an operand is never evaluated, as that of __builtin_assume, or is evaluated more often
// than it is written.

// hasSideEffects errs towards true.
func (c *Checker) hasSideEffects(x tree.Expr) bool { return c.hasSideEffectsAt(x, 0) }

// hasSideEffectsAt is hasSideEffects at some depth of calls that have been looked into.
func (c *Checker) hasSideEffectsAt(x tree.Expr, depth int) bool {
	switch x := x.(type) {
	case *tree.Assign, *tree.Step, *tree.New, *tree.Delete, *tree.Atomic, *tree.StmtExpr, *tree.Construct:
		return true
	case *tree.Load:
		if x.X.Type().IsVolatile() {
			return true
		}
	case *tree.Call:
		if x.Func == nil || x.Virtual || !c.isPureFunction(x.Func, depth) {
			return true
		}
	case *tree.BuiltinCall:
		if !isPureBuiltin(x) {
			return true
		}
	}
	return slices.ContainsFunc(tree.Operands(x), func(operand tree.Expr) bool {
		return c.hasSideEffectsAt(operand, depth)
	})
}

// isPureFunction also sees through the one-line functions of the built-in headers, so that an assumption can
// mention threadIdx.x or __isGlobal(p).
func (c *Checker) isPureFunction(f *tree.Func, depth int) bool {
	const deepest = 4
	if f.Flags&(tree.ConstFunc|tree.PureFunc) != 0 {
		return true
	}
	if !f.IsBuiltIn() || depth > deepest {
		return false
	}
	c.needBody(f, f.Pos)
	if f.Body == nil || len(f.Body.Stmts) != 1 {
		return false
	}
	only, returns := f.Body.Stmts[0].(*tree.Return)
	return returns && only.X != nil && !c.hasSideEffectsAt(only.X, depth+1)
}

// queryBuiltins are the starts of the names of those that only ask where the thread or an address is.
var queryBuiltins = [...]string{
	"__nvvm_read_ptx_sreg_", "__nvvm_isspacep_",
	"__builtin_amdgcn_work", "__builtin_amdgcn_grid_", "__builtin_amdgcn_is_",
	"__builtin_is_aligned",
}

// isPureBuiltin reports whether a call only computes, or only asks where the thread or an address is.
func isPureBuiltin(x *tree.BuiltinCall) bool {
	for _, prefix := range queryBuiltins {
		if strings.HasPrefix(x.Builtin.Name, prefix) {
			return true
		}
	}
	takesPointer := slices.ContainsFunc(x.Args, func(arg tree.Expr) bool { return arg.Type().Kind == tree.Pointer })
	return x.Builtin.Needs == "" && x.T.IsArithmetic() && !takesPointer
}
