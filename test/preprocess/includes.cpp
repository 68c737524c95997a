#include <next.h>
#include "Inputs/guarded.h"
#include "Inputs/guarded.h"
#undef GUARDED_H
#include "Inputs/guarded.h"
#include "Inputs/half-guarded.h"
#include "Inputs/half-guarded.h"
#include "Inputs/once.h"
#include "Inputs/first/../once.h"
#include <../once.h>
#define text(v) #v
#define path(folder, name) text(folder/name.h)
#include path(Inputs, recursive)
#define angled(name) <name.h>
#include angled(next) // a comment
#include <beside.h>
__FILE__ __BASE_FILE__ __LINE__
