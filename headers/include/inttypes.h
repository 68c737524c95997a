#pragma once

#include "stdint.h"

#define __gocc_c_inttypes

#ifdef __linux__
#define __GOCC_FAST16 "l"
#define __GOCC_FAST32 "l"
#else
#define __GOCC_FAST16 "h"
#define __GOCC_FAST32 ""
#endif

#define PRId8 "d"
#define PRId16 "d"
#define PRId32 __INT32_FMTd__
#define PRId64 __INT64_FMTd__
#define PRIdLEAST8 "d"
#define PRIdLEAST16 "d"
#define PRIdLEAST32 __INT32_FMTd__
#define PRIdLEAST64 __INT64_FMTd__
#define PRIdFAST8 "d"
#define PRIdFAST16 __GOCC_FAST16 "d"
#define PRIdFAST32 __GOCC_FAST32 "d"
#define PRIdFAST64 __INT64_FMTd__
#define PRIdPTR __INTPTR_FMTd__
#define PRIdMAX __INTMAX_FMTd__
#define SCNd8 __INT8_FMTd__
#define SCNd16 __INT16_FMTd__
#define SCNd32 __INT32_FMTd__
#define SCNd64 __INT64_FMTd__
#define SCNdLEAST8 __INT8_FMTd__
#define SCNdLEAST16 __INT16_FMTd__
#define SCNdLEAST32 __INT32_FMTd__
#define SCNdLEAST64 __INT64_FMTd__
#define SCNdFAST8 __INT8_FMTd__
#define SCNdFAST16 __GOCC_FAST16 "d"
#define SCNdFAST32 __GOCC_FAST32 "d"
#define SCNdFAST64 __INT64_FMTd__
#define SCNdPTR __INTPTR_FMTd__
#define SCNdMAX __INTMAX_FMTd__

#define PRIi8 "i"
#define PRIi16 "i"
#define PRIi32 __INT32_FMTi__
#define PRIi64 __INT64_FMTi__
#define PRIiLEAST8 "i"
#define PRIiLEAST16 "i"
#define PRIiLEAST32 __INT32_FMTi__
#define PRIiLEAST64 __INT64_FMTi__
#define PRIiFAST8 "i"
#define PRIiFAST16 __GOCC_FAST16 "i"
#define PRIiFAST32 __GOCC_FAST32 "i"
#define PRIiFAST64 __INT64_FMTi__
#define PRIiPTR __INTPTR_FMTi__
#define PRIiMAX __INTMAX_FMTi__
#define SCNi8 __INT8_FMTi__
#define SCNi16 __INT16_FMTi__
#define SCNi32 __INT32_FMTi__
#define SCNi64 __INT64_FMTi__
#define SCNiLEAST8 __INT8_FMTi__
#define SCNiLEAST16 __INT16_FMTi__
#define SCNiLEAST32 __INT32_FMTi__
#define SCNiLEAST64 __INT64_FMTi__
#define SCNiFAST8 __INT8_FMTi__
#define SCNiFAST16 __GOCC_FAST16 "i"
#define SCNiFAST32 __GOCC_FAST32 "i"
#define SCNiFAST64 __INT64_FMTi__
#define SCNiPTR __INTPTR_FMTi__
#define SCNiMAX __INTMAX_FMTi__

#define PRIo8 "o"
#define PRIo16 "o"
#define PRIo32 __UINT32_FMTo__
#define PRIo64 __UINT64_FMTo__
#define PRIoLEAST8 "o"
#define PRIoLEAST16 "o"
#define PRIoLEAST32 __UINT32_FMTo__
#define PRIoLEAST64 __UINT64_FMTo__
#define PRIoFAST8 "o"
#define PRIoFAST16 __GOCC_FAST16 "o"
#define PRIoFAST32 __GOCC_FAST32 "o"
#define PRIoFAST64 __UINT64_FMTo__
#define PRIoPTR __UINTPTR_FMTo__
#define PRIoMAX __UINTMAX_FMTo__
#define SCNo8 __UINT8_FMTo__
#define SCNo16 __UINT16_FMTo__
#define SCNo32 __UINT32_FMTo__
#define SCNo64 __UINT64_FMTo__
#define SCNoLEAST8 __UINT8_FMTo__
#define SCNoLEAST16 __UINT16_FMTo__
#define SCNoLEAST32 __UINT32_FMTo__
#define SCNoLEAST64 __UINT64_FMTo__
#define SCNoFAST8 __UINT8_FMTo__
#define SCNoFAST16 __GOCC_FAST16 "o"
#define SCNoFAST32 __GOCC_FAST32 "o"
#define SCNoFAST64 __UINT64_FMTo__
#define SCNoPTR __UINTPTR_FMTo__
#define SCNoMAX __UINTMAX_FMTo__

#define PRIu8 "u"
#define PRIu16 "u"
#define PRIu32 __UINT32_FMTu__
#define PRIu64 __UINT64_FMTu__
#define PRIuLEAST8 "u"
#define PRIuLEAST16 "u"
#define PRIuLEAST32 __UINT32_FMTu__
#define PRIuLEAST64 __UINT64_FMTu__
#define PRIuFAST8 "u"
#define PRIuFAST16 __GOCC_FAST16 "u"
#define PRIuFAST32 __GOCC_FAST32 "u"
#define PRIuFAST64 __UINT64_FMTu__
#define PRIuPTR __UINTPTR_FMTu__
#define PRIuMAX __UINTMAX_FMTu__
#define SCNu8 __UINT8_FMTu__
#define SCNu16 __UINT16_FMTu__
#define SCNu32 __UINT32_FMTu__
#define SCNu64 __UINT64_FMTu__
#define SCNuLEAST8 __UINT8_FMTu__
#define SCNuLEAST16 __UINT16_FMTu__
#define SCNuLEAST32 __UINT32_FMTu__
#define SCNuLEAST64 __UINT64_FMTu__
#define SCNuFAST8 __UINT8_FMTu__
#define SCNuFAST16 __GOCC_FAST16 "u"
#define SCNuFAST32 __GOCC_FAST32 "u"
#define SCNuFAST64 __UINT64_FMTu__
#define SCNuPTR __UINTPTR_FMTu__
#define SCNuMAX __UINTMAX_FMTu__

#define PRIx8 "x"
#define PRIx16 "x"
#define PRIx32 __UINT32_FMTx__
#define PRIx64 __UINT64_FMTx__
#define PRIxLEAST8 "x"
#define PRIxLEAST16 "x"
#define PRIxLEAST32 __UINT32_FMTx__
#define PRIxLEAST64 __UINT64_FMTx__
#define PRIxFAST8 "x"
#define PRIxFAST16 __GOCC_FAST16 "x"
#define PRIxFAST32 __GOCC_FAST32 "x"
#define PRIxFAST64 __UINT64_FMTx__
#define PRIxPTR __UINTPTR_FMTx__
#define PRIxMAX __UINTMAX_FMTx__
#define SCNx8 __UINT8_FMTx__
#define SCNx16 __UINT16_FMTx__
#define SCNx32 __UINT32_FMTx__
#define SCNx64 __UINT64_FMTx__
#define SCNxLEAST8 __UINT8_FMTx__
#define SCNxLEAST16 __UINT16_FMTx__
#define SCNxLEAST32 __UINT32_FMTx__
#define SCNxLEAST64 __UINT64_FMTx__
#define SCNxFAST8 __UINT8_FMTx__
#define SCNxFAST16 __GOCC_FAST16 "x"
#define SCNxFAST32 __GOCC_FAST32 "x"
#define SCNxFAST64 __UINT64_FMTx__
#define SCNxPTR __UINTPTR_FMTx__
#define SCNxMAX __UINTMAX_FMTx__

#define PRIX8 "X"
#define PRIX16 "X"
#define PRIX32 __UINT32_FMTX__
#define PRIX64 __UINT64_FMTX__
#define PRIXLEAST8 "X"
#define PRIXLEAST16 "X"
#define PRIXLEAST32 __UINT32_FMTX__
#define PRIXLEAST64 __UINT64_FMTX__
#define PRIXFAST8 "X"
#define PRIXFAST16 __GOCC_FAST16 "X"
#define PRIXFAST32 __GOCC_FAST32 "X"
#define PRIXFAST64 __UINT64_FMTX__
#define PRIXPTR __UINTPTR_FMTX__
#define PRIXMAX __UINTMAX_FMTX__
