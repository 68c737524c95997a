package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// overloadSet is the name of functions, until a call or a target type chooses among them.
type overloadSet struct {
	tree.Typed
	name      token.Name
	overloads []tree.Decl
	args      []writtenArg
	hasArgs   bool

	object         tree.Expr   // before the dot, or nil
	naming, holder *tree.Class // as in found
	qualified      bool
	addressTaken   bool // an & stands before it
	// open says that the arguments of a call bring in more functions.
	open bool
}

func (c *Checker) overloadSetOf(f found, pos source.Pos) *overloadSet {
	set := &overloadSet{
		Typed:     lvalue(c.basic.unresolved, pos),
		overloads: f.overloads,
		naming:    f.naming,
		holder:    f.holder,
	}
	if f.decl != nil {
		set.name = f.decl.Info().Name
	}
	return set
}

// namedFunctions is the expression for a name that lookup has found to be functions. object may be nil.
func (c *Checker) namedFunctions(n *syntax.Name, f found, object tree.Expr) tree.Expr {
	set := c.overloadSetOf(f, n.Pos())
	set.name = n.Ident
	set.object = object
	set.qualified = n.IsQualified()
	set.hasArgs = n.HasArgs
	if n.HasArgs {
		set.args = c.templateArgs(n.Args)
		if slices.ContainsFunc(set.args, writtenArg.isBad) {
			return c.bad(n.Pos())
		}
	}
	if n.Kind == syntax.ConversionName {
		return c.namedConversion(set, c.typeID(n.Type))
	}
	return set
}

// namedConversion narrows x.operator T to the functions that give T. All conversion functions share one name.
func (c *Checker) namedConversion(set *overloadSet, t *tree.Type) tree.Expr {
	set.overloads = nil
	if set.naming == nil {
		return c.badf(set.At, "no conversion function to %s is declared", t)
	}
	for _, d := range c.conversionFunctions(set.naming.Type, set.At) {
		f, _ := d.(*tree.Func)
		if template, ok := d.(*tree.Template); ok && set.overloads == nil {
			f, _ = c.deduceConversion(template, t, set.At)
		}
		if f != nil && f.Type.Elem == t {
			set.overloads = append(set.overloads, f)
			set.holder = f.Owner()
		}
	}
	if set.overloads == nil {
		return c.badf(set.At, "no conversion function to %s in %s", t, set.naming)
	}
	return set
}

// memberFunctions returns x.name if that names functions, and otherwise nil.
func (c *Checker) memberFunctions(x tree.Expr, name token.Name, pos source.Pos) *overloadSet {
	t := x.Type()
	if t.Kind != tree.Record {
		return nil
	}
	if !c.tryComplete(t, pos) && !c.class(t.Class).defining {
		return nil
	}
	f := c.lookupMember(t.Class, name, false, false)
	if f.overloads == nil {
		return nil
	}
	c.checkUnambiguous(f, pos)
	set := c.overloadSetOf(f, pos)
	set.object = x
	return set
}

// checkUnambiguous is for a member that the language looks for by its name. [class.member.lookup]
func (c *Checker) checkUnambiguous(f found, pos source.Pos) {
	if f.rival != nil {
		c.errorf(pos, "member %s found in multiple base classes of different types", f.decl.Info().Name).
			declaredHere(f.decl).declaredHere(f.rival)
	}
}

// areTwins reports whether two functions take the same arguments, each on its own side.
func areTwins(f, g *tree.Func) bool { return f.Side != g.Side && sameParameters(f.Type, g.Type) }

// functionIn returns what one member of a set gives for a function type, which may be nil. It is nil if deduction
// fails, or if template arguments are written and d is no template.
func (c *Checker) functionIn(set *overloadSet, d tree.Decl, t *tree.Type) *tree.Func {
	if template, ok := d.(*tree.Template); ok {
		f, _ := c.deduceFromType(template, set.args, t, set.At)
		return f
	}
	if set.hasArgs {
		return nil
	}
	f, _ := d.(*tree.Func)
	if f == nil || c.unsatisfiedFunction(f, set.At) != nil {
		return nil
	}
	return f
}

// onlyFunction returns the one function that a set can mean without a target type, or nil. [over.over]
func (c *Checker) onlyFunction(set *overloadSet) *tree.Func {
	var all []*candidate
	for _, d := range set.overloads {
		if _, isTemplate := d.(*tree.Template); isTemplate && !set.hasArgs {
			return nil
		}
		f := c.functionIn(set, d, nil)
		if f == nil {
			continue
		}
		if len(all) > 0 && f.Type != all[0].fn.Type && !areTwins(f, all[0].fn) {
			return nil
		}
		all = append(all, &candidate{fn: f, viable: true, side: c.preferenceFor(f)})
	}
	return c.choose(all).winner()
}

// functionOfType returns the function of a set that suits a pointer, reference or member pointer type, or nil.
// [over.over]
//
//	int f(int); int f(double);
//	int (*p)(double) = f;
func (c *Checker) functionOfType(set *overloadSet, target *tree.Type) *tree.Func {
	t := target.NonReference()
	isMember := t.Kind == tree.MemberPointer
	if isMember || t.Kind == tree.Pointer {
		t = t.Elem
	}
	if t.Kind != tree.Function {
		return c.onlyFunction(set)
	}
	var all []*candidate
	for _, d := range set.overloads {
		f := c.functionIn(set, d, t)
		if f == nil || f.HasThis() != isMember || !sameParameters(f.Type, t) {
			continue
		}
		if c.onlyQualifies(c.fullType(f, set.At), t) {
			byType := orderingContext{wholeType: true}
			all = append(all, &candidate{fn: f, viable: true, side: c.preferenceFor(f), ordering: byType})
		}
	}
	return c.choose(all).winner()
}

// operandType describes what a set is once it means f.
// It is nil for a member function that is not written as &Class::f. [expr.unary.op]
func (c *Checker) operandType(set *overloadSet, f *tree.Func) *tree.Typed {
	result := lvalue(c.fullType(f, set.At), set.At)
	switch {
	case result.T.Kind == tree.Invalid:
		return &result
	case f.HasThis() && (!set.addressTaken || !set.qualified || set.object != nil):
		return nil
	case f.HasThis():
		result = prvalue(c.types.MemberPointer(f.Owner().Type, result.T), set.At)
	case set.addressTaken:
		result = prvalue(c.types.Pointer(result.T), set.At)
	}
	return &result
}

// imagineFunction is functionFor without a use of the function. It returns nil on failure.
func (c *Checker) imagineFunction(x tree.Expr, target *tree.Type) tree.Expr {
	set, ok := x.(*overloadSet)
	if !ok {
		return nil
	}
	f := c.functionOfType(set, target)
	if f == nil {
		return nil
	}
	typed := c.operandType(set, f)
	if typed == nil {
		return nil
	}
	return &tree.HostOnly{Typed: *typed}
}

// functionFor resolves x, which has no type yet, for the initialization of a target.
func (c *Checker) functionFor(x tree.Expr, target *tree.Type) tree.Expr {
	set, ok := x.(*overloadSet)
	if !ok {
		return c.resolved(x)
	}
	if f := c.functionOfType(set, target); f != nil {
		return c.functionOperand(set, f)
	}
	return c.badf(set.At, "address of overloaded function %s does not match required type %s", set.name, target)
}

// functionOperand refers to f other than by calling it.
func (c *Checker) functionOperand(set *overloadSet, f *tree.Func) tree.Expr {
	pos := set.At
	if f.Kind == tree.Destructor {
		return c.badf(pos, "a destructor must be called, and has no address")
	}
	typed := c.operandType(set, f)
	if typed == nil {
		return c.badf(pos, "reference to non-static member function must be called")
	}
	if f.HasThis() && set.naming != nil {
		// A pointer to a protected member is formed through one's own class. [class.protected]
		c.checkMemberAccess(f, set.naming, set.holder, set.naming, pos)
	} else if set.naming != nil {
		c.checkAccess(f, set.naming, set.holder, pos)
	}
	if typed.T.Kind == tree.Invalid || !c.useFunction(f, pos) {
		return c.bad(pos)
	}
	if f.Trivial && c.mayRun() {
		c.graph.UseFunc(c.usage, f, pos) // only a call of it needs no code
	}
	if f.HasThis() {
		return constant(typed.T, tree.Value{Object: f.Address()}, pos)
	}
	var x tree.Expr = &tree.FuncRef{Typed: lvalue(f.Type, pos), Func: f}
	if set.addressTaken {
		x = c.pointerTo(x, pos)
	}
	if set.object != nil {
		return c.after(set.object, x)
	}
	return x
}
