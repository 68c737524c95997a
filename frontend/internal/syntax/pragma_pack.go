package syntax

import (
	"slices"
	"strconv"
	"strings"

	"gocc/internal/core/token"
)

type savedPacking struct {
	label   string
	packing int64
}

// pack: pack ( (push | pop)? label? alignment? ), where the last two may change places
func (r *pragmaReader) pack(args []string) {
	if len(r.pragma.Tokens) < 2 || r.pragma.Tokens[1].Kind != token.LParen {
		r.ignore("missing '(' after '#pragma pack'")
		return
	}
	if len(args) == 0 {
		r.packing = 0
		return
	}
	size := int64(-1)
	if i := slices.IndexFunc(args, func(arg string) bool { return arg[0] >= '0' && arg[0] <= '9' }); i >= 0 {
		n, err := strconv.ParseInt(strings.TrimRight(args[i], "uUlL"), 0, 64)
		if err != nil || n > 16 || n&(n-1) != 0 {
			r.ignore("expected #pragma pack parameter to be 1, 2, 4, 8, or 16")
			return
		}
		size = n
		args = slices.Delete(args, i, i+1)
	}
	args = append(args, "", "") // both may be left out
	switch action, label := args[0], args[1]; action {
	case "push":
		r.packings = append(r.packings, savedPacking{label, r.packing})
	case "pop":
		r.popPacking(label)
	case "", "show":
	// Only the size, if there is one, has an effect.
	default:
		r.ignore("unknown action for '#pragma pack'")
		return
	}
	if size >= 0 {
		r.packing = size
	}
}

func (r *pragmaReader) popPacking(label string) {
	for i, saved := range slices.Backward(r.packings) {
		if label == "" || saved.label == label {
			r.packing = saved.packing
			r.packings = r.packings[:i]
			return
		}
	}
	r.ignore("#pragma pack(pop) has no matching push")
}

// alignOption refuses "options align=packed" and its kin, which Clang honours and nvcc ignores.
func (r *pragmaReader) alignOption(args []string) {
	if slices.Contains(args, "packed") || slices.Contains(args, "mac68k") || len(args) > 0 && r.packing != 0 {
		r.errorf("'#pragma options align' is not supported; use '#pragma pack'")
	}
}
