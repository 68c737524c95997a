package eval

import (
	"cmp"
	"math"
	"strings"

	"gocc/internal/core/tree"
)

// onMemory evaluates the builtins for strings and memory. Those whose names start with w count in wide characters.
func (c *builtinCall) onMemory(name string) (tree.Value, bool) {
	unit := c.types.Basic(tree.UChar)
	if strings.HasPrefix(name, "w") {
		unit = c.types.Basic(tree.WChar)
	}
	limit := int64(math.MaxInt64)
	if len(c.args) == 3 {
		limit = int64(min(c.args[2].Lo, math.MaxInt64/8))
	}
	switch name {
	case "strlen", "wcslen":
		end := c.search(tree.Value{}, unit, limit, true)
		return tree.IntValue((end.Int() - c.args[0].Int()) / unit.Size()), true
	case "strchr", "wcschr", "memchr", "wmemchr":
		return c.search(c.args[1].Wrapped(unit), unit, limit, len(c.args) == 2), true
	case "strcmp", "strncmp", "wcscmp", "wcsncmp":
		return c.compareUnits(unit, limit, true), true
	case "memcmp", "bcmp", "wmemcmp":
		return c.compareUnits(unit, limit, false), true
	case "memcpy", "memmove", "wmemcpy", "wmemmove":
		return c.copyMemory(limit*unit.Size(), strings.HasSuffix(name, "move")), c.detail == ""
	}
	return tree.Value{}, false
}

func (c *builtinCall) unitAt(pointer tree.Value, index int64, unit *tree.Type) tree.Value {
	if p := c.paths.Of(pointer); p != nil && (p.Type.Size() != unit.Size() || !p.Type.IsIntegral()) {
		c.tolerate(c.x.At, c.x.Builtin.Name+" can only look at characters in a constant expression")
	}
	return c.load(c.advanced(pointer, index, unit.Size(), c.x.At), unit, c.x.At)
}

// search returns the address of the first unit that has a value, or null.
func (c *builtinCall) search(wanted tree.Value, unit *tree.Type, limit int64, endsAtZero bool) tree.Value {
	for i := int64(0); i < limit && c.failure == nil; i++ {
		v := c.unitAt(c.args[0], i, unit)
		if v == wanted {
			return c.advanced(c.args[0], i, unit.Size(), c.x.At)
		}
		if endsAtZero && v.IsZero() {
			break
		}
	}
	return tree.Value{}
}

func (c *builtinCall) compareUnits(unit *tree.Type, limit int64, endsAtZero bool) tree.Value {
	for i := int64(0); i < limit && c.failure == nil; i++ {
		a, b := c.unitAt(c.args[0], i, unit), c.unitAt(c.args[1], i, unit)
		if a != b || endsAtZero && a.IsZero() {
			return count(cmp.Compare(a.Int(), b.Int()))
		}
	}
	return tree.Value{}
}

func (c *builtinCall) copyMemory(size int64, mayOverlap bool) tree.Value {
	to, from := c.args[0], c.args[1]
	if size == 0 || !c.readable(from, size, c.x.At) || !c.writable(to, size, c.x.At) {
		return to
	}
	distance := to.Int() - from.Int()
	overlaps := to.Object == from.Object && max(distance, -distance) < size
	if overlaps && !mayOverlap {
		return c.fail(c.x.At, "the memory that "+c.x.Builtin.Name+" copies from overlaps the memory that it copies to")
	}
	t := c.types.Basic(tree.UChar)
	if p, q := c.paths.Of(to), c.paths.Of(from); p != nil && q != nil {
		t = q.Type
		count := size / max(t.Size(), 1)
		class := t.Innermost().Class
		if !isSimilar(p.Type, t) || count*t.Size() != size || class != nil && class.PassedIndirectly {
			c.tolerate(c.x.At, c.x.Builtin.Name+" can only copy whole objects of one trivially copyable type "+
				"in a constant expression")
		}
		// Both ranges must end within their arrays.
		c.advanced(to, count, t.Size(), c.x.At)
		c.advanced(from, count, t.Size(), c.x.At)
	}
	c.copyBytes(to, from, t, size, c.x.Pos())
	return to
}
