package cpu

import (
	"cmp"
	"slices"
	"strings"
)

// aliasOf returns the symbol that a line such as "@a = weak alias i32 (), ptr @b" defines, or nil for another line.
func (r *reader) aliasOf(line string) *symbol {
	name, rest := cutWord(r.rename(line))
	original, _ := cutWord(line)
	s := &symbol{name: name, original: bareName(original), unit: r.unit, isDefined: true}
	for word := ""; word != "alias"; {
		word, rest = cutWord(rest)
		if word == "" || word == "global" || word == "constant" {
			return nil
		}
		if isLinkage(word) {
			s.linkage = word
		}
	}
	s.aliasee = namesIn(rest[strings.LastIndex(rest, ", "):], "@")[0]
	return s
}

// resolveAliases makes all code and data name the definitions that the aliases stand for.
// It comes after linking, which may replace a weak one.
func (p *program) resolveAliases() {
	aliasees := map[string]string{}
	for _, s := range p.order {
		if s.aliasee != "" {
			aliasees[s.name] = s.aliasee
		}
	}
	if len(aliasees) == 0 {
		return
	}
	resolved := func(name string) string { return cmp.Or(aliasees[name], name) }
	for _, s := range p.order {
		s.value = mapNames(s.value, "@", resolved)
		for in := range s.instructions {
			in.operands = mapNames(in.operands, "@", resolved)
		}
	}
	for name, aliasee := range aliasees {
		p.symbols[name] = p.symbols[aliasee]
	}
	p.order = slices.DeleteFunc(p.order, func(s *symbol) bool { return s.aliasee != "" })
}
