package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// A defaulted == or <=> compares the bases and fields in order, and any other defaulted comparison is rewritten to one
// of those two. [class.compare] When its class is complete, the comparison of each part is tried on imagined operands,
// which says whether the function is deleted and what it returns. The body is built when it is needed.
//
//	struct Index { int x, y; auto operator<=>(const Index&) const = default; };

// defaultedComparison is a comparison operator that is defined by "= default".
type defaultedComparison struct {
	*tree.Func
	op      token.Kind
	class   *tree.Class // whose objects it compares
	written *declarator
	access  tree.Access // of the members around it
	scope   *scope      // in which its body looks operators up
}

// comparisonNamed returns the comparison that a function of some name overloads, and false if there is none.
func (c *Checker) comparisonNamed(name token.Name) (token.Kind, bool) {
	for op := token.Eq; op <= token.Spaceship; op++ {
		if c.operatorName(op) == name {
			return op, true
		}
	}
	return 0, false
}

// defaultComparison checks "= default" on the comparison op. [class.compare.default]
func (c *Checker) defaultComparison(f *tree.Func, op token.Kind, written *declarator, inClass bool) {
	d := &defaultedComparison{Func: f, op: op, class: f.Owner(), written: written}
	switch {
	case inClass:
		d.class = c.scope.declaring().class()
		d.access = c.scope.declaring().access
	case d.class == nil:
		d.class = f.Type.Params[0].NonReference().Class
	}
	if problem := c.defaultedComparisonProblem(d, inClass); problem != "" {
		c.errorf(f.Pos, "a defaulted %s %s", f.Name, problem)
		f.Invalid = true
		return
	}

	info := c.function(f)
	info.comparison = d
	info.synthesize = func() { c.defineComparison(d) }
	if inClass {
		info.authorship = defaultedInClass
		f.Constexpr = true
		class := c.class(d.class)
		class.comparisons = append(class.comparisons, d)
		return
	}
	info.authorship = defaultedOutOfClass
	if why := c.settleComparison(d); why != nil {
		c.errorf(f.Pos, "%s cannot be defaulted after its first declaration, since that would delete it", f).
			note(f.Pos, why.format, why.args...)
		f.Deleted = true
	}
}

// defaultedComparisonProblem says what is wrong with the declaration, or returns "".
func (c *Checker) defaultedComparisonProblem(d *defaultedComparison, inClass bool) string {
	if d.class == nil {
		return "must compare objects of a class"
	}
	params := d.Type.Params
	byReference := c.types.Reference(tree.LValueRef, c.types.Qualified(d.class.Type, tree.Const))
	result := d.Type.Elem
	switch {
	case d.HasThis() && (d.Type.ThisQuals&tree.CV != tree.Const || d.Type.Ref == tree.RValueOnly):
		return "that is a member must be 'const', and neither 'volatile' nor '&&'"
	case d.HasThis() && params[0] != byReference:
		return "that is a member must take a const reference to its class"
	case !d.HasThis() && (params[0] != params[1] || params[0] != byReference && params[0] != d.class.Type):
		return "must take two objects of its class, both by value or both by const reference"
	case !d.HasThis() && !inClass && !slices.Contains(c.class(d.class).friends, tree.Decl(d.Func)):
		return "must be a member or a friend of the class that it compares"
	case inClass && d.Order < d.class.Order:
		return "in a class must be the first declaration of its function"
	case !inClass && !d.class.Complete:
		return "cannot compare a class that is incomplete"
	case d.op != token.Spaceship && result != c.basic.boolean:
		return "must return 'bool'"
	case placeholderIn(result) != nil && result != c.autoType():
		return "can deduce its result only from a plain 'auto'"
	}
	return ""
}

// declareImplicitEquality gives a class that mentions no operator== one for each defaulted <=>, with the same
// specifiers and parameters. [class.compare.default]
func (c *Checker) declareImplicitEquality(class *tree.Class) {
	info := c.class(class)
	name := c.operatorName(token.Eq)
	isEquality := func(d tree.Decl) bool { return d.Info().Name == name }
	if info.scope.names.Get(name) != nil || slices.ContainsFunc(info.friends, isEquality) {
		return
	}
	for _, d := range info.comparisons {
		if d.op == token.Spaceship {
			info.scope.access = d.access
			c.simpleDeclaration(equalityBeside(d.written, name), header{})
		}
	}
}

// equalityBeside rewrites the declaration of an operator<=> as that of "bool operator==".
func equalityBeside(d *declarator, name token.Name) *syntax.SimpleDecl {
	chunk := *d.Func()
	chunk.Trailing = nil
	item := *d.Item
	item.Name = plainName(name, d.Pos())
	item.Name.Kind = syntax.OperatorName
	item.Chunks = []syntax.Chunk{&chunk}
	item.Override = false
	specs := *d.specs
	specs.Type = &syntax.BasicType{At: specs.At, Kind: tree.Bool}
	specs.Quals = 0
	return &syntax.SimpleDecl{Specifiers: specs, Items: []*syntax.Item{&item}}
}

// settleComparisons settles those of a class that has become complete: == and <=> first, as the others use them.
func (c *Checker) settleComparisons(class *tree.Class) {
	for _, primary := range [...]bool{true, false} {
		for _, d := range c.class(class).comparisons {
			if d.isPrimary() == primary {
				d.Deleted = c.settleComparison(d) != nil
			}
		}
	}
}

func (d *defaultedComparison) isPrimary() bool { return d.op == primaryComparison(d.op) }

// settleComparison deduces the result of a defaulted comparison. It returns why it has to be deleted, or nil.
func (c *Checker) settleComparison(d *defaultedComparison) *substitutionFailure {
	d.scope = c.frozen()
	isDeduced := d.Type.Elem.Kind == tree.Auto
	weakest := strongOrdering
	why := c.tryComparisons(d, func(x tree.Expr) {
		if !isDeduced {
			return
		}
		category, isCategory := c.categoryOf(x.Type())
		if !isCategory {
			c.errorf(d.Pos, "a part is compared as %s, which is no comparison category", x.Type())
		}
		weakest = min(weakest, category)
	})
	switch {
	case isDeduced && why != nil:
		d.Type = c.types.WithElem(d.Type, c.basic.void)
	case isDeduced:
		d.Type = c.types.WithElem(d.Type, c.categoryType(weakest, d.Pos))
	}
	return why
}

// comparisonIsNoexcept reports whether nothing that a defaulted comparison calls may throw. [except.spec]
func (c *Checker) comparisonIsNoexcept(d *defaultedComparison) bool {
	mayThrow := false
	c.tryComparisons(d, func(x tree.Expr) { mayThrow = mayThrow || c.mayThrow(c.materializeClass(x)) })
	return !mayThrow
}

// tryComparisons shows to visit each comparison that the body would make. It returns the first error.
func (c *Checker) tryComparisons(d *defaultedComparison, visit func(tree.Expr)) *substitutionFailure {
	if d.scope == nil {
		return nil // its class is still open
	}
	defer c.leave(c.enter(d.scope.child(paramScope)))
	c.scope.owner = d.Func
	c.evaluation = unevaluated
	operand := func(t *tree.Type) func() tree.Expr {
		return func() tree.Expr { return &tree.HostOnly{Typed: lvalue(t, d.Pos)} }
	}
	var tryParts func(object *tree.Type)
	tryParts = func(object *tree.Type) {
		if object.Class.IsUnion() && len(object.Class.Fields) > 0 {
			c.errorf(d.Pos, "the members of a union cannot be compared")
		}
		c.allParts(object.Class, func(t *tree.Type, field *tree.Field) bool {
			part := c.types.Qualified(t, object.Quals)
			if field != nil {
				part = c.fieldType(field, object)
			}
			switch {
			case t.IsReference() || lacksBound(t):
				c.errorf(d.Pos, "member %s of type %s cannot be compared", field.Name, t)
			case field != nil && isAnonymousMember(field):
				tryParts(part)
			case field == nil || !field.IsPadding():
				x := operand(part.Innermost())
				visit(c.comparePart(d, x, x))
			}
			return !c.substitutionFailed()
		})
	}
	object := d.Type.Params[0].NonReference()
	return c.withSFINAE(func() {
		if d.isPrimary() {
			tryParts(object)
		} else {
			visit(c.secondaryComparison(d, operand(object)(), operand(object)()))
		}
	})
}

// comparePart compares one base, field or element: to a bool for ==, and to the function's result for <=>.
// [class.eq], [class.spaceship]
func (c *Checker) comparePart(d *defaultedComparison, x, y func() tree.Expr) tree.Expr {
	result := d.Type.Elem
	if d.op == token.Eq {
		return c.condition(c.binary(token.Eq, x(), y(), d.Pos))
	}
	if result.Kind == tree.Auto {
		return c.binary(token.Spaceship, x(), y(), d.Pos)
	}
	// A type that has no <=> at all is compared with == and <, if the result says how.
	if category, isCategory := c.categoryOf(result); isCategory && !c.hasThreeWay(x(), y(), d.Pos) {
		return c.orderByTests(category, x, y, d.Pos)
	}
	return c.cast(token.StaticCast, result, c.binary(token.Spaceship, x(), y(), d.Pos), d.Pos)
}

// hasThreeWay reports whether x <=> y has a viable candidate, even one that is deleted or ambiguous.
func (c *Checker) hasThreeWay(x, y tree.Expr, pos source.Pos) bool {
	if x.Type().Kind != tree.Record {
		return true
	}
	operands := []tree.Expr{x, y}
	all, _ := c.operatorCandidates(token.Spaceship, operands, pos, nil)
	all = append(all, c.rewrittenCandidates(token.Spaceship, operands, pos)...)
	all = append(all, c.builtInCandidates(token.Spaceship, operands, pos)...)
	return c.choose(all).best != nil
}

// secondaryComparison is the x op y of a defaulted !=, <, >, <= or >=, for which a rewritten candidate must win.
// [class.compare.secondary]
func (c *Checker) secondaryComparison(d *defaultedComparison, x, y tree.Expr) tree.Expr {
	operands := []tree.Expr{x, y}
	all, _ := c.operatorCandidates(d.op, operands, d.Pos, func(other tree.Decl) bool { return other != d.Func })
	all = append(all, c.rewrittenCandidates(d.op, operands, d.Pos)...)
	r := c.choose(all)
	if r.winner() == nil || r.best.rewriting == notRewritten {
		return c.badf(d.Pos, "there is no one 'operator%s' that '%s' could be rewritten to",
			primaryComparison(d.op), d.op)
	}
	return c.implicit(c.basic.boolean, c.callRewritten(d.op, r.best, operands, d.Pos), "the result")
}

// defineComparison builds the body.
func (c *Checker) defineComparison(d *defaultedComparison) {
	pos := d.Pos
	x := func() tree.Expr {
		if d.HasThis() {
			return c.dereference(c.ownThis(pos), pos)
		}
		return c.variableRef(d.Params[0], pos)
	}
	y := func() tree.Expr { return c.variableRef(d.Params[len(d.Params)-1], pos) }
	if !d.isPrimary() {
		c.emit(&tree.Return{X: c.secondaryComparison(d, x(), y())})
		return
	}
	c.returnIfPartsDiffer(d, x, y)
	if d.op == token.Eq {
		c.emit(&tree.Return{X: c.boolConstant(true, pos)})
	} else if strong := c.categoryType(strongOrdering, pos); strong.Kind != tree.Invalid {
		equal := c.orderingOf(strong.Class, c.orderingNumber(strong.Class, "equal", pos))
		c.emit(&tree.Return{X: c.cast(token.StaticCast, d.Type.Elem, equal, pos)})
	}
}

// returnIfPartsDiffer adds the statements that compare the bases and fields of two objects.
func (c *Checker) returnIfPartsDiffer(d *defaultedComparison, x, y func() tree.Expr) {
	class := x().Type().Class
	for _, base := range class.Bases {
		c.returnIfDifferent(d,
			func() tree.Expr { return c.directBase(x(), base) },
			func() tree.Expr { return c.directBase(y(), base) })
	}
	for _, field := range class.Fields {
		left := func() tree.Expr { return c.field(x(), field, d.Pos) }
		right := func() tree.Expr { return c.field(y(), field, d.Pos) }
		if isAnonymousMember(field) {
			c.returnIfPartsDiffer(d, left, right)
		} else if !field.IsPadding() {
			c.returnIfDifferent(d, left, right)
		}
	}
}

// returnIfDifferent adds the statement for one part, which for an array is a loop:
//
//	if (x == y) {} else return false;
//	if (R order = x <=> y; order != 0) return order;
func (c *Checker) returnIfDifferent(d *defaultedComparison, x, y func() tree.Expr) {
	pos := d.Pos
	returning := func(result tree.Expr) *tree.Block { return &tree.Block{Stmts: []tree.Stmt{&tree.Return{X: result}}} }
	c.emit(c.nested(func() {
		switch t := x().Type(); {
		case t.Kind == tree.Array:
			index := c.implicitVariable("i", c.basic.size, c.sizeConstant(0, pos), pos)
			i := func() tree.Expr { return c.variableRef(index, pos) }
			loop := &tree.Loop{Keyword: token.For, HasVariable: true}
			loop.Cond = c.binary(token.Ne, i(), c.sizeConstant(t.Len, pos), pos)
			loop.Step = c.unary(token.Inc, i(), false, pos)
			loop.Body = c.nested(func() {
				c.returnIfDifferent(d,
					func() tree.Expr { return c.builtInSubscript(x(), i(), pos) },
					func() tree.Expr { return c.builtInSubscript(y(), i(), pos) })
			})
			c.emit(loop)
		case d.op == token.Eq:
			differ := c.unary(token.Not, c.comparePart(d, x, y), false, pos)
			c.emit(&tree.If{Cond: differ, Then: returning(c.boolConstant(false, pos))})
		default:
			order := c.implicitVariable("order", d.Type.Elem, c.comparePart(d, x, y), pos)
			differ := c.condition(c.binary(token.Ne, c.variableRef(order, pos), c.literalZero(pos), pos))
			result := c.implicit(d.Type.Elem, c.variableRef(order, pos), "the result")
			c.emit(&tree.If{Cond: differ, Then: returning(result)})
		}
	}))
}
