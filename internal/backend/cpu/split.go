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
// that uses it. The kernels have no home, but only the hot gocc_tables leads to them.
//
//	                                            hot                   cold
//	func @gocc.run_blocks section hot     =>    hidden definition     hidden declaration
//	func @gocc.allocate section cold      =>    hidden declaration    hidden definition
//	func @gocc.round_up                   =>    internal copy         internal copy
//
// Kernels that use the shared library are one module, which copies even the cold functions, and declares the
// variables. Every binary shows those to all, so that a program and its libraries share one device even if each has
// its own copy of the runtime.
func split(p *program) {
	p.resetRuntimeAttributes()
	p.specializeEntries()
	p.keepSchedulerSmall()
	hot := &half{section: hotSection, has: map[*ir.Symbol]bool{}, copiesFunctions: p.Part == OnlyKernels}
	cold := &half{section: coldSection, has: map[*ir.Symbol]bool{}}
	hot.other, cold.other = cold, hot
	references := ir.References{}
	for _, s := range p.roots() {
		if home(s) == hotSection {
			hot.include(s, references)
		} else {
			cold.include(s, references)
		}
	}
	p.output = Output{Hot: p.extract(hot)}
	if p.Part == OnlyKernels {
		p.output.Hot.Asm = p.module.Asm
		return
	}
	p.output.Cold = p.extract(cold)
	p.output.Cold.Asm = p.module.Asm
}

// roots returns the symbols that other objects may name.
func (p *program) roots() (roots []*ir.Symbol) {
	for _, export := range p.exports {
		roots = append(roots, &export.Symbol)
	}
	for _, g := range p.module.Globals {
		// The kernels that are loaded later may use any variable.
		if p.HasDriver && isRuntimeVariable(&g.Symbol) || slices.Contains(p.units, g) {
			roots = append(roots, &g.Symbol)
		}
	}
	return roots
}

func isRuntimeVariable(s *ir.Symbol) bool {
	return s.Global != nil && !s.Global.ReadOnly && strings.HasPrefix(s.Name, runtimePrefix)
}

// half is one of the two modules.
type half struct {
	section         string
	other           *half
	copiesFunctions bool // whatever their home
	members         []*ir.Symbol
	has             map[*ir.Symbol]bool
}

// home returns the section of the half that alone defines a symbol, or "" if both may.
func home(s *ir.Symbol) string {
	if isRuntimeVariable(s) {
		return coldSection
	}
	return s.Section
}

func (h *half) onlyDeclares(s *ir.Symbol) bool {
	return home(s) == h.other.section && (s.Func == nil || !h.copiesFunctions)
}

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
			setLinkage(copies[s], p.audienceOf(s, h))
		}
	}
	return m
}

// audience is who may name a symbol.
type audience uint8

const (
	ownModule audience = iota
	ownBinary          // the program or the shared library
	allBinaries
	allBinariesIfNoneHasIt
)

func (p *program) audienceOf(s *ir.Symbol, h *half) audience {
	switch {
	case s.Func != nil && slices.Contains(p.exports, s.Func):
		return allBinariesIfNoneHasIt
	case isRuntimeVariable(s), s.Name == moduleSymbol:
		return allBinaries
	case slices.Contains(p.units, s.Global), home(s) != "" && h.other.has[s]:
		return ownBinary
	}
	return ownModule
}

// setLinkage hides a symbol from all who need not see it, and forgets what the source said of its place.
func setLinkage(s *ir.Symbol, seenBy audience) {
	s.Section = ""
	s.Used = false
	s.Retained = false
	s.Visibility = ir.Visible
	s.Linkage = ir.External
	switch seenBy {
	case ownModule:
		s.Linkage = ir.Internal
	case ownBinary:
		s.Visibility = ir.Hidden
	case allBinariesIfNoneHasIt:
		s.Linkage = ir.Weak
	}
}
