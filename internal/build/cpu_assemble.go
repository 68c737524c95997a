package build

import (
	"context"
	"errors"
	"runtime"
	"sync"

	"gocc/internal/backend/llvm"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/ir"
)

// This file turns the modules of a program for the CPU into objects, each as soon as it is there.

// cpuModule is IR that is to become an object file.
type cpuModule struct {
	stem    string
	ir      *ir.Module
	options llvm.Options
	build   *toolchain.Build
}

// assembly is a module on its way through the tools.
type assembly struct {
	object []byte
	log    string
	err    error
}

// assembler runs the tools for several modules side by side.
type assembler struct {
	session    *Session
	assemblies []*assembly
	processors chan struct{}
	writing    sync.WaitGroup // while that lasts, nothing else may read the modules
	running    sync.WaitGroup
}

func (s *Session) newAssembler() *assembler {
	return &assembler{session: s, processors: make(chan struct{}, runtime.GOMAXPROCS(0))}
}

// start returns at once.
func (a *assembler) start(ctx context.Context, m cpuModule) {
	result := a.add()
	a.writing.Add(1)
	a.running.Go(func() {
		text := llvm.Write(m.ir, m.options)
		a.writing.Done()
		a.processors <- struct{}{}
		a.run(ctx, m, toolchain.Module{Text: text}, result)
		<-a.processors
	})
}

// startEarly starts the tools for a module that is not there yet. They wait until the result is called with it, or
// the context ends.
func (a *assembler) startEarly(ctx context.Context, m cpuModule) (give func(*ir.Module)) {
	result := a.add()
	given := make(chan *ir.Module, 1)
	await := func() ([]byte, error) {
		select {
		case module := <-given:
			return llvm.Write(module, m.options), nil
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
	a.running.Go(func() { a.run(ctx, m, toolchain.Module{Await: await}, result) })
	return func(module *ir.Module) { given <- module }
}

func (a *assembler) add() *assembly {
	result := &assembly{}
	a.assemblies = append(a.assemblies, result)
	return result
}

func (a *assembler) run(ctx context.Context, m cpuModule, module toolchain.Module, result *assembly) {
	tools := a.session.runnerFor(m.stem)
	defer tools.Close()
	result.object, result.err = tools.Run(ctx, m.build, module)
	result.log = tools.Log.String()
}

// objects waits for them, and returns them in the order in which they were started.
func (a *assembler) objects() ([][]byte, error) {
	a.running.Wait()
	var objects [][]byte
	var errs []error
	for _, result := range a.assemblies {
		a.session.Reporter.Print(result.log)
		objects = append(objects, result.object)
		errs = append(errs, result.err)
	}
	return objects, errors.Join(errs...)
}

// assemble returns an object for each module.
func (s *Session) assemble(ctx context.Context, modules []cpuModule) ([][]byte, error) {
	a := s.newAssembler()
	for _, m := range modules {
		a.start(ctx, m)
	}
	return a.objects()
}
