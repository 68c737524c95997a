package emit

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// This file selects loads and stores of any type and alignment, each by the widest instructions that these allow.

const widestAccess = 16 // bytes

// access is how some memory is read or written.
type access struct {
	place
	align int64
	// The modifiers before and after the space: ld.relaxed.gpu.global, ld.global.nc.
	order, scope, cache string
	isUniform           bool // all threads read the same address
	extends             sign // how a byte is best loaded
}

// at returns the access to a part.
func (a access) at(offset int64) access {
	a.offset += offset
	a.align = lowestBit(a.align | offset)
	return a
}

func lowestBit(n int64) int64 { return n & -n }

func (f *function) accessOf(v, pointer *ir.Value, align int64) access {
	a := access{place: f.placeOf(pointer), align: max(align, 1)}
	if v.Has(ir.Volatile) && isSeenByOthers(a.space) {
		a.order = ".volatile"
	}
	return a
}

// isSeenByOthers reports whether other threads can change a space. Only there do accesses have an order.
func isSeenByOthers(space target.Space) bool {
	return space != target.Private && space != target.Constant && space != paramSpace
}

func (f *function) memory(v *ir.Value) []operand {
	switch v.Op {
	case ir.OpLoad:
		a := f.accessOf(v, v.Args[0], v.AuxInt)
		a.extends = signedIf(f.values[v.ID].isSignExtended)
		if v.Access().Order != ir.NotAtomic {
			return f.atomicLoad(v, a)
		}
		a.cache = when(v.Has(ir.Invariant) && a.space == target.Global && a.order == "", ".nc")
		return f.load(a, v.Type)
	case ir.OpStore:
		a := f.accessOf(v, v.Args[1], v.AuxInt)
		if v.Access().Order != ir.NotAtomic {
			f.atomicStore(v, a)
		} else {
			f.store(a, v.Args[0].Type, f.operands(v.Args[0]))
		}
	case ir.OpMemSet:
		f.fillBytes(f.accessOf(v, v.Args[0], v.AuxInt), f.operand(v.Args[1]), v.Args[2].AuxInt)
	default:
		to, from := f.accessOf(v, v.Args[0], v.AuxInt), f.accessOf(v, v.Args[1], v.Access().FromAlign)
		f.copyBytes(to, from, v.Args[2].AuxInt)
	}
	return nil
}

// A run is scalars of one type that follow each other in memory.
type run struct {
	t             *ir.Type
	offset, count int64
}

// appendRuns flattens a type. A struct of four floats is one run, and so one instruction if it is aligned.
func (f *function) appendRuns(runs []run, t *ir.Type, offset int64) []run {
	switch {
	case t.Kind == ir.KindStruct:
		for i, field := range t.Fields {
			runs = f.appendRuns(runs, field, offset+f.OffsetOf(t, int64(i)))
		}
		return runs
	case isComposite(t):
		for i := range t.Len {
			runs = f.appendRuns(runs, t.Elem, offset+i*f.SizeOf(t.Elem))
		}
		return runs
	}
	if size := f.SizeOf(t); len(runs) > 0 && size == f.AccessSize(t) {
		if last := &runs[len(runs)-1]; last.t == t && last.offset+last.count*size == offset {
			last.count++
			return runs
		}
	}
	return append(runs, run{t, offset, 1})
}

// cut says how a run is moved: the bits of each operand as memory sees it, and the class, bits and number of the
// units that the instructions move.
type cut struct {
	operandBits int64
	class       class
	bits, count int64
}

func (f *function) cutOf(r run, align int64) cut {
	size := r.count * f.AccessSize(r.t)
	c := cut{operandBits: min(8*f.SizeOf(r.t), 64)}
	// Narrow lanes go by words where they fill some.
	c.bits = min(max(c.operandBits, 32), 8*lowestBit(size|align))
	c.count = 8 * size / c.bits
	c.class = integerClass(c.bits)
	if r.t.IsFloat() && c.bits == c.operandBits {
		c.class = classOf(r.t)
	}
	return c
}

func (f *function) load(a access, t *ir.Type) []operand {
	var few [4]run
	result := f.take(countOperands(t))
	for _, r := range f.appendRuns(few[:0], t, 0) {
		part := a.at(r.offset)
		c := f.cutOf(r, part.align)
		units := f.newRegisters(c.class, int(c.count))
		f.transfer(part, units, c.bits, false)
		for _, o := range f.regroup(units, c.bits, c.operandBits)[:int(r.count)*countOperands(r.t)] {
			result = append(result, f.fromMemory(o, c.operandBits, r.t))
		}
	}
	return result
}

func (f *function) fromMemory(o operand, bits int64, t *ir.Type) operand {
	if t.IsFloat() {
		return f.reclass(o, classOf(t))
	}
	return f.resize(o, bits, min(bitsOf(t), 64), anySign)
}

func (f *function) store(a access, t *ir.Type, operands []operand) {
	var few [4]run
	for _, r := range f.appendRuns(few[:0], t, 0) {
		part := a.at(r.offset)
		c := f.cutOf(r, part.align)
		stored := f.list(operands[:int(r.count)*countOperands(r.t)]...)
		operands = operands[len(stored):]
		if bits := bitsOf(r.t); bits < c.operandBits {
			for i := range stored {
				stored[i] = f.resize(stored[i], bits, c.operandBits, unsigned)
			}
		}
		f.transfer(part, f.regroup(stored, c.operandBits, c.bits)[:c.count], c.bits, true)
	}
}

// transfer loads or stores units of one size, which a is aligned for, up to four at a time.
func (f *function) transfer(a access, units []operand, bits int64, isStore bool) {
	size := bits / 8
	for done := int64(0); done < int64(len(units)); {
		part := a.at(done * size)
		n := min(part.align/size, widestAccess/size, 4)
		for n > int64(len(units))-done {
			n /= 2
		}
		group := units[done : done+n]
		vector := [...]string{2: ".v2", 4: ".v4"}[n]
		suffix := memoryType(group[0].class, bits, a.extends)
		switch {
		case isStore && allUndefined(group) && a.order == "" && a.space != paramSpace:
		case isStore:
			f.op("st", a.order, a.scope, spaceName(a.space), vector, suffix).address(part.place).readVector(group...)
		default:
			f.op("ld", when(a.isUniform, "u"), a.order, a.scope, spaceName(a.space), a.cache, vector, suffix)
			f.write(group...).address(part.place)
			f.current().isLive = a.order != ""
			for i := range group {
				if bits == 8 {
					group[i].extended = signedIf(a.extends == signed)
				}
			}
		}
		done += n
	}
}

func allUndefined(list []operand) bool {
	for _, o := range list {
		if !o.isUndef {
			return false
		}
	}
	return true
}

func memoryType(c class, bits int64, extends sign) string {
	switch {
	case c == f32 || c == f64:
		return c.declared()
	case bits == 8 && extends == signed:
		return ".s8"
	case bits == 8:
		return ".u8"
	}
	return c.unsigned()
}

// eachStretch cuts some bytes into those that units of 4, of 2 and of 1 byte cover.
func eachStretch(size, align int64, visit func(offset, bits int64, count int)) {
	offset := int64(0)
	for unit := min(align, 4); offset < size; unit /= 2 {
		if count := (size - offset) / unit; count > 0 {
			visit(offset, 8*unit, int(count))
			offset += count * unit
		}
	}
}

// copyBytes loads all before it stores any, so the two may overlap.
func (f *function) copyBytes(to, from access, size int64) {
	var loaded [][]operand
	// Each side goes by the widest units that it is aligned for.
	unit := min(max(to.align, from.align), 4)
	eachStretch(size, unit, func(offset, bits int64, count int) {
		loadedBits := min(bits, 8*from.align)
		units := f.newRegisters(integerClass(loadedBits), count*int(bits/loadedBits))
		f.transfer(from.at(offset), units, loadedBits, false)
		loaded = append(loaded, f.regroup(units, loadedBits, min(bits, 8*to.align)))
	})
	eachStretch(size, unit, func(offset, bits int64, _ int) {
		f.transfer(to.at(offset), loaded[0], min(bits, 8*to.align), true)
		loaded = loaded[1:]
	})
}

func (f *function) fillBytes(to access, filler operand, size int64) {
	word := immediate(b32, filler.number&0xff*0x01010101)
	if !filler.isNumber() {
		word = f.permuteBytes(filler, filler, 0)
	}
	eachStretch(size, to.align, func(offset, bits int64, count int) {
		unit := f.resize(word, 32, bits, anySign)
		units := f.take(count)
		for range count {
			units = append(units, unit)
		}
		f.transfer(to.at(offset), units, bits, true)
	})
}
