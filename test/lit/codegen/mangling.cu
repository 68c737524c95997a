// Every symbol that Clang defines for these signatures, gocc defines too. The variants of
// constructors and destructors are counted as one, since gocc leaves out those that nobody calls.
// REQUIRES: clang
// RUN: clang-22 -x hip --offload-arch=gfx90a --cuda-device-only -nogpuinc -nogpulib -w -S -emit-llvm %s -o %t.ll
// RUN: sed -n -E -f %S/Inputs/symbols.sed %t.ll | sort -u > %t.want
// RUN: %gocc -x hip --offload-arch=gfx90a --cuda-device-only -nogpuinc -nogpulib -w -S -emit-llvm %s -o %t.ll
// RUN: sed -n -E -f %S/Inputs/symbols.sed %t.ll | sort -u > %t.got
// RUN: comm -23 %t.want %t.got | FileCheck --allow-empty %s
// RUN: grep -q _Z %t.want
// RUN: clang-22 -x cuda --offload-arch=sm_80 --cuda-feature=+ptx80 --cuda-device-only -nogpuinc -nogpulib -w -S -emit-llvm %s -o %t.ll
// RUN: sed -n -E -f %S/Inputs/symbols.sed %t.ll | sort -u > %t.want
// RUN: %gocc -x cuda --offload-arch=sm_80 --cuda-feature=+ptx80 --cuda-device-only -nogpuinc -nogpulib -w -S -emit-llvm %s -o %t.ll
// RUN: sed -n -E -f %S/Inputs/symbols.sed %t.ll | sort -u > %t.got
// RUN: comm -23 %t.want %t.got | FileCheck --allow-empty %s
// RUN: grep -q _Z %t.want
// CHECK-NOT: _Z

#define D __attribute__((device))
#define G __attribute__((global))
#define KEEP(...) keep((void *)__VA_ARGS__)
void keep(void *);
namespace std { template <class T> struct allocator {};
template <class C> struct char_traits {}; template <class C, class T = char_traits<C>, class A = allocator<C>> struct basic_string { D void f() {} }; template <class C, class T = char_traits<C>> struct basic_ostream {}; template <class C, class T = char_traits<C>> struct basic_istream {};
inline namespace __cxx11 __attribute__((abi_tag("cxx11"))) { struct list {};
template <class T> struct vec {}; }
template <class T> D T &&declval();
template <bool, class T = void> struct enable_if {};
template <class T> struct enable_if<true, T> { using type = T; };
template <bool B, class T = void> using enable_if_t = typename enable_if<B, T>::type;
template <class...> using void_t = void;
template <class A, class B> struct is_same { static constexpr bool value = false; };
template <class A> struct is_same<A, A> { static constexpr bool value = true; };
template <class A, class B> constexpr bool is_same_v = is_same<A, B>::value;
namespace in { struct X {}; } }
struct S { int m; using type = int; static constexpr int value = 1;
template <class T> using re = T;
template <class T> struct In { using type = T; }; D int f(int = 0) const; template <class T> D static int g(); D int operator+(int); D operator int(); D int operator[](int); S *next; struct N { using type = S; static constexpr int value = 2; }; enum { K = 3 }; };
namespace n { struct A {};
template <class T> struct B { using type = T; static constexpr int value = 4; struct C {};
template <class U> struct E {}; }; enum class Kind : short { a, b = -3 }; D int free(...); template <class T> D int tf(T);
namespace m { template <class T> struct Tr { static constexpr bool value = true; using type = int; }; } constexpr int limit = 3; }
template <class...> struct L {};
template <int N> struct I {};
template <auto V> struct V1 {};
template <bool B> struct Bo {}; template <template <class> class T> struct TT {};
template <class T, int N = 2> struct Arr {}; D int gv; D int ga[3]; D int fn(int); enum Plain { P0, P1 }; constexpr int cf(int v) { return v; }
template <class T> constexpr int vt = 1; typedef float f4 __attribute__((ext_vector_type(4)));
template <class T> D void id(T) {} template <class F> D void call(F f) { f(); }
D void operator delete(void *) noexcept; D void operator delete(void *, unsigned long) noexcept; D void *operator new(unsigned long); D void *operator new[](unsigned long); D void operator delete[](void *) noexcept;

D void c0(signed char, unsigned char, wchar_t, char16_t, char32_t, __int128, unsigned __int128, long double, _Float16, __bf16, decltype(nullptr), decltype(nullptr), ...) {}
D void c1(const char *, const char *const *, volatile int &, const volatile int *__restrict *, int (&)[2][3], const int (*)[3], int (*)[]) {}
D void c2(int (*)(int), int (&)(int), void (*)() noexcept, int (S::*)(int), int (S::*)(int) const &&, int S::*, int (*)(int), int (S::*)(int)) {}
D void c3(f4, f4 *, int __attribute__((address_space(3))) *, const int __attribute__((address_space(3))) *, const int *) {}
D void c4(std::basic_string<char>, std::basic_string<wchar_t>, std::allocator<int>, std::basic_ostream<char> &, std::basic_istream<char> &, std::in::X, std::basic_string<char> *) {}
D void c5(n::B<n::A>::C, n::B<n::A>::E<n::B<int>>, n::B<int>::E<n::A>, n::Kind, TT<n::B>, TT<n::m::Tr>, TT<std::allocator>) {}
D void c6(V1<1>, V1<'a'>, V1<true>, V1<-5L>, V1<n::Kind::b>, V1<P1>, V1<nullptr>, V1<(int *)nullptr>, V1<&gv>, V1<fn>, V1<&S::f>, V1<~0ull>) {}
D void c7(V1<&S::m>, V1<(int S::*)nullptr>) {}
D void c8(V1<ga>, V1<(int (S::*)())nullptr>) {}
template <int &R, int (&F)(int), int *P> D void c9() {} D void u9() { c9<gv, fn, ga>(); }
template <auto V, auto... W> D void c10() {} D void u10() { c10<1, 'c', 2u>(); c10<&gv>(); }
template <class T, T V, T... W> D void c11() {} D void u11() { c11<int, 1, 2>(); c11<char, 1>(); }
template <int... W> D void c12() {} D void u12() { c12<>(); c12<1, 2>(); }
template <template <class> class T> D void c13(T<int>, T<T<int>>) {} D void u13() { c13<n::B>({}, {}); }
template <template <class...> class T, class... A> D void c14(T<A...>) {} D void u14() { c14(L<int, S>()); c14(n::B<int>()); }
template <template <class, int> class T> D void c15() {} D void u15() { c15<Arr>(); }
template <template <class> class T> D void c16() {} D void u16() { c16<L>(); }
template <template <class> class... T> D void c17(T<int>...) {} D void u17() { c17<n::B, n::m::Tr>({}, {}); }
D std::list c18() { return {}; }
D std::list c19(std::list) { return {}; }
D std::vec<int> *c20(int) { return {}; }
D std::list c21_v; D L<std::list> c21_w; namespace n { D std::list *c21_x; }
template <class T> D std::list c22(T) { return {}; } D void u22() { c22(1); }
template <class T> D T c23() { return {}; } D void u23() { c23<std::list>(); }
struct __attribute__((abi_tag("b", "a"))) c24 { D void f() {} D c24 g() { return {}; } D static c24 h() { return {}; } }; D c24 c24_f() { return {}; } D void u24() { c24().f(); c24().g(); c24::h(); }
struct c25 { D operator std::list() { return {}; } __attribute__((abi_tag("t"))) D c25() {} }; D void u25() { (std::list)c25(); }
inline D std::list c26() { static int v; struct X { D static std::list g() { return {}; } }; X::g(); v++; return {}; } D void u26() { (void)(c26()); }
 D void u27() { std::basic_string<char>().f(); std::basic_string<int>().f(); }
struct c28 { D void operator-() {} D void operator-(int) {} D void operator*() {} D void operator&(int) {} D void operator++(int) {} D void operator->*(int) {} D static void *operator new[](unsigned long) { return &gv; } D static void operator delete(void *) {} D void operator()() const volatile && {} D operator const char *() { return 0; } template <class T> D operator T *() { return 0; } }; D void c28_u(c28 x) { -x; x - 1; *x; x & 1; x++; x->*1; c28::operator new[](1); c28::operator delete(0); c28()(); (const char *)x; (S *)x; }
D int operator""_c29(const char *, unsigned long) { return 0; } template <char... C> D int operator""_tc29() { return 0; } D void u29() { 12_tc29; }
struct c30 { template <class T> D c30(T, T *) {} }; struct c30_d : c30 { using c30::c30; }; D void u30() { c30_d(1, &gv); }
struct c31 { D c31(int) {} }; struct c31_d : c31 { using c31::c31; }; D void u31() { c31_d(1); }
template <class T> struct c32 { template <class W> D W f(T, W, c32<W>) { return {}; } D static void g(T, c32) {} static constexpr int v[2] = {}; friend D void c32_f(c32) {} template <class W> friend D void c32_g(c32, W) {} }; D void u32() { c32<S>().f(S(), 1, {}); c32<int>::g(1, {}); c32_f(c32<int>()); c32_g(c32<int>(), 1.f); c32<int>::v[gv]; }
template <class T> D int c33 = 1; template <class T> D int c33<T *> = 2; namespace n { template <int N> D int c33_n; } D void u33() { c33<S>++; c33<S *>++; n::c33_n<3>++; }
namespace { struct c34 {}; D void c34_f(c34) {} D int c34_v; static D void c34_s() {} } D void u34() { c34_f({}); c34_v++; c34_s(); }
namespace n { static D void c35() {} static D int c35_v; template <class T> static D void c35_t(T) {} } D void u35() { n::c35(); n::c35_v++; n::c35_t(1); }
typedef struct { int a; } c36; typedef enum { c36_e } c36_t; D void c36_f(c36, c36_t) {}
struct c37 { struct { int a; } x; enum { A } y; struct { int b; } z; }; D void u37() { id(c37().x); id(c37().y); id(c37().z); }
inline D void c38() { struct X {}; id(X()); { struct X {}; id(X()); } { struct X { struct Y {}; }; id(X::Y()); } enum E {}; id(E()); struct { int a; } u; id(u); struct { int a; } v; id(v); } D void u38() { (void)(c38()); }
inline D int c39() { static int a; a++; { static int a; a++; } { int a = 0; a++; } { static int a; return a++; } } D void u39() { c39(); }
D void c40() { static int a; a++; struct X { D void f() { static int b; b++; } }; X().f(); id(X()); }
extern "C" D void c41(int) { static int a; a++; struct X {}; id(X()); call([] {}); }
extern "C" G void c42(int) { static int a; a++; }
inline D void c43() { call([] {}); call([] {}); auto a = [](int) {}; a(1); call([] { call([] {}); }); id([](int, ...) {}); } D void u43() { c43(); }
D void c44() { call([] {}); auto a = [](int) {}; a(1); call([] { call([] {}); }); }
static D void c45() { call([] {}); call([] {}); } D void u45() { c45(); }
template <class T> D void c46(T t) { auto a = [](T) {}; a(t); auto b = [](auto x, T, auto... y) {}; b(1, t, 2.f, 'c'); auto c = [](auto &&x) -> decltype(x + 1) { return 1; }; c(1); } D void u46() { c46(S()); }
inline D void c47() { auto a = [](auto x) { call([] {}); return [](auto y, decltype(x)) {}; }; a(1)(2.f, 1); void (*p)(int) = [](int) {}; p(1); } D void u47() { c47(); }
struct c48 { int a = [] { return 1; }(), b = [] { return 2; }() + [] { return 3; }(); D c48() { call([] {}); } D ~c48() { call([] {}); } }; D void u48() { (void)(c48()); }
inline constexpr auto c50 = [] {}; D void u50() { c50(); }
template <class T> constexpr auto c51 = [](T) {}; D void u51() { c51<int>(1); }
namespace n { inline constexpr auto c53 = [](int) {}; } D void u53() { n::c53(1); }
struct c54 { static constexpr auto f = [] {}; }; D void u54() { c54::f(); }
template <class T> G void c55(T) {} void c55_h() { auto a = [] D {}; auto h = [] {}; auto b = [] D(int) {}; auto c = [] D {}; KEEP(c55<decltype(a)>); KEEP(c55<decltype(b)>); KEEP(c55<decltype(c)>); }
template <class T> G void c56(T) {} template <class T> struct c56_s { void run(T) { auto a = [=] D(T) {}; KEEP(c56<decltype(a)>); } }; void c56_h() { c56_s<int>().run(1); }
template <class T> G void c57(T) {} int main() { auto a = [] D {}; KEEP(c57<decltype(a)>); struct X {}; KEEP(c57<X>); }
template <class T> D auto c58(T t) { return t; } template <class T> D decltype(auto) c58_d(T t) { return t; } template <class T> D const auto &c58_r(T &t) { return t; } D auto c58_n() { return 1; } D void u58() { c58(1); c58_d(1); c58_r(gv); }
template <class T> D typename T::type c59(typename T::N::type, typename T::template In<T>::type, typename T::template re<int>, typename T::type, typename T::template In<int> *) { return 0; } D void u59() { c59<S>({}, {}, 1, 1, 0); }
template <class T> D void c60(typename n::B<T>::type, typename n::B<T>::C, typename n::B<T>::template E<T>, n::B<T>, typename n::B<T *>::type) {} D void u60() { c60<int>(1, {}, {}, {}, 0); }
template <class T> D typename std::enable_if<std::is_same<T, int>::value, T>::type c61(T) { return 0; } D void u61() { c61(1); }
template <class T> D std::enable_if_t<std::is_same_v<T, int> && !n::m::Tr<T>::value == false> c62(T) {} D void u62() { c62(1); }
template <class T, std::enable_if_t<(sizeof(T) > 2), int> = 0> D void c63(T) {} D void u63() { c63(1); }
template <class T, typename std::enable_if<T::value == 1>::type * = nullptr> D void c64(T) {} D void u64() { c64(S()); }
template <class T, class = std::void_t<typename T::type>, std::enable_if_t<T::N::value != 0, bool> = true> D void c65(T) {} D void u65() { c65(S()); }
namespace n { template <class T> D std::enable_if_t<m::Tr<T>::value && B<T>::value == limit + 1> c66(T) {} } D void u66() { n::c66(1); }
namespace n::m { template <class T> D std::enable_if_t<Tr<T>::value && ::n::B<T>::value> c67(T) {} } D void u67() { n::m::c67(1); }
namespace std { template <class T> D enable_if_t<is_same<T, T>::value && is_same_v<T, T>> c68(T) {} } D void u68() { std::c68(1); }
template <class T> using c69_a = std::enable_if_t<n::m::Tr<T>::value>; template <class T> D c69_a<T *> c69(T) {} D void u69() { c69(1); }
template <int N> D void c70(I<N>, I<N + 1>, I<(N > 2 ? N : -N)>, I<N * 2 % 3 << 1>, int (&)[N], int (*)[N + 1], I<~N & !N>) {} D void u70() { c70<3>({}, {}, {}, {}, ga, 0, {}); }
template <int N> D void c71(I<N + sizeof(int)>, I<N + (1 + 2)>, I<N + P1>, I<N + S::K>, I<N + S::value>, I<N + n::limit>, I<cf(N)>, I<N + cf(1)>, I<N + 'a' + 1u + 2ll + true>) {} D void u71() { c71<1>({}, {}, {}, {}, {}, {}, {}, {}, {}); }
template <class T> D void c72(I<sizeof(T)>, I<alignof(T)>, I<vt<T>>, I<(int)T::value>, I<int(T::K)>, I<static_cast<char>(T::value)>, Arr<T>) {} D void u72() { c72<S>({}, {}, {}, {}, {}, {}, {}); }
template <unsigned N> D void c73(I<N>, Arr<int, N>, Bo<N == 1>, V1<N>) {} D void u73() { c73<1>({}, {}, {}, {}); }
template <class T> D auto c74(T a, const T b, T *c) -> decltype(a.m + b.f() + c->m + c->next->f(1) + (*c)[0] + a.template g<T>()) { return 0; } D void u74() { c74(S(), S(), (S *)0); }
template <class T> D auto c75(T a) -> decltype(a) { return a; } template <class T> D auto c75_p(T &a) -> decltype((a)) { return a; } template <class T> D auto c75_m(T a) -> decltype((a.m), a.m) { return gv; } D void u75() { c75(1); c75_p(gv); c75_m(S()); }
template <class T> D void c76(T a, decltype(a) *, decltype(a.m), void (*)(decltype(a))) {} D void u76() { c76(S(), 0, 1, 0); }
template <class T> D auto c77(T a) -> decltype(fn(a), n::free(a), n::tf<T>(a), ::fn(a), (fn)(a), void()) {} D void u77() { c77(1); }
template <class T> D auto c78(T a) -> decltype(std::declval<T>() + std::declval<const T &>(), T(), T{}, T(a), T{a}, (void)0, 1.5f, 2.0, "ab", nullptr, 0) { return 0; } D void u78() { c78(1); }
template <class T> D auto c79(T a) -> decltype(a++, --a, a += 1, a = a, &a, +a, a, a < a, a || a, sizeof a, noexcept(a)) { return 0; } D void u79() { c79(1); }
template <class T> D auto c80(T a) -> decltype(new T, new T(), new T(a), new T{a}, ::new T, new T[2], delete &a, delete[] &a, ::delete &a) {} D void u80() { c80(1); }
template <class T> D auto c81(T a) -> decltype(a.~T(), a.operator int(), a.S::f(), a.T::m, T::template g<int>(), &T::m, a.*&T::m, &T::operator+, void()) {} D void u81() { c81(S()); }
template <class T> D auto c82(T a) -> decltype(gv + a, S::g<T>(), S().f(a), S{}.m + a, ga[a], fn(1) + a) { return 0; } D void u82() { c82(1); }
template <class T> D auto c83(T *a) -> decltype(reinterpret_cast<char *>(a), const_cast<const T *>(a), (long)a, Arr<T>{}, Arr<T>(), typename n::B<T>::type(1)) { return 0; } D void u83() { c83(&gv); }
template <class T> D typename decltype(T::next)::type *c84(int, int); template <class T> D typename decltype(T())::type c84(I<decltype(T())::value>) { return 0; } D void u84() { c84<S>({}); }
template <class T> struct c85 { T v; template <class W> D auto f(W w) const -> decltype(v + w) { return 0; } template <class W> D auto g(W w) -> decltype(this->v + f(w)) { return 0; } template <class W> D std::enable_if_t<sizeof(W) == sizeof(T)> h(W) {} template <class W = T, std::enable_if_t<std::is_same<W, T>::value, int> = 0> D void k() {} }; D void u85() { c85<int>().f(1); c85<int>().g(1); c85<int>().h(1); c85<int>().k(); }
template <int M> struct c86 { static constexpr int K = M; template <int N> D void f(I<N + M>, I<N + K>) {} template <class W> struct In { using type = W; }; template <class W> D void g(In<W>, typename In<W>::type) {} }; D void u86() { c86<2>().f<1>({}, {}); c86<2>().g<int>({}, 1); }
template <class... T> D void c87(T..., L<T...>, L<T *...>, I<sizeof...(T)>, const T &...) {} D void u87() { c87<int, S>(1, {}, {}, {}, {}, 1, {}); c87<>({}, {}, {}); }
template <class... T> D auto c88(T... a) -> decltype(n::free(a...), n::free(a + 1 ...), (a + ...), (... * a), (1 + ... + a), (a - ... - 1), sizeof...(a)) { return 0; } D void u88() { c88(1, 2); }
template <class... T> D std::enable_if_t<(std::is_same<T, int>::value && ...)> c89(T &&...) {} D void u89() { c89(1, 2); }
template <int... N> D void c90(L<I<N>...>, L<I<N + 1>...>, I<(N + ...)>) {} D void u90() { c90<1, 2>({}, {}, {}); }
template <class R, class C, class... A> D void c92(R (C::*)(A...) const, R (*)(A...), R C::*) {} D void u92() { c92(&S::f, fn, &S::m); }
template <class T> D void c93(Bo<__is_same(T, int)>, Bo<__is_enum(T)>, __underlying_type(T), __remove_cv(T)) {} D void u93() { c93<Plain>({}, {}, 0, P0); }
template <class T, int N> D void c94(T __attribute__((ext_vector_type(N)))) {} D void u94() { c94<float, 4>(f4()); }
template <class T> D void c96(const T, T[], T(), volatile T *const) {} D void u96() { c96<int>(1, 0, 0, 0); }
template <class T> D void c97(T, T) {} template <> D void c97<S>(S, S) {} template D void c97<n::A>(n::A, n::A); D void u97() { c97<const int *>(0, 0); c97<L<L<>, L<L<>>>>({}, {}); }
template <n::Kind K> D std::enable_if_t<K == n::Kind::b> c98() {} D void u98() { c98<n::Kind::b>(); }
template <class T> D void c99(I<T::template In<T>::type::value>, I<n::B<T>::type::N::value>) {} D void u99() { c99<S>({}, {}); }
template <class T> D void c100(I<sizeof(typename T::type)>, I<T::value + T::value>, I<T::N::value + T::N::value>, typename T::N) {} D void u100() { c100<S>({}, {}, {}, {}); }
D void c101(L<char>, L<short>, L<int>, L<long>, L<float>, L<double>, L<bool>, L<S>, L<S *>, L<S &>, L<void>, L<S &>, L<void>, L<double>) {}
template <bool B> D void c105(void (*)() noexcept(B), void (*)() noexcept(!B)) {} D void u105() { c105<true>(0, 0); }
struct c103 { D virtual void f() {} D virtual ~c103() {} }; struct c103_b { D virtual c103_b *g() { return 0; } }; struct c103_d : c103, c103_b { D c103_d *g() override { return 0; } }; D void u103() { (void)(c103_d()); }
struct c104 { D virtual void f() {} int a; }; struct c104_b : virtual c104 { D void f() override {} }; struct c104_d : c104_b { D void f() override {} }; D void u104() { (void)(c104_d()); }
