// Package programs reads the cases of test/programs: whole programs, each beside a file with what it must print.
package programs

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Program is one case. Lines such as "// GPUs: sm_90" and "// Flags: -fgpu-rdc" in its source fill the fields.
type Program struct {
	Name   string
	GPUs   []string // by default sm_80 and gfx90a
	Args   []string // for gocc: the source, and its flags, where %S is its folder
	Output string
}

// All returns the programs of a folder.
func All(folder string) (all []Program, err error) {
	if folder, err = filepath.Abs(folder); err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if extension := filepath.Ext(entry.Name()); slices.Contains([]string{".cu", ".hip"}, extension) {
			p, err := read(filepath.Join(folder, entry.Name()), strings.TrimSuffix(entry.Name(), extension))
			if err != nil {
				return nil, err
			}
			all = append(all, p)
		}
	}
	if all == nil {
		return nil, fmt.Errorf("there are no programs in %s", folder)
	}
	return all, nil
}

func read(path, name string) (Program, error) {
	source, err := os.ReadFile(path)
	if err != nil {
		return Program{}, err
	}
	output, err := os.ReadFile(filepath.Join(filepath.Dir(path), name+".out"))
	p := Program{Name: name, GPUs: []string{"sm_80", "gfx90a"}, Args: []string{path}, Output: string(output)}
	for _, line := range regexp.MustCompile(`(?m)^// (GPUs|Flags):(.*)`).FindAllStringSubmatch(string(source), -1) {
		if line[1] == "GPUs" {
			p.GPUs = strings.Fields(line[2])
			continue
		}
		for flag := range strings.FieldsSeq(line[2]) {
			p.Args = append(p.Args, strings.ReplaceAll(flag, "%S", filepath.Dir(path)))
		}
	}
	return p, err
}
