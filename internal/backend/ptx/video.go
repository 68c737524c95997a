package ptx

// This file reads the video instructions, which compute on the bytes or halves of words without overflow.

import (
	"slices"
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
		{"vshl", videoTypes, videoScalar}, {"vshr", videoTypes, videoScalar}, {"vmad", videoTypes, videoMultiplyAdd},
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

// selected returns operand i without its selector, and the numbers in that, the last first. With .b31 those are the
// bytes 1 and 3. Each must be below a limit that is given in bytes.
func (in *instruction) selected(i int, limit int64) (o operand, part *ir.Type, numbers []int) {
	o = in.operand(i)
	selector := o.selector
	if len(selector) < 2 {
		return o, ir.I32, nil // the lane of a vector, if anything
	}
	part = ir.I8
	if selector[0] == 'h' {
		part = ir.I16
	}
	for _, digit := range slices.Backward([]byte(selector[1:])) {
		number := int(digit - '0')
		if selector[0] != 'b' && selector[0] != 'h' || !isDigit(digit) || int64(number)*part.Bits >= 8*limit {
			in.fail("cannot take the selector '.%s'", selector)
		}
		numbers = append(numbers, number)
	}
	o.selector = ""
	return o, part, numbers
}

// selectedPart is selected for an instruction on one number.
func (in *instruction) selectedPart(i int) (o operand, part *ir.Type, index int) {
	o, part, numbers := in.selected(i, 4)
	switch len(numbers) {
	case 0:
		return o, part, 0
	case 1:
		return o, part, numbers[0]
	}
	in.fail("can select only one part of operand %d", i+1)
	return o, nil, 0
}

// videoSource returns source 1 or 2, or the part of it that a selector such as .b1 or .h0 names, as an i64.
func (in *instruction) videoSource(i int) *ir.Value {
	o, part, index := in.selectedPart(i)
	o.hasMinus = o.hasMinus && in.name != "vmad"
	return in.resize(in.unpack(in.value(o, b32), part)[index], 64, in.videoSourceType(i).isSigned())
}

func (in *instruction) videoSourceType(i int) dataType { return in.types[len(in.types)-3+i] }

// videoScalar puts a result that has a selector into that part of the last source.
func videoScalar(in *instruction) {
	isSigned := in.name != "vset" && in.types[0].isSigned()
	to, part, index := in.selectedPart(0)
	result := in.videoOperation()(in.videoSource(1), in.videoSource(2))
	if in.has("sat") {
		result = in.clamp(result, part.Bits, isSigned)
	}
	if part != ir.I32 {
		parts := in.unpack(in.source(3, b32), part)
		parts[index] = in.resize(result, part.Bits, false)
		in.assign(to, b32, in.pack(parts...))
		return
	}
	if in.hasOperand(3) {
		op := choose(in, []named[ir.Op]{{"add", ir.OpAdd}, {"min", ir.OpSMin}, {"max", ir.OpSMax}})
		result = in.Apply(op, result, in.resize(in.source(3, b32), 64, isSigned))
	}
	in.assign(to, b32, in.resize(result, 32, false))
}

func videoMultiplyAdd(in *instruction) {
	const wide = 128
	last := in.operand(3)
	negatesProduct, negatesLast := in.operand(1).hasMinus != in.operand(2).hasMinus, last.hasMinus
	isSigned := (in.types[1] | in.types[2]).isSigned() || negatesProduct || negatesLast
	addsOne := in.has("po")
	last.hasMinus = false
	product := in.mul(in.resize(in.videoSource(1), wide, true), in.resize(in.videoSource(2), wide, true))
	addend := in.value(last, b32)
	switch {
	case negatesProduct && negatesLast, addsOne && (negatesProduct || negatesLast):
		in.fail("can negate the product, negate the last source or add one, but only one of these")
	case negatesProduct:
		product = in.not(product)
	case negatesLast:
		addend = in.not(addend)
	}
	sum := in.add(product, in.resize(addend, wide, isSigned))
	if addsOne || negatesProduct || negatesLast {
		sum = in.add(sum, like(sum, 1))
	}
	switch in.option("shr7", "shr15") {
	case "shr7":
		sum = in.shiftBy(ir.OpAShr, sum, 7)
	case "shr15":
		sum = in.shiftBy(ir.OpAShr, sum, 15)
	}
	if in.has("sat") {
		sum = in.clamp(sum, 32, isSigned)
	}
	in.set(b32, in.resize(sum, 32, false))
}

// selectedLanes is selected for an instruction on several lanes. Without a selector it gives them in their order,
// from some number on.
func (in *instruction) selectedLanes(i int, lane *ir.Type, first int) (operand, []int) {
	limit, count := int64(8), int(32/lane.Bits)
	if i == 0 {
		limit = 4
	}
	o, part, numbers := in.selected(i, limit)
	if numbers == nil {
		return o, []int{first, first + 1, first + 2, first + 3}[:count]
	}
	if part != lane || i > 0 && len(numbers) != count {
		in.fail("cannot take the selector of operand %d", i+1)
	}
	return o, numbers
}

// videoLanes picks each source's lanes from both. Those that the result's selector leaves out come from the last
// source, or are not added to it.
func videoLanes(in *instruction) {
	lane := ir.I8
	if strings.HasSuffix(in.name, "2") {
		lane = ir.I16
	}
	to, written := in.selectedLanes(0, lane, 0)
	first, left := in.selectedLanes(1, lane, 0)
	second, right := in.selectedLanes(2, lane, len(left))
	both := in.unpack(in.pack(in.value(first, b32), in.value(second, b32)), lane)
	operation, saturates := in.videoOperation(), in.has("sat")
	sum := in.source(3, b32)
	lanes := in.unpack(sum, lane)
	for _, i := range written {
		x := in.resize(both[left[i]], 32, in.videoSourceType(1).isSigned())
		y := in.resize(both[right[i]], 32, in.videoSourceType(2).isSigned())
		result := operation(x, y)
		if saturates {
			result = in.clamp(result, lane.Bits, in.types[0].isSigned())
		}
		sum = in.add(sum, result)
		lanes[i] = in.resize(result, lane.Bits, false)
	}
	if !in.has("add") {
		sum = in.pack(lanes...)
	}
	in.assign(to, b32, sum)
}
