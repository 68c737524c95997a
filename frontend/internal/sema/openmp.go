package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// An OpenMP construct becomes ordinary statements that call libgomp, and a tree.Region where other threads run it:
//
//	#pragma omp single private(x)       if (GOMP_single_start()) { T x; f(x); }
//	f(x);                               GOMP_barrier();
//
// The other openmp_*.go have what its variables, loops, tasks and atomic statements become.

// ompConstruct is one whose directive is being checked.
type ompConstruct struct {
	ompWriter
	directive *syntax.Directive
	kinds     syntax.Constructs
	outer     *ompConstruct // around it in the same function, or nil
	sharing
	loops loopNest
}

// ignoresDirectives reports whether the code is the device's, in which nvcc has no OpenMP either.
func (c *Checker) ignoresDirectives() bool {
	return c.fn != nil && (c.fn.Side == tree.Device || c.fn.Side == tree.Kernel)
}

func (c *Checker) newConstruct(d *syntax.Directive) *ompConstruct {
	k := &ompConstruct{ompWriter: ompWriter{c, d.Pos()}, directive: d, kinds: d.Constructs}
	if c.fn != nil {
		k.outer = c.fn.omp
	}
	if c.Lang.OpenMP == lang.OpenMPSimd {
		k.kinds &= syntax.OMPSimd
	}
	return k
}

// directiveDeclaration checks one that stands outside functions.
func (c *Checker) directiveDeclaration(d *syntax.Directive) {
	switch d.Constructs {
	case 0:
		// That has been reported.
	case syntax.OMPThreadPrivate:
		c.newConstruct(d).threadPrivate()
	default:
		c.errorf(d.Pos(), "'#pragma omp %s' can stand only in a function", d.Name)
	}
}

func (c *Checker) directiveStatement(d *syntax.Directive) {
	if d.Constructs == 0 || c.ignoresDirectives() {
		c.emit(c.subStatement(d.Body))
		return
	}
	if _, declares := c.chosenStmt(d.Body).(*syntax.DeclStmt); declares {
		c.errorf(d.Body.Pos(), "expected a statement after '#pragma omp %s', and not a declaration", d.Name)
		return
	}
	k := c.newConstruct(d)
	k.checkNesting()
	c.emit(c.nested(k.lower))
}

// clause returns the first of a name, or nil.
func (k *ompConstruct) clause(name string) *syntax.Clause {
	i := slices.IndexFunc(k.directive.Clauses, func(c syntax.Clause) bool { return c.Name == name })
	if i < 0 {
		return nil
	}
	return &k.directive.Clauses[i]
}

// checkNesting refuses the constructs that would wait for threads which cannot come. (OpenMP 5.1, 2.22)
func (k *ompConstruct) checkNesting() {
	const forOneThread = syntax.OMPWorksharing | syntax.OMPTask | syntax.OMPCritical | syntax.OMPOrdered |
		syntax.OMPMaster | syntax.OMPMasked
	if k.kinds.Has(syntax.OMPParallel) {
		return
	}
	needsTeam := k.kinds.Has(syntax.OMPWorksharing | syntax.OMPBarrier)
	needsOrderedLoop := k.kinds == syntax.OMPOrdered && k.clause("simd") == nil
	for o := k.outer; o != nil; o = o.outer {
		switch {
		case needsTeam && o.kinds.Has(forOneThread):
			k.errorf(k.pos, "'#pragma omp %s' cannot stand in '#pragma omp %s' without a 'parallel' between them",
				k.directive.Name, o.directive.Name)
			return
		case needsOrderedLoop && o.kinds.Has(forOneThread|syntax.OMPParallel):
			if o.clause("ordered") == nil {
				k.errorf(k.pos, "'#pragma omp ordered' must stand in a loop that has the clause 'ordered'")
			}
			return
		case o.kinds.Has(syntax.OMPParallel):
			return
		}
	}
}

func (k *ompConstruct) lower() {
	if k.kinds.Has(syntax.OMPFor|syntax.OMPSimd) && !k.readLoops() {
		return
	}
	if k.kinds.Has(syntax.OMPParallel) {
		k.parallel()
		return
	}
	switch k.kinds {
	case syntax.OMPSimd:
		k.inPlace(k.withCopies)
	case syntax.OMPFor, syntax.OMPFor | syntax.OMPSimd, syntax.OMPSections:
		k.inPlace(k.withCopies)
		k.closingBarrier()
	case syntax.OMPSingle:
		k.single()
	case syntax.OMPMaster, syntax.OMPMasked:
		k.inPlace(k.work)
	case syntax.OMPCritical:
		k.critical()
	case syntax.OMPOrdered:
		k.ordered()
	case syntax.OMPAtomic:
		k.atomicStatement()
	case syntax.OMPTask:
		k.task()
	case syntax.OMPTaskGroup:
		k.between("GOMP_taskgroup_start", "GOMP_taskgroup_end")
	case syntax.OMPBarrier:
		k.perform("GOMP_barrier")
	case syntax.OMPTaskWait:
		k.perform("GOMP_taskwait")
	case syntax.OMPTaskYield:
		k.perform("GOMP_taskyield")
	case syntax.OMPFlush:
		order := k.intConstant(int64(tree.SequentiallyConsistent), k.pos)
		k.do(&tree.Atomic{Typed: prvalue(k.basic.void, k.pos), Op: tree.AtomicFence, Order: order})
	case syntax.OMPThreadPrivate:
		k.threadPrivate()
	case syntax.OMPSection:
		k.errorf(k.pos, "'#pragma omp section' can stand only in the block of '#pragma omp sections'")
	}
}

// structuredBlock checks code that belongs to the construct, and has one way in and one way out.
func (k *ompConstruct) structuredBlock(check func()) *tree.Block {
	f := k.fn
	loops, switching := f.loops, f.switching
	f.loops = 0
	f.switching = nil
	f.omp = k
	block := k.nested(func() {
		k.guardRegion(k.pos, "jump enters an OpenMP construct")
		f.live.isSealed = true
		k.begin(f.block, k.nextOrder())
		k.withoutSuspension("an OpenMP construct", check)
	})
	f.loops = loops
	f.switching = switching
	f.omp = k.outer
	return block
}

// refuseInConstruct is for what would leave a structured block.
func (c *Checker) refuseInConstruct(pos source.Pos, what string) {
	if c.fn != nil && c.fn.omp != nil {
		c.errorf(pos, "%s is not allowed in '#pragma omp %s'", what, c.fn.omp.directive.Name)
	}
}

// breakLeavesConstruct reports whether a break here would end a structured block, or a loop that threads share.
func (f *body) breakLeavesConstruct() bool {
	if f.omp == nil || f.switching != nil {
		return false
	}
	return f.loops == 0 || f.loops == 1 && f.omp.kinds.Has(syntax.OMPFor|syntax.OMPSimd)
}

func (k *ompConstruct) inPlace(check func()) {
	k.emit(&tree.Region{Kind: tree.InPlace, Body: k.structuredBlock(check)})
}

// withCopies emits the work between the start and the end of the variables that the clauses make private.
func (k *ompConstruct) withCopies() {
	k.declareCopies()
	k.work()
	k.combineReductions()
}

// work emits what one thread does of the directive's statement.
func (k *ompConstruct) work() {
	body := func() { k.emit(k.subStatement(k.directive.Body)) }
	switch {
	case k.kinds.Has(syntax.OMPFor):
		k.shareIterations(k.loops.count, k.loops.schedule, k.runIterations)
	case k.kinds.Has(syntax.OMPSimd):
		k.runIterations(k.fixed(0), k.loops.count)
		k.when(k.op(token.Ne, k.loops.count(), k.index(0)), k.copyOutLast)
	case k.kinds.Has(syntax.OMPSections):
		k.sections()
	case k.kinds.Has(syntax.OMPMaster | syntax.OMPMasked):
		thread := k.runtime("omp_get_thread_num", k.basic.integer)
		k.when(k.op(token.Eq, thread, k.clauseValue("filter", k.basic.integer, 0)), body)
	default:
		body()
	}
}

func (k *ompConstruct) closingBarrier() {
	if k.clause("nowait") == nil {
		k.perform("GOMP_barrier")
	}
}

// clauseValue returns the integer that a clause gives, which is evaluated outside the construct.
func (k *ompConstruct) clauseValue(name string, t *tree.Type, otherwise int64) tree.Expr {
	clause := k.clause(name)
	if clause == nil || clause.Value == nil {
		return k.converted(k.intConstant(otherwise, k.pos), t)
	}
	return k.converted(k.integerOutside(clause.Value), t)
}

func (k *ompConstruct) integerOutside(e syntax.Expr) tree.Expr {
	x := k.contextualIntegral(k.outside(func() tree.Expr { return k.expr(e) }))
	if !isBad(x) && !x.Type().IsUnscopedIntegral() {
		return k.badf(syntax.Start(e), "'#pragma omp %s' needs an integer here, not %s", k.directive.Name, x.Type())
	}
	return x
}

// ifClause returns the condition that applies to one of the constructs, or true.
func (k *ompConstruct) ifClause(construct string) tree.Expr {
	for _, clause := range k.directive.Clauses {
		if clause.Name == "if" && (clause.Word == "" || clause.Word == construct) {
			return k.condition(k.expr(clause.Value))
		}
	}
	return k.boolConstant(true, k.pos)
}

// parallel also emits the construct that is combined with it. The end of the team stands for that one's barrier.
func (k *ompConstruct) parallel() {
	const byDefault = 0
	binding := int64(byDefault)
	if clause := k.clause("proc_bind"); clause != nil {
		binding = map[string]int64{"primary": 2, "master": 2, "close": 3, "spread": 4}[clause.Word]
	}
	isParallel := k.ifClause("parallel")
	wanted := k.clauseValue("num_threads", k.basic.integer, byDefault)
	threads := k.either(isParallel, wanted, k.intConstant(1, k.pos))
	copyIn := k.prepareCopyIn()
	body := k.structuredBlock(func() {
		copyIn()
		k.withCopies()
	})
	k.emit(&tree.Region{Kind: tree.ByTeam, Args: []tree.Expr{threads, k.intConstant(binding, k.pos)}, Body: body})
}

// sections shares out the parts of a block as the iterations of a loop, one at a time.
func (k *ompConstruct) sections() {
	block, isBlock := k.chosenStmt(k.directive.Body).(*syntax.Block)
	if !isBlock {
		k.errorf(k.directive.Body.Pos(), "expected a block after '#pragma omp %s'", k.directive.Name)
		return
	}
	var parts [][]syntax.Stmt
	for i, s := range block.Stmts {
		d, isDirective := s.(*syntax.Directive)
		isDivider := isDirective && d.Constructs == syntax.OMPSection
		if isDivider || i == 0 {
			parts = append(parts, nil)
		}
		if !isDivider {
			parts[len(parts)-1] = append(parts[len(parts)-1], s)
		}
	}
	k.shareIterations(k.fixed(int64(len(parts))), loopSchedule{"dynamic", k.fixed(1)}, func(number, _ reusable) {
		for i, part := range parts {
			k.when(k.op(token.Eq, number(), k.index(int64(i))), func() {
				k.guardRegion(k.pos, "jump enters an OpenMP section")
				k.fn.live.isSealed = true
				k.statements(part)
			})
		}
	})
}

func (k *ompConstruct) single() {
	run := func() { k.inPlace(k.withCopies) }
	if k.clause("copyprivate") == nil {
		k.when(k.runtime("GOMP_single_start", k.basic.boolean), run)
		k.closingBarrier()
		return
	}
	if k.clause("nowait") != nil {
		k.errorf(k.pos, "the clause 'copyprivate' cannot stand with 'nowait'")
	}
	k.broadcast(run)
}

// critical locks through the variable that GCC makes of its name, so that it holds across objects.
func (k *ompConstruct) critical() {
	named := k.clause("critical")
	if named == nil {
		k.between("GOMP_critical_start", "GOMP_critical_end")
		return
	}
	name := k.Names.Intern(".gomp_critical_user_" + named.Word)
	lock, isDeclared := k.cLinkage[name].(*tree.Var)
	if !isDeclared {
		lock = k.registerVar(newVar(tree.Entity{Name: name, Pos: k.pos, Parent: k.global.owner}, k.anyPointer()))
		lock.Storage = tree.HostMemory
		lock.ExternC = true
		lock.Defined = true
		lock.Linkage = tree.Weak
		k.cLinkage[name] = lock
	}
	k.between("GOMP_critical_name_start", "GOMP_critical_name_end", func() tree.Expr {
		return k.pointerTo(k.named(lock)(), k.pos)
	})
}

func (k *ompConstruct) ordered() {
	if k.clause("simd") != nil && k.clause("threads") == nil {
		k.inPlace(k.work) // a simd loop keeps the order of what depends on each other anyway
		return
	}
	k.between("GOMP_ordered_start", "GOMP_ordered_end")
}

// between emits the directive's statement between two calls.
func (k *ompConstruct) between(start, end string, args ...reusable) {
	call := func(name string) {
		var values []tree.Expr
		for _, arg := range args {
			values = append(values, arg())
		}
		k.perform(name, values...)
	}
	call(start)
	k.inPlace(k.work)
	call(end)
}

// visitDirective binds the names in the clauses of a template's directive.
func (p *firstPhase) visitDirective(d *syntax.Directive) {
	for _, clause := range d.Clauses {
		p.visitWhole(clause.Value)
		for _, item := range clause.Items {
			p.visitWhole(item.X)
			for _, s := range item.Sections {
				p.visitWhole(s.Lower)
				p.visitWhole(s.Length)
			}
		}
	}
	p.visitSubStatement(d.Body)
}
