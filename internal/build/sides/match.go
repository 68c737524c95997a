package sides

import (
	"cmp"
	"slices"
	"strings"
)

// counterparts returns, for each of our entries that the other side has too, the entry there.
func counterparts(ours, theirs *Interface) map[*entry]*entry {
	found := map[*entry]*entry{}
	taken := map[*entry]bool{}

	// A macro or a pack can make several lambdas of one place. Those pair up in the order of their numbers.
	candidates := byIdentity(theirs)
	for identity, group := range byIdentity(ours) {
		if others := candidates[identity]; len(others) == len(group) {
			for i, e := range group {
				found[e] = others[i]
				taken[others[i]] = true
			}
		}
	}

	// What is left goes by its symbol, as with the vendors: #if and #else may each have a lambda for the same launch.
	bySymbol := map[string]*entry{}
	for _, other := range theirs.entries {
		if !taken[other] {
			bySymbol[other.symbol] = other
		}
	}
	for _, e := range ours.entries {
		if other := bySymbol[e.symbol]; found[e] == nil && other != nil {
			found[e] = other
		}
	}
	return found
}

// byIdentity groups the entries of a side. Within a group a shorter symbol has a smaller number, and comes first.
func byIdentity(side *Interface) map[string][]*entry {
	groups := map[string][]*entry{}
	for _, e := range side.entries {
		groups[e.identity] = append(groups[e.identity], e)
	}
	for _, group := range groups {
		slices.SortFunc(group, func(a, b *entry) int {
			return cmp.Or(cmp.Compare(len(a.symbol), len(b.symbol)), cmp.Compare(a.symbol, b.symbol))
		})
	}
	return groups
}

// adoptSymbols gives our entries the symbols that they have on earlier GPUs, since the host registers one for all.
func adoptSymbols(ours *Interface, earlier []*Interface) {
	adopted := map[*entry]string{}
	inUse := map[string]bool{}
	for _, gpu := range earlier {
		for e, other := range counterparts(ours, gpu) {
			if adopted[e] == "" {
				adopted[e] = other.symbol
			}
		}
		for _, other := range gpu.entries {
			inUse[other.symbol] = true
		}
	}
	for _, e := range ours.entries {
		if adopted[e] != "" {
			e.symbol = adopted[e]
		} else if inUse[e.symbol] {
			e.symbol += "_" + ours.chipInSymbol()
		}
	}
}

// chipInSymbol returns the chip's name without what a symbol cannot hold, as in gfx90a:xnack+.
func (side *Interface) chipInSymbol() string {
	return strings.NewReplacer(":", "_", "+", "_on", "-", "_").Replace(side.chip)
}
