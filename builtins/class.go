package builtins

// FloatClass is a set of classes of floating-point numbers, numbered as in __builtin_isfpclass and llvm.is.fpclass.
type FloatClass uint16

// The classes. Each but the NaNs has one bit for either sign, and Negative selects one of the two.
const (
	SignalingNaN FloatClass = 1 << 0
	QuietNaN     FloatClass = 1 << 1
	Infinite     FloatClass = 1<<2 | 1<<9
	Normal       FloatClass = 1<<3 | 1<<8
	Subnormal    FloatClass = 1<<4 | 1<<7
	Zero         FloatClass = 1<<5 | 1<<6
	Negative     FloatClass = 1<<2 | 1<<3 | 1<<4 | 1<<5
)

// ClassNamed returns the set that an operand names.
func ClassNamed(name string) FloatClass {
	switch name {
	case "nan":
		return SignalingNaN | QuietNaN
	case "signaling":
		return SignalingNaN
	case "infinite":
		return Infinite
	case "finite":
		return Normal | Subnormal | Zero
	case "normal":
		return Normal
	case "subnormal":
		return Subnormal
	case "zero":
		return Zero
	}
	return 0
}

// ClassifyOrder returns the sets that the first five arguments of __builtin_fpclassify stand for.
func ClassifyOrder() [5]FloatClass {
	return [...]FloatClass{SignalingNaN | QuietNaN, Infinite, Normal, Subnormal, Zero}
}
