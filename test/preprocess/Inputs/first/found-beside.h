// This file was not found by way of the search path.
#include_next <next.h>
