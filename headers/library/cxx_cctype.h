// The names of <cctype>.

namespace std { using ::isalnum; }

namespace std { using ::isalpha; }

namespace std { using ::isdigit; }

namespace std { using ::isxdigit; }

namespace std { using ::islower; }

namespace std { using ::isupper; }

namespace std { using ::isblank; }

namespace std { using ::iscntrl; }

namespace std { using ::isgraph; }

namespace std { using ::isprint; }

namespace std { using ::ispunct; }

namespace std { using ::isspace; }

namespace std { using ::tolower; }

namespace std { using ::toupper; }
