package ptx

// This file reads the instructions that sample texture objects.

import (
	"slices"
	"strings"

	"gocc/internal/core/ir"
)

const channelTypes = u32 | s32 | f32 | f16 | f16x2

var textureRows = []row{
	{"tex", types{channelTypes, f32}, func(in *instruction) { in.sample(in.option("level", "grad", "base")) }},
	{"tex", types{channelTypes, s32}, fetchTexel},
	{"tld4", types{channelTypes, f32}, func(in *instruction) { in.sample(in.choice("r", "g", "b", "a")) }},
}

// These are numbered as in the runtime's textures.cpp.
var (
	imageShapes     = []string{"1d", "2d", "3d", "a1d", "a2d", "cube", "acube"}
	textureReadings = []string{"base", "level", "grad", "r", "g", "b", "a", "fetch"}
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
	next := 2
	switch reading {
	case "level":
		args = append(args, in.source(2, f32))
		next = 3
	case "grad":
		args = append(args, in.leading(in.elements(in.operand(2)), f32, dimensionsOf(shape))...)
		args = append(args, in.leading(in.elements(in.operand(3)), f32, dimensionsOf(shape))...)
		next = 4
	}
	in.setTexel(args, shape, reading, next)
}

// fetchTexel neither filters nor wraps.
func fetchTexel(in *instruction) {
	shape := in.choice(imageShapes[:5]...)
	args := in.place(1, shape, s32)
	if in.option("level", "base") == "level" {
		in.setTexel(append(args, in.source(2, s32)), shape, "fetch", 3)
	} else {
		in.setTexel(append(args, i32(0)), shape, "fetch", 2)
	}
}

// offsets takes the vector that operand i may be, by which all coordinates move, and packs it into bytes.
func (in *instruction) offsets(i int, shape string) *ir.Value {
	// A number in its place is one to compare a depth with, for which a texture object has no setting.
	if !in.hasOperand(i) || in.operands[i].kind != vectorOperand && len(in.elements(in.operands[i])) == 1 {
		return i32(0)
	}
	offsets := in.leading(in.elements(in.operand(i)), s32, dimensionsOf(shape))
	for axis, offset := range offsets {
		offsets[axis] = in.resize(offset, 8, true)
	}
	return in.resize(in.pack(offsets...), 32, false)
}

// setTexel takes the index of the first operand that has not been read.
func (in *instruction) setTexel(args []*ir.Value, shape, reading string, next int) {
	args = append(args, numberIn(imageShapes, shape), numberIn(textureReadings, reading), in.offsets(next, shape))
	channels := in.unpack(in.native("ptx.tex", in.intType(128), args...), ir.I32)
	t := in.types[0]
	if t.in(halves) {
		for i, channel := range channels {
			channels[i] = in.Op(ir.OpFPTrunc, ir.F16, in.bitCast(channel, ir.F32))
		}
	}
	if t == f16x2 {
		channels = []*ir.Value{in.pack(channels[:2]...), in.pack(channels[2:]...)}
	}
	if in.vectorLength() != len(channels) {
		in.refuseWhole()
	}
	texel, isResident := in.results()
	in.assignVector(texel, t, channels)
	in.assign(isResident, pred, ir.ConstBool(true)) // no array is sparse
}
