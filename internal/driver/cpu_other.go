//go:build !linux || !amd64

package driver

import "errors"

func execute([]byte, []string) error { return errors.ErrUnsupported }
