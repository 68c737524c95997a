package codegen

import (
	"cmp"
	"slices"
	"strconv"

	"gocc/codegen/internal/mangle"
	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// This file tells the optimizer which accesses cannot overlap because their types differ. [basic.lval]

// tellsTypesApart reports whether accesses get tags. nvcc gives device code none, and real kernels rely on that.
func (g *generator) tellsTypesApart() bool {
	if g.Aliasing == DefaultAliasing {
		return g.Optimize && g.Target.IsHost()
	}
	return g.Optimize && g.Aliasing == StrictAliasing
}

// accessPath is what type-based alias analysis knows about a place besides its type.
type accessPath struct {
	// outermost is the class that the place is a member of, at an offset, or nil.
	outermost *tree.Class
	offset    int64
	// untyped says that the place may hold an object of any type: it lies in a union, or was reached by a cast.
	untyped bool
}

// restarted returns the path to an element or a base, which no longer counts as a member of the outer class.
func (p accessPath) restarted() accessPath { return accessPath{untyped: p.untyped} }

type aliasKey struct {
	t *tree.Type
	accessPath
}

// into returns the path to a field of the object at the end of p.
func (g *generator) into(p accessPath, field *tree.Field) accessPath {
	switch class := field.Owner(); {
	case p.untyped || class.IsUnion() || g.mayAlias(class.Type):
		return accessPath{untyped: true}
	case p.outermost == nil:
		return accessPath{outermost: class, offset: field.Offset}
	}
	return accessPath{outermost: p.outermost, offset: p.offset + field.Offset}
}

func (g *generator) mayAlias(t *tree.Type) bool { return slices.Contains(g.unit.MayAlias, t.Unqual) }

// aliasTag describes an access to a scalar, or returns nil if that may overlap anything.
func (g *generator) aliasTag(t *tree.Type, path accessPath) *ir.Access {
	if path.untyped || !g.tellsTypesApart() {
		return nil
	}
	key := aliasKey{t.Unqual, path}
	access, isKnown := g.aliasTags[key]
	if isKnown {
		return access
	}
	if class := g.aliasClass(t); class != nil {
		access = &ir.Access{Alias: ir.AliasTag{Class: class, Offset: path.offset}}
		if path.outermost != nil {
			access.Alias.Base = g.aliasClass(path.outermost.Type)
		}
	}
	g.aliasTags[key] = access
	return access
}

// aliasClass tells integers apart only by their size, and pointers not at all. It is nil for char and its like.
func (g *generator) aliasClass(t *tree.Type) *ir.AliasClass {
	t = t.Unqual
	switch {
	case g.mayAlias(t):
		return nil
	case t.Kind == tree.Record && !t.Class.IsUnion():
		return g.recordAliasClass(t.Class)
	case t.Kind == tree.Pointer || t.IsReference():
		return g.scalarAliasClass("any pointer")
	case t.IsIntegral() && t.Size() > 1 && !g.mayAlias(t.Underlying()):
		return g.scalarAliasClass("i" + strconv.Itoa(t.Bits()))
	case t.IsFloating():
		return g.scalarAliasClass(g.Memory(t).String())
	}
	return nil
}

func (g *generator) scalarAliasClass(name string) *ir.AliasClass {
	if g.aliasScalars[name] == nil {
		g.aliasScalars[name] = &ir.AliasClass{Name: name}
	}
	return g.aliasScalars[name]
}

func (g *generator) recordAliasClass(class *tree.Class) *ir.AliasClass {
	if known := g.aliasClasses[class]; known != nil {
		return known
	}
	var members []ir.AliasMember
	for _, base := range class.Bases {
		if !base.Virtual && !base.Class.Empty {
			members = append(members, ir.AliasMember{Offset: base.Offset, Class: g.aliasClass(base.Class.Type)})
		}
	}
	for _, f := range class.Fields {
		if !f.IsBitField && !f.TakesNoSpace() && f.Type.Size() > 0 {
			members = append(members, ir.AliasMember{Offset: f.Offset, Class: g.aliasClass(f.Type)})
		}
	}
	slices.SortStableFunc(members, func(a, b ir.AliasMember) int { return cmp.Compare(a.Offset, b.Offset) })
	g.aliasClasses[class] = &ir.AliasClass{Name: mangle.Table(g.unit, "TS", class), Members: members}
	return g.aliasClasses[class]
}

// changesType reports whether a cast between pointers or glvalues reads one type as another.
func changesType(from, to *tree.Type) bool {
	from, to = from.Innermost(), to.Innermost()
	return from.Unqual != to.Unqual && from.Kind != tree.Void
}

// isPunned reports whether a pointer visibly comes from one to another type. Kernels do that freely.
func isPunned(pointer tree.Expr, to *tree.Type) bool {
	switch x := pointer.(type) {
	case *tree.Cast:
		from := x.X.Type()
		return from.Kind == tree.Pointer && (changesType(from.Elem, to) || isPunned(x.X, to))
	case *tree.Binary:
		return isPunned(x.X, to)
	}
	return false
}
