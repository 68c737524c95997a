package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// special is a set of the special member functions. [special]
type special uint8

const (
	defaultConstructor special = 1 << iota
	copyConstructor
	moveConstructor
	copyAssignment
	moveAssignment
	destructorMember
)

func (s special) isMove() bool       { return s&(moveConstructor|moveAssignment) != 0 }
func (s special) isAssignment() bool { return s&(copyAssignment|moveAssignment) != 0 }
func (s special) takesSource() bool  { return s&(defaultConstructor|destructorMember) == 0 }

// specials is the state of a class's special members. The implicit ones are declared when they are first looked for.
type specials struct {
	// What the user has written. Provided means neither defaulted nor deleted. [dcl.fct.def.default]
	declared, provided, deleted special
	constrained                 special // those of which some declaration has a requires-clause
	hasConstructor              bool
	providesConstructor         bool // or has an explicit one, which also makes it no aggregate

	destructor              *tree.Func
	constructors            []tree.Decl
	constructorsAreComplete bool // the implicit and inherited ones have been declared
	assignmentsAreComplete  bool
}

// cannotBeCopied reports whether the user's declarations leave no constructor that copies or moves.
func (s *specials) cannotBeCopied() bool {
	usable := s.declared &^ s.deleted
	if s.declared&(copyConstructor|moveConstructor|moveAssignment) == 0 {
		usable |= copyConstructor
	}
	return usable&(copyConstructor|moveConstructor) == 0
}

// specialKind returns which special member f is, or 0. defaults says whether a parameter has a default argument.
func (c *Checker) specialKind(f *tree.Func, defaults func(i int) bool) special {
	params := f.Type.Params
	isConstructor := f.Kind == tree.Constructor
	switch {
	case f.Kind == tree.Destructor:
		return destructorMember
	case !isConstructor && f.Name != c.words.assign:
		return 0
	case isConstructor && len(params) == 0:
		return defaultConstructor
	case params[0].NonReference().Class != f.Owner() || len(params) > 1 && !defaults(1):
		return 0
	case params[0].Kind == tree.RValueRef && isConstructor:
		return moveConstructor
	case params[0].Kind == tree.RValueRef:
		return moveAssignment
	case isConstructor:
		return copyConstructor
	}
	return copyAssignment
}

// noteSpecial records what a member function that the user declares means for the implicit ones.
func (c *Checker) noteSpecial(f *tree.Func, d *declarator) {
	class := c.class(f.Owner())
	info := c.function(f)
	info.special = c.specialKind(f, func(i int) bool { return i < len(d.params) && d.params[i].syntax.Default != nil })
	userProvided := d.Definition != syntax.Defaulted && d.Definition != syntax.Deleted
	class.declared |= info.special
	if info.constraints != nil {
		class.constrained |= info.special
	}
	if userProvided {
		class.provided |= info.special
	} else if d.Definition == syntax.Deleted {
		class.deleted |= info.special
	}
	switch f.Kind {
	case tree.Destructor:
		class.destructor = f
	case tree.Constructor:
		class.hasConstructor = true
		class.providesConstructor = class.providesConstructor || userProvided || info.explicit
		if info.special == copyConstructor && !f.Type.Params[0].IsReference() {
			c.errorf(f.Pos, "copy constructor must pass its first argument by reference")
		}
	}
}

// defaultFunction checks "= default". [dcl.fct.def.default]
func (c *Checker) defaultFunction(f *tree.Func, inClass bool) {
	info := c.function(f)
	if info.special == 0 {
		c.errorf(f.Pos, "only special member functions and comparisons may be defaulted")
		return
	}
	switch {
	case info.isImplicit():
		// declareImplicit has said so already.
	case inClass:
		info.authorship = defaultedInClass
	default:
		info.authorship = defaultedOutOfClass
	}
	info.unsettled = inClass
	info.synthesize = func() { c.defineDefaulted(f) }
	if inClass && f.Constexpr && !info.isImplicit() && c.checksUnused(f.Pos) {
		c.whenComplete(func() { c.settle(f) }) // to tell whether it can be constexpr, though nothing may use it
	}
}

// declareImplicit declares a special member that the class does not mention. settle finds out whether it is deleted.
func (c *Checker) declareImplicit(class *tree.Class, kind special) *tree.Func {
	f := &tree.Func{Side: tree.HostDevice, Kind: tree.Constructor, Flags: tree.MustProgress | tree.InlineHint}
	f.Entity = tree.Entity{Name: c.words.constructor, Pos: class.Pos, Parent: class, Order: class.Order}
	f.Inline = true
	result := c.basic.void
	var params []*tree.Type
	if kind.isMove() {
		params = append(params, c.types.Reference(tree.RValueRef, class.Type))
	} else if kind.takesSource() {
		original := c.types.Qualified(class.Type, c.sourceQuals(class, kind))
		params = append(params, c.types.Reference(tree.LValueRef, original))
	}
	if kind.isAssignment() {
		f.Kind = tree.Ordinary
		f.Name = c.words.assign
		result = c.types.Reference(tree.LValueRef, class.Type)
	} else if kind == destructorMember {
		f.Kind = tree.Destructor
		f.Name = c.words.destructor
		c.class(class).destructor = f
	}
	f.Type = c.types.Function(result, params, tree.Traits{})
	c.registerFunc(f, funcInfo{special: kind, authorship: implicitlyDeclared, sideSource: sideImplied})
	info := c.function(f)
	info.markDefined()
	if c.class(class).isTemplated() {
		info.origin = instantiated
	}
	c.defaultFunction(f, true)
	if kind == destructorMember && !class.Complete {
		c.findOverridden(f)
	}
	members := c.class(class).scope
	members.names.Set(f.Name, &entry{decl: f, next: members.names.Get(f.Name)})
	return f
}

// sourceQuals returns const unless a part can only be copied from an object that is not. [class.copy]
func (c *Checker) sourceQuals(class *tree.Class, kind special) tree.Quals {
	takesConst := func(part *tree.Class) bool {
		return c.class(part).plain || slices.ContainsFunc(c.specialFamily(part, kind), func(d tree.Decl) bool {
			f, ok := d.(*tree.Func)
			if !ok || c.function(f).special != kind {
				return false
			}
			param := f.Type.Params[0]
			return !param.IsReference() || param.Elem.IsConst()
		})
	}
	if c.allPartClasses(class, takesConst) {
		return tree.Const
	}
	return 0
}

// specialFamily returns the overloads among which a special member of some kind is chosen.
func (c *Checker) specialFamily(class *tree.Class, kind special) []tree.Decl {
	switch {
	case kind == destructorMember:
		return []tree.Decl{c.destructor(class)}
	case kind.isAssignment():
		return c.lookupMember(class, c.words.assign, false, false).overloads
	}
	return c.constructors(class)
}

// declareCopyAndMove adds the two constructors, or the two assignments, that the user's declarations leave to
// the compiler. Most closures cannot be assigned. [class.copy.ctor], [class.copy.assign], [expr.prim.lambda.closure]
func (c *Checker) declareCopyAndMove(class *tree.Class, copying, moving special) {
	declared := c.class(class).declared
	assignsClosure := c.isUnassignableClosure(class) && copying.isAssignment()
	if declared&copying == 0 {
		f := c.declareImplicit(class, copying)
		f.Deleted = declared.isMove() || assignsClosure
	}
	// A declared copy, move or destructor leaves the class without an implicit move.
	if declared&^defaultConstructor == 0 && !assignsClosure {
		c.declareImplicit(class, moving)
	}
}

// constructors returns all of them in the order of their declarations, the implicit and inherited ones last.
func (c *Checker) constructors(class *tree.Class) []tree.Decl {
	info := c.class(class)
	if info.constructorsAreComplete {
		return info.constructors
	}
	info.constructorsAreComplete = true
	if !info.hasConstructor {
		f := c.declareImplicit(class, defaultConstructor)
		f.Deleted = c.isUnassignableClosure(class)
	}
	c.declareCopyAndMove(class, copyConstructor, moveConstructor)
	for e := info.scope.names.Get(c.words.constructor); e != nil; e = e.next {
		info.constructors = append(info.constructors, e.decl)
	}
	slices.Reverse(info.constructors)
	for _, d := range info.constructors {
		c.settle(d)
	}
	for _, base := range info.inheritsFrom {
		c.inheritConstructors(class, base)
	}
	return info.constructors
}

func (c *Checker) declareImplicitAssignments(class *tree.Class) {
	info := c.class(class)
	if info.assignmentsAreComplete {
		return
	}
	info.assignmentsAreComplete = true
	c.declareCopyAndMove(class, copyAssignment, moveAssignment)
	for e := info.scope.names.Get(c.words.assign); e != nil; e = e.next {
		c.settle(e.decl)
	}
}

func (c *Checker) destructor(class *tree.Class) *tree.Func {
	info := c.class(class)
	if info.destructor == nil {
		c.declareImplicit(class, destructorMember)
	}
	c.settle(info.destructor)
	return info.destructor
}

// needDestructor checks that an object of type t can be destroyed here.
func (c *Checker) needDestructor(t *tree.Type, pos source.Pos) {
	class := t.Innermost().Class
	if class == nil || !class.Complete || c.class(class).plain {
		return
	}
	class.Destructor = c.destructor(class)
	c.checkAccess(class.Destructor, class, class, pos)
	c.useFunction(class.Destructor, pos)
}

// settle works out whether a defaulted function is deleted, trivial and constexpr, from what it would call for each
// base and field. [class.ctor], [class.copy], [class.dtor]
func (c *Checker) settle(d tree.Decl) {
	f, ok := d.(*tree.Func)
	if !ok || !c.function(f).unsettled || !f.Owner().Complete {
		return
	}
	info := c.function(f)
	class := f.Owner()
	info.unsettled = false
	kind := info.special
	runsDefaults := kind == defaultConstructor && c.hasMemberInitializer(class)
	setsVirtualTable := class.Dynamic && kind != destructorMember
	trivial := !f.Virtual && !setsVirtualTable && !runsDefaults
	defer c.leave(c.enter(c.class(class).scope))
	c.evaluation = unevaluated
	if kind == destructorMember && !class.TrivialDestructor {
		trivial = false // even by a base that it leaves to a derived class
	}
	usable := !f.Deleted && c.allHandledParts(f, func(t *tree.Type, field *tree.Field) bool {
		callee, ok := c.partMember(f, t, field)
		if ok && f.Kind == tree.Constructor {
			ok = c.partAllowsConstructor(f, t, field)
		}
		isTrivial := callee == nil || callee.Trivial
		trivial = trivial && isTrivial
		// A union does not know which member to call it for. [class.union]
		return ok && (isTrivial || !class.IsUnion() || runsDefaults)
	})
	usable = usable && !hasOddSource(f, kind)
	if kind == destructorMember && f.Virtual {
		usable = usable && c.canBeFreed(class)
	}
	f.Deleted = !usable
	f.Trivial = trivial && usable
	c.settleConstexpr(f)
}

// hasMemberInitializer reports whether a field of class, or of an anonymous member, has a default initializer.
func (c *Checker) hasMemberInitializer(class *tree.Class) bool {
	return c.class(class).defaults != nil || slices.ContainsFunc(class.Fields, func(f *tree.Field) bool {
		return isAnonymousMember(f) && c.hasMemberInitializer(f.Type.Class)
	})
}

// allHandledParts is allParts for those that the special member f works on. A constructor or destructor has all
// the virtual bases, direct or not, but none if its class is abstract and so never the most derived. [special]
func (c *Checker) allHandledParts(f *tree.Func, holds func(*tree.Type, *tree.Field) bool) bool {
	class := f.Owner()
	if class.VirtualBases == nil || f.Kind == tree.Ordinary {
		return c.allParts(class, holds)
	}
	for _, base := range class.ConstructedBases() {
		if !c.leavesToDerived(class, base) && !holds(base.Class.Type, nil) {
			return false
		}
	}
	return !slices.ContainsFunc(class.Fields, func(field *tree.Field) bool { return !holds(field.Type, field) })
}

// leavesToDerived reports whether class never constructs or destroys one of its bases.
func (c *Checker) leavesToDerived(class *tree.Class, base *tree.Base) bool {
	return base.Virtual && c.class(class).pure != nil
}

// hasOddSource reports whether a defaulted copy or move has a type that no implicit one could have, which in C++20
// deletes it. [dcl.fct.def.default]
func hasOddSource(f *tree.Func, kind special) bool {
	if !kind.takesSource() {
		return false
	}
	source := f.Type.Params[0].NonReference()
	return f.Type.ThisQuals != 0 || source.IsVolatile() || source.IsConst() && kind.isMove()
}

// partAllowsConstructor reports whether the defaulted f could destroy a part again, and leaves no constant without
// a value. [class.default.ctor], [class.copy.ctor]
func (c *Checker) partAllowsConstructor(f *tree.Func, t *tree.Type, field *tree.Field) bool {
	class := f.Owner()
	if field != nil && isAnonymousMember(field) {
		return true
	}
	isBareConstant := t.IsConst() && !class.IsUnion() && c.class(class).defaults[field].x == nil
	if isBareConstant && c.function(f).special == defaultConstructor && !c.isConstDefaultConstructible(t, f.Pos) {
		return false
	}
	return c.unusableDestructor(t) == nil
}

// plainPartAllows reports whether a part that needs no call leaves a defaulted member of owner undeleted.
func plainPartAllows(part *tree.Type, kind special, owner *tree.Class) bool {
	isFixed := part.IsReference() || part.IsConst()
	switch kind {
	case defaultConstructor:
		return !isFixed || owner.IsUnion()
	case copyConstructor:
		return part.Kind != tree.RValueRef
	case copyAssignment, moveAssignment:
		return !isFixed
	}
	return true
}

// partMember returns the function that the defaulted f calls for one part, or nil if it needs none,
// and whether the part allows f.
func (c *Checker) partMember(f *tree.Func, t *tree.Type, field *tree.Field) (*tree.Func, bool) {
	kind := c.function(f).special
	part := t.Innermost()
	switch {
	case kind == defaultConstructor && c.class(f.Owner()).defaults[field].x != nil:
		return nil, true
	case part.Class == nil || c.class(part.Class).plain:
		return nil, plainPartAllows(part, kind, f.Owner())
	}
	call := callSite{pos: f.Pos}
	if kind.takesSource() {
		source := f.Type.Params[0]
		quals := source.Elem.Quals
		if field != nil && field.Mutable {
			quals &^= tree.Const
		}
		call.args = []tree.Expr{imagined(c.types.Reference(source.Kind, c.types.Qualified(part, quals)), f.Pos)}
	}
	if kind.isAssignment() {
		call.object = imagined(c.types.Reference(tree.LValueRef, part), f.Pos)
	}
	callee := c.resolve(c.specialFamily(part.Class, kind), &call).winner()
	if callee == nil {
		return nil, false
	}
	if field != nil && field.Name == 0 {
		// The members of an anonymous union count as the class's own.
		return callee, !callee.Deleted
	}
	return callee, !callee.Deleted && c.mayUse(callee.Owner(), callee.Access)
}

// inheritConstructors makes a constructor for each one of a base that the class does not hide. [class.inhctor.init]
func (c *Checker) inheritConstructors(class, base *tree.Class) {
	info := c.class(class)
	own := slices.Clone(info.constructors)
	for _, d := range c.constructors(base) {
		if slices.ContainsFunc(own, func(o tree.Decl) bool { return c.hidesInherited(o, d) }) {
			continue
		}
		switch d := d.(type) {
		case *tree.Func:
			if c.function(d).special&(copyConstructor|moveConstructor) == 0 {
				info.constructors = append(info.constructors, c.inheritedConstructor(class, d))
			}
		case *tree.Template:
			inherited := *d
			facts := *c.template(d)
			inherited.Parent = class
			facts.instances = nil
			facts.inherited = d
			info.constructors = append(info.constructors, c.registerTemplate(&inherited, facts))
		}
	}
}

func (c *Checker) inheritedConstructor(class *tree.Class, base *tree.Func) *tree.Func {
	f := &tree.Func{Kind: tree.Constructor, Inherited: base, Flags: tree.MustProgress}
	f.Entity = tree.Entity{Name: base.Name, Pos: base.Pos, Parent: class, Access: base.Access, Order: class.Order}
	traits := base.Type.Traits
	traits.Noexcept = false // the other bases and the members have a say too
	f.Type = c.types.Function(base.Type.Elem, base.Type.Params, traits)
	f.Side = base.Side
	f.Deleted = base.Deleted
	f.Constexpr = base.Constexpr
	f.Immediate = base.Immediate
	f.Inline = true
	from := c.function(base)
	return c.registerFunc(f, funcInfo{
		authorship:      synthesized,
		definitionState: definitionState{stage: defined},
		funcSpecifiers:  funcSpecifiers{explicit: from.explicit},
		defaults:        from.defaults,
		synthesize:      func() { c.memberInitializers(f, nil) },
	})
}
