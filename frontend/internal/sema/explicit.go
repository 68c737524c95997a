package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// explicitKind says what an explicit instantiation asks for. [temp.explicit]
type explicitKind uint8

const (
	notExplicit         explicitKind = iota
	explicitDeclaration              // extern template class A<int>; leaves the members to another unit
	explicitDefinition               // template class A<int>; makes this unit define them
)

func (c *Checker) explicitInstantiation(in *syntax.Instantiation) {
	defer c.leave(c.context)
	c.rights = accessRights{all: true}
	kind := explicitDefinition
	if in.Extern {
		kind = explicitDeclaration
	}
	if !c.checkInstantiationForm(in.Decl) {
		return
	}
	here := c.scope
	specs := &in.Decl.Specifiers
	base := c.specifiedType(specs)
	if len(in.Decl.Items) == 0 {
		if name, _ := declaredName(in.Decl); name != nil && base.Class != nil {
			c.checkInstantiationScope(base.Class, name, here)
		}
		c.instantiateClassExplicitly(base, kind, in.Pos())
		return
	}

	d, ok := c.startDeclarator(specs, in.Decl.Items[0], base, header{})
	if !ok || d.t.Kind == tree.Invalid || d.Name == nil {
		return
	}
	if d.t.Kind != tree.Function {
		if kind == explicitDeclaration {
			return
		}
		if ref, isVar := c.nameExpr(d.Name).(*tree.VarRef); isVar {
			c.instantiateVariableExplicitly(ref.Var)
		}
		return
	}
	declared := c.newFunction(d)
	if declared == nil {
		return
	}
	if f := c.matchDeclaration(d, declared); f != nil {
		c.checkInstantiationScope(f, d.Name, here)
		if !c.function(f).isTemplated() {
			c.pedanticf(d.Pos(), "explicit instantiation of %s, which is not made from a template", f).declaredHere(f)
		}
		if kind == explicitDefinition && f.Template != nil && c.isUserCode(d.Pos()) {
			c.work.explicit = append(c.work.explicit, instantiation{d.Pos(), f})
		}
		c.instantiationAttributes(f, d)
		c.instantiateFunctionExplicitly(f, kind, d.Pos())
	}
}

func (c *Checker) instantiateClassExplicitly(t *tree.Type, kind explicitKind, pos source.Pos) {
	if t.Kind != tree.Record {
		c.errorf(pos, "explicit instantiation of %s, which is not a class", t)
		return
	}
	info := c.class(t.Class)
	if !info.isTemplated() {
		c.pedanticf(pos, "explicit instantiation of %s, which is not made from a template", t)
	}
	if info.explicitly == explicitDefinition && kind == explicitDefinition && !info.isSpecialized() {
		c.pedanticf(pos, "duplicate explicit instantiation of %s", t)
	}
	info.explicitly = kind
	if kind == explicitDefinition && c.complete(t, pos, "explicit instantiation of undefined template %s") {
		c.instantiateMembers(t.Class, pos)
	}
}

// checkExplicitDefinitions demands, at the end of the unit, a definition of each function template that is
// explicitly instantiated. [temp.explicit]
func (c *Checker) checkExplicitDefinitions() {
	for _, in := range c.work.explicit {
		f := in.decl.(*tree.Func)
		c.applyOutOfLine(f.Template)
		if c.template(f.Template).definition == nil && !f.Deleted && !c.function(f).isSpecialized() {
			c.pedanticf(in.pos, "explicit instantiation of undefined function template %s", f.Template).declaredHere(f)
		}
	}
}

// instantiateMembers makes the unit define all members of a class but its templates and those that it inherits.
func (c *Checker) instantiateMembers(class *tree.Class, pos source.Pos) {
	for _, newest := range c.class(class).scope.names.All {
		for e := newest; e != nil; e = e.next {
			if e.decl.Info().Owner() != class {
				continue
			}
			switch member := e.decl.(type) {
			case *tree.Func:
				if c.unsatisfiedFunction(member, pos) == nil {
					c.instantiateFunctionExplicitly(member, explicitDefinition, pos)
				}
			case *tree.Var:
				c.instantiateVariableExplicitly(member)
			case *tree.Class:
				if c.tryComplete(member.Type, pos) {
					c.instantiateMembers(member, pos)
				}
			}
		}
	}
}

func (c *Checker) instantiateFunctionExplicitly(f *tree.Func, kind explicitKind, pos source.Pos) {
	info := c.function(f)
	if f.Deleted || info.isDefaulted() || info.isSpecialized() {
		return
	}
	isLibraryConstexpr := info.sideSource == sideImplied && f.Constexpr && c.Diags.Sources.InSystemHeader(f.Pos)
	if isLibraryConstexpr && !c.Target.IsHost() {
		return // nobody has meant the whole of std::optional<T> for the device
	}
	if kind == explicitDeclaration {
		// A GPU leaves only a kernel to another unit, since its code is not linked.
		if f.Side == tree.Kernel || c.isLinked(f) && !f.Inline {
			f.Linkage = tree.Elsewhere
		}
		return
	}
	f.Linkage = tree.External // which undoes an explicit instantiation declaration
	isDeviceKernel := f.Side == tree.Kernel && !c.Target.IsHost()
	if c.functionLinkage(f) != tree.Internal && !isDeviceKernel {
		f.Linkage = tree.Instantiated
	}
	c.graph.InstantiateFunc(f, pos)
}

func (c *Checker) instantiateVariableExplicitly(v *tree.Var) {
	c.needInitializer(v)
	c.graph.InstantiateVar(v)
}

// isCoveredBy reports whether an explicit instantiation of some kind names a class, which may be nil, or a class
// around it of which it is a plain member.
func (c *Checker) isCoveredBy(class *tree.Class, kind explicitKind) bool {
	if class == nil || c.class(class).isSpecialized() {
		return false
	}
	return c.class(class).explicitly == kind || class.Template == nil && c.isCoveredBy(class.Owner(), kind)
}

// isExternal reports whether another unit instantiates a class, which may be nil.
func (c *Checker) isExternal(class *tree.Class) bool {
	return c.isCoveredBy(class, explicitDeclaration)
}

// isExplicitlyInstantiated reports whether this unit must.
func (c *Checker) isExplicitlyInstantiated(class *tree.Class) bool {
	return c.isCoveredBy(class, explicitDefinition)
}

// isDefinedElsewhere reports whether "extern template" spares this unit the body of f.
// An inline one is kept, to be inlined.
func (c *Checker) isDefinedElsewhere(f *tree.Func) bool {
	if f.Linkage != tree.External {
		return f.Linkage == tree.Elsewhere
	}
	info := c.function(f)
	comesWithClass := f.Template == nil && !info.isImplicit() && !info.isSpecialized() && !info.excluded
	return comesWithClass && !f.Inline && c.isLinked(f) && c.isExternal(f.Owner())
}

// isLinked reports whether another unit can supply f.
func (c *Checker) isLinked(f *tree.Func) bool { return c.Target.IsHost() || f.Side == tree.Host }
