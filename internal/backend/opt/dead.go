package opt

// The pass "dead" removes the instructions on which no effect depends, cycles of phis among them.
// It also numbers what is left densely, which keeps the tables of later passes small.

import "gocc/internal/core/ir"

func removeDead(f *function) bool {
	isLive := cleared(f.marks, f.NumValues())
	work := f.list[:0]
	for _, block := range f.Blocks {
		for _, v := range block.Values {
			if hasEffect(v) {
				isLive[v.ID] = true
				work = append(work, v)
			}
		}
		for len(work) > 0 {
			v := work[len(work)-1]
			work = work[:len(work)-1]
			for _, arg := range v.Args {
				if !isLive[arg.ID] {
					isLive[arg.ID] = true
					work = append(work, arg)
				}
			}
		}
	}
	f.marks = isLive
	f.list = work

	for _, block := range f.Blocks {
		kept := block.Values[:0]
		for _, v := range block.Values {
			if isLive[v.ID] || isMarker(v) && isLive[v.Args[0].ID] {
				kept = append(kept, v)
			} else {
				f.dropped = append(f.dropped, v)
			}
		}
		block.Values = kept
	}
	if f.NumBlocks() > 2*len(f.Blocks) || f.NumValues() > 2*size(f.Func) {
		f.Renumber()
		f.cfg = nil
	}
	return false
}

// hasEffect reports whether v must stay although its result is not used.
func hasEffect(v *ir.Value) bool {
	if v.Op == ir.OpAsm && v.Aux.(*ir.Asm).Volatile {
		return true
	}
	return v.Traits()&(ir.Writes|ir.Terminator) != 0 && !isMarker(v)
}
