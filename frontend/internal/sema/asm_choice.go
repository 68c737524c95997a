package sema

import (
	"slices"
	"strings"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// A constraint of the host may offer choices: letters side by side, as in "rm", and alternatives between commas, of
// which all operands take the same. LLVM chooses badly among them, so one is chosen here.
//
//	asm("" : "+r,m"(value));  // r if the value fits a register

// asmConstraint is one alternative of an operand's constraint.
type asmConstraint struct {
	modifiers string // such as = and &
	letters   string
	dialect   *target.Target // see asmDialect
}

func (c *Checker) alternativesOf(operand syntax.AsmOperand) (all []asmConstraint) {
	written := c.stringText(operand.Constraint)
	if !c.Target.IsHost() {
		letters := strings.TrimLeft(written, "=+&%")
		return []asmConstraint{{modifiers: strings.TrimSuffix(written, letters), letters: letters}}
	}
	rest := strings.TrimLeft(written, "=+")
	direction := strings.TrimSuffix(written, rest)
	for alternative := range strings.SplitSeq(rest, ",") {
		// The marks may stand anywhere. Only & must be obeyed.
		isMark := func(r rune) bool { return strings.ContainsRune("&%?!*^$ ", r) }
		next := asmConstraint{modifiers: direction, letters: strings.Join(strings.FieldsFunc(alternative, isMark), "")}
		if strings.Contains(alternative, "&") {
			next.modifiers += "&"
		}
		all = append(all, next)
	}
	return all
}

// chooseConstraints returns, for the outputs and then the inputs, the first alternative that suits all their values.
func (c *Checker) chooseConstraints(s *syntax.Asm, values []tree.Expr) []asmConstraint {
	operands := slices.Concat(s.Outputs, s.Inputs)
	alternatives := make([][]asmConstraint, len(operands))
	for i, operand := range operands {
		alternatives[i] = c.alternativesOf(operand)
		if len(alternatives[i]) != len(alternatives[0]) {
			c.targetErrorf(operand.Constraint.Pos(), "the constraints of an asm differ in their number of alternatives")
		}
	}
	chosen := make([]asmConstraint, len(operands))
	for n := 0; len(operands) > 0 && n < len(alternatives[0]); n++ {
		suitsAll := true
		for i, x := range values {
			var suits bool
			chosen[i] = alternatives[i][min(n, len(alternatives[i])-1)]
			chosen[i].letters, suits = c.chooseLetters(s, chosen[i].letters, x)
			suitsAll = suitsAll && suits
		}
		if suitsAll {
			break
		}
	}
	return chosen
}

// chooseLetters narrows the choices of one alternative by the operand x, and reports whether x suits what is left.
func (c *Checker) chooseLetters(s *syntax.Asm, letters string, x tree.Expr) (string, bool) {
	if !c.Target.IsHost() || isBad(x) {
		return letters, true
	}
	tie := ""
	if i := strings.IndexAny(letters, "[0123456789"); i >= 0 {
		_, rest := c.asmOperandNumber(s, letters[i:])
		tie = strings.TrimSuffix(letters[i:], rest)
		letters = letters[:i] + rest
	}
	_, kind := c.Target.AsmConstraint(letters)
	v, isKnown := c.knownScalar(x)
	isNumber := isKnown && v.Object == nil && x.Type().IsIntegral()
	switch register := c.registerOfVariable(x); {
	case kind == target.Register && register != "" && !strings.HasPrefix(letters, "@"):
		return "{" + register + "}", true
	case isNumber && target.AllowsNumber(letters, v.Int()):
		return "n", true
	case strings.Contains(letters, target.AnyOperand) && x.Type().Kind == tree.Function:
		return target.AnyOperand, true
	case kind == target.Register && c.fitsHostRegister(x.Type(), letters):
		return strings.ReplaceAll(letters, target.AnyOperand, "g"), true
	case isKnown && !isNumber && target.AllowsSymbol(letters):
		return "i", true
	case tie != "":
		return tie, true
	case c.Target.AllowsMemory(letters):
		return "m", true
	}
	return letters, false
}

func (c *Checker) fitsHostRegister(t *tree.Type, letters string) bool {
	if t.Kind == tree.Array || t.Kind == tree.Function {
		return true // as a pointer
	}
	if !c.tryComplete(t, 0) {
		return false
	}
	size := t.Size()
	isGeneral := !strings.ContainsAny(letters, "xvYftuA")
	return size&(size-1) == 0 && size > 0 && (size <= c.basic.size.Size() || !isGeneral)
}

func (c *Checker) knownScalar(x tree.Expr) (v tree.Value, isKnown bool) {
	if !x.Type().IsScalar() {
		return v, false
	}
	if x.Category() != tree.PRValue {
		x = &tree.Load{Typed: prvalue(x.Type(), x.Pos()), X: x}
	}
	return c.folded(x)
}

// registerOfVariable returns the register that an operand must be in, or "".
//
//	register long fourth asm("r10") = x;   asm("syscall" : : "r"(fourth));
func (c *Checker) registerOfVariable(x tree.Expr) string {
	if name, ok := x.(*tree.VarRef); ok && name.Var.Storage == tree.Automatic {
		return target.HostRegister(name.Var.AsmLabel)
	}
	return ""
}

// checkRegisterVariable checks the label of a declaration, if it names a register.
func (c *Checker) checkRegisterVariable(d *declarator, label string) {
	switch {
	case !d.has(syntax.Register) || !c.Target.IsHost():
	case !d.home.isLocal():
		c.unsupported(d.Pos(), "a register variable outside a function")
	case target.HostRegister(label) == "":
		c.targetErrorf(d.AsmLabel.Pos(), "unknown register name '%s' in asm", label)
	}
}
