package sides

import (
	"fmt"
	"slices"
)

// difference is the innermost cause of two layouts' not being the same.
type difference struct {
	place place // the zero one where the type is no class's member
	text  string
}

// comparison sets the host's layouts beside those of one GPU.
//
// It asks whether the same bytes mean the same to both. So it lets a program spell one thing in two ways, such as a
// __half on the device and a short on the host, as long as no size changes and no member moves.
type comparison struct {
	chip string
	seen map[[2]*shape]bool
}

// parameter compares the types of a kernel's parameter.
func (c *comparison) parameter(host, device *shape) *difference {
	if host.isClosure() && device.isClosure() && len(host.members) >= len(device.members) {
		// The runtime copies as many bytes as the device's parameter has, so more captures after those do no harm.
		copied := &shape{members: host.members[:len(device.members)]}
		if device.firstMissingFrom(copied) == nil {
			return c.pairedCaptures(host.members, device.members)
		}
	}
	return c.object(host, device, subject{text: "the parameter"})
}

// subject is how a message names what has the type that is being compared.
type subject struct {
	text  string
	place place
	// isMember says that it lies in a class, whose pointers may well be of use to the host alone.
	isMember bool
}

func (c *comparison) object(host, device *shape, what subject) *difference {
	if host == nil || device == nil {
		return nil
	}
	if inner := c.parts(host, device, what); inner != nil {
		return inner
	}
	// A half is often a short on one side, so only wider numbers must be of one kind.
	switch {
	case host.size != device.size:
		return c.differ(what.place, "%s has size %d on the host, but %d on %s", what.text, host.size, device.size)
	case host.size >= 4 && host.form == floatingForm && device.form == integerForm:
		return c.differ(what.place, "%s is floating on the host, but an integer on %s", what.text)
	case host.size >= 4 && host.form == integerForm && device.form == floatingForm:
		return c.differ(what.place, "%s is an integer on the host, but floating on %s", what.text)
	}
	return nil
}

// differ describes a difference. The chip is the last argument of the format.
func (c *comparison) differ(at place, format string, args ...any) *difference {
	return &difference{at, fmt.Sprintf(format, append(args, c.chip)...)}
}

// parts compares what two types are made of, or point to.
func (c *comparison) parts(host, device *shape, what subject) *difference {
	haveElements := host.elem != nil && device.elem != nil
	if host.form != device.form || !host.isClass() && !haveElements {
		return nil
	}
	switch host.form {
	case pointerForm:
		if what.isMember && device.elem.isClass() && !device.elem.isAccessed {
			return nil
		}
		what.text = "what " + what.text + " points to"
		return c.object(host.elem, device.elem, what)
	case arrayForm:
		if host.size == device.size && host.elem.size != device.elem.size {
			return nil // the same storage, cut up in another way
		}
		what.text = "an element of " + what.text
		return c.object(host.elem, device.elem, what)
	}
	pair := [2]*shape{host, device}
	if c.seen[pair] {
		return nil
	}
	c.seen[pair] = true
	if host.form == closureForm {
		return c.captures(host, device)
	}
	return c.members(host, device)
}

func (s *shape) isClass() bool { return s.form >= structForm }

func (s *shape) isClosure() bool { return s != nil && s.form == closureForm }

func (s *shape) member(name string) *member {
	if i := slices.IndexFunc(s.members, func(m member) bool { return m.name == name }); i >= 0 {
		return &s.members[i]
	}
	return nil
}

// firstMissingFrom returns the first member of s that other does not have, or nil.
func (s *shape) firstMissingFrom(other *shape) *member {
	for i, m := range s.members {
		if other.member(m.name) == nil {
			return &s.members[i]
		}
	}
	return nil
}

func (c *comparison) captures(host, device *shape) *difference {
	if m := device.firstMissingFrom(host); m != nil {
		return c.differ(m.place, "the lambda captures '%s' on %s, but not on the host", m.name)
	}
	if m := host.firstMissingFrom(device); m != nil {
		return c.differ(m.place, "the lambda captures '%s' on the host, but not on %s", m.name)
	}
	if len(host.members) != len(device.members) {
		const format = "the lambda has %d captures on the host, but %d on %s"
		return c.differ(host.place, format, len(host.members), len(device.members))
	}
	return c.pairedCaptures(host.members, device.members)
}

// pairedCaptures compares each of the device's captures with the one that the host has in its place.
func (c *comparison) pairedCaptures(host, device []member) *difference {
	for i, theirs := range device {
		ours := host[i]
		if ours.name != theirs.name {
			const format = "the lambda captures '%s' before '%s' on the host, but after it on %s"
			return c.differ(ours.place, format, ours.name, theirs.name)
		}
		what := subject{text: "the capture of '" + ours.name + "'", place: ours.place, isMember: true}
		if inner := c.object(ours.shape, theirs.shape, what); inner != nil {
			return inner
		}
		if ours.start != theirs.start {
			return c.moved(what, ours, theirs)
		}
	}
	return nil
}

func (c *comparison) members(host, device *shape) *difference {
	class := "'" + host.name + "'"
	if host.name == "" {
		class = "an unnamed class"
	}
	var moved *difference
	// The bases of a tuple have one name, so each of the device's members is used up once it is paired.
	unpaired := slices.Clone(device.members)
	for _, ours := range host.members {
		i := slices.IndexFunc(unpaired, func(m member) bool { return m.name == ours.name })
		if i < 0 {
			continue
		}
		theirs := unpaired[i]
		unpaired = slices.Delete(unpaired, i, i+1)
		if host.form == unionForm && host.size == device.size && ours.shape.size != theirs.shape.size {
			continue // storage that is large enough for either side's object
		}
		what := subject{text: "member '" + ours.name + "' of " + class, place: ours.place, isMember: true}
		if inner := c.object(ours.shape, theirs.shape, what); inner != nil {
			return inner
		}
		if ours.width != theirs.width {
			const format = "%s has %d bits on the host, but %d on %s"
			return c.differ(ours.place, format, what.text, ours.bits(), theirs.bits())
		}
		if moved == nil && ours.start != theirs.start {
			moved = c.moved(what, ours, theirs)
		}
	}
	if moved == nil && host.size == device.size {
		return nil
	}
	if m := device.firstMissingFrom(host); m != nil {
		return c.differ(m.place, "%s has the member '%s' on %s, but not on the host", class, m.name)
	}
	if m := host.firstMissingFrom(device); m != nil {
		return c.differ(m.place, "%s has the member '%s' on the host, but not on %s", class, m.name)
	}
	if moved != nil {
		return moved
	}
	return c.differ(host.place, "%s has size %d on the host, but %d on %s", class, host.size, device.size)
}

func (m member) bits() int64 {
	if m.width != 0 {
		return m.width
	}
	return 8 * m.shape.size
}

func (c *comparison) moved(what subject, host, device member) *difference {
	if host.width != 0 {
		const format = "%s starts at bit %d on the host, but at bit %d on %s"
		return c.differ(what.place, format, what.text, host.start, device.start)
	}
	const format = "%s is at offset %d on the host, but at %d on %s"
	return c.differ(what.place, format, what.text, host.start/8, device.start/8)
}
