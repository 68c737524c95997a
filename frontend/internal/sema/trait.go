package sema

import (
	"slices"
	"strings"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

const (
	// formTraits look only at the form of one type.
	formTraits = " __is_void __is_integral __is_floating_point __is_arithmetic __is_fundamental __is_compound __is_scalar __is_object " +
		"__is_array __is_bounded_array __is_unbounded_array __is_pointer __is_reference __is_lvalue_reference __is_rvalue_reference " +
		"__is_function __is_member_pointer __is_member_function_pointer __is_member_object_pointer __is_const __is_volatile " +
		"__is_signed __is_unsigned __is_class __is_union __is_enum __is_scoped_enum "
	// objectTraits need one complete type.
	objectTraits = " __is_empty __is_polymorphic __is_abstract __is_final __is_aggregate __is_pod __is_trivial __is_standard_layout " +
		"__is_literal_type __is_trivially_copyable __has_virtual_destructor __has_trivial_destructor __has_trivial_constructor " +
		"__has_trivial_copy __has_trivial_assign __has_unique_object_representations __is_destructible __is_trivially_destructible " +
		"__is_nothrow_destructible "
	pairTraits = " __is_same __is_same_as __is_base_of __is_convertible __is_convertible_to __is_nothrow_convertible __is_assignable " +
		"__is_trivially_assignable __is_nothrow_assignable "
	constructionTraits = " __is_constructible __is_trivially_constructible __is_nothrow_constructible "
)

// IsTrait reports whether name is a built-in question about types.
func IsTrait(name string) bool {
	return (strings.HasPrefix(name, "__is_") || strings.HasPrefix(name, "__has_")) && isListed(formTraits+objectTraits+pairTraits+constructionTraits, name)
}

func (c *Checker) trait(name string, e *syntax.Call) tree.Expr {
	pos := e.Pos()
	var types []*tree.Type
	c.eachExpanded(e.Args, func(arg syntax.Expr, _ bool) { types = append(types, c.types.Canonical(c.typeArgument(arg))) })
	switch {
	case slices.Contains(types, c.basic.invalid):
		return c.bad(pos)
	case len(types) == 1 && isListed(formTraits, name):
		return c.boolConstant(formTrait(name, types[0]), pos)
	case len(types) == 1 && isListed(objectTraits, name):
		if t := types[0].Innermost(); t.Kind == tree.Record && !c.complete(t, pos, "incomplete type %s used in type trait expression") {
			return c.bad(pos)
		}
		return c.boolConstant(c.objectTrait(name, types[0], pos), pos)
	case len(types) == 2 && isListed(pairTraits, name):
		return c.boolConstant(c.pairTrait(name, types[0], types[1], pos), pos)
	case len(types) > 0 && isListed(constructionTraits, name):
		return c.boolConstant(c.isConstructible(name, types[0], types[1:], pos), pos)
	}
	return c.badf(pos, "wrong number of types for '%s'", name)
}

func formTrait(name string, t *tree.Type) bool {
	isNumber := t.IsInteger() || t.IsFloating()
	isFundamental := isNumber || t.Kind == tree.Void || t.Kind == tree.NullPtr
	return map[string]bool{
		"void": t.Kind == tree.Void, "integral": t.IsInteger(), "floating_point": t.IsFloating(), "arithmetic": isNumber,
		"fundamental": isFundamental, "compound": !isFundamental, "scalar": t.IsScalar() || isComplex(t), "object": isObject(t),
		"array": t.Kind == tree.Array, "bounded_array": t.Kind == tree.Array && t.Len > 0, "unbounded_array": t.Kind == tree.Array && t.Len < 0,
		"pointer": t.Kind == tree.Pointer, "reference": t.IsReference(), "lvalue_reference": t.Kind == tree.LValueRef,
		"rvalue_reference": t.Kind == tree.RValueRef, "function": t.Kind == tree.Function, "member_pointer": t.Kind == tree.MemberPointer,
		"member_function_pointer": t.IsMethodPointer(), "member_object_pointer": t.Kind == tree.MemberPointer && !t.IsMethodPointer(),
		"const": t.IsConst(), "volatile": t.IsVolatile(), "signed": isNumber && !t.IsUnsigned(), "unsigned": t.IsInteger() && t.IsUnsigned(),
		"class": t.Class != nil && !t.Class.IsUnion(), "union": t.Class != nil && t.Class.IsUnion(),
		"enum": t.Enum != nil, "scoped_enum": t.Enum != nil && t.Enum.Scoped,
	}[strings.TrimPrefix(name, "__is_")]
}

func isObject(t *tree.Type) bool {
	return t.Kind != tree.Void && t.Kind != tree.Function && !t.IsReference()
}

func (c *Checker) objectTrait(name string, t *tree.Type, pos source.Pos) bool {
	class, elem := t.Class, t.Innermost()
	switch name {
	case "__is_empty":
		return class != nil && class.Empty && !class.IsUnion()
	case "__is_polymorphic":
		return class != nil && allVirtuals(nil, class) != nil
	case "__is_abstract":
		return class != nil && c.class(class).pure != nil
	case "__is_final":
		return class != nil && class.Final
	case "__is_aggregate":
		return c.isAggregate(t)
	case "__has_virtual_destructor":
		return class != nil && c.hasVirtualDestructor(class)
	case "__is_trivially_copyable":
		return c.isTriviallyCopyable(t)
	case "__is_standard_layout":
		return isObject(t) && (elem.Class == nil || c.isStandardLayout(elem.Class))
	case "__is_trivial":
		return c.isTriviallyCopyable(t) && c.hasTrivial(elem, defaultConstructor)
	case "__is_pod":
		return c.objectTrait("__is_trivial", t, pos) && c.objectTrait("__is_standard_layout", t, pos)
	case "__has_trivial_constructor":
		return isObject(t) && c.hasTrivial(elem, defaultConstructor)
	case "__has_trivial_copy":
		return c.hasTrivial(elem, copyConstructor)
	case "__has_trivial_assign":
		return isObject(t) && !t.IsConst() && c.hasTrivial(elem, copyAssignment)
	case "__has_trivial_destructor", "__is_literal_type":
		return elem.Class == nil || elem.Class.TrivialDestructor
	case "__has_unique_object_representations":
		return c.isTriviallyCopyable(t) && c.hasNoPadding(elem)
	}
	return c.isDestructible(name, t, pos)
}

func (c *Checker) hasTrivial(t *tree.Type, kind special) bool {
	return t.Class == nil || slices.ContainsFunc(c.specialFamily(t.Class, kind), func(d tree.Decl) bool {
		f, ok := d.(*tree.Func)
		return ok && f.Trivial && c.function(f).special == kind
	})
}

func (c *Checker) isTriviallyCopyable(t *tree.Type) bool {
	class := t.Innermost().Class
	if class == nil || c.class(class).plain {
		return isObject(t)
	}
	return !class.Dynamic && class.TrivialDestructor && c.class(class).provided&^defaultConstructor == 0 &&
		c.allPartClasses(class, func(part *tree.Class) bool { return c.isTriviallyCopyable(part.Type) })
}

func (c *Checker) isStandardLayout(class *tree.Class) bool {
	withData := min(len(class.Fields), 1)
	for _, base := range class.Bases {
		if !base.Class.Empty {
			withData++
		}
	}
	return !class.Dynamic && withData <= 1 && c.allPartClasses(class, c.isStandardLayout) &&
		!slices.ContainsFunc(class.Fields, func(f *tree.Field) bool { return f.Access != class.Fields[0].Access || f.Type.IsReference() })
}

func (c *Checker) hasNoPadding(t *tree.Type) bool {
	if t.Class == nil {
		return t.IsScalar() && !t.IsFloating()
	}
	bits := int64(0)
	return c.allParts(t.Class, func(part *tree.Type, f *tree.Field) bool {
		switch {
		case f != nil && f.IsBitField:
			bits += f.Width
		case f != nil || !part.Class.Empty:
			bits += 8 * part.Size()
			return c.hasNoPadding(part.Innermost())
		}
		return true
	}) && bits == 8*t.Size()
}

func (c *Checker) isDestructible(name string, t *tree.Type, pos source.Pos) bool {
	class := t.Innermost().Class
	if class == nil || t.Kind == tree.Array && t.Len < 0 {
		return t.IsReference() || isObject(t) && t.Len >= 0
	}
	f := c.destructor(class)
	return c.couldBuild(name, func() tree.Expr {
		return c.callChosen(f, &overloadSet{object: imagined(c.types.Reference(tree.LValueRef, class.Type), pos), naming: class, holder: class}, nil, pos)
	})
}

// couldBuild reports whether an expression is valid outside any class, and is as trivial or nothrow as the trait's name asks.
func (c *Checker) couldBuild(name string, build func() tree.Expr) bool {
	defer c.leave(c.enter(c.global.view(c.order)))
	var x tree.Expr
	if !c.succeeds(func() { x = build() }) {
		return false
	}
	return (!strings.Contains(name, "nothrow") || !c.mayThrow(x)) && (!strings.Contains(name, "trivially") || callsNothing(x))
}

func callsNothing(x tree.Expr) bool {
	switch x := x.(type) {
	case *tree.Call, *tree.Construct:
		return false
	case *tree.Temporary:
		if x.T.Destructor() != nil {
			return false
		}
	}
	return !slices.ContainsFunc(tree.Operands(x), func(operand tree.Expr) bool { return !callsNothing(operand) })
}

func (c *Checker) declval(t *tree.Type, pos source.Pos) tree.Expr {
	if t.Kind == tree.Void || isQualifiedFunction(t) {
		return c.bad(pos)
	}
	return imagined(c.types.Reference(tree.RValueRef, t), pos)
}

func (c *Checker) pairTrait(name string, a, b *tree.Type, pos source.Pos) bool {
	switch {
	case strings.HasPrefix(name, "__is_same"):
		return a == b
	case name == "__is_base_of":
		return a.Class != nil && !a.Class.IsUnion() && (a.Class == b.Class || c.derivesFrom(b, a))
	case strings.HasSuffix(name, "assignable"):
		return c.couldBuild(name, func() tree.Expr { return c.binary(token.Assign, c.declval(a, pos), c.declval(b, pos), pos) })
	case b.Kind == tree.Void || b.Kind == tree.Array || b.Kind == tree.Function:
		return b.Kind == tree.Void && a.Kind == tree.Void
	}
	return c.couldBuild(name, func() tree.Expr { return c.argument(b, c.declval(a, pos)) })
}

func (c *Checker) isConstructible(name string, t *tree.Type, from []*tree.Type, pos source.Pos) bool {
	return t.Kind != tree.Function && c.couldBuild(name, func() tree.Expr {
		in := directly(pos)
		for _, source := range from {
			in.args = append(in.args, c.declval(source, pos))
		}
		switch {
		case t.IsReference():
			return c.initialize(t, in, "a value")
		case !c.completeObject(t, pos, "value"):
			return nil
		}
		return c.temporary(t, c.initialize(t, in, "a value"))
	})
}

// transformType applies a built-in that yields a type.
func (c *Checker) transformType(name string, t *tree.Type, pos source.Pos) *tree.Type {
	if t.Dependent {
		return c.types.Unknown(tree.Trait, t, nil, c.types.Term(tree.Term{Op: tree.OperatorTerm, Code: name}))
	}
	canRefer := t.Kind != tree.Void && !isQualifiedFunction(t)
	switch {
	case name == "__underlying_type" && t.Kind != tree.Enumeration:
		return c.badTypef(pos, "only enumeration types have underlying types, and %s is none", t)
	case name == "__underlying_type":
		return t.Enum.Underlying
	case name == "__remove_cvref":
		t = t.NonReference()
		fallthrough
	case name == "__remove_cv":
		return c.types.WithQuals(t, t.Quals&^tree.CV)
	case name == "__remove_const":
		return c.types.WithQuals(t, t.Quals&^tree.Const)
	case name == "__remove_volatile":
		return c.types.WithQuals(t, t.Quals&^tree.Volatile)
	case name == "__remove_reference_t":
		return t.NonReference()
	case name == "__remove_pointer" && t.Kind == tree.Pointer, name == "__remove_extent" && t.Kind == tree.Array:
		return t.Elem
	case name == "__remove_all_extents":
		return t.Innermost()
	case name == "__add_pointer" && !isQualifiedFunction(t):
		return c.types.Pointer(t.NonReference())
	case name == "__add_lvalue_reference" && canRefer:
		return c.types.Reference(tree.LValueRef, t)
	case name == "__add_rvalue_reference" && canRefer:
		return c.types.Reference(tree.RValueRef, t)
	case name == "__decay" && !isQualifiedFunction(t):
		return c.decayed(t.NonReference())
	}
	return t
}
