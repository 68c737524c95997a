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
	declared, provided, deleted                     special // by the user
	hasConstructor                                  bool
	providesConstructor                             bool // or has an explicit one, which also makes it no aggregate
	destructor                                      *tree.Func
	constructors                                    []tree.Decl
	constructorsAreComplete, assignmentsAreComplete bool
}

func (s *specials) cannotBeCopied() bool {
	usable := s.declared &^ s.deleted
	if s.declared&(copyConstructor|moveConstructor|moveAssignment) == 0 {
		usable |= copyConstructor
	}
	return usable&(copyConstructor|moveConstructor) == 0
}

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

func (c *Checker) noteSpecial(f *tree.Func, d *declarator) {
	class, info := c.class(f.Owner()), c.function(f)
	info.special = c.specialKind(f, func(i int) bool { return i < len(d.params) && d.params[i].syntax.Default != nil })
	userProvided := d.Definition != syntax.Defaulted && d.Definition != syntax.Deleted
	if class.declared |= info.special; userProvided {
		class.provided |= info.special
	} else if d.Definition == syntax.Deleted {
		class.deleted |= info.special
	}
	switch f.Kind {
	case tree.Destructor:
		class.destructor = f
	case tree.Constructor:
		class.hasConstructor, class.providesConstructor = true, class.providesConstructor || userProvided || info.explicit
		if info.special == copyConstructor && !f.Type.Params[0].IsReference() {
			c.errorf(f.Pos, "copy constructor must pass its first argument by reference")
		}
	}
}

func (c *Checker) defaultFunction(f *tree.Func, inClass bool) {
	info := c.function(f)
	if info.special == 0 {
		c.errorf(f.Pos, "only special member functions may be defaulted")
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
}

func (c *Checker) declareImplicit(class *tree.Class, kind special) *tree.Func {
	f := &tree.Func{Side: tree.HostDevice, Kind: tree.Constructor, Flags: tree.MustProgress | tree.InlineHint}
	f.Entity, f.Inline = tree.Entity{Name: c.words.constructor, Pos: class.Pos, Parent: class, Order: class.Order}, true
	result, params := c.basic.void, []*tree.Type(nil)
	if kind.isMove() {
		params = append(params, c.types.Reference(tree.RValueRef, class.Type))
	} else if kind.takesSource() {
		params = append(params, c.types.Reference(tree.LValueRef, c.types.Qualified(class.Type, c.sourceQuals(class, kind))))
	}
	if kind.isAssignment() {
		f.Kind, f.Name, result = tree.Ordinary, c.words.assign, c.types.Reference(tree.LValueRef, class.Type)
	} else if kind == destructorMember {
		f.Kind, f.Name, c.class(class).destructor = tree.Destructor, c.words.destructor, f
	}
	f.Type = c.types.Function(result, params, tree.Traits{})
	c.registerFunc(f, funcInfo{special: kind, authorship: implicitlyDeclared, sideSource: sideImplied})
	info := c.function(f)
	info.markDefined()
	if c.class(class).isTemplated() {
		info.origin = instantiated
	}
	if c.defaultFunction(f, true); kind == destructorMember && !class.Complete {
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
			return ok && c.function(f).special == kind && (!f.Type.Params[0].IsReference() || f.Type.Params[0].Elem.IsConst())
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

// declareCopyAndMove adds the two that the user's declarations leave to the compiler.
func (c *Checker) declareCopyAndMove(class *tree.Class, copying, moving special) {
	declared := c.class(class).declared
	if declared&copying == 0 {
		f := c.declareImplicit(class, copying)
		f.Deleted = declared.isMove() || class.CallOperator != nil && copying == copyAssignment
	}
	if declared&^defaultConstructor == 0 && (class.CallOperator == nil || moving == moveConstructor) {
		c.declareImplicit(class, moving)
	}
}

func (c *Checker) constructors(class *tree.Class) []tree.Decl {
	info := c.class(class)
	if info.constructorsAreComplete {
		return info.constructors
	}
	info.constructorsAreComplete = true
	if !info.hasConstructor {
		c.declareImplicit(class, defaultConstructor).Deleted = class.CallOperator != nil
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

// settle works out whether a defaulted function is deleted, trivial and constexpr. [class.ctor], [class.copy], [class.dtor]
func (c *Checker) settle(d tree.Decl) {
	f, ok := d.(*tree.Func)
	if !ok || !c.function(f).unsettled || !f.Owner().Complete {
		return
	}
	info, class := c.function(f), f.Owner()
	info.unsettled = false
	kind, hasDefaults := info.special, c.class(class).defaults != nil
	trivial := !f.Virtual && (kind == destructorMember || !class.Dynamic) && (kind != defaultConstructor || !hasDefaults)
	defer c.leave(c.enter(c.class(class).scope))
	c.evaluation = unevaluated
	usable := !f.Deleted && c.allParts(class, func(t *tree.Type, field *tree.Field) bool {
		callee, ok := c.partMember(f, t, field)
		isTrivial := callee == nil || callee.Trivial
		trivial = trivial && isTrivial
		return ok && (isTrivial || !class.IsUnion() || kind == defaultConstructor && hasDefaults)
	})
	f.Deleted, f.Trivial, f.Constexpr = !usable, trivial && usable, len(class.VirtualBases) == 0 && kind != destructorMember
}

// partMember returns the function that the defaulted f calls for one part, nil if it needs none, and whether the part allows f.
func (c *Checker) partMember(f *tree.Func, t *tree.Type, field *tree.Field) (*tree.Func, bool) {
	kind, part := c.function(f).special, t.Innermost()
	switch {
	case kind == defaultConstructor && c.class(f.Owner()).defaults[field].x != nil:
		return nil, true
	case part.Class == nil || c.class(part.Class).plain:
		isFixed := part.IsReference() || part.IsConst()
		return nil, (!isFixed || !kind.isAssignment() && (kind != defaultConstructor || f.Owner().IsUnion())) &&
			(kind != copyConstructor || part.Kind != tree.RValueRef)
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
	r := c.resolve(c.specialFamily(part.Class, kind), &call)
	if r.best == nil || r.ambiguous {
		return nil, false
	}
	callee := r.best.fn
	if field != nil && field.Name == 0 {
		// The members of an anonymous union count as the class's own.
		return callee, !callee.Deleted
	}
	return callee, !callee.Deleted && c.mayUse(callee.Owner(), callee.Access)
}

func (c *Checker) specialIsNoexcept(f *tree.Func) bool {
	defer c.leave(c.enter(c.class(f.Owner()).scope))
	c.evaluation = unevaluated
	return f.Trivial || c.allParts(f.Owner(), func(t *tree.Type, field *tree.Field) bool {
		callee, _ := c.partMember(f, t, field)
		return callee == nil || c.isNoexcept(callee)
	})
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
			if !c.function(d).special.takesSource() || c.function(d).special == 0 {
				info.constructors = append(info.constructors, c.inheritedConstructor(class, d))
			}
		case *tree.Template:
			inherited, facts := *d, *c.template(d)
			inherited.Parent, facts.instances, facts.inherited = class, nil, d
			info.constructors = append(info.constructors, c.registerTemplate(&inherited, facts))
		}
	}
}

func (c *Checker) inheritedConstructor(class *tree.Class, base *tree.Func) *tree.Func {
	f := &tree.Func{Kind: tree.Constructor, Side: base.Side, Deleted: base.Deleted, Inherited: base, Flags: tree.MustProgress}
	f.Entity = tree.Entity{Name: base.Name, Pos: base.Pos, Parent: class, Access: base.Access, Order: class.Order}
	f.Type, f.Inline, f.Constexpr = base.Type, true, base.Constexpr
	from := c.function(base)
	return c.registerFunc(f, funcInfo{
		authorship:      synthesized,
		definitionState: definitionState{stage: defined},
		funcSpecifiers:  funcSpecifiers{explicit: from.explicit},
		defaults:        from.defaults,
		synthesize:      func() { c.memberInitializers(f, nil) },
	})
}
