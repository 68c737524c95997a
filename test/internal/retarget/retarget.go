// Package retarget rewrites the text of a GPU's LLVM IR so that LLVM compiles it for the CPU.
//
// It treats Clang's IR and gocc's alike, and shares no code with gocc's own CPU back end.
package retarget

import "regexp"

// A Rule replaces each match of a regular expression.
type Rule struct {
	pattern     *regexp.Regexp
	replacement string
}

// Replace returns a rule. The replacement may name the pattern's groups, as $1.
func Replace(pattern, replacement string) Rule {
	return Rule{regexp.MustCompile(pattern), replacement}
}

// common drops the target, its address spaces and its memory scopes.
var common = []Rule{
	Replace(`\n(target (triple|datalayout)|@llvm\.(compiler\.)?used).*`, ""),
	Replace(`addrspacecast `, "bitcast "),
	Replace(`,? addrspace\(\d+\)`, ""),
	Replace(` syncscope\("[^"]*"\)`, ""),
	Replace(`"target-(cpu|features)"="[^"]*"`, `"retargeted"`),
	Replace(` immarg\b`, ""), // only an intrinsic may have it, and the callers' rules make functions of some
}

// ToCPU applies the rules that every GPU needs, and then the caller's own for the intrinsics that it emulates.
func ToCPU(ir string, own []Rule) string {
	for _, rules := range [][]Rule{common, own} {
		for _, rule := range rules {
			ir = rule.pattern.ReplaceAllString(ir, rule.replacement)
		}
	}
	return ir
}
