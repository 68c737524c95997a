package pp

import (
	"slices"
	"strings"

	"gocc/internal/core/token"
)

// Called as nvcc, gocc must look like nvcc over GCC to the program, since libraries choose their code by that.
// The C and C++ libraries would answer GCC with extensions that only GCC has, so they go on seeing Clang.

// disguise holds the macros that have two meanings.
type disguise struct {
	isWorn bool
	other  []meaning // those that are not in force
}

// meaning is that of a name, which is nil if the name is no macro.
type meaning struct {
	name  token.Name
	macro *macro
}

// Disguise reads directives that hold everywhere but in the built-in headers and those of the C and C++ libraries.
func (p *Preprocessor) Disguise(directives string) {
	if directives == "" {
		return
	}
	before := slices.Clone(p.macros)
	p.ReadText("<built-in>", directives, 1, true)
	before = append(before, make([]*macro, len(p.macros)-len(before))...)

	p.disguise = disguise{isWorn: true}
	for name, m := range p.macros {
		if m != before[name] {
			p.disguise.other = append(p.disguise.other, meaning{token.Name(name), before[name]})
		}
	}
}

// DisguiseWithOnly makes a disguise that lacks all but some of the macros that have been defined so far.
func (p *Preprocessor) DisguiseWithOnly(keeps func(name string) bool) {
	p.disguise = disguise{isWorn: true}
	for name, m := range p.macros {
		if m != nil && m.pos != 0 && !keeps(p.config.Names.Text(m.name)) {
			p.disguise.other = append(p.disguise.other, meaning{m.name, m})
			p.macros[name] = nil
		}
	}
}

// fitDisguise puts it on or takes it off, for the current file.
func (p *Preprocessor) fitDisguise() {
	d := &p.disguise
	if d.other == nil || d.isWorn != p.file.seesThroughDisguise() {
		return
	}
	d.isWorn = !d.isWorn
	for i, other := range d.other {
		d.other[i].macro = p.macros[other.name]
		p.macros[other.name] = other.macro
	}
}

// libraryFolders are those of glibc, Linux and libstdc++. Any other in /usr/include belongs to some other library.
var libraryFolders = []string{
	"arpa", "asm", "asm-generic", "backward", "bits", "debug", "decimal", "experimental", "ext", "gnu", "linux",
	"net", "netinet", "parallel", "pstl", "sys", "tr1", "tr2",
}

func (f *openFile) seesThroughDisguise() bool {
	if f.standard == "" {
		isBuiltIn := f.source.SystemFrom == 0 && strings.HasPrefix(f.header.path, "<")
		return isBuiltIn
	}
	folder, _, isNested := strings.Cut(f.standard, "/")
	return !isNested || strings.HasPrefix(f.header.path, "<") || slices.Contains(libraryFolders, folder)
}
