// The names of <cstdarg>.

namespace std { using ::va_list; }
