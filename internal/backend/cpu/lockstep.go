package cpu

import (
	"slices"
	"strings"

	"gocc/internal/backend/cpu/steps"
	"gocc/internal/backend/opt"
	"gocc/internal/core/ir"
)

// splitIntoSteps lets the threads of a kernel that waits run in lockstep, in place of each on a fiber of its own.
// Package steps does the splitting, and lockstep.cpp runs the result. This pass prepares one function for that, with
// every wait in plain sight and the Thread among its variables:
//
//	func @k(%thread: ptr, %p: ptr) {          func @steps.k(%common: ptr, %arguments: ptr) {
//	  call @f(%thread, %p)              =>      %p: ptr = load %arguments
//	}                                           %x: i32 = thread_id.x
//	func @f(%thread: ptr, %p: ptr) {            ...
//	  ...                                       intrinsic "steps.wait"(i32 0)
//	  call @gocc.op_barrier(%thread, i32 0)   }
//
// It inlines the runtime's emulations too, down to the few functions in which they wait. A kernel stays on fibers if
// it waits in any other way, as at a named barrier, or within a function that cannot be inlined.
func splitIntoSteps(p *program) {
	if p.Check {
		return
	}
	callees := &calleeFacts{program: p, references: ir.References{}, known: map[*ir.Func]calleeFact{}}
	isTried := map[*function]bool{}
	var split []*function
	for _, k := range p.kernels {
		if f := k.function; !isTried[f] && p.maySplit(k) && callees.mayGain(k) {
			f.lockstep = (&flattener{calleeFacts: callees}).split(k)
			if f.lockstep != nil {
				split = append(split, f)
			}
		}
		isTried[k.function] = true
	}
	p.admit(split)
}

// LLVM takes about 20 ms for a step that it vectorizes, and a third of that for another. These bound the steps with
// a loop that a program may have.
const (
	mostVectorizedSteps = 150
	mostSteps           = 450
)

// admit keeps the steps of as many kernels as are quick to compile, the smallest first. The others stay on fibers.
func (p *program) admit(kernels []*function) {
	slices.SortStableFunc(kernels, func(a, b *function) int { return a.lockstep.loops() - b.lockstep.loops() })
	total := 0
	for _, f := range kernels {
		total += f.lockstep.loops()
		if total > mostSteps {
			f.lockstep = nil
			continue
		}
		f.effects |= waits
		for _, step := range f.lockstep.Steps {
			if total > mostVectorizedSteps && step.Loop != nil {
				step.Loop.Vectorize = ir.Disable
			}
		}
	}
}

func (l *lockstep) loops() (count int) {
	for _, step := range l.Steps {
		if step.Loop != nil {
			count++
		}
	}
	return count
}

func (p *program) maySplit(k *kernel) bool {
	// A debugger follows one thread.
	needsFibers := func(f *function) bool { return f.Description != nil || f.convergesOnItsWayOut }
	return k.function.rows == plainRows && !slices.ContainsFunc(k.reached, needsFibers)
}

// mayGain also holds for some kernels that never wait: the threads may do better to take a loop together.
func (c *calleeFacts) mayGain(k *kernel) bool {
	hasLoops := func(f *function) bool { return f.isUsers && len(f.loops) > 0 }
	mayKeepStep := c.GPU.keepsStep() && k.shared != nil
	return c.of(k.function.Func).meets || mayKeepStep || slices.ContainsFunc(k.reached, hasLoops)
}

// lockstep is a kernel in steps.
type lockstep struct {
	*steps.Program
	waits []wait // by their tags
}

// wait is one place at which threads wait.
type wait struct {
	name   string // in lockstep_waits.cpp
	others waitsFor
	site   *ir.Value
	// converges says that it is for the lanes that have come the same way.
	converges bool
}

// waitsFor is the runtime's Step::waits_for.
type waitsFor int

const (
	nobody waitsFor = iota
	wholeBlock
	maskedLanes
)

// The runtime has room for so many bytes.
const (
	mostSlotBytes  = 8 << 10
	mostFrameBytes = 128 << 20
)

// calleeFact is what a function may do, with all that it calls.
type calleeFact struct {
	meets  bool // it waits for other threads
	pauses bool // it lets them run in a loop
}

type calleeFacts struct {
	*program
	references ir.References
	known      map[*ir.Func]calleeFact
}

func isRuntimes(f *ir.Func, name string) bool {
	return f != nil && strings.TrimPrefix(f.Name, runtimePrefix) == name && f.Name != name
}

func (c *calleeFacts) of(f *ir.Func) calleeFact {
	fact, isKnown := c.known[f]
	if isKnown {
		return fact
	}
	isPause := func(s *ir.Symbol) bool { return isRuntimes(s.Func, "pause_in_loop") }
	stops := func(s *ir.Symbol) bool { return isPause(s) || s.Section == coldSection }
	reached := c.references.Reach([]*ir.Symbol{&f.Symbol}, stops)
	callsIndirectly := func(s *ir.Symbol) bool { return c.callsIndirectly[s] }
	if slices.ContainsFunc(reached, callsIndirectly) {
		for _, target := range c.addressTaken {
			reached = append(reached, &target.Symbol)
		}
		reached = c.references.Reach(reached, stops)
	}
	fact.pauses = slices.ContainsFunc(reached, isPause)
	fact.meets = slices.ContainsFunc(reached, func(s *ir.Symbol) bool { return isRuntimes(s.Func, "gocc_park") })
	c.known[f] = fact
	return fact
}

// ofInstruction returns the facts of what an instruction may call.
func (c *calleeFacts) ofInstruction(v *ir.Value) (fact calleeFact) {
	if callee := v.Callee(); callee != nil {
		return c.of(callee)
	}
	if isIndirectCall(v) {
		for _, target := range c.addressTaken {
			fact.meets = fact.meets || c.of(target).meets
			fact.pauses = fact.pauses || c.of(target).pauses
		}
	}
	return fact
}

// flattener makes the one function of a kernel.
type flattener struct {
	*calleeFacts
	f      *ir.Func
	own    *ir.Value // the variable that holds the Thread
	size   int       // of all that has been inlined
	users  [][]*ir.Value
	waits  []wait
	failed bool
}

// split returns nil if the kernel must stay on fibers.
func (fl *flattener) split(k *kernel) *lockstep {
	fl.define(k)
	defer fl.module.RemoveSymbols(func(s *ir.Symbol) bool { return s == &fl.f.Symbol })

	opt.Inline(fl.f, fl.wantsInlined)
	fl.f.Rewrite(dropPaths)
	opt.Simplify(fl.f) // so that the Thread is seen wherever it is passed
	fl.users = fl.f.Users()
	fl.f.Rewrite(fl.replaceCall)
	if fl.failed {
		return nil
	}
	fl.inlineFromRuntime("hook_place_thread", "hook_site", "op_lane_id")
	fl.unroll()
	fl.finishShuffles()
	if fl.GPU.keepsStep() {
		fl.keepStepInShared()
	}
	fl.f.Rewrite(fl.findSite)

	mayPause := func(v *ir.Value) bool { return fl.ofInstruction(v).pauses }
	program := steps.Split(fl.f, steps.Caller{MayPause: mayPause, Passes: fl.passes})
	if program == nil || program.SlotsSize > mostSlotBytes || program.FrameSize > mostFrameBytes {
		return nil
	}
	for _, step := range program.Steps {
		step.Func.Rewrite(fl.relaxAccess)
		fl.functions = append(fl.functions, &function{Func: step.Func, program: fl.program})
	}
	return &lockstep{program, fl.waits}
}

func (fl *flattener) define(k *kernel) {
	b := fl.defineInternal("steps."+k.function.Name, ir.NewSignature(ir.Void, ir.Ptr, ir.Ptr), "common", "arguments")
	fl.f = b.Func
	fl.f.Flags |= k.function.Flags & ir.StrictFloat
	fl.own = b.Alloca(fl.threadType(), 8).Named("thread")
	b.MemSet(fl.own, 8, ir.Zero(ir.I8), i64(fl.module.SizeOf(fl.own.AuxType())))
	fl.placeThread(b)
	b.Call(k.function.Func, append([]*ir.Value{fl.own}, k.unpackArguments(b, b.Func.Params[1])...)...)
	b.Return(nil)
	b.Finish()
}

// inlineFromRuntime inlines some functions with all that they call, and simplifies.
func (fl *flattener) inlineFromRuntime(names ...string) {
	var roots []*ir.Symbol
	for _, name := range names {
		roots = append(roots, &fl.runtime(name).Symbol)
	}
	reached := fl.references.Reach(roots, nil)
	opt.Inline(fl.f, func(call *ir.Value) bool { return slices.Contains(reached, &call.Callee().Symbol) })
	opt.Simplify(fl.f)
}

// unroll makes short loops straight, so that the loop over the threads is the innermost. Each copy of a wait is another
// step to compile, though. That pays if an array may leave memory by it, or for one of a few plain shuffles, whose
// lanes are then known.
func (fl *flattener) unroll() {
	const budget, fewWaits = 500, 4
	users := fl.f.Users()
	isIndexed := func(v *ir.Value) bool { return v.Op == ir.OpIndex && !v.Args[1].IsConst() }
	isArray := func(v *ir.Value) bool { return v.Op == ir.OpAlloca && slices.ContainsFunc(users[v.ID], isIndexed) }
	hasArrays := slices.ContainsFunc(fl.f.Blocks[0].Values, isArray)
	for _, l := range ir.NewCFG(fl.f).Loops() {
		var names []string
		for _, block := range l.Blocks {
			for _, v := range block.Values {
				if isWait(v) {
					names = append(names, fl.waits[v.Args[0].AuxInt].name)
				}
			}
		}
		if names == nil || hasArrays || slices.Equal(names, []string{"shuffle"}) && len(fl.waits) <= fewWaits {
			continue
		}
		for _, latch := range l.Latches {
			if end := latch.Terminator(); end.Op != ir.OpSwitch {
				end.Aux = &ir.LoopHints{Unroll: ir.Disable}
			}
		}
	}
	opt.UnrollFully(fl.f, budget)
	for _, block := range fl.f.Blocks {
		if _, hasHints := block.Terminator().Aux.(*ir.LoopHints); hasHints {
			block.Terminator().Aux = nil
		}
	}
}

// threadType returns the runtime's Thread.
func (p *program) threadType() *ir.Type {
	for v := range p.runtime("hook_run_threads").Values() {
		if v.Op == ir.OpAlloca && strings.HasSuffix(v.AuxType().Name, ".Thread") {
			return v.AuxType()
		}
	}
	panic("cpu: hook_run_threads has no Thread")
}

func (fl *flattener) placeThread(b *ir.Builder) {
	args := []*ir.Value{fl.own, fl.f.Params[0]}
	for axis := ir.X; axis <= ir.Z; axis++ {
		args = append(args, b.Variant(ir.OpThreadID, int64(axis), ir.I32))
	}
	b.Call(fl.runtime("hook_place_thread"), args...)
}

// wantsInlined takes all that meets, and as much else as is quick to compile: a step with a call is not vectorized.
func (fl *flattener) wantsInlined(call *ir.Value) bool {
	const tiny, large, enough, tooMuch = 40, 3000, 40_000, 1_000_000
	callee := call.Callee()
	staysCall := callee.Flags.Has(ir.NoInline) && !fl.isDeviceSymbol(&callee.Symbol) || isRuntimes(callee, "gocc_park")
	if staysCall || isWaitingFunction(callee) || isRuntimes(callee, "hook_extend_path") {
		return false
	}
	size := callee.NumValues()
	isWanted := size <= tiny || size <= large && fl.size <= enough && !fl.isRecursive(callee)
	if fl.of(callee).meets {
		isWanted = !fl.isRecursive(callee)
	} else if callee.Flags.Has(ir.NoInline) {
		isWanted = false
	}
	if !isWanted || fl.size > tooMuch {
		return false
	}
	fl.size += size
	if isRuntimes(callee, "hook_poll") {
		// The rest of the loop's body need not take one thread at a time.
		b := ir.NewBuilder(fl.f)
		b.After(call)
		b.Intrinsic(steps.Hint, ir.Void)
	}
	return true
}

func (c *calleeFacts) isRecursive(f *ir.Func) bool {
	isRuntime := func(s *ir.Symbol) bool { return !c.isDeviceSymbol(s) }
	return slices.Contains(c.references.Reach(c.references.Of(&f.Symbol), isRuntime), &f.Symbol)
}

// dropPaths removes what the pass "paths" has added. Threads that have come the same way are at the same step.
func dropPaths(_ *ir.Builder, v *ir.Value) *ir.Value {
	if isRuntimes(v.Callee(), "hook_extend_path") {
		return ir.Zero(ir.Ptr)
	}
	return v
}

// replaceCall takes one that has not been inlined.
func (fl *flattener) replaceCall(b *ir.Builder, v *ir.Value) *ir.Value {
	switch {
	case v.Op != ir.OpCall:
		return v
	case isWaitingFunction(v.Callee()):
		return fl.replaceWait(b, v)
	case fl.ofInstruction(v).meets:
		fl.failed = true
	}
	i := slices.Index(v.Args, fl.own)
	if i < 0 {
		return v
	}
	if fl.ignoresThread(v.Callee(), i-1) {
		v.Args[i] = ir.Zero(ir.Ptr)
		return v
	}
	// The callee gets a copy, so that the Thread itself can leave memory.
	size := i64(fl.module.SizeOf(fl.own.AuxType()))
	v.Args[i] = b.Alloca(fl.own.AuxType(), 8)
	b.Op(ir.OpLifetimeStart, ir.Void, v.Args[i])
	b.Copy(ir.OpMemCopy, v.Args[i], 8, fl.own, 8, size)
	b.Add(v)
	b.Copy(ir.OpMemCopy, fl.own, 8, v.Args[i], 8, size)
	b.Op(ir.OpLifetimeEnd, ir.Void, v.Args[i])
	fl.placeThread(b)
	return v
}

// ignoresThread reports whether a function, which may be unknown, makes no use of the parameter that is the Thread.
func (fl *flattener) ignoresThread(f *ir.Func, param int) bool {
	if f == nil || !f.HasBody() || len(f.Users()[f.Params[param].ID]) > 0 {
		return false
	}
	// The pass "shared" comes later, and finds such a variable through the Thread.
	return !slices.ContainsFunc(fl.references.Of(&f.Symbol), fl.isShared)
}

// relaxAccess makes plain what is atomic or volatile in shared memory. The block has one thread of the CPU, which
// goes from one of the block's threads to another only between steps and in calls.
func (fl *flattener) relaxAccess(b *ir.Builder, v *ir.Value) *ir.Value {
	accesses := accessesOf(v)
	if len(accesses) != 1 || !accesses[0].isAtomic && !accesses[0].isVolatile {
		return v
	}
	a := accesses[0]
	if s := rootOf(a.pointer).Symbol(); s == nil || !fl.isShared(s) {
		return v
	}
	switch v.Op {
	case ir.OpLoad:
		return b.Load(v.Type, a.pointer, a.align)
	case ir.OpStore:
		return b.Store(a.stored, a.pointer, a.align)
	case ir.OpAtomic:
		old := b.Load(v.Type, a.pointer, a.align)
		b.Store(b.AfterAtomic(ir.AtomicOp(v.AuxInt), old, v.Args[1]), a.pointer, a.align)
		return old
	}
	return v
}

// keepSchedulerSmall keeps LLVM from unrolling and vectorizing the short loops of lockstep.cpp, which would take it
// longer than most kernels do.
func (p *program) keepSchedulerSmall() {
	if !slices.ContainsFunc(p.kernels, func(k *kernel) bool { return k.function.lockstep != nil }) {
		return
	}
	roots := []*ir.Symbol{&p.runtime("hook_run_in_lockstep").Symbol}
	for _, s := range (ir.References{}).Reach(roots, nil) {
		if s.Func == nil || !s.Func.HasBody() {
			continue
		}
		for _, l := range ir.NewCFG(s.Func).Loops() {
			for _, latch := range l.Latches {
				if end := latch.Terminator(); end.Op != ir.OpSwitch {
					end.Aux = &ir.LoopHints{Unroll: ir.Disable, Vectorize: ir.Disable, InterleaveCount: 1}
				}
			}
		}
	}
}
