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
	var values []tree.Expr
	for _, operand := range slices.Concat(s.Outputs, s.Inputs) {
		values = append(values, c.resolved(c.expr(operand.X)))
	}
	text := c.stringText(s.Template)
	dialect := c.asmDialect(text, asm.Pos)
	constraints := c.chooseConstraints(s, values)
	if dialect.Arch == target.AMDGCN && strings.TrimSpace(text) == "" {
		withAMDRegisters(constraints)
	}
	for i := range constraints {
		constraints[i].dialect = dialect
	}
	for i, operand := range s.Outputs {
		asm.Outputs = append(asm.Outputs, c.asmOutput(operand, constraints[i], values[i]))
	}
	texts := map[int]string{} // of the operands that are pasted into the template, by their number
	for i, operand := range s.Inputs {
		number := len(s.Outputs) + i
		if dialect.Arch == target.NVPTX && constraints[number].letters == "C" {
			texts[number] = c.asmText(operand, values[number])
			// An unused immediate keeps the numbers of the operands after it.
			asm.Inputs = append(asm.Inputs, tree.AsmOperand{Constraint: "n", X: c.sizeConstant(0, asm.Pos)})
			continue
		}
		asm.Inputs = append(asm.Inputs, c.asmInput(s, asm, operand, constraints[number], values[number]))
	}
	for _, clobber := range s.Clobbers {
		name := strings.TrimLeft(c.stringText(clobber), "%#")
		switch {
		case name == "memory" || name == "cc":
		case !dialect.HasRegister(name):
			c.targetErrorf(clobber.Pos(), "unknown register name '%s' in asm", name)
		case c.Target.IsHost():
			name = target.HostRegister(name)
		}
		asm.Clobbers = append(asm.Clobbers, name)
	}
	if s.Extended {
		asm.Template = c.asmTemplate(s, dialect, text, values, texts)
	} else {
		asm.Template = strings.ReplaceAll(text, "$", "$$")
	}
	if s.Labels != nil {
		c.emitAsmGoto(s, asm)
	} else {
		c.emit(asm)
	}
}

// asmOutput checks an operand such as "=r"(x), or "+r"(x) if it is read too.
func (c *Checker) asmOutput(operand syntax.AsmOperand, chosen asmConstraint, x tree.Expr) tree.AsmOperand {
	written := c.stringText(operand.Constraint)
	if !c.Target.IsHost() {
		x = c.writtenByAsm(x, chosen.dialect)
	}
	letters := chosen.letters
	constraint, kind := chosen.dialect.AsmConstraint(letters)
	if strings.Contains(chosen.modifiers, "&") {
		constraint = "&" + constraint // it is written before all inputs have been read
	}
	result := tree.AsmOperand{
		Constraint: constraint, X: x, ReadWrite: strings.HasPrefix(written, "+"), InMemory: letters == "m",
	}
	if isBad(x) {
		return result
	}
	isMarked := result.ReadWrite || strings.HasPrefix(written, "=")
	isWritable := x.Category() == tree.LValue && !x.Type().IsConst() && x.Type().Kind != tree.Function
	switch {
	case kind == target.NoConstraint || kind == target.Immediate || !isMarked:
		c.targetErrorf(operand.Constraint.Pos(), "invalid output constraint '%s' in asm", written)
	case !isWritable || choosesBitField(x) || result.InMemory && !tree.HasAddress(x):
		c.targetErrorf(operand.X.Pos(), "invalid lvalue in asm output")
	case strings.HasPrefix(letters, "@") && (result.ReadWrite || !x.Type().IsIntegral()):
		c.targetErrorf(operand.X.Pos(), "a condition flag can only be written to an integer")
	case !result.InMemory:
		c.checkRegisterOperand(x, letters, chosen.dialect.RegisterSize(letters))
	}
	return result
}

// writtenByAsm returns the place that an output stands for. nvcc writes through const, and through a cast
// that changes only the sign, as in "=r"((unsigned)i).
func (c *Checker) writtenByAsm(x tree.Expr, dialect *target.Target) tree.Expr {
	if cast, ok := x.(*tree.Cast); ok && cast.T.IsIntegral() {
		if load, ok := cast.X.(*tree.Load); ok && load.T.IsIntegral() && load.T.Size() == cast.T.Size() {
			x = load.X
		}
	}
	t := x.Type()
	if dialect.Arch == target.NVPTX && x.Category() == tree.LValue && t.IsConst() && !isNamedConstant(x) {
		writable := c.types.Qualified(t.Unqual, t.Quals&^tree.Const)
		return &tree.Cast{Typed: lvalue(writable, x.Pos()), Kind: tree.NoOp, X: x}
	}
	return x
}

func isNamedConstant(x tree.Expr) bool {
	name, ok := x.(*tree.VarRef)
	return ok && name.Var.Value != nil
}

// asmInput checks an operand such as "r"(x). The outputs, and the inputs before it, are in asm already.
func (c *Checker) asmInput(
	s *syntax.Asm, asm *tree.Asm, operand syntax.AsmOperand, chosen asmConstraint, x tree.Expr,
) tree.AsmOperand {
	written := c.stringText(operand.Constraint)
	pos := operand.X.Pos()
	letters := chosen.letters
	if strings.ContainsAny(chosen.modifiers, "=+&") || strings.HasPrefix(letters, "@") {
		letters = "" // which is refused below
	}
	constraint, kind := chosen.dialect.AsmConstraint(letters)
	if tied, rest := c.asmOperandNumber(s, letters); tied >= 0 && tied < len(asm.Outputs) && rest == "" {
		constraint = strconv.Itoa(tied)
		kind = target.Register
		x = c.tiedInput(asm, tied, operand, x)
	}
	if kind == target.Memory {
		if x.Category() == tree.PRValue && written != "m" {
			x = c.materialize(x) // memory was only one of the choices
		} else if x.Category() != tree.LValue || !tree.HasAddress(x) {
			c.errorf(pos, "invalid lvalue in asm input for constraint '%s'", written)
		}
		return tree.AsmOperand{Constraint: constraint, X: x, InMemory: true}
	}
	x = c.value(x)
	if isBad(x) {
		return tree.AsmOperand{Constraint: constraint, X: x}
	}
	switch kind {
	case target.NoConstraint:
		c.targetErrorf(operand.Constraint.Pos(), "invalid input constraint '%s' in asm", written)
	case target.Immediate:
		if x.Type().Kind == tree.Bool {
			x = c.convertScalar(x, c.basic.integer) // LLVM would print true as -1
		}
		v, known := c.folded(x)
		switch {
		case known && v.Object == nil && c.Target.IsHost() && !target.AllowsNumber(letters, v.Int()):
			c.targetErrorf(pos, "the value %d is out of range for the constraint '%s'", v.Int(), written)
		case known && !x.Type().LivesInMemory() && (v.Object == nil || letters == "i"):
			x = constant(x.Type(), v, pos)
		case letters == "n":
			// The other immediates may become constants by inlining, as with Clang.
			c.targetErrorf(pos, "constraint '%s' expects an integer constant expression", written)
		}
	default:
		// Of an integer or a pointer that is too wide, LLVM passes the low bits.
		room := chosen.dialect.RegisterSize(letters)
		if t := x.Type(); room != 0 && (t.IsIntegral() || t.Kind == tree.Pointer) {
			room = max(room, 8)
		}
		c.checkRegisterOperand(x, letters, room)
	}
	return tree.AsmOperand{Constraint: constraint, X: x}
}

// tiedInput checks the value x of an input such as "0"(x), which shares the register of the output with that number.
func (c *Checker) tiedInput(asm *tree.Asm, number int, operand syntax.AsmOperand, x tree.Expr) tree.Expr {
	output := asm.Outputs[number]
	t := output.X.Type()
	isTiedToIt := func(other tree.AsmOperand) bool { return other.Constraint == strconv.Itoa(number) }
	switch {
	case output.ReadWrite || output.InMemory || slices.ContainsFunc(asm.Inputs, isTiedToIt):
		const message = "invalid input constraint '%s' in asm: that output is in memory, or has an input already"
		c.targetErrorf(operand.Constraint.Pos(), message, c.stringText(operand.Constraint))
	case t.IsIntegral() && x.Type().IsIntegral():
		return c.convertScalar(c.value(x), t)
	case t.Size() != c.decayed(x.Type()).Size():
		const message = "unsupported inline asm: input with type %s matching output with type %s"
		c.targetErrorf(operand.X.Pos(), message, x.Type(), t)
	}
	return x
}

// checkRegisterOperand takes the bytes that the register holds, or 0 if the target gives as many as are needed.
func (c *Checker) checkRegisterOperand(x tree.Expr, letters string, room int64) {
	t := x.Type()
	size := t.Size()
	// A class or an array travels as an integer of its size.
	isOddAggregate := t.LivesInMemory() && (size&(size-1) != 0 || size > 16)
	isTooWide := room != 0 && size > room
	if !c.tryComplete(t, x.Pos()) || isOddAggregate || t.IsMethodPointer() || isTooWide {
		c.targetErrorf(x.Pos(), "a value of type %s does not fit the asm constraint '%s'", t, letters)
	}
}

// asmText returns the characters of the constant array that is a "C" operand, which nvcc pastes into the template.
func (c *Checker) asmText(operand syntax.AsmOperand, x tree.Expr) string {
	x = c.value(x)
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
