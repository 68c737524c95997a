package opt

// This file orders the work on a module: callees before callers, and side by side what does not depend on each other.

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"gocc/internal/core/ir"
)

// A program is the graph of a module's symbols that its roots reach.
type program struct {
	nodes map[*ir.Symbol]*node
	// floors holds groups of functions. Those of a group lead to each other, and else only to lower floors.
	floors [][]group

	stack []*node // of the search
}

// A group is a strongly connected component of the graph. One goroutine optimises its functions in order.
type group []*ir.Func

type node struct {
	symbol *ir.Symbol
	uses   int // how often other definitions mention it

	// These are set once the function is simplified.
	size              int
	canBeInlined      bool
	keepsRestrictions bool // see restrict.go

	// Tarjan's search uses these.
	number, lowest int
	isOnStack      bool
	floor          int
}

// isRoot reports whether a symbol stays even if nothing refers to it.
func isRoot(s *ir.Symbol, closed bool) bool {
	switch {
	case !s.IsDefined():
		return s.Used
	case s.Used || s.Func != nil && s.Func.Flags.Has(ir.Kernel) || s.Global != nil && s.Global.HostVisible:
		return true
	case closed && s.Func != nil:
		return false
	}
	return !s.Linkage.IsLocal() && s.Linkage != ir.LinkOnce
}

// newProgram also removes the symbols that are not reached.
func newProgram(m *ir.Module, closed bool) *program {
	p := &program{nodes: make(map[*ir.Symbol]*node, len(m.Funcs)+len(m.Globals))}
	for s := range m.Symbols() {
		if isRoot(s, closed) {
			p.visit(s)
		}
	}
	for _, hook := range slices.Concat(m.Constructors, m.Destructors) {
		p.visit(&hook.Func.Symbol)
	}
	m.RemoveSymbols(func(s *ir.Symbol) bool { return p.nodes[s] == nil })
	return p
}

func (p *program) visit(s *ir.Symbol) *node {
	if known := p.nodes[s]; known != nil {
		return known
	}
	n := &node{symbol: s, number: len(p.nodes), lowest: len(p.nodes), isOnStack: true}
	p.nodes[s] = n
	depth := len(p.stack)
	p.stack = append(p.stack, n)
	visitMentions(s, func(mentioned *ir.Symbol) {
		to := p.visit(mentioned)
		to.uses++
		if to.isOnStack {
			n.lowest = min(n.lowest, to.lowest)
		} else {
			n.floor = max(n.floor, to.floor+1)
		}
	})
	if n.lowest == n.number {
		p.addGroup(p.stack[depth:])
		p.stack = p.stack[:depth]
	}
	return n
}

func visitMentions(s *ir.Symbol, visit func(*ir.Symbol)) {
	switch {
	case s.AliasOf != nil:
		visit(s.AliasOf)
	case s.Func != nil:
		for v := range s.Func.Values() {
			v.VisitSymbols(visit)
		}
	case s.IsDefined():
		s.Global.Init.VisitSymbols(visit)
	}
}

func (p *program) addGroup(members []*node) {
	floor := 0
	for _, n := range members {
		floor = max(floor, n.floor)
	}
	var functions group
	for _, n := range slices.Backward(members) {
		n.isOnStack = false
		n.floor = floor
		if f := n.symbol.Func; f != nil && f.HasBody() && isOptimizable(f) {
			functions = append(functions, f)
		}
	}
	for len(p.floors) <= floor {
		p.floors = append(p.floors, nil)
	}
	if functions != nil {
		p.floors[floor] = append(p.floors[floor], functions)
	}
}

// finish records that a function is simplified, and will not change while its callers are.
func (p *program) finish(f *function) {
	f.Renumber()
	f.cfg = nil
	n := p.nodes[&f.Symbol]
	n.size = size(f.Func)
	n.canBeInlined = !f.Flags.Has(ir.NoInline|ir.Kernel) && isCopyable(f.Func)
	n.keepsRestrictions = n.canBeInlined && canKeepRestrictions(f)
}

// finished returns the callee of a direct call, if that is simplified and may be inlined there.
func (p *program) finished(call *ir.Value) *node {
	callee := p.nodes[&call.Callee().Symbol]
	if !callee.canBeInlined || call.Aux.(*ir.Call).Flags.Has(ir.NoInline) {
		return nil
	}
	return callee
}

// A crew runs jobs on several goroutines, each of which has a workspace.
type crew struct {
	ctx    context.Context
	spaces []*workspace
}

// idleWorkspaces saves a process that compiles many small kernels from growing the tables anew for each.
var idleWorkspaces = sync.Pool{New: func() any { return new(workspace) }}

func newCrew(ctx context.Context) *crew { return &crew{ctx: ctx} }

func (c *crew) hire(hands int) {
	for len(c.spaces) < hands {
		w := idleWorkspaces.Get().(*workspace)
		w.ctx = c.ctx
		c.spaces = append(c.spaces, w)
	}
}

// dismiss must not follow a panic, which may leave a workspace in the middle of a pass.
func (c *crew) dismiss() {
	for _, w := range c.spaces {
		idleWorkspaces.Put(w)
	}
}

// run calls job for each function of each group. A panic in one goes on in the caller.
func (c *crew) run(groups []group, job func(*workspace, *ir.Func)) {
	var next atomic.Int64
	work := func(w *workspace) {
		for i := next.Add(1) - 1; i < int64(len(groups)) && w.ctx.Err() == nil; i = next.Add(1) - 1 {
			for _, f := range groups[i] {
				job(w, f)
			}
		}
	}
	// Waking a thread takes as long as optimising a few hundred instructions.
	const worthAThread = 1000
	values := 0
	for _, functions := range groups {
		values += functions[0].NumValues()
	}
	hands := max(min(runtime.GOMAXPROCS(0), len(groups), values/worthAThread), 1)
	c.hire(hands)
	if hands == 1 {
		work(c.spaces[0])
		return
	}

	var all sync.WaitGroup
	var repanic atomic.Pointer[func()]
	for i := range hands {
		all.Go(func() {
			defer func() {
				if fault := recover(); fault != nil {
					again := func() { panic(fault) }
					repanic.Store(&again)
				}
			}()
			work(c.spaces[i])
		})
	}
	all.Wait()
	if again := repanic.Load(); again != nil {
		(*again)()
	}
}
