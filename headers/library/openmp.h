// The timers, settings and locks of <omp.h>, as libgomp has them.
#include "../include/__gocc_host.h"

C_HOST double omp_get_wtime() noexcept;
C_HOST double omp_get_wtick() noexcept;

C_HOST int omp_get_thread_num() noexcept;
C_HOST int omp_get_num_threads() noexcept;
C_HOST int omp_get_max_threads() noexcept;
C_HOST int omp_get_num_procs() noexcept;
C_HOST int omp_in_parallel() noexcept;
C_HOST int omp_in_final() noexcept;
C_HOST int omp_get_level() noexcept;
C_HOST int omp_get_active_level() noexcept;
C_HOST int omp_get_ancestor_thread_num(int) noexcept;
C_HOST int omp_get_team_size(int) noexcept;

C_HOST int omp_get_dynamic() noexcept;
C_HOST int omp_get_nested() noexcept;
C_HOST int omp_get_thread_limit() noexcept;
C_HOST int omp_get_max_active_levels() noexcept;
C_HOST int omp_get_supported_active_levels() noexcept;
C_HOST int omp_get_max_task_priority() noexcept;
C_HOST int omp_get_cancellation() noexcept;
C_HOST void omp_set_max_active_levels(int) noexcept;
C_HOST void omp_set_num_threads(int) noexcept;
C_HOST void omp_set_dynamic(int) noexcept;
C_HOST void omp_set_nested(int) noexcept;

typedef enum omp_sched_t {
  omp_sched_static = 1, omp_sched_dynamic, omp_sched_guided, omp_sched_auto, omp_sched_monotonic = 0x80000000U
} omp_sched_t;
C_HOST void omp_set_schedule(omp_sched_t, int) noexcept;
C_HOST void omp_get_schedule(omp_sched_t *, int *) noexcept;

typedef enum omp_proc_bind_t {
  omp_proc_bind_false, omp_proc_bind_true, omp_proc_bind_primary, omp_proc_bind_close, omp_proc_bind_spread,
  omp_proc_bind_master = omp_proc_bind_primary
} omp_proc_bind_t;
C_HOST omp_proc_bind_t omp_get_proc_bind() noexcept;
C_HOST int omp_get_num_places() noexcept;
C_HOST int omp_get_place_num() noexcept;
C_HOST int omp_get_place_num_procs(int) noexcept;
C_HOST void omp_get_place_proc_ids(int, int *) noexcept;
C_HOST int omp_get_partition_num_places() noexcept;
C_HOST void omp_get_partition_place_nums(int *) noexcept;

C_HOST int omp_get_num_devices() noexcept;
C_HOST int omp_get_default_device() noexcept;
C_HOST int omp_get_initial_device() noexcept;
C_HOST int omp_is_initial_device() noexcept;
C_HOST int omp_get_num_teams() noexcept;
C_HOST int omp_get_team_num() noexcept;

typedef struct { int __state; } omp_lock_t;
C_HOST void omp_init_lock(omp_lock_t *) noexcept;
C_HOST void omp_destroy_lock(omp_lock_t *) noexcept;
C_HOST void omp_set_lock(omp_lock_t *) noexcept;
C_HOST void omp_unset_lock(omp_lock_t *) noexcept;
C_HOST int omp_test_lock(omp_lock_t *) noexcept;

typedef struct { int __state, __depth; void *__owner; } omp_nest_lock_t;
C_HOST void omp_init_nest_lock(omp_nest_lock_t *) noexcept;
C_HOST void omp_destroy_nest_lock(omp_nest_lock_t *) noexcept;
C_HOST void omp_set_nest_lock(omp_nest_lock_t *) noexcept;
C_HOST void omp_unset_nest_lock(omp_nest_lock_t *) noexcept;
C_HOST int omp_test_nest_lock(omp_nest_lock_t *) noexcept;
