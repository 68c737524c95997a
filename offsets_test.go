package gocc_test

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"fmt"
	"testing"

	"gocc"
	"gocc/internal/testenv"
)

// The last three kernels lie on either side of the size from which ptxas moves the parameters elsewhere.
const overaligned = `
template <int N> struct alignas(N) Aligned { char c; };
template <int N> struct Words { int all[N / 4]; };
extern "C" __global__ void first(Aligned<64> a, int n) {}
extern "C" __global__ void mixed(char c, Aligned<32> a, int n, Aligned<256> b, short s, Aligned<16> d) {}
#if __CUDA_ARCH__ >= 700
extern "C" __global__ void longest(char c, Aligned<64> a, Words<4352 - 128> rest) {}
extern "C" __global__ void moved(char c, Aligned<64> a, Words<4356 - 128> rest) {}
extern "C" __global__ void grown(Aligned<64> a, Words<4352 - 64> rest) {}
#endif
`

func TestOffsetsAreThoseOfTheCubin(t *testing.T) {
	testenv.Need(t, "llc")
	flags := []string{"--ptxas-path=" + testenv.Need(t, "ptxas")}
	for _, chip := range []string{"sm_61", "sm_70", "sm_89", "sm_90a", "sm_100", "sm_120"} {
		options := gocc.Options{Arch: chip, Format: gocc.Binary, Flags: flags}
		result, err := gocc.Compile(t.Context(), gocc.Source{Text: overaligned}, options)
		if err != nil {
			t.Fatal(err)
		}
		for _, kernel := range result.Kernels {
			got := map[int]int{}
			for i, p := range kernel.Params {
				got[i] = p.Offset
			}
			want := offsetsInCubin(t, result.Output, kernel.MangledName)
			if fmt.Sprint(got) != fmt.Sprint(want) {
				t.Errorf("%s for %s has the offsets %v, but its cubin %v", kernel.Name, chip, got, want)
			}
		}
	}
}

// offsetsInCubin returns the offset of each of a kernel's parameters, by its position.
func offsetsInCubin(t *testing.T, cubin []byte, kernel string) map[int]int {
	t.Helper()
	const versionField = 20 // where ptxas writes a number that package elf refuses
	binary.LittleEndian.PutUint32(cubin[versionField:], uint32(elf.EV_CURRENT))
	file, err := elf.NewFile(bytes.NewReader(cubin))
	if err != nil {
		t.Fatal(err)
	}
	records, err := file.Section(".nv.info." + kernel).Data()
	if err != nil {
		t.Fatal(err)
	}
	// A record starts with a format, a kind and 16 bits, which in one format are the size of what follows.
	const sized, parameter, longListParameter = 4, 0x17, 0x45
	number := func(at int) int { return int(binary.LittleEndian.Uint16(records[at:])) }
	offsets := map[int]int{}
	for at := 0; at < len(records); at += 4 {
		if records[at] != sized {
			continue
		}
		if kind := records[at+1]; kind == parameter || kind == longListParameter {
			offsets[number(at+8)] = number(at + 10)
		}
		at += number(at + 2)
	}
	return offsets
}
