// Gpu builds the programs of test/programs for a real NVIDIA GPU, runs them there, and compares what they print.
//
//	go run ./test/gpu [-arch GPU] [-nvcc] [-o FOLDER] [PROGRAM...]
package main

import (
	"cmp"
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"gocc/internal/testenv"
	"gocc/test/internal/programs"
)

//go:embed run.sh
var runner []byte

type options struct {
	arch, folder string
	useNVCC      bool
	names        []string
}

func main() {
	var o options
	flag.StringVar(&o.arch, "arch", "",
		"the `GPU` to compile for; by default each program's own, with PTX for later ones")
	flag.StringVar(&o.folder, "o", "",
		"only build, into this `folder`; its run.sh then needs no more than NVIDIA's driver")
	flag.BoolVar(&o.useNVCC, "nvcc", false, "build with nvcc, to test the expected output itself")
	flag.Parse()
	o.names = flag.Args()
	if err := o.run(); err != nil {
		fmt.Fprintln(os.Stderr, "gpu:", err)
		os.Exit(1)
	}
}

func (o options) run() (err error) {
	if o.folder != "" {
		return o.build()
	}
	o.folder, err = os.MkdirTemp("", "gocc-gpu-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(o.folder)) }()
	if err := o.build(); err != nil {
		return err
	}
	command := exec.Command("sh", filepath.Join(o.folder, "run.sh"))
	command.Stdout, command.Stderr = os.Stdout, os.Stderr
	return command.Run()
}

// chosen returns the programs that the arguments name, or else all that NVIDIA's runtime can load.
func (o options) chosen() ([]programs.Program, error) {
	root, err := testenv.Root()
	if err != nil {
		return nil, err
	}
	all, err := programs.All(filepath.Join(root, "test", "programs"))
	if err != nil {
		return nil, err
	}
	var chosen []programs.Program
	for _, p := range all {
		isForNVIDIA := filepath.Ext(p.Source()) == ".cu" && strings.HasPrefix(p.GPUs[0], "sm_")
		isWanted := len(o.names) == 0 || slices.Contains(o.names, p.Name)
		if isForNVIDIA && isWanted {
			chosen = append(chosen, p)
		}
	}
	var unknown []error
	for _, name := range o.names {
		if !slices.ContainsFunc(chosen, func(p programs.Program) bool { return p.Name == name }) {
			unknown = append(unknown, fmt.Errorf("test/programs has no program '%s' for NVIDIA's GPUs", name))
		}
	}
	return chosen, errors.Join(unknown...)
}

func (o options) compiler() (string, error) {
	if !o.useNVCC {
		return testenv.Build()
	}
	nvcc := testenv.Find("nvcc")
	if nvcc == "" {
		return "", errors.New("nvcc is not installed")
	}
	return nvcc, nil
}

// build fills the folder with each program, what it must print, and the script that compares the two.
func (o options) build() error {
	all, err := o.chosen()
	if err != nil {
		return err
	}
	compiler, err := o.compiler()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(o.folder, 0o777); err != nil {
		return err
	}
	for _, p := range all {
		path := filepath.Join(o.folder, p.Name)
		arch := cmp.Or(o.arch, p.GPUs[0])
		flags := []string{"-arch=" + arch, "-O2", "-w", "--extended-lambda", "-cudart", "static", "-o", path}
		if _, err := testenv.Run("", compiler, append(flags, p.Args...)...); err != nil {
			return fmt.Errorf("building %s: %w", p.Name, err)
		}
		if err := os.WriteFile(path+".out", []byte(p.Output), 0o666); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(o.folder, "run.sh"), runner, 0o777)
}
