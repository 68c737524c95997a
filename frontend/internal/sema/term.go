package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/token"
	"gocc/internal/tree"
)

// termBuilder writes down an expression of a template's signature, and notes whether it depends on a parameter.
type termBuilder struct {
	*Checker
	dependent bool
}

// dependentTerm returns e as a term if it depends on a template parameter, and otherwise nil.
func (c *Checker) dependentTerm(e syntax.Expr) *tree.Term {
	if !c.scope.dependent {
		return nil
	}
	b := termBuilder{Checker: c}
	if arg := b.operand(e); b.dependent {
		return b.asTerm(arg)
	}
	return nil
}

func (c *Checker) termOf(e syntax.Expr) *tree.Term {
	b := termBuilder{Checker: c}
	return b.asTerm(b.operand(e))
}

func (c *Checker) dependentName(owner *tree.Type, part *syntax.NamePart) *tree.Type {
	b := termBuilder{Checker: c}
	return c.types.Unknown(tree.DependentName, nil, owner, b.name(nil, nil, part).Term)
}

func (b *termBuilder) asTerm(arg tree.Arg) *tree.Term {
	if arg.Kind == tree.IsTerm {
		return arg.Term
	}
	return b.apply("", arg).Term
}

func (b *termBuilder) apply(code string, operands ...tree.Arg) tree.Arg {
	return tree.TermArg(b.types.Term(tree.Term{Op: tree.OperatorTerm, Code: code, Operands: b.types.Args(operands)}))
}

// listed is apply for an operation whose operands the ABI ends with an E.
func (b *termBuilder) listed(code string, operands ...tree.Arg) tree.Arg {
	return b.apply(code, append(operands, b.apply("E"))...)
}

func (b *termBuilder) typeArg(t *tree.Type) tree.Arg {
	b.dependent = b.dependent || t.Dependent
	return tree.TypeArg(t)
}

func (b *termBuilder) operands(list []syntax.Expr) (args []tree.Arg) {
	b.eachExpanded(list, func(e syntax.Expr, stillPack bool) {
		arg := b.operand(e)
		if stillPack {
			arg, b.dependent = b.expansionOf(arg), true
		}
		args = append(args, arg)
	})
	return args
}

func (b *termBuilder) operand(e syntax.Expr) tree.Arg {
	switch e := e.(type) {
	case *syntax.Paren:
		return b.operand(e.X)
	case *syntax.Literal:
		if e.Kind == token.This {
			return b.apply("fpT")
		}
		return b.constantOperand(b.literal(e))
	case *syntax.Ident, *syntax.NameExpr:
		return b.named(syntax.NameOf(e))
	case *syntax.TypeID:
		return b.typeArg(b.deducibleTypeID(e))
	case *syntax.Unary:
		code := tree.OperatorCode(e.Op.String(), true)
		if (e.Op == token.Inc || e.Op == token.Dec) && !e.Postfix {
			code += "_"
		}
		return b.apply(code, b.operand(e.X))
	case *syntax.Binary:
		return b.apply(tree.OperatorCode(e.Op.String(), false), b.operand(e.X), b.operand(e.Y))
	case *syntax.Conditional:
		if e.Then != nil {
			return b.apply("qu", b.operand(e.Cond), b.operand(e.Then), b.operand(e.Else))
		}
	case *syntax.Index:
		return b.apply("ix", b.operand(e.X), b.operand(e.Index))
	case *syntax.Call:
		return b.call(e)
	case *syntax.Member:
		code := "dt"
		if e.Arrow {
			code = "pt"
		}
		return b.apply(code, b.operand(e.X), b.name(nil, nil, &e.NamePart))
	}
	return b.rareOperand(e)
}

func (b *termBuilder) rareOperand(e syntax.Expr) tree.Arg {
	switch e := e.(type) {
	case *syntax.Cast:
		code := map[token.Kind]string{token.LParen: "cv", token.StaticCast: "sc", token.ConstCast: "cc", token.ReinterpretCast: "rc", token.DynamicCast: "dc"}
		return b.apply(code[e.Keyword], b.operand(e.Type), b.operand(e.X))
	case *syntax.Construct:
		return b.construction(b.operand(e.Type), e.Init)
	case *syntax.InitList:
		return b.listed("il", b.operands(e.Elements)...)
	case *syntax.Query:
		x := b.operand(e.X)
		codes := map[token.Kind][2]string{token.Sizeof: {"sz", "st"}, token.Alignof: {"az", "at"}, token.Noexcept: {"nx"}, token.Typeid: {"te", "ti"}}[e.Op]
		if x.Kind == tree.IsType {
			return b.apply(codes[1], x)
		}
		return b.apply(codes[0], x)
	case *syntax.SizeofPack:
		return b.sizeofPack(e)
	case *syntax.Fold:
		return b.fold(e)
	case *syntax.New:
		operands := append(b.operands(e.Placement), b.apply("_"), b.operand(e.Type))
		if e.Init != nil {
			return b.apply("nw", append(operands, b.listed("pi", b.operands(e.Init.Args)...))...)
		}
		return b.listed("nw", operands...)
	case *syntax.Delete:
		return b.apply("dl", b.operand(e.X))
	case *syntax.StringLiteral:
		return b.listed("L", tree.TypeArg(b.stringLiteral(e).Type()))
	}
	b.unsupported(e.Pos(), "this kind of expression in a template's signature")
	return b.apply("")
}

func (b *termBuilder) constantOperand(x tree.Expr) tree.Arg {
	v, _ := b.folded(x)
	return tree.Arg{Kind: tree.IsValue, Type: x.Type(), Value: v}
}

func (b *termBuilder) construction(t tree.Arg, init *syntax.Initializer) tree.Arg {
	if init.Style == syntax.BraceInit {
		return b.listed("tl", append([]tree.Arg{t}, b.operands(init.Args[0].(*syntax.InitList).Elements)...)...)
	}
	args := b.operands(init.Args)
	if len(args) == 1 {
		return b.apply("cv", t, args[0])
	}
	return b.apply("cv", t, b.listed("_", args...))
}

func (b *termBuilder) call(e *syntax.Call) tree.Arg {
	fn := b.operand(e.Fn)
	if fn.Kind == tree.IsType {
		return b.construction(fn, &syntax.Initializer{Style: syntax.ParenInit, Args: e.Args})
	}
	if id, ok := e.Fn.(*syntax.Ident); ok && IsTrait(b.text(id.Name)) {
		return b.listed("u", append([]tree.Arg{fn}, b.operands(e.Args)...)...)
	}
	return b.listed("cl", append([]tree.Arg{fn}, b.operands(e.Args)...)...)
}

func (b *termBuilder) name(owner *tree.Type, d tree.Decl, part *syntax.NamePart) tree.Arg {
	term := tree.Term{Op: tree.NameTerm, Type: owner, Decl: d, Name: part.Ident}
	if part.Kind == syntax.DestructorName {
		term.Code = "dn"
	}
	if part.HasArgs {
		if term.Args = b.unmatchedArgs(b.templateArgs(part.Args)); term.Args != nil && term.Args.Dependent {
			b.dependent = true
		}
	}
	return tree.TermArg(b.types.Term(term))
}

func (b *termBuilder) named(n *syntax.Name) tree.Arg {
	q := b.qualifierOf(n)
	if q.dependent != nil {
		b.dependent = true
		return b.name(q.dependent, nil, &n.NamePart)
	}
	f := b.tryPart(q, &n.NamePart, false)
	if f.decl != nil && isTypeName(f.decl) {
		return b.typeArg(b.typeFrom(f, &n.NamePart))
	}
	switch d := f.decl.(type) {
	case *binding:
		arg := b.boundArg(d, n.Pos())
		b.dependent = b.dependent || arg.IsDependent()
		return arg
	case *tree.Enumerator:
		return tree.Arg{Kind: tree.IsValue, Type: d.Type, Value: d.Value}
	case *parameterPack:
		if i := b.elementOf(d, n.Pos()); i >= 0 {
			return b.parameter(d.vars[i])
		}
	case *tree.Var:
		if d.Storage == tree.Automatic {
			return b.parameter(d)
		}
		return b.name(nil, d, &n.NamePart)
	}
	if q.scope != nil {
		return b.name(nil, q.scope.owner, &n.NamePart)
	}
	return b.name(nil, nil, &n.NamePart)
}

func (b *termBuilder) parameter(v *tree.Var) tree.Arg {
	b.dependent = b.dependent || v.Type.Dependent
	quals := b.types.Qualified(b.basic.integer, v.Type.Quals&tree.CV)
	return tree.TermArg(b.types.Term(tree.Term{Op: tree.FuncParamTerm, Index: int(v.Discriminator), Type: quals}))
}

func (b *termBuilder) sizeofPack(e *syntax.SizeofPack) tree.Arg {
	d := b.lookup(e.Name, false).decl
	length, open, _ := packLength(d)
	if open == nil {
		return b.constantOperand(b.sizeConstant(int64(length), e.Pos()))
	}
	b.dependent = true
	if pack, ok := d.(*parameterPack); ok {
		return b.apply("sZ", b.parameter(pack.vars[0]))
	}
	elements := d.(*binding).arg.Pack.List
	if length == 1 {
		return b.apply("sZ", patternOf(elements[0]))
	}
	return b.listed("sP", elements[:length:length]...)
}

func (b *termBuilder) fold(e *syntax.Fold) tree.Arg {
	operands := []tree.Arg{b.apply(tree.OperatorCode(e.Op.String(), false))}
	code := map[[2]bool]string{{true, false}: "fl", {false, false}: "fr", {true, true}: "fL", {false, true}: "fR"}[[2]bool{e.Left, e.Init != nil}]
	if e.Init != nil && e.Left {
		operands = append(operands, b.operand(e.Init))
	}
	b.expand(e.Packs, e.Pos(), func(stillPack bool) {
		operands, b.dependent = append(operands, b.operand(e.Pattern)), b.dependent || stillPack
	})
	if e.Init != nil && !e.Left {
		operands = append(operands, b.operand(e.Init))
	}
	return b.apply(code, operands...)
}
