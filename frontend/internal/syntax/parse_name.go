package syntax

import (
	"slices"
	"strings"

	"gocc/internal/core/source"
	"gocc/internal/core/token"
)

// parsedName is a name with what the parser knows about it.
type parsedName struct {
	*Name
	kind      symbolKind
	symbol    *symbol
	qualifier *scope // nil if there is none, or if it is not known
	start     int    // the index of its first token
	member    access // that it ends, if any
}

// rememberedName is a name with what reading it did to the parser.
type rememberedName struct {
	parsedName
	end           cursor
	dependentUses int
	packs         Packs
	doubts        []*Doubt
}

func (n *parsedName) members() *scope {
	if n.symbol == nil {
		return nil
	}
	return n.symbol.members
}

// repeatsQualifier reports whether n is like A::A, which names a constructor. [class.qual]
func (n *parsedName) repeatsQualifier() bool {
	return len(n.Qualifiers) > 0 && n.Qualifiers[len(n.Qualifiers)-1].Ident == n.Ident
}

// nameContext says what the grammar already knows about a name.
type nameContext uint8

const (
	anyName      nameContext = iota
	typeOnlyName             // after typename, class or enum, or as a base
	memberName               // after . or ->
	declaredName             // in a declarator
)

func (p *Parser) atName() bool {
	switch p.tok.Kind {
	case token.Ident, token.Operator:
		return true
	case token.ColonColon:
		return p.peek(1) != token.New && p.peek(1) != token.Delete
	case token.Decltype:
		return p.lookahead(func() bool {
			p.advance()
			p.skipBrackets()
			return p.at(token.ColonColon)
		})
	}
	return false
}

// atPlainIdent reports whether the identifier at the cursor is surely a whole name.
func (p *Parser) atPlainIdent() bool {
	if !p.at(token.Ident) {
		return false
	}
	next := p.peek(1)
	return next != token.ColonColon && next != token.Lt
}

// plainName reads one identifier, without looking it up.
func (p *Parser) plainName() *Name {
	t := p.advance()
	return &Name{NamePart: NamePart{At: At(t.Pos), Ident: t.Name}}
}

// name: ::? (part ::)* part
//
// A name with template arguments is remembered, since it is often read once to classify it
// and once more for good, which would take exponential time when such names nest.
func (p *Parser) name(context nameContext) parsedName {
	start := p.mark()
	// A name that failed is read again outside a trial, so that its error is reported.
	if n := p.parsedNames[p.index]; n != nil && context == anyName && !p.failed && (!n.end.failed || p.trials > 0) {
		p.cursor = n.end
		p.packs = append(p.packs, n.packs...)
		p.dependentUses += n.dependentUses
		for _, d := range n.doubts {
			p.record(d)
		}
		return n.parsedName
	}
	p.descend()
	n := parsedName{Name: &Name{}, start: p.index}
	p.freshName(&n, context)
	p.ascend()
	if context == anyName && !start.failed && p.index > start.index+1 {
		p.remember(n, start)
	}
	return n
}

func (p *Parser) remember(n parsedName, start mark) {
	if p.parsedNames == nil {
		p.parsedNames = map[int]*rememberedName{}
	}
	p.parsedNames[start.index] = &rememberedName{
		parsedName:    n,
		end:           p.cursor,
		dependentUses: p.dependentUses - start.dependentUses,
		packs:         slices.Clone(p.packs[min(start.packs, len(p.packs)):]),
		doubts:        p.doubtsSince(start.index),
	}
}

// freshName reads a name into n, whether or not it has been read before.
//
// part: template? (identifier | operator-name | ~ identifier) template-arguments? | ~? decltype ( expression )
func (p *Parser) freshName(n *parsedName, context nameContext) {
	usesBefore := p.dependentUses
	n.Global = p.accept(token.ColonColon)
	if n.Global {
		n.qualifier = p.global
	}
	for {
		forced := (n.IsQualified() || context == memberName) && p.accept(token.Template)
		n.NamePart = NamePart{At: p.here(), AfterTemplate: forced}
		n.symbol = nil
		n.kind = valueName
		switch {
		case p.at(token.Operator):
			p.operatorName(&n.NamePart)
			p.optionalArguments(&n.NamePart, forced || context == declaredName, n.Kind != ConversionName)
			return
		case p.accept(token.Tilde):
			n.Kind = DestructorName
			if p.at(token.Decltype) {
				n.Type = p.decltypeID()
				return
			}
			n.Ident = p.expect(token.Ident).Name
			p.optionalArguments(&n.NamePart, true, true)
			return
		case p.at(token.Decltype) && !n.IsQualified():
			n.Kind = DecltypeName
			n.kind = typeName
			n.Type = p.decltypeID()
		default:
			if !p.at(token.Ident) {
				p.fail("expected unqualified-id")
			}
			n.Ident = p.advance().Name
			p.classifyPart(n, context, forced)
			if p.atTypeArgument() && (n.IsDependent || context == memberName) {
				p.failAt(n.Pos(), "'%s' is not known to be a template; use 'template' keyword if it is dependent",
					p.names.Text(n.Ident))
			}
		}
		if !p.atNextPart() {
			return
		}
		p.advance()
		n.Qualifiers = append(n.Qualifiers, n.NamePart)
		n.qualifier = n.members()
		n.IsDependent = p.dependentUses > usesBefore && !p.isInside(n.qualifier)
	}
}

// atTypeArgument reports whether a "<" is followed by what no comparison can be, as in get<int>.
func (p *Parser) atTypeArgument() bool {
	return p.at(token.Lt) && IsBasicKeyword(p.peek(1)) && (p.peek(2) == token.Gt || p.peek(2) == token.Comma)
}

// atNextPart reports whether a name goes on. It does not in "A::*", nor before a "::new".
func (p *Parser) atNextPart() bool {
	next := p.peek(1)
	return p.at(token.ColonColon) && next != token.Star && next != token.New && next != token.Delete
}

// classifyPart looks up the identifier just read, and reads its template arguments if it has any.
// forced says that "template" stands before it.
func (p *Parser) classifyPart(n *parsedName, context nameContext, forced bool) {
	possible, mayBeTemplate := p.lookUpPart(n, context)
	needsTemplate := n.IsDependent && context == anyName
	isTemplate := forced || n.kind == typeTemplate || n.kind == valueTemplate && !needsTemplate
	// In these places the name cannot be an operand, so there is no doubt.
	switch {
	case context == typeOnlyName || context == declaredName && n.IsQualified():
		p.optionalArguments(&n.NamePart, true, true)
		return
	case context == declaredName || p.at(token.ColonColon):
		p.optionalArguments(&n.NamePart, isTemplate, true)
		return
	}

	d := p.doubtAbout(n, possible, forced)
	if d == nil {
		p.optionalArguments(&n.NamePart, isTemplate, mayBeTemplate)
		return
	}
	if !forced && !d.isAnswerable && p.hasDependentOwner(n) && !p.mayNameBase(n) {
		// Nobody can tell, and without "template" the standard says that it is none. [temp.names]
		n.kind = valueName
		isTemplate = false
		mayBeTemplate = false
	}
	if _, isGiven := p.given[d.index]; isGiven {
		n.kind = p.assume(d, n.kind)
		p.optionalArguments(&n.NamePart, n.kind.isTemplate(), false)
		return
	}
	p.assume(d, n.kind)
	p.optionalArguments(&n.NamePart, isTemplate, mayBeTemplate)
	// What was assumed in the end depends on whether the "<" did open arguments.
	if d.assumed != unknown || d.Object != nil || n.IsDependent {
		d.assumed = d.asRead(Meaning{IsType: n.kind.isType() && !n.IsDependent, IsTemplate: n.HasArgs}.kind())
	}
}

// lookUpPart gives n its likeliest kind. It returns all that n may have, and whether a "<" may well open arguments.
func (p *Parser) lookUpPart(n *parsedName, context nameContext) (possible kindSet, mayBeTemplate bool) {
	typesOnly := p.at(token.ColonColon) || context == typeOnlyName
	isMember := context == memberName || n.IsQualified() && (n.qualifier == nil || n.qualifier.kind != namespaceScope)
	switch {
	case n.qualifier != nil:
		n.symbol = p.member(n.qualifier, n.Ident, typesOnly, true)
	case n.IsQualified():
	// The parser cannot see into the qualifier.
	case context == memberName && !typesOnly:
		mayBeTemplate = p.mayNameBase(n)
	default:
		found := p.lookup(n.Ident, typesOnly)
		n.symbol = found.symbol
		possible = found.kinds()
		if context != declaredName || typesOnly {
			p.noteUse(n.Ident, found)
		}
	}
	if isMember {
		possible |= p.members[n.Ident]
	}
	switch {
	case n.symbol != nil:
		n.kind = n.symbol.kind
		// The arguments of f<T>(x) may find a template where the name alone finds only a function. [temp.names]
		isOpen := n.symbol.function && !n.IsQualified()
		mayBeTemplate = n.kind.isTemplate() || isOpen || isMember && p.mayBeMemberTemplate(n.Ident)
		return possible | setOf(n.kind), mayBeTemplate
	case isMember:
		n.kind = p.guessMember(n.Ident)
		// The class may not have been parsed yet, if it is local or a template's argument.
		return possible | setOf(valueName) | setOf(typeName), mayBeTemplate || p.mayBeMemberTemplate(n.Ident)
	}
	n.kind = undeclared
	return possible, true
}

// doubtAbout leaves out the kinds that the words "typename" and "template", or their absence, rule out.
func (p *Parser) doubtAbout(n *parsedName, possible kindSet, forced bool) *Doubt {
	start := n.start
	if n.member.object != nil {
		if n.IsQualified() {
			return nil
		}
		start = n.member.start
	}
	if n.IsDependent {
		possible = possible&setOf(valueTemplate) | setOf(valueName)
	}
	if forced {
		possible &= setOf(valueTemplate) | setOf(typeTemplate)
	}
	return p.doubt(n.Name, n.member, start, possible)
}

// mayNameBase reports whether a member's name may be a class template from outside its class, as in x.A<int>::f.
func (p *Parser) mayNameBase(n *parsedName) bool {
	if n.member.object == nil || n.IsQualified() {
		return false
	}
	outer := p.lookup(n.Ident, false).symbol
	return outer != nil && outer.kind == typeTemplate
}

// hasDependentOwner reports whether n is a member of something that depends on a template parameter.
func (p *Parser) hasDependentOwner(n *parsedName) bool {
	isDependent := func(sym *symbol) bool { return sym.dependent }
	return n.IsDependent || n.member.object != nil && p.usesInnerScope(n.member.start, isDependent)
}

// noteUse keeps count of the dependent names and the packs that the code mentions.
func (p *Parser) noteUse(name token.Name, found lookupResult) {
	if found.dependent {
		p.dependentUses++
	}
	if found.symbol != nil && found.symbol.pack {
		p.packs = append(p.packs, name)
	}
}

// optionalArguments reads template arguments if they are sure to be that, or if they may be and read like it.
func (p *Parser) optionalArguments(part *NamePart, sure, maybe bool) {
	if !p.at(token.Lt) {
		return
	}
	if sure {
		part.HasArgs = true
		part.Args = p.templateArguments()
	} else if maybe {
		var args []Expr
		part.HasArgs = p.try(func() bool {
			args = p.templateArguments()
			return p.mayFollowArguments(part)
		})
		if part.HasArgs {
			part.Args = args
		}
	}
}

// mayFollowArguments tells by the token after it whether "a < b >" was a template or two comparisons.
func (p *Parser) mayFollowArguments(part *NamePart) bool {
	switch p.tok.Kind {
	case token.LParen, token.ColonColon, token.LBrace:
		return true
	case token.Gt:
		return false
	case token.Ident:
		return part.Ident != 0 && !p.isValue(p.tok.Name) // a new name, which is being declared
	}
	return !p.startsExpression()
}

func (p *Parser) isValue(name token.Name) bool {
	sym := p.lookup(name, false).symbol
	return sym != nil && !sym.kind.isType()
}

// template-arguments: < ((type-id | conditional) ...?), ... >
func (p *Parser) templateArguments() []Expr {
	p.expect(token.Lt)
	outer := p.closesList
	p.closesList = true
	var args []Expr
	for more := !p.atListEnd(); more; more = p.accept(token.Comma) {
		since := len(p.packs)
		args = append(args, p.expansionOf(p.typeOrExpression(p.valueArgument), since))
	}
	p.closeList()
	p.closesList = outer
	return args
}

func (p *Parser) atListEnd() bool {
	return p.at(token.Gt) || p.at(token.Shr) || p.at(token.Ge) || p.at(token.ShrAssign)
}

// closeList consumes one >, which may be the first character of a longer token.
func (p *Parser) closeList() {
	switch p.tok.Kind {
	case token.Shr:
		p.tok.Kind = token.Gt
	case token.Ge:
		p.tok.Kind = token.Assign
	case token.ShrAssign:
		p.tok.Kind = token.Ge
	default:
		p.expect(token.Gt)
	}
}

// operator-name: operator (op | ( ) | [ ] | (new | delete) ([ ])? | literal-suffix | conversion-type)
func (p *Parser) operatorName(part *NamePart) {
	p.advance()
	var text string
	part.Kind = OperatorName
	switch kind := p.tok.Kind; {
	case kind == token.New || kind == token.Delete:
		p.advance()
		text = " " + kind.String()
		if p.at(token.LBracket) && p.peek(1) == token.RBracket {
			p.skipBrackets()
			text += "[]"
		}
	case kind == token.CoAwait:
		p.advance()
		text = " " + kind.String()
	case kind == token.LParen || kind == token.LBracket:
		p.advance()
		closer := p.expect(closerOf(kind))
		text = kind.String() + closer.Kind.String()
	case isOverloadable(kind):
		p.advance()
		text = kind.String()
	case kind == token.StringLit:
		part.Kind = LiteralOperator
		text = p.literalSuffix(part.Pos())
	default:
		part.Kind = ConversionName
		part.Type = p.conversionType()
	}
	part.Ident = p.names.Intern("operator" + text)
}

// isOverloadable reports whether k alone may follow "operator".
func isOverloadable(k token.Kind) bool {
	return k == token.Arrow || k == token.ArrowStar || k == token.Comma || token.Tilde <= k && k <= token.Spaceship
}

// literal-suffix: ""* (""suffix ""* | "" suffix)
//
// It returns ""suffix for all of them.
func (p *Parser) literalSuffix(operator source.Pos) string {
	suffix := ""
	for p.at(token.StringLit) {
		own, isEmpty := strings.CutPrefix(p.advance().Spelling(p.names), `""`)
		if !isEmpty {
			p.failAt(operator, `string literal after 'operator' must be '""'`)
		}
		if own == "" {
			continue
		}
		if suffix != "" && suffix != own {
			p.failAt(operator, "differing suffixes '%s' and '%s' on adjacent string literals", suffix, own)
		}
		suffix = own
	}
	switch {
	case suffix != "":
		return `""` + suffix
	case p.accept(token.If):
		return `""if` // <complex> has this suffix, though it is a keyword
	}
	return `""` + p.expect(token.Ident).Spelling(p.names)
}

// conversion-type: type-specifiers ptr-operator*
func (p *Parser) conversionType() *TypeID {
	t := &TypeID{}
	p.implyTypename()
	p.typeSpecifiers(&t.Specs)
	for p.atPointerOperator() {
		t.Chunks = append(t.Chunks, p.pointerOperator())
	}
	return t
}

func (p *Parser) decltypeID() *TypeID {
	return &TypeID{Specs: Specifiers{At: p.here(), Type: p.typeOf()}}
}

func namedTypeID(name *Name) *TypeID {
	if name.Kind == DecltypeName {
		return name.Type
	}
	return &TypeID{Specs: Specifiers{At: name.At, Type: &NamedType{Name: name}}}
}
