package sema

import (
	"slices"
	"strings"

	"gocc/builtins"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// dependence says how much of an expression waits for the template arguments. That of a whole is mostly the
// greatest among its parts.
type dependence uint8

const (
	independent    dependence = iota
	valueDependent            // its type is known, so it can be checked but not evaluated [temp.dep.constexpr]
	typeDependent             // [temp.dep.expr]
)

// asConstant is the dependence of a construct whose validity or type follows from the value of a part.
func (d dependence) asConstant() dependence {
	if d == independent {
		return independent
	}
	return typeDependent
}

func dependenceOf(t *tree.Type) dependence {
	if isKnown(t) {
		return independent
	}
	return typeDependent
}

// visit walks an expression, which may be nil, and leaves its largest parts that can be checked in p.pending.
func (p *firstPhase) visit(e syntax.Expr) dependence {
	if e == nil {
		return independent
	}
	if !p.deepen(e) {
		return typeDependent
	}
	mark := len(p.pending)
	d := p.classify(e)
	p.effort.depth--
	if d != typeDependent {
		p.pending = append(p.pending[:mark], e)
	}
	return d
}

func (p *firstPhase) visitAll(list ...syntax.Expr) (d dependence) {
	for _, e := range list {
		d = max(d, p.visit(e))
	}
	return d
}

// flush checks the expressions that have been pending since a mark.
func (p *firstPhase) flush(mark int) {
	for _, e := range p.pending[mark:] {
		switch e.(type) {
		case *syntax.Ident, *syntax.Literal, *syntax.TypeID:
			// The walk has seen all that can be wrong with these.
		default:
			p.expr(e)
		}
	}
	p.pending = p.pending[:mark]
}

// visitWhole walks an expression that is part of no other, and checks what it can.
func (p *firstPhase) visitWhole(e syntax.Expr) dependence {
	defer p.flush(len(p.pending))
	return p.visit(e)
}

func (p *firstPhase) visitUnevaluated(e syntax.Expr) dependence {
	defer p.setEvaluation(p.setEvaluation(unevaluated))
	return p.visitWhole(e)
}

// visitOperands walks a list that the caller checks, unless that depends on a type.
func (p *firstPhase) visitOperands(list ...syntax.Expr) dependence {
	mark := len(p.pending)
	d := p.visitAll(list...)
	if d != typeDependent {
		p.pending = p.pending[:mark]
	}
	p.flush(mark)
	return d
}

func (p *firstPhase) classify(e syntax.Expr) dependence {
	switch e := e.(type) {
	case *syntax.Ident:
		part := syntax.NamePart{At: e.At, Ident: e.Name}
		return p.operandMeant(p.resolveUnqualified(e.Name, false), opening{}, &part)
	case *syntax.NameExpr:
		m, in := p.resolve(e.Name, false)
		p.checkTemplateKeyword(e.Name, in, nil)
		return p.operandMeant(m, in, &e.NamePart)
	case *syntax.Literal:
		if e.Kind == token.This {
			return p.visitThis(e.Pos())
		}
		return independent
	case *syntax.StringLiteral:
		return independent
	case *syntax.Paren:
		return p.visit(e.X)
	case *syntax.Unary:
		return p.visitUnary(e)
	case *syntax.Binary:
		return p.visitAll(e.X, e.Y)
	case *syntax.Conditional:
		return p.visitAll(e.Cond, e.Then, e.Else)
	case *syntax.Index:
		return p.visitAll(e.X, e.Index)
	case *syntax.Call:
		return p.visitCall(e)
	case *syntax.Member:
		return p.visitMember(e, nil)
	case *syntax.Cast:
		return max(dependenceOf(p.visitTypeID(e.Type)), p.visit(e.X))
	case *syntax.Construct:
		return max(dependenceOf(p.visitTypeID(e.Type)), p.visitAll(e.Init.Args...))
	case *syntax.CompoundLiteral:
		return max(dependenceOf(p.visitTypeID(e.Type)), p.visit(e.List))
	case *syntax.InitList:
		return p.visitAll(e.Elements...).asConstant() // whether an element narrows goes by its value
	case *syntax.Designated:
		d := independent
		for _, step := range e.Path {
			d = max(d, p.visitAll(step.Index, step.Last).asConstant())
		}
		return max(d, p.visit(e.Value))
	case *syntax.TypeID:
		return p.visitArgument(e).dependence()
	case *syntax.Query:
		return p.visitQuery(e)
	case *syntax.SizeofPack:
		return p.visitSizeofPack(e)
	case *syntax.Expansion:
		p.inPattern(true, func() { p.visit(e.Pattern) })
	case *syntax.Fold:
		p.inPattern(true, func() { p.visit(e.Pattern) })
		p.visit(e.Init)
	case *syntax.New:
		d := max(p.visitAll(e.Placement...), p.visitAllocated(e.Type))
		if e.Init != nil {
			d = max(d, p.visitAll(e.Init.Args...))
		}
		return d
	case *syntax.Delete:
		return p.visit(e.X)
	case *syntax.Suspension:
		p.visit(e.X) // the promise's type is left to the instantiation
	case *syntax.Throw:
		p.visit(e.X)
	case *syntax.Lambda:
		p.visitLambda(e)
	case *syntax.Requires:
		p.visitRequires(e)
	case *syntax.StmtExpr:
		if p.routine != nil {
			p.visitStatement(e.Block)
		}
	case *syntax.AmbiguousExpr:
		if chosen, ok := e.Choose(p.meaningOf); ok {
			p.visit(chosen)
		}
	}
	return typeDependent
}

func (a argument) dependence() dependence {
	if a.isKnown {
		return independent
	}
	return typeDependent
}

// visitAllocated walks the type of a new-expression, whose first bound need be no constant. [expr.new]
func (p *firstPhase) visitAllocated(id *syntax.TypeID) dependence {
	chunks := id.Chunks
	d := independent
	if last := len(chunks) - 1; last >= 0 {
		if array, ok := chunks[last].(*syntax.ArrayChunk); ok {
			d = p.visit(array.Size).asConstant()
			chunks = chunks[:last]
		}
	}
	return max(d, dependenceOf(p.visitChunks(p.visitSpecifiers(&id.Specs), &id.Declarator, chunks)))
}

func (p *firstPhase) visitThis(pos source.Pos) dependence {
	if p.object == noObject {
		p.errorf(pos, "invalid use of 'this' outside of a non-static member function")
	}
	if p.knowsObject() {
		return independent
	}
	return typeDependent
}

// knowsObject reports whether the checker can tell the type of *this. In a lambda that goes by the captures.
func (p *firstPhase) knowsObject() bool { return p.object == knownObject && p.lambda == 0 }

// operandMeant is valueMeant for a name that is neither called nor has its address taken.
func (p *firstPhase) operandMeant(m meaning, in opening, part *syntax.NamePart) dependence {
	if m.decl == nil && in.scope == nil && isFunctionNameVariable(p.text(part.Ident)) {
		return typeDependent
	}
	m = p.demand(m, in, part, "undeclared identifier")
	g, isGeneric := m.decl.(*generic)
	isField := isInstanceMember(m.decl) || isGeneric && g.kind == genericField
	switch {
	case isField && p.object == noObject && !p.isUnevaluated():
		p.errorf(part.Pos(), "invalid use of non-static data member %s", part.Ident)
		return typeDependent
	case isGeneric && g.isMethod():
		p.errorf(part.Pos(), "reference to non-static member function %s must be called", part.Ident)
	case isGeneric && g.isType():
		p.errorf(part.Pos(), "%s does not refer to a value", part.Ident).declaredHere(g)
	}
	return p.valueMeant(m, part)
}

// valueMeant returns the dependence of a name in an expression, and walks the arguments of its last part.
func (p *firstPhase) valueMeant(m meaning, part *syntax.NamePart) dependence {
	areKnown := p.visitArguments(m, part)
	if g, ok := m.decl.(*generic); ok {
		p.noteUse(g, part.Pos())
		isOuter := g.kind != genericConstant && g.Order < p.lambda // its capture may be const
		if g.mayBeType() || !isKnown(g.t) || g.isPack || m.isGeneric || isOuter || !areKnown {
			return typeDependent
		}
		return valueDependent
	}
	if m.isUnknown || m.isGeneric || !areKnown {
		return typeDependent
	}
	needsObject := isInstanceMember(m.decl) || m.naming != nil && slices.ContainsFunc(m.overloads, p.hasThis)
	if needsObject && p.object != noObject && !p.knowsObject() {
		p.objectUses.add(part.Ident)
		return typeDependent
	}
	switch d := m.decl.(type) {
	case *tree.Var:
		if p.fence.keepsOut(d) && !p.isUnevaluated() {
			p.reportFenced(d, part.Pos())
			return typeDependent
		}
		isCaptured := d.Storage == tree.Automatic && d.Order < p.lambda && (d.Value == nil || !d.Type.IsConst())
		if isCaptured || placeholderIn(d.Type) != nil && p.lambda != 0 {
			return typeDependent
		}
	case *structuredBinding, *indirectField:
		if p.lambda != 0 {
			return typeDependent
		}
	}
	return independent
}

func (p *firstPhase) reportFenced(v *tree.Var, pos source.Pos) {
	if p.fence.lambda != nil {
		p.pedanticf(pos, "variable %s cannot be implicitly captured in a lambda with no capture-default", v.Name)
	} else {
		p.pedanticf(pos, "a local class or a default argument cannot use the local variable %s", v.Name)
	}
}

func (c *Checker) hasThis(d tree.Decl) bool {
	f := c.prototypeOf(d)
	return f != nil && f.HasThis()
}

// checkTemplateKeyword applies [temp.names] to T::f<int>(). call is that of the name, or nil.
func (p *firstPhase) checkTemplateKeyword(n *syntax.Name, in opening, call *syntax.Call) {
	if in.isUnknown && n.IsDependent {
		p.requireTemplateKeyword(&n.NamePart, call)
	}
}

// requireTemplateKeyword is for the member of a dependent class. The parser takes "<" for the start of arguments
// where that is likely. Without the keyword it is a comparison, whose operands cannot be types or "()".
func (p *firstPhase) requireTemplateKeyword(part *syntax.NamePart, call *syntax.Call) {
	if part.Kind != syntax.Identifier || !part.HasArgs || part.AfterTemplate {
		return
	}
	isNoOperand := func(e syntax.Expr) bool {
		_, isType := e.(*syntax.TypeID)
		return isType || isExpansion(e)
	}
	holdsNoOperand := func(list []syntax.Expr) bool { return len(list) == 0 || slices.ContainsFunc(list, isNoOperand) }
	if holdsNoOperand(part.Args) || call != nil && holdsNoOperand(call.Args) {
		p.pedanticf(part.Pos(), "use 'template' keyword to treat %s as a dependent template name", part.Ident)
	}
}

func (p *firstPhase) visitUnary(e *syntax.Unary) dependence {
	n, isName := e.X.(*syntax.NameExpr)
	if e.Op != token.Amp || !isName || !n.IsQualified() {
		return p.visit(e.X)
	}
	// A pointer to a member needs no object.
	m, in := p.resolve(n.Name, false)
	p.checkTemplateKeyword(n.Name, in, nil)
	return p.valueMeant(p.demand(m, in, &n.NamePart, "undeclared identifier"), &n.NamePart)
}

// visitQuery walks sizeof and its kin, whose type is known whatever the operand is. [temp.dep.expr]
func (p *firstPhase) visitQuery(e *syntax.Query) dependence {
	defer p.setEvaluation(p.setEvaluation(unevaluated))
	var d dependence
	if syntax.NameOf(e.X) != nil && e.Op != token.Noexcept {
		d = p.visitArgument(e.X).dependence()
	} else {
		d = p.visitOperands(e.X)
	}
	switch {
	case e.Op == token.Typeid:
		return typeDependent
	case d == typeDependent:
		p.measures = append(p.measures, e)
		return valueDependent
	}
	return d
}

// measured returns a stand-in for a query whose operand depends on a parameter, and otherwise nil.
func (c *Checker) measured(e *syntax.Query) tree.Expr {
	switch {
	case !c.inFirstPhase() || !slices.Contains(c.fn.firstPhase.measures, e):
		return nil
	case e.Op == token.Noexcept:
		return imagined(c.basic.boolean, e.Pos())
	}
	return imagined(c.basic.size, e.Pos())
}

func (p *firstPhase) visitSizeofPack(e *syntax.SizeofPack) dependence {
	m := p.resolveUnqualified(e.Name, false)
	if g, ok := m.decl.(*generic); !m.isUnknown && (!ok || !g.isPack) {
		p.errorf(e.Pos(), "%s does not refer to the name of a parameter pack", e.Name)
	}
	return typeDependent
}

// visitCall leaves the name of a dependent call open to argument-dependent lookup. [temp.dep.candidate]
func (p *firstPhase) visitCall(e *syntax.Call) dependence {
	if e.Launch != nil {
		p.visitAll(e.Launch...)
		p.visitCallee(e)
		p.visitAll(e.Args...)
		return typeDependent
	}
	if id, ok := syntax.Unparen(e.Fn).(*syntax.Ident); ok && strings.HasPrefix(p.text(id.Name), "__") {
		if d, isBuiltIn := p.visitBuiltInCall(p.text(id.Name), e.Args); isBuiltIn {
			return d
		}
	}
	callee := p.visitCallee(e)
	args := p.visitAll(e.Args...)
	if callee == typeDependent && args != typeDependent {
		p.settleObjectUse(e)
	}
	return max(callee, args)
}

// visitBuiltInCall walks the arguments of a builtin or trait, any of which may be a type or have to be a constant.
func (p *firstPhase) visitBuiltInCall(name string, args []syntax.Expr) (d dependence, isBuiltIn bool) {
	if !isBuiltInName(name) {
		return d, false
	}
	if name == "__builtin_offsetof" {
		args = args[:min(len(args), 1)] // the member is no expression
		d = typeDependent
	}
	if strings.HasPrefix(name, "__builtin_va_") {
		d = typeDependent // it asks about the function around it
	}
	for _, arg := range args {
		if n := syntax.NameOf(arg); n != nil && n.IsPlain() && p.lookup(n.Ident, false).decl == nil {
			d = max(d, p.visit(arg)) // it may be __func__
		} else {
			d = max(d, p.visitArgument(arg).dependence())
		}
	}
	return d, true
}

func isBuiltInName(name string) bool { return IsTrait(name) || builtins.Find(name) != nil }

func (p *firstPhase) visitCallee(call *syntax.Call) dependence {
	e := call.Fn
	inner := syntax.Unparen(e)
	if member, ok := inner.(*syntax.Member); ok {
		mark := len(p.pending)
		d := p.visitMember(member, call)
		if d != typeDependent {
			p.pending = append(p.pending[:mark], member)
		}
		return d
	}
	n := syntax.NameOf(inner)
	if n == nil {
		return p.visit(e)
	}
	m, in := p.resolve(n, false)
	p.checkTemplateKeyword(n, in, call)
	isOpen := inner == e && !n.IsQualified()
	isBuiltIn := n.Global && isBuiltInName(p.text(n.Ident))
	switch {
	case isBuiltIn || n.Kind == syntax.OperatorName && isAllocationName(p.text(n.Ident)):
		return typeDependent
	case !isOpen:
		m = p.demand(m, in, &n.NamePart, "undeclared identifier")
	}
	if isTypeName(m.decl) {
		return dependenceOf(p.typeMeant(m, &n.NamePart))
	}
	if g, ok := m.decl.(*generic); ok && g.isMethod() && p.object == noObject && !p.isUnevaluated() {
		p.pedanticf(n.Pos(), "call to non-static member function without an object argument")
	}
	return p.valueMeant(m, &n.NamePart)
}

// visitMember walks x.name. Of a dependent object, only the current instantiation has members to look for.
// call is that of the member, or nil.
func (p *firstPhase) visitMember(e *syntax.Member, call *syntax.Call) dependence {
	d := p.visit(e.X)
	if e.Kind == syntax.DestructorName && e.AfterTemplate {
		p.pedanticf(e.Pos(), "the name of a destructor cannot follow the keyword 'template'")
	}
	isSimple := e.Kind == syntax.Identifier || e.Kind == syntax.OperatorName
	if !isSimple || e.IsQualified() {
		// Its parts are looked up both in the object and around the expression. [basic.lookup.classref]
		return typeDependent
	}
	if !p.visitArguments(unknownMeaning, &e.NamePart) {
		d = typeDependent
	}
	object, isDependent := p.objectType(e.X, e.Arrow)
	class := p.currentInstantiation(object)
	if class == nil {
		if isDependent && e.HasArgs && !isTypeName(p.lookup(e.Ident, false).decl) {
			p.requireTemplateKeyword(&e.NamePart, call)
		}
		return d
	}
	in := opening{scope: class.scope, class: class}
	m := p.demand(p.resolvePart(in, &e.NamePart, false), in, &e.NamePart, "")
	if g, ok := m.decl.(*generic); ok && g.isMethod() && call == nil {
		p.errorf(e.Pos(), "reference to non-static member function %s must be called", e.Ident)
	}
	return typeDependent
}

// objectType returns the type of what stands before a dot or an arrow, if that is this or a variable whose type is
// written down. isDependent says that it surely depends on a parameter.
func (p *firstPhase) objectType(e syntax.Expr, arrow bool) (t *tree.Type, isDependent bool) {
	switch e := syntax.Unparen(e).(type) {
	case *syntax.Literal:
		if e.Kind == token.This && arrow && p.object == genericObject {
			return p.enclosing.self, true
		}
	case *syntax.Unary:
		if e.Op == token.Star && !arrow {
			return p.objectType(e.X, true)
		}
	case *syntax.Ident:
		g, ok := p.resolveUnqualified(e.Name, false).decl.(*generic)
		if !ok || g.mayBeType() {
			break
		}
		if g.t == nil || !g.t.Dependent {
			return nil, g.isDependent
		}
		t = g.t.NonReference()
		if !arrow {
			return t, g.isDependent
		}
		if t.Kind == tree.Pointer {
			return t.Elem, g.isDependent
		}
	}
	return nil, false
}

// visitLambda walks a lambda in a template, whose closure type is dependent.
func (p *firstPhase) visitLambda(e *syntax.Lambda) {
	outer := p.scope
	defer p.restoreScope(outer)
	var declared []*generic
	for _, capture := range e.Captures {
		switch {
		case capture.Init != nil:
			p.inPattern(capture.Pack, func() {
				mark := len(p.pending)
				p.visitAll(capture.Init.Args...)
				p.flush(mark)
			})
			g := newGeneric(genericVariable, capture.Name, capture.Pos(), nil)
			g.isPack = capture.Pack
			declared = append(declared, g)
		case capture.Name != 0:
			p.inPattern(capture.Pack, func() { p.visitWhole(&syntax.Ident{At: capture.At, Name: capture.Name}) })
		case p.object == noObject:
			p.errorf(capture.Pos(), "'this' cannot be captured in this context")
		}
	}
	p.push(paramScope)
	for _, g := range declared {
		p.declare(g)
	}
	p.visitLambdaBody(e)
}

func (p *firstPhase) visitLambdaBody(e *syntax.Lambda) {
	defer func(outer site) { p.site = outer }(p.site)
	defer p.restoreScope(p.scope)
	defer p.setEvaluation(p.setEvaluation(constantEvaluated))
	defer p.standOn(p.fn.Side)
	callOperator := &syntax.Item{Declarator: syntax.Declarator{Attrs: e.Attrs}}
	p.standOn(p.sideOf(&syntax.Specifiers{Flags: syntax.Constexpr}, callOperator))
	p.lambda = p.nextOrder()
	if e.Default == token.EOF {
		p.fence = fence{order: p.lambda, lambda: e}
	}
	if e.Template != nil {
		p.visitHead(e.Template)
		p.visitConstraint(e.Requires)
	}
	s := p.visitParameters(e.Func)
	p.visitDefaults(s)
	p.visitWhole(e.Func.Noexcept)
	p.visitConstraint(e.Func.Requires)
	p.routine = &routine{}
	if e.Func.Trailing != nil {
		p.routine.result = p.visitTypeID(e.Func.Trailing)
	}
	p.visitBody(e.Body)
}
