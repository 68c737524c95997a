// The names of <ctime>.

namespace std { using ::tm; }

namespace std { using ::mktime; }

namespace std { using ::gmtime; }

namespace std { using ::localtime; }

namespace std { using ::asctime; }

namespace std { using ::strftime; }

namespace std { using ::difftime; }

namespace std { using ::ctime; }

namespace std { using ::timespec; }

namespace std { using ::timespec_get; }

namespace std { using ::clock_t; }

namespace std { using ::clock; }

namespace std { using ::time_t; }

namespace std { using ::time; }
