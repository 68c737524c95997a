package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// A generic lambda captures this for a name that may mean a non-static member. Where a call depends on no parameter,
// the first phase can tell which overload it means. [expr.prim.lambda.capture]
//
//	struct S {
//		void f(int);
//		static void f(double);
//		auto g() { return [&](auto) { f(0.5); }; }  // captures nothing
//	};

// objectUses counts by name the mentions in a generic lambda that may need its object. The zero one counts nothing.
type objectUses struct {
	thisType *tree.Type
	open     map[token.Name]int
}

func (u objectUses) add(name token.Name) {
	if u.open != nil {
		u.open[name]++
	}
}

// areStatic reports whether each mention of a name is known to call a static member.
func (u objectUses) areStatic(name token.Name) bool {
	open, isMentioned := u.open[name]
	return isMentioned && open == 0
}

// settleObjectUse takes back the mention in a call whose arguments have known types, if it needs no object.
func (p *firstPhase) settleObjectUse(e *syntax.Call) {
	n := syntax.NameOf(e.Fn)
	if n == nil || n.HasArgs || n.IsDependent || p.objectUses.open[n.Ident] == 0 {
		return
	}
	defer p.leave(p.context)
	p.this = p.objectUses.thisType
	var x tree.Expr
	if !p.succeeds(func() { x = p.expr(e) }) {
		return
	}
	if call, ok := x.(*tree.Call); ok && call.Func != nil && call.Func.Static {
		p.objectUses.open[n.Ident]--
	}
}
