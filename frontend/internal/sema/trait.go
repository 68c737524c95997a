package sema

import (
	"slices"
	"strings"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// The built-ins on which <type_traits> stands. Each answers as the template of the same name in [meta] does.

// traitKind says what operands a trait takes.
type traitKind uint8

const (
	formTrait         traitKind = iota + 1 // looks only at the form of one type
	objectTrait                            // needs one complete type
	pairTrait                              // relates two types
	constructionTrait                      // takes a type, and the types of the arguments
	lambdaTrait                            // asks on which sides one closure can be called
)

// kindOfTrait returns 0 for a name that is no trait.
func kindOfTrait(name string) traitKind {
	switch name {
	case "__is_void", "__is_integral", "__is_floating_point", "__is_arithmetic", "__is_fundamental", "__is_compound",
		"__is_scalar", "__is_object", "__is_array", "__is_bounded_array", "__is_unbounded_array", "__is_pointer",
		"__is_reference", "__is_lvalue_reference", "__is_rvalue_reference", "__is_function",
		"__is_member_pointer", "__is_member_function_pointer", "__is_member_object_pointer",
		"__is_const", "__is_volatile", "__is_signed", "__is_unsigned",
		"__is_class", "__is_union", "__is_enum", "__is_scoped_enum":
		return formTrait
	case "__is_empty", "__is_polymorphic", "__is_abstract", "__is_final", "__is_aggregate", "__is_pod", "__is_trivial",
		"__is_standard_layout", "__is_literal_type", "__is_trivially_copyable", "__has_virtual_destructor",
		"__has_trivial_destructor", "__has_trivial_constructor", "__has_trivial_copy", "__has_trivial_assign",
		"__has_nothrow_constructor", "__has_nothrow_copy", "__has_nothrow_assign",
		"__has_trivial_move_constructor", "__has_trivial_move_assign", "__has_nothrow_move_assign",
		"__has_unique_object_representations",
		"__is_destructible", "__is_trivially_destructible", "__is_nothrow_destructible":
		return objectTrait
	case "__is_same", "__is_same_as", "__is_base_of",
		"__is_layout_compatible", "__is_pointer_interconvertible_base_of",
		"__reference_constructs_from_temporary", "__reference_converts_from_temporary",
		"__is_convertible", "__is_convertible_to", "__is_nothrow_convertible",
		"__is_assignable", "__is_trivially_assignable", "__is_nothrow_assignable":
		return pairTrait
	case "__is_constructible", "__is_trivially_constructible", "__is_nothrow_constructible":
		return constructionTrait
	case isDeviceLambda, isHostDeviceLambda, isDeviceLambdaWithResult:
		return lambdaTrait
	}
	return 0
}

// IsTrait reports whether name is a built-in question about types.
func IsTrait(name string) bool { return kindOfTrait(name) != 0 }

func (c *Checker) trait(name string, e *syntax.Call) tree.Expr {
	pos := e.Pos()
	var types []*tree.Type
	c.eachExpanded(e.Args, func(arg syntax.Expr, _ bool) {
		types = append(types, c.types.Canonical(c.typeArgument(arg)))
	})
	if slices.Contains(types, c.basic.invalid) {
		return c.bad(pos)
	}
	var holds bool
	switch kind := kindOfTrait(name); {
	case kind == formTrait && len(types) == 1:
		holds = hasForm(name, types[0])
	case kind == objectTrait && len(types) == 1:
		elem := types[0].Innermost()
		if elem.Kind == tree.Record && !c.complete(elem, pos, "incomplete type %s used in type trait expression") {
			return c.bad(pos)
		}
		holds = c.hasProperty(name, types[0], pos)
	case kind == lambdaTrait && len(types) == 1:
		holds = c.isExtendedLambda(name, types[0])
	case kind == pairTrait && len(types) == 2:
		holds = c.haveRelation(name, types[0], types[1], pos)
	case kind == constructionTrait && len(types) > 0:
		holds = c.isConstructible(name, types[0], types[1:], pos)
	default:
		return c.badf(pos, "wrong number of types for '%s'", name)
	}
	return c.boolConstant(holds, pos)
}

// hasForm answers a formTrait. [meta.unary.cat], [meta.unary.comp]
func hasForm(name string, t *tree.Type) bool {
	isNumber := t.IsInteger() || t.IsFloating()
	isFundamental := isNumber || t.Kind == tree.Void || t.Kind == tree.NullPtr
	switch name {
	case "__is_void":
		return t.Kind == tree.Void
	case "__is_integral":
		return t.IsInteger()
	case "__is_floating_point":
		return t.IsFloating()
	case "__is_arithmetic":
		return isNumber
	case "__is_fundamental":
		return isFundamental
	case "__is_compound":
		return !isFundamental
	case "__is_scalar":
		return t.IsScalar() || isComplex(t)
	case "__is_object":
		return isObject(t)
	case "__is_array":
		return t.Kind == tree.Array
	case "__is_bounded_array":
		return t.Kind == tree.Array && t.Len > 0
	case "__is_unbounded_array":
		return t.Kind == tree.Array && t.Len < 0
	case "__is_pointer":
		return t.Kind == tree.Pointer
	case "__is_reference":
		return t.IsReference()
	case "__is_lvalue_reference":
		return t.Kind == tree.LValueRef
	case "__is_rvalue_reference":
		return t.Kind == tree.RValueRef
	case "__is_function":
		return t.Kind == tree.Function
	case "__is_member_pointer":
		return t.Kind == tree.MemberPointer
	case "__is_member_function_pointer":
		return t.IsMethodPointer()
	case "__is_member_object_pointer":
		return t.Kind == tree.MemberPointer && !t.IsMethodPointer()
	case "__is_const":
		return t.IsConst()
	case "__is_volatile":
		return t.IsVolatile()
	case "__is_signed":
		return isNumber && !t.IsUnsigned()
	case "__is_unsigned":
		return t.IsInteger() && t.IsUnsigned()
	case "__is_class":
		return t.Class != nil && !t.Class.IsUnion()
	case "__is_union":
		return t.Class != nil && t.Class.IsUnion()
	case "__is_enum":
		return t.Enum != nil
	case "__is_scoped_enum":
		return t.Enum != nil && t.Enum.Scoped
	}
	panic("sema: no rule for the trait " + name)
}

func isObject(t *tree.Type) bool {
	return t.Kind != tree.Void && t.Kind != tree.Function && !t.IsReference()
}

// hasProperty answers an objectTrait. [meta.unary.prop]
func (c *Checker) hasProperty(name string, t *tree.Type, pos source.Pos) bool {
	class := t.Class
	elem := t.Innermost()
	switch name {
	case "__is_empty":
		return class != nil && class.Empty && !class.IsUnion()
	case "__is_polymorphic":
		return isPolymorphic(t)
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
		return c.hasProperty("__is_trivial", t, pos) && c.hasProperty("__is_standard_layout", t, pos)
	case "__has_trivial_constructor":
		return isObject(t) && c.hasTrivial(elem, defaultConstructor)
	case "__has_trivial_copy":
		return (isObject(t) || t.IsReference()) && c.hasTrivial(elem, copyConstructor)
	case "__has_trivial_assign":
		return isObject(t) && !t.IsConst() && c.hasTrivial(elem, copyAssignment)
	case "__has_trivial_move_constructor":
		return isObject(t) && c.hasTrivial(elem, moveConstructor)
	case "__has_trivial_move_assign":
		return isObject(t) && !t.IsConst() && c.hasTrivial(elem, moveAssignment)
	case "__has_nothrow_constructor":
		return isObject(t) && c.hasNothrow(elem, defaultConstructor)
	case "__has_nothrow_copy":
		return (isObject(t) || t.IsReference()) && c.hasNothrow(elem, copyConstructor)
	case "__has_nothrow_assign":
		return isObject(t) && !t.IsConst() && c.hasNothrow(elem, copyAssignment)
	case "__has_nothrow_move_assign":
		return isObject(t) && !t.IsConst() && c.hasNothrow(elem, moveAssignment)
	case "__is_literal_type":
		return t.Kind != tree.Function && c.isLiteral(t) && (elem.Class == nil || !c.hasVolatilePart(elem.Class))
	case "__has_trivial_destructor":
		return (isObject(t) || t.IsReference()) && (elem.Class == nil || elem.Class.TrivialDestructor)
	case "__has_unique_object_representations":
		return c.isTriviallyCopyable(t) && c.hasNoPadding(elem)
	}
	return c.isDestructible(name, t, pos)
}

// hasTrivial reports whether t has a trivial special member of some kind. A type that is no class has them all.
func (c *Checker) hasTrivial(t *tree.Type, kind special) bool {
	return t.Class == nil || slices.ContainsFunc(c.specialFamily(t.Class, kind), func(d tree.Decl) bool {
		f, ok := d.(*tree.Func)
		return ok && f.Trivial && c.function(f).special == kind
	})
}

// hasNothrow reports whether t has special members of some kind, and none of them may throw.
func (c *Checker) hasNothrow(t *tree.Type, kind special) bool {
	if t.Class == nil {
		return true
	}
	hasAny := false
	for _, d := range c.specialFamily(t.Class, kind) {
		if f, ok := d.(*tree.Func); ok && c.function(f).special == kind {
			if !c.isNoexcept(f) {
				return false
			}
			hasAny = true
		}
	}
	return hasAny
}

func (c *Checker) hasVolatilePart(class *tree.Class) bool {
	return !c.allParts(class, func(t *tree.Type, _ *tree.Field) bool {
		part := t.Innermost().Class
		return !t.IsVolatile() && (part == nil || !c.hasVolatilePart(part))
	})
}

func (c *Checker) isTriviallyCopyable(t *tree.Type) bool {
	class := t.Innermost().Class
	if class == nil || c.class(class).plain {
		return isObject(t)
	}
	providesCopy := c.class(class).provided&^defaultConstructor != 0
	if providesCopy || class.Dynamic || !class.TrivialDestructor {
		return false
	}
	return c.allPartClasses(class, func(part *tree.Class) bool { return c.isTriviallyCopyable(part.Type) })
}

// isStandardLayout reports whether all the data is in one class of the hierarchy, with one access. [class]
func (c *Checker) isStandardLayout(class *tree.Class) bool {
	withData := 0
	if len(class.Fields) > 0 {
		withData++
	}
	for _, base := range class.Bases {
		if dataFields(base.Class) != nil {
			withData++
		}
	}
	if class.Dynamic || withData > 1 {
		return false
	}
	for _, f := range class.Fields {
		if f.Access != class.Fields[0].Access || f.Type.IsReference() {
			return false
		}
	}
	bases := allBases(class)
	for i, base := range bases {
		if slices.Contains(bases[:i], base) || startsWith(class, base) {
			return false
		}
	}
	return c.allPartClasses(class, c.isStandardLayout)
}

// allBases returns the class of each base subobject, direct or not, in a class without virtual ones.
func allBases(class *tree.Class) (bases []*tree.Class) {
	for _, base := range class.Bases {
		bases = append(append(bases, base.Class), allBases(base.Class)...)
	}
	return bases
}

// startsWith reports whether a member of type part would lie at the start of class, were it not for the bases.
func startsWith(class, part *tree.Class) bool {
	for i, f := range class.Fields {
		member := f.Type.Innermost().Class
		isFirst := i == 0 || class.IsUnion() || f.TakesNoSpace()
		if isFirst && member != nil && (isSameOrBase(part, member) || startsWith(member, part)) {
			return true
		}
	}
	return false
}

// hasNoPadding reports whether equal values of t have equal bytes. Floats have not, because of their two zeros.
func (c *Checker) hasNoPadding(t *tree.Type) bool {
	if t.Class == nil {
		return t.IsScalar() && !t.IsFloating()
	}
	bits := int64(0)
	partsHaveNone := c.allParts(t.Class, func(part *tree.Type, f *tree.Field) bool {
		switch {
		case f != nil && f.IsBitField:
			bits += f.Width
		case f != nil && !f.TakesNoSpace(), f == nil && !part.Class.Empty:
			bits += 8 * part.Size()
			return c.hasNoPadding(part.Innermost())
		}
		return true
	})
	return partsHaveNone && bits == 8*t.Size()
}

func (c *Checker) isDestructible(name string, t *tree.Type, pos source.Pos) bool {
	class := t.Innermost().Class
	if class == nil || t.Kind == tree.Array && t.Len < 0 {
		return t.IsReference() || isObject(t) && t.Len >= 0
	}
	f := c.destructor(class)
	return c.couldBuild(name, func() tree.Expr {
		object := imagined(c.types.Reference(tree.LValueRef, class.Type), pos)
		return c.callChosen(f, &overloadSet{object: object, naming: class, holder: class}, nil, pos)
	})
}

// couldBuild reports whether an expression is valid outside any class, and is as trivial or nothrow
// as the trait's name asks.
func (c *Checker) couldBuild(name string, build func() tree.Expr) bool {
	defer c.leave(c.enter(c.global.view(c.order)))
	var x tree.Expr
	if !c.succeeds(func() { x = build() }) {
		return false
	}
	switch {
	case strings.Contains(name, "nothrow"):
		return !c.mayThrow(x)
	case strings.Contains(name, "trivially"):
		return callsNothing(x)
	}
	return true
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

// declval is std::declval<t>().
func (c *Checker) declval(t *tree.Type, pos source.Pos) tree.Expr {
	if t.Kind == tree.Void || isQualifiedFunction(t) {
		return c.bad(pos)
	}
	return imagined(c.types.Reference(tree.RValueRef, t), pos)
}

// isBaseOfTrait needs the bases of derived, unless the answer is clear without them. [meta.rel]
func (c *Checker) isBaseOfTrait(base, derived *tree.Type, pos source.Pos) bool {
	switch {
	case base.Class == nil || derived.Class == nil || base.Class.IsUnion() || derived.Class.IsUnion():
		return false
	case base.Class == derived.Class:
		return true
	}
	hasBases := c.class(derived.Class).defining ||
		c.complete(derived, pos, "incomplete type %s used in type trait expression")
	return hasBases && c.derivesFrom(derived, base)
}

// haveRelation answers a pairTrait. [meta.rel]
func (c *Checker) haveRelation(name string, a, b *tree.Type, pos source.Pos) bool {
	switch {
	case strings.HasPrefix(name, "__is_same"):
		return a == b
	case name == "__is_base_of":
		return c.isBaseOfTrait(a, b, pos)
	case name == "__is_layout_compatible":
		return c.areLayoutCompatible(a, b, pos)
	case name == "__is_pointer_interconvertible_base_of":
		return c.isInterconvertibleBase(a, b, pos)
	case strings.HasSuffix(name, "from_temporary"):
		return c.bindsToTemporary(a, b, strings.Contains(name, "constructs"), pos)
	case strings.HasSuffix(name, "assignable"):
		return c.couldBuild(name, func() tree.Expr {
			return c.binary(token.Assign, c.declval(a, pos), c.declval(b, pos), pos)
		})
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

// transformType applies a built-in that yields a type. One that does not apply to t leaves it as it is. [meta.trans]
func (c *Checker) transformType(name string, t *tree.Type, pos source.Pos) *tree.Type {
	// The element of T[2] is known to be T.
	if t.Dependent && (name != "__remove_extent" || t.Kind != tree.Array) {
		return c.types.Unknown(tree.Trait, t, nil, c.types.Term(tree.Term{Op: tree.OperatorTerm, Code: name}))
	}
	canRefer := t.Kind != tree.Void && !isQualifiedFunction(t)
	switch {
	case name == "__underlying_type" && t.Kind != tree.Enumeration:
		return c.badTypef(pos, "only enumeration types have underlying types, and %s is none", t)
	case name == "__underlying_type" && !t.Enum.Fixed && encloses(t.Enum, c.scope.owner):
		return c.badTypef(pos, "the underlying type of %s is not known before its closing brace", t)
	case name == "__underlying_type":
		return t.Enum.Underlying
	case name == "__remove_cvref":
		t = t.NonReference()
		return c.types.WithQuals(t, t.Quals&^tree.CV)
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
