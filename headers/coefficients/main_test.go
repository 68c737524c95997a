package main

import (
	"os"
	"testing"
)

func TestHeadersAreUpToDate(t *testing.T) {
	for name, write := range headers {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got, err := os.ReadFile("../library/" + name)
			if err != nil {
				t.Fatal(err)
			}
			if string(got) != write() {
				t.Error("it is out of date; run go run ./headers/coefficients headers/library")
			}
		})
	}
}
