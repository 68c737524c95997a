package sides

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"gocc/internal/core/source"
)

// A program may leave a kernel out for the chips that cannot run it, and ask at run time which one it has:
//
//	#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 800
//
// That is no disagreement, even if the command line names only such chips.

// span is a part of a file.
type span struct {
	file     string
	from, to int
}

var chipTest = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`__CUDA_ARCH__[\s)]*[<>=!]|__CUDA_ARCH_FEAT|__gfx|__GFX`)
})

func testsChip(directive string) bool {
	// Most compilations never need the pattern, which takes long to compile.
	mayMatch := strings.Contains(directive, "__CUDA_ARCH_") || strings.Contains(strings.ToLower(directive), "__gfx")
	return mayMatch && chipTest().MatchString(directive)
}

// omittedForChip returns what a GPU's compilation has skipped right after a directive that tests the chip.
func omittedForChip(sources *source.Map) (omitted []span) {
	for _, file := range sources.Files() {
		for _, skipped := range file.Skipped {
			before := strings.TrimRight(file.Text[:skipped[0]], "\r\n")
			directive := before[strings.LastIndexByte(before, '#')+1:]
			if testsChip(directive) {
				omitted = append(omitted, span{file.Name, skipped[0], skipped[1]})
			}
		}
	}
	return omitted
}

func (side *Interface) omits(p place) bool {
	return slices.ContainsFunc(side.omitted, func(s span) bool {
		return s.file == p.file && s.from <= p.offset && p.offset < s.to
	})
}
