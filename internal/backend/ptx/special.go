package ptx

// This file reads the special registers.

import (
	"slices"
	"strconv"
	"strings"

	"gocc/internal/core/ir"
)

const specialPrefix = "nvvm.read.ptx.sreg."

// specialRegister returns nil if there is none of that name.
func (in *instruction) specialRegister(o operand) *ir.Value {
	name, hasPercent := strings.CutPrefix(o.name, "%")
	switch {
	case isCoordinateName(o.name):
		return in.coordinate(name, o.selector)
	case !hasPercent || o.selector != "":
		return nil
	}
	switch name {
	case "laneid":
		return in.laneID()
	case "lanemask_eq", "lanemask_lt", "lanemask_le", "lanemask_gt", "lanemask_ge":
		return in.native(specialPrefix+strings.Replace(name, "_", ".", 1), ir.I32)
	case "cluster_ctarank", "cluster_nctarank", "warpid", "nwarpid", "smid", "nsmid", "gridid", "clock",
		"dynamic_smem_size", "total_smem_size", "envreg1", "envreg2":
		return in.native(specialPrefix+name, ir.I32)
	case "aggr_smem_size":
		return in.native(specialPrefix+"total_smem_size", ir.I32) // none is reserved
	case "clock64", "globaltimer":
		return in.native(specialPrefix+name, ir.I64)
	case "globaltimer_lo":
		return in.unpack(in.native(specialPrefix+"globaltimer", ir.I64), ir.I32)[0]
	case "globaltimer_hi":
		return in.unpack(in.native(specialPrefix+"globaltimer", ir.I64), ir.I32)[1]
	case "clock_hi":
		return in.unpack(in.native(specialPrefix+"clock64", ir.I64), ir.I32)[1]
	case "is_explicit_cluster":
		return in.native("nvvm.is_explicit_cluster", ir.I1)
	}
	if isAlwaysZero(name) && in.isForNVIDIA() {
		return ir.Zero(ir.I64)
	}
	return nil
}

// isAlwaysZero reports whether a register describes something that only NVIDIA's driver or profiler sets up: its own
// words, counters of events, the shared memory that it reserves, and a graph that the device has launched.
func isAlwaysZero(name string) bool {
	isNumbered := func(name, prefix string, count uint64) bool {
		digits, hasPrefix := strings.CutPrefix(name, prefix)
		number, err := strconv.ParseUint(digits, 10, 8)
		return hasPrefix && err == nil && number < count
	}
	if part, isReserved := strings.CutPrefix(name, "reserved_smem_offset_"); isReserved {
		return slices.Contains([]string{"begin", "end", "cap", "0", "1"}, part)
	}
	return name == "current_graph_exec" || isNumbered(name, "envreg", 32) ||
		isNumbered(strings.TrimSuffix(name, "_64"), "pm", 8)
}

// isCoordinateName reports whether a special register is a vector.
func isCoordinateName(name string) bool {
	switch name {
	case "%tid", "%ntid", "%ctaid", "%nctaid", "%clusterid", "%nclusterid", "%cluster_ctaid", "%cluster_nctaid":
		return true
	}
	return false
}

func (in *instruction) coordinate(name, selector string) *ir.Value {
	lane := strings.Index(laneNames, selector)
	if len(selector) != 1 || lane < 0 {
		return nil
	}
	axis := ir.Axis(lane % 4)
	if axis > ir.Z {
		return i32(0)
	}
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
	}
	return in.native(specialPrefix+strings.Replace(name, "_", ".", 1)+"."+axis.String(), ir.I32)
}
