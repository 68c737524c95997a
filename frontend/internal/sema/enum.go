package sema

import (
	"math/big"

	"gocc/frontend/internal/eval"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/tree"
)

// enumSpecifier mentions, declares or defines an enumeration. [dcl.enum]
func (c *Checker) enumSpecifier(spec *syntax.EnumSpec) *tree.Type {
	if !spec.Defines && !spec.Scoped && spec.Underlying == nil {
		return c.mentionedEnum(spec)
	}
	if spec.Scoped && spec.Name == nil {
		return c.badTypef(spec.Pos(), "a scoped enumeration requires a name")
	}
	enum := c.declareEnum(spec)
	if enum == nil {
		return c.basic.invalid
	}
	switch {
	case spec.Defines && enum.Defined:
		c.errorf(spec.Pos(), "redefinition of %s", enum).note(enum.Pos, "previous definition is here")
	case spec.Defines:
		c.defineEnum(enum, spec)
	case c.inTemplate && !enum.Scoped:
		c.applyOutOfLine(enum) // its enumerators are members of the class [temp.inst]
	}
	return enum.Type
}

// mentionedEnum checks "enum E". Only in GNU's C does that declare E if it is new.
func (c *Checker) mentionedEnum(spec *syntax.EnumSpec) *tree.Type {
	var t *tree.Type
	if c.isC() {
		t = c.lookupTag(spec.Name.Ident)
		if t == nil {
			return c.declareEnum(spec).Type
		}
	} else {
		t = c.elaboratedType(spec.Name, "enum")
	}
	if t.Kind != tree.Enumeration && !t.Dependent {
		return c.badTypef(spec.Pos(), "%s is not an enumeration", t)
	}
	return t
}

// declareEnum returns the enumeration that spec declares, which may be an earlier one, or nil after an error.
func (c *Checker) declareEnum(spec *syntax.EnumSpec) *tree.Enum {
	underlying := c.basic.integer
	if spec.Underlying != nil {
		underlying = c.typeID(spec.Underlying).Unqual
		if !underlying.IsInteger() {
			c.errorf(spec.Underlying.Pos(), "non-integral type %s is an invalid underlying type", underlying)
			underlying = c.basic.integer
		}
	}
	isFixed := spec.Scoped || spec.Underlying != nil
	home := c.tagHome()
	entity := c.entity(0, spec.Pos())
	entity.Parent = home.owner
	if spec.Name != nil {
		entity.Name = spec.Name.Ident
		if spec.Name.IsQualified() {
			home = c.qualifierOf(spec.Name).scope
			if home == nil || !c.admitQualifier(spec.Name, c.scope.declaring(), home) {
				return nil
			}
		}
		for e := c.declared(home, c.tagKey(entity.Name)); e != nil; e = e.next {
			if old, ok := e.decl.(*tree.Enum); ok && !c.yieldsToUser(old) {
				if old.Scoped != spec.Scoped || old.Fixed != isFixed || old.Fixed && old.Underlying != underlying {
					c.errorf(spec.Pos(), "%s was declared as a different kind of enumeration", old).declaredHere(old)
				}
				c.checkSameAccess(old, spec.Pos())
				return old
			}
		}
		if spec.Name.IsQualified() {
			c.errorf(spec.Pos(), "no enumeration named %s in %s", entity.Name, home.owner)
			return nil
		}
	}
	entity.ID = int32(len(c.enums))
	entity.Discriminator = c.tagNumber(entity.Name)
	enum := &tree.Enum{Entity: entity, Underlying: underlying, Scoped: spec.Scoped, Fixed: isFixed}
	enum.Promoted = c.promotedType(underlying)
	tree.NewEnumType(enum)
	members := home.child(enumScope)
	members.owner = enum
	c.enums = append(c.enums, members)
	c.addTag(home, enum)
	return enum
}

// defineEnum declares the enumerators. Up to the closing brace each has an integer type, and after it the
// enumeration's. In C each is an int if it fits. [dcl.enum]
func (c *Checker) defineEnum(enum *tree.Enum, spec *syntax.EnumSpec) {
	defer c.restoreScope(c.scope)
	members := c.enums[enum.ID]
	if spec.Name != nil && spec.Name.IsQualified() {
		c.enterQualifier(members)
	} else {
		c.scope = members.view(c.scope.limit)
	}
	enum.Defined = true
	var all []*tree.Enumerator
	lowest, highest := new(big.Int), new(big.Int)
	for _, item := range spec.Enumerators {
		e := &tree.Enumerator{Entity: c.entity(item.Name, item.Pos()), Type: enum.Underlying}
		if item.Value != nil {
			c.enumeratorValue(enum, e, item.Value)
		} else if len(all) > 0 {
			c.nextEnumerator(enum, e, all[len(all)-1])
		}
		if c.isC() && fits(e.Value.Big(e.Type), c.basic.integer) {
			e.Type = c.basic.integer
		}
		if item.Attrs != nil {
			c.noteUnavailable(e, eachAttr(item.Attrs))
		}
		c.addUnique(members, e)
		if !enum.Scoped {
			e.Access = enum.Access
			c.addEnumerator(members.parent, e)
		}
		if n := e.Value.Big(e.Type); n.Cmp(lowest) < 0 {
			lowest = n
		} else if n.Cmp(highest) > 0 {
			highest = n
		}
		all = append(all, e)
	}
	if !enum.Fixed {
		// The runtimes' libraries were not built with -fshort-enums.
		isShort := c.Lang.ShortEnums && !c.inBuiltIn()
		c.chooseUnderlying(enum, lowest, highest, isShort || hasAttr(eachAttr(spec.Attrs), "packed"))
	}
	c.enumAttributes(enum, spec)
	enum.Enumerators = all
	for _, e := range all {
		e.Type = enum.Type
		e.Value = e.Value.Wrapped(enum.Type)
		if c.isC() && fits(e.Value.Big(e.Type), c.basic.integer) {
			e.Type = c.basic.integer
		}
	}
}

// addEnumerator declares e beside its enumeration, which may be defined outside the class that gave it its access.
func (c *Checker) addEnumerator(home *scope, e *tree.Enumerator) {
	c.addUnique(home, e)
	home.names.Get(e.Name).access = e.Access
}

// enumeratorValue gives e the value that is written for it. Without a fixed underlying type, e takes its type too.
func (c *Checker) enumeratorValue(enum *tree.Enum, e *tree.Enumerator, value syntax.Expr) {
	x := c.integerOperand(value, "enumerator value")
	v, ok := c.require(x, eval.Initial, "enumerator value")
	if !ok {
		return
	}
	t := x.Type().Underlying()
	if !enum.Fixed {
		e.Type = t
		e.Value = v
		return
	}
	if n := v.Big(t); !fits(n, enum.Underlying) {
		c.groupErrorf(x.Pos(), "c++11-narrowing",
			"enumerator value evaluates to %s, which cannot be narrowed to type %s", n, enum.Underlying)
	}
	e.Value = v.Wrapped(enum.Underlying)
}

// nextEnumerator gives e the value after that of previous, in a wider type if need be.
func (c *Checker) nextEnumerator(enum *tree.Enum, e, previous *tree.Enumerator) {
	n := previous.Value.Big(previous.Type)
	n.Add(n, big.NewInt(1))
	e.Type = previous.Type
	e.Value = tree.BigValue(n)
	switch {
	case fits(n, e.Type):
		return
	case enum.Fixed || !fits(n, c.basic.size):
		c.errorf(e.Pos, "enumerator value %s is not representable in the underlying type %s", n, e.Type)
	case fits(n, c.basic.long):
		e.Type = c.basic.long
	default:
		e.Type = c.basic.size
	}
}

// fits reports whether the integer type t can hold n.
func fits(n *big.Int, t *tree.Type) bool { return tree.BigValue(n).Wrapped(t).Big(t).Cmp(n) == 0 }

// chooseUnderlying picks the smallest type from int on, or from char on if packed, that holds all the values.
// It is unsigned if none is negative, but the enumeration still promotes to int where it can. [conv.prom]
func (c *Checker) chooseUnderlying(enum *tree.Enum, lowest, highest *big.Int, packed bool) {
	holdsAll := func(t *tree.Type) bool { return fits(lowest, t) && fits(highest, t) }
	isUnsigned := lowest.Sign() == 0
	size := c.basic.integer.Size()
	if packed {
		size = 1
	}
	for size < c.basic.long.Size() && !holdsAll(c.types.Integer(size, isUnsigned)) {
		size *= 2
	}
	enum.Underlying = c.types.Integer(size, isUnsigned)
	enum.Promoted = c.types.Integer(max(size, c.basic.integer.Size()), false)
	if !holdsAll(enum.Promoted) || c.isC() {
		enum.Promoted = c.promotedType(enum.Underlying)
	}
}
