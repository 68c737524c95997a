package build

import (
	"bytes"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"gocc/internal/build/toolchain"
	"gocc/internal/core/lang"
)

// LinkOptions are those that only linking minds.
type LinkOptions struct {
	Words   []LinkWord
	Driver  string // the system's compiler that runs the linker; empty for the usual one
	IsCXX   bool   // the C++ library is linked whatever the inputs are
	Threads bool
	Runtime RuntimeLinkage
	// These link the runtime of a sanitizer, which is that of the system's compiler.
	ChecksAddresses, FindsLeaks bool

	SkipsDevice     bool // relocatable device code is left as it is
	NoDeviceRuntime bool // libcudadevrt, by which kernels launch kernels, is left out
	NVLinkArgs      []string
}

// LinkWord is a word for the system's compiler that links. Its place among the sources matters, as for an archive.
type LinkWord struct {
	Text   string
	After  int // the number of sources that stand before it
	IsFile bool
}

// RuntimeLinkage is how the runtime of a GPU is linked.
type RuntimeLinkage uint8

// The ways to link a runtime.
const (
	SharedRuntime RuntimeLinkage = iota
	StaticRuntime
	NoRuntime
)

// AddLinkWord adds an option for the compiler that links, after the inputs so far.
func (r *Request) AddLinkWord(text string) {
	r.Linker.Words = append(r.Linker.Words, LinkWord{Text: text, After: len(r.Inputs)})
}

// AddLinkedFile adds an object or a library, after the inputs so far.
func (r *Request) AddLinkedFile(path string) {
	r.Linker.Words = append(r.Linker.Words, LinkWord{Text: path, After: len(r.Inputs), IsFile: true})
}

// AddLinkerArguments adds some for the linker itself. Each gets a word of its own, so that a library can be told.
func (r *Request) AddLinkerArguments(arguments []string) {
	for _, argument := range arguments {
		r.AddLinkWord("-Wl," + argument)
	}
}

// Has reports whether an option is among the words.
func (o *LinkOptions) Has(option string) bool {
	return slices.ContainsFunc(o.Words, func(w LinkWord) bool { return w.Text == option })
}

func (o *LinkOptions) hasPrefix(prefix string) bool {
	return slices.ContainsFunc(o.Words, func(w LinkWord) bool { return strings.HasPrefix(w.Text, prefix) })
}

// compileToObjects returns one for each source, and whether all have compiled.
func (s *Session) compileToObjects(ctx context.Context) (objects [][]byte, compiled bool) {
	compiled = s.Compile(ctx, func(t *Task) error {
		if s.Action == LinkDevice && s.DeviceFile != "" {
			// For nvlink a fat binary is as good.
			fatBinary, err := s.Contents(ctx, &Output{Packing: InFatBinary, Steps: t.Steps})
			objects = append(objects, notNil(fatBinary))
			return err
		}
		if t.Host == nil {
			return fmt.Errorf("'%s' has no host side, so it gives no object", t.Input)
		}
		objects = append(objects, notNil(t.Host.Result.Output))
		return s.writeOutputs(ctx, t)
	})
	return objects, compiled
}

// compileAndLink writes the program once every source has compiled.
func (s *Session) compileAndLink(ctx context.Context) ([]byte, error) {
	objects, compiled := s.compileToObjects(ctx)
	if !compiled {
		return nil, nil
	}
	link, files, err := s.linkOf(objects)
	if err != nil {
		return nil, err
	}
	var device deviceLink
	if !s.Linker.SkipsDevice {
		device, err = s.linkDevice(ctx, objects)
		if err != nil || s.Reporter.Failed() {
			return nil, err
		}
	}
	// These come first, since they take units from the archives.
	link.Inputs = slices.Concat(device.objects, link.Inputs)
	for _, object := range device.objects {
		files = append(files, object.Object)
	}
	if device.hasCUDAUnits && !s.AsNVCC && s.deviceRuntime() != "" {
		link.AddWords(s.deviceRuntime())
	}
	libraries, err := s.runtimeLibraries(slices.Concat(objects, files))
	if err != nil {
		return nil, err
	}
	link.AddWords(libraries...)
	if device.hasCUDAUnits || s.AsNVCC {
		s.groupLibraries(&link)
	}
	program, err := s.runLinker(ctx, link)
	if err != nil || s.DryRun {
		return nil, err
	}
	return program, s.Disk.write(s.Program, programFile, program)
}

// groupLibraries has the linker search every archive again for what a later one needs, as nvcc does.
func (p *Plan) groupLibraries(link *toolchain.Link) {
	if p.Linker.Has("-Wl,--start-group") || p.Linker.Has("-Wl,-(") {
		return // not every linker nests groups
	}
	link.Inputs = slices.Insert(link.Inputs, 0, toolchain.LinkInput{Word: "-Wl,--start-group"})
	link.AddWords("-Wl,--end-group")
}

// linkOf puts the objects of the sources among the linker's other words.
// It also returns the contents of the files that those name.
func (p *Plan) linkOf(objects [][]byte) (link toolchain.Link, files [][]byte, err error) {
	link.Driver = p.Linker.Driver
	for i := 0; i <= len(objects); i++ {
		for _, word := range p.Linker.Words {
			if word.After != i {
				continue
			}
			link.AddWords(word.Text)
			if !word.IsFile {
				continue
			}
			data, err := readBinary(word.Text)
			if err != nil {
				return link, nil, err
			}
			files = append(files, data)
		}
		if i < len(objects) {
			link.AddObject(Stem(p.Inputs[i].Path)+".o", objects[i])
		}
	}
	hasOpenMP := p.Host != nil && p.Host.Job.Frontend.Lang.OpenMP == lang.FullOpenMP
	if hasOpenMP {
		link.AddWords("-lgomp")
	}
	if p.Linker.Threads || hasOpenMP {
		link.AddWords("-pthread")
	}
	if p.Linker.ChecksAddresses {
		link.AddWords("-fsanitize=address")
	} else if p.Linker.FindsLeaks {
		link.AddWords("-fsanitize=leak")
	}
	// CMake learns the implicit libraries from what the linker's driver then says.
	if p.Verbose && !p.AsNVCC {
		link.AddWords("-v")
	}
	if p.Sysroot != "" {
		link.AddWords("--sysroot=" + p.Sysroot)
	}
	link.IsCXX = p.Linker.IsCXX ||
		slices.ContainsFunc(p.Tasks, (*Task).needsCXXLibrary) || slices.ContainsFunc(files, hasCXXSymbol)
	return link, files, nil
}

func (t *Task) needsCXXLibrary() bool {
	if t.Host == nil {
		return false
	}
	l := t.Host.Frontend.Lang
	return l.CXX || l.Offload != lang.NoOffload
}

// hasCXXSymbol looks in a file's table of strings for a name that starts as only those of C++ do.
func hasCXXSymbol(file []byte) bool {
	return bytes.Contains(file, []byte("\x00_Z")) || bytes.Contains(file, []byte("\x00__cxa_"))
}

// gpuRuntime is the library through which a program drives a vendor's GPUs.
type gpuRuntime struct {
	prefix  string   // of its functions' names
	library string   // the word that links it
	static  []string // the words that link it statically, if it can be
	related []string // how the words start that link other libraries of its folder
	find    func() (folder string, err error)
}

// runtimeLibraries returns the words that link the runtimes which some files need.
func (p *Plan) runtimeLibraries(files [][]byte) ([]string, error) {
	if p.AsNVCC {
		return p.nvccLibraries()
	}
	if p.CPU.On {
		return []string{p.CPU.Library, "-L" + filepath.Dir(p.CPU.Library), "-lm"}, nil
	}
	cuda, err := p.wordsFor(files, gpuRuntime{
		prefix:  "cuda",
		library: "-lcudart",
		static:  []string{"-lcudart_static", "-lrt", "-lpthread", "-ldl"},
		related: []string{"-lcu", "-lnv"},
		find:    p.tools.CUDALibraries,
	})
	if err != nil {
		return nil, err
	}
	hip, err := p.wordsFor(files, gpuRuntime{prefix: "hip", library: "-lamdhip64", find: p.tools.HIPLibraries})
	return slices.Concat(cuda, hip), err
}

// wordsFor links a runtime if any file calls it, and has its folder searched if the request names a library there.
func (p *Plan) wordsFor(files [][]byte, r gpuRuntime) (words []string, err error) {
	isNamed := p.Linker.hasPrefix(r.library)
	isMissing := !isNamed && p.Linker.Runtime != NoRuntime && slices.ContainsFunc(files, r.isCalledBy)
	if !isNamed && !isMissing && !slices.ContainsFunc(r.related, p.Linker.hasPrefix) {
		return nil, nil
	}
	folder, err := r.find()
	if err == nil {
		words = []string{"-L" + folder, "-Xlinker", "-rpath", "-Xlinker", folder, "-L" + filepath.Join(folder, "stubs")}
	}
	switch {
	case !isMissing:
		return words, nil // the linker may well find a library that gocc does not
	case err != nil:
		return nil, err
	case p.Linker.Runtime == StaticRuntime && r.static != nil:
		return append(words, r.static...), nil
	}
	return append(words, r.library), nil
}

// isCalledBy reports whether an object or archive leaves a name such as cudaMalloc or __hipRegisterVar undefined.
func (r gpuRuntime) isCalledBy(file []byte) bool {
	return slices.ContainsFunc(toolchain.Undefined(file), func(name string) bool {
		rest, hasPrefix := strings.CutPrefix(strings.TrimPrefix(name, "__"), r.prefix)
		return hasPrefix && rest != "" && unicode.IsUpper(rune(rest[0]))
	})
}

func (s *Session) runLinker(ctx context.Context, link toolchain.Link) ([]byte, error) {
	tools := s.newRunner()
	defer tools.Close()
	program, err := tools.Link(ctx, link)
	s.Reporter.Print(tools.Log.String())
	return program, err
}
