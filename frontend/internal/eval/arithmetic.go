package eval

import (
	"cmp"
	"math"
	"math/big"

	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// Trouble is what makes an operation on numbers undefined ([expr.pre]). The empty Trouble is none.
// An operation that has one still returns what the hardware would compute, where there is such a thing.
type Trouble string

// Each is the text of its diagnostic.
const (
	Overflow     Trouble = "the value is outside the range of its type"
	DivideByZero Trouble = "division by zero"
	BadShift     Trouble = "the shift count is negative, or not less than the width of the type"
	ShiftsOut    Trouble = "a left shift of a negative value, or one that discards bits, is undefined before C++20"
	NotANumber   Trouble = "floating-point arithmetic produces a NaN"
)

// Binary applies an arithmetic operator or a comparison to two numbers of type t.
// For a shift, y may have any integer type.
func Binary(op token.Kind, x, y tree.Value, t *tree.Type) (tree.Value, Trouble) {
	switch {
	case t.Kind.IsWide():
		return wideBinary(op, x, y, t.Kind)
	case t.IsFloating():
		return floatBinary(op, x.Float(t.Kind), y.Float(t.Kind), t.Kind)
	case op.IsComparison():
		return tree.BoolValue(holds(op, compareIntegers(x, y, t))), ""
	case op == token.Amp:
		return tree.Value{Lo: x.Lo & y.Lo, Hi: x.Hi & y.Hi}, ""
	case op == token.Pipe:
		return tree.Value{Lo: x.Lo | y.Lo, Hi: x.Hi | y.Hi}, ""
	case op == token.Caret:
		return tree.Value{Lo: x.Lo ^ y.Lo, Hi: x.Hi ^ y.Hi}, ""
	case (op == token.Slash || op == token.Percent) && y.IsZero():
		return tree.Value{}, DivideByZero
	case (op == token.Shl || op == token.Shr) && (y.Hi != 0 || y.Lo >= uint64(t.Bits())):
		return tree.Value{}, BadShift
	case t.IsUnsigned() && t.Size() <= 8:
		return tree.Value{Lo: wordBinary(op, x.Lo, y.Lo)}.Wrapped(t), ""
	}

	// Compute the exact result, and see whether the type holds it.
	a, b := x.Int(), y.Int()
	var exact tree.Value
	fits := true
	if t.Size() <= 8 && staysInWord(op, a, b) {
		exact = tree.IntValue(wordBinary(op, a, b))
	} else {
		n := bigBinary(op, x.Big(t), y.Big(t))
		exact = tree.BigValue(n)
		fits = exact.Big(t).Cmp(n) == 0
	}
	result := exact.Wrapped(t)
	switch {
	case t.IsUnsigned():
	case op == token.Shl:
		// A one may be shifted into the sign bit, but not beyond it ([expr.shift]).
		if x.IsNegative(t) || significantBits(x)+int(y.Lo) > t.Bits() {
			return result, ShiftsOut
		}
	case !fits || result != exact:
		return result, Overflow
	case op == token.Percent && y == tree.IntValue(-1) && x == extremeOf(t, false):
		return result, Overflow // as the quotient does ([expr.mul])
	}
	return result, ""
}

// staysInWord reports whether the result of an operation surely fits in 64 bits.
func staysInWord(op token.Kind, a, b int64) bool {
	switch op {
	case token.Star:
		return fitsInt32(a) && fitsInt32(b)
	case token.Shl:
		return fitsInt32(a) && b < 32
	}
	return a == a<<1>>1 && b == b<<1>>1
}

func fitsInt32(n int64) bool { return n == int64(int32(n)) }

func wordBinary[T int64 | uint64](op token.Kind, a, b T) T {
	switch op {
	case token.Plus:
		return a + b
	case token.Minus:
		return a - b
	case token.Star:
		return a * b
	case token.Slash:
		return a / b
	case token.Percent:
		return a % b
	case token.Shl:
		return a << uint(b)
	}
	return a >> uint(b)
}

// bigBinary overwrites a with the result.
func bigBinary(op token.Kind, a, b *big.Int) *big.Int {
	switch op {
	case token.Plus:
		return a.Add(a, b)
	case token.Minus:
		return a.Sub(a, b)
	case token.Star:
		return a.Mul(a, b)
	case token.Slash:
		return a.Quo(a, b)
	case token.Percent:
		return a.Rem(a, b)
	case token.Shl:
		return a.Lsh(a, uint(b.Uint64()))
	}
	return a.Rsh(a, uint(b.Uint64()))
}

func compareIntegers(x, y tree.Value, t *tree.Type) int {
	switch {
	case x.Hi == y.Hi:
		return cmp.Compare(x.Lo, y.Lo)
	case t.IsUnsigned():
		return cmp.Compare(x.Hi, y.Hi)
	}
	return cmp.Compare(int64(x.Hi), int64(y.Hi))
}

// Less reports whether the integer x of type t is below y.
func Less(x, y tree.Value, t *tree.Type) bool { return compareIntegers(x, y, t) < 0 }

// holds applies a comparison to the sign of a difference.
func holds(op token.Kind, order int) bool {
	switch op {
	case token.Eq:
		return order == 0
	case token.Ne:
		return order != 0
	case token.Lt:
		return order < 0
	case token.Gt:
		return order > 0
	case token.Le:
		return order <= 0
	}
	return order >= 0
}

// floatBinary computes in double, which is wide enough that rounding again to float or half is harmless.
func floatBinary(op token.Kind, a, b float64, kind tree.Kind) (tree.Value, Trouble) {
	var result float64
	switch op {
	case token.Plus:
		result = a + b
	case token.Minus:
		result = a - b
	case token.Star:
		result = a * b
	case token.Slash:
		result = a / b
	default:
		if math.IsNaN(a) || math.IsNaN(b) {
			return tree.BoolValue(op == token.Ne), ""
		}
		return tree.BoolValue(holds(op, cmp.Compare(a, b))), ""
	}
	var trouble Trouble
	if math.IsNaN(result) && !math.IsNaN(a) && !math.IsNaN(b) {
		// The sign of a new NaN differs between the machines that gocc runs on.
		result = math.Float64frombits(0x7ff8 << 48)
		trouble = NotANumber
	}
	if op == token.Slash && b == 0 {
		trouble = DivideByZero
	}
	return tree.FloatValue(kind, result), trouble
}

// wideBinary is floatBinary for the formats that are wider than double.
func wideBinary(op token.Kind, x, y tree.Value, kind tree.Kind) (tree.Value, Trouble) {
	switch {
	case op.IsComparison() && (x.IsNaN(kind) || y.IsNaN(kind)):
		return tree.BoolValue(op == token.Ne), ""
	case x.IsNaN(kind):
		return x.Converted(kind, kind), ""
	case y.IsNaN(kind):
		return y.Converted(kind, kind), ""
	}
	a, b := x.Exact(kind), y.Exact(kind)
	if op.IsComparison() {
		return tree.BoolValue(holds(op, a.Cmp(b))), ""
	}
	if a.IsInf() || b.IsInf() || op == token.Slash && b.Sign() == 0 {
		// Only the signs and the classes decide the result, and a double has all of those.
		classOnly := func(f *big.Float) float64 {
			mantissa := new(big.Float)
			f.MantExp(mantissa)
			narrow, _ := mantissa.Float64()
			return narrow
		}
		v, trouble := floatBinary(op, classOnly(a), classOnly(b), tree.Double)
		return v.Converted(tree.Double, kind), trouble
	}
	result := tree.Truncating()
	switch op {
	case token.Plus:
		result.Add(a, b)
	case token.Minus:
		result.Sub(a, b)
	case token.Star:
		result.Mul(a, b)
	default:
		result.Quo(a, b)
	}
	return tree.RoundedValue(kind, result), ""
}

// compares applies a comparison to two floating-point numbers of type t.
func compares(op token.Kind, x, y tree.Value, t *tree.Type) bool {
	v, _ := Binary(op, x, y, t)
	return v.Lo != 0
}

// Unary applies -, ~ or ! to a number of type t.
func Unary(op token.Kind, x tree.Value, t *tree.Type) (tree.Value, Trouble) {
	switch {
	case op == token.Not:
		return tree.BoolValue(!IsTrue(x, t)), ""
	case op == token.Tilde:
		return tree.Value{Lo: ^x.Lo, Hi: ^x.Hi}.Wrapped(t), ""
	case t.IsFloating():
		return x.WithSign(t.Kind, !x.SignBit(t.Kind)), ""
	}
	return Binary(token.Minus, tree.Value{}, x, t)
}

// IsTrue converts a scalar of type t to bool ([conv.bool]).
func IsTrue(x tree.Value, t *tree.Type) bool {
	if t.IsFloating() {
		return !x.WithSign(t.Kind, false).IsZero()
	}
	if t.Kind == tree.Pointer {
		return x.Object != nil || x.Lo != 0
	}
	if t.IsMethodPointer() {
		return x.Object != nil // the number beside it only adjusts this
	}
	return !x.IsZero()
}

// Convert converts a number from one arithmetic or enumeration type to another.
func Convert(x tree.Value, from, to *tree.Type) (tree.Value, Trouble) {
	switch {
	case to.Underlying().Kind == tree.Bool:
		return tree.BoolValue(IsTrue(x, from)), ""
	case !from.IsFloating() && !to.IsFloating():
		return x.Wrapped(to), ""
	case !from.IsFloating():
		return integerToFloat(x, from, to.Kind), ""
	case from.Kind == to.Kind:
		return x, ""
	case to.IsFloating():
		return x.Converted(from.Kind, to.Kind), ""
	}
	// [conv.fpint]: the fraction is dropped, and the rest must fit.
	if x.IsNaN(from.Kind) || x.IsInf(from.Kind) {
		return tree.Value{}, Overflow
	}
	n, _ := x.Exact(from.Kind).Int(nil)
	result, fits := narrowed(n, to)
	if !fits {
		return result, Overflow
	}
	return result, ""
}

func integerToFloat(x tree.Value, from *tree.Type, kind tree.Kind) tree.Value {
	isExactInDouble := x == tree.IntValue(int64(int32(x.Lo))) && (x.Hi == 0 || !from.IsUnsigned())
	if isExactInDouble {
		return tree.FloatValue(kind, float64(x.Int()))
	}
	return tree.RoundedValue(kind, new(big.Float).SetInt(x.Big(from)))
}
