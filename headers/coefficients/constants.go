package main

// This file writes the constants that the functions name, and the bits of 2/pi.

import (
	"fmt"
	"math/big"
	"strings"
)

// constant is a number as a sum of parts, each of which holds what the ones before have left.
type constant struct {
	name  string
	value number
	parts int
	// roundsDown makes all parts positive, so that a product with them keeps the sign of a zero or an infinity.
	roundsDown bool
}

var partNames = [...]string{"", "_LOW", "_LOWEST"}

func constants() []constant {
	return []constant{
		{name: "LN2", value: ln2, parts: 2},
		{name: "LN10", value: ln10, parts: 2},
		{name: "LOG2E", value: ln2.inverse(), parts: 2},
		{name: "LOG10E", value: ln10.inverse(), parts: 2},
		{name: "LOG2_10", value: ln10.div(ln2), parts: 2},
		{name: "LOG10_2", value: ln2.div(ln10), parts: 2, roundsDown: true},
		{name: "PI", value: pi, parts: 2},
		{name: "QUADRANT", value: pi.scaled(-1), parts: 3, roundsDown: true},
		{name: "TWO_OVER_PI", value: two.div(pi), parts: 1},
		{name: "ROOT_TWO", value: two.sqrt(), parts: 1},
		{name: "ROOT_TWO_PI", value: pi.scaled(1).sqrt(), parts: 1},
		{name: "HALF_LOG_TWO_PI", value: halfLogTwoPi, parts: 1},
		{name: "TWELFTH", value: of(12).inverse(), parts: 2},
	}
}

func numbersHeader() string {
	var text strings.Builder
	text.WriteString("// The math library's constants, as floats and doubles. X_LOW is what X falls short by.\n")
	text.WriteString(notice + "#pragma once\n")
	for _, c := range constants() {
		for _, f := range formats {
			for i, part := range c.split(f) {
				fmt.Fprintf(&text, "#define %s%s_%d (%s)\n", c.name, partNames[i], f.width, f.literal(part))
			}
		}
	}
	return text.String()
}

func tablesHeader() string {
	var text strings.Builder
	text.WriteString("// The bits of 2/pi, and the zeros of the Bessel functions.\n")
	text.WriteString(notice + "#include \"math_shorthand.h\"\n")
	writeTwoOverPi(&text)
	writeBesselZeros(&text)
	return text.String()
}

func (c constant) split(f format) (parts []number) {
	rest := c.value
	for range c.parts {
		part := f.round(rest)
		if c.roundsDown && rest.less(part) {
			part = part.sub(one.scaled(part.exponent() - f.digits))
		}
		parts = append(parts, part)
		rest = rest.sub(part)
	}
	return parts
}

// writeTwoOverPi writes as many bits as the reduction of the largest double reads.
func writeTwoOverPi(text *strings.Builder) {
	const words, wordsInLine = 20, 4
	const bits = 64 * (words - 1)
	quotient := new(big.Float).SetPrec(bits+64).Quo(big.NewFloat(2), piTo(bits+64))
	fraction, _ := quotient.SetMantExp(quotient, bits).Int(nil)
	digits := fraction.FillBytes(make([]byte, 8*words))

	text.WriteString("\n// 2/pi in binary. The point stands behind the first word.\n")
	text.WriteString("static __device__ const unsigned long long __gocc_two_over_pi[] = {")
	for i := range words {
		if i%wordsInLine == 0 {
			text.WriteString("\n ")
		}
		fmt.Fprintf(text, " 0x%x,", digits[8*i:8*i+8])
	}
	text.WriteString("\n};\n")
}

func writeBesselZeros(text *strings.Builder) {
	for _, function := range besselFunctions() {
		fmt.Fprintf(text, "\n// The distance of x from each zero that %s is expanded around.\n", function.name)
		for i, piece := range function.pieces {
			if !piece.isZero {
				continue
			}
			for _, f := range formats {
				parts := constant{value: function.center(piece), parts: 2}.split(f)
				fmt.Fprintf(text, "MATH_FN %s __gocc_%s_%d_distance(%[1]s x) { return x - %[4]s - %[5]s; }\n",
					f.name, function.name, i+1, f.literal(parts[0]), f.literal(parts[1]))
			}
		}
	}
}
