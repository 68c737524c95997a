package emit

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// variableWriter declares variables, each after those whose addresses it holds.
type variableWriter struct {
	*module
	text      []byte
	isWritten map[*ir.Global]bool
}

// image is the first value of a variable: its bytes, apart from any zeros at the end, and the addresses among them.
type image struct {
	bytes     []byte
	addresses []relocation
}

type relocation struct {
	offset, size int64
	address      string
}

func (w *variableWriter) write(g *ir.Global) {
	if w.isWritten[g] {
		return
	}
	w.isWritten[g] = true
	if g.AliasOf != nil {
		refuse(0, "PTX has no aliases of variables, as '%s' is", g.Name)
	}
	var first image
	if g.Init != nil && g.Space() != target.Shared {
		g.Init.VisitSymbols(func(s *ir.Symbol) {
			if s.Global != nil {
				w.write(s.Global)
			}
		})
		w.draw(&first, g.Init, 0)
		first.bytes = bytes.TrimRight(first.bytes, "\x00")
	}

	space := g.Space()
	if space == target.Generic {
		space = target.Global
	}
	size, align := w.SizeOf(g.Content), g.Align
	if align == 0 {
		align = w.AlignOf(g.Content)
	}
	w.text = appendAll(w.text, linkageOf(&g.Symbol), spaceName(space), when(g.Managed, " .attribute(.managed)"))
	w.text = strconv.AppendInt(append(w.text, " .align "...), align, 10)
	name := spell(&g.Symbol)
	isUnaligned := func(r relocation) bool { return r.offset%8 != 0 || r.size != 8 }
	switch t := g.Content; {
	case !isComposite(t) && size <= 8 && !slices.ContainsFunc(first.addresses, isUnaligned):
		w.writeScalar(name, t, first)
	case size == 0 && g.Init == nil:
		w.text = appendAll(w.text, " .b8 ", name, "[]")
	case first.addresses != nil && size%8 == 0 && align >= 8 && !slices.ContainsFunc(first.addresses, isUnaligned):
		w.writeArray(name, size, 8, first)
	default:
		w.writeArray(name, max(size, 1), 1, first)
	}
	w.text = append(w.text, ";\n"...)
}

func (w *variableWriter) writeScalar(name string, t *ir.Type, first image) {
	bits := 8 * w.SizeOf(t)
	c := integerClass(bits)
	if t == ir.F32 || t == ir.F64 {
		c = classOf(t)
	}
	w.text = appendAll(w.text, " ", memoryType(c, bits, unsigned), " ", name)
	switch {
	case first.addresses != nil:
		w.text = appendAll(w.text, " = ", first.addresses[0].address)
	case len(first.bytes) == 0:
	case c == f32 || c == f64:
		w.text = appendNumber(append(w.text, " = "...), immediate(c, int64(first.number(0, 8))))
	default:
		w.text = strconv.AppendUint(append(w.text, " = "...), first.number(0, 8), 10)
	}
}

// writeArray writes elements of 1 or 8 bytes. In an array of bytes, a mask picks each from an address.
func (w *variableWriter) writeArray(name string, size, unit int64, first image) {
	w.text = appendAll(w.text, when(unit == 8, " .u64 "), when(unit == 1 && first.addresses == nil, " .b8 "))
	w.text = appendAll(w.text, when(unit == 1 && first.addresses != nil, " .u8 "), name, "[")
	w.text = append(strconv.AppendInt(w.text, size/unit, 10), ']')
	addresses := first.addresses
	offset := int64(0)
	for ; offset < int64(len(first.bytes)) || len(addresses) > 0; offset += unit {
		w.text = appendAll(w.text, when(offset == 0, " = {"), when(offset > 0, ", "))
		if len(addresses) == 0 || addresses[0].offset > offset {
			w.text = strconv.AppendUint(w.text, first.number(offset, unit), 10)
			continue
		}
		r := addresses[0]
		if unit == 1 {
			w.text = fmt.Appendf(w.text, "0x%X(%s)", uint64(0xff)<<(8*(offset-r.offset)), r.address)
		} else {
			w.text = append(w.text, r.address...)
		}
		if offset+unit == r.offset+r.size {
			addresses = addresses[1:]
		}
	}
	w.text = append(w.text, when(offset > 0, "}")...)
}

func (m image) number(offset, size int64) uint64 {
	var word [8]byte
	copy(word[:size], m.bytes[min(offset, int64(len(m.bytes))):])
	return binary.LittleEndian.Uint64(word[:])
}

// put adds bytes, which lie after all that the image has.
func (m *image) put(offset int64, data []byte) {
	m.bytes = append(m.bytes, make([]byte, offset-int64(len(m.bytes)))...)
	m.bytes = append(m.bytes, data...)
}

func (m *module) draw(into *image, v *ir.Value, offset int64) {
	size := m.AccessSize(v.Type)
	switch v.Op {
	case ir.OpZero, ir.OpUndef, ir.OpPoison:
	case ir.OpData:
		into.put(offset, []byte(v.Aux.(ir.Text)))
	case ir.OpAggregate:
		for i, part := range v.Args {
			if v.Type.Kind == ir.KindStruct {
				m.draw(into, part, offset+m.OffsetOf(v.Type, int64(i)))
			} else {
				m.draw(into, part, offset+int64(i)*m.SizeOf(part.Type))
			}
		}
	default:
		if v.Op == ir.OpConst && size > 8 {
			data := v.Unsigned().FillBytes(make([]byte, size))
			slices.Reverse(data)
			into.put(offset, data)
			return
		}
		symbol, n := m.evaluate(v)
		if symbol == "" {
			var word [8]byte
			binary.LittleEndian.PutUint64(word[:], uint64(n))
			into.put(offset, word[:min(size, 8)])
			return
		}
		if n != 0 {
			symbol += "+" + strconv.FormatInt(n, 10)
		}
		into.addresses = append(into.addresses, relocation{offset, min(size, 8), symbol})
	}
}

// evaluate returns a scalar constant as an address, which may be "", plus a number.
func (m *module) evaluate(v *ir.Value) (address string, n int64) {
	switch v.Op {
	case ir.OpConst:
		return "", extendNumber(v.AuxInt, v.Type.Bits, unsigned)
	case ir.OpZero, ir.OpUndef, ir.OpPoison:
		return "", 0
	case ir.OpAddr:
		return spell(v.Symbol()), 0
	case ir.OpBlockAddr:
		return "", blockAddress(v)
	}
	address, n = m.evaluate(v.Args[0])
	switch v.Op {
	case ir.OpIndex:
		return address, n + v.Args[1].AuxInt*m.SizeOf(v.AuxType())
	case ir.OpSpaceCast:
		if v.Type.Space == target.Generic && address != "" {
			return "generic(" + address + ")", n
		}
	case ir.OpSub:
		other, subtracted := m.evaluate(v.Args[1])
		if other == address {
			return "", n - subtracted
		}
		if other != "" {
			refuse(0, "PTX cannot initialize a variable with the distance from '%s' to '%s'", other, address)
		}
		return address, n - subtracted
	}
	return address, n
}
