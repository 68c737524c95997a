// Package emit writes the IR as NVIDIA's PTX. docs/emitter.md describes it.
//
// PTX has any number of registers, and ptxas allocates and schedules them. What is left for a function is:
//
//   - expand.go rewrites, in the IR, the few operations that take a loop or a formula.
//   - order.go lays out the blocks.
//   - select.go turns each value into instructions, which code.go collects. A value becomes a list of operands, so
//     taking an aggregate or a vector apart costs nothing.
//   - sweep.go drops the instructions that no other has come to need, and coalesce.go the moves of most phis.
//   - print.go numbers the registers, and adds the jumps.
//
// Functions are written side by side, and module.go joins them with the variables.
package emit

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"gocc/internal/core/ir"
	"gocc/internal/core/source"
)

// Options are what the PTX says beyond the IR.
type Options struct {
	// These concern float, as nvcc's -prec-div=false and -prec-sqrt=false do.
	ApproximateDivision, ApproximateSqrt bool
	// CoarseDivision says that an approximate one need not cope with huge divisors.
	CoarseDivision bool

	// LineTables gives one to each function that has a position.
	LineTables bool
	Directory  string // which a relative path starts from
	Paths      source.PrefixMap
}

// Error says what PTX cannot express, and where the source asks for it.
type Error struct {
	Pos  source.Pos
	Text string
}

func (e *Error) Error() string { return e.Text }

// Write returns the PTX of a module for NVPTX, an *Error, or the error of a context that has ended. It leaves the
// bodies fit for nothing else. No function may be variadic: codegen packs such arguments.
func Write(ctx context.Context, m *ir.Module, options Options) (text []byte, err error) {
	defer func() {
		switch fault := recover().(type) {
		case nil:
		case *Error:
			err = fault
		default:
			panic(fault)
		}
	}()
	w := &module{Module: m, Options: options}
	if options.LineTables {
		w.locateAll()
	}
	bodies := w.writeBodies(ctx)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return w.join(bodies), nil
}

// refuse abandons the writing.
func refuse(pos source.Pos, format string, args ...any) {
	panic(&Error{Pos: pos, Text: fmt.Sprintf(format, args...)})
}

// body is the text of a function's definition.
type body struct {
	*ir.Func
	text  []byte
	uses  []*ir.Symbol // perhaps with repeats
	fault error
}

// writeBodies writes every definition. The text depends on nothing but the function, whichever worker takes it.
func (m *module) writeBodies(ctx context.Context) []body {
	const valuesWorthAWorker = 2000
	var bodies []body
	values := 0
	for _, f := range m.Funcs {
		if f.HasBody() {
			bodies = append(bodies, body{Func: f})
			values += f.NumValues()
		}
	}
	var taken atomic.Int64
	work := func() {
		writer := idleWriters.Get().(*function)
		writer.module = m
		defer writer.retire()
		for i := taken.Add(1) - 1; i < int64(len(bodies)) && ctx.Err() == nil; i = taken.Add(1) - 1 {
			writer.writeOrFail(&bodies[i], int(i))
		}
	}
	var helpers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(bodies), values/valuesWorthAWorker) - 1 {
		helpers.Go(work)
	}
	work()
	helpers.Wait()
	for _, b := range bodies {
		if b.fault != nil {
			panic(b.fault)
		}
	}
	return bodies
}

// idleWriters lets a program that compiles many small kernels use the same memory for each.
var idleWriters = sync.Pool{New: func() any { return new(function) }}

// retire keeps only the writer's memory that points to no IR.
func (f *function) retire() {
	*f = function{code: f.code, moves: f.moves, pool: f.pool, scratch: f.scratch}
	idleWriters.Put(f)
}

// writeOrFail keeps a panic for the goroutine that called Write, where it can be reported.
func (f *function) writeOrFail(b *body, number int) {
	defer func() {
		switch fault := recover().(type) {
		case nil:
		case *Error:
			b.fault = fault
		default:
			b.fault = fmt.Errorf("%v, while writing the PTX of %s\n%s", fault, b.Name, debug.Stack())
		}
	}()
	b.text = f.writeDefinition(b.Func, number)
	b.uses = f.symbols
}
