// RUN: %gocc -cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx1030 -fcuda-is-device -fsyntax-only -verify %s
// RUN: not %gocc -cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx1010 -target-feature +atomic-fadd-no-rtn-insts -fcuda-is-device -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck %s
// CHECK: error: the feature 'atomic-fadd-no-rtn-insts' cannot be forced on gfx1010

#define __device__ __attribute__((device))

__device__ void mistakes(unsigned *p, float *f, int n, const char *name) {
  __builtin_amdgcn_fence(__ATOMIC_RELAXED, "agent");           // expected-error {{cannot be relaxed}}
  __builtin_amdgcn_fence(9, "agent");                          // expected-error {{9 is not a memory order}}
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "device");          // expected-error {{unknown scope "device"}}
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, name);              // expected-error {{must be a string literal}}
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent", "shared"); // expected-error {{unknown address space "shared"}}
  __builtin_amdgcn_atomic_inc32(p, 1, 6, "");                  // expected-error {{outside the valid range [0, 5]}}
  __builtin_amdgcn_global_load_lds(p, p, 3, 0, 0);             // expected-error {{must be 1, 2 or 4}}
  __builtin_amdgcn_mov_dpp(p, 1, 15, 15, false);               // expected-error {{moves an integer or floating-point number}}
  __builtin_amdgcn_update_dpp(0, *f, 1, 15, 15, false);        // expected-error {{different types 'int' and 'float'}}
  __builtin_amdgcn_update_dpp(0);                              // expected-error {{arguments}}
  __builtin_amdgcn_global_atomic_fadd_f32(f, 1);               // expected-error {{needs target feature atomic-fadd-rtn-insts}}
  __builtin_amdgcn_raw_buffer_load_b32(p, 0, 0, 0);            // expected-error {{needs an __amdgpu_buffer_rsrc_t here}}
}

__attribute__((device, target("atomic-fadd-insts"))) void forced(); // expected-error {{gfx10 has no encoding for global_atomic_add_f32}}
