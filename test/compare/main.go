// Compare compiles every GPU source under some folders with gocc and with Clang. Of each file that Clang
// takes, gocc must make IR that opt verifies, with the same kernels.
//
//	go run ./test/compare [OPTION...] PATH... [-- FLAG FOR BOTH COMPILERS...]
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"gocc/internal/testenv"
)

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "compare:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	var c comparison
	if i := slices.Index(args, "--"); i >= 0 {
		c.flags = args[i+1:]
		args = args[:i]
	}
	options := flag.NewFlagSet("compare", flag.ExitOnError)
	options.StringVar(&c.chip, "arch", "", "the `GPU` (default gfx90a for .hip files, sm_80 for others)")
	clangFlags := options.String("clang", "", "`flags` for Clang alone, separated by spaces")
	goccFlags := options.String("gocc", "", "`flags` for gocc alone, separated by spaces")
	match := options.String("match", `\.(cu|hip)$`, "the `regexp` that a file's path must match")
	sample := options.Int("sample", 0, "take only `N` files, evenly spread")
	jobs := options.Int("j", runtime.NumCPU(), "compile `N` files at once")
	keep := options.String("keep", "", "keep the results of Clang and the back end in this `folder`, and reuse them")
	options.BoolVar(&c.isQuality, "quality", false,
		"compare the instructions and registers of each kernel at -O3 instead")
	besideNVCC := options.Bool("nvcc", false,
		"compare each kernel after ptxas with nvcc's instead; the flags for both compilers are then nvcc's")
	through := options.String("through", "opt", "the last `tool` that must take gocc's output: opt, llc or ptxas")
	if err := options.Parse(args); err != nil {
		return err
	}
	c.clangFlags = strings.Fields(*clangFlags)
	c.goccFlags = strings.Fields(*goccFlags)
	c.cache = cache(*keep)
	files, err := sources(options.Args(), *match, *sample)
	if err != nil {
		return err
	}
	if *besideNVCC {
		c.gocc, err = testenv.Build()
		if err != nil {
			return err
		}
		return c.reportBesideNVCC(out, files)
	}
	if err := c.findTools(*through); err != nil {
		return err
	}
	if c.isQuality {
		return c.reportQuality(out, files)
	}
	return report(out, files, c.judgeAll(files, max(*jobs, 1)))
}

// findTools finds the compilers, and the back end up to the tool that is named.
func (c *comparison) findTools(through string) error {
	if !slices.Contains([]string{"opt", "llc", "ptxas"}, through) {
		return fmt.Errorf("-through takes opt, llc or ptxas, not %q", through)
	}
	c.clang = testenv.Find("clang")
	c.opt = testenv.Find("opt")
	if c.clang == "" || c.opt == "" {
		return errors.New("clang-22 and llvm-22 are needed; `make tools` installs them")
	}
	if through != "opt" {
		c.llc = testenv.Find("llc")
	}
	if through == "ptxas" {
		c.ptxas = testenv.Find("ptxas")
		if c.ptxas == "" {
			return errors.New("ptxas is needed; `make tools` installs it")
		}
	}
	var err error
	c.gocc, err = testenv.Build()
	return err
}

// sources returns the files that are named, and those that match under the folders that are.
func sources(roots []string, match string, sample int) ([]string, error) {
	pattern, err := regexp.Compile(match)
	if err != nil {
		return nil, err
	}
	var files []string
	for _, root := range roots {
		err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			if path == root || pattern.MatchString(path) {
				files = append(files, path)
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	if len(files) == 0 {
		return nil, errors.New("there is no source to compare; name a folder that holds some, and see -help")
	}
	if 0 < sample && sample < len(files) {
		for i := range sample {
			files[i] = files[i*len(files)/sample]
		}
		files = files[:sample]
	}
	return files, nil
}

// report prints each fault as it is known, and then the causes, the most common first.
func report(out io.Writer, files []string, verdicts []chan verdict) error {
	var writeErr error
	printf := func(format string, args ...any) {
		if writeErr == nil {
			_, writeErr = fmt.Fprintf(out, format, args...)
		}
	}
	var clangTakes, agree, goccAlone int
	causes := map[string]int{}
	for i, file := range files {
		v := <-verdicts[i]
		switch {
		case v.err != nil:
			return v.err
		case v.clangFault != "" && v.fault == "":
			goccAlone++
			printf("%s: only gocc takes it: %s\n", file, v.clangFault)
		case v.clangFault != "":
			printf("%s: neither takes it: %s (Clang: %s)\n", file, v.fault, v.clangFault)
		case v.fault != "":
			clangTakes++
			causes[cause(v.fault)]++
			printf("%s: FAIL: %s\n", file, v.fault)
		default:
			clangTakes++
			agree++
		}
	}
	byCount := func(a, b string) int { return cmp.Or(causes[b]-causes[a], strings.Compare(a, b)) }
	for _, text := range slices.SortedFunc(maps.Keys(causes), byCount) {
		printf("%5d  %s\n", causes[text], text)
	}
	printf("Clang takes %d of %d files; gocc agrees on %d of those, and takes %d more\n",
		clangTakes, len(files), agree, goccAlone)
	if agree < clangTakes {
		return errors.New("the compilers differ")
	}
	if clangTakes == 0 {
		return errors.New("nothing was compared")
	}
	return writeErr
}

var (
	position = regexp.MustCompile(`\S+:\d+:\d+: `)
	quoted   = regexp.MustCompile(`'[^']*'`)
)

// cause leaves out of a fault what differs from file to file.
func cause(fault string) string {
	fault = position.ReplaceAllString(fault, "")
	return quoted.ReplaceAllString(fault, "'…'")
}
