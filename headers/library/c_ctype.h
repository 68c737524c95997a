// The host's functions of <ctype.h>.
#include "../include/__gocc_host.h"

C_HOST int isalnum(int);
C_HOST int isalpha(int);
C_HOST int isdigit(int);
C_HOST int isxdigit(int);
C_HOST int islower(int);
C_HOST int isupper(int);

C_HOST int isblank(int);
C_HOST int iscntrl(int);
C_HOST int isgraph(int);
C_HOST int isprint(int);
C_HOST int ispunct(int);
C_HOST int isspace(int);

C_HOST int tolower(int);
C_HOST int toupper(int);
