package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// writtenInits are the initializers that a constructor lists, by base class or by field.
type writtenInits map[tree.Decl]initializer

// memberInitializers builds the initialization of every part of a constructor's class. [class.base.init]
func (c *Checker) memberInitializers(f *tree.Func, inits []syntax.MemberInit) {
	class := f.Owner()
	written := c.writtenInitializers(class, inits)
	if in, delegates := written[class]; delegates {
		if len(written) > 1 {
			c.errorf(in.pos, "an initializer for a delegating constructor must appear alone")
		}
		c.delegate(f, in)
		return
	}
	for _, base := range class.ConstructedBases() {
		f.Inits = append(f.Inits, tree.Element{Base: base, Value: c.baseInitializer(f, base, written)})
	}
	c.fieldInitializers(f, class, nil, written)
	if c.function(f).authorship == userWritten {
		c.checkPartsDestructible(class, f.Pos)
	}
}

func (c *Checker) writtenInitializers(class *tree.Class, inits []syntax.MemberInit) writtenInits {
	written := writtenInits{}
	for _, init := range inits {
		init = c.chosenMemberInit(init)
		pos := init.Target.Pos()
		c.expand(init.Packs, pos, func(bool) {
			target := c.initializerTarget(class, init.Target)
			in := c.initializerOf(init.Init)
			in.pos = pos
			if field, ok := target.(*tree.Field); ok && field.Type.Kind == tree.Array && len(in.args) == 1 {
				in.list, _ = in.args[0].(*braceList) // GNU's array({1, 2})
			}
			if _, twice := written[target]; twice {
				c.errorf(pos, "multiple initializations given for %s", target)
			} else if target != nil {
				written[target] = in
			}
		})
	}
	return written
}

// delegate makes the constructor f call another of its class.
func (c *Checker) delegate(f *tree.Func, in initializer) {
	class := f.Owner()
	f.Inits = []tree.Element{{Value: c.initialize(class.Type, in, "an object")}}
	for next := delegateOf(f); next != nil; next = delegateOf(next) {
		if next == f {
			c.errorf(in.pos, "constructor for %s creates a delegation cycle", class)
			f.Inits = nil
		}
	}
}

// delegateOf returns the constructor that f delegates to, or nil.
func delegateOf(f *tree.Func) *tree.Func {
	if len(f.Inits) == 1 && f.Inits[0].Base == nil && f.Inits[0].Field == nil {
		if x, ok := f.Inits[0].Value.(*tree.Construct); ok {
			return x.Ctor
		}
	}
	return nil
}

// initializerTarget returns the field or class that a member initializer names, or nil after an error.
func (c *Checker) initializerTarget(class *tree.Class, n *syntax.Name) tree.Decl {
	if n.IsPlain() {
		if d := c.class(class).scope.names.Get(n.Ident); d != nil && isInstanceMember(d.decl) {
			if indirect, ok := d.decl.(*indirectField); ok {
				return indirect.path[len(indirect.path)-1]
			}
			return d.decl
		}
	}
	var t *tree.Type
	defer c.restoreScope(c.scope)
	if n.IsPlain() {
		// The parameters do not hide a base.
		inner := c.scope
		c.scope = inner.parent.view(inner.limit)
		c.scope.elements = inner.elements
	}
	failure := c.withSFINAE(func() { t = c.typeNamed(n, true) })
	if failure != nil || t.Kind == tree.Placeholder {
		// The injected name of a base is found even where the base depends on a template parameter.
		t = namedType(c.lookupMember(class, n.Ident, true, false).decl)
	}
	isNamed := func(b *tree.Base) bool { return b.Class == t.Class }
	if t == nil || t.Class != class && !slices.ContainsFunc(class.ConstructedBases(), isNamed) {
		c.errorf(n.Pos(), "member initializer %s does not name a non-static data member or base class", n.Ident)
		return nil
	}
	isDirect := func(b *tree.Base) bool { return b.Class == t.Class && !b.Virtual }
	if slices.ContainsFunc(class.Bases, isDirect) && hasVirtualBase(class, t.Class) {
		c.errorf(n.Pos(), "member initializer %s names both a direct base and a virtual one", n.Ident)
	}
	return t.Class
}

func (c *Checker) baseInitializer(f *tree.Func, base *tree.Base, written writtenInits) tree.Expr {
	in, given := written[base.Class]
	switch t := base.Class.Type; {
	case !given && c.leavesToDerived(f.Owner(), base):
		return &tree.Uninitialized{Typed: prvalue(t, f.Pos)}
	case inheritedFrom(f, base) != nil:
		return c.construct(inheritedFrom(f, base), t, c.handedOnParams(f), f.Pos)
	case c.isDefaultedCopy(f):
		return c.initialize(t, directly(f.Pos, c.directBase(c.copySource(f), base)), "a base")
	case given:
		// A base is no complete object, so a prvalue of its class cannot be built in its place.
		if len(in.args) == 1 && in.args[0].Type().Class == base.Class {
			in.args[0] = c.materialize(in.args[0])
		}
		return c.initialize(t, in, "a base")
	}
	return c.defaultInitialize(base.Class.Type, f.Pos)
}

// inheritedFrom returns the constructor of base that f has inherited, or nil. That of a virtual base may have come
// through other classes, which leave it to the most derived one to call it. [class.inhctor.init]
//
//	struct B : virtual V { using V::V; };
//	struct C : B { using B::B; };
func inheritedFrom(f *tree.Func, base *tree.Base) *tree.Func {
	from := f.Inherited
	for from != nil && from.Owner() != base.Class {
		if !base.Virtual {
			return nil
		}
		from = from.Inherited
	}
	return from
}

// handedOnParams returns the parameters of f as arguments for the function that f only stands for.
// An object is neither copied nor moved on the way. [class.inhctor.init]
func (c *Checker) handedOnParams(f *tree.Func) (args []tree.Expr) {
	for _, param := range f.Params {
		x := c.forwarded(param, f.Pos)
		if param.Type.Kind == tree.Record {
			x = &tree.Load{Typed: prvalue(param.Type, f.Pos), X: x, IsHandedOn: true}
		}
		args = append(args, x)
	}
	return args
}

// forwarded is std::forward of a parameter.
func (c *Checker) forwarded(param *tree.Var, pos source.Pos) tree.Expr {
	return c.asReference(c.variableRef(param, pos), c.types.Reference(tree.RValueRef, param.Type))
}

// isDefaultedCopy reports whether f is a defaulted constructor or assignment that copies or moves.
func (c *Checker) isDefaultedCopy(f *tree.Func) bool {
	info := c.function(f)
	return info.isDefaulted() && info.special.takesSource()
}

// copySource is what a defaulted function copies or moves from.
func (c *Checker) copySource(f *tree.Func) tree.Expr { return c.forwarded(f.Params[0], f.Pos) }

// fieldInitializers handles the fields of class, which is the constructor's own or an anonymous member on the way
// within.
func (c *Checker) fieldInitializers(f *tree.Func, class *tree.Class, within []*tree.Field, written writtenInits) {
	isWritten := func(field *tree.Field) bool { return isMentioned(field, written) }
	active := slices.IndexFunc(class.Fields, isWritten)
	hasActive := active >= 0
	if class.IsUnion() && slices.ContainsFunc(class.Fields[active+1:], isWritten) {
		c.errorf(f.Pos, "initializing multiple members of union")
		return
	}
	for _, field := range class.Fields {
		in, given := written[field]
		var x tree.Expr
		switch {
		case field.IsPadding() || lacksBound(field.Type):
			continue
		case c.isDefaultedCopy(f):
			x = c.copyParts(field.Type, c.asField(c.copySource(f), field), f.Pos)
		case given && field.Type.Kind == tree.Array && len(in.args) == 1 && isArrayValue(in.args[0]):
			c.errorf(in.pos, "the array member %s cannot be initialized from another array", field.Name)
		case given:
			x = c.initialize(field.Type, in, "a member")
			if field.Type.IsReference() && isTemporary(x) {
				const message = "reference member %s binds to a temporary object " +
					"whose lifetime would be shorter than the constructed object's"
				c.errorf(in.pos, message, field.Name)
			}
		case class.IsUnion() && hasActive && !isWritten(field), field.Type.Kind == tree.Array && field.Type.Len == 0:
			continue
		case isAnonymousMember(field) && class.CallOperator == nil: // a closure's fields have no names either
			c.fieldInitializers(f, field.Type.Class, append(slices.Clip(within), field), written)
		default:
			x = c.unmentionedField(f, class, field)
		}
		if x == nil {
			continue
		}
		f.Inits = append(f.Inits, tree.Element{Field: field, Within: within, Value: x})
	}
}

func isArrayValue(x tree.Expr) bool {
	return x.Type().Kind == tree.Array && x.Category() == tree.PRValue
}

// unmentionedField initializes a field of class that the constructor f does not list. It returns nil for an inactive
// member of a union.
func (c *Checker) unmentionedField(f *tree.Func, class *tree.Class, field *tree.Field) tree.Expr {
	if x := c.defaultMemberInit(field, f.Pos); x != nil {
		return x
	}
	switch {
	case class.IsUnion():
		return nil
	case field.Type.IsReference():
		c.errorf(f.Pos, "constructor for %s must explicitly initialize the reference member %s", f.Owner(), field.Name)
		return nil
	}
	return c.defaultInitialize(field.Type, f.Pos)
}

func isAnonymousMember(field *tree.Field) bool {
	return field.Name == 0 && field.Type.Kind == tree.Record
}

// asField is field, keeping an rvalue reference one.
func (c *Checker) asField(x tree.Expr, field *tree.Field) tree.Expr {
	x = c.field(x, field, x.Pos())
	if field.Type.Kind == tree.RValueRef {
		return c.asReference(x, field.Type)
	}
	return x
}

// isMentioned reports whether an initializer is written for field, or for a member of it if it is anonymous.
func isMentioned(field *tree.Field, written writtenInits) bool {
	if _, given := written[field]; given {
		return true
	}
	mentions := func(inner *tree.Field) bool { return isMentioned(inner, written) }
	return isAnonymousMember(field) && slices.ContainsFunc(field.Type.Class.Fields, mentions)
}

// needPartDestructors is what a destructor does after its body.
func (c *Checker) needPartDestructors(class *tree.Class, pos source.Pos) {
	if c.hasVirtualDestructor(class) && c.isInUserCode(pos) && !c.canBeFreed(class) {
		c.errorf(pos, "the virtual destructor of %s has no usual 'operator delete' that it may call", class)
	}
	if class.IsUnion() {
		return
	}
	for _, base := range class.ConstructedBases() {
		if !c.leavesToDerived(class, base) {
			c.needDestructor(base.Class.Type, pos)
		} else if !base.Class.TrivialDestructor && !c.destructor(base.Class).Deleted {
			// The ABI has a complete destructor even here, which calls it.
			base.Class.Destructor = c.destructor(base.Class)
			c.useFunction(base.Class.Destructor, pos)
		}
	}
	for _, field := range class.Fields {
		if field.Name != 0 || class.CallOperator != nil {
			c.needDestructor(field.Type, pos)
		}
	}
}

// defineDefaulted builds what a defaulted special member does: the same operation on each base and field.
func (c *Checker) defineDefaulted(f *tree.Func) {
	class := f.Owner()
	pos := f.Pos
	switch {
	case f.Kind == tree.Constructor && class.IsUnion() && c.isDefaultedCopy(f):
		f.Inits = []tree.Element{{Value: &tree.Load{Typed: prvalue(class.Type, pos), X: c.copySource(f)}}}
	case f.Kind == tree.Constructor:
		c.memberInitializers(f, nil)
	case f.Kind == tree.Ordinary && class.IsUnion():
		self := c.dereference(c.ownThis(pos), pos)
		c.emit(&tree.Return{X: c.trivialAssignment(self, c.copySource(f), pos)})
	case f.Kind == tree.Ordinary: // an assignment operator
		self := func() tree.Expr { return c.dereference(c.ownThis(pos), pos) }
		for _, base := range class.Bases {
			to, from := c.directBase(self(), base), c.directBase(c.copySource(f), base)
			c.emit(&tree.Eval{X: c.assignParts(to, from, pos)})
		}
		for _, field := range class.Fields {
			if !field.IsPadding() {
				to, from := c.field(self(), field, pos), c.field(c.copySource(f), field, pos)
				c.emit(&tree.Eval{X: c.assignParts(to, from, pos)})
			}
		}
		c.emit(&tree.Return{X: self()})
	}
}

// assignParts assigns one base or field for a defaulted operator=, an array element by element.
func (c *Checker) assignParts(to, from tree.Expr, pos source.Pos) tree.Expr {
	switch t := to.Type(); {
	case t.Kind == tree.Array && c.isPlainData(t):
		return c.trivialAssignment(to, from, pos)
	case t.Kind == tree.Array:
		counter := &tree.Bound{Typed: prvalue(c.basic.size, pos)}
		body := c.assignParts(c.builtInSubscript(to, counter, pos), c.builtInSubscript(from, counter, pos), pos)
		return &tree.Repeat{Typed: prvalue(c.basic.void, pos), Count: t.Len, Counter: counter, Body: body}
	case t.Class != nil:
		set := c.memberFunctions(to, c.words.assign, pos)
		set.qualified = true // so that a virtual operator is not dispatched
		set.naming = nil     // access was checked in deciding that the operator is not deleted
		return c.discarded(c.call(set, []tree.Expr{from}, pos))
	}
	return c.binary(token.Assign, to, from, pos)
}
