// The names of <cinttypes>.

namespace std { using ::imaxdiv_t; }

namespace std { using ::imaxdiv; }

namespace std { using ::imaxabs; }

namespace std { using ::strtoimax; }

namespace std { using ::strtoumax; }
