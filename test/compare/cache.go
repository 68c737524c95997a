package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
)

// An outcome is what a tool made of its input: the first error, or else the kernels.
type outcome struct {
	Fault   string   `json:",omitempty"`
	Kernels []string `json:",omitempty"`
	Costs   costs    `json:",omitempty"`
}

// A cache is the folder that holds the outcomes of slow tools between runs, or "" for none.
type cache string

// outcome returns what was kept for these inputs, or else runs the tool and keeps that.
func (c cache) outcome(inputs []string, tool func() outcome) (outcome, error) {
	if c == "" {
		return tool(), nil
	}
	key := sha256.Sum256(fmt.Appendf(nil, "%q", inputs))
	path := filepath.Join(string(c), fmt.Sprintf("%x.json", key))
	if kept, err := readOutcome(path); err == nil {
		return kept, nil
	}
	o := tool()
	return o, writeOutcome(path, o)
}

func readOutcome(path string) (outcome, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return outcome{}, err
	}
	var o outcome
	err = json.Unmarshal(text, &o)
	return o, err
}

func writeOutcome(path string, o outcome) error {
	text, err := json.Marshal(o)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, text, 0o666)
}
