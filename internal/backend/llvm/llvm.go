// Package llvm writes the IR as LLVM's text, in the dialect of the module's target. It is the only user of llir.
//
// A function goes through three steps:
//
//   - legalize.go replaces what LLVM has no instruction for, or would get wrong, by what it has. In LLVM 14,
//     typed.go then gives each pointer a pointee, and adds bitcasts.
//   - instruction.go turns each value, one to one, into llir's instruction of the same meaning.
//   - print_instruction.go appends that to the text. llir's own printer knows only LLVM 14, and is slower than all
//     the rest of the compiler.
//
// An instruction is printed as soon as it is made, so none outlives its line.
package llvm

import (
	"bytes"
	"slices"

	llir "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"

	"gocc/internal/core/ir"
	"gocc/internal/core/source"
	"gocc/internal/core/target"
)

// Options are what LLVM's module says beyond the IR.
type Options struct {
	// LineTables gives one to each function that has a position. The rest of this group says what a unit's description
	// does, which a module with more debug information has itself.
	LineTables   bool
	Directory    string
	Optimized    bool
	Paths        source.PrefixMap
	DWARFVersion int // 0 is the default

	SharedLibrary     bool // the host's code may go into one
	FlushDenormals    bool // what libdevice is told
	CodeObjectVersion int  // of AMDGPU, from 4 to 6; 0 is the dialect's default
	// These say which parts of Intel's CET the host's code is fit for.
	MarksBranchTargets, HasShadowStack bool
	// WritesPTX says that the text goes on to LLVM's NVPTX back end, whose faults are then worked around.
	WritesPTX bool
}

// Write returns the text of a module. It changes the functions' bodies, as a Writer does.
func Write(m *ir.Module, options Options) []byte { return NewWriter(m, options).Finish() }

// A Writer takes the functions of a module one by one, while the module is still being built.
type Writer struct {
	Options
	m        *ir.Module
	isLLVM14 bool
	out      printer

	types      map[*ir.Type]types.Type
	pointers   map[pointerKey]types.Type
	funcTypes  map[string]*types.FuncType // by their spelling
	signatures map[*ir.Signature]*types.FuncType

	symbols        map[*ir.Symbol]constant.Constant
	written        map[*ir.Func]bool
	intrinsics     map[string]*llir.Func
	intrinsicOrder []*llir.Func

	attributes
	nodes
	debugInfo
	body body
}

// NewWriter returns one that has written nothing.
func NewWriter(m *ir.Module, options Options) *Writer {
	w := &Writer{
		Options:    options,
		m:          m,
		isLLVM14:   m.Target.LLVM == target.LLVM14,
		types:      map[*ir.Type]types.Type{},
		pointers:   map[pointerKey]types.Type{},
		funcTypes:  map[string]*types.FuncType{},
		signatures: map[*ir.Signature]*types.FuncType{},
		symbols:    map[*ir.Symbol]constant.Constant{},
		written:    map[*ir.Func]bool{},
		intrinsics: map[string]*llir.Func{},
		attributes: newAttributes(),
		nodes:      newNodes(),
		debugInfo:  debugInfo{described: map[*ir.Description]*described{}},
	}
	w.body.Writer = w
	if w.LineTables {
		w.startLineTables()
	}
	return w
}

func (w *Writer) lacks(a target.Addition) bool { return w.m.Target.Lacks(a) }

// WriteFunc writes a finished function. It leaves the body fit for nothing else, and does not need it again.
func (w *Writer) WriteFunc(f *ir.Func) {
	w.written[f] = true
	w.legalize(f)
	w.body.write(f)
}

// Undefined returns the names of the symbols that the module only declares.
func (w *Writer) Undefined() (names []string) {
	for s := range w.m.Symbols() {
		if !w.isDefined(s) {
			names = append(names, s.Name)
		}
	}
	return names
}

// Finish writes all that is left, and returns the text.
func (w *Writer) Finish() []byte {
	for _, f := range w.m.Funcs {
		if f.HasBody() && !w.written[f] {
			w.WriteFunc(f)
		}
	}
	definitions := w.out.take()

	w.writeHead()
	head := w.out.take()

	w.writeDeclarations()
	w.writeGroups()
	w.writeMetadata()
	return bytes.Join(slices.Concat(head, definitions, w.out.take()), nil)
}
