package ir

import (
	"iter"
	"slices"
	"sync"
	"sync/atomic"

	"gocc/internal/core/source"
	"gocc/internal/core/target"
)

// A Module is the code and data of one unit for one target.
type Module struct {
	Types
	Target     *target.Target
	SourceName string
	Positions  Positions

	Globals []*Global
	Funcs   []*Func
	// Constructors run before main and Destructors after it. Those of equal priority keep their order.
	Constructors, Destructors []Hook
	Asm                       []string // lines of assembly outside any function

	symbols     map[string]*Symbol
	symbolNames uniqueNames
	// Passes that run side by side share these two caches.
	layouts sync.Map                   // from a *Type to its *structLayout
	recent  [509]atomic.Pointer[Value] // integers, by a hash
}

// Hook is a function that the loader calls.
type Hook struct {
	Func     *Func
	Priority int64
}

// NewModule returns an empty module.
func NewModule(t *target.Target) *Module {
	return &Module{Target: t, symbols: map[string]*Symbol{}}
}

// A Symbol is what variables and functions have in common.
type Symbol struct {
	Name string
	// SourceName is what the program calls it. It is known in a unit that has line tables.
	SourceName string
	// Description is nil without debug information.
	Description *Description
	Linkage     Linkage
	Visibility  Visibility
	Local       bool // the definition that is used lies in the same executable or shared library
	Used        bool // it stays although nothing refers to it
	Retained    bool // the linker must keep it too
	Mergeable   bool // its address does not matter, so it may share that of another
	Section     string
	Align       int64 // 0 leaves it to the target
	// AliasOf defines the symbol as another name for one that the module defines. See also Func.IsResolved.
	AliasOf *Symbol

	// One of these is the rest of the symbol.
	Global *Global
	Func   *Func

	addr Value
}

// Addr returns the symbol's address, which is always the same constant.
func (s *Symbol) Addr() *Value { return &s.addr }

// IsDefined reports whether the module holds more than a declaration.
func (s *Symbol) IsDefined() bool {
	switch {
	case s.AliasOf != nil:
		return true
	case s.Global != nil:
		return s.Global.Init != nil
	}
	return s.Func.HasBody()
}

// Linkage says how the symbols of one name in several modules are joined.
type Linkage uint8

// The linkages.
const (
	External Linkage = iota
	Internal
	Private  // Internal, and left out of the object file's symbols
	LinkOnce // all definitions are alike, and one that is not used may be dropped
	WeakODR  // all definitions are alike
	Weak     // another definition may replace it; a declaration is null if there is none
)

var linkageNames = []string{"", "internal", "private", "linkonce", "weak_odr", "weak"}

// IsLocal reports whether no other module can name the symbol.
func (l Linkage) IsLocal() bool { return l == Internal || l == Private }

// Visibility is that of ELF.
type Visibility uint8

// The visibilities.
const (
	Visible Visibility = iota
	Hidden
	Protected
)

var visibilityNames = []string{"", "hidden", "protected"}

// A Global is a variable that is not on the stack.
type Global struct {
	Symbol
	Content *Type
	Init    *Value // nil for a declaration

	ReadOnly    bool
	ThreadLocal TLSModel
	HostVisible bool // the host may write it before a launch, so Init says nothing of its value
	Managed     bool // the driver moves it between host and device
}

// TLSModel is how code finds a thread's copy of a variable, in ELF's terms.
type TLSModel uint8

// The models.
const (
	NotThreadLocal TLSModel = iota
	GeneralDynamic
	LocalDynamic
	InitialExec
	LocalExec
)

var tlsModelNames = []string{"", "general_dynamic", "local_dynamic", "initial_exec", "local_exec"}

// Space returns where the variable lies.
func (g *Global) Space() target.Space { return g.addr.Type.Space }

// Lookup returns the symbol that has a name, or nil.
func (m *Module) Lookup(name string) *Symbol { return m.symbols[name] }

// enter names a new symbol, with a suffix if the name is taken.
func (m *Module) enter(s *Symbol, name string, space target.Space) {
	s.Name = name
	for m.symbols[s.Name] != nil {
		s.Name = m.symbolNames.take(name)
	}
	s.addr = Value{Op: OpAddr, Type: m.Pointer(space), Aux: s}
	m.symbols[s.Name] = s
}

// NewGlobal declares a variable. It gets another name if its own is taken.
func (m *Module) NewGlobal(name string, content *Type, space target.Space) *Global {
	g := &Global{Content: content}
	g.Global = g
	m.enter(&g.Symbol, name, space)
	m.Globals = append(m.Globals, g)
	return g
}

// NewFunc declares a function. It gets another name if its own is taken.
func (m *Module) NewFunc(name string, sig *Signature) *Func {
	f := &Func{Module: m, Sig: sig}
	f.Func = f
	m.enter(&f.Symbol, name, target.Generic)
	m.Funcs = append(m.Funcs, f)
	return f
}

// Symbols visits the variables and then the functions.
func (m *Module) Symbols() iter.Seq[*Symbol] {
	return func(yield func(*Symbol) bool) {
		for _, g := range m.Globals {
			if !yield(&g.Symbol) {
				return
			}
		}
		for _, f := range m.Funcs {
			if !yield(&f.Symbol) {
				return
			}
		}
	}
}

// RemoveFunc takes a function to which nothing refers out of the module.
func (m *Module) RemoveFunc(f *Func) {
	delete(m.symbols, f.Name)
	m.Funcs = slices.DeleteFunc(m.Funcs, func(other *Func) bool { return other == f })
}

// References returns the symbols that the definition of s names, each once, in the order of their first mention.
func (s *Symbol) References() []*Symbol {
	var found []*Symbol
	seen := map[*Symbol]bool{}
	note := func(to *Symbol) {
		if !seen[to] {
			seen[to] = true
			found = append(found, to)
		}
	}
	switch {
	case s.AliasOf != nil:
		note(s.AliasOf)
	case s.Global != nil && s.IsDefined():
		s.Global.Init.VisitSymbols(note)
	case s.Func != nil:
		for v := range s.Func.Values() {
			v.VisitSymbols(note)
		}
	}
	return found
}

// VisitSymbols calls visit for each symbol that a constant holds, or that the constant arguments of an instruction do.
func (v *Value) VisitSymbols(visit func(*Symbol)) {
	if v.Op == OpAddr {
		visit(v.Symbol())
	}
	for _, arg := range v.Args {
		if arg.IsConst() {
			arg.VisitSymbols(visit)
		}
	}
}

// Positions gives meaning to the source.Pos of a module's values. A module that comes from the front end borrows its
// map, which costs nothing until somebody asks. One that is read or linked has a table of its own.
type Positions struct {
	Map *source.Map

	table []source.Location
	index map[source.Location]source.Pos
}

// Locate returns the file, line and column of pos.
func (p *Positions) Locate(pos source.Pos) source.Location {
	switch {
	case pos == 0:
		return source.Location{}
	case p.Map != nil:
		return p.Map.Locate(pos)
	}
	return p.table[pos-1]
}

// At returns the position of a location, in a module that has no Map.
func (p *Positions) At(at source.Location) source.Pos {
	if p.Map != nil {
		panic("ir: the module's positions are the front end's")
	}
	if at == (source.Location{}) {
		return 0
	}
	if p.index[at] == 0 {
		if p.index == nil {
			p.index = map[source.Location]source.Pos{}
		}
		p.table = append(p.table, at)
		p.index[at] = source.Pos(len(p.table))
	}
	return p.index[at]
}
