package sema

import (
	"math/big"

	"gocc/frontend/internal/eval"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/tree"
)

func (c *Checker) enumSpecifier(spec *syntax.EnumSpec) *tree.Type {
	if !spec.Defines && !spec.Scoped && spec.Underlying == nil {
		var t *tree.Type
		if !c.isC() {
			t = c.typeNamed(spec.Name, true)
		} else if t = c.lookupTag(spec.Name.Ident); t == nil {
			return c.declareEnum(spec).Type
		}
		if t.Kind != tree.Enumeration && !t.Dependent {
			return c.badTypef(spec.Pos(), "%s is not an enumeration", t)
		}
		return t
	}
	enum := c.declareEnum(spec)
	if enum == nil {
		return c.basic.invalid
	}
	if spec.Defines && enum.Defined {
		c.errorf(spec.Pos(), "redefinition of %s", enum).note(enum.Pos, "previous definition is here")
	} else if spec.Defines {
		c.defineEnum(enum, spec)
	}
	return enum.Type
}

func (c *Checker) declareEnum(spec *syntax.EnumSpec) *tree.Enum {
	underlying := c.basic.integer
	if spec.Underlying != nil {
		if underlying = c.typeID(spec.Underlying).Unqual; !underlying.IsInteger() {
			c.errorf(spec.Underlying.Pos(), "non-integral type %s is an invalid underlying type", underlying)
			underlying = c.basic.integer
		}
	}
	home, entity := c.tagHome(), c.entity(0, spec.Pos())
	entity.Parent = home.owner
	if spec.Name != nil {
		if entity.Name = spec.Name.Ident; spec.Name.IsQualified() {
			if home = c.qualifierOf(spec.Name).scope; home == nil {
				return nil
			}
		}
		for e := c.declared(home, c.tagKey(entity.Name)); e != nil; e = e.next {
			if old, ok := e.decl.(*tree.Enum); ok && !c.yieldsToUser(old) {
				if old.Scoped != spec.Scoped || old.Fixed && old.Underlying != underlying {
					c.errorf(spec.Pos(), "%s was declared as a different kind of enumeration", old).declaredHere(old)
				}
				return old
			}
		}
	}
	entity.ID, entity.Discriminator = int32(len(c.enums)), c.tagNumber(entity.Name)
	enum := &tree.Enum{Entity: entity, Underlying: underlying, Scoped: spec.Scoped, Fixed: spec.Scoped || spec.Underlying != nil}
	enum.Promoted = c.promotedType(underlying)
	tree.NewEnumType(enum)
	members := home.child(enumScope)
	members.owner = enum
	c.enums = append(c.enums, members)
	c.addTag(home, enum)
	return enum
}

func (c *Checker) defineEnum(enum *tree.Enum, spec *syntax.EnumSpec) {
	defer c.restoreScope(c.scope)
	members := c.enums[enum.ID]
	c.scope, enum.Defined = members.view(c.scope.limit), true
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
		if c.addUnique(members, e); !enum.Scoped {
			e.Access = members.parent.access
			c.addUnique(members.parent, e)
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
	for _, e := range all {
		if e.Type, e.Value = enum.Type, e.Value.Wrapped(enum.Type); c.isC() && fits(e.Value.Big(e.Type), c.basic.integer) {
			e.Type = c.basic.integer
		}
	}
}

func (c *Checker) enumeratorValue(enum *tree.Enum, e *tree.Enumerator, value syntax.Expr) {
	x := c.integerOperand(value, "enumerator value")
	v, ok := c.require(x, eval.Initial, "enumerator value")
	switch t := x.Type().Underlying(); {
	case !ok:
	case !enum.Fixed:
		e.Type, e.Value = t, v
	case !fits(v.Big(t), enum.Underlying):
		c.groupErrorf(x.Pos(), "c++11-narrowing", "enumerator value evaluates to %s, which cannot be narrowed to type %s", v.Big(t), enum.Underlying)
		fallthrough
	default:
		e.Value = v.Wrapped(enum.Underlying)
	}
}

func (c *Checker) nextEnumerator(enum *tree.Enum, e, previous *tree.Enumerator) {
	n := previous.Value.Big(previous.Type)
	n.Add(n, big.NewInt(1))
	e.Type, e.Value = previous.Type, tree.BigValue(n)
	switch {
	case fits(n, e.Type):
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

func (c *Checker) chooseUnderlying(enum *tree.Enum, lowest, highest *big.Int, packed bool) {
	holdsAll := func(t *tree.Type) bool { return fits(lowest, t) && fits(highest, t) }
	size := c.basic.integer.Size()
	if packed {
		size = 1
	}
	for size < c.basic.long.Size() && !holdsAll(c.types.Integer(size, lowest.Sign() == 0)) {
		size *= 2
	}
	enum.Underlying = c.types.Integer(size, lowest.Sign() == 0)
	if enum.Promoted = c.types.Integer(max(size, c.basic.integer.Size()), false); !holdsAll(enum.Promoted) || c.isC() {
		enum.Promoted = c.promotedType(enum.Underlying)
	}
}
