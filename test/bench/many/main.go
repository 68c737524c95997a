// Many compiles one source again and again through the library, as a service would.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"runtime/debug"
	"sync"

	"gocc"
)

func main() {
	calls := flag.Int("calls", 1, "how often to compile")
	cores := flag.Int("cores", 1, "how many cores to use")
	growth := flag.Int("gogc", 100, "the percentage by which the heap grows between collections")
	wantsPTX := flag.Bool("ptx", false, "go on to optimized PTX")
	flag.Parse()
	format := gocc.IR
	if *wantsPTX {
		format = gocc.Assembly
	}
	debug.SetGCPercent(*growth)
	text, err := os.ReadFile(flag.Arg(0))
	if err != nil {
		log.Fatal(err)
	}
	runtime.GOMAXPROCS(*cores)
	source := gocc.Source{Name: "k.cu", Text: string(text)}
	var workers sync.WaitGroup
	for first := range *cores {
		workers.Go(func() {
			for n := first; n < *calls; n += *cores {
				// Each call compiles another kernel, so that no cache could answer it.
				options := gocc.Options{Arch: "sm_80", Format: format, Flags: []string{fmt.Sprint("-Dsaxpy=kernel", n)}}
				if _, err := gocc.Compile(context.Background(), source, options); err != nil {
					log.Fatal(err)
				}
			}
		})
	}
	workers.Wait()
}
