package build

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"gocc/internal/build/toolchain"
)

// The release of nvcc that gocc behaves as.
const (
	NVCCMajor = 12
	NVCCMinor = 9
	NVCCBuild = 86
)

// settleAsNVCC makes both sides look to the program as they do under nvcc, with its host compiler.
func (p *Plan) settleAsNVCC() (err error) {
	host := toolchain.UsualHostCompiler(os.DirFS(p.SystemRoot()))
	if p.Linker.Driver != "" {
		host, err = toolchain.AskHostCompiler(context.Background(), p.Linker.Driver)
		if err != nil {
			return err
		}
	}
	for _, side := range []*Options{&p.Options, p.Host} {
		if side == nil {
			continue
		}
		side.Job.Frontend.Disguise = disguiseAs(host)
		side.Job.Frontend.Defines = "#define __NVCC__ 1\n" + CUDAVersionMacros() + side.Job.Frontend.Defines
		if p.Sysroot == "" {
			side.LibraryHeaders = host.Headers
		}
	}
	return nil
}

// CUDAVersionMacros returns the directives for those that NVRTC defines, and nvcc in a file of any language.
func CUDAVersionMacros() string {
	return fmt.Sprintf(`#define __CUDACC_VER_MAJOR__ %[1]d
#define __CUDACC_VER_MINOR__ %[2]d
#define __CUDACC_VER_BUILD__ %[3]d
#define __CUDA_API_VER_MAJOR__ %[1]d
#define __CUDA_API_VER_MINOR__ %[2]d
#define __NVCC_DIAG_PRAGMA_SUPPORT__ 1
#define __CUDACC_DEVICE_ATOMIC_BUILTINS__ 1
`, NVCCMajor, NVCCMinor, NVCCBuild)
}

// disguiseAs returns the directives that take back what only Clang defines for CUDA, and give the host's compiler.
func disguiseAs(host toolchain.HostCompiler) string {
	const withoutClangsCUDA = "#undef __CUDA__\n#undef __NVPTX__\n#undef __PTX__\n"
	if host.IsClang {
		return withoutClangsCUDA
	}
	return withoutClangsCUDA + fmt.Sprintf(`#undef __llvm__
#undef __clang__
#undef __clang_major__
#undef __clang_minor__
#undef __clang_patchlevel__
#undef __clang_version__
#undef __GNUC__
#undef __GNUC_MINOR__
#undef __GNUC_PATCHLEVEL__
#define __GNUC__ %[1]s
#define __GNUC_MINOR__ %[2]s
#define __GNUC_PATCHLEVEL__ %[3]s
#ifdef __GNUG__
#undef __GNUG__
#define __GNUG__ %[1]s
#endif
`, host.Major, host.Minor, host.Patch)
}

// NVCCLibraryFolders returns the words by which nvcc has the linker search its toolkit.
func NVCCLibraryFolders(folder string) []string {
	return []string{"-L" + filepath.Join(folder, "stubs"), "-L" + folder}
}

// nvccLibraries returns the words that nvcc ends every link with. CMake learns from them which runtime to link.
func (p *Plan) nvccLibraries() ([]string, error) {
	folder, err := p.tools.CUDALibraries()
	if err != nil {
		return nil, err
	}
	words := NVCCLibraryFolders(folder)
	if p.deviceRuntime() != "" {
		words = append(words, "-lcudadevrt")
	}
	switch p.Linker.Runtime {
	case SharedRuntime:
		words = append(words, "-lcudart")
	case StaticRuntime:
		words = append(words, "-lcudart_static", "-lrt", "-lpthread", "-ldl")
	}
	return append(words, "-Xlinker", "-rpath", "-Xlinker", folder), nil
}
