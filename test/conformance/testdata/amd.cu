// Calls of AMD's builtins whose types depend on their arguments, one function to a line.
