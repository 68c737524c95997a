package ptx

// This file reads mov, and the special registers.

import (
	"slices"
	"strings"

	"gocc/internal/core/ir"
)

var moveRows = []row{{"mov", types{scalars | b128 | pred}, move}}

// move also packs a vector into a register, and unpacks one.
func move(in *instruction) {
	if length := in.vectorLength(); length > 1 {
		in.assignVector(in.operand(0), in.t, in.vector(in.operand(1), in.t, length))
		return
	}
	to, from := in.elements(in.operand(0)), in.elements(in.operand(1))
	var x *ir.Value
	if len(from) == 1 {
		x = in.value(from[0], in.t)
	} else {
		x = in.pack(in.vector(in.operand(1), in.partType(len(from)), len(from))...)
	}
	if len(to) == 1 {
		in.assign(to[0], in.t, x)
		return
	}
	part := in.partType(len(to))
	in.assignVector(in.operand(0), part, in.unpack(in.bitsOf(x), in.irType(part)))
}

// partType returns that of each of some parts of the instruction's type.
func (in *instruction) partType(parts int) dataType {
	for _, t := range []dataType{b8, b16, b32, b64} {
		if t.bits()*int64(parts) == in.t.bits() {
			return t
		}
	}
	in.fail("cannot take a vector of %d", parts)
	return 0
}

// specialRegister returns nil if there is none of that name.
func (in *instruction) specialRegister(o operand) *ir.Value {
	const prefix = "nvvm.read.ptx.sreg."
	name, hasPercent := strings.CutPrefix(o.name, "%")
	if !hasPercent {
		return nil
	}
	if axis := slices.Index([]string{"x", "y", "z"}, o.selector); axis >= 0 {
		return in.coordinate(name, ir.Axis(axis))
	}
	if o.selector != "" || !in.isForNVIDIA() {
		return nil
	}
	switch name {
	case "laneid":
		return in.Op(ir.OpLaneID, ir.I32)
	case "lanemask_eq", "lanemask_lt", "lanemask_le", "lanemask_gt", "lanemask_ge":
		return in.native(prefix+strings.Replace(name, "_", ".", 1), ir.I32)
	case "cluster_ctarank", "cluster_nctarank", "warpid", "nwarpid", "smid", "nsmid", "gridid", "clock",
		"dynamic_smem_size", "total_smem_size", "envreg1", "envreg2", "pm0", "pm1", "pm2", "pm3":
		return in.native(prefix+name, ir.I32)
	case "clock64", "globaltimer":
		return in.native(prefix+name, ir.I64)
	case "globaltimer_lo":
		return in.unpack(in.native(prefix+"globaltimer", ir.I64), ir.I32)[0]
	case "globaltimer_hi":
		return in.unpack(in.native(prefix+"globaltimer", ir.I64), ir.I32)[1]
	case "clock_hi":
		return in.unpack(in.native(prefix+"clock64", ir.I64), ir.I32)[1]
	case "is_explicit_cluster":
		return in.native("nvvm.is_explicit_cluster", ir.I1)
	}
	return nil
}

func (in *instruction) coordinate(name string, axis ir.Axis) *ir.Value {
	read := func(op ir.Op) *ir.Value { return in.Variant(op, int64(axis), ir.I32) }
	switch name {
	case "tid":
		return read(ir.OpThreadID)
	case "ntid":
		return read(ir.OpBlockDim)
	case "ctaid":
		return read(ir.OpBlockID)
	case "nctaid":
		if !in.isForNVIDIA() {
			return in.Apply(ir.OpUDiv, read(ir.OpGridThreads), read(ir.OpBlockDim))
		}
		return read(ir.OpGridDim)
	case "clusterid", "nclusterid", "cluster_ctaid", "cluster_nctaid":
		return in.native("nvvm.read.ptx.sreg."+strings.Replace(name, "_", ".", 1)+"."+axis.String(), ir.I32)
	}
	return nil
}
