#ifndef HALF_H
#define HALF_H
first_time
#else
second_time
#endif
