package ir

import "slices"

// Rewrite offers each instruction to rewrite, block by block, in time linear in the size of f.
//
// The builder stands where the instruction stood, and has its position. rewrite returns
//
//   - v itself to keep it, perhaps changed, after whatever was built;
//   - another value, which takes v's place in every use; or
//   - nil to drop a v that has no uses.
//
// To build after an instruction, rewrite passes it to b.Add and still returns it. It may start new blocks, and the
// rest of the old block then follows in the last of them. A terminator must be kept or replaced by building another.
// What is built is not offered.
func (f *Func) Rewrite(rewrite func(b *Builder, v *Value) *Value) {
	b := NewBuilder(f)
	replacements := make([]*Value, f.NumValues())
	blocks := f.Blocks
	f.Blocks = make([]*Block, 0, len(blocks))
	// The phis must stay in reach while their blocks are being rebuilt, since an edge to one may move.
	phis := make([][]*Value, f.NumBlocks())
	for _, block := range blocks {
		phis[block.ID] = block.Phis()
	}
	for _, block := range blocks {
		values, succs := block.Values, block.Succs
		block.Values = nil
		b.Reserve(block)
		b.AtEnd(block)
		for _, v := range values {
			substitute(v, replacements)
			if v.Op.Is(Terminator) && b.Here() != block {
				for _, succ := range succs {
					renameEdges(phis[succ.ID], block, b.Here())
				}
				b.Here().Succs = succs
			}
			v.Block = nil
			b.Pos = v.Pos
			b.Scope = v.Scope
			result := rewrite(b, v)
			switch {
			case result != v:
				replacements[v.ID] = result
			case v.Block == nil:
				b.Add(v)
			}
		}
	}
	b.Finish()
	// A use may stand before its definition.
	for v := range f.Values() {
		substitute(v, replacements)
	}
}

// substitute gives v the arguments that replace its own, which are listed by ID.
func substitute(v *Value, replacements []*Value) {
	for i, arg := range v.Args {
		for int(arg.ID) < len(replacements) && replacements[arg.ID] != nil {
			arg = replacements[arg.ID]
			v.Args[i] = arg
		}
	}
}

func renameEdges(phis []*Value, from, to *Block) {
	for _, phi := range phis {
		edges := phi.Edges()
		for i := range edges {
			if edges[i] == from {
				edges[i] = to
			}
		}
	}
}

// ReplaceUses makes every instruction that uses old use another value. For many values Rewrite is faster.
func (f *Func) ReplaceUses(old, with *Value) {
	for v := range f.Values() {
		for i, arg := range v.Args {
			if arg == old {
				v.Args[i] = with
			}
		}
	}
}

// Users returns, by ID, the instructions that use each value, once for each use.
func (f *Func) Users() [][]*Value {
	users := make([][]*Value, f.NumValues())
	for v := range f.Values() {
		for _, arg := range v.Args {
			if !arg.IsConst() {
				users[arg.ID] = append(users[arg.ID], v)
			}
		}
	}
	return users
}

// Remove takes an instruction out of its block.
func (v *Value) Remove() {
	i := slices.Index(v.Block.Values, v)
	v.Block.Values = slices.Delete(v.Block.Values, i, i+1)
	v.Block = nil
}

// NewValueLike returns an instruction like v that is in no block. It has the same arguments.
func (f *Func) NewValueLike(v *Value) *Value {
	like := f.NewValue(v.Op, v.Type, v.Args...)
	like.Flags = v.Flags
	like.Pos = v.Pos
	like.Scope = v.Scope
	like.AuxInt = v.AuxInt
	like.Aux = v.Aux
	like.Name = v.Name
	return like
}

// Duplicate adds an instruction like v, which is neither a phi nor a terminator, with the same arguments.
func (b *Builder) Duplicate(v *Value) *Value { return b.Add(b.Func.NewValueLike(v)) }

// Materialize turns a constant into instructions, so far as is needed to put other values in place of symbols.
// replace returns the value for a symbol's address, or nil to leave it. A constant that is left whole is returned.
func (b *Builder) Materialize(constant *Value, replace func(*Symbol) *Value) *Value {
	if constant.Op == OpAddr {
		if v := replace(constant.Symbol()); v != nil {
			return v
		}
	}
	args := make([]*Value, len(constant.Args))
	for i, arg := range constant.Args {
		args[i] = b.Materialize(arg, replace)
	}
	if slices.Equal(args, constant.Args) {
		return constant
	}
	if constant.Op != OpAggregate {
		v := b.Duplicate(constant)
		copy(v.Args, args)
		return v
	}
	whole := Poison(constant.Type)
	for i, part := range args {
		if constant.Type.IsVector() {
			whole = b.InsertLane(whole, part, ConstInt(I32, int64(i)))
		} else {
			whole = b.Insert(whole, part, int64(i))
		}
	}
	return whole
}

// SplitBefore moves v and what follows it into a new block, which comes next, and to which the old one jumps.
func (f *Func) SplitBefore(v *Value, name string) *Block {
	head, tail := v.Block, f.NewBlock(name)
	i := slices.Index(head.Values, v)
	tail.Values = slices.Clone(head.Values[i:])
	tail.Succs = head.Succs
	head.Values = head.Values[:i]
	for _, moved := range tail.Values {
		moved.Block = tail
	}
	for _, succ := range tail.Succs {
		renameEdges(succ.Phis(), head, tail)
	}
	f.Blocks = slices.Insert(f.Blocks, slices.Index(f.Blocks, head)+1, tail)

	b := Builder{Func: f, Pos: v.Pos, Scope: v.Scope, block: head}
	b.Jump(tail)
	return tail
}

// SplitEdge puts a new block, which is the function's last and only jumps, on the way to a block's i-th successor.
func (f *Func) SplitEdge(from *Block, i int, name string) *Block {
	to, between := from.Succs[i], f.NewBlock(name)
	from.Succs[i] = between
	for _, phi := range to.Phis() {
		edges := phi.Edges()
		edges[slices.Index(edges, from)] = between
	}

	b := Builder{Func: f, Pos: from.Terminator().Pos, Scope: from.Terminator().Scope}
	b.Start(between)
	b.Jump(to)
	return between
}

// InsertParam gives f another parameter, and returns it, or nil for a declaration. See InsertArg for the callers.
func (f *Func) InsertParam(i int, param Param, name string) *Value {
	f.Sig = f.Sig.Clone()
	f.Sig.Params = slices.Insert(f.Sig.Params, i, param)
	if !f.HasBody() {
		return nil
	}
	v := f.NewValue(OpParam, param.Type).Named(name)
	f.Params = slices.Insert(f.Params, i, v)
	return v
}

// InsertArg gives a call another fixed argument.
func (v *Value) InsertArg(i int, param Param, arg *Value) {
	call := *v.Aux.(*Call)
	call.Sig = call.Sig.Clone()
	call.Sig.Params = slices.Insert(call.Sig.Params, i, param)
	v.Aux = &call
	v.Args = slices.Insert(v.Args, 1+i, arg)
}
