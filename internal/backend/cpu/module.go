package cpu

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// symbol is a function or a variable of the linked program.
type symbol struct {
	name     string // as the IR spells it now, with the sigil
	original string // as the source's module spelled it, bare
	unit     int    // or runtimeUnit
	linkage  string

	isFunction, isDefined bool
	typ                   string // of a variable, or what a function's header says of its result
	section               string
	aliasee               string // the name of the symbol that an alias stands for

	// Of a variable:
	value                       string
	align                       int64
	isConstant, isHostVisible   bool
	isShared, isInConstantSpace bool
	sharedOffset                int64

	// Of a function:
	params     []string
	attributes []string
	blocks     []*block
	prologue   []string // instructions that go before the first block's
	hasLines   bool     // it is the user's code, not that of a header of gocc or the system
	effects    effects
	hasEffects bool    // they have been worked out
	isInMemory []bool  // for each parameter, whether it is the address of the argument
	rows       rowForm // of a kernel
	temps      int

	references []*symbol // filled on demand
}

const runtimeUnit = -1

type block struct {
	label        string
	instructions []*instruction
	successors   []int
}

type instruction struct {
	result, op, operands string
	metadata             string // with its leading comma
	site                 string // file:line:column, or empty
	before, after        []string
	callee               *symbol // of a direct call, once it has been looked up
	isPoll               bool    // a loop waits on its result
}

func parseInstruction(line string) *instruction {
	in := &instruction{}
	if line[0] == '%' {
		in.result, line = cutWord(line)
		line = line[len("= "):]
	}
	in.op, in.operands = cutWord(line)
	return in
}

func (in *instruction) String() string {
	if in.result != "" {
		return in.result + " = " + in.op + " " + in.operands + in.metadata
	}
	return in.op + " " + in.operands + in.metadata
}

// call is the operands of a call instruction.
type call struct {
	head   string // flags, attributes and the type
	callee string
	args   []string
	tail   string
}

func parseCall(operands string) call {
	parts := words(operands)
	at := slices.IndexFunc(parts, func(w string) bool { return strings.Contains(`@%`, w[:1]) && strings.HasSuffix(w, ")") })
	start := at
	if asm := slices.Index(parts, "asm"); asm >= 0 {
		start, at = asm, slices.IndexFunc(parts, func(w string) bool { return w[0] == '"' && strings.HasSuffix(w, ")") })
	} else if at < 0 { // the callee is a constant
		at = len(parts) - 1
		for !strings.HasSuffix(parts[at], ")") {
			at--
		}
		if start = slices.IndexFunc(parts, isConstantOperator); start < 0 {
			start = at
		}
	}
	last := parts[at]
	open := indexOutside(last, '(')
	if open == 0 {
		open = indexOutside(last[1:], ')') + 2
	}
	tail := slices.DeleteFunc(slices.Clone(parts[at+1:]), func(w string) bool { return w[0] == '#' })
	return call{
		head:   strings.Join(parts[:start], " "),
		callee: strings.Join(append(parts[start:at:at], last[:open]), " "),
		args:   splitList(last[open+1 : len(last)-1]),
		tail:   strings.Join(tail, " "),
	}
}

func (c call) String() string {
	return strings.TrimSpace(c.head + " " + c.callee + "(" + strings.Join(c.args, ", ") + ") " + c.tail)
}

// lastType returns the type that ends a call's head or a function's header.
func lastType(head string) string {
	parts := words(head)
	if n := len(parts); strings.HasPrefix(parts[n-1], "addrspace(") {
		return parts[n-2] + " " + parts[n-1]
	}
	return parts[len(parts)-1]
}

// reader adds one module to a program. Its types, metadata and symbols get names that no other module has.
type reader struct {
	*program
	unit      int
	prefix    string
	renamed   map[string]string
	groups    map[string][]string
	debug     map[string]string
	firstNode int
}

func (p *program) read(text string, unit int) {
	r := newReader(p, unit)
	lines := strings.Split(text, "\n")
	r.firstNode = len(p.nodes)
	for _, line := range lines {
		r.survey(line)
	}
	for i := 0; i < len(lines); i++ {
		switch line := lines[i]; {
		case line == "":
		case line[0] == '%':
			name, body, _ := strings.Cut(r.rename(line), " = type ")
			p.types[name], p.typeOrder = body, append(p.typeOrder, name)
		case line[0] == '@' && !strings.HasPrefix(line, "@llvm."):
			s := r.aliasOf(line)
			if s == nil {
				s = r.variable(line)
			}
			p.add(s)
		case strings.HasPrefix(line, "declare "):
			p.add(r.header(line))
		case strings.HasPrefix(line, "define "):
			end := i + slices.Index(lines[i:], "}")
			p.add(r.function(line, lines[i+1:end]))
			i = end
		case line[0] == '!' && line[1] <= '9':
			_, node, _ := strings.Cut(line, " = ")
			if strings.HasPrefix(node, "!{") {
				node = r.rename(node)
			}
			p.nodes = append(p.nodes, node)
		}
	}
}

func newReader(p *program, unit int) *reader {
	r := &reader{program: p, unit: unit, prefix: fmt.Sprintf("device%d.", unit), renamed: map[string]string{}, groups: map[string][]string{}, debug: map[string]string{}}
	if unit == runtimeUnit {
		r.prefix = runtimePrefix
	}
	return r
}

func isUserFile(path string) bool {
	return !strings.HasPrefix(path, "<gocc>") && !strings.HasPrefix(path, "/usr/include/")
}

// survey notes the names that a line introduces.
func (r *reader) survey(line string) {
	switch first, rest := cutWord(line); {
	case first == "":
	case first[0] == '%':
		r.renamed[first] = prefixed(first, r.prefix)
	case first[0] == '!':
		r.debug[first] = rest
	case first == "attributes":
		group, list, _ := strings.Cut(rest, " = { ")
		r.groups[group] = words(strings.TrimSuffix(list, " }"))
	case first[0] == '@' || first == "define" || first == "declare":
		name := first
		if first[0] != '@' {
			name = namesIn(rest, "@")[0]
		}
		linkage, _ := cutWord(strings.TrimPrefix(rest, "= "))
		isDefined := first != "declare" && linkage != "external"
		switch {
		case strings.HasPrefix(name, "@llvm.") || r.unit == runtimeUnit && !isDefined:
		case r.unit != runtimeUnit && r.units[r.unit].Relocatable && linkage != "internal" && linkage != "private":
			r.renamed[name] = prefixed(name, "device.")
		default:
			r.renamed[name] = prefixed(name, r.prefix)
		}
	}
}

func (r *reader) rename(line string) string {
	line = mapNames(line, "@%!", func(name string) string {
		if n, err := strconv.Atoi(name[1:]); name[0] == '!' && err == nil {
			return "!" + strconv.Itoa(r.firstNode+n)
		} else if renamed, found := r.renamed[name]; found {
			return renamed
		}
		return name
	})
	// A lane may hand the runtime a value that it never set, as in a shuffle.
	if strings.Contains(line, " noundef") {
		line = mapCode(line, func(code string) string { return strings.ReplaceAll(code, " noundef", "") })
	}
	return line
}

func isLinkage(word string) bool {
	switch word {
	case "private", "internal", "external", "linkonce_odr", "weak_odr", "weak", "linkonce", "common", "extern_weak", "available_externally":
		return true
	}
	return false
}

func (r *reader) variable(line string) *symbol {
	name, _ := cutWord(line)
	s := &symbol{original: bareName(name), unit: r.unit, align: 1}
	s.name, line = cutWord(r.rename(line))
	for word := ""; word != "global" && word != "constant"; {
		word, line = cutWord(line)
		if isLinkage(word) {
			s.linkage = word
		}
		s.isShared = s.isShared || word == "addrspace(3)"
		s.isInConstantSpace = s.isInConstantSpace || word == "addrspace(4)"
		s.isHostVisible = s.isHostVisible || word == "externally_initialized"
		s.isConstant = word == "constant" && !s.isHostVisible
	}
	// The host can read a constexpr variable of the device too, though it cannot change it.
	s.isHostVisible = s.isHostVisible || s.isInConstantSpace && s.linkage == ""
	items := splitList(line)
	s.typ, s.value = cutType(items[0])
	s.isDefined = s.value != ""
	for _, item := range items[1:] {
		if digits, found := strings.CutPrefix(item, "align "); found {
			s.align, _ = strconv.ParseInt(digits, 10, 64)
		}
	}
	return s
}

func (r *reader) header(line string) *symbol {
	s := &symbol{original: bareName(namesIn(line, "@")[0]), unit: r.unit, isFunction: true}
	if before, scope, found := strings.Cut(line, " !dbg "); found {
		scope, _ = cutWord(scope)
		line, s.hasLines = before, isUserFile(r.fileOf(scope))
	}
	var result []string
	parts := words(r.rename(strings.TrimSuffix(line, " {")))[1:]
	for ; parts[0][0] != '@'; parts = parts[1:] {
		switch word := parts[0]; word {
		case "dso_local", "hidden", "protected", "ptx_kernel", "amdgpu_kernel":
		default:
			if isLinkage(word) {
				s.linkage = word
			} else {
				result = append(result, word)
			}
		}
	}
	open := indexOutside(parts[0], '(')
	s.typ, s.name, s.params = strings.Join(result, " "), parts[0][:open], splitList(parts[0][open+1:len(parts[0])-1])
	for i, word := range parts {
		if s.attributes = append(s.attributes, r.groups[word]...); word == "section" {
			s.section = unquote(parts[i+1])
		}
	}
	return s
}

func (r *reader) function(header string, lines []string) *symbol {
	s := r.header(header)
	s.isDefined = true
	for i := 0; i < len(lines); i++ {
		line := lines[i]
		if line == "" {
			continue
		} else if line[0] != ' ' {
			s.blocks = append(s.blocks, &block{label: "%" + strings.TrimSuffix(line, ":")})
			continue
		}
		for strings.HasPrefix(line, "  switch ") && !strings.HasPrefix(lines[i], "  ]") {
			i++
			line += " " + strings.TrimSpace(lines[i])
		}
		b := s.blocks[len(s.blocks)-1]
		b.instructions = append(b.instructions, r.instruction(line[len("  "):], s.hasLines))
	}
	return s
}

// instruction keeps only the metadata that means the same to a CPU.
func (r *reader) instruction(line string, hasLines bool) *instruction {
	var site, kept string
	for {
		at := strings.LastIndex(line, ", !")
		if at < 0 || strings.ContainsAny(line[at:], `")`) {
			break
		}
		switch kind, node := cutWord(line[at+len(", "):]); kind {
		case "!dbg":
			if hasLines {
				site = r.siteOf(node)
			}
		case "!tbaa", "!range", "!invariant.load":
			kept = r.rename(line[at:]) + kept
		}
		line = line[:at]
	}
	in := parseInstruction(r.rename(line))
	if in.site, in.metadata = site, kept; in.op == "call" {
		in.operands = parseCall(in.operands).String()
	}
	return in
}

// field returns a field of a node of debug information.
func (r *reader) field(node, name string) string {
	_, fields, _ := strings.Cut(r.debug[node], "(")
	for _, item := range splitList(strings.TrimSuffix(fields, ")")) {
		if value, found := strings.CutPrefix(item, name+": "); found {
			return value
		}
	}
	return ""
}

func (r *reader) fileOf(scope string) string {
	return unquote(r.field(r.field(scope, "file"), "filename"))
}

func (r *reader) siteOf(location string) string {
	site, known := r.debug["site"+location]
	if !known {
		site = r.fileOf(r.field(location, "scope")) + ":" + r.field(location, "line") + ":" + cmp.Or(r.field(location, "column"), "1")
		r.debug["site"+location] = site
	}
	return site
}

// add enters a symbol. Of two with one name, a definition wins over a declaration, and a strong one over a weak one.
func (p *program) add(s *symbol) {
	old := p.symbols[s.name]
	switch {
	case old == nil:
		p.symbols[s.name], p.order = s, append(p.order, s)
	case !s.isDefined:
	case old.isDefined && old.linkage == "" && s.linkage == "":
		p.refuse("", "device code defines '%s' in more than one file", s.original)
	case !old.isDefined || s.linkage == "":
		*old = *s
	}
}

// instructions visits those of a function in order.
func (s *symbol) instructions(yield func(*instruction) bool) {
	for _, b := range s.blocks {
		for _, in := range b.instructions {
			if !yield(in) {
				return
			}
		}
	}
}

// temp returns a new name for a local value.
func (s *symbol) temp() string {
	s.temps++
	return "%cpu." + strconv.Itoa(s.temps)
}

// referencesOf returns the symbols that a definition names.
func (p *program) referencesOf(s *symbol) []*symbol {
	if s.references != nil {
		return s.references
	}
	s.references = []*symbol{}
	seen := map[string]bool{}
	note := func(lines ...string) {
		for _, line := range lines {
			for _, name := range namesIn(line, "@") {
				if to := p.symbols[name]; to != nil && !seen[name] {
					seen[name], s.references = true, append(s.references, to)
				}
			}
		}
	}
	note(s.value)
	note(s.prologue...)
	for in := range s.instructions {
		note(in.operands)
		note(in.before...)
		note(in.after...)
	}
	return s.references
}

// reach returns the roots and all that they refer to, in the order in which they are found.
func (p *program) reach(roots ...*symbol) []*symbol {
	return p.reachUnless(func(*symbol) bool { return false }, roots...)
}

// reachUnless does not look into the symbols at which it stops.
func (p *program) reachUnless(stops func(*symbol) bool, roots ...*symbol) (found []*symbol) {
	seen := map[*symbol]bool{}
	visit := func(symbols []*symbol) {
		for _, s := range symbols {
			if !seen[s] {
				seen[s], found = true, append(found, s)
			}
		}
	}
	visit(roots)
	for i := 0; i < len(found); i++ {
		if !stops(found[i]) {
			visit(p.referencesOf(found[i]))
		}
	}
	return found
}
