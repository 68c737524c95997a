// Package hipcc holds the flags that hipcc adds to Clang's.
package hipcc

import (
	"gocc/internal/build"
	"gocc/internal/driver/cli"
)

// Dialect adds them to a command.
func Dialect(c *cli.Command) cli.Rules {
	s := c.Section("As in hipcc", cli.AboutCommand, cli.InAll)
	s.In(cli.InDriver|cli.InEmbed).Bare("--genco", "write a bundle of code objects",
		c.Writes(build.CodeObjects, build.EmitObject))
	s.Joined("-fgpu-default-stream=", "STREAM: legacy, or per-thread for one in each thread",
		cli.OneOf("legacy per-thread", c.DefaultStream("HIP_API_PER_THREAD_DEFAULT_STREAM")))
	return cli.Rules{}
}
