// Calls of AMD's builtins whose types depend on their arguments, one function to a line.
TEST t__builtin_amdgcn_fence__w0() { __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, ""); __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "agent-one-as"); }
TEST t__builtin_amdgcn_fence__w1() { __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront", "local"); }
TEST t__builtin_amdgcn_fence__w2() { __builtin_amdgcn_fence(__ATOMIC_RELEASE, "agent", "local", "global"); }
TEST t__builtin_amdgcn_atomic_inc32__w0(volatile unsigned *&p, unsigned &r) { r = __builtin_amdgcn_atomic_inc32(p, 3, __ATOMIC_RELAXED, "workgroup"); }
TEST t__builtin_amdgcn_atomic_dec32__w0(unsigned *&p, unsigned &r) { r = __builtin_amdgcn_atomic_dec32(p, 3, __ATOMIC_RELEASE, ""); }
TEST t__builtin_amdgcn_mov_dpp__w0(int &a, int &r) { r = __builtin_amdgcn_mov_dpp(a, 0x111, 15, 3, true); }
TEST t__builtin_amdgcn_mov_dpp__w1(double &a, double &r) { r = __builtin_amdgcn_mov_dpp(a, 1, 2, 3, false); }
TEST t__builtin_amdgcn_mov_dpp__w2(_Float16 &a, _Float16 &r) { r = __builtin_amdgcn_mov_dpp(a, 1, 2, 3, false); }
TEST t__builtin_amdgcn_mov_dpp8__w0(unsigned &a, unsigned &r) { r = __builtin_amdgcn_mov_dpp8(a, 0x53977); }
TEST t__builtin_amdgcn_mov_dpp8__w1(float &a, float &r) { r = __builtin_amdgcn_mov_dpp8(a, 1); }
TEST t__builtin_amdgcn_update_dpp__w0(int &a, unsigned &b, long &r) { r = __builtin_amdgcn_update_dpp(a, b, 0x111, 15, 3, true); }
TEST t__builtin_amdgcn_update_dpp__w1(float &a, float &b, float &r) { r = __builtin_amdgcn_update_dpp(a, b, 1, 2, 3, false); }
TEST t__builtin_amdgcn_update_dpp__w2(char &a, char &b, char &r) { r = __builtin_amdgcn_update_dpp(a, b, 1, 2, 3, false); }
TEST t__builtin_amdgcn_dispatch_ptr__w0(void *&r) { r = __builtin_amdgcn_dispatch_ptr(); }
TEST t__builtin_amdgcn_implicitarg_ptr__w0(void *&r) { r = __builtin_amdgcn_implicitarg_ptr(); }
TEST t__builtin_amdgcn_kernarg_segment_ptr__w0(void *&r) { r = __builtin_amdgcn_kernarg_segment_ptr(); }
TEST t__builtin_amdgcn_queue_ptr__w0(void *&r) { r = __builtin_amdgcn_queue_ptr(); }
