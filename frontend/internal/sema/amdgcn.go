package sema

import (
	"slices"
	"strings"

	"gocc/builtins"
	"gocc/internal/core/source"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// amdgcnCall checks a call of any builtin of AMD's that the target has.
func (c *Checker) amdgcnCall(row *builtins.Builtin, args []tree.Expr, pos source.Pos) tree.Expr {
	if row.Prototype == "?amdgcn-lanes" {
		return c.moveLanes(row, args, pos)
	}
	p := c.amdgcnPrototype(row)
	for i, param := range p.params[:min(len(p.params), len(args))] {
		if isBufferResource(param.t) && !isBad(args[i]) && !isBufferResource(args[i].Type()) {
			return c.badf(args[i].Pos(), "'%s' needs an __amdgpu_buffer_rsrc_t here, not %s",
				row.Name, args[i].Type())
		}
	}
	args = c.builtInArguments(row, p, args, pos)
	if isBad(args...) {
		return c.bad(pos)
	}
	// Scopes and address spaces are written as strings, and reach codegen as numbers.
	routine, _, _ := strings.Cut(row.Operand, " ")
	switch {
	case routine == "fence":
		args = c.fenceArguments(row, args)
	case routine == "wrapping" || routine == "cooperative":
		last := len(args) - 1
		args = append(args[:last], c.namedScope(row, args[last])...)
	case strings.HasSuffix(row.Name, "_load_lds") || strings.HasSuffix(row.Name, "_amdgcn_load_to_lds"):
		args[2] = c.transferSize(row, args[2])
	}
	if isBad(args...) {
		return c.bad(pos)
	}
	return &tree.BuiltinCall{Typed: prvalue(p.result, pos), Builtin: row, Args: args}
}

// amdgcnPrototype reads a prototype that may name AMD's two opaque types, both of which are pointers to LLVM.
func (c *Checker) amdgcnPrototype(row *builtins.Builtin) *prototype {
	plain := *row
	plain.Prototype = strings.ReplaceAll(plain.Prototype, "texture", "void*")
	plain.Prototype = strings.ReplaceAll(plain.Prototype, "buffer_rsrc", "buffer void*")
	return c.prototypeFor(&plain)
}

func isBufferResource(t *tree.Type) bool {
	return t.Kind == tree.Pointer && t.Elem.Quals.Space() == target.Buffer
}

// namedScope turns a string such as "agent-one-as" into two constants: a tree.Scope, and whether only one address
// space is ordered.
func (c *Checker) namedScope(row *builtins.Builtin, x tree.Expr) []tree.Expr {
	text, ok := c.stringOperand(x, row.Name)
	if !ok {
		return []tree.Expr{c.bad(x.Pos())}
	}
	for scope := tree.SystemScope; scope <= tree.ThreadScope; scope++ {
		for _, oneSpace := range [...]bool{false, true} {
			if target.AMDScope(int(scope), oneSpace) == text {
				return []tree.Expr{c.intConstant(int64(scope), x.Pos()), c.boolConstant(oneSpace, x.Pos())}
			}
		}
	}
	const expected = `"" (the system), "agent", "cluster", "workgroup", "wavefront" or "singlethread"`
	return []tree.Expr{c.badf(x.Pos(), `unknown scope "%s": expected %s`, text, expected)}
}

// fenceArguments leaves only constants: the order, the two of the scope, and any address spaces.
func (c *Checker) fenceArguments(row *builtins.Builtin, args []tree.Expr) []tree.Expr {
	order, _ := c.folded(args[0])
	switch n := order.Int(); {
	case n == int64(tree.Relaxed):
		args[0] = c.badf(args[0].Pos(), "'%s' cannot be relaxed: a fence that orders nothing does not exist", row.Name)
	case n < 0 || n > int64(tree.SequentiallyConsistent):
		args[0] = c.badf(args[0].Pos(), "%d is not a memory order", n)
	}
	result := append([]tree.Expr{args[0]}, c.namedScope(row, args[1])...)
	for _, x := range args[2:] {
		text, ok := c.stringOperand(x, row.Name)
		switch {
		case !ok:
			x = c.bad(x.Pos())
		case text == "global":
			x = c.intConstant(int64(target.Global), x.Pos())
		case text == "local":
			x = c.intConstant(int64(target.Shared), x.Pos())
		default:
			x = c.badf(x.Pos(), `unknown address space "%s": expected "global" or "local"`, text)
		}
		result = append(result, x)
	}
	return result
}

// transferSize checks the number of bytes that each lane copies into shared memory.
func (c *Checker) transferSize(row *builtins.Builtin, x tree.Expr) tree.Expr {
	sizes := []int64{1, 2, 4}
	listed := "1, 2 or 4"
	if c.featuresHere().Has("gfx950-insts") {
		sizes = append(sizes, 12, 16)
		listed = "1, 2, 4, 12 or 16"
	}
	if size, _ := c.folded(x); !slices.Contains(sizes, size.Int()) {
		return c.badf(x.Pos(), "the size given to '%s' must be %s", row.Name, listed)
	}
	return x
}

// moveLanes checks the DPP builtins, which move any number of up to 64 bits. Constants that choose the lanes follow
// the values. It makes up a prototype from the type of the first value.
func (c *Checker) moveLanes(row *builtins.Builtin, args []tree.Expr, pos source.Pos) tree.Expr {
	controls := "imm int, imm int, imm int, imm bool"
	values := 1
	switch {
	case strings.HasSuffix(row.Name, "dpp8"):
		controls = "imm uint"
	case strings.HasSuffix(row.Name, "update_dpp"):
		values = 2
	}
	p := &prototype{}
	for i := range values {
		t := c.basic.integer
		if i < len(args) {
			args[i] = c.value(args[i])
			t = args[i].Type()
		}
		if isBad(args...) {
			return c.bad(pos)
		}
		if !isNumber(t) || t.Size() > 8 {
			return c.badf(args[i].Pos(), "'%s' moves an integer or floating-point number of up to 64 bits, not %s",
				row.Name, t)
		}
		if i == 0 {
			p.result = t
		}
		// Integers may differ in sign.
		areIntegers := t.IsIntegral() && p.result.IsIntegral()
		if t.Size() != p.result.Size() || t.Kind != p.result.Kind && !areIntegers {
			return c.badf(args[i].Pos(), "the values given to '%s' have the different types %s and %s",
				row.Name, p.result, t)
		}
		p.params = append(p.params, builtInParam{t: p.result})
	}
	for control := range strings.SplitSeq(controls, ",") {
		p.params = append(p.params, c.prototypeParam(control))
	}
	args = c.builtInArguments(row, p, args, pos)
	if isBad(args...) {
		return c.bad(pos)
	}
	return &tree.BuiltinCall{Typed: prvalue(p.result, pos), Builtin: row, Args: args}
}
