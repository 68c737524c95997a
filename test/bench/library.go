package main

import (
	"errors"
	"path/filepath"
	"strings"

	"gocc/internal/testenv"
)

// libraryRows run the program in the folder many, which calls gocc.Compile.
func libraryRows() []row {
	// The root is found now, since the rows are prepared in a folder outside it.
	root, rootErr := testenv.Root()
	prepare := func() error {
		if rootErr != nil {
			return rootErr
		}
		return buildMany(root)
	}
	many := func(calls, cores, gogc string) command {
		return command{"./many", "-calls", calls, "-cores", cores, "-gogc", gogc, "small.cu"}
	}
	warm := func(source string) row {
		return row{
			name: "warm-ptx-" + strings.TrimSuffix(source, ".cu"), peer: "NVRTC", needs: []string{"cuda-headers"},
			prepare: func() error { return errors.Join(prepare(), buildNVRTC()) },
			calls:   50,
			ours:    command{"./many", "-calls", callCount, "-ptx", source},
			theirs:  command{"./nvrtc", callCount, source, "output", "-arch=compute_80"},
		}
	}
	return []row{
		warm("small.cu"), warm("tile.cu"), warm("norm.cu"),
		{
			name: "library-1000-calls", peer: "100 calls", prepare: prepare,
			ours: many("1000", "1", "100"), theirs: many("100", "1", "100"),
		},
		{
			name: "library-two-cores", peer: "one core", prepare: prepare,
			ours: many("1000", "2", "100"), theirs: many("1000", "1", "100"),
		},
		{
			name: "library-two-cores-gogc-400", peer: "one core", prepare: prepare,
			ours: many("1000", "2", "400"), theirs: many("1000", "1", "400"),
		},
	}
}

func buildMany(root string) error {
	program, err := filepath.Abs("many")
	if err != nil {
		return err
	}
	_, err = testenv.Run("", "go", "build", "-C", root, "-o", program, "./test/bench/many")
	return err
}
