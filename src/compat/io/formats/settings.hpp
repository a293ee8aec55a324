#pragma once

#include "io/documents/games/settings.hpp"
