package cli

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"gocc/internal/build"
)

// DeepestResponseFile limits the nesting of files of options.
const DeepestResponseFile = 20

// ErrIncludesItself is the error for a file that is nested deeper.
var ErrIncludesItself = errors.New("it includes itself")

var errNotText = errors.New("it is saved as UTF-16, or is no text; save it as UTF-8")

// Expand replaces each @FILE by the words in it.
func (c *Command) Expand(args []string) ([]string, error) {
	words, paths, err := expand(args, 0)
	c.ResponseFiles = append(c.ResponseFiles, paths...)
	return words, err
}

// expand also returns the paths of the files.
func expand(args []string, depth int) (words, paths []string, err error) {
	for _, arg := range args {
		path, isFile := strings.CutPrefix(arg, "@")
		if !isFile {
			words = append(words, arg)
			continue
		}
		text, err := os.ReadFile(path)
		if err == nil && depth == DeepestResponseFile {
			err = ErrIncludesItself
		}
		if bytes.IndexByte(text, 0) >= 0 {
			err = errNotText
		}
		if err != nil {
			return nil, nil, fmt.Errorf("cannot read the response file '%s': %w", path, build.Cause(err))
		}
		innerWords, innerPaths, err := expand(SplitWords(string(text)), depth+1)
		if err != nil {
			return nil, nil, err
		}
		words = append(words, innerWords...)
		paths = slices.Concat(paths, []string{path}, innerPaths)
	}
	return words, paths, nil
}

// SplitWords follows GCC's response files, which have quotes and backslashes but none of a shell's other syntax.
func SplitWords(text string) (words []string) {
	var word strings.Builder
	var quote rune    // that is open, or 0
	isInWord := false // which may be empty, as "" is
	isEscaped := false
	for _, r := range strings.TrimPrefix(text, "\ufeff") + "\n" {
		switch {
		case isEscaped:
			word.WriteRune(r)
			isInWord = true
			isEscaped = false
		case r == '\\':
			isEscaped = true
		case r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			quote = r
			isInWord = true
		case quote != 0 || !strings.ContainsRune(" \t\r\n", r):
			word.WriteRune(r)
			isInWord = true
		case isInWord:
			words = append(words, word.String())
			word.Reset()
			isInWord = false
		}
	}
	return words
}

// SplitList takes a list apart at its commas, other than those in double quotes or after a backslash.
// It leaves out empty items.
func SplitList(list string) (items []string) {
	var item []byte
	isQuoted := false
	for i := 0; i < len(list); i++ {
		switch c := list[i]; {
		case strings.HasPrefix(list[i:], `\,`):
			item = append(item, ',')
			i++
		case c == ',' && !isQuoted:
			items = append(items, string(item))
			item = nil
		case c == '"':
			isQuoted = !isQuoted
			item = append(item, c)
		default:
			item = append(item, c)
		}
	}
	items = append(items, string(item))
	return slices.DeleteFunc(items, func(item string) bool { return item == "" })
}
