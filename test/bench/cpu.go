package main

import (
	"os"

	"gocc/internal/testenv"
)

// cpuRows time gocc run from source to exit, and then kernels that have been built beside the same loops in C.
func cpuRows() []row {
	all := []row{{
		name: "run-small", peer: "nvcc -c", needs: []string{"llc", "cuda-headers"},
		ours:   command{"gocc", "run", "program.cu"},
		theirs: command{"nvcc", "-arch=sm_80", "-c", "program.cu", "-o", "output"},
	}}
	all = append(all, kernelRows("loops", "c", "saxpy", "stride", "stencil", "fractal")...)
	return append(all, kernelRows("together", "c++", "reduce", "shuffle", "scan", "tiles", "mma")...)
}

// kernelRows time the jobs of a file, which is also a program in another language.
func kernelRows(stem, language string, jobs ...string) (all []row) {
	for _, job := range jobs {
		all = append(all, row{
			name: "kernel-" + job, peer: "C loop", needs: []string{"llc", "clang"},
			prepare: func() error { return buildBoth(stem, language) },
			ours:    command{"./" + stem + "-kernels", job}, theirs: command{"./" + stem, job},
		})
	}
	return all
}

func buildBoth(stem, language string) error {
	if _, err := os.Stat(stem); err == nil {
		return nil // an earlier row has built them
	}
	gocc, err := testenv.Build()
	if err != nil {
		return err
	}
	if _, err := testenv.Run("", gocc, "--cpu", stem+".cu", "-o", stem+"-kernels"); err != nil {
		return err
	}
	_, err = testenv.Run("", testenv.Find("clang"), "-x", language, "-O2", "-march=native", stem+".cu", "-o", stem)
	return err
}
