// Package gocc compiles CUDA and HIP device code in process.
//
// Optimized PTX, and LLVM IR at optimization level 0, need nothing but this package. A cubin runs NVIDIA's ptxas,
// and any other output LLVM's programs; they are found as the gocc command finds them.
//
// Package [gocc/gpu] loads the result and launches its kernels.
package gocc

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"gocc/internal/build"
	"gocc/internal/build/compile"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/diag"
)

// Result is what a compilation gave.
type Result struct {
	// Output is in the format that was asked for. It is nil after an error.
	Output []byte
	// Kernels are those that Output defines.
	Kernels []Kernel
	// Variables are those that Output defines, but not static or inline ones, or implicit instances of templates.
	Variables []Variable
	// Types describes, by their spellings, those of the parameters and variables, and all that they point to or hold.
	Types map[string]Type
	// Diagnostics include the errors of the tools, at the line to blame if there is one.
	Diagnostics []Diagnostic
	// Log is the diagnostics as the command prints them, followed by whatever the tools said.
	Log string
}

// Kernel is what a program must know to launch a kernel.
type Kernel struct {
	// Name is qualified and has any template arguments. One from [Options.Instantiate] is spelled as it was there.
	Name string
	// MangledName is the symbol for cuModuleGetFunction or hipModuleGetFunction.
	MangledName  string
	Params       []Param
	LaunchBounds LaunchBounds
}

// Param is a parameter of a kernel, and its place in the buffer of arguments.
type Param struct {
	Name         string // empty if it has none
	Type         string // as C++ spells it, with typedefs resolved
	Offset, Size int    // in bytes
}

// LaunchBounds are the arguments of __launch_bounds__, each 0 if it is not given.
type LaunchBounds struct {
	MaxThreads, MinBlocks, MaxClusterBlocks int
}

// Severity says how bad a diagnostic is.
type Severity string

// The severities.
const (
	Note    Severity = "note"
	Remark  Severity = "remark"
	Warning Severity = "warning"
	Error   Severity = "error"
)

// Diagnostic is one message of the compiler.
type Diagnostic struct {
	Severity Severity
	// File is empty if the message is about no place. Line and Column count from 1, and Column counts bytes.
	File         string
	Line, Column int
	Message      string
	Flag         string // that controls it, such as -Wunused-variable; empty if none does
	Notes        []Diagnostic
}

// String returns the diagnostic in one line, without its notes.
func (d Diagnostic) String() string {
	if d.File == "" {
		return fmt.Sprintf("%s: %s", d.Severity, d.Message)
	}
	return fmt.Sprintf("%s:%d:%d: %s: %s", d.File, d.Line, d.Column, d.Severity, d.Message)
}

// Compile compiles a source for one GPU. It is safe for concurrent use, and never panics, prints or exits.
//
// The result is not nil even with an error, so that its diagnostics can be read. If ctx ends first,
// any tool that is running is killed, and the error is that of the context.
func Compile(ctx context.Context, source Source, options Options) (result *Result, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			result = &Result{}
			err = fmt.Errorf("gocc: internal error: %v", fault)
		}
	}()
	keepHeadroom()
	plan, warnings, err := planFor(source, options)
	if err != nil {
		return &Result{}, fmt.Errorf("gocc: %w", err)
	}
	result = &Result{}
	report := &collector{messages: warnings}
	if !report.Failed() { // -Werror may concern the flags themselves
		session := build.Session{Plan: plan, Reporter: report}
		session.Compile(ctx, func(t *build.Task) error {
			result.Output = t.Steps[0].Result.Output
			result.describe(t.Steps[0].Result)
			return nil
		})
	}
	result.Diagnostics = diagnostics(report.messages)
	result.Log = diag.Style{}.Format(report.messages) + report.log
	if failure, ok := errors.AsType[*toolchain.Failure](report.err); ok {
		result.Diagnostics = append(result.Diagnostics, diagnosticsOf(failure)...)
		result.Log += failure.Error() + "\n"
	}
	switch {
	case report.err != nil:
		return result, fmt.Errorf("gocc: %w", report.err)
	case report.Failed():
		return result, errorOf(result.Diagnostics)
	case result.Output == nil:
		return result, ctx.Err()
	}
	return result, nil
}

// collector is a build.Reporter that keeps what it hears.
type collector struct {
	messages []diag.Message
	log      string
	err      error
}

func (c *collector) Compiled(result *compile.Result, _ string) {
	c.messages = append(c.messages, result.Messages...)
}

func (c *collector) Print(text string) { c.log += text }
func (c *collector) Fail(err error)    { c.err = cmp.Or(c.err, err) }

func (c *collector) Failed() bool {
	_, errorCount := diag.Count(c.messages)
	return errorCount > 0 || c.err != nil
}

func kernels(described []compile.Kernel) (list []Kernel) {
	for _, k := range described {
		kernel := Kernel{Name: k.Name, MangledName: k.MangledName, LaunchBounds: LaunchBounds(k.LaunchBounds)}
		for _, p := range k.Params {
			kernel.Params = append(kernel.Params, Param(p))
		}
		list = append(list, kernel)
	}
	return list
}

func diagnostics(messages []diag.Message) (list []Diagnostic) {
	for _, m := range messages {
		list = append(list, Diagnostic{
			Severity: Severity(min(m.Severity, diag.Error).String()), // a fatal error is an error
			File:     m.File,
			Line:     m.Line,
			Column:   m.Column,
			Message:  m.Text,
			Flag:     m.Option,
			Notes:    diagnostics(m.Notes),
		})
	}
	return list
}

// diagnosticsOf returns a diagnostic for each error that a tool reported, which no line of the source explains.
func diagnosticsOf(failure *toolchain.Failure) (list []Diagnostic) {
	note := []Diagnostic{{Severity: Note, Message: failure.Summary}}
	for _, message := range failure.Errors() {
		list = append(list, Diagnostic{Severity: Error, Message: message, Notes: note})
	}
	if list == nil {
		return []Diagnostic{{Severity: Error, Message: failure.Error()}}
	}
	return list
}

func errorOf(list []Diagnostic) error {
	var lines []string
	for _, d := range list {
		if d.Severity == Error {
			lines = append(lines, d.String())
		}
	}
	return errors.New(strings.Join(lines, "\n"))
}
