package cpu

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// sharedSlot is the room that --check gives each shared variable, which lies in its middle.
// An index that is far out of bounds then still misses the next variable.
const sharedSlot = 1 << 20

// placeShared gives every shared variable of the program its offset in a block's memory. All dynamic ones come last, at one place.
func (p *program) placeShared() {
	const leastAlign, dynamicAlign = 16, 1024
	var slot, packed int64
	place := func(align int64) int64 {
		if packed = alignUp(packed, align); p.Check {
			return slot*sharedSlot + sharedSlot/2
		}
		return packed
	}
	for _, s := range p.shared {
		if !s.isDefined {
			continue
		}
		size, _ := p.measure(withoutSpaces(s.typ))
		s.sharedOffset = place(max(s.align, leastAlign))
		p.sharedTable = append(p.sharedTable, []string{p.textField(sourceName(s.original)), number(s.sharedOffset), number(packed), number(size)})
		slot, packed = slot+1, packed+size
	}
	offset := place(dynamicAlign)
	p.sharedTable = append(p.sharedTable, []string{"ptr null", number(offset), number(packed), number(0)})
	for _, s := range p.shared {
		if !s.isDefined {
			s.sharedOffset = offset
		}
	}
}

// staticShared returns the bytes of shared variables that a kernel uses.
func (p *program) staticShared(k kernel) (total int64) {
	for _, s := range k.reached {
		if s.isShared && s.isDefined {
			size, _ := p.measure(withoutSpaces(s.typ))
			total = alignUp(total, s.align) + size
		}
	}
	return total
}

// findShared replaces each shared variable by an address that the function asks for when it starts.
func (w *flow) findShared() {
	if !slices.ContainsFunc(w.referencesOf(w.f), func(s *symbol) bool { return s.isShared }) {
		return
	}
	const mark = "%cpu.shared."
	names := map[string]string{}
	atStart := func(text string) string {
		if names[text] == "" {
			names[text] = mark + strconv.Itoa(len(names))
			w.f.prologue = append(w.f.prologue, names[text]+" = "+text)
		}
		return names[text]
	}
	replace := func(line string) string {
		line = mapNames(line, "@", func(name string) string {
			if s := w.symbols[name]; s != nil && s.isShared {
				return atStart(fmt.Sprintf("call ptr %s(%s, i64 %d)", hook("shared"), threadArgument, s.sharedOffset))
			}
			return name
		})
		// A constant expression around such an address is one no longer.
		for from := 0; strings.Contains(line[from:], mark); {
			at := from + strings.Index(line[from:], mark)
			start, open, end := enclosingConstant(line, at)
			if from = at + len(mark); start >= 0 {
				line, from = line[:start]+atStart(line[start:open]+line[open+1:end])+line[end+1:], start
			}
		}
		return line
	}
	for in := range w.f.instructions {
		in.operands = replace(in.operands)
		for _, lines := range [][]string{in.before, in.after} {
			for i := range lines {
				lines[i] = replace(lines[i])
			}
		}
	}
}

// enclosingConstant returns where the innermost constant expression around an index starts, and its parentheses. Start is -1 without one.
func enclosingConstant(line string, at int) (start, open, end int) {
	open = at
	for depth := 0; depth <= 0; depth += nesting(line[open]) {
		if open--; open < 0 {
			return -1, 0, 0
		}
	}
	if line[open] != '(' || open == 0 || line[open-1] != ' ' {
		return -1, 0, 0
	}
	for start = open; start > 0; {
		start = strings.LastIndexAny(line[:start-1], " (") + 1
		if word, _, _ := strings.Cut(line[start:], " "); isConstantOperator(word) {
			return start, open, open + 1 + indexOutside(line[open+1:], ')')
		}
	}
	return -1, 0, 0
}
