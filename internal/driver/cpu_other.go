//go:build !linux || !amd64

package driver

import "errors"

func replaceProcess([]byte, []string) error { return errors.ErrUnsupported }
