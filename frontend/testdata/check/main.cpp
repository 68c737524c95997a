// The declarations of main.

void main(); // expected-error {{'main' must return 'int'}}
static int main(); // expected-error {{cannot be static, inline or constexpr}}
inline int main(); // expected-error {{cannot be static, inline or constexpr}}
int main() = delete; // expected-error {{'main' cannot be deleted}}
template <class T> int main(T); // expected-error {{'main' cannot be a template}}
int main(long, char **); // expected-error {{the first parameter of 'main' must be of type 'int'}}
int main(int, char *); // expected-error {{must be of type 'char **'}}
int main(int, char **, char **, char **); // expected-error {{at most three parameters}}
void local() { extern int main; } // expected-error {{cannot be named 'main'}}

namespace tool { static void main(float); }
struct App { void main(); };
int main(int, const char *const argv[], char **) {}
