package syntax

import (
	"slices"
	"strings"

	"gocc/internal/core/tree"
)

// Attr is an attribute in any spelling. Name is the one that it would have within __attribute__((...)).
type Attr struct {
	At
	Form AttrForm
	// IsStandard says that it is alignas or one of C++'s own, and not GNU's of the same name.
	IsStandard bool
	Position   AttrPosition
	// Float belongs to the attribute FloatPragmas.
	Float tree.FloatChanges
	Name  string
	Args  []Expr
}

// AttrForm is how an attribute is written.
type AttrForm uint8

// The forms.
const (
	GNU AttrForm = iota
	Bracketed
	Declspec
	Implied // by a pragma, or by the namespace around
)

// AttrPosition says what an attribute in double brackets belongs to, by where it stands. [dcl.attr.grammar]
type AttrPosition uint8

// The positions.
const (
	OnEntity  AttrPosition = iota // [[a]] int x [[a]];
	OnType                        // int [[a]] * [[a]] f() [[a]];
	OnNothing                     // static [[a]] int x;
)

// ConditionalExplicit names the attribute that holds the condition of explicit(...), for which so few declarations
// have a use that Specifiers has no field. No program can spell it.
const ConditionalExplicit = "explicit(...)"

// ExplicitCondition returns what stands in explicit(...), or nil.
func (s *Specifiers) ExplicitCondition() Expr {
	for i := range s.Attrs {
		if s.Attrs[i].Name == ConditionalExplicit {
			return s.Attrs[i].Args[0]
		}
	}
	return nil
}

// AttributeName returns the name that sema knows an attribute by. One that belongs to another compiler,
// such as [[msvc::no_unique_address]], keeps its scope, and so is not mistaken for GNU's.
func AttributeName(form AttrForm, scope, name string) string {
	name = WithoutUnderscores(name)
	scope = WithoutUnderscores(scope)
	switch {
	case form == Declspec && name == "align":
		return "aligned"
	case form == Declspec && name == "restrict":
		return "malloc"
	case form != Bracketed || scope == "gnu" || scope == "clang" || scope == "_Clang":
		return name
	case scope != "":
		return scope + "::" + name
	case name == "_Noreturn":
		return "noreturn"
	case StandardAttribute(name) != 0:
		return name
	}
	return "[[" + name + "]]"
}

// WithoutUnderscores returns name for __name__, and any other word as it is.
func WithoutUnderscores(word string) string {
	if len(word) > 4 && strings.HasPrefix(word, "__") && strings.HasSuffix(word, "__") {
		return word[2 : len(word)-2]
	}
	return word
}

// StandardAttribute returns the date that C++ gives one of its own attributes, or 0 for another name.
func StandardAttribute(name string) int {
	switch name {
	case "noreturn", "carries_dependency":
		return 200809
	case "deprecated":
		return 201309
	case "fallthrough", "maybe_unused":
		return 201603
	case "likely", "unlikely", "no_unique_address":
		return 201803
	case "nodiscard":
		return 201907
	case "assume":
		return 202207
	}
	return 0
}

// takeFunctionAttributes adds to a function's attributes those that were read with its trailing return type:
//
//	auto f() -> int __attribute__((weak));
func takeFunctionAttributes(attrs []Attr, result *TypeID) []Attr {
	take := func(a Attr) bool {
		switch a.Name {
		case "address_space", "vector_size", "ext_vector_type", "mode", "may_alias", "aligned":
			return false
		}
		if a.Form != GNU || strings.HasPrefix(a.Name, "opencl_") {
			return false
		}
		attrs = append(attrs, a)
		return true
	}
	result.Specs.Attrs = slices.DeleteFunc(result.Specs.Attrs, take)
	for _, chunk := range result.Chunks {
		if pointer, ok := chunk.(*PointerChunk); ok {
			pointer.Attrs = slices.DeleteFunc(pointer.Attrs, take)
		}
	}
	return attrs
}

// PlaceDeclspecs moves those that do not belong to the declarators: thread is a storage class,
// and an alignment before the definition of a class is that of the class.
func (s *Specifiers) PlaceDeclspecs() {
	class, _ := s.Type.(*ClassSpec)
	s.Attrs = slices.DeleteFunc(s.Attrs, func(a Attr) bool {
		switch {
		case a.Form != Declspec:
			return false
		case a.Name == "thread":
			s.Flags |= ThreadLocal
			return true
		case a.Name == "aligned" && class != nil && class.Defines:
			class.Attrs = append(class.Attrs, a)
			return true
		}
		return false
	})
}
