package sema

import (
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// operatorName returns the name of the functions that overload op, such as operator+.
func (c *Checker) operatorName(op token.Kind) token.Name {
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
	name := c.operatorName(op)

	// The candidates are the members of the first operand, the non-members, and the built-in operators.
	var all []*candidate
	members := c.memberFunctions(operands[0], name, pos)
	if members != nil {
		call := callSite{object: operands[0], args: operands[1:], pos: pos, holder: members.holder}
		for _, d := range members.overloads {
			all = append(all, c.candidateFor(d, &call))
		}
	}
	hasClass := operands[0].Type().Kind == tree.Record || operands[len(operands)-1].Type().Kind == tree.Record
	if op != token.Assign && op != token.LBracket {
		call := callSite{args: operands, pos: pos}
		for _, d := range c.argumentDependent(c.lookupOperator(name), name, operands) {
			// Without a class, a function counts only if it takes the enumeration itself.
			if hasClass || takesEnumeration(c.prototypeOf(d).Type) {
				all = append(all, c.candidateFor(d, &call))
			}
		}
	}
	c.keepSideDependentConstants(all, operands)
	r := c.choose(all)
	if r.best == nil && (!hasClass || takesAnyOperand(op, operands)) {
		return nil
	}
	if builtIn := c.builtInCandidates(op, operands, pos); builtIn != nil {
		r = c.choose(append(all, builtIn...))
	}
	if f := c.acrossSides(r, pos); f != nil {
		r.best = &candidate{fn: f}
	}
	switch {
	case r.best == nil || r.ambiguous:
		return c.failedOperator(op, operands, r, pos)
	case r.best.fn == nil:
		return c.convertOperands(r.best, operands)
	}
	set := &overloadSet{}
	args := operands
	if r.best.fn.Owner() != nil {
		set = members
		args = operands[1:]
	}
	x := c.callChosen(r.best.fn, set, args, pos)
	if call, ok := x.(*tree.Call); ok {
		call.Reversed = op.IsAssignment() // an overload keeps the order of the built-in operator
	}
	return x
}

// takesAnyOperand reports whether op is the comma or the unary &, whose built-in meaning needs no conversion.
func takesAnyOperand(op token.Kind, operands []tree.Expr) bool {
	return op == token.Comma || op == token.Amp && len(operands) == 1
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
