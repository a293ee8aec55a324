#pragma once

#include "io/documents/games/inputs.hpp"
