package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

func (c *Checker) explicitInstantiation(in *syntax.Instantiation) {
	defer func(outer context) { c.context = outer }(c.context)
	c.rights = accessRights{all: true}
	base := c.specifiedType(&in.Decl.Specifiers)
	if len(in.Decl.Items) == 0 {
		if base.Kind != tree.Record {
			c.errorf(in.Pos(), "explicit instantiation of %s, which is not a class", base)
		} else if c.markExternal(base.Class, in.Extern); !in.Extern && c.complete(base, in.Pos(), "explicit instantiation of undefined template %s") {
			c.instantiateMembers(base.Class, in.Pos())
		}
		return
	}
	switch d, ok := c.startDeclarator(&in.Decl.Specifiers, in.Decl.Items[0], base, header{}); {
	case !ok || d.t.Kind == tree.Invalid || d.Name == nil:
	case d.t.Kind == tree.Function:
		if f := c.newFunction(d); f != nil {
			if f = c.matchDeclaration(d, f); f != nil {
				c.instantiationAttributes(f, d)
				c.instantiateExplicitly(f, in.Extern, d.Pos())
			}
		}
	case !in.Extern:
		if ref, ok := c.nameExpr(d.Name).(*tree.VarRef); ok {
			c.instantiateExplicitly(ref.Var, false, d.Pos())
		}
	}
}

func (c *Checker) instantiateMembers(class *tree.Class, pos source.Pos) {
	for _, e := range c.class(class).scope.names.All {
		for ; e != nil; e = e.next {
			if e.decl.Info().Parent != tree.Decl(class) {
				continue
			}
			if nested, ok := e.decl.(*tree.Class); !ok {
				c.instantiateExplicitly(e.decl, false, pos)
			} else if c.tryComplete(nested.Type, pos) {
				c.instantiateMembers(nested, pos)
			}
		}
	}
}

// instantiateExplicitly makes the unit define d. After extern, a GPU leaves only a kernel to another unit, since its code is not linked.
func (c *Checker) instantiateExplicitly(d tree.Decl, extern bool, pos source.Pos) {
	switch d := d.(type) {
	case *tree.Func:
		switch info := c.function(d); {
		case d.Deleted || info.isDefaulted() || info.isSpecialized():
		case !c.Target.IsHost() && info.sideSource == sideImplied && d.Constexpr && c.Diags.Sources.InSystemHeader(d.Pos):
			// Nobody has meant the whole of std::optional<T> for the device.
		case extern && (d.Side == tree.Kernel || c.isLinked(d) && !d.Inline):
			d.Linkage = tree.Elsewhere
		case !extern:
			if d.Linkage = tree.External; c.functionLinkage(d) != tree.Internal && (d.Side != tree.Kernel || c.Target.IsHost()) {
				d.Linkage = tree.Instantiated
			}
			info.request.isMade, info.request.pos, c.work.wanted = true, pos, append(c.work.wanted, d)
		}
	case *tree.Var:
		if c.needInitializer(d); (d.Storage != tree.HostMemory || c.Target.IsHost()) && d.Defined {
			d.Linkage, c.unit.Roots = tree.Instantiated, append(c.unit.Roots, d)
		}
	}
}

func (c *Checker) markExternal(class *tree.Class, isExternal bool) {
	if c.work.external == nil {
		c.work.external = map[*tree.Class]bool{}
	}
	c.work.external[class] = isExternal
}

// isExternal reports whether another unit instantiates a class, which may be nil, on its own or with one around it.
func (c *Checker) isExternal(class *tree.Class) bool {
	return class != nil && !c.class(class).isSpecialized() && (c.work.external[class] || class.Template == nil && c.isExternal(class.Owner()))
}

// isExplicitlyInstantiated is isExternal for this unit's own explicit instantiations.
func (c *Checker) isExplicitlyInstantiated(class *tree.Class) bool {
	if class == nil || c.class(class).isSpecialized() {
		return false
	}
	isExternal, isNamed := c.work.external[class]
	return isNamed && !isExternal || class.Template == nil && c.isExplicitlyInstantiated(class.Owner())
}

// isDefinedElsewhere reports whether "extern template" spares this unit the body of f. An inline one is kept, to be inlined.
func (c *Checker) isDefinedElsewhere(f *tree.Func) bool {
	info := c.function(f)
	return f.Linkage == tree.Elsewhere ||
		f.Linkage == tree.External && f.Template == nil && !f.Inline && !info.isImplicit() && !info.isSpecialized() && !info.excluded &&
			c.isLinked(f) && c.isExternal(f.Owner())
}

// isLinked reports whether another unit can supply f.
func (c *Checker) isLinked(f *tree.Func) bool { return c.Target.IsHost() || f.Side == tree.Host }
