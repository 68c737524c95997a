package cpu

import (
	"slices"
	"strings"

	"gocc/internal/core/ir"
)

// The runtime's source puts the functions at which one half hands over to the other into these sections.
const (
	hotSection  = ".text.hot"
	coldSection = ".text.unlikely"
)

// split makes two modules of the program, each with only what its exports reach. Optimizing the whole runtime would
// take longer than all the rest of a small build, so only the hot one is optimized.
//
// A symbol that has a home is defined there, and declared in the other module. Any other is copied into each module
// that uses it. The kernels have no home, but only the hot gocc_program leads to them.
//
//	                                            hot                   cold
//	func @gocc.run_blocks section hot     =>    hidden definition     hidden declaration
//	func @gocc.allocate section cold      =>    hidden declaration    hidden definition
//	func @gocc.round_up                   =>    internal copy         internal copy
func split(p *program) {
	hot := &half{section: hotSection, has: map[*ir.Symbol]bool{}}
	cold := &half{section: coldSection, has: map[*ir.Symbol]bool{}}
	hot.other, cold.other = cold, hot
	references := ir.References{}
	for _, export := range p.exports {
		if home(&export.Symbol) == hotSection {
			hot.include(&export.Symbol, references)
		} else {
			cold.include(&export.Symbol, references)
		}
	}
	p.output = Output{Hot: p.extract(hot), Cold: p.extract(cold)}
	p.output.Cold.Asm = p.module.Asm
}

// half is one of the two modules.
type half struct {
	section string
	other   *half
	members []*ir.Symbol
	has     map[*ir.Symbol]bool
}

// home returns the section of the half that alone defines a symbol, or "" if both may.
func home(s *ir.Symbol) string {
	if s.Global != nil && !s.Global.ReadOnly && strings.HasPrefix(s.Name, runtimePrefix) {
		return coldSection
	}
	return s.Section
}

func (h *half) onlyDeclares(s *ir.Symbol) bool { return home(s) == h.other.section }

func (h *half) include(s *ir.Symbol, references ir.References) {
	if h.has[s] {
		return
	}
	h.has[s] = true
	h.members = append(h.members, s)
	if h.onlyDeclares(s) {
		h.other.include(s, references)
		return
	}
	for _, next := range references.Of(s) {
		h.include(next, references)
	}
}

func (p *program) extract(h *half) *ir.Module {
	m := ir.NewModule(p.module.Target)
	m.SourceName = p.Runtime.SourceName
	linker := ir.Linker{Into: m, OnlyDeclare: h.onlyDeclares}
	copies, _ := linker.LinkReached(p.module, h.members) // nothing is there to clash with
	for _, s := range h.members {
		copies[s].Local = false // the program may be a shared library
		if s.IsDefined() {
			isExport := s.Func != nil && slices.Contains(p.exports, s.Func)
			setLinkage(copies[s], isExport, home(s) != "" && h.other.has[s])
		}
	}
	return m
}

// setLinkage hides a symbol from all who need not see it, and forgets what the source said of its place.
func setLinkage(s *ir.Symbol, isExport, isInBothHalves bool) {
	s.Section = ""
	s.Used = false
	s.Retained = false
	s.Visibility = ir.Visible
	switch {
	case isExport:
		s.Linkage = ir.Weak
	case isInBothHalves:
		s.Linkage = ir.External
		s.Visibility = ir.Hidden
	default:
		s.Linkage = ir.Internal
	}
}
