package sema

import (
	"maps"
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// This file has the default member initializers. [class.mem], [class.base.init]

// addDefaultInitializer keeps the initializer that the field f is declared with.
func (c *Checker) addDefaultInitializer(f *tree.Field, init *syntax.Initializer) {
	switch {
	case f.IsPadding():
		c.errorf(f.Pos, "an unnamed bit-field cannot have a default member initializer")
		return
	case lacksBound(f.Type):
		c.errorf(f.Pos, "the bound of an array cannot be deduced from a default member initializer")
		return
	}
	class := f.Owner()
	info := c.class(class)
	if info.defaults == nil {
		info.defaults = map[*tree.Field]lateExpr{}
	}
	info.defaults[f] = lateExpr{&syntax.Construct{At: init.At, Init: init}, c.scope}
	if c.checksUnused(f.Pos) {
		pending := c.pendingChecks(class)
		pending.initializers = append(pending.initializers, f)
	}
}

// checkUnusedInitializer checks that of f, whether or not a constructor will need it.
func (c *Checker) checkUnusedInitializer(f *tree.Field) {
	def := c.class(f.Owner()).defaults[f]
	closures := len(c.closures)
	isValid := c.checkUnused(def.scope, func() { c.defaultMemberInit(f, 0) })
	if !isValid {
		at := syntax.At(def.x.Pos())
		invalid := &syntax.Initializer{At: at, Args: []syntax.Expr{&syntax.BadExpr{At: at}}}
		c.class(f.Owner()).defaults[f] = lateExpr{&syntax.Construct{At: at, Init: invalid}, def.scope}
	}
	if len(c.closures) > closures {
		// The closures that were made here are never emitted, and give back their numbers.
		maps.DeleteFunc(c.closures, func(key closureKey, _ int32) bool { return key.context == tree.Decl(f) })
	}
}

// defaultMemberInit checks the initializer that a field was declared with, anew for each use.
// It returns nil if there is none.
func (c *Checker) defaultMemberInit(f *tree.Field, pos source.Pos) tree.Expr {
	def := c.class(f.Owner()).defaults[f]
	if def.x == nil {
		return nil
	}
	if c.initializing == tree.Decl(f) {
		return c.badf(def.x.Pos(), "the default member initializer of %s needs its own value", f.Name)
	}
	if !c.pushInstantiation(pos, f) {
		return c.bad(pos)
	}
	defer c.popInstantiation()
	defer func(outer context) { c.context = outer }(c.context)
	c.scope = def.scope
	c.this = f.Owner().Type
	c.initializing = f
	if c.usedAt == 0 {
		c.usedAt = pos // std::source_location::current() describes the constructor, or the aggregate's list
	}
	return c.initialize(f.Type, c.initializerOf(def.x.(*syntax.Construct).Init), "a member")
}

// checkInitializersAreKnown refuses a defaulted default constructor in an initializer that it would run, and in a
// default argument of the class around it, which is read before the initializers are. [class.mem], [except.spec]
//
//	struct S { int n = S().n; };
//	struct T { struct Options { int n = 1; }; T(Options = Options()); };
func (c *Checker) checkInitializersAreKnown(constructor *tree.Func, pos source.Pos) {
	info := c.function(constructor)
	if info.special != defaultConstructor || !info.isDefaultedAtFirst() || constructor.Type.Noexcept {
		return
	}
	class := constructor.Owner()
	if f, isInField := c.initializing.(*tree.Field); isInField && c.runsInitializerOf(class, f) {
		c.errorf(pos, "the default constructor of %s needs the initializer of %s, in which it is used", class, f.Name)
		return
	}
	if !c.isUnused || !c.isInDefaultArgument() || c.inSFINAE() {
		return
	}
	for outer := class; outer != nil; outer = outer.Owner() {
		pending := c.class(outer).pending
		isOwn := func(f *tree.Field) bool { return f.Owner() == class }
		if pending != nil && slices.ContainsFunc(pending.initializers, isOwn) {
			c.errorf(pos, "the default member initializers of %s are needed before the end of %s", class, outer)
		}
	}
}

// runsInitializerOf reports whether f is a member of class, or of an unnamed class that is a part of it.
func (c *Checker) runsInitializerOf(class *tree.Class, f *tree.Field) bool {
	return slices.ContainsFunc(class.Fields, func(field *tree.Field) bool {
		part := field.Type.Class
		return field == f || part != nil && part.Name == 0 && c.runsInitializerOf(part, f)
	})
}

// checkUnionInitializers allows a default member initializer for one member of a union at most. [class.union]
func (c *Checker) checkUnionInitializers(union *tree.Class) {
	var first *tree.Field
	for _, f := range union.Fields {
		if !c.hasDefaultInitializer(f) {
			continue
		}
		if first != nil {
			c.errorf(f.Pos, "initializing multiple members of union").note(first.Pos, "previous initialization is here")
			return
		}
		first = f
	}
}

// hasDefaultInitializer reports whether f has one, or is an anonymous member with a member that has.
func (c *Checker) hasDefaultInitializer(f *tree.Field) bool {
	if c.class(f.Owner()).defaults[f].x != nil {
		return true
	}
	return isAnonymousMember(f) && slices.ContainsFunc(f.Type.Class.Fields, c.hasDefaultInitializer)
}
