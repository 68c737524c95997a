package sema

import (
	"slices"

	"gocc/internal/core/tree"
)

func (c *Checker) functionLinkage(f *tree.Func) tree.Linkage {
	info := c.function(f)
	switch {
	case f.Linkage != tree.External:
		return f.Linkage
	case f.Side == tree.Kernel && !c.Target.IsHost():
		// The host finds a kernel by its name, so even a static one is visible.
		return tree.External
	case f.Static && f.Owner() == nil || !f.ExternC && (c.isPrivate(f) || c.isPrivateType(f.Type)):
		return tree.Internal
	case f.Inline && !info.definesExternal || info.isInstantiated():
		return tree.Discardable
	}
	return tree.External
}

func (c *Checker) variableLinkage(v *tree.Var) tree.Linkage {
	info := c.variable(v)
	linkage := tree.External
	switch owner, isLocal := v.Parent.(*tree.Func); {
	case v.Linkage != tree.External:
		return v.Linkage
	case isLocal && info.usedByHost:
		return tree.External
	case isLocal:
		if shared := c.functionLinkage(owner); shared == tree.Discardable || shared == tree.Instantiated {
			return tree.Discardable
		}
		return tree.Internal
	case !v.Defined && v.Value == nil:
	case v.Owner() == nil && (v.Static || v.Type.IsConst() && !v.Type.IsVolatile() && !v.Inline && !info.extern && v.Template == nil) ||
		!v.ExternC && c.isPrivate(v):
		linkage = tree.Internal
	case v.Inline || info.isInstantiated() || !v.Defined:
		linkage = tree.Discardable
	}
	v.Static = v.Static || linkage == tree.Internal && !c.isPrivate(v)
	if info.usedByHost && linkage != tree.External {
		return tree.External
	}
	return linkage
}

// isPrivate reports whether no other unit can name d, because of where it stands or what it is made from.
func (c *Checker) isPrivate(d tree.Decl) bool {
	var instance tree.Instance
	switch d := d.(type) {
	case *tree.Namespace:
		if d.Parent == nil || d.Name == 0 {
			return d.Parent != nil
		}
	case *tree.Class:
		info := c.class(d)
		if info.privacy == privacyUnknown {
			info.privacy = sharedAmongUnits
			unnamed := d.Name == 0 && d.TypedefName == 0 && d.Context == nil && d.Owner() == nil && !isLocal(d)
			if unnamed || c.initializesPrivate(d) || c.hasPrivateArg(d.Args) || c.isInPrivate(d) {
				info.privacy = privateToUnit
			}
		}
		return info.privacy == privateToUnit
	case *tree.Enum:
		if d.Name == 0 && d.TypedefName == 0 && d.Owner() == nil && !isLocal(d) {
			return true
		}
	case *tree.Func:
		instance = d.Instance
	case *tree.Var:
		instance = d.Instance
	}
	return c.hasPrivateArg(instance.Args) || c.isInPrivate(d)
}

// initializesPrivate reports whether a closure is named after a variable that another unit can have a different one of.
//
//	static auto less = [](int a, int b) { return a < b; };
func (c *Checker) initializesPrivate(closure *tree.Class) bool {
	v, ok := closure.Context.(*tree.Var)
	if !ok {
		return false
	}
	return v.Owner() == nil && (v.Static || !v.Inline && v.Template == nil) || c.isPrivate(v)
}

func (c *Checker) isInPrivate(d tree.Decl) bool {
	if f, ok := d.Info().Parent.(*tree.Func); ok {
		linkage := c.functionLinkage(f)
		return linkage == tree.Internal || linkage == tree.External && !f.Inline && !c.function(f).isTemplated()
	}
	return c.isPrivate(d.Info().Parent)
}

func (c *Checker) hasPrivateArg(args *tree.Args) bool {
	return args != nil && slices.ContainsFunc(args.List, func(arg tree.Arg) bool {
		switch {
		case arg.Kind == tree.IsPack:
			return c.hasPrivateArg(arg.Pack)
		case arg.Kind == tree.IsTemplate:
			return c.isPrivate(arg.Template)
		case arg.Value.Object != nil:
			if f, ok := arg.Value.Object.Decl.(*tree.Func); ok {
				return c.functionLinkage(f) == tree.Internal
			}
			return c.variableLinkage(arg.Value.Object.Decl.(*tree.Var)) == tree.Internal
		}
		return c.isPrivateType(arg.Type)
	})
}

func (c *Checker) isPrivateType(t *tree.Type) bool {
	switch t.Kind {
	case tree.Record:
		return c.isPrivate(t.Class)
	case tree.Enumeration:
		return c.isPrivate(t.Enum)
	case tree.Function:
		return slices.ContainsFunc(t.Params, func(p *tree.Type) bool { return c.isPrivateType(p) })
	}
	return t.Elem != nil && c.isPrivateType(t.Elem)
}

// tableLinkage follows the Itanium ABI on the host: the tables stand beside the first virtual function that is neither pure nor inline.
func (c *Checker) tableLinkage(class *tree.Class) tree.Linkage {
	key := slices.IndexFunc(class.Virtuals, func(f *tree.Func) bool {
		return !f.Pure && !f.Inline && !c.function(f).isImplicit() && c.isEmittedHere(f.Side)
	})
	switch info := c.class(class); {
	case c.isPrivate(class):
		return tree.Internal
	case c.Target.IsHost() && c.isExternal(class):
		return tree.Elsewhere
	case c.Target.IsHost() && c.isExplicitlyInstantiated(class):
		return tree.Instantiated
	case !c.Target.IsHost() || key < 0 || info.isInstantiated():
		return tree.Discardable
	case c.function(class.Virtuals[key]).hasDefinition():
		return tree.Instantiated
	}
	return tree.Elsewhere
}
