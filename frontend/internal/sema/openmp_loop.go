package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// The iterations of an OpenMP loop, or of a collapsed nest, are numbered from 0, and libgomp deals out ranges of those
// numbers. For each range the private counters are worked out, and the innermost then steps as written:
//
//	for (i = a; i < b; i += s)      for (more = start(count, &n, &end); more; more = next(&n, &end))
//	  body                            for (i = a + n * s; n < end; ++n, i += s) body

// loopNest is the loops that a directive applies to.
type loopNest struct {
	levels []*canonicalLoop
	// innerCounters belong to collapsed loops whose bounds depend on an outer counter. Those run as they are written.
	innerCounters []*tree.Var
	count         reusable
	schedule      loopSchedule
}

type loopSchedule struct {
	kind  string
	chunk reusable
}

// canonicalLoop is one whose number of iterations is known when it starts. (OpenMP 5.1, 2.11.1)
type canonicalLoop struct {
	counter      *tree.Var
	isOwnCounter bool // the loop declares it
	start, count reusable
	op           token.Kind // += or -=
	step         reusable

	element *syntax.SimpleDecl // the variable of a range-based for, whose counter is its iterator
	body    syntax.Stmt
	hints   []syntax.LoopHint
}

// loopHead is the parts of "for (counter = start; counter test bound; counter op step)".
type loopHead struct {
	counter     *syntax.Name
	declaration syntax.Stmt // of the counter, or nil
	start       []syntax.Expr
	test        token.Kind
	bound       syntax.Expr
	op          token.Kind
	step        syntax.Expr // nil for 1
}

// readLoops evaluates the bounds, which is done once and outside the construct. It reports false after an error.
func (k *ompConstruct) readLoops() bool {
	errors := k.errorsMet()
	k.readSchedule()
	depth := k.loopConstant("collapse", 1)
	k.loopConstant("safelen", 1)
	k.loopConstant("simdlen", 1)

	s := k.chosenStmt(k.directive.Body)
	isRectangular := true
	for ; depth > 0 && k.errorsMet() == errors; depth-- {
		switch loop := s.(type) {
		case *syntax.RangeFor:
			isRectangular = isRectangular && !k.dependsOnCounters(loop.Range)
			if isRectangular {
				k.readRangeLoop(loop)
			}
			s = k.onlyStatement(loop.Body)
		case *syntax.Loop:
			head, ok := k.loopHead(loop)
			if !ok {
				return false
			}
			isRectangular = isRectangular && !k.dependsOnCounters(append(head.start, head.bound, head.step)...)
			if isRectangular {
				k.readLoop(loop, head)
			} else if v, isVar := k.quietLookup(head.counter).(*tree.Var); isVar && head.declaration == nil {
				k.loops.innerCounters = append(k.loops.innerCounters, v)
			}
			s = k.onlyStatement(loop.Body)
		case *syntax.BadStmt:
			return false
		default:
			k.expectedLoop(s)
		}
	}
	for _, name := range []string{"lastprivate", "linear"} {
		if clause := k.clause(name); clause != nil && !isRectangular {
			k.errorf(clause.Pos(), "'%s' is not supported where a collapsed loop may depend on an outer one", name)
		}
	}
	if k.errorsMet() > errors || k.loops.levels == nil {
		return false
	}
	count := k.index(1)
	for _, l := range k.loops.levels {
		count = k.op(token.Star, count, l.count())
	}
	k.loops.count = k.computed("count", count)
	return true
}

func (k *ompConstruct) expectedLoop(s syntax.Stmt) {
	if k.loops.levels != nil {
		k.errorf(s.Pos(), "'collapse' needs another 'for' loop here, with no other statement beside it")
		return
	}
	k.errorf(s.Pos(), "expected a 'for' loop after '#pragma omp %s'", k.directive.Name)
}

func (k *ompConstruct) readSchedule() {
	s := loopSchedule{kind: "static"}
	clause := k.clause("schedule")
	if clause != nil && clause.Word != "auto" {
		s.kind = clause.Word
	}
	if clause != nil && clause.Value != nil && (clause.Word == "auto" || clause.Word == "runtime") {
		k.errorf(clause.Pos(), "the schedule '%s' takes no chunk size", clause.Word)
	}
	defaultChunk := int64(1)
	if s.kind == "static" {
		defaultChunk = 0 // one range for each thread
	}
	s.chunk = k.computed("chunk", k.clauseValue("schedule", k.basic.size, defaultChunk))
	k.loops.schedule = s
}

// loopConstant returns the positive constant that a clause gives.
func (k *ompConstruct) loopConstant(name string, otherwise int64) int64 {
	clause := k.clause(name)
	if clause == nil {
		return otherwise
	}
	n, ok := k.integerConstant(clause.Value, "the argument of '"+name+"'")
	if ok && n <= 0 {
		k.errorf(clause.Pos(), "the argument of '%s' must be positive", name)
	}
	return n
}

// onlyStatement looks through the braces around one statement.
func (c *Checker) onlyStatement(s syntax.Stmt) syntax.Stmt {
	s = c.chosenStmt(s)
	block, isBlock := s.(*syntax.Block)
	if !isBlock {
		return s
	}
	stmts := slices.DeleteFunc(slices.Clone(block.Stmts), func(s syntax.Stmt) bool {
		x, isExpr := s.(*syntax.ExprStmt)
		return isExpr && x.X == nil
	})
	if len(stmts) != 1 {
		return s
	}
	return c.onlyStatement(stmts[0])
}

// dependsOnCounters reports whether any of some expressions, which may be nil, names the counter of an outer loop.
func (k *ompConstruct) dependsOnCounters(all ...syntax.Expr) bool {
	depends := false
	for _, l := range k.loops.levels {
		if l.element != nil {
			return true // they may name the variable of a range-based for, which is not declared yet
		}
		l.counter.Referenced = false
		for _, e := range all {
			depends = depends || e != nil && !k.succeeds(func() { k.unevaluatedOperand(e) })
		}
		depends = depends || l.counter.Referenced
		l.counter.Referenced = true
	}
	return depends
}

func (k *ompConstruct) loopHead(loop *syntax.Loop) (head loopHead, ok bool) {
	const prefix = "an OpenMP loop must "
	switch {
	case loop.Keyword != token.For:
		k.expectedLoop(loop)
	case !head.readStart(k.Checker, k.chosenStmt(loop.Init)):
		k.errorf(loop.Pos(), prefix+"start by giving one counter a value, as in 'int i = 0' or 'i = 0'")
	case !head.readTest(k.unambiguous(loop.Cond.X)):
		k.errorf(loop.Pos(), prefix+"compare its counter %s with a bound, by <, <=, >, >= or !=", head.counter.Ident)
	case !head.readStep(k.unambiguous(loop.Step)):
		k.errorf(loop.Pos(), prefix+"step its counter %s by adding or subtracting", head.counter.Ident)
	default:
		return head, true
	}
	return head, false
}

func (h *loopHead) isCounter(e syntax.Expr) bool {
	name := syntax.NameOf(syntax.Unparen(e))
	return name != nil && name.Ident == h.counter.Ident
}

func (h *loopHead) readStart(c *Checker, init syntax.Stmt) bool {
	switch s := init.(type) {
	case *syntax.DeclStmt:
		d, isSimple := s.Decl.(*syntax.SimpleDecl)
		if isSimple && len(d.Items) == 1 && d.Items[0].Init != nil {
			h.declaration = s
			h.counter = d.Items[0].Name
			h.start = slices.Clip(d.Items[0].Init.Args)
		}
	case *syntax.ExprStmt:
		if x, isBinary := c.unambiguous(s.X).(*syntax.Binary); isBinary && x.Op == token.Assign {
			h.counter = syntax.NameOf(syntax.Unparen(x.X))
			h.start = []syntax.Expr{x.Y}
		}
	}
	return h.counter != nil
}

func (h *loopHead) readTest(cond syntax.Expr) bool {
	x, isBinary := cond.(*syntax.Binary)
	if !isBinary {
		return false
	}
	mirrored, isTest := map[token.Kind]token.Kind{
		token.Lt: token.Gt, token.Le: token.Ge, token.Gt: token.Lt, token.Ge: token.Le, token.Ne: token.Ne,
	}[x.Op]
	if h.isCounter(x.X) {
		h.test = x.Op
		h.bound = x.Y
	} else if h.isCounter(x.Y) {
		h.test = mirrored
		h.bound = x.X
	}
	return isTest && h.bound != nil
}

func (h *loopHead) readStep(step syntax.Expr) bool {
	u, isUpdate := updateIn(step, h.isCounter)
	if !isUpdate || !h.isCounter(u.target) || u.op != token.Plus && (u.op != token.Minus || u.isReversed) {
		return false
	}
	h.op = withAssign(u.op)
	h.step = u.operand
	return true
}

func (k *ompConstruct) readLoop(loop *syntax.Loop, head loopHead) {
	l := &canonicalLoop{isOwnCounter: head.declaration != nil, op: head.op, body: loop.Body, hints: loop.Hints}
	if l.isOwnCounter {
		k.push(blockScope) // it ends with the block of the whole construct
		k.statement(head.declaration)
	}
	t := k.unevaluatedOperand(&syntax.NameExpr{Name: head.counter}).Type()
	if t.Kind == tree.Invalid {
		return
	}
	l.counter, _ = k.quietLookup(head.counter).(*tree.Var)
	isInteger := t.IsInteger() && t.Kind != tree.Bool && t.Size() <= k.basic.size.Size()
	if l.counter == nil || t.IsConst() || !isInteger && t.Kind != tree.Pointer && t.Kind != tree.Record {
		k.errorf(head.counter.Pos(), "the counter of an OpenMP loop must be a variable that is "+
			"an integer of up to 64 bits, a pointer or a random access iterator")
		return
	}
	t = t.Unqual
	if l.isOwnCounter {
		l.start = k.named(l.counter)
	} else {
		l.start = k.local("start", t, k.expr(head.start[0]))
	}

	var bound reusable
	stepType := k.basic.long
	switch {
	case isInteger:
		bound = k.computed("bound", k.converted(k.integerOutside(head.bound), t))
		stepType = k.promotedType(t)
	case t.Kind == tree.Pointer:
		bound = k.computed("bound", k.expr(head.bound))
	default:
		bound = k.local("bound", k.types.Unknown(tree.Auto, nil, nil, nil), k.expr(head.bound))
	}
	step := k.index(1)
	if head.step != nil {
		step = k.integerOutside(head.step)
	}
	l.step = k.computed("step", k.converted(step, stepType))
	k.countIterations(l, head.test, bound)
}

func (k *ompConstruct) readRangeLoop(loop *syntax.RangeFor) {
	begin, end := k.declareRange(loop)
	one := func() tree.Expr { return k.converted(k.index(1), k.basic.long) }
	l := &canonicalLoop{
		counter: begin, isOwnCounter: true, start: k.named(begin), op: token.PlusAssign, step: one,
		element: loop.Var, body: loop.Body, hints: loop.Hints,
	}
	k.countIterations(l, token.Ne, k.named(end))
}

// countIterations completes a loop and adds it to the nest. Unsigned arithmetic keeps the widest loops right.
func (k *ompConstruct) countIterations(l *canonicalLoop, test token.Kind, bound reusable) {
	if isBad(l.start(), bound(), l.step()) {
		return
	}
	goesUp := test == token.Lt || test == token.Le
	if test == token.Ne {
		step, isKnown := k.folded(l.step())
		if !isKnown || step.Int() != 1 && step.Int() != -1 {
			k.errorf(k.pos, "an OpenMP loop that tests with '!=' must step by 1 or -1")
			return
		}
		goesUp = (step.Int() == 1) == (l.op == token.PlusAssign)
	}
	low, high := l.start, bound
	if !goesUp {
		low, high = high, low
	}
	t := l.start().Type()
	wrapped := k.asIndex
	var distance tree.Expr
	if t.IsInteger() {
		wrapped = func(x tree.Expr) tree.Expr { return k.asIndex(k.converted(x, k.types.Integer(t.Size(), true))) }
		distance = wrapped(k.op(token.Minus, k.asIndex(high()), k.asIndex(low())))
	} else {
		distance = k.asIndex(k.op(token.Minus, high(), low()))
	}

	count := distance
	if test != token.Ne {
		stride := k.asIndex(l.step())
		if goesUp != (l.op == token.PlusAssign) {
			stride = k.op(token.Minus, k.index(0), stride)
		}
		if test == token.Lt || test == token.Gt {
			distance = k.op(token.Minus, distance, k.index(1))
		}
		count = k.op(token.Plus, k.op(token.Slash, distance, wrapped(stride)), k.index(1))
		count = k.either(k.op(test, l.start(), bound()), count, k.index(0))
	}
	l.count = k.computed("count", count)
	k.loops.levels = append(k.loops.levels, l)
}

// declareCounters makes those of the loops private.
func (k *ompConstruct) declareCounters() {
	for _, l := range k.loops.levels {
		t := l.start().Type().Unqual
		k.declareCopy(listed{l.counter, t, l.start}, t.Kind == tree.Record)
	}
	for _, v := range k.loops.innerCounters {
		k.declareCopy(listed{decl: v, t: v.Type.NonReference()}, false)
	}
}

// keepSimdCounters makes lastprivate those that no clause lists, since a simd loop leaves them as a plain one does.
func (k *ompConstruct) keepSimdCounters() {
	if !k.kinds.Has(syntax.OMPSimd) {
		return
	}
	counters := slices.Clone(k.loops.innerCounters)
	for _, l := range k.loops.levels {
		if !l.isOwnCounter {
			counters = append(counters, l.counter)
		}
	}
	for _, v := range counters {
		if k.listedIn[v] != "" {
			continue
		}
		original := func() tree.Expr { return k.outside(func() tree.Expr { return k.variableRef(v, k.pos) }) }
		k.last = append(k.last, lastPrivate{original, k.copies[v]})
		if first := k.loops.levels[0]; v == first.counter && k.kinds == syntax.OMPSimd {
			k.set(original(), first.start()) // for a loop that has no iteration
		}
	}
}

// shareIterations has run emit the work on each range that libgomp gives the thread.
func (k *ompConstruct) shareIterations(count reusable, schedule loopSchedule, run func(first, end reusable)) {
	prefix := "GOMP_loop_ull_" + schedule.kind
	if k.clause("ordered") != nil {
		prefix = "GOMP_loop_ull_ordered_" + schedule.kind
	}
	first := k.local("first", k.basic.size, k.index(0))
	end := k.local("end", k.basic.size, k.index(0))
	nextRange := func(name string, args ...tree.Expr) tree.Expr {
		args = append(args, k.pointerTo(first(), k.pos), k.pointerTo(end(), k.pos))
		return k.runtime(name, k.basic.boolean, args...)
	}
	args := []tree.Expr{k.boolConstant(true, k.pos), k.index(0), count(), k.index(1)}
	if schedule.kind != "runtime" {
		args = append(args, schedule.chunk())
	}
	more := k.local("more", k.basic.boolean, nextRange(prefix+"_start", args...))
	k.repeat(more(), k.op(token.Assign, more(), nextRange(prefix+"_next")), func() {
		run(first, k.computed("end", end()))
		k.when(k.op(token.Eq, end(), count()), k.copyOutLast)
	})
	k.perform("GOMP_loop_end_nowait")
}

// runIterations emits a range, as runs of the innermost loop, which the optimizer can then treat as it would any.
func (k *ompConstruct) runIterations(first, end reusable) {
	levels := k.loops.levels
	inner := levels[len(levels)-1]
	n := k.local("iteration", k.basic.size, first())
	k.repeat(k.op(token.Lt, n(), end()), nil, func() {
		rest := k.local("rest", k.basic.size, n())
		runEnd := end
		for _, l := range slices.Backward(levels[1:]) {
			within := k.computed("within", k.op(token.Percent, rest(), l.count()))
			k.do(k.op(token.SlashAssign, rest(), l.count()))
			k.moveCounter(l, within())
			if l == inner {
				loopEnd := k.computed("end", k.op(token.Plus, n(), k.op(token.Minus, l.count(), within())))
				runEnd = k.computed("end", k.either(k.op(token.Lt, loopEnd(), end()), loopEnd(), end()))
			}
		}
		k.moveCounter(levels[0], rest())

		step := k.after(k.unary(token.Inc, n(), false, k.pos), k.op(inner.op, k.counterOf(inner), inner.step()))
		loop := k.repeat(k.op(token.Lt, n(), runEnd()), step, func() {
			for _, v := range k.linear {
				k.moveFrom(k.named(v.private), v.start, token.PlusAssign, k.op(token.Star, n(), v.step()))
			}
			if inner.element != nil {
				k.declareElement(inner.element, inner.counter, k.pos)
			}
			k.emit(k.loopBody(inner.body))
		})
		loop.Hints = k.loopHints(inner.hints)
		// LLVM vectorizes other loops unasked, and would warn of each that it was asked for and could not do.
		if k.kinds.Has(syntax.OMPSimd) && k.reducesFloats {
			loop.Hints = append(loop.Hints, tree.LoopHint{Name: "vectorize.enable", Type: "i1", Value: 1})
		}
	})
}

func (k *ompConstruct) counterOf(l *canonicalLoop) tree.Expr { return k.named(k.copies[l.counter])() }

// moveCounter gives a counter the value that it has after n iterations of its loop.
func (k *ompConstruct) moveCounter(l *canonicalLoop, n tree.Expr) {
	k.moveFrom(func() tree.Expr { return k.counterOf(l) }, l.start, l.op, k.op(token.Star, n, k.asIndex(l.step())))
}

// moveFrom emits "x = start; x op distance;", where the distance has wrapped around if it is negative.
func (k *ompConstruct) moveFrom(x, start reusable, op token.Kind, distance tree.Expr) {
	k.set(x(), start())
	if !x().Type().IsInteger() {
		distance = k.converted(distance, k.basic.long)
	}
	k.do(k.op(op, x(), distance))
}

// finishCounters gives them the values that the loops as written would leave.
func (k *ompConstruct) finishCounters() {
	for _, l := range k.loops.levels {
		k.moveCounter(l, l.count())
	}
}
