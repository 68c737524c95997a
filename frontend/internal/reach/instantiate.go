package reach

import (
	"slices"

	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// Instantiating host code has effects even where that code is not emitted: the device gets a kernel, or the host a
// variable to initialize. It happens also through what the code does not name: virtual functions, the members that
// the compiler writes, and the initializers of templates' variables. This file follows all those.

// Request records who first needed the body of a function: its point of instantiation. [temp.point]
type Request struct {
	Pos    source.Pos
	By     *tree.Func // nil unless both are instantiations
	Depth  int        // the length of the chain of such requests, which -ftemplate-depth limits
	isMade bool
}

// Request returns the first for the body of f, or the zero one.
func (g *Graph) Request(f *tree.Func) Request { return g.funcs[f.ID].request }

func (g *Graph) request(f *tree.Func, by tree.Decl, pos source.Pos) {
	request := Request{Pos: pos, isMade: true}
	user, isFunc := by.(*tree.Func)
	if isFunc && g.Program.Facts(f).Templated && g.Program.Facts(user).Templated {
		request.By = user
		request.Depth = g.Request(user).Depth + 1
	}
	g.funcs[f.ID].request = request
}

// InstantiateWanted instantiates the functions that have been used since the last call, and those that they use,
// as far as that could have an effect. The others wait until they are emitted.
func (g *Graph) InstantiateWanted() {
	wanted := g.wanted
	g.wanted = nil
	for _, f := range wanted {
		isExplicit := g.HasSide(f.Side) && f.Linkage == tree.Instantiated
		if isExplicit || g.mayHaveEffect(f) {
			g.Program.NeedBody(f, g.Request(f).Pos)
		}
		isDeviceKernel := f.Side == tree.Kernel && !g.Target.IsHost()
		if (isExplicit || isDeviceKernel) && f.Body != nil && g.Program.Facts(f).Templated {
			g.roots = append(g.roots, f)
		}
		// Going deep first brings a runaway instantiation to its limit before it has grown wide.
		g.InstantiateWanted()
	}
}

// mayHaveEffect reports whether instantiating f could lead to a kernel or to a template's variable.
func (g *Graph) mayHaveEffect(f *tree.Func) bool {
	// The device needs the host's functions too, since they launch its kernels.
	if !g.HasSide(f.Side) && f.Side != tree.Host {
		return false
	}
	return !g.Program.IsDefinedElsewhere(f) && g.MayReachUser(f)
}

// UseTemplateVar notes that checked code uses v. If that is a template's variable, it is initialized at start-up,
// whether or not the code is emitted. [temp.inst] Programs rely on that:
//
//	template <class T> struct Plugin { static inline bool known = add<T>(); Plugin() { (void)known; } };
//	struct Blur : Plugin<Blur> { Blur() {} };
func (g *Graph) UseTemplateVar(v *tree.Var) {
	isNumber := v.Constexpr && v.Type.IsIntegral()
	if v.Storage != tree.HostMemory || isNumber || g.vars[v.ID].isUsed || !g.Program.Facts(v).Templated {
		return
	}
	if _, isLocal := v.Parent.(*tree.Func); isLocal || !g.MayReachUser(v) {
		return
	}
	g.vars[v.ID].isUsed = true
	g.templateVars = append(g.templateVars, v)
	if g.Target.IsHost() && !g.isWalking {
		g.roots = append(g.roots, v)
	}
}

// FollowHostUses checks all that the code checked so far needs on the host, as far as that could lead to the
// program's templates. Each round may check more code, and the last is one that has found nothing new.
func (g *Graph) FollowHostUses() {
	nextVar := 1
	for isGrowing := true; isGrowing && !g.Diags.Stopped(); {
		// All three lists may grow while they are gone through.
		for i := 0; i < len(g.templateVars); i++ {
			v := g.templateVars[i]
			g.Program.NeedInitializer(v)
			g.followUses(g.vars[v.ID])
		}
		g.templateVars = nil
		for ; nextVar < len(g.vars); nextVar++ {
			g.followUses(g.vars[nextVar])
		}
		g.InstantiateWanted()

		isGrowing = false
		for i := 0; i < len(g.funcs); i++ {
			n := g.funcs[i]
			if f := n.Owner.(*tree.Func); f.Body != nil && !n.isFollowed {
				n.isFollowed = true
				isGrowing = true
				g.followBody(f)
			}
		}
		isGrowing = isGrowing || g.templateVars != nil
	}
}

func runsOnHost(f *tree.Func) bool { return f.Side == tree.Host || f.Side == tree.HostDevice }

func (g *Graph) followBody(f *tree.Func) {
	if !runsOnHost(f) {
		return
	}
	g.followUses(g.funcs[f.ID])
	if setsVirtualTable(f) {
		g.followVirtuals(f.Owner(), f.Pos)
	}
}

func (g *Graph) followVirtuals(class *tree.Class, pos source.Pos) {
	marks := g.classes[class]
	if marks.isFollowed {
		return
	}
	marks.isFollowed = true
	g.classes[class] = marks
	for _, f := range class.AllVirtuals() {
		if f.Pure {
			continue
		}
		g.followFunc(f, pos)
		if f.Kind != tree.Destructor {
			continue
		}
		if deallocator := g.Program.Deallocator(f); deallocator != nil {
			g.followFunc(deallocator, pos)
		}
	}
}

func (g *Graph) followUses(n *node) {
	for _, use := range n.Uses {
		if f, isFunc := use.Decl.(*tree.Func); isFunc {
			g.followFunc(f, use.Pos)
		}
	}
}

func (g *Graph) followFunc(f *tree.Func, pos source.Pos) {
	if g.Program.IsTrivial(f) || f.Body != nil {
		return
	}
	if runsOnHost(f) && g.mayHaveEffect(f) {
		g.Program.NeedBody(f, pos)
	}
}

// MayReachUser reports whether instantiating d could come back to the program's own code, and so launch a kernel.
// The standard library cannot, unless it is given one of the program's types.
func (g *Graph) MayReachUser(d tree.Decl) bool {
	for !isOutermost(d) {
		if args := tree.InstanceOf(d).Args; args != nil && slices.ContainsFunc(args.List, g.argNamesUser) {
			return true
		}
		d = d.Info().Parent
	}
	name := g.Names.Text(d.Info().Name)
	return name != "std" && name != "__gnu_cxx"
}

// isOutermost reports whether d is the global namespace or stands directly in it.
func isOutermost(d tree.Decl) bool {
	parent := d.Info().Parent
	return parent == nil || parent.Info().Parent == nil
}

func (g *Graph) argNamesUser(arg tree.Arg) bool {
	switch arg.Kind {
	case tree.IsPack:
		return slices.ContainsFunc(arg.Pack.List, g.argNamesUser)
	case tree.IsTemplate:
		return g.MayReachUser(arg.Template)
	}
	return g.typeNamesUser(arg.Type)
}

// typeNamesUser takes a type that may be nil.
func (g *Graph) typeNamesUser(t *tree.Type) bool {
	switch {
	case t == nil:
		return false
	case t.Class != nil:
		return !g.Diags.Sources.InSystemHeader(t.Class.Pos) || !t.Class.IsBuiltIn() && g.MayReachUser(t.Class)
	case t.Enum != nil:
		return !g.Diags.Sources.InSystemHeader(t.Enum.Pos)
	case t.Kind == tree.Function && slices.ContainsFunc(t.Params, g.typeNamesUser):
		return true
	}
	return g.typeNamesUser(t.Elem) || g.typeNamesUser(t.Owner)
}
