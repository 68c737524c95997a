// Members, bases and virtual functions. [class.mem], [class.derived], [class.virtual]

struct Incomplete;
struct Fields {
  Incomplete part;       // expected-error {{field has incomplete type}}
  mutable const int m;   // expected-error {{'mutable' cannot be applied}}
  float bits : 3;        // expected-error {{non-integral type}}
  int empty : 0;         // expected-error {{must have a positive width}}
  int twice, twice;      // expected-error {{redefinition of 'twice'}}
};
union Refers { int &r; }; // expected-error {{cannot have a reference member}}

struct Anonymous {
  int first() { return later + i; } // a body sees the whole class
  union { int i; char c; };
  int later;
};
static_assert(sizeof(Anonymous) == 2 * sizeof(int), "");

struct Empty {};
struct Last final {};
struct FromIncomplete : Incomplete {}; // expected-error {{base class has incomplete type}}
struct FromLast : Last {};             // expected-error {{marked 'final'}}
struct Repeats : Empty, Empty {};      // expected-error {{more than once}}

struct Left : Empty {};
struct Right : Empty {};
struct Joined : Left, Right {};
Empty *unclear = (Joined *)0; // expected-error {{ambiguous conversion}}
struct Shares : virtual Empty {};
Shares *down = static_cast<Shares *>((Empty *)0); // expected-error {{via virtual base}}

struct Shape {
  virtual int area() const = 0;
  virtual Shape *clone();
  virtual int sides();
  virtual void fixed() final;
};
struct Square : Shape {
  int area() const override;
  Square *clone() override;
};
struct Wrong : Shape {
  int area() override; // expected-error {{does not override}}
  long sides();        // expected-error {{different return type}}
  void fixed();        // expected-error {{overrides a 'final' function}}
};
Square square;
Shape shape; // expected-error {{is an abstract class}}

// The tail padding of a base is reused unless it is a POD.
struct Pod { int i; char c; };
struct NoPod { NoPod(); int i; char c; };
struct AfterPod : Pod { char d; };
struct AfterNoPod : NoPod { char d; };
static_assert(sizeof(AfterPod) == 12 && sizeof(AfterNoPod) == 8, "");
