package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"gocc/internal/testenv"
)

// A sample is in milliseconds and megabytes.
type sample struct{ wall, cpu, peak float64 }

// measure alternates the two compilers, so that a change in the machine's load falls on both.
func (r row) measure(gocc string, runs int) (ours, theirs sample, err error) {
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
		ours, err = r.sample(r.ours, gocc)
		if err != nil {
			return ours, theirs, err
		}
		theirs, err = r.sample(r.theirs, gocc)
		if err != nil {
			return ours, theirs, err
		}
		ourSamples = append(ourSamples, ours)
		theirSamples = append(theirSamples, theirs)
	}
	// The first run only warms the file cache.
	return medians(ourSamples[1:]), medians(theirSamples[1:]), nil
}

// sample times one of the row's commands. For a warm call it takes away the time of a process that makes only one.
func (r row) sample(c command, gocc string) (sample, error) {
	if r.calls == 0 {
		return c.timed(gocc)
	}
	making := func(calls int) command {
		counted := slices.Clone(c)
		counted[slices.Index(c, callCount)] = strconv.Itoa(calls)
		return counted
	}
	first, err := making(1).timed(gocc)
	if err != nil {
		return sample{}, err
	}
	all, err := making(1 + r.calls).timed(gocc)
	calls := float64(r.calls)
	return sample{(all.wall - first.wall) / calls, (all.cpu - first.cpu) / calls, all.peak}, err
}

// program returns the path of what the command runs.
func (c command) program(gocc string) string {
	if c[0] == "gocc" {
		return gocc
	}
	if path := testenv.Find(c[0]); path != "" {
		return path
	}
	return c[0]
}

// timed runs the command, and removes its output so that the next run starts alike.
func (c command) timed(gocc string) (sample, error) {
	var stderr strings.Builder
	command := exec.Command(c.program(gocc), c[1:]...)
	command.Env = testenv.Environ()
	command.Stderr = &stderr
	start := time.Now()
	if err := command.Run(); err != nil {
		return sample{}, fmt.Errorf("%s: %w\n%.2000s", command, err, &stderr)
	}
	wall := time.Since(start)
	state := command.ProcessState
	cpu := state.UserTime() + state.SystemTime()
	const kilobytesPerMegabyte = 1024
	peak := float64(state.SysUsage().(*syscall.Rusage).Maxrss) / kilobytesPerMegabyte
	return sample{1000 * wall.Seconds(), 1000 * cpu.Seconds(), peak}, os.RemoveAll("output")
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
