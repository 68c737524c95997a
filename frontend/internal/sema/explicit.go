package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/source"
	"gocc/internal/tree"
)

func (c *Checker) explicitInstantiation(in *syntax.Instantiation) {
	defer func(outer context) { c.context = outer }(c.context)
	c.accessor = &unrestricted{}
	base := c.specifiedType(&in.Decl.Specifiers)
	if len(in.Decl.Items) == 0 {
		if base.Kind != tree.Record {
			c.errorf(in.Pos(), "explicit instantiation of %s, which is not a class", base)
		} else if !in.Extern && c.complete(base, in.Pos(), "explicit instantiation of undefined template %s") {
			c.instantiateMembers(base.Class, in.Pos())
		}
		return
	}
	switch d, ok := c.startDeclarator(&in.Decl.Specifiers, in.Decl.Items[0], base, header{}); {
	case !ok || d.t.Kind == tree.Invalid || d.Name == nil:
	case d.t.Kind == tree.Function:
		if f := c.newFunction(d); f != nil {
			if f = c.matchDeclaration(d, f); f != nil {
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

// instantiateExplicitly makes the unit define d. After extern, only a kernel is left to another unit, since device code is not linked.
func (c *Checker) instantiateExplicitly(d tree.Decl, extern bool, pos source.Pos) {
	switch d := d.(type) {
	case *tree.Func:
		switch info := c.function(d); {
		case d.Deleted || info.defaulted || info.specialized:
		case extern && d.Side == tree.Kernel:
			d.Linkage = tree.Elsewhere
		case !extern:
			if d.Linkage = tree.External; c.functionLinkage(d) != tree.Internal && d.Side != tree.Kernel {
				d.Linkage = tree.Instantiated
			}
			info.queued, info.wantedAt, c.work.wanted = true, pos, append(c.work.wanted, d)
		}
	case *tree.Var:
		if c.needInitializer(d); d.Storage != tree.HostMemory && d.Defined {
			d.Linkage, c.unit.Roots = tree.Instantiated, append(c.unit.Roots, d)
		}
	}
}
