package eval

import (
	"math"
	"math/big"
	"math/bits"
	"slices"
	"strings"

	"gocc/builtins"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// bitsOf returns the bits of an integer of type t as a number without a sign.
func bitsOf(v tree.Value, t *tree.Type) tree.Value { return v.Extended(t.Bits(), true) }

func significantBits(v tree.Value) int {
	if v.Hi != 0 {
		return 64 + bits.Len64(v.Hi)
	}
	return bits.Len64(v.Lo)
}

func trailingZeros(v tree.Value) int {
	if v.Lo == 0 {
		return 64 + bits.TrailingZeros64(v.Hi)
	}
	return bits.TrailingZeros64(v.Lo)
}

func count(n int) tree.Value { return tree.IntValue(int64(n)) }

// topBits returns the highest bits of a 128-bit number as an integer of type t.
func topBits(hi, lo uint64, t *tree.Type) tree.Value {
	if t.Bits() > 64 {
		return tree.Value{Lo: lo, Hi: hi}
	}
	return tree.Value{Lo: hi >> (64 - t.Bits())}.Wrapped(t)
}

func (c *builtinCall) onIntegers(name string, args []tree.Value, t *tree.Type) (tree.Value, bool) {
	v := bitsOf(args[0], t)
	width := t.Bits()
	ones := bits.OnesCount64(v.Lo) + bits.OnesCount64(v.Hi)
	switch name {
	case "popcount", "ctpop":
		return count(ones), true
	case "parity":
		return count(ones & 1), true
	case "count-zeros":
		switch {
		case v.IsZero():
			// The count is undefined, unless a second argument gives it.
			return args[len(args)-1], len(args) > 1
		case c.detail == "ctlz":
			return count(width - significantBits(v)), true
		}
		return count(trailingZeros(v)), true
	case "first-set":
		if v.IsZero() {
			return v, true
		}
		return count(trailingZeros(v) + 1), true
	case "redundant-sign-bits":
		if args[0].IsNegative(t) {
			v = tree.Value{Lo: ^args[0].Lo}
		}
		return count(width - 1 - significantBits(v)), true
	case "bswap":
		return topBits(bits.ReverseBytes64(v.Lo), bits.ReverseBytes64(v.Hi), t), true
	case "bitreverse":
		return topBits(bits.Reverse64(v.Lo), bits.Reverse64(v.Hi), t), true
	case "rotate":
		return funnelShift(c.detail, args[0], args[0], args[1], t), true
	case "fshl", "fshr":
		return funnelShift(name, args[0], args[1], args[2], t), true
	case "absolute":
		if !args[0].IsNegative(t) {
			return args[0], true
		}
		magnitude, trouble := Unary(token.Minus, args[0], t)
		return magnitude, trouble == "" || c.detail == "wrapping"
	case "by-lane":
		operation, _, _ := strings.Cut(c.detail, " ")
		return combine(operation, args[0], args[1], t), true
	}
	return tree.Value{}, false
}

// funnelShift is LLVM's fshl or fshr: it shifts high and low as one number, and returns the half that is shifted into.
func funnelShift(direction string, high, low, by tree.Value, t *tree.Type) tree.Value {
	width := uint(t.Bits())
	shift := uint(by.Lo) % width
	wide := bitsOf(high, t).Big(t)
	wide.Lsh(wide, width)
	wide.Or(wide, unsignedBig(bitsOf(low, t)))
	if direction == "fshl" {
		shift = width - shift
	}
	return tree.BigValue(wide.Rsh(wide, shift)).Wrapped(t)
}

func unsignedBig(v tree.Value) *big.Int {
	n := new(big.Int).SetUint64(v.Hi)
	return n.Or(n.Lsh(n, 64), new(big.Int).SetUint64(v.Lo))
}

// combine applies an operation on integers, which has the name of LLVM's for signed ones.
func combine(operation string, a, b tree.Value, t *tree.Type) tree.Value {
	switch operation {
	case "smin", "smax":
		if Less(a, b, t) == (operation == "smin") {
			return a
		}
		return b
	case "sadd.sat", "ssub.sat":
		exact := bigBinary(operatorNamed(operation[1:4]), a.Big(t), b.Big(t))
		if v, fits := narrowed(exact, t); fits {
			return v
		}
		return extremeOf(t, exact.Sign() > 0)
	}
	v, _ := Binary(operatorNamed(operation), a, b, t)
	return v
}

func operatorNamed(name string) token.Kind {
	switch name {
	case "add":
		return token.Plus
	case "sub":
		return token.Minus
	case "mul":
		return token.Star
	case "and":
		return token.Amp
	case "or":
		return token.Pipe
	}
	return token.Caret
}

// narrowed wraps n into the integer type t, and reports whether that kept its value.
func narrowed(n *big.Int, t *tree.Type) (v tree.Value, fits bool) {
	v = tree.BigValue(n).Wrapped(t)
	return v, v.Big(t).Cmp(n) == 0
}

// extremeOf returns the largest or the smallest value of an integer type.
func extremeOf(t *tree.Type, largest bool) tree.Value {
	width := t.Bits()
	if !t.IsUnsigned() {
		width--
	}
	v := tree.IntValue(-1).Extended(width, true)
	if largest {
		return v
	}
	return tree.Value{Lo: ^v.Lo, Hi: ^v.Hi}.Wrapped(t)
}

func (c *builtinCall) reduce() (tree.Value, bool) {
	t := c.typeOf(0)
	if !t.Elem.IsInteger() {
		return tree.Value{}, false
	}
	operation, _, _ := strings.Cut(c.detail, " ")
	v := laneOf(c.args[0], t, 0)
	for i := int64(1); i < t.Len; i++ {
		v = combine(operation, v, laneOf(c.args[0], t, i), t.Elem)
	}
	return v, true
}

// overflow is __builtin_add_overflow(a, b, &result) and its kin, whose three types may differ.
func (c *builtinCall) overflow() tree.Value {
	t := c.typeOf(2).Elem
	exact := bigBinary(operatorNamed(c.detail), c.args[0].Big(c.typeOf(0)), c.args[1].Big(c.typeOf(1)))
	v, fits := narrowed(exact, t)
	c.store(c.args[2], t, v, c.x.At)
	return tree.BoolValue(!fits)
}

// carry is __builtin_addc(a, b, carryIn, &carryOut) and its kin.
func (c *builtinCall) carry() tree.Value {
	t := c.x.T
	op := operatorNamed(c.detail)
	exact := bigBinary(op, c.args[0].Big(t), c.args[1].Big(t))
	exact = bigBinary(op, exact, c.args[2].Big(t))
	v, fits := narrowed(exact, t)
	c.store(c.args[3], t, tree.BoolValue(!fits), c.x.At)
	return v
}

// align knows the low bits of an address as far as its object is aligned.
func (c *builtinCall) align() (tree.Value, bool) {
	v := c.args[0]
	alignment := c.args[1].Lo
	if bits.OnesCount64(alignment) != 1 {
		return tree.Value{}, false
	}
	if v.Object != nil && (isUnknown(v.Object) || uint64(alignmentOf(v.Object)) < alignment) {
		return tree.Value{}, false
	}
	mask := alignment - 1
	switch c.detail {
	case "test":
		return tree.BoolValue(v.Lo&mask == 0), true
	case "up":
		var carry uint64
		v.Lo, carry = bits.Add64(v.Lo, mask, 0)
		v.Hi += carry
	}
	v.Lo &^= mask
	if c.x.T.Kind == tree.Pointer {
		return c.advanced(c.args[0], v.Int()-c.args[0].Int(), 1, c.x.At), true
	}
	return v.Wrapped(c.x.T), true
}

func alignmentOf(o *tree.Object) int64 {
	if v, ok := o.Decl.(*tree.Var); ok && !o.IsTemporary {
		return v.Align()
	}
	return o.Type.Align()
}

// classOf returns the one class that a number is in.
func classOf(v tree.Value, t *tree.Type) builtins.FloatClass {
	width, _ := tree.FloatFormat(t.Kind)
	biased, fraction := v.FloatFields(t.Kind)
	class := builtins.Normal
	switch {
	case v.IsNaN(t.Kind) && significantBits(fraction) == int(width):
		return builtins.QuietNaN
	case v.IsNaN(t.Kind):
		return builtins.SignalingNaN
	case v.IsInf(t.Kind):
		class = builtins.Infinite
	case biased == 0 && fraction.IsZero():
		class = builtins.Zero
	case biased == 0:
		class = builtins.Subnormal
	}
	if v.SignBit(t.Kind) {
		return class & builtins.Negative
	}
	return class &^ builtins.Negative
}

// classIndex returns the argument of __builtin_fpclassify that stands for a number.
func classIndex(v tree.Value, t *tree.Type) int {
	classes := builtins.ClassifyOrder()
	return slices.IndexFunc(classes[:], func(class builtins.FloatClass) bool { return classOf(v, t)&class != 0 })
}

func (c *builtinCall) onFloats(name string, args []tree.Value, t *tree.Type) (tree.Value, bool) {
	v := args[0]
	kind := t.Kind
	switch name {
	case "fabs", "absolute":
		return v.WithSign(kind, false), true
	case "copysign":
		return v.WithSign(kind, args[1].SignBit(kind)), true
	case "sign-bit":
		return tree.BoolValue(v.SignBit(kind)), true
	case "infinity-sign":
		if v.IsInf(kind) {
			return count(int(math.Copysign(1, v.Float(kind)))), true
		}
		return tree.Value{}, true
	case "is-class":
		wanted := builtins.ClassNamed(c.detail)
		if len(args) > 1 {
			wanted = builtins.FloatClass(args[1].Lo)
		}
		return tree.BoolValue(classOf(v, t)&wanted != 0), true
	case "compare":
		return tree.BoolValue(ordered(c.detail, v, args[1], t)), true
	case "by-lane":
		return c.onFloats(c.detail[strings.LastIndex(c.detail, " ")+1:], args, t)
	case "minnum", "maxnum", "minimumnum", "maximumnum":
		// -0 counts as less than +0, and a number wins over a NaN.
		isBelow := compares(token.Lt, v, args[1], t) || compares(token.Eq, v, args[1], t) && v.SignBit(kind)
		otherWins := !args[1].IsNaN(kind) && isBelow != strings.HasPrefix(name, "min")
		if v.IsNaN(kind) || otherWins {
			return args[1], true
		}
		return v, true
	case "fma":
		// Only the elementwise one is a constant to Clang.
		if c.x.Builtin.Prototype[0] == '?' && !kind.IsWide() {
			return fusedMultiplyAdd(v.Float(t.Kind), args[1].Float(t.Kind), args[2].Float(t.Kind), t.Kind), true
		}
	}
	return tree.Value{}, false
}

// fusedMultiplyAdd rounds once. For a narrow format an inexact double is made odd, which the second rounding then
// cannot mistake for a tie.
func fusedMultiplyAdd(a, b, c float64, kind tree.Kind) tree.Value {
	sum := math.FMA(a, b, c)
	if fraction, _ := tree.FloatFormat(kind); fraction < 52 && !math.IsInf(sum, 0) && !math.IsNaN(sum) {
		// The product of narrow numbers is exact, and Knuth's two-sum finds what the addition lost.
		product := float64(a * b)
		part := sum - product
		if rest := (product - (sum - part)) + (c - part); rest != 0 && math.Float64bits(sum)&1 == 0 {
			sum = math.Nextafter(sum, math.Copysign(math.Inf(1), rest))
		}
	}
	return tree.FloatValue(kind, sum)
}

// ordered applies one of fcmp's predicates.
func ordered(predicate string, a, b tree.Value, t *tree.Type) bool {
	switch predicate {
	case "ogt":
		return compares(token.Gt, a, b, t)
	case "oge":
		return compares(token.Ge, a, b, t)
	case "olt":
		return compares(token.Lt, a, b, t)
	case "ole":
		return compares(token.Le, a, b, t)
	case "one":
		return compares(token.Lt, a, b, t) || compares(token.Gt, a, b, t)
	}
	return a.IsNaN(t.Kind) || b.IsNaN(t.Kind)
}
