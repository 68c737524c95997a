package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

func (c *Checker) newClass(entity tree.Entity, key tree.ClassKey, home *scope) *tree.Class {
	c.countSize(classSize)
	entity.ID = int32(len(c.classes))
	class := &tree.Class{Entity: entity, Key: key}
	tree.NewClassType(class)
	members := home.child(classScope)
	members.owner = class
	c.classes = append(c.classes, &classInfo{scope: members, origin: c.originHere()})
	return class
}

// classSpecifier mentions, declares or defines a class. declaresOnly says that no declarator follows.
func (c *Checker) classSpecifier(spec *syntax.ClassSpec, declaresOnly bool) *tree.Type {
	if !spec.Defines && !declaresOnly {
		return c.mentionedClass(spec)
	}
	class := c.declareClass(spec, c.tagHome())
	if class == nil {
		return c.basic.invalid
	}
	isMember := class.Owner() != nil && !class.IsLocal()
	switch {
	case !spec.Defines:
		c.classAttributes(class, spec)
	case c.inTemplate && isMember && declaresOnly && !spec.Name.IsQualified():
		// A member class is instantiated when it is needed, and not with the class around it. [temp.inst]
		inside := c.frozen()
		c.class(class).late = func() { c.defineClass(class, spec, inside) }
	default:
		c.defineClass(class, spec, c.scope)
	}
	return class.Type
}

// mentionedClass checks "struct S", which declares S if that is new. [basic.lookup.elab]
func (c *Checker) mentionedClass(spec *syntax.ClassSpec) *tree.Type {
	var t *tree.Type
	if c.isC() {
		t = c.lookupTag(spec.Name.Ident)
	} else if !spec.Name.IsPlain() || c.lookup(spec.Name.Ident, true).decl != nil {
		t = c.elaboratedType(spec.Name, spec.Key.String())
	}
	if t == nil {
		return c.declareMentioned(spec).Type
	}
	suitsKey := t.Dependent
	if t.Kind == tree.Record {
		suitsKey = t.Class.IsUnion() == (spec.Key == tree.UnionKeyword)
	}
	if !suitsKey {
		return c.badTypef(spec.Pos(), "%s is not a %s", t, spec.Key.String())
	}
	return t
}

// declareMentioned declares a class that is only mentioned, in the nearest namespace or block. [basic.scope.pdecl]
func (c *Checker) declareMentioned(spec *syntax.ClassSpec) *tree.Class {
	home := c.scope.nearestBlockOrNamespace()
	defer c.restoreScope(c.scope)
	c.scope = home.view(c.scope.limit)
	return c.declareClass(spec, home)
}

// declareClass returns the class that spec declares, which may be an earlier one, or nil after an error.
func (c *Checker) declareClass(spec *syntax.ClassSpec, home *scope) *tree.Class {
	entity := c.entity(0, spec.Pos())
	if n := spec.Name; n != nil {
		if n.HasArgs {
			c.errorf(n.Pos(), "template specialization requires 'template<>'")
			return nil
		}
		entity.Name = n.Ident
		if n.IsQualified() {
			home = c.qualifierOf(n).scope
			if home == nil || !c.admitQualifier(n, c.scope.declaring(), home) {
				return nil
			}
		}
		for e := c.declared(home, c.tagKey(n.Ident)); e != nil; e = e.next {
			old, ok := e.decl.(*tree.Class)
			if !ok || !c.canRedeclare(e) || old == home.owner {
				continue
			}
			replacesBuiltIn := spec.Defines && old.Complete && c.yieldsToUser(old)
			if !replacesBuiltIn {
				if e.imported && old.Parent != home.owner && !old.IsBuiltIn() {
					c.errorf(n.Pos(), "%s conflicts with the target of a using declaration in its scope", n.Ident).
						declaredHere(old)
					return nil
				}
				e.isOnlyFriend = false
				c.checkSameKey(old, spec)
				c.checkSameAccess(old, spec.Pos())
				return old
			}
		}
		if n.IsQualified() {
			c.errorf(n.Pos(), "no class named %s in %s", n.Ident, home.owner)
			return nil
		}
	}
	entity.Discriminator = c.tagNumber(entity.Name)
	if entity.Name != 0 {
		entity.Parent = home.owner
	}
	class := c.newClass(entity, spec.Key, home)
	c.addTag(home, class)
	return class
}

// numbering returns the region in which unnamed classes are counted for their mangled names.
func (c *Checker) numbering() *region {
	s := c.scope.declaring()
	for s.kind == blockScope {
		s = s.parent
	}
	return s.region
}

// tagNumber returns what tells a class or enumeration, in mangled names, from others that have its name or none.
func (c *Checker) tagNumber(name token.Name) int32 {
	if name != 0 {
		return c.localNumber(name)
	}
	r := c.numbering()
	r.unnamed++
	return r.unnamed - 1
}

// localNumber counts the entities of one name in the function being checked.
func (c *Checker) localNumber(name token.Name) int32 {
	if c.fn == nil {
		return 0
	}
	n := c.fn.numbers.Get(name)
	c.fn.numbers.Set(name, n+1)
	return n
}

// defineClass checks the bases and members of a class whose definition stands in the scope outer.
func (c *Checker) defineClass(class *tree.Class, spec *syntax.ClassSpec, outer *scope) {
	info := c.class(class)
	if class.Complete || info.defining {
		c.errorf(spec.Pos(), "redefinition of %s", class).note(class.Pos, "previous definition is here")
		return
	}
	inTemplate := c.inTemplate || info.isInstantiated()
	waiting := len(c.work.inClass) // the bodies after these are this class's
	around := c.side()
	defer c.leave(c.enter(outer))
	if class.IsLocal() {
		c.placed = placedOn(around)
	}
	if spec.Name != nil && spec.Name.IsQualified() && class.Template == nil {
		c.enterQualifier(info.scope.parent)
	}
	// The members see the scope of the definition, which for an instance binds the template's parameters.
	info.scope.parent = c.scope
	info.scope.limit = c.scope.limit
	info.scope.elements = c.scope.elements
	info.defining = true
	info.members = spec.Members
	c.inTemplate = inTemplate
	class.Pos = spec.Pos()
	class.Key = spec.Key
	class.Final = spec.Final
	class.MaxFieldAlign = spec.Pack

	// The bases are looked up outside the class, but with its rights. [class.access]
	c.rights = accessRights{of: class}
	c.classAttributes(class, spec)
	c.baseClause(class, spec)

	c.scope = info.scope
	c.rights = accessRights{}
	if !c.isC() {
		c.add(info.scope, class) // the injected class name
	}
	if spec.Key == tree.ClassKeyword {
		info.scope.access = tree.Private
	}
	for _, member := range spec.Members {
		c.declaration(member)
	}
	c.checkMemberNames(class)
	if class.IsUnion() && !c.isC() {
		c.checkUnionInitializers(class)
	}
	c.completeClass(class)
	if class.Dynamic {
		c.checkOverriders(class)
	}
	c.runPendingChecks(class)

	// The bodies of member functions see the whole of the outermost class. [class.mem]
	if owner := class.Owner(); owner == nil || !c.class(owner).defining {
		bodies := slices.Clone(c.work.inClass[waiting:])
		c.work.inClass = c.work.inClass[:waiting]
		for _, f := range bodies {
			c.needBody(f, f.Pos)
		}
	}
}

// allParts reports whether holds is true of each direct base, for which the field is nil, and of each field.
func (c *Checker) allParts(class *tree.Class, holds func(t *tree.Type, field *tree.Field) bool) bool {
	return !slices.ContainsFunc(class.Bases, func(b *tree.Base) bool { return !holds(b.Class.Type, nil) }) &&
		!slices.ContainsFunc(class.Fields, func(f *tree.Field) bool { return !holds(f.Type, f) })
}

// allPartClasses reports whether holds is true of each class that is a direct base, or the type of a field
// or of its elements.
func (c *Checker) allPartClasses(class *tree.Class, holds func(*tree.Class) bool) bool {
	return c.allParts(class, func(t *tree.Type, _ *tree.Field) bool {
		return t.Innermost().Class == nil || holds(t.Innermost().Class)
	})
}

// hasMutable reports whether some part of an object of type t is mutable.
func (c *Checker) hasMutable(t *tree.Type) bool {
	class := t.Innermost().Class
	isImmutable := func(t *tree.Type, f *tree.Field) bool { return (f == nil || !f.Mutable) && !c.hasMutable(t) }
	return class != nil && !c.allParts(class, isImmutable)
}

// completeClass works out, at the closing brace, the properties and the layout of a class.
func (c *Checker) completeClass(class *tree.Class) {
	c.substitutions.failures = nil
	info := c.class(class)
	if info.constrained != 0 {
		c.findEligible(class)
	}
	// An implicit destructor that overrides another is needed for the layout of the virtual table.
	inheritsVirtual := func(b *tree.Base) bool { return c.hasVirtualDestructor(b.Class) }
	if info.destructor == nil && slices.ContainsFunc(class.Bases, inheritsVirtual) {
		c.declareImplicit(class, destructorMember)
	}
	if info.comparisons != nil {
		c.declareImplicitEquality(class)
	}
	c.admitClass(class)

	isDynamic := needsVirtualTable(class)
	info.aggregate = !isDynamic && c.mayBeAggregate(class)
	info.plain = !isDynamic && c.mayBePlain(class)
	class.TrivialDestructor = c.hasTrivialDestructor(class)
	class.PassedIndirectly = isDynamic || !c.travelsInRegisters(class)
	c.checkMicrosoftLayout(class)
	class.IsPOD = !isDynamic && c.mayBePOD(class)

	class.LayOut(!c.isC())
	if class.Size > objectSizeLimit {
		c.errorf(class.Pos, "%s is too large", class)
	}
	for f, offset := range info.promised {
		if f.Offset != offset {
			c.unsupported(f.Pos, "a pointer to a member that is taken before its class's first virtual function")
			break
		}
	}
	class.Complete = true
	info.defining = false
	if isDynamic {
		c.overrideAssignments(class)
		info.pure = unimplemented(class)
		c.checkOverridersThrowNoMore(class)
	}
	c.settleComparisons(class)
}

// needsVirtualTable reports whether a class has virtual functions or virtual bases. Such a class is no aggregate,
// not plain and no POD, whatever the three functions below say.
func needsVirtualTable(class *tree.Class) bool {
	makesDynamic := func(b *tree.Base) bool { return b.Virtual || b.Class.Dynamic }
	return len(class.Virtuals) > 0 || slices.ContainsFunc(class.Bases, makesDynamic)
}

// mayBeAggregate applies the rest of [dcl.init.aggr].
func (c *Checker) mayBeAggregate(class *tree.Class) bool {
	info := c.class(class)
	isClosure := class.CallOperator != nil
	// Before C++20 an aggregate could have constructors that are defaulted or deleted.
	hasConstructor := info.providesConstructor || info.hasConstructor && c.Lang.HasCXX20()
	return !isClosure && !hasConstructor && info.inheritsFrom == nil && hasOnlyPublicParts(class)
}

// mayBePlain reports whether all special members are implicit, trivial and usable, so that none need be declared.
func (c *Checker) mayBePlain(class *tree.Class) bool {
	info := c.class(class)
	isClosure := class.CallOperator != nil
	hasInitialization := info.hasConstructor || info.inheritsFrom != nil || info.defaults != nil
	hasAssignment := info.scope.names.Get(c.words.assign) != nil
	if isClosure || hasInitialization || hasAssignment || info.declared != 0 {
		return false
	}
	return c.allParts(class, func(t *tree.Type, _ *tree.Field) bool {
		part := t.Innermost()
		if part.IsReference() || part.Class != nil && !c.class(part.Class).plain {
			return false
		}
		// In C++ a const part deletes the assignment, and a volatile class has nothing that copies it.
		deletesMember := part.IsConst() || part.Class != nil && part.IsVolatile()
		return !deletesMember || c.isC()
	})
}

// mayBePOD applies the definition of C++98, by which the Itanium ABI decides whether tail padding may be reused.
func (c *Checker) mayBePOD(class *tree.Class) bool {
	info := c.class(class)
	hasInitialization := info.hasConstructor || info.defaults != nil
	hasSpecial := info.provided != 0 || info.declared&(copyAssignment|destructorMember) != 0
	if class.Bases != nil || hasInitialization || hasSpecial || !hasOnlyPublicParts(class) {
		return false
	}
	return c.allParts(class, func(t *tree.Type, _ *tree.Field) bool {
		part := t.Innermost().Class
		return !t.IsReference() && (part == nil || part.IsPOD)
	})
}

func hasOnlyPublicParts(class *tree.Class) bool {
	return !slices.ContainsFunc(class.Bases, func(b *tree.Base) bool { return b.Access != tree.Public }) &&
		!slices.ContainsFunc(class.Fields, func(f *tree.Field) bool { return f.Access != tree.Public })
}

// hasTrivialDestructor applies [class.dtor].
func (c *Checker) hasTrivialDestructor(class *tree.Class) bool {
	info := c.class(class)
	if info.destructor != nil && (info.destructor.Virtual || info.provided&destructorMember != 0) {
		return false
	}
	return c.allPartClasses(class, func(part *tree.Class) bool { return part.TrivialDestructor })
}

// layOutEarly gives a field its offset while its class is still open. Only a later virtual function could move it.
func (c *Checker) layOutEarly(f *tree.Field) {
	info := c.class(f.Owner())
	f.Owner().LayOut(true)
	if info.promised == nil {
		info.promised = map[*tree.Field]int64{}
	}
	info.promised[f] = f.Offset
}
