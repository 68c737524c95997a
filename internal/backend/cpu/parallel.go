package cpu

import "gocc/internal/core/ir"

// markParallel says that a thread's plain accesses need no order against those of the other threads, which is what
// lets LLVM vectorize the loop over a row without proving that pointers differ. See defineRow.
//
//	store %v, %p align 4      =>    store %v, %p align 4 parallel
//
// All threads of a row share the memory of one set of locals, so accesses to those stay unmarked: a loop that still
// has any after LLVM has put locals in registers does not count as parallel.
func markParallel(p *program) {
	for _, f := range p.functions {
		for v := range f.Values() {
			if v.Op != ir.OpLoad && v.Op != ir.OpStore {
				continue
			}
			v.Flags &^= ir.Parallel // a pragma's mark speaks of another loop
			if a := accessesOf(v)[0]; localOf(a.pointer) == nil && !a.isAtomic && !a.isVolatile {
				v.Flags |= ir.Parallel
			}
		}
	}
}
