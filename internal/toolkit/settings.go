package toolkit

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
)

// Where a toolkit keeps its copy of gocc, what that copy reads when it starts, and the runtime for the CPU.
const (
	compilerPath = "libexec/gocc"
	settingsPath = "libexec/toolkit.json"
	runtimePath  = "lib64/libgocc-cpu.so"
)

// Settings are what a toolkit remembers of how it was made. Later releases read them, so a field never changes its
// meaning.
type Settings struct {
	Root    string `json:"-"`
	Version string `json:"version"` // of gocc
	CPU     bool   `json:"cpu"`     // its programs need no GPU
	// These are the vendors' installations that the next update looks in.
	CUDAPath string `json:"cudaPath,omitempty"`
	ROCmPath string `json:"rocmPath,omitempty"`
}

// RuntimeLibrary returns the path of the runtime for the CPU.
func (s Settings) RuntimeLibrary() string { return filepath.Join(s.Root, runtimePath) }

// CompilerPath returns that of the toolkit's copy of gocc.
func (s Settings) CompilerPath() string { return filepath.Join(s.Root, compilerPath) }

// ReadSettings returns those of the toolkit in a folder.
func ReadSettings(root string) (Settings, error) {
	path := filepath.Join(root, settingsPath)
	text, err := os.ReadFile(path)
	if err != nil {
		return Settings{}, err
	}
	settings := Settings{Root: root}
	if err := json.Unmarshal(text, &settings); err != nil {
		return Settings{}, fmt.Errorf("'%s' is damaged: %w; remove it, and run 'gocc toolkit' again", path, err)
	}
	return settings, nil
}

// Around returns the settings of the toolkit that a copy of gocc lies in. For any other copy they are zero.
func Around(executable string) (Settings, error) {
	folder := filepath.Dir(executable)
	if filepath.Base(folder) != filepath.Dir(compilerPath) {
		return Settings{}, nil
	}
	settings, err := ReadSettings(filepath.Dir(folder))
	if os.IsNotExist(err) {
		return Settings{}, nil
	}
	return settings, err
}
