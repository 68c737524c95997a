// Namespace std, and the types of <cstddef> that every standard header brings.

namespace std {}

namespace std { typedef __SIZE_TYPE__ size_t; }

namespace std { typedef __PTRDIFF_TYPE__ ptrdiff_t; }

namespace std { typedef decltype(nullptr) nullptr_t; }

using nullptr_t = decltype(nullptr);

namespace std { using ::max_align_t; }
