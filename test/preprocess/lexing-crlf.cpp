#define LONG 1 + \
  2 + \ 	
  3
LONG __LINE__ spl\
it "str\
ing" 1\
2 +\
+ <\
<= /\
* comment *\
/ // continued \
hidden
#def\
ine SPLIT\
(x) x
SPLIT(a) __LINE__
numbers: 1.e+5 0x1p-3 0xe+LONG 1..2 .5f 1_x 1e+LONG a+++++b x...y
digraphs: <: :> <% %> a<::b>
quotes: '"' "'" "\"" '\\' "//" "/*" L"LONG" u8"s" U'c'
#define größe 4
größe gr\u00f6\u00dfe 变量 $dollar /* é */ "é"
trigraphs: ??( ??) "??!"
#if defined __cplusplus || !defined __STRICT_ANSI__
R"x(LONG )" /* kept */
#error not a directive
)x" __LINE__
#endif
#ifdef __cplusplus
1'000'000 LONG 0xf'f "s"_suffix
#endif
blank__LINE__ // no line end