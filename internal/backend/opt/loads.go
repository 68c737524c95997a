package opt

// The pass "loads" replaces a load by the value that an earlier load or store of the same place has had, if nothing in
// between may have changed it.
//
// It walks the dominator tree with a log of the writes on the way down. Where paths join, the log gets the writes on
// all of them. Each search of the log is bounded, so a load stays if it is too far from its twin.

import (
	"slices"

	"gocc/internal/core/ir"
)

const (
	longestSearch = 256 // in the log
	largestRegion = 256 // in blocks between a join and its dominator
)

// A write is an entry of the log.
type write struct {
	at location
	// Without a location, a fence changes all that is not hidden, and else everything has changed.
	isFence bool
}

type address struct {
	base   *ir.Value
	offset int64
}

// content is what an address is known to hold.
type content struct {
	value *ir.Value
	lane  int64 // of the value, or -1 for all of it
	since int   // the length of the log
}

type forwarder struct {
	*function
	aliases *aliases
	b       *ir.Builder

	log      []write
	contents map[address]content
	undo     []overwritten
	visited  []*ir.Block // by ID, the join whose region a block was last found in
	writes   [][]write   // by ID, once a block's are known
}

type overwritten struct {
	address address
	old     content
}

// forwardOwnLoads is the pass for a function whose variables are not all promoted. What it finds in them may decide
// branches, or lead to other variables. Elsewhere it can wait until the function is in its last place.
func forwardOwnLoads(f *function) bool { return f.hasAlloca() && forwardLoads(f) }

func forwardLoads(f *function) bool {
	if !hasRepeatedAccess(f) {
		return false
	}
	w := &forwarder{
		function: f, aliases: f.findAliases(), b: ir.NewBuilder(f.Func), contents: map[address]content{},
		visited: make([]*ir.Block, f.NumBlocks()), writes: make([][]write, f.NumBlocks()),
	}
	type visit struct {
		block     *ir.Block
		log, undo int
	}
	var path []visit
	cfg := f.graph()
	for _, block := range cfg.TreeOrder() {
		for len(path) > 0 && path[len(path)-1].block != cfg.Idom(block) {
			left := path[len(path)-1]
			w.log = w.log[:left.log]
			w.undoTo(left.undo)
			path = path[:len(path)-1]
		}
		path = append(path, visit{block, len(w.log), len(w.undo)})
		w.logJoin(block)
		w.forwardIn(block)
	}
	hasReplaced := len(f.replacements) > 0
	f.resolvePhis()
	return hasReplaced
}

// hasRepeatedAccess reports whether two accesses, one of them a load, may have the same base. Most functions have none.
func hasRepeatedAccess(f *function) bool {
	isAccessed := cleared(f.marks, f.NumValues())
	f.marks = isAccessed
	for v := range f.Values() {
		if accessedType(v) == nil {
			continue
		}
		base, _ := splitOffset(v.Args[len(v.Args)-1])
		if isAccessed[base.ID] {
			return true
		}
		isAccessed[base.ID] = true
	}
	return false
}

func (w *forwarder) undoTo(n int) {
	for _, o := range slices.Backward(w.undo[n:]) {
		if o.old.value == nil {
			delete(w.contents, o.address)
		} else {
			w.contents[o.address] = o.old
		}
	}
	w.undo = w.undo[:n]
}

// appendWrites adds those of an instruction to a log.
func (a *aliases) appendWrites(log []write, v *ir.Value) []write {
	if at, writes := a.written(v); writes {
		log = append(log, write{at: at})
	}
	if isFence(v) {
		log = append(log, write{isFence: true})
	}
	return log
}

// logJoin adds the writes on all paths from a block's immediate dominator to the block.
func (w *forwarder) logJoin(join *ir.Block) {
	cfg := w.graph()
	if len(cfg.Preds(join)) < 2 {
		return
	}
	start := len(w.log)
	w.visited[cfg.Idom(join).ID] = join
	work := []*ir.Block{join}
	for i := 0; i < len(work); i++ {
		for _, pred := range cfg.Preds(work[i]) {
			if w.visited[pred.ID] != join {
				w.visited[pred.ID] = join
				work = append(work, pred)
				w.log = append(w.log, w.writesIn(pred)...)
			}
		}
		if len(work) > largestRegion || len(w.log)-start > longestSearch {
			w.log = append(w.log[:start], write{})
			return
		}
	}
}

func (w *forwarder) writesIn(block *ir.Block) []write {
	if w.writes[block.ID] == nil {
		writes := []write{}
		for _, v := range block.Values {
			if len(writes) <= longestSearch {
				writes = w.aliases.appendWrites(writes, v)
			}
		}
		w.writes[block.ID] = writes
	}
	return w.writes[block.ID]
}

func (w *forwarder) forwardIn(block *ir.Block) {
	for _, v := range w.refill(w.b, block) {
		w.resolveArgs(v)
		t := accessedType(v)
		if t == nil || !isPlain(v) {
			w.log = w.aliases.appendWrites(w.log, v)
			w.b.Add(v)
			continue
		}
		at := w.aliases.locationOf(v, len(v.Args)-1)
		if v.Op == ir.OpStore {
			w.log = append(w.log, write{at: at})
			w.remember(at, v.Args[0])
		} else if known := w.recall(v, at); known != nil {
			w.replace(v, known)
			continue
		} else {
			w.remember(at, v)
		}
		w.b.Add(v)
	}
}

func (w *forwarder) remember(at location, v *ir.Value) {
	set := func(offset, lane int64) {
		key := address{at.base, offset}
		w.undo = append(w.undo, overwritten{key, w.contents[key]})
		w.contents[key] = content{v, lane, len(w.log)}
	}
	set(at.offset, -1)
	if t := v.Type; t.IsVector() && t.Elem.Bits >= 8*wordSize {
		for lane := int64(1); lane < t.Len; lane++ {
			set(at.offset+offsetOfPart(w.Module, t, lane), lane)
		}
	}
}

// recall returns the value of a load, or nil.
func (w *forwarder) recall(load *ir.Value, at location) *ir.Value {
	known := w.contents[address{at.base, at.offset}]
	if known.value == nil || !w.aliases.neverChanges(load, at) && w.aliases.mayChange(at, w.log[known.since:]) {
		return nil
	}
	t := known.value.Type
	if t == load.Type && known.lane < 0 {
		return known.value
	}
	isLane := !isScalar(t) && t.IsVector()
	if isLane {
		t = t.Elem
	}
	if !isScalar(t) || !isScalar(load.Type) || !isCuttable(t) || !isCuttable(load.Type) || t == ir.I1 ||
		w.Module.AccessSize(t) != at.size {
		return nil
	}
	standAt(w.b, load)
	if isLane {
		return reinterpret(w.b, extractPart(w.b, known.value, max(known.lane, 0)), load.Type)
	}
	return reinterpret(w.b, known.value, load.Type)
}

// mayChange reports whether any of some writes may change a location.
func (a *aliases) mayChange(at location, writes []write) bool {
	if len(writes) > longestSearch {
		return true
	}
	return slices.ContainsFunc(writes, func(w write) bool {
		if w.at.base == nil {
			return !w.isFence || !a.isHidden(at)
		}
		return a.mayOverlap(at, w.at)
	})
}
