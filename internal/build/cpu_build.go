package build

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"

	"gocc/internal/backend/cpu"
	"gocc/internal/build/compile"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/diag"
	"gocc/internal/core/pp"
	"gocc/internal/core/target"
)

// module is IR that is to become an object file.
type module struct {
	stem  string
	ir    []byte
	build *toolchain.Build
}

// buildForCPU returns the linked program, or nil if something has been reported instead.
func (s *Session) buildForCPU(ctx context.Context) ([]byte, error) {
	var in cpu.Input
	var hosts []*Step
	var modules []module
	compiled := s.Compile(ctx, func(t *Task) error {
		if t.Host == nil {
			in.Runtime = t.Steps[0].Result.Output
			return nil
		}
		if len(t.Steps) > 1 {
			u := unitOf(t.Steps[0])
			u.Key = int64(len(in.Units))
			in.Units = append(in.Units, u)
		}
		hosts, in.Hosts = append(hosts, t.Host), append(in.Hosts, t.Host.Result.Output)
		modules = append(modules, module{t.Host.Stem, t.Host.Result.Output, t.Host.later})
		return s.writeOutputs(ctx, t)
	})
	if !compiled {
		return nil, nil
	}
	in.Config = s.cpuConfig()
	in.Units = append(in.Units, s.cpu.objects...)
	in.Undefined = s.cpu.undefined
	moved, problems := cpu.Move(in)
	if problems != nil {
		s.reportProblems(ctx, problems, hosts)
		return nil, nil
	}
	objects, err := s.assemble(ctx, append(s.runtimeModules(moved), modules...))
	if err != nil {
		return nil, err
	}
	if problems := s.checkVendorLibraries(objects); problems != nil {
		s.reportProblems(ctx, problems, hosts)
		return nil, nil
	}
	return s.linkForCPU(ctx, objects)
}

// runtimeModules says how the two halves of what cpu.Move gives are built. The kernels are optimized unless -O0 is given.
func (s *Session) runtimeModules(moved cpu.Output) []module {
	processor := target.NewHost(s.LLVM, nil)
	if s.Chip != processor.Chip {
		processor.Chip = "native"
	}
	hot := toolchain.Build{Target: processor, Product: toolchain.Object, Level: cmp.Or(s.Job.Build.Level, cpuLevel), LLVMArgs: s.Job.Build.LLVMArgs, Remarks: s.Job.Build.Remarks}
	cold := toolchain.Build{Target: processor, Product: toolchain.Object}
	return []module{{"gocc-kernels", moved.Hot, &hot}, {"gocc-runtime", moved.Cold, &cold}}
}

// assemble returns an object for each module.
func (s *Session) assemble(ctx context.Context, modules []module) ([][]byte, error) {
	objects, logs, errs := make([][]byte, len(modules)), make([]string, len(modules)), make([]error, len(modules))
	processors := make(chan struct{}, runtime.GOMAXPROCS(0))
	var workers sync.WaitGroup
	for i, m := range modules {
		processors <- struct{}{}
		workers.Go(func() {
			tools := s.runnerFor(m.stem)
			defer tools.Close()
			objects[i], errs[i] = tools.Run(ctx, m.build, m.ir, nil)
			logs[i] = tools.Log.String()
			<-processors
		})
	}
	workers.Wait()
	s.Reporter.Print(strings.Join(logs, ""))
	return objects, errors.Join(errs...)
}

// linkForCPU takes the objects of the runtime's modules, and then those of the sources.
func (s *Session) linkForCPU(ctx context.Context, objects [][]byte) ([]byte, error) {
	link, _, err := s.linkOf(objects[2:])
	if err != nil {
		return nil, err
	}
	if s.cpu.objects != nil {
		link.IsCXX = true
	}
	link.Inputs = slices.DeleteFunc(link.Inputs, func(in toolchain.LinkInput) bool {
		return slices.Contains(s.cpu.unlinked, in.Word)
	})
	link.AddObject("kernels.o", objects[0])
	link.AddObject("runtime.o", objects[1])
	link.AddWords("-pthread", "-lm")
	program, err := s.runLinker(ctx, link)
	if err != nil || s.DryRun || s.CPU.Runs && s.Output == "" {
		return program, err
	}
	return program, s.Disk.write(s.Program, programFile, program)
}

// reportProblems names what the CPU cannot run. Only now are the host's sides worth compiling with their lines.
func (s *Session) reportProblems(ctx context.Context, problems []cpu.Problem, hosts []*Step) {
	var withLines [][]byte
	for _, host := range hosts {
		if host.Codegen.LineTables = true; slices.ContainsFunc(problems, func(p cpu.Problem) bool { return p.HostFunction != "" }) {
			result, _ := host.Run(ctx, nil) // it needs no tools, and has succeeded before
			withLines = append(withLines, result.Output)
		}
	}
	var messages []diag.Message
	for _, p := range cpu.WithHostSites(problems, withLines) {
		messages = append(messages, messageAt(p.Site, p.Text))
	}
	slices.SortStableFunc(messages, func(a, b diag.Message) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	if limit := s.Job.Policy.ErrorLimit; limit > 0 && len(messages) > limit {
		messages = append(messages[:limit], diag.Message{Severity: diag.Fatal, Text: "too many errors emitted, stopping now", Option: "-ferror-limit="})
	}
	s.Reporter.Compiled(&compile.Result{Messages: messages}, "the CPU")
}

// messageAt takes a site of the form file:line:column, or an empty one.
func messageAt(site, text string) diag.Message {
	m := diag.Message{Severity: diag.Error, Text: text}
	parts := strings.Split(site, ":")
	if n := len(parts); n >= 3 {
		m.File = strings.Join(parts[:n-2], ":")
		m.Line, _ = strconv.Atoi(parts[n-2])
		m.Column, _ = strconv.Atoi(parts[n-1])
		source, _ := pp.Disk{}.Read(m.File) // the message does without its line
		if lines := strings.Split(source, "\n"); 0 < m.Line && m.Line <= len(lines) && m.Column <= len(lines[m.Line-1]) {
			m.SourceLine = strings.TrimSuffix(lines[m.Line-1], "\r")
		}
	}
	return m
}
