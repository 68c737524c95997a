// NVIDIA has no builtin whose types depend on its arguments.
