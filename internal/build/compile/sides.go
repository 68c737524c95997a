package compile

import (
	"sync"

	"gocc/internal/build/sides"
	"gocc/internal/core/diag"
	"gocc/internal/core/tree"
)

// Side is where the compilation for one GPU leaves its interface, for the later compilations of the same source.
type Side struct {
	chip      string
	once      sync.Once
	ready     chan struct{}
	described *sides.Interface // nil if the compilation has failed
}

// NewSide returns a Side whose readers wait until the job that is given it has got that far.
func NewSide(chip string) *Side { return &Side{chip: chip, ready: make(chan struct{})} }

// publish does nothing after its first call, or for a nil Side.
func (s *Side) publish(described *sides.Interface) {
	if s == nil {
		return
	}
	s.once.Do(func() {
		s.described = described
		close(s.ready)
	})
}

// agree makes a checked unit agree with the earlier sides. For the host it returns the symbols of the GPUs.
func (j *Job) agree(unit *tree.Unit, diags *diag.List) map[tree.Decl]string {
	var earlier []*sides.Interface
	for _, side := range j.Earlier {
		<-side.ready
		if side.described == nil {
			return nil
		}
		earlier = append(earlier, side.described)
	}
	if j.Side != nil {
		j.Side.publish(sides.Device(unit, diags.Sources, j.Side.chip, earlier))
	} else if earlier != nil {
		return sides.Host(unit, diags, earlier)
	}
	return nil
}
