package sema

import (
	"slices"
	"strings"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// This file says which functions and expressions may throw. [except.spec] A function's answer is worked out only when
// it is needed, since that may instantiate templates, or use a class that is not complete yet.

// isNoexcept reports whether f has a non-throwing exception specification, written or implied.
func (c *Checker) isNoexcept(f *tree.Func) bool {
	info := c.function(f)
	if info.exceptionSpec.pending != nil {
		c.evaluateNoexcept(f)
	}
	switch {
	case f.Type.Noexcept || info.nothrow:
		return true
	case info.exceptionSpec.isConditional:
		return false
	case f.Inherited != nil:
		return c.isNoexcept(f.Inherited) && c.partsAreNoexcept(f)
	case info.comparison != nil && info.isDefaultedAtFirst():
		return c.comparisonIsNoexcept(info.comparison)
	case info.isDefaultedAtFirst() || f.Kind == tree.Destructor:
		return f.Trivial || c.partsAreNoexcept(f)
	}
	return c.isDeallocation(f)
}

func (c *Checker) isDeallocation(f *tree.Func) bool {
	return strings.HasPrefix(c.text(f.Name), "operator delete")
}

// neverThrows is isNoexcept for code generation. What the compiler writes keeps its implied promise unasked, so only
// for a destructor, of which every scope's end has calls, is the answer worth finding.
func (c *Checker) neverThrows(f *tree.Func) bool {
	info := c.function(f)
	isImplied := (info.isDefaultedAtFirst() || f.Inherited != nil) && !info.exceptionSpec.isConditional
	if isImplied && f.Kind != tree.Destructor {
		return f.Type.Noexcept
	}
	return c.isNoexcept(f)
}

// evaluateNoexcept makes the condition of noexcept(...) a part of the type of f.
func (c *Checker) evaluateNoexcept(f *tree.Func) {
	info := c.function(f)
	def := info.exceptionSpec.pending
	info.exceptionSpec.pending = nil
	traits := f.Type.Traits
	traits.Noexcept = c.noexceptCondition(f, def)
	f.Type = c.types.Function(f.Type.Elem, f.Type.Params, traits)
}

// noexceptCondition evaluates that of one declaration of f.
func (c *Checker) noexceptCondition(f *tree.Func, def *definition) bool {
	defer c.leave(c.enter(def.scope.child(paramScope)))
	c.inTemplate = c.function(f).isTemplated()
	c.rights = accessRights{of: f}
	if l := c.function(f).lambda; l != nil {
		c.this = l.thisType
	} else if f.HasThis() {
		c.this = c.types.Qualified(f.Owner().Type, f.Type.ThisQuals)
	}
	c.placeSignature(f)
	c.parameters(def.Func()) // which the condition may name
	holds, _ := c.constantCondition(def.Func().Noexcept, "noexcept specifier")
	return holds
}

// partsAreNoexcept reports whether nothing may throw that a destructor, or a function that the compiler writes, does
// to the bases and members.
func (c *Checker) partsAreNoexcept(f *tree.Func) bool {
	class := f.Owner()
	defer c.leave(c.enter(c.class(class).scope))
	c.evaluation = unevaluated
	takesDefaults := f.Inherited != nil || c.function(f).special == defaultConstructor
	return c.allParts(class, func(t *tree.Type, field *tree.Field) bool {
		if takesDefaults {
			isInherited := field == nil && f.Inherited != nil && t.Class == f.Inherited.Owner()
			return isInherited || !c.defaultMayThrow(t, field, f.Pos)
		}
		callee, _ := c.partMember(f, t, field)
		return callee == nil || c.isNoexcept(callee)
	})
}

// defaultMayThrow reports whether a part that no initializer mentions may throw: by its default member initializer,
// by its default constructor, or by a default argument of that. field is nil for a base.
func (c *Checker) defaultMayThrow(t *tree.Type, field *tree.Field, pos source.Pos) bool {
	defer c.restoreRights(c.rights)
	c.rights.all = true // whether the part allows the function at all is for settle to say
	part := t.Innermost()
	var x tree.Expr
	isValid := c.succeeds(func() {
		if field != nil {
			x = c.defaultMemberInit(field, pos)
		}
		if x != nil || part.Class == nil || c.class(part.Class).plain || field != nil && field.Owner().IsUnion() {
			return
		}
		if constructor := c.resolve(c.constructors(part.Class), &callSite{pos: pos}).winner(); constructor != nil {
			x = c.construct(constructor, part, nil, pos)
		}
	})
	return !isValid || x != nil && c.mayThrow(x)
}

// mayThrow reports whether x is potentially-throwing.
func (c *Checker) mayThrow(x tree.Expr) bool {
	mayThrow := false
	tree.Walk(&tree.Eval{X: x}, false, func(part tree.Expr, _ bool) { mayThrow = mayThrow || c.mayThrowItself(part) })
	return mayThrow
}

// mayThrowItself is mayThrow without the operands.
func (c *Checker) mayThrowItself(x tree.Expr) bool {
	calls := func(f *tree.Func) bool { return f != nil && !c.isNoexcept(f) }
	destroysParameter := func(arg tree.Expr) bool {
		return arg.Category() == tree.PRValue && calls(arg.Type().Destructor())
	}
	switch x := x.(type) {
	case *tree.Throw:
		return true
	case *tree.DynamicType:
		return x.MayBeNull
	case *tree.DynamicCast:
		return x.Cat != tree.PRValue
	case *tree.Call:
		isUnknown := x.Func == nil && !x.Callee.Type().Elem.Noexcept
		return isUnknown || calls(x.Func) || slices.ContainsFunc(x.Args, destroysParameter)
	case *tree.Construct:
		return calls(x.Ctor) || slices.ContainsFunc(x.Args, destroysParameter)
	case *tree.Temporary:
		return calls(x.T.Destructor())
	case *tree.Delete:
		return calls(x.X.Type().Elem.Destructor()) || calls(x.Deallocator)
	}
	return false
}

// checkSameExceptionSpec requires of f, which d declares and which repeats old, that both throw or neither does.
// The system's headers and programs often disagree on that, and no compiler minds.
func (c *Checker) checkSameExceptionSpec(old, f *tree.Func, d *declarator) {
	info, chunk := c.function(old), d.Func()
	if chunk == nil {
		chunk = &syntax.FuncChunk{} // its type comes from a typedef
	}
	isWritten := chunk.Noexcept != nil
	wasWritten := old.Type.Noexcept || info.exceptionSpec.isConditional
	if !isWritten && !wasWritten || c.isC() || !c.isUsers(old) || !c.warnsHere() || !c.Lang.HasExceptions() {
		return
	}
	_, isLiteral := chunk.Noexcept.(*syntax.Literal)
	hasCondition := info.exceptionSpec.pending != nil || isWritten && !isLiteral
	if class := c.scope.declaring().class(); class != nil && !class.Complete && hasCondition {
		return // a friend's condition may need the class
	}
	isNoexcept := f.Type.Noexcept
	switch {
	case isNoexcept:
	case isWritten:
		isNoexcept = c.noexceptCondition(old, &definition{d, c.frozen()})
	case old.Kind == tree.Destructor:
		isNoexcept = c.partsAreNoexcept(old)
	case c.isDeallocation(old):
		isNoexcept = true
	}
	switch {
	case isNoexcept == c.isNoexcept(old) || info.nothrow:
	case !isWritten:
		c.errorf(f.Pos, "%s is missing the exception specification of its earlier declaration", old).previously(old)
	default:
		c.errorf(f.Pos, "the exception specification of %s differs from that of its earlier declaration", old).
			previously(old)
	}
}

// checkSameTemplateExceptionSpec is checkSameExceptionSpec for a function template, as far as no condition decides.
func (c *Checker) checkSameTemplateExceptionSpec(t *tree.Template, d *declarator) {
	first := c.template(t).declaration
	if first == nil || d.header.specialization || !c.isUsers(c.prototypeOf(t)) || !c.warnsHere() {
		return
	}
	isConditional := func(d *declarator) bool {
		if d.Func() == nil || d.Func().Noexcept == nil {
			return false
		}
		_, isLiteral := d.Func().Noexcept.(*syntax.Literal)
		return !isLiteral
	}
	isDecided := !isConditional(d) && !isConditional(first.declarator) && !c.isDeallocation(c.prototypeOf(t))
	if isDecided && d.t.Noexcept != first.t.Noexcept {
		c.errorf(d.Pos(), "the exception specification of %s differs from that of its earlier declaration", t).
			previously(t)
	}
}

// checkOverridersThrowNoMore refuses a virtual function of a complete class that may throw, if one that it overrides
// may not.
func (c *Checker) checkOverridersThrowNoMore(class *tree.Class) {
	if c.Diags.Sources.InSystemHeader(class.Pos) || class.IsBuiltIn() {
		return
	}
	for _, f := range class.Virtuals {
		for _, g := range f.Overrides {
			if !f.Deleted && c.isNoexcept(g) && !c.function(g).nothrow && !c.isNoexcept(f) {
				c.errorf(f.Pos, "%s may throw, but the function that it overrides may not", f).
					note(g.Pos, "overridden virtual function is here")
			}
		}
	}
}

// checkThrowList checks throw(A, B) where it is declared. C++17 has kept only the empty list.
func (c *Checker) checkThrowList(list *syntax.ThrowList) {
	if list.Types != nil && c.Lang.Year >= 2017 {
		c.groupErrorf(list.Pos(), "dynamic-exception-spec",
			"ISO C++17 does not allow dynamic exception specifications; write 'noexcept(false)'")
	}
	for _, t := range c.thrownTypes(list) {
		// A class may list itself.
		class := t.NonReference().Class
		if t.Kind == tree.Pointer {
			class = t.Elem.Class
		}
		if !t.Dependent && (class == nil || !c.class(class).defining) {
			c.isExceptionType(t, "list", list.Pos())
		}
	}
}

func (c *Checker) thrownTypes(list *syntax.ThrowList) (types []*tree.Type) {
	for _, thrown := range list.Types {
		c.expand(thrown.Packs, list.Pos(), func(bool) { types = append(types, c.decayed(c.typeID(thrown.Type))) })
	}
	return types
}

// throwList returns what a definition allows by throw(...), or nil. Since C++17 throw() is noexcept.
func (c *Checker) throwList(chunk *syntax.FuncChunk) *tree.ThrowList {
	if chunk == nil || chunk.Throws == nil || chunk.Throws.Types == nil && c.Lang.Year >= 2017 {
		return nil
	}
	return &tree.ThrowList{Types: c.thrownTypes(chunk.Throws)}
}
