package opt

// The pass "fold" walks the dominator tree once, and does to each instruction all that needs only what came before:
//
//   - It computes what is constant, and applies the algebraic rules of the files fold_*.go.
//   - It replaces an instruction by an equal one that dominates it; see numbering.go.
//   - It tracks which bits of each integer can be set; see bounds.go.
//   - It follows only the edges that can be taken, and knows what their branches have tested; see conditions.go.
//
// A rule builds its result through the same steps, so rules compose without another walk.

import "gocc/internal/core/ir"

// A folder is the state of the walk.
type folder struct {
	*function
	dominators *ir.CFG // as at the start; the walk only removes edges, which keeps them true
	block      *ir.Block
	origin     *ir.Value // the instruction at hand, whose position the new ones get

	// lower, if not nil, is tried on each old instruction for which no rule holds.
	lower rule
	// liftsTwins is for the late walks. Earlier it would fill the blocks that other passes want to find empty.
	liftsTwins bool

	states      []blockState // by ID
	hasCutEdges bool
}

// A rule returns what takes the place of v, or nil. It builds only through the folder's methods.
// For an instruction without a result it returns removed.
type rule func(f *folder, v *ir.Value) *ir.Value

type blockState uint8

const (
	unvisited blockState = iota
	reached
	unreached
)

// fold reports whether another walk may find more.
func fold(f *function) bool { return foldWith(f, nil) }

func foldWith(fn *function, lower rule) bool {
	f := &folder{function: fn, dominators: fn.graph(), lower: lower, states: make([]blockState, fn.NumBlocks())}
	f.liftsTwins = lower != nil
	f.numbering.reset(size(f.Func))
	f.bounds = cleared(f.bounds, f.NumValues())
	f.conditions = f.conditions[:0]
	f.relations = f.relations[:0]
	for i, param := range f.Sig.Params {
		if param.Align != 0 && f.Params[i].Type.IsPointer() {
			f.bounds[f.Params[i].ID].zeros = uint64(param.Align - 1)
		}
	}
	for _, block := range f.dominators.TreeOrder() {
		if f.isReached(block) {
			f.foldBlock(block)
			f.states[block.ID] = reached
		} else {
			f.states[block.ID] = unreached
		}
	}
	if f.hasCutEdges {
		f.pruneEdges()
	}
	f.resolvePhis()
	return f.removeNeedlessPhis()
}

// isReached reports whether some edge into a block may be taken, as far as the walk knows.
func (f *folder) isReached(block *ir.Block) bool {
	idom := f.dominators.Idom(block)
	if idom == nil || !f.hasCutEdges {
		return true
	}
	for _, pred := range f.dominators.Preds(block) {
		if f.mayTake(pred, block) && !f.dominators.Dominates(block, pred) {
			return f.states[idom.ID] == reached
		}
	}
	return false
}

func (f *folder) mayTake(from, to *ir.Block) bool {
	return f.states[from.ID] != unreached && (len(from.Succs) > 1 || from.Succs[0] == to)
}

func (f *folder) foldBlock(block *ir.Block) {
	f.block = block
	f.learnCondition()
	f.list = append(f.list[:0], block.Values...)
	block.Values = block.Values[:0]
	for _, v := range f.list {
		f.origin = v
		f.resolveArgs(v)
		var result *ir.Value
		if v.Op == ir.OpPhi {
			result = f.foldPhi(v)
		} else {
			f.useConditions(v)
			result = f.add(v)
		}
		if result != v {
			f.replace(v, result)
			f.dropped = append(f.dropped, v)
		}
	}
}

// add puts an instruction at the end of the block, unless it returns another value that serves as well.
func (f *folder) add(v *ir.Value) *ir.Value {
	if v.Op.Is(ir.Commutative) && goesSecond(v.Args[0], v.Args[1]) {
		v.Args[0], v.Args[1] = v.Args[1], v.Args[0]
	}
	if simpler := f.simplify(v); simpler != nil {
		return simpler
	}
	if f.lower != nil && v == f.origin {
		if lowered := f.lower(f, v); lowered != nil {
			return lowered
		}
	}
	known := f.inferBounds(v)
	if isNumber(v.Type) && known.max(v.Type) == 0 && isRepeatable(v) {
		return f.constant(v.Type, 0)
	}
	v.Block = f.block
	if isRepeatable(v) {
		if twin := f.findOrAdd(v); twin != v {
			return twin
		}
	}
	f.bounds = extended(f.bounds, v)
	f.bounds[v.ID] = known
	f.block.Values = append(f.block.Values, v)
	return v
}

// goesSecond orders the arguments of a commutative operation: a constant stands on the right.
func goesSecond(x, y *ir.Value) bool { return x.IsConst() && !y.IsConst() }

// isRepeatable reports whether v gives the same again, with no further effect.
func isRepeatable(v *ir.Value) bool {
	return v.Traits()&(ir.Reads|ir.Writes|ir.Convergent|ir.Pinned|ir.Terminator) == 0 &&
		v.Type != ir.Void && v.Op != ir.OpAsm
}

func (f *folder) simplify(v *ir.Value) *ir.Value {
	if v.Has(ir.Strict) {
		return nil
	}
	switch op := v.Op; {
	case op == ir.OpICmp:
		return f.simplifyCompare(v)
	case ir.OpAdd <= op && op <= ir.OpFunnelRight:
		return f.simplifyInteger(v)
	case ir.OpFAdd <= op && op <= ir.OpRint:
		return f.simplifyFloat(v)
	case ir.OpTrunc <= op && op <= ir.OpSpaceCast:
		return f.simplifyCast(v)
	}
	switch v.Op {
	case ir.OpSelect:
		return f.simplifySelect(v)
	case ir.OpExtract, ir.OpExtractLane:
		return f.simplifyExtract(v)
	case ir.OpInsert, ir.OpInsertLane:
		return f.simplifyInsert(v)
	case ir.OpIndex, ir.OpElement, ir.OpField:
		return f.simplifyStep(v)
	case ir.OpLoad, ir.OpStore, ir.OpMemCopy, ir.OpMemMove, ir.OpMemSet:
		return f.simplifyAccess(v)
	case ir.OpIntrinsic:
		return f.simplifyIntrinsic(v)
	case ir.OpFreeze:
		if x := v.Args[0]; f.forPTX || x.Op == ir.OpConst || x.Op == ir.OpFreeze {
			return x
		}
	case ir.OpExpect:
		if f.forPTX || v.Args[0].IsConst() {
			return v.Args[0]
		}
	case ir.OpAssume:
		if f.forPTX || isInt(v.Args[0], -1) {
			return removed
		}
	case ir.OpWarpSize:
		if f.forPTX {
			return f.constant(v.Type, int64(f.Module.Target.WarpSize()))
		}
	case ir.OpBranch, ir.OpSwitch:
		f.foldChoice(v)
	}
	return nil
}

// foldChoice changes a branch or a switch in place.
func (f *folder) foldChoice(v *ir.Value) {
	succs, test := f.block.Succs, v.Args[0]
	if negated, isNot := withConstant(test, ir.OpXor, -1); isNot && v.Op == ir.OpBranch {
		v.Args[0] = negated
		succs[0], succs[1] = succs[1], succs[0]
		return
	}
	if _, isKnown := f.number(test); !isKnown {
		return
	}
	taken := succs[0]
	if v.Op == ir.OpBranch && !isInt(test, -1) {
		taken = succs[1]
	}
	for i, label := range v.Args[1:] {
		if same(label, test) {
			taken = succs[1+i]
		}
	}
	makeJump(v, taken)
	f.hasCutEdges = true
}

// foldPhi returns the one value that comes in by the edges that can be taken, or else the phi.
func (f *folder) foldPhi(phi *ir.Value) *ir.Value {
	isForward := true
	only := f.onlyIncoming(phi, f.dominators, func(from *ir.Block) bool {
		isForward = isForward && f.states[from.ID] != unvisited
		return f.mayTake(from, f.block)
	})
	if only != nil && isForward {
		return only
	}
	if isForward {
		if twin := f.findOrAdd(phi); twin != phi {
			return twin
		}
	}
	f.bounds[phi.ID] = f.boundsOfPhi(phi)
	f.block.Values = append(f.block.Values, phi)
	return phi
}

// onlyIncoming returns the value that a phi always has, or nil. An undefined argument may be taken to be that value,
// if the value is there to be had.
func (f *function) onlyIncoming(phi *ir.Value, cfg *ir.CFG, counts func(from *ir.Block) bool) *ir.Value {
	var only *ir.Value
	hasUndefined := false
	for i, from := range phi.Edges() {
		switch arg := f.resolve(phi.Args[i]); {
		case !counts(from) || arg == phi:
		case isUndefined(arg):
			hasUndefined = true
		case only == nil:
			only = arg
		case !same(only, arg):
			return nil
		}
	}
	switch {
	case only == nil:
		return ir.Undef(phi.Type)
	case hasUndefined && only.Block != nil && (only.Block == phi.Block || !cfg.Dominates(only.Block, phi.Block)):
		return nil
	}
	return only
}

// removeNeedlessPhis handles those of loops, whose arguments the walk did not know in time.
func (f *function) removeNeedlessPhis() bool {
	const rounds = 4 // one phi may wait for that of an inner loop
	always := func(*ir.Block) bool { return true }
	for range rounds {
		hasFound := false
		for _, block := range f.Blocks {
			for _, phi := range block.Phis() {
				if f.resolve(phi) != phi {
					continue
				}
				if only := f.onlyIncoming(phi, f.graph(), always); only != nil {
					f.replace(phi, only)
					hasFound = true
				}
			}
		}
		if !hasFound {
			break
		}
	}
	return f.applyReplacements()
}

// What rules build with.

func (f *folder) newValue(op ir.Op, t *ir.Type, args ...*ir.Value) *ir.Value {
	v := f.NewValue(op, t, args...)
	v.Pos = f.origin.Pos
	v.Scope = f.origin.Scope
	return v
}

func (f *folder) build(op ir.Op, t *ir.Type, args ...*ir.Value) *ir.Value {
	return f.add(f.newValue(op, t, args...))
}

// apply builds an operation whose result has the type of its first argument.
func (f *folder) apply(op ir.Op, flags ir.Flags, args ...*ir.Value) *ir.Value {
	return f.add(f.newValue(op, args[0].Type, args...).With(flags))
}

func (f *folder) applyTo(op ir.Op, flags ir.Flags, x *ir.Value, n int64) *ir.Value {
	return f.apply(op, flags, x, f.constant(x.Type, n))
}

// intrinsic builds one whose result has the type of its first argument.
func (f *folder) intrinsic(name string, args ...*ir.Value) *ir.Value {
	v := f.newValue(ir.OpIntrinsic, args[0].Type, args...)
	v.Aux = &ir.Intrinsic{Name: name}
	return f.add(v)
}

// rebuild builds an instruction like v with other arguments.
func (f *folder) rebuild(v *ir.Value, t *ir.Type, args ...*ir.Value) *ir.Value {
	like := f.newValue(v.Op, t, args...).With(v.Flags)
	like.AuxInt = v.AuxInt
	like.Aux = v.Aux
	return f.add(like)
}

func (f *folder) constant(t *ir.Type, n int64) *ir.Value {
	return f.Module.ConstInt(t, wrap(n, t))
}

// number returns the signed value of an integer constant. It takes an undefined one to be 0.
func (f *folder) number(v *ir.Value) (n int64, isKnown bool) {
	if isUndefined(v) && isNumber(v.Type) {
		return 0, true
	}
	return v.Int()
}

// What rules match with.

// isNumber reports whether t is an integer that the rules can compute with.
func isNumber(t *ir.Type) bool { return t.Kind == ir.KindInt && t.Bits <= 64 }

// isInt reports whether v is the integer n. True is -1.
func isInt(v *ir.Value, n int64) bool {
	known, isKnown := v.Int()
	return isKnown && known == n
}

func isCompare(v *ir.Value, p ir.Predicate) bool { return v.Op == ir.OpICmp && v.AuxInt == int64(p) }

// byConstant matches the operation op on some x and a constant.
func byConstant(v *ir.Value, op ir.Op) (x *ir.Value, n int64, matches bool) {
	if v.Op != op {
		return nil, 0, false
	}
	n, matches = v.Args[1].Int()
	return v.Args[0], n, matches
}

// withConstant matches the operation op on some x and the constant n.
func withConstant(v *ir.Value, op ir.Op, n int64) (x *ir.Value, matches bool) {
	x, known, matches := byConstant(v, op)
	return x, matches && known == n
}

// otherArg matches the commutative operation op on known and something else.
func otherArg(v *ir.Value, op ir.Op, known *ir.Value) *ir.Value {
	switch {
	case v.Op != op:
		return nil
	case v.Args[0] == known:
		return v.Args[1]
	case v.Args[1] == known:
		return v.Args[0]
	}
	return nil
}
