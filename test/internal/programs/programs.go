// Package programs reads the cases of test/programs: whole programs, each beside a file with what it must print.
package programs

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// Program is one case. Lines such as "// GPUs: sm_90" and "// Flags: -fgpu-rdc" in its source fill the fields.
type Program struct {
	Name   string
	GPUs   []string // by default sm_80 and gfx90a
	Args   []string // for gocc: the source, and its flags, where %S is its folder
	Output string
}

// Source returns the path of the program's source.
func (p Program) Source() string { return p.Args[0] }

// All returns the programs of a folder.
func All(folder string) ([]Program, error) {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var all []Program
	for _, entry := range entries {
		extension := filepath.Ext(entry.Name())
		if extension != ".cu" && extension != ".hip" {
			continue
		}
		p, err := read(filepath.Join(folder, entry.Name()))
		if err != nil {
			return nil, err
		}
		all = append(all, p)
	}
	if all == nil {
		return nil, fmt.Errorf("there are no programs in %s", folder)
	}
	return all, nil
}

var settingLine = regexp.MustCompile(`(?m)^// (GPUs|Flags):(.*)`)

func read(path string) (Program, error) {
	source, err := os.ReadFile(path)
	if err != nil {
		return Program{}, err
	}
	stem := strings.TrimSuffix(path, filepath.Ext(path))
	output, err := os.ReadFile(stem + ".out")
	if err != nil {
		return Program{}, err
	}
	p := Program{
		Name:   filepath.Base(stem),
		GPUs:   []string{"sm_80", "gfx90a"},
		Args:   []string{path},
		Output: string(output),
	}
	for _, m := range settingLine.FindAllStringSubmatch(string(source), -1) {
		words := strings.Fields(m[2])
		if m[1] == "GPUs" {
			p.GPUs = words
			continue
		}
		for _, flag := range words {
			p.Args = append(p.Args, strings.ReplaceAll(flag, "%S", filepath.Dir(path)))
		}
	}
	return p, nil
}
