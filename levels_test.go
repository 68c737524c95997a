package gocc_test

import (
	"bytes"
	"testing"

	"gocc"
	"gocc/internal/testenv"
)

func TestMachineCodeIsOptimizedUnlessAsked(t *testing.T) {
	testenv.Need(t, "llc")
	testenv.Need(t, "lld")
	ptxas := "--ptxas-path=" + testenv.Need(t, "ptxas")
	source := gocc.Source{Text: "__global__ void k(int *p, int n) { for (int i = 0; i < n; i++) p[i] = i; }"}
	for arch, format := range map[string]gocc.Format{
		"sm_70": gocc.Assembly, "sm_80": gocc.Binary, "gfx90a": gocc.Assembly, "gfx1100": gocc.Binary,
	} {
		code := func(flags ...string) []byte {
			options := gocc.Options{Arch: arch, Format: format, Flags: append(flags, ptxas)}
			result, err := gocc.Compile(t.Context(), source, options)
			if err != nil {
				t.Fatal(err)
			}
			return result.Output
		}
		if plain := code(); !bytes.Equal(plain, code("-O3")) || bytes.Equal(plain, code("-O0")) {
			t.Errorf("format %d for %s is not that of -O3 alone", format, arch)
		}
	}
}
