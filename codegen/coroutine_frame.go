package codegen

import (
	"slices"

	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// A frame starts as GCC's and Clang's do, so that a handle works whichever compiler made the coroutine:
//
//	resume    the function that resumes it, or null at the final suspension
//	destroy   the function that destroys it
//	promise   at the next multiple of its alignment
//
// The rest is the coroutine's own: its state, this, the parameters, and what lives across a suspension.

const (
	resumeSlot  = 0
	destroySlot = pointerSize
	headerSize  = 2 * pointerSize
	stateSize   = 4
	// allocatedAlign is what operator new gives. A frame that needs more lies somewhere inside a larger allocation.
	allocatedAlign = 16
)

// frameLayout gives the offsets in a frame. It grows until the body has been emitted.
type frameLayout struct {
	size, align int64
	state, this int64
	variables   []*tree.Var // the parameters and the promise, in the order of their construction
	offsets     map[*tree.Var]int64
}

func newFrameLayout(f *tree.Func, promise *tree.Var) frameLayout {
	l := frameLayout{size: headerSize, align: pointerSize, offsets: map[*tree.Var]int64{}}
	l.variables = append(slices.Clone(f.Params), promise)
	l.offsets[promise] = l.reserve(promise.Type.Size(), promise.Align())
	l.state = l.reserve(stateSize, stateSize)
	if f.HasThis() {
		l.this = l.reserve(pointerSize, pointerSize)
	}
	for _, v := range f.Params {
		l.offsets[v] = l.reserve(v.Type.Size(), v.Align())
	}
	return l
}

func (l *frameLayout) reserve(size, align int64) (offset int64) {
	offset = tree.AlignUp(l.size, align)
	l.size = offset + size
	l.align = max(l.align, align)
	return offset
}

func (l *frameLayout) isOverAligned() bool { return l.align > allocatedAlign }

// allocatedSize leaves an over-aligned frame room to move, and to keep the address of its memory just before itself.
func (l *frameLayout) allocatedSize() int64 {
	size := tree.AlignUp(l.size, pointerSize)
	if l.isOverAligned() {
		return size + l.align
	}
	return size
}

// placeFrame returns where the frame starts in the memory that has been allocated for it.
func (f *function) placeFrame(memory *ir.Value, l *frameLayout) *ir.Value {
	if !l.isOverAligned() {
		return memory
	}
	excess := f.withConstant(ir.OpAnd, f.b.Op(ir.OpPtrToInt, ir.I64, memory), l.align-1)
	frame := f.b.Index(ir.I8, memory, f.b.Apply(ir.OpSub, i64(l.align), excess)).Named("frame")
	f.b.Store(memory, f.b.Offset(frame, -pointerSize), pointerSize)
	return frame
}

// memoryOfFrame is the reverse of placeFrame.
func (f *function) memoryOfFrame(frame *ir.Value, l *frameLayout) *ir.Value {
	if !l.isOverAligned() {
		return frame
	}
	return f.loadPointer(f.b.Offset(frame, -pointerSize))
}

func (f *function) homeInFrame(frame *ir.Value, l *frameLayout, v *tree.Var) address {
	return address{ptr: f.b.Offset(frame, l.offsets[v]).Named(f.nameOf(v)), align: v.Align()}
}

func (f *function) loadState(frame *ir.Value, l *frameLayout) *ir.Value {
	return f.b.Load(ir.I32, f.b.Offset(frame, l.state), stateSize).Named("state")
}

func (f *function) setState(frame *ir.Value, l *frameLayout, state int64) {
	f.b.Store(i32(state), f.b.Offset(frame, l.state), stateSize)
}

func (f *function) markDone(frame *ir.Value) {
	f.b.Store(ir.Zero(ir.Ptr), f.b.Offset(frame, resumeSlot), pointerSize)
}

// callThroughFrame resumes or destroys any coroutine.
func (f *function) callThroughFrame(frame *ir.Value, slot int64, flags ir.FuncFlags) {
	call := &ir.Call{Sig: ir.NewSignature(ir.Void, ir.Ptr), Flags: flags | f.callFlags(f.Exceptions)}
	f.callAs(call, f.loadPointer(f.b.Offset(frame, slot)), frame)
}

// onCoroutines lowers the builtins on which std::coroutine_handle stands.
func (c *builtinCall) onCoroutines(routine string) (*ir.Value, bool) {
	switch routine {
	case "resume-coroutine":
		c.callThroughFrame(c.args[0], resumeSlot, 0)
		return nil, true
	case "destroy-coroutine":
		c.callThroughFrame(c.args[0], destroySlot, 0)
		return nil, true
	case "coroutine-is-done":
		return c.isZero(c.loadPointer(c.b.Offset(c.args[0], resumeSlot))), true
	case "coroutine-promise":
		// The last argument says that the way leads from the promise back to the frame.
		offset := tree.AlignUp(headerSize, c.immediate(1))
		return c.b.Index(ir.I8, c.args[0], c.b.Select(c.args[2], i64(-offset), i64(offset))), true
	}
	return nil, false
}

// moveToFrame completes f.body, which has been emitted as if its stack lasted. It gives a place in the frame to each
// alloca that is open at a suspension, and to each value that is computed before one and used after it.
func (s *suspensions) moveToFrame(fn *ir.Func) {
	s.startOnce(fn)
	fn.Rewrite(func(b *ir.Builder, v *ir.Value) *ir.Value {
		switch {
		case s.kept[v]:
			return b.Offset(s.frame, s.layout.reserve(fn.Module.SizeOf(v.AuxType()), v.AuxInt)).Named(v.Name)
		case (v.Op == ir.OpLifetimeStart || v.Op == ir.OpLifetimeEnd) && v.Args[0].Op != ir.OpAlloca:
			return nil
		}
		return v
	})
	s.spill(fn)
}

// startOnce takes the first values of the frame's variables out of the entry block, which every resumption passes.
func (s *suspensions) startOnce(fn *ir.Func) {
	start := s.dispatch.Block.Succs[1]
	b := ir.NewBuilder(fn)
	b.Before(start.Values[0])
	for _, v := range slices.Clone(fn.Blocks[0].Values) {
		if v.Op == ir.OpStore && slices.ContainsFunc(v.Args, func(arg *ir.Value) bool { return s.kept[arg] }) {
			v.Remove()
			b.Add(v)
		}
	}
}

// spill passes a value through the frame to each use that a resumption can reach without computing it:
//
//	f() + co_await x
func (s *suspensions) spill(fn *ir.Func) {
	cfg := ir.NewCFG(fn)
	b := ir.NewBuilder(fn)
	offsets := map[*ir.Value]int64{}
	for _, user := range slices.Collect(fn.Values()) {
		for i, v := range user.Args {
			place := user
			if user.Op == ir.OpPhi {
				place = user.Edges()[i].Terminator()
			}
			if v.Block == nil || cfg.Dominates(v.Block, place.Block) {
				continue
			}
			align := fn.Module.AlignOf(v.Type)
			offset, isStored := offsets[v]
			if !isStored {
				offset = s.layout.reserve(fn.Module.SizeOf(v.Type), align)
				offsets[v] = offset
				b.Before(firstAfter(v))
				b.Store(v, b.Offset(s.frame, offset), align)
			}
			b.Before(place)
			user.Args[i] = b.Load(v.Type, b.Offset(s.frame, offset), align).Named("reload")
		}
	}
}

// firstAfter returns the first instruction before which v can be used.
func firstAfter(v *ir.Value) *ir.Value {
	block := v.Block
	switch v.Op {
	case ir.OpInvoke:
		return block.Succs[0].Values[0]
	case ir.OpPhi:
		return block.Values[len(block.Phis())]
	}
	return block.Values[slices.Index(block.Values, v)+1]
}
