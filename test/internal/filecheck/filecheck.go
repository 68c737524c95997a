// Package filecheck matches text against the directives of LLVM's FileCheck, so that lit cases run without LLVM.
// An option or a directive that it does not know is an error.
package filecheck

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
)

type options struct {
	prefixes, implicitNots []string
	variables              map[string]string
	checkFile, inputFile   string

	fullLines, strictWhitespace, allowEmpty, allowUnusedPrefixes bool
}

func parseOptions(args []string) (*options, error) {
	o := &options{variables: map[string]string{}}
	flags := flag.NewFlagSet("FileCheck", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	addPrefixes := func(list string) error {
		o.prefixes = append(o.prefixes, strings.Split(list, ",")...)
		return nil
	}
	flags.Func("check-prefix", "", addPrefixes)
	flags.Func("check-prefixes", "", addPrefixes)
	flags.Func("implicit-check-not", "", func(pattern string) error {
		o.implicitNots = append(o.implicitNots, pattern)
		return nil
	})
	flags.StringVar(&o.inputFile, "input-file", "", "")
	flags.BoolVar(&o.fullLines, "match-full-lines", false, "")
	flags.BoolVar(&o.strictWhitespace, "strict-whitespace", false, "")
	flags.BoolVar(&o.allowEmpty, "allow-empty", false, "")
	flags.BoolVar(&o.allowUnusedPrefixes, "allow-unused-prefixes", false, "")
	flags.String("dump-input", "", "")

	// Package flag knows no joined form such as -DNAME=VALUE.
	var rest []string
	for _, arg := range args {
		definition, isDefinition := strings.CutPrefix(arg, "-D")
		if !isDefinition {
			rest = append(rest, arg)
			continue
		}
		name, value, ok := strings.Cut(definition, "=")
		if !ok {
			return nil, fmt.Errorf("%s lacks an equals sign", arg)
		}
		o.variables[strings.TrimPrefix(name, "#")] = value
	}
	// It also stops at a file's name, after which more options may stand.
	var files []string
	for {
		if err := flags.Parse(rest); err != nil {
			return nil, err
		}
		if flags.NArg() == 0 {
			break
		}
		files = append(files, flags.Arg(0))
		rest = flags.Args()[1:]
	}
	if len(files) != 1 {
		return nil, errors.New("expected one file of checks")
	}
	o.checkFile = files[0]
	if o.prefixes == nil {
		o.prefixes = []string{"CHECK"}
	}
	return o, nil
}

// Run does what FileCheck does with these arguments in the folder dir.
func Run(args []string, dir string, stdin io.Reader) error {
	o, err := parseOptions(args)
	if err != nil {
		return err
	}
	read := func(path string) ([]byte, error) {
		if path == "" || path == "-" {
			return io.ReadAll(stdin)
		}
		if !filepath.IsAbs(path) {
			path = filepath.Join(dir, path)
		}
		return os.ReadFile(path)
	}
	checks, checksErr := read(o.checkFile)
	input, inputErr := read(o.inputFile)
	if err := errors.Join(checksErr, inputErr); err != nil {
		return err
	}
	return o.check(string(checks), string(input))
}

func (o *options) check(checks, input string) error {
	steps, err := o.parse(o.canonical(checks))
	if err != nil {
		return err
	}
	if input == "" && !o.allowEmpty {
		return errors.New("the input is empty")
	}
	m := matcher{o, o.canonical(input)}
	return m.run(steps)
}

// canonical makes line ends alike and, unless it is to count, blank space too.
func (o *options) canonical(text string) string {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	if o.strictWhitespace {
		return text
	}
	text = strings.ReplaceAll(text, "\t", " ")
	for strings.Contains(text, "  ") {
		text = strings.ReplaceAll(text, "  ", " ")
	}
	return text
}
