package ptx

// This file reads the instructions on texture and surface objects.

import (
	"slices"
	"strings"

	"gocc/internal/core/ir"
)

const channelTypes = u32 | s32 | f32

var textureRows = []row{
	{"tex", types{channelTypes, f32}, func(in *instruction) { in.sample(in.option("level", "grad", "base")) }},
	{"tex.1d", types{channelTypes, s32}, fetchTexel},
	{"tld4", types{channelTypes, f32}, func(in *instruction) { in.sample(in.choice("r", "g", "b", "a")) }},
	{"suld.b", types{b8 | words}, loadSurface},
	{"sust.b", types{b8 | words}, storeSurface},
}

// These are numbered as in the runtime's textures.cpp.
var (
	imageShapes     = []string{"1d", "2d", "3d", "a1d", "a2d", "cube", "acube"}
	textureReadings = []string{"base", "level", "grad", "r", "g", "b", "a", "fetch"}
	surfaceModes    = []string{"zero", "clamp", "trap"}
)

// numberIn gives 0 for a word that is left out.
func numberIn(words []string, word string) *ir.Value {
	return i32(int64(max(slices.Index(words, word), 0)))
}

func dimensionsOf(shape string) int {
	if strings.HasSuffix(shape, "cube") {
		return 3
	}
	return int(shape[len(shape)-2] - '0')
}

// leading returns the first elements of a vector, which may be padded.
func (in *instruction) leading(elements []operand, t dataType, count int) (values []*ir.Value) {
	if len(elements) < count {
		in.fail("lacks a coordinate")
	}
	for _, element := range elements[:count] {
		values = append(values, in.value(element, t))
	}
	return values
}

// place takes an operand such as [handle, {layer, x, y}]. It returns the handle, the coordinates, and then any layer.
func (in *instruction) place(i int, shape string, coordinate dataType) []*ir.Value {
	o := in.operand(i)
	if o.kind != addressOperand || len(o.parts) != 2 {
		in.refuse("anything but an object and its coordinates as operand %d", i+1)
	}
	handle := []*ir.Value{in.value(o.parts[0], b64)}
	elements := in.elements(o.parts[1])
	var layer []*ir.Value
	if shape[0] == 'a' {
		layer = in.leading(elements, u32, 1)
		elements = elements[1:]
	}
	return slices.Concat(handle, in.leading(elements, coordinate, dimensionsOf(shape)), layer)
}

func (in *instruction) sample(reading string) {
	shape := in.choice(imageShapes...)
	args := in.place(1, shape, f32)
	switch reading {
	case "level":
		args = append(args, in.source(2, f32))
	case "grad":
		args = append(args, in.leading(in.elements(in.operand(2)), f32, dimensionsOf(shape))...)
		args = append(args, in.leading(in.elements(in.operand(3)), f32, dimensionsOf(shape))...)
	}
	in.setTexel(args, shape, reading)
}

func fetchTexel(in *instruction) { in.setTexel(in.place(1, "1d", s32), "1d", "fetch") }

func (in *instruction) setTexel(args []*ir.Value, shape, reading string) {
	in.choice("v4")
	if in.operand(0).kind == pairOperand {
		unsupported(in.line, "a sparse texture")
	}
	args = append(args, numberIn(imageShapes, shape), numberIn(textureReadings, reading))
	in.assignVector(in.operand(0), b32, in.unpack(in.native("ptx.tex", in.intType(128), args...), ir.I32))
}

// surface returns the arguments that say where an access goes, and the length of its vector.
func (in *instruction) surface(i int) (args []*ir.Value, length int) {
	in.option("ca", "cg", "cs", "cv", "wb", "wt")
	shape, mode := in.choice(imageShapes[:5]...), in.choice(surfaceModes...)
	length = in.vectorLength()
	size := int64(length) * in.t.bits() / 8
	if size > 16 {
		in.refuseWhole()
	}
	args = in.place(i, shape, s32)
	return append(args, numberIn(imageShapes, shape), i32(size), numberIn(surfaceModes, mode)), length
}

func loadSurface(in *instruction) {
	args, length := in.surface(1)
	all := in.native("ptx.suld", in.intType(128), args...)
	in.assignVector(in.operand(0), in.t, in.unpack(all, in.irType(in.t))[:length])
}

func storeSurface(in *instruction) {
	args, length := in.surface(0)
	all := in.resize(in.pack(in.vector(in.operand(1), in.t, length)...), 128, false)
	in.native("ptx.sust", ir.Void, append([]*ir.Value{all}, args...)...)
}
