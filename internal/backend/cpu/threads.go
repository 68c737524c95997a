package cpu

import "gocc/internal/core/ir"

// passThreads gives every function of device code the runtime's Thread as its first parameter. That holds what a GPU
// has in special registers. Once LLVM has inlined a kernel into the runtime's loop, it lives in registers here too.
//
//	func @f(%n: i32) {        =>    func @f(%thread: ptr, %n: i32) {
//	  call @g(%n)                     call @g(%thread, %n)
//
// A call of a function that no unit defines is left to emulate.
func passThreads(p *program) {
	param := ir.Param{Type: ir.Ptr}
	for _, f := range p.functions {
		thread := f.InsertParam(0, param, "thread")
		for v := range f.Values() {
			if isIndirectCall(v) || p.functionOf[v.Callee()] != nil {
				v.InsertArg(0, param, thread)
			}
		}
	}
}
