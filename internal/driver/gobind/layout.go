package gobind

import (
	"fmt"
	"strconv"

	"gocc/internal/core/tree"
)

// goType has the size of the C++ type that it stands for, and an alignment that is at most that one's.
type goType struct {
	text  string
	align int64
}

func rawBytes(size int64) goType { return goType{fmt.Sprintf("[%d]byte", size), 1} }

func (g *generator) typeOf(t *tree.Type) goType {
	size := t.Size()
	sized := func(kind string) goType { return goType{kind + strconv.FormatInt(size*8, 10), size} }
	switch {
	case t.Kind == tree.Record:
		return g.class(t.Class)
	case t.Kind == tree.Array || t.IsVector():
		element := g.typeOf(t.Elem)
		if t.Elem.Size() > 0 && size%t.Elem.Size() == 0 {
			return goType{fmt.Sprintf("[%d]%s", size/t.Elem.Size(), element.text), element.align}
		}
	case size > 8:
		return rawBytes(size) // Go has no wider number
	case t.Kind == tree.Bool:
		return goType{"bool", 1}
	case t.IsIntegral() && !t.IsUnsigned():
		return sized("int")
	case t.IsFloating() && size >= 4:
		return sized("float")
	case t.IsScalar():
		return sized("uint") // an address on the device, or the bits of a half
	}
	return rawBytes(size)
}

type member struct {
	name   string
	t      *tree.Type
	offset int64
}

// class declares a struct of the fields. A class whose bytes those do not explain is an array of bytes.
func (g *generator) class(c *tree.Class) goType {
	if known, ok := g.structs[c]; ok {
		return known
	}
	t := rawBytes(c.Type.Size())
	if members, ok := g.members(c, 0, scope{}); ok {
		t = g.structOf(members, c.Type.Size(), c.Type.Align())
	}
	spelling := tree.Printer{Names: g.Names}.Type(c.Type)
	name := g.globals.declare(g.prefix+" "+spelling, "")
	fmt.Fprintf(&g.types, "// %s has the layout of %s.\ntype %[1]s %[3]s\n\n", name, spelling, t.text)
	g.structs[c] = goType{name, t.align}
	return g.structs[c]
}

// members returns the fields of a class at an offset, its bases' first, and whether they explain its bytes.
func (g *generator) members(c *tree.Class, offset int64, names scope) (members []member, ok bool) {
	if c.IsUnion() || c.Dynamic {
		return nil, false
	}
	for _, base := range c.Bases {
		inherited, ok := g.members(base.Class, offset+base.Offset, names)
		if !ok {
			return nil, false
		}
		members = append(members, inherited...)
	}
	for i, f := range c.Fields {
		mayShareBytes := f.IsBitField || f.NoUniqueAddress && !f.TakesNoSpace()
		if mayShareBytes {
			return nil, false
		}
		if !f.TakesNoSpace() && f.Type.Size() > 0 {
			name := names.declare(g.Names.Text(f.Name), "Field"+strconv.Itoa(i))
			members = append(members, member{name: name, t: f.Type, offset: offset + f.Offset})
		}
	}
	return members, true
}

// structOf writes all padding out. A member that Go would move, as in a packed struct, becomes bytes.
func (g *generator) structOf(members []member, size, alignLimit int64) goType {
	result := goType{text: "struct {\n", align: 1}
	end := int64(0) // of the members so far
	pad := func(to int64) {
		if to > end {
			result.text += "_ " + rawBytes(to-end).text + "\n"
		}
	}
	for _, m := range members {
		t := g.typeOf(m.t)
		if m.offset%t.align != 0 || t.align > alignLimit {
			t = rawBytes(m.t.Size())
		}
		pad(m.offset)
		result.text += fmt.Sprintf("%s %s // %s\n", m.name, t.text, tree.Printer{Names: g.Names}.Type(m.t))
		result.align = max(result.align, t.align)
		end = m.offset + m.t.Size()
	}
	pad(size)
	result.text += "}"
	return result
}
