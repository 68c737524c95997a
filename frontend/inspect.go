package frontend

import (
	"gocc/headers"
	"gocc/internal/core/diag"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// What the header checks ask. All but IsMacro need the source to have been checked.

// DeferredErrors returns those of __host__ __device__ functions that the device has not used, and would meet if it did.
func (s *Source) DeferredErrors() []*diag.Diagnostic { return s.checker.DeferredErrors() }

// StrongDefinitions returns the functions and variables that no other unit may define too.
func (s *Source) StrongDefinitions() []tree.Decl { return s.checker.StrongDefinitions() }

// Declarations returns all that has a name in any namespace.
func (s *Source) Declarations(name token.Name) []tree.Decl { return s.checker.Declarations(name) }

// IsMacro reports whether a macro is defined at the end of the source.
func (s *Source) IsMacro(name string) bool { return s.preprocessor.IsDefined(name) }

// CheckLibrary checks every declaration of the built-in headers that take part, with its body.
func (s *Source) CheckLibrary() {
	for _, name := range headers.Names() {
		s.checker.CheckLibrary(s.Names.Intern(name))
	}
}
