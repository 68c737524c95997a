package cpu

import (
	"slices"
	"strings"

	"gocc/internal/core/ir"
)

// resetAttributes leaves, of all that the module tells LLVM, what still holds on the CPU.
//
//	func @k(%p: ptr noalias noundef) kernel convergent chip "sm_80"       =>    func @k(%p: ptr) no_unwind
//
// Without a chip of its own, each function may use what the back end is told to, and may be inlined into any other.
// What a pragma asked of a loop was meant for a GPU.
func resetAttributes(p *program) {
	for _, g := range p.variables {
		// The host writes the variable through an address that LLVM can see being taken.
		g.ReadOnly = g.ReadOnly && !g.HostVisible
		g.HostVisible = false
		g.Managed = false
		g.Section = ""
	}
	for _, f := range p.functions {
		f.Section = ""
		f.Sig = f.Sig.Clone()
		for i := range f.Sig.Params {
			resetParam(&f.Sig.Params[i], f.effects)
		}
		resetFunc(f.Func)
	}
}

// resetRuntimeAttributes does the same for the other functions. It must wait until no more can come.
func (p *program) resetRuntimeAttributes() {
	// A backtrace goes on through the runtime.
	isDescribed := func(f *function) bool { return f.Description != nil }
	unwinds := p.Part == SharedLibrary || slices.ContainsFunc(p.functions, isDescribed)
	for _, f := range p.module.Funcs {
		if strings.HasPrefix(f.Name, runtimePrefix) || !f.HasBody() {
			resetFunc(f)
		}
		if unwinds {
			f.Flags |= ir.UnwindTable
		}
	}
}

func resetParam(param *ir.Param, e effects) {
	// Other threads use the same memory while this one waits.
	if e.has(waits) {
		param.Flags &^= ir.NoAlias
	}
	// Every thread gets the address of the launch's own arguments.
	if param.Has(ir.GridConstant) {
		param.Flags = param.Flags&^(ir.GridConstant|ir.ByValue) | ir.ByRef
	}
}

func resetFunc(f *ir.Func) {
	kept := ir.AlwaysInline | ir.NoInline | ir.NoReturn | ir.StrictFloat
	if !f.IsDefined() {
		kept |= ir.NoMemory | ir.OnlyReads
	}
	f.Attributes = ir.Attributes{Flags: f.Flags&kept | ir.NoUnwind}
	if f.Section == coldSection {
		f.Flags |= ir.Cold
	}
	if f.Description == nil {
		f.Pos = 0
	}
	allowUndef(f.Sig)
	for v := range f.Values() {
		switch aux := v.Aux.(type) {
		case *ir.LoopHints:
			v.Aux = nil
		case *ir.Call:
			aux.Flags &= ir.StrictFloat
			allowUndef(aux.Sig)
		}
	}
}

// allowUndef lets a lane hand on a value that it never set, as in a shuffle.
// It changes a signature in place, since that is wanted of all who share it.
func allowUndef(sig *ir.Signature) {
	sig.Result.Flags &^= ir.NoUndef
	for i := range sig.Params {
		sig.Params[i].Flags &^= ir.NoUndef
	}
}
