package ptx

// This file reads the video instructions, which compute on the bytes or halves of words without overflow.

import (
	"strings"

	"gocc/internal/core/ir"
)

var (
	videoTypes   = types{u32 | s32, u32 | s32, u32 | s32} // of the result and of the two sources
	videoSources = types{u32 | s32, u32 | s32}

	videoRows = []row{
		{"vadd", videoTypes, videoScalar}, {"vadd2", videoTypes, videoLanes}, {"vadd4", videoTypes, videoLanes},
		{"vsub", videoTypes, videoScalar}, {"vsub2", videoTypes, videoLanes}, {"vsub4", videoTypes, videoLanes},
		{"vmin", videoTypes, videoScalar}, {"vmin2", videoTypes, videoLanes}, {"vmin4", videoTypes, videoLanes},
		{"vmax", videoTypes, videoScalar}, {"vmax2", videoTypes, videoLanes}, {"vmax4", videoTypes, videoLanes},
		{"vset", videoSources, videoScalar}, {"vset2", videoSources, videoLanes}, {"vset4", videoSources, videoLanes},
		{"vabsdiff", videoTypes, videoScalar},
		{"vabsdiff2", videoTypes, videoLanes}, {"vabsdiff4", videoTypes, videoLanes},
		{"vavrg2", videoTypes, videoLanes}, {"vavrg4", videoTypes, videoLanes},
		{"vshl", videoTypes, videoScalar}, {"vshr", videoTypes, videoScalar},
	}
)

// videoOperation takes the modifiers of the operation, and returns what builds it for sources that are extended.
func (in *instruction) videoOperation() func(x, y *ir.Value) *ir.Value {
	switch strings.TrimRight(in.name, "24") {
	case "vadd":
		return in.add
	case "vsub":
		return in.sub
	case "vmin":
		return func(x, y *ir.Value) *ir.Value { return in.Apply(ir.OpSMin, x, y) }
	case "vmax":
		return func(x, y *ir.Value) *ir.Value { return in.Apply(ir.OpSMax, x, y) }
	case "vabsdiff":
		return func(x, y *ir.Value) *ir.Value { return in.Apply(ir.OpAbs, in.sub(x, y), ir.ConstBool(false)) }
	case "vavrg": // it rounds away from zero
		return func(x, y *ir.Value) *ir.Value {
			sum := in.add(x, y)
			return in.shiftBy(ir.OpAShr, in.add(sum, in.resize(in.is(ir.SGE, sum, 0), sum.Type.Bits, false)), 1)
		}
	case "vset":
		predicate := choose(in, signedRelations)
		return func(x, y *ir.Value) *ir.Value { return in.resize(in.ICmp(predicate, x, y), x.Type.Bits, false) }
	case "vshl":
		return func(x, y *ir.Value) *ir.Value { return in.videoShift(ir.OpShl, x, y) }
	}
	return func(x, y *ir.Value) *ir.Value { return in.videoShift(ir.OpAShr, x, y) }
}

// videoShift keeps 34 bits, as the hardware does.
func (in *instruction) videoShift(op ir.Op, x, count *ir.Value) *ir.Value {
	shifted := in.shift(op, x, in.limited(in.resize(count, 32, false))[0])
	return in.resize(in.resize(shifted, 34, false), 64, true)
}

// videoSource returns source 1 or 2, or the part of it that a selector such as .b1 or .h0 names, as an i64.
func (in *instruction) videoSource(i int) *ir.Value {
	o := in.operand(i)
	part, index := ir.I32, 0
	switch o.selector {
	case "b0", "b1", "b2", "b3":
		part = ir.I8
	case "h0", "h1":
		part = ir.I16
	}
	if part != ir.I32 {
		index = int(o.selector[1] - '0')
		o.selector = ""
	}
	return in.resize(in.unpack(in.value(o, b32), part)[index], 64, in.videoSourceType(i).isSigned())
}

func (in *instruction) videoSourceType(i int) dataType { return in.types[len(in.types)-3+i] }

func videoScalar(in *instruction) {
	isSigned := in.name != "vset" && in.types[0].isSigned()
	result := in.videoOperation()(in.videoSource(1), in.videoSource(2))
	if in.has("sat") {
		result = in.clamp(result, 32, isSigned)
	}
	if second := in.option("add", "min", "max"); second != "" {
		op := map[string]ir.Op{"add": ir.OpAdd, "min": ir.OpSMin, "max": ir.OpSMax}[second]
		result = in.Apply(op, result, in.resize(in.source(3, b32), 64, isSigned))
	}
	in.set(b32, in.resize(result, 32, false))
}

func videoLanes(in *instruction) {
	lane := ir.I8
	if strings.HasSuffix(in.name, "2") {
		lane = ir.I16
	}
	operation, saturates := in.videoOperation(), in.has("sat")
	left, right := in.unpack(in.source(1, b32), lane), in.unpack(in.source(2, b32), lane)
	sum := in.source(3, b32)
	var lanes []*ir.Value
	for i := range left {
		x := in.resize(left[i], 32, in.videoSourceType(1).isSigned())
		y := in.resize(right[i], 32, in.videoSourceType(2).isSigned())
		result := operation(x, y)
		if saturates {
			result = in.clamp(result, lane.Bits, in.types[0].isSigned())
		}
		sum = in.add(sum, result)
		lanes = append(lanes, in.resize(result, lane.Bits, false))
	}
	if in.has("add") {
		in.set(b32, sum)
	} else {
		in.set(b32, in.pack(lanes...))
	}
}
