#define __gocc_x86_bits
#define __gocc_x86_state
