package sema

import (
	"slices"

	"gocc/internal/core/tree"
)

// The linkage of a symbol is worked out when it is emitted, since any declaration may bear on it. [basic.link]
// Until then its Linkage field is External, unless an attribute or an explicit instantiation has said otherwise.

func (c *Checker) functionLinkage(f *tree.Func) tree.Linkage {
	switch {
	case f.Linkage != tree.External:
		return f.Linkage
	case f.Side == tree.Kernel && !c.Target.IsHost():
		// The host finds a kernel by its name, so even a static one is visible.
		return tree.External
	}
	return c.declaredFunctionLinkage(f)
}

// declaredFunctionLinkage returns the linkage that the language gives to f. [basic.link]
func (c *Checker) declaredFunctionLinkage(f *tree.Func) tree.Linkage {
	info := c.function(f)
	switch {
	case f.Static && f.Owner() == nil:
		return tree.Internal
	case !f.ExternC && (c.isPrivate(f) || slices.ContainsFunc(f.Type.Params, c.isPrivateType)):
		return tree.Internal
	case f.Inline && !info.definesExternal || info.isInstantiated():
		return tree.Discardable
	}
	return tree.External
}

func (p program) DeclaredLinkage(d tree.Decl) tree.Linkage {
	if v, isVar := d.(*tree.Var); isVar {
		return p.c.declaredLinkage(v)
	}
	return p.c.declaredFunctionLinkage(d.(*tree.Func))
}

func (c *Checker) variableLinkage(v *tree.Var) tree.Linkage {
	if v.Linkage != tree.External {
		return v.Linkage
	}
	linkage := c.declaredLinkage(v)
	if c.graph.IsUsedByHost(v) {
		// The host finds a device variable by its name, as it does a kernel.
		return tree.External
	}
	return linkage
}

// declaredLinkage returns the linkage that the language gives to v.
func (c *Checker) declaredLinkage(v *tree.Var) tree.Linkage {
	if v.Marks&tree.ParameterObject != 0 && c.isPrivateObject(v) {
		return tree.Internal
	}
	if owner, isLocal := v.Parent.(*tree.Func); isLocal {
		// All units that define a function share its static locals. [dcl.inline]
		if shared := c.functionLinkage(owner); shared == tree.Discardable || shared == tree.Instantiated {
			return tree.Discardable
		}
		return tree.Internal
	}
	if !v.Defined && v.Value == nil {
		return tree.External
	}
	info := c.variable(v)
	isPlainConstant := v.Type.IsConst() && !v.Type.IsVolatile() && !v.Inline && !info.extern && v.Template == nil
	switch {
	case v.Owner() == nil && (v.Static || isPlainConstant):
		if !c.isPrivate(v) {
			v.Static = true // for its mangled name
		}
		return tree.Internal
	case !v.ExternC && c.isPrivate(v):
		return tree.Internal
	case v.Inline || info.isInstantiated() || !v.Defined:
		return tree.Discardable
	}
	return tree.External
}

// tableLinkage returns that of the virtual tables of a class. On the host it follows the Itanium ABI: the tables
// stand beside the key function, which is the first virtual one that is neither pure nor inline.
func (c *Checker) tableLinkage(class *tree.Class) tree.Linkage {
	switch {
	case c.isPrivate(class):
		return tree.Internal
	case !c.Target.IsHost():
		return tree.Discardable
	case c.isExternal(class):
		return tree.Elsewhere
	case c.isExplicitlyInstantiated(class):
		return tree.Instantiated
	}
	key := slices.IndexFunc(class.Virtuals, func(f *tree.Func) bool {
		return !f.Pure && !f.Inline && !c.function(f).isImplicit() && c.graph.HasSide(f.Side)
	})
	switch {
	case key < 0 || c.class(class).isInstantiated():
		return tree.Discardable
	case c.function(class.Virtuals[key]).hasDefinition():
		return tree.Instantiated
	}
	return tree.Elsewhere
}

// typeLinkage returns that of the type_info object of t. A class with virtual tables has it beside those, unless the
// unit that defines them may lack RTTI, as this one does. (Itanium C++ ABI, 2.9.2)
func (c *Checker) typeLinkage(t *tree.Type) tree.Linkage {
	switch {
	case c.isPrivateType(t):
		return tree.Internal
	case t.Kind == tree.Record && t.Class.Dynamic && !c.Lang.NoRTTI:
		return c.tableLinkage(t.Class)
	}
	return tree.Discardable
}

// isPrivate reports whether no other unit can name d, because of where it stands or what it is made from:
//
//	namespace { struct S; }
//	template <class T> void f();  // f<S> is private, as S is
func (c *Checker) isPrivate(d tree.Decl) bool {
	switch d := d.(type) {
	case *tree.Namespace:
		if d.Parent == nil {
			return false
		}
		if d.Name == 0 {
			return true
		}
	case *tree.Class:
		return c.isPrivateClass(d)
	case *tree.Enum:
		if d.Name == 0 && d.TypedefName == 0 && isInNamespace(&d.Entity) {
			return true
		}
	}
	return c.hasPrivateArg(tree.InstanceOf(d).Args) || c.isInPrivate(d)
}

func isInNamespace(e *tree.Entity) bool { return e.Owner() == nil && !e.IsLocal() }

func (c *Checker) isPrivateClass(class *tree.Class) bool {
	info := c.class(class)
	if info.privacy == privacyUnknown {
		// The question may come back to this class, through the function around it.
		info.privacy = sharedAmongUnits
		isUnnamed := class.Name == 0 && class.TypedefName == 0 && class.Context == nil && isInNamespace(&class.Entity)
		if isUnnamed || c.initializesPrivate(class) || c.hasPrivateArg(class.Args) || c.isInPrivate(class) {
			info.privacy = privateToUnit
		}
	}
	return info.privacy == privateToUnit
}

// initializesPrivate reports whether a closure is named after a variable of which another unit can have its own.
//
//	static auto less = [](int a, int b) { return a < b; };
func (c *Checker) initializesPrivate(closure *tree.Class) bool {
	v, ok := closure.Context.(*tree.Var)
	if !ok {
		return false
	}
	isInOneUnit := v.Static || !v.Inline && v.Template == nil
	return v.Owner() == nil && isInOneUnit || c.isPrivate(v)
}

func (c *Checker) isInPrivate(d tree.Decl) bool {
	f, isLocal := d.Info().Parent.(*tree.Func)
	if !isLocal {
		return c.isPrivate(d.Info().Parent)
	}
	if f.Side == tree.Kernel && c.declaredFunctionLinkage(f) == tree.Internal {
		return true
	}
	// Another unit sees into a function only if it has the body too.
	linkage := c.functionLinkage(f)
	return linkage == tree.Internal || linkage == tree.External && !f.Inline && !c.function(f).isTemplated()
}

// hasPrivateArg takes a list that may be nil.
func (c *Checker) hasPrivateArg(args *tree.Args) bool {
	return args != nil && slices.ContainsFunc(args.List, c.isPrivateArg)
}

func (c *Checker) isPrivateArg(arg tree.Arg) bool {
	switch {
	case arg.Kind == tree.IsPack:
		return c.hasPrivateArg(arg.Pack)
	case arg.Kind == tree.IsTemplate:
		return c.isPrivate(arg.Template)
	case arg.Value.Object != nil:
		if f, isFunc := arg.Value.Object.Decl.(*tree.Func); isFunc {
			return c.declaredFunctionLinkage(f) == tree.Internal
		}
		return c.declaredLinkage(arg.Value.Object.Decl.(*tree.Var)) == tree.Internal
	}
	return c.isPrivateType(arg.Type)
}

func (c *Checker) isPrivateType(t *tree.Type) bool {
	switch t.Kind {
	case tree.Record:
		return c.isPrivate(t.Class)
	case tree.Enumeration:
		return c.isPrivate(t.Enum)
	case tree.Function:
		return c.isPrivateType(t.Elem) || slices.ContainsFunc(t.Params, c.isPrivateType)
	case tree.MemberPointer:
		return c.isPrivateType(t.Owner) || c.isPrivateType(t.Elem)
	}
	return t.Elem != nil && c.isPrivateType(t.Elem)
}
