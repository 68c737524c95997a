package codegen

import (
	"cmp"
	"slices"
	"strconv"

	"gocc/codegen/internal/llvm"
	"gocc/codegen/internal/mangle"
	"gocc/internal/core/tree"
)

// Aliasing says whether the optimizer may assume that objects of different types do not overlap.
type Aliasing uint8

// The choices. The default is strict on the host alone.
const (
	DefaultAliasing Aliasing = iota
	StrictAliasing
	NoStrictAliasing
)

// accessPath is what type-based alias analysis knows about a place besides its type.
type accessPath struct {
	// outermost is the class that the place is a member of, at an offset, or nil.
	outermost *tree.Class
	offset    int64
	// untyped says that the place may hold an object of any type: it lies in a union, or was reached by a cast.
	untyped bool
}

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

// tellsTypesApart reports whether accesses get tags. nvcc gives device code none, and real kernels rely on that.
func (g *generator) tellsTypesApart() bool {
	if g.Aliasing == DefaultAliasing {
		return g.Optimize && g.Target.IsHost()
	}
	return g.Optimize && g.Aliasing == StrictAliasing
}

// aliasTag returns the !tbaa node of an access to a scalar, or "" if it may overlap anything.
func (g *generator) aliasTag(t *tree.Type, path accessPath) string {
	if !g.tellsTypesApart() || path.untyped {
		return ""
	}
	key := aliasKey{t.Unqual, path}
	tag, known := g.aliasTags[key]
	if !known {
		if access := g.aliasType(t); access != g.anyAliasType() {
			base := access
			if path.outermost != nil {
				base = g.aliasType(path.outermost.Type)
			}
			tag = g.m.Node(base, access, offsetOperand(path.offset)).Ident()
		}
		g.aliasTags[key] = tag
	}
	return tag
}

func offsetOperand(offset int64) string { return "i64 " + strconv.FormatInt(offset, 10) }

// anyAliasType is char's. The root is not Clang's, whose tree tells more types apart.
func (g *generator) anyAliasType() string {
	return g.m.Node(`!"omnipotent char"`, g.m.Node(`!"gocc TBAA"`).Ident(), offsetOperand(0)).Ident()
}

func (g *generator) scalarAliasType(name string) string {
	return g.m.Node("!"+llvm.Quote(name), g.anyAliasType(), offsetOperand(0)).Ident()
}

// aliasType tells integers apart only by their size, and pointers not at all.
func (g *generator) aliasType(t *tree.Type) string {
	switch t = t.Unqual; {
	case g.mayAlias(t):
	case t.Kind == tree.Record && !t.Class.IsUnion():
		return g.classAliasType(t.Class)
	case t.Kind == tree.Pointer || t.IsReference():
		return g.scalarAliasType("any pointer")
	case t.IsIntegral() && t.Size() > 1 && !g.mayAlias(t.Underlying()):
		return g.scalarAliasType("i" + strconv.Itoa(t.Bits()))
	case t.IsFloating():
		return g.scalarAliasType(g.m.Suffix(g.Memory(t)))
	}
	return g.anyAliasType()
}

func (g *generator) classAliasType(class *tree.Class) string {
	if known := g.aliasTypes[class]; known != "" {
		return known
	}
	var members []part
	for _, base := range class.Bases {
		if !base.Virtual && !base.Class.Empty {
			members = append(members, part{offset: base.Offset, holds: base.Class.Type})
		}
	}
	for _, f := range class.Fields {
		if !f.IsBitField && !f.TakesNoSpace() && f.Type.Size() > 0 {
			members = append(members, part{offset: f.Offset, holds: f.Type})
		}
	}
	slices.SortStableFunc(members, func(a, b part) int { return cmp.Compare(a.offset, b.offset) })
	operands := []string{"!" + llvm.Quote(mangle.Table(g.unit, "TS", class))}
	if len(members) == 0 || members[0].offset > 0 {
		operands = append(operands, g.anyAliasType(), offsetOperand(0))
	}
	for _, p := range members {
		operands = append(operands, g.aliasType(p.holds), offsetOperand(p.offset))
	}
	g.aliasTypes[class] = g.m.Node(operands...).Ident()
	return g.aliasTypes[class]
}

// tableTag returns the !tbaa node of an access to the pointer to a virtual table.
func (g *generator) tableTag() string {
	if !g.tellsTypesApart() {
		return ""
	}
	t := g.scalarAliasType("vtable pointer")
	return g.m.Node(t, t, offsetOperand(0)).Ident()
}

// changesType reports whether a cast between pointers or glvalues reads one type as another.
func changesType(from, to *tree.Type) bool {
	from, to = from.Innermost(), to.Innermost()
	return from.Unqual != to.Unqual && from.Kind != tree.Void
}

// isPunned reports whether a pointer visibly comes from one to another type. Kernels do that freely, and nvcc lets them.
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
