// Package codegen lowers the typed tree to the IR. It emits the unit's roots, and then whatever those refer to.
//
// A generator holds what belongs to the module, and a function what belongs to the body being emitted. An expression
// is evaluated in one of three ways: scalar gives its value, place the object that it refers to, and initialize builds
// it in memory. As in Clang, every variable lives in memory, and the optimizer puts it in registers.
//
// The package serves gocc's driver, and is no interface for other programs.
package codegen

import (
	"fmt"
	"slices"

	"gocc/codegen/internal/debug"
	"gocc/codegen/internal/mangle"
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// generator holds what belongs to the whole module.
type generator struct {
	Config
	unit *tree.Unit
	m    *ir.Module

	finished func(*ir.Func)
	arena    *ir.Arena // nil if the module keeps its bodies
	// queue holds the bodies still to be emitted. One is never started within another.
	queue []func()

	records      map[*tree.Class]*record
	signatures   map[signatureKey]*signature
	funcs        map[funcKey]*ir.Func
	definitions  map[*ir.Func]bool // those that have, had or will have a body
	objects      map[*tree.Object]*ir.Global
	tables       map[tableKey]*vtable
	slots        map[*tree.Class]*slotList
	callOffsets  map[*tree.Class]*offsetList
	aliasTags    map[aliasKey]*ir.Access
	aliasClasses map[*tree.Class]*ir.AliasClass
	aliasScalars map[string]*ir.AliasClass

	synchronizing map[*tree.Func]bool // the answers of synchronizes so far
	describer     *debug.Describer    // nil without DebugInfo

	startup
	registry
}

// Generate adds to an empty module the IR of a unit that has no errors. It may still report some.
//
// If finished is not nil, it is given each function as soon as that is complete. The body is then dropped, and its
// memory serves the next.
//
// The result adds one of the unit's spare functions, once that has been demanded.
func Generate(m *ir.Module, unit *tree.Unit, config Config, finished func(*ir.Func)) (addSpare func(*tree.Func)) {
	g := newGenerator(m, unit, config)
	g.finished = finished
	if finished != nil {
		g.arena = new(ir.Arena)
	}
	m.Positions.Map = config.Diags.Sources
	m.Asm = unit.Asm
	if g.DebugInfo {
		g.startDebugInfo()
	}

	for _, root := range unit.Roots {
		g.root(root)
		g.drain()
	}
	if g.Target.IsHost() {
		g.emitStartup()
	}
	if g.Target.ExplainAtomics {
		g.explainAtomics()
	}
	if g.DebugInfo {
		g.describer.Finish()
	}
	return func(f *tree.Func) {
		g.root(f)
		g.drain()
	}
}

func newGenerator(m *ir.Module, unit *tree.Unit, config Config) *generator {
	return &generator{
		Config:        config,
		unit:          unit,
		m:             m,
		records:       map[*tree.Class]*record{},
		signatures:    map[signatureKey]*signature{},
		funcs:         map[funcKey]*ir.Func{},
		definitions:   map[*ir.Func]bool{},
		objects:       map[*tree.Object]*ir.Global{},
		tables:        map[tableKey]*vtable{},
		slots:         map[*tree.Class]*slotList{},
		callOffsets:   map[*tree.Class]*offsetList{},
		aliasTags:     map[aliasKey]*ir.Access{},
		aliasClasses:  map[*tree.Class]*ir.AliasClass{},
		aliasScalars:  map[string]*ir.AliasClass{},
		synchronizing: map[*tree.Func]bool{},
		startup:       startup{guards: map[*tree.Var]*ir.Global{}},
		registry:      registry{managed: map[*tree.Var]*ir.Global{}},
	}
}

func (g *generator) later(emit func()) { g.queue = append(g.queue, emit) }

// drain emits the bodies that are waiting, and those that they ask for.
func (g *generator) drain() {
	for i := 0; i < len(g.queue); i++ {
		g.queue[i]()
	}
	g.queue = g.queue[:0]
}

func (g *generator) root(d tree.Decl) {
	switch d := d.(type) {
	case *tree.Var:
		g.rootVariable(d)
	case *tree.Func:
		g.rootFunction(d)
	}
}

func (g *generator) rootVariable(v *tree.Var) {
	global := g.variable(v)
	if v.Redirect != nil {
		return
	}
	keepIfAsked(&global.Symbol, &v.Symbol)
	// The host finds a variable of the device by its name, so the device's optimizer must keep it.
	isLookedUp := v.Storage != tree.SharedMemory && v.Storage != tree.HostMemory && g.Target.Hosted
	switch {
	case !g.Target.IsHost():
		global.Used = global.Used || isLookedUp
	case isLookedUp && v.Defined:
		g.shadows = append(g.shadows, v)
	case v.RunsCode():
		// An initializer before its own may have named it.
		g.unordered = slices.DeleteFunc(g.unordered, func(other *tree.Var) bool { return other == v })
		g.ordered = append(g.ordered, v)
	}
}

func (g *generator) rootFunction(f *tree.Func) {
	if f.Redirect != nil {
		g.function(f, mangle.Complete)
		return
	}
	if f.Kind == tree.Constructor || f.Kind == tree.Destructor {
		g.function(f, mangle.Base)
	}
	if f.Kind == tree.Destructor && f.Virtual {
		g.function(f, mangle.Deleting)
	}
	fn := g.function(f, mangle.Complete)
	keepIfAsked(&fn.Symbol, &f.Symbol)
	if !g.Target.IsHost() {
		return
	}
	if f.Flags&tree.BeforeMain != 0 {
		g.m.Constructors = append(g.m.Constructors, hook(fn, f.Priority))
	}
	if f.Flags&tree.AfterMain != 0 {
		g.m.Destructors = append(g.m.Destructors, hook(fn, f.Priority))
	}
	// Other units expect a class's tables beside its key function.
	if class := f.Owner(); f.Virtual && class.VTableLinkage == tree.Instantiated {
		g.vtable(class, class, 0)
		if len(class.VirtualBases) > 0 {
			g.vttOf(class)
		}
	}
}

// keepIfAsked applies the attributes used and retain.
func keepIfAsked(symbol *ir.Symbol, s *tree.Symbol) {
	if s.Used {
		symbol.Used = true
	}
	if s.Marks&tree.Retained != 0 {
		symbol.Retained = true
	}
}

func (g *generator) isLLVM14() bool { return g.Target.LLVM == target.LLVM14 }

func (g *generator) nameOf(d tree.Decl) string { return g.unit.Names.Text(d.Info().Name) }

func (g *generator) printer() tree.Printer { return tree.Printer{Names: g.unit.Names} }

// isBuiltIn reports whether f comes from the built-in headers, or was declared by the compiler.
func isBuiltIn(f *tree.Func) bool {
	switch class := f.Owner(); {
	case f.Template != nil:
		return f.Template.Order == 0
	case class == nil:
		return f.Order == 0
	case class.Template != nil:
		return class.Template.Order == 0
	default:
		return class.Order == 0 && class.CallOperator == nil
	}
}

func isStaticLocal(v *tree.Var) bool {
	_, isInFunction := v.Parent.(*tree.Func)
	return isInFunction
}

func unexpected(x tree.Expr) string { return fmt.Sprintf("cannot lower %T", x) }
