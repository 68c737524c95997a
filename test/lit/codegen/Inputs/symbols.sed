# Prints the mangled name of each function and variable that a module defines.
s/(C|CI|D)1([EI0-9B])/\12\2/
s/^(define [^@]*)?@"?(_Z[A-Za-z0-9_$.]+).*/\2/p
