package syntax

import (
	"slices"
	"sort"

	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// Many pragmas say of all the declarations in a stretch what an attribute says of one. The parser gives each of
// those declarations the attribute, so sema knows nothing of the pragmas.

// The attributes that only a pragma can give. No identifier has these names.
const (
	NoExecutionCheck = "(no execution check)"
	FloatPragmas     = "(float pragmas)"
)

// Subject is a set of the kinds of declaration.
type Subject uint16

// The kinds. A declaration has one of those before Outermost, and perhaps that too.
const (
	freeFunction Subject = 1 << iota
	memberFunction
	globalVariable // static, or outside a function
	threadVariable
	localVariable
	field
	typedef
	structure
	union
	enumeration
	// Outermost marks what is first declared in a namespace, and not in a class or a function.
	Outermost

	anyFunction = freeFunction | memberFunction
	anyVariable = globalVariable | threadVariable | localVariable
)

type impliedAttr struct {
	Attr
	on   Subject
	from int // the token before which its pragma stands
}

// implications are the pragmas in force that imply attributes.
type implications struct {
	visibilities                 []impliedAttr
	groups                       []attributeGroup
	options                      []impliedAttr // GCC's optimize and target
	savedOptions                 [][]impliedAttr
	optimizeOff, microsoftLayout []impliedAttr
}

// attributeGroup is what one "#pragma clang attribute push" has gathered.
type attributeGroup struct {
	label token.Name
	attrs []impliedAttr
}

func (i *implications) inForce() []impliedAttr {
	innermost := i.visibilities[max(len(i.visibilities)-1, 0):]
	all := slices.Concat(innermost, i.options, i.optimizeOff, i.microsoftLayout)
	for _, group := range i.groups {
		all = append(all, group.attrs...)
	}
	return all
}

func (r *pragmaReader) implied(name string, on Subject, args ...Expr) impliedAttr {
	return impliedAttr{Attr{At: At(r.pragma.Pos), Name: name, Form: Implied, Args: args}, on, r.pragma.Before}
}

// setting returns the one argument of a pragma, which must be among words, or else "".
func (r *pragmaReader) setting(args []string, words ...string) string {
	if len(args) != 1 || !slices.Contains(words, args[0]) {
		r.errorf("expected 'on' or 'off'")
		return ""
	}
	return args[0]
}

// changeVisibility reads: GCC visibility (push ( name ) | pop)
func (r *pragmaReader) changeVisibility(args []string) {
	switch {
	case len(args) == 2 && args[0] == "push":
		name := &Ident{At: At(r.pragma.Pos), Name: r.names.Intern(args[1])}
		r.visibilities = append(r.visibilities, r.implied("visibility", Outermost, name))
	case len(args) != 1 || args[0] != "pop":
		r.ignore("expected 'push(visibility)' or 'pop'")
	case len(r.visibilities) == 0:
		r.ignore("#pragma visibility pop has no matching push")
	default:
		r.visibilities = r.visibilities[:len(r.visibilities)-1]
	}
}

// changeOptions reads: GCC (push_options | pop_options | reset_options | (optimize | target) arguments)
func (r *pragmaReader) changeOptions(action string) {
	switch last := len(r.savedOptions) - 1; {
	case action == "push_options":
		r.savedOptions = append(r.savedOptions, r.options)
	case action == "reset_options":
		r.options = nil
	case action == "pop_options" && last < 0:
		r.ignore("#pragma GCC pop_options has no matching push_options")
	case action == "pop_options":
		r.options = r.savedOptions[last]
		r.savedOptions = r.savedOptions[:last]
	default:
		p := r.arguments()
		var args []Expr
		p.accept(token.LParen)
		for more := true; more; more = p.accept(token.Comma) {
			args = append(args, p.assignment())
		}
		if !p.failed {
			r.options = append(slices.Clip(r.options), r.implied(action, anyFunction, args...))
		}
	}
}

// changeAttributes reads: clang attribute ((label .)? (push group? | pop) | group)
func (r *pragmaReader) changeAttributes() {
	p := r.arguments()
	var label token.Name
	if p.peek(1) == token.Dot {
		label = p.advance().Name
		p.advance()
	}
	switch {
	case p.acceptWord("pop"):
		r.popGroup(label)
		return
	case p.acceptWord("push"):
		r.groups = append(r.groups, attributeGroup{label: label})
		if p.at(token.EOF) {
			return
		}
	case len(r.groups) == 0:
		r.errorf("'#pragma clang attribute' has no matching push")
		return
	}
	attrs, on := p.attributeGroup()
	group := &r.groups[len(r.groups)-1]
	for _, a := range attrs {
		group.attrs = append(group.attrs, impliedAttr{a, on, r.pragma.Before})
	}
}

func (r *pragmaReader) popGroup(label token.Name) {
	for i, group := range slices.Backward(r.groups) {
		if group.label == label {
			r.groups = slices.Delete(r.groups, i, i+1)
			return
		}
	}
	r.errorf("'#pragma clang attribute pop' has no matching push")
}

// attribute-group: ( attributes , apply_to = (rule | any ( rule, ... )) )
func (p *Parser) attributeGroup() (attrs []Attr, on Subject) {
	p.expect(token.LParen)
	attrs = p.attributes(nil)
	p.expect(token.Comma)
	if !p.acceptWord("apply_to") {
		p.fail("expected 'apply_to'")
	}
	p.expect(token.Assign)
	if !p.acceptWord("any") {
		return attrs, p.subjectRule()
	}
	p.expect(token.LParen)
	for more := true; more; more = p.accept(token.Comma) {
		on |= p.subjectRule()
	}
	return attrs, on
}

// subject-rule: a word with what it has in parentheses, such as variable(unless(is_parameter))
func (p *Parser) subjectRule() Subject {
	rule := ""
	depth := 0
	for !p.at(token.EOF) {
		if depth <= 0 && (p.at(token.Comma) || p.at(token.RParen)) {
			break
		}
		if p.at(token.LParen) {
			depth++
		} else if p.at(token.RParen) {
			depth--
		}
		rule += p.advance().Spelling(p.names)
	}
	switch rule {
	case "function", "hasType(functionType)":
		return anyFunction
	case "function(is_member)":
		return memberFunction
	case "variable", "variable(unless(is_parameter))":
		return anyVariable
	case "variable(is_global)":
		return globalVariable | threadVariable
	case "variable(is_thread_local)":
		return threadVariable
	case "variable(is_local)":
		return localVariable
	case "field":
		return field
	case "type_alias":
		return typedef
	case "record":
		return structure | union
	case "record(unless(is_union))":
		return structure
	case "enum":
		return enumeration
	case "namespace", "enum_constant", "variable(is_parameter)", "block",
		"objc_method", "objc_interface", "objc_property":
		// What Clang's pragma can put on these only describes them.
		return 0
	}
	p.fail("unknown subject '%s' of an attribute", rule)
	return 0
}

// Place is where a declaration stands.
type Place uint8

// The places.
const (
	InNamespace Place = iota
	InClass
	InBlock
)

// SubjectOf returns the kind of one item of a declaration.
func SubjectOf(flags Flags, item *Item, place Place) Subject {
	isQualified := item.Name != nil && item.Name.IsQualified()
	var kind Subject
	switch {
	case flags&Typedef != 0:
		return typedef
	case item.Func() != nil && (isQualified || place == InClass && flags&Friend == 0):
		kind = memberFunction
	case item.Func() != nil:
		kind = freeFunction
	case flags&ThreadLocal != 0:
		kind = threadVariable
	case place == InNamespace || flags&(Static|Extern) != 0:
		kind = globalVariable
	case place == InClass:
		kind = field
	default:
		kind = localVariable
	}
	if place == InNamespace && !isQualified {
		kind |= Outermost
	}
	return kind
}

// SubjectOfClass returns the kind of a class.
func SubjectOfClass(c *ClassSpec, place Place) Subject {
	kind := structure
	if c.Key == tree.UnionKeyword {
		kind = union
	}
	if place == InNamespace && (c.Name == nil || !c.Name.IsQualified()) {
		kind |= Outermost
	}
	return kind
}

// Imply adds to the attributes of a declaration those that the pragmas in force at a token give it.
func (p *Pragmas) Imply(attrs []Attr, index int, subject Subject) []Attr {
	if p.all == nil {
		return attrs
	}
	for _, a := range p.stateAt(index).implied {
		if a.on&subject != 0 {
			attrs = append(attrs, a.Attr)
		}
	}
	at := At(p.tokens[index].Pos)
	if changes := p.Float(index); changes != nil && subject&(globalVariable|threadVariable) != 0 {
		attrs = append(attrs, Attr{At: at, Name: FloatPragmas, Form: Implied, Float: *changes})
	}
	next := sort.Search(len(p.unchecked), func(i int) bool { return p.unchecked[i].to >= index })
	if next < len(p.unchecked) && p.unchecked[next].from <= index && subject&anyFunction != 0 {
		attrs = append(attrs, Attr{At: at, Name: NoExecutionCheck, Form: Implied})
	}
	return attrs
}

func (p *Parser) place() Place {
	switch p.declaring().kind {
	case namespaceScope:
		return InNamespace
	case classScope:
		return InClass
	}
	return InBlock
}

// imply is Imply, with the visibility of the namespace around. Of that and a pragma's, the first in the list wins.
func (p *Parser) imply(attrs []Attr, index int, subject Subject) []Attr {
	outer := p.visibility
	if outer == nil || subject&Outermost == 0 {
		return p.pragmas.Imply(attrs, index, subject)
	}
	isInner := func(a impliedAttr) bool { return a.Name == "visibility" && a.from > outer.from }
	if !slices.ContainsFunc(p.pragmas.stateAt(index).implied, isInner) {
		attrs = append(attrs, outer.Attr)
	}
	return p.pragmas.Imply(attrs, index, subject)
}

// namespaceBody reads the declarations of n. A visibility holds for those alone, and not where it is opened again.
func (p *Parser) namespaceBody(n *Namespace) []Decl {
	defer func(outer *impliedAttr) { p.visibility = outer }(p.visibility)
	for _, a := range n.Attrs {
		if a.Name == "visibility" {
			a.Form = Implied
			p.visibility = &impliedAttr{Attr: a, from: p.index}
		}
	}
	return p.declarationList()
}
