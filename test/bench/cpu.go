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
	for _, job := range []string{"saxpy", "stride", "stencil", "fractal"} {
		all = append(all, row{
			name: "kernel-" + job, peer: "C loop", needs: []string{"llc", "clang"}, prepare: buildLoops,
			ours: command{"./kernels", job}, theirs: command{"./loops", job},
		})
	}
	return all
}

func buildLoops() error {
	if _, err := os.Stat("kernels"); err == nil {
		return nil // an earlier row has built them
	}
	gocc, err := testenv.Build()
	if err != nil {
		return err
	}
	if _, err := testenv.Run("", gocc, "--cpu", "loops.cu", "-o", "kernels"); err != nil {
		return err
	}
	_, err = testenv.Run("", testenv.Find("clang"), "-x", "c", "-O2", "-march=native", "loops.cu", "-o", "loops")
	return err
}
