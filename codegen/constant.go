package codegen

import (
	"slices"
	"strconv"
	"strings"

	"gocc/codegen/internal/mangle"
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

func i32(n int64) *ir.Value { return ir.ConstInt(ir.I32, n) }
func i64(n int64) *ir.Value { return ir.ConstInt(ir.I64, n) }

// cBool returns the int that a C function takes for a truth.
func cBool(b bool) *ir.Value {
	if b {
		return i32(1)
	}
	return i32(0)
}

// splat returns n as an integer, or in every lane of a vector.
func (g *generator) splat(t *ir.Type, n int64) *ir.Value {
	return ir.Splat(t, g.m.ConstInt(t.Lane(), n))
}

// floatConstant returns x in the format that a value of type t has in a register.
func (g *generator) floatConstant(t *tree.Type, x float64) *ir.Value {
	return g.scalarConstant(tree.FloatValue(t.Kind, x), t, g.Value(t))
}

func (g *generator) bytesConstant(data []byte, n int64) *ir.Value {
	return ir.ConstData(g.m.Array(ir.I8, n), data)
}

// scalarConstant returns a value of type t as the type lowered, which is t's in a register or in memory.
func (g *generator) scalarConstant(v tree.Value, t *tree.Type, lowered *ir.Type) *ir.Value {
	switch {
	case g.isNarrowed(t):
		return g.narrowedConstant(v, t, lowered)
	case t.HasLanes():
		return g.objectConstant(v.Object, 0, t, nil)
	case t.IsMethodPointer():
		return g.methodConstant(v)
	case t.Kind == tree.MemberPointer:
		// The tree counts from 1, so that null is 0. In the ABI null is -1.
		return i64(v.Int() - 1)
	case lowered.Bits > 64:
		return ir.ConstBits(lowered, v.Big(g.unit.Types.Basic(tree.Int128)))
	case !lowered.IsPointer():
		return g.m.ConstInt(lowered, v.Int())
	case v.Object != nil:
		return ir.ConstOffset(ir.ConstCast(ir.OpSpaceCast, g.objectAddress(v.Object), lowered), v.Int())
	case v.Lo != 0:
		return ir.ConstCast(ir.OpIntToPtr, i64(v.Int()), lowered)
	}
	return g.null(lowered)
}

func (g *generator) null(pointer *ir.Type) *ir.Value {
	if !g.Target.NullIsZero(pointer.Space) {
		return ir.ConstCast(ir.OpSpaceCast, ir.Zero(ir.Ptr), pointer)
	}
	return ir.Zero(pointer)
}

// methodConstant is the function, or one more than its offset in the virtual table, and the adjustment of this.
// (Itanium C++ ABI, 2.3.2)
func (g *generator) methodConstant(v tree.Value) *ir.Value {
	callee := i64(0)
	if v.Object != nil {
		if f := v.Object.Decl.(*tree.Func); f.Virtual {
			callee = i64(1 + g.slotOffset(f, mangle.Complete))
		} else {
			callee = ir.ConstCast(ir.OpPtrToInt, g.function(f, mangle.Complete).Addr(), ir.I64)
		}
	}
	return ir.ConstAggregate(g.methodPointer(), callee, i64(v.Int()))
}

// isZeroable reports whether the zero of a type has all its bits clear.
func (g *generator) isZeroable(t *tree.Type) bool {
	t = t.Innermost()
	switch t.Kind {
	case tree.Pointer:
		return g.Target.NullIsZero(t.Elem.Quals.Space())
	case tree.MemberPointer:
		return t.IsMethodPointer()
	case tree.Record:
		return !slices.ContainsFunc(g.record(t.Class).parts, func(p part) bool {
			return p.isVPtr || p.holds != nil && !g.isZeroable(p.holds)
		})
	}
	return true
}

// completeObject is the object that a base belongs to, and where it starts.
type completeObject struct {
	class  *tree.Class
	offset int64
}

// objectConstant reads an object of type t out of bytes. whole is nil unless it is a base.
func (g *generator) objectConstant(o *tree.Object, at int64, t *tree.Type, whole *completeObject) *ir.Value {
	lowered := g.Memory(t)
	switch {
	case !t.LivesInMemory() && !t.HasLanes():
		return g.scalarConstant(o.Load(at, t.Size()), t, lowered)
	case o.IsZero(at, t.Size()) && g.isZeroable(t):
		return ir.Zero(lowered)
	case t.Kind == tree.Array && (t.Elem.IsIntegral() || t.Elem.IsFloating()) && t.Elem.Size() <= 8:
		return ir.ConstData(lowered, o.BytesIn(at, t.Size()))
	}
	parts := make([]*ir.Value, lowered.NumParts())
	if t.Kind != tree.Record {
		for i := range parts {
			parts[i] = g.objectConstant(o, at+int64(i)*t.Elem.Size(), t.Elem, nil)
		}
		return ir.ConstAggregate(lowered, parts...)
	}
	if whole == nil {
		whole = &completeObject{t.Class, at}
	}
	for i, p := range g.record(t.Class).parts {
		parts[i] = g.partConstant(o, at+p.offset, p, whole)
	}
	return ir.ConstAggregate(lowered, parts...)
}

func (g *generator) partConstant(o *tree.Object, at int64, p part, whole *completeObject) *ir.Value {
	switch {
	case p.isVPtr && whole.class.VTableLinkage != tree.External:
		return g.vtable(whole.class, whole.class, 0).addressPoint(at - whole.offset)
	case p.isVPtr:
		return ir.Zero(p.t)
	case p.isBase:
		return g.objectConstant(o, at, p.holds, whole)
	case p.holds != nil:
		return g.objectConstant(o, at, p.holds, nil)
	case p.t.IsInt():
		return g.m.ConstInt(p.t, o.Load(at, p.size).Int())
	}
	return g.bytesConstant(o.BytesIn(at, p.size), p.size)
}

// holdsPointerAt reports whether the lowered type of t has a pointer at an offset.
func (g *generator) holdsPointerAt(t *tree.Type, offset int64) bool {
	t = t.Innermost()
	offset %= t.Size()
	if t.Kind != tree.Record {
		return offset == 0 && t.Kind >= tree.Pointer && t.Kind <= tree.MemberPointer
	}
	return slices.ContainsFunc(g.record(t.Class).parts, func(p part) bool {
		isWithin := p.offset <= offset && offset < p.offset+p.size
		return p.holds != nil && isWithin && g.holdsPointerAt(p.holds, offset-p.offset)
	})
}

// contents returns the type of a global that holds o, and the means to build its initializer, which may refer to the
// global. It is t's own type unless a union hides a pointer, or a long array is mostly zeros.
func (g *generator) contents(o *tree.Object, t *tree.Type) (*ir.Type, func() *ir.Value) {
	const longestZeros = 1 << 12
	hidesPointer := slices.ContainsFunc(o.Relocs, func(r tree.Reloc) bool { return !g.holdsPointerAt(t, r.Offset) })
	// LLVM 14's NVPTX back end can print an address with an offset only inside an aggregate.
	isBareAddress := len(o.Relocs) > 0 && !t.LivesInMemory() && !t.IsMethodPointer()
	needsAggregate := isBareAddress && g.isLLVM14() && g.Target.Arch == target.NVPTX

	used := int64(len(o.Bytes))
	if len(o.Relocs) > 0 {
		used = max(used, o.Relocs[len(o.Relocs)-1].Offset+1)
	}
	isSparse := used > 0 && t.Size()-used > longestZeros && g.isZeroable(t)

	if hidesPointer || needsAggregate || isSparse {
		return g.rawContents(o, t.Size())
	}
	return g.Memory(t), func() *ir.Value { return g.objectConstant(o, 0, t, nil) }
}

// rawContents lays o out as a packed struct: some bytes and then zeros, an address, more bytes and zeros, and so on.
func (g *generator) rawContents(o *tree.Object, size int64) (*ir.Type, func() *ir.Value) {
	var parts []*ir.Value
	var end int64
	addBytesUpTo := func(offset int64) {
		data := o.BytesIn(end, offset-end)
		zeros := offset - end - int64(len(data))
		parts = append(parts, g.bytesConstant(data, int64(len(data))), ir.Zero(g.m.Array(ir.I8, zeros)))
	}
	// An address is filled in later, and until then only has its type.
	addresses := make([]int, len(o.Relocs))
	for i, r := range o.Relocs {
		addBytesUpTo(r.Offset)
		t := ir.Ptr
		if _, isDistance := r.Value.Object.Decl.(*tree.LabelDistance); isDistance {
			t = g.Memory(r.Value.Object.Type)
		}
		addresses[i] = len(parts)
		parts = append(parts, ir.Undef(t))
		end = r.Offset + g.m.SizeOf(t)
	}
	addBytesUpTo(size)

	packed := g.m.PackedStruct(typesOf(parts)...)
	return packed, func() *ir.Value {
		for i, r := range o.Relocs {
			parts[addresses[i]] = g.relocation(r.Value, packed.Fields[addresses[i]])
		}
		return ir.ConstAggregate(packed, parts...)
	}
}

func typesOf(values []*ir.Value) []*ir.Type {
	types := make([]*ir.Type, len(values))
	for i, v := range values {
		types[i] = v.Type
	}
	return types
}

// relocation returns an address, or the distance between two labels.
func (g *generator) relocation(v tree.Value, t *ir.Type) *ir.Value {
	if distance, ok := v.Object.Decl.(*tree.LabelDistance); ok {
		return ir.ConstDistance(g.objectAddress(distance.From), g.objectAddress(distance.To), t)
	}
	return ir.ConstOffset(ir.ConstCast(ir.OpSpaceCast, g.objectAddress(v.Object), t), v.Int())
}

// objectAddress returns that of an object to which a constant points, in the object's own address space.
func (g *generator) objectAddress(o *tree.Object) *ir.Value {
	switch d := o.Decl.(type) {
	case *tree.Func:
		return g.functionAddress(d)
	case *tree.LabelPlace:
		return ir.BlockAddr(g.function(d.Parent.(*tree.Func), mangle.Base), g.addressedName(d))
	case *tree.Var:
		if !o.IsTemporary {
			return g.variable(d).Addr()
		}
	}
	if o.IsString {
		return g.privateConstant(".str", o, o.Type.Align()).Addr()
	}
	if owner, ok := o.Decl.(*tree.Var); ok && owner.Storage != tree.Automatic {
		return g.extendedTemporary(o, owner).Addr()
	}
	return g.privateConstant(".ref.tmp", o, o.Type.Align()).Addr()
}

// extendedTemporary returns a constant temporary that a static reference keeps alive [class.temporary]. Units that
// share the reference must share the temporary.
//
//	inline int &&counter = 0;
func (g *generator) extendedTemporary(o *tree.Object, owner *tree.Var) *ir.Global {
	if owner.Linkage != tree.Discardable && owner.Linkage != tree.Instantiated {
		return g.privateConstant(".ref.tmp", o, o.Type.Align())
	}
	reference := g.variable(owner)
	if known := g.objects[o]; known != nil {
		return known
	}
	prefix := "_ZGR" + encodedName(reference)
	name := prefix + "_"
	for n := int64(0); g.m.Lookup(name) != nil; n++ {
		name = prefix + strings.ToUpper(strconv.FormatInt(n, 36)) + "_"
	}
	global := g.privateConstant(name, o, o.Type.Align())
	bindLike(&global.Symbol, &reference.Symbol)
	return global
}

// privateConstant returns a global that holds o and has no name in the program.
func (g *generator) privateConstant(name string, o *tree.Object, align int64) *ir.Global {
	if known := g.objects[o]; known != nil {
		return known
	}
	readOnly := !o.IsTemporary || isReadOnly(o.Type)
	space := target.Generic
	if !readOnly {
		space = g.Target.GlobalSpace()
	} else if g.Target.Arch == target.AMDGCN {
		space = target.Constant
	}
	t, initializer := g.contents(o, o.Type)
	global := g.m.NewGlobal(name, t, space)
	g.objects[o] = global
	global.Linkage = ir.Private
	global.ReadOnly = readOnly
	global.Mergeable = !o.IsTemporary
	global.Align = align
	global.Init = initializer()
	return global
}
