package filecheck

import (
	"fmt"
	"slices"
	"strings"
)

// A matcher applies directives to one input, and sets the variables of its options as it goes.
type matcher struct {
	*options
	input string
}

// A span is a range of the input.
type span struct{ start, end int }

func (s span) overlaps(other span) bool { return s.start < other.end && other.start < s.end }

// run finds each label first, so that the steps before it can match only what stands before it.
func (m *matcher) run(steps []step) error {
	position := 0
	for len(steps) > 0 {
		block := steps
		region := span{position, len(m.input)}
		if i := slices.IndexFunc(steps, func(s step) bool { return s.kind == label }); i >= 0 {
			found, err := m.expect(steps[i].directive, region)
			if err != nil {
				return err
			}
			block = steps[:i+1]
			region.end = found.end
		}
		for _, s := range block {
			matchEnd, err := m.step(s, region)
			if err != nil {
				return err
			}
			region.start = matchEnd
		}
		steps = steps[len(block):]
		position = region.end
	}
	return nil
}

// step returns where its match ends.
func (m *matcher) step(s step, region span) (int, error) {
	start, nots, err := m.unordered(s.before, region)
	if err != nil {
		return 0, err
	}
	gap := span{start, start} // between the last match and this step's first
	position := start
	for i := range s.count {
		found, err := m.expect(s.directive, span{position, region.end})
		if err != nil {
			return 0, err
		}
		position = found.end
		if i == 0 {
			gap.end = found.start
		}
	}
	lines := strings.Count(m.input[gap.start:gap.end], "\n")
	switch {
	case (s.kind == next || s.kind == empty) && lines != 1:
		return 0, m.failure(s.directive, "the match is not on the line after the last one", start)
	case s.kind == same && lines != 0:
		return 0, m.failure(s.directive, "the match is not on the line of the last one", start)
	}
	return position, m.exclude(nots, gap)
}

// unordered matches groups of DAG directives, which NOT directives keep in order.
// It returns where the last group ends, and the NOT directives after it.
func (m *matcher) unordered(directives []directive, region span) (int, []directive, error) {
	var nots []directive
	var group []span
	for i, d := range directives {
		if d.kind == not {
			nots = append(nots, d)
			continue
		}
		found, err := m.expectOutside(d, region, group)
		if err != nil {
			return 0, nil, err
		}
		group = append(group, found)
		endsGroup := i+1 == len(directives) || directives[i+1].kind == not
		if !endsGroup {
			continue
		}
		slices.SortFunc(group, func(a, b span) int { return a.start - b.start })
		if err := m.exclude(nots, span{region.start, group[0].start}); err != nil {
			return 0, nil, err
		}
		region.start = group[len(group)-1].end
		group = nil
		nots = nil
	}
	return region.start, nots, nil
}

// expectOutside returns the first match that overlaps none of those that are taken.
func (m *matcher) expectOutside(d directive, region span, taken []span) (span, error) {
	for {
		found, err := m.expect(d, region)
		if err != nil {
			return span{}, err
		}
		i := slices.IndexFunc(taken, found.overlaps)
		if i < 0 {
			return found, nil
		}
		region.start = taken[i].end
	}
}

// expect returns the first match, which must exist.
func (m *matcher) expect(d directive, region span) (span, error) {
	found, ok, err := m.find(d, region)
	if err == nil && !ok {
		err = m.failure(d, "not found", region.start)
	}
	return found, err
}

// exclude fails if one of the directives matches.
func (m *matcher) exclude(nots []directive, region span) error {
	for _, d := range nots {
		found, ok, err := m.find(d, region)
		if err != nil {
			return err
		}
		if ok {
			return m.failure(d, "found", found.start)
		}
	}
	return nil
}

func (m *matcher) find(d directive, region span) (span, bool, error) {
	if d.kind == end {
		return span{region.end, region.end}, true, nil
	}
	p, err := m.compile(d)
	if err != nil {
		return span{}, false, m.errorAt(d, err.Error())
	}
	found, ok := p.find(m.input[region.start:region.end], m.variables)
	if d.kind == empty {
		found.start++ // past the end of the line before
	}
	return span{region.start + found.start, region.start + found.end}, ok, nil
}

// failure shows the input from the line of position on.
func (m *matcher) failure(d directive, problem string, position int) error {
	const shown = 25
	first := strings.Count(m.input[:position], "\n")
	lines := strings.Split(m.input, "\n")[first:]
	var excerpt strings.Builder
	for i, line := range lines[:min(shown, len(lines))] {
		fmt.Fprintf(&excerpt, "\n%6d | %.200s", first+i+1, line)
	}
	return fmt.Errorf("%w\nthe input from there:%s", m.errorAt(d, problem), &excerpt)
}
