package eval

import (
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// storeLinkTimeInteger initializes an integer with what only the assembler or the linker can compute: an address, or
// the distance between two labels. Nothing can read it back at compile time. It reports whether x is one of those.
func (r *run) storeLinkTimeInteger(at tree.Value, t *tree.Type, x tree.Expr) bool {
	if _, isConstant := x.(*tree.Constant); isConstant {
		return false
	}
	v := labelDistance(t, x)
	if v.Object == nil && t.Size() == 8 {
		v = r.addressAsInteger(x)
	}
	if v.Object == nil {
		return false
	}
	r.put(at, t, v, x.Pos())
	r.hasLapsed = true
	return true
}

// labelDistance returns the value of x in type t if x is &&to - &&from, and otherwise null.
func labelDistance(t *tree.Type, x tree.Expr) tree.Value {
	difference, ok := withoutCasts(x, t.Size()).(*tree.Binary)
	if !ok || difference.Op != token.Minus || t.Size() > 8 {
		return tree.Value{}
	}
	to, from := labelOf(difference.X), labelOf(difference.Y)
	if to == nil || from == nil || to == from {
		return tree.Value{}
	}
	return tree.Value{Object: &tree.Object{Type: t, Decl: &tree.LabelDistance{From: from, To: to}}}
}

// withoutCasts looks through the conversions between integers that keep at least size bytes.
func withoutCasts(x tree.Expr, size int64) tree.Expr {
	for {
		cast, ok := x.(*tree.Cast)
		if !ok || cast.Kind != tree.Arithmetic {
			return x
		}
		if !cast.X.Type().IsInteger() || !cast.T.IsInteger() || cast.T.Size() < size {
			return x
		}
		x = cast.X
	}
}

// labelOf returns the label whose address x is, as an integer or a pointer to bytes, or nil.
func labelOf(x tree.Expr) *tree.Object {
	t := x.Type()
	isBytePointer := t.Kind == tree.Pointer && t.Elem.Size() == 1
	switch x := x.(type) {
	case *tree.Cast:
		keepsAddress := t.Size() == 8 && !t.IsFloating() && (t.Kind != tree.Pointer || isBytePointer)
		if keepsAddress {
			return labelOf(x.X)
		}
	case *tree.Constant:
		object := x.Value.Object
		if object == nil || x.Value.Lo != 0 || !isBytePointer {
			return nil
		}
		if _, isLabel := object.Decl.(*tree.LabelPlace); isLabel {
			return object
		}
	}
	return nil
}

// addressAsInteger returns the pointer that x casts to an integer, moved by any constant that x adds.
// It is null if x is no such cast.
func (r *run) addressAsInteger(x tree.Expr) tree.Value {
	switch x := withoutCasts(x, 8).(type) {
	case *tree.Cast:
		if x.Kind == tree.PointerToInt && x.T.Size() == 8 && x.X.Type().Size() == 8 {
			return r.operand(x.X)
		}
	case *tree.Binary:
		by, ok := x.Y.(*tree.Constant)
		switch {
		case ok && x.Op == token.Plus:
			return astray(r.addressAsInteger(x.X), by.Value.Int())
		case ok && x.Op == token.Minus:
			return astray(r.addressAsInteger(x.X), -by.Value.Int())
		}
	}
	return tree.Value{}
}
