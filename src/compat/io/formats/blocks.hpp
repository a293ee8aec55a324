#pragma once

#include "io/documents/games/blocks.hpp"
