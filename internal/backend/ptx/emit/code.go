package emit

import (
	"strconv"

	"gocc/internal/core/source"
)

// code collects the instructions of a function. Each is text with holes where its registers go, so any syntax fits,
// and the later steps need to know only which registers it reads and writes. One is built by a chain:
//
//	sum := f.op("add", ".s32").gives(b32, x, y)
//	f.op("st", ".global", ".u32").address(at).read(sum)
type code struct {
	text         []byte
	instructions []instruction
	holes        []hole
	registers    []register // from 1
	separator    string     // before the next operand
	pos          source.Pos // of the next instruction
}

// An instruction's text and holes reach up to those of the next.
type instruction struct {
	text, holes int32
	pos         source.Pos
	isLive      bool // from the start if it has an effect
	// isVerbatim says that the text has its own indentation and end. It may hold several of PTX's instructions, so it
	// may write one register before it reads another.
	isVerbatim bool
	// isTie marks the move into a register that an asm statement then changes.
	isTie bool
}

type hole struct {
	at, reg   int32
	isWritten bool
}

// A register is written by one instruction, or else by the moves of a phi.
type register struct {
	class    class
	isPhi    bool
	isLive   bool
	writer   int32 // an instruction; of a phi, its last move plus 1
	block    int32
	piece    piece
	lastRead moment
	joined   int32 // the register that has taken its place, or 0
	printed  int32 // its number in the text, or 0
	awaited  int32 // by the moves that are about to be printed
}

// piece says that a register has the index-th bits of a whole one, so that putting all together again costs nothing.
type piece struct {
	whole       int32
	index, bits uint8
}

func (c *code) reset() {
	c.text = c.text[:0]
	c.instructions = c.instructions[:0]
	c.holes = c.holes[:0]
	c.registers = append(c.registers[:0], register{})
	c.pos = 0
}

func (c *code) newRegister(of class) operand {
	c.registers = append(c.registers, register{class: of})
	return operand{class: of, reg: int32(len(c.registers) - 1)}
}

// op starts an instruction, which stays unless it writes registers that nothing needs.
func (c *code) op(words ...string) *code {
	start := instruction{text: int32(len(c.text)), holes: int32(len(c.holes)), pos: c.pos, isLive: true}
	c.instructions = append(c.instructions, start)
	c.separator = " "
	return c.say(words...)
}

// verbatim starts text that is printed as it is.
func (c *code) verbatim(words ...string) { c.op(words...).current().isVerbatim = true }

func (c *code) current() *instruction { return &c.instructions[len(c.instructions)-1] }

// keep ends an instruction that has an effect besides its result.
func (c *code) keep() { c.current().isLive = true }

func (c *code) say(words ...string) *code {
	for _, word := range words {
		c.text = append(c.text, word...)
	}
	return c
}

func (c *code) sayNumber(n int64) { c.text = strconv.AppendInt(c.text, n, 10) }

// next starts an operand.
func (c *code) next() *code {
	c.say(c.separator)
	c.separator = ", "
	return c
}

// mention puts an operand into the text, with nothing around it.
func (c *code) mention(o operand, isWritten bool) *code {
	if o.isNumber() {
		c.text = appendNumber(c.text, o)
		return c
	}
	c.holes = append(c.holes, hole{at: int32(len(c.text)), reg: o.reg, isWritten: isWritten})
	if isWritten {
		c.registers[o.reg].writer = int32(len(c.instructions) - 1)
		c.current().isLive = false
	}
	return c
}

// group mentions one operand, or several in braces.
func (c *code) group(list []operand, isWritten bool) *code {
	if len(list) == 1 {
		return c.mention(list[0], isWritten)
	}
	return c.braces(list, isWritten)
}

func (c *code) braces(list []operand, isWritten bool) *code {
	c.say("{")
	for i, o := range list {
		if i > 0 {
			c.say(", ")
		}
		c.mention(o, isWritten)
	}
	return c.say("}")
}

// write adds the instruction's result, which is a vector if there are several.
func (c *code) write(results ...operand) *code { return c.next().group(results, true) }

func (c *code) read(args ...operand) *code {
	for _, arg := range args {
		c.next().mention(arg, false)
	}
	return c
}

func (c *code) readVector(list ...operand) { c.next().group(list, false) }

// gives ends an instruction that computes a new register from its arguments.
func (c *code) gives(of class, args ...operand) operand {
	result := c.newRegister(of)
	c.write(result).read(args...)
	return result
}

func (c *code) address(p place) *code {
	c.next().say("[")
	switch {
	case p.symbol != "":
		c.say(p.symbol)
	default:
		c.mention(p.base, false)
	}
	if p.offset != 0 {
		c.say("+").sayNumber(p.offset)
	}
	return c.say("]")
}

// inRegister is for the operands that cannot be numbers.
func (c *code) inRegister(o operand) operand {
	if !o.isNumber() {
		return o
	}
	return c.op("mov", o.class.declared()).gives(o.class, o)
}

// holesOf returns those of the i-th instruction.
func (c *code) holesOf(i int32) []hole {
	if int(i)+1 == len(c.instructions) {
		return c.holes[c.instructions[i].holes:]
	}
	return c.holes[c.instructions[i].holes:c.instructions[i+1].holes]
}
