// Package builtins lists the compiler's built-in functions. It is data only: sema converts
// the arguments of a call to a row's prototype, and codegen lowers the call as the row says.
//
// The package serves gocc's other stages, and is no interface for other programs.
package builtins

// Builtin is one row of the tables, with all that its family says of it.
type Builtin struct {
	Name string
	// Prototype reads like C: "float(shared float*, float)". A type is one word, perhaps a vector
	// such as float<4> (float<4e> for an ext_vector_type), with const, volatile or an address space
	// (global, shared, constant, private, buffer) before it and stars after it. A pointer marked "any"
	// keeps its own type and space. A parameter marked "imm" must be a constant, within a range if one
	// follows: "imm int 0..3". One that ends in "=" may be left out, and "=3" gives it a default. Where
	// the arguments decide the types, the prototype is "?" and a name for the rule, such as "?overflow".
	Prototype string
	// Needs is the features that the target must have: terms joined by commas, each a choice joined by bars.
	Needs    string
	Lowering Lowering
	// Operand completes the Lowering. An intrinsic is named without "llvm.", and {0} or {r} in its
	// name stands for the type of an argument or of the result. Where old releases have another name it
	// follows a bar, with "@" before it if it is a C function. Where they have none a bare bar ends the operand.
	// Old is LLVM 14, unless releases.go names the builtin.
	Operand string
}

// Lowering is a way to turn a call into IR.
type Lowering uint8

// The lowerings. Each takes the row's Operand as its comment says.
const (
	Intrinsic Lowering = iota // calls the intrinsic with the arguments as they are
	Operation                 // the same for an operation of the IR, which the operand names as the text form does
	Folded                    // sema replaces the call; the operand names the rule
	Library                   // calls the C function of that name
	Custom                    // names a routine of codegen, perhaps followed by a space and its argument
)
