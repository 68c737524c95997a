package sema

import (
	"slices"
	"strconv"
	"strings"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/lang"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

func (c *Checker) fileAsm(d *syntax.AsmDecl) {
	// As with Clang, assembly outside functions in CUDA and HIP belongs to the host.
	if c.Lang.Offload == lang.NoOffload || c.Target.IsHost() {
		c.unit.Asm = append(c.unit.Asm, c.stringText(d.StringLiteral))
	}
}

// asmStatement checks GNU's inline assembly. What only the device minds waits until the function is emitted.
func (c *Checker) asmStatement(s *syntax.Asm) {
	asm := &tree.Asm{Pos: s.Template.Pos(), Volatile: s.Volatile || len(s.Outputs) == 0}
	for _, operand := range s.Outputs {
		asm.Outputs = append(asm.Outputs, c.asmOutput(operand))
	}
	texts := map[int]string{}
	for i, operand := range s.Inputs {
		if c.Target.Arch == target.NVPTX && c.stringText(operand.Constraint) == "C" {
			texts[len(s.Outputs)+i] = c.asmText(operand)
			// An unused immediate keeps the numbers of the operands after it.
			asm.Inputs = append(asm.Inputs, tree.AsmOperand{Constraint: "n", X: c.sizeConstant(0, asm.Pos)})
			continue
		}
		asm.Inputs = append(asm.Inputs, c.asmInput(s, asm, operand))
	}
	for _, clobber := range s.Clobbers {
		name := strings.TrimLeft(c.stringText(clobber), "%#")
		if asm.Clobbers = append(asm.Clobbers, name); name != "memory" && name != "cc" && !c.Target.HasRegister(name) {
			c.targetErrorf(clobber.Pos(), "unknown register name '%s' in asm", name)
		}
	}
	text := c.stringText(s.Template)
	c.checkAsmVendor(text, asm.Pos)
	if s.Extended {
		asm.Template = c.asmTemplate(s, text, texts)
	} else {
		asm.Template = strings.ReplaceAll(text, "$", "$$")
	}
	c.emit(asm)
}

func (c *Checker) asmOutput(operand syntax.AsmOperand) tree.AsmOperand {
	written, x := c.stringText(operand.Constraint), c.resolved(c.expr(operand.X))
	letters := strings.TrimLeft(written, "=+&%")
	if !c.Target.IsHost() {
		x = c.writtenByAsm(x)
	}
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
		c.targetErrorf(operand.X.Pos(), "invalid lvalue in asm output")
	case !result.InMemory:
		c.checkRegisterOperand(x, letters, c.Target.RegisterSize(letters))
	}
	return result
}

// writtenByAsm returns the place that an output stands for. nvcc writes through const, and through a cast
// that changes only the sign, as in "=r"((unsigned)i).
func (c *Checker) writtenByAsm(x tree.Expr) tree.Expr {
	if cast, ok := x.(*tree.Cast); ok && cast.T.IsIntegral() {
		if load, ok := cast.X.(*tree.Load); ok && load.T.IsIntegral() && load.T.Size() == cast.T.Size() {
			x = load.X
		}
	}
	if t := x.Type(); c.Target.Arch == target.NVPTX && x.Category() == tree.LValue && t.IsConst() && !isNamedConstant(x) {
		writable := c.types.Qualified(t.Unqual, t.Quals&^tree.Const)
		return &tree.Cast{Typed: tree.Typed{T: writable, Cat: tree.LValue, At: x.Pos()}, Kind: tree.NoOp, X: x}
	}
	return x
}

func isNamedConstant(x tree.Expr) bool {
	name, ok := x.(*tree.VarRef)
	return ok && name.Var.Value != nil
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
		// Of an integer or a pointer that is too wide, LLVM passes the low bits.
		room := c.Target.RegisterSize(letters)
		if t := x.Type(); room != 0 && (t.IsIntegral() || t.Kind == tree.Pointer) {
			room = max(room, 8)
		}
		c.checkRegisterOperand(x, letters, room)
	default:
		if x.Type().Kind == tree.Bool {
			x = c.convertScalar(x, c.basic.integer) // LLVM would print true as -1
		}
		if v, known := c.folded(x); known && !x.Type().LivesInMemory() && (v.Object == nil || letters == "i") {
			x = constant(x.Type(), v, pos)
		} else if letters == "n" {
			// The other immediates may become constants by inlining, as with Clang.
			c.targetErrorf(pos, "constraint '%s' expects an integer constant expression", written)
		}
	}
	return tree.AsmOperand{Constraint: constraint, X: x}
}

// checkRegisterOperand takes the bytes that the register holds, or 0 if the target gives as many as are needed.
func (c *Checker) checkRegisterOperand(x tree.Expr, letters string, room int64) {
	t := x.Type()
	size := t.Size()
	if !c.tryComplete(t, x.Pos()) || t.LivesInMemory() && (size&(size-1) != 0 || size > 16) ||
		t.IsMethodPointer() || room != 0 && size > room {
		c.targetErrorf(x.Pos(), "a value of type %s does not fit the asm constraint '%s'", t, letters)
	}
}

// asmText returns the characters of the constant array that is a "C" operand, which nvcc pastes into the template.
func (c *Checker) asmText(operand syntax.AsmOperand) string {
	x := c.value(c.resolved(c.expr(operand.X)))
	pointer, _ := c.folded(x)
	array := pointer.Object
	if array != nil && array.Type.Kind == tree.Array && array.Type.Elem.Size() == 1 && array.Type.IsConst() {
		size := array.Type.Size()
		if v, isVar := array.Decl.(*tree.Var); isVar {
			c.needInitializer(v)
			array = v.Value
		}
		if array != nil && pointer.Int() == 0 {
			text, _, _ := strings.Cut(string(array.BytesIn(0, size)), "\x00")
			return text
		}
	}
	if !isBad(x) {
		c.targetErrorf(operand.X.Pos(), "constraint 'C' expects a constant array of char")
	}
	return ""
}
