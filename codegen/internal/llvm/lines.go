package llvm

import (
	"fmt"

	"github.com/llir/llvm/ir"

	"gocc/internal/core/source"
)

// location stands among a block's instructions, and is the !dbg of those after it.
type location struct {
	ir.InstFence
	node Node
}

// SpecialNode returns a node that is no tuple, such as !DIFile(...), formatted as by Printf.
func (m *Module) SpecialNode(format string, operands ...any) Node {
	return Node(m.nodes.of(fmt.Sprintf(format, operands...)))
}

// DescribeLines makes each instruction carry the Builder's Pos, as the node that locate returns.
func (b *Builder) DescribeLines(subprogram Node, locate func(source.Pos) Node) {
	Attach(&b.Func.Metadata, "dbg", subprogram)
	b.locate = locate
}

// located returns the current block, ready for an instruction at Pos.
func (b *Builder) located() *Block {
	block := b.Here()
	if b.locate != nil && b.Pos != b.lastPos && block.Parent == nil {
		b.lastPos, block.Insts = b.Pos, append(block.Insts, &location{node: b.locate(b.Pos)})
	}
	return block
}
