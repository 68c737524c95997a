package toolkit

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"

	"gocc/headers"
)

// Layout is the folder that builds take for a CUDA toolkit and for ROCm.
type Layout struct {
	Settings
	Compiler                string // the path of gocc, which is copied
	CUDAVersion, HIPVersion string
	Vendors                 Vendors
	RTC                     []RTC
	Runtime                 []byte // for the CPU, the shared library
}

// templates are files of every toolkit, with names between at signs to fill in.
//
//go:embed files
var templates embed.FS

// Write makes the folder, or brings it up to date.
func (l Layout) Write() error {
	// These separate the folders of PATH and of CMake's lists.
	if strings.ContainsAny(l.Root, ":;\n") {
		return fmt.Errorf("a toolkit's path cannot hold a colon, a semicolon or a line break, as %q does", l.Root)
	}
	compiler, err := os.ReadFile(l.Compiler)
	if err != nil {
		return err
	}
	settings, err := json.MarshalIndent(l.Settings, "", " ")
	if err != nil {
		return err
	}
	files := Files{
		compilerPath: {Data: compiler, Executable: true},
		settingsPath: {Data: append(settings, '\n')},
		"lib":        {Target: "lib64"}, // ROCm's name for it
	}
	for _, name := range []string{"nvcc", "hipcc", "hipconfig", "amdclang", "amdclang++"} {
		files["bin/"+name] = File{Target: "../" + compilerPath}
	}
	// CMake wants Clang itself for HIP. This folder is not on PATH, where it would hide the real one.
	for _, name := range []string{"clang", "clang++"} {
		files["llvm/bin/"+name] = File{Target: "../../" + compilerPath}
	}
	if err := l.addTemplates(files); err != nil {
		return err
	}
	if l.CPU {
		l.addRuntime(files)
		addLinkStub(files)
	}
	for _, library := range l.RTC {
		library.addTo(files)
	}
	l.Vendors.addLinks(files)
	addMissingHeaders(files)
	return update(l.Root, files)
}

// addMissingHeaders gives a toolkit gocc's own for each vendor whose headers it lacks.
func addMissingHeaders(files Files) {
	_, hasCUDA := files["include/cuda_runtime.h"]
	_, hasHIP := files["include/hip"]
	for name, text := range headers.Portable() {
		isHIPs := strings.HasPrefix(name, "hip/")
		isOfBoth := strings.HasPrefix(name, "gocc/") || strings.HasPrefix(name, "__gocc")
		_, isThere := files["include/"+name]
		if isOfBoth || isHIPs && !hasHIP || !isHIPs && !hasCUDA || name == "nvrtc.h" && !isThere {
			files["include/"+name] = File{Data: []byte(text)}
		}
	}
}

// addRuntime gives one library all the names of both vendors' runtimes and of libcuda, so a process has one device.
func (l Layout) addRuntime(files Files) {
	files[runtimePath] = File{Data: l.Runtime, Executable: true}
	const names = "libcudart.so libcudart.so.12 libcuda.so libcuda.so.1 libamdhip64.so libamdhip64.so.6"
	for name := range strings.FieldsSeq(names) {
		files["lib64/"+name] = File{Target: path.Base(runtimePath)}
	}
	files["lib64/stubs/libcuda.so"] = File{Target: "../" + path.Base(runtimePath)}
	// To a linker, a library may be a script that names another.
	files["lib64/libcudart_static.a"] = File{Data: fmt.Appendf(nil, "INPUT(\"%s\")\n", l.RuntimeLibrary())}
	for _, name := range []string{"libcudadevrt.a", "libculibos.a"} {
		files["lib64/"+name] = File{Data: []byte("!<arch>\n")}
	}
}

// VersionScript gives the runtime's library the versions for which a program asks that was linked with a vendor's.
// They can be empty, since a symbol without a version serves for any.
func VersionScript() []byte {
	script := []byte("VERSION {\n  libcudart.so.12 {};\n")
	for version := range strings.FieldsSeq("4.2 4.3 4.4 4.5 5.0 5.1 5.2 5.3 5.5 5.6 6.0 6.1 6.2 6.4") {
		script = fmt.Appendf(script, "  hip_%s {};\n", version)
	}
	return append(script, "}\n"...)
}

func (l Layout) addTemplates(files Files) error {
	values := strings.NewReplacer(
		"@QUOTED_ROOT@", "'"+strings.ReplaceAll(l.Root, "'", `'\''`)+"'",
		"@CUDA_VERSION@", l.CUDAVersion,
		"@HIP_VERSION@", l.HIPVersion,
	)
	return fs.WalkDir(templates, "files", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := templates.ReadFile(name)
		files[strings.TrimPrefix(name, "files/")] = File{Data: []byte(values.Replace(string(text)))}
		return err
	})
}
