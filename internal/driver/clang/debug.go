package clang

import (
	"errors"
	"strconv"
	"strings"

	"gocc/internal/core/source"
	"gocc/internal/driver/cli"
)

// This file has the flags for debug information, and for the paths that the output records.

func (d dialect) debugFlags() {
	s := d.Section("Debug information", cli.AboutSide, cli.InAll)
	code := &d.Job.Codegen
	everything := cli.Set(&d.Debug.Wanted, true)

	s.Bare("-g -g2 -g3 -ggdb -ggdb2 -ggdb3 -glldb -gfull -gdwarf --debug",
		"describe types, variables and lines; without -O, leave the GPU's code unoptimized", everything)
	s.Bare("-gline-tables-only -g1 -ggdb1 -gmlt -gline-directives-only", "record only source lines",
		d.asksForLineTables(true))
	s.Bare("-g0 -ggdb0", "", d.asksForLineTables(false))
	version := cli.OneOf("2 3 4 5", cli.Takes(func(n string) { code.DWARFVersion, _ = strconv.Atoi(n) }))
	s.Joined("-gdwarf-", "N: the same as -g, in version N of DWARF, from 2 to 5", func(n string) error {
		d.Debug.Wanted = true
		return version(n)
	})
	s.Joined("-fdebug-default-version=", "", version)
	s.Switch("--cuda-noopt-device-debug", "--no-cuda-noopt-device-debug",
		"with -g and -O, describe NVIDIA's code in full, and keep ptxas from optimizing it", &d.Debug.DespiteOptimizing)

	s.Named("-fdebug-compilation-dir -ffile-compilation-dir", "DIR: record it instead of the current folder",
		cli.Store(&code.Directory))
	s.Joined("-fdebug-prefix-map=", "OLD=NEW: record the paths that start with OLD as starting with NEW",
		mapsPrefix(&code.DebugPaths))
	s.Joined("-fmacro-prefix-map=", "OLD=NEW: the same for __FILE__", mapsPrefix(&d.Job.MacroPaths))
	s.Joined("-ffile-prefix-map=", "OLD=NEW: both", mapsPrefix(&code.DebugPaths, &d.Job.MacroPaths))

	// These ask for what holds anyway, or bear only on the size of the information and on where it is kept.
	s.Bare("-fstandalone-debug -fno-standalone-debug -flimit-debug-info -fno-limit-debug-info -gdwarf32", "",
		cli.WithoutEffect)
	s.Bare("-gcolumn-info -gno-column-info -gstrict-dwarf -gno-strict-dwarf -gz -gz=none -gz=zlib -gz=zstd", "",
		cli.WithoutEffect)
	s.Bare("-grecord-gcc-switches -gno-record-gcc-switches -gno-split-dwarf -fdebug-types-section", "",
		cli.WithoutEffect)
	s.Bare("-fvar-tracking -fno-var-tracking -fvar-tracking-assignments -fno-var-tracking-assignments", "",
		cli.WithoutEffect)
	s.Bare("-gsplit-dwarf", "", cli.Refused("gocc keeps debug information in the object file"))
}

// asksForLineTables returns a setter that also takes back an earlier -g.
func (d dialect) asksForLineTables(on bool) cli.Setter {
	return cli.Does(func() {
		d.Job.Codegen.LineTables = on
		d.Debug.Wanted = false
	})
}

func mapsPrefix(maps ...*source.PrefixMap) cli.Setter {
	return func(item string) error {
		if !strings.Contains(item, "=") {
			return errors.New("expected OLD=NEW")
		}
		for _, m := range maps {
			*m = append(*m, item)
		}
		return nil
	}
}
