package codegen

import (
	"slices"

	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// place is what a glvalue refers to: an object of type t, or a bit-field or some lanes of one.
type place struct {
	address
	t     *tree.Type
	bits  *tree.Field
	lane  *ir.Value
	lanes []int
	path  accessPath
}

// operand is what a Let has computed: a scalar, or else a place.
type operand struct {
	value *ir.Value
	place place
}

func alignOf(t *tree.Type) int64 {
	if t.Kind == tree.Function || t.Kind == tree.Void {
		return 1
	}
	return t.Align()
}

func pointee(ptr *ir.Value, t *tree.Type) place {
	return place{address: address{ptr: ptr, align: alignOf(t)}, t: t}
}

// addressOf evaluates a glvalue that can be pointed to.
func (f *function) addressOf(x tree.Expr) address { return f.place(x).address }

// place evaluates a glvalue.
func (f *function) place(x tree.Expr) place {
	outer := f.at(x.Pos())
	p := f.placeOf(x)
	f.b.Pos = outer
	return p
}

func (f *function) placeOf(x tree.Expr) place {
	t := x.Type()
	switch x := x.(type) {
	case *tree.VarRef:
		return f.variablePlace(x)
	case *tree.String:
		return pointee(f.adapt(f.objectAddress(x.Object), f.pointerTo(t)), t)
	case *tree.FuncRef:
		return pointee(f.functionAddress(x.Func), t)
	case *tree.Temporary:
		home := f.temporaryHome(x)
		f.initialize(home, t, x.Init)
		f.destroyLater(home, t, x.Owner)
		return place{address: home, t: t}

	case *tree.Deref:
		return f.dereference(x.X, t)
	case *tree.Index:
		return f.element(x)
	case *tree.Member:
		return f.memberPlace(x)
	case *tree.MemberAt:
		object := f.addressOf(x.X)
		return pointee(f.b.Index(ir.I8, object.ptr, f.scalar(x.Pointer)).Named("memptr.offset"), t)
	case *tree.Lane:
		return f.lanePlace(x)
	case *tree.Shuffle:
		return f.swizzle(x)

	case *tree.Cast:
		return f.castPlace(x)
	case *tree.BaseCast:
		p := f.place(x.X)
		return place{address: f.rebase(p.address, x.X.Type().Class, x), t: t, path: p.path.restarted()}
	case *tree.DynamicCast:
		return f.dynamicCastOfReference(x)
	case *tree.DynamicType:
		return f.dynamicType(x)

	case *tree.Assign:
		p, _ := f.assign(x)
		return p
	case *tree.Step:
		p, _ := f.step(x)
		return p
	case *tree.Call:
		return pointee(f.call(x, address{}), t)
	case *tree.Comma:
		f.discard(x.X)
		return f.place(x.Y)
	case *tree.Conditional:
		return f.conditionalPlace(x)

	case *tree.Let:
		f.bindOperand(x.Bound)
		return f.place(x.Body)
	case *tree.Bound:
		return f.bound[x].place
	case *tree.DefaultInit:
		outer := f.enterDefaultInit()
		p := f.place(x.X)
		f.this = outer
		return p
	}
	panic(unexpected(x))
}

func (f *function) bindOperand(b *tree.Bound) {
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
		home = address{ptr: f.adapt(f.variableAddress(v), f.pointerTo(v.Type)), align: f.alignOfVar(v)}
	}
	if v.Type.IsReference() {
		return pointee(f.loadScalar(home, v.Type), x.T)
	}
	// A local scalar needs no type to tell it from other memory.
	return place{address: home, t: x.T, path: accessPath{untyped: v.Storage == tree.Automatic && !x.T.LivesInMemory()}}
}

// dereference evaluates a pointer, and returns what it points to.
func (f *function) dereference(pointer tree.Expr, t *tree.Type) place {
	// The object itself knows its alignment better than its type does, as in *&packed.member.
	if object := addressedBy(pointer); object != nil && object.Type().Kind != tree.Function {
		p := f.place(object)
		return place{address: p.moved(p.ptr, 0), t: t, path: p.path.restarted()}
	}
	p := pointee(f.scalar(pointer), t)
	p.path.untyped = isPunned(pointer, t)
	return p
}

// addressedBy returns the x of &x, or an array or a function that decays, and otherwise nil.
func addressedBy(pointer tree.Expr) tree.Expr {
	switch x := pointer.(type) {
	case *tree.AddressOf:
		return x.X
	case *tree.Cast:
		if x.Kind == tree.Decay {
			return x.X
		}
	}
	return nil
}

// element evaluates a[i]. The operand that is written first goes first. [expr.sub]
func (f *function) element(x *tree.Index) place {
	var p place
	var index *ir.Value
	if x.Swapped {
		index = f.subscript(x.Index)
		p = f.dereference(x.Pointer, x.T)
	} else {
		p = f.dereference(x.Pointer, x.T)
		index = f.subscript(x.Index)
	}
	var ptr *ir.Value
	if decay, ok := x.Pointer.(*tree.Cast); ok && decay.Kind == tree.Decay {
		ptr = f.b.Element(f.Memory(decay.X.Type()), p.ptr, index)
	} else {
		ptr = f.b.Index(f.stride(x.T), p.ptr, index)
	}
	p.address = p.moved(ptr.With(indexFlags(x.Index.Type())).Named("arrayidx"), stepOf(x.T, index))
	return p
}

func (f *function) subscript(x tree.Expr) *ir.Value {
	return f.b.Resize(f.scalar(x), ir.I64, !x.Type().IsUnsigned(), "idxprom")
}

// indexFlags says that an unsigned index never goes backwards. One as wide as a pointer may be meant to wrap around.
func indexFlags(index *tree.Type) ir.Flags {
	if index.IsUnsigned() && index.Size() < pointerSize {
		return ir.NoUnsignedWrap
	}
	return 0
}

func (f *function) memberPlace(x *tree.Member) place {
	object := f.place(x.X)
	p := f.member(object.address, x.Field)
	p.path = f.into(object.path, x.Field)
	if x.Field.Type.IsReference() {
		return pointee(f.load(p), x.T)
	}
	p.t = x.T
	return p
}

// member returns a field of the object at an address. For a reference that is the reference itself.
func (f *function) member(object address, field *tree.Field) place {
	r := f.record(field.Owner())
	p := place{t: field.Type}
	if i, hasOwnPart := r.index[field]; hasOwnPart {
		p.address = f.partAt(object, r, i)
		p.ptr.Name = f.nameOf(field)
		return p
	}
	p.address = f.offset(object, field.Offset)
	if field.IsBitField {
		p.bits = field
	}
	return p
}

// lanePlace evaluates v[i] for a vector, or a part of a complex number.
func (f *function) lanePlace(x *tree.Lane) place {
	p := f.place(x.X)
	index := f.scalar(x.Index)
	if x.X.Type().Kind == tree.Complex {
		return place{address: f.elementAt(p.address, x.T, index), t: x.T, path: p.path.restarted()}
	}
	if p.lanes != nil {
		// It indexes a swizzle, as in v.zyx[i].
		picks := make([]*ir.Value, len(p.lanes))
		for i, lane := range p.lanes {
			picks[i] = i32(int64(max(lane, 0)))
		}
		index = f.extractLane(ir.ConstAggregate(f.m.Vector(ir.I32, int64(len(picks))), picks...), index)
		p.lanes = nil
	}
	p.lane = index
	return p
}

// swizzle evaluates v.zyx, where v may itself be one.
func (f *function) swizzle(x *tree.Shuffle) place {
	p := f.place(x.X)
	lanes := slices.Clone(x.Lanes)
	for i, lane := range lanes {
		if p.lanes != nil && lane >= 0 {
			lanes[i] = p.lanes[lane]
		}
	}
	p.lanes = lanes
	return p
}

func (f *function) castPlace(x *tree.Cast) place {
	p := f.place(x.X)
	if x.Kind == tree.NoOp {
		p.t = x.T
		return p
	}
	cast := pointee(f.adapt(p.ptr, f.pointerTo(x.T)), x.T)
	cast.path.untyped = p.path.untyped || changesType(x.X.Type(), x.T)
	return cast
}

// conditionalPlace knows of its result only what holds for both arms.
func (f *function) conditionalPlace(x *tree.Conditional) place {
	either := pointee(nil, x.T)
	ptr := f.choose(x, func(arm tree.Expr) *ir.Value {
		p := f.place(arm)
		either.align = min(either.align, p.align)
		either.path.untyped = either.path.untyped || p.path.untyped
		return f.adapt(p.ptr, f.pointerTo(x.T))
	})
	either.ptr = ptr
	return either
}
