package tree

import (
	"slices"
	"sort"
)

// Besides its bytes, an Object knows which of them hold a value, and which member of each union in it is active.

// State is what a range of bytes holds.
type State uint8

// The states. [basic.indet], [basic.life]
const (
	Valued        State = iota
	Indeterminate       // padding, or an object that has not been initialized
	Absent              // no object: its lifetime has not begun, or has ended
)

// Gap is a range of bytes that hold no value.
type Gap struct {
	Start, End int64
	State      State
}

// ActiveMember is the member in use of the union at an offset. A union that has no such record has no active member if
// it is all gaps, and otherwise its first, as after zero-initialization.
type ActiveMember struct {
	Offset int64
	Field  *Field
}

// GapsIn returns the gaps that overlap a range of bytes.
func (o *Object) GapsIn(offset, size int64) []Gap {
	if len(o.Gaps) == 0 || size == 0 {
		return nil
	}
	first, end := o.gapsBetween(offset, offset+size)
	return o.Gaps[first:end]
}

func (o *Object) gapsBetween(start, stop int64) (first, end int) {
	first = sort.Search(len(o.Gaps), func(i int) bool { return o.Gaps[i].End > start })
	end = first
	for end < len(o.Gaps) && o.Gaps[end].Start < stop {
		end++
	}
	return first, end
}

// IsAll reports whether a whole range of bytes is in a state other than Valued.
func (o *Object) IsAll(state State, offset, size int64) bool {
	gaps := o.GapsIn(offset, size)
	return len(gaps) == 1 && gaps[0].State == state && gaps[0].Start <= offset && gaps[0].End >= offset+size
}

// HasValueIn reports whether any byte of a range holds a value.
func (o *Object) HasValueIn(offset, size int64) bool {
	end := offset + size
	for _, gap := range o.GapsIn(offset, size) {
		size -= min(gap.End, end) - max(gap.Start, offset)
	}
	return size > 0
}

// Mark puts a range of bytes in a state.
func (o *Object) Mark(state State, offset, size int64) {
	if size == 0 || state == Valued && len(o.Gaps) == 0 {
		return
	}
	// The gaps that touch the range are replaced with at most three.
	marked := Gap{offset, offset + size, state}
	first, end := o.gapsBetween(marked.Start-1, marked.End+1)
	var room [3]Gap
	gaps := room[:0]
	if first < end && o.Gaps[first].Start < marked.Start {
		gaps = append(gaps, Gap{o.Gaps[first].Start, marked.Start, o.Gaps[first].State})
	}
	if state != Valued {
		gaps = appendGap(gaps, marked)
	}
	if first < end && o.Gaps[end-1].End > marked.End {
		gaps = appendGap(gaps, Gap{marked.End, o.Gaps[end-1].End, o.Gaps[end-1].State})
	}
	o.Gaps = slices.Replace(o.Gaps, first, end, gaps...)
}

func appendGap(gaps []Gap, gap Gap) []Gap {
	if last := len(gaps) - 1; last >= 0 && gaps[last].End == gap.Start && gaps[last].State == gap.State {
		gaps[last].End = gap.End
		return gaps
	}
	return append(gaps, gap)
}

// activeBetween returns the indices of the records for the unions that start in a range of bytes.
func (o *Object) activeBetween(start, stop int64) (first, end int) {
	first = sort.Search(len(o.Active), func(i int) bool { return o.Active[i].Offset >= start })
	end = first
	for end < len(o.Active) && o.Active[end].Offset < stop {
		end++
	}
	return first, end
}

// ActiveIn returns the records for the unions that start in a range of bytes.
func (o *Object) ActiveIn(offset, size int64) []ActiveMember {
	first, end := o.activeBetween(offset, offset+size)
	return o.Active[first:end]
}

// ActiveMemberOf returns the active member of the union at an offset, or nil.
func (o *Object) ActiveMemberOf(union *Class, offset int64) *Field {
	for _, active := range o.ActiveIn(offset, 1) {
		if active.Field.Owner() == union {
			return active.Field
		}
	}
	if !o.HasValueIn(offset, union.Size) {
		return nil
	}
	return union.FirstMember()
}

// FirstMember returns the first field that is no padding, or nil.
func (c *Class) FirstMember() *Field {
	for _, f := range c.Fields {
		if !f.IsPadding() {
			return f
		}
	}
	return nil
}

// Activate makes f the active member of its union at an offset, whose old contents are gone.
func (o *Object) Activate(f *Field, offset int64) {
	union := f.Owner()
	o.Reset(Indeterminate, union.Type, offset, union.Size)
	o.record(ActiveMember{offset, f})
}

func (o *Object) record(active ActiveMember) {
	_, end := o.activeBetween(active.Offset, active.Offset+1)
	o.Active = slices.Insert(o.Active, end, active)
}

// Reset fills the size bytes of a subobject of type t with zeros, and puts them in a state.
func (o *Object) Reset(state State, t *Type, offset, size int64) {
	o.Clear(offset, size)
	o.setState(state, t, offset, size)
}

func (o *Object) setState(state State, t *Type, offset, size int64) {
	o.Mark(state, offset, size)
	if len(o.Active) > 0 && t.LivesInMemory() {
		first, end := o.activeBetween(offset, offset+size)
		kept := slices.DeleteFunc(o.Active[first:end], func(a ActiveMember) bool { return a.liesIn(t, offset) })
		o.Active = slices.Delete(o.Active, first+len(kept), end)
	}
}

// liesIn tells a union within a subobject of type t from one that starts at the same offset and is around it.
func (a ActiveMember) liesIn(t *Type, offset int64) bool {
	return a.Offset > offset || startsWith(t, a.Field.Owner())
}

func startsWith(t *Type, union *Class) bool {
	class := t.Innermost().Class
	if class == nil || class == union {
		return class == union
	}
	isFirstField := func(f *Field) bool { return f.Offset == 0 && startsWith(f.Type, union) }
	isFirstBase := func(b *Base) bool { return b.Offset == 0 && startsWith(b.Class.Type, union) }
	return slices.ContainsFunc(class.Fields, isFirstField) || slices.ContainsFunc(class.Bases, isFirstBase)
}

// CopyState makes the size bytes of a subobject of type t as valued, and its unions as active, as those of from.
// It follows Copy.
func (o *Object) CopyState(t *Type, offset int64, from *Object, start, size int64) {
	gaps := from.GapsIn(start, size)
	actives := from.ActiveIn(start, size)
	if o == from {
		gaps = slices.Clone(gaps)
		actives = slices.Clone(actives)
	}
	o.setState(Valued, t, offset, size)
	for _, gap := range gaps {
		first := max(gap.Start, start)
		o.Mark(gap.State, offset+first-start, min(gap.End, start+size)-first)
	}
	for _, active := range actives {
		if active.liesIn(t, start) {
			o.record(ActiveMember{offset + active.Offset - start, active.Field})
		}
	}
}
