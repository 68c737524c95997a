package gpu

// Stream is a queue of launches, which run in order, and beside those of other streams.
//
// A launch that names no stream, and each copy to or from a [Buffer], comes after the earlier work of all streams and
// before their later work.
type Stream struct {
	resource *resource
	handle   handle
}

// NewStream returns an empty stream.
func (d *Device) NewStream() (*Stream, error) {
	s := &Stream{}
	var err error
	s.resource, err = d.acquire(
		func() error { return d.driver.check("cuStreamCreate", d.driver.streamCreate(&s.handle, 0)) },
		func() error { return d.driver.check("cuStreamDestroy", d.driver.streamDestroy(s.handle)) })
	if err != nil {
		return nil, err
	}
	return s, nil
}

// Wait returns when the work that the stream has been given is done, or has failed.
func (s *Stream) Wait() error {
	d := s.resource.device
	wait := func() error { return d.driver.check("cuStreamSynchronize", d.driver.streamSynchronize(s.handle)) }
	return d.do(wait, s.resource)
}

// Close frees the stream once its work is done. It does not wait for that.
func (s *Stream) Close() error { return s.resource.close() }
