#pragma once

#define __noreturn_is_defined 1
#ifndef __cplusplus
#define noreturn _Noreturn
#endif
