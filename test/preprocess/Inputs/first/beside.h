#include "found-beside.h"
