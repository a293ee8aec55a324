#pragma once

#include "io/documents/games/words.hpp"
