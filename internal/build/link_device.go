package build

import (
	"context"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"gocc/internal/backend/llvm"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// Relocatable device code is linked before the host's: by a command of its own, or else as a part of the host's link.
// This file finds that code. NVIDIA's is then linked in link_cuda.go, AMD's in link_hip.go, and that for the CPU in
// cpu_shared.go. Each gives one more object for the host.

// deviceInput is an object or an archive that may hold relocatable device code.
type deviceInput struct {
	toolchain.LinkInput
	defined map[string]bool // its symbols
	data    []byte          // of a file that has been read
}

func (in deviceInput) contents() ([]byte, error) {
	if in.Object != nil {
		return in.Object, nil
	}
	if in.data != nil {
		return in.data, nil
	}
	return readBinary(in.Word)
}

// tags returns what follows a prefix in the symbols that the input defines, sorted.
func (in deviceInput) tags(prefix string) (tags []string) {
	for name := range maps.Keys(in.defined) {
		if tag, found := strings.CutPrefix(name, prefix); found {
			tags = append(tags, tag)
		}
	}
	slices.Sort(tags)
	return tags
}

func anyDefines(inputs []deviceInput, symbol string) bool {
	return slices.ContainsFunc(inputs, func(in deviceInput) bool { return in.defined[symbol] })
}

// deviceInputs returns the objects of the sources, and the objects and archives among the linker's inputs.
func (p *Plan) deviceInputs(objects [][]byte) (inputs []deviceInput, err error) {
	extension := ".o"
	if p.DeviceFile != "" {
		extension = FatBinary.extension()
	}
	for i, object := range objects {
		compiled := toolchain.LinkInput{Word: Stem(p.Inputs[i].Path) + extension, Object: object}
		inputs = append(inputs, deviceInput{LinkInput: compiled, defined: toolchain.Defined(object)})
	}
	for _, path := range p.linkedObjectsAndArchives() {
		in := deviceInput{LinkInput: toolchain.LinkInput{Word: path}}
		if isArchiveName(path) {
			in.defined = toolchain.Exported(path) // a vendor's archive is too large to read
		}
		if in.defined == nil {
			data, err := readBinary(path)
			if err != nil && p.Action == LinkDevice && !p.DryRun {
				return nil, err
			}
			if err != nil {
				continue // the host's linker knows best whether the word names an input
			}
			in.data = data
			in.defined = toolchain.Defined(data)
		}
		inputs = append(inputs, in)
	}
	return inputs, nil
}

// linkedObjectsAndArchives returns their paths, each once. A thin archive is replaced by the files that it names.
func (p *Plan) linkedObjectsAndArchives() (paths []string) {
	isListed := map[string]bool{}
	for _, file := range p.linkedFiles() {
		if file.path == "" || isSharedName(file.path) || isDeviceRuntime(file) {
			continue
		}
		for _, path := range toolchain.FilesBehind(file.path) {
			absolute, _ := filepath.Abs(path) // without a current folder the file cannot be read either
			if !isListed[absolute] {
				paths = append(paths, path)
			}
			isListed[absolute] = true
		}
	}
	return paths
}

// deviceLink is what the host's link gets from that of the device's code.
type deviceLink struct {
	objects      []toolchain.LinkInput
	hasCUDAUnits bool // whether they have been linked now or before
}

func (d *deviceLink) add(name string, object []byte) {
	if object != nil {
		d.objects = append(d.objects, toolchain.LinkInput{Word: name, Object: object})
	}
}

// linkDevice links whatever relocatable device code has not been, in the sources' objects and the linker's inputs.
func (s *Session) linkDevice(ctx context.Context, objects [][]byte) (linked deviceLink, err error) {
	inputs, err := s.deviceInputs(objects)
	if err != nil {
		return linked, err
	}
	if s.CPU.Library != "" {
		object, err := s.linkDeviceForCPU(ctx, inputs, false)
		linked.add("dlink.o", object)
		return linked, err
	}
	if err := refuseCodeForCPU(inputs); err != nil {
		return linked, err
	}
	linked.hasCUDAUnits = slices.ContainsFunc(inputs, deviceInput.hasCUDAUnits)
	if hasUnlinkedCUDAUnits(inputs) {
		object, err := s.linkCUDA(ctx, inputs)
		if err != nil {
			return linked, err
		}
		linked.add("dlink.o", object)
	}
	object, err := s.linkHIP(ctx, inputs)
	linked.add("hip-link.o", object)
	return linked, err
}

// compileAndLinkDevice writes the file of -dlink once every source has compiled.
func (s *Session) compileAndLinkDevice(ctx context.Context) error {
	objects, compiled := s.compileToObjects(ctx)
	if !compiled {
		return nil
	}
	inputs, err := s.deviceInputs(objects)
	if err != nil {
		return err
	}
	for _, path := range s.DeviceCode[len(s.ptx.inputs):] { // PTX for the CPU has been read
		object, err := s.convertDeviceCode(ctx, path, "")
		if err != nil {
			return err
		}
		unit := toolchain.LinkInput{Word: Stem(path) + ".o", Object: object}
		inputs = append(inputs, deviceInput{LinkInput: unit, defined: toolchain.Defined(object)})
	}
	var output []byte
	if s.CPU.Library != "" {
		output, err = s.linkDeviceForCPU(ctx, inputs, true)
	} else if err = refuseCodeForCPU(inputs); err == nil {
		output, err = s.linkCUDA(ctx, inputs)
	}
	if err != nil || s.DryRun || s.Reporter.Failed() {
		return err
	}
	return s.Disk.Write(s.Program, output)
}

// hostObject returns the object of a module for the host that has no source, and fits a program or a shared library.
func (p *Plan) hostObject(ctx context.Context, tools *toolchain.Runner, generate func(*ir.Module)) ([]byte, error) {
	host := target.NewHost(p.LLVM, nil)
	m := ir.NewModule(host)
	generate(m)
	text := llvm.Write(m, llvm.Options{SharedLibrary: true})
	build := &toolchain.Build{Target: host, Product: toolchain.Object}
	object, err := tools.Run(ctx, build, toolchain.Module{Text: text})
	return notNil(object), err
}
