#pragma once

#include "io/exchange/imported_rules.hpp"
