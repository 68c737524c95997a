package ptx

// This file reads the instructions on surface objects, and the questions about those and about textures.

import (
	"slices"

	"gocc/internal/core/ir"
)

var surfaceRows = []row{
	{"suld.b", types{b8 | words}, loadSurface},
	{"sust.b", types{b8 | words}, storeSurface},
	{"sust.p", types{b32}, storeFormatted},
	{"sured.b", types{u32 | u64 | s32 | s64 | b32}, reduceBytes},
	{"sured.p", types{b32 | b64}, reduceFormatted},
	{"suq", types{b32}, querySurface},
	{"txq", types{b32}, queryTexture},
	{"istypep", nil, isOfType},
}

// These are numbered as in the runtime's textures.cpp.
var (
	surfaceModes = []string{"zero", "clamp", "trap"}
	imageQueries = []string{
		"width", "height", "depth", "array_size", "memory_layout", "normalized_coords", "num_mipmap_levels",
		"num_samples", "force_unnormalized_coords", "filter_mode", "addr_mode_0", "addr_mode_1", "addr_mode_2",
		"is_signed", "is_surface",
	}
)

// surface returns the arguments that say where an access of some bytes goes. With 0, x counts texels.
func (in *instruction) surface(i int, size int64) []*ir.Value {
	in.option("ca", "cg", "cs", "cv", "wb", "wt")
	shape, mode := in.choice(imageShapes[:5]...), in.choice(surfaceModes...)
	if size > 16 {
		in.refuseWhole()
	}
	return append(in.place(i, shape, s32), numberIn(imageShapes, shape), i32(size), numberIn(surfaceModes, mode))
}

func loadSurface(in *instruction) {
	length := in.vectorLength()
	all := in.native("ptx.suld", in.intType(128), in.surface(1, int64(length)*in.t.bits()/8)...)
	in.assignVector(in.operand(0), in.t, in.unpack(all, in.irType(in.t))[:length])
}

func storeSurface(in *instruction) {
	length := in.vectorLength()
	in.storeTexel(length, in.surface(0, int64(length)*in.t.bits()/8))
}

// storeFormatted converts each channel to the surface's format.
func storeFormatted(in *instruction) { in.storeTexel(in.vectorLength(), in.surface(0, 0)) }

func (in *instruction) storeTexel(length int, place []*ir.Value) {
	all := in.resize(in.pack(in.vector(in.operand(1), in.t, length)...), 128, false)
	in.native("ptx.sust", ir.Void, append([]*ir.Value{all}, place...)...)
}

func reduceBytes(in *instruction) {
	op := in.atomicOperation()
	in.reduceAt(in.surface(0, in.t.bits()/8), op, in.source(1, in.t))
}

// reduceFormatted takes the sign of its numbers from the surface's format.
func reduceFormatted(in *instruction) {
	op, x, place := in.atomicOperation(), in.source(1, in.t), in.surface(0, 0)
	if op != ir.AtomicUMin && op != ir.AtomicUMax {
		in.reduceAt(place, op, x)
		return
	}
	signedOp := ir.AtomicSMin
	if op == ir.AtomicUMax {
		signedOp = ir.AtomicSMax
	}
	isSigned := in.is(ir.NE, in.query(place[0], "is_signed", i32(0)), 0)
	in.when(isSigned, func() { in.reduceAt(place, signedOp, x) })
	in.when(in.not(isSigned), func() { in.reduceAt(place, op, x) })
}

func (in *instruction) reduceAt(place []*ir.Value, op ir.AtomicOp, x *ir.Value) {
	address := in.native("ptx.surface_address", ir.Ptr, place...)
	in.when(in.ICmp(ir.NE, address, ir.Zero(ir.Ptr)), func() { in.Atomic(op, address, x, ir.Relaxed, ir.DeviceScope) })
}

func (in *instruction) query(handle *ir.Value, question string, level *ir.Value) *ir.Value {
	return in.native("ptx.image_query", ir.I32, handle, numberIn(imageQueries, question), level)
}

// handle takes an operand such as [a].
func (in *instruction) handle(i int) *ir.Value {
	o := in.operand(i)
	if o.kind != addressOperand || len(o.parts) != 1 {
		in.fail("needs an object in brackets as operand %d", i+1)
	}
	return in.value(o.parts[0], b64)
}

func questionsBefore(name string) []string { return imageQueries[:slices.Index(imageQueries, name)] }

func querySurface(in *instruction) {
	in.set(b32, in.query(in.handle(1), in.choice(questionsBefore("normalized_coords")...), i32(0)))
}

func queryTexture(in *instruction) {
	level := i32(0)
	if in.has("level") {
		level = in.source(2, s32)
	}
	in.set(b32, in.query(in.handle(1), in.choice(questionsBefore("is_signed")...), level))
}

// isOfType finds no sampler, since a texture object is its own.
func isOfType(in *instruction) {
	isSurface := in.is(ir.NE, in.query(in.source(1, u64), "is_surface", i32(0)), 0)
	in.set(pred, choose(in, []named[*ir.Value]{
		{"texref", in.not(isSurface)}, {"surfref", isSurface}, {"samplerref", ir.ConstBool(false)},
	}))
}
