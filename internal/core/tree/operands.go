package tree

import "slices"

// Operands returns the expressions that x evaluates directly. It does not look into statements.
func Operands(x Expr) []Expr {
	return slices.DeleteFunc(operandSlots(x), func(operand Expr) bool { return operand == nil })
}

func operandSlots(x Expr) []Expr {
	switch x := x.(type) {
	case *Member:
		return []Expr{x.X}
	case *MemberAt:
		return []Expr{x.X, x.Pointer}
	case *Index:
		return []Expr{x.Pointer, x.Index}
	case *Deref:
		return []Expr{x.X}
	case *AddressOf:
		return []Expr{x.X}
	case *Load:
		return []Expr{x.X}
	case *Lane:
		return []Expr{x.X, x.Index}
	case *Shuffle:
		return []Expr{x.X, x.Y}
	case *Unary:
		return []Expr{x.X}
	case *Binary:
		return []Expr{x.X, x.Y}
	case *Logical:
		return []Expr{x.X, x.Y}
	case *Conditional:
		return []Expr{x.Cond, x.Then, x.Else}
	case *Comma:
		return []Expr{x.X, x.Y}
	case *Assign:
		return []Expr{x.X, x.Y}
	case *Step:
		return []Expr{x.X}
	case *Cast:
		return []Expr{x.X}
	case *BaseCast:
		return []Expr{x.X}
	case *Call:
		return append([]Expr{x.Callee, x.Object}, x.Args...)
	case *BuiltinCall:
		return slices.Clone(x.Args)
	case *Construct:
		return slices.Clone(x.Args)
	case *Aggregate:
		operands := []Expr{x.Filler}
		for _, e := range x.Elements {
			operands = append(operands, e.Value)
		}
		return operands
	case *DefaultInit:
		return []Expr{x.X}
	case *Temporary:
		return []Expr{x.Init}
	case *Let:
		return []Expr{x.Bound.X, x.Body}
	case *Repeat:
		return []Expr{x.Body}
	case *StmtExpr:
		return []Expr{x.Result}
	case *New:
		return append([]Expr{x.Count, x.Allocation, x.Init}, x.Listed...)
	case *Delete:
		return []Expr{x.X}
	case *Atomic:
		return []Expr{x.Pointer, x.Value, x.Expected, x.Order, x.FailureOrder}
	}
	return nil
}
