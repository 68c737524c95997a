package test

import (
	"flag"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"gocc/internal/testenv"
)

var (
	firstSeed = flag.Int("seed", 1, "the first seed of the tests that make up programs")
	seedCount = flag.Int("seeds", 4, "how many seeds TestCsmith tries")
)

// endsSoon returns a program's output, and false if it is one of the tenth of csmith's that run for ever.
func endsSoon(program string) (string, bool) {
	// Processor time, unlike the clock, does not depend on how busy the machine is.
	text, err := testenv.Run("", "prlimit", "--cpu=1", program)
	return text, err == nil
}

// TestCsmith compares the checksums that csmith's programs print as gocc and as Clang build them.
func TestCsmith(t *testing.T) {
	t.Parallel()
	testenv.NeedAll(t, "csmith", "clang", "llc")
	compared := 0
	for seed := *firstSeed; seed < *firstSeed+*seedCount; seed++ {
		t.Run(strconv.Itoa(seed), func(t *testing.T) { compared += compareCsmith(t, seed) })
	}
	t.Logf("%d programs compared", compared)
	if compared == 0 {
		t.Error("no program could be compared")
	}
}

// compareCsmith tries a seed in C and in C++, and returns how many of the two programs it could compare.
func compareCsmith(t *testing.T, seed int) (compared int) {
	clang := testenv.Need(t, "clang")
	gocc := testenv.Gocc(t)
	level := "-O0"
	if seed%4 == 2 {
		level = "-O2"
	}
	checksumOfC := ""
	for _, name := range []string{"random.c", "random.cpp"} {
		flags := append(hostFlags(csmithSource(t, name, seed)), "-Wno-narrowing", "-I/usr/include/csmith")
		ours := filepath.Join(t.TempDir(), "ours")
		_, ourErr := testenv.Run("", gocc, append(flags, level, "-o", ours)...)
		// A seed mostly gives the same program in both languages, which saves Clang's second build.
		if ourErr == nil && checksumOfC != "" {
			if got, _ := endsSoon(ours); got == checksumOfC {
				compared++
				continue
			}
		}
		theirs := filepath.Join(t.TempDir(), "theirs")
		if _, err := testenv.Run("", clang, append(flags, "-o", theirs)...); err != nil {
			continue // some of csmith's C++ is not valid
		}
		want, ends := endsSoon(theirs)
		switch {
		case ourErr != nil:
			t.Error(ourErr)
		case !ends:
			return compared
		case testenv.Output(t, "", ours) != want:
			t.Errorf("at %s, the program from csmith %v does not print Clang's %s", level, csmithArgs(name, seed), want)
		}
		checksumOfC = want
		compared++
	}
	return compared
}

func csmithArgs(name string, seed int) []string {
	args := []string{"--max-funcs", "5", "--seed", strconv.Itoa(seed), "-o", name}
	if isC(name) {
		return args
	}
	return append([]string{"--lang-cpp", "--cpp11"}, args...)
}

// csmithSource generates a program in a folder of its own, since csmith leaves another file where it runs.
func csmithSource(t *testing.T, name string, seed int) string {
	command := exec.Command(testenv.Need(t, "csmith"), csmithArgs(name, seed)...)
	command.Dir = t.TempDir()
	if err := command.Run(); err != nil {
		t.Fatalf("csmith: %v", err)
	}
	return filepath.Join(command.Dir, name)
}
