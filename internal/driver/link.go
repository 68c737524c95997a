package driver

import (
	"bytes"
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"gocc/internal/build/toolchain"
	"gocc/internal/core/lang"
	"gocc/internal/core/target"
)

// linkOptions are those that only linking minds.
type linkOptions struct {
	words   []linkWord
	driver  string
	threads bool
	runtime string // how the GPU's is linked: shared, static or none
}

// linkWord is a word for the linker, and the number of sources that stand before it.
type linkWord struct {
	text   string
	after  int
	isFile bool
}

func linkFlags() []flag {
	passes := func(prefix string) setter {
		return sets(func(o *options, v string) { o.addLinkWord(prefix + v) })
	}
	flags := []flag{
		{"-l", either, inOffload, "NAME: link a library", listForNVCC(passes("-l"))},
		{"-L", either, inOffload, "DIR: search it for libraries", listForNVCC(passes("-L"))},
		{"-Wl,", joined, inOffload, "ARG,...: pass them to the linker", sets(func(o *options, list string) {
			o.addLinkerArguments(strings.Split(list, ","))
		})},
		{"-Xlinker", named, inOffload, "", sets(func(o *options, list string) {
			if o.isNVCC {
				o.addLinkerArguments(toolOptions(list))
			} else {
				o.addLinkerArguments(strings.Split(list, ","))
			}
		})},
		{"-fuse-ld=", joined, inOffload, "", passes("-fuse-ld=")},
		{"-shared --shared", bare, inDriver, "link a shared library, from code that is compiled with -fPIC",
			passes("-shared")},
		{"-cudart --cudart", named, inOffload, "HOW: link the GPU's runtime as shared (the default), static or none",
			oneOf("shared static none", func(o *options, v string) { o.link.runtime = v })},
		{"-no-hip-rt", bare, inOffload, "", does(func(o *options) { o.link.runtime = "none" })},
		{"-ccbin --compiler-bindir", named, inOffload, "PROGRAM: the system's compiler that links, instead of c++ or cc",
			sets(func(o *options, v string) { o.link.driver = v })},
		// HIP's runtime is linked whenever an object calls it.
		{"--hip-link", bare, inOffload, "", withoutEffect},
	}
	for _, name := range [...]string{"-static", "-static-libstdc++", "-static-libgcc", "-rdynamic", "-pie", "-no-pie", "-s", "-nostdlib", "-nostartfiles"} {
		flags = append(flags, flag{name, bare, inDriver, "", passes(name)})
	}
	return flags
}

func (o *options) addLinkWord(text string) {
	o.link.words = append(o.link.words, linkWord{text: text, after: len(o.inputs)})
}

// addLinkerArguments keeps each in a word of its own, so that a library among them can be told.
func (o *options) addLinkerArguments(arguments []string) {
	for _, argument := range arguments {
		o.addLinkWord("-Wl," + argument)
	}
}

// links reports whether the command ends with a program or shared library for the host.
func (o *options) links() bool {
	isForHost := o.triple == "" || target.ParseTriple(o.triple) == target.X86
	return o.mode == inDriver && o.action == noAction && !o.emitLLVM && !o.deviceOnly && isForHost
}

func (o *options) programPath() string {
	return cmp.Or(o.output, filepath.Join(o.outputFolder, "a.out"))
}

// addInput sends an object or a library to the linker, and anything else to the compiler.
func (o *options) addInput(path string) {
	if isBinaryName(path) && o.mode == inDriver && slices.Contains([]string{"", "none", "cu"}, o.language) {
		o.link.words = append(o.link.words, linkWord{path, len(o.inputs), true})
	} else {
		o.inputs = append(o.inputs, input{path, o.language})
	}
}

func (o *options) hasInputs() bool {
	return len(o.inputs) > 0 || slices.ContainsFunc(o.link.words, func(w linkWord) bool { return w.isFile })
}

func (o *options) warnOfUnusedLinkWords() {
	for _, word := range o.link.words {
		if !o.links() && o.vendor == "" {
			o.warn("unused-command-line-argument", word.text+": 'linker' input unused")
		}
	}
}

// compileAndLink writes the program once every source has compiled.
func (s *session) compileAndLink() error {
	var objects [][]byte
	isCXX := false
	return s.compileThen(func(ctx context.Context, t *task) error {
		objects = append(objects, append([]byte{}, t.host.result.Output...))
		isCXX = isCXX || t.host.Frontend.Lang.CXX || t.host.Frontend.Lang.Offload != lang.NoOffload
		return s.writeOutputs(ctx, t)
	}, func(ctx context.Context) error {
		link, contents, err := s.linkOf(objects, isCXX)
		if err != nil {
			return err
		}
		libraries, err := s.runtimeLibraries(contents)
		if err != nil {
			return err
		}
		for _, word := range libraries {
			link.Inputs = append(link.Inputs, toolchain.LinkInput{Word: word})
		}
		return s.writeProgram(ctx, link, s.programPath())
	})
}

// linkOf puts the objects of the sources among the linker's other words. It also returns the contents of every object and archive.
func (s *session) linkOf(objects [][]byte, isCXX bool) (link toolchain.Link, contents [][]byte, err error) {
	link, contents = toolchain.Link{IsCXX: isCXX, Driver: s.link.driver}, slices.Clone(objects)
	for i := 0; i <= len(objects); i++ {
		for _, word := range s.link.words {
			if word.after != i {
				continue
			}
			if link.Inputs = append(link.Inputs, toolchain.LinkInput{Word: word.text}); word.isFile {
				data, err := readBinary(word.text)
				if err != nil {
					return link, nil, err
				}
				// Only a symbol of C++ starts so.
				contents, link.IsCXX = append(contents, data), link.IsCXX || bytes.Contains(data, []byte("\x00_Z")) || bytes.Contains(data, []byte("\x00__cxa_"))
			}
		}
		if i < len(objects) {
			link.Inputs = append(link.Inputs, toolchain.LinkInput{Word: stem(s.inputs[i].path) + ".o", Object: objects[i]})
		}
	}
	if s.link.threads {
		link.Inputs = append(link.Inputs, toolchain.LinkInput{Word: "-pthread"})
	}
	if s.sysroot != "" {
		link.Inputs = append(link.Inputs, toolchain.LinkInput{Word: "--sysroot=" + s.sysroot})
	}
	return link, contents, nil
}

// runtimeLibraries returns the words that link the runtime of a GPU, if any object has a symbol of it, or the command line names it.
func (s *session) runtimeLibraries(contents [][]byte) (words []string, err error) {
	for _, runtime := range [...]struct {
		prefix, library string
		find            func() (string, error)
	}{{"cuda", "cudart", s.tools.CUDALibraries}, {"hip", "amdhip64", s.tools.HIPLibraries}} {
		isUsed := slices.ContainsFunc(contents, func(data []byte) bool { return callsRuntime(data, runtime.prefix) }) && s.link.runtime != "none"
		isNamed := slices.ContainsFunc(s.link.words, func(w linkWord) bool { return strings.HasPrefix(w.text, "-l"+runtime.library) })
		isRelated := runtime.prefix == "cuda" && slices.ContainsFunc(s.link.words, func(w linkWord) bool { return strings.HasPrefix(w.text, "-lcu") || strings.HasPrefix(w.text, "-lnv") })
		if !isUsed && !isNamed && !isRelated {
			continue
		}
		folder, err := runtime.find()
		if err == nil {
			words = append(words, "-L"+folder, "-Xlinker", "-rpath", "-Xlinker", folder, "-L"+filepath.Join(folder, "stubs"))
		}
		switch {
		case isNamed || !isUsed:
		case err != nil:
			return nil, err
		case s.link.runtime == "static" && runtime.prefix == "cuda":
			words = append(words, "-lcudart_static", "-lrt", "-lpthread", "-ldl")
		default:
			words = append(words, "-l"+runtime.library)
		}
	}
	return words, nil
}

// callsRuntime reports whether an object or archive leaves a name such as cudaMalloc or __hipRegisterVar undefined.
func callsRuntime(data []byte, prefix string) bool {
	return slices.ContainsFunc(toolchain.Undefined(data), func(name string) bool {
		rest, ok := strings.CutPrefix(strings.TrimPrefix(name, "__"), prefix)
		return ok && rest != "" && unicode.IsUpper(rune(rest[0]))
	})
}

func (s *session) linked(ctx context.Context, link toolchain.Link) ([]byte, error) {
	tools := s.newRunner()
	defer tools.Close()
	program, err := tools.Link(ctx, link)
	s.print(tools.Log.String())
	return program, err
}

func (s *session) writeProgram(ctx context.Context, link toolchain.Link, path string) error {
	program, err := s.linked(ctx, link)
	if err != nil || s.dryRun {
		return err
	}
	return s.emit(path, programFile, program)
}
