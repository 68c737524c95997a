package token

// Kind classifies a token.
type Kind uint8

// The preprocessor makes the kinds up to Spaceship. Keywords leave it as Ident; see Keywords.
const (
	EOF     Kind = iota
	Unknown      // a byte or an unclosed quote that is no token
	Ident
	Number
	CharLit
	StringLit
	EndOfLine   // ends a directive
	Placemarker // an empty macro argument beside ##
	Param       // a parameter in a replacement list; Name holds its index
	OpenMP      // starts a directive; only the parser makes it

	// The punctuators. Those before Dot are part of no longer one.

	LParen
	RParen
	LBracket
	RBracket
	LBrace
	RBrace
	Dot
	Ellipsis
	DotStar
	Arrow
	ArrowStar
	Comma
	Semicolon
	Colon
	ColonColon
	Question
	Hash
	HashHash
	Tilde
	Not
	Inc
	Dec

	// The operators from Plus to Shr have compound assignments, which follow in the same order.

	Plus
	Minus
	Star
	Slash
	Percent
	Amp
	Pipe
	Caret
	Shl
	Shr
	Assign
	PlusAssign
	MinusAssign
	StarAssign
	SlashAssign
	PercentAssign
	AmpAssign
	PipeAssign
	CaretAssign
	ShlAssign
	ShrAssign

	AndAnd
	OrOr
	Eq
	Ne
	Lt
	Gt
	Le
	Ge
	Spaceship

	// The keywords of C++ [lex.key].

	Alignas
	Alignof
	Asm
	Auto
	Bool
	Break
	Case
	Catch
	Char
	Char16
	Char32
	Class
	Const
	ConstCast
	Constexpr
	Continue
	Decltype
	Default
	Delete
	Do
	Double
	DynamicCast
	Else
	Enum
	Explicit
	Extern
	False
	Float
	For
	Friend
	Goto
	If
	Inline
	Int
	Long
	Mutable
	Namespace
	New
	Noexcept
	Nullptr
	Operator
	Private
	Protected
	Public
	Register
	ReinterpretCast
	Return
	Short
	Signed
	Sizeof
	Static
	StaticAssert
	StaticCast
	Struct
	Switch
	Template
	This
	ThreadLocal
	Throw
	True
	Try
	Typedef
	Typeid
	Typename
	Union
	Unsigned
	Using
	Virtual
	Void
	Volatile
	Wchar
	While

	// The keywords that C++20 added.

	Char8
	CoAwait
	CoReturn
	CoYield
	Concept
	Consteval
	Constinit
	Requires

	// The keywords of C and of the extensions.

	Attribute
	Declspec
	Extension
	Restrict
	Typeof
	AutoType
	Int128
	Float16
	Fp16
	BFloat16
	Float128
	Complex
	Atomic
	Noreturn
	Generic
	Null
	Real
	Imag
	Label

	kindCount
)

var spellings = [kindCount]string{
	EOF: "end of file", EndOfLine: "end of line", Ident: "identifier", Number: "number",
	CharLit: "character literal", StringLit: "string literal", OpenMP: "#pragma omp",

	LParen: "(", RParen: ")", LBracket: "[", RBracket: "]", LBrace: "{", RBrace: "}",
	Dot: ".", Ellipsis: "...", DotStar: ".*", Arrow: "->", ArrowStar: "->*",
	Comma: ",", Semicolon: ";", Colon: ":", ColonColon: "::", Question: "?", Hash: "#", HashHash: "##",
	Tilde: "~", Not: "!", Inc: "++", Dec: "--",
	Plus: "+", Minus: "-", Star: "*", Slash: "/", Percent: "%", Amp: "&", Pipe: "|", Caret: "^", Shl: "<<", Shr: ">>",
	Assign: "=", PlusAssign: "+=", MinusAssign: "-=", StarAssign: "*=", SlashAssign: "/=", PercentAssign: "%=",
	AmpAssign: "&=", PipeAssign: "|=", CaretAssign: "^=", ShlAssign: "<<=", ShrAssign: ">>=",
	AndAnd: "&&", OrOr: "||", Eq: "==", Ne: "!=", Lt: "<", Gt: ">", Le: "<=", Ge: ">=", Spaceship: "<=>",

	Alignas: "alignas", Alignof: "alignof", Asm: "asm", Auto: "auto", Bool: "bool", Break: "break", Case: "case",
	Catch: "catch", Char: "char", Char16: "char16_t", Char32: "char32_t", Class: "class", Const: "const",
	ConstCast: "const_cast", Constexpr: "constexpr", Continue: "continue", Decltype: "decltype", Default: "default",
	Delete: "delete", Do: "do", Double: "double", DynamicCast: "dynamic_cast", Else: "else", Enum: "enum",
	Explicit: "explicit", Extern: "extern", False: "false", Float: "float", For: "for", Friend: "friend",
	Goto: "goto", If: "if", Inline: "inline", Int: "int", Long: "long", Mutable: "mutable", Namespace: "namespace",
	New: "new", Noexcept: "noexcept", Nullptr: "nullptr", Operator: "operator", Private: "private",
	Protected: "protected", Public: "public", Register: "register", ReinterpretCast: "reinterpret_cast",
	Return: "return", Short: "short", Signed: "signed", Sizeof: "sizeof", Static: "static",
	StaticAssert: "static_assert", StaticCast: "static_cast", Struct: "struct", Switch: "switch",
	Template: "template", This: "this", ThreadLocal: "thread_local", Throw: "throw", True: "true", Try: "try",
	Typedef: "typedef", Typeid: "typeid", Typename: "typename", Union: "union", Unsigned: "unsigned", Using: "using",
	Virtual: "virtual", Void: "void", Volatile: "volatile", Wchar: "wchar_t", While: "while",

	Char8: "char8_t", CoAwait: "co_await", CoReturn: "co_return", CoYield: "co_yield", Concept: "concept",
	Consteval: "consteval", Constinit: "constinit", Requires: "requires",

	Attribute: "__attribute__", Declspec: "__declspec", Extension: "__extension__", Restrict: "__restrict",
	Typeof: "__typeof__", AutoType: "__auto_type", Int128: "__int128", Float16: "_Float16", Fp16: "__fp16",
	BFloat16: "__bf16", Float128: "__float128", Complex: "_Complex", Atomic: "_Atomic", Noreturn: "_Noreturn",
	Generic: "_Generic", Null: "__null", Real: "__real__", Imag: "__imag__", Label: "__label__",
}

func (k Kind) String() string { return spellings[k] }

// IsKeyword reports whether k is a reserved word.
func (k Kind) IsKeyword() bool { return k >= Alignas }

// IsAssignment reports whether k is = or a compound assignment.
func (k Kind) IsAssignment() bool { return k >= Assign && k <= ShrAssign }

// IsComparison reports whether k is an equality or relational operator.
func (k Kind) IsComparison() bool { return k >= Eq && k <= Ge }

// WithoutAssign returns the operator of the compound assignment k.
func (k Kind) WithoutAssign() Kind { return k - PlusAssign + Plus }

// Precedence returns how tightly the binary operator k binds, or 0 for any other kind.
func (k Kind) Precedence() int { return int(precedences[k]) }

var precedences = [kindCount]uint8{
	OrOr: 1, AndAnd: 2, Pipe: 3, Caret: 4, Amp: 5, Eq: 6, Ne: 6, Lt: 7, Gt: 7, Le: 7, Ge: 7,
	Spaceship: 8, Shl: 9, Shr: 9, Plus: 10, Minus: 10, Star: 11, Slash: 11, Percent: 11, DotStar: 12, ArrowStar: 12,
}
