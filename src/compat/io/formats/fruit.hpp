#pragma once

#include "io/documents/games/fruit.hpp"
