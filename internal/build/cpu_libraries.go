package build

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"gocc/internal/backend/cpu"
	"gocc/internal/build/toolchain"
)

// A library that drives a real GPU cannot work on the CPU runtime's memory. It would fail with a status that few
// programs look at, so a program that calls one is refused. One that is only named, as on many build lines,
// is left out.

// libraryStem returns the name that -l takes for a file such as libcublas.so.12, or "" if it is no library.
func libraryStem(file string) string {
	name, isLibrary := strings.CutPrefix(file, "lib")
	stem, extensions, _ := strings.Cut(name, ".")
	if !isLibrary || extensions == "o" {
		return ""
	}
	return stem
}

// isVendorRuntime reports whether a file is a library whose place gocc's runtime takes.
func isVendorRuntime(file string) bool {
	return slices.Contains([]string{"cudart", "cudart_static", "cudadevrt", "cuda", "amdhip64"}, libraryStem(file))
}

// isVendorLibrary reports whether a file is one of the vendors' libraries that work on a GPU.
func isVendorLibrary(file string) bool {
	const prefixes = "cublas cudnn cudss cufft cufile cupti curand cusolver cusparse custatevec cutensor nccl npp " +
		"nvcomp nvcuvid nvidia-ml nvinfer nvjpeg nvshmem " +
		"hipblas hipfft hiprand hipsolver hipsparse hiptensor hsa-runtime MIOpen rccl " +
		"rocalution rocblas rocfft rocrand rocsolver rocsparse"
	stem := libraryStem(file)
	startsStem := func(prefix string) bool { return strings.HasPrefix(stem, prefix) }
	return slices.ContainsFunc(strings.Fields(prefixes), startsStem)
}

// drivesGPU reports whether a shared library, or one that it loads, has code for a GPU or loads a vendor's library.
func (p *Plan) drivesGPU(path string, seen map[string]bool) bool {
	library := toolchain.ReadSharedLibrary(path)
	if library.DeviceCode != nil && !cpu.IsImage(library.DeviceCode) {
		return true
	}
	folders := slices.Concat(library.RunPath, []string{filepath.Dir(path)}, p.libraryFolders())
	for _, needed := range library.Needed {
		if isVendorRuntime(needed) || isVendorLibrary(needed) {
			return true
		}
		if seen[needed] {
			continue
		}
		seen[needed] = true
		if p.drivesGPU(firstIn(folders, []string{needed}), seen) {
			return true
		}
	}
	return false
}

// readLinkedFiles learns what the linker's inputs hold: device code, calls of the runtime, or the need of a GPU.
func (p *Plan) readLinkedFiles() error {
	if !p.linksOwnRuntime() {
		return nil
	}
	for _, file := range p.linkedFiles() {
		isShared := isSharedName(file.path)
		var err error
		switch {
		case isVendorRuntime(file.name):
			p.cpu.unlinked = append(p.cpu.unlinked, file.word)
		case isVendorLibrary(file.name):
			err = p.addVendorLibrary(file)
		case isShared && p.drivesGPU(file.path, map[string]bool{}):
			err = needsGPU(file)
		case file.path != "" && !isShared:
			err = p.unpackObjects(file.path)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func needsGPU(file linkedFile) error {
	const format = "'%s' needs a real GPU, so it cannot be part of a program whose kernels run on the CPU"
	return fmt.Errorf(format, file.word)
}

// vendorLibrary is one that the command line names, and the symbols that it defines.
type vendorLibrary struct {
	linkedFile
	symbols map[string]bool
}

func (p *Plan) addVendorLibrary(file linkedFile) error {
	if toolkit, err := p.tools.CUDALibraries(); err == nil && file.path == "" {
		file.path = firstIn([]string{toolkit}, libraryNames(libraryStem(file.name), false))
	}
	symbols := toolchain.Exported(file.path)
	if len(symbols) == 0 {
		return needsGPU(file) // nothing shows that the program can do without it
	}
	p.cpu.vendorLibraries = append(p.cpu.vendorLibraries, vendorLibrary{file, symbols})
	return nil
}

// checkVendorLibraries returns a problem for each function that a program's objects take from a vendor's library.
func (p *Plan) checkVendorLibraries(objects [][]byte) (problems []cpu.Problem) {
	if p.cpu.vendorLibraries == nil {
		return nil
	}
	wanted := toolchain.Undefined(slices.Concat(objects, p.cpu.linked)...)
	for _, library := range p.cpu.vendorLibraries {
		used := slices.DeleteFunc(slices.Clone(wanted), func(name string) bool { return !library.symbols[name] })
		if len(used) == 0 {
			p.cpu.unlinked = append(p.cpu.unlinked, library.word)
		}
		// cuRAND also has generators that work on the host.
		if slices.Contains(used, "curandCreateGeneratorHost") && !slices.Contains(used, "curandCreateGenerator") {
			folder := filepath.Dir(library.path)
			p.AddLinkWord("-L" + folder)
			p.AddLinkerArguments([]string{"-rpath", folder})
			continue
		}
		for _, name := range used {
			text := fmt.Sprintf("'%s' cannot run on the CPU: %s needs a real GPU", name, library.name)
			problems = append(problems, cpu.Problem{Text: text, HostFunction: name})
		}
	}
	return problems
}
