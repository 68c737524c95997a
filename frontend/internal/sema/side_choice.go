package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/lang"
	"gocc/internal/core/tree"
)

// Where functions differ by side, the choice among them must not depend on which side is being compiled, or the two
// would see different types. So it follows the side of the code: that of the function, or of the declaration,
// that it stands in. Only code for both sides prefers the one being compiled.

// preference ranks a callee by its side.
type preference uint8

const (
	never      preference = iota
	lastResort            // it could not be called, but only its type or its constant value is needed
	wrongSide             // code for both sides calls what only the other side has: an error if that is emitted
	eitherSide            // it is __host__ __device__
	sameSide              // code for both sides calls what the side being compiled has
	native                // code for one side calls that side's
)

// preferences is by caller and callee, for the device's side of a compilation.
var preferences = [...][4]preference{
	//                Host    Device  HostDevice  Kernel
	tree.Host:       {native, never, eitherSide, native},
	tree.Device:     {never, native, eitherSide, never},
	tree.HostDevice: {wrongSide, sameSide, eitherSide, wrongSide},
	tree.Kernel:     {never, native, eitherSide, never},
}

// placement is the side of code that stands outside a function's body. The zero one is that of both sides.
type placement struct {
	side    tree.Side
	isKnown bool
}

func placedOn(side tree.Side) placement { return placement{side, side != tree.HostDevice} }

// side returns where the code being checked belongs.
func (c *Checker) side() tree.Side {
	switch {
	case c.fn != nil:
		return c.fn.Side
	case c.placed.isKnown:
		return c.placed.side
	}
	return tree.HostDevice
}

// placeDeclaration gives the types in a declaration the side of what it declares. It leaves alone what belongs to
// both sides: a typedef, a data member, or a constexpr function.
//
//	__global__ void k(decltype(f(0)) x); // the device's f, in the host's stub too
func (c *Checker) placeDeclaration(specs *syntax.Specifiers, item *syntax.Item) {
	isFunction := item.Func() != nil
	if c.Lang.Offload == lang.NoOffload || c.fn != nil {
		return
	}
	isDataMember := !isFunction && c.scope.declaring().kind == classScope
	if isDataMember || specs.Flags&syntax.Typedef != 0 {
		return
	}
	host, device := false, false
	for a := range (&declarator{Item: item, specs: specs}).attrs {
		switch a.Name {
		case "host":
			host = true
		case "device", "global", "constant", "shared", "managed":
			device = true
		}
	}
	isImplied := isFunction && specs.Flags&syntax.Constexpr != 0 && !host && !device
	if isImplied || host && device || specs.Flags&syntax.ForcedHostDevice != 0 {
		return
	}
	if device || c.Lang.DefaultDevice && !host {
		c.placed = placedOn(tree.Device)
	} else {
		c.placed = placedOn(tree.Host)
	}
}

// placeSignature gives what is substituted into the declaration of f the side of f.
func (c *Checker) placeSignature(f *tree.Func) {
	if f != nil && c.Lang.Offload != lang.NoOffload && !c.function(f).isGuide {
		c.placed = placedOn(f.Side)
	}
}

// placeInitializer gives a variable's initializer the side that it lives on. The constants of classes and templates
// serve as traits for both sides, each of which has its own.
func (c *Checker) placeInitializer(v *tree.Var) {
	if c.hasOnlyDevice() {
		return
	}
	isTrait := v.Type.IsConst() && (v.Owner() != nil || v.Template != nil)
	switch {
	case v.Storage != tree.HostMemory:
		c.placed = placedOn(tree.Device)
	case !isTrait:
		c.placed = placedOn(tree.Host)
	}
}

// runsOnHost reports whether the code being checked is the host's, and no constant that the device may copy.
func (c *Checker) runsOnHost() bool {
	if c.fn != nil {
		return c.fn.Side == tree.Host
	}
	v, ok := c.initializing.(*tree.Var)
	return ok && v.Storage == tree.HostMemory && !v.Type.IsConst() && !c.isUnevaluated()
}

// makesNoCall reports whether a function that is chosen now will not be called at run time from a known side.
func (c *Checker) makesNoCall() bool {
	return c.isUnevaluated() || c.inFirstPhase() || c.fn == nil && !c.runsOnHost()
}

func (c *Checker) preferenceFor(callee *tree.Func) preference {
	p := preferences[c.side()][callee.Side]
	switch {
	case c.function(callee).isGuide:
		// A guide is never called, so its side only tells it from a twin for the other side.
		return max(c.forThisSide(p), eitherSide)
	case p == never && callee.Side == tree.Kernel && c.launchesFromDevice():
		return native
	case p != never || !c.makesNoCall():
		return c.forThisSide(p)
	case c.Lang.Offload == lang.HIP && c.inSFINAE() && c.isUsers(callee):
		// To hipcc that is a failure of substitution, which programs can test for.
		return never
	}
	return lastResort
}

// forThisSide turns a preference of the table, which is the device's, into one for the side being compiled.
func (c *Checker) forThisSide(p preference) preference {
	if !c.Target.IsHost() {
		return p
	}
	switch p {
	case sameSide:
		return wrongSide
	case wrongSide:
		return sameSide
	}
	return p
}

// rankSide ranks a candidate by its side, which may keep it from being viable.
func (c *Checker) rankSide(cand *candidate) {
	cand.side = c.preferenceFor(cand.fn)
	if cand.fn.Side != tree.HostDevice && c.Lang.Offload != lang.NoOffload {
		c.sidedChoices++
	}
	if cand.side == never && cand.viable {
		cand.onlySide = true
		cand.viable = false
		cand.failure = failure("call to %s function from %s function", cand.fn.Side.String(), c.side().String())
	}
}

// choose finds the candidate that is better than all others, among those whose side allows it.
func (c *Checker) choose(all []*candidate) resolution {
	isOffSide := func(cand *candidate) bool { return cand.viable && cand.fn != nil && cand.side <= wrongSide }
	if !slices.ContainsFunc(all, isOffSide) {
		return c.best(all)
	}
	// nvcc chooses first and looks at the side afterwards. It has no pairs like those of the built-in headers.
	isBuiltIn := func(cand *candidate) bool { return cand.viable && cand.fn != nil && cand.fn.IsBuiltIn() }
	if c.Lang.Offload == lang.CUDA && c.makesNoCall() && !slices.ContainsFunc(all, isBuiltIn) {
		if r := c.best(all); !r.ambiguous {
			return r
		}
	}
	least := c.leastPreference(all)
	for _, cand := range all {
		if isOffSide(cand) && cand.side < least {
			cand.viable = false
			cand.failure = failure("it is a %s function", cand.fn.Side.String())
		}
	}
	return c.best(all)
}

// leastPreference returns the lowest that a candidate may have: a function of the wrong side is chosen only where
// none of the right side will do.
func (c *Checker) leastPreference(all []*candidate) preference {
	least := never
	for _, cand := range all {
		if !cand.viable || cand.fn == nil {
			continue
		}
		// Where the vendors have a function for each side, the built-in headers have one for both.
		standsForHosts := cand.side == eitherSide && cand.fn.IsBuiltIn() && c.Target.IsHost()
		if cand.side == sameSide || standsForHosts {
			return eitherSide
		}
		if cand.side > lastResort {
			least = wrongSide
		}
	}
	return least
}

// sidedAlias is a specialization of an alias template whose type may depend on the side of the code that names it.
type sidedAlias struct {
	template *tree.Template
	args     *tree.Args
	side     tree.Side
}
