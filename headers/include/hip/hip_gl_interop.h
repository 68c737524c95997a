#pragma once

#include "hip_runtime.h"

#define __gocc_hip_opengl
