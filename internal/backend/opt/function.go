package opt

// This file holds what all passes know of the function at hand, and the edits that they share.

import (
	"context"
	"slices"

	"gocc/internal/core/ir"
)

// A function is one that is being optimised. Between two passes it is valid IR, and each of its blocks can be reached.
type function struct {
	*ir.Func
	*workspace

	// program is nil if the function is optimised by itself.
	program *program
	// forPTX says that no other optimiser sees the result but ptxas. There nothing is poison, an undefined value is
	// some value, and a shift by the width or more shifts every bit out.
	forPTX   bool
	verifies bool

	cfg *ir.CFG // nil once an edge has changed
}

// A workspace is the memory that one goroutine reuses from pass to pass, and from function to function.
type workspace struct {
	ctx context.Context

	replacements []*ir.Value // by ID; see replace
	// dropped lists instructions that the pass has taken out, whose memory can serve again when it ends.
	dropped []*ir.Value

	list       []*ir.Value
	marks      []bool
	numbering  numbering
	bounds     []bounds
	conditions []condition
	relations  []*relation
	places     []place
	// undo holds the values that the pieces had before the blocks on the path of "scalars" wrote them.
	undo    []pieceValue
	origins []*ir.Value
	copies  []*ir.Value
}

// cleared returns a table of n zeros in the memory of an old one.
func cleared[T any](old []T, n int) []T {
	table := slices.Grow(old[:0], n)[:n]
	clear(table)
	return table
}

// extended returns a table that has room for the ID of v, which may be newer than the table.
func extended[T any](table []T, v *ir.Value) []T {
	if missing := int(v.ID) + 1 - len(table); missing > 0 {
		return append(table, make([]T, missing)...)
	}
	return table
}

// entry returns what a table says of v, or zero if v is newer than the table. A constant has the entry 0.
func entry[T any](table []T, v *ir.Value) T {
	if int(v.ID) < len(table) {
		return table[v.ID]
	}
	var none T
	return none
}

func (f *function) isCancelled() bool { return f.ctx.Err() != nil }

// graph returns the dominators and predecessors.
func (f *function) graph() *ir.CFG {
	if f.cfg == nil {
		f.cfg = ir.NewCFG(f.Func)
	}
	return f.cfg
}

// replace notes that another value takes the place of v in every use. The pass takes v out of its block,
// and ends with applyReplacements unless it resolves every argument by itself.
func (f *function) replace(v, with *ir.Value) {
	if int(v.ID) >= len(f.replacements) {
		f.replacements = append(f.replacements, make([]*ir.Value, f.NumValues()-len(f.replacements))...)
	}
	f.replacements[v.ID] = with
}

// resolve returns what has taken the place of v, or v.
func (f *function) resolve(v *ir.Value) *ir.Value {
	last := v
	for entry(f.replacements, last) != nil {
		last = f.replacements[last.ID]
	}
	if last != v {
		f.replacements[v.ID] = last
	}
	return last
}

func (f *function) resolveArgs(v *ir.Value) {
	for i, arg := range v.Args {
		if entry(f.replacements, arg) != nil {
			v.Args[i] = f.resolve(arg)
		}
	}
}

// applyReplacements rewrites the uses of the replaced values, and removes those of them that still stand in a block.
// It reports whether there were any.
func (f *function) applyReplacements() bool {
	if len(f.replacements) == 0 {
		return false
	}
	for _, block := range f.Blocks {
		kept := block.Values[:0]
		for _, v := range block.Values {
			if entry(f.replacements, v) == nil {
				f.resolveArgs(v)
				kept = append(kept, v)
			}
		}
		block.Values = kept
	}
	f.replacements = f.replacements[:0]
	return true
}

// recycle ends a pass that has dropped instructions. Another package's tables may still hold them, so then they stay.
func (f *function) recycle() {
	if f.forPTX {
		f.Recycle(f.dropped)
	}
	f.dropped = f.dropped[:0]
}

// remove notes that applyReplacements is to drop an instruction that has no uses.
func (f *function) remove(v *ir.Value) { f.replace(v, removed) }

var removed = ir.Poison(ir.Void)

// refill empties a block for a pass that builds it anew, and returns the instructions that it had.
// They last until the next call.
func (f *function) refill(b *ir.Builder, block *ir.Block) []*ir.Value {
	f.list = append(f.list[:0], block.Values...)
	block.Values = block.Values[:0]
	b.AtEnd(block)
	return f.list
}

// standAt gives what a builder adds next the position of v.
func standAt(b *ir.Builder, v *ir.Value) {
	b.Pos = v.Pos
	b.Scope = v.Scope
}

// builderBeforeEnd returns one that adds to a block, before its terminator.
func (f *function) builderBeforeEnd(block *ir.Block) *ir.Builder {
	b := ir.NewBuilder(f.Func)
	b.Before(block.Terminator())
	return b
}

// newPhi returns one without arguments, for the caller to put into the block.
func (f *function) newPhi(t *ir.Type, block *ir.Block) *ir.Value {
	phi := f.NewValue(ir.OpPhi, t)
	phi.Aux = new(ir.Edges)
	phi.Block = block
	return phi
}

// incoming returns the argument that a phi has for a predecessor.
func incoming(phi *ir.Value, from *ir.Block) *ir.Value {
	return phi.Args[slices.Index(phi.Edges(), from)]
}

// keepIncoming drops the arguments of a phi whose edges keep refuses.
func keepIncoming(phi *ir.Value, keep func(from *ir.Block) bool) {
	edges := phi.Aux.(*ir.Edges)
	n := 0
	for i, from := range edges.From {
		if keep(from) {
			edges.From[n] = from
			phi.Args[n] = phi.Args[i]
			n++
		}
	}
	edges.From = edges.From[:n]
	phi.Args = phi.Args[:n]
}

// makeJump turns a branch or a switch into a jump. The pass must end with pruneEdges.
func makeJump(end *ir.Value, to *ir.Block) {
	block := end.Block
	end.Op = ir.OpJump
	end.Args = nil
	block.Succs = append(block.Succs[:0], to)
}

// pruneEdges follows a change of edges. It removes the blocks that can no longer be reached, and the arguments of
// phis for edges that are gone.
func (f *function) pruneEdges() {
	f.cfg = nil
	cfg := f.graph()
	if len(cfg.Order) < len(f.Blocks) {
		f.Blocks = slices.DeleteFunc(f.Blocks, func(b *ir.Block) bool { return !cfg.Reachable(b) })
		f.cfg = nil
		cfg = f.graph()
	}
	unmatched := make([]int32, f.NumBlocks())
	for _, block := range f.Blocks {
		preds := cfg.Preds(block)
		for _, phi := range block.Phis() {
			if len(phi.Args) == len(preds) {
				continue
			}
			for _, pred := range preds {
				unmatched[pred.ID]++
			}
			keepIncoming(phi, func(from *ir.Block) bool {
				isThere := unmatched[from.ID] > 0
				if isThere {
					unmatched[from.ID]--
				}
				return isThere
			})
		}
	}
}

// has reports whether any instruction passes a test.
func (f *function) has(test func(*ir.Value) bool) bool {
	return slices.ContainsFunc(f.Blocks, func(b *ir.Block) bool { return slices.ContainsFunc(b.Values, test) })
}

func (f *function) hasAlloca() bool {
	return slices.ContainsFunc(f.Blocks[0].Values, func(v *ir.Value) bool { return v.Op == ir.OpAlloca })
}

// size counts the instructions.
func size(f *ir.Func) int {
	n := 0
	for _, block := range f.Blocks {
		n += len(block.Values)
	}
	return n
}

// isPlain reports whether v is a load, a store, a copy or a fill that is neither volatile nor atomic.
func isPlain(v *ir.Value) bool {
	access, hasAccess := v.Aux.(*ir.Access)
	return !v.Has(ir.Volatile) && (!hasAccess || access.Order == ir.NotAtomic)
}

// isMarker reports whether v only says something about the memory of a variable.
func isMarker(v *ir.Value) bool {
	return v.Op == ir.OpLifetimeStart || v.Op == ir.OpLifetimeEnd || v.Op == ir.OpDescribe
}

func isUndefined(v *ir.Value) bool { return v.Op == ir.OpUndef || v.Op == ir.OpPoison }

// same reports whether two values are one, or are equal constants.
func same(a, b *ir.Value) bool {
	if a == b || !a.IsConst() || !b.IsConst() {
		return a == b
	}
	return a.Op == b.Op && a.Type == b.Type && a.AuxInt == b.AuxInt && a.Aux == b.Aux &&
		slices.EqualFunc(a.Args, b.Args, same)
}
