package sema

import (
	"slices"

	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// The clauses of an OpenMP task become the arguments of GOMP_task. (OpenMP 5.1, 2.12.1)

// The flags of GOMP_task.
const (
	taskIsUntied    = 1 << 0
	taskIsFinal     = 1 << 1
	taskIsMergeable = 1 << 2
	taskHasDepend   = 1 << 3
	taskHasPriority = 1 << 4
)

func (k *ompConstruct) task() {
	flagIf := func(clause string, flag int64) int64 {
		if k.clause(clause) == nil {
			return 0
		}
		return flag
	}
	known := flagIf("untied", taskIsUntied) | flagIf("mergeable", taskIsMergeable) |
		flagIf("depend", taskHasDepend) | flagIf("priority", taskHasPriority)
	flags := k.intConstant(known, k.pos)
	if final := k.clause("final"); final != nil {
		flags = k.either(k.condition(k.expr(final.Value)), k.intConstant(known|taskIsFinal, k.pos), flags)
	}
	mayBeDeferred := k.converted(k.ifClause("task"), k.basic.integer)
	priority := k.clauseValue("priority", k.basic.integer, 0)
	args := []tree.Expr{mayBeDeferred, flags, k.dependences(), priority, k.null()}

	k.taskCopies = &tree.Block{}
	body := k.structuredBlock(k.withCopies)
	tree.Walk(body, false, func(x tree.Expr, _ bool) {
		if ref, isVariable := x.(*tree.VarRef); isVariable && !k.declares(ref.Var) {
			ref.Var.IsSharedWithTask = true
		}
	})
	k.emit(&tree.Region{Kind: tree.AsTask, Args: args, Copies: k.taskCopies, Body: body})
}

// dependences returns a task's list: the number of addresses, the number that it writes, those, and those it reads.
func (k *ompConstruct) dependences() tree.Expr {
	var written, read []tree.Expr
	for _, clause := range k.directive.Clauses {
		if clause.Name != "depend" {
			continue
		}
		for _, item := range clause.Items {
			x := k.expr(item.X)
			for _, s := range item.Sections {
				x = k.subscript(x, k.lowerBound(s), k.pos)
			}
			address := k.builtInUnary(token.Amp, k.resolved(x), false, item.X.Pos())
			if clause.Word == "in" {
				read = append(read, address)
			} else {
				written = append(written, address)
			}
		}
	}
	if written == nil && read == nil {
		return k.null()
	}
	counts := []tree.Expr{k.index(int64(len(written) + len(read))), k.index(int64(len(written)))}
	return k.pointerArray(slices.Concat(counts, written, read))
}
