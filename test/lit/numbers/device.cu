// RUN: %gocc -cc1 -triple nvptx64-nvidia-cuda -fcuda-is-device -fsyntax-only -verify=expected,nvptx %s
// RUN: %gocc -cc1 -triple amdgcn-amd-amdhsa -x hip -fcuda-is-device -fsyntax-only -verify %s

static_assert(sizeof(long double) == 16, "");

__attribute__((device)) int array(int n, float row[n]) {
  int values[n]; // nvptx-error {{cannot use variable-length arrays in device code}}
  return values[0];
}

__attribute__((host, device)) inline int never_emitted(int n) {
  int values[n];
  return values[0];
}

__attribute__((device)) double drops(_Complex double z, int n) {
  double real = z; // expected-error {{cannot initialize a variable of type 'double' with an lvalue of type '_Complex double'}}
  void *target = &&out; // expected-error {{cannot use the address of a label in device code}}
out:
  return static_cast<double>(z);
}
