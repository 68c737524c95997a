package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/diag"
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// A template is checked in two phases: where it is defined, and for each instantiation. [temp.res] The files named
// phase*.go are the first. It walks the syntax, looks up each name, and sorts what it meets by its dependence on a
// template parameter. The largest parts that depend on none go to the ordinary checker, whose result is dropped:
//
//	template <class T> void f(T x) { x.push(sqrt("2")); }  // only sqrt("2") is checked
//
// What the walk does not know counts as dependent. System headers are not walked at all.

// firstPhase is the walk over one template, or over one body in it.
type firstPhase struct {
	*Checker
	site
	// pending holds the expressions that can be checked, until it is known whether one around them can be too.
	pending []syntax.Expr
	// measures holds those like sizeof(T), of which the checker must take only the type.
	measures      []*syntax.Query
	dependentUses int // counts the names that are dependent for sure
	objectUses    objectUses
	// afterClass is the work that needs all members of the outermost class. [class.mem]
	afterClass    []func()
	owner         *pattern // of the class template whose member is being defined outside it, or nil
	isInOpenClass bool     // the template is a member of an ordinary class, whose later members are still to come
	depth         int      // of the stack of instantiations, as the walk began
}

// site is where the first phase stands, beyond the checker's context.
type site struct {
	params     []*generic    // of the templates around, outermost first
	enclosing  *genericClass // the innermost, or nil
	object     objectKind
	thisQuals  tree.Quals
	expansions int   // how many patterns of expansions lie around
	lambda     int32 // the order of the innermost lambda, or 0
	routine    *routine
	fence      fence
}

// fence keeps the automatic variables before it from a local class, a default argument, or a lambda that has no
// capture-default. [basic.def.odr]
type fence struct {
	order  int32          // or 0 if there is none
	lambda *syntax.Lambda // whose captures get through, or nil
}

func (f fence) keepsOut(v *tree.Var) bool {
	isOfVariable := func(capture syntax.Capture) bool { return capture.Name == v.Name }
	if v.Storage != tree.Automatic || v.Order >= f.order || isConstantType(v.Type) {
		return false
	}
	return f.lambda == nil || !slices.ContainsFunc(f.lambda.Captures, isOfVariable)
}

// templateHead is the list of one "template <...>".
type templateHead = []*syntax.TemplateParam

// objectKind says what "this" points to.
type objectKind uint8

const (
	noObject      objectKind = iota
	knownObject              // of a class outside all templates
	genericObject            // of the current instantiation
)

// phaseState is what the first phase leaves for later.
type phaseState struct {
	classes  map[*syntax.ClassSpec]*genericClass // of class templates, for the members that are defined outside
	unwalked map[*syntax.Body]func()             // the bodies that wait
	due      []func()                            // the walks that must run before the next declaration of a namespace
	// boundCalls are those that depend on no parameter, and so do not see what is declared later. [temp.nondep]
	boundCalls map[callKey]bool
	// mistakes are the places of the errors that it has reported, and repeats counts those that were met again.
	mistakes map[source.Pos]bool
	repeats  int
	// stages stand in for the function being checked, by its side.
	stages [4]*tree.Func
}

// callKey tells a call or an operator in a template from all others.
type callKey struct {
	name  token.Name
	first source.Pos // of its first argument
	count int        // of its arguments
}

func (c *context) inFirstPhase() bool { return c.fn != nil && c.fn.firstPhase != nil }

// needsFirstPhase reports whether a template at pos is the user's, and is not being instantiated with another.
func (c *Checker) needsFirstPhase(pos source.Pos) bool {
	return !c.inTemplate && !c.inSFINAE() && c.isUserCode(pos)
}

func (c *Checker) isUserCode(pos source.Pos) bool {
	return !c.inBuiltIn() && !c.Diags.Sources.InSystemHeader(pos)
}

// runFirstPhase walks in a fresh context, in which nothing counts as a use. [basic.def.odr]
func (c *Checker) runFirstPhase(s *scope, at site, walk func(*firstPhase)) {
	if c.phase.classes == nil {
		c.phase.classes = map[*syntax.ClassSpec]*genericClass{}
		c.phase.unwalked = map[*syntax.Body]func(){}
		c.phase.boundCalls = map[callKey]bool{}
		c.phase.mistakes = map[source.Pos]bool{}
	}
	defer c.leave(c.enter(s))
	p := &firstPhase{Checker: c, site: at, depth: len(c.instantiations)}
	c.fn = &body{block: &tree.Block{}, inDiscardedBranch: true, firstPhase: p}
	c.evaluation = constantEvaluated
	p.standOn(tree.HostDevice)
	walk(p)
}

// standOn makes overloading choose as it does for a function of some side.
func (p *firstPhase) standOn(side tree.Side) {
	if p.phase.stages[side] == nil {
		entity := tree.Entity{Parent: p.global.owner}
		t := p.types.Function(p.basic.void, nil, tree.Traits{})
		f := &tree.Func{Symbol: tree.Symbol{Entity: entity, Type: t}, Side: side}
		p.phase.stages[side] = p.registerFunc(f, funcInfo{authorship: synthesized})
	}
	p.fn.Func = p.phase.stages[side]
}

// checkTemplate runs the first phase on a declaration that the checker has just entered. owner may be nil.
func (c *Checker) checkTemplate(d *syntax.TemplateDecl, owner *pattern) {
	if !c.needsFirstPhase(d.Pos()) {
		return
	}
	if c.externC && c.scope.kind == namespaceScope {
		c.errorf(d.Pos(), "templates must have C++ linkage")
	}
	s := c.frozen()
	if alias, ok := d.Decl.(*syntax.AliasDecl); ok {
		t := c.declaredTemplate(c.scope.declaring(), alias.Name, tree.AliasTemplate)
		if t != nil {
			s = s.child(templateScope)
			c.unhide(s, t)
		}
	}
	c.runFirstPhase(s, site{}, func(p *firstPhase) {
		p.owner = owner
		p.isInOpenClass = p.scope.kind == classScope
		p.visitTemplate(d, nil)
	})
}

// checkGenericLambda runs the first phase on a lambda that is in no other template. inside has its init-captures.
func (c *Checker) checkGenericLambda(l *lambda, inside *scope) objectUses {
	if !c.needsFirstPhase(l.Pos()) {
		return objectUses{}
	}
	at := site{lambda: c.nextOrder()}
	var uses objectUses
	if l.thisType != nil {
		at.object = knownObject
		uses = objectUses{l.thisType, map[token.Name]int{}}
	}
	c.runFirstPhase(inside, at, func(p *firstPhase) {
		p.objectUses = uses
		p.visitLambdaBody(l.Lambda)
	})
	return uses
}

// resumable returns a function that runs walk where the first phase stands now.
func (p *firstPhase) resumable(walk func(*firstPhase)) func() {
	c, s, at, this, side := p.Checker, p.scope, p.site, p.this, p.fn.Side
	at.params = slices.Clip(at.params)
	return func() {
		c.runFirstPhase(s, at, func(p *firstPhase) {
			p.this = this
			// Through a dependent base, any protected member may be within reach.
			p.rights.all = at.enclosing.hasUnknownBase()
			p.standOn(side)
			walk(p)
		})
	}
}

// whenComplete puts a walk off until the classes around have all their members. [class.mem]
func (p *firstPhase) whenComplete(walk func(*firstPhase)) {
	switch {
	case p.isInOpenClass:
		p.phase.due = append(p.phase.due, p.resumable(walk))
	case p.enclosing != nil && p.enclosing.isBeingDefined:
		p.afterClass = append(p.afterClass, p.resumable(walk))
	default:
		walk(p)
	}
}

// putOff has a function's body walked after the outermost declaration that it is in, or else leaves it to
// walkOwnBody. nvcc does not even parse a body until it is instantiated, and CUDA's libraries may depend on that.
func (p *firstPhase) putOff(written *syntax.Body, pos source.Pos, walk func(*firstPhase)) {
	p.phase.unwalked[written] = p.resumable(walk)
	isInCUDAHeader := p.followsNVCC() && p.isInHeader(pos)
	if !isInCUDAHeader && !p.Lang.DelayedTemplates {
		p.phase.due = append(p.phase.due, func() { p.walkBody(written) })
	}
}

func (c *Checker) isInHeader(pos source.Pos) bool {
	file := c.Diags.Sources.FileOf(c.Diags.Sources.Expanded(pos))
	return file != nil && file.IncludedAt != 0
}

// walkBody runs the first phase on a body, if that is still to do.
func (c *Checker) walkBody(written *syntax.Body) {
	if walk := c.phase.unwalked[written]; walk != nil {
		delete(c.phase.unwalked, written)
		walk()
	}
}

// runDueWalks runs between two declarations of a namespace.
func (c *Checker) runDueWalks() {
	if c.phase.due == nil || c.inBuiltIn() {
		return
	}
	due := c.phase.due
	c.phase.due = nil
	for _, walk := range due {
		walk()
	}
}

// walkOwnBody runs the first phase on the body that is being instantiated, if that is still to do. An instantiation
// finds what the first phase would, except where it calls this: at a discarded branch, and at a call that could see
// a later function.
func (c *Checker) walkOwnBody() {
	fn := c.fn
	for fn != nil && fn.lambda != nil {
		fn = fn.lambda.outer.fn
	}
	if fn == nil || c.phase.unwalked == nil {
		return
	}
	if def := c.function(fn.Func).definition; def != nil {
		c.walkBody(def.Body)
	}
}

// seesLaterFunctions reports whether a call finds, in the namespaces of its arguments, what is declared after the
// template that it stands in. Only a dependent call does. [temp.dep.candidate]
//
//	template <class T> void f(T t) { g(t); g(S()); }
//	void g(S);  // found by g(t) in f<S>, but not by g(S())
func (c *Checker) seesLaterFunctions(name token.Name, args []tree.Expr, namespaces []*scope) bool {
	key := callKey{name, args[0].Pos(), len(args)}
	if c.inFirstPhase() {
		// Deeper in the stack lies a default argument, which may be that of another template.
		if len(c.instantiations) == c.fn.firstPhase.depth {
			c.phase.boundCalls[key] = true
		}
		return false
	}
	if !c.inTemplate && !c.inSFINAE() {
		return false
	}
	hasLater := func(ns *scope) bool {
		newest := ns.names.Get(name)
		return newest != nil && newest.order > c.scope.limit
	}
	if slices.ContainsFunc(namespaces, hasLater) {
		c.walkOwnBody()
	}
	return !c.phase.boundCalls[key]
}

// isRepeat reports whether d is an error at a place where the other phase has reported one.
func (c *Checker) isRepeat(d *diag.Diagnostic) bool {
	if d.Severity != diag.Error {
		return false
	}
	isAtSamePlace := func(old *diag.Diagnostic) bool { return old.Pos == d.Pos && old.Severity == diag.Error }
	if c.phase.mistakes[d.Pos] || c.inFirstPhase() && slices.ContainsFunc(c.Diags.Items, isAtSamePlace) {
		c.phase.repeats++
		return true
	}
	return false
}

// errorsMet counts the errors so far, with those that were left out as repeats.
func (c *Checker) errorsMet() int { return c.Diags.Errors() + c.phase.repeats }

func (c *Checker) followsNVCC() bool { return c.Lang.Offload == lang.CUDA }

func (c *Checker) isPedantic(pos source.Pos) bool { return !c.followsNVCC() && c.isUserCode(pos) }

// pedanticf reports the breach of a rule that nvcc does not enforce. CUDA and system headers are spared it.
func (c *Checker) pedanticf(pos source.Pos, format string, args ...any) message {
	if !c.isPedantic(pos) {
		return message{}
	}
	return c.errorf(pos, format, args...)
}
