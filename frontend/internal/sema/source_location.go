package sema

import (
	"path"

	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// sourcePlace is __builtin_LINE and its kin, which in a default argument describe the call.
func (c *Checker) sourcePlace(rule string, pos source.Pos) tree.Expr {
	at := c.Diags.Sources.Locate(pos)
	if c.usedAt != 0 {
		at = c.Diags.Sources.Locate(c.usedAt)
	}
	at.File = c.Diags.Sources.MacroPaths.Apply(at.File)
	switch rule {
	case "LINE":
		return constant(c.types.Basic(tree.UInt), tree.IntValue(int64(at.Line)), pos)
	case "COLUMN":
		return constant(c.types.Basic(tree.UInt), tree.IntValue(int64(at.Column)), pos)
	case "FILE":
		return c.value(c.narrowString(at.File, pos))
	case "FILE_NAME":
		return c.value(c.narrowString(path.Base(at.File), pos))
	case "source_location":
		return c.sourceLocation(pos)
	}
	return c.value(c.narrowString(c.functionName(), pos))
}

// sourceLocation is __builtin_source_location(), the address of a std::source_location::__impl that describes the
// place. Like a string literal, that object is constant and has no name. [support.srcloc]
func (c *Checker) sourceLocation(pos source.Pos) tree.Expr {
	var t *tree.Type
	if outer := namedType(c.stdMember(c.Names.Intern("source_location"))); outer != nil && outer.Class != nil {
		t = namedType(c.lookupMember(outer.Class, c.Names.Intern("__impl"), true, false).decl)
	}
	if t == nil || t.Class == nil || !t.Class.Complete {
		return c.badf(pos, "include <source_location> before this use of '__builtin_source_location'")
	}
	t = c.types.Qualified(t, tree.Const)
	const members = 4 // the cases below
	if len(t.Class.Fields) != members || t.Class.Bases != nil || t.Class.IsUnion() {
		return c.badf(pos, "%s must have just a member for each of the file, function, line and column", t.Unqual)
	}
	object := &tree.Object{Type: t, IsString: true}
	for _, f := range t.Class.Fields {
		var x tree.Expr
		switch c.text(f.Name) {
		case "_M_file_name":
			x = c.sourcePlace("FILE", pos)
		case "_M_function_name":
			x = c.value(c.narrowString(c.prettyFunctionName(), pos))
		case "_M_line":
			x = c.sourcePlace("LINE", pos)
		case "_M_column":
			x = c.sourcePlace("COLUMN", pos)
		default:
			return c.badf(pos, "'__builtin_source_location' cannot fill in %s", f)
		}
		isText := !x.Type().IsIntegral()
		if isText && f.Type.Unqual != x.Type() || !isText && !f.Type.IsIntegral() {
			return c.badf(pos, "'__builtin_source_location' cannot fill in %s of type %s", f, f.Type)
		}
		value, isKnown := c.folded(c.implicit(f.Type, x, "a member"))
		if !isKnown {
			return c.bad(pos)
		}
		object.Store(f.Offset, f.Type.Size(), value)
	}
	return constant(c.types.Pointer(t), tree.Value{Object: object}, pos)
}
