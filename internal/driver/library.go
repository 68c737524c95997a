package driver

import (
	"context"
	"errors"
	"fmt"

	"gocc/internal/build/compile"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/pp"
)

// Request is a compilation in the terms of package gocc.
type Request struct {
	Name, Text  string
	Files       pp.Files
	Product     toolchain.Product
	Flags       []string
	Instantiate []string
}

// Compile carries out a request. It reads no source but through the request's files, and writes nothing.
// The result is never nil; the log is what the tools said.
func Compile(ctx context.Context, r Request) (result *compile.Result, log string, err error) {
	o, job, err := r.job()
	if err != nil {
		return &compile.Result{}, "", err
	}
	warnings := &compile.Result{Messages: o.commandLineWarnings()}
	if warnings.Failed() {
		return warnings, "", nil
	}
	tools := &toolchain.Runner{Finder: &o.tools}
	defer tools.Close()
	result, err = job.Run(ctx, tools)
	result.Messages = append(warnings.Messages, result.Messages...)
	return result, tools.Log.String(), err
}

func (r Request) job() (*options, *compile.Job, error) {
	o, err := parse(r.Flags, inLibrary)
	for _, name := range r.Instantiate {
		if invalid := o.instantiate(name); invalid != nil {
			err = errors.Join(err, fmt.Errorf("cannot instantiate %q: %w", name, invalid))
		}
	}
	if o.inputs != nil {
		err = errors.Join(err, fmt.Errorf("'%s' is not a flag", o.inputs[0].path))
	}
	o.deviceOnly, o.emitLLVM, o.action = true, r.Product < toolchain.Assembly, emitObject
	if r.Product == toolchain.IR || r.Product == toolchain.Assembly {
		o.action = emitAssembly
	}
	if err = errors.Join(err, o.settle()); err != nil {
		return nil, nil, err
	}
	o.search[1] = append(o.search[1], pp.Dir{Path: "."})
	o.job.Frontend.Files, o.job.ListKernels = r.Files, true
	t, err := o.taskFor(input{r.Name, o.language}, r.Name, r.Text)
	if err != nil {
		return nil, nil, err
	}
	if len(t.parts) > 1 {
		return nil, nil, errors.New("one call compiles for one GPU")
	}
	return o, t.parts[0].Job, nil
}
