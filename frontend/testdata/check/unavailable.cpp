#define GONE __attribute__((unavailable))

typedef int Old GONE;
using Older GONE = int;
Old declared;           // expected-error {{'Old' is unavailable}}
void takes(Older);      // expected-error {{'Older' is unavailable}}
int cast = (Old)1.5;    // expected-error {{'Old' is unavailable}}
Old alsoGone(Old) GONE;
typedef Old *Pointer GONE;

struct Record {
  int kept, lost GONE;
  union { int inner GONE; };
};
int reads(Record r) { return r.kept + r.lost; } // expected-error {{lost' is unavailable}}
int reaches(Record r) { return r.inner; }       // expected-error {{inner' is unavailable}}
auto member = &Record::lost;                    // expected-error {{lost' is unavailable}}
Record designated{.lost = 1};                   // expected-error {{lost' is unavailable}}
GONE int excused(Record r) { return r.lost; }

enum Level { low, high GONE = 4, next };
int levels = low + next;
int highest = high; // expected-error {{high' is unavailable}}
