package ptx

// This file parses the declarations of registers, variables and parameters.

import (
	"math/bits"
	"slices"
)

type declaration struct {
	line      int
	linkage   string // such as "visible", or ""
	space     string
	typ       dataType
	length    int64 // of a vector, or 1
	align     int64 // at least the size of an element
	isManaged bool
	variables []declarator
}

// elementSize is in bytes, and 0 for a predicate.
func (d *declaration) elementSize() int64 { return d.typ.bits() / 8 * d.length }

func (d *declaration) sizeOf(v declarator) int64 {
	size := d.elementSize()
	for _, extent := range v.extents {
		size *= extent
	}
	return size
}

type declarator struct {
	name        string
	count       int64    // 4 in %r<4>, which declares %r0 to %r3; otherwise 0
	extents     []int64  // of an array; the first is 0 if it is left open
	initializer *operand // or nil
}

// linkage = [".extern" | ".visible" | ".weak" | ".common"]
func (p *parser) linkage() string {
	for _, word := range [...]string{"extern", "visible", "weak", "common"} {
		if p.acceptDirective(word) {
			return word
		}
	}
	return ""
}

// declarations = specifiers declarator {"," declarator} ";"
func (p *parser) declarations(linkage string) *declaration {
	d := p.specifiers()
	d.linkage = linkage
	for more := true; more; more = p.accept(",") {
		d.variables = append(d.variables, p.declarator(d))
	}
	p.expect(";")
	return d
}

// specifiers = space {type | ".v2" | ".v4" | ".align" number | ".attribute" attributes | ".ptr" pointee}
func (p *parser) specifiers() *declaration {
	d := &declaration{line: p.token.line, length: 1}
	if p.token.kind != dottedToken {
		p.expected("a declaration")
	}
	d.space = p.advance().text
	if !slices.Contains([]string{"reg", "local", "shared", "global", "const", "param"}, d.space) {
		unsupported(d.line, "the directive '.%s'", d.space)
	}
	for p.token.kind == dottedToken {
		switch word := p.advance().text; {
		case word == "align":
			d.align = p.size()
		case word == "attribute":
			d.isManaged = p.attributes()
		case word == "ptr":
			p.skipPointee()
		case word == "v2" || word == "v4":
			d.length = int64(word[1] - '0')
		case d.typ == 0 && typeNamed(word).in(storable|halves|pred):
			d.typ = typeNamed(word)
		default:
			unsupported(d.line, "'.%s' in a declaration", word)
		}
	}
	switch {
	case d.typ == 0:
		invalid(d.line, "a declaration needs a type")
	case d.typ == pred && d.space != "reg":
		invalid(d.line, "only a register can be a predicate")
	case d.align&(d.align-1) != 0:
		invalid(d.line, "an alignment must be a power of two")
	}
	d.align = max(d.align, d.elementSize())
	return d
}

// attributes = "(" attribute {"," attribute} ")"
// attribute = ".managed" | ".unified" "(" number "," number ")"
func (p *parser) attributes() (isManaged bool) {
	p.expect("(")
	for more := true; more; more = p.accept(",") {
		switch {
		case p.acceptDirective("managed"):
			isManaged = true
		case p.acceptDirective("unified"): // every address is
			p.expect("(")
			p.operandsUpTo(")")
		default:
			p.expected("'.managed' or '.unified'")
		}
	}
	p.expect(")")
	return isManaged
}

// skipPointee passes over what a kernel's parameter promises of the memory that it points to.
//
// pointee = [space] [".align" number]
func (p *parser) skipPointee() {
	for _, space := range [...]string{"const", "global", "local", "shared"} {
		p.acceptDirective(space)
	}
	if p.acceptDirective("align") {
		p.size()
	}
}

// declarator = name ("<" number ">" | {"[" [constant] "]"} ["=" initializer])
func (p *parser) declarator(d *declaration) declarator {
	v := declarator{name: p.name()}
	if p.accept("<") {
		if d.space != "reg" {
			unsupported(d.line, "a range of names for anything but registers")
		}
		v.count = max(p.integer(p.unary()), 1) // compilers write <0>
		p.expect(">")
		return v
	}
	for p.accept("[") {
		extent := int64(0)
		if v.extents != nil || !p.at("]") {
			extent = p.checkedSize(p.constant())
		}
		v.extents = append(v.extents, extent)
		p.expect("]")
	}
	if p.accept("=") {
		initializer := p.initializer()
		v.initializer = &initializer
		if v.extents != nil && v.extents[0] == 0 {
			v.extents[0] = int64(len(initializer.parts))
		}
	}
	size := d.elementSize()
	for _, extent := range v.extents {
		size *= max(extent, 1)
		if size > maxVariableSize || len(v.extents) > maxNesting {
			unsupported(d.line, "an array of more than %d bytes or %d dimensions", int64(maxVariableSize), maxNesting)
		}
	}
	return v
}

// initializer = "{" [initializer {"," initializer}] "}" | mask "(" initializer ")" | address | constant
// address = (name | "generic" "(" name ")") offset
func (p *parser) initializer() operand {
	defer p.nest()()
	switch {
	case p.accept("{"):
		list := operand{kind: vectorOperand}
		for !p.accept("}") {
			if list.parts != nil {
				p.expect(",")
			}
			list.parts = append(list.parts, p.initializer())
		}
		return list
	case p.token.kind == nameToken && p.token.text != warpSizeName:
		address := operand{kind: nameOperand, name: p.name()}
		if address.name == "generic" && p.accept("(") {
			address = operand{kind: genericOperand, name: p.name()}
			p.expect(")")
		}
		address.number = p.offset()
		return address
	}
	number := p.constant()
	if !p.accept("(") {
		return number
	}
	mask := uint64(p.integer(number))
	shift := bits.TrailingZeros64(mask)
	if shift%8 != 0 || mask>>shift != 0xff {
		invalid(p.token.line, "a mask must choose one byte")
	}
	whole := p.initializer()
	p.expect(")")
	if whole.kind == integerOperand {
		return operand{kind: integerOperand, number: whole.number >> shift & 0xff}
	}
	return operand{kind: byteOperand, number: int64(shift / 8), parts: []operand{whole}}
}
