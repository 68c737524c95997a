package codegen

import (
	"gocc/codegen/internal/llvm"
	"gocc/internal/core/tree"
)

// declareVariableArray takes memory from the stack, which every way out of the scope gives back.
func (f *function) declareVariableArray(d *tree.Declare) {
	if !f.b.Reachable() {
		return // and no jump may enter its scope
	}
	v, elem := d.Var, d.Var.Type.Innermost()
	mark, suffix := f.m.Pointer(llvm.I8, f.Target.StackSpace()), ""
	if !f.isLLVM14() {
		suffix = "." + f.m.Suffix(mark)
	}
	count, saved := f.fullValue(d.Count, d.Count.Type()), f.b.CallNamed("llvm.stacksave"+suffix, mark)
	const largeArray = 16 // the least alignment that System V gives one
	home := address{align: max(v.Align(), largeArray)}
	home.ptr = f.b.AllocaHere(f.Memory(elem), count, home.align, f.text(v))
	f.locals[v] = home
	f.cleanups = append(f.cleanups, cleanup{run: func() { f.b.CallNamed("llvm.stackrestore"+suffix, llvm.Void, saved) }, owner: v})
	if v.Init != nil {
		f.count(i64(0), count, func(i llvm.Value) { f.initialize(f.elementAt(home, elem, i), elem, v.Init) })
	}
	if elem.Destructor() != nil {
		f.cleanups = append(f.cleanups, cleanup{run: func() { f.destroyElements(home, elem, count) }, owner: v})
	}
}
