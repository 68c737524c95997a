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

// has reports whether the instruction has any of these modifiers.
func (in *instruction) has(modifiers ...string) bool {
	for _, modifier := range modifiers {
		if in.modifiers[modifier] {
			return true
		}
	}
	return false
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
	variablePattern = regexp.MustCompile(
		`\.(?:global|const|local) +\.align \d+ \.[bu](\d+)\s+(\S+)\[(\d+)\](?: = \{(.*?)\})?;`)
	labelPattern   = regexp.MustCompile(`^([$\w]+):`)
	operandPattern = regexp.MustCompile(`\{[^}]*\}|[^,\s][^,]*`)
)

// Read parses a file. An instruction that is unknown is an error only if it runs.
func Read(text string) *Module {
	m := &Module{kernels: map[string]*kernel{}, addresses: map[string]uint64{}}
	m.allocate(16) // so that no address is null
	text = commentPattern.ReplaceAllString(text, "")
	for _, found := range variablePattern.FindAllStringSubmatch(text, -1) {
		bits, name, count, values := found[1], found[2], found[3], found[4]
		m.readVariable(name, int(constant(bits))/8, int(constant(count)), values)
	}
	for _, at := range entryPattern.FindAllStringSubmatchIndex(text, -1) {
		name, parameters, body := text[at[2]:at[3]], text[at[4]:at[5]], text[at[1]:]
		k := &kernel{labels: map[string]int{}, slots: map[string]int{}}
		for parameter := range strings.SplitSeq(parameters, ",") {
			words := strings.Fields(parameter)
			address := m.allocate(8)
			m.addresses[words[len(words)-1]] = address
			k.parameters = append(k.parameters, address)
		}
		m.readBody(k, body)
		m.kernels[name] = k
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
	const longestLabel = 64
	for depth := 1; depth > 0; {
		text = strings.TrimSpace(text)
		label := labelPattern.FindStringSubmatch(text[:min(len(text), longestLabel)])
		switch {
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
			isDeclaration := statement[0] == '.'
			if !isDeclaration {
				statement = strings.Join(strings.Fields(statement), " ")
				k.instructions = append(k.instructions, m.readInstruction(k, statement))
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
		} else if looksLikeType(part) {
			return in // it is unknown, so nothing executes the instruction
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

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// looksLikeType tells a type from a modifier, of which only those for vectors and caches end in a digit: v4, L2.
func looksLikeType(part string) bool {
	return isDigit(part[len(part)-1]) && part[0] != 'v' && part[0] != 'L'
}

func (m *Module) readOperand(k *kernel, text string) operand {
	var o operand
	if text[0] == '{' || strings.Contains(text, "|") {
		isSeparator := func(r rune) bool { return strings.ContainsRune("{}|, ", r) }
		for element := range strings.FieldsFuncSeq(text, isSeparator) {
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
		if text[0] == '-' || isDigit(text[0]) {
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
