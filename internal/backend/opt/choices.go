package opt

// The pass "choices" frees a variable whose address is one of several between which the program chooses, as the
// result of std::min is. The access moves to where the pointer is known:
//
//	x = *(c ? &a : p);      becomes      if (c) x = a; else x = *p;

import (
	"slices"

	"gocc/internal/core/ir"
)

func splitChoices(f *function) bool {
	if !f.hasAlloca() {
		return false
	}
	hasMoved := false
	hasSelect := false
	for _, block := range f.Blocks {
		if loadInPredecessors(f, block) {
			hasMoved = true
		}
		hasSelect = hasSelect || slices.ContainsFunc(block.Values, func(v *ir.Value) bool { return chosenArg(v) >= 0 })
	}
	if hasMoved {
		f.applyReplacements()
	}
	if hasSelect {
		f.Rewrite(branchOnChoice)
		f.cfg = nil
	}
	return hasMoved || hasSelect
}

// mayBeVariable reports whether a pointer is a known place in a variable, or a choice among which one is.
func mayBeVariable(p *ir.Value, depth int) bool {
	const deepest = 4
	base, _ := splitOffset(p)
	if base.Op == ir.OpSelect && depth < deepest {
		return mayBeVariable(base.Args[1], depth+1) || mayBeVariable(base.Args[2], depth+1)
	}
	return base.Op == ir.OpAlloca
}

// chosenArg returns which argument of an access is a select that may give a variable, or -1.
func chosenArg(v *ir.Value) int {
	for i, arg := range v.Args {
		if arg.Type.IsPointer() && isAddressOf(v, i) && isPlain(v) {
			if base, _ := splitOffset(arg); base.Op == ir.OpSelect && mayBeVariable(base, 0) {
				return i
			}
		}
	}
	return -1
}

func branchOnChoice(b *ir.Builder, v *ir.Value) *ir.Value {
	i := chosenArg(v)
	if i < 0 {
		return v
	}
	choice, offset := splitOffset(v.Args[i])
	f := b.Func
	arms, after := []*ir.Block{f.NewBlock(""), f.NewBlock("")}, f.NewBlock("")
	b.Branch(choice.Args[0], arms[0], arms[1])
	var results []ir.Incoming
	for n, arm := range arms {
		b.Start(arm)
		pointer := b.Offset(choice.Args[1+n], offset)
		access := b.Duplicate(v)
		access.Args[i] = pointer
		results = append(results, b.Leaving(access))
		b.Jump(after)
	}
	b.Start(after)
	if v.Type == ir.Void {
		return nil
	}
	return b.Phi(results...)
}

// loadInPredecessors handles the loads through a block's phis that come before its first effect.
func loadInPredecessors(f *function, block *ir.Block) bool {
	var phis []*ir.Value
	for _, v := range block.Values[len(block.Phis()):] {
		if hasEffect(v) || v.Op == ir.OpLifetimeStart {
			break
		}
		if v.Op != ir.OpLoad {
			continue
		}
		choice, offset := splitOffset(v.Args[0])
		if choice.Op != ir.OpPhi || choice.Block != block || !canLoadEarlier(f, choice) {
			continue
		}
		phi := f.newPhi(v.Type, block)
		for i, from := range choice.Edges() {
			b := f.builderBeforeEnd(from)
			pointer := b.Offset(choice.Args[i], offset)
			load := b.Duplicate(v)
			load.Args[0] = pointer
			phi.AddIncoming(b.Leaving(load))
		}
		f.replace(v, phi)
		phis = append(phis, phi)
	}
	if phis != nil {
		block.Values = slices.Concat(phis, block.Values)
	}
	return phis != nil
}

func canLoadEarlier(f *function, choice *ir.Value) bool {
	for i, from := range choice.Edges() {
		base, _ := splitOffset(choice.Args[i])
		if len(from.Succs) > 1 && base.Op != ir.OpAlloca || f.graph().Dominates(choice.Block, from) {
			return false
		}
	}
	return slices.ContainsFunc(choice.Args, func(p *ir.Value) bool { return mayBeVariable(p, 0) })
}
