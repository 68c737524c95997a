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
		var floating map[string]bool
		for line := range strings.Lines(function) {
			head, registers := narrowStore(line)
			if registers != nil && floating == nil {
				floating = mayBeFloating(function)
			}
			var truncations strings.Builder
			sources := line[len(head):]
			for i, register := range registers {
				if bits := storedBits(head); floating[register] {
					own := fmt.Sprint("%low", i)
					fmt.Fprintf(&truncations, " .reg .b%d %s; cvt.u%d.u%d %[2]s, %[5]s;", max(bits, 16), own, bits, registerBits(register), register)
					sources = regexp.MustCompile(register+`\b`).ReplaceAllLiteralString(sources, own)
				}
			}
			if truncations.Len() > 0 {
				line = "\t{" + truncations.String() + "\n" + head + sources + "\t}\n"
			}
			out.WriteString(line)
		}
	}
	return out.Bytes()
}

func registersIn(text string) (registers []string) {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(" \t\n,;{}[]+|", r) }) {
		if registerBits(word) != 0 {
			registers = append(registers, word)
		}
	}
	return registers
}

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
	if end := strings.Index(line, "],"); strings.HasPrefix(line, "\tst.") && end > 0 {
		if sources = registersIn(line[end:]); sources != nil && registerBits(sources[0]) > storedBits(line) {
			return line[:end], sources
		}
	}
	return "", nil
}

// mayBeFloating returns the registers of floating-point instructions, and those that are copied to or from them.
func mayBeFloating(function string) map[string]bool {
	floating, copies := map[string]bool{}, map[string][]string{}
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
