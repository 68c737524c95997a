package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// param is a function parameter after its pack, if any, has been expanded.
type param struct {
	syntax  *syntax.Param
	t       *tree.Type  // with its own qualifiers
	typedef *tree.Alias // as in a declarator
}

// declaratorType applies a declarator to the type of its specifiers. [dcl.meaning]
// If that declares a function, its parameters go to params, which may be nil.
func (c *Checker) declaratorType(t *tree.Type, d *syntax.Declarator, params *[]param) *tree.Type {
	if d.Attrs != nil {
		t = c.typeAttributes(t, d.Attrs)
	}
	for i, chunk := range d.Chunks {
		// References collapse only through a typedef or a template's parameter. [dcl.ref]
		if i > 0 && isReferenceChunk(chunk) && isReferenceChunk(d.Chunks[i-1]) {
			t = c.badTypef(chunk.Pos(), "cannot declare a reference to a reference")
		}
		if t.Kind == tree.Placeholder {
			t = c.withoutPlaceholder(t, chunk.Pos())
		}
		if _, isFunc := chunk.(*syntax.FuncChunk); t.Kind == tree.DecltypeAuto && !isFunc {
			t = c.badTypef(chunk.Pos(), "cannot form a pointer, a reference or an array of 'decltype(auto)'")
		}
		switch chunk := chunk.(type) {
		case *syntax.PointerChunk:
			t = c.pointerType(t, chunk)
		case *syntax.ArrayChunk:
			t = c.arrayType(t, chunk)
		case *syntax.FuncChunk:
			var own []param
			isDeclared := params != nil && chunk == d.Func()
			t, own = c.functionType(t, chunk, !isDeclared)
			if isDeclared {
				*params = own
			} else {
				c.forbidDefaults(own)
			}
		}
		t = c.admitType(t, chunk.Pos())
	}
	return t
}

func isReferenceChunk(chunk syntax.Chunk) bool {
	pointer, isPointer := chunk.(*syntax.PointerChunk)
	return isPointer && pointer.Op != token.Star
}

// isQualifiedFunction reports whether t is like "void() const", which only a member function can have. [dcl.fct]
func isQualifiedFunction(t *tree.Type) bool {
	return t.Kind == tree.Function && (t.ThisQuals != 0 || t.Ref != tree.AnyValue)
}

// pointerType forms a pointer, reference or pointer to member. [dcl.ptr], [dcl.ref], [dcl.mptr]
func (c *Checker) pointerType(elem *tree.Type, chunk *syntax.PointerChunk) *tree.Type {
	var t *tree.Type
	switch pos := chunk.Pos(); {
	case elem.Kind == tree.Invalid:
		return elem
	case chunk.Op == token.Star && elem.IsReference():
		return c.badTypef(pos, "cannot form a pointer to the reference type %s", elem)
	case chunk.Class != nil:
		class := c.typeNamed(chunk.Class, true)
		if class.Kind != tree.Record && !class.Dependent || elem.Kind == tree.Void {
			return c.badTypef(pos, "cannot form a member pointer into %s to %s", class, elem)
		}
		t = c.types.MemberPointer(class, elem)
	case isQualifiedFunction(elem):
		return c.badTypef(pos, "cannot form a pointer or reference to the qualified function type %s", elem)
	case chunk.Op == token.Star:
		t = c.types.Pointer(elem)
	case elem.Kind == tree.Void:
		return c.badTypef(pos, "cannot form a reference to 'void'")
	case chunk.Quals&tree.CV != 0:
		return c.badTypef(pos, "a reference cannot be const or volatile")
	case chunk.Op == token.Amp:
		t = c.types.Reference(tree.LValueRef, elem)
	default:
		t = c.types.Reference(tree.RValueRef, elem)
	}
	return c.typeAttributes(c.types.Qualified(t, chunk.Quals), chunk.Attrs)
}

// isUnboundedArray reports whether t is a T[], as against one whose bound is dependent or varies.
func isUnboundedArray(t *tree.Type) bool {
	return t.Kind == tree.Array && t.Len == tree.UnknownLen && t.Term == nil && t.Bound == nil
}

// arrayType forms an array. A bound of zero is GNU's extension, but still makes a substitution fail. [dcl.array]
func (c *Checker) arrayType(elem *tree.Type, chunk *syntax.ArrayChunk) *tree.Type {
	pos := chunk.Pos()
	if !isObject(elem) || isUnboundedArray(elem) {
		return c.badTypef(pos, "cannot form an array of %s", elem)
	}
	if chunk.Star {
		if c.scope.kind != paramScope {
			return c.badTypef(pos, "star modifier used outside of function prototype")
		}
		return c.types.VariableArray(elem, &c.types.UnspecifiedBound)
	}
	if chunk.Size == nil {
		return c.types.Array(elem, tree.UnknownLen)
	}
	if term := c.dependentTerm(chunk.Size); term != nil {
		return c.types.Sequence(tree.Array, elem, tree.UnknownLen, term)
	}
	size := c.integerOperand(chunk.Size, "array size")
	if elem.Kind != tree.Invalid && c.boundVaries(size) {
		return c.variableArray(elem, chunk.Size)
	}
	length, ok := c.requireInteger(size, "array size")
	switch {
	case !ok:
		return c.basic.invalid
	case length < 0 || length == 0 && c.inSFINAE():
		return c.badTypef(syntax.Start(chunk.Size), "array size is not positive")
	case length > objectSizeLimit/max(elem.Size(), 1):
		return c.badTypef(syntax.Start(chunk.Size), "array is too large (%d elements)", length)
	}
	return c.types.Array(elem, length)
}

// functionType checks a parameter list. A declared function's noexcept is left for later unless
// it is a literal, since it may use what is not complete yet; eager asks for it now.
func (c *Checker) functionType(result *tree.Type, chunk *syntax.FuncChunk, eager bool) (*tree.Type, []param) {
	defer c.pop(c.push(paramScope))
	c.checkParameterAttributes(chunk)
	params := c.parameters(chunk)
	if c.substitutionFailed() {
		// Substitution stops at the first failure, in the order in which the parts are written. [temp.deduct]
		return c.basic.invalid, params
	}
	if chunk.Trailing != nil {
		if result.Kind != tree.Auto && result.Kind != tree.Void || result.Quals&tree.CV != 0 {
			c.errorf(chunk.Pos(), "a function with a trailing return type must be declared with 'auto'")
			return c.basic.invalid, params
		}
		result = c.deducibleTypeID(chunk.Trailing)
		if result.Kind == tree.Placeholder {
			result = c.withoutPlaceholder(result, chunk.Trailing.Pos())
		}
	}
	traits := tree.Traits{Variadic: chunk.Variadic, Ref: chunk.Ref, ThisQuals: chunk.Quals & tree.CV}
	traits.NoPrototype = c.hasCLinkage() && chunk.Params == nil && !chunk.Variadic
	if chunk.Throws != nil {
		c.checkThrowList(chunk.Throws)
	}
	if chunk.Noexcept != nil {
		if eager {
			traits.NoexceptIf = c.dependentTerm(chunk.Noexcept)
		}
		_, isLiteral := chunk.Noexcept.(*syntax.Literal)
		if isLiteral || eager && traits.NoexceptIf == nil {
			traits.Noexcept, _ = c.constantCondition(chunk.Noexcept, "noexcept specifier")
		}
	}
	if result.Kind == tree.Array || result.Kind == tree.Function {
		result = c.badTypef(chunk.Pos(), "a function cannot return %s", result)
	}
	types := make([]*tree.Type, len(params))
	for i, p := range params {
		types[i] = c.types.Canonical(p.t).Unqual // f(const int) is f(int) [dcl.fct]
		if p.t.Kind == tree.Invalid {
			result = p.t
		}
	}
	if result.Kind == tree.Invalid {
		return result, params
	}
	return c.types.Function(c.types.Canonical(result), types, traits), params
}

// parameters declares each parameter in the current scope, for the types that follow it to use.
func (c *Checker) parameters(chunk *syntax.FuncChunk) []param {
	params := make([]param, 0, len(chunk.Params))
	for i, p := range chunk.Params {
		c.checkParameterSpecifiers(&p.Specs)
		first := len(params)
		c.eachParameter(p, func(t *tree.Type) {
			// (void) is an empty list, but (T) with T = void is a substitution failure. [dcl.fct]
			standsAlone := len(chunk.Params) == 1 && p.Name == nil && !p.IsPack && p.Default == nil && t.Quals == 0
			if t.Kind == tree.Void && standsAlone && !chunk.Variadic && !c.isSubstituted(p.Specs.Type) {
				return
			}
			params = append(params, param{p, c.adjustParameter(t, p), c.typedefIn(p.Specs.Type)})
		})
		if p.Name != nil {
			c.addUnique(c.scope, c.parameterDecl(p, params[first:], i))
		}
	}
	return params
}

// isSubstituted reports whether spec may have its type from the template arguments that are being tried.
func (c *Checker) isSubstituted(spec syntax.TypeSpec) bool {
	named, ok := spec.(*syntax.NamedType)
	if ok && c.inSFINAE() && named.IsQualified() {
		return true
	}
	return c.namesParameter(spec) && (c.inSFINAE() || c.isPedantic(spec.Pos()))
}

// eachParameter yields the type of p, or one for each element if p is a pack.
func (c *Checker) eachParameter(p *syntax.Param, yield func(*tree.Type)) {
	packs := p.Packs
	invented := c.inventedParameter(p)
	if invented != nil && p.IsPack {
		packs = syntax.Packs{invented.Name} // any other pack stands only in its constraint
	}
	c.expand(packs, p.Pos(), func(stillPack bool) {
		t := c.specifiedType(&p.Specs)
		if invented != nil {
			t = c.types.Qualified(c.boundArg(invented, p.Pos()).Type, t.Quals)
		}
		t = c.withoutPlaceholder(c.declaratorType(t, &p.Declarator, nil), p.Pos())
		if stillPack {
			t = c.types.Unknown(tree.Expansion, c.adjustParameter(t, p).Unqual, nil, nil)
		}
		yield(t)
	})
}

// adjustParameter turns an array or a function into a pointer. [dcl.fct]
func (c *Checker) adjustParameter(t *tree.Type, p *syntax.Param) *tree.Type {
	switch t.Kind {
	case tree.Void:
		return c.badTypef(p.Pos(), "a parameter cannot have type 'void'")
	case tree.Function:
		if isQualifiedFunction(t) {
			return c.badTypef(p.Pos(), "a parameter cannot have the qualified function type %s", t)
		}
		return c.types.Pointer(t)
	case tree.Array:
		t = c.types.Pointer(t.Elem)
		if n := len(p.Chunks); n > 0 {
			if array, ok := p.Chunks[n-1].(*syntax.ArrayChunk); ok {
				return c.types.Qualified(t, array.Quals)
			}
		}
	}
	return t
}

// parameterDecl makes the variable for a parameter, or the pack of them. Its Discriminator is its position.
func (c *Checker) parameterDecl(p *syntax.Param, elements []param, position int) tree.Decl {
	entity := tree.Entity{Pos: p.Pos(), Parent: c.scope.owner, Discriminator: int32(position)}
	if p.Name != nil {
		entity.Name = p.Name.Ident
		entity.Pos = p.Name.Pos()
	}
	if !p.IsPack {
		mayBeUnused := false
		if p.Specs.Attrs != nil || p.Attrs != nil {
			mayBeUnused = allowsUnused(&declarator{specs: &p.Specs, Item: &syntax.Item{Declarator: p.Declarator}})
		}
		v := newVar(entity, elements[0].t)
		v.Typedef = elements[0].typedef
		v.Referenced = mayBeUnused
		return v
	}
	pack := &parameterPack{Entity: entity}
	for _, element := range elements {
		pack.vars = append(pack.vars, newVar(entity, element.t))
	}
	return pack
}

// vectorType forms the type of vector_size, which counts bytes, or of ext_vector_type, which counts elements.
func (c *Checker) vectorType(kind tree.Kind, elem *tree.Type, size syntax.Expr, pos source.Pos) *tree.Type {
	if elem.Kind == tree.Float80 {
		c.deviceErrorf(pos, "a GPU has no vectors of 'long double'")
	}
	if term := c.dependentTerm(size); term != nil || elem.Dependent {
		if term == nil {
			term = c.termOf(size)
		}
		return c.types.Sequence(kind, elem, tree.UnknownLen, term)
	}
	if !elem.IsInteger() && !elem.IsFloating() || elem.Kind == tree.Bool {
		return c.badTypef(pos, "invalid vector element type %s", elem)
	}
	length, ok := c.integerConstant(size, "vector size")
	if !ok {
		return c.basic.invalid
	}
	if kind == tree.Vector {
		if length%elem.Size() != 0 {
			return c.badTypef(pos, "vector size not an integral multiple of component size")
		}
		length /= elem.Size()
	}
	if length <= 0 || length > laneLimit {
		return c.badTypef(pos, "invalid vector size")
	}
	return c.types.Sequence(kind, c.types.Canonical(elem), length, nil)
}
