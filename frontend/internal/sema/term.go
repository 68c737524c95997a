package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// termBuilder writes down an expression of a template's signature, and notes whether it depends on a parameter.
type termBuilder struct {
	*Checker
	dependent bool
	// unknownType says that not only a value depends on a parameter, so that a call cannot be resolved yet.
	unknownType bool
}

// dependentTerm returns e as a term if it depends on a template parameter, and otherwise nil.
func (c *Checker) dependentTerm(e syntax.Expr) *tree.Term {
	if !c.scope.dependent {
		return nil
	}
	b := termBuilder{Checker: c}
	arg := b.operand(e)
	if !b.dependent {
		return nil
	}
	term := b.asTerm(arg)
	if _, inParens := e.(*syntax.Paren); inParens && (term.Op == tree.FuncParamTerm || term.Code == "dt" || term.Code == "pt") {
		return b.apply("", arg).Term // decltype((x)) is not decltype(x)
	}
	return term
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
	b.dependent, b.unknownType = b.dependent || t.Dependent, b.unknownType || t.Dependent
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
		return b.named(syntax.NameOf(e), false)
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
		return b.apply(code, b.operand(e.X), b.member(e.Name))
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
		return b.query(e)
	case *syntax.SizeofPack:
		return b.sizeofPack(e)
	case *syntax.Fold:
		return b.fold(e)
	case *syntax.New:
		return b.allocation(e)
	case *syntax.Delete:
		return b.apply(allocationCode(e.Global, e.Array, "dl", "da"), b.operand(e.X))
	case *syntax.StringLiteral:
		return b.listed("L", tree.TypeArg(b.stringLiteral(e).Type()))
	}
	b.unsupported(e.Pos(), "this kind of expression in a template's signature")
	return b.apply("")
}

func (b *termBuilder) query(e *syntax.Query) tree.Arg {
	defer func(outer bool) { b.unknownType = outer }(b.unknownType)
	x := b.operand(e.X)
	codes := map[token.Kind][2]string{token.Sizeof: {"sz", "st"}, token.Alignof: {"az", "at"}, token.Noexcept: {"nx"}, token.Typeid: {"te", "ti"}}[e.Op]
	switch {
	case x.Kind != tree.IsType:
		return b.apply(codes[0], x)
	case x.Type.Dependent || e.Op == token.Typeid:
		return b.apply(codes[1], x)
	}
	return b.constantOperand(b.expr(e))
}

func allocationCode(global, array bool, forOne, forArray string) string {
	code := forOne
	if array {
		code = forArray
	}
	if global {
		return "gs" + code
	}
	return code
}

func (b *termBuilder) allocation(e *syntax.New) tree.Arg {
	placement, t := b.operands(e.Placement), b.operand(e.Type)
	isArray := t.Kind == tree.IsType && t.Type.Kind == tree.Array
	if isArray {
		t = tree.TypeArg(t.Type.Elem)
	}
	code, operands := allocationCode(e.Global, isArray, "nw", "na"), append(placement, b.apply("_"), t)
	switch {
	case e.Init == nil:
		return b.listed(code, operands...)
	case e.Init.Style == syntax.BraceInit:
		return b.apply(code, append(operands, b.operand(e.Init.Args[0]))...)
	}
	return b.apply(code, append(operands, b.listed("pi", b.operands(e.Init.Args)...))...)
}

// member writes down the name after a dot or an arrow.
func (b *termBuilder) member(n *syntax.Name) tree.Arg {
	if n.Kind == syntax.ConversionName {
		return b.apply("oncv", b.operand(n.Type))
	}
	if n.Kind == syntax.DestructorName && !n.HasArgs {
		if bound, ok := b.lookup(n.Ident, true).decl.(*binding); ok && bound.arg.Kind == tree.IsType {
			return b.apply("dn", bound.arg)
		}
	}
	name := b.name(nil, nil, &n.NamePart)
	if len(n.Qualifiers) == 0 {
		return name
	}
	var levels []tree.Arg
	for i := range n.Qualifiers {
		levels = append(levels, b.name(nil, nil, &n.Qualifiers[i]))
	}
	return b.apply("", b.listed("sr", levels...), name)
}

func (b *termBuilder) constantOperand(x tree.Expr) tree.Arg {
	v, _ := b.folded(x)
	return tree.Arg{Kind: tree.IsValue, Type: x.Type(), Value: v}
}

func (b *termBuilder) construction(t tree.Arg, init *syntax.Initializer) tree.Arg {
	if init.Style == syntax.BraceInit {
		return b.listed("tl", append([]tree.Arg{t}, b.operands(init.Args[0].(*syntax.InitList).Elements)...)...)
	}
	return b.conversion(t, b.operands(init.Args))
}

func (b *termBuilder) conversion(t tree.Arg, args []tree.Arg) tree.Arg {
	if len(args) == 1 {
		return b.apply("cv", t, args[0])
	}
	return b.apply("cv", t, b.listed("_", args...))
}

func (b *termBuilder) call(e *syntax.Call) tree.Arg {
	outer := b.unknownType
	b.unknownType = false
	args := b.operands(e.Args)
	isOpen := b.unknownType
	b.unknownType = outer || isOpen
	var fn tree.Arg
	if id, ok := e.Fn.(*syntax.Ident); ok {
		fn = b.named(syntax.NameOf(id), isOpen)
	} else {
		fn = b.operand(e.Fn)
	}
	if fn.Kind == tree.IsType {
		return b.conversion(fn, args)
	}
	if id, ok := e.Fn.(*syntax.Ident); ok && IsTrait(b.text(id.Name)) {
		return b.listed("u", append([]tree.Arg{fn}, args...)...)
	}
	return b.listed("cl", append([]tree.Arg{fn}, args...)...)
}

func (b *termBuilder) name(owner *tree.Type, d tree.Decl, part *syntax.NamePart) tree.Arg {
	term := tree.Term{Op: tree.NameTerm, Type: owner, Decl: d, Name: part.Ident}
	if part.Kind == syntax.DestructorName {
		term.Code = "dn"
	}
	if part.HasArgs {
		if term.Args = b.unmatchedArgs(b.templateArgs(part.Args)); term.Args != nil && term.Args.Dependent {
			b.dependent, b.unknownType = true, true
		}
	}
	return tree.TermArg(b.types.Term(term))
}

func (b *termBuilder) qualified(owner *tree.Type, scope tree.Decl, n *syntax.Name) tree.Arg {
	name := b.name(owner, scope, &n.NamePart)
	name.Term.NoteSpelling(tree.Spelling{Qualifiers: len(n.Qualifiers), Global: n.Global}, b.order)
	return name
}

// named writes down a name. isOpen says that it is called with arguments that may bring in more functions.
func (b *termBuilder) named(n *syntax.Name, isOpen bool) tree.Arg {
	q := b.qualifierOf(n)
	if q.dependent != nil {
		b.dependent, b.unknownType = true, true
		return b.qualified(q.dependent, nil, n)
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
		if i, ok := b.elementOf(d, n.Pos()); ok {
			return b.parameter(d.vars[i])
		}
	case *tree.Var:
		if d.Storage == tree.Automatic {
			return b.parameter(d)
		}
		return b.name(nil, d, &n.NamePart)
	case *tree.Func:
		if !isOpen && len(f.overloads) <= 1 && !d.HasThis() && !n.HasArgs {
			return b.name(nil, d, &n.NamePart)
		}
	case *tree.Field:
		if q.scope == nil {
			return b.apply("dt", b.apply("de", b.apply("fpT")), b.name(nil, nil, &n.NamePart))
		}
	}
	if q.scope != nil {
		return b.qualified(nil, q.scope.owner, n)
	}
	return b.name(nil, nil, &n.NamePart)
}

func (b *termBuilder) parameter(v *tree.Var) tree.Arg {
	b.typeArg(v.Type)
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
