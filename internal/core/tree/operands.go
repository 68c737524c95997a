package tree

import (
	"slices"

	"gocc/internal/core/token"
)

// Operands returns the expressions that x evaluates directly. It does not look into statements.
func Operands(x Expr) []Expr {
	return slices.DeleteFunc(appendOperands(nil, x), func(operand Expr) bool { return operand == nil })
}

// appendOperands adds the operands of x to a list, with nil for those that are left out.
func appendOperands(list []Expr, x Expr) []Expr {
	switch x := x.(type) {
	case *Member:
		return append(list, x.X)
	case *MemberAt:
		return append(list, x.X, x.Pointer)
	case *Index:
		return append(list, x.Pointer, x.Index)
	case *Deref:
		return append(list, x.X)
	case *AddressOf:
		return append(list, x.X)
	case *Load:
		return append(list, x.X)
	case *Lane:
		return append(list, x.X, x.Index)
	case *Shuffle:
		return append(list, x.X, x.Y)
	case *Unary:
		return append(list, x.X)
	case *Binary:
		return append(list, x.X, x.Y)
	case *Logical:
		return append(list, x.X, x.Y)
	case *Conditional:
		return append(list, x.Cond, x.Then, x.Else)
	case *Comma:
		return append(list, x.X, x.Y)
	case *Assign:
		return append(list, x.X, x.Y)
	case *Step:
		return append(list, x.X)
	case *Cast:
		return append(list, x.X)
	case *BaseCast:
		return append(list, x.X)
	case *DynamicCast:
		return append(list, x.X)
	case *DynamicType:
		return append(list, x.X)
	case *Call:
		list = append(list, x.Callee, x.Object)
		return append(list, x.Args...)
	case *BuiltinCall:
		return append(list, x.Args...)
	case *Construct:
		return append(list, x.Args...)
	case *Aggregate:
		list = append(list, x.Filler)
		for _, e := range x.Elements {
			list = append(list, e.Value)
		}
		return list
	case *DefaultInit:
		return append(list, x.X)
	case *Temporary:
		return append(list, x.Init)
	case *Let:
		return append(list, x.Bound.X, x.Body)
	case *Repeat:
		return append(list, x.Body)
	case *StmtExpr:
		return append(list, x.Result)
	case *New:
		list = append(list, x.Count, x.Allocation, x.Init)
		return append(list, x.Listed...)
	case *Suspend:
		return append(list, x.Ready, x.Handover)
	case *Throw:
		return append(list, x.X)
	case *Delete:
		return append(list, x.X)
	case *Atomic:
		return append(list, x.Pointer, x.Value, x.Expected, x.Order, x.FailureOrder)
	}
	return list
}

// IsLocalArithmetic reports whether x only computes a number from constants and the automatic variables of f.
func IsLocalArithmetic(x Expr, f *Func) bool {
	if !x.Type().IsArithmetic() || x.Type().IsVolatile() {
		return false
	}
	switch x := x.(type) {
	case *VarRef:
		return x.Var.Storage == Automatic && x.Var.Parent == Decl(f)
	case *Binary:
		mayTrap := x.Op == token.Slash || x.Op == token.Percent
		return !mayTrap && IsLocalArithmetic(x.X, f) && IsLocalArithmetic(x.Y, f)
	case *Constant, *Load, *Cast, *Unary, *Logical, *Conditional:
		return !slices.ContainsFunc(Operands(x), func(operand Expr) bool { return !IsLocalArithmetic(operand, f) })
	}
	return false
}
