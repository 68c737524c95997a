package clang

import (
	"strings"

	"gocc/internal/build"
	"gocc/internal/driver/cli"
)

// CC1 adds the flags that only Clang's front end takes, after -cc1 or -Xclang.
func CC1(c *cli.Command) cli.Rules {
	d := dialect{c}
	s := d.Section("After -cc1", cli.AboutSide, cli.InCC1)

	s.Named("-triple", "TRIPLE: that of the side to compile", cli.Store(&d.Triple))
	s.Separate("-aux-triple", "TRIPLE: that of the other side", cli.Store(&d.AuxTriple))
	s.Separate("-target-cpu", "GPU: compile for it", cli.Takes(func(chip string) {
		d.Chip = chip
		d.GPUs = []build.GPU{build.MachineCodeFor(chip)}
	}))
	s.Separate("-target-feature", "FEATURE: add or remove one", d.addFeatures)
	s.Bare("-fcuda-is-device", "compile the device side", cli.Set(&d.Sides, build.DeviceOnly))
	s.Separate("-fcuda-include-gpubinary", "FILE: the device code that the host side embeds", cli.Store(&d.ImagePath))
	s.Joined("-target-sdk-version=", "", cli.WithoutEffect) // the built-in headers are always those of one release

	s.Bare("-emit-llvm-bc", "write bitcode", cli.Does(func() {
		d.Action = build.EmitObject
		d.EmitLLVM = true
	}))
	s.Bare("-emit-obj", "write an object file", d.Asks(build.EmitObject))
	s.Bare("-emit-llvm-only", "generate the IR, and drop it", cli.Does(func() {
		d.EmitLLVM = true
		d.DiscardsOutput = true
	}))
	s.Bare("-ast-dump", "print the typed tree, and write no code", d.Asks(build.DumpTree))
	s.Bare("-disable-llvm-passes", "write the IR of an -O level before it is optimized",
		cli.Set(&d.Job.Build.NoPasses, true))
	s.Bare("-disable-O0-optnone", "", cli.WithoutEffect) // -O0 marks no function so

	s.Joined("-debug-info-kind=", "", func(kind string) error {
		if strings.HasPrefix(kind, "line-") {
			return d.Read("-gline-tables-only")
		}
		return d.Read("-g", "--cuda-noopt-device-debug")
	})
	s.Joined("-dwarf-version=", "", func(n string) error { return d.Read("-fdebug-default-version=" + n) })

	report := &d.Report
	s.Bare("-verify", "compare the diagnostics with the expected-error comments",
		cli.Does(func() { report.Verify = append(report.Verify, "expected") }))
	s.Joined("-verify=", "PREFIXES: the same, with other prefixes", appendsList(&report.Verify))
	s.Bare("-verify-ignore-unexpected", "",
		cli.Set(&report.MayBeUnexpected, []string{"note", "remark", "warning", "error"}))
	s.Joined("-verify-ignore-unexpected=", "KINDS: let unexpected notes or warnings pass",
		appendsList(&report.MayBeUnexpected))
	return cli.Rules{}
}

func appendsList(items *[]string) cli.Setter {
	return cli.Takes(func(list string) { *items = append(*items, strings.Split(list, ",")...) })
}
