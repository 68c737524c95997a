package codegen

import (
	"slices"

	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// An OpenMP region that other threads run becomes a function of one pointer. That leads to a slot for this, and one
// for each variable around that the region names:
//
//	#pragma omp parallel            slots = {this, &sum, n}
//	{ ... sum ... n ... }           GOMP_parallel(f.omp, slots, ...)
//
// A task's data goes on with its firstprivate copies, which a second function builds in libgomp's memory.

// capture is a variable in a slot.
type capture struct {
	v     *tree.Var
	align int64
	// isCopied says that the slot has the value and not the address, so that a loop can keep it in a register.
	isCopied bool
}

// outline is what the functions of a region know of the place where it stands. It holds no value of that function.
type outline struct {
	*tree.Region
	key       funcKey
	sig       *signature
	floatMode tree.FloatMode
	captures  []capture
}

const thisSlot = 0

func slotOf(capture int) int64 { return int64(1+capture) * pointerSize }

func (o *outline) slotBytes() int64 { return slotOf(len(o.captures)) }

func (f *function) region(s *tree.Region) {
	if s.Kind == tree.InPlace {
		f.sealedBlock(s.Body)
		return
	}
	o := &outline{Region: s, key: f.key, sig: f.sig, floatMode: f.floatMode, captures: f.capturesOf(s)}
	f.fullExpression(func() {
		var rest []*ir.Value
		for _, x := range s.Args {
			rest = append(rest, f.scalar(x))
		}
		if s.Kind == tree.AsTask {
			f.startTask(o, rest)
			return
		}
		body := f.outlined(o, ".omp", 1, func(inner *function) { inner.sealedBlock(s.Body) })
		f.callLibrary("GOMP_parallel", ir.Void, append([]*ir.Value{body, f.fillSlots(o)}, rest...)...)
	})
}

// sealedBlock emits a block that no exception may leave.
func (f *function) sealedBlock(b *tree.Block) {
	depth := len(f.cleanups)
	f.terminateOnThrow()
	f.block(b)
	f.endScopes(depth)
}

func (f *function) startTask(o *outline, rest []*ir.Value) {
	layout := frameLayout{size: o.slotBytes(), align: pointerSize, offsets: map[*tree.Var]int64{}}
	for _, s := range o.Copies.Stmts {
		v := s.(*tree.Declare).Var
		layout.variables = append(layout.variables, v)
		layout.offsets[v] = layout.reserve(v.Type.Size(), v.Align())
	}

	body := f.outlined(o, ".task", 1, func(inner *function) {
		inner.terminateOnThrow()
		for _, v := range layout.variables {
			inner.locals[v] = inner.homeInFrame(inner.b.Func.Params[0], &layout, v)
			inner.describeLocal(v)
			inner.destroyLater(inner.locals[v], v.Type, v)
		}
		inner.block(o.Body)
	})
	copier := ir.Zero(ir.Ptr) // with which libgomp copies the bytes
	if layout.variables != nil {
		copier = f.outlined(o, ".copy", 2, func(inner *function) {
			to := address{ptr: inner.b.Func.Params[0], align: pointerSize}
			from := address{ptr: inner.b.Func.Params[1], align: pointerSize}
			inner.copyBytes(to, from, o.slotBytes())
			inner.terminateOnThrow()
			for _, v := range layout.variables {
				inner.fullExpression(func() { inner.initialize(inner.homeInFrame(to.ptr, &layout, v), v.Type, v.Init) })
			}
		})
	}
	args := []*ir.Value{body, f.fillSlots(o), copier, i64(layout.size), i64(layout.align)}
	f.callLibrary("GOMP_task", ir.Void, append(args, rest...)...)
}

// outlined returns a function of some pointers, the last of which leads to the slots. emit gives it its code.
func (f *function) outlined(o *outline, suffix string, pointers int, emit func(*function)) *ir.Value {
	g := f.generator
	fn := g.newPartOf(f.b.Func, suffix, ir.NewSignature(ir.Void, slices.Repeat([]*ir.Type{ir.Ptr}, pointers)...))
	g.later(func() {
		defer g.useOptionsOf(o.key.f)()
		inner := g.begin(fn, o.key, o.sig)
		inner.beginFloatMode(o.key.f)
		inner.setFloatMode(o.floatMode)
		inner.startLineTable()
		inner.readSlots(o, fn.Params[pointers-1].Named("slots"))
		inner.describeRegion(o, suffix)
		emit(inner)
		inner.endScopes(0)
		inner.b.Return(nil)
		inner.finish()
	})
	return fn.Addr()
}

func (f *function) fillSlots(o *outline) *ir.Value {
	slots := f.allocate(f.m.Array(ir.Ptr, o.slotBytes()/pointerSize), pointerSize, "omp.slots")
	if f.this != nil {
		f.b.Store(f.this, f.b.Offset(slots.ptr, thisSlot), pointerSize)
	}
	for i, c := range o.captures {
		content := f.locals[c.v].ptr
		if c.isCopied {
			content = f.b.Load(f.Memory(c.v.Type), content, c.align)
		}
		f.b.Store(content, f.b.Offset(slots.ptr, slotOf(i)), pointerSize)
	}
	return slots.ptr
}

func (f *function) readSlots(o *outline, slots *ir.Value) {
	if o.key.f.HasThis() {
		f.thisHome = address{ptr: f.b.Offset(slots, thisSlot)}
		f.this = f.loadPointer(f.thisHome.ptr).Named("this")
	}
	for i, c := range o.captures {
		slot := f.b.Offset(slots, slotOf(i))
		if !c.isCopied {
			f.locals[c.v] = address{ptr: f.loadPointer(slot).Named(f.nameOf(c.v)), align: c.align}
			continue
		}
		t := f.Memory(c.v.Type)
		home := f.allocate(t, c.align, f.nameOf(c.v))
		f.b.Store(f.b.Load(t, slot, pointerSize), home.ptr, home.align)
		f.locals[c.v] = home
	}
}

// capturesOf returns the variables that a region names, and that have their memory already.
func (f *function) capturesOf(s *tree.Region) (captures []capture) {
	var inside, everywhere mentions
	tree.Walk(s.Copies, false, inside.count)
	tree.Walk(s.Body, false, inside.count)
	tree.WalkFunc(f.key.f, nil, everywhere.count)
	for _, v := range inside.variables {
		home, isOutside := f.locals[v]
		if !isOutside {
			continue
		}
		// While a team runs, only it could change a variable that is this thread's own and has no pointer to it.
		isOwn := home.stack != nil && !v.IsSharedWithTask && everywhere.isNeverPointedTo(v)
		isSteady := s.Kind == tree.ByTeam && isOwn && inside.isOnlyRead(v)
		fitsSlot := v.Type.IsScalar() && v.Type.Size() <= pointerSize && !v.Type.IsVolatile()
		captures = append(captures, capture{v, home.align, v.Type.IsReference() || isSteady && fitsSlot})
	}
	return captures
}

// mentions counts the ways in which some code names each variable.
type mentions struct {
	variables []*tree.Var // in the order of their first mention
	of        map[*tree.Var]*mentionCount
}

type mentionCount struct{ all, reads, writes int }

func (m *mentions) isOnlyRead(v *tree.Var) bool { return m.of[v].all == m.of[v].reads }

func (m *mentions) isNeverPointedTo(v *tree.Var) bool {
	return m.of[v].all == m.of[v].reads+m.of[v].writes
}

func (m *mentions) count(x tree.Expr, isUsed bool) {
	switch x := x.(type) {
	case *tree.VarRef:
		m.counter(x).all++
	case *tree.Load:
		m.counter(x.X).reads++
	case *tree.Assign:
		if !isUsed {
			m.counter(x.X).writes++
		}
	case *tree.Step:
		if !isUsed {
			m.counter(x.X).writes++
		}
	}
}

// counter returns that of the variable which x names. Any other expression gets one that nothing reads.
func (m *mentions) counter(x tree.Expr) *mentionCount {
	ref, isVariable := x.(*tree.VarRef)
	if !isVariable {
		return &mentionCount{}
	}
	if m.of == nil {
		m.of = map[*tree.Var]*mentionCount{}
	}
	if m.of[ref.Var] == nil {
		m.of[ref.Var] = &mentionCount{}
		m.variables = append(m.variables, ref.Var)
	}
	return m.of[ref.Var]
}

// newPartOf declares a function for some of the code of another.
func (g *generator) newPartOf(whole *ir.Func, suffix string, sig *ir.Signature) *ir.Func {
	fn := g.newInternalFunc(whole.Name+suffix, sig)
	fn.Attributes = whole.Attributes
	// What the attributes promise of the whole is not true of a part.
	fn.Flags &^= ir.NoUnwind | ir.NoReturn | ir.NoMemory | ir.OnlyReads | ir.AlwaysInline
	fn.SourceName = whole.SourceName
	return fn
}
