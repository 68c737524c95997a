package opt

// The pass "expand" turns small copies, and loads and stores of aggregates, into loads and stores of scalars and
// vectors, which the later passes understand. A copy of a float4 becomes one load and one store.

import "gocc/internal/core/ir"

const largestExpanded = 128 // bytes

func expandCopies(f *function) bool {
	isWanted := func(v *ir.Value) bool {
		switch v.Op {
		case ir.OpMemCopy, ir.OpMemMove, ir.OpMemSet:
			size, isKnown := v.Args[2].Int()
			const mostChunks = 32
			return isKnown && isPlain(v) && 0 < size && size <= min(largestExpanded, mostChunks*alignOfBoth(v))
		case ir.OpLoad, ir.OpStore:
			t := accessedType(v)
			return t.Kind >= ir.KindArray && isPlain(v) && f.Module.SizeOf(t) <= largestExpanded
		}
		return false
	}
	if !f.has(isWanted) {
		return false
	}
	f.Rewrite(func(b *ir.Builder, v *ir.Value) *ir.Value {
		switch {
		case !isWanted(v):
			return v
		case v.Op == ir.OpLoad:
			return loadParts(b, v.Type, v.Args[0], v.AuxInt, v.Flags)
		case v.Op == ir.OpStore:
			storeParts(b, v.Args[0], v.Args[1], v.AuxInt, v.Flags)
		default:
			expandCopy(b, v)
		}
		return nil
	})
	return true
}

func alignOfBoth(v *ir.Value) int64 {
	if v.Op == ir.OpMemSet {
		return v.AuxInt
	}
	return min(v.AuxInt, v.Access().FromAlign)
}

func loadParts(b *ir.Builder, t *ir.Type, p *ir.Value, align int64, flags ir.Flags) *ir.Value {
	if t.Kind < ir.KindArray {
		return b.Load(t, p, align).With(flags)
	}
	whole := ir.Undef(t)
	for i := range t.NumParts() {
		offset := offsetOfPart(b.Func.Module, t, i)
		whole = b.Insert(whole, loadParts(b, t.Part(i), b.Offset(p, offset), alignAt(align, offset), flags), i)
	}
	return whole
}

func storeParts(b *ir.Builder, v, p *ir.Value, align int64, flags ir.Flags) {
	if v.Type.Kind < ir.KindArray {
		b.Store(v, p, align).With(flags)
		return
	}
	for i := range v.Type.NumParts() {
		offset := offsetOfPart(b.Func.Module, v.Type, i)
		storeParts(b, b.Extract(v, i), b.Offset(p, offset), alignAt(align, offset), flags)
	}
}

// expandCopy also takes a fill. It moves words, which "vectors" merges as far as each side's alignment allows.
func expandCopy(b *ir.Builder, v *ir.Value) {
	m := b.Func.Module
	size, _ := v.Args[2].Int()
	var chunks []chunk
	for done := int64(0); done < size; {
		n := min(alignAt(alignOfBoth(v), done), wordSize)
		for n > size-done {
			n /= 2
		}
		c := chunk{offset: done, t: m.Int(8 * n)}
		if v.Op == ir.OpMemSet {
			c.value = repeatByte(b, v.Args[1], c.t)
		} else {
			c.value = b.Load(c.t, b.Offset(v.Args[1], done), alignAt(v.Access().FromAlign, done))
		}
		chunks = append(chunks, c)
		done += n
	}
	for _, c := range chunks {
		b.Store(c.value, b.Offset(v.Args[0], c.offset), alignAt(v.AuxInt, c.offset))
	}
}
