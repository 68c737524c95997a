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

// A keeper is the folder that holds the outcomes of slow tools between runs, or "" for none.
type keeper string

// outcome returns what was kept for these inputs, or else runs the tool and keeps that.
func (k keeper) outcome(inputs []string, tool func() outcome) (outcome, error) {
	if k == "" {
		return tool(), nil
	}
	path := filepath.Join(string(k), fmt.Sprintf("%x.json", sha256.Sum256(fmt.Appendf(nil, "%q", inputs))))
	var o outcome
	if text, err := os.ReadFile(path); err == nil && json.Unmarshal(text, &o) == nil {
		return o, nil
	}
	o = tool()
	text, err := json.Marshal(o)
	if err == nil {
		err = os.MkdirAll(string(k), 0o777)
	}
	if err == nil {
		err = os.WriteFile(path, text, 0o666)
	}
	return o, err
}
