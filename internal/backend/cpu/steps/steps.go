// Package steps splits the code of one thread into steps, each of which is a loop over the threads of a block.
//
// A step starts wherever threads wait for each other, and runs up to the next such place. It returns the number of the
// step that its threads have come to, and the runtime's lockstep.cpp chooses what runs next: always the threads that
// are furthest behind. So a block runs as one wide warp, whose threads meet again after each branch and loop.
//
//	sum = 0;                            0:  for each thread: sum[rank] = 0;        k = 0;  go to 1
//	for (k = 0; k < n; k += 16) {       1:  go to k < n ? 2 : 4
//	  tile[x] = a[k + x];               2:  for each thread: tile[x] = a[k + x];   go to 3
//	  barrier;
//	  sum += tile[15 - x];              3:  for each thread: sum[rank] += tile[15 - x];   k += 16;  go to 1
//	}
//	out[x] = sum;                       4:  for each thread: out[x] = sum[rank];   end
//
// A value that one step needs from another is computed anew if that is cheap, kept once in a slot if it is the same
// for all threads, and otherwise kept in an array of the block's frame. The files come in this order:
//
//	graph.go     puts the blocks in order
//	shapes.go    finds how each value differs from thread to thread, and joins.go where threads part and meet
//	loops.go     chooses the loops whose rounds the threads take together
//	heads.go     chooses where steps start
//	homes.go     places what outlives a step
//	emit.go      writes each step's function, and pieces.go the bounds of its innermost loop
package steps

import (
	"slices"

	"gocc/internal/core/ir"
)

// The intrinsics by which the caller marks places in the thread's code.
const (
	// Wait is where a thread waits. Its first argument is a constant that means something to the caller. The runtime
	// reads the others, and gives the result. A result that is a pointer is the address of the last argument instead,
	// which then lies in an array of its own.
	Wait = "steps.wait"
	// Hint is a good place for a step to start.
	Hint = "steps.hint"
)

// MaxThreads is how many a block may have.
const MaxThreads = 1024

// Diverged is what a step returns if its threads have come to different steps. The frame starts with an array of
// i16 that then says which.
const Diverged = -1

// Company is what the runtime says, in the first byte of the slots, of the threads that take a step.
type Company uint8

// A later one says more.
const (
	Some       Company = iota
	Everyone           // no other thread of the block is left
	WholeWarps         // and each warp has all its lanes or none
	Never              // the runtime does not say this
)

// Caller is what Split must be told about the code.
type Caller struct {
	// MayPause picks the calls in which a thread may let others run.
	MayPause func(*ir.Value) bool
	// Passes says in what company a wait has nothing to do. The step before it then goes straight on.
	Passes func(wait *ir.Value) Company
}

// Program is a thread's code in steps. The number after that of the last step stands for the thread's end.
type Program struct {
	Steps     []Step
	FrameSize int64
	SlotsSize int64
}

// Step is a part of a thread's code that has one entry.
type Step struct {
	// Func takes the two parameters of the thread's code, the frame, the slots, and the start and end of a list of
	// runs. A run is threads that lie side by side in one row: five i16, which are the rank of the row's first thread,
	// the first x and the one after the last, y and z. The list is not empty, and nor is any run.
	Func *ir.Func
	// Loop is what LLVM is told of the loop over the threads, or nil if the step has nothing for each to do.
	Loop *ir.LoopHints
	// Wait is nil if the step starts without one.
	Wait *WaitSite
	// MayPause says that a thread may let others run in the middle. It must then be called for one thread at a time.
	MayPause bool
	// SetsSlots says that it changes what threads at an earlier step may still need.
	SetsSlots bool
}

// WaitSite is a use of the intrinsic Wait.
type WaitSite struct {
	Tag      int64
	Operands []Home
	Result   Home
}

// Home is where the runtime finds a value.
type Home struct {
	Kind   HomeKind
	Number int64 // the offset, or the constant's value
}

// HomeKind is the runtime's Home::Kind.
type HomeKind int

// The kinds.
const (
	Constant HomeKind = iota
	InSlot
	InArray // at an offset in the frame, by rank
)

// splitter holds all that is known of the function.
type splitter struct {
	*ir.Func
	*graph
	Caller

	// shapes.go and joins.go:
	shapes []shape // by a value's ID
	steers []bool  // likewise: an address or a costly branch follows from it
	isJoin map[*ir.Block]bool

	// heads.go:
	isHead    map[*ir.Block]bool
	wantsHead map[*ir.Block]bool
	regions   []*region
	regionOf  []*region // by a block's ID; nil until the heads are chosen

	homes
}

// Split takes code in SSA form whose two parameters point to memory that stays as it is while a block runs. It leaves
// that fit for nothing else.
//
// It returns nil for code that it cannot split, or that neither waits nor has a loop for the threads to share.
func Split(f *ir.Func, caller Caller) *Program {
	s := &splitter{
		Func: f, Caller: caller,
		isHead: map[*ir.Block]bool{}, wantsHead: map[*ir.Block]bool{},
	}
	if !s.normalize() {
		return nil
	}
	s.findShapes()
	s.splitAtSteadyLoads()
	s.findShapes()
	s.splitAroundFewThreads()
	s.findShapes()
	s.chooseLoops()
	if len(s.isHead) == 0 && !slices.ContainsFunc(s.loops, func(l *loop) bool { return l.isShared }) {
		return nil
	}
	s.chooseHeads()
	s.settleRegions()

	const mostSteps = 1<<15 - 1
	if len(s.regions) > mostSteps {
		return nil
	}
	s.placeHomes()
	for _, r := range s.regions {
		s.declare(r)
	}
	// A value gets its home when a later step asks for it, so the later steps come first.
	program := &Program{Steps: make([]Step, len(s.regions))}
	for i, r := range slices.Backward(s.regions) {
		program.Steps[i] = s.emit(r)
	}
	program.FrameSize = s.frameSize
	program.SlotsSize = s.slotsSize
	return program
}

func isIntrinsic(v *ir.Value, name string) bool {
	return v.Op == ir.OpIntrinsic && v.Aux.(*ir.Intrinsic).Name == name
}

func isWait(v *ir.Value) bool { return isIntrinsic(v, Wait) }

// publishes reports whether an instruction is a wait that gives the address of its last argument.
func publishes(v *ir.Value) bool { return isWait(v) && v.Type.IsPointer() }

// waitOf returns the one with which a block starts, or nil.
func waitOf(block *ir.Block) *ir.Value {
	if v := block.Values[len(block.Phis())]; isWait(v) {
		return v
	}
	return nil
}

// pointerOf returns the address of a load or a store that is neither volatile nor atomic, and otherwise nil.
func pointerOf(v *ir.Value) *ir.Value {
	if v.Op != ir.OpLoad && v.Op != ir.OpStore || v.Has(ir.Volatile) || v.Access().Order != ir.NotAtomic {
		return nil
	}
	return v.Args[len(v.Args)-1]
}

func isOffset(v *ir.Value) bool {
	return v.Op == ir.OpIndex || v.Op == ir.OpElement || v.Op == ir.OpField
}

// rootOf follows a pointer back through its offsets.
func rootOf(pointer *ir.Value) *ir.Value {
	for isOffset(pointer) {
		pointer = pointer.Args[0]
	}
	return pointer
}

func isLifetime(v *ir.Value) bool { return v.Op == ir.OpLifetimeStart || v.Op == ir.OpLifetimeEnd }

func incoming(phi *ir.Value, from *ir.Block) *ir.Value {
	return phi.Args[slices.Index(phi.Edges(), from)]
}
