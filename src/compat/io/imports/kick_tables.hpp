#pragma once

#include "io/exchange/kick_tables.hpp"
