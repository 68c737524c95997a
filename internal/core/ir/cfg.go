package ir

import "slices"

// CFG is what follows from the edges of a function. It is out of date once one of them changes.
type CFG struct {
	// Order lists the blocks that can be reached, in reverse postorder: each after those that dominate it.
	Order []*Block

	nodes []cfgNode // by ID
}

type cfgNode struct {
	preds  []*Block
	rank   int // 1 + the index in Order, or 0
	idom   *Block
	search int // see commonAncestor
	// A block dominates those whose numbers lie from its own up to its end, in a preorder of the dominator tree.
	number, end int
}

// NewCFG analyses a function that has a body.
func NewCFG(f *Func) *CFG {
	c := &CFG{nodes: make([]cfgNode, f.NumBlocks())}
	c.findPreds(f)
	c.findOrder(f.Blocks[0])
	c.findDominators()
	c.numberDominatorTree()
	return c
}

// Preds returns the block at the start of each edge into b, whether or not it can be reached.
func (c *CFG) Preds(b *Block) []*Block { return c.nodes[b.ID].preds }

// Reachable reports whether a path leads from the entry to b.
func (c *CFG) Reachable(b *Block) bool { return c.nodes[b.ID].rank != 0 }

// Idom returns the immediate dominator of b, or nil for the entry and for a block that cannot be reached.
func (c *CFG) Idom(b *Block) *Block { return c.nodes[b.ID].idom }

// Dominates reports whether every path from the entry to b passes a. That holds if there is none, or if a is b.
func (c *CFG) Dominates(a, b *Block) bool {
	above, below := &c.nodes[a.ID], &c.nodes[b.ID]
	return !c.Reachable(b) || above.number <= below.number && below.number < above.end
}

// TreeOrder lists the blocks of Order so that those which a block dominates follow it directly.
// Unless a cycle has two entries, a block still comes after its predecessors, apart from those that it dominates.
func (c *CFG) TreeOrder() []*Block {
	order := make([]*Block, len(c.Order))
	for _, block := range c.Order {
		order[c.nodes[block.ID].number] = block
	}
	return order
}

// findPreds cuts all the lists from one.
func (c *CFG) findPreds(f *Func) {
	counts := make([]int32, len(c.nodes))
	edges := 0
	for _, block := range f.Blocks {
		edges += len(block.Succs)
		for _, succ := range block.Succs {
			counts[succ.ID]++
		}
	}
	room := make([]*Block, edges)
	for id, count := range counts {
		c.nodes[id].preds = room[:0:count]
		room = room[count:]
	}
	for _, block := range f.Blocks {
		for _, succ := range block.Succs {
			c.nodes[succ.ID].preds = append(c.nodes[succ.ID].preds, block)
		}
	}
}

// findOrder searches depth first, on a stack of its own, since a generated function can be a very long chain.
func (c *CFG) findOrder(entry *Block) {
	type frame struct {
		block *Block
		next  int
	}
	seen := make([]bool, len(c.nodes))
	seen[entry.ID] = true
	c.Order = make([]*Block, 0, len(c.nodes))
	stack := []frame{{block: entry}}
	for len(stack) > 0 {
		top := &stack[len(stack)-1]
		if top.next == len(top.block.Succs) {
			c.Order = append(c.Order, top.block)
			stack = stack[:len(stack)-1]
			continue
		}
		succ := top.block.Succs[top.next]
		top.next++
		if !seen[succ.ID] {
			seen[succ.ID] = true
			stack = append(stack, frame{block: succ})
		}
	}
	slices.Reverse(c.Order)
	for i, block := range c.Order {
		c.nodes[block.ID].rank = i + 1
	}
}

// findDominators iterates as Cooper, Harvey and Kennedy do: a block's immediate dominator is the nearest common
// ancestor of its predecessors in the tree so far. Without irreducible loops the second round changes nothing.
func (c *CFG) findDominators() {
	entry := c.Order[0]
	search := 0
	for changed := true; changed; {
		changed = false
		for _, block := range c.Order[1:] {
			var idom *Block
			search++
			for _, pred := range c.Preds(block) {
				switch {
				case pred != entry && c.Idom(pred) == nil: // not in the tree yet
				case idom == nil:
					idom = pred
				default:
					idom = c.commonAncestor(idom, pred, search)
				}
			}
			if idom != c.Idom(block) {
				c.nodes[block.ID].idom = idom
				changed = true
			}
		}
	}
}

// commonAncestor marks the blocks that it climbs past with the number of a search. They lie below what it returns, so
// for the search's next predecessor it can stop at any of them, and does not climb the tree again.
func (c *CFG) commonAncestor(known, pred *Block, search int) *Block {
	for known != pred && c.nodes[pred.ID].search != search {
		if c.nodes[known.ID].rank > c.nodes[pred.ID].rank {
			c.nodes[known.ID].search = search
			known = c.Idom(known)
		} else {
			c.nodes[pred.ID].search = search
			pred = c.Idom(pred)
		}
	}
	return known
}

// numberDominatorTree sizes each subtree from the leaves up, and then gives each its range from the root down.
func (c *CFG) numberDominatorTree() {
	sizes := make([]int, len(c.nodes))
	for _, block := range slices.Backward(c.Order) {
		sizes[block.ID]++
		if idom := c.Idom(block); idom != nil {
			sizes[idom.ID] += sizes[block.ID]
		}
	}
	for _, block := range c.Order {
		node := &c.nodes[block.ID]
		if node.idom != nil {
			parent := &c.nodes[node.idom.ID]
			node.number = parent.end
			parent.end += sizes[block.ID]
		}
		node.end = node.number + 1
	}
}

// A Loop is a natural loop: a header, and the blocks that it dominates and that lead back to it.
// A cycle that can be entered at two places is none.
type Loop struct {
	Header  *Block
	Latches []*Block // which jump back to the header
	Blocks  []*Block // with those of inner loops, in reverse postorder
	Parent  *Loop
}

// Loops returns the function's loops, each before those within it.
func (c *CFG) Loops() []*Loop {
	var loops []*Loop
	innermost := make([]*Loop, len(c.nodes))
	for _, header := range c.Order {
		loop := &Loop{Header: header, Parent: innermost[header.ID]}
		for _, pred := range c.Preds(header) {
			if c.Reachable(pred) && c.Dominates(header, pred) && !slices.Contains(loop.Latches, pred) {
				loop.Latches = append(loop.Latches, pred)
			}
		}
		if loop.Latches == nil {
			continue
		}
		innermost[header.ID] = loop
		loop.Blocks = []*Block{header}
		for work := slices.Clone(loop.Latches); len(work) > 0; work = work[1:] {
			if block := work[0]; innermost[block.ID] != loop && c.Reachable(block) {
				innermost[block.ID] = loop
				loop.Blocks = append(loop.Blocks, block)
				work = append(work, c.Preds(block)...)
			}
		}
		slices.SortFunc(loop.Blocks, func(a, b *Block) int { return c.nodes[a.ID].rank - c.nodes[b.ID].rank })
		loops = append(loops, loop)
	}
	return loops
}
