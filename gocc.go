// Package gocc compiles CUDA and HIP device code in process.
//
// LLVM IR at optimization level 0 needs nothing but this package. Any other output runs LLVM's
// programs, and a cubin also NVIDIA's ptxas; they are found as the gocc command finds them.
package gocc

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"gocc/internal/build/compile"
	"gocc/internal/core/diag"
	"gocc/internal/driver"
)

// Result is what a compilation gave.
type Result struct {
	// Output is in the format that was asked for. It is nil after an error.
	Output []byte
	// Kernels are those that Output defines.
	Kernels     []Kernel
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
	result = &Result{}
	defer func() {
		if fault := recover(); fault != nil {
			result, err = &Result{}, fmt.Errorf("gocc: internal error: %v", fault)
		}
	}()
	request, err := newRequest(source, options)
	if err != nil {
		return result, fmt.Errorf("gocc: %w", err)
	}
	compiled, log, err := driver.Compile(ctx, request)
	result.Diagnostics, result.Log = diagnostics(compiled.Messages), diag.Style{}.Format(compiled.Messages)+log
	switch {
	case err != nil && ctx.Err() != nil:
		return result, ctx.Err()
	case err != nil:
		return result, fmt.Errorf("gocc: %w", err)
	case compiled.Failed():
		return result, errorOf(result.Diagnostics)
	}
	result.Output = compiled.Output
	for _, k := range compile.Describe(compiled.Kernels) {
		kernel := Kernel{Name: k.Name, MangledName: k.MangledName, LaunchBounds: LaunchBounds(k.LaunchBounds)}
		for _, p := range k.Params {
			kernel.Params = append(kernel.Params, Param(p))
		}
		result.Kernels = append(result.Kernels, kernel)
	}
	return result, nil
}

func diagnostics(messages []diag.Message) (list []Diagnostic) {
	for _, m := range messages {
		severity := Severity(min(m.Severity, diag.Error).String())
		list = append(list, Diagnostic{severity, m.File, m.Line, m.Column, m.Text, m.Option, diagnostics(m.Notes)})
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
