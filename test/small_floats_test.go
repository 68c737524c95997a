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
	largest, sign  uint64
	infinite, fnuz bool
}

// size goes on past the largest code as if the exponent had no end.
func (f smallFloat) size(code uint64) float64 {
	exponent, fraction := int(code>>f.fraction), float64(code%(1<<f.fraction))
	if exponent > 0 {
		fraction += float64(int(1) << f.fraction)
	}
	return math.Ldexp(fraction, max(exponent, 1)-f.bias-f.fraction)
}

func (f smallFloat) decode(code uint64) float64 {
	size := f.size(code &^ f.sign)
	switch {
	case f.infinite && code&^f.sign == f.largest+1:
		size = math.Inf(1)
	case code&^f.sign > f.largest || f.fnuz && code == f.sign:
		return math.NaN()
	}
	if code&f.sign != 0 {
		return -size
	}
	return size
}

// round searches for the two codes around x, and returns the value of the one that the mode picks.
func (f smallFloat) round(x *big.Float, mode string) float64 {
	size := new(big.Float).Abs(x)
	code := uint64(sort.Search(int(f.largest), func(i int) bool { return big.NewFloat(f.size(uint64(i)+1)).Cmp(size) > 0 }))
	below, above := f.size(code), f.size(code+1)
	tie := size.Cmp(big.NewFloat((below + above) / 2))
	switch {
	case mode == "saturate" && code == f.largest:
	case f.sign == 0x80 && size.Cmp(big.NewFloat(f.size(f.largest))) > 0: // HIP's fp8 overflows before it rounds
		code++
	case x.IsInf(), (mode == "rn" || mode == "saturate") && (tie > 0 || tie == 0 && code%2 == 1),
		(mode == "ru" && !x.Signbit() || mode == "rd" && x.Signbit()) && size.Cmp(big.NewFloat(below)) > 0:
		code++
	}
	if x.Signbit() && (code != 0 || !f.fnuz) {
		code |= f.sign
	}
	return f.decode(code)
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
	ir := output(t, "", testenv.Gocc(t), "--cuda-device-only", "--offload-arch=sm_80", "-nogpulib", "-S", "-emit-llvm", "run/Inputs/small-floats.cu", "-o", "-")
	ir = onCPU(ir) + "define i32 @main() {\n call void @test()\n ret i32 0\n}\n"
	checked := 0
	for line := range strings.Lines(output(t, ir, lli, "-O0", "-")) {
		var name, mode, source string
		var input, result uint64
		if _, err := fmt.Sscanf(line, "%s %s %s %x %x", &name, &mode, &source, &input, &result); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		f := formats[name]
		got, want := f.decode(result), 0.0
		switch source {
		case "code":
			got, want = math.Float64frombits(result), f.decode(input)
		case "integer":
			want = f.round(new(big.Float).SetInt64(int64(input)), mode)
		default:
			want = f.round(big.NewFloat(math.Float64frombits(input)), mode)
		}
		if math.Float64bits(got) != math.Float64bits(want) && (!math.IsNaN(got) || !math.IsNaN(want)) {
			t.Fatalf("%s: got %v, want %v", strings.TrimSpace(line), got, want)
		}
		checked++
	}
	if want := 2000*28 + 256*4 + 16; checked != want {
		t.Errorf("checked %d conversions, want %d", checked, want)
	}
}
