package sema

import (
	"slices"

	"gocc/internal/core/tree"
)

// worklist is what is put off to the end of the unit.
type worklist struct {
	wanted     []*tree.Func // used, and to be instantiated
	otherSide  []*tree.Func // the user's that are not emitted here
	inClass    []*tree.Func // defined in the classes that are still open
	tentative  []tentativeDefinition
	isReaching bool // the roots are known, and what they need is being emitted
	launching  bool
	reached    []tree.Decl
	// external holds the classes that "extern template" leaves to another unit.
	external map[*tree.Class]bool
}

// scheduleDefinition decides when the body of f is checked: at once if it is the user's
// code for this side, and otherwise when it is needed.
func (c *Checker) scheduleDefinition(f *tree.Func, inClass bool) {
	info := c.function(f)
	isInstance := info.isInstantiated()
	if f.Deleted || isInstance && !isLocal(f) {
		return
	}
	if f.Side == tree.Kernel || c.isEmittedHere(f.Side) && (f.Used || (!f.Inline || info.definesExternal) && (!f.Static || f.Owner() != nil) && !f.IsBuiltIn()) {
		c.unit.Roots = append(c.unit.Roots, f)
	}
	switch {
	case info.definition == nil || c.Diags.Sources.InSystemHeader(f.Pos) && !isLocal(f) && (!c.CheckAll || f.IsBuiltIn()):
	case !c.isEmittedHere(f.Side) && !isLocal(f):
		c.work.otherSide = append(c.work.otherSide, f)
	case inClass:
		c.work.inClass = append(c.work.inClass, f)
	default:
		c.needBody(f, f.Pos)
	}
}

func isLocal(d tree.Decl) bool {
	for d = d.Info().Parent; d != nil; d = d.Info().Parent {
		if _, ok := d.(*tree.Func); ok {
			return true
		}
	}
	return false
}

func (c *Checker) scheduleVariable(v *tree.Var) {
	info := c.variable(v)
	if (v.Storage != tree.HostMemory || c.Target.IsHost()) && !v.IsBuiltIn() && !info.isInstantiated() {
		c.unit.Roots = append(c.unit.Roots, v)
	}
}

// Finish checks what has been put off, and returns the unit, which is whole only if there was no error.
func (c *Checker) Finish() *tree.Unit {
	c.defineTentative()
	c.defineUndeclaredAliases()
	c.checkOtherSide()
	c.instantiateWanted()
	c.followHostUses()
	c.settleEarlyCalls()
	c.work.isReaching = true
	roots := c.inStartupOrder(c.unit.Roots)
	c.unit.Roots = nil
	for i := 0; i < len(roots) && !c.Diags.Stopped(); i++ {
		if c.isRoot(roots[i]) && c.reach(roots[i], nil) {
			c.unit.Roots = append(c.unit.Roots, roots[i])
		}
	}
	known := len(c.unit.Roots)
	for i := 0; i < len(c.work.reached) && !c.Diags.Stopped(); i++ {
		c.visit(c.work.reached[i])
		// Checking a body on demand can launch a kernel, from a __host__ __device__ function.
		c.instantiateWanted()
		for ; known < len(c.unit.Roots); known++ {
			c.reach(c.unit.Roots[known], nil)
		}
	}
	c.checkReferenceCaptures(c.work.reached)
	c.listEntries(c.work.reached)
	c.warnUnusedFunctions()
	return c.unit
}

// checkOtherSide checks the functions that this side does not emit. The device needs the host's, which instantiate its kernels.
func (c *Checker) checkOtherSide() {
	if c.Target.IsHost() && c.BothSides {
		return
	}
	for i := 0; i < len(c.work.otherSide); i++ {
		c.needBody(c.work.otherSide[i], c.work.otherSide[i].Pos)
	}
}

func (c *Checker) instantiateWanted() {
	wanted := c.work.wanted
	c.work.wanted = nil
	for _, f := range wanted {
		info := c.function(f)
		isKept := c.isEmittedHere(f.Side) && f.Linkage == tree.Instantiated
		if isKept || (c.isEmittedHere(f.Side) || f.Side == tree.Host) && !c.isDefinedElsewhere(f) && c.mayReachUser(f) {
			c.needBody(f, info.request.pos)
		}
		if info.isTemplated() && f.Body != nil && (f.Side == tree.Kernel && !c.Target.IsHost() || isKept) {
			c.unit.Roots = append(c.unit.Roots, f)
		}
		// Going deep first brings a runaway instantiation to its limit before it has grown wide.
		c.instantiateWanted()
	}
}

// mayReachUser reports whether instantiating d could come back to the program's own code, and so launch a kernel.
// The standard library cannot, unless it is given one of the program's types. What the device needs of it is checked when that is emitted.
func (c *Checker) mayReachUser(d tree.Decl) bool {
	for ; d.Info().Parent != c.global.owner && d.Info().Parent != nil; d = d.Info().Parent {
		if args := tree.InstanceOf(d).Args; args != nil && slices.ContainsFunc(args.List, c.namesUser) {
			return true
		}
	}
	return d.Info().Name != c.words.std && c.text(d.Info().Name) != "__gnu_cxx"
}

func (c *Checker) namesUser(arg tree.Arg) bool {
	switch t := arg.Type; {
	case arg.Kind == tree.IsPack:
		return slices.ContainsFunc(arg.Pack.List, c.namesUser)
	case arg.Kind == tree.IsTemplate:
		return c.mayReachUser(arg.Template)
	case t.Class != nil:
		return !c.Diags.Sources.InSystemHeader(t.Class.Pos) || !t.Class.IsBuiltIn() && c.mayReachUser(t.Class)
	case t.Enum != nil:
		return !c.Diags.Sources.InSystemHeader(t.Enum.Pos)
	default:
		return slices.ContainsFunc(typeParts(t), c.namesUser)
	}
}

func (c *Checker) isRoot(d tree.Decl) bool {
	switch d := d.(type) {
	case *tree.Func:
		linkage := c.functionLinkage(d)
		return d.Used || linkage != tree.Internal && linkage != tree.Discardable && linkage != tree.Elsewhere
	case *tree.Var:
		if c.isImplicitInstance(d) {
			return d.RunsCode()
		}
		linkage := c.variableLinkage(d)
		return d.Used || d.RunsCode() || c.variable(d).usedByHost || linkage != tree.Internal && linkage != tree.Discardable && linkage != tree.Elsewhere
	}
	return false
}

// caller is how a function came to be emitted.
type caller struct {
	use
	next *caller
}

// reach marks d as emitted, and reports whether it was not yet.
func (c *Checker) reach(d tree.Decl, by *caller) bool {
	switch d := d.(type) {
	case *tree.Func:
		info := c.function(d)
		if info.reachedBy != nil {
			return false
		}
		if info.reachedBy = by; by == nil {
			info.reachedBy = &caller{}
		} else if !info.request.isMade {
			c.noteWanted(d, by.decl, by.pos)
		}
	case *tree.Var:
		if d.ID == 0 || c.variable(d).reached {
			return false
		}
		c.variable(d).reached = true
	}
	c.work.reached = append(c.work.reached, d)
	return true
}

func (c *Checker) visitVariable(v *tree.Var) {
	c.needInitializer(v)
	if v.Linkage = c.variableLinkage(v); c.Target.IsHost() && v.Storage != tree.HostMemory {
		return // the host has only a shadow variable
	}
	if c.visitContents(v.Value, v.Type, v, nil); v.RunsCode() {
		for _, deferred := range c.variable(v).deferred {
			c.report(deferred)
		}
		for _, u := range c.variable(v).uses {
			c.visitUse(u, v, nil)
		}
	}
}

// visit completes something that is emitted, and checks that this side has all that it uses.
func (c *Checker) visit(d tree.Decl) {
	c.visitRedirection(d)
	if v, ok := d.(*tree.Var); ok {
		c.visitVariable(v)
		return
	}
	f := d.(*tree.Func)
	info := c.function(f)
	if c.isDefinedElsewhere(f) {
		f.Linkage = tree.Elsewhere
		return
	}
	c.needBody(f, info.reachedBy.pos)
	if f.Body != nil {
		c.keepFunctionIfUsed(f)
	}
	if f.Linkage = c.functionLinkage(f); f.Side == tree.Kernel && c.Target.IsHost() {
		return // a stub uses only the runtime
	}
	for _, deferred := range info.deferred {
		noteCallers(c.report(deferred), info.reachedBy)
	}
	if f.Body == nil && !info.hasDefinition() && !f.Pure && (f.Linkage == tree.Internal || f.Inline) && c.Diags.Errors() == 0 {
		c.errorf(info.reachedBy.pos, "%s is used but never defined", f).declaredHere(f)
	}
	for _, u := range info.uses {
		c.visitUse(u, f, info.reachedBy)
	}
	if class := f.Owner(); f.Body != nil && class != nil && class.Dynamic && (f.Kind == tree.Constructor || f.Kind == tree.Destructor || f.Virtual) {
		c.visitVirtuals(class, &caller{use{decl: f, pos: f.Pos}, info.reachedBy})
	}
}

func (c *Checker) visitUse(u use, from tree.Decl, chain *caller) {
	problem := ""
	switch d := u.decl.(type) {
	case *tree.Func:
		if d.Side == tree.Host && !c.Target.IsHost() {
			problem = "reference to __host__ function %s in device code"
		} else if !c.isEmittedHere(d.Side) {
			problem = "reference to __device__ function %s in host code"
		}
	case *tree.Var:
		if c.needInitializer(d); d.Storage == tree.HostMemory && !d.Promoted && !d.Invalid && !c.Target.IsHost() {
			problem = "reference to __host__ variable %s in device code"
		}
	}
	if problem != "" && c.allowsWrongSide(from, u) {
		return
	}
	if problem != "" {
		noteCallers(c.errorf(u.pos, problem, u.decl), chain).declaredHere(u.decl)
		return
	}
	c.noteEntryUse(u, from, chain)
	c.reach(u.decl, &caller{use{decl: from, pos: u.pos}, chain})
}

// visitContents follows the pointers in a constant.
func (c *Checker) visitContents(o *tree.Object, t *tree.Type, from tree.Decl, seen []*tree.Object) {
	if o == nil || slices.Contains(seen, o) {
		return
	}
	for _, r := range o.Relocs {
		if pointee := r.Value.Object; pointee.IsTemporary {
			c.visitContents(pointee, pointee.Type, from, append(seen, o))
		} else if _, isLabel := pointee.Decl.(*tree.LabelPlace); pointee.Decl != nil && !isLabel {
			c.visitUse(use{decl: pointee.Decl, pos: from.Info().Pos}, from, nil)
		}
	}
	c.eachDynamicClass(t, func(class *tree.Class) { c.visitVirtuals(class, &caller{use: use{decl: from, pos: from.Info().Pos}}) })
}

func noteCallers(m message, chain *caller) message {
	const longest = 8
	for n := 0; chain != nil && chain.decl != nil && n < longest; chain, n = chain.next, n+1 {
		m.note(chain.pos, "called by %s", chain.decl)
	}
	return m
}

// scheduleExternalDefinition has an inline function of C emitted, once a declaration makes its definition external.
func (c *Checker) scheduleExternalDefinition(f *tree.Func) {
	c.unit.Roots = append(c.unit.Roots, f)
}

// keepFunctionIfUsed makes a root of one with the attribute used, constructor or destructor.
func (c *Checker) keepFunctionIfUsed(f *tree.Func) {
	if f.Used && c.isEmittedHere(f.Side) && !slices.Contains(c.unit.Roots, tree.Decl(f)) {
		c.unit.Roots = append(c.unit.Roots, f)
	}
}

// keepIfUsed makes a root of a variable with the attribute used that would be none: a static local,
// or a static member of a class template.
func (c *Checker) keepIfUsed(v *tree.Var) {
	if !v.Used || v.Storage == tree.Automatic {
		return
	}
	isHere := c.Target.IsHost() || v.Storage != tree.HostMemory
	if isLocal(v) {
		// Its initializer must wait for its function.
		isHere = c.Target.IsHost() == (v.Storage == tree.HostMemory) && !v.RunsCode()
	}
	if isHere {
		c.unit.Roots = append(c.unit.Roots, v)
	}
}

// visitVirtuals makes this side have what the virtual tables of a class point to. They leave out the other side's functions.
func (c *Checker) visitVirtuals(class *tree.Class, by *caller) {
	info := c.class(class)
	if info.virtualsReached {
		return
	}
	info.virtualsReached = true
	class.VTableLinkage = c.tableLinkage(class)
	if class.VTableLinkage == tree.Elsewhere {
		// The tables of another unit may still point to a destructor of this one.
		if f := info.destructor; f != nil && f.Virtual && c.function(f).hasDefinition() && c.isEmittedHere(f.Side) {
			c.reachDeallocator(f, by)
		}
		return
	}
	for _, f := range allVirtuals(nil, class) {
		if !c.isEmittedHere(f.Side) || f.Pure || f.Deleted {
			continue
		}
		c.reach(f, by)
		if f.Kind == tree.Destructor {
			c.reachDeallocator(f, by)
		}
	}
}

// reachDeallocator gives a virtual destructor the operator delete that its deleting variant calls.
func (c *Checker) reachDeallocator(destructor *tree.Func, by *caller) {
	if destructor.Deallocator != nil {
		return
	}
	if deallocator := c.virtualDeallocator(destructor); deallocator != nil && c.isEmittedHere(deallocator.Side) {
		destructor.Deallocator = deallocator
		c.reach(deallocator, by)
	}
}

// eachDynamicClass visits the classes with a virtual table in an object of type t.
func (c *Checker) eachDynamicClass(t *tree.Type, visit func(*tree.Class)) {
	class := t.Innermost().Class
	if class == nil || !class.PassedIndirectly {
		return
	}
	if class.Dynamic {
		visit(class)
	}
	c.allParts(class, func(part *tree.Type, _ *tree.Field) bool { c.eachDynamicClass(part, visit); return true })
}
