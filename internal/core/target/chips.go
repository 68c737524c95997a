package target

import "strings"

// Chips returns the name of every GPU.
func Chips() (names []string) {
	for _, chip := range nvidiaChips {
		names = append(names, chip.name)
	}
	for _, family := range amdTable {
		names = append(names, strings.Fields(family.names)...)
	}
	return names
}
