package cparse

import (
	"slices"
	"strings"

	"modernc.org/cc/v4"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
)

// modernc nests a declarator from the outside in, which is the order of the chunks.

// declarator appends to d. A function's definition may list its parameters without types.
func (p *piece) declarator(d *syntax.Declarator, n *cc.Declarator, isDefinition bool) {
	p.pointers(d, n.Pointer)
	for direct := n.DirectDeclarator; direct != nil; {
		i := p.index(direct.Token)
		switch direct.Case {
		case cc.DirectDeclaratorIdent:
			d.Name = p.name(i)
			d.Attrs = p.after(d.Attrs, i)
			return
		case cc.DirectDeclaratorDecl:
			p.parenthesisAttributes(d, i)
			p.pointers(d, direct.Declarator.Pointer)
			direct = direct.Declarator.DirectDeclarator
			continue
		case cc.DirectDeclaratorFuncParam:
			p.functionSuffix(d, i, direct.ParameterTypeList)
		case cc.DirectDeclaratorFuncIdent:
			p.identifierList(d, i, direct.IdentifierList, isDefinition && isName(direct.DirectDeclarator))
		default:
			p.arraySuffix(d, i, direct.AssignmentExpression)
		}
		direct = direct.DirectDeclarator
	}
}

// parenthesisAttributes claims the attributes after each of the parentheses that open at open.
func (p *piece) parenthesisAttributes(d *syntax.Declarator, open int) {
	d.Attrs = p.after(d.Attrs, open)
	d.Attrs = p.after(d.Attrs, p.closer(open))
}

// isName reports whether n is an identifier, perhaps in parentheses.
func isName(n *cc.DirectDeclarator) bool {
	for n.Case == cc.DirectDeclaratorDecl && n.Declarator.Pointer == nil {
		n = n.Declarator.DirectDeclarator
	}
	return n.Case == cc.DirectDeclaratorIdent
}

func (p *piece) abstractDeclarator(d *syntax.Declarator, n *cc.AbstractDeclarator) {
	for n != nil {
		p.pointers(d, n.Pointer)
		var inner *cc.AbstractDeclarator
		for direct := n.DirectAbstractDeclarator; direct != nil; direct = direct.DirectAbstractDeclarator {
			i := p.index(direct.Token)
			switch direct.Case {
			case cc.DirectAbstractDeclaratorDecl:
				p.parenthesisAttributes(d, i)
				inner = direct.AbstractDeclarator
			case cc.DirectAbstractDeclaratorFunc:
				p.functionSuffix(d, i, direct.ParameterTypeList)
			default:
				p.arraySuffix(d, i, direct.AssignmentExpression)
			}
		}
		n = inner
	}
}

func (p *piece) pointers(d *syntax.Declarator, n *cc.Pointer) {
	for ; n != nil; n = n.Pointer {
		i := p.index(n.Token)
		if p.kind(i) == token.LParen {
			continue // the star is the skeleton's
		}
		if n.Case == cc.PointerBlock {
			p.errorf(i, "blocks are not supported")
		}
		c := &syntax.PointerChunk{At: p.at(i), Op: token.Star}
		// The qualifiers and attributes after the star are read from the tokens.
		for {
			c.Attrs = p.after(c.Attrs, i)
			i = p.skipAttributes(i + 1)
			if p.kind(i) == token.Atomic {
				p.atomicPointers = append(p.atomicPointers, c)
			} else if qualifierBits[p.kind(i)] == 0 {
				break
			}
			c.Quals |= qualifierBits[p.kind(i)]
		}
		p.addChunk(d, c, i)
	}
}

// moveAtomicPointers turns T * _Atomic into _Atomic(T *).
func (p *piece) moveAtomicPointers(specs *syntax.Specifiers, d *syntax.Declarator) {
	for i := 0; i < len(d.Chunks) && len(p.atomicPointers) > 0; i++ {
		pointer, isPointer := d.Chunks[i].(*syntax.PointerChunk)
		if !isPointer || !slices.Contains(p.atomicPointers, d.Chunks[i]) {
			continue
		}
		p.atomicPointers = slices.DeleteFunc(p.atomicPointers, func(c syntax.Chunk) bool { return c == pointer })
		inner := &syntax.TypeID{Specs: syntax.Specifiers{At: specs.At, Quals: specs.Quals, Type: specs.Type}}
		if len(specs.Attrs) > 0 {
			// An address space belongs to the type pointed at, and the other attributes to the declaration.
			isOther := func(a syntax.Attr) bool { return !isAddressSpace(a) }
			inner.Specs.Attrs = slices.DeleteFunc(slices.Clone(specs.Attrs), isOther)
			specs.Attrs = slices.DeleteFunc(specs.Attrs, isAddressSpace)
		}
		specs.Type = &syntax.TypeOf{At: pointer.At, Keyword: token.Atomic, X: inner}
		specs.Quals = pointer.Quals
		pointer.Quals = 0
		inner.Chunks = d.Chunks[:i+1]
		d.Chunks = d.Chunks[i+1:]
		i = -1 // start again, with the chunks that are left
	}
}

func isAddressSpace(a syntax.Attr) bool {
	return a.Name == "address_space" || strings.HasPrefix(a.Name, "opencl_")
}

func (p *piece) addChunk(d *syntax.Declarator, c syntax.Chunk, i int) {
	if len(d.Chunks) < syntax.NestingLimit {
		d.Chunks = append(d.Chunks, c)
	} else {
		p.tooDeep(i)
	}
}

func (p *piece) arraySuffix(d *syntax.Declarator, open int, size cc.ExpressionNode) {
	c := &syntax.ArrayChunk{At: p.at(open), Size: p.nested(size, open)}
	for i := p.boundStart(open) - 1; i > open; i-- {
		c.Quals |= qualifierBits[p.kind(i)]
		if p.kind(i) == token.Star {
			c.Star = true
		}
	}
	p.addChunk(d, c, open)
	d.Attrs = p.after(d.Attrs, p.closer(open))
}

func (p *piece) functionSuffix(d *syntax.Declarator, open int, list *cc.ParameterTypeList) {
	f := &syntax.FuncChunk{At: p.at(open)}
	if p.descend(open) {
		p.parameters(f, list)
	}
	p.ascend()
	p.addChunk(d, f, open)
	d.Attrs = p.after(d.Attrs, p.closer(open))
}

func (p *piece) parameters(f *syntax.FuncChunk, n *cc.ParameterTypeList) {
	if n == nil {
		return
	}
	defer p.pop(p.push())
	f.Variadic = n.Case == cc.ParameterTypeListVar
	for list := n.ParameterList; list != nil; list = list.ParameterList {
		written := list.ParameterDeclaration
		param := &syntax.Param{}
		switch first := p.start(written); {
		case p.detached[first].cause != nil:
			f.Params = append(f.Params, p.detachedParameter(first))
			continue
		case written.DeclarationSpecifiers != nil:
			param.Specs = p.declarationSpecifiers(written.DeclarationSpecifiers, first)
		case written.Declarator != nil && p.kind(first) == token.Ident:
			p.unknownType(first)
			param.Specs = p.invalidSpecifiers(first)
		default:
			p.errorf(p.last(list.Token, n.Token)+1, "expected parameter declarator")
			continue
		}
		if written.Declarator != nil {
			p.declarator(&param.Declarator, written.Declarator, false)
			p.declare(param.Name.Ident, global{})
		} else {
			p.abstractDeclarator(&param.Declarator, written.AbstractDeclarator)
		}
		p.moveAtomicPointers(&param.Specs, &param.Declarator)
		f.Params = append(f.Params, param)
	}
}

// identifierList makes parameters that have no types yet.
func (p *piece) identifierList(d *syntax.Declarator, open int, list *cc.IdentifierList, allowed bool) {
	f := &syntax.FuncChunk{At: p.at(open)}
	if !allowed && !p.refuseUnreserved(open-1) {
		p.unknownType(p.index(list.Token2))
	}
	for ; list != nil; list = list.IdentifierList {
		param := &syntax.Param{}
		param.Name = p.name(p.index(list.Token2))
		param.Specs.At = param.Name.At
		if !allowed {
			param.Specs.Type = &syntax.BasicType{At: param.Name.At}
		}
		f.Params = append(f.Params, param)
	}
	p.addChunk(d, f, open)
	d.Attrs = p.after(d.Attrs, p.closer(open))
}

func (p *piece) typeName(n *cc.TypeName) *syntax.TypeID {
	t := &syntax.TypeID{}
	if first := p.start(n); n.SpecifierQualifierList != nil {
		t.Specs = p.typeSpecifiers(n.SpecifierQualifierList, first)
	} else {
		p.errorf(first, "expected a type")
		t.Specs = p.invalidSpecifiers(first)
	}
	p.abstractDeclarator(&t.Declarator, n.AbstractDeclarator)
	p.moveAtomicPointers(&t.Specs, &t.Declarator)
	return t
}

// invalidSpecifiers take the place of those at i, about which an error has been reported.
func (p *Parser) invalidSpecifiers(i int) syntax.Specifiers {
	return syntax.Specifiers{At: p.at(i), Type: &syntax.BasicType{At: p.at(i)}}
}
