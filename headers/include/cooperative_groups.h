#pragma once

#ifndef __cplusplus
#error "cooperative groups need C++"
#endif

#define __gocc_groups
#define __gocc_group_algorithms

// Libraries test this to learn whether the groups are declared.
#define _COOPERATIVE_GROUPS_H_
