package codegen

import (
	"cmp"
	"slices"

	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// Module implements abi.Types.
func (g *generator) Module() *ir.Module { return g.m }

// Value returns the type of a scalar in a register.
func (g *generator) Value(t *tree.Type) *ir.Type {
	if t.Underlying().Kind == tree.Bool {
		return ir.I1
	}
	return g.Memory(g.computedAs(t))
}

// Memory returns the type of an object in memory.
func (g *generator) Memory(t *tree.Type) *ir.Type {
	switch t.Kind {
	case tree.Void:
		return ir.Void
	case tree.BFloat16:
		if g.isLLVM14() {
			return ir.I16
		}
		return ir.BF16
	case tree.Float16, tree.Half:
		return ir.F16
	case tree.Float:
		return ir.F32
	case tree.Double, tree.LongDouble:
		return ir.F64
	case tree.Float80:
		if g.isNarrowed(t) {
			return g.x87Words()
		}
		return ir.F80
	case tree.Float128:
		if g.WritesPTX {
			return g.m.Int(128) // it is only ever copied, and the back end cannot print its constants
		}
		return ir.F128
	case tree.Complex:
		return g.m.Struct(g.Memory(t.Elem), g.Memory(t.Elem))
	case tree.NullPtr:
		return ir.Ptr
	case tree.Pointer, tree.LValueRef, tree.RValueRef:
		return g.pointerTo(t.Elem)
	case tree.Array:
		return g.m.Array(g.Memory(t.Elem), max(t.Len, 0))
	case tree.Vector, tree.ExtVector:
		return g.m.Vector(g.Memory(t.Elem), t.Len)
	case tree.Record:
		return g.record(t.Class).t
	case tree.Function:
		return ir.I8
	}
	if t.IsMethodPointer() {
		return g.methodPointer()
	}
	return g.m.Int(8 * t.Size())
}

func (g *generator) methodPointer() *ir.Type { return g.m.Struct(ir.I64, ir.I64) }

func (g *generator) pointerTo(t *tree.Type) *ir.Type { return g.m.Pointer(t.Quals.Space()) }

// stride returns the type by which a pointer to t moves. GNU C steps through void by bytes.
func (g *generator) stride(t *tree.Type) *ir.Type {
	if t.Kind == tree.Void {
		return ir.I8
	}
	return g.Memory(t)
}

// pointeeHint returns the ir.Param.Pointee of a pointer to t. Only LLVM 14 has a use for it.
func (g *generator) pointeeHint(t *tree.Type) *ir.Type {
	if !g.isLLVM14() {
		return nil
	}
	return g.stride(t)
}

// record is the struct type of a class, and what each of its fields holds.
type record struct {
	t     *ir.Type
	parts []part
	index map[*tree.Field]int64 // of the fields that have a part to themselves
}

// part is a stretch of a class. It is plain bytes unless it holds an object, or the pointer to a virtual table.
type part struct {
	offset, size int64
	t            *ir.Type
	holds        *tree.Type
	field        *tree.Field
	isBase       bool
	isVPtr       bool
}

func byOffset(a, b part) int { return cmp.Compare(a.offset, b.offset) }

// record finds a struct whose fields lie where sema has put the class's members.
func (g *generator) record(class *tree.Class) *record {
	if known := g.records[class]; known != nil {
		return known
	}
	r := &record{t: g.m.NewStruct(g.recordName(class))}
	g.records[class] = r
	if !class.Complete {
		return r
	}
	var parts []part
	if class.IsUnion() {
		parts = g.unionParts(class)
	} else {
		parts = g.classParts(nil, class, 0, true)
		slices.SortStableFunc(parts, byOffset)
	}
	isPacked := slices.ContainsFunc(parts, func(p part) bool {
		align := g.m.AlignOf(p.t)
		return p.offset%align != 0 || class.Size%align != 0
	})
	r.parts = g.withPadding(parts, class.Size, isPacked)

	fields := make([]*ir.Type, len(r.parts))
	r.index = map[*tree.Field]int64{}
	for i, p := range r.parts {
		fields[i] = p.t
		if p.field != nil {
			r.index[p.field] = int64(i)
		}
	}
	r.t.SetFields(fields, isPacked)
	return r
}

// recordName is Clang's, such as struct.outer::inner.
func (g *generator) recordName(class *tree.Class) string {
	name := cmp.Or(g.unit.Names.Text(max(class.Name, class.TypedefName)), "anon")
	for d := class.Parent; d != nil && d.Info().Name != 0; d = d.Info().Parent {
		if _, isFunc := d.(*tree.Func); !isFunc {
			name = g.nameOf(d) + "::" + name
		}
	}
	return class.Key.String() + "." + name
}

func (g *generator) objectPart(t *tree.Type, offset int64) part {
	return part{offset: offset, size: t.Size(), t: g.Memory(t), holds: t}
}

func (g *generator) bytesPart(offset, size int64) part {
	if size&(size-1) == 0 && size <= 8 {
		return part{offset: offset, size: size, t: g.m.Int(8 * size)}
	}
	return part{offset: offset, size: size, t: g.m.Array(ir.I8, size)}
}

// classParts lists what a class at an offset holds, apart from its virtual bases. A base that lends out its tail
// padding is taken apart, and is then not the outermost class.
func (g *generator) classParts(parts []part, class *tree.Class, at int64, isOutermost bool) []part {
	if class.Dynamic && (class.Primary == nil || class.PrimaryIsVirtual) {
		parts = append(parts, part{offset: at, size: pointerSize, t: ir.Ptr, isVPtr: true})
	}
	for _, base := range class.Bases {
		if base.Virtual || base.Class.Empty {
			continue
		}
		if base.Class.BaseSize != base.Class.Size {
			parts = g.classParts(parts, base.Class, at+base.Offset, false)
			continue
		}
		whole := g.objectPart(base.Class.Type, at+base.Offset)
		whole.isBase = true
		parts = append(parts, whole)
	}
	for _, f := range class.Fields {
		p := g.objectPart(f.Type, at+f.Offset)
		last := len(parts) - 1
		sharesUnit := f.IsBitField && last >= 0 && parts[last].offset == p.offset && parts[last].holds == nil
		switch {
		case f.TakesNoSpace() || sharesUnit:
			continue
		case f.IsBitField:
			p = g.bytesPart(p.offset, f.Unit)
		case f.NoUniqueAddress && f.Type.Kind == tree.Record && f.Type.Class.DataSize < p.size:
			p = g.bytesPart(p.offset, f.Type.Class.DataSize)
		case isOutermost:
			p.field = f
		}
		parts = append(parts, p)
	}
	return parts
}

// unionParts represents a union by its most aligned member. If that has holes, which a copy in registers would lose,
// it takes integers instead.
func (g *generator) unionParts(class *tree.Class) []part {
	if len(class.Fields) == 0 {
		return nil
	}
	widest := slices.MaxFunc(class.Fields, func(a, b *tree.Field) int {
		return cmp.Or(cmp.Compare(a.Type.Align(), b.Type.Align()), cmp.Compare(a.Type.Size(), b.Type.Size()))
	})
	if !widest.IsBitField && g.isDense(widest.Type) {
		return []part{g.objectPart(widest.Type, 0)}
	}
	word, types := min(class.Align, 8), g.unit.Types
	return []part{g.objectPart(types.Array(types.Integer(word, true), class.Size/word), 0)}
}

// isDense reports whether a value of type t keeps every bit of the memory that it is loaded from.
func (g *generator) isDense(t *tree.Type) bool {
	t = t.Innermost()
	switch t.Kind {
	case tree.MemberPointer, tree.Float80:
		return false
	case tree.Complex:
		return g.isDense(t.Elem)
	case tree.Vector, tree.ExtVector:
		return t.Len*t.Elem.Size() == t.Size()
	case tree.Record:
		var end int64
		for _, p := range g.record(t.Class).parts {
			if p.offset != end || p.holds != nil && !g.isDense(p.holds) {
				return false
			}
			end += p.size
		}
		return end == t.Size()
	}
	return true
}

// withPadding adds parts for the gaps that the alignment of a struct's fields would not leave by itself.
func (g *generator) withPadding(parts []part, size int64, isPacked bool) (padded []part) {
	end, widest := int64(0), int64(1)
	padTo := func(offset, align int64) {
		if tree.AlignUp(end, align) == offset {
			return
		}
		gap := part{offset: end, size: offset - end, t: ir.I8}
		if gap.size != 1 {
			gap.t = g.m.Array(ir.I8, gap.size)
		}
		padded = append(padded, gap)
	}
	for _, p := range parts {
		align := int64(1)
		if !isPacked {
			align = g.m.AlignOf(p.t)
		}
		padTo(p.offset, align)
		padded = append(padded, p)
		end = p.offset + p.size
		widest = max(widest, align)
	}
	padTo(size, widest)
	return padded
}
