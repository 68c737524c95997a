#pragma once

#ifndef __cplusplus
#error "cooperative groups need C++"
#endif

#define __gocc_groups
#define __gocc_group_algorithms

// Libraries test these to learn whether the groups are declared.
#ifdef __HIP__
#define HIP_INCLUDE_HIP_HIP_COOPERATIVE_GROUP_H
#define HIP_INCLUDE_HIP_AMD_DETAIL_HIP_COOPERATIVE_GROUPS_H
#else
#define _COOPERATIVE_GROUPS_H_
#endif
