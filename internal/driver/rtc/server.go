// Package rtc compiles for a toolkit's libnvrtc and libhiprtc. docs/rtc.md describes them.
//
// Those libraries, in internal/toolkit/rtc, start "gocc rtc-server" and keep it. It answers one request at a time, and
// keeps nothing from one to the next.
package rtc

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"time"

	"gocc/internal/toolkit"
)

// Serve answers requests until their stream ends, which also ends a compilation that is under way.
func Serve(in io.Reader, out io.Writer, kit toolkit.Settings) error {
	ctx, stop := context.WithCancelCause(context.Background())
	defer stop(nil)
	requests := make(chan *request, 1)
	go func() {
		defer close(requests)
		buffered := bufio.NewReader(in)
		for {
			r, err := readRequest(buffered)
			if err != nil {
				stop(err)
				return
			}
			requests <- r
		}
	}()

	// The program may run for days after its last compilation.
	const patience = 3 * time.Second
	idle := time.AfterFunc(patience, debug.FreeOSMemory)
	defer idle.Stop()
	for r := range requests {
		idle.Stop()
		if _, err := out.Write(answer(ctx, r, kit).message()); err != nil {
			return err
		}
		idle.Reset(patience)
	}
	if err := context.Cause(ctx); !errors.Is(err, io.EOF) {
		return err
	}
	return nil
}

func answer(ctx context.Context, r *request, kit toolkit.Settings) (result reply) {
	defer func() {
		if fault := recover(); fault != nil {
			result = reply{status: internalError, log: fmt.Sprintf("gocc: internal error: %v\n", fault)}
		}
		_ = os.Chdir("/") // so as not to keep the program's folder in use
	}()
	// If that fails, so does only the search of a relative path.
	_ = os.Chdir(r.folder)
	switch r.job {
	case "nvrtc":
		return compileForNVRTC(ctx, r, kit)
	case "hiprtc":
		return compileForHIPRTC(ctx, r, kit)
	case "hiprtc-link":
		return linkForHIPRTC(ctx, r, kit)
	}
	return reply{status: internalError, log: "gocc: error: " + errDamaged.Error() + "\n"}
}
