// The operands and the template of inline assembly, on the host.

struct Odd { char bytes[3]; };

void operands(int n, const int fixed, Odd odd) {
  asm("" : "=r"(n), "+m"(odd) : "0"(1), "n"(2) : "memory", "rax");
  asm("" : "r"(n)); // expected-error {{invalid output constraint}}
  asm("" : "=r"(1)); // expected-error {{invalid lvalue in asm output}}
  asm("" : "=r"(fixed)); // expected-error {{invalid lvalue in asm output}}
  asm("" : : "=r"(n)); // expected-error {{invalid input constraint}}
  asm("" : : "m"(n + 1)); // expected-error {{invalid lvalue in asm input}}
  asm("" : "+r"(n) : "0"(n)); // expected-error {{invalid input constraint}}
  asm("" : : : "no_register"); // expected-error {{unknown register name}}
}

void templates(int n) {
  asm("%0 %1 %k[out] %% %=" : [out] "+r"(n));
  asm("%1" : "=r"(n)); // expected-error {{invalid operand number}}
  asm("%[in]" : [out] "=r"(n)); // expected-error {{unknown symbolic operand name}}
  asm("%!" : "=r"(n)); // expected-error {{invalid % escape}}
}
