package cpu

import (
	"math/bits"
	"strconv"
	"strings"
)

func alignUp(n, align int64) int64 { return (n + align - 1) / align * align }

// scalarBits returns the width of a number or a pointer, or 0 for any other type.
func scalarBits(typ string) int64 {
	switch typ {
	case "half", "bfloat":
		return 16
	case "float":
		return 32
	case "double", "ptr":
		return 64
	}
	n, _ := strconv.ParseInt(strings.TrimPrefix(typ, "i"), 10, 64)
	return n
}

// sequence takes an array or vector type apart.
func sequence(typ string) (count int64, element string) {
	digits, element, _ := strings.Cut(typ[1:len(typ)-1], " x ")
	count, _ = strconv.ParseInt(digits, 10, 64)
	return count, element
}

func isVector(typ string) bool { return typ[0] == '<' && typ[1] != '{' }

// accessSize returns the bytes that a load or store of a type touches.
func (p *program) accessSize(typ string) int64 {
	if isVector(typ) {
		count, element := sequence(typ)
		return (count*scalarBits(element) + 7) / 8
	} else if n := scalarBits(typ); n != 0 {
		return (n + 7) / 8
	}
	size, _ := p.measure(typ)
	return size
}

// measure lays out a type that has no address spaces.
func (p *program) measure(typ string) (size, align int64) {
	switch {
	case typ[0] == '%':
		return p.measure(withoutSpaces(p.types[typ]))
	case typ[0] == '[':
		count, element := sequence(typ)
		size, align = p.measure(element)
		return count * size, align
	case isVector(typ) || scalarBits(typ) != 0:
		size = 1 << bits.Len64(uint64(p.accessSize(typ)-1))
		return size, size
	case typ == "opaque":
		return 0, 1
	}
	align = 1
	isPacked := typ[0] == '<'
	if isPacked {
		typ = typ[1 : len(typ)-1]
	}
	for _, field := range splitList(strings.TrimSpace(typ[1 : len(typ)-1])) {
		fieldSize, fieldAlign := p.measure(field)
		if isPacked {
			fieldAlign = 1
		}
		size, align = alignUp(size, fieldAlign)+fieldSize, max(align, fieldAlign)
	}
	return alignUp(size, align), align
}

// withoutSpaces makes every pointer generic.
func withoutSpaces(text string) string {
	if !strings.Contains(text, "addrspace") {
		return text
	}
	return mapCode(text, func(code string) string {
		return strings.ReplaceAll(removeCalls(removeCalls(code, ", addrspace("), " addrspace("), "addrspacecast ", "bitcast ")
	})
}
