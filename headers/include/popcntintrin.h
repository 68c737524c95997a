#define __gocc_x86_bits
