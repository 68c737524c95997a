package ptx

// This file reads inline asm. Its operands become registers named %0, %1 and so on.

import (
	"slices"
	"strconv"
	"strings"

	"gocc/internal/core/ir"
)

// An Inliner reads the asm statements of one function, in their order. The registers that one declares outside its
// own braces serve the later ones too. The zero value is ready.
type Inliner struct {
	reader reader
	count  int // of the statements so far
}

// Read builds what an OpAsm does, and returns its result, which is nil if it has none. It may start new blocks.
// After an error the IR is valid, but must not run.
func (l *Inliner) Read(b *ir.Builder, v *ir.Value) (result *ir.Value, err *Error) {
	r := &l.reader
	r.Builder = b
	if r.scopes == nil {
		r.openScope()
	}
	l.count++
	depth := len(r.scopes)
	outermost := r.scopes[0].registers
	operands := operandsOf(v)
	err = catch(func() {
		statements := parse(l.expand(v.Aux.(*ir.Asm).Template, operands))
		registers := r.bind(operands, statements)
		for i, reg := range registers {
			outermost[operandName(i)] = reg
		}
		r.read(statements)
		result = r.gather(v.Type, operands, registers)
	})
	if err != nil {
		r.abandon()
		r.scopes = r.scopes[:min(depth, len(r.scopes))]
	}
	for i := range operands {
		delete(outermost, operandName(i))
	}
	for _, scope := range r.scopes {
		clear(scope.labels)
		clear(scope.lists)
	}
	return result, err
}

// asmOperand is an output or an input of the statement.
type asmOperand struct {
	constraint string
	value      *ir.Value // that it has at the start, or its address; nil for an output that is not read
	result     *ir.Type  // of an output in a register
}

func operandName(number int) string { return "%" + strconv.Itoa(number) }

func operandsOf(v *ir.Value) []asmOperand {
	asm := v.Aux.(*ir.Asm)
	args := v.Args
	results := v.Type.Fields
	if v.Type.Kind != ir.KindStruct {
		results = []*ir.Type{v.Type}
	}
	var operands []asmOperand
	for _, constraint := range asm.Outputs {
		o := asmOperand{constraint: strings.TrimPrefix(constraint, "&")}
		if constraint == ir.InMemory {
			o.value, args = args[0], args[1:]
		} else {
			o.result, results = results[0], results[1:]
		}
		operands = append(operands, o)
	}
	for i, constraint := range asm.Inputs {
		if tied, err := strconv.Atoi(constraint); err == nil {
			operands[tied].value = args[i]
		}
		operands = append(operands, asmOperand{constraint: constraint, value: args[i]})
	}
	return operands
}

// expand replaces the escapes of a template: $$, $0, ${0} and ${:uid}.
func (l *Inliner) expand(template string, operands []asmOperand) string {
	var text strings.Builder
	for {
		before, rest, found := strings.Cut(template, "$")
		text.WriteString(before)
		if !found {
			return text.String()
		}
		var escape string
		switch {
		case strings.HasPrefix(rest, "{"):
			escape, template, _ = strings.Cut(rest[1:], "}")
		case strings.HasPrefix(rest, "$"):
			escape, template = "$", rest[1:]
		default:
			template = strings.TrimLeft(rest, "0123456789")
			escape = strings.TrimSuffix(rest, template)
		}
		number, err := strconv.Atoi(escape)
		switch {
		case escape == "$":
			text.WriteString("$")
		case escape == ":uid":
			text.WriteString(strconv.Itoa(l.count))
		case err != nil || number < 0 || number >= len(operands):
			unsupported(1+strings.Count(text.String(), "\n"), "the operand '%%%s'", escape)
		default:
			text.WriteString(operands[number].spelling(number))
		}
	}
}

// spelling returns what stands for an operand in the text. An immediate may become part of a word.
func (o asmOperand) spelling(number int) string {
	if tied, err := strconv.Atoi(o.constraint); err == nil {
		return operandName(tied)
	}
	switch o.constraint {
	case ir.InMemory:
		return "[" + operandName(number) + "]"
	case "n", "i":
		if n, isKnown := o.value.Int(); isKnown {
			return strconv.FormatInt(n, 10)
		}
	}
	return operandName(number)
}

// registerType returns the integer that is as wide as the operand's register.
func (r *reader) registerType(o asmOperand) *ir.Type {
	switch o.constraint {
	case "b":
		return ir.I1
	case "c", "h":
		return ir.I16
	case "r", "f":
		return ir.I32
	case "q":
		return r.intType(128)
	}
	return ir.I64
}

// bind makes a register for each operand.
func (r *reader) bind(operands []asmOperand, statements []statement) (registers []*register) {
	isStraight := !slices.ContainsFunc(statements, func(s statement) bool {
		return s.kind == labelStatement || s.guard != nil
	})
	written := map[string]bool{}
	for _, s := range statements {
		if !isStraight && len(s.operands) > 0 {
			noteNames(s.operands[0], written)
		}
	}
	for i, o := range operands {
		t := r.registerType(o)
		reg := &register{typ: t}
		if written[operandName(i)] {
			reg = r.newRegister(t)
		}
		if o.value == nil {
			r.store(reg, ir.Zero(t), false)
		} else {
			r.store(reg, o.value, false)
		}
		registers = append(registers, reg)
	}
	return registers
}

// noteNames adds those that an instruction may write, given its first operand.
func noteNames(o operand, names map[string]bool) {
	names[o.name] = true
	if o.kind != addressOperand {
		for _, part := range o.parts {
			noteNames(part, names)
		}
	}
}

// gather makes the statement's result, of type t, out of its outputs.
func (r *reader) gather(t *ir.Type, operands []asmOperand, registers []*register) *ir.Value {
	if t == ir.Void {
		return nil
	}
	whole := ir.Poison(t)
	var part int64
	for i, o := range operands {
		if o.result == nil {
			continue
		}
		output := r.reinterpret(r.load(registers[i]), o.result, false)
		if t.Kind != ir.KindStruct {
			return output
		}
		whole = r.Insert(whole, output, part)
		part++
	}
	return whole
}
