package sema

import (
	"strings"

	"gocc/builtins"
	"gocc/internal/core/source"
	"gocc/internal/core/target"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// processorTest turns the name in __builtin_cpu_is("znver2") or __builtin_cpu_supports("avx2") into three arguments:
// which word of libgcc's description to read, which bits of it, and what they must be.
func (c *Checker) processorTest(row *builtins.Builtin, t *tree.Type, name tree.Expr, pos source.Pos) tree.Expr {
	text, ok := c.stringOperand(name, row.Name)
	if !ok {
		return c.bad(pos)
	}
	text, _, _ = strings.Cut(text, "\x00")
	test, isKnown := target.FeatureTest(text)
	if row.Name == "__builtin_cpu_is" {
		test, isKnown = target.ProcessorTest(text)
	}
	if !isKnown {
		return c.badf(name.Pos(), "'%s' does not know '%s'", row.Name, text)
	}
	var args []tree.Expr
	for _, n := range [...]uint32{test.Word, test.Mask, test.Value} {
		args = append(args, c.intConstant(int64(int32(n)), pos))
	}
	return c.builtInResult(row, t, args, pos)
}

// isLackedIntrinsic reports whether an undeclared name looks like an intrinsic or a type of the host, in a program
// that has included those which there are.
func (c *Checker) isLackedIntrinsic(name token.Name) bool {
	hasPrefix := func(prefix string) bool { return strings.HasPrefix(c.text(name), prefix) }
	isOfAVX512 := hasPrefix("_mm512_") || hasPrefix("__m512") || hasPrefix("__mmask") || hasPrefix("_tile_")
	isNarrow := hasPrefix("_mm_") || hasPrefix("_mm256_")
	return isOfAVX512 || isNarrow && c.lookupIn(c.global, c.Names.Intern("__m128"), false).decl != nil
}
