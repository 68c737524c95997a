package tree

// Region is the code of an OpenMP construct, which no jump enters or leaves, and no exception leaves.
// It names the variables around it as any block does, also where it runs on other threads.
type Region struct {
	stmt
	Kind RegionKind
	// Args are those of GOMP_parallel or GOMP_task that follow the code and its data.
	Args []Expr
	// Copies declares the variables that are initialized when a task is made, and that last until it has run.
	Copies *Block
	Body   *Block
}

// RegionKind says who runs a Region.
type RegionKind uint8

// The kinds of region.
const (
	InPlace RegionKind = iota // the thread that comes to it
	ByTeam                    // each thread of a new team, and the code goes on when all are done
	AsTask                    // any one thread, perhaps later
)

func (k RegionKind) String() string { return [...]string{"in-place", "by-team", "as-task"}[k] }
