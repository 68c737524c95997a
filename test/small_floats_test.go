package test

import (
	"fmt"
	"math"
	"math/big"
	"sort"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// smallFloat describes a format by its definition, and shares no method with the headers.
type smallFloat struct {
	fraction, bias int
	largest        uint64 // the code of the largest number
	sign           uint64 // the sign's bit
	infinite       bool   // the code after the largest is infinity
	fnuz           bool   // the code of -0 is NaN
}

// magnitude goes on past the largest code as if the exponent had no end.
func (f smallFloat) magnitude(code uint64) float64 {
	exponent := int(code >> f.fraction)
	significand := code % (1 << f.fraction)
	if exponent > 0 {
		significand += 1 << f.fraction
	}
	return math.Ldexp(float64(significand), max(exponent, 1)-f.bias-f.fraction)
}

func (f smallFloat) decode(code uint64) float64 {
	unsigned := code &^ f.sign
	value := f.magnitude(unsigned)
	switch {
	case f.infinite && unsigned == f.largest+1:
		value = math.Inf(1)
	case unsigned > f.largest, f.fnuz && code == f.sign:
		return math.NaN()
	}
	if code&f.sign != 0 {
		return -value
	}
	return value
}

// round searches for the two codes around x, and returns the value of the one that the mode picks.
func (f smallFloat) round(x *big.Float, mode string) float64 {
	code := uint64(sort.Search(int(f.largest), func(i int) bool {
		return compareMagnitude(x, f.magnitude(uint64(i)+1)) < 0
	}))
	if f.roundsAway(x, code, mode) {
		code++
	}
	if x.Signbit() && (code != 0 || !f.fnuz) {
		code |= f.sign
	}
	return f.decode(code)
}

// roundsAway reports whether x becomes the code after the one that truncation gives.
func (f smallFloat) roundsAway(x *big.Float, truncated uint64, mode string) bool {
	if mode == "saturate" && truncated == f.largest {
		return false
	}
	isFP8 := f.sign == 0x80
	if isFP8 && compareMagnitude(x, f.magnitude(f.largest)) > 0 {
		return true // HIP's fp8 overflows before it rounds
	}
	if x.IsInf() {
		return true
	}
	below, above := f.magnitude(truncated), f.magnitude(truncated+1)
	isInexact := compareMagnitude(x, below) > 0
	switch mode {
	case "rn", "saturate":
		toMiddle := compareMagnitude(x, (below+above)/2)
		return toMiddle > 0 || toMiddle == 0 && truncated%2 == 1
	case "ru":
		return isInexact && !x.Signbit()
	case "rd":
		return isInexact && x.Signbit()
	}
	return false
}

func compareMagnitude(x *big.Float, y float64) int { return new(big.Float).Abs(x).Cmp(big.NewFloat(y)) }

// sameFloat tells the zeros apart, but not the NaNs.
func sameFloat(a, b float64) bool {
	return math.Float64bits(a) == math.Float64bits(b) || math.IsNaN(a) && math.IsNaN(b)
}

// TestSmallFloats executes the headers' conversions to half, bfloat16, fp8 and fp4.
func TestSmallFloats(t *testing.T) {
	formats := map[string]smallFloat{
		"half":     {fraction: 10, bias: 15, largest: 0x7bff, sign: 0x8000, infinite: true},
		"bfloat16": {fraction: 7, bias: 127, largest: 0x7f7f, sign: 0x8000, infinite: true},
		"e2m1":     {fraction: 1, bias: 1, largest: 7, sign: 8},
		"e4m3":     {fraction: 3, bias: 7, largest: 0x7e, sign: 0x80},
		"e5m2":     {fraction: 2, bias: 15, largest: 0x7b, sign: 0x80, infinite: true},
		"e4m3fnuz": {fraction: 3, bias: 8, largest: 0x7f, sign: 0x80, fnuz: true},
		"e5m2fnuz": {fraction: 2, bias: 16, largest: 0x7f, sign: 0x80, fnuz: true},
	}
	lli := testenv.Need(t, "lli")
	ir := testenv.Output(t, "", testenv.Gocc(t), "--cuda-device-only", "--offload-arch=sm_80", "-nogpulib",
		"-S", "-emit-llvm", "run/Inputs/small-floats.cu", "-o", "-")
	ir = onCPU(ir) + "define i32 @main() {\n call void @test()\n ret i32 0\n}\n"
	checked := 0
	for line := range strings.Lines(testenv.Output(t, ir, lli, "-O0", "-")) {
		var name, mode, source string
		var input, result uint64
		if _, err := fmt.Sscanf(line, "%s %s %s %x %x", &name, &mode, &source, &input, &result); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		f := formats[name]
		got := f.decode(result)
		var want float64
		switch source {
		case "code":
			got = math.Float64frombits(result) // this one converts to double
			want = f.decode(input)
		case "integer":
			want = f.round(new(big.Float).SetInt64(int64(input)), mode)
		default:
			want = f.round(big.NewFloat(math.Float64frombits(input)), mode)
		}
		if !sameFloat(got, want) {
			t.Fatalf("%s: got %v, want %v", strings.TrimSpace(line), got, want)
		}
		checked++
	}
	if want := 2000*28 + 256*4 + 16; checked != want {
		t.Errorf("checked %d conversions, want %d", checked, want)
	}
}
