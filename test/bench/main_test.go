package main

import "testing"

func TestChoose(t *testing.T) {
	for name, want := range map[string]int{"hashcat": 6, "hashcat-E": 2, "small-ir": 1, "typo": 0} {
		chosen, err := choose(rows(), []string{name})
		wantsError := want == 0
		if len(chosen) != want || (err != nil) != wantsError {
			t.Errorf("%s: got %d rows and %v, want %d", name, len(chosen), err, want)
		}
	}
}

func TestMedians(t *testing.T) {
	got := medians([]sample{{9, 1, 4}, {1, 2, 4}, {2, 9, 8}, {4, 4, 1}})
	want := sample{3, 3, 4}
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
