// The unwinder's interface on the host, which libgcc implements. (Itanium C++ ABI: Exception Handling, 1)
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

typedef unsigned long _Unwind_Word, _Unwind_Ptr, _Unwind_Internal_Ptr, _Unwind_Exception_Class, _uleb128_t;
typedef long _Unwind_Sword, _sleb128_t;

typedef enum {
  _URC_NO_REASON,
  _URC_FOREIGN_EXCEPTION_CAUGHT,
  _URC_FATAL_PHASE2_ERROR,
  _URC_FATAL_PHASE1_ERROR,
  _URC_NORMAL_STOP,
  _URC_END_OF_STACK,
  _URC_HANDLER_FOUND,
  _URC_INSTALL_CONTEXT,
  _URC_CONTINUE_UNWIND
} _Unwind_Reason_Code;

typedef int _Unwind_Action;
enum { _UA_SEARCH_PHASE = 1, _UA_CLEANUP_PHASE = 2, _UA_HANDLER_FRAME = 4, _UA_FORCE_UNWIND = 8, _UA_END_OF_STACK = 16 };

typedef struct _Unwind_Context _Unwind_Context;
typedef struct _Unwind_Exception _Unwind_Exception;
typedef void (*_Unwind_Exception_Cleanup_Fn)(_Unwind_Reason_Code, _Unwind_Exception *);

struct __attribute__((__aligned__(16))) _Unwind_Exception {
  _Unwind_Exception_Class exception_class;
  _Unwind_Exception_Cleanup_Fn exception_cleanup;
  _Unwind_Word private_1, private_2;
};

typedef _Unwind_Reason_Code (*_Unwind_Personality_Fn)(
    int, _Unwind_Action, _Unwind_Exception_Class, _Unwind_Exception *, _Unwind_Context *);
typedef _Unwind_Reason_Code (*_Unwind_Stop_Fn)(
    int, _Unwind_Action, _Unwind_Exception_Class, _Unwind_Exception *, _Unwind_Context *, void *);
typedef _Unwind_Reason_Code (*_Unwind_Trace_Fn)(_Unwind_Context *, void *);

_Unwind_Reason_Code _Unwind_RaiseException(_Unwind_Exception *);
_Unwind_Reason_Code _Unwind_ForcedUnwind(_Unwind_Exception *, _Unwind_Stop_Fn, void *);
_Unwind_Reason_Code _Unwind_Resume_or_Rethrow(_Unwind_Exception *);
_Unwind_Reason_Code _Unwind_Backtrace(_Unwind_Trace_Fn, void *);
void _Unwind_Resume(_Unwind_Exception *);
void _Unwind_DeleteException(_Unwind_Exception *);

_Unwind_Word _Unwind_GetGR(_Unwind_Context *, int);
void _Unwind_SetGR(_Unwind_Context *, int, _Unwind_Word);
_Unwind_Ptr _Unwind_GetIP(_Unwind_Context *);
_Unwind_Ptr _Unwind_GetIPInfo(_Unwind_Context *, int *);
void _Unwind_SetIP(_Unwind_Context *, _Unwind_Ptr);
_Unwind_Word _Unwind_GetCFA(_Unwind_Context *);
void *_Unwind_GetLanguageSpecificData(_Unwind_Context *);
_Unwind_Ptr _Unwind_GetRegionStart(_Unwind_Context *);
_Unwind_Ptr _Unwind_GetDataRelBase(_Unwind_Context *);
_Unwind_Ptr _Unwind_GetTextRelBase(_Unwind_Context *);
void *_Unwind_FindEnclosingFunction(void *);

#ifdef __cplusplus
}
#endif
