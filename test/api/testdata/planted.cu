#include "../check.h"

FAMILY(integer, u32, random_word, 1, 4) { CHECK(x + (i == 3), x); }
FAMILY(sign_of_integer, u32, random_word, 1, 4) { CHECK(-1, 0xffffffff); }
FAMILY(last_bit, u32, random_word, 1, 4) { CHECK(1 + 0x1p-52, 1); }
FAMILY(beyond_bound, u32, random_word, 1, 4) { CHECK(1 + 3 * 0x1p-23f, ulps(2, 1)); }
FAMILY(beyond_distance, u32, random_word, 1, 4) { CHECK(1.25f, within(0.125, 1)); }
FAMILY(sign_of_zero, u32, random_word, 1, 4) { CHECK(-0.0f, ulps(2, 0)); }
FAMILY(not_a_number, u32, random_word, 1, 4) { CHECK(nanf(""), within(INF, 1)); }
FAMILY(not_infinite, u32, random_word, 1, 4) { CHECK(0x1.fffffep127f, ulps(2, INF)); }
FAMILY(host_alone, u32, random_word, 1, 4) { CHECK_BOTH(ON_HOST, 0); }
FAMILY(skipped_on_device, u32, random_word, 1, 4) { HOST(CHECK(1, 1);) }
FAMILY(skipped_on_host, u32, random_word, 1, 4) { DEVICE(CHECK(1, 1);) }
FAMILY(sound, u32, random_word, 1, 4) { CHECK(1 + 2 * 0x1p-23f, ulps(2, 1)); }
