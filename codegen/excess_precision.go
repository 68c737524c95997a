package codegen

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// This file computes in float where a type of 16 bits has excess precision. Only +, -, * and / keep that precision.
//
//	_Float16 y = a * b + c;  // on the host: (_Float16)((float)a * (float)b + (float)c)

// operationType returns the type in which arithmetic on t is done.
func (g *generator) operationType(t *tree.Type) *tree.Type {
	if !t.HasExcessPrecision(g.Target) {
		return t
	}
	float := g.unit.Types.Basic(tree.Float)
	if t.IsVector() {
		return g.unit.Types.WithElem(t, float)
	}
	return float
}

// operandOf evaluates an operand of op. The result has the operationType, unless op only compares or assigns.
func (f *function) operandOf(op token.Kind, x tree.Expr) *ir.Value {
	t := x.Type()
	if !t.HasExcessPrecision(f.Target) || op.IsComparison() || op == token.Assign {
		return f.scalar(x)
	}
	switch x := x.(type) {
	case *tree.Binary:
		return f.unroundedBinary(x)
	case *tree.Unary:
		return f.negate(f.operandOf(x.Op, x.X))
	}
	return f.convert(f.scalar(x), t, f.operationType(t), x.Pos())
}

// binaryExpr evaluates x to a value of its own type.
func (f *function) binaryExpr(x *tree.Binary) *ir.Value {
	v := f.unroundedBinary(x)
	if x.T.HasExcessPrecision(f.Target) {
		return f.convert(v, f.operationType(x.T), x.T, x.At)
	}
	return v
}
