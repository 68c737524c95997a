second __FILE__
#if __has_include_next(<next.h>)
#error there is no third
#endif
