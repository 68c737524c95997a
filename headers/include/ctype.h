#pragma once

#define __gocc_c_ctype
