package toolchain

import (
	"bytes"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// repairStores works around ptxas, which takes a narrow store from a register that holds a floating-point
// number for a conversion to an integer. LLVM 22 writes one for the low bits of such a number, as in
// *p = __double2loint(x / 3). Each gets a truncation of its own, which costs nothing in machine code.
func repairStores(ptx []byte) []byte {
	var out bytes.Buffer
	out.Grow(len(ptx))
	for function := range strings.SplitAfterSeq(string(ptx), "// -- End function") {
		var floating map[string]bool // few functions need it
		for line := range strings.Lines(function) {
			if head, sources := narrowStore(line); sources != nil {
				if floating == nil {
					floating = mayBeFloating(function)
				}
				line = truncatingStore(head, line[len(head):], sources, floating)
			}
			out.WriteString(line)
		}
	}
	return out.Bytes()
}

// truncatingStore returns the store that is head and tail, in a block that first truncates each floating source:
//
//	{ .reg .b32 %low0; cvt.u32.u64 %low0, %rd2;
//	st.global.b32 [%rd1], %low0;
//	}
func truncatingStore(head, tail string, sources []string, floating map[string]bool) string {
	bits := storedBits(head)
	var truncations strings.Builder
	for i, source := range sources {
		if !floating[source] {
			continue
		}
		const narrowestRegister = 16
		low := fmt.Sprint("%low", i)
		fmt.Fprintf(&truncations, " .reg .b%d %s;", max(bits, narrowestRegister), low)
		fmt.Fprintf(&truncations, " cvt.u%d.u%d %s, %s;", bits, registerBits(source), low, source)
		tail = regexp.MustCompile(source+`\b`).ReplaceAllLiteralString(tail, low)
	}
	if truncations.Len() == 0 {
		return head + tail
	}
	return "\t{" + truncations.String() + "\n" + head + tail + "\t}\n"
}

func registersIn(text string) (registers []string) {
	separates := func(r rune) bool { return strings.ContainsRune(" \t\n,;{}[]+|", r) }
	for word := range strings.FieldsFuncSeq(text, separates) {
		if registerBits(word) != 0 {
			registers = append(registers, word)
		}
	}
	return registers
}

// registerBits returns the width that LLVM's name for a register tells, or 0 for any other word.
func registerBits(word string) int {
	switch strings.TrimRight(word, "0123456789") {
	case "%rs":
		return 16
	case "%r":
		return 32
	case "%rd":
		return 64
	}
	return 0
}

func opcodeOf(line string) string {
	opcode, _, _ := strings.Cut(strings.TrimLeft(line, "\t {"), "\t")
	opcode, _, _ = strings.Cut(opcode, " ")
	return opcode
}

func storedBits(store string) int {
	opcode := opcodeOf(store)
	bits, _ := strconv.Atoi(opcode[len(strings.TrimRight(opcode, "0123456789")):]) // 0 if it has none
	return bits
}

// narrowStore returns a store up to its address, and its sources if they are wider than what it writes.
func narrowStore(line string) (head string, sources []string) {
	if !strings.HasPrefix(line, "\tst.") {
		return "", nil
	}
	end := strings.Index(line, "],")
	if end < 0 {
		return "", nil
	}
	sources = registersIn(line[end:])
	if sources == nil || registerBits(sources[0]) <= storedBits(line) {
		return "", nil
	}
	return line[:end], sources
}

// mayBeFloating returns the registers of floating-point instructions, and those that are copied to or from them.
func mayBeFloating(function string) map[string]bool {
	floating := map[string]bool{}
	copies := map[string][]string{} // the registers that share a mov or selp with each
	var reach func(register string)
	reach = func(register string) {
		if !floating[register] {
			floating[register] = true
			for _, other := range copies[register] {
				reach(other)
			}
		}
	}
	var found []string
	for line := range strings.Lines(function) {
		switch opcode := opcodeOf(line); {
		case strings.Contains(line, "f16") || strings.Contains(line, "f32") || strings.Contains(line, "f64"):
			found = append(found, registersIn(line)...)
		case strings.HasPrefix(opcode, "mov.") || strings.HasPrefix(opcode, "selp."):
			registers := registersIn(line)
			for _, register := range registers {
				copies[register] = append(copies[register], registers...)
			}
		}
	}
	for _, register := range found {
		reach(register)
	}
	return floating
}
