package tree

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

func TestRoundingAgreesWithTheHardware(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20000 {
		// Few bits in the fraction make ties likely, and the exponents cover float's subnormals and its overflow.
		f := math.Ldexp(float64(random.Int64N(1<<27)-1<<26), random.IntN(320)-200)
		want := math.Float32bits(float32(f))
		if got := RoundedValue(Float, big.NewFloat(f)); got != (Value{Lo: uint64(want)}) {
			t.Fatalf("%x: got %x, want %x", f, got.Lo, want)
		}
		for _, wide := range []Kind{Float80, Float128} {
			if back := FloatValue(wide, f).Float(wide); back != f {
				t.Fatalf("%x comes back as %x", f, back)
			}
		}
	}
}

func TestWideFormats(t *testing.T) {
	third := Truncating().Quo(big.NewFloat(-1), big.NewFloat(3))
	for i, c := range [][2]Value{
		{RoundedValue(Float80, third), {Hi: 0xbffd, Lo: 0xaaaaaaaaaaaaaaab}},
		{RoundedValue(Float128, third), {Hi: 0xbffd555555555555, Lo: 0x5555555555555555}},
		{RoundedValue(Float80, new(big.Float).SetMantExp(big.NewFloat(1), -16445)), {Lo: 1}},
		{Infinity(Float80), {Hi: 0x7fff, Lo: 1 << 63}},
		{NaN(Float80, true, 5), {Hi: 0x7fff, Lo: 3<<62 | 5}},
		{NaN(Float128, false, 0), {Hi: 0x7fff4000 << 32}},
	} {
		if c[0] != c[1] {
			t.Errorf("case %d: got %x %x", i, c[0].Hi, c[0].Lo)
		}
	}
}
