package main

// This file has numbers of high precision, as values, and the formats that they are rounded to.

import (
	"math"
	"math/big"
	"strconv"
)

// precision leaves room for the cancellation in a power series, and in the equations of a fit.
const precision = 192

type number struct{ f *big.Float }

func fresh() *big.Float { return new(big.Float).SetPrec(precision) }

func of(x float64) number { return number{fresh().SetFloat64(x)} }

func ofInt(n int) number { return of(float64(n)) }

var zero, one, two = of(0), of(1), of(2)

func (x number) add(y number) number { return number{fresh().Add(x.f, y.f)} }
func (x number) sub(y number) number { return number{fresh().Sub(x.f, y.f)} }
func (x number) mul(y number) number { return number{fresh().Mul(x.f, y.f)} }
func (x number) div(y number) number { return number{fresh().Quo(x.f, y.f)} }
func (x number) neg() number         { return number{fresh().Neg(x.f)} }
func (x number) abs() number         { return number{fresh().Abs(x.f)} }
func (x number) sqrt() number        { return number{fresh().Sqrt(x.f)} }
func (x number) square() number      { return x.mul(x) }
func (x number) inverse() number     { return one.div(x) }
func (x number) less(y number) bool  { return x.f.Cmp(y.f) < 0 }

// scaled multiplies by 2^n.
func (x number) scaled(n int) number { return number{fresh().SetMantExp(x.f, n)} }

// exponent returns the n for which |x| lies in [2^(n-1), 2^n).
func (x number) exponent() int { return x.f.MantExp(nil) }

func (x number) float64() float64 {
	nearest, _ := x.f.Float64()
	return nearest
}

// negligibleBeside reports whether adding x to y would change none of its first bits.
func (x number) negligibleBeside(y number, bits int) bool {
	return x.f.Sign() == 0 || x.exponent() < y.exponent()-bits
}

// format is a floating-point type of the device.
type format struct {
	index         int
	name, suffix  string
	width, digits int
}

var formats = []format{{0, "float", "f", 32, 24}, {1, "double", "", 64, 53}}

func (f format) round(x number) number { return x.rounded(f.digits) }

func (x number) rounded(digits int) number {
	return number{fresh().Set(new(big.Float).SetPrec(uint(digits)).Set(x.f))}
}

func (f format) literal(x number) string {
	return strconv.FormatFloat(x.float64(), 'x', -1, f.width) + f.suffix
}

// bitsOf tells how many bits an error leaves right, to a tenth.
func bitsOf(err number) float64 { return math.Floor(-10*log(err).div(ln2).float64()) / 10 }
