// Template parameters and their arguments. [temp.param], [temp.arg]

template <class T, int N = 2> struct Array { static const int size = N; };
template <class...> struct List;

static_assert(__is_same(Array<int>, Array<int, 1 + 1>), "");
Array<> too_few;             // expected-error {{too few template arguments}}
Array<int, 1, 2> too_many;   // expected-error {{too many template arguments}}
Array<1> no_type;            // expected-error {{template argument 1 must be a type}}
Array<int, int> no_value;    // expected-error {{template argument 2 must be an expression}}
Array<int, 1.0> floating;    // expected-error {{is not allowed in a template argument}}
Array<int, 1L << 40> narrow; // expected-error {{cannot be narrowed}}
Array *no_arguments;         // expected-error {{requires template arguments}}

template <float> struct Floating;      // expected-error {{cannot have type 'float'}}
template <class T, class T> struct Two; // expected-error {{shadows template parameter}}

// Defaults gather over the declarations.
template <class T, class U = char> struct Merged;
template <class T = int, class U> struct Merged {};
static_assert(__is_same(Merged<>, Merged<int, char>), "");

// A value's type may use the parameters before it, or be deduced.
template <class T, T V> struct Constant { using type = decltype(V); };
template <auto V> struct Any { using type = decltype(V); };
static_assert(__is_same(Constant<long, 1>::type, long) && __is_same(Any<'a'>::type, char), "");

template <const char *> struct Text;
Text<"literal"> *text; // expected-error {{cannot point to a string literal}}

// Inside a class template its name is a type and a template. [temp.local]
template <template <class> class> struct Takes {};
template <class T> struct Self { Takes<Self> as_template; List<Self> *as_type; };
Self<int> self;
Takes<int> no_template; // expected-error {{template argument 1 must be a template}}

// An alias is the type that it stands for. [temp.alias]
template <class T> using Pointer = T *;
template <class T> T pointee(Pointer<T>);
static_assert(__is_same(decltype(pointee((char *)0)), char), "");
static_assert(__is_same(__type_pack_element<1, int, char>, char), "");
