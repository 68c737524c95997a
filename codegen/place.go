package codegen

import (
	"slices"

	"github.com/llir/llvm/ir"

	"gocc/codegen/internal/llvm"
	"gocc/internal/core/tree"
)

// place is what a glvalue refers to: an object of type t, or a bit-field or some lanes of one.
type place struct {
	address
	t     *tree.Type
	bits  *tree.Field
	lane  llvm.Value
	lanes []int
	path  accessPath
}

// operand is what a Let has computed: a scalar, or else a place.
type operand struct {
	value llvm.Value
	place place
}

func alignOf(t *tree.Type) int64 {
	if t.Kind == tree.Function || t.Kind == tree.Void {
		return 1
	}
	return t.Align()
}

func pointee(ptr llvm.Value, t *tree.Type) place {
	return place{address: address{ptr: ptr, align: alignOf(t)}, t: t}
}

// addressOf evaluates a glvalue that can be pointed to.
func (f *function) addressOf(x tree.Expr) address { return f.place(x).address }

func (f *function) place(x tree.Expr) place {
	outer := f.at(x.Pos())
	p := f.commonPlace(x)
	f.b.Pos = outer
	return p
}

// target evaluates a pointer, and returns what it points to. That keeps the alignment of a packed member.
func (f *function) target(pointer tree.Expr, t *tree.Type) place {
	switch x := pointer.(type) {
	case *tree.AddressOf:
		p := f.place(x.X)
		return place{address: p.moved(p.ptr, 0), t: t, path: accessPath{untyped: p.path.untyped}}
	case *tree.Cast:
		if x.Kind == tree.Decay && x.X.Type().Kind == tree.Array {
			p := f.place(x.X)
			return place{address: p.moved(p.ptr, 0), t: t, path: accessPath{untyped: p.path.untyped}}
		}
	}
	p := pointee(f.scalar(pointer), t)
	p.path.untyped = isPunned(pointer, t)
	return p
}

func (f *function) commonPlace(x tree.Expr) place {
	t := x.Type()
	switch x := x.(type) {
	case *tree.VarRef:
		return f.variablePlace(x)
	case *tree.Index:
		return f.element(x)
	case *tree.Deref:
		return f.target(x.X, t)
	case *tree.Member:
		object := f.place(x.X)
		p := f.member(object.address, x.Field)
		if p.path = f.into(object.path, x.Field); x.Field.Type.IsReference() {
			return pointee(f.load(p), t)
		}
		p.t = t
		return p
	case *tree.Assign:
		p, _ := f.assign(x)
		return p
	case *tree.Step:
		p, _ := f.step(x)
		return p
	case *tree.Call:
		return pointee(f.call(x, address{}), t)
	case *tree.Temporary:
		home := f.temporaryHome(x)
		f.initialize(home, t, x.Init)
		f.destroyLater(home, t, x.Owner)
		return place{address: home, t: t}
	}
	return f.rarePlace(x)
}

func (f *function) rarePlace(x tree.Expr) place {
	t := x.Type()
	switch x := x.(type) {
	case *tree.Lane:
		p := f.place(x.X)
		if x.X.Type().Kind == tree.Complex {
			return place{address: f.elementAt(p.address, t, f.scalar(x.Index)), t: t, path: accessPath{untyped: p.path.untyped}}
		}
		if p.lane = f.scalar(x.Index); p.lanes != nil {
			picked := f.m.Aggregate(f.m.Vector(llvm.I32, int64(len(p.lanes))), len(p.lanes), func(i int) llvm.Value { return i32(int64(max(p.lanes[i], 0))) })
			p.lane, p.lanes = f.b.ExtractLane(picked, p.lane), nil
		}
		return p
	case *tree.Shuffle:
		p := f.place(x.X)
		lanes := slices.Clone(x.Lanes)
		for i, lane := range lanes {
			if p.lanes != nil && lane >= 0 {
				lanes[i] = p.lanes[lane]
			}
		}
		p.lanes = lanes
		return p
	case *tree.String:
		return pointee(f.b.Adapt(f.objectAddress(x.Object), f.pointerTo(t)), t)
	case *tree.FuncRef:
		return pointee(f.functionAddress(x.Func), t)
	case *tree.MemberAt:
		return pointee(f.b.Element(llvm.I8, f.addressOf(x.X).ptr, f.scalar(x.Pointer), "memptr.offset"), t)
	case *tree.Cast:
		p := f.place(x.X)
		if x.Kind != tree.NoOp {
			cast := pointee(f.b.Adapt(p.ptr, f.pointerTo(t)), t)
			cast.path.untyped = p.path.untyped || changesType(x.X.Type(), t)
			return cast
		}
		p.t = t
		return p
	case *tree.BaseCast:
		p := f.place(x.X)
		return place{address: f.rebase(p.address, x.X.Type().Class, x), t: t, path: accessPath{untyped: p.path.untyped}}
	case *tree.Comma:
		f.discard(x.X)
		return f.place(x.Y)
	case *tree.Conditional:
		either := pointee(nil, t)
		ptr := f.choose(x, func(arm tree.Expr) llvm.Value {
			p := f.place(arm)
			either.align, either.path.untyped = min(either.align, p.align), either.path.untyped || p.path.untyped
			return f.b.Adapt(p.ptr, f.pointerTo(t))
		})
		either.ptr = ptr
		return either
	case *tree.Let:
		f.bind(x.Bound)
		return f.place(x.Body)
	case *tree.Bound:
		return f.bound[x].place
	case *tree.DefaultInit:
		defer f.enterDefaultInit()()
		return f.place(x.X)
	}
	panic(unexpected(x))
}

func (f *function) bind(b *tree.Bound) {
	if b.Cat == tree.PRValue {
		f.setBound(b, operand{value: f.scalar(b.X)})
	} else {
		f.setBound(b, operand{place: f.place(b.X)})
	}
}

func (f *function) setBound(b *tree.Bound, to operand) {
	if f.bound == nil {
		f.bound = map[*tree.Bound]operand{}
	}
	f.bound[b] = to
}

func (f *function) variablePlace(x *tree.VarRef) place {
	v := x.Var
	var home address
	if v.Storage == tree.Automatic {
		home = f.local(v)
	} else {
		home = address{ptr: f.b.Adapt(f.variableAddress(v), f.pointerTo(v.Type)), align: f.alignOfVar(v)}
	}
	if v.Type.IsReference() {
		return pointee(f.loadScalar(home, v.Type), x.T)
	}
	// A local scalar needs no type to tell it from other memory.
	return place{address: home, t: x.T, path: accessPath{untyped: v.Storage == tree.Automatic && !x.T.LivesInMemory()}}
}

// member returns a field of the object at an address. For a reference that is the reference itself.
func (f *function) member(object address, field *tree.Field) place {
	r := f.record(field.Owner())
	p := place{t: field.Type}
	if i, ok := r.index[field]; ok {
		p.address = object.moved(f.b.Field(r.t, object.ptr, i, f.text(field)), field.Offset)
	} else if p.address = f.offset(object, field.Offset); field.IsBitField {
		p.bits = field
	}
	return p
}

func (f *function) index(x tree.Expr, name string) llvm.Value {
	return f.b.Resize(f.scalar(x), llvm.I64, !x.Type().IsUnsigned(), name)
}

func (f *function) element(x *tree.Index) place {
	var index llvm.Value
	if x.Swapped {
		index = f.index(x.Index, "idxprom")
	}
	decay, isArray := x.Pointer.(*tree.Cast)
	base := f.target(x.Pointer, x.T)
	if index == nil {
		index = f.index(x.Index, "idxprom")
	}
	step := x.T.Size()
	if known, ok := index.(*llvm.Integer); ok {
		step *= known.N
	}
	var ptr llvm.Value
	if isArray && decay.Kind == tree.Decay {
		ptr = f.b.ArrayElement(f.Memory(decay.X.Type()), base.ptr, index, "arrayidx")
	} else {
		ptr = f.b.Element(f.Memory(x.T), base.ptr, index, "arrayidx")
	}
	// An unsigned index as wide as a pointer may be meant to wrap around.
	if t := x.Index.Type(); t.IsUnsigned() && t.Size() < 8 {
		f.b.NeverBackwards(ptr)
	}
	base.address = base.moved(ptr, step)
	return base
}

func (f *function) loadScalar(from address, t *tree.Type) llvm.Value {
	return f.loadTagged(from, t, "")
}

func (f *function) loadTagged(from address, t *tree.Type, tag string) llvm.Value {
	v := f.b.Load(f.Memory(t), from.ptr, from.align, t.IsVolatile())
	llvm.Tag(&v.Metadata, "tbaa", tag)
	if f.isNarrowed(t) {
		return f.eachPart(v, t, f.x87ToDouble)
	}
	if t.Underlying().Kind != tree.Bool {
		return v
	}
	if f.Optimize && f.Target.IsHost() {
		llvm.Attach(&v.Metadata, "range", f.m.Node("i8 0", "i8 2"))
	}
	return f.isTrue(v)
}

func (f *function) storeScalar(v llvm.Value, to address, t *tree.Type) { f.storeTagged(v, to, t, "") }

func (f *function) storeTagged(v llvm.Value, to address, t *tree.Type, tag string) {
	if v.Type() == llvm.I1 {
		v = f.b.Resize(v, llvm.I8, false, "storedv")
	} else if f.isNarrowed(t) {
		v = f.eachPart(v, t, f.doubleToX87)
	}
	llvm.Tag(&f.b.Store(v, to.ptr, to.align, t.IsVolatile()).Metadata, "tbaa", tag)
}

func (f *function) load(p place) llvm.Value {
	if p.bits != nil {
		return f.loadBits(p)
	}
	switch v := f.loadTagged(p.address, p.t, f.aliasTag(p.t, p.path)); {
	case p.lane != nil:
		return f.b.ExtractLane(v, p.lane)
	case p.lanes != nil:
		return f.b.Shuffle(v, nil, p.lanes)
	default:
		return v
	}
}

// store writes v, and returns what the place then holds.
func (f *function) store(v llvm.Value, p place) llvm.Value {
	whole := v
	switch {
	case p.bits != nil:
		return f.storeBits(v, p)
	case p.lane != nil && !p.t.IsVolatile():
		// Only the lane is written, since another thread may be writing its neighbour.
		ptr := f.b.Element(v.Type(), p.ptr, f.b.Resize(p.lane, llvm.I64, false, ""), "")
		f.b.Store(v, ptr, min(p.align, p.t.Elem.Size()), false)
		return v
	case p.lane != nil:
		whole = f.b.InsertLane(f.loadScalar(p.address, p.t), v, p.lane)
	case p.lanes != nil:
		whole = f.loadScalar(p.address, p.t)
		for i, lane := range p.lanes {
			if lane >= 0 {
				whole = f.b.InsertLane(whole, f.b.ExtractLane(v, i32(int64(i))), i32(int64(lane)))
			}
		}
	}
	f.storeTagged(whole, p.address, p.t, f.aliasTag(p.t, p.path))
	return v
}

func (f *function) loadUnit(p place) *ir.InstLoad {
	unit := f.b.Load(f.m.Int(8*p.bits.Unit), p.ptr, p.align, p.t.IsVolatile())
	unit.LocalName = "bf.load"
	return unit
}

func (f *function) shifted(op string, v llvm.Value, by int64) llvm.Value {
	if by == 0 {
		return v
	}
	return f.b.Binary(op, v, llvm.ConstInt(v.Type(), by), "bf."+op)
}

// extractBits takes a bit-field that starts at bit shift out of an integer, as a value of its type.
func (f *function) extractBits(unit llvm.Value, field *tree.Field, shift int64) llvm.Value {
	width, down := llvm.Width(unit.Type()), "ashr"
	if field.Type.IsUnsigned() {
		down = "lshr"
	}
	v := f.shifted(down, f.shifted("shl", unit, width-shift-field.Width), width-field.Width)
	return f.b.Resize(v, f.Value(field.Type), !field.Type.IsUnsigned(), "bf.cast")
}

func (f *function) loadBits(p place) llvm.Value {
	return f.extractBits(f.loadUnit(p), p.bits, p.bits.Shift)
}

func (f *function) storeBits(v llvm.Value, p place) llvm.Value {
	field, t := p.bits, f.m.Int(8*p.bits.Unit)
	v = f.b.Resize(v, t, false, "")
	unit := v
	if field.Width < 8*field.Unit {
		// The old bits are used only once, since they may be undefined.
		kept := f.b.Binary("and", f.loadUnit(p), f.m.Mask(t, field.Shift, field.Width, true), "bf.clear")
		value := f.shifted("shl", f.b.Binary("and", v, f.m.Mask(t, 0, field.Width, false), "bf.value"), field.Shift)
		unit = f.b.Binary("or", kept, value, "bf.set")
	}
	f.b.Store(unit, p.ptr, p.align, p.t.IsVolatile())
	return f.extractBits(v, field, 0)
}

func (f *function) bytesAt(a address) llvm.Value { return f.b.PointingTo(a.ptr, llvm.I8) }

// memoryIntrinsic calls llvm.memcpy, memmove or memset, whose second operand is a pointer or a byte.
func (f *function) memoryIntrinsic(name string, to, from address, size llvm.Value, volatile bool) {
	args := []llvm.Value{f.bytesAt(to), from.ptr, size, boolean(volatile)}
	name = "llvm." + name + "." + f.m.Suffix(args[0].Type())
	if _, isPointer := llvm.SpaceOf(from.ptr.Type()); isPointer {
		args[1] = f.bytesAt(from)
		name += "." + f.m.Suffix(args[1].Type())
	}
	call := f.b.CallNamed(name+".i64", llvm.Void, args...)
	for i, align := range [...]int64{to.align, from.align} {
		if align > 0 {
			call.Args[i] = llvm.WithAttr(args[i], alignAttr(align))
		}
	}
}

func (f *function) copyBytes(to, from address, size int64, volatile bool) {
	if size > 0 {
		f.memoryIntrinsic("memcpy", to, from, i64(size), volatile)
	}
}

func (f *function) clearBytes(to address, size int64) {
	if size > 0 {
		f.memoryIntrinsic("memset", to, address{ptr: llvm.Zero(llvm.I8)}, i64(size), false)
	}
}
