package cli

import (
	"path/filepath"
	"strings"
)

// Name is the compiler that gocc has been called as.
type Name uint8

// The names.
const (
	GOCC Name = iota
	NVCC
	HIPCC
	Clang
	ClangXX
)

// NameOf returns the one that a program's path stands for.
func NameOf(path string) Name {
	switch strings.TrimSuffix(filepath.Base(path), ".exe") {
	case "nvcc":
		return NVCC
	case "hipcc":
		return HIPCC
	case "clang", "amdclang":
		return Clang
	case "clang++", "amdclang++":
		return ClangXX
	}
	return GOCC
}

// Dialect tells a command its name. It must come before the dialects that mind that.
func (n Name) Dialect(c *Command) Rules {
	c.CalledAs = n
	return Rules{}
}
