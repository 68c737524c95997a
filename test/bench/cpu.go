package main

import (
	"errors"
	"os"

	"gocc/internal/testenv"
)

// cpuRows time gocc run from source to exit, and then kernels that have been built beside the same loops in C.
func cpuRows() []row {
	all := []row{{
		name: "run-small", peer: "nvcc -c", needs: []string{"llc", "cuda-headers"},
		ours: command{"gocc", "run", "program.cu"}, theirs: command{"nvcc", "-arch=sm_80", "-c", "program.cu", "-o", "output"},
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
	if _, missing := os.Stat("kernels"); missing == nil {
		return nil
	}
	gocc, err := testenv.Build()
	if err != nil {
		return err
	}
	_, ours := testenv.Run("", gocc, "--cpu", "loops.cu", "-o", "kernels")
	_, theirs := testenv.Run("", testenv.Find("clang"), "-x", "c", "-O2", "-march=native", "loops.cu", "-o", "loops")
	return errors.Join(ours, theirs)
}
