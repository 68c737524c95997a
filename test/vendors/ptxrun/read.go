// Package ptxrun executes one thread of a kernel's PTX, so that tests can compare what two compilers' code computes.
//
// It knows arithmetic, branches and memory, but no calls and nothing that involves other threads. An approximate
// instruction gives the accurate result, and a product is fused with a sum wherever ptxas may do so.
package ptxrun

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// A Module holds the kernels of one file, and their memory.
type Module struct {
	kernels   map[string]*kernel
	memory    []byte
	addresses map[string]uint64 // of variables and parameters
}

type kernel struct {
	parameters   []uint64 // their addresses
	instructions []*instruction
	labels       map[string]int
	slots        map[string]int // a slot for each register and each constant
	initial      []uint64       // the values of the slots
}

type instruction struct {
	text      string
	guard     *operand
	name      string
	types     []format
	modifiers map[string]bool
	operands  []operand
	target    string // of a branch
	execute   func(*thread, *instruction)
}

// An operand is a register or a constant, an address made of one and an offset, or a list in braces.
type operand struct {
	slot    int
	offset  uint64
	negated bool
	list    []operand
}

var (
	commentPattern  = regexp.MustCompile(`//.*|(?m)^\s*\.(loc|file|version|target|address_size)\b.*`)
	entryPattern    = regexp.MustCompile(`(?s)\.entry (\w+)\((.*?)\)[^{]*\{`)
	variablePattern = regexp.MustCompile(`\.(?:global|const|local) +\.align \d+ \.[bu](\d+)\s+(\S+)\[(\d+)\](?: = \{(.*?)\})?;`)
	labelPattern    = regexp.MustCompile(`^([$\w]+):`)
	operandPattern  = regexp.MustCompile(`\{[^}]*\}|[^,\s][^,]*`)
)

// Read parses a file. An instruction that is unknown is an error only if it runs.
func Read(text string) *Module {
	m := &Module{kernels: map[string]*kernel{}, addresses: map[string]uint64{}}
	m.allocate(16) // so that no address is null
	text = commentPattern.ReplaceAllString(text, "")
	for _, found := range variablePattern.FindAllStringSubmatch(text, -1) {
		m.readVariable(found[2], int(constant(found[1]))/8, int(constant(found[3])), found[4])
	}
	for _, at := range entryPattern.FindAllStringSubmatchIndex(text, -1) {
		k := &kernel{labels: map[string]int{}, slots: map[string]int{}}
		for parameter := range strings.SplitSeq(text[at[4]:at[5]], ",") {
			words := strings.Fields(parameter)
			address := m.allocate(8)
			m.addresses[words[len(words)-1]] = address
			k.parameters = append(k.parameters, address)
		}
		m.readBody(k, text[at[1]:])
		m.kernels[text[at[2]:at[3]]] = k
	}
	return m
}

func (m *Module) allocate(size int) uint64 {
	address := len(m.memory)
	m.memory = append(m.memory, make([]byte, (size+15)&^15)...)
	return uint64(address)
}

func (m *Module) readVariable(name string, size, count int, values string) {
	address := m.allocate(size * count)
	m.addresses[name] = address
	for value := range strings.FieldsFuncSeq(values, func(r rune) bool { return r == ',' || r == ' ' }) {
		m.store(address, size, constant(value))
		address += uint64(size)
	}
}

// readBody reads up to the brace that closes the kernel. Registers of one name in different scopes share a slot.
func (m *Module) readBody(k *kernel, text string) {
	for depth := 1; depth > 0; {
		text = strings.TrimSpace(text)
		switch label := labelPattern.FindStringSubmatch(text[:min(len(text), 64)]); {
		case text[0] == '{':
			depth++
			text = text[1:]
		case text[0] == '}':
			depth--
			text = text[1:]
		case label != nil:
			k.labels[label[1]] = len(k.instructions)
			text = text[len(label[0]):]
		default:
			var statement string
			statement, text, _ = strings.Cut(text, ";")
			if statement[0] != '.' {
				k.instructions = append(k.instructions, m.readInstruction(k, strings.Join(strings.Fields(statement), " ")))
			}
		}
	}
}

func (m *Module) readInstruction(k *kernel, text string) *instruction {
	in := &instruction{text: text, modifiers: map[string]bool{}}
	opcode, rest, _ := strings.Cut(text, " ")
	if opcode[0] == '@' {
		guard := m.readOperand(k, opcode[1:])
		in.guard = &guard
		opcode, rest, _ = strings.Cut(rest, " ")
	}
	parts := strings.Split(opcode, ".")
	in.name = parts[0]
	for _, part := range parts[1:] {
		if f, isType := formats[part]; isType {
			in.types = append(in.types, f)
		} else if part[len(part)-1] <= '9' && part[0] != 'v' && part[0] != 'L' {
			return in // a type that is unknown
		} else {
			in.modifiers[part] = true
		}
	}
	in.execute = in.operation()
	if in.name == "bra" {
		in.target = rest
		return in
	}
	for _, text := range operandPattern.FindAllString(rest, -1) {
		in.operands = append(in.operands, m.readOperand(k, text))
	}
	return in
}

func (m *Module) readOperand(k *kernel, text string) operand {
	var o operand
	if text[0] == '{' || strings.Contains(text, "|") {
		for element := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune("{}|, ", r) }) {
			o.list = append(o.list, m.readOperand(k, element))
		}
		return o
	}
	text, o.negated = strings.CutPrefix(strings.Trim(text, "[] "), "!")
	text, offset, hasOffset := strings.Cut(text, "+")
	if hasOffset {
		o.offset = constant(offset)
	}
	slot, found := k.slots[text]
	if !found {
		slot = len(k.initial)
		k.slots[text] = slot
		value := m.addresses[text]
		if text[0] == '-' || text[0] >= '0' && text[0] <= '9' {
			value = constant(text)
		}
		k.initial = append(k.initial, value)
	}
	o.slot = slot
	return o
}

// constant returns the bits of a number. Those of a float are written as 0f3F800000, and those of a double after 0d.
func constant(text string) uint64 {
	digits, isNegative := strings.CutPrefix(strings.TrimSuffix(text, "U"), "-")
	if len(digits) > 2 && digits[0] == '0' && strings.ContainsRune("fFdD", rune(digits[1])) {
		digits = "0x" + digits[2:]
	}
	value, err := strconv.ParseUint(digits, 0, 64)
	if err != nil {
		panic(fmt.Sprintf("%s is no number that is known here", text))
	}
	if isNegative {
		return -value
	}
	return value
}
