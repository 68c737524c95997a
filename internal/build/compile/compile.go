// Package compile runs the stages of the compiler on one source for one GPU.
// The command line and the library both go through it. It writes no file and prints nothing.
package compile

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"gocc/codegen"
	"gocc/frontend"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/diag"
	"gocc/internal/core/source"
	"gocc/internal/core/target"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// Goal is how far a compilation goes.
type Goal uint8

// The goals.
const (
	Code Goal = iota // the product of the Build
	Checked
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
	// Instantiate names kernels, such as reduce<float, 256>, that are compiled though the source does not ask for them.
	Instantiate []string
	// Image waits for the device's code, which the host's side embeds. If that failed it returns nil, and there is no output.
	Image func() []byte
	// Side, if set, gets the interface of a GPU's code. Earlier are the sides that this job must agree with.
	Side        *Side
	Earlier     []*Side
	ListKernels bool
	Trace       bool // an internal error comes with its stack
}

// Result is what a job gave. Output is whole only if there was no error.
type Result struct {
	Output   []byte
	Messages []diag.Message
	Kernels  []codegen.Kernel
	Names    *token.Names
	Sources  *source.Map
}

// Failed reports whether any of the messages is an error.
func (r *Result) Failed() bool { return r.errors() > 0 }

func (r *Result) errors() int {
	_, errors := diag.Count(r.Messages)
	return errors
}

// Run compiles. A fault in the source is a message of the result; the error is that of a tool, or the context's.
func (j *Job) Run(ctx context.Context, tools *toolchain.Runner) (*Result, error) {
	defer j.Side.publish(nil)
	tools.FitPTXVersion(ctx, &j.Build)
	r := j.attempt(ctx)
	if ctx.Err() != nil {
		return &Result{}, context.Cause(ctx)
	}
	if r.Failed() || j.Goal != Code || r.Output == nil {
		return r, nil
	}
	var symbols []string
	for _, kernel := range r.Kernels {
		symbols = append(symbols, kernel.Symbol)
	}
	var err error
	r.Output, err = tools.Run(ctx, &j.Build, r.Output, symbols)
	if err == nil {
		return r, nil
	}
	if atLine := j.blame(ctx, tools.Finder, err, symbols); atLine != nil {
		r.Messages = append(r.Messages, atLine...)
		return r, nil
	}
	return r, err
}

func (j *Job) attempt(ctx context.Context) *Result {
	r := &Result{Names: token.NewNames(), Sources: &source.Map{}}
	if diags := (&diag.List{Sources: r.Sources, Policy: j.Policy}); ctx.Err() == nil {
		stop := context.AfterFunc(ctx, diags.Interrupt)
		j.translate(r, diags)
		stop()
		r.Messages = diags.Messages(r.Names)
	}
	return r
}

// translate runs the stages that are gocc's own.
func (j *Job) translate(r *Result, diags *diag.List) {
	var src *frontend.Source
	defer func() {
		// After an error the tree need not be whole, so a fault then is no news.
		if fault := recover(); fault != nil && (diags.Errors() == 0 || j.Trace) {
			d := diag.New(diag.Fatal, src.Where(), "internal error: %v", fault)
			if diags.Items = append(diags.Items, d); j.Trace {
				d.Notef(0, "%s", debug.Stack())
			}
		}
	}()
	config := j.Frontend
	config.Target, config.Names, config.Diags = j.Build.Target, r.Names, diags
	if config.Clock == nil {
		config.Clock = func() string { return time.Now().Format(time.ANSIC) }
	}
	src = frontend.Preprocess(config, j.Name, j.Text+j.instantiations())
	switch {
	case j.Goal == Macros:
		r.Output = src.Macros()
	case j.Goal == Preprocessed:
		r.Output = withEveryHeader(src.Text(true), r.Sources)
	case j.Goal == PreprocessedWithoutMarkers:
		r.Output = src.Text(false)
	case !diags.Stopped():
		if unit := src.Check(); diags.Errors() == 0 && !diags.Stopped() {
			j.lower(unit, r, diags)
		}
	}
}

func (j *Job) lower(unit *tree.Unit, r *Result, diags *diag.List) {
	deviceSymbols := j.agree(unit, diags)
	if j.ListKernels || j.Build.Closed || j.Instantiate != nil {
		r.Kernels = j.kernels(unit, diags)
	}
	if j.Goal != Code || diags.Errors() > 0 {
		return
	}
	if j.Build.Closed {
		unit.Roots = slices.DeleteFunc(unit.Roots, func(d tree.Decl) bool {
			f, isFunc := d.(*tree.Func)
			return isFunc && f.Side != tree.Kernel && !f.Used
		})
	}
	config := j.Codegen
	config.DeviceSymbols = deviceSymbols
	config.WritesPTX = j.Build.Target.Arch == target.NVPTX && j.Build.Product >= toolchain.Assembly
	config.Target, config.Diags, config.SourceName = j.Build.Target, diags, j.Name
	if config.Offload, config.IsCXX = j.Frontend.Lang.Offload, j.Frontend.Lang.CXX; j.Image != nil {
		if config.Image = j.Image(); config.Image == nil {
			return
		}
	}
	r.Output = codegen.Generate(unit, config)
}

const instancePrefix = "__gocc_instance_"

// instantiations returns the text that, put after the source, takes the address of each kernel that was named.
func (j *Job) instantiations() string {
	var text strings.Builder
	for i, name := range j.Instantiate {
		fmt.Fprintf(&text, "\n\n__attribute__((device, used)) auto *%s%d = &\n#line %d \"<instantiate>\"\n%s;\n", instancePrefix, i, i+1, name)
	}
	return text.String()
}

// kernels lists those of a unit, each instance under the name by which it was asked for.
// It takes the variables of instantiations out of the unit again.
func (j *Job) kernels(unit *tree.Unit, diags *diag.List) []codegen.Kernel {
	defined := codegen.Kernels(unit)
	for _, kernel := range defined {
		placeParams(kernel.Params, j.Build.MachineChip())
	}
	var named []codegen.Kernel
	for i, name := range j.Instantiate {
		variable := unit.Names.Intern(fmt.Sprint(instancePrefix, i))
		root := slices.IndexFunc(unit.Roots, func(d tree.Decl) bool { return d.Info().Name == variable })
		found := -1
		if root >= 0 {
			if v, ok := unit.Roots[root].(*tree.Var); ok && v.Value != nil {
				address := v.Value.Load(0, v.Type.Size()).Object
				found = slices.IndexFunc(defined, func(k codegen.Kernel) bool { return k.Func.Address() == address })
			}
			unit.Roots = slices.Delete(unit.Roots, root, root+1)
		}
		if found < 0 {
			diags.Errorf(0, "'%s' is not a kernel that the source defines", name)
			continue
		}
		kernel := defined[found]
		kernel.Name = name
		named = append(named, kernel)
	}
	return append(slices.DeleteFunc(defined, func(k codegen.Kernel) bool {
		return slices.ContainsFunc(named, func(n codegen.Kernel) bool { return n.Func == k.Func })
	}), named...)
}
