package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// newVar returns an automatic variable about which nothing else is known.
func newVar(entity tree.Entity, t *tree.Type) *tree.Var {
	return &tree.Var{Symbol: tree.Symbol{Entity: entity, Type: t}}
}

// registerVar gives a new variable that is not automatic its ID and its state.
func (c *Checker) registerVar(v *tree.Var) *tree.Var {
	c.graph.AddVar(v)
	c.vars = append(c.vars, &varInfo{decl: v, origin: c.originHere()})
	return v
}

func (c *Checker) declareVariable(d *declarator) {
	switch problem := variableProblem(d); {
	case d.Name == nil || d.Name.Kind != syntax.Identifier:
		c.errorf(d.Pos(), "expected the name of a variable")
	case d.t.Kind == tree.Void && !c.isC():
		c.errorf(d.Pos(), "variable has incomplete type 'void'")
	case problem != "":
		c.errorf(d.Pos(), "%s", problem)
	case d.header.params != nil || d.Name.HasArgs:
		c.variableTemplateDeclaration(d)
	case d.home.isLocal() && !d.has(syntax.Extern):
		c.declareLocal(d, c.newVariable(d))
	default:
		c.declareGlobal(d)
	}
}

// variableProblem says what is wrong with the form of a variable's declaration, or returns "".
func variableProblem(d *declarator) string {
	switch {
	case d.BitWidth != nil:
		return "a static member cannot be a bit-field"
	case d.has(syntax.Virtual | syntax.Explicit | syntax.Friend | syntax.Mutable):
		return "this specifier cannot appear on a variable"
	}
	return ""
}

// newVariable makes what one declaration says on its own, as if it were the first.
func (c *Checker) newVariable(d *declarator) *tree.Var {
	v := newVar(c.entity(d.name, d.Pos()), d.t)
	v.Typedef = d.typedef
	v.Static = d.has(syntax.Static)
	v.Constexpr = d.has(syntax.Constexpr)
	v.Inline = d.has(syntax.Inline)
	if v.Constexpr {
		v.Type = c.types.Qualified(v.Type, tree.Const)
	}
	// Most variables are plain locals, for which there is no more to do.
	isPlainLocal := d.home.isLocal() && d.specs.Flags == 0 && d.AsmLabel == nil && !hasAttrs(d.specs, &d.Declarator)
	if !isPlainLocal {
		c.symbolAttributes(&v.Symbol, d)
		c.chooseStorage(v, d)
		c.checkConstantSpecifiers(v, d)
	}
	return v
}

// declareLocal defines an automatic or static variable of a block. [stmt.dcl]
func (c *Checker) declareLocal(d *declarator, v *tree.Var) {
	if v.Storage != tree.Automatic {
		v.Discriminator = c.localNumber(v.Name)
		c.registerVar(v)
	} else if v.Type.Quals.Space() != target.Generic {
		v.Type = c.badTypef(v.Pos, "an automatic variable cannot be in an address space")
	}
	v.Defined = true
	v.Referenced = (d.specs.Attrs != nil || d.Attrs != nil) && allowsUnused(d)
	c.addUnique(d.home, v)
	if v.Storage == tree.Automatic {
		c.initializeVariable(v, d.Init)
	} else {
		c.withoutSuspension("the initializer of a static variable", func() { c.initializeVariable(v, d.Init) })
	}
	c.checkConstexprLocal(v)
	if v.RunsCode() && c.Target.IsHost() && c.fn != nil {
		// A static one is initialized when control first passes here.
		c.emit(&tree.Declare{Var: v})
	}
	c.barConstantEvaluation(v)
	c.graph.KeepVarIfUsed(v)
	c.startLifetime(v)
}

// declareGlobal declares a variable of a namespace, perhaps from within a block, or a static data member.
func (c *Checker) declareGlobal(d *declarator) {
	v := c.newVariable(d)
	home := d.targetScope()
	v.Parent = home.owner
	v.ExternC = c.hasCLinkage() || c.externC && home.kind == namespaceScope && !v.Static
	if home.kind == classScope {
		v.Static = true
		// [dcl.constexpr]
		v.Inline = v.Inline || v.Constexpr && !d.qualified
		c.checkStaticMember(v)
	}
	c.checkNotMain(v)
	v = c.mergeVariable(d, v)
	if v == nil {
		return
	}
	if v.Redirect != nil && d.Init == nil {
		c.defineRedirectedVariable(v)
		return
	}
	c.graph.KeepVarIfUsed(v)
	if d.has(syntax.Extern) || c.hasCLinkage() {
		c.variable(v).extern = true
	}
	if c.isTentative(d) {
		c.work.tentative = append(c.work.tentative, tentativeDefinition{v, &definition{d, c.frozen()}})
		c.graph.DefineVar(v)
		return
	}
	if d.header.specialization {
		c.specializeStaticMember(v)
	}
	c.defineGlobal(d, v)
}

// specializeStaticMember makes v forget what its template has said, for "template <> int A<int>::v".
// An initializer that has been needed already stays, so that a second one is an error.
func (c *Checker) specializeStaticMember(v *tree.Var) {
	info := c.variable(v)
	if info.stage == defined && !info.isSpecialized() {
		info.stage = undefined
	}
	info.definition = nil
	info.origin = explicitlySpecialized
	v.Defined = false
}

// isInOwnClass reports whether d declares a member between the braces of its class.
func (d *declarator) isInOwnClass() bool { return d.home.kind == classScope && !d.qualified }

// definesVariable reports whether d is a definition of v. [basic.def]
func definesVariable(d *declarator, v *tree.Var) bool {
	if d.isInOwnClass() && !v.Inline {
		return false // even with an initializer: static const int n = 1;
	}
	if d.Init != nil {
		return !d.isInOwnClass() || !d.has(syntax.Extern)
	}
	// [temp.expl.spec]
	return !d.has(syntax.Extern) && !d.header.specialization
}

// defineGlobal takes the definition or the initializer of v from d, if that has either.
func (c *Checker) defineGlobal(d *declarator, v *tree.Var) {
	info := c.variable(v)
	defines := definesVariable(d, v)
	hasInit := d.Init != nil
	if defines && v.Defined {
		// Before C++17 a constexpr member needed "constexpr int S::n;" outside its class. [depr.static_constexpr]
		isRedundant := v.Constexpr && d.qualified && !hasInit
		if isRedundant || c.inTemplate {
			return
		}
	}
	if defines && v.Defined || hasInit && info.hasDefinition() {
		c.errorf(d.Pos(), "redefinition of %s", v).note(v.Pos, "previous definition is here")
		return
	}
	if hasInit && d.home.isLocal() {
		c.errorf(d.Pos(), "a local extern declaration cannot have an initializer")
		return
	}
	if hasInit && d.isInOwnClass() && !v.Inline && !mayBeIntegralConstant(v.Type) {
		c.errorf(d.Pos(), "in-class initializer for static data member of type %s requires 'constexpr' or 'inline'",
			v.Type)
	}

	if defines {
		v.Defined = true
	}
	if (defines || hasInit) && !info.hasDefinition() {
		info.setInitializer(&definition{d, c.frozen()})
		// That of a template's variable waits for a use. [temp.inst]
		if !info.isInstantiated() {
			c.needInitializer(v)
		}
	}
	if defines {
		c.graph.DefineVar(v)
	}
}

// mayBeIntegralConstant reports whether t is const and integral, or may turn out so. [class.static.data]
func mayBeIntegralConstant(t *tree.Type) bool {
	return t.IsConst() && !t.IsVolatile() && (t.IsIntegral() || t.Kind >= tree.Auto)
}

// implicitVariable declares a local variable that the program does not name, such as the range of a loop.
func (c *Checker) implicitVariable(name string, t *tree.Type, x tree.Expr, pos source.Pos) *tree.Var {
	v := newVar(c.entity(c.Names.Intern(name), pos), t)
	v.Defined = true
	c.initializeWith(v, copyOf(x), nil)
	c.startLifetime(v)
	return v
}
