// Bench times gocc beside its peers, as whole processes. docs/performance.md gives the method.
//
//	go run ./test/bench [-runs N] [-chart FILE] [ROW...]
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"gocc/internal/testenv"
)

func main() {
	runs := flag.Int("runs", 11, "how often to time each compiler")
	chartPath := flag.String("chart", "", "also draw the rows that have another compiler as their peer in this SVG `file`")
	flag.Parse()
	if err := bench(max(*runs, 1), flag.Args(), *chartPath); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

// choose returns the row of each name, or else the rows that start with it.
func choose(all []row, names []string) (chosen []row, _ error) {
	if len(names) == 0 {
		return all, nil
	}
	for _, name := range names {
		isWhole := slices.ContainsFunc(all, func(r row) bool { return r.name == name })
		before, known := len(chosen), ""
		for _, r := range all {
			if known += " " + r.name; r.name == name || !isWhole && strings.HasPrefix(r.name, name) {
				chosen = append(chosen, r)
			}
		}
		if len(chosen) == before {
			return nil, fmt.Errorf("no row starts with %q; there are%s", name, known)
		}
	}
	return chosen, nil
}

func bench(runs int, names []string, chartPath string) (err error) {
	var bars []bar
	if chartPath != "" {
		path, unknown := filepath.Abs(chartPath)
		defer func() { err = errors.Join(err, unknown, os.WriteFile(path, chart(bars), 0o666)) }()
	}
	chosen, err := choose(rows(), names)
	if err != nil {
		return err
	}
	gocc, err := testenv.Build()
	if err != nil {
		return err
	}
	// A row may ask for the compiler again, from outside its source.
	if err := os.Setenv("GOCC", gocc); err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "gocc-bench-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	if err := os.Chdir(dir); err != nil {
		return err
	}
	if err := writeInputs(); err != nil {
		return err
	}
	const line = "| %-18s | %-9s | %8s | %8s | %10s | %10s | %7s | %7s |\n"
	fmt.Printf(line, "row", "peer", "gocc, ms", "peer, ms", "wall ratio", "CPU ratio", "gocc MB", "peer MB")
	fmt.Println("|---|---|--:|--:|--:|--:|--:|--:|")
	for _, r := range chosen {
		ours, theirs, failure := r.measure(gocc, runs)
		if failure != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", r.name, failure))
			continue
		}
		if slices.Contains([]string{"clang", "nvcc", "NVRTC", "nvcc -c"}, r.peer) {
			bars = append(bars, bar{r.name + ", against " + r.peer, theirs.wall / ours.wall})
		}
		tenths := func(x float64) string { return fmt.Sprintf("%.*f", map[bool]int{true: 2, false: 1}[x < 3], x) }
		fmt.Printf(line, r.name, r.peer, tenths(ours.wall), tenths(theirs.wall), tenths(theirs.wall/ours.wall),
			tenths(theirs.cpu/ours.cpu), tenths(ours.peak), tenths(theirs.peak))
	}
	return err
}

// A sample is in milliseconds and megabytes.
type sample struct{ wall, cpu, peak float64 }

// measure alternates the two compilers, so that a change in the machine's load falls on both.
func (r row) measure(gocc string, runs int) (ours, theirs sample, _ error) {
	for _, tool := range r.needs {
		if testenv.Find(tool) == "" {
			return ours, theirs, fmt.Errorf("%s is not installed", tool)
		}
	}
	if r.prepare != nil {
		if err := r.prepare(); err != nil {
			return ours, theirs, err
		}
	}
	var ourSamples, theirSamples []sample
	for range 1 + runs {
		a, ourErr := r.ours.timed(gocc)
		b, theirErr := r.theirs.timed(gocc)
		if err := cmp.Or(ourErr, theirErr); err != nil {
			return ours, theirs, err
		}
		ourSamples, theirSamples = append(ourSamples, a), append(theirSamples, b)
	}
	// The first run only warms the file cache.
	return medians(ourSamples[1:]), medians(theirSamples[1:]), nil
}

func (c command) timed(gocc string) (sample, error) {
	var stderr strings.Builder
	program := cmp.Or(map[string]string{"gocc": gocc}[c[0]], testenv.Find(c[0]), c[0])
	command := exec.Command(program, c[1:]...)
	command.Env, command.Stderr = testenv.Environ(), &stderr
	start := time.Now()
	if err := command.Run(); err != nil {
		return sample{}, fmt.Errorf("%s: %w\n%.2000s", command, err, &stderr)
	}
	wall, state := time.Since(start), command.ProcessState
	const kilobytesPerMegabyte = 1024
	peak := float64(state.SysUsage().(*syscall.Rusage).Maxrss) / kilobytesPerMegabyte
	return sample{1000 * wall.Seconds(), 1000 * (state.UserTime() + state.SystemTime()).Seconds(), peak}, os.RemoveAll("output")
}

func medians(samples []sample) sample {
	median := func(field func(sample) float64) float64 {
		slices.SortFunc(samples, func(a, b sample) int { return cmp.Compare(field(a), field(b)) })
		return (field(samples[(len(samples)-1)/2]) + field(samples[len(samples)/2])) / 2
	}
	return sample{
		median(func(s sample) float64 { return s.wall }),
		median(func(s sample) float64 { return s.cpu }),
		median(func(s sample) float64 { return s.peak }),
	}
}
