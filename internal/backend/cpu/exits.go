package cpu

import (
	"slices"

	"gocc/internal/core/ir"
)

// lowerExits makes a thread that ends within a function return through all its callers. A flag in the Thread tells
// them to, and the kernel clears it for the next thread.
//
//	intrinsic "nvvm.exit"()    =>    call @gocc.hook_set_exiting(%thread, i1 true)
//	                                 return
//	call @f(%thread)           =>    call @f(%thread)
//	                                 %0: i1 = call @gocc.hook_is_exiting(%thread)
//	                                 branch %0 -> exit, 1
func lowerExits(p *program) {
	exiting := map[*ir.Func]bool{}
	mayExit := func(v *ir.Value) bool {
		if isIndirectCall(v) {
			return slices.ContainsFunc(p.addressTaken, func(f *ir.Func) bool { return exiting[f] })
		}
		return isExit(v) || exiting[v.Callee()]
	}
	for changed := true; changed; {
		changed = false
		// Callees mostly stand after their callers.
		for _, f := range slices.Backward(p.functions) {
			for v := range f.Values() {
				if mayExit(v) && !exiting[f.Func] {
					exiting[f.Func] = true
					changed = true
				}
			}
		}
	}
	for _, f := range p.functions {
		if !exiting[f.Func] {
			continue
		}
		f.Rewrite(func(b *ir.Builder, v *ir.Value) *ir.Value {
			switch {
			case isExit(v):
				f.exit(b)
				return nil
			case mayExit(v):
				f.exitIfCalleeDid(b, v)
			}
			return v
		})
	}
}

func isExit(v *ir.Value) bool {
	return v.Op == ir.OpIntrinsic && v.Aux.(*ir.Intrinsic).Name == "nvvm.exit"
}

func (f *function) exit(b *ir.Builder) {
	f.program.hook(b, "set_exiting", ir.ConstBool(!f.Flags.Has(ir.Kernel)))
	if result := f.Sig.Result.Type; result != ir.Void {
		b.Return(ir.Zero(result))
	} else {
		b.Return(nil)
	}
	// What the source promised of the function no longer holds.
	f.Flags &^= notWithExits
}

const notWithExits = ir.NoReturn | ir.NoMemory | ir.OnlyReads

func (f *function) exitIfCalleeDid(b *ir.Builder, call *ir.Value) {
	plain := *call.Aux.(*ir.Call)
	plain.Flags &^= notWithExits | ir.MustTailCall
	call.Aux = &plain
	b.Add(call)
	exit, onward := f.NewBlock("exit"), f.NewBlock("")
	b.Branch(f.program.hook(b, "is_exiting"), exit, onward)
	b.Start(exit)
	f.exit(b)
	b.Start(onward)
}
