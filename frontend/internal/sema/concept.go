package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// A concept is a template whose only content is a constraint. [temp.concept] This file has its definition and its
// two uses outside constraints: as an operand, and before a placeholder.
//
//	template <class T> concept Small = sizeof(T) <= 4;
//	static_assert(Small<int>);
//	Small auto x = 1;

func (c *Checker) conceptDefinition(d *syntax.ConceptDecl, h header) {
	home := c.scope.declaring()
	switch {
	case home.kind != namespaceScope:
		c.errorf(d.Pos(), "concept declarations may only appear in global or namespace scope")
		return
	case h.params == nil:
		c.errorf(d.Pos(), "a concept must have at least one template parameter, and cannot be specialized")
		return
	case h.isConstrained():
		c.errorf(d.Pos(), "a concept cannot have associated constraints")
		return
	}
	h.requires = d.Constraint
	t := c.newTemplate(tree.Concept, c.entity(d.Name, d.Pos()), h)
	c.addUnique(home, t)
	if usesConcept(d.Constraint.Text, d.Name) {
		c.errorf(d.Constraint.Pos(), "a concept definition cannot refer to itself")
		t.Invalid = true
	}
}

// asConcept returns d if it is a concept, and otherwise nil.
func asConcept(d tree.Decl) *tree.Template {
	if t, ok := d.(*tree.Template); ok && t.Kind == tree.Concept {
		return t
	}
	return nil
}

// conceptNamed returns the concept that n names, or nil. It reports nothing, and instantiates nothing.
func (c *Checker) conceptNamed(n *syntax.Name) *tree.Template {
	if n == nil {
		return nil
	}
	var q qualifier
	if n.Global {
		q.scope = c.global
	}
	// Only a namespace holds concepts.
	for i := range n.Qualifiers {
		if n.Qualifiers[i].Kind != syntax.Identifier {
			return nil
		}
		q.scope = c.namespaceOf(c.tryPart(q, &n.Qualifiers[i], true).decl)
		if q.scope == nil {
			return nil
		}
	}
	return asConcept(c.tryPart(q, &n.NamePart, false).decl)
}

// conceptExpr checks a concept-id as an operand. [temp.names]
func (c *Checker) conceptExpr(concept *tree.Template, part *syntax.NamePart) tree.Expr {
	pos := part.Pos()
	if !part.HasArgs {
		return c.badf(pos, "use of concept %s requires template arguments", concept)
	}
	args, _ := c.matchArgs(concept, c.templateArgs(part.Args), pos)
	if args == nil || args.Dependent {
		return c.bad(pos)
	}
	return c.boolConstant(c.conceptFailure(concept, args, pos) == nil, pos)
}

// conceptFailure says why arguments do not satisfy a concept, or returns nil if they do.
func (c *Checker) conceptFailure(concept *tree.Template, args *tree.Args, pos source.Pos) *unsatisfied {
	cause := c.unsatisfiedBy(c.template(concept).constraints, args, concept, pos)
	if cause == nil {
		return nil
	}
	return &unsatisfied{pos: pos, concept: concept, args: args, cause: cause}
}

// placeholderType returns the type auto or decltype(auto). A constrained one has a term: its concept, with the
// arguments after the first.
func (c *Checker) placeholderType(spec *syntax.AutoType) *tree.Type {
	kind := tree.Auto
	if spec.Decltype {
		kind = tree.DecltypeAuto
	}
	// The constraint of a parameter's placeholder is one of its function's.
	if spec.Concept == nil || spec.Invented != nil {
		return c.types.Unknown(kind, nil, nil, nil)
	}
	constraint := c.typeConstraint(spec.Concept)
	if constraint == nil {
		return c.bad(spec.Pos()).Type()
	}
	return c.types.Unknown(kind, nil, nil, constraint)
}

// typeConstraint returns the term for a concept whose first argument is left out, or nil after an error.
func (c *Checker) typeConstraint(n *syntax.Name) *tree.Term {
	concept := c.typeConcept(n)
	if concept == nil {
		return nil
	}
	written := c.templateArgs(n.Args)
	if slices.ContainsFunc(written, writtenArg.isBad) {
		return nil
	}
	args := c.unmatchedArgs(written)
	if args == nil {
		return nil
	}
	return c.types.Term(tree.Term{Op: tree.NameTerm, Decl: concept, Args: args})
}

// typeConcept returns the concept of a type-constraint, which must be about a type, or nil after an error. [temp.param]
func (c *Checker) typeConcept(n *syntax.Name) *tree.Template {
	concept := c.conceptNamed(n)
	switch {
	case concept == nil:
		c.errorf(n.Pos(), "%s does not name a concept", n.Ident)
	case concept.Params[0].Kind != tree.IsType:
		c.errorf(n.Pos(), "%s cannot constrain a type, since its first parameter is not one", concept).
			declaredHere(concept)
	case !n.HasArgs && len(concept.Params) > 1 && !concept.Params[1].IsPack && !c.template(concept).hasDefault(1):
		c.errorf(n.Pos(), "%s requires more than 1 template argument; provide the remaining arguments", concept).
			declaredHere(concept)
	default:
		return concept
	}
	return nil
}

// typeConstraintFailure says why t does not satisfy a type-constraint, or returns nil if it does or is in error.
func (c *Checker) typeConstraintFailure(constraint *tree.Term, t *tree.Type, pos source.Pos) *unsatisfied {
	args := c.constrainedArgs(constraint, t, pos)
	if args == nil || args.Dependent {
		return nil
	}
	return c.conceptFailure(constraint.Decl.(*tree.Template), args, pos)
}

// constrainedArgs returns all the arguments of a type-constraint that is applied to t, or nil after an error.
func (c *Checker) constrainedArgs(constraint *tree.Term, t *tree.Type, pos source.Pos) *tree.Args {
	all := slices.Concat([]tree.Arg{tree.TypeArg(c.types.Canonical(t))}, constraint.Args.List)
	args, _ := c.matchArgs(constraint.Decl.(*tree.Template), asWritten(all, pos), pos)
	return args
}

// deducedFor returns the type that has been deduced for a placeholder, if it satisfies the placeholder's constraint.
// [dcl.type.auto.deduct]
func (c *Checker) deducedFor(placeholder, deduced *tree.Type, pos source.Pos) *tree.Type {
	if placeholder.Term == nil || placeholder.Kind == tree.Placeholder {
		return deduced
	}
	why := c.typeConstraintFailure(placeholder.Term, deduced, pos)
	if why == nil {
		return deduced
	}
	c.errorf(pos, "deduced type %s does not satisfy %s", deduced, why.concept).unsatisfied(why.cause)
	return c.basic.invalid
}
