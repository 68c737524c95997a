package ptx

// This file describes PTX's types.

import (
	"math/bits"

	"gocc/internal/core/ir"
)

// A dataType is one bit, so that | makes a set of them.
type dataType uint64

const (
	pred dataType = 1 << iota
	b1
	b8
	b16
	b32
	b64
	b128
	b8x16
	u2
	u4
	u8
	u16
	u32
	u64
	s2
	s4
	s8
	s16
	s32
	s64
	u16x2
	s16x2
	e2m1
	e2m3
	e3m2
	e4m3
	e5m2
	ue4m3
	ue8m0
	e2m1x2
	e2m3x2
	e3m2x2
	e4m3x2
	e5m2x2
	f16
	bf16
	tf32
	f32
	f64
	f16x2
	bf16x2
	f32x2
	ue8m0x2
	e2m1x4
	e2m3x4
	e3m2x4
	e4m3x4
	e5m2x4

	words     = b16 | b32 | b64
	unsigned  = u16 | u32 | u64
	signed    = s16 | s32 | s64
	integers  = unsigned | signed
	halves    = f16 | bf16 | f16x2 | bf16x2
	floats    = f32 | f64
	scalars   = words | integers | floats
	storable  = scalars | b8 | u8 | s8 | b128
	tinyPairs = e2m1x2 | e2m3x2 | e3m2x2 | e4m3x2 | e5m2x2
	tinyQuads = e2m1x4 | e2m3x4 | e3m2x4 | e4m3x4 | e5m2x4
)

type typeInfo struct {
	name string
	bits int64
	lane dataType // of a pair, or of four
}

// typeInfos stand in the order of the constants.
var typeInfos = [...]typeInfo{
	{"pred", 1, 0}, {"b1", 1, 0}, {"b8", 8, 0}, {"b16", 16, 0}, {"b32", 32, 0}, {"b64", 64, 0}, {"b128", 128, 0},
	{"b8x16", 128, 0},
	{"u2", 2, 0}, {"u4", 4, 0}, {"u8", 8, 0}, {"u16", 16, 0}, {"u32", 32, 0}, {"u64", 64, 0},
	{"s2", 2, 0}, {"s4", 4, 0}, {"s8", 8, 0}, {"s16", 16, 0}, {"s32", 32, 0}, {"s64", 64, 0},
	{"u16x2", 32, u16}, {"s16x2", 32, s16},
	{"e2m1", 4, 0}, {"e2m3", 8, 0}, {"e3m2", 8, 0}, {"e4m3", 8, 0}, {"e5m2", 8, 0},
	{"ue4m3", 8, 0}, {"ue8m0", 8, 0},
	{"e2m1x2", 8, e2m1}, {"e2m3x2", 16, e2m3}, {"e3m2x2", 16, e3m2}, {"e4m3x2", 16, e4m3}, {"e5m2x2", 16, e5m2},
	{"f16", 16, 0}, {"bf16", 16, 0}, {"tf32", 32, 0}, {"f32", 32, 0}, {"f64", 64, 0},
	{"f16x2", 32, f16}, {"bf16x2", 32, bf16}, {"f32x2", 64, f32}, {"ue8m0x2", 16, ue8m0},
	{"e2m1x4", 16, e2m1}, {"e2m3x4", 32, e2m3}, {"e3m2x4", 32, e3m2}, {"e4m3x4", 32, e4m3}, {"e5m2x4", 32, e5m2},
}

// typeNamed returns 0 for a word that is no type.
func typeNamed(name string) dataType {
	for i, info := range &typeInfos {
		if info.name == name {
			return 1 << i
		}
	}
	return 0
}

func (t dataType) info() typeInfo { return typeInfos[bits.TrailingZeros64(uint64(t))] }

func (t dataType) String() string { return t.info().name }

func (t dataType) bits() int64 { return t.info().bits }

func (t dataType) in(set dataType) bool { return t&set != 0 }

func (t dataType) isPair() bool { return t.info().lane != 0 && !t.in(tinyQuads) }

// lane returns the type of each part of a pair or of four, and any other type itself.
func (t dataType) lane() dataType {
	if t.info().lane != 0 {
		return t.info().lane
	}
	return t
}

func (t dataType) isSigned() bool { return t.in(s2 | s4 | s8 | signed | s16x2) }

func (t dataType) isFloat() bool { return t >= e2m1 }

// irType returns the type in which the IR computes with t. A pair, or a float that the IR lacks, is its bits.
func (b builder) irType(t dataType) *ir.Type {
	switch t {
	case f16:
		return ir.F16
	case bf16:
		return ir.BF16
	case f32:
		return ir.F32
	case f64:
		return ir.F64
	}
	return b.intType(t.bits())
}
