package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// This file has the rules of [dcl.fct.default].

// parameter is one of a function's, by its index.
type parameter struct {
	of    *tree.Func
	index int
	outer *parameter // whose default argument needs this one's, or nil
}

// leadingTo returns a parameter of f whose default argument is needed by that of p, which may be the zero one.
func (p parameter) leadingTo(f *tree.Func, index int) parameter {
	if p.of == nil {
		return parameter{of: f, index: index}
	}
	outer := p
	return parameter{f, index, &outer}
}

// isWithin reports whether p is a certain parameter of f, or its default argument is checked for the sake of that.
//
//	struct S { S(const S & = S()); };
func (p *parameter) isWithin(f *tree.Func, index int) bool {
	return p != nil && (p.of == f && p.index == index || p.outer.isWithin(f, index))
}

// defaultArg is the default argument of one parameter.
type defaultArg struct {
	lateExpr
	// unscoped are the parameters that it sees, until its first use puts them into its scope.
	unscoped []param
}

func (p param) hasDefault() bool { return p.syntax.Default != nil }

func (info *funcInfo) hasDefault(i int) bool {
	return i >= 0 && i < len(info.defaults) && info.defaults[i].x != nil
}

// addDefaults adds the default arguments of one declaration to those of the earlier ones.
func (c *Checker) addDefaults(f *tree.Func, d *declarator) {
	info := c.function(f)
	if d.home != nil && d.home.isLocal() {
		if info.inBlocks == nil {
			info.inBlocks = map[*region][]defaultArg{}
		}
		info.inBlocks[d.home.region] = c.withDefaults(info.inBlocks[d.home.region], f, d)
		return
	}
	info.defaults = c.withDefaults(info.defaults, f, d)
}

// defaultsOf returns the default arguments that f has for the code being checked.
func (c *Checker) defaultsOf(f *tree.Func) []defaultArg {
	info := c.function(f)
	for s := c.scope; info.inBlocks != nil && s != nil; s = s.parent {
		if defaults, declares := info.inBlocks[s.region]; declares {
			return defaults
		}
	}
	return info.defaults
}

// withDefaults adds those of d to the ones that f has in the same scope.
func (c *Checker) withDefaults(defaults []defaultArg, f *tree.Func, d *declarator) []defaultArg {
	has := func(i int) bool { return i >= 0 && i < len(defaults) && defaults[i].x != nil }
	for i, p := range d.params {
		if !p.hasDefault() {
			if has(i-1) && !has(i) && !p.syntax.IsPack {
				c.errorf(p.syntax.Pos(), "missing default argument on parameter %d", i+1)
			}
			continue
		}
		if has(i) && !c.yieldsToUser(f) {
			c.errorf(p.syntax.Default.Pos(), "redefinition of default argument")
		}
		if defaults == nil {
			defaults = make([]defaultArg, len(d.params))
		}
		defaults[i] = defaultArg{lateExpr{p.syntax.Default, c.frozen()}, d.params[:i+1]}
	}
	return defaults
}

// checkUnusedDefaults checks the default arguments that d gives to f, whether or not a call will need them.
func (c *Checker) checkUnusedDefaults(f *tree.Func, d *declarator) {
	if !slices.ContainsFunc(d.params, param.hasDefault) || !c.checksUnused(d.Pos()) {
		return
	}
	c.whenComplete(func() {
		for i, p := range d.params {
			if p.hasDefault() {
				c.checkUnusedDefault(f, i)
			}
		}
	})
}

func (c *Checker) checkUnusedDefault(f *tree.Func, index int) {
	def := &c.defaultsOf(f)[index]
	isValid := c.checkUnused(def.scope, func() {
		c.placeSignature(f)
		c.defaultArgument(f, index, f.Type.Params[index], 0)
	})
	if !isValid {
		def.x = &syntax.BadExpr{At: syntax.At(def.x.Pos())}
	}
}

// defaultArgument checks one anew for each call, in the scope and with the access of its function.
func (c *Checker) defaultArgument(f *tree.Func, index int, t *tree.Type, pos source.Pos) tree.Expr {
	def := &c.defaultsOf(f)[index]
	if c.defaultFor.isWithin(f, index) {
		return c.badf(def.x.Pos(), "this default argument of %s needs its own value", f)
	}
	if !c.pushInstantiation(pos, f) {
		return c.bad(pos)
	}
	defer c.popInstantiation()
	defer func(outer context) { c.context = outer }(c.context)
	c.scopeParameters(def)
	c.scope = def.scope
	c.this = nil
	c.rights = accessRights{of: f}
	c.defaultFor = c.defaultFor.leadingTo(f, index)
	if c.usedAt == 0 {
		c.usedAt = pos
	}
	return c.argument(t, c.expr(def.x))
}

// scopeParameters lets a default argument see the parameters up to its own. They hide other names, and may stand
// where nothing is evaluated.
//
//	void f(int a, int b = sizeof(a));
func (c *Checker) scopeParameters(def *defaultArg) {
	_, isLiteral := def.x.(*syntax.Literal)
	if def.unscoped == nil || isLiteral {
		return
	}
	def.scope = def.scope.child(paramScope)
	defer c.restoreScope(c.scope)
	c.scope = def.scope
	for i, p := range def.unscoped {
		if p.syntax.Name != nil && !p.syntax.IsPack {
			c.add(def.scope, c.parameterDecl(p.syntax, []param{p}, i))
		}
	}
	def.unscoped = nil
}

// isInDefaultArgument reports whether the code being checked is one, and not a member's initializer that one needs.
func (c *context) isInDefaultArgument() bool { return c.defaultFor.of != nil && c.this == nil }

// localInDefault checks the name of an automatic variable in a default argument, which has no access to its object.
func (c *Checker) localInDefault(ref *tree.VarRef) tree.Expr {
	v := ref.Var
	isConstant := v.Value != nil && v.Type.IsConst()
	if c.isUnevaluated() || isConstant {
		return ref
	}
	return c.badf(ref.At, "a default argument cannot use the parameter or local variable %s", v.Name)
}

// forbidDefaults reports a default argument in a list of parameters that declares no function.
//
//	void (*p)(int = 1);
func (c *Checker) forbidDefaults(params []param) {
	if i := slices.IndexFunc(params, param.hasDefault); i >= 0 {
		c.errorf(params[i].syntax.Default.Pos(),
			"default arguments can only be specified for parameters in a function declaration")
	}
}

// checkAddedDefaults looks at the default arguments of d, which declares the function old again.
func (c *Checker) checkAddedDefaults(old *tree.Func, d *declarator) {
	info := c.function(old)
	first := slices.IndexFunc(d.params, param.hasDefault)
	var problem string
	switch {
	case info.hasFriendDefaults && !c.inTemplate, first >= 0 && d.has(syntax.Friend) && !c.inTemplate:
		problem = "a friend declaration with a default argument must be the only declaration"
	case first < 0:
		return
	case old.Owner() != nil && c.class(old.Owner()).isInstantiated():
		problem = "default arguments cannot be added to a member of a class template outside the class"
	case old.Kind == tree.Constructor && !info.hasDefault(first) && c.becomesSpecial(old, first):
		problem = "a default argument outside the class cannot make a constructor a default, copy or move constructor"
	default:
		return
	}
	c.errorf(d.Pos(), "%s", problem).previously(old)
}

// becomesSpecial reports whether default arguments from the parameter first on make a special member of a constructor.
func (c *Checker) becomesSpecial(constructor *tree.Func, first int) bool {
	takesOwnClass := constructor.Type.Params[0].NonReference().Class == constructor.Owner()
	return first == 0 || first == 1 && takesOwnClass
}
