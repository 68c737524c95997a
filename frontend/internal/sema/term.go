package sema

import (
	"slices"
	"strconv"

	"gocc/builtins"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// A term is an expression in a template's signature that depends on a parameter. It is never evaluated: it tells
// two declarations apart, and goes into mangled names. [temp.over.link]
//
//	template <class T> auto f(T x) -> decltype(x + 1);
//
// So a term has the shape of the Itanium ABI's <expression>, and its codes are the ABI's: "pl" for +, "cl" for a call.
// The empty code only groups its operands.

// termBuilder writes down an expression of a template's signature, and notes whether it depends on a parameter.
type termBuilder struct {
	*Checker
	dependent bool
	// unknownType says that not only a value depends on a parameter, so that a call cannot be resolved yet.
	unknownType bool
}

// naming says what terms are made for, and so how they write down names.
type naming uint8

const (
	inSignature naming = iota // with notes on how each declaration has qualified them
	byMeaning                 // to compare constraints: a concept is its declaration
	asSpelled                 // for the constraints in a symbol
)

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
	_, inParens := e.(*syntax.Paren)
	namesEntity := term.Op == tree.FuncParamTerm || term.Code == "dt" || term.Code == "pt"
	if inParens && namesEntity {
		return b.apply("", arg).Term // decltype((x)) is not decltype(x)
	}
	return term
}

// termOf returns e as a term, whether or not it is dependent.
func (c *Checker) termOf(e syntax.Expr) *tree.Term {
	b := termBuilder{Checker: c}
	return b.asTerm(b.operand(e))
}

// dependentName returns the type "typename owner::part".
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

// apply writes down an operation.
func (b *termBuilder) apply(code string, operands ...tree.Arg) tree.Arg {
	return tree.TermArg(b.types.Term(tree.Term{Op: tree.OperatorTerm, Code: code, Operands: b.types.Args(operands)}))
}

// listed is apply for an operation whose operands the ABI ends with an E.
func (b *termBuilder) listed(code string, operands ...tree.Arg) tree.Arg {
	return b.apply(code, append(operands, b.apply("E"))...)
}

// typeArg writes down a type, and notes whether it is dependent.
func (b *termBuilder) typeArg(t *tree.Type) tree.Arg {
	b.dependent = b.dependent || t.Dependent
	b.unknownType = b.unknownType || t.Dependent
	return tree.TypeArg(t)
}

func (b *termBuilder) operands(list []syntax.Expr) (args []tree.Arg) {
	b.eachExpanded(list, func(e syntax.Expr, stillPack bool) {
		arg := b.operand(e)
		if stillPack {
			arg = b.expansionOf(arg)
			b.dependent = true
		}
		args = append(args, arg)
	})
	return args
}

// operand writes down any expression. The result is a type or a value where e is one, and otherwise a term.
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
	case *syntax.Cast:
		return b.apply(castCode(e.Keyword), b.operand(e.Type), b.operand(e.X))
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
	case *syntax.Requires:
		return b.requires(e)
	case *syntax.AmbiguousExpr:
		return b.operand(e.Likeliest())
	case *syntax.Designated:
		return b.designated(e)
	case *syntax.Lambda:
		if b.Lang.HasCXX20() {
			return b.lambda(e)
		}
		return b.constantOperand(b.badf(e.Pos(), "a lambda cannot stand in a template's signature before C++20"))
	case *syntax.Throw:
		if e.X == nil {
			return b.apply("tr")
		}
		return b.apply("tw", b.operand(e.X))
	case *syntax.StringLiteral:
		// The ABI writes only its type, but its text tells two declarations apart.
		literal := *b.listed("L", tree.TypeArg(b.stringLiteral(e).Type())).Term
		literal.Name = b.Names.Intern(b.stringText(e))
		return tree.TermArg(b.types.Term(literal))
	}
	b.unsupported(e.Pos(), "this kind of expression in a template's signature")
	return b.apply("")
}

// designated writes down ".field = value" and "[index] = value".
func (b *termBuilder) designated(e *syntax.Designated) tree.Arg {
	value := b.operand(e.Value)
	for _, step := range slices.Backward(e.Path) {
		switch {
		case step.Field != 0:
			value = b.apply("di", b.name(nil, nil, &syntax.NamePart{Ident: step.Field}), value)
		case step.Last != nil:
			value = b.apply("dX", b.operand(step.Index), b.operand(step.Last), value)
		default:
			value = b.apply("dx", b.operand(step.Index), value)
		}
	}
	return value
}

// lambda writes down a lambda-expression, of which no two are alike. [temp.over.link] It counts as dependent, since
// each specialization has its own closure.
func (b *termBuilder) lambda(e *syntax.Lambda) tree.Arg {
	b.dependent = true
	b.unknownType = true
	term := tree.Term{Op: tree.OperatorTerm, Code: "LUlvE_E", Index: int(e.Pos()), Operands: b.types.Args(nil)}
	return tree.TermArg(b.types.Term(term))
}

func castCode(keyword token.Kind) string {
	switch keyword {
	case token.StaticCast:
		return "sc"
	case token.ConstCast:
		return "cc"
	case token.ReinterpretCast:
		return "rc"
	case token.DynamicCast:
		return "dc"
	}
	return "cv"
}

func queryCodes(op token.Kind) (ofExpr, ofType string) {
	switch op {
	case token.Sizeof:
		return "sz", "st"
	case token.Alignof:
		return "az", "at"
	case token.Typeid:
		return "te", "ti"
	}
	return "nx", ""
}

// query writes down sizeof and its kin, whose type is known whatever the operand is. [temp.dep.expr]
func (b *termBuilder) query(e *syntax.Query) tree.Arg {
	defer func(outer bool) { b.unknownType = outer }(b.unknownType)
	b.unknownType = false
	x := b.operand(e.X)
	ofExpr, ofType := queryCodes(e.Op)
	switch {
	case e.Op == token.Sizeof && x.Kind == tree.IsTerm && x.Term.Op == tree.FuncParamTerm && !b.unknownType:
		// The size of a parameter whose type is known is a constant.
	case x.Kind != tree.IsType:
		return b.apply(ofExpr, x)
	case x.Type.Dependent || e.Op == token.Typeid:
		return b.apply(ofType, x)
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
	operands := b.operands(e.Placement)
	t := b.operand(e.Type)
	isArray := t.Kind == tree.IsType && t.Type.Kind == tree.Array
	if isArray {
		t = tree.TypeArg(t.Type.Elem)
	}
	code := allocationCode(e.Global, isArray, "nw", "na")
	operands = append(operands, b.apply("_"), t)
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
		elements := b.operands(init.Args[0].(*syntax.InitList).Elements)
		return b.listed("tl", slices.Insert(elements, 0, t)...)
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

	fn := b.callee(e.Fn, isOpen)
	if fn.Kind == tree.IsType {
		return b.conversion(fn, args)
	}
	code := "cl"
	if id, isIdent := e.Fn.(*syntax.Ident); isIdent && IsTrait(b.text(id.Name)) {
		code = "u" // a vendor's extension
	} else if b.preventsLookupByArguments(e.Fn, fn) {
		code = "cp"
	}
	return b.listed(code, slices.Insert(args, 0, fn)...)
}

// callee writes down what is called. isOpen says that the arguments may bring in more functions.
func (b *termBuilder) callee(e syntax.Expr, isOpen bool) tree.Arg {
	switch e := e.(type) {
	case *syntax.Ident:
		name := b.text(e.Name)
		if builtins.Find(name) != nil && b.lookup(e.Name, false).decl == nil {
			return b.listed("L_Z" + strconv.Itoa(len(name)) + name)
		}
		return b.named(syntax.NameOf(e), isOpen)
	case *syntax.NameExpr:
		return b.named(e.Name, isOpen && !e.IsQualified())
	}
	return b.operand(e)
}

// preventsLookupByArguments reports whether e, which is written down as fn, is like the (f) of (f)(x).
func (b *termBuilder) preventsLookupByArguments(e syntax.Expr, fn tree.Arg) bool {
	_, inParentheses := e.(*syntax.Paren)
	name := syntax.NameOf(syntax.Unparen(e))
	if !inParentheses || name == nil || name.IsQualified() || fn.Kind != tree.IsTerm || fn.Term.Decl != nil {
		return false
	}
	f := b.lookup(name.Ident, false)
	return f.overloads != nil && f.naming == nil
}

// name writes down one part of a name: a member of the dependent type owner, or else what d is or contains.
func (b *termBuilder) name(owner *tree.Type, d tree.Decl, part *syntax.NamePart) tree.Arg {
	term := tree.Term{Op: tree.NameTerm, Type: owner, Decl: d, Name: part.Ident}
	if part.Kind == syntax.DestructorName {
		term.Code = "dn"
	}
	if part.HasArgs {
		term.Args = b.unmatchedArgs(b.templateArgs(part.Args))
		if term.Args != nil && term.Args.Dependent {
			b.dependent = true
			b.unknownType = true
		}
	}
	return tree.TermArg(b.types.Term(term))
}

func (b *termBuilder) qualified(owner *tree.Type, scope tree.Decl, n *syntax.Name) tree.Arg {
	name := b.name(owner, scope, &n.NamePart)
	if b.scope.naming == asSpelled {
		// It is written down long after its declaration, so it gets a term that no other spelling shares.
		own := *name.Term
		own.Operands = nil
		own.Index = 1 + len(n.Qualifiers)
		own.IsPack = n.Global
		name.Term = b.types.Term(own)
	}
	name.Term.NoteSpelling(tree.Spelling{Qualifiers: len(n.Qualifiers), Global: n.Global}, b.order)
	return name
}

// named writes down a name. isOpen says that it is called with arguments that may bring in more functions.
func (b *termBuilder) named(n *syntax.Name, isOpen bool) tree.Arg {
	q := b.qualifierOf(n)
	if q.dependent != nil {
		b.dependent = true
		b.unknownType = true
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
	case *dependentMember:
		b.typeArg(d.owner) // only to note that it is dependent
		return b.name(d.owner, nil, &n.NamePart)
	case *tree.Enumerator:
		return tree.Arg{Kind: tree.IsValue, Type: d.Type, Value: d.Value}
	case *parameterPack:
		if i, ok := b.elementOf(d, n.Pos()); ok {
			return b.parameter(d.vars[i], f.where)
		}
	case *tree.Var:
		if d.Storage == tree.Automatic {
			return b.parameter(d, f.where)
		}
		return b.name(nil, d, &n.NamePart)
	case *tree.Func:
		if !isOpen && len(f.overloads) <= 1 && !d.HasThis() && !n.HasArgs {
			return b.name(nil, d, &n.NamePart)
		}
	case *tree.Template:
		if v := b.knownVariable(d, n); v != nil {
			return b.name(nil, v, &syntax.NamePart{})
		}
		if b.scope.naming == byMeaning && d.Kind != tree.FuncTemplate {
			return b.name(nil, d, &n.NamePart)
		}
	case *tree.Field:
		if q.scope == nil {
			// (*this).name
			return b.apply("dt", b.apply("de", b.apply("fpT")), b.name(nil, nil, &n.NamePart))
		}
	}
	if q.scope != nil {
		return b.qualified(nil, q.scope.owner, n)
	}
	return b.name(nil, nil, &n.NamePart)
}

// knownVariable returns the specialization that a constraint names, if t is a variable template and no argument is
// dependent. It is nil otherwise.
func (b *termBuilder) knownVariable(t *tree.Template, n *syntax.Name) (v *tree.Var) {
	if t.Kind == tree.VarTemplate && b.scope.naming == asSpelled && n.HasArgs {
		b.withSFINAE(func() { v = b.variableInstance(t, b.templateArgs(n.Args), n.Pos()) })
	}
	return v
}

// parameter writes down a function's parameter, of which only the position and the qualifiers count.
func (b *termBuilder) parameter(v *tree.Var, home *scope) tree.Arg {
	b.typeArg(v.Type) // only to note whether it is dependent
	quals := b.types.Qualified(b.basic.integer, v.Type.Quals&tree.CV)
	term := tree.Term{Op: tree.FuncParamTerm, Index: int(v.Discriminator), Depth: home.parameterDepth(), Type: quals}
	return tree.TermArg(b.types.Term(term))
}

func (b *termBuilder) sizeofPack(e *syntax.SizeofPack) tree.Arg {
	f := b.lookup(e.Name, false)
	d := f.decl
	length, open, _ := packLength(d)
	if pack, ok := d.(*binding); ok && open == nil && b.scope.naming == inSignature {
		// Clang names the pack though its length is known. That still has to tell two terms apart.
		param := tree.TermArg(b.types.Term(tree.Term{Op: tree.ParamTerm, Index: pack.param.Index, IsPack: true}))
		operands := b.types.Args([]tree.Arg{param})
		size := tree.Term{Op: tree.OperatorTerm, Code: "sZ", Index: length + 1, Operands: operands}
		return tree.TermArg(b.types.Term(size))
	}
	if open == nil {
		return b.constantOperand(b.sizeConstant(int64(length), e.Pos()))
	}
	b.dependent = true
	if pack, ok := d.(*parameterPack); ok {
		return b.apply("sZ", b.parameter(pack.vars[0], f.where))
	}
	elements := d.(*binding).arg.Pack.List
	if length == 1 {
		return b.apply("sZ", patternOf(elements[0]))
	}
	return b.listed("sP", elements[:length:length]...)
}

func (b *termBuilder) fold(e *syntax.Fold) tree.Arg {
	operands := []tree.Arg{b.apply(tree.OperatorCode(e.Op.String(), false))}
	if e.Init != nil && e.Left {
		operands = append(operands, b.operand(e.Init))
	}
	b.expand(e.Packs, e.Pos(), func(stillPack bool) {
		operands = append(operands, b.operand(e.Pattern))
		b.dependent = b.dependent || stillPack
	})
	if e.Init != nil && !e.Left {
		operands = append(operands, b.operand(e.Init))
	}
	return b.apply(foldCode(e), operands...)
}

func foldCode(e *syntax.Fold) string {
	switch {
	case e.Left && e.Init != nil:
		return "fL"
	case e.Left:
		return "fl"
	case e.Init != nil:
		return "fR"
	}
	return "fr"
}
