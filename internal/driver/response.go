package driver

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"
)

const deepestResponseFile = 20

// responseFiles are the paths of the files that options were read from.
type responseFiles []string

// expand replaces each @FILE by the words in it.
func (r *responseFiles) expand(args []string, depth int) (expanded []string, err error) {
	for _, arg := range args {
		path, isFile := strings.CutPrefix(arg, "@")
		if !isFile {
			expanded = append(expanded, arg)
			continue
		}
		text, err := os.ReadFile(path)
		if err != nil || depth == deepestResponseFile {
			return nil, fmt.Errorf("cannot read the response file '%s': %w", path, cause(cmp.Or(err, errors.New("it includes itself"))))
		}
		*r = append(*r, path)
		inner, err := r.expand(splitArguments(string(text)), depth+1)
		if err != nil {
			return nil, err
		}
		expanded = append(expanded, inner...)
	}
	return expanded, nil
}

// splitArguments follows GCC's response files, which have quotes and backslashes but none of a shell's other syntax.
func splitArguments(text string) (args []string) {
	var word []rune
	var quote rune
	escaped := false
	for _, r := range strings.TrimPrefix(text, "\ufeff") + "\n" {
		switch {
		case escaped:
			word, escaped = append(word, r), false
		case r == '\\':
			escaped = true
		case r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			word, quote = append([]rune{}, word...), r
		case quote != 0 || !strings.ContainsRune(" \t\r\n", r):
			word = append(word, r)
		case word != nil:
			args, word = append(args, string(word)), nil
		}
	}
	return args
}
