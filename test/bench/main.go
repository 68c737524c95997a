// Bench times gocc beside its peers, as whole processes. docs/performance.md gives the method.
//
//	go run ./test/bench [-runs N] [-chart FILE] [ROW...]
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gocc/internal/testenv"
)

func main() {
	runs := flag.Int("runs", 11, "how often to time each compiler")
	chartPath := flag.String("chart", "",
		"also draw the rows that have another compiler as their peer in this SVG `file`")
	flag.Parse()
	if err := bench(max(*runs, 1), flag.Args(), *chartPath); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

// choose returns the row of each name, or else the rows that start with it.
func choose(all []row, names []string) ([]row, error) {
	if len(names) == 0 {
		return all, nil
	}
	var chosen []row
	for _, name := range names {
		if i := slices.IndexFunc(all, func(r row) bool { return r.name == name }); i >= 0 {
			chosen = append(chosen, all[i])
			continue
		}
		before := len(chosen)
		for _, r := range all {
			if strings.HasPrefix(r.name, name) {
				chosen = append(chosen, r)
			}
		}
		if len(chosen) == before {
			return nil, fmt.Errorf("no row starts with %q; there are %s", name, rowNames(all))
		}
	}
	return chosen, nil
}

func rowNames(rows []row) string {
	var names []string
	for _, r := range rows {
		names = append(names, r.name)
	}
	return strings.Join(names, " ")
}

func bench(runs int, names []string, chartPath string) (err error) {
	if chartPath != "" {
		// The working directory changes below.
		chartPath, err = filepath.Abs(chartPath)
		if err != nil {
			return err
		}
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
	if err := enterInputs(dir); err != nil {
		return err
	}
	bars, err := printTable(chosen, gocc, runs)
	if chartPath != "" {
		err = errors.Join(err, os.WriteFile(chartPath, chart(bars), 0o666))
	}
	return err
}

// printTable measures and prints each row, and goes on past one that fails. It returns the bars for the chart.
func printTable(rows []row, gocc string, runs int) ([]bar, error) {
	const line = "| %-18s | %-9s | %8s | %8s | %10s | %10s | %7s | %7s |\n"
	fmt.Printf(line, "row", "peer", "gocc, ms", "peer, ms", "wall ratio", "CPU ratio", "gocc MB", "peer MB")
	fmt.Println("|---|---|--:|--:|--:|--:|--:|--:|")
	var bars []bar
	var failures []error
	for _, r := range rows {
		ours, theirs, err := r.measure(gocc, runs)
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", r.name, err))
			continue
		}
		wallRatio := theirs.wall / ours.wall
		cpuRatio := theirs.cpu / ours.cpu
		fmt.Printf(line, r.name, r.peer, figure(ours.wall), figure(theirs.wall), figure(wallRatio), figure(cpuRatio),
			figure(ours.peak), figure(theirs.peak))
		if r.peerIsCompiler() {
			bars = append(bars, bar{r.name + ", against " + r.peer, wallRatio})
		}
	}
	return bars, errors.Join(failures...)
}

// figure gives a small number one more decimal.
func figure(x float64) string {
	if x < 3 {
		return fmt.Sprintf("%.2f", x)
	}
	return fmt.Sprintf("%.1f", x)
}
