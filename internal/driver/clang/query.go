package clang

import (
	"gocc/internal/core/target"
	"gocc/internal/driver/cli"
)

// Version is the release of Clang whose flags and macros gocc has.
const Version = "22.1.0"

// queryFlags are those by which build systems learn about a compiler.
func (d dialect) queryFlags() {
	s := d.Section("Questions", cli.AboutCommand, cli.InDriver)
	s.Bare("-dumpversion -dumpfullversion", "show the release of Clang that gocc follows", d.Answers(Version+"\n"))
	s.Bare("-dumpmachine -print-target-triple -print-effective-triple", "show the host's triple",
		d.Answers(target.X86.Triple()+"\n"))
	s.Bare("-print-targets", "", d.Answers("  Registered Targets:\n"+
		"    amdgcn  - AMD GCN GPUs\n"+
		"    nvptx64 - NVIDIA PTX 64-bit\n"+
		"    x86-64  - 64-bit X86\n"))

	// The system's compiler links, so it knows where the libraries and the linker are.
	passOn := func(name string) cli.Setter {
		return cli.Takes(func(value string) { d.HostQuery = append(d.HostQuery, name+value) })
	}
	for _, name := range []string{"-print-search-dirs", "-print-libgcc-file-name", "-print-multiarch"} {
		s.Bare(name+" -"+name, "", passOn(name))
	}
	for _, name := range []string{"-print-file-name=", "-print-prog-name="} {
		s.Joined(name+" -"+name, "", passOn(name))
	}
}
