package driver

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"gocc/internal/build"
	"gocc/internal/driver/cli"
)

type noFiles struct{}

func (noFiles) Read(string) (string, error) { return "", fs.ErrNotExist }
func (noFiles) Same(a, b string) bool       { return a == b }

// planOf returns the plan for a command line whose every input is a line of C.
func planOf(args []string, mode cli.Mode) (*build.Plan, error) {
	c, err := cli.Parse(args, mode, new(invocation).dialects()...)
	if err != nil {
		return nil, err
	}
	c.Hermetic = true
	c.Job.Frontend.Files = noFiles{}
	c.ReadInput = func(path string) (name, text string, err error) { return path, "int x;", nil }
	return c.Plan()
}

func mustPlan(t *testing.T, line string) *build.Plan {
	t.Helper()
	plan, err := planOf(strings.Fields(line), cli.InDriver)
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return plan
}

func allFlags() []cli.Flag {
	return cli.New(build.NewRequest(), cli.InDriver, new(invocation).dialects()...).Flags()
}

func TestNoTwoFlagsHaveOneName(t *testing.T) {
	seen := map[string]bool{}
	for _, flag := range allFlags() {
		if seen[flag.Name] {
			t.Errorf("%s has two rows", flag.Name)
		}
		seen[flag.Name] = true
	}
}

func TestEachDialectNamesGPUs(t *testing.T) {
	type gpu = build.GPU
	cubin, ptx := build.MachineCodeFor("sm_80"), gpu{Chip: "sm_80"}
	for flags, want := range map[string][]gpu{
		"--offload-arch=sm_70,sm_80 --no-offload-arch=sm_70": {cubin},
		"-arch=sm_80":                  {cubin, ptx},
		"-code=sm_86 -arch=compute_80": {{Chip: "sm_80", Machine: "sm_86"}},
		"-gencode arch=compute_80,code=[compute_80,sm_80]": {ptx, cubin},
	} {
		got := slices.Compact(mustPlan(t, "-c k.cu "+flags).GPUs)
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", flags, got, want)
		}
	}
}

func TestWhichSideAFlagReaches(t *testing.T) {
	for _, c := range []struct{ flags, directive, want string }{
		{"-DA=1,B=2", "#define A 1,B=2\n", "device host"},
		{"-DA=1,B=2 -arch=sm_80", "#define B 2\n", "device host"},
		{"-DA=1,2 -arch=sm_80", "#define A 1,2\n", "device host"},
		{"-Xarch_device -DA", "#define A 1\n", "device"},
		{"-Xarch_host -DA", "#define A 1\n", "host"},
		{"-Xcompiler -D -Xcompiler A", "#define A 1\n", "device host"},
		{"-Xcompiler -ffast-math", "__FAST_MATH__", "host"},
		{"-ffast-math -lineinfo", "__FAST_MATH__", "device host"},
		{"-ffast-math -forward-unknown-to-host-compiler", "__FAST_MATH__", "host"},
		{"--use_fast_math", "__gocc_flush_denormals", "device"},
		{"-ftz=false --use_fast_math", "__gocc_flush_denormals", ""},
	} {
		task := mustPlan(t, "-c k.cu "+c.flags).Tasks[0]
		var sides []string
		if strings.Contains(task.Steps[0].Frontend.Defines, c.directive) {
			sides = append(sides, "device")
		}
		if strings.Contains(task.Host.Frontend.Defines, c.directive) {
			sides = append(sides, "host")
		}
		if got := strings.Join(sides, " "); got != c.want {
			t.Errorf("%s: %q reaches %q, want %q", c.flags, c.directive, got, c.want)
		}
	}
}

func TestWhereALanguageHolds(t *testing.T) {
	for line, want := range map[string][]build.Language{
		"a.c -x hip b.c -x none c.c": {build.ByExtension, build.HIP, build.ByExtension},
		"a.c b.o -x cu":              {build.CUDA},
	} {
		var got []build.Language
		for _, in := range mustPlan(t, "-c "+line).Inputs {
			got = append(got, in.Language)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", line, got, want)
		}
	}
}
