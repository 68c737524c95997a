#pragma once

#ifdef __cplusplus
#define __gocc_hip_bfloat16
#endif
