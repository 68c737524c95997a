package sema

import (
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
	"slices"
)

// operatorName returns the name of the functions that overload op, such as operator+.
func (c *Checker) operatorName(op token.Kind) token.Name {
	if op == token.CoAwait {
		return c.Names.Intern("operator co_await")
	}
	if c.operatorNames[op] == 0 {
		text := "operator" + op.String()
		if op == token.LBracket {
			text += "]"
		}
		c.operatorNames[op] = c.Names.Intern(text)
	}
	return c.operatorNames[op]
}

// overloadedOperator returns the call that an operator stands for. If it is the built-in
// one it returns nil, and has converted any class among the operands. [over.match.oper]
func (c *Checker) overloadedOperator(op token.Kind, operands []tree.Expr, pos source.Pos) tree.Expr {
	all, members := c.operatorCandidates(op, operands, pos, nil)
	all = append(all, c.rewrittenCandidates(op, operands, pos)...)
	call := c.bestOperator(op, all, members, operands, pos)
	c.release(all)
	return call
}

// operatorCandidates returns the members of the first operand, and the non-members, that overload op.
// wanted picks among them, unless it is nil.
func (c *Checker) operatorCandidates(
	op token.Kind, operands []tree.Expr, pos source.Pos, wanted func(tree.Decl) bool,
) (all []*candidate, members *overloadSet) {
	name := c.operatorName(op)
	members = c.memberFunctions(operands[0], name, pos)
	if members != nil {
		call := callSite{object: operands[0], args: operands[1:], pos: pos, holder: members.holder}
		for _, d := range members.overloads {
			if wanted == nil || wanted(d) {
				all = append(all, c.candidateFor(d, &call))
			}
		}
	}
	if op == token.Assign || op == token.LBracket {
		return all, members
	}
	call := callSite{args: operands, pos: pos}
	for _, d := range c.argumentDependent(c.lookupOperator(name), name, operands) {
		// Without a class, a function counts only if it takes the enumeration itself.
		counts := hasClassOperand(operands) || takesEnumeration(c.prototypeOf(d).Type)
		if counts && (wanted == nil || wanted(d)) {
			all = append(all, c.candidateFor(d, &call))
		}
	}
	return all, members
}

func hasClassOperand(operands []tree.Expr) bool {
	return operands[0].Type().Kind == tree.Record || operands[len(operands)-1].Type().Kind == tree.Record
}

// bestOperator chooses among some functions and the built-in operators. Its result is as overloadedOperator's.
func (c *Checker) bestOperator(
	op token.Kind, all []*candidate, members *overloadSet, operands []tree.Expr, pos source.Pos,
) tree.Expr {
	c.keepSideDependentConstants(all, operands)
	r := c.choose(all)
	if r.best == nil && (!hasClassOperand(operands) || takesAnyOperand(op, operands)) {
		return nil
	}
	if builtIn := c.builtInCandidates(op, operands, pos); builtIn != nil {
		r = c.choose(append(all, builtIn...))
	}
	if f := c.acrossSides(r, pos); f != nil {
		r.best = r.all[slices.IndexFunc(r.all, func(cand *candidate) bool { return cand.fn == f })]
	}
	switch {
	case r.best == nil || r.ambiguous:
		return c.failedOperator(op, operands, r, pos)
	case r.best.fn == nil:
		return c.convertOperands(r.best, operands)
	case r.best.rewriting != notRewritten:
		return c.callRewritten(op, r.best, operands, pos)
	}
	x := c.callOperator(r.best.fn, members, operands, pos)
	if call, ok := x.(*tree.Call); ok {
		call.Reversed = op.IsAssignment() // an overload keeps the order of the built-in operator
	}
	return x
}

// callOperator calls f with the operands. If it is one of members, the first of them is its object.
func (c *Checker) callOperator(f *tree.Func, members *overloadSet, operands []tree.Expr, pos source.Pos) tree.Expr {
	if f.Owner() != nil {
		return c.callChosen(f, members, operands[1:], pos)
	}
	return c.callChosen(f, &overloadSet{}, operands, pos)
}

// takesAnyOperand reports whether op is the comma, co_await or the unary &, whose built-in meaning needs no conversion.
func takesAnyOperand(op token.Kind, operands []tree.Expr) bool {
	return op == token.Comma || op == token.CoAwait || op == token.Amp && len(operands) == 1
}

// lookupOperator finds the functions of a name that are not members.
func (c *Checker) lookupOperator(name token.Name) []tree.Decl {
	defer c.restoreScope(c.scope)
	for {
		f := c.lookup(name, false)
		if f.naming == nil {
			return f.overloads
		}
		c.scope = f.where.parent.view(c.scope.limit)
	}
}

func takesEnumeration(t *tree.Type) bool {
	for _, param := range t.Params {
		if t := param.NonReference(); t.Kind == tree.Enumeration || t.Dependent {
			return true
		}
	}
	return false
}

func (c *Checker) failedOperator(op token.Kind, operands []tree.Expr, r resolution, pos source.Pos) tree.Expr {
	first, last := operands[0].Type(), operands[len(operands)-1].Type()
	name := c.operatorName(op)
	var m message
	switch {
	case r.ambiguous:
		m = c.errorf(pos, "use of overloaded %s is ambiguous (with operand types %s and %s)", name, first, last)
	case op == token.LBracket || op.IsAssignment() && first.Kind == tree.Record:
		m = c.errorf(pos, "no viable overloaded %s for operands of type %s and %s", name, first, last)
	case len(operands) == 1 || op == token.Inc || op == token.Dec:
		m = c.errorf(pos, "invalid argument type %s to unary '%s'", first, op)
	default:
		m = c.errorf(pos, "invalid operands to binary expression (%s and %s)", first, last)
	}
	c.noteCandidates(m, r)
	return c.bad(pos)
}

// convertOperands converts the classes among the operands, in place, to the types of a built-in operator.
// It returns nil, or the operand that has an error.
func (c *Checker) convertOperands(builtIn *candidate, operands []tree.Expr) tree.Expr {
	for i, t := range builtIn.builtIn {
		if operands[i].Type().Kind != tree.Record {
			continue
		}
		in := copyOf(operands[i])
		in.direct = t.Kind == tree.Bool
		operands[i] = c.initializedAs(t, in)
		if isBad(operands[i]) {
			return operands[i]
		}
	}
	return nil
}
