package tree

import "slices"

// Layout is where the parts of a class lie, by the Itanium C++ ABI.
type Layout struct {
	Size, Align int64
	// DataSize leaves out the tail padding that a derived class may use.
	DataSize int64
	// BaseSize and BaseAlign describe the class without its virtual bases.
	BaseSize, BaseAlign int64

	Empty   bool
	Dynamic bool // it starts with a pointer to a virtual table
	// Primary is the base that shares that pointer.
	Primary          *Class
	PrimaryIsVirtual bool
	// VirtualBases are all of them, direct or not, in inheritance graph order.
	VirtualBases []VirtualBase

	hasEmptyParts bool
}

// VirtualBase is where a virtual base lies in a complete object.
type VirtualBase struct {
	Class  *Class
	Offset int64
}

// VirtualOffset returns the offset of a virtual base in a complete object of the class.
func (l *Layout) VirtualOffset(base *Class) int64 { return l.VirtualBases[l.virtualIndex(base)].Offset }

func (l *Layout) virtualIndex(base *Class) int {
	return slices.IndexFunc(l.VirtualBases, func(v VirtualBase) bool { return v.Class == base })
}

func (c *Class) isNearlyEmpty() bool { return c.Dynamic && c.BaseSize == pointerSize }

const pointerSize = 8

// AlignUp rounds n up to a multiple of align.
func AlignUp(n, align int64) int64 { return (n + align - 1) / align * align }

type emptyPart struct {
	class  *Class
	offset int64
}

type layouter struct {
	*Class
	dataBits int64 // the end of the data so far
	empties  map[emptyPart]bool
	// lastEmpty is the highest offset of an empty part, beyond which nothing can conflict.
	lastEmpty int64
	// claimed are the virtual bases that share the place of a class that has them as its primary base.
	claimed map[*Class]bool
	placed  map[*Class]bool
}

// LayOut computes the layout of a class whose members are all known. In C an empty struct has no size.
func (c *Class) LayOut(cxx bool) {
	l := layouter{Class: c}
	c.Layout = Layout{Align: 1, Dynamic: len(c.Virtuals) > 0}
	l.collectVirtualBases(c)
	l.choosePrimary()
	l.layOutBases()
	for _, f := range c.Fields {
		if c.IsUnion() {
			l.dataBits = 0
		}
		if f.IsBitField {
			l.placeBitField(f)
		} else {
			l.placeField(f)
		}
		c.DataSize = max(c.DataSize, l.dataEnd())
	}
	c.Empty = !c.Dynamic && !slices.ContainsFunc(c.Bases, func(b *Base) bool { return !b.Class.Empty }) &&
		!slices.ContainsFunc(c.Fields, func(f *Field) bool { return !f.TakesNoSpace() })
	c.hasEmptyParts = c.hasEmptyParts || c.Empty
	c.Size, c.Align = max(c.Size, c.DataSize, l.dataEnd()), max(c.Align, c.MinAlign)
	c.BaseSize, c.BaseAlign = c.Size, c.Align
	l.layOutVirtualBases()
	c.DataSize = max(c.DataSize, l.dataEnd())
	if c.Size = max(c.Size, c.DataSize); c.Size == 0 && cxx && c.Empty {
		c.Size = 1
	}
	if c.Size = AlignUp(c.Size, c.Align); c.IsPOD {
		c.DataSize, c.BaseSize = c.Size, c.Size
	}
	c.chooseAccessUnits()
}

func (l *layouter) dataEnd() int64 { return (l.dataBits + 7) / 8 }

func (l *layouter) collectVirtualBases(c *Class) {
	for _, b := range c.Bases {
		l.Dynamic = l.Dynamic || b.Virtual || b.Class.Dynamic
		if b.Virtual && l.virtualIndex(b.Class) < 0 {
			l.VirtualBases = append(l.VirtualBases, VirtualBase{Class: b.Class})
		}
		if b.Class.PrimaryIsVirtual {
			if l.claimed == nil {
				l.claimed = map[*Class]bool{}
			}
			l.claimed[b.Class.Primary] = true
		}
		if len(b.Class.VirtualBases) > 0 {
			l.collectVirtualBases(b.Class)
		}
	}
}

func (l *layouter) choosePrimary() {
	if len(l.VirtualBases) > 0 {
		l.placed = map[*Class]bool{}
	}
	for _, b := range l.Bases {
		if !b.Virtual && b.Class.Dynamic {
			l.Primary = b.Class
			return
		}
	}
	for _, v := range l.VirtualBases {
		if v.Class.isNearlyEmpty() && (l.Primary == nil || l.claimed[l.Primary] && !l.claimed[v.Class]) {
			l.Primary, l.PrimaryIsVirtual = v.Class, true
		}
	}
}

func (l *layouter) layOutBases() {
	switch {
	case l.Primary != nil:
		l.placed = orEmpty(l.placed)
		l.placed[l.Primary] = l.PrimaryIsVirtual
		l.placeBase(l.Primary)
	case l.Dynamic:
		l.dataBits, l.Align = 8*pointerSize, l.limited(pointerSize, l.Packed)
	}
	for _, b := range l.Bases {
		if !b.Virtual && (b.Class != l.Primary || l.PrimaryIsVirtual) {
			b.Offset = l.placeBase(b.Class)
		}
	}
}

func orEmpty[K comparable](m map[K]bool) map[K]bool {
	if m == nil {
		return map[K]bool{}
	}
	return m
}

func (l *layouter) layOutVirtualBases() {
	for i, v := range l.VirtualBases {
		if !l.claimed[v.Class] && !l.placed[v.Class] {
			l.VirtualBases[i].Offset = l.placeBase(v.Class)
		}
	}
	if len(l.claimed) > 0 {
		for again := true; again; {
			again = l.placeClaimed(l.Class, 0)
		}
	}
}

// placeClaimed puts each claimed virtual base where the first class that claims it lies.
func (l *layouter) placeClaimed(c *Class, offset int64) (changed bool) {
	if c.PrimaryIsVirtual && !l.placed[c.Primary] {
		l.placed[c.Primary], l.VirtualBases[l.virtualIndex(c.Primary)].Offset, changed = true, offset, true
	}
	for _, b := range c.Bases {
		switch {
		case !b.Virtual:
			changed = l.placeClaimed(b.Class, offset+b.Offset) || changed
		case l.placed[b.Class] || !l.claimed[b.Class]:
			changed = l.placeClaimed(b.Class, l.VirtualOffset(b.Class)) || changed
		}
	}
	return changed
}

// limited applies the packed attribute and #pragma pack to an alignment.
func (l *layouter) limited(align int64, packed bool) int64 {
	if packed {
		return 1
	}
	if l.MaxFieldAlign != 0 {
		return min(align, l.MaxFieldAlign)
	}
	return align
}

func (l *layouter) placeBase(base *Class) int64 {
	align := l.limited(base.BaseAlign, false)
	offset := l.freeOffset(base.Type, false, base.Empty, align)
	if l.Align = max(l.Align, align); base.Empty {
		l.Size = max(l.Size, offset+base.Size)
	} else {
		l.dataBits = 8 * (offset + base.BaseSize)
	}
	return offset
}

func (l *layouter) placeField(f *Field) {
	packs := f.Packed || l.Packed && (f.Type.Innermost().Class == nil || f.Type.Innermost().Class.IsPOD || f.Type.Innermost().Class.Packed)
	align := l.limited(max(l.limited(f.Type.Align(), packs), f.Alignment), false)
	if !l.IsUnion() {
		f.Offset = l.freeOffset(f.Type, true, f.TakesNoSpace(), align)
	}
	size := f.Type.Size()
	l.Align, l.Size = max(l.Align, align), max(l.Size, f.Offset+size)
	if f.NoUniqueAddress && f.Type.Kind == Record {
		size = max(f.Type.Class.DataSize, f.Type.Class.BaseSize)
	}
	if !f.TakesNoSpace() {
		l.dataBits = 8 * (f.Offset + size)
	}
}

// freeOffset returns the first place where no two empty parts of one type would share an address.
func (l *layouter) freeOffset(t *Type, complete, mayOverlap bool, align int64) int64 {
	conflicts := func(offset int64) bool {
		return l.empties != nil && !eachEmptyPart(t, offset, complete, l.lastEmpty, func(p emptyPart) bool { return !l.empties[p] })
	}
	offset := int64(0)
	if !mayOverlap || conflicts(0) {
		for offset = AlignUp(l.dataEnd(), align); conflicts(offset); {
			offset += align
		}
	}
	// A later part starts at zero or after the data, so it can meet only what lies near those.
	const reach = 256
	eachEmptyPart(t, offset, complete, offset+reach, func(p emptyPart) bool {
		l.empties, l.hasEmptyParts, l.lastEmpty = orEmpty(l.empties), true, max(l.lastEmpty, p.offset)
		l.empties[p] = true
		return true
	})
	return offset
}

// eachEmptyPart visits the empty classes in an object, up to a limit, while visit returns true.
func eachEmptyPart(t *Type, offset int64, complete bool, limit int64, visit func(emptyPart) bool) bool {
	c := t.Innermost().Class
	if c == nil || !c.hasEmptyParts || offset > limit {
		return true
	}
	ok := true
	if t.Kind == Array {
		for at := offset; ok && at < offset+t.Size() && at <= limit; at += c.Size {
			ok = eachEmptyPart(c.Type, at, true, limit, visit)
		}
		return ok
	}
	ok = !c.Empty || visit(emptyPart{c, offset})
	for _, b := range c.Bases {
		ok = ok && (b.Virtual || eachEmptyPart(b.Class.Type, offset+b.Offset, false, limit, visit))
	}
	for _, v := range c.VirtualBases {
		ok = ok && (!complete || eachEmptyPart(v.Class.Type, offset+v.Offset, false, limit, visit))
	}
	for _, f := range c.Fields {
		ok = ok && eachEmptyPart(f.Type, offset+f.Offset, true, limit, visit)
	}
	return ok
}

// placeBitField leaves the position in Shift, counted from the start of the class.
func (l *layouter) placeBitField(f *Field) {
	packed, at := f.Packed || l.Packed, l.dataBits
	typeBits, typeAlign := 8*f.Type.Size(), f.Type.Align()
	align := max(l.limited(typeAlign, packed && l.MaxFieldAlign == 0), l.limited(f.Alignment, false))
	switch {
	case f.Width == 0:
		at = AlignUp(at, 8*max(typeAlign, f.Alignment))
	case !packed && l.MaxFieldAlign == 0 && at%(8*align)+f.Width > typeBits:
		at = AlignUp(at, 8*align)
	case f.Alignment != 0:
		at = AlignUp(at, 8*l.limited(f.Alignment, false))
	}
	if f.Name != 0 {
		l.Align = max(l.Align, align)
	}
	f.Shift, l.dataBits = at, at+f.Width
}

// chooseAccessUnits groups neighbouring bit-fields into the integers that they are read and written through.
// A unit never reaches into another member, which a different thread may be writing.
func (c *Class) chooseAccessUnits() {
	for start := 0; start < len(c.Fields); {
		first := c.Fields[start]
		if start++; !first.IsBitField {
			continue
		}
		offset, endBit, run := first.Shift/8, first.Shift+first.Width, []*Field{first}
		for ; start < len(c.Fields) && !c.IsUnion() && first.Width > 0; start++ {
			f := c.Fields[start]
			if !f.IsBitField || f.Width == 0 || f.Shift >= AlignUp(endBit, 8) && (f.Shift != endBit || f.Shift+f.Width > 8*offset+32) {
				break
			}
			run, endBit = append(run, f), f.Shift+f.Width
		}
		unit, limit := (endBit+7)/8-offset, c.nextData(start)
		for wider := int64(1); wider <= 8; wider *= 2 {
			if wider >= unit && offset+wider <= limit && unit > 0 {
				unit = wider
				break
			}
		}
		for _, f := range run {
			f.Offset, f.Shift, f.Unit = offset, f.Shift-8*offset, unit
		}
	}
}

// nextData returns the offset of the first byte that belongs to the fields from index on, or to another object.
func (c *Class) nextData(index int) int64 {
	for _, f := range c.Fields[index:] {
		switch {
		case c.IsUnion() || f.TakesNoSpace():
		case f.IsBitField:
			return f.Shift / 8
		default:
			return f.Offset
		}
	}
	return min(c.DataSize, c.BaseSize)
}
