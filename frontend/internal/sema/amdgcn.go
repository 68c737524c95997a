package sema

import (
	"gocc/builtins"
	"gocc/internal/source"
	"gocc/internal/tree"
)

// amdgcnCall checks a call of any builtin of AMD's that the target has.
func (c *Checker) amdgcnCall(row *builtins.Builtin, args []tree.Expr, pos source.Pos) tree.Expr {
	if row.Prototype == "?amdgcn-fence" {
		return c.amdgcnFence(row, args, pos)
	}
	p := c.prototypeFor(row)
	if args = c.builtInArguments(row, p, args, pos); isBad(args...) {
		return c.bad(pos)
	}
	return &tree.BuiltinCall{Typed: prvalue(p.result, pos), Builtin: row, Args: args}
}
