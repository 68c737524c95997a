#define TWICE(x) ((x) + missing)
#ifdef BREAK_HEADER
int broken = nowhere;
#endif
