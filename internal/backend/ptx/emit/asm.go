package emit

import (
	"strconv"
	"strings"

	"gocc/internal/core/ir"
)

// This file fills in the templates of asm statements. The intrinsics have such templates too.

// asmOperand is what a $ in a template stands for.
type asmOperand struct {
	operands  []operand // in braces, if there are several
	isWritten bool
	isMemory  bool
	place     place // in memory, or a symbol that is given as a constant
}

// constraintClass returns the register that a constraint allows, if any.
func constraintClass(constraint string) (c class, ok bool) {
	letters := [...]string{b16: "ch", b32: "r", b64: "l", b128: "q", f32: "f", f64: "d"}
	for c, these := range letters {
		if strings.ContainsAny(constraint, these) {
			return class(c), true
		}
	}
	return 0, false
}

func (f *function) asm(v *ir.Value) []operand {
	asm, args := v.Aux.(*ir.Asm), v.Args
	operands := make([]asmOperand, 0, len(asm.Outputs)+len(asm.Inputs))
	for _, constraint := range asm.Outputs {
		if constraint == ir.InMemory {
			operands = append(operands, f.asmInput(constraint, args[0]))
			args = args[1:]
			continue
		}
		c, _ := constraintClass(constraint)
		operands = append(operands, asmOperand{operands: f.newRegisters(c, 1), isWritten: true})
	}
	for i, constraint := range asm.Inputs {
		if constraint[0] < '0' || constraint[0] > '9' {
			operands = append(operands, f.asmInput(constraint, args[i]))
			continue
		}
		tied, _ := strconv.Atoi(constraint)
		output := &operands[tied]
		input := f.toRegister(args[i], output.operands[0].class)
		f.op("mov", input.class.declared()).write(output.operands...).read(input).current().isTie = true
		output.isWritten = false // as far as the later steps need to know
		operands = append(operands, *output)
	}

	f.verbatim("\t// begin inline asm\n\t")
	f.fillTemplate(asm.Template, operands)
	f.say("\n\t// end inline asm\n").keep()
	for _, o := range operands {
		if o.isWritten {
			f.registers[o.operands[0].reg].writer = int32(len(f.instructions) - 1) // also if the text never names it
		}
	}
	return f.asmResult(v, asm, operands)
}

func (f *function) asmResult(v *ir.Value, asm *ir.Asm, operands []asmOperand) []operand {
	result := f.take(countOperands(v.Type))
	next := int64(0)
	for i, constraint := range asm.Outputs {
		if constraint == ir.InMemory {
			continue
		}
		t := v.Type
		if t.Kind == ir.KindStruct {
			t = t.Part(next)
			next++
		}
		result = append(result, f.fromRegister(operands[i].operands[0], t)...)
	}
	return result
}

func (f *function) asmInput(constraint string, v *ir.Value) asmOperand {
	if constraint == ir.InMemory {
		return asmOperand{isMemory: true, place: place{base: f.inRegister(f.operand(v))}}
	}
	if c, isRegister := constraintClass(constraint); isRegister {
		return asmOperand{operands: f.list(f.toRegister(v, c))}
	}
	if v.IsConst() && v.Type.IsPointer() {
		if p := f.placeOf(v); p.symbol != "" {
			return asmOperand{place: p}
		}
	}
	number := f.operand(v)
	if !number.isNumber() {
		f.refuse("the operand for the constraint '%s' of this asm statement is not a constant", constraint)
	}
	if v.Type.IsInt() {
		number = immediate(b64, extendNumber(number.number, v.Type.Bits, signedIf(v.Type != ir.I1)))
	}
	return asmOperand{operands: f.list(number)}
}

// toRegister returns the bits of a scalar or a vector in one register of any class.
func (f *function) toRegister(v *ir.Value, c class) operand {
	x := f.operands(v)
	if len(x) == 1 && x[0].class == c {
		return f.inRegister(x[0])
	}
	bits := min(bitsOf(v.Type.Lane())*max(v.Type.Len, 1), 128)
	if v.Type.IsVector() {
		x = f.regroup(x, unitOf(v.Type), min(c.bits(), 64))
		bits = c.bits()
	}
	words := f.take(len(x))
	for _, o := range x {
		words = append(words, f.asInteger(o))
	}
	words = f.resizeWords(words, bits, c.bits(), unsigned)
	if c != b128 {
		return f.inRegister(f.reclass(words[0], c))
	}
	low, high := f.inRegister(words[0]), f.inRegister(words[1])
	whole := f.newRegister(b128)
	f.op("mov.b128").write(whole).readVector(low, high)
	return whole
}

// fromRegister is the inverse of toRegister.
func (f *function) fromRegister(x operand, t *ir.Type) []operand {
	if x.class == classOf(t.Lane()) && countOperands(t) == 1 {
		return f.list(x)
	}
	var words []operand
	if x.class == b128 {
		words = f.newRegisters(b64, 2)
		f.op("mov.b128").write(words...).read(x)
	} else {
		words = f.list(f.asInteger(x))
	}
	if t.IsVector() {
		words = f.regroup(words, words[0].class.bits(), unitOf(t))[:countOperands(t)]
	} else {
		words = f.resizeWords(words, x.class.bits(), bitsOf(t), unsigned)
	}
	return f.asType(words, t.Lane())
}

// fillTemplate writes one in LLVM's syntax: $1 or ${1:modifier} for an operand, ${:uid} for a number that no other
// statement has, and $$ for a dollar.
func (f *function) fillTemplate(template string, operands []asmOperand) {
	for {
		plain, rest, found := strings.Cut(template, "$")
		f.say(plain)
		if !found || rest == "" {
			return
		}
		var name, modifier string
		if rest[0] == '{' {
			name, template, _ = strings.Cut(rest[1:], "}")
			name, modifier, _ = strings.Cut(name, ":")
		} else {
			template = strings.TrimLeft(rest, "0123456789")
			name = rest[:len(rest)-len(template)]
		}
		switch number, err := strconv.Atoi(name); {
		case modifier == "uid":
			f.sayNumber(int64(f.number)<<24 + int64(len(f.instructions)))
		case err != nil:
			f.say(rest[:1])
			template = rest[1:]
		default:
			f.sayOperand(operands[number], modifier)
		}
	}
}

func (f *function) sayOperand(o asmOperand, modifier string) {
	switch {
	case o.isMemory:
		f.separator = ""
		f.address(o.place)
	case o.place.symbol != "":
		f.say(o.place.symbol)
		if o.place.offset != 0 {
			f.say("+").sayNumber(o.place.offset)
		}
	case modifier == "n" && o.operands[0].isNumber():
		f.sayNumber(-o.operands[0].number)
	default:
		f.group(o.operands, o.isWritten)
	}
}
