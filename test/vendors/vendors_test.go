package vendors

import (
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// A suite is a set of headers that are compared together.
type suite struct {
	name      string
	headers   []string
	folder    string   // holds the vendor's
	files     string   // a pattern for those that count
	clang     []string // flags with which Clang compiles them
	declaring []string // further flags with which they show their device functions
	gocc      []string
	macros    string // a pattern for the names of constants
	internal  string // a pattern for the names that are no part of the API
	// A library's functions are compared by calling them, since a template or another way
	// of passing may stand for several, and its templates by the lines of testdata/templates.txt.
	isLibrary bool
	// recorded says that the entries are kept in testdata/, for a machine that lacks the headers.
	recorded bool
}

func cudaFolder(t *testing.T) string {
	folder, err := filepath.EvalSymlinks(testenv.Need(t, "cuda-headers"))
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestCUDA(t *testing.T) {
	folder := cudaFolder(t)
	s := suite{
		name: "cuda", headers: []string{"cuda_runtime.h", "cuda.h", "cuComplex.h"}, folder: folder,
		clang: []string{"-x", "c++", "-I", folder},
		declaring: []string{
			"-D__CUDACC__", "-D__CUDA_ARCH__=900", "-D__CUDACC_VER_MAJOR__=12", "-D__NV_NO_HOST_COMPILER_CHECK",
		},
		gocc:     []string{"-x", "cuda", "--offload-arch=sm_90"},
		macros:   `cuda[A-Z]|CU_[A-Z]`,
		internal: `^__(nv|cuda|internal|\w*Atomic)|_impl|_pt(sz|ds)$`,
	}
	s.compare(t)
}

func TestCUDALibraries(t *testing.T) {
	s := suite{
		name: "cuda-libraries", folder: testenv.Need(t, "cuda-headers"), isLibrary: true,
		headers: []string{
			"cuda_fp16.h", "cuda_bf16.h", "cuda_fp8.h", "cuda_fp6.h", "cuda_fp4.h",
			"cooperative_groups.h", "cooperative_groups/reduce.h", "cooperative_groups/scan.h",
			"cooperative_groups/memcpy_async.h", "mma.h", "cuda_pipeline.h",
		},
		files: `/(cuda_(fp|bf|pipeline_prim|awbarrier_prim)|cooperative_groups|mma\.h|` +
			`vector_|(texture|surface)_indirect)`,
		clang: append(testenv.ClangToolkitFlags(),
			"-x", "cuda", "-nogpulib", "--cuda-device-only", "--offload-arch=sm_90"),
		gocc:     []string{"-x", "cuda", "--offload-arch=sm_90"},
		internal: `^__(internal|nv_i|nv_tex|float_simpl)|_internal$|::(details|_)|^std::|^cuda::`,
	}
	s.compare(t)
}

func hipSuite(name string, headers ...string) suite {
	folder := testenv.Find("hip-headers")
	return suite{
		name: name, headers: headers, folder: folder, recorded: true,
		clang: []string{
			"-x", "hip", "-nogpuinc", "-nogpulib", "--cuda-device-only", "--offload-arch=gfx90a", "-I", folder,
			"-D__AMDGCN_WAVEFRONT_SIZE=64", "-DHIP_ENABLE_WARP_SYNC_BUILTINS",
		},
		gocc: []string{"-x", "hip", "--offload-arch=gfx90a"},
	}
}

func TestHIP(t *testing.T) {
	s := hipSuite("hip", "hip/hip_runtime.h", "hip/hip_complex.h", "hip/hip_ext.h", "hip/hip_gl_interop.h")
	s.macros = `hip[A-Z]`
	s.internal = `^(__(ocml|ockl|llvm|hip)|hc_|hip_|amd_|__HIP|__memory_|__make_mantissa)|_spt$`
	s.compare(t)
}

func TestHIPLibraries(t *testing.T) {
	s := hipSuite("hip-libraries", "hip/hip_runtime.h", "hip/hip_fp16.h", "hip/hip_bf16.h",
		"hip/hip_bfloat16.h", "hip/hip_fp8.h", "hip/hip_cooperative_groups.h")
	s.isLibrary = true
	s.files = `/amd_hip_(fp|bf|cooperative|vector)|_indirect|/amd_surface`
	s.internal = `^__(ocml|ockl|llvm|hip[A-Z]|hip_(is|get|internal))|::(internal|impl|_)|^(std|internal|hip_impl)::`
	s.clang = append(s.clang, "-include", "__clang_hip_runtime_wrapper.h", "-isystem", clangWrappers(t))
	s.compare(t)
}

// clangWrappers returns the folder of the headers that give the C++ library's functions to the device.
func clangWrappers(t *testing.T) string {
	folder := testenv.Output(t, "", testenv.Need(t, "clang"), "-print-resource-dir")
	return strings.TrimSpace(folder) + "/include/cuda_wrappers"
}

// start returns the lines that include the suite's headers.
func (s suite) start() string {
	return "#include <" + strings.Join(s.headers, ">\n#include <") + ">\n"
}

// declarations returns those of the vendor's headers that belong to the API.
func (s suite) declarations(clang compiler) (public []*declaration) {
	// Clang refuses a few of the lines that are meant for nvcc, and lists the rest.
	dump, _ := clang.run("", append(s.declaring, "-fsyntax-only", "-fno-color-diagnostics", "-Xclang", "-ast-dump")...)
	files := regexp.MustCompile(s.files)
	internal := regexp.MustCompile(s.internal)
	for _, d := range readDump(dump) {
		isInSuite := strings.HasPrefix(d.file, s.folder) && files.MatchString(d.file)
		if isInSuite && !slices.ContainsFunc([]string{d.name, d.class(), d.path()}, internal.MatchString) {
			public = append(public, d)
		}
	}
	return public
}

// list returns what holds for the vendor's headers.
func (s suite) list(t *testing.T) []entry {
	clang := compiler{testenv.Need(t, "clang"), s.clang, s.start()}
	var entries []entry
	var numbers []string
	for _, d := range s.declarations(clang) {
		numbers = append(numbers, d.numbers()...)
		if s.isLibrary {
			entries = append(entries, libraryEntries(d)...)
		} else if d.isGlobal() && d.kind == "FunctionDecl" && !d.isOperator() {
			entries = append(entries, entry("function "+d.name+" "+d.spelling))
		}
	}
	if s.isLibrary {
		uses, constants := templateUses(t, clang)
		numbers = append(numbers, constants...)
		// The calls are made up, so only those that the vendor's headers take count.
		entries, _ = clang.sift(t, append(sorted(entries), uses...))
	} else {
		numbers = append(numbers, s.macroNames(t, clang)...)
	}
	for expression, value := range clang.evaluate(t, sorted(numbers)) {
		entries = append(entries, entry("number "+expression+" == "+value))
	}
	return sorted(entries)
}

// libraryEntries returns the calls of a function, or else the name of a namespace's member.
func libraryEntries(d *declaration) []entry {
	if call, result := d.call(); call != "" {
		entries := []entry{entry("call " + call + " -> " + result)}
		if d.onHost || !d.onDevice {
			entries = append(entries, entry("host "+call))
		}
		return entries
	}
	path := d.path()
	if path == "" || d.kind == "NamespaceDecl" || d.isOperator() {
		return nil
	}
	if d.isGlobal() {
		path = "::" + path // a using-declaration needs a qualified name
	}
	return []entry{entry("name " + path)}
}

// macroNames returns the constants that the vendor defines as macros.
func (s suite) macroNames(t *testing.T, clang compiler) (names []string) {
	macros, err := clang.run("", "-E", "-dM")
	if err != nil {
		t.Fatal(err)
	}
	definition := regexp.MustCompile(`(?m)^#define ((?:` + s.macros + `)\w*) \S`)
	for _, m := range definition.FindAllStringSubmatch(macros, -1) {
		names = append(names, m[1])
	}
	return names
}

// templateUses returns the expressions of testdata/templates.txt that the vendor takes, and the file's constants.
func templateUses(t *testing.T, clang compiler) (uses []entry, constants []string) {
	const before, after = "kind<__remove_cvref(decltype(", "))>"
	namespaces := strings.NewReplacer("cg::", "cooperative_groups::", "wmma::", "nvcuda::wmma::")
	var kinds []string
	for _, line := range readLines(t, "testdata/templates.txt") {
		line = namespaces.Replace(line)
		if constant, isNumber := strings.CutPrefix(line, "= "); isNumber {
			constants = append(constants, expand(constant)...)
		} else if !strings.HasPrefix(line, "#") {
			kinds = append(kinds, expand(before+line+after)...)
		}
	}
	for kind, value := range clang.evaluate(t, kinds) {
		expression := kind[len(before) : len(kind)-len(after)]
		uses = append(uses, entry("use "+expression+" -> "+value))
	}
	return sorted(uses), constants
}

// entries lists the vendor's headers, or reads the record of that if they are not installed.
func (s suite) entries(t *testing.T) (entries []entry) {
	record := "testdata/" + s.name + ".entries"
	if s.folder == "" {
		for _, line := range readLines(t, record) {
			entries = append(entries, entry(line))
		}
		return entries
	}
	entries = s.list(t)
	if s.recorded {
		checkList(t, record, entries)
	}
	return entries
}

func (s suite) compare(t *testing.T) {
	t.Parallel()
	entries := s.entries(t)
	if len(entries) < 1000 {
		t.Fatalf("there are only %d entries", len(entries))
	}
	gocc := compiler{testenv.Gocc(t), append(s.gocc, "--cuda-device-only"), s.start()}
	holding, failing := gocc.sift(t, entries)
	agreed, all := countKinds(holding), countKinds(entries)
	for _, kind := range slices.Sorted(maps.Keys(all)) {
		t.Logf("%s: %d of %d agree", kind, agreed[kind], all[kind])
	}
	checkList(t, "testdata/"+s.name+".differences", failing)
}

func countKinds(entries []entry) map[string]int {
	counts := map[string]int{}
	for _, e := range entries {
		counts[e.kind()]++
	}
	return counts
}
