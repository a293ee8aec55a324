#pragma once

#include "io/rul/rul_file.hpp"
