// Variable-length arrays. (C17 6.7.6.2)

int length;

void parameters(int n, double matrix[n][n], double (*rows)[n]) {
  rows = matrix + 1;
  long distance = rows - matrix;
}

void locals(int n) {
  int array[n];
  int zeroed[n] = {};
  int initialized[n] = {1}; // expected-error {{may not be initialized}}
  static int kept[n]; // expected-error {{static storage duration}}
  static int (*pointer_is_fine)[n];
  extern int (*linked)[n]; // expected-error {{with linkage}}
  _Static_assert(sizeof array, "known only at run time"); // expected-error {{not a constant expression}}
}

void jumps(int n) {
  goto inside; // expected-error {{cannot jump}}
  typedef int row[n];
inside:;
}
