package opt

// This file copies blocks, for the passes that inline, unroll and duplicate.

import "gocc/internal/core/ir"

// A cloner copies code into a function. A value or a block that it has no copy of stands for itself.
type cloner struct {
	into   *ir.Func
	values []*ir.Value // by the ID of the original
	blocks []*ir.Block // likewise
}

// newCloner returns one that lasts until the next is made.
func (f *function) newCloner(from *ir.Func) cloner {
	f.copies = cleared(f.copies, from.NumValues())
	return cloner{into: f.Func, values: f.copies, blocks: make([]*ir.Block, from.NumBlocks())}
}

func (c *cloner) value(v *ir.Value) *ir.Value {
	if known := entry(c.values, v); known != nil {
		return known
	}
	return v
}

func (c *cloner) block(b *ir.Block) *ir.Block {
	if int(b.ID) < len(c.blocks) && c.blocks[b.ID] != nil {
		return c.blocks[b.ID]
	}
	return b
}

func (c *cloner) setValue(original, like *ir.Value) {
	c.values = extended(c.values, original)
	c.values[original.ID] = like
}

// forget lets the values of some blocks stand for themselves again.
func (c *cloner) forget(blocks []*ir.Block) {
	for _, block := range blocks {
		for _, v := range block.Values {
			c.setValue(v, nil)
		}
	}
}

// newBlock returns an empty copy of a block, which is not yet among the function's.
func (c *cloner) newBlock(original *ir.Block) *ir.Block {
	like := c.into.NewBlock(original.Name)
	like.Values = make([]*ir.Value, 0, len(original.Values))
	if missing := int(original.ID) + 1 - len(c.blocks); missing > 0 {
		c.blocks = append(c.blocks, make([]*ir.Block, missing)...)
	}
	c.blocks[original.ID] = like
	return like
}

// copy returns an instruction like v that is in no block. Its arguments are still the originals.
func (c *cloner) copy(v *ir.Value) *ir.Value {
	like := c.into.NewValueLike(v)
	c.setValue(v, like)
	return like
}

// copyInto appends copies of some instructions to a block, and returns the copies.
func (c *cloner) copyInto(block *ir.Block, values []*ir.Value) []*ir.Value {
	start := len(block.Values)
	for _, v := range values {
		like := c.copy(v)
		like.Block = block
		block.Values = append(block.Values, like)
	}
	return block.Values[start:]
}

// connect makes copies use the copies of their arguments. It is a step of its own, as a use may come first.
func (c *cloner) connect(copies []*ir.Value) {
	for _, v := range copies {
		for i, arg := range v.Args {
			v.Args[i] = c.value(arg)
		}
		if v.Op == ir.OpPhi {
			v.Aux = &ir.Edges{From: c.blockList(v.Edges())}
		}
	}
}

func (c *cloner) blockList(originals []*ir.Block) []*ir.Block {
	list := make([]*ir.Block, len(originals))
	for i, b := range originals {
		list[i] = c.block(b)
	}
	return list
}

// addExit gives the phis of a block outside the copied code an argument for the edge from the copy of another.
func (c *cloner) addExit(original, to *ir.Block) {
	for _, phi := range to.Phis() {
		phi.AddIncoming(ir.Incoming{Value: c.value(incoming(phi, original)), From: c.block(original)})
	}
}

// demoteEscaping prepares regions of a function for copying. regions numbers them from 1, by the IDs of their blocks.
//
// A value that is used outside its region will have several definitions. So it is stored to a new variable where it is
// defined, and loaded where it is used, and the pass "scalars" later finds the phis.
func (f *function) demoteEscaping(regions []int32) {
	homes := make([]*ir.Value, f.NumValues())
	b := ir.NewBuilder(f.Func)
	escapes := func(v *ir.Value, to *ir.Block) bool {
		return v.Block != nil && regions[v.Block.ID] != 0 && regions[v.Block.ID] != regions[to.ID]
	}
	isTouched := make([]bool, f.NumBlocks())
	for v := range f.Values() {
		for i, arg := range v.Args {
			at := v.Block
			if v.Op == ir.OpPhi {
				at = v.Edges()[i]
			}
			if escapes(arg, at) {
				if homes[arg.ID] == nil {
					homes[arg.ID] = b.Alloca(arg.Type, 1)
				}
				isTouched[arg.Block.ID] = true
				isTouched[v.Block.ID] = true
			}
		}
	}

	reload := func(b *ir.Builder, v *ir.Value) *ir.Value { return b.Load(v.Type, homes[v.ID], 1) }
	save := func(v *ir.Value) {
		if home := entry(homes, v); home != nil {
			b.Store(v, home, 1)
		}
	}
	for _, block := range f.Blocks {
		if !isTouched[block.ID] {
			continue
		}
		numPhis := len(block.Phis())
		values := f.refill(b, block)
		for _, phi := range values[:numPhis] {
			b.Add(phi)
		}
		for _, phi := range values[:numPhis] {
			save(phi)
		}
		for _, v := range values[numPhis:] {
			for i, arg := range v.Args {
				if escapes(arg, block) {
					v.Args[i] = reload(b, arg)
				}
			}
			save(b.Add(v))
		}
	}
	for _, block := range f.Blocks {
		for _, phi := range block.Phis() {
			for i, from := range phi.Edges() {
				if escapes(phi.Args[i], from) {
					phi.Args[i] = reload(f.builderBeforeEnd(from), phi.Args[i])
				}
			}
		}
	}
	b.Finish()
}

// duplicateFor gives the edges from pred to a block a copy of that block, and returns it. The block's values must
// have been demoted. The pass puts the copy among the function's blocks, and ends with pruneEdges.
func (c *cloner) duplicateFor(pred, block *ir.Block) *ir.Block {
	like := c.newBlock(block)
	phis := block.Phis()
	for _, phi := range phis {
		c.setValue(phi, incoming(phi, pred))
	}
	c.connect(c.copyInto(like, block.Values[len(phis):]))
	like.Succs = append(like.Succs, block.Succs...)
	for _, succ := range block.Succs {
		c.addExit(block, succ)
	}
	redirect(pred, block, like)
	return like
}

// redirect makes the edges from one block to another lead to a third. It leaves the phis alone.
func redirect(from, old, to *ir.Block) {
	for i, succ := range from.Succs {
		if succ == old {
			from.Succs[i] = to
		}
	}
}

// insertBlocks puts new blocks among the function's, each list before the block by whose ID it is listed.
func (f *function) insertBlocks(before [][]*ir.Block) {
	all := make([]*ir.Block, 0, f.NumBlocks())
	for _, block := range f.Blocks {
		if int(block.ID) < len(before) {
			all = append(all, before[block.ID]...)
		}
		all = append(all, block)
	}
	f.Blocks = all
}
