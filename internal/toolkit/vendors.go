package toolkit

import (
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Vendors are the places of NVIDIA's and AMD's files on this machine. One that is missing is empty.
type Vendors struct {
	CUDATools, CUDAHeaders, CUDALibraries string
	Libdevice                             string
	SourceLibraries                       string // CUDA's headers, of which only those that need no GPU are wanted
	HIPHeaders, HIPLibraries, ROCmBitcode string
}

// A distribution puts the vendors' files among all others. These are the starts of their names.
const (
	cudaTools = "bin2c compute-sanitizer crt cu++filt cuda-gdb cuobjdump fatbinary nvdisasm nvlink nvprune ptxas"
	cudaNames = "cub cublas cuda cudnn cudss cufft cufile culibos cupti curand cusolver cusparse cutensor libcudacxx " +
		"nccl npp nv thrust"
	cudaHeaders = cudaNames + " builtin_types channel_ common_functions cooperative_groups crt cuComplex device_ " +
		"driver_ fatbinary host_ library_types math_constants math_functions mma sm_ surface_ texture_ vector_"
	// These libraries are all headers, so their kernels can be compiled for the CPU.
	sourceLibraries = "cccl cub cuda curand* nv nvtx3 thrust"
	hipNames        = "amd AMD hip hsa MIOpen miopen rccl roc"
)

// addLinks gives a toolkit a link to each of the vendors' files that it has none of its own for.
func (v Vendors) addLinks(files Files) {
	files.linkEach("bin", v.CUDATools, cudaTools)
	files.linkEach("include", v.CUDAHeaders, cudaHeaders)
	files.linkMatches("include", v.SourceLibraries, sourceLibraries)
	files.linkEach("include", v.HIPHeaders, hipNames)
	for folder, names := range map[string]string{v.CUDALibraries: cudaNames, v.HIPLibraries: hipNames} {
		if folder != "" {
			files.linkEach("lib64", folder, "lib"+strings.ReplaceAll(names, " ", " lib"))
			files.linkEach("lib64/cmake", filepath.Join(folder, "cmake"), names)
		}
	}
	if v.CUDALibraries != "" {
		files.linkEach("lib64/stubs", filepath.Join(v.CUDALibraries, "stubs"), "lib")
	}
	if v.Libdevice != "" {
		files["nvvm/libdevice/"+filepath.Base(v.Libdevice)] = File{Target: v.Libdevice}
		nvvm := filepath.Dir(filepath.Dir(v.Libdevice))
		files.linkEach("nvvm/include", filepath.Join(nvvm, "include"), "nvvm")
		files.linkEach("nvvm/lib64", filepath.Join(nvvm, "lib64"), "libnvvm")
	}
	if v.ROCmBitcode != "" {
		files["amdgcn/bitcode"] = File{Target: v.ROCmBitcode}
	}
}

// linkEach fills a folder with links to those files of another whose names have one of some prefixes.
func (files Files) linkEach(folder, source, prefixes string) {
	files.linkMatches(folder, source, strings.ReplaceAll(prefixes, " ", "* ")+"*")
}

// linkMatches does so for the names that match one of some patterns.
func (files Files) linkMatches(folder, source, patterns string) {
	entries, _ := os.ReadDir(source) // what is missing has been reported
	taken := slices.Collect(maps.Keys(files))
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		isVendors := func(pattern string) bool {
			matches, _ := path.Match(pattern, entry.Name()) // the patterns are constants
			return matches
		}
		isInItsPlace := func(other string) bool { return other == name || strings.HasPrefix(other, name+"/") }
		if slices.ContainsFunc(strings.Fields(patterns), isVendors) && !slices.ContainsFunc(taken, isInItsPlace) {
			files[name] = File{Target: filepath.Join(source, entry.Name())}
		}
	}
}
