package opt

// The pass "selects" replaces a branch around a few cheap instructions by running them anyway:
//
//	if (c) x = a + 1; else x = b;      becomes      x = select c, a + 1, b
//	if (c) { if (d) A; }               becomes      if (c & d) A;
//
// ptxas would predicate most of these too. Doing it here lets "fold" see minima, maxima and logic.

import (
	"slices"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

const (
	// speculationBudget bounds the cost of what runs in vain, and of the selects.
	speculationBudget = 6
	// conditionBudget bounds that of a second condition.
	conditionBudget = 3
)

type selector struct {
	*function
	numPreds []int32 // by ID, kept up to date
}

func convertToSelects(f *function) bool {
	if len(f.Blocks) < 3 || !f.forPTX {
		return false
	}
	cfg := f.graph()
	s := selector{f, make([]int32, f.NumBlocks())}
	for _, block := range f.Blocks {
		s.numPreds[block.ID] = int32(len(cfg.Preds(block)))
	}
	hasChanged := false
	for _, block := range slices.Backward(cfg.Order) {
		if block.Terminator().Op == ir.OpBranch && (s.flatten(block) || s.mergeConditions(block)) {
			hasChanged = true
		}
	}
	if hasChanged {
		f.pruneEdges()
		f.applyReplacements()
	}
	return hasChanged
}

// An arm is one way from a branch to a join, through blocks that have no other edges.
type arm struct {
	blocks     []*ir.Block
	last, join *ir.Block
	cost       int
}

func (s *selector) armOf(head *ir.Block, succ int) arm {
	a := arm{last: head, join: head.Succs[succ]}
	const longest = 8
	for len(a.blocks) < longest && s.numPreds[a.join.ID] == 1 && a.join.Terminator().Op == ir.OpJump {
		a.cost += speculationCost(a.join)
		if a.cost > speculationBudget || a.join.Terminator().Aux != nil {
			break
		}
		a.blocks = append(a.blocks, a.join)
		a.last = a.join
		a.join = a.join.Succs[0]
	}
	return a
}

// speculationCost is above every budget if something in the block must not run in vain.
func speculationCost(block *ir.Block) int {
	const never, longest = 1000, 32
	if len(block.Values) > longest {
		return never
	}
	cost := 0
	for _, v := range block.Values[:len(block.Values)-1] {
		switch {
		case v.Op == ir.OpPhi && len(v.Args) == 1 || isFreeLoad(v):
		case isSafeToSpeculate(v):
			cost += costOf(v)
		default:
			return never
		}
	}
	return cost
}

// isSafeToSpeculate reports whether v may run where the program would not have run it.
func isSafeToSpeculate(v *ir.Value) bool {
	if ir.OpSDiv <= v.Op && v.Op <= ir.OpURem {
		divisor, isKnown := v.Args[1].Int()
		return isKnown && divisor > 0
	}
	return v.IsPure() && v.Op != ir.OpAsm && v.Op != ir.OpCall && v.Type != ir.Void
}

// isFreeLoad reports whether v reads a known place in a kernel's parameter or in a constant, which any instruction can.
func isFreeLoad(v *ir.Value) bool {
	if v.Op != ir.OpLoad {
		return false
	}
	f := v.Block.Func
	base, offset := splitOffset(v.Args[0])
	var content *ir.Type
	if i := slices.Index(f.Params, base); i >= 0 && f.Sig.Params[i].Has(ir.ByValue) && f.Flags.Has(ir.Kernel) {
		content = f.Sig.Params[i].Pointee
	} else if base.Op == ir.OpAddr && base.Type.Space == target.Constant {
		content = base.Symbol().Global.Content
	}
	return content != nil && isPlain(v) && offset >= 0 && offset+f.Module.AccessSize(v.Type) <= f.Module.SizeOf(content)
}

// hoistAll moves all but the terminator of a block to the end of another.
func (s *selector) hoistAll(block, to *ir.Block) {
	b := s.builderBeforeEnd(to)
	end := block.Terminator()
	for _, v := range block.Values[:len(block.Values)-1] {
		if v.Op == ir.OpPhi {
			s.replace(v, v.Args[0])
		} else {
			b.Add(v)
		}
	}
	block.Values = []*ir.Value{end}
}

func (s *selector) flatten(head *ir.Block) bool {
	then, otherwise := s.armOf(head, 0), s.armOf(head, 1)
	join := then.join
	const mostPreds = 16 // each costs a search of the phis' edges
	if join != otherwise.join || then.last == otherwise.last || s.numPreds[join.ID] > mostPreds {
		return false
	}
	cost := then.cost + otherwise.cost
	for _, phi := range join.Phis() {
		if !same(incoming(phi, then.last), incoming(phi, otherwise.last)) {
			cost += selectCost(phi.Type)
		}
	}
	if cost > speculationBudget {
		return false
	}

	for _, block := range slices.Concat(then.blocks, otherwise.blocks) {
		s.hoistAll(block, head)
	}
	end := head.Terminator()
	b := s.builderBeforeEnd(head)
	for _, phi := range join.Phis() {
		chosen := b.Select(end.Args[0], incoming(phi, then.last), incoming(phi, otherwise.last))
		keepIncoming(phi, func(from *ir.Block) bool { return from != then.last && from != otherwise.last })
		phi.AddIncoming(ir.Incoming{Value: chosen, From: head})
	}
	makeJump(end, join)
	s.numPreds[join.ID]--
	return true
}

func selectCost(t *ir.Type) int {
	if !isScalar(t) {
		return speculationBudget + 1
	}
	return 1
}

// mergeConditions handles a branch to a block that only branches again, where the two have a successor in common.
func (s *selector) mergeConditions(head *ir.Block) bool {
	for i, second := range head.Succs {
		shared := head.Succs[1-i]
		if s.numPreds[second.ID] != 1 || second.Terminator().Op != ir.OpBranch || second.Succs[0] == second.Succs[1] {
			continue
		}
		j := slices.Index(second.Succs, shared)
		if j < 0 || speculationCost(second) > conditionBudget || !s.phisAgree(shared, head, second) {
			continue
		}
		s.hoistAll(second, head)
		end, other := head.Terminator(), second.Succs[1-j]
		b := s.builderBeforeEnd(head)
		takes := func(test *ir.Value, succ int) *ir.Value {
			if succ == 0 {
				return test
			}
			return b.Apply(ir.OpXor, test, ir.ConstBool(true))
		}
		if j == 1 {
			end.Args[0] = b.Apply(ir.OpAnd, takes(end.Args[0], i), second.Terminator().Args[0])
		} else {
			end.Args[0] = b.Apply(ir.OpOr, takes(end.Args[0], 1-i), second.Terminator().Args[0])
		}
		if end.Aux == nil {
			end.Aux = second.Terminator().Aux
		}
		copy(head.Succs, second.Succs)
		for _, phi := range other.Phis() {
			phi.Edges()[slices.Index(phi.Edges(), second)] = head
		}
		for _, phi := range shared.Phis() {
			keepIncoming(phi, func(from *ir.Block) bool { return from != second })
		}
		s.numPreds[shared.ID]--
		return true
	}
	return false
}

func (s *selector) phisAgree(join, a, b *ir.Block) bool {
	const mostPreds = 16
	phis := join.Phis()
	differs := func(phi *ir.Value) bool { return !same(incoming(phi, a), incoming(phi, b)) }
	return len(phis) == 0 || s.numPreds[join.ID] <= mostPreds && !slices.ContainsFunc(phis, differs)
}
