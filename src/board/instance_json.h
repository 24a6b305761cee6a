#pragma once

#include "board/fields.h"
