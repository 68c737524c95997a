package sema

import (
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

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
			if hasClass || takesEnumeration(c.prototypeOf(d).Type) {
				all = append(all, c.candidateFor(d, &call))
			}
		}
	}
	c.keepSideDependentConstants(all, operands)
	r := c.choose(all)
	if r.best == nil && (!hasClass || op == token.Comma || op == token.Amp && len(operands) == 1) {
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
	set, args := &overloadSet{}, operands
	if r.best.fn.Owner() != nil {
		set, args = members, operands[1:]
	}
	x := c.callChosen(r.best.fn, set, args, pos)
	if call, ok := x.(*tree.Call); ok {
		call.Reversed = op.IsAssignment()
	}
	return x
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
		if param = param.NonReference(); param.Kind == tree.Enumeration || param.Dependent {
			return true
		}
	}
	return false
}

func (c *Checker) failedOperator(op token.Kind, operands []tree.Expr, r resolution, pos source.Pos) tree.Expr {
	first, last := operands[0].Type(), operands[len(operands)-1].Type()
	var m message
	switch {
	case r.ambiguous:
		m = c.errorf(pos, "use of overloaded %s is ambiguous (with operand types %s and %s)", c.operatorName(op), first, last)
	case op == token.LBracket || op.IsAssignment() && first.Kind == tree.Record:
		m = c.errorf(pos, "no viable overloaded %s for operands of type %s and %s", c.operatorName(op), first, last)
	case len(operands) == 1 || op == token.Inc || op == token.Dec:
		m = c.errorf(pos, "invalid argument type %s to unary '%s'", first, op)
	default:
		m = c.errorf(pos, "invalid operands to binary expression (%s and %s)", first, last)
	}
	c.noteCandidates(m, r)
	return c.bad(pos)
}

func (c *Checker) convertOperands(builtIn *candidate, operands []tree.Expr) tree.Expr {
	for i, t := range builtIn.builtIn {
		if operands[i].Type().Kind != tree.Record {
			continue
		}
		in := copyOf(operands[i])
		in.direct = t.Kind == tree.Bool
		if operands[i] = c.initializedAs(t, in); isBad(operands[i]) {
			return operands[i]
		}
	}
	return nil
}

// operandTypes returns the types in which a built-in operator could take x.
// The standard lists every arithmetic type, but only these can be the best.
func (c *Checker) operandTypes(x tree.Expr, modified bool) (types []*tree.Type) {
	sources := []*tree.Type{c.typeWithCategory(x)}
	if x.Type().Kind == tree.Record {
		sources = c.conversionTargets(x.Type(), x.Pos())
	}
	for _, source := range sources {
		switch t := c.decayed(source.NonReference()); {
		case t.Kind == tree.Record || t.Kind == tree.Unresolved || t.Kind == tree.Invalid:
		case modified:
			if source.Kind == tree.LValueRef {
				types = appendUnique(types, source)
			}
		default:
			types = appendUnique(types, c.promotedType(t))
		}
	}
	return types
}

// builtInCandidates returns the built-in operators that are worth ranking. [over.built]
func (c *Checker) builtInCandidates(op token.Kind, operands []tree.Expr, pos source.Pos) (all []*candidate) {
	isStep := op == token.Inc || op == token.Dec
	add := func(types ...*tree.Type) {
		for _, known := range all {
			if known.builtIn[0] == types[0] && known.builtIn[len(types)-1] == types[len(types)-1] {
				return
			}
		}
		if cand := c.builtInCandidate(op, types, operands, pos); cand != nil {
			all = append(all, cand)
		}
	}
	switch {
	case op == token.Assign || op == token.Comma || op == token.Amp && len(operands) == 1:
	case op == token.Not:
		add(c.basic.boolean)
	case op == token.AndAnd || op == token.OrOr:
		add(c.basic.boolean, c.basic.boolean)
	case len(operands) == 1 || isStep:
		for _, t := range c.operandTypes(operands[0], isStep) {
			add(t)
		}
	default:
		c.eachOperandPair(op, operands, add)
	}
	return all
}

func (c *Checker) eachOperandPair(op token.Kind, operands []tree.Expr, add func(...*tree.Type)) {
	lefts, rights := c.operandTypes(operands[0], op.IsAssignment()), c.operandTypes(operands[1], false)
	// A conversion template has no type of its own, and takes the other operand's.
	if lefts == nil && !op.IsAssignment() {
		lefts = rights
	} else if rights == nil && lefts != nil {
		rights = []*tree.Type{c.promotedType(lefts[0].NonReference())}
	}
	for _, x := range operands {
		for _, t := range append(c.conversionTargets(x.Type(), x.Pos()), x.Type()) {
			if t = t.NonReference().Unqual; t.Kind == tree.Enumeration && op.IsComparison() {
				add(t, t)
			}
		}
	}
	for _, left := range lefts {
		for _, right := range rights {
			switch isPointer := left.NonReference().Kind == tree.Pointer; {
			case op.IsComparison() && (isPointer || left.Kind == tree.MemberPointer) && right.Kind != left.Kind:
				add(left, left)
			case op.IsComparison() && (right.Kind == tree.Pointer || right.Kind == tree.MemberPointer) && right.Kind != left.Kind:
				add(right, right)
			case isPointer && right.IsInteger():
				add(left, c.basic.long)
			default:
				add(left, right)
			}
		}
	}
}

func (c *Checker) builtInCandidate(op token.Kind, types []*tree.Type, operands []tree.Expr, pos source.Pos) *candidate {
	cand := &candidate{builtIn: types, viable: true}
	for i, t := range types {
		conv := c.conversionTo(operands[i], t, false)
		if t.Kind == tree.Bool && operands[i].Type().Kind == tree.Record {
			conv = c.userConversion(operands[i], t, true).asConversion()
		}
		if conv.rank == impossible {
			return nil
		}
		cand.conversions = append(cand.conversions, conv)
	}
	valid := c.succeeds(func() {
		switch x := imagined(types[0], pos); {
		case len(types) == 1:
			c.builtInUnary(op, x, false, pos)
		case op == token.LBracket:
			c.builtInSubscript(x, imagined(types[1], pos), pos)
		default:
			c.builtInBinary(op, x, imagined(types[1], pos), pos)
		}
	})
	if !valid {
		return nil
	}
	return cand
}
