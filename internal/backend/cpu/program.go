package cpu

import (
	"maps"
	"slices"
	"strings"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// program is what the passes work on. A comment names the pass that fills in the fields below it.
type program struct {
	Input
	refusals []refusal

	// link:
	module  *ir.Module // the runtime and all device code
	origins map[*ir.Symbol]origin
	kernels []*kernel
	// linkFromRuntime copies a symbol of the runtime into the module, with what it refers to.
	linkFromRuntime func(*ir.Symbol) *ir.Symbol

	// prune: the device's definitions that kernels or the host can reach.
	functions       []*function
	functionOf      map[*ir.Func]*function
	addressTaken    []*ir.Func
	callsIndirectly map[*ir.Symbol]bool
	variables       []*ir.Global // not the shared ones
	shared          []*ir.Global

	// exports:
	exports       []*ir.Func
	driverEntries map[string]*ir.Func // by their symbols

	// effects: those of the runtime's functions that do what the program asked for. A hook has no entry.
	runtimeEffects map[*ir.Func]effects

	// spin: the instructions on whose results a loop waits.
	polls map[*ir.Value]bool

	// shared:
	sharedPlaces []sharedPlace

	// tables:
	units []*ir.Global

	// split:
	output Output

	texts map[string]*ir.Value // see text
}

func newProgram(in Input) *program {
	return &program{
		Input:          in,
		driverEntries:  map[string]*ir.Func{},
		origins:        map[*ir.Symbol]origin{},
		functionOf:     map[*ir.Func]*function{},
		runtimeEffects: map[*ir.Func]effects{},
		polls:          map[*ir.Value]bool{},
		texts:          map[string]*ir.Value{},
	}
}

// origin is what a symbol of device code was before it was linked. The runtime's symbols have none.
type origin struct {
	name          string
	unit          int64 // its Key, or everyUnit
	space         target.Space
	isHostVisible bool // the host's code may name the variable
	isManaged     bool
}

// everyUnit owns a symbol that relocatable units share. program.h knows the number.
const everyUnit = -1

func (p *program) isDeviceSymbol(s *ir.Symbol) bool {
	_, found := p.origins[s]
	return found
}

func (p *program) isShared(s *ir.Symbol) bool { return p.origins[s].space == target.Shared }

// sourceName returns what a message calls a symbol of device code.
func (p *program) sourceName(s *ir.Symbol) string {
	if s.SourceName != "" {
		return s.SourceName
	}
	return p.origins[s].name
}

// function is one that device code defines.
type function struct {
	*ir.Func
	program *program
	// isUsers says that it has lines to report: it comes from no header of gocc or the system.
	isUsers bool

	// effects:
	effects   effects
	isDropped map[*ir.Value]bool
	places    []int   // by a block's ID, its index in Blocks
	loops     []*loop // an outer one before those in it

	// spin:
	waitsByRecursion bool

	// paths: lanes that leave a loop in different rounds must stay apart at something on their way out.
	convergesOnItsWayOut bool

	// Of a kernel:
	lockstep *lockstep // or nil
	isFused  bool      // fuse
	rows     rowForm   // stride and guard
	entry    *ir.Func  // entries
}

// kernel is one as a unit lists it. Relocatable units may list the same function.
type kernel struct {
	Kernel
	unit    int64
	symbol  *ir.Symbol
	cluster [3]int64 // its size in blocks, or zeros

	flushes bool // denormals: the processor does that while it runs

	// prune:
	function *function
	reached  []*function  // itself among them
	shared   []*ir.Global // the shared variables that those use
}

// isUsersCode reports whether a function has lines that a report should name.
func isUsersCode(f *ir.Func) bool {
	if f.Pos == 0 {
		return false
	}
	file := f.Module.Positions.Locate(f.Pos).File
	return !strings.HasPrefix(file, "<gocc>") && !strings.HasPrefix(file, "/usr/include/")
}

// runtimePrefix keeps what the runtime defines apart from the program's own names.
const runtimePrefix = "gocc."

// runtime returns the function that has a name in the runtime's source, or nil.
// The module may not have had it until now.
func (p *program) runtime(name string) *ir.Func {
	if s := p.module.Lookup(runtimePrefix + name); s != nil {
		return aliasee(s).Func
	}
	compile := p.Spare[name]
	if compile == nil {
		return nil
	}
	compile()
	return aliasee(p.linkFromRuntime(p.Runtime.Lookup(name))).Func
}

// runtimeNames returns those of the runtime's functions, sorted.
func (p *program) runtimeNames() []string {
	names := slices.Collect(maps.Keys(p.Spare))
	for _, f := range p.Runtime.Funcs {
		if f.IsDefined() {
			names = append(names, f.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// runtimeHas reports whether the runtime's source has a function. Unlike runtime, it serves before the link.
func (p *program) runtimeHas(name string) bool {
	return p.Spare[name] != nil || p.Runtime.Lookup(name) != nil
}

// thread returns the runtime's Thread for the function that is being built; see threads.go.
func thread(b *ir.Builder) *ir.Value { return b.Func.Params[0] }

// hook calls the runtime's hook_NAME with the thread, and then the arguments.
func (p *program) hook(b *ir.Builder, name string, args ...*ir.Value) *ir.Value {
	return b.Call(p.runtime("hook_"+name), append([]*ir.Value{thread(b)}, args...)...)
}

// constant defines a read-only variable, and returns its address.
func (p *program) constant(name string, value *ir.Value) *ir.Value {
	g := p.module.NewGlobal(name, value.Type, target.Generic)
	g.Linkage = ir.Internal
	g.ReadOnly = true
	g.Init = value
	return g.Addr()
}

// text returns the address of a C string.
func (p *program) text(s string) *ir.Value {
	if p.texts[s] == nil {
		array := p.module.Array(ir.I8, int64(len(s))+1)
		p.texts[s] = p.constant("text", ir.ConstData(array, []byte(s)))
	}
	return p.texts[s]
}

func i32[N ~int | ~int64](n N) *ir.Value { return ir.ConstInt(ir.I32, int64(n)) }

func i64[N ~int | ~int64](n N) *ir.Value { return ir.ConstInt(ir.I64, int64(n)) }

// bitCast gives a value another type of its size.
func bitCast(b *ir.Builder, v *ir.Value, to *ir.Type) *ir.Value {
	return b.Cast(ir.OpBitCast, v, to, "")
}

// resize cuts an integer, or extends it with zeros.
func resize(b *ir.Builder, v *ir.Value, to *ir.Type) *ir.Value { return b.Resize(v, to, false, "") }

// asWord returns the bits of a scalar as an i64, or nil for a value that is none or is wider.
func asWord(b *ir.Builder, v *ir.Value) *ir.Value {
	switch t := v.Type; {
	case t.IsPointer():
		v = b.Op(ir.OpPtrToInt, ir.I64, v)
	case t.Kind != ir.KindInt && t.Kind != ir.KindFloat, t.Bits > 64:
		return nil
	default:
		v = resize(b, bitCast(b, v, b.Func.Module.Int(t.Bits)), ir.I64)
	}
	// The program may never have set the value, and the runtime will branch on it.
	return b.Apply(ir.OpFreeze, v)
}

func alignUp(n, align int64) int64 { return (n + align - 1) / align * align }
