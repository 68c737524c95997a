package tree

import "slices"

// Spelling is how a declaration qualified a name in its signature. Symbols show that,
// but it is no part of a term's identity: a redeclaration may spell the name otherwise.
type Spelling struct {
	Qualifiers int  // the names before the last
	Global     bool // it starts with ::
}

// NoteSpelling records how the interned NameTerm t is written from the declaration with an order on.
// A NameTerm has no operands, so the notes are kept in their place.
func (t *Term) NoteSpelling(s Spelling, order int32) {
	note := Arg{Expanded: s.Global, Value: Value{Lo: uint64(s.Qualifiers), Hi: uint64(order)}}
	if t.Operands == nil {
		t.Operands = &Args{List: []Arg{note}}
	} else if spellingIn(t.Operands.List[len(t.Operands.List)-1]) != s {
		t.Operands.List = append(t.Operands.List, note)
	}
}

// SpellingAt returns how the declaration with an order wrote the qualified NameTerm t.
func (t *Term) SpellingAt(order int32) Spelling {
	for _, note := range slices.Backward(t.Operands.List) {
		if int32(note.Value.Hi) < order {
			return spellingIn(note)
		}
	}
	return spellingIn(t.Operands.List[0])
}

func spellingIn(note Arg) Spelling { return Spelling{int(note.Value.Lo), note.Expanded} }
