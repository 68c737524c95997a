package tree

import (
	"math/bits"
	"slices"
)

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

	hasEmptyParts bool // it is, or holds, an empty class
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

// isNearlyEmpty reports whether c has no data but its pointer to a virtual table, virtual bases aside.
func (c *Class) isNearlyEmpty() bool { return c.Dynamic && c.BaseSize == pointerSize }

const pointerSize = 8

// AlignUp rounds n up to a multiple of align.
func AlignUp(n, align int64) int64 { return (n + align - 1) / align * align }

// emptyPart is a subobject of an empty class. It takes no space, but two of one type may not share an address:
//
//	struct E {};
//	struct S : E { E e; };  // e is at offset 1
type emptyPart struct {
	class  *Class
	offset int64
}

// layouter is the state of laying out one class.
type layouter struct {
	*Class
	dataBits  int64 // the end of the data so far
	paddedEnd int64 // of the fields with all their tail padding, in bytes
	empties   map[emptyPart]bool
	// lastEmpty is the highest offset of an empty part, beyond which nothing can conflict.
	lastEmpty int64
	// claimed are the virtual bases that share the place of a class that has them as its primary base.
	claimed map[*Class]bool
	// guests lists those for each base that holds the claiming class, with their offsets in that base.
	guests map[placedBase][]VirtualBase
}

// placedBase is a base that is given an offset as a whole: a direct one that is not virtual, or any virtual one.
type placedBase struct {
	class     *Class
	isVirtual bool
}

// LayOut computes the layout of a class whose members are all known, by the steps of section 2.4 of the ABI.
// In C an empty struct has no size.
func (c *Class) LayOut(cxx bool) {
	l := layouter{Class: c}
	c.Layout = Layout{Align: 1, Dynamic: len(c.Virtuals) > 0}
	l.collectVirtualBases(c)
	l.choosePrimary()
	l.assignGuests()

	// All that a derived class takes over comes first: the bases that are not virtual, and the fields.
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
	c.Empty = c.holdsNothing()
	if c.Empty {
		c.hasEmptyParts = true
	}
	c.Size = max(c.Size, c.DataSize, l.dataEnd())
	c.Align = max(c.Align, c.MinAlign)
	c.BaseSize, c.BaseAlign = c.Size, c.Align

	l.layOutVirtualBases()
	c.DataSize = max(c.DataSize, l.dataEnd())
	c.Size = max(c.Size, c.DataSize, l.paddedEnd)
	if c.Size == 0 && cxx && c.Empty {
		c.Size = 1
	}
	c.Size = AlignUp(c.Size, c.Align)
	if c.IsPOD {
		// C code may copy the tail padding too, so a derived class cannot use it.
		c.DataSize = c.Size
		c.BaseSize = c.Size
	}
	c.chooseAccessUnits()
}

func (c *Class) holdsNothing() bool {
	return !c.Dynamic &&
		!slices.ContainsFunc(c.Bases, func(b *Base) bool { return !b.Class.Empty }) &&
		!slices.ContainsFunc(c.Fields, func(f *Field) bool { return !f.TakesNoSpace() })
}

func (l *layouter) dataEnd() int64 { return (l.dataBits + 7) / 8 }

// collectVirtualBases lists those of c, and notes the ones that a base has claimed.
func (l *layouter) collectVirtualBases(c *Class) {
	for _, b := range c.Bases {
		if b.Virtual || b.Class.Dynamic {
			l.Dynamic = true
		}
		if b.Virtual && l.virtualIndex(b.Class) < 0 {
			l.VirtualBases = append(l.VirtualBases, VirtualBase{Class: b.Class})
		}
		if b.Class.PrimaryIsVirtual {
			addTo(&l.claimed, b.Class.Primary)
		}
		if len(b.Class.VirtualBases) > 0 {
			l.collectVirtualBases(b.Class)
		}
	}
}

// choosePrimary takes the first dynamic base that is not virtual. Failing that it takes the first nearly empty
// virtual one, and prefers one that no other base has claimed.
func (l *layouter) choosePrimary() {
	for _, b := range l.Bases {
		if !b.Virtual && b.Class.Dynamic {
			l.Primary = b.Class
			return
		}
	}
	for _, v := range l.VirtualBases {
		isBetter := l.Primary == nil || l.claimed[l.Primary] && !l.claimed[v.Class]
		if isBetter && v.Class.isNearlyEmpty() {
			l.Primary = v.Class
			l.PrimaryIsVirtual = true
		}
	}
}

// layOutBases places the primary base or the class's own pointer to a virtual table, and then the other bases that
// are not virtual.
func (l *layouter) layOutBases() {
	switch {
	case l.Primary != nil:
		l.placeBase(placedBase{l.Primary, l.PrimaryIsVirtual})
	case l.Dynamic:
		l.dataBits = 8 * pointerSize
		l.Align = l.limited(pointerSize, l.Packed)
	}
	for _, b := range l.Bases {
		isPrimary := b.Class == l.Primary && !l.PrimaryIsVirtual
		if !b.Virtual && !isPrimary {
			b.Offset = l.placeBase(placedBase{b.Class, false})
		}
	}
}

// addTo adds to a set, which it makes on first use: most classes need none.
func addTo[K comparable](set *map[K]bool, key K) {
	if *set == nil {
		*set = map[K]bool{}
	}
	(*set)[key] = true
}

func (l *layouter) layOutVirtualBases() {
	for i, v := range l.VirtualBases {
		isPrimary := v.Class == l.Primary && l.PrimaryIsVirtual
		if !l.claimed[v.Class] && !isPrimary {
			l.VirtualBases[i].Offset = l.placeBase(placedBase{v.Class, true})
		}
	}
}

// assignGuests gives each claimed virtual base to the first class that claims it, in inheritance graph order.
func (l *layouter) assignGuests() {
	if l.claimed == nil {
		return
	}
	l.guests = map[placedBase][]VirtualBase{}
	isTaken := map[*Class]bool{l.Primary: l.PrimaryIsVirtual}
	isSeen := map[*Class]bool{}
	var visitBases func(c *Class, host placedBase, offset int64)
	visitBases = func(c *Class, host placedBase, offset int64) {
		for _, b := range c.Bases {
			inner, at := host, offset+b.Offset
			if b.Virtual || c == l.Class {
				inner, at = placedBase{b.Class, b.Virtual}, 0
			}
			if b.Virtual && isSeen[b.Class] {
				continue
			}
			isSeen[b.Class] = isSeen[b.Class] || b.Virtual
			if primary := b.Class.Primary; b.Class.PrimaryIsVirtual && !isTaken[primary] {
				isTaken[primary] = true
				l.guests[inner] = append(l.guests[inner], VirtualBase{primary, at})
			}
			visitBases(b.Class, inner, at)
		}
	}
	visitBases(l.Class, placedBase{}, 0)
}

// guestsOf returns the virtual bases that lie in a base, with their own guests.
func (l *layouter) guestsOf(host placedBase) []VirtualBase {
	guests := slices.Clip(l.guests[host])
	for _, guest := range l.guests[host] {
		for _, inner := range l.guestsOf(placedBase{guest.Class, true}) {
			guests = append(guests, VirtualBase{inner.Class, guest.Offset + inner.Offset})
		}
	}
	return guests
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

func (l *layouter) placeBase(host placedBase) int64 {
	base, guests := host.class, l.guestsOf(host)
	align := l.limited(base.BaseAlign, false)
	offset := l.freeOffset(base.Type, guests, base.Empty, align)
	for _, guest := range guests {
		l.VirtualBases[l.virtualIndex(guest.Class)].Offset = offset + guest.Offset
	}
	l.Align = max(l.Align, align)
	if base.Empty {
		l.Size = max(l.Size, offset+base.Size)
	} else {
		l.dataBits = 8 * (offset + base.BaseSize)
	}
	return offset
}

func (l *layouter) placeField(f *Field) {
	// As in GCC, a packed class does not pack a member whose class is no POD.
	class := f.Type.Innermost().Class
	canBePacked := class == nil || class.IsPOD || class.Packed
	align := l.limited(f.Type.Align(), f.Packed || l.Packed && canBePacked)
	// An aligned attribute wins over packed, and #pragma pack over both.
	align = l.limited(max(align, f.Alignment), false)
	if !l.IsUnion() {
		f.Offset = l.freeOffset(f.Type, virtualBasesOf(f.Type), f.TakesNoSpace(), align)
	}
	size := f.Type.Size()
	l.Align = max(l.Align, align)
	if f.TakesNoSpace() {
		l.Size = max(l.Size, f.Offset+size)
		return
	}
	l.paddedEnd = max(l.paddedEnd, f.Offset+size)
	if f.NoUniqueAddress && f.Type.Kind == Record {
		// The next field may use its tail padding, and so may a derived class.
		size = max(f.Type.Class.DataSize, f.Type.Class.BaseSize)
	}
	l.dataBits = 8 * (f.Offset + size)
}

// freeOffset returns the first place where no two empty parts of one type would share an address, and takes it.
// virtuals are the virtual bases that lie in the object, and mayOverlap says that it can lie on top of others, at 0.
func (l *layouter) freeOffset(t *Type, virtuals []VirtualBase, mayOverlap bool, align int64) int64 {
	isFree := func(p emptyPart) bool { return !l.empties[p] }
	fits := func(offset int64) bool {
		return l.empties == nil || eachEmptyPart(t, offset, virtuals, l.lastEmpty, isFree)
	}
	offset := int64(0)
	if !mayOverlap || !fits(0) {
		offset = AlignUp(l.dataEnd(), align)
		for !fits(offset) {
			offset += align
		}
	}
	// A later part starts at zero or after the data, so it can meet only what lies near those.
	const reach = 256
	eachEmptyPart(t, offset, virtuals, offset+reach, func(p emptyPart) bool {
		addTo(&l.empties, p)
		l.lastEmpty = max(l.lastEmpty, p.offset)
		l.hasEmptyParts = true
		return true
	})
	return offset
}

// eachEmptyPart visits the empty classes in an object, up to a limit. It stops and returns false when visit does.
func eachEmptyPart(t *Type, offset int64, virtuals []VirtualBase, limit int64, visit func(emptyPart) bool) bool {
	c := t.Innermost().Class
	if c == nil || !c.hasEmptyParts || offset > limit {
		return true
	}
	if t.Kind == Array {
		for at := offset; at < offset+t.Size() && at <= limit; at += c.Size {
			if !eachEmptyPart(c.Type, at, c.VirtualBases, limit, visit) {
				return false
			}
		}
		return true
	}
	if c.Empty && !visit(emptyPart{c, offset}) {
		return false
	}
	for _, b := range c.Bases {
		if !b.Virtual && !eachEmptyPart(b.Class.Type, offset+b.Offset, nil, limit, visit) {
			return false
		}
	}
	for _, v := range virtuals {
		if !eachEmptyPart(v.Class.Type, offset+v.Offset, nil, limit, visit) {
			return false
		}
	}
	for _, f := range c.Fields {
		if !eachEmptyPart(f.Type, offset+f.Offset, virtualBasesOf(f.Type), limit, visit) {
			return false
		}
	}
	return true
}

// virtualBasesOf returns those of a complete object of type t.
func virtualBasesOf(t *Type) []VirtualBase {
	if t.Kind != Record {
		return nil
	}
	return t.Class.VirtualBases
}

// placeBitField follows the System V ABI. It leaves the position in Shift, counted from the start of the class,
// for chooseAccessUnits to divide up.
func (l *layouter) placeBitField(f *Field) {
	if f.Excess > 0 {
		l.placeWideBitField(f)
		return
	}
	packed := f.Packed || l.Packed
	underPragma := l.MaxFieldAlign != 0
	typeAlign := f.Type.Align()
	askedAlign := l.limited(f.Alignment, false)
	align := max(l.limited(typeAlign, packed && !underPragma), askedAlign)

	at := l.dataBits
	straddles := at%(8*align)+f.Width > 8*f.Type.Size()
	switch {
	case f.Width == 0:
		// "int : 0" only moves on to the next int, packed or not.
		at = AlignUp(at, 8*max(typeAlign, f.Alignment))
	case straddles && !packed && !underPragma:
		at = AlignUp(at, 8*align)
	case f.Alignment != 0:
		at = AlignUp(at, 8*askedAlign)
	}
	if !f.IsPadding() {
		l.Align = max(l.Align, align)
	}
	f.Shift = at
	l.dataBits = at + f.Width
}

// placeWideBitField aligns one that is wider than its type like the largest standard integer that fits in it.
func (l *layouter) placeWideBitField(f *Field) {
	const largestInteger = 8
	width := f.Width + f.Excess
	align := min(int64(1)<<(bits.Len64(uint64(width/8))-1), largestInteger)
	l.Align = max(l.Align, align)
	f.Shift = AlignUp(l.dataBits, 8*align)
	l.dataBits = f.Shift + width
}

// chooseAccessUnits groups neighbouring bit-fields into the integers that they are read and written through.
// A unit never reaches into another member, which a different thread may be writing.
func (c *Class) chooseAccessUnits() {
	for start := 0; start < len(c.Fields); {
		if !c.Fields[start].IsBitField {
			start++
			continue
		}
		end := c.endOfAccessUnit(start)
		run := c.Fields[start:end]
		first, last := run[0], run[len(run)-1]
		offset := first.Shift / 8
		size := (last.Shift+last.Width+7)/8 - offset

		// A power of two is one load, if there is room for it.
		if size > 0 && size <= 8 {
			if wider := int64(1) << bits.Len64(uint64(size-1)); offset+wider <= c.nextData(end) {
				size = wider
			}
		}
		for _, f := range run {
			f.Offset = offset
			f.Shift -= 8 * offset
			f.Unit = size
		}
		start = end
	}
}

// endOfAccessUnit returns the index of the first field that does not share a unit with the bit-field at start.
func (c *Class) endOfAccessUnit(start int) int {
	const registerBits = 32
	first := c.Fields[start]
	end := start + 1
	if c.IsUnion() || first.Width == 0 {
		return end
	}
	for ; end < len(c.Fields); end++ {
		f, before := c.Fields[end], c.Fields[end-1]
		if !f.IsBitField || f.Width == 0 {
			break
		}
		endBit := before.Shift + before.Width
		sharesByte := f.Shift < AlignUp(endBit, 8)
		fitsRegister := f.Shift == endBit && f.Shift+f.Width <= first.Shift/8*8+registerBits
		if !sharesByte && !fitsRegister {
			break
		}
	}
	return end
}

// nextData returns the offset of the first byte that belongs to the fields from index on, or to another object.
func (c *Class) nextData(index int) int64 {
	for _, f := range c.Fields[index:] {
		if c.IsUnion() || f.TakesNoSpace() {
			continue
		}
		if f.IsBitField {
			return f.Shift / 8
		}
		return f.Offset
	}
	return min(c.DataSize, c.BaseSize)
}
