package filecheck

import (
	"fmt"
	"slices"
	"strings"
)

type matcher struct {
	*options
	input string
}

// A span is a range of the input.
type span struct{ start, end int }

// run finds each label first, so that the steps before it can match only what stands before it.
func (m *matcher) run(steps []step) error {
	for position := 0; len(steps) > 0; {
		block, region := steps, span{position, len(m.input)}
		if i := slices.IndexFunc(steps, func(s step) bool { return s.kind == label }); i >= 0 {
			found, err := m.expect(steps[i].directive, region)
			if err != nil {
				return err
			}
			block, region.end = steps[:i+1], found.end
		}
		for _, s := range block {
			var err error
			if region.start, err = m.step(s, region); err != nil {
				return err
			}
		}
		steps, position = steps[len(block):], region.end
	}
	return nil
}

// step returns where its match ends.
func (m *matcher) step(s step, region span) (int, error) {
	start, nots, err := m.unordered(s.before, region)
	if err != nil {
		return 0, err
	}
	gap, position := span{start, start}, start
	for i := range s.count {
		found, err := m.expect(s.directive, span{position, region.end})
		if err != nil {
			return 0, err
		}
		if position = found.end; i == 0 {
			gap.end = found.start
		}
	}
	switch lines := strings.Count(m.input[gap.start:gap.end], "\n"); {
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
		for rest := region; ; {
			found, err := m.expect(d, rest)
			if err != nil {
				return 0, nil, err
			}
			taken := slices.IndexFunc(group, func(s span) bool { return found.start < s.end && s.start < found.end })
			if taken < 0 {
				group = append(group, found)
				break
			}
			rest.start = group[taken].end
		}
		if i+1 == len(directives) || directives[i+1].kind == not {
			slices.SortFunc(group, func(a, b span) int { return a.start - b.start })
			if err := m.exclude(nots, span{region.start, group[0].start}); err != nil {
				return 0, nil, err
			}
			region.start, group, nots = group[len(group)-1].end, nil, nil
		}
	}
	return region.start, nots, nil
}

func (m *matcher) expect(d directive, region span) (span, error) {
	found, ok, err := m.find(d, region)
	if err == nil && !ok {
		err = m.failure(d, "not found", region.start)
	}
	return found, err
}

func (m *matcher) exclude(nots []directive, region span) error {
	for _, d := range nots {
		if found, ok, err := m.find(d, region); err != nil {
			return err
		} else if ok {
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
