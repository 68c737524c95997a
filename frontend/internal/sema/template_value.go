package sema

import (
	"fmt"
	"slices"
	"strings"

	"gocc/frontend/internal/eval"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// This file has the template arguments that are values. One of a class type is the Object of a constant that all
// equivalent arguments share, so that they too are compared with ==. [temp.param], [temp.type]

// mayBeValueParameter reports whether a template parameter can have type t, and an error if not. [temp.param]
func (c *Checker) mayBeValueParameter(t *tree.Type, pos source.Pos) bool {
	isNew := t.IsFloating() || t.Kind == tree.Record || t.Kind == tree.Placeholder
	switch {
	case t.HasLanes() || t.Kind == tree.Void || t.Kind == tree.RValueRef:
		c.errorf(pos, "a non-type template parameter cannot have type %s", t)
	case isNew && !c.Lang.HasCXX20():
		c.errorf(pos, "a non-type template parameter cannot have type %s before C++20", t)
	case t.Kind != tree.Record:
		return true
	case !c.complete(t, pos, "a non-type template parameter has incomplete type %s"):
	case !c.isLiteral(t):
		c.errorf(pos, "a non-type template parameter cannot have type %s, which is not a literal type", t)
	default:
		culprit, problem := structuralProblem(t)
		if culprit == nil {
			return true
		}
		c.errorf(pos, "a non-type template parameter cannot have type %s, which is not a structural type", t).
			note(culprit.Info().Pos, problem, culprit)
	}
	return false
}

// structuralProblem returns the base or member that keeps a literal type from being structural, with a format that
// says why, or nil.
func structuralProblem(t *tree.Type) (tree.Decl, string) {
	class := t.Innermost().Class
	if class == nil {
		return nil, ""
	}
	for _, base := range class.Bases {
		if base.Access != tree.Public {
			return base.Class, "the base %s is not public"
		}
		if culprit, problem := structuralProblem(base.Class.Type); culprit != nil {
			return culprit, problem
		}
	}
	for _, f := range class.Fields {
		switch {
		case f.IsPadding():
		case class.CallOperator != nil:
			return class, "%s has captures"
		case f.Access != tree.Public:
			return f, "the member %s is not public"
		case f.Mutable:
			return f, "the member %s is mutable"
		case f.Type.Kind == tree.RValueRef:
			return f, "the member %s is an rvalue reference"
		}
		if culprit, problem := structuralProblem(f.Type); culprit != nil {
			return culprit, problem
		}
	}
	return nil, ""
}

// valueArg converts a constant to the type of its parameter. [temp.arg.nontype]
func (c *Checker) valueArg(w writtenArg, t *tree.Type) tree.Arg {
	if w.x == nil && (w.Type == t || t.Dependent || w.Type.Class != nil && keepsClass(t, w.Type.Class)) {
		return w.Arg
	}
	if set, ok := w.x.(*overloadSet); ok && t.Dependent {
		return tree.TermArg(c.types.Term(tree.Term{Op: tree.NameTerm, Name: set.name}))
	}
	if text, ok := w.x.(*tree.String); ok && t.Dependent {
		// Only a class can take it, and which one is not known yet.
		b := termBuilder{Checker: c}
		return b.listed("L", tree.TypeArg(text.T))
	}
	if isList(w.x) && (t.Dependent || t == c.basic.unresolved) {
		return tree.TermArg(c.termOf(w.written)) // what it initializes is not known yet
	}
	x := c.constantContext(func() tree.Expr {
		x := w.x
		if x == nil {
			x = c.argExpr(w.Arg, w.pos)
		}
		if t.Dependent {
			t = c.autoType()
		}
		if placeholderIn(t) != nil {
			t = c.deduceValueType(t, x, w)
		}
		return c.convertedConstant(t, x, w.pos)
	})
	if t.Kind == tree.Record && !isBad(x) {
		return c.classArg(t, x, w.pos)
	}
	v, ok := c.require(x, eval.Strict, "non-type template argument")
	if !ok || !c.mayPointTo(v, t, w.pos) {
		return tree.Arg{}
	}
	return tree.Arg{Kind: tree.IsValue, Type: t, Value: v}
}

// keepsClass reports whether the placeholder t would be deduced as a class from an object of it.
func keepsClass(t *tree.Type, class *tree.Class) bool {
	return t.Kind == tree.Auto && t.Term == nil || t.Kind == tree.Placeholder && t.Term.Decl == class.Template
}

// deduceValueType returns the type of a parameter that is declared with auto or a class template, for the argument x.
func (c *Checker) deduceValueType(t *tree.Type, x tree.Expr, w writtenArg) *tree.Type {
	switch {
	case t.Kind == tree.Placeholder:
		t = c.deduceClass(t, copyOf(x))
	case t.Kind == tree.DecltypeAuto && w.x == nil:
		t = c.deducedFor(t, w.Type, w.pos)
	case t.Kind == tree.DecltypeAuto:
		t = c.deducedFor(t, c.decayed(c.declaredType(w.written, c.resolved(x))), w.pos)
	default:
		t = c.deduceAuto(t, c.resolved(x))
	}
	t = c.types.Canonical(t).Unqual
	if !c.mayBeValueParameter(t, w.pos) {
		return c.basic.invalid
	}
	return t
}

// convertedConstant converts x to t by no more than a converted constant expression may. [expr.const]
func (c *Checker) convertedConstant(t *tree.Type, x tree.Expr, pos source.Pos) tree.Expr {
	if t.Kind == tree.Record || isList(x) {
		return c.initialize(t, copyOf(x), "a template parameter")
	}
	from := c.decayed(x.Type())
	changesPointer := isAnyPointer(t) && from.IsInteger() ||
		t.Kind == tree.Bool && isAnyPointer(from) ||
		t.Kind == tree.Pointer && from.Kind == tree.Pointer && t.Elem.Kind == tree.Void && from.Elem.Kind != tree.Void
	if from.IsFloating() && !t.IsFloating() && !t.IsReference() || changesPointer && c.Lang.Offload != lang.CUDA {
		return c.badf(pos, "conversion from %s to %s is not allowed in a template argument", x.Type(), t)
	}
	x = c.withoutNarrowing(t, x, "a template parameter")
	if _, rebased := x.(*tree.BaseCast); rebased && from.Unqual != t.NonReference().Unqual {
		return c.badf(pos, "a template argument cannot be converted between a base and a derived class")
	}
	return x
}

// mayPointTo reports whether a template argument can be, or hold, the value v of type t, and an error if not.
func (c *Checker) mayPointTo(v tree.Value, t *tree.Type, pos source.Pos) bool {
	o := v.Object
	p := c.types.Paths.Of(v)
	switch {
	case o == nil || t.IsMethodPointer():
		return true
	case o.Decl == nil || o.IsTemporary:
		c.errorf(pos, "a template argument cannot point to a string literal or temporary")
	case c.isTypeInfo(o):
		c.errorf(pos, "a template argument cannot point to the result of typeid")
	case c.Lang.HasCXX20() || p == nil:
		return true
	case v.Lo != 0 || p.Parent != nil && (p.Kind != tree.ElementPath || p.Parent.Parent != nil):
		c.errorf(pos, "a template argument cannot point to a part of an object, or past its end, before C++20")
	default:
		return true
	}
	return false
}

// classArg evaluates x, and returns the template parameter object that has its value.
func (c *Checker) classArg(t *tree.Type, x tree.Expr, pos source.Pos) tree.Arg {
	v := c.newConstant(t, pos)
	c.constantContext(func() tree.Expr {
		c.needDestructor(t, pos)
		return nil
	})
	failure := c.eval.Initialize(v, x, eval.Strict)
	v.Value = v.Address()
	if failure == nil && t.Destructor() != nil {
		failure = c.eval.Destroy(v)
	}
	if failure != nil {
		if !followsFromError(failure) || c.inSFINAE() {
			c.errorf(pos, "non-type template argument is not a constant expression").because(failure)
		}
		return tree.Arg{}
	}
	for _, reloc := range v.Value.Relocs {
		if reloc.Value.Object == v.Value {
			c.errorf(pos, "a template argument cannot point into itself")
			return tree.Arg{}
		}
		if !c.mayPointTo(reloc.Value, t, pos) {
			return tree.Arg{}
		}
	}

	var key strings.Builder
	fmt.Fprintf(&key, "%p", t)
	writeEquivalence(&key, tree.Part{Object: v.Value, Type: t})
	known := c.parameterObjects[key.String()]
	if known == nil {
		known = v
		v.Marks |= tree.ParameterObject
		v.Name = c.Names.Intern(c.printer.Value(tree.Value{Object: v.Value}, t))
		c.defineConstant(v)
		if c.parameterObjects == nil {
			c.parameterObjects = map[string]*tree.Var{}
		}
		c.parameterObjects[key.String()] = v
	}
	return tree.Arg{Kind: tree.IsValue, Type: t, Value: tree.Value{Object: known.Value}}
}

// writeEquivalence writes what is the same for two values just if they are template-argument-equivalent. [temp.type]
func writeEquivalence(key *strings.Builder, part tree.Part) {
	if !part.HasParts() {
		v := part.Scalar()
		fmt.Fprintf(key, " %x:%x:%p", v.Lo, v.Hi, v.Object)
		return
	}
	key.WriteByte('{')
	for _, inner := range part.Parts() {
		if inner.Field != nil && part.Type.Class.IsUnion() {
			fmt.Fprintf(key, ".%p", inner.Field)
		}
		writeEquivalence(key, inner)
	}
	key.WriteByte('}')
}

// newConstant returns a constexpr variable of the compiler's own, which has no value so far.
func (c *Checker) newConstant(t *tree.Type, pos source.Pos) *tree.Var {
	entity := tree.Entity{Name: c.Names.Intern("(constant)"), Pos: pos, Parent: c.global.owner}
	v := newVar(entity, c.types.Qualified(t, tree.Const))
	v.Constexpr = true
	v.Inline = true
	v.Defined = true
	v.Marks = tree.NoDestroy
	v.Storage = tree.HostMemory
	if c.hasOnlyDevice() {
		v.Storage = tree.DeviceMemory
	}
	return v
}

// defineConstant makes one that has got its value a part of the unit.
func (c *Checker) defineConstant(v *tree.Var) {
	c.registerVar(v)
	info := c.variable(v)
	info.origin = nonTemplate
	info.stage = checked
	// The device has a copy, unless that would point to what only the host has.
	v.Promoted = !c.Target.IsHost() && !pointsTo(v.Value, isOnlyOnHost)
}

// isPrivateObject reports whether only this unit can name a template parameter object.
func (c *Checker) isPrivateObject(v *tree.Var) bool {
	return c.isPrivateType(v.Type) || slices.ContainsFunc(v.Value.Relocs, func(r tree.Reloc) bool {
		return c.isPrivateArg(tree.Arg{Kind: tree.IsValue, Value: r.Value})
	})
}

// parameterType returns decltype of a name that stands for a value parameter, or nil.
func (c *Checker) parameterType(b *binding, e syntax.Expr) *tree.Type {
	if b.kind != tree.IsValue {
		return nil
	}
	if arg := c.boundArg(b, e.Pos()); arg.Kind == tree.IsValue {
		return arg.Type
	}
	return nil
}
