package cpu

import (
	"slices"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// effects is what an instruction, or a function with all that it calls, may do.
type effects uint16

const (
	waits     effects = 1 << iota // hands the processor to another thread
	needsPath                     // must know how the thread came there; see paths.go
	needsSite                     // may name the source line in a report; see sites.go
	observes                      // reads what another thread may be writing, on purpose
	stores                        // writes memory other than its own locals
	acts                          // does more than compute a result from its arguments and the thread's place
	signals                       // writes memory other than its own locals, be it only by atomics
	heeds                         // observes, and does not drop what it has read
	fences
)

func (e effects) has(some effects) bool { return e&some != 0 }

// findEffects works out the loops and the effects of every function, on which the later passes decide. It changes
// no code.
//
// A function of the runtime has the effects of those that it reaches among effectSources, so an emulation need not
// declare any. One of device code has those of its accesses, and then takes over its callees' until nothing changes.
//
//	func @f() { barrier i32 0 ... }       waits, as gocc.op_barrier reaches gocc.gocc_park
//	func @g() { call @f() ... }           waits too
func findEffects(p *program) {
	references := ir.References{}
	for _, f := range p.functions {
		f.findLoops()
		f.findDropped()
		for v := range f.Values() {
			callee := p.directCallee(v)
			_, isKnown := p.runtimeEffects[callee]
			if callee != nil && !isKnown && p.functionOf[callee] == nil {
				p.runtimeEffects[callee] = effectsInRuntime(callee, references)
			}
		}
	}
	for _, f := range p.functions {
		// A loop may never end.
		if len(f.loops) > 0 {
			f.effects |= acts
		}
		for v := range f.Values() {
			f.effects |= f.effectsOf(v)
		}
	}
	p.spreadEffects()
}

// effectSources are the functions in which the runtime's effects arise.
var effectSources = map[string]effects{
	runtimePrefix + "gocc_park":    waits | needsSite,
	runtimePrefix + "gocc_fail":    needsSite,
	runtimePrefix + "hook_path":    needsPath,
	runtimePrefix + "hook_access":  needsSite,
	runtimePrefix + "hook_observe": observes | heeds,
}

func effectsInRuntime(f *ir.Func, references ir.References) effects {
	// The runtime marks as pure what gives a thread the same each time, such as its mask of lower lanes.
	if f.Flags.Has(ir.OnlyReads) {
		return 0
	}
	// A cold function never gets the Thread, so it can have none of these effects.
	isCold := func(s *ir.Symbol) bool { return s.Section == coldSection }
	e := acts
	for _, s := range references.Reach([]*ir.Symbol{&f.Symbol}, isCold) {
		e |= effectSources[s.Name]
	}
	return e
}

// spreadEffects gives each function those of its callees.
func (p *program) spreadEffects() {
	for changed := true; changed; {
		changed = false
		// Callees mostly stand after their callers.
		for _, f := range slices.Backward(p.functions) {
			old := f.effects
			for v := range f.Values() {
				f.effects |= f.unlessDropped(v, p.effectsOfCallees(v))
			}
			changed = changed || f.effects != old
		}
	}
}

// directCallee returns the function that an instruction calls, or that will perform it for the warp or block, or nil.
func (p *program) directCallee(v *ir.Value) *ir.Func {
	if isCollective(v.Op) {
		return p.performer(v)
	}
	return v.Callee()
}

// callees returns the functions that an instruction of the program may call. A hook is no part of the program.
func (p *program) callees(v *ir.Value) []*ir.Func {
	if isIndirectCall(v) {
		return p.addressTaken
	}
	callee := p.directCallee(v)
	if callee == nil {
		return nil
	}
	if _, isEmulation := p.runtimeEffects[callee]; isEmulation || p.functionOf[callee] != nil {
		return []*ir.Func{callee}
	}
	return nil
}

// isUsers reports whether a function is the user's, and not of a header or the runtime.
func (p *program) isUsers(callee *ir.Func) bool {
	f := p.functionOf[callee]
	return f != nil && f.isUsers
}

func (p *program) effectsOfCallees(v *ir.Value) effects {
	var e effects
	for _, callee := range p.callees(v) {
		if f := p.functionOf[callee]; f != nil {
			e |= f.effects
		} else {
			e |= p.runtimeEffects[callee]
		}
	}
	return e
}

// effectsOf returns what one instruction may do.
func (f *function) effectsOf(v *ir.Value) effects {
	e := f.program.effectsOfCallees(v)
	if v.Op == ir.OpFence {
		e |= observes | heeds | fences | acts
	}
	if f.isStepFence(v) {
		e |= waits | needsPath | needsSite
	}
	for _, a := range accessesOf(v) {
		if localOf(a.pointer) != nil {
			continue
		}
		if a.writes || !f.readsFixedMemory(v, a) {
			e |= acts
		}
		if a.writes {
			e |= signals
		}
		if a.writes && !a.isAtomic {
			e |= stores
		}
		if a.observes() {
			e |= observes | heeds
		}
		if f.runsInStep(a) {
			e |= waits | needsPath | needsSite
		}
	}
	return f.unlessDropped(v, e)
}

// findDropped lists the atomics and calls whose results have no use.
func (f *function) findDropped() {
	f.isDropped = map[*ir.Value]bool{}
	users := f.Users()
	for v := range f.Values() {
		if (v.Op == ir.OpAtomic || v.Op == ir.OpCall) && len(users[v.ID]) == 0 {
			f.isDropped[v] = true
		}
	}
}

// unlessDropped corrects the effects of an instruction such as atomicAdd(p, 1), from which the thread learns nothing.
func (f *function) unlessDropped(v *ir.Value, e effects) effects {
	if f.isDropped[v] && !e.has(stores|waits|fences) {
		return e &^ heeds
	}
	return e
}

// readsFixedMemory reports whether an access is to memory that cannot change while the kernel runs.
func (f *function) readsFixedMemory(v *ir.Value, a access) bool {
	root := rootOf(a.pointer)
	if v.Has(ir.Invariant) || isLaunchData(root) {
		return true
	}
	s := root.Symbol()
	if s == nil || s.Global == nil {
		return false
	}
	isConstant := s.Global.ReadOnly && !s.Global.HostVisible
	return isConstant || f.program.origins[s].space == target.Constant
}

// isLaunchData reports whether a value is the address from which AMD's kernels read the sizes of their launch.
// It is the same for every thread.
func isLaunchData(v *ir.Value) bool {
	callee := v.Callee()
	if callee == nil {
		return false
	}
	return callee.Name == runtimePrefix+"device_amdgcn_dispatch_ptr" ||
		callee.Name == runtimePrefix+"device_amdgcn_implicitarg_ptr"
}

// runsInStep reports whether the lanes of a warp should make an access together. Code that passes values through
// volatile memory without __syncwarp relies on that. Where the chip does not promise it, it holds for shared memory.
func (f *function) runsInStep(a access) bool {
	if !a.isVolatile || a.isAtomic || !f.isUsers || localOf(a.pointer) != nil {
		return false
	}
	if f.program.GPU.keepsStep() {
		return true
	}
	s := rootOf(a.pointer).Symbol()
	return f.program.shared != nil && (s == nil || f.program.isShared(s))
}

// isStepFence reports whether an instruction is a fence that the lanes of a warp pass together. On a chip that keeps
// them in step, a fence is all that they need to pass values through plain memory.
func (f *function) isStepFence(v *ir.Value) bool {
	return v.Op == ir.OpFence && f.program.GPU.keepsStep()
}

// keepsStep reports whether the lanes of a warp have one program counter, as on AMD's chips and before Volta.
func (g GPU) keepsStep() bool { return g.IsAMD || g.SM < 70 }
