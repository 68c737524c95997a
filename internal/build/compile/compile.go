// Package compile runs the stages of the compiler on one source for one GPU, or for the host.
// It writes no file and prints nothing.
package compile

import (
	"context"
	"runtime/debug"
	"slices"
	"time"

	"gocc/codegen"
	"gocc/frontend"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/diag"
	"gocc/internal/core/ir"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// Goal is how far a compilation goes.
type Goal uint8

// The goals.
const (
	Code    Goal = iota // the product of the Build
	Module              // the IR, for the caller to go on with
	Checked             // diagnostics only
	Tree                // an outline of the typed tree
	Preprocessed
	PreprocessedWithoutMarkers
	Macros
)

// Job is one compilation with everything decided.
type Job struct {
	Name, Text string
	Goal       Goal
	// Run fills in the target, the names and the diagnostics of these two.
	Frontend frontend.Config
	Codegen  codegen.Config
	Build    toolchain.Build
	Policy   diag.Policy
	// MacroPaths is for __FILE__ and its kin.
	MacroPaths source.PrefixMap
	// Instantiate names kernels, such as reduce<float, 256>, that are compiled though the source does not ask for them.
	Instantiate []string
	// NameExpressions point to kernels and variables whose symbols the host wants to know; see names.go.
	NameExpressions []string
	// Image waits for the device's code, which the host's side embeds.
	// If that has failed it returns nil, and there is no output.
	Image func() *codegen.Image
	// Side, if set, gets the interface of a GPU's code. Earlier are the sides that this job must agree with.
	Side        *Side
	Earlier     []*Side
	ListKernels bool
	// UnitSeed, if set, takes the place of the tokens in the ID of a relocatable unit.
	UnitSeed string
	// Instrument, if set, changes the whole module before anything else sees it.
	Instrument func(*ir.Module)
	// OwnIR makes a product that is IR the text form of gocc's own, and not LLVM's.
	OwnIR bool
	Trace bool // an internal error comes with its stack
}

// Result is what a job gave. Output is whole only if there was no error.
type Result struct {
	Output []byte
	Module *ir.Module // if that was the goal
	// Spare holds, by name, what adds each function to the module that Frontend.OnDemand has left out.
	Spare     map[string]func()
	Messages  []diag.Message
	Kernels   []codegen.Kernel
	Variables []codegen.Variable // only for ListKernels
	Names     *token.Names
	Sources   *source.Map
	UnitID    string // tells a relocatable unit from the others of its program
	IsEmpty   bool   // the unit defines nothing on this side
	// LoweredNames has the symbol for each of the job's NameExpressions.
	LoweredNames []string

	undefined []string // the symbols that Output only declares
}

// Failed reports whether any of the messages is an error.
func (r *Result) Failed() bool {
	_, errors := diag.Count(r.Messages)
	return errors > 0
}

// Run compiles. A fault in the source is a message of the result; the error is that of a tool, or the context's.
func (j *Job) Run(ctx context.Context, tools *toolchain.Runner) (*Result, error) {
	// However this ends, the later sides must not wait for ever.
	defer j.Side.publish(nil)

	tools.FitPTXVersion(ctx, &j.Build)
	r := j.runStages(ctx)
	if ctx.Err() != nil {
		return &Result{}, context.Cause(ctx)
	}
	if r.Failed() || j.Goal != Code || r.Output == nil || j.PrintsOwnIR() {
		return r, nil
	}
	var symbols []string
	for _, kernel := range r.Kernels {
		symbols = append(symbols, kernel.Symbol)
	}
	var err error
	r.Output, err = tools.Run(ctx, &j.Build, toolchain.Module{Text: r.Output, Kernels: symbols, Undefined: r.undefined})
	if err == nil {
		return r, nil
	}
	if atLine := j.blame(ctx, tools.Finder, err, symbols); atLine != nil {
		r.Messages = append(r.Messages, atLine...)
		return r, nil
	}
	return r, err
}

// runStages does the part of a job that needs no outside tool. The end of the context interrupts it.
func (j *Job) runStages(ctx context.Context) *Result {
	r := &Result{Names: token.NewNames(), Sources: &source.Map{MacroPaths: j.MacroPaths}}
	if ctx.Err() != nil {
		return r
	}
	diags := &diag.List{Sources: r.Sources, Policy: j.Policy}
	stop := context.AfterFunc(ctx, diags.Interrupt)
	j.translate(ctx, r, diags)
	stop()
	r.Messages = diags.Messages(r.Names)
	return r
}

// translate takes the source as far as the goal says, and turns a panic of any stage into a diagnostic.
func (j *Job) translate(ctx context.Context, r *Result, diags *diag.List) {
	var src *frontend.Source
	defer func() {
		if fault := recover(); fault != nil {
			j.reportPanic(fault, src.Where(), diags)
		}
	}()
	src = frontend.Preprocess(j.frontendConfig(r, diags), j.Name, j.Text+j.instantiations()+j.nameExpressions())
	switch {
	case j.Goal == Macros:
		r.Output = src.Macros()
	case j.Goal == Preprocessed:
		r.Output = withEveryHeader(src.Text(true), r.Sources)
	case j.Goal == PreprocessedWithoutMarkers:
		r.Output = src.Text(false)
	case !diags.Stopped():
		unit := src.Check()
		if diags.Errors() > 0 || diags.Stopped() {
			return
		}
		if j.Goal == Tree {
			r.Output = src.Dump(unit)
		}
		j.lower(ctx, src, unit, r)
	}
}

func (j *Job) reportPanic(fault any, pos source.Pos, diags *diag.List) {
	// After an error the tree need not be whole, so a fault then is no news.
	if diags.Errors() > 0 && !j.Trace {
		return
	}
	d := diag.New(diag.Fatal, pos, "internal error: %v", fault)
	if j.Trace {
		d.Notef(0, "%s", debug.Stack())
	}
	// No limit and no policy may drop it.
	diags.Items = append(diags.Items, d)
}

func (j *Job) frontendConfig(r *Result, diags *diag.List) frontend.Config {
	config := j.Frontend
	config.Target = j.Build.Target
	config.Names = r.Names
	config.Diags = diags
	if config.Clock == nil {
		config.Clock = func() string { return time.Now().Format(time.ANSIC) }
	}
	return config
}

// lower settles the kernels of a unit that has been checked, and takes it to IR if code is the goal.
func (j *Job) lower(ctx context.Context, src *frontend.Source, unit *tree.Unit, r *Result) {
	diags := src.Diags
	deviceSymbols := j.agree(src, unit, r)
	r.LoweredNames = j.lowerNames(unit, diags)
	r.IsEmpty = len(unit.Roots) == 0 && len(unit.Asm) == 0
	if j.ListKernels || j.Build.Closed || j.Instantiate != nil {
		r.Kernels = j.kernels(unit, diags)
	}
	if j.ListKernels {
		r.Variables = slices.DeleteFunc(codegen.Variables(unit), isForInstance)
	}
	if j.Goal != Code && j.Goal != Module || diags.Errors() > 0 {
		return
	}
	if j.Build.Closed {
		// Nothing outside can call a device function, so one is emitted only if something here refers to it.
		unit.Roots = slices.DeleteFunc(unit.Roots, func(d tree.Decl) bool {
			f, isFunc := d.(*tree.Func)
			return isFunc && f.Side != tree.Kernel && !f.Used
		})
	}
	config := j.Codegen
	config.Target = j.Build.Target
	config.Diags = diags
	config.Offload = j.Frontend.Lang.Offload
	config.IsCXX = j.Frontend.Lang.CXX
	config.Exceptions = j.Frontend.Lang.HasExceptions() && j.Build.Target.IsHost()
	config.DeviceSymbols = deviceSymbols
	config.WritesPTX = j.writesPTX()
	if j.Image != nil {
		config.Image = j.Image()
		if config.Image == nil {
			return
		}
	}
	if j.Instrument != nil {
		j.emitInstrumented(unit, config, r)
		return
	}
	j.emit(ctx, unit, config, r)
}
