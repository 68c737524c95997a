package headers

// Implied is a standard header that the vendors' headers include, with the names that programs take from it unawares.
type Implied struct {
	// Global and Std are the headers that declare the names outside and inside namespace std. Either may be empty.
	Global, Std string
	OnlyHIP     bool
	// OnlyIf names a macro of the header that brings this one in. Where that is of the system's C++ library,
	// the built-in headers declare these names without it.
	OnlyIf string
	// Names are separated by blanks. Without any, all code counts as using the header.
	Names string
}

// ImpliedHeaders leaves out what the built-in headers always declare, and words such as index and gamma that kernels
// use for their own variables. A row with OnlyIf comes after those whose headers define that macro.
var ImpliedHeaders = []Implied{
	{Global: "sys/types.h", Names: `caddr_t clockid_t dev_t fd_set gid_t ino_t loff_t mode_t off_t pid_t pthread_attr_t
		pthread_barrier_t pthread_cond_t pthread_mutex_t pthread_t sigset_t suseconds_t timeval u_char u_int u_int8_t
		u_int16_t u_int32_t u_int64_t u_long u_short uid_t useconds_t`},
	{Global: "ctype.h", Std: "cctype", Names: `isalnum isalpha isascii isblank iscntrl isdigit isgraph islower isprint
		ispunct isspace isupper isxdigit toascii tolower toupper`},
	{Global: "time.h", Std: "ctime", Names: `asctime asctime_r clock_getres clock_gettime clock_nanosleep ctime ctime_r
		difftime gmtime gmtime_r localtime localtime_r mktime nanosleep strftime strptime timegm timespec timespec_get
		tm tzset`},
	{Global: "string.h", Names: `basename bcmp bcopy bzero explicit_bzero ffs ffsl ffsll memccpy memmem mempcpy memrchr
		rindex stpcpy stpncpy strcasestr strchrnul strerror_r strsep strsignal strverscmp`},
	{Global: "stdio.h", Std: "cstdio", Names: `FILE asprintf clearerr dprintf fclose fdopen feof ferror fflush fgetc
		fgetpos fgets fileno flockfile fmemopen fopen fopen64 fpos_t fprintf fputc fputs fread freopen fscanf fseek
		fseeko fsetpos ftell ftello funlockfile fwrite getc getchar getdelim getline open_memstream pclose perror popen
		putc putchar puts remove rename rewind scanf setbuf setlinebuf setvbuf snprintf sprintf sscanf stderr stdin
		stdout tmpfile tmpnam ungetc va_list vasprintf vfprintf vfscanf vprintf vsnprintf vsprintf vsscanf`},
	{Global: "stdlib.h", Std: "cstdlib", Names: `arc4random arc4random_uniform clearenv drand48_r erand48 gcvt
		getloadavg initstate jrand48 mblen mbstowcs mbtowc mkdtemp mkstemp mrand48 nrand48 on_exit qsort_r random_r
		reallocarray secure_getenv seed48 srand48_r valloc wcstombs wctomb`},
	{Global: "math.h", Names: `drem dremf finitef fmaximum fmaximumf fminimum fminimumf isinff isnanf lgamma_r lgammaf_r
		nextdown nextdownf nextup nextupf roundeven roundevenf scalb signgam significand`},
	{Std: "new", Names: `align_val_t bad_alloc bad_array_new_length exception get_new_handler launder new_handler
		nothrow nothrow_t set_new_handler terminate`},
	{Std: "type_traits", Names: `aligned_union aligned_union_t is_nothrow_invocable is_nothrow_invocable_v
		is_nothrow_swappable is_nothrow_swappable_v is_swappable is_swappable_v is_swappable_with`},
	{Std: "utility", Names: `in_place in_place_index in_place_t in_place_type move_if_noexcept piecewise_construct
		piecewise_construct_t rel_ops`},
	{Std: "cmath", Names: `advance assoc_laguerre assoc_legendre back_inserter begin byte comp_ellint_1 comp_ellint_2
		comp_ellint_3 copy copy_backward cyl_bessel_i cyl_bessel_j cyl_bessel_k cyl_neumann distance ellint_1 ellint_2
		ellint_3 end equal expint fill fill_n forward_iterator_tag hermite input_iterator_tag iter_swap iterator_traits
		laguerre legendre lexicographical_compare lower_bound mismatch move_backward next prev
		random_access_iterator_tag reverse_iterator riemann_zeta sph_bessel sph_legendre sph_neumann swap_ranges`},

	{OnlyHIP: true, Global: "errno.h", Names: `__errno_location`},
	{OnlyHIP: true, Global: "pthread.h", Names: `pthread_barrier_init pthread_barrier_wait pthread_cond_broadcast
		pthread_cond_init pthread_cond_signal pthread_cond_wait pthread_create pthread_detach pthread_exit pthread_join
		pthread_mutex_destroy pthread_mutex_init pthread_mutex_lock pthread_mutex_unlock pthread_self sched_yield`},
	{OnlyHIP: true, Std: "array", Names: `array cbegin cend data empty rbegin rend size`},
	{OnlyHIP: true, Std: "algorithm", Names: `adjacent_find all_of any_of binary_search clamp copy_if copy_n count
		count_if equal_range find find_end find_first_of find_if find_if_not for_each for_each_n generate generate_n
		includes inplace_merge is_heap is_partitioned is_permutation is_sorted make_heap max_element merge min_element
		minmax minmax_element next_permutation none_of nth_element partial_sort partition partition_point pop_heap
		prev_permutation push_heap random_shuffle remove remove_copy remove_if replace replace_if reverse reverse_copy
		rotate sample search search_n set_difference set_intersection set_union shuffle sort sort_heap stable_partition
		stable_sort transform unique unique_copy upper_bound`},
	{OnlyHIP: true, Std: "tuple", Names: `apply forward_as_tuple ignore make_from_tuple make_tuple tie tuple
		tuple_cat`},
	{OnlyHIP: true, Std: "iosfwd", Names: `ifstream ios_base iostream istream ofstream ostream streamsize`},
	{OnlyHIP: true, Std: "thread", Names: `chrono chrono_literals cref default_delete divides equal_to greater
		greater_equal hash less less_equal make_unique micro milli minus multiplies nano negate plus ratio ref
		reference_wrapper this_thread thread unique_ptr`},
	{OnlyHIP: true, Std: "string", Names: `allocator stod stof stoi stol stoll stoul stoull string string_view
		to_string`},
	{OnlyHIP: true, Std: "stdexcept", Names: `invalid_argument logic_error out_of_range runtime_error`},
	{OnlyHIP: true, Std: "sstream", Names: `endl istringstream ostringstream stringstream`},
	{OnlyHIP: true, Std: "complex", Names: `complex`},

	{OnlyIf: "_COOPERATIVE_GROUPS_H_", Std: "chrono", Names: `chrono chrono_literals micro milli nano ratio`},
	{OnlyIf: "_GLIBCXX_TYPE_TRAITS", Std: "utility", Names: `addressof as_const exchange forward get index_sequence
		index_sequence_for integer_sequence make_index_sequence make_integer_sequence make_pair move pair swap
		tuple_element tuple_element_t tuple_size tuple_size_v`},
	{OnlyIf: "_GLIBCXX_TYPE_TRAITS", Std: "cmath", Names: `max min`},
	{OnlyIf: "_INITIALIZER_LIST", Std: "cmath", Names: `max min`},
	{OnlyIf: "_GLIBCXX_CMATH", Std: "cmath"},
	{OnlyIf: "_GLIBCXX_CSTDLIB", Std: "cstdlib"},
	{OnlyIf: "_STRING_H", Std: "string.h"},
	{OnlyIf: "_GLIBCXX_TYPE_TRAITS", Std: "type_traits"},
	{OnlyIf: "_GLIBCXX_NUMERIC_LIMITS", Std: "limits"},
	{OnlyIf: "_INITIALIZER_LIST", Std: "initializer_list"},
}
