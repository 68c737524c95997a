package pp

import (
	"slices"
	"strings"

	"gocc/internal/core/diag"
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
)

// KeptMacros is the pragma that ends preprocessed text, and defines again the macros that select built-in declarations.
const KeptMacros = "gocc_defined"

// pragmaOperator carries out _Pragma("text") [cpp.pragma.op].
func (p *Preprocessor) pragmaOperator(keyword token.Token) {
	open := p.expanded()
	literal := p.expanded()
	closing := p.expanded()
	if open.Kind != token.LParen || literal.Kind != token.StringLit || closing.Kind != token.RParen {
		p.diags.Errorf(keyword.Pos, "_Pragma takes a parenthesized string literal")
		return
	}
	q := token.SplitQuoted(p.spelling(literal))
	if !q.Raw {
		q.Body = strings.NewReplacer(`\\`, `\`, `\"`, `"`).Replace(q.Body)
	}
	var tokens []token.Token
	l := lexer{p: p, text: q.Body, base: p.sources.Expanded(keyword.Pos)}
	for t := l.next(); t.Kind != token.EOF; t = l.next() {
		t.Pos = keyword.Pos
		tokens = append(tokens, t)
	}
	p.pragma(keyword.Pos, tokens)
	p.carried = token.AfterSpace
}

// pragma carries out what concerns the preprocessor. A case that does not return also passes the pragma on,
// to the parser or to the text of -E.
func (p *Preprocessor) pragma(pos source.Pos, tokens []token.Token) {
	if len(tokens) == 0 {
		return
	}
	name := p.spelling(tokens[0])
	args := tokens[1:]
	if (name == "GCC" || name == "clang") && len(args) > 0 {
		name = "GCC " + p.spelling(args[0])
		args = args[1:]
	}
	switch name {
	case "once":
		if p.file.source == p.mainFile {
			p.diags.Warnf(tokens[0].Pos, "pragma-once-outside-header", "#pragma once in main file")
		}
		p.markOnce(p.file.header)
		return
	case KeptMacros:
		for _, t := range args {
			if t.Kind == token.Ident && p.macro(t.Name) == nil {
				p.setMacro(t.Name, p.store.newMacro(t.Name, t.Pos))
			}
		}
		return
	case "push_macro", "pop_macro":
		p.pushOrPopMacro(pos, name, args)
		return
	case "GCC system_header":
		if f := p.file; f.source != p.mainFile && f.source.SystemFrom < 0 {
			f.source.SystemFrom = f.off
		}
		return
	case "GCC poison":
		if p.poisoned == nil {
			p.poisoned = map[token.Name]bool{}
		}
		for _, t := range args {
			p.poisoned[t.Name] = true
		}
		return
	case "GCC error":
		p.diags.Errorf(pos, "%s", p.pragmaMessage(args))
	case "message", "GCC warning":
		p.diags.Warnf(pos, "#pragma-messages", "%s", p.pragmaMessage(args))
	case "GCC diagnostic":
		p.diagnosticPragma(pos, args)
	case "nv_diagnostic", "nv_diag_suppress", "nv_diag_default", "nv_diag_warning", "nv_diag_error":
		p.nvccDiagnosticPragma(pos, name, args)
	case "omp":
		if p.lang.OpenMP != lang.NoOpenMP {
			tokens = p.appendExpanded(tokens[:1:1], args)
		}
	case "unroll", "pack", "GCC unroll", "GCC loop", "unroll_and_jam", "GCC attribute", "GCC fp",
		"float_control", "weak", "redefine_extname":
		// Macros are replaced in the operands of these, as in "#pragma unroll N".
		if len(args) > 0 {
			head := len(tokens) - len(args)
			tokens = p.appendExpanded(tokens[:head:head], args)
		}
	}
	pragma := Pragma{Before: len(p.out.Tokens), Pos: pos, Tokens: tokens, stretch: len(p.out.Stretches) - 1}
	p.out.Pragmas = append(p.out.Pragmas, pragma)
}

func (p *Preprocessor) pragmaMessage(args []token.Token) string {
	message := ""
	for _, t := range p.appendExpanded(nil, args) {
		text, _ := p.stringText(t)
		message += text
	}
	return message
}

func (p *Preprocessor) pushOrPopMacro(pos source.Pos, action string, args []token.Token) {
	if len(args) != 3 || args[1].Kind != token.StringLit {
		p.diags.Errorf(pos, "pragma %s requires a parenthesized string", action)
		return
	}
	text, _ := p.stringText(args[1])
	name := p.names.Intern(text)
	if p.pushed == nil {
		p.pushed = map[token.Name][]*macro{}
	}
	switch stack := p.pushed[name]; {
	case action == "push_macro":
		p.pushed[name] = append(stack, p.macro(name))
	case len(stack) == 0:
		p.diags.Warnf(pos, "ignored-pragmas", "pragma pop_macro could not pop '%s', no matching push_macro", text)
	default:
		p.setMacro(name, stack[len(stack)-1])
		p.pushed[name] = stack[:len(stack)-1]
	}
}

// diagnosticState follows "#pragma clang diagnostic". Positions are in order only within
// one file, so a suppression is reported anew for each range of a file that it covers.
type diagnosticState struct {
	ignored []string // the groups that are off
	pushed  [][]string
	from    source.Pos // the start of the present range
}

func (p *Preprocessor) diagnosticPragma(pos source.Pos, args []token.Token) {
	if len(args) == 0 {
		return
	}
	flag, _ := p.stringText(args[len(args)-1])
	p.changeDiagnostics(pos, p.spelling(args[0]), strings.TrimPrefix(flag, "-W"))
}

// nvccDiagnosticPragma follows "#pragma nv_diag_suppress 177, 940" and "#pragma nv_diagnostic push".
func (p *Preprocessor) nvccDiagnosticPragma(pos source.Pos, name string, args []token.Token) {
	for _, t := range args {
		switch group := diag.GroupForNVCC(p.spelling(t)); {
		case name == "nv_diagnostic":
			p.changeDiagnostics(pos, p.spelling(t), "")
		case group == "":
			// gocc has no such warning.
		case name == "nv_diag_suppress":
			p.changeDiagnostics(pos, "ignored", group)
		default:
			p.changeDiagnostics(pos, "warning", group)
		}
	}
}

func (p *Preprocessor) changeDiagnostics(pos source.Pos, action, group string) {
	s := &p.diagnostics
	p.endSuppressions()
	switch action {
	case "push":
		s.pushed = append(s.pushed, slices.Clone(s.ignored))
	case "pop":
		if last := len(s.pushed) - 1; last < 0 {
			p.diags.Warnf(pos, "unknown-pragmas", "pragma diagnostic pop could not pop, no matching push")
		} else {
			s.ignored = s.pushed[last]
			s.pushed = s.pushed[:last]
		}
	case "ignored":
		if !slices.Contains(s.ignored, group) {
			s.ignored = append(s.ignored, group)
		}
	case "warning", "error", "fatal":
		s.ignored = slices.DeleteFunc(s.ignored, func(ignored string) bool { return ignored == group })
	}
	p.startSuppressions(p.sources.Expanded(pos))
}

// startSuppressions turns the ignored groups off to the end of the file, until endSuppressions says otherwise.
func (p *Preprocessor) startSuppressions(from source.Pos) {
	p.diagnostics.from = from
	for _, group := range p.diagnostics.ignored {
		p.diags.Suppress(group, from, p.file.pos(len(p.file.text)))
	}
}

func (p *Preprocessor) endSuppressions() {
	for _, group := range p.diagnostics.ignored {
		p.diags.EndSuppression(group, p.diagnostics.from, p.file.pos(p.file.off))
	}
}
