package toolkit

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"strings"
)

// Layout is the folder that builds take for a CUDA toolkit and for ROCm.
type Layout struct {
	Settings
	Compiler                string // the path of gocc, which is copied
	CUDAVersion, HIPVersion string
	Vendors                 Vendors
	Own                     Files // what gocc has in the place of the vendors' files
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
	maps.Copy(files, l.Own)
	l.Vendors.addLinks(files)
	return update(l.Root, files)
}

func (l Layout) addTemplates(files Files) error {
	values := strings.NewReplacer(
		"@QUOTED_ROOT@", "'"+strings.ReplaceAll(l.Root, "'", `'\''`)+"'",
		"@CUDA_VERSION@", l.CUDAVersion,
		"@HIP_VERSION@", l.HIPVersion,
	)
	return fs.WalkDir(templates, "files", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := templates.ReadFile(path)
		files[strings.TrimPrefix(path, "files/")] = File{Data: []byte(values.Replace(string(text)))}
		return err
	})
}
