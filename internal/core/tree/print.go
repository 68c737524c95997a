package tree

import (
	"slices"
	"strconv"
	"strings"

	"gocc/internal/core/token"
)

// Printer writes types and names as they would stand in a program.
type Printer struct {
	Names *token.Names
	// Params names the parameters of a template, by their index. One without a name shows as $0, $1 and so on.
	Params []token.Name
	room   *int // for more types, since arguments that repeat can make a name exponentially long
}

func (q Quals) String() string {
	var words []string
	for i, word := range [...]string{"const", "volatile", "__restrict", "_Atomic"} {
		if q&(1<<i) != 0 {
			words = append(words, word)
		}
	}
	if q.Space() != 0 {
		words = append(words, "__attribute__((address_space("+strconv.Itoa(int(q.Space()))+")))")
	}
	return strings.Join(words, " ")
}

func spaced(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + " " + b
}

// Type returns the spelling of t.
func (p Printer) Type(t *Type) string { return p.Declaration(t, "") }

// Declaration returns the spelling of t around a declarator, which grows from the inside out: p, *p, (*p)[3].
func (p Printer) Declaration(t *Type, inner string) string {
	const mostTypes = 1 << 14
	if p.room == nil {
		p.room = new(mostTypes)
	}
	*p.room--
	if *p.room < 0 {
		return "..."
	}
	switch t.Kind {
	case Pointer, LValueRef, RValueRef, MemberPointer:
		inner = p.pointerOperator(t) + spaced(t.Quals.String(), inner)
		if t.Elem.Kind == Array || t.Elem.Kind == Function {
			inner = "(" + inner + ")"
		}
		return p.Declaration(t.Elem, inner)
	case Array:
		return p.Declaration(t.Elem, inner+"["+p.length(t)+"]")
	case Function:
		return p.Declaration(t.Elem, inner+p.signature(t.Signature))
	}
	name := spaced(t.Quals.String(), p.simple(t))
	if strings.HasPrefix(inner, "[") {
		return name + inner
	}
	return spaced(name, inner)
}

func (p Printer) pointerOperator(t *Type) string {
	switch t.Kind {
	case LValueRef:
		return "&"
	case RValueRef:
		return "&&"
	case MemberPointer:
		return p.Type(t.Owner) + "::*"
	}
	return "*"
}

func (p Printer) length(t *Type) string {
	switch {
	case t.Term != nil:
		return p.term(t.Term)
	case t.Bound != nil:
		return "*"
	case t.Len == UnknownLen:
		return ""
	}
	return strconv.FormatInt(t.Len, 10)
}

func (p Printer) signature(s *Signature) string {
	var params []string
	for _, param := range s.Params {
		params = append(params, p.Type(param))
	}
	if s.Variadic {
		params = append(params, "...")
	}
	text := "(" + strings.Join(params, ", ") + ")"
	text = spaced(text, s.ThisQuals.String())
	text = spaced(text, [...]string{LValueOnly: "&", RValueOnly: "&&"}[s.Ref])
	if s.Noexcept {
		text += " noexcept"
	}
	return text
}

// simple returns the spelling of a type that needs no declarator, without its qualifiers.
func (p Printer) simple(t *Type) string {
	switch t.Kind {
	case Record:
		return p.Name(t.Class)
	case Enumeration:
		return p.Name(t.Enum)
	case Vector:
		lane := p.Type(t.Elem)
		return lane + " __attribute__((vector_size(" + p.length(t) + " * sizeof(" + lane + "))))"
	case ExtVector:
		return p.Type(t.Elem) + " __attribute__((ext_vector_type(" + p.length(t) + ")))"
	case Complex:
		return "_Complex " + p.Type(t.Elem)
	case Unresolved:
		return "<overloaded function or braced list>"
	case Auto:
		return spaced(p.typeConstraint(t.Term), "auto")
	case DecltypeAuto:
		return spaced(p.typeConstraint(t.Term), "decltype(auto)")
	case Placeholder, TemplateParam, Specialization:
		return p.term(t.Term)
	case DependentName:
		return "typename " + p.Type(t.Owner) + "::" + p.term(t.Term)
	case Decltype:
		return "decltype(" + p.term(t.Term) + ")"
	case Trait:
		return t.Term.Code + "(" + p.Type(t.Elem) + ")"
	case Expansion:
		return p.Type(t.Elem) + "..."
	}
	return basics[t.Kind].name
}

func (p Printer) typeConstraint(t *Term) string {
	switch {
	case t == nil:
		return ""
	case len(t.Args.List) == 0:
		return p.Name(t.Decl)
	}
	return p.term(t)
}

func (p Printer) term(t *Term) string {
	switch {
	case t.Op == ParamTerm && t.Index < len(p.Params) && p.Params[t.Index] != 0:
		return p.Names.Text(p.Params[t.Index])
	case t.Op == ParamTerm:
		return "$" + strconv.Itoa(t.Index)
	case t.Op != NameTerm:
		return "..."
	case t.Decl != nil:
		return p.Name(t.Decl) + p.Args(t.Args)
	}
	return p.Names.Text(t.Name) + p.Args(t.Args)
}

// Args returns a list of template arguments in angle brackets, or nothing for nil.
func (p Printer) Args(args *Args) string {
	if args == nil {
		return ""
	}
	return "<" + strings.Join(p.arguments(args), ", ") + ">"
}

func (p Printer) arguments(args *Args) (texts []string) {
	for _, arg := range args.List {
		if arg.Kind == IsPack {
			texts = slices.Concat(texts, p.arguments(arg.Pack))
		} else {
			texts = append(texts, p.Arg(arg))
		}
	}
	return texts
}

// Arg returns the spelling of a template argument.
func (p Printer) Arg(arg Arg) string {
	switch arg.Kind {
	case IsType:
		return p.Type(arg.Type)
	case IsTemplate:
		return p.Name(arg.Template)
	case IsTerm:
		return p.term(arg.Term)
	case IsPack:
		return p.Args(arg.Pack)
	case IsValue:
		return p.Value(arg.Value, arg.Type)
	}
	return "?"
}

// Value returns the spelling of a scalar constant.
func (p Printer) Value(v Value, t *Type) string {
	switch {
	case t.Kind == Bool:
		return strconv.FormatBool(v.Lo != 0)
	case t.IsIntegral():
		return v.Big(t).String()
	case t.IsFloating():
		return strconv.FormatFloat(v.Float(t.Kind), 'g', -1, 64)
	case t.LivesInMemory():
		return p.Type(t.Unqual) + p.part(Part{Object: v.Object, Type: t})
	case v.Object != nil && v.Object.Decl != nil && v.Lo != 0:
		return "&" + p.Name(v.Object.Decl) + " + " + strconv.FormatInt(v.Int(), 10) + " bytes"
	case v.Object != nil && v.Object.Decl != nil:
		return "&" + p.Name(v.Object.Decl)
	case v.IsZero():
		return "nullptr"
	}
	return "&..."
}

// part writes the value of a subobject, in braces if it has parts.
func (p Printer) part(part Part) string {
	if !part.HasParts() {
		return p.Value(part.Scalar(), part.Type)
	}
	inner := part.Parts()
	if part.Type.Kind == Array && part.Type.Elem.Kind == Char {
		return strconv.Quote(string(part.Object.BytesIn(part.Offset, int64(len(inner)))))
	}
	texts := make([]string, len(inner))
	for i, each := range inner {
		texts[i] = p.part(each)
		if part.IsUnion() && each.Field.Name != 0 {
			texts[i] = "." + p.Names.Text(each.Field.Name) + " = " + texts[i]
		}
	}
	return "{" + strings.Join(texts, ", ") + "}"
}

// Name returns the qualified name of d, with its template arguments.
func (p Printer) Name(d Decl) string {
	prefix := ""
	switch parent := d.Info().Parent.(type) {
	case *Namespace:
		if parent.Parent != nil {
			prefix = p.Name(parent) + "::"
		}
	case *Class:
		prefix = p.Name(parent) + "::"
	}
	return prefix + p.Unqualified(d)
}

// Unqualified returns the name of d with its template arguments.
func (p Printer) Unqualified(d Decl) string {
	name := p.Names.Text(d.Info().Name)
	switch d := d.(type) {
	case *Class:
		switch {
		case d.CallOperator != nil:
			return "(lambda)"
		case name == "":
			return p.unnamed(d.TypedefName, d.Key.String())
		}
		return name + p.Args(d.Args)
	case *Enum:
		if name == "" {
			return p.unnamed(d.TypedefName, "enum")
		}
	case *Namespace:
		if name == "" {
			return "(anonymous namespace)"
		}
	case *Var:
		return name + p.Args(d.Args)
	case *Func:
		switch d.Kind {
		case Constructor:
			name = p.Names.Text(d.Owner().Name)
		case Destructor:
			name = "~" + p.Names.Text(d.Owner().Name)
		case Conversion:
			name = "operator " + p.Type(d.Type.Elem)
		}
		return name + p.Args(d.Args)
	}
	return name
}

func (p Printer) unnamed(typedefName token.Name, keyword string) string {
	if typedefName != 0 {
		return p.Names.Text(typedefName)
	}
	return "(unnamed " + keyword + ")"
}
