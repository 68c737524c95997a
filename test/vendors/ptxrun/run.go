package ptxrun

import (
	"fmt"
	"slices"
)

type thread struct {
	*Module
	kernel   *kernel
	next     int
	slots    []uint64
	products map[int]product // the registers that hold one which may be fused
	carry    uint64
}

// Run gives a kernel two pointers: to the words of in, and to those of out, which it then reads back.
func (m *Module) Run(name string, in, out []uint64) error {
	k := m.kernels[name]
	if k == nil {
		return fmt.Errorf("there is no kernel %s", name)
	}
	size := len(m.memory)
	outAddress := m.place(out)
	m.store(k.parameters[0], 8, m.place(in))
	m.store(k.parameters[1], 8, outAddress)
	t := &thread{Module: m, kernel: k, slots: slices.Clone(k.initial), products: map[int]product{}}
	for t.next < len(k.instructions) {
		in := k.instructions[t.next]
		t.next++
		if in.guard != nil && t.get(*in.guard)&1 == 0 {
			continue
		}
		if in.execute == nil {
			return fmt.Errorf("%s: cannot run %s", name, in.text)
		}
		in.execute(t, in)
	}
	for at := range out {
		out[at] = m.load(outAddress+8*uint64(at), 8)
	}
	m.memory = m.memory[:size]
	return nil
}

// place copies words into new memory, and returns their address.
func (m *Module) place(words []uint64) uint64 {
	address := m.allocate(8 * len(words))
	for at, word := range words {
		m.store(address+8*uint64(at), 8, word)
	}
	return address
}

func (m *Module) load(address uint64, size int) uint64 {
	var value uint64
	for i, b := range m.memory[address:][:size] {
		value |= uint64(b) << (8 * i)
	}
	return value
}

func (m *Module) store(address uint64, size int, value uint64) {
	for i := range size {
		m.memory[address+uint64(i)] = byte(value >> (8 * i))
	}
}

func (t *thread) get(o operand) uint64 {
	if o.negated {
		return t.slots[o.slot] ^ 1
	}
	return t.slots[o.slot] + o.offset
}

func (t *thread) set(o operand, value uint64) {
	t.slots[o.slot] = value
	delete(t.products, o.slot)
}

// elements returns the members of a list, or else the operand itself.
func (o operand) elements() []operand {
	if o.list != nil {
		return o.list
	}
	return []operand{o}
}

// operation returns what executes the instruction, or nil.
func (in *instruction) operation() func(*thread, *instruction) {
	if f := otherOperations[in.name]; f != nil || in.types == nil {
		return f
	}
	if in.types[0].isFloat() && floatOperations[in.name] != nil {
		return computeFloat
	}
	if !in.types[0].isFloat() && integerOperations[in.name] != nil {
		return computeInteger
	}
	return nil
}

var otherOperations = map[string]func(*thread, *instruction){
	"mov": move, "cvta": move, "ld": load, "st": store, "selp": choose, "setp": setPredicate, "set": setValue,
	"cvt": convert,
	"bra": func(t *thread, in *instruction) { t.next = t.kernel.labels[in.target] },
	"ret": func(t *thread, _ *instruction) { t.next = len(t.kernel.instructions) },
}

// move also packs and unpacks lists.
func move(t *thread, in *instruction) {
	bits := in.types[0].bits * in.types[0].lanes
	to, from := in.operands[0].elements(), in.operands[1].elements()
	fromWidth, toWidth := bits/len(from), bits/len(to)
	var value uint64
	for i, o := range from {
		value |= (t.get(o) & mask(fromWidth)) << (i * fromWidth)
	}
	for i, o := range to {
		t.set(o, (value>>(i*toWidth))&mask(toWidth))
	}
}

func load(t *thread, in *instruction) {
	f := in.types[0]
	size := f.bits / 8
	address := t.get(in.operands[1])
	for i, o := range in.operands[0].elements() {
		t.set(o, f.extend(t.load(address+uint64(i*size), size)))
	}
}

func store(t *thread, in *instruction) {
	f := in.types[0]
	size := f.bits / 8
	address := t.get(in.operands[0])
	for i, o := range in.operands[1].elements() {
		t.store(address+uint64(i*size), size, t.get(o))
	}
}

func choose(t *thread, in *instruction) {
	chosen := in.operands[2]
	if t.get(in.operands[3])&1 != 0 {
		chosen = in.operands[1]
	}
	t.set(in.operands[0], t.get(chosen))
}

// The outcomes of a comparison, as bits of a set.
const (
	less = 1 << iota
	equal
	greater
	unordered
)

var relations = map[string]int{
	"eq": equal, "ne": less | greater, "lt": less, "le": less | equal, "gt": greater, "ge": greater | equal,
	"lo": less, "ls": less | equal, "hi": greater, "hs": greater | equal,
	"equ": equal | unordered, "neu": less | greater | unordered, "ltu": less | unordered,
	"leu": less | equal | unordered, "gtu": greater | unordered, "geu": greater | equal | unordered,
	"num": less | equal | greater, "nan": unordered,
}

func outcome[T int64 | uint64 | float64](a, b T) int {
	switch {
	case a < b:
		return less
	case a == b:
		return equal
	case a > b:
		return greater
	}
	return unordered
}

// holds compares one lane of the instruction's first two sources.
func (t *thread) holds(in *instruction, f format, lane int) bool {
	a, b := f.extend(t.get(in.operands[1])), f.extend(t.get(in.operands[2]))
	found := outcome(a, b)
	if f.isSigned {
		found = outcome(int64(a), int64(b))
	} else if f.isFloat() {
		found = outcome(f.element(a, lane, in), f.element(b, lane, in))
	}
	for modifier := range in.modifiers {
		if relations[modifier]&found != 0 {
			return true
		}
	}
	return false
}

func setPredicate(t *thread, in *instruction) {
	for lane, o := range in.operands[0].elements() {
		t.set(o, asBit(t.holds(in, in.types[0], lane)))
	}
}

// setValue gives 1.0 in a floating type, and all ones in an integer.
func setValue(t *thread, in *instruction) {
	to, from := in.types[0], in.types[1]
	width := to.bits * to.lanes / from.lanes
	truth := mask(width)
	if to.isFloat() {
		truth = to.encode(1, in)
	}
	var value uint64
	for lane := range from.lanes {
		if t.holds(in, from, lane) {
			value |= truth << (lane * width)
		}
	}
	t.set(in.operands[0], value)
}

func asBit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}
