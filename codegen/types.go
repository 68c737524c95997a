package codegen

import (
	"cmp"
	"slices"

	"gocc/codegen/internal/llvm"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// record is the struct type of a class, and what each of its fields holds.
type record struct {
	t      *llvm.Struct
	parts  []part
	index  map[*tree.Field]int // of the fields that have a part to themselves
	filled bool
}

// part is a stretch of a class. It is plain bytes unless it holds an object of some type, or the pointer to a virtual table.
type part struct {
	offset, size int64
	t            llvm.Type
	holds        *tree.Type
	field        *tree.Field
	isBase       bool
	isVPtr       bool
}

// Module implements abi.Types.
func (g *generator) Module() *llvm.Module { return g.m }

// Value returns the type of a scalar in a register.
func (g *generator) Value(t *tree.Type) llvm.Type {
	if t.Underlying().Kind == tree.Bool {
		return llvm.I1
	}
	return g.Memory(g.computedAs(t))
}

// Memory returns the type of an object in memory.
func (g *generator) Memory(t *tree.Type) llvm.Type {
	switch t.Kind {
	case tree.Void:
		return llvm.Void
	case tree.BFloat16:
		if g.isLLVM14() {
			return llvm.I16
		}
		return llvm.BFloat
	case tree.Float16, tree.Half:
		return llvm.Half
	case tree.Float:
		return llvm.Float
	case tree.Double, tree.LongDouble:
		return llvm.Double
	case tree.Float80:
		if g.isNarrowed(t) {
			return g.x87Words()
		}
		return llvm.FP80
	case tree.Complex:
		return g.m.Struct(false, g.Memory(t.Elem), g.Memory(t.Elem))
	case tree.Float128:
		if g.WritesPTX {
			return g.m.Int(128) // it is only ever copied, and the back end cannot print its constants
		}
		return llvm.FP128
	case tree.NullPtr:
		return g.bytePointer()
	case tree.Pointer, tree.LValueRef, tree.RValueRef:
		return g.pointerTo(t.Elem)
	case tree.Array:
		return g.m.Array(g.Memory(t.Elem), max(t.Len, 0))
	case tree.Vector, tree.ExtVector:
		return g.m.Vector(g.Memory(t.Elem), t.Len)
	case tree.Record:
		return g.record(t.Class).t
	case tree.Function:
		return llvm.I8
	}
	if t.IsMethodPointer() {
		return g.m.Struct(false, llvm.I64, llvm.I64)
	}
	return g.m.Int(8 * t.Size())
}

func (g *generator) bytePointer() llvm.Type { return g.m.Pointer(llvm.I8, target.Generic) }

func (g *generator) pointerTo(t *tree.Type) llvm.Type {
	if !g.m.TypedPointers {
		return g.m.Pointer(llvm.I8, t.Quals.Space())
	}
	return g.m.Pointer(g.pointee(t), t.Quals.Space())
}

// pointee only names a class, whose layout may be the very thing that is asking.
func (g *generator) pointee(t *tree.Type) llvm.Type {
	switch t.Kind {
	case tree.Array:
		return g.m.Array(g.pointee(t.Elem), max(t.Len, 0))
	case tree.Record:
		if g.records[t.Class] == nil {
			g.unfilled = append(g.unfilled, t.Class)
		}
		return g.namedRecord(t.Class).t
	}
	return g.Memory(t)
}

func (g *generator) namedRecord(class *tree.Class) *record {
	r := g.records[class]
	if r == nil {
		name := cmp.Or(g.unit.Names.Text(max(class.Name, class.TypedefName)), "anon")
		for d := class.Parent; d != nil && d.Info().Name != 0; d = d.Info().Parent {
			if _, isFunc := d.(*tree.Func); !isFunc {
				name = g.text(d) + "::" + name
			}
		}
		r = &record{t: g.m.NamedStruct(class.Key.String() + "." + name)}
		g.records[class] = r
	}
	return r
}

func (g *generator) record(class *tree.Class) *record {
	r := g.namedRecord(class)
	if r.filled || !class.Complete {
		return r
	}
	r.filled = true
	var parts []part
	if class.IsUnion() {
		parts = g.unionParts(class)
	} else {
		parts = g.classParts(nil, class, 0, true)
		slices.SortStableFunc(parts, func(a, b part) int { return cmp.Compare(a.offset, b.offset) })
	}
	if !g.fill(r, parts, class.Size) {
		r.t.Packed = true
		g.fill(r, parts, class.Size)
	}
	return r
}

func (g *generator) objectPart(t *tree.Type, offset int64) part {
	return part{offset: offset, size: t.Size(), t: g.Memory(t), holds: t}
}

func (g *generator) bytesPart(offset, size int64) part {
	if size&(size-1) == 0 && size <= 8 {
		return part{offset: offset, size: size, t: g.m.Int(8 * size)}
	}
	return part{offset: offset, size: size, t: g.m.Array(llvm.I8, size)}
}

// classParts lists what a class holds apart from its virtual bases. A base that lends out its tail padding is taken apart.
func (g *generator) classParts(parts []part, class *tree.Class, at int64, own bool) []part {
	if class.Dynamic && (class.Primary == nil || class.PrimaryIsVirtual) {
		parts = append(parts, part{offset: at, size: 8, t: g.bytePointer(), isVPtr: true})
	}
	for _, base := range class.Bases {
		switch b := base.Class; {
		case base.Virtual || b.Empty:
		case b.BaseSize == b.Size:
			whole := g.objectPart(b.Type, at+base.Offset)
			whole.isBase = true
			parts = append(parts, whole)
		default:
			parts = g.classParts(parts, b, at+base.Offset, false)
		}
	}
	for _, f := range class.Fields {
		p := g.objectPart(f.Type, at+f.Offset)
		switch n := len(parts); {
		case f.TakesNoSpace() || f.IsBitField && n > 0 && parts[n-1].offset == p.offset && parts[n-1].holds == nil:
			continue
		case f.IsBitField:
			p = g.bytesPart(p.offset, f.Unit)
		case f.NoUniqueAddress && f.Type.Kind == tree.Record && f.Type.Class.DataSize < p.size:
			p = g.bytesPart(p.offset, f.Type.Class.DataSize)
		case own:
			p.field = f
		}
		parts = append(parts, p)
	}
	return parts
}

// unionParts stands for a union by its most aligned member, or by integers if that has holes, which a copy in registers would lose.
func (g *generator) unionParts(class *tree.Class) []part {
	var best *tree.Field
	for _, f := range class.Fields {
		if best == nil || cmp.Or(cmp.Compare(f.Type.Align(), best.Type.Align()), cmp.Compare(f.Type.Size(), best.Type.Size())) > 0 {
			best = f
		}
	}
	if best == nil {
		return nil
	}
	if !best.IsBitField && g.isDense(best.Type) {
		return []part{g.objectPart(best.Type, 0)}
	}
	word := min(class.Align, 8)
	return []part{g.objectPart(g.unit.Types.Array(g.unit.Types.Integer(word, true), class.Size/word), 0)}
}

func (g *generator) isDense(t *tree.Type) bool {
	if t = t.Innermost(); t.Kind != tree.Record {
		return t.Kind != tree.MemberPointer && t.Kind != tree.Float80 && (t.Kind != tree.Complex || g.isDense(t.Elem)) && (!t.IsVector() || t.Len*t.Elem.Size() == t.Size())
	}
	end := int64(0)
	for _, p := range g.record(t.Class).parts {
		if p.offset != end || p.holds != nil && !g.isDense(p.holds) {
			return false
		}
		end += p.size
	}
	return end == t.Size()
}

// fill gives a record its fields, with padding where LLVM's own would not do. It fails if they need a packed struct.
func (g *generator) fill(r *record, parts []part, size int64) bool {
	r.parts, r.t.Fields, r.t.Opaque, r.index = nil, nil, false, map[*tree.Field]int{}
	end, widest := int64(0), int64(1)
	add := func(p part) {
		if p.field != nil {
			r.index[p.field] = len(r.parts)
		}
		r.parts, r.t.Fields, end = append(r.parts, p), append(r.t.Fields, p.t), p.offset+p.size
	}
	padTo := func(offset, align int64) {
		if gap := offset - end; tree.AlignUp(end, align) != offset && gap == 1 {
			add(g.bytesPart(end, gap))
		} else if tree.AlignUp(end, align) != offset {
			add(part{offset: end, size: gap, t: g.m.Array(llvm.I8, gap)})
		}
	}
	for _, p := range parts {
		_, align := g.m.Measure(p.t)
		if r.t.Packed {
			align = 1
		}
		if p.offset%align != 0 || size%align != 0 {
			return false
		}
		padTo(p.offset, align)
		add(p)
		widest = max(widest, align)
	}
	padTo(size, widest)
	return true
}
