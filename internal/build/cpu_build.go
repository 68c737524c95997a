package build

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"gocc/internal/backend/cpu"
	"gocc/internal/backend/llvm"
	"gocc/internal/build/compile"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/diag"
	"gocc/internal/core/ir"
	"gocc/internal/core/pp"
	"gocc/internal/core/target"
)

// buildForCPU returns the linked program, or nil if something has been reported instead.
func (s *Session) buildForCPU(ctx context.Context) ([]byte, error) {
	if s.Disk != nil && s.Disk.ExpectLargeJob != nil {
		s.Disk.ExpectLargeJob() // the runtime makes it one
	}
	var in cpu.Input
	var hosts []*Step
	// The host's code goes through the tools while the runtime is being compiled, unless the build fails first.
	tools := s.newAssembler()
	ctx, cancel := context.WithCancel(ctx)
	defer tools.running.Wait()
	defer cancel()
	compiled := s.Compile(ctx, func(t *Task) error {
		if t.Host == nil {
			in.Runtime = t.Steps[0].Result.Module
			in.Spare = t.Steps[0].Result.Spare
			return nil
		}
		if len(t.Steps) > 1 {
			u := unitOf(t.Steps[0])
			u.Key = int64(len(in.Units))
			in.Units = append(in.Units, u)
		}
		host := t.Host
		hosts = append(hosts, host)
		in.Hosts = append(in.Hosts, host.Result.Module)
		tools.start(ctx, cpuModule{host.Stem, host.Result.Module, host.LLVMOptions(), &host.Build})
		return s.writeOutputs(ctx, t)
	})
	if !compiled {
		return nil, nil
	}
	tools.writing.Wait()
	in.Config = s.cpuConfig()
	in.Units = append(in.Units, s.cpu.objects...)
	in.Undefined = s.cpu.undefined
	in.ObjectsNameDriver = slices.ContainsFunc(s.cpu.linked, cpu.NamesDriver)
	in.IsLean = in.MayBeLean()
	if err := s.completeRuntime(ctx, &in); err != nil {
		return nil, err
	}
	// LLVM's programs take long to load, and can do that meanwhile.
	hot, cold := s.runtimeBuilds()
	giveHot, giveCold := tools.startEarly(ctx, hot), tools.startEarly(ctx, cold)
	moved, problems := cpu.Move(in)
	if problems != nil {
		s.reportProblems(ctx, problems, hosts)
		return nil, nil
	}
	giveHot(moved.Hot)
	giveCold(moved.Cold)
	objects, err := tools.objects()
	if err != nil {
		return nil, err
	}
	objects = slices.Concat(objects[len(hosts):], objects[:len(hosts)])
	if problems := s.checkVendorLibraries(objects); problems != nil {
		s.reportProblems(ctx, problems, hosts)
		return nil, nil
	}
	return s.linkForCPU(ctx, objects, in.LinkerWords())
}

// completeRuntime compiles it anew, with more parts, for a program that needs those.
func (s *Session) completeRuntime(ctx context.Context, in *cpu.Input) error {
	if in.WantsWholeRuntime() {
		in.IsLean = false
		if err := s.compileRuntime(ctx, in); err != nil {
			return err
		}
	}
	if !in.WantsDriver() {
		return nil
	}
	in.HasDriver = true
	in.Compiler = s.CPU.Compiler
	return s.compileRuntime(ctx, in)
}

// runtimeModules returns the halves that cpu.Move has given.
func (s *Session) runtimeModules(moved cpu.Output) []cpuModule {
	hot, cold := s.runtimeBuilds()
	hot.ir = moved.Hot
	cold.ir = moved.Cold
	if moved.Cold == nil {
		return []cpuModule{hot}
	}
	return []cpuModule{hot, cold}
}

// runtimeBuilds says how those are built. The kernels are optimized unless -O0 is given.
func (s *Session) runtimeBuilds() (kernels, rest cpuModule) {
	processor := target.NewHost(s.LLVM, nil)
	processor.Chip = "native"
	if target.IsHostProcessor(s.Chip) {
		processor.Chip = s.Chip
	}
	cold := toolchain.Build{Target: processor, Product: toolchain.Object}
	hot := cold
	hot.Level = cmp.Or(s.Job.Build.Level, cpuLevel)
	// The loops over threads count on tests that hold for all their rounds being taken out, as -O3 would do.
	// What is left of them after the vectors is too short for smaller ones.
	forThreads := []string{"-enable-nontrivial-unswitch", "-enable-epilogue-vectorization=false"}
	hot.LLVMArgs = slices.Concat(forThreads, s.Job.Build.LLVMArgs)
	hot.Remarks = s.Job.Build.Remarks
	// The program may be a shared library.
	options := llvm.Options{SharedLibrary: true}
	return cpuModule{"gocc-kernels", nil, options, &hot}, cpuModule{"gocc-runtime", nil, options, &cold}
}

// linkForCPU takes the objects of the runtime's modules, and then those of the sources.
func (s *Session) linkForCPU(ctx context.Context, objects [][]byte, words []string) ([]byte, error) {
	link, _, err := s.linkOf(objects[2:])
	if err != nil {
		return nil, err
	}
	if s.cpu.objects != nil {
		link.IsCXX = true
	}
	// Reading the C++ library takes a third of a small link.
	if len(s.Linker.Words) == 0 && !slices.ContainsFunc(toolchain.Undefined(objects...), mayBeOfCXX) {
		link.IsCXX = s.Linker.ChecksAddresses
	}
	link.Inputs = slices.DeleteFunc(link.Inputs, func(in toolchain.LinkInput) bool {
		return slices.Contains(s.cpu.unlinked, in.Word)
	})
	link.AddObject("kernels.o", objects[0])
	link.AddObject("runtime.o", objects[1])
	link.AddWords("-pthread", "-lm")
	link.AddWords(words...)
	program, err := s.runLinker(ctx, link)
	if err != nil || s.DryRun || s.CPU.Runs && s.Output == "" {
		return program, err
	}
	return program, s.Disk.write(s.Program, programFile, program)
}

func mayBeOfCXX(symbol string) bool {
	hasPrefix := func(prefix string) bool { return strings.HasPrefix(symbol, prefix) }
	isOfC := symbol == "__cxa_atexit" || symbol == "__cxa_finalize"
	return !isOfC && slices.ContainsFunc([]string{"_Z", "__cxa_", "__gxx_", "__dynamic_cast", "__once_"}, hasPrefix)
}

// reportProblems names what the CPU cannot run.
func (s *Session) reportProblems(ctx context.Context, problems []cpu.Problem, hosts []*Step) {
	if slices.ContainsFunc(problems, func(p cpu.Problem) bool { return p.HostFunction != "" }) {
		problems = cpu.WithHostSites(problems, withLineTables(ctx, hosts))
	}
	s.Reporter.Compiled(&compile.Result{Messages: s.messagesOf(problems)}, "the CPU")
}

func (p *Plan) messagesOf(problems []cpu.Problem) (messages []diag.Message) {
	for _, problem := range problems {
		messages = append(messages, messageOf(problem))
	}
	slices.SortStableFunc(messages, func(a, b diag.Message) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line)
	})
	if limit := p.Job.Policy.ErrorLimit; limit > 0 && len(messages) > limit {
		const text = "too many errors emitted, stopping now"
		messages = append(messages[:limit], diag.Message{Severity: diag.Fatal, Text: text, Option: "-ferror-limit="})
	}
	return messages
}

// withLineTables compiles the host's sides once more. Only a report makes their lines worth the time.
func withLineTables(ctx context.Context, hosts []*Step) []*ir.Module {
	var modules []*ir.Module
	for _, host := range hosts {
		host.Codegen.LineTables = true
		// It needs no tools, and has succeeded before, so only the end of the context can stop it.
		if result, err := host.Run(ctx, nil); err == nil {
			modules = append(modules, result.Module)
		}
	}
	return modules
}

func messageOf(problem cpu.Problem) diag.Message {
	at := problem.Site
	m := diag.Message{Severity: diag.Error, Location: at, Text: problem.Text}
	if at.Line == 0 {
		return m
	}
	text, _ := pp.Disk{}.Read(at.File) // the message does without its line
	if lines := strings.Split(text, "\n"); at.Line <= len(lines) && at.Column <= len(lines[at.Line-1]) {
		m.SourceLine = strings.TrimSuffix(lines[at.Line-1], "\r")
	}
	return m
}
