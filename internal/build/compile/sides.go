package compile

import (
	"fmt"
	"hash/fnv"
	"sync"

	"gocc/frontend"
	"gocc/internal/build/sides"
	"gocc/internal/core/lang"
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
func (j *Job) agree(src *frontend.Source, unit *tree.Unit, r *Result) map[tree.Decl]string {
	var earlier []*sides.Interface
	for _, side := range j.Earlier {
		<-side.ready
		if side.described == nil {
			return nil
		}
		earlier = append(earlier, side.described)
	}
	r.UnitID = j.unitID(src, earlier)
	if j.Codegen.Relocatable && !j.Build.Target.IsHost() {
		sides.AllowCopies(unit)
	}
	switch {
	case j.Side != nil:
		j.Side.publish(sides.Device(unit, r.Sources, j.Side.chip, r.UnitID, earlier))
	case earlier != nil:
		return sides.Host(unit, src.Diags, earlier)
	default:
		sides.Alone(unit, r.UnitID)
	}
	return nil
}

// unitID returns what tells a relocatable unit from the others of its program, or "" if it is none.
// The first side decides. It goes by the tokens, so that the preprocessed text compiles to the same object.
func (j *Job) unitID(src *frontend.Source, earlier []*sides.Interface) string {
	switch {
	case earlier != nil:
		return earlier[0].ID
	case !j.Codegen.Relocatable || j.Frontend.Lang.Offload == lang.NoOffload:
		return ""
	case j.UnitSeed != "":
		return UnitID([]byte(j.UnitSeed))
	}
	return fmt.Sprintf("%016x", src.Digest())
}

// UnitID returns the ID of a unit that some bytes tell from all others.
func UnitID(seed []byte) string {
	digest := fnv.New64a()
	digest.Write(seed)
	return fmt.Sprintf("%016x", digest.Sum64())
}
