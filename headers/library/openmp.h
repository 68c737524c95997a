// The timers, locks and settings of <omp.h>, as libgomp has them.
#include "../include/__gocc_host.h"

C_HOST double omp_get_wtime() noexcept;
C_HOST double omp_get_wtick() noexcept;

C_HOST int omp_get_thread_num() noexcept;
C_HOST int omp_get_num_threads() noexcept;
C_HOST int omp_get_max_threads() noexcept;
C_HOST int omp_get_num_procs() noexcept;
C_HOST int omp_in_parallel() noexcept;
C_HOST int omp_get_dynamic() noexcept;
C_HOST void omp_set_num_threads(int) noexcept;
C_HOST void omp_set_dynamic(int) noexcept;
C_HOST void omp_set_nested(int) noexcept;

typedef struct { int __state; } omp_lock_t;
C_HOST void omp_init_lock(omp_lock_t *) noexcept;
C_HOST void omp_destroy_lock(omp_lock_t *) noexcept;
C_HOST void omp_set_lock(omp_lock_t *) noexcept;
C_HOST void omp_unset_lock(omp_lock_t *) noexcept;
C_HOST int omp_test_lock(omp_lock_t *) noexcept;
