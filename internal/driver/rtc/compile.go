package rtc

import (
	"cmp"
	"context"
	"strings"

	"gocc/internal/build"
	"gocc/internal/build/compile"
	"gocc/internal/core/diag"
	"gocc/internal/core/pp"
	"gocc/internal/toolkit"
)

// buildRequest returns what both vendors' compilations have in common, before any option is read.
func (r *request) buildRequest(language build.Language, kit toolkit.Settings) *build.Request {
	b := build.NewRequest()
	b.Inputs = []build.Input{{Path: r.name, Language: language}}
	b.ReadInput = func(name string) (string, string, error) { return name, r.text, nil }
	b.Sides = build.DeviceOnly
	b.DiscardsOutput = true
	b.Tools.CUDAPath = kit.Root
	b.Tools.ROCmPath = kit.Root
	b.Job.NameExpressions = r.expressions

	front := &b.Job.Frontend
	front.Files = pp.Disk{}
	front.BothSides = true // the host may ask for any variable by its name
	front.InMemory = make(map[string]string, len(r.files))
	for _, header := range r.files {
		if _, isTaken := front.InMemory[header.name]; !isTaken {
			front.InMemory[header.name] = header.text
		}
	}
	return b
}

// outcome is a build.Reporter that keeps what it hears, and what the one step of a plan makes.
type outcome struct {
	messages []diag.Message
	said     string // by the tools
	err      error

	output, ptx  []byte
	loweredNames []string
}

func (o *outcome) Compiled(result *compile.Result, _ string) {
	o.messages = append(o.messages, result.Messages...)
}

func (o *outcome) Print(text string) { o.said += text }
func (o *outcome) Fail(err error)    { o.err = cmp.Or(o.err, err) }

func (o *outcome) Failed() bool {
	_, errors := diag.Count(o.messages)
	return errors > 0 || o.err != nil
}

func (o *outcome) compile(ctx context.Context, plan *build.Plan) {
	session := build.Session{Plan: plan, Reporter: o}
	session.Compile(ctx, func(t *build.Task) error {
		step := t.Steps[0]
		o.output = step.Result.Output
		o.ptx = step.PTX()
		o.loweredNames = step.Result.LoweredNames
		if len(t.Outputs) == 0 || t.Outputs[0].Packing != build.AsModule {
			return nil
		}
		var err error
		o.output, err = session.Contents(ctx, t.Outputs[0])
		return err
	})
	o.Fail(ctx.Err())
}

// reply returns one that still lacks the code. The log starts with the messages, as the vendor would write them.
func (o *outcome) reply(library, messages string) reply {
	r := reply{log: messages + o.said, loweredNames: o.loweredNames}
	if o.err != nil {
		r.log += errorLine(library, o.err)
	}
	if o.Failed() {
		r.status = compilationError
	}
	return r
}

func errorLine(library string, err error) string {
	return library + ": error: " + strings.TrimSuffix(err.Error(), "\n") + "\n"
}
