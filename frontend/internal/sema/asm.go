package sema

import (
	"slices"
	"strconv"
	"strings"

	"gocc/frontend/internal/syntax"
	"gocc/internal/lang"
	"gocc/internal/source"
	"gocc/internal/target"
	"gocc/internal/tree"
)

func (c *Checker) fileAsm(d *syntax.AsmDecl) {
	// As with Clang, assembly outside functions in CUDA and HIP belongs to the host.
	if c.Lang.Offload == lang.NoOffload || c.Target.IsHost() {
		c.unit.Asm = append(c.unit.Asm, c.stringText(d.StringLiteral))
	}
}

// asmStatement checks GNU's inline assembly. What only the device minds waits until the function is emitted.
func (c *Checker) asmStatement(s *syntax.Asm) {
	asm := &tree.Asm{Volatile: s.Volatile || len(s.Outputs) == 0}
	for _, operand := range s.Outputs {
		asm.Outputs = append(asm.Outputs, c.asmOutput(operand))
	}
	for _, operand := range s.Inputs {
		asm.Inputs = append(asm.Inputs, c.asmInput(s, asm, operand))
	}
	for _, clobber := range s.Clobbers {
		name := strings.TrimLeft(c.stringText(clobber), "%#")
		if asm.Clobbers = append(asm.Clobbers, name); name != "memory" && name != "cc" && !c.Target.HasRegister(name) {
			c.targetErrorf(clobber.Pos(), "unknown register name '%s' in asm", name)
		}
	}
	text := c.stringText(s.Template)
	if c.checkAsmVendor(text, s.Template.Pos()); s.Extended {
		asm.Template = c.asmTemplate(s, text)
	} else {
		asm.Template = strings.ReplaceAll(text, "$", "$$")
	}
	c.emit(asm)
}

func (c *Checker) asmOutput(operand syntax.AsmOperand) tree.AsmOperand {
	written, x := c.stringText(operand.Constraint), c.resolved(c.expr(operand.X))
	letters := strings.TrimLeft(written, "=+&%")
	result := tree.AsmOperand{X: x, ReadWrite: strings.HasPrefix(written, "+"), InMemory: letters == "m"}
	constraint, kind := c.Target.AsmConstraint(letters)
	if result.Constraint = constraint; strings.Contains(written, "&") {
		result.Constraint = "&" + constraint
	}
	switch t := x.Type(); {
	case isBad(x):
	case kind == target.NoConstraint || kind == target.Immediate || !result.ReadWrite && !strings.HasPrefix(written, "="):
		c.targetErrorf(operand.Constraint.Pos(), "invalid output constraint '%s' in asm", written)
	case x.Category() != tree.LValue || t.IsConst() || t.Kind == tree.Function || result.InMemory && !tree.HasAddress(x):
		c.errorf(operand.X.Pos(), "invalid lvalue in asm output")
	case !result.InMemory:
		c.checkRegisterOperand(x, letters)
	}
	return result
}

func (c *Checker) asmInput(s *syntax.Asm, asm *tree.Asm, operand syntax.AsmOperand) tree.AsmOperand {
	written, x := c.stringText(operand.Constraint), c.resolved(c.expr(operand.X))
	letters, pos := strings.TrimPrefix(written, "%"), operand.X.Pos()
	constraint, kind := c.Target.AsmConstraint(letters)
	if tied, rest := c.asmOperandNumber(s, letters); tied >= 0 && tied < len(asm.Outputs) && rest == "" {
		constraint, kind = strconv.Itoa(tied), target.Register
		isTaken := slices.ContainsFunc(asm.Inputs, func(other tree.AsmOperand) bool { return other.Constraint == constraint })
		if output := asm.Outputs[tied]; output.ReadWrite || output.InMemory || isTaken {
			c.targetErrorf(operand.Constraint.Pos(), "invalid input constraint '%s' in asm: that output is in memory, or has an input already", written)
		} else if t := output.X.Type(); t.IsIntegral() && x.Type().IsIntegral() {
			x = c.convertScalar(c.value(x), t)
		} else if t.Size() != c.decayed(x.Type()).Size() {
			c.targetErrorf(pos, "unsupported inline asm: input with type %s matching output with type %s", x.Type(), t)
		}
	}
	if kind == target.Memory {
		if x.Category() != tree.LValue || !tree.HasAddress(x) {
			c.errorf(pos, "invalid lvalue in asm input for constraint '%s'", written)
		}
		return tree.AsmOperand{Constraint: constraint, X: x, InMemory: true}
	}
	switch x = c.value(x); {
	case isBad(x):
	case kind == target.NoConstraint:
		c.targetErrorf(operand.Constraint.Pos(), "invalid input constraint '%s' in asm", written)
	case kind != target.Immediate:
		c.checkRegisterOperand(x, letters)
	default:
		if v, known := c.folded(x); known && !x.Type().LivesInMemory() && (v.Object == nil || letters == "i") {
			x = constant(x.Type(), v, pos)
		} else if letters == "n" {
			// The other immediates may become constants by inlining, as with Clang.
			c.targetErrorf(pos, "constraint '%s' expects an integer constant expression", written)
		}
	}
	return tree.AsmOperand{Constraint: constraint, X: x}
}

func (c *Checker) checkRegisterOperand(x tree.Expr, letters string) {
	t := x.Type()
	size := t.Size()
	if !c.tryComplete(t, x.Pos()) || t.LivesInMemory() && (size&(size-1) != 0 || size > 16) || t.IsMethodPointer() {
		c.targetErrorf(x.Pos(), "a value of type %s does not fit the asm constraint '%s'", t, letters)
	}
}

// asmOperandNumber reads a number or a [name] from the start of text. It returns -1 if there is none.
func (c *Checker) asmOperandNumber(s *syntax.Asm, text string) (number int, rest string) {
	if name, after, closed := strings.Cut(text, "]"); closed && name != "" && name[0] == '[' {
		return slices.IndexFunc(slices.Concat(s.Outputs, s.Inputs), func(o syntax.AsmOperand) bool { return c.text(o.Name) == name[1:] }), after
	}
	rest = strings.TrimLeft(text, "0123456789")
	number, err := strconv.Atoi(text[:len(text)-len(rest)])
	if err != nil {
		return -1, text
	}
	return number, rest
}

// asmTemplate rewrites the escapes of a template as LLVM spells them.
func (c *Checker) asmTemplate(s *syntax.Asm, text string) string {
	var out strings.Builder
	for {
		plain, escape, found := strings.Cut(text, "%")
		if out.WriteString(strings.ReplaceAll(plain, "$", "$$")); !found {
			return out.String()
		}
		if escape != "" && strings.Contains("%{|}=", escape[:1]) {
			out.WriteString(strings.Replace(escape[:1], "=", "${:uid}", 1))
			text = escape[1:]
			continue
		}
		modifier := ""
		if escape != "" && escape[0]|0x20 >= 'a' && escape[0]|0x20 <= 'z' {
			modifier, escape = escape[:1], escape[1:]
		}
		number, rest := c.asmOperandNumber(s, escape)
		if !c.checkOperandNumber(s, number, escape, s.Template.Pos()) {
			return ""
		}
		if text = rest; modifier == "" {
			out.WriteString("$" + strconv.Itoa(number))
		} else {
			out.WriteString("${" + strconv.Itoa(number) + ":" + modifier + "}")
		}
	}
}

func (c *Checker) checkOperandNumber(s *syntax.Asm, number int, escape string, pos source.Pos) bool {
	count := len(s.Outputs) + len(s.Inputs)
	for _, output := range s.Outputs {
		count += strings.Count(c.stringText(output.Constraint), "+")
	}
	switch {
	case number < 0 && strings.HasPrefix(escape, "["):
		c.errorf(pos, "unknown symbolic operand name in inline assembly string")
	case number < 0:
		c.errorf(pos, "invalid %% escape in inline assembly string; write %%%% for a percent sign")
	case number >= count:
		c.errorf(pos, "invalid operand number %d in inline asm string", number)
	default:
		return true
	}
	return false
}
