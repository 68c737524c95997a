package sema

import (
	"strings"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// A variable that is private to an OpenMP construct is a new local one, which its name means within the construct.
// A shared variable is simply itself. Data members can be listed too. (OpenMP 5.1, 2.21)

// sharing is what a construct has made of the variables around it.
type sharing struct {
	start      int32       // the order of the last declaration before its block
	prologue   *tree.Block // where its copies are declared
	taskCopies *tree.Block // where a task's firstprivate ones are; nil in other constructs

	copies   map[tree.Decl]*tree.Var
	listedIn map[tree.Decl]string // the clause

	last       []lastPrivate
	linear     []linearVariable
	reductions []func() // each combines one copy with its original

	reducesFloats bool
}

// listed is a variable or member in a clause.
type listed struct {
	decl     tree.Decl
	t        *tree.Type
	original reusable // what it means around the construct
}

type lastPrivate struct {
	original reusable
	private  *tree.Var
}

// linearVariable is start + n * step in iteration n.
type linearVariable struct {
	private     *tree.Var
	start, step reusable
}

func (s *sharing) begin(prologue *tree.Block, start int32) {
	s.prologue = prologue
	s.start = start
	s.copies = map[tree.Decl]*tree.Var{}
	s.listedIn = map[tree.Decl]string{}
}

// outside checks an expression as if it stood just before the construct.
func (k *ompConstruct) outside(check func() tree.Expr) tree.Expr {
	if k.fn == nil {
		return check()
	}
	inside := k.fn.omp
	k.fn.omp = k.outer
	x := check()
	k.fn.omp = inside
	return x
}

// declares reports whether d is a variable of the construct's own block.
func (k *ompConstruct) declares(d tree.Decl) bool {
	return d.Info().Parent == tree.Decl(k.fn.Func) && d.Info().Order > k.start
}

// copyOfDecl returns the private variable that d stands for in the construct, or nil if it stands for itself.
func (k *ompConstruct) copyOfDecl(d tree.Decl, pos source.Pos) *tree.Var {
	for ; k != nil && !k.declares(d); k = k.outer {
		if k.copies[d] == nil && k.listedIn[d] == "" && k.mayRun() {
			k.applyDefault(d, pos)
		}
		if private := k.copies[d]; private != nil {
			return private
		}
	}
	return nil
}

// privateMember returns what stands for a member of x, if x is *this and a clause has listed the member, or else nil.
func (k *ompConstruct) privateMember(x tree.Expr, field tree.Decl, pos source.Pos) tree.Expr {
	if !k.isOwnObject(x) {
		return nil
	}
	if private := k.copyOfDecl(field, pos); private != nil {
		return k.plainRef(private, pos)
	}
	return nil
}

func (c *Checker) isOwnObject(x tree.Expr) bool {
	object, isDeref := x.(*tree.Deref)
	if !isDeref {
		return false
	}
	switch pointer := object.X.(type) {
	case *tree.This:
		return true
	case *tree.Load:
		captured, isMember := pointer.X.(*tree.Member)
		return isMember && c.fn.lambda != nil && captured.Field == c.fn.lambda.thisField
	}
	return false
}

// defaultSharing returns the word of the clause default, if that applies to d.
func (k *ompConstruct) defaultSharing(d tree.Decl) string {
	clause := k.clause("default")
	v, isVar := d.(*tree.Var)
	// The compiler's own variables, such as the length of an array, have a dot in their names.
	if clause == nil || !isVar || v.ThreadLocal || v.Type.IsConst() && clause.Word != "firstprivate" ||
		strings.Contains(k.text(v.Name), ".") {
		return ""
	}
	return clause.Word
}

// applyDefault decides on a variable that no clause lists, at its first use.
func (k *ompConstruct) applyDefault(d tree.Decl, pos source.Pos) {
	rule := k.defaultSharing(d)
	if rule == "" && k.kinds == syntax.OMPTask && k.isPrivateAround(d) {
		rule = "firstprivate"
	}
	if rule == "" || rule == "shared" {
		return
	}
	k.listedIn[d] = "default"
	if rule == "none" {
		k.errorf(pos, "variable %s must be listed in a clause, because of 'default(none)'", d.Info().Name).
			note(k.pos, "the directive is here")
		return
	}
	original := func() tree.Expr {
		if v, isVar := d.(*tree.Var); isVar {
			return k.outside(func() tree.Expr { return k.variableRef(v, pos) })
		}
		return k.plainRef(k.outer.copyOfDecl(d, pos), pos)
	}
	f := k.fn
	block, live := f.block, f.live
	f.block = k.prologue
	if x := original(); !isBad(x) {
		k.declareCopy(listed{d, x.Type(), original}, rule == "firstprivate")
	}
	f.block = block
	f.live = live
}

// isPrivateAround reports whether d is not shared by the whole team where a task is made, and so is copied for it.
func (k *ompConstruct) isPrivateAround(d tree.Decl) bool {
	v, isVar := d.(*tree.Var)
	isAutomatic := isVar && v.Storage == tree.Automatic && v.Parent == tree.Decl(k.fn.Func)
	for o := k.outer; o != nil && !o.declares(d); o = o.outer {
		if o.copies[d] != nil || o.listedIn[d] == "" && strings.HasSuffix(o.defaultSharing(d), "private") {
			return true
		}
		if o.kinds.Has(syntax.OMPParallel) {
			return false
		}
	}
	return isAutomatic
}

// listedItem looks up the variable of an item. It reports false after an error.
func (k *ompConstruct) listedItem(clause syntax.Clause, item syntax.ListItem) (listed, bool) {
	e := k.unambiguous(item.X)
	t := k.outside(func() tree.Expr { return k.unevaluatedOperand(e) }).Type()
	if t.Kind == tree.Invalid {
		return listed{}, false
	}
	var d tree.Decl
	if name := syntax.NameOf(e); name != nil {
		d = k.quietLookup(name)
	}
	switch d.(type) {
	case *tree.Var, *tree.Field:
		if item.Sections == nil || clause.Name == "reduction" {
			return listed{d, t, func() tree.Expr { return k.outside(func() tree.Expr { return k.expr(e) }) }}, true
		}
	}
	k.errorf(syntax.Start(e), "expected the name of a variable in '%s'", clause.Name)
	return listed{}, false
}

// eachListed calls visit for the variables of all clauses of one name.
func (k *ompConstruct) eachListed(name string, visit func(listed)) {
	for _, clause := range k.directive.Clauses {
		if clause.Name != name {
			continue
		}
		for _, item := range clause.Items {
			if l, ok := k.listedItem(clause, item); ok {
				visit(l)
			}
		}
	}
}

// declareCopies applies the clauses that say what is private and what is shared.
func (k *ompConstruct) declareCopies() {
	k.declareCounters()
	mustWait := false
	// A variable that is both firstprivate and lastprivate has one copy, which the first of these declares.
	for _, name := range []string{"shared", "private", "firstprivate", "lastprivate", "linear", "reduction"} {
		for _, clause := range k.directive.Clauses {
			if clause.Name != name {
				continue
			}
			for _, item := range clause.Items {
				l, ok := k.listedItem(clause, item)
				if ok && k.mayList(l, name, syntax.Start(item.X)) {
					mustWait = mustWait || name == "linear" || k.listedIn[l.decl] == "firstprivate"
					k.listedIn[l.decl] = name
					k.applyClause(clause, item, l)
				}
			}
		}
	}
	k.keepSimdCounters()
	if mustWait && k.kinds.Has(syntax.OMPWorksharing) {
		k.perform("GOMP_barrier") // every thread reads the original before the last iteration changes it
	}
}

func (k *ompConstruct) mayList(l listed, clause string, pos source.Pos) bool {
	name := l.decl.Info().Name
	v, isVar := l.decl.(*tree.Var)
	earlier := k.listedIn[l.decl]
	isWritten := clause != "shared" && clause != "firstprivate"
	switch {
	case earlier != "" && earlier != "default" && (earlier != "firstprivate" || clause != "lastprivate"):
		k.errorf(pos, "%s is listed in '%s' already", name, earlier)
	case isVar && v.ThreadLocal:
		k.errorf(pos, "the thread-local variable %s cannot be listed in '%s'", name, clause)
	case isWritten && l.t.IsConst() && !k.hasMutable(l.t):
		k.errorf(pos, "the constant %s cannot be listed in '%s'", name, clause)
	case clause == "reduction" && k.copies[l.decl] != nil:
		k.errorf(pos, "the counter %s of the loop cannot be listed in 'reduction'", name)
	case clause == "linear" && !l.t.IsInteger() && l.t.Kind != tree.Pointer:
		k.errorf(pos, "'linear' needs an integer or a pointer, and %s has the type %s", name, l.t)
	default:
		return true
	}
	return false
}

func (k *ompConstruct) applyClause(clause syntax.Clause, item syntax.ListItem, l listed) {
	switch {
	case clause.Name == "reduction":
		k.startReduction(clause.Word, l, item.Sections)
	case clause.Name == "shared" || k.copies[l.decl] != nil:
		// It needs no copy, or has one as the counter of a loop.
	case clause.Name == "linear":
		step := k.fixed(1)
		if clause.Value != nil {
			step = k.computed("step", k.asIndex(k.integerOutside(clause.Value)))
		}
		start := k.local("start", l.t.Unqual, l.original())
		k.linear = append(k.linear, linearVariable{k.declareCopy(l, false), start, step})
	default:
		k.declareCopy(l, clause.Name == "firstprivate")
	}
	if clause.Name == "lastprivate" || clause.Name == "linear" {
		k.last = append(k.last, lastPrivate{l.original, k.copies[l.decl]})
	}
}

// newCopy returns the variable that d stands for from here on. It has yet to be declared.
func (k *ompConstruct) newCopy(d tree.Decl, t *tree.Type) *tree.Var {
	v := newVar(k.entity(d.Info().Name, k.pos), t)
	v.Defined = true
	if original, isVar := d.(*tree.Var); isVar {
		v.Alignment = original.Alignment
	}
	k.copies[d] = v
	return v
}

// declareCopy declares a private variable, which is default-initialized unless it starts as its original.
func (k *ompConstruct) declareCopy(l listed, startsAsOriginal bool) *tree.Var {
	t, pos := l.t, k.pos
	v := k.newCopy(l.decl, t)
	isForTask := startsAsOriginal && k.taskCopies != nil
	switch {
	case t.HasVariableSize() && isForTask:
		k.copyToHeap(v, l)
	case t.HasVariableSize():
		k.declareVariableCopy(v)
		if startsAsOriginal {
			k.setWhole(k.named(v)(), l.original())
		}
	case !startsAsOriginal:
		k.initializeWith(v, initializer{pos: pos}, nil)
		k.emit(&tree.Declare{Var: v})
	case k.completeObject(t, pos, "variable"):
		v.Init = k.copyElements(t, l.original(), initializer{pos: pos})
		k.needDestructor(t, pos)
		if !isBad(v.Init) {
			k.evaluateInitializer(v, true) // a constant still serves in constant expressions
		}
		if isForTask {
			k.taskCopies.Stmts = append(k.taskCopies.Stmts, &tree.Declare{Var: v})
		} else {
			k.emit(&tree.Declare{Var: v})
		}
	}
	return v
}

// declareVariableCopy declares a variable-length array whose elements are default-initialized.
func (k *ompConstruct) declareVariableCopy(v *tree.Var) {
	elem := v.Type.Innermost()
	if x := k.defaultInitialize(elem, k.pos); !isUninitialized(x) {
		v.Init = x
	}
	k.needDestructor(elem, k.pos)
	k.emit(&tree.Declare{Var: v, Count: k.elementCount(v.Type)})
}

// copyToHeap makes v a reference to a task's copy of a variable-length array, for which its data has no room.
func (k *ompConstruct) copyToHeap(v *tree.Var, l listed) {
	if !k.isTriviallyCopyable(l.t.Innermost()) {
		k.errorf(k.pos, "a task's own copy of the variable-length array %s needs trivially copyable elements", v.Name)
		return
	}
	size := func() tree.Expr { return k.outside(func() tree.Expr { return k.sizeOf(l.t, k.pos) }) }
	memory := k.runtime("aligned_alloc", k.anyPointer(), k.index(v.Align()), size())
	memory = k.runtime("memcpy", k.anyPointer(), memory, k.converted(l.original(), k.anyPointer()), size())
	v.Type = k.types.Reference(tree.LValueRef, l.t)
	v.Init = k.dereference(k.converted(memory, k.types.Pointer(l.t)), k.pos)
	k.taskCopies.Stmts = append(k.taskCopies.Stmts, &tree.Declare{Var: v})
	k.emit(&tree.Defer{Owner: v, X: k.runtime("free", k.basic.void, k.converted(k.named(v)(), k.anyPointer()))})
}

// copyOutLast is for the thread that has run the last iteration or section.
func (k *ompConstruct) copyOutLast() {
	if k.last == nil {
		return
	}
	k.finishCounters()
	for _, l := range k.last {
		k.setWhole(l.original(), k.named(l.private)())
	}
}

// threadPrivate makes variables thread-local, as GCC does.
func (k *ompConstruct) threadPrivate() {
	k.eachListed("threadprivate", func(l listed) {
		v, isVar := l.decl.(*tree.Var)
		if !isVar || v.Storage != tree.HostMemory {
			k.errorf(k.pos, "%s cannot be threadprivate: it is no static variable of the host", l.decl.Info().Name)
			return
		}
		v.ThreadLocal = true
		v.Roaming = true
		k.variable(v).isThreadPrivate = true
	})
}

// prepareCopyIn notes where the first thread has its variables, and returns what gives the others their values.
func (k *ompConstruct) prepareCopyIn() func() {
	var variables []listed
	var sources []reusable
	k.eachListed("copyin", func(l listed) {
		if v, isVar := l.decl.(*tree.Var); !isVar || !v.ThreadLocal {
			k.errorf(k.pos, "%s must be threadprivate to be listed in 'copyin'", l.decl.Info().Name)
			return
		}
		variables = append(variables, l)
		sources = append(sources, k.computed("source", k.pointerTo(l.original(), k.pos)))
	})
	return func() {
		if variables == nil {
			return
		}
		k.when(k.runtime("omp_get_thread_num", k.basic.integer), func() {
			for i, l := range variables {
				k.setWhole(l.original(), k.dereference(k.value(sources[i]()), k.pos))
			}
		})
		k.perform("GOMP_barrier")
	}
}

// broadcast has one thread run, and then gives the others its values of what copyprivate lists.
func (k *ompConstruct) broadcast(run func()) {
	var variables []listed
	k.eachListed("copyprivate", func(l listed) { variables = append(variables, l) })
	sources := k.computed("sources", k.runtime("GOMP_single_copy_start", k.types.Pointer(k.anyPointer())))
	choice := k.when(sources(), func() {
		for i, l := range variables {
			source := k.converted(k.subscript(sources(), k.index(int64(i)), k.pos), k.types.Pointer(l.t))
			k.setWhole(l.original(), k.dereference(source, k.pos))
		}
		k.perform("GOMP_barrier")
	})
	choice.Else = k.nested(func() {
		run()
		var addresses []tree.Expr
		for _, l := range variables {
			addresses = append(addresses, k.builtInUnary(token.Amp, l.original(), false, k.pos))
		}
		k.perform("GOMP_single_copy_end", k.pointerArray(addresses))
		k.perform("GOMP_barrier")
	})
}

// unambiguous returns the reading of e that holds here, without any parentheses around it. e may be nil.
func (c *Checker) unambiguous(e syntax.Expr) syntax.Expr {
	if ambiguous, isAmbiguous := e.(*syntax.AmbiguousExpr); isAmbiguous {
		e = c.chosenExpr(ambiguous)
	}
	return syntax.Unparen(e)
}
