package test

import (
	"context"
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
	ctx, cancel := context.WithTimeout(context.Background(), testenv.Timeout)
	defer cancel()
	// Processor time, unlike the clock, does not depend on how busy the machine is.
	text, err := exec.CommandContext(ctx, "prlimit", "--cpu=1", program).Output()
	return string(text), err == nil
}

func TestCsmith(t *testing.T) {
	t.Parallel()
	csmith, clang, gocc := testenv.Need(t, "csmith"), testenv.Need(t, "clang"), testenv.Gocc(t)
	testenv.Need(t, "llc")
	compared := 0
	for seed := *firstSeed; seed < *firstSeed+*seedCount; seed++ {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			var ofC string
			for _, language := range [][]string{{"random.c"}, {"random.cpp", "--lang-cpp", "--cpp11"}} {
				path := filepath.Join(t.TempDir(), language[0])
				generate := exec.Command(csmith, append(language[1:], "--max-funcs", "5", "--seed", strconv.Itoa(seed), "-o", path)...)
				if generate.Dir = filepath.Dir(path); generate.Run() != nil {
					t.Fatal("csmith fails")
				}
				flags := append(hostFlags(path), "-Wno-narrowing", "-I/usr/include/csmith")
				level := []string{"-O0", "-O0", "-O2", "-O0"}[seed%4]
				ours := filepath.Join(t.TempDir(), "ours")
				_, err := testenv.Run("", gocc, append(flags, level, "-o", ours)...)
				if err == nil && ofC != "" {
					if got, _ := endsSoon(ours); got == ofC {
						compared++ // the seed gave the same program in both languages, as it mostly does
						continue
					}
				}
				theirs := filepath.Join(t.TempDir(), "theirs")
				if _, refused := testenv.Run("", clang, append(flags, "-o", theirs)...); refused != nil {
					continue // some of csmith's C++ is not valid
				}
				want, ends := endsSoon(theirs)
				switch {
				case err != nil:
					t.Error(err)
				case !ends:
					return
				case output(t, "", ours) != want:
					t.Errorf("at %s, the program from %v does not print Clang's %s", level, generate.Args, want)
				}
				ofC = want
				compared++
			}
		})
	}
	if t.Logf("%d programs compared", compared); compared == 0 {
		t.Error("no program could be compared")
	}
}
