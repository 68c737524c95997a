// The builtins of AMD's whose arguments are strings, or have many types.

__device__ void fences() {
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "agent-one-as", "global");
  // Clang only warns of these.
  __builtin_amdgcn_fence(__ATOMIC_RELAXED, "agent"); // expected-error {{cannot be relaxed}}
  __builtin_amdgcn_fence(9, "agent"); // expected-error {{not a memory order}}
}

__device__ void lanes(int n, float f, int *p) {
  __builtin_amdgcn_mov_dpp(f, 0, 0, 0, false);
  __builtin_amdgcn_update_dpp(n, 1u, 0, 0, 0, false);
  __builtin_amdgcn_update_dpp(n, f, 0, 0, 0, false); // expected-error {{different types}}
  __builtin_amdgcn_mov_dpp(p, 0, 0, 0, false); // expected-error {{integer or floating-point number}}
  __builtin_amdgcn_mov_dpp(n, n, 0, 0, false); // expected-error {{not a constant expression}}
}
