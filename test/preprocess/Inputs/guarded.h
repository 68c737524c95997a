// A comment may stand before the guard.
#if !defined(GUARDED_H)
#define GUARDED_H
guarded __FILE__ __INCLUDE_LEVEL__
#endif
