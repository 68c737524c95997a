// Package codegen lowers the typed tree to LLVM IR. It emits the unit's roots, and then whatever those refer to.
//
// The package serves gocc's driver, and is no interface for other programs.
package codegen

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/llir/llvm/ir"

	"gocc/codegen/internal/llvm"
	"gocc/codegen/internal/mangle"
	"gocc/internal/core/diag"
	"gocc/internal/core/lang"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// Config is what code generation works with.
type Config struct {
	Target     *target.Target
	Diags      *diag.List
	SourceName string
	// Contract lets a multiplication and an addition be fused, where no pragma says otherwise.
	Contract        bool
	UnsafeFPAtomics bool
	// Optimize says that an optimizer will read the IR, which then allows inlining and says what is known about memory.
	Optimize bool
	// FastMath lets floating-point operations be reordered and approximated, and assumes that they are finite.
	FastMath bool
	// ContractInStatement fuses a multiplication and an addition of one expression, through llvm.fmuladd.
	ContractInStatement bool
	Aliasing            Aliasing
	WrapSigned          bool // signed arithmetic wraps
	FlushDenormals      bool // those of float only
	LineTables          bool
	Directory           string // that line tables name as the current one
	// InSourceOrder keeps the blocks of a function as their statements stand, which the CPU runtime relies on to follow divergence.
	InSourceOrder bool
	// WritesPTX says that the IR goes on to LLVM's NVPTX back end in this build, so it may work around that.
	WritesPTX bool
	// PackVariadics passes the arguments for "..." in a buffer, as a GPU's back end would. The CPU's has another way.
	PackVariadics bool
	// Relocatable says that other units may be linked to this one.
	Relocatable       bool
	CodeObjectVersion int // of AMDGPU, from 4 to 6; 0 is the dialect's default
	MaxRegisters      int // for each thread of a kernel on NVPTX; 0 is no limit

	// The rest concerns the host.
	Offload lang.Offload
	IsCXX   bool
	// Image is the device's code. Without it, nothing is registered with the GPU's runtime.
	Image []byte
	// DeviceSymbols are those of the unit's entries in the image, if they are known. One that it lacks has "".
	DeviceSymbols map[tree.Decl]string
	// SharedLibrary says that the code may go into one, where another module can replace its symbols.
	SharedLibrary     bool
	HiddenByDefault   bool
	HiddenInlines     bool // inline functions are hidden unless they say otherwise
	StackProtector    StackProtector
	ProbesStack       bool // a large frame touches each of its pages
	KeepsFramePointer bool
	NoBuiltins        bool // a function with the name of one of the C library need not behave like it
}

// generator holds what belongs to the whole module.
type generator struct {
	Config
	unit *tree.Unit
	m    *llvm.Module

	records     map[*tree.Class]*record
	unfilled    []*tree.Class // named by a pointer, and not laid out yet
	signatures  map[signatureKey]*signature
	funcs       map[funcKey]*ir.Func
	definitions map[*ir.Func]bool
	objects     map[*tree.Object]*ir.Global
	tables      map[tableKey]*vtable
	slots       map[*tree.Class][]slot
	aliasTags   map[aliasKey]string
	aliasTypes  map[*tree.Class]string
	queue       []func()

	startup
	registry

	everyCall   []ir.FuncAttribute
	targetAttrs llvm.Attr
	compileUnit llvm.Node
	used        []llvm.Value // that the optimizer must keep
	retained    []llvm.Value // that the linker must keep too
	annotations []llvm.Node
}

// Generate returns the IR of a unit that has no errors. It may still report some.
func Generate(unit *tree.Unit, config Config) []byte {
	g := &generator{
		Config: config, unit: unit, m: llvm.NewModule(config.Target), records: map[*tree.Class]*record{},
		signatures: map[signatureKey]*signature{}, funcs: map[funcKey]*ir.Func{}, objects: map[*tree.Object]*ir.Global{},
		tables: map[tableKey]*vtable{}, definitions: map[*ir.Func]bool{}, slots: map[*tree.Class][]slot{},
		aliasTags: map[aliasKey]string{}, aliasTypes: map[*tree.Class]string{},
	}
	g.m.SourceName, g.m.Asm, g.targetAttrs = config.SourceName, unit.Asm, g.featureAttrs(config.Target.Features, config.FastMath)
	g.everyCall, g.guards, g.managed = []ir.FuncAttribute{g.callAttrs()}, map[*tree.Var]*ir.Global{}, map[*tree.Var]*ir.Global{}
	if g.LineTables {
		g.startLineTables()
	}
	for _, root := range unit.Roots {
		g.root(root)
		g.drain()
	}
	if g.Target.IsHost() {
		g.emitStartup()
	}
	for i := 0; i < len(g.unfilled); i++ {
		g.record(g.unfilled[i])
	}
	if config.Target.ExplainAtomics {
		g.explainAtomics()
	}
	g.finish()
	return g.m.Text()
}

func (g *generator) drain() {
	for i := 0; i < len(g.queue); i++ {
		g.queue[i]()
	}
	g.queue = g.queue[:0]
}

func (g *generator) root(d tree.Decl) {
	if tree.SymbolOf(d).Redirect != nil {
		g.exportRedirected(d)
		return
	}
	switch d := d.(type) {
	case *tree.Var:
		global, isLookedUp := g.variable(d), d.Storage != tree.SharedMemory && d.Storage != tree.HostMemory && g.Target.Hosted
		if isLookedUp && !g.Target.IsHost() || d.Used || d.Marks&tree.Retained != 0 {
			g.keep(global, &d.Symbol)
		}
		switch {
		case !g.Target.IsHost():
		case isLookedUp && d.Defined:
			g.standIns = append(g.standIns, d)
		case d.RunsCode():
			// An initializer before its own may have named it.
			g.unordered = slices.DeleteFunc(g.unordered, func(v *tree.Var) bool { return v == d })
			g.ordered = append(g.ordered, d)
		}
	case *tree.Func:
		if d.Kind == tree.Constructor || d.Kind == tree.Destructor {
			g.function(d, mangle.Base)
		}
		if d.Kind == tree.Destructor && d.Virtual {
			g.function(d, mangle.Deleting)
		}
		f := g.function(d, mangle.Complete)
		if d.Used || d.Marks&tree.Retained != 0 {
			g.keep(f, &d.Symbol)
		}
		if g.Target.IsHost() {
			g.hostRoot(d, f)
		}
	}
}

// hostRoot emits what comes with a function: its place in the lists around main, or its class's tables.
func (g *generator) hostRoot(d *tree.Func, f *ir.Func) {
	if d.Flags&tree.BeforeMain != 0 {
		g.before = append(g.before, hook{f, d.Priority})
	}
	if d.Flags&tree.AfterMain != 0 {
		g.after = append(g.after, hook{f, d.Priority})
	}
	if class := d.Owner(); d.Virtual && class.VTableLinkage == tree.Instantiated {
		if g.vtable(class, class, 0); len(class.VirtualBases) > 0 {
			g.vttOf(class)
		}
	}
}

func (g *generator) finish() {
	m := g.m
	g.listKept("llvm.used", g.retained)
	g.listKept("llvm.compiler.used", g.used)
	flag := func(behaviour int, name, value string) llvm.Node {
		return m.Node("i32 "+strconv.Itoa(behaviour), "!"+llvm.Quote(name), value)
	}
	const mustAgree, warns, overrides, takesMost, takesLeast = 1, 2, 4, 7, 8
	flags := []llvm.Node{flag(mustAgree, "wchar_size", "i32 4")}
	if g.Target.IsHost() {
		if flags = append(flags, flag(takesMost, "PIC Level", "i32 2")); !g.SharedLibrary {
			flags = append(flags, flag(takesMost, "PIE Level", "i32 2"))
		}
	} else if g.Target.Arch == target.NVPTX {
		flags = append(flags, flag(overrides, "nvvm-reflect-ftz", g.m.Operand(i32(tree.BoolValue(g.FlushDenormals).Int()))))
	} else if !g.isLLVM14() {
		flags = append(flags, flag(mustAgree, "amdhsa_code_object_version", g.m.Operand(i32(100*int64(cmp.Or(g.CodeObjectVersion, 6))))),
			flag(mustAgree, "amdgpu_printf_kind", `!"hostcall"`), flag(takesLeast, "PIC Level", "i32 2"))
	}
	if g.LineTables {
		flags = append(flags, flag(takesMost, "Dwarf Version", m.Operand(i32(g.dwarfVersion()))), flag(warns, "Debug Info Version", "i32 3"))
	}
	if m.NameNodes("llvm.module.flags", flags); g.annotations != nil {
		m.NameNodes("nvvm.annotations", g.annotations)
	}
}

func (g *generator) isLLVM14() bool { return g.Target.LLVM == target.LLVM14 }

func (g *generator) text(d tree.Decl) string { return g.unit.Names.Text(d.Info().Name) }

// isBuiltIn reports whether f comes from the built-in headers, or was declared by the compiler.
func isBuiltIn(f *tree.Func) bool {
	if f.Template != nil {
		return f.Template.Order == 0
	}
	if class := f.Owner(); class != nil && class.Template != nil {
		return class.Template.Order == 0
	} else if class != nil {
		return class.Order == 0 && class.CallOperator == nil
	}
	return f.Order == 0
}

func unexpected(x tree.Expr) string { return fmt.Sprintf("cannot lower %T", x) }
