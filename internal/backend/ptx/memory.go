package ptx

// This file reads addresses, their conversions, loads and stores.

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

var memoryRows = []row{
	{"ld", types{storable}, load},
	{"ldu", types{storable}, load},
	{"st", types{storable}, store},
	{"cvta", types{u32 | u64}, toGeneric},
	{"cvta.to", types{u32 | u64}, fromGeneric},
	{"isspacep", nil, isInSpace},
	{"prefetch", nil, adviseCache},
	{"prefetchu", nil, adviseCache},
	{"applypriority", nil, adviseCache},
	{"discard", nil, adviseCache},
	{"createpolicy", types{b64}, createPolicy},
}

// space takes the state space, which is generic if none is named.
func (in *instruction) space() target.Space {
	switch in.option("global", "shared", "shared::cta", "shared::cluster", "local", "const") {
	case "global":
		return target.Global
	case "shared", "shared::cta":
		return target.Shared
	case "shared::cluster": // a block's shared memory is a window into its cluster's
		in.needNVIDIA()
		return target.Shared
	case "local":
		return target.Private
	case "const":
		return target.Constant
	}
	if in.isForNVIDIA() && in.option("param", "param::entry", "param::func") != "" {
		return ParamSpace
	}
	return target.Generic
}

// address returns the pointer that an operand such as [a+4] gives.
func (in *instruction) address(i int, space target.Space) *ir.Value {
	o := in.operand(i)
	if o.kind == elementOperand {
		return in.pointer(o, space)
	}
	if o.kind != addressOperand || len(o.parts) != 1 {
		in.refuseUnread()
		in.fail("needs an address as operand %d", i+1)
	}
	return in.pointer(o.parts[0], space)
}

// pointer takes a register, a variable or a number, with any offset, as an address in a space.
func (in *instruction) pointer(o operand, space target.Space) *ir.Value {
	t := in.Func.Module.Pointer(space)
	if o.kind == elementOperand {
		address, _ := in.element(o)
		return address
	}
	if o.kind != nameOperand {
		return in.Op(ir.OpIntToPtr, t, in.value(o, u64))
	}
	if v := in.findVariable(o.spelling()); v != nil && in.declaring(o.name) == nil {
		return in.moved(v.address, ir.ConstInt(ir.I64, o.number))
	}
	base := in.named(o)
	// A generic address of global memory is also its global one.
	if base.Type == t || base.Type == ir.Ptr && space == target.Global {
		return in.moved(base, ir.ConstInt(ir.I64, o.number))
	}
	number := in.bitsOf(base)
	if o.number != 0 {
		number = in.add(number, like(number, o.number))
	}
	return in.Op(ir.OpIntToPtr, t, number)
}

// element returns the address of a[i], and the space of the array.
func (in *instruction) element(o operand) (*ir.Value, target.Space) {
	v := in.findVariable(o.name)
	if v == nil {
		in.fail("needs an array, which '%s' is not", o.name)
	}
	indexType := s64
	if reg := in.findRegister(o.parts[0].name); reg != nil && reg.typ == ir.I32 {
		indexType = s32
	}
	index := in.resize(in.value(o.parts[0], indexType), 64, true)
	return in.moved(v.address, in.mul(index, like(index, v.elementSize))), v.space
}

// moved adds some bytes to a pointer. Only the address that is used in the end need lie in an object.
func (b builder) moved(pointer, bytes *ir.Value) *ir.Value {
	if n, isKnown := bytes.Int(); isKnown && n == 0 {
		return pointer
	}
	sum := b.Index(ir.I8, pointer, bytes)
	sum.Flags &^= ir.InBounds
	return sum
}

func (b builder) generic(pointer *ir.Value) *ir.Value { return b.inSpace(pointer, target.Generic) }

func (b builder) inSpace(pointer *ir.Value, space target.Space) *ir.Value {
	if from := pointer.Type.Space; from != space && from != target.Generic {
		pointer = b.Op(ir.OpSpaceCast, ir.Ptr, pointer)
	}
	return b.Cast(ir.OpSpaceCast, pointer, b.Func.Module.Pointer(space), "")
}

func toGeneric(in *instruction) {
	in.set(in.t, in.generic(in.pointer(in.operand(1), in.space())))
}

func fromGeneric(in *instruction) {
	in.set(in.t, in.bitsOf(in.inSpace(in.pointer(in.operand(1), target.Generic), in.space())))
}

func (in *instruction) genericSource(i int) *ir.Value {
	return in.generic(in.pointer(in.operand(i), target.Generic))
}

func isInSpace(in *instruction) {
	intrinsic := choose(in, []named[string]{
		{"global", "nvvm.isspacep.global"}, {"local", "nvvm.isspacep.local"}, {"const", "nvvm.isspacep.const"},
		{"shared", "nvvm.isspacep.shared"}, {"shared::cta", "nvvm.isspacep.shared"},
		{"shared::cluster", "nvvm.isspacep.shared.cluster"}, {"param", "ptx.isspacep.param"},
		{"param::entry", "ptx.isspacep.param"},
	})
	in.set(pred, in.native(intrinsic, ir.I1, in.genericSource(1)))
}

// adviseCache reads an instruction that a machine may ignore.
func adviseCache(in *instruction) {
	in.space()
	in.ignore("L1", "L2", "tensormap", "param")
	in.operandsRead = len(in.operands)
}

// createPolicy gives a word that only such advice reads.
func createPolicy(in *instruction) {
	in.option("fractional", "range", "cvt")
	adviseCache(in)
	in.set(b64, ir.Zero(ir.I64))
}

// skipCacheHints takes modifiers such as .L2::128B. One of them adds a policy as the last operand.
func (in *instruction) skipCacheHints() {
	if in.has("L2::cache_hint") && len(in.operands) > 0 {
		in.operands = in.operands[:len(in.operands)-1]
	}
	in.ignore("L1::", "L2::")
}

// ordering takes .relaxed and its kin, and gives NotAtomic without one.
func (in *instruction) ordering(choices ...string) ir.Ordering {
	switch in.option(choices...) {
	case "relaxed":
		return ir.Relaxed
	case "acquire":
		return ir.Acquire
	case "release":
		return ir.Release
	case "acq_rel":
		return ir.AcquireRelease
	case "sc":
		return ir.SequentiallyConsistent
	}
	return ir.NotAtomic
}

// scope takes .cta and its kin. The default is the device.
func (in *instruction) scope() ir.Scope {
	switch in.option("cta", "cluster", "gpu", "gl", "sys") {
	case "cta":
		return ir.BlockScope
	case "cluster":
		if in.isForNVIDIA() {
			return ir.ClusterScope
		}
	case "sys":
		return ir.SystemScope
	}
	return ir.DeviceScope
}

// A transfer is what the modifiers of a load or a store say.
type transfer struct {
	length int      // of the vector, or 1
	typ    *ir.Type // in memory
	size   int64
	flags  ir.Flags
	access ir.Access
	fence  ir.Ordering // that must stand beside it
}

// transfer takes the modifiers, among which is perhaps the one ordering besides .relaxed that suits the instruction.
func (in *instruction) transfer(ordering string) transfer {
	in.skipCacheHints()
	in.has("nc")
	in.has("weak")
	in.option("ca", "cs", "lu", "wb")
	t := transfer{length: in.vectorLength()}
	t.size = int64(t.length) * in.t.bits() / 8
	t.typ = in.intType(8 * t.size)
	// Programs wait for flags by the accesses that pass the nearest cache.
	for in.option("volatile", "mmio", "cg", "cv", "wt") != "" {
		t.flags = ir.Volatile
	}
	t.access.Order = in.ordering("relaxed", ordering)
	if t.access.Order != ir.NotAtomic {
		t.access.Scope = in.scope()
	}
	if t.size <= 8 {
		return t
	}
	// No atomic access is so wide, but libraries count on its being made in one piece.
	t.typ = in.Func.Module.Vector(ir.I32, t.size/4)
	if t.access.Order != ir.NotAtomic {
		t.flags = ir.Volatile
		t.fence = t.access.Order
		t.access.Order = ir.NotAtomic
	}
	return t
}

func (t transfer) qualify(v *ir.Value) *ir.Value {
	if t.access.Order != ir.NotAtomic {
		v.Aux = &t.access
	}
	return v.With(t.flags)
}

func load(in *instruction) {
	t := in.transfer("acquire")
	loaded := t.qualify(in.Load(t.typ, in.address(1, in.space()), t.size))
	if t.fence == ir.Acquire {
		in.Fence(t.fence, t.access.Scope)
	}
	in.assignVector(in.operand(0), in.t, in.unpack(in.bitsOf(loaded), in.irType(in.t)))
}

func store(in *instruction) {
	t := in.transfer("release")
	pointer := in.address(0, in.space())
	stored := in.bitCast(in.pack(in.vector(in.operand(1), in.t, t.length)...), t.typ)
	if t.fence == ir.Release {
		in.Fence(t.fence, t.access.Scope)
	}
	t.qualify(in.Store(stored, pointer, t.size))
}
