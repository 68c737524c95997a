// The names of <cstring>.
// Sees: _STRING_H

namespace std { using ::memcpy; }

namespace std { using ::memmove; }

namespace std { using ::memset; }

namespace std { using ::memcmp; }

namespace std { using ::strcmp; }

namespace std { using ::strncmp; }

namespace std { using ::strcoll; }

namespace std { using ::strlen; }

namespace std { using ::strcpy; }

namespace std { using ::strncpy; }

namespace std { using ::strcat; }

namespace std { using ::strncat; }

namespace std { using ::strxfrm; }

namespace std { using ::strspn; }

namespace std { using ::strcspn; }

namespace std { using ::strtok; }

namespace std { using ::strerror; }

#ifndef _STRING_H
namespace std { using ::memchr; using ::strchr; using ::strrchr; using ::strpbrk; using ::strstr; }
#endif
