// Designated initializers, and flexible array members. (C17 6.7.9)

struct Inner { int a[2], b; };
struct Outer { struct Inner in; union { int u; float f; }; };

int sparse[] = {[5] = 1, 2};
_Static_assert(sizeof sparse == 7 * sizeof(int), "goes on after the designator");
int backwards[] = {[3] = 1, [1] = 2};
_Static_assert(sizeof backwards == 4 * sizeof(int), "the largest index counts");
int range[] = {[2 ... 8] = 1};
_Static_assert(sizeof range == 9 * sizeof(int), "a range includes its end");
struct Outer nested = {.in.a[1] = 2, 3, .f = 1};

struct Inner no_field = {.c = 1}; // expected-error {{does not refer to any field}}
struct Inner index_in_struct = {[0] = 1}; // expected-error {{cannot initialize the type}}
int field_in_array[2] = {.a = 1}; // expected-error {{cannot initialize the type}}
struct Inner into_scalar = {.b.x = 1}; // expected-error {{cannot go into the type}}
int past_end[2] = {[2] = 1}; // expected-error {{outside the bounds}}
int negative[2] = {[-1] = 1}; // expected-error {{outside the bounds}}
int empty_range[4] = {[2 ... 1] = 1}; // expected-error {{outside the bounds}}
int excess[1] = {1, 2}; // expected-warning {{excess elements}}

struct Flexible { int n; int data[]; };
struct Flexible global = {2, {1, 2}};
void local(void) {
  struct Flexible f = {1, {1}}; // expected-error {{flexible array member}}
}
