#pragma once

#include "io/text/properties.hpp"
