package frontend

import "gocc/internal/core/lang"

// usesPerThreadStream reports whether the runtime's header has chosen the functions for per-thread default streams.
func (s *Source) usesPerThreadStream() bool {
	if s.Lang.Offload == lang.HIP {
		return s.preprocessor.IsDefined("__HIP_STREAM_PER_THREAD")
	}
	return s.preprocessor.IsDefined("__CUDART_API_PER_THREAD_DEFAULT_STREAM")
}
