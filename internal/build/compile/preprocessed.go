package compile

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"gocc/internal/core/source"
)

// withEveryHeader adds line markers for the headers that gave no token, such as those with only macros.
// ccache learns from the markers which files a result depends on.
func withEveryHeader(text []byte, sources *source.Map) []byte {
	marked := map[string]bool{}
	for line := range bytes.Lines(text) {
		if !bytes.HasPrefix(line, []byte("# ")) {
			continue
		}
		start := bytes.IndexByte(line, '"')
		end := bytes.LastIndexByte(line, '"')
		if start < end {
			marked[string(line[start+1:end])] = true
		}
	}
	first, _, isLine := bytes.Cut(text, []byte("\n"))
	if !isLine {
		return text
	}
	var markers []byte
	escaper := strings.NewReplacer(`\`, `\\`, `"`, `\"`)
	for _, file := range sources.Files() {
		name := escaper.Replace(file.Name)
		if marked[name] || strings.HasPrefix(name, "<") {
			continue
		}
		marked[name] = true
		// In a line marker, 1 enters a file, 2 returns to one, and 3 says that it is a system header.
		system := ""
		if file.SystemFrom == 0 {
			system = " 3"
		}
		markers = fmt.Appendf(markers, "# 1 \"%s\" 1%s\n%s 2\n", name, system, first)
	}
	return slices.Insert(text, len(first)+1, markers...)
}
