package vendors

import (
	"flag"
	"math"
	"math/rand/v2"
	"regexp"
)

var sampleCount = flag.Int("samples", 1500, "the number of inputs for each expression; 65536 tries every half")

// A sample holds the bits of a probe's variables.
type sample [4]uint64

// A variable is an input of a probe. Its name is that of its kind and a digit, as in f1 or hh2.
type variable struct {
	name string
	kind
}

// A kind is a type, with its edge cases and a source of other values.
type kind struct {
	typeName string
	bits     int
	edges    []uint64
	noise    func(*rand.Rand) uint64
}

// kinds are the types that inputs may have. A family that uses a small float declares its type.
var kinds = map[string]kind{
	"c":  integerKind("signed char", 8),
	"uc": integerKind("unsigned char", 8),
	"s":  integerKind("short", 16),
	"us": integerKind("unsigned short", 16),
	"i":  integerKind("int", 32),
	"u":  integerKind("unsigned", 32),
	"l":  integerKind("long long", 64),
	"ul": integerKind("unsigned long long", 64),
	"f":  floatKind("float", 8, 23),
	"d":  floatKind("double", 11, 52),
	"h":  floatKind("__half", 5, 10),
	"b":  floatKind("bfloat16", 8, 7),
	"hh": pairKind("__half2", floatKind("", 5, 10)),
	"bb": pairKind("bfloat162", floatKind("", 8, 7)),
}

func variablesOf(expression string) []variable {
	var variables []variable
	for _, name := range sorted(regexp.MustCompile(`\b[a-z]{1,2}[1-4]\b`).FindAllString(expression, -1)) {
		if k, found := kinds[name[:len(name)-1]]; found {
			variables = append(variables, variable{name, k})
		}
	}
	return variables
}

func mask(bits int) uint64 { return math.MaxUint64 >> (64 - bits) }

// nearTie returns random bits that end in some zeros, or a neighbour of such, since rounding goes wrong there.
func nearTie(r *rand.Rand, bits int) uint64 {
	zeros := r.IntN(bits)
	return (r.Uint64()>>zeros<<zeros + r.Uint64N(3) - 1) & mask(bits)
}

func integerKind(typeName string, bits int) kind {
	top := uint64(1) << (bits - 1)
	k := kind{typeName: typeName, bits: bits}
	for _, edge := range []uint64{0, 1, 2, 3, 31, 32, 33, 64, 255, 256, 2049, 65519, 65520, 1<<24 + 1, top - 1, top} {
		k.edges = append(k.edges, edge&mask(bits), -edge&mask(bits))
	}
	k.edges = sorted(k.edges)
	k.noise = func(r *rand.Rand) uint64 {
		size := nearTie(r, 1+r.IntN(bits))
		if r.IntN(2) == 0 {
			return -size & mask(bits)
		}
		return size
	}
	return k
}

func floatKind(typeName string, exponentBits, fractionBits int) kind {
	k := kind{typeName: typeName, bits: 1 + exponentBits + fractionBits}
	unit := uint64(1) << fractionBits // what doubles a number
	bias := mask(exponentBits - 1)
	one := bias * unit
	infinity := mask(exponentBits) * unit
	for _, edge := range []uint64{
		0, 1, unit - 1, unit, one - unit, one - 1, one, one + 1, one + unit/2, one + unit, one + unit + unit/4,
		infinity - 1, infinity, infinity + 1, infinity + unit/2, infinity + unit - 1,
	} {
		k.edges = append(k.edges, edge, edge|1<<(k.bits-1))
	}
	k.noise = func(r *rand.Rand) uint64 {
		// Most numbers lie within reach of a narrower format or of an integer.
		reaches := []uint64{4, 10, 28, 70, 152, bias}
		reach := min(reaches[r.IntN(len(reaches))], bias)
		exponent := bias - reach + r.Uint64N(2*reach+1)
		return r.Uint64N(2)<<(k.bits-1) | exponent*unit | nearTie(r, fractionBits)
	}
	return k
}

func pairKind(typeName string, element kind) kind {
	k := kind{typeName: typeName, bits: 2 * element.bits}
	for _, edge := range element.edges {
		k.edges = append(k.edges, edge<<element.bits|edge)
	}
	k.noise = func(r *rand.Rand) uint64 { return element.pick(r)<<element.bits | element.pick(r) }
	return k
}

func (k kind) pick(r *rand.Rand) uint64 {
	if r.IntN(5) == 0 {
		return k.edges[r.IntN(len(k.edges))]
	}
	return k.noise(r)
}

// samplesFor returns every value if they are few, or else every choice of edges if those are few, and seeded noise.
func samplesFor(variables []variable) []sample {
	if len(variables) == 0 {
		return []sample{{}}
	}
	var samples []sample
	if len(variables) == 1 && mask(variables[0].bits) < uint64(*sampleCount) {
		for bits := range mask(variables[0].bits) + 1 {
			samples = append(samples, sample{bits})
		}
		return samples
	}
	if len(variables) <= 2 {
		samples = edgeSamples(variables)
	}
	r := rand.New(rand.NewPCG(1, 2))
	for len(samples) < *sampleCount {
		var s sample
		for at, v := range variables {
			s[at] = v.pick(r)
			if at > 0 && v.typeName == variables[at-1].typeName && r.IntN(5) == 0 {
				// The low bits are those of the variable before, so that pairs are equal in one half.
				s[at] = s[at]&^mask(v.bits/2) | s[at-1]&mask(v.bits/2)
			}
		}
		samples = append(samples, s)
	}
	return samples
}

// edgeSamples returns every choice of an edge for each variable.
func edgeSamples(variables []variable) []sample {
	samples := []sample{{}}
	for at, v := range variables {
		before := samples
		samples = nil
		for _, s := range before {
			for _, edge := range v.edges {
				s[at] = edge
				samples = append(samples, s)
			}
		}
	}
	return samples
}
