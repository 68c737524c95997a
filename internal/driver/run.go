package driver

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"time"

	"gocc/codegen"
	"gocc/frontend"
	"gocc/internal/diag"
	"gocc/internal/lang"
	"gocc/internal/source"
	"gocc/internal/token"
)

// Version is gocc's release.
const Version = "0.1.0"

// Streams are the standard ones of a process.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

var errReported = errors.New("the diagnostics have been written")

// Main runs a command line, and returns the exit status.
func Main(args []string, streams Streams) int {
	for _, command := range subcommands() {
		if len(args) > 0 && args[0] == command.name {
			return command.main(args[1:], streams.Out, streams.Err)
		}
	}
	err := run(args, streams)
	if err == nil {
		return 0
	}
	if !errors.Is(err, errReported) {
		_, _ = fmt.Fprintln(streams.Err, "gocc: error:", err)
	}
	return 1
}

func run(args []string, streams Streams) error {
	o, err := parse(args)
	switch {
	case err != nil:
		return err
	case o.action == showHelp:
		return write("-", []byte(help()), streams)
	case o.action == showVersion:
		return write("-", []byte("gocc version "+Version+"\n"), streams)
	}
	jobs, err := o.jobs()
	for _, j := range jobs {
		if failure := j.run(streams); errors.Is(failure, errReported) {
			err = failure
		} else if failure != nil {
			return failure
		}
	}
	return err
}

func (j *job) run(streams Streams) error {
	name, text, err := read(j.path, streams)
	if err != nil {
		return err
	}
	names, diags := token.NewNames(), &diag.List{Sources: &source.Map{}, Policy: j.policy}
	output := j.compile(name, text, names, diags)
	report, failed := diags.Format(names), diags.Errors() > 0
	if j.verify != nil {
		report = verify(diags, j.verify)
		failed = report != ""
	}
	if _, err := io.WriteString(streams.Err, report); failed || err != nil {
		return errReported
	}
	if j.action == checkSyntax || diags.Errors() > 0 {
		return nil
	}
	return write(j.outputPath(), output, streams)
}

func (j *job) compile(name, text string, names *token.Names, diags *diag.List) []byte {
	var src *frontend.Source
	defer func() {
		if fault := recover(); fault != nil && (diags.Errors() == 0 || os.Getenv("GOCC_TRACE") != "") {
			diags.Fatalf(src.Where(), "internal error: %v", fault)
			if os.Getenv("GOCC_TRACE") != "" {
				debug.PrintStack()
			}
		}
	}()
	src = frontend.Preprocess(frontend.Config{
		Lang: j.lang, Target: j.target, Names: names, Diags: diags, Files: diskFiles{}, Search: append(slices.Concat(j.search[:]...), j.systemHeaders()...), After: j.after,
		Prelude: j.lang.Offload != lang.NoOffload && !j.noGPUHeaders, Defines: j.defines.String(), Includes: j.includes.String(),
		Clock: func() string { return time.Now().Format(time.ANSIC) },
	}, name, text)
	switch {
	case j.action == preprocess && j.onlyMacros:
		return src.Macros()
	case j.action == preprocess:
		return src.Text(!j.noLineMarkers)
	case diags.Stopped():
		return nil
	}
	unit := src.Check()
	if diags.Errors() > 0 || j.action == checkSyntax {
		return nil
	}
	return codegen.Generate(unit, codegen.Config{
		Target: j.target, Diags: diags, SourceName: name, UnsafeFPAtomics: j.unsafeFPAtomics,
		Contract: j.contraction != "off" && (j.contraction != "" || j.lang.Offload != lang.NoOffload),
	})
}
