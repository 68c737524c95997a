// Rescanning, and names that may not be expanded again.
#define twice(v) v v
#define self self + 1
#define ping pong ping
#define pong ping pong
#define id(v) v
#define apply(f, v) f(v)
#define open id(
#define tail(v) v * next
#define next(v) tail(v)
#define nothing
#define defer(f) f nothing
#define paren (
rescan: self; ping; pong; id(id)(1); id(id(id))(2); apply(id, self); apply(twice, twice(3));
rescan: open 4); tail(5)(6); tail(5)(6)(7); defer(id)(8); id(defer(id)(9)); id paren 10); id(id paren 11)) ;
#define loop(v) loop(v) v
#define unclosed id(unclosed
painted: loop(loop(1)); id(loop)(2); id(self) twice(self); unclosed);
alone: id + id
;
split: id
  /* between */ (
  12
  );

// # and ##.
#define text(...) #__VA_ARGS__
#define expanded(...) text(__VA_ARGS__)
#define cat(a, b) a ## b
#define xcat(a, b) cat(a, b)
#define cat3(a, b, c) a ## b ## c
#define hashes # ## #
#define both(v) #v v v ## _t
#define wide(v) L ## #v
text: text(); text( a  +  b ); text("q\n" '\'' '"' \t); text(a/**/b); text(a
b); text(,); text(a , b); text(@ $ `); text(<: %: %:%:); expanded(x hashes y); both(self); wide(w);
spacing: expanded(a nothing b); expanded(a nothing+b); expanded(+nothing+); expanded(id( a )id( b )); expanded(( id() )); expanded(a id()b);
spacing: expanded(nothing a); expanded(-cat(,)-); expanded(- cat(,a)); expanded([cat( a , b )]); expanded(x twice()y); expanded(.self);
cat: cat(a, b) cat(1, 2) cat(1, e) cat(1e, +) cat(., 5) cat(+, +) cat(<<, =) cat(-, >) cat(L, "s") cat(L, 'c') cat(, ) cat(a, ) cat(, b);
cat: cat3(1, 2, 3) cat3(, 2, 3) cat3(1, , 3) cat3(1, 2, ) cat3(, , 3) cat3(, , ) cat(a b, c d) cat(se, lf) cat(self, ) xcat(self, 0) cat(i, d)(1);
cat: cat(c, at)(a, b) xcat(xcat(a, b), c) cat(%:, %:) cat(<, :) xcat(n, __LINE__) cat(__LI, NE__);
#define object a ## b ## 1
object

// Tokens that -E must keep apart.
#define plus +
#define minus -
apart: +plus plus+ -minus id(-)> id(<)< id(a)id(b) id(1)id(2) id(L)"s" id(/)/ id(/)* id(&)& id(=)= id(1e)+ id(#)#;

// Variadic macros.
#define count(...) fifth(__VA_ARGS__, 4, 3, 2, 1, 0)
#define fifth(a, b, c, d, e, ...) e
#define call(f, ...) f(0, ## __VA_ARGS__)
#define only(...) g(0, ## __VA_ARGS__)
#define named(first, rest...) h(first, ## rest) #rest
#define glue(a, ...) a ## __VA_ARGS__
variadic: count(a) count(a, (b, c)) count(a, b, c) count(,) call(f) call(f,) call(f, 1, 2) call(f, nothing) call(f, self);
variadic: only() only(1) only(nothing) named(1) named(1, 2, 3) glue(a) glue(a, b, c) call(f, call(g)) call(f, id(1));
#define opt(...) f(0 __VA_OPT__(,) __VA_ARGS__)
#define init(name, ...) name __VA_OPT__(= { __VA_ARGS__ })
#define inner(a, b, ...) __VA_OPT__(a ## b,) __VA_ARGS__
#define quoted(a, ...) #__VA_OPT__(a ## a a ## a)
#define left(a, ...) __VA_OPT__(p a ## a) ## q
#define empty(...) __VA_OPT__()/**/__VA_OPT__()
#define around(a) x ## a ## y
#define through(a) around(a)
#define between(...) l ## __VA_OPT__(m n) ## r
#define late(a, ...) k ## __VA_OPT__(a) #__VA_OPT__(a  __VA_ARGS__)
optional: opt() opt(1) opt(nothing) opt(1, 2) opt(,) init(s) init(s, 1, 2) inner(a, b, c) quoted(, 0) quoted(a) left(, 1) left(z);
optional: through(empty()) between() between(1) late(self, 1) late(self);

// Directives among arguments, and definitions that change.
arguments: twice(
#ifdef nothing
  yes
#else
  no
#endif
) id(
#undef plus
#define plus changed
  plus);
#define value 1
#pragma push_macro("value")
#undef value
#pragma push_macro("value")
#define value 2
stack: value
#pragma pop_macro("value")
value
_Pragma("pop_macro(\"value\")") value

// Computed macros.
#define here __LINE__
#define at(v) __LINE__ v
lines: __LINE__ here at(
  __LINE__
  here
) __COUNTER__ twice(__COUNTER__) text(__COUNTER__) __COUNTER__ __INCLUDE_LEVEL__ __FILE_NAME__;
#line 100
__LINE__
#define place 200 "other\\name.c"
#line place
__LINE__ __FILE__
# 7 "marker.h"
__LINE__ __FILE__

// _Pragma.
#define pragma(v) _Pragma(#v)
#define drop(v)
before _Pragma("one \"two\" \\ three") after pragma(four five) twice(_Pragma("six") seven) drop(_Pragma("never")) text(_Pragma("kept"))
_Pragma(text(eight)) _Pragma(L"nine")
#pragma unknown value
#pragma STDC FP_CONTRACT ON
#
end
