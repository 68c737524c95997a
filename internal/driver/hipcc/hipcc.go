// Package hipcc holds the flags and the defaults that hipcc adds to Clang's.
package hipcc

import (
	"os"
	"slices"

	"gocc/internal/build"
	"gocc/internal/driver/cli"
)

// The release of HIP that gocc behaves as.
const (
	Version      = "6.4.43484"
	MajorVersion = 6
)

// Dialect adds them to a command.
func Dialect(c *cli.Command) cli.Rules {
	s := c.Section("As in hipcc", cli.AboutCommand, cli.InAll)
	driver := s.In(cli.InDriver)
	s.In(cli.InDriver|cli.InEmbed).Bare("--genco", "write a bundle of code objects",
		c.Writes(build.CodeObjects, build.EmitObject))
	driver.Bare("--emit-static-lib", "write a static library", func(string) error {
		c.Archive.LinksDevice = true
		return c.Asks(build.MakeArchive)("")
	})
	s.Joined("-fgpu-default-stream=", "STREAM: legacy, or per-thread for one in each thread",
		cli.OneOf("legacy per-thread", c.DefaultStream("HIP_API_PER_THREAD_DEFAULT_STREAM")))
	s.Switch("-fno-hip-fp32-correctly-rounded-divide-sqrt", "-fhip-fp32-correctly-rounded-divide-sqrt", "",
		&c.Job.Build.ApproximateSqrt)
	driver.Bare("--short-version", "", c.Answers(Version+"\n"))

	// These bear only on speed, on the size of the container, or on what holds anyway.
	s.Bare("--hipcc-func-supp --hipcc-no-func-supp --offload-compress --no-offload-compress", "", cli.WithoutEffect)
	s.Bare("-fgpu-defer-diag -fno-hip-emit-relocatable -fhip-kernel-arg-name -frtlib-add-rpath", "", cli.WithoutEffect)
	s.Bare("--offload-new-driver --no-offload-new-driver -foffload-lto -fno-offload-lto", "", cli.WithoutEffect)
	s.Joined("-parallel-jobs= --offload-jobs= --offload-compression-level= -fgpu-inline-threshold=", "",
		cli.Number(new(int)))
	s.Joined("--hip-path= --hip-version=", "", cli.WithoutEffect) // the headers are built in
	s.Joined("-cuid=", "", cli.Store(&c.UnitSeed))
	s.Joined("-fuse-cuid=", "", cli.WithoutEffect) // a unit always has an ID, and the same input gives the same

	if c.CalledAs == cli.HIPCC {
		setDefaults(c)
	}
	return cli.Rules{}
}

// setDefaults chooses hipcc's, before any argument is read.
func setDefaults(c *cli.Command) {
	c.AllCXXIs = build.HIP
	c.Linker.IsCXX = true
	c.Job.Build.Level = "3"
	c.LevelIsImplied = true
	c.SetWarning("no-unused-command-line-argument")
}

// WithEnvironment adds the arguments that hipcc takes from variables.
func WithEnvironment(args []string) []string {
	namesGPU := func(arg string) bool { return cli.HasAnyPrefix(arg, "--offload-arch", "--amdgpu-target") }
	if chips := os.Getenv("HCC_AMDGPU_TARGET"); chips != "" && !slices.ContainsFunc(args, namesGPU) {
		args = append(slices.Clip(args), "--offload-arch="+chips)
	}
	forCompiler := cli.SplitWords(os.Getenv("HIPCC_COMPILE_FLAGS_APPEND"))
	forLinker := cli.SplitWords(os.Getenv("HIPCC_LINK_FLAGS_APPEND"))
	return slices.Concat(args, forCompiler, forLinker)
}
